# Bash completion for stallscope and stallscope-cli. The options come from the program's own help.
# shellcheck shell=bash
_stallscope() {
  local program=$1 current=$2 previous=$3 words=""
  local -a command=()
  [[ $program != *-cli ]] || command=("${COMP_WORDS[1]}")
  case $previous in
    --format) words=$("$program" "${command[@]}" --help 2>/dev/null | sed -n 's/.*--format[^{]*{\([^}]*\)}.*/\1/p' | tr , ' ') ;;
    --normalize) words="per_wave per_cycle per_second per_kernel" ;;
    --average) words="totals launches" ;;
    --decimal) words="point comma" ;;
    --view) words="bottlenecks code utilization imbalance metrics roofline overview compare whatif" ;;
    --theme) words="light dark" ;;
    --language) words="en de zh_CN" ;;
    *)
      if [[ $program == *-cli && $COMP_CWORD == 1 ]]; then
        words="list metrics analyze whatif code table compare series run history lint --help --version"
      elif [[ $current == -* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _stallscope stallscope stallscope-cli
