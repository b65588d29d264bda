import { shellWords } from "../program.js";
import { SCRIPT_PATH } from "./instrument.js";

export interface Script {
  text: string;
  /** `$0`. */
  name: string;
  /** The file that it was read from. */
  path?: string;
  args: string[];
  /** Arguments for `set`. */
  options: string[];
  /** It runs in `sh`, not in `bash`. */
  posix?: boolean;
}

// just-bash does not split the word that names a command, but takes the next word when that one is empty.
// It also goes on after `exec`, keeps `set -e` inside `$(...)`, lets `[` take an empty word for 0,
// and knows neither traps, exported functions nor the status of a background job.
const FUNCTIONS = `
__jobs=() BASH_VERSINFO=(5 2 0)
__status() { return "$1"; }
__substitution() { local __last=$?; [[ \${__inherit_errexit-} ]] || set +e; return "$__last"; }
__is_integer() { [[ $1 =~ ^\\ *[-+]?[0-9]+\\ *$ ]] && :; }
__integers() { __is_integer "$1" && __is_integer "\${3-}" || return 2; test "$1" "$2" "$3" && :; return; }
__require() { local __last=$?; [[ $1 || $- != *u* ]] || { echo "a variable is unbound" >&2; __exit 1; }; return "$__last"; }
__call() { case "\${1-}" in */*) __program "$@" ;; *) \${__nothing-} "$@" ;; esac; }
__exec() { __handler EXIT "$BASHPID" >/dev/null; __call "$@"; exit; }
__wait() { local job status=0; for job in "$@"; do [[ $job == -* ]] || status=\${__jobs[job - 1]-0}; done; return "$status"; }
__signal() { local __code; __code=$(__handler "$1" "$2" "$-"); __status "$3" && :; eval "$__code"; }
__exit() { local __exit_status=\${1-$?}; __signal EXIT "$BASHPID" "$__exit_status"; exit "$__exit_status"; }
[[ -z \${__functions-} ]] || eval "$(__text "$__functions")"
__finish() { local __last=$?; [[ $__last == 0 && $- == *e* ]] || __signal ERR "$BASHPID" "$__last" && :; __exit "$__last"; }
`;

/** The whole text for one shell: our functions, the options and arguments, the script, and then its traps. */
export function withPrelude(script: string, { path = "", options, args, posix }: Script): string {
  const mode = posix ? "__inherit_errexit=1\n" : "";
  // `eval` returns where `set -e` would end the shell, which lets the traps run.
  return `${FUNCTIONS}${mode}${SCRIPT_PATH}=${shellWords([path])}\nset ${shellWords([...options, "--", ...args])}\neval ${shellWords([script])} && :\n__finish`;
}
