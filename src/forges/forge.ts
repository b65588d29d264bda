import type { Description } from "../changelog/result.js";
import type { Commit } from "../git/commit.js";
import type { Repository } from "../git/repository.js";
import type { ChangeText } from "../rules/shared/accept-lines.js";

export type Environment = Record<string, string | undefined>;

export interface CiContext {
  cwd: string;
  offline: boolean;
  /** The message may hold text from the change or from a server. */
  warn: (message: string) => void;
}

export interface Refs {
  base: string;
  head?: string;
  /** False: compare from the merge base of the two. */
  exactBase: boolean;
  target?: string;
}

export interface Comment {
  id: number;
  body: string;
  /** Asked only of a comment that looks like ours, since the answer takes a request. */
  isOwn(): Promise<boolean>;
}

/** The comments of one pull or merge request. */
export interface Thread {
  /** In bytes. */
  limit: number;
  /** What a token that was refused lacks. */
  permission: string;
  comments(): AsyncIterable<Comment>;
  create(body: string): Promise<unknown>;
  update(id: number, body: string): Promise<unknown>;
}

/** What one CI system knows about the running job. */
export interface Forge {
  /** Tells this job's comment from those of other jobs, and stays the same from push to push. */
  job: string;
  /** The address to which `/COMMIT/FILE` is added to show a file. */
  blobUrl?: string;
  /** The branch that the change is merged into or pushed to. */
  target?: string;
  refs(repository: Repository): Promise<Refs | undefined>;
  description(): Promise<Description | undefined>;
  /** The texts of the requests that a queue, a train or a push holds. Warns of what it cannot read. */
  mergedTexts: (commits: Commit[]) => Promise<ChangeText[]>;
  /** Absent when the job belongs to no pull or merge request. */
  thread(): Promise<Thread | undefined>;
}
