# Completion for bash. Source this file from ~/.bashrc; in zsh, run "autoload -U bashcompinit && bashcompinit" first.
# Commands and options are read from --help, so they are always those of the installed version. The plugins of a
# --plugins on the line are started for that, so that their commands are completed too.
_pauselens() {
  local word=${COMP_WORDS[COMP_CWORD]} program=${COMP_WORDS[0]} choices='' command='' option='' plugins=() i each
  for ((i = 1; i < COMP_CWORD; i++)); do
    each=${COMP_WORDS[i]}
    # Bash makes words of the "=" and ":" in an option or its value.
    case $option:$each in
      --plugins:=) ;;
      --plugins:*) plugins+=(--plugins "${each/#\~/$HOME}") option= ;;
      *:= | *::) option=value ;;
      :--plugins | :--set) option=$each ;;
      :-*) ;;
      :*) command=${command:-$each} ;;
      *) option= ;;
    esac
  done
  if [ -n "$option" ]; then
    choices=
  elif [ -z "$command" ]; then
    choices="$("$program" "${plugins[@]}" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }') --help --plugins --version"
  else
    case ${COMP_WORDS[COMP_CWORD - 1]}:$word in
      --format:*) choices="text json markdown html" ;;
      --sequence:*) choices="loglinear exact hdr binary" ;;
      *:-*) choices=$("$program" "${plugins[@]}" "$command" --help 2>/dev/null | awk '/^  -/ { print $1 ~ /,$/ ? $2 : $1 }') ;;
      plugins:*) if [ "$command" = plugins ]; then choices="list check new"; fi ;;
    esac
  fi
  # Not compgen -W, which would expand a plugin's words.
  COMPREPLY=()
  while read -r each; do
    if [[ -n $each && $each == "$word"* ]]; then COMPREPLY+=("$each"); fi
  done <<<"${choices// /$'\n'}"
}
complete -o default -F _pauselens pauselens
