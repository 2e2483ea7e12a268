#!/usr/bin/env bash
# keys.sh PROGRAM KEY...: starts the calculator, presses the keys, and quits.
set -euo pipefail
"$1" &
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Calculator$')
xdotool windowfocus --sync "$window" key "${@:2}" ctrl+q
wait $!
