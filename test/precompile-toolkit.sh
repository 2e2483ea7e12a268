#!/bin/bash
# precompile-toolkit.sh COMPILER ARGUMENT...
#
# The tests compile many small GUI programs, and most of each compilation goes into <QWidget> or
# <wx/window.h>. This runs the compiler with that header precompiled, once for each compiler and set
# of flags. ccache calls it (CCACHE_PREFIX), so neither a project nor guimut's scan sees the header.
# A test of which headers the runtime needs must call the compiler without ccache.
set -euo pipefail
command=("$@")
compiler=$1
shift

sources=() folders=() flags=() header=''
while [ $# -gt 0 ]; do
  case $1 in
  *.cpp) sources+=("$1") ;;
  -isystem) folders+=("$2") && shift ;;
  -I/usr/*) folders+=("${1#-I}") ;;
  -f*diagnostics* | -fuse-ld=*) ;;
  -std=* | -[fgmO]* | -pthread | -DQT_[DNU]* | -DNDEBUG | -Dwx* | -D*WX* | -D_*)
    [ "${flags[*]: -1}" = "$1" ] || flags+=("$1")
    ;;
  esac
  shift
done
search=()
for folder in "${folders[@]}"; do
  search+=(-isystem "$folder")
  for candidate in QWidget wx/window.h; do
    [ ! -f "$folder/$candidate" ] || header=$folder/$candidate
  done
done

# A file that configures the toolkit must read its headers itself.
store=${0%/*}
if [ -z "$header" ] || [ ! -w "$store" ] || [ ${#sources[@]} != 1 ] ||
  /bin/grep -qE '^ *# *(define|undef) +(QT?_|wx|WX)' "${sources[0]}"; then
  exec "${command[@]}"
fi

# Programs are named in full, because guimut takes a search of PATH for an input of the build.
key=$(/usr/bin/stat -Lc "%i %Z ${flags[*]//%/}" "$compiler" "$header" | /usr/bin/md5sum)
prefix=$store/${key%% *}.h
(
  /usr/bin/flock 9
  [ ! -f "$prefix.gch" ] || exit 0
  [[ $compiler != *clang* ]] || flags+=(-fpch-instantiate-templates)
  echo "#include <$header>" >"$prefix"
  "$compiler" "${flags[@]}" "${search[@]}" -x c++-header "$prefix" -o "$prefix.part"
  /bin/mv "$prefix.part" "$prefix.gch"
) 9>"$prefix.lock"
exec "${command[@]}" -include "$prefix" -Werror=invalid-pch
