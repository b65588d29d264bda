import type { Description } from "../changelog/result.js";
import type { CheckOptions } from "../pipeline/options.js";
import { formatMarkdown, formatMarkdownFailure, type MarkdownOptions } from "../report/markdown.js";
import type { Report } from "../report/report.js";
import { messageOf } from "../support/errors.js";
import { postComment } from "./comment.js";
import type { CiContext, Environment, Forge, Refs } from "./forge.js";
import { githubBlobUrl, githubForge } from "./github/forge.js";
import { gitlabBlobUrl, gitlabForge } from "./gitlab/forge.js";
import { refsOf } from "./refs.js";

type Shard = CheckOptions["shard"];

export interface CiRun extends Pick<Forge, "blobUrl"> {
  /** The commits that the job's event asks to compare, fetched if need be. Absent when it names none. */
  refs(): Promise<Refs | undefined>;
  description(): Promise<Description | undefined>;
  mergedTexts: Forge["mergedTexts"];
  /** Posts the report as a comment, or updates the earlier one. Never throws. */
  publish(report: Report, pageUrl?: string): Promise<void>;
  /** Says in that comment why there is no report, so that an earlier verdict does not stand. Never throws. */
  publishFailure(reason: string, shard?: Shard): Promise<void>;
}

/** Recognises GitHub Actions and GitLab CI. */
export function detectCi(env: Environment, context: CiContext): CiRun | undefined {
  if (env.GITHUB_ACTIONS !== "true" && env.GITLAB_CI !== "true") return undefined;

  // Opened on use: a run that names its own refs must not fail for an unreadable event.
  const open = (): Forge =>
    env.GITLAB_CI === "true" ? gitlabForge(env, context) : githubForge(env, context, env.GITHUB_TOKEN || env.GH_TOKEN);

  async function post(shard: Shard, write: (options: MarkdownOptions) => string) {
    try {
      const forge = open();
      const text = (limit: number) => write({ limit, blobUrl: forge.blobUrl });
      await postComment(
        forge,
        { key: [shard && [shard.index, shard.count], env.PRUNECHECK_COMMENT_KEY], text },
        context,
      );
    } catch (error) {
      context.warn(`The report was not posted as a comment: ${messageOf(error)}`);
    }
  }

  return {
    blobUrl: env.GITLAB_CI === "true" ? gitlabBlobUrl(env) : githubBlobUrl(env),
    refs: () => refsOf(open(), context),
    description: () => open().description(),
    mergedTexts: (commits) => open().mergedTexts(commits),
    publish: (report, pageUrl) => post(report.shard, (options) => formatMarkdown(report, { ...options, pageUrl })),
    publishFailure: (reason, shard) => post(shard, () => formatMarkdownFailure(reason)),
  };
}
