#!/usr/bin/env bash
# Holds the output of list-listeners to the marks `repeatable` and `once` in the current folder.
set -euo pipefail
diff <(grep -HrnoE '(//|<!--) (repeatable|once)\b' -- * | sed -E 's,:(//|<!--),:,' | sort) <(sort -u)
