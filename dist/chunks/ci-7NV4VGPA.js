import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  messageOf
} from "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";

// src/forges/ci.ts
function detectCi(env, context) {
  if (env.GITHUB_ACTIONS !== "true" && env.GITLAB_CI !== "true") return void 0;
  const load = async () => env.GITLAB_CI === "true" ? (await import("./forge-KZXMKMDS.js")).gitlabForge(env, context) : (await import("./forge-UF3AVVJI.js")).githubForge(env, context, env.GITHUB_TOKEN || env.GH_TOKEN);
  async function post(shard, write) {
    try {
      const forge = await load();
      const [{ postComment }, markdown] = await Promise.all([import("./comment-KZQZHWJM.js"), import("./markdown-FK5NRGHT.js")]);
      const text = (limit) => write(markdown, { limit, blobUrl: forge.blobUrl });
      await postComment(forge, { key: [shard, env.PRUNECHECK_COMMENT_KEY], text }, context);
    } catch (error) {
      context.warn(`The report was not posted as a comment: ${messageOf(error)}`);
    }
  }
  return {
    refs: async () => (await import("./refs-4TH7LU23.js")).refsOf(await load(), context),
    description: async () => (await load()).description(),
    publish: (report) => post(report.shard, (markdown, options) => markdown.formatMarkdown(report, options)),
    publishFailure: (reason, shard) => post(shard, (markdown) => markdown.formatMarkdownFailure(reason))
  };
}
export {
  detectCi
};
