import type { Description } from "../changelog/result.js";
import type { MarkdownOptions } from "../report/markdown.js";
import type { Report } from "../report/report.js";
import { messageOf } from "../support/errors.js";
import type { CiContext, Environment, Forge, Refs } from "./forge.js";

type Markdown = typeof import("../report/markdown.js");

export interface CiRun {
  /** The commits that the job's event asks to compare, fetched if need be. Absent when it names none. */
  refs(): Promise<Refs | undefined>;
  description(): Promise<Description | undefined>;
  /** Posts the report as a comment, or updates the earlier one. Never throws. */
  publish(report: Report): Promise<void>;
  /** Says in that comment why there is no report, so that an earlier verdict does not stand. Never throws. */
  publishFailure(reason: string, shard?: Report["shard"]): Promise<void>;
}

/** Recognises GitHub Actions and GitLab CI. Their code is loaded on first use. */
export function detectCi(env: Environment, context: CiContext): CiRun | undefined {
  if (env.GITHUB_ACTIONS !== "true" && env.GITLAB_CI !== "true") return undefined;

  const load = async (): Promise<Forge> =>
    env.GITLAB_CI === "true"
      ? (await import("./gitlab/forge.js")).gitlabForge(env, context)
      : (await import("./github/forge.js")).githubForge(env, context, env.GITHUB_TOKEN || env.GH_TOKEN);

  async function post(shard: Report["shard"], write: (markdown: Markdown, options: MarkdownOptions) => string) {
    try {
      const forge = await load();
      const [{ postComment }, markdown] = await Promise.all([import("./comment.js"), import("../report/markdown.js")]);
      const text = (limit: number) => write(markdown, { limit, blobUrl: forge.blobUrl });
      await postComment(forge, { key: [shard, env.PRUNECHECK_COMMENT_KEY], text }, context);
    } catch (error) {
      context.warn(`The report was not posted as a comment: ${messageOf(error)}`);
    }
  }

  return {
    refs: async () => (await import("./refs.js")).refsOf(await load(), context),
    description: async () => (await load()).description(),
    publish: (report) => post(report.shard, (markdown, options) => markdown.formatMarkdown(report, options)),
    publishFailure: (reason, shard) => post(shard, (markdown) => markdown.formatMarkdownFailure(reason)),
  };
}
