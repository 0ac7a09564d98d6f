# Completion for bash. Source this file from ~/.bashrc; in zsh, run "autoload -U bashcompinit && bashcompinit" first.
# Commands and options are read from --help, so they are always those of the installed version.
_pauselens() {
  local word=${COMP_WORDS[COMP_CWORD]} program=${COMP_WORDS[0]} choices=
  if [ "$COMP_CWORD" -eq 1 ]; then
    choices="$("$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }') --help --version"
  else
    case ${COMP_WORDS[COMP_CWORD - 1]}:$word in
      --format:*) choices="text json markdown html" ;;
      --sequence:*) choices="loglinear exact hdr binary" ;;
      plugins:[!-]* | plugins:) choices="list check" ;;
      *:-*) choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | awk '/^  -/ { print $1 ~ /,$/ ? $2 : $1 }') ;;
    esac
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _pauselens pauselens
