import type { Repository } from "../../git/repository.js";
import { textAt } from "../../support/data.js";
import type { CiContext, Environment, Refs } from "../forge.js";
import { exactPair, pushRefs } from "../refs.js";

const ADVICE = 'Set the variable GIT_DEPTH: "0", so that nothing has to be fetched afterwards.';

export async function gitlabRefs(repository: Repository, env: Environment, context: CiContext): Promise<Refs> {
  const head = env.CI_COMMIT_SHA || "HEAD";
  if (!env.CI_MERGE_REQUEST_IID) {
    const push = {
      before: env.CI_COMMIT_BEFORE_SHA,
      after: head,
      branch: env.CI_COMMIT_BRANCH,
      defaultBranch: env.CI_DEFAULT_BRANCH,
      isProtected: env.CI_COMMIT_REF_PROTECTED === "true",
    };
    return pushRefs(repository, push, context);
  }
  const base = await mergeRequestBase(repository, head, env, context);
  if (base) return exactPair(repository, base, head, ADVICE);
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
  return { base: target ? `origin/${target}` : await repository.defaultBranch(), head, exactBase: false };
}

/** What a branch pipeline compares, given its branch's merge request as the API describes it. */
export async function openMergeRequestRefs(
  repository: Repository,
  mergeRequest: unknown,
  env: Environment,
  { warn }: CiContext,
): Promise<Refs | undefined> {
  const target = textAt(mergeRequest, "target_branch");
  if (!target) return undefined;
  if (env.CI_OPEN_MERGE_REQUESTS?.includes(",")) {
    warn(`This branch has several merge requests, and only the one into ${target} is checked.`);
  }
  const head = env.CI_COMMIT_SHA || "HEAD";
  // GitLab's own diff base is right for a fork too, but it can lag behind a push.
  const isCurrent = textAt(mergeRequest, "diff_refs", "head_sha") === head;
  const base = isCurrent && textAt(mergeRequest, "diff_refs", "base_sha");
  if (base) return { ...(await exactPair(repository, base, head, ADVICE)), target };
  return { base: `origin/${target}`, head, exactBase: false, target };
}

async function mergeRequestBase(repository: Repository, head: string, env: Environment, { warn }: CiContext) {
  switch (env.CI_MERGE_REQUEST_EVENT_TYPE) {
    case "merged_result":
      // The head holds the target's newer commits, for which the diff base would blame the author.
      return env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || (await repository.parents(head))[0];
    case "merge_train": {
      const [ahead, merged] = await repository.parents(head);
      if (merged !== undefined && head !== env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA) return ahead;
      // The first parent may be one of this merge request's own commits, and would hide the earlier ones.
      warn("This merge train makes no merge commits, so the merge requests ahead of this one are checked with it.");
      return env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA;
    }
    default:
      return env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  }
}
