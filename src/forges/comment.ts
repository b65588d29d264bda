import { digest } from "../support/digest.js";
import { messageOf } from "../support/errors.js";
import { isRefusal, withRetries } from "./api.js";
import type { CiContext, Forge, Thread } from "./forge.js";

export interface Post {
  /** Whatever, besides the job, sets this comment apart: a shard, a configuration. */
  key: unknown[];
  /** The Markdown, in at most `limit` bytes. */
  text(limit: number): string;
  /** Replace an earlier comment, but do not start one. */
  onlyUpdate?: boolean;
}

/** Keeps one comment for each job up to date. Any failure is only a warning. */
export async function postComment(forge: Forge, post: Post, { offline, warn }: CiContext): Promise<void> {
  if (offline) {
    warn("The report was not posted as a comment, because the check runs offline.");
    return;
  }
  let thread: Thread | undefined;
  try {
    const found = (thread = await forge.thread());
    if (!found) return;
    const marker = `<!-- prunecheck ${digest(forge.job, post.key).slice(0, 16)} -->\n\n`;
    const body = marker + post.text(found.limit - marker.length);
    // A request that failed may still have made the comment, so each attempt looks for it again.
    await withRetries(async () => {
      const earlier = await findOwn(found, marker.trim());
      if (!earlier && !post.onlyUpdate) await found.create(body);
      else if (earlier && earlier.body.trim() !== body.trim()) await found.update(earlier.id, body);
    });
  } catch (error) {
    const advice = thread && isRefusal(error) ? ` ${thread.permission}` : "";
    warn(`The report was not posted as a comment: ${messageOf(error)}.${advice}`);
  }
}

async function findOwn(thread: Thread, marker: string) {
  for await (const comment of thread.comments()) {
    if (comment.body.startsWith(marker) && (await comment.isOwn())) return comment;
  }
  return undefined;
}
