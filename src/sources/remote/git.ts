import { rm } from "node:fs/promises";
import { BlobReader } from "../../git/blob-reader.js";
import { Git } from "../../git/command.js";
import { commitTree } from "../../git/commit-tree.js";
import type { FileTree } from "../../git/file-tree.js";
import { textAt } from "../../support/data.js";
import { CheckError, MachineFault } from "../../support/errors.js";
import { MAX_SILENCE_MS } from "../../support/limits.js";
import type { ProcessResult } from "../../support/process.js";
import { scratchFolder } from "../../support/scratch.js";
import { withScheme } from "../address.js";
import { broken, fault, MAP_TO_FOLDER, unreachable } from "../failure.js";
import { MAX_DOWNLOAD_MS } from "../limits.js";
import { isVersion, newestMatch } from "../version-range.js";
import { packCheckout, unpackCheckout } from "./checkout.js";
import { connectionError, summary } from "./git-failure.js";
import type { Network } from "./network.js";

const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
// Narrower than what git takes, so that git and we cannot read different hosts in one URL, and neither an option.
const REMOTE_URL = /^(?:https?|ssh|git):\/\/(?:\w[\w.~%+=:-]*@)?(?:\w[\w.-]*|\[[\da-f:]+\])(?::\d+)?\/[\w~][^\s\\@]*$/i;

/** Another Git repository, read with the user's git and its credentials. */
export class GitRemote {
  private readonly address: URL;

  constructor(
    private readonly network: Network,
    private readonly url: string,
  ) {
    const full = withScheme(url);
    // Git decodes an ssh URL before it looks for the host.
    if (!REMOTE_URL.test(full) || !URL.canParse(full) || /^(?!http)[^@]*%[^@]*@/i.test(full)) {
      throw unreachable(`"${url}" is not an http, https, ssh or git URL of a repository`);
    }
    this.address = new URL(full);
    network.requireAllowed(this.address);
  }

  /** The commit that the `ref` of a GitRepository selects. */
  async commitOfSource(ref: unknown): Promise<string> {
    const [commit, name, range, tag, branch = "master"] = ["commit", "name", "semver", "tag", "branch"].map((field) =>
      textAt(ref, field),
    );
    if (commit !== undefined) {
      if (!COMMIT_ID.test(commit)) throw broken(`"${commit}" is not a full commit id`);
      return commit;
    }
    if (name !== undefined) return this.commitOf(name, [name.replace(/\^\{\}$/, "")]);
    if (range !== undefined) return this.newestTag(range);
    return tag === undefined
      ? this.commitOf(branch, [`refs/heads/${branch}`])
      : this.commitOf(tag, [`refs/tags/${tag}`]);
  }

  /** The commit that `git fetch` would take for a name. */
  async commitOfName(name = "HEAD"): Promise<string> {
    if (COMMIT_ID.test(name)) return name;
    const whole = name === "HEAD" || name.startsWith("refs/");
    return this.commitOf(name, whole ? [name] : ["refs/tags/", "refs/heads/", "refs/"].map((start) => start + name));
  }

  files(commit: string): Promise<FileTree> {
    return this.network.kept(["commit", this.url, commit], "immutable", () => this.download(commit), unpackCheckout);
  }

  private commitOf(shown: string, candidates: string[]): Promise<string> {
    const find = async () => {
      for (const name of candidates) {
        const commit = (await this.refs(/^refs\/(?:heads|tags)\//.test(name) ? undefined : name)).get(name);
        if (commit !== undefined) return Buffer.from(commit);
      }
      throw broken(`${this.url} has no ref "${shown}"`);
    };
    const pinned = isVersion(shown.replace(/^.*\//, ""));
    return this.network.kept(["ref", this.url, candidates], pinned ? "pinned" : "moving", find, String);
  }

  private async newestTag(range: string): Promise<string> {
    const tags = [...(await this.refs())].filter(([name]) => name.startsWith("refs/tags/"));
    const tag = newestMatch(tags, range, ([name]) => name.slice("refs/tags/".length));
    if (!tag) throw broken(`${this.url} has no tag in the range "${range}"`);
    return tag[1];
  }

  /** Commits by ref name: of all branches and tags, or of one other ref. */
  private refs(other?: string): Promise<Map<string, string>> {
    return this.network.once(["refs", this.url, other], async () => {
      this.network.requireOnline(this.address);
      if (other !== undefined && !/^\w[^\s\p{Cc}]*$/u.test(other)) throw broken(`"${other}" is not the name of a ref`);
      const args = other === undefined ? ["--heads", "--tags", "--", this.url] : ["--", this.url, other];
      const { stdout } = this.succeeded(await this.ask(isolatedGit(), ["ls-remote", ...args]));
      // The commit of an annotated tag is listed after the tag, and so replaces it.
      const lines = stdout.toString().matchAll(/^([\da-f]{40,64})\t(.+?)(?:\^\{\})?$/gm);
      return new Map(Array.from(lines, ([, commit = "", name = ""]) => [name, commit]));
    });
  }

  private async download(commit: string): Promise<Buffer> {
    this.network.requireOnline(this.address);
    const git = isolatedGit();
    const blobs = new BlobReader(git);
    try {
      await git.output([
        "init",
        "--bare",
        "--template=",
        `--object-format=${commit.length === 40 ? "sha1" : "sha256"}`,
      ]);
      await this.fetch(git, commit);
      return await packCheckout(await commitTree(git, blobs, commit));
    } catch (error) {
      throw await asRenderFailure(error);
    } finally {
      blobs.close();
      await rm(git.cwd, { recursive: true, force: true });
    }
  }

  private async fetch(git: Git, commit: string): Promise<void> {
    this.network.announce(`${this.url} at ${commit.slice(0, 12)}`);
    const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
    if ((await this.ask(git, [...fetch, "--depth=1", "--", this.url, commit])).exitCode === 0) return;
    // Some servers hand out neither a commit by its id nor a shallow history.
    const everything = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
    this.succeeded(await this.ask(git, [...fetch, "--", this.url, ...everything]));
    if ((await git.answer(["cat-file", "-t", commit])) !== "commit")
      throw broken(`${this.url} has no commit ${commit}`);
  }

  /** Runs a git command that talks to the remote. */
  private ask(git: Git, args: string[]): Promise<ProcessResult> {
    const settings = [
      "http.lowSpeedLimit=1",
      `http.lowSpeedTime=${MAX_SILENCE_MS / 1000}`,
      // Git cannot be told which hosts a redirect may lead to.
      ...(this.network.restrictsHosts ? ["http.followRedirects=false"] : []),
    ];
    const command = [...settings.flatMap((setting) => ["-c", setting]), ...args];
    return this.network.connect(this.address, async () => {
      const result = await git.run(command, { timeoutMs: MAX_DOWNLOAD_MS }).catch(async (error: unknown) => {
        throw await asRenderFailure(error);
      });
      const error = result.exitCode === 0 ? undefined : await connectionError(result.stderr);
      if (error) throw error;
      return result;
    });
  }

  private succeeded(result: ProcessResult): ProcessResult {
    if (result.exitCode === 0) return result;
    throw unreachable(
      `git cannot read ${this.url}: ${summary(result.stderr)}`,
      `give git a login for ${this.address.host}, or ${MAP_TO_FOLDER}`,
    );
  }
}

/** Git in a new empty folder, where no repository's settings apply and nothing can ask the user a question. */
function isolatedGit(): Git {
  const git = new Git(scratchFolder(), false);
  Object.assign(git.env, {
    GIT_DIR: git.cwd,
    GIT_ALLOW_PROTOCOL: "https:http:ssh:git",
    GIT_ASKPASS: "",
    SSH_ASKPASS_REQUIRE: "never",
    GCM_INTERACTIVE: "never",
  });
  return git;
}

async function asRenderFailure(error: unknown): Promise<unknown> {
  if (!(error instanceof CheckError)) return error;
  const isFault = error instanceof MachineFault || (await connectionError(error.message)) !== undefined;
  return (isFault ? fault : unreachable)(error.message);
}
