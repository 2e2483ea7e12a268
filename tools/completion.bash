# Bash completion for guimut and guimut-analyze. The words come from the programs' own help.

_guimut() {
  local program=$1 word=$2 previous=$3 command=() commands='' choices='' help
  # Bash splits --op=REW into three words.
  if [ "$word" = = ]; then
    word=''
  elif [ "$previous" = = ]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  if [[ $program != *-analyze ]]; then
    commands=$("$program" --help | sed -nE '/^Examples:/q; s/^  ([a-z][a-z-]*)  .*/\1/p')
    command=(generate)
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
      command=("${COMP_WORDS[1]}")
    fi
  fi
  help=$("$program" "${command[@]}" --help)

  local before=''
  if [ "$previous" = --op ]; then
    choices="all $("$program" operators | awk 'NR > 1 { print $1; print $2 }' | sort -u)"
    [[ $word != *,* ]] || before=${word%,*},
  elif [[ $word == -* ]]; then
    choices=$(grep -oP '^  (-\w,)?\K--[\w-]+' <<<"$help")
  elif [[ $previous =~ ^--[a-z-]+$ ]]; then
    choices=$(grep -oP -- "^  (-\w,)?$previous \K[\w-]+(\|[\w-]+)+" <<<"$help" | tr '|' ' ')
  elif ((COMP_CWORD == 1)) || [ "$previous" = help ]; then
    choices=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -P "$before" -W "$choices" -- "${word#"$before"}")
}

complete -o default -F _guimut guimut guimut-analyze
