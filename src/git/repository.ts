import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { getOrCreate } from "../support/collections.js";
import { CheckError } from "../support/errors.js";
import { nearest } from "../support/text.js";
import { BlobReader } from "./blob-reader.js";
import { Git, gitMessage } from "./command.js";
import { commitTree } from "./commit-tree.js";
import type { FileTree, Snapshot } from "./file-tree.js";
import { FULL_CLONE_HINT, History } from "./history.js";
import { Remotes, type NamedCommit } from "./remotes.js";
import { highestVersion } from "./versions.js";
import { workTree } from "./work-tree.js";

const COMMIT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

interface Layout {
  hasWorkTree: boolean;
  algorithm: string;
  gitFolder: string;
  shallowFile: string;
}

interface OpenOptions {
  offline?: boolean;
  /** What the user can do instead where there is no repository. */
  otherwise?: string;
}

export class NoRepository extends CheckError {}

/** A git repository. It may gain objects and history, but its refs, index and files never change. */
export class Repository {
  /** The top of the work tree, or a bare repository's folder. */
  readonly root: string;
  private readonly remotes: Remotes;
  private readonly history: History;
  private readonly blobs: BlobReader;
  private readonly commits = new Map<string, Promise<string>>();
  private readonly trees = new Map<string, Promise<FileTree>>();

  private constructor(
    private readonly git: Git,
    private readonly layout: Layout,
  ) {
    this.root = git.cwd;
    this.remotes = new Remotes(git);
    this.history = new History(git, this.remotes, layout.shallowFile);
    this.blobs = new BlobReader(git);
  }

  static async open(cwd: string, options: OpenOptions = {}): Promise<Repository> {
    const { offline = false, otherwise = "compare two folders with --base-dir and --head-dir" } = options;
    const questions = "--is-inside-work-tree --show-object-format --absolute-git-dir --git-path shallow --show-cdup";
    const { exitCode, stdout, stderr } = await new Git(cwd, offline).run(["rev-parse", ...questions.split(" ")]);
    if (exitCode !== 0) {
      if (stderr.includes("not a git repository")) {
        throw new NoRepository(`${cwd} is not a git repository; run inside one, or ${otherwise}`);
      }
      throw new CheckError(`cannot open the repository at ${cwd}: ${gitMessage(stderr)}`);
    }
    const [inside, algorithm = "", gitFolder = "", shallow = "", up = ""] = stdout.toString().split("\n");
    const here = realpathSync(cwd);
    const layout = { hasWorkTree: inside === "true", algorithm, gitFolder, shallowFile: resolve(here, shallow) };
    return new Repository(new Git(layout.hasWorkTree ? resolve(here, up) : gitFolder, offline), layout);
  }

  /** The commit that a ref names. What the clone lacks is looked for on the remote, unless offline. */
  resolve(ref: string): Promise<string> {
    return getOrCreate(this.commits, ref, async () => {
      if (/^$|^-|\p{Cc}/u.test(ref)) throw new CheckError(`${JSON.stringify(ref)} is not a valid git ref`);
      const commit = (await this.history.find(ref)) ?? (await this.findElsewhere(ref));
      if (commit === undefined) throw await this.unknownRef(ref);
      this.commits.set(commit, Promise.resolve(commit));
      return commit;
    });
  }

  /** Deepens a shallow clone as far as it takes, unless offline. With several heads, as if they were merged. */
  async mergeBase(base: string, ...heads: [string, ...string[]]): Promise<string> {
    const [commit, others] = await Promise.all([
      this.resolve(base),
      Promise.all(heads.map((ref) => this.resolve(ref))),
    ]);
    const found = await this.history.mergeBase(commit, others);
    if (found !== undefined) return found;
    const reason = this.history.isShallow() ? ` in this shallow clone; ${FULL_CLONE_HINT}` : ": they share no history";
    throw new CheckError(`"${base}" and "${heads[0]}" have no merge base${reason}`);
  }

  commitsSince(base: string, tips: string[], options: { fetch: boolean }) {
    return this.history.commitsSince(base, tips, options);
  }

  async ensureCommit(sha: string): Promise<void> {
    if (!COMMIT_ID.test(sha)) throw new CheckError(`${JSON.stringify(sha)} is not a full commit id`);
    await this.history.ensure(sha, await this.remotes.toAsk());
  }

  /** From the commit's own text, which names them even where a shallow clone lacks them. */
  async parents(commit: string): Promise<string[]> {
    const [header = ""] = (await this.git.output(["cat-file", "commit", await this.resolve(commit)])).split("\n\n", 1);
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  /** The commits whose files the work tree builds on: two while a merge is under way. */
  workTreeHeads(): [string, ...string[]] {
    return existsSync(join(this.layout.gitFolder, "MERGE_HEAD")) ? ["HEAD", "MERGE_HEAD"] : ["HEAD"];
  }

  /** A name that `resolve` takes, such as `origin/main`. */
  async defaultBranch(remote?: string): Promise<string> {
    const names = await this.remotes.names();
    const chosen = remote !== undefined && names.includes(remote) ? remote : names[0];
    for (const name of new Set([chosen ?? "origin", "origin"])) {
      const head = await this.git.answer(["symbolic-ref", "--quiet", `refs/remotes/${name}/HEAD`]);
      const found = await this.firstExisting([head, `refs/remotes/${name}/main`, `refs/remotes/${name}/master`]);
      if (found) return found.replace("refs/remotes/", "");
    }
    const local = await this.firstExisting(["refs/heads/main", "refs/heads/master"]);
    if (local) return local.replace("refs/heads/", "");
    const advertised = chosen !== undefined && !this.git.offline && (await this.remotes.defaultBranch(chosen));
    if (advertised) return `${chosen}/${advertised}`;
    throw new CheckError("cannot tell which branch is the default; name the base with --base");
  }

  /** The branch without its remote; undefined for a tag or a commit. */
  async branchNamed(ref: string): Promise<string | undefined> {
    const full = await this.git.answer([
      "rev-parse",
      "--verify",
      "--quiet",
      "--symbolic-full-name",
      "--end-of-options",
      ref,
    ]);
    return ref === "HEAD" ? undefined : /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(full ?? "")?.[1];
  }

  /** Without credentials. */
  remoteUrls(): Promise<string[]> {
    return this.remotes.urls();
  }

  /** The highest version among the tags and branches that match a glob. Any release beats any pre-release. */
  async newestMatching(pattern: string, target?: string): Promise<NamedCommit | undefined> {
    const remote = await this.remotes.toAsk(pattern);
    const incomplete =
      remote !== undefined && (this.history.isShallow() || !(await this.remotes.tracksEverything(remote)));
    const advertised = incomplete ? await this.remoteRefs(remote, ["refs/tags/*", "refs/heads/*"]) : [];
    const newest = highestVersion([...advertised, ...(await this.localRefs())], pattern, target);
    if (newest) await this.history.ensure(newest.commit, remote);
    return newest && { name: newest.name, commit: await this.resolve(newest.commit) };
  }

  async snapshot(ref: string, label = ref): Promise<Snapshot> {
    const commit = await this.resolve(ref);
    return {
      tree: await getOrCreate(this.trees, commit, () => commitTree(this.git, this.blobs, commit)),
      label,
      commit,
    };
  }

  /** With uncommitted changes, and with untracked files that git does not ignore. */
  async workTreeSnapshot(): Promise<Snapshot> {
    if (!this.layout.hasWorkTree) throw new CheckError(`${this.root} has no work tree; name a commit with --head`);
    return { tree: await workTree(this.git, this.blobs, this.layout.algorithm), label: "work tree" };
  }

  /** Ends the idle git process that reads files. Snapshots stay readable. */
  close(): void {
    this.blobs.close();
  }

  private async findElsewhere(ref: string): Promise<string | undefined> {
    const [, start, steps] = /^([^~^]+)([~^][\d~^]*)$/.exec(ref) ?? [];
    if (start && steps) return this.findAncestor(await this.resolve(start), steps);
    const remote = await this.remotes.toAsk(ref);
    if (COMMIT_ID.test(ref)) {
      await this.history.ensure(ref, remote);
      return this.history.find(ref);
    }
    if (ref === "HEAD" || /[\s~^:?*[\\]|\.\.|@\{/.test(ref)) return undefined;
    // CI checkouts have no local branches.
    const tracked = await this.history.find(`refs/remotes/${(await this.remotes.names())[0] ?? "origin"}/${ref}`);
    if (tracked !== undefined || remote === undefined) return tracked;

    const branch = ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
    const candidates = ref.startsWith("refs/") ? [ref] : [`refs/tags/${ref}`, `refs/heads/${branch}`];
    const advertised = await this.remotes
      .list(
        remote,
        candidates.flatMap((name) => [name, `${name}^{}`]),
      )
      .catch((error: unknown) => {
        if (!(error instanceof CheckError)) throw error;
        throw new CheckError(`unknown git ref "${ref}": this clone lacks it, and ${error.message}`);
      });
    const found = advertised.find(({ name }) => candidates.includes(name));
    if (found) await this.history.ensure(found.commit, remote);
    return found?.commit;
  }

  private async findAncestor(commit: string, steps: string): Promise<string | undefined> {
    for (let attempt = 0; ; attempt++) {
      const found = await this.history.find(commit + steps);
      if (found !== undefined || !(await this.history.deepen([commit], attempt))) return found;
    }
  }

  private async unknownRef(ref: string): Promise<CheckError> {
    const names = (await this.localRefs()).map(({ name }) => name.replace(/^refs\/\w+\//, ""));
    if (ref === "HEAD") return new CheckError("the current branch has no commit yet");
    const near = nearest(ref, names);
    const shallow =
      this.history.isShallow() && this.git.offline ? " (the clone is shallow, and --offline forbids fetching)" : "";
    return new CheckError(`unknown git ref "${ref}"${shallow}${near ? `; did you mean "${near}"?` : ""}`);
  }

  private async firstExisting(refs: (string | undefined)[]): Promise<string | undefined> {
    for (const ref of refs) if (ref && (await this.history.find(ref))) return ref;
    return undefined;
  }

  /** Tags, then remote branches, then local ones. */
  private async localRefs(): Promise<NamedCommit[]> {
    const format = "--format=%(refname) %(objectname)";
    const lines = await this.git.lines([
      "for-each-ref",
      "--sort=-refname",
      format,
      "refs/tags",
      "refs/remotes",
      "refs/heads",
    ]);
    return lines.map((line) => {
      const [name = "", commit = ""] = line.split(" ");
      return { name, commit };
    });
  }

  /** Named as a full clone would name them. */
  private async remoteRefs(remote: string, patterns: string[]): Promise<NamedCommit[]> {
    const refs = await this.remotes.list(remote, patterns);
    return refs.map(({ name, commit }) => ({
      name: name.replace(/^refs\/heads\//, () => `refs/remotes/${remote}/`),
      commit,
    }));
  }
}
