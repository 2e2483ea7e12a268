#!/usr/bin/env bash
# Usage: noisy.sh FOLDER APP [OPTION OF RECORD...]
# Compares APP with itself 30 times, then prints the verdict and the table of each of its faults.
set -euo pipefail
folder=$1
app=$2
shift 2
rm -rf "$folder"
guimut record -o "$folder/baseline" --xvfb "$@" --repeat 3 -- "$app"
guimut record -o "$folder/again" --xvfb "$@" --repeat 30 -- "$app"
count=0
for trace in "$folder"/again/*.jsonl; do
  guimut-analyze --baseline "$folder/baseline" --candidate "$trace" >&2
  count=$((count + 1))
done
echo "equivalent $count times"
for fault in digit disabled removed; do
  guimut record -o "$folder/$fault" --xvfb "$@" -- "$app" $fault
  guimut-analyze --baseline "$folder/baseline" --candidate "$folder/$fault" || test $? = 1
done
