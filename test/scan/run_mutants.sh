#!/usr/bin/env bash
# run_mutants.sh MUTANTS_JSON EXPECTED COMMAND...: runs the schemata build with no mutant, then
# with each "OPERATOR widget:" that a CHECK-NEXT line of EXPECTED names.
set -euo pipefail
catalogue=$1 expected=$2
shift 2
echo "original: $("$@")"
sed -n 's/^CHECK-NEXT: \([A-Z]*\) \([^:]*\):.*/\1 \2/p' "$expected" | while read -r operator widget; do
  id=$(python3 "$(dirname "$0")/mutant_id.py" "$catalogue" "$operator" "$widget")
  echo "$operator $widget: $(GUIMUT_MUTANT=$id "$@")"
done
