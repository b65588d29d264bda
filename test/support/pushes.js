// A developer's clone of a bare repository, for tests of the pre-push hook.
import { prunecheck, run } from "./cli.js";
import { fleet } from "./manifests.js";
import { git, repository, scratchFolder } from "./repository.js";

/** `main` is on the remote; the branch `change` is checked out and not yet pushed. */
export function clone(change) {
  const [cwd, remote] = [repository(fleet, change), scratchFolder()];
  git(remote, "init", "--quiet", "--bare", "--initial-branch", "main");
  git(cwd, "remote", "add", "origin", remote);
  git(cwd, "push", "--quiet", "origin", "main");
  return {
    cwd,
    remote,
    install: (...flags) => prunecheck(["pre-push", "install", ...flags], { cwd }),
    push: (...refs) => push(cwd, "origin", ...refs),
    remoteRefs: () => git(remote, "for-each-ref", "--format=%(refname:short)").split("\n"),
  };
}

/** `said` is what the hook says about each ref, without the commits. */
export async function push(cwd, ...args) {
  const { exitCode, stdout, stderr } = await run("git", ["push", ...args], { cwd });
  const said = stderr.match(/(?<=^prunecheck: )(checking \S+|\S+ is not checked.*)/gm) ?? [];
  return { exitCode, said, output: stdout + stderr };
}
