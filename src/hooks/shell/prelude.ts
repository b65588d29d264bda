import { shellWords } from "../program.js";

// just-bash does not split the word that names a command, but takes the next word when that one is empty.
// It also goes on after `exec`, and knows neither traps nor the status of a background job.
const FUNCTIONS = `
__jobs=()
__status() { return "$1"; }
__call() { case "\${1-}" in */*) __program "$@" ;; *) \${__nothing-} "$@" ;; esac; }
__exec() { __handler EXIT "$BASHPID" >/dev/null; __call "$@"; exit; }
__wait() { local job status=0; for job in "$@"; do [[ $job == -* ]] || status=\${__jobs[job - 1]-0}; done; return "$status"; }
__signal() { local __code; __code=$(__handler "$1" "$2" "$-"); __status "$3" && :; eval "$__code"; }
__exit() { local __exit_status=\${1-$?}; __signal EXIT "$BASHPID" "$__exit_status"; exit "$__exit_status"; }
__finish() { local __last=$?; [[ $__last == 0 && $- == *e* ]] || __signal ERR "$BASHPID" "$__last" && :; __exit "$__last"; }
`;

/** The whole text for one shell: our functions, the options and arguments, the script, and then its traps. */
export function withPrelude(script: string, options: string[], args: string[]): string {
  // `eval` returns where `set -e` would end the shell, which lets the traps run.
  return `${FUNCTIONS}set ${shellWords([...options, "--", ...args])}\neval ${shellWords([script])} && :\n__finish`;
}
