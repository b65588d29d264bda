import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isRefusal,
  withRetries
} from "./chunk-SB7IJ3OG.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  messageOf
} from "./chunk-BYAKE7AR.js";

// src/forges/comment.ts
async function postComment(forge, post, { offline, warn }) {
  if (offline) {
    warn("The report was not posted as a comment, because the check runs offline.");
    return;
  }
  let thread;
  try {
    const found = thread = await forge.thread();
    if (!found) return;
    const marker = `<!-- prunecheck ${digest(forge.job, post.key).slice(0, 16)} -->

`;
    const body = marker + post.text(found.limit - marker.length);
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
async function findOwn(thread, marker) {
  for await (const comment of thread.comments()) {
    if (comment.body.startsWith(marker) && await comment.isOwn()) return comment;
  }
  return void 0;
}

export {
  postComment
};
