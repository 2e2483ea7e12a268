#!/usr/bin/env bash
# compile_schemata.sh SOURCES OUTPUT COMPILER FLAGS...: lays the schemata over a copy of the sources,
# and compiles each file without a warning. The schemata hold the edit of every mutant.
set -euo pipefail
sources=$1 output=$2
shift 2
cp -r "$sources/." "$output/copy"
cp -r "$output/schemata/." "$output/copy"
cd "$output/copy"
for source in *.cpp; do
  ccache "$@" -std=c++17 -Wall -Wextra -Werror -Wno-unevaluated-expression -c "$source" -o checked.o
done
