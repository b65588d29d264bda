import { Repository } from "../git/repository.js";
import { CheckError } from "../support/errors.js";
import type { CiContext, Forge, Refs } from "./forge.js";

export async function refsOf(forge: Forge, { cwd, offline }: CiContext): Promise<Refs | undefined> {
  const repository = await Repository.open(cwd, { offline });
  try {
    const refs = await forge.refs(repository);
    return refs && { target: forge.target, ...refs };
  } finally {
    repository.close();
  }
}

/** Git and both forges write a ref that does not exist as zeros: 40, or 64 with SHA-256. */
export function commitOrNothing(id: string | undefined): string | undefined {
  return id && !/^0+$/.test(id) ? id : undefined;
}

/** The result, or the expected failure that stood in its way. */
export function attempt<T>(work: Promise<T>): Promise<T | CheckError> {
  return work.catch((error: unknown) => {
    if (error instanceof CheckError) return error;
    throw error;
  });
}

/** Fetches the base at once, so that a refusal comes with the forge's own setting that avoids the fetch. */
export async function exactPair(repository: Repository, base: string, head: string, advice: string): Promise<Refs> {
  const found = await attempt(repository.resolve(base));
  if (found instanceof CheckError) throw new CheckError(`${found.reason}\n${advice}`);
  return { base: found, head, exactBase: true };
}

interface Push {
  before: string | undefined;
  after: string;
  /** Absent for a tag. */
  branch: string | undefined;
  defaultBranch: string | undefined;
  isProtected: boolean;
}

/**
 * Clusters follow the default branch and protected ones, so a push to these is the step that a cluster takes. Any other
 * branch is a proposal: judged by its last push alone, it would turn green with the next unrelated commit.
 */
export async function pushRefs(repository: Repository, push: Push, { warn }: CiContext): Promise<Refs> {
  const { after: head, branch, defaultBranch } = push;
  const before = commitOrNothing(push.before);
  const isDefault = defaultBranch === undefined || branch === defaultBranch;
  if (before && branch !== undefined && (isDefault || push.isProtected)) {
    const base = await attempt(repository.resolve(before));
    if (!(base instanceof CheckError)) return { base, head, exactBase: true };
    const [parent = head] = await repository.parents(head);
    warn(`Only the last commit of the push is checked: ${base.reason}`);
    return { base: parent, head, exactBase: true };
  }
  const base = defaultBranch === undefined ? await repository.defaultBranch() : `origin/${defaultBranch}`;
  return { base, head, exactBase: false };
}
