#!/usr/bin/env bash
# Usage: faults.sh FOLDER APP FAULT...
# Records the gallery as it is and with each fault, and prints the first mismatch of each.
set -euo pipefail
# Starting a display costs more than a scene, so all share the one of an outer recording.
if [ -z "${DISPLAY-}" ]; then
  exec guimut record -o "$1.outer" -- env -u LD_PRELOAD bash "$0" "$@"
fi
folder=$1 app=$2
shift 2
rm -rf "$folder"
guimut record -o "$folder/baseline" --repeat 3 -- "$app" gallery
for fault in "$@"; do
  FAULT=$fault guimut record -o "$folder/$fault" -- "$app" gallery
  { guimut-analyze --format=json --baseline "$folder/baseline" --candidate "$folder/$fault" || true; } |
    /usr/bin/python3 -c '
import json, sys
real = [one for one in json.load(sys.stdin)["mismatches"] if not one["noise"]]
print(sys.argv[1] + ":", *([real[0]["widget"], real[0]["property"]] if real else ["same"]))' "$fault"
done
