#!/usr/bin/env bash
# Usage: same-pictures.sh FOLDER APP SCENE
# Records the scene with two passwords that are equally wide, and compares all that was kept.
set -euo pipefail
folder=$1 app=$2 scene=$3
for secret in 58274471 93160028; do
  SECRET=$secret guimut record --pictures -o "$folder/$secret" -- "$app" "$scene"
  guimut dump --properties=all "$folder/$secret" >"$folder/$secret.txt"
  grep -q 'picture="' "$folder/$secret.txt"
done
diff "$folder"/*.txt
diff -r "$folder"/*/pictures
