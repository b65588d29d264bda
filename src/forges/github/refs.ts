import type { Repository } from "../../git/repository.js";
import { flagAt, textAt, valueAt } from "../../support/data.js";
import { CheckError } from "../../support/errors.js";
import type { CiContext, Environment, Refs } from "../forge.js";
import { attempt, exactPair, pushRefs } from "../refs.js";

const ADVICE = 'Give actions/checkout "fetch-depth: 0", so that nothing has to be fetched afterwards.';

export async function githubRefs(
  repository: Repository,
  env: Environment,
  event: unknown,
  context: CiContext,
): Promise<Refs | undefined> {
  const tip = textAt(event, "pull_request", "head", "sha");
  if (tip) return pullRequestRefs(repository, tip, env, event);

  const [base, head] = ["base_sha", "head_sha"].map((side) => textAt(event, "merge_group", side));
  if (base && head) return exactPair(repository, base, head, ADVICE);

  const after = textAt(event, "after");
  if (env.GITHUB_EVENT_NAME !== "push" || !after) return undefined;
  if (flagAt(event, "deleted")) return { base: "HEAD", head: "HEAD", exactBase: true };
  const ref = textAt(event, "ref") ?? env.GITHUB_REF ?? "";
  const push = {
    before: textAt(event, "before"),
    after,
    branch: ref.startsWith("refs/tags/") ? undefined : ref.replace(/^refs\/heads\//, ""),
    defaultBranch: textAt(event, "repository", "default_branch"),
    isProtected: env.GITHUB_REF_PROTECTED === "true",
  };
  return pushRefs(repository, push, context);
}

/** The event's `base.sha` can lag behind the target. Paired with either head, it would blame the author for others' changes. */
async function pullRequestRefs(repository: Repository, tip: string, env: Environment, event: unknown): Promise<Refs> {
  const checkedOut = await repository.resolve("HEAD");
  const [target, merged] = await repository.parents(checkedOut);
  // Until the next push, the merge commit of a retargeted pull request can stay on the old target.
  const retargeted = valueAt(event, "changes", "base") !== undefined;
  if (target && merged === tip && !retargeted) return exactPair(repository, target, checkedOut, ADVICE);

  const [from, into] = ["head", "base"].map((side) => textAt(event, "pull_request", side, "repo", "full_name"));
  if (env.GITHUB_EVENT_NAME !== "pull_request" && from !== into && checkedOut !== tip && merged !== tip) {
    const name = env.GITHUB_EVENT_NAME ?? "this event";
    throw new CheckError(`a fork's change is not fetched on ${name}, where the job has secrets; run on pull_request`);
  }
  const branch = textAt(event, "pull_request", "base", "ref") ?? env.GITHUB_BASE_REF;
  const base = branch ? `origin/${branch}` : await repository.defaultBranch();
  const found = await attempt(repository.resolve(base));
  if (found instanceof CheckError) throw new CheckError(`${found.reason}\n${ADVICE}`);
  return { base, head: tip, exactBase: false };
}
