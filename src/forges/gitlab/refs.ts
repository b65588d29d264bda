import type { Repository } from "../../git/repository.js";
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
