#!/usr/bin/env bash
# Usage: scene.sh TEST FOLDER APPS SCENE PROPERTIES TOOLKIT...
# Records the scene with each toolkit into FOLDER/SCENE/TOOLKIT and checks its dump against TEST's
# lines that start with SCENE, SCENE-qt or SCENE-wx in capitals. STATUS is the expected exit code.
set -euo pipefail
test=$1 folder=$2 apps=$3 scene=$4 properties=$5
shift 5
for toolkit in "$@"; do
  traces=$folder/$scene/$toolkit
  rm -rf "$traces"
  status=0
  guimut record -o "$traces" -- "$apps/probe-$toolkit" "$scene" || status=$?
  test "$status" = "${STATUS:-0}"
  prefix=${scene^^} side=${toolkit%[56]}
  guimut dump --properties="$properties" "$traces" |
    FileCheck "$test" --check-prefixes="$prefix,$prefix-${side^^}" --allow-unused-prefixes
done
