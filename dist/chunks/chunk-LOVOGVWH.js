import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  BlobReader,
  Git,
  commitTree,
  gitMessage,
  storedEntry,
  withoutCredentials
} from "./chunk-VETKAAJE.js";
import {
  DEEPEN_STEPS,
  LIST_REMOTE_TIMEOUT_MS,
  blobId,
  checkFileCount,
  diskEntry,
  submoduleEntry
} from "./chunk-QFVBPTY4.js";
import {
  FileTree
} from "./chunk-74OFKGUP.js";
import {
  remember
} from "./chunk-V62VZZNX.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import {
  nearest
} from "./chunk-NZJVUTMA.js";

// src/git/repository.ts
import { existsSync as existsSync3, realpathSync as realpathSync2 } from "node:fs";
import { join as join2, resolve } from "node:path";

// src/git/history.ts
import { existsSync, readFileSync } from "node:fs";
var FULL_CLONE_HINT = 'fetch the whole history (git fetch --unshallow; "fetch-depth: 0" on GitHub; GIT_DEPTH: "0" on GitLab)';
var History = class {
  constructor(git, remotes, shallowFile) {
    this.git = git;
    this.remotes = remotes;
    this.shallowFile = shallowFile;
  }
  git;
  remotes;
  shallowFile;
  isShallow() {
    return existsSync(this.shallowFile);
  }
  /** The commit that a revision names here. */
  async find(revision) {
    const commit = await this.git.answer(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
    return commit?.startsWith("^") ? void 0 : commit;
  }
  async ensure(commit, remote) {
    if (await this.find(commit)) return;
    if (remote === void 0) {
      const reason = this.git.offline ? "--offline forbids fetching it" : "there is no remote to fetch it from";
      throw new CheckError(`this clone lacks the commit ${commit}, and ${reason}`);
    }
    await this.remotes.fetch(remote, [commit], this.isShallow() ? ["--depth=1"] : []);
  }
  /** Of `commit` and an imagined merge of `others`. */
  async mergeBase(commit, others) {
    const tips = [commit, ...others];
    for (let attempt = 0; ; attempt++) {
      const found = await this.git.answer(["merge-base", ...tips]);
      if (!await this.deepen(found ? [...tips, `^${found}`] : tips, attempt)) return found;
    }
  }
  /** Fetches more history wherever the revisions end at a cut. False when there is no more to get. */
  async deepen(revisions, attempt) {
    if (!this.isShallow() || attempt > DEEPEN_STEPS.length) return false;
    const remote = await this.remotes.toAsk();
    if (remote === void 0) return false;
    const shallow = new Set(readFileSync(this.shallowFile, "latin1").split("\n"));
    const cuts = (await this.git.lines(["rev-list", "--max-parents=0", ...revisions, "--"])).filter(
      (id) => shallow.has(id)
    );
    if (cuts.length === 0) return false;
    const step = DEEPEN_STEPS[attempt];
    await this.remotes.fetch(remote, cuts, [step ? `--deepen=${step}` : "--unshallow"]).catch((error) => {
      if (!(error instanceof CheckError)) throw error;
      throw new CheckError(`this clone is too shallow; ${FULL_CLONE_HINT}
${error.message}`);
    });
    return true;
  }
};

// src/git/remotes.ts
var FETCH = "fetch --quiet --no-tags --refmap= --no-write-fetch-head --no-recurse-submodules --no-auto-gc".split(" ");
var Remotes = class {
  constructor(git) {
    this.git = git;
  }
  git;
  settings;
  lastFetch = Promise.resolve();
  async urls() {
    const urls = (await this.configured()).filter(({ key }) => key === "url" || key === "pushurl");
    return [...new Set(urls.map(({ value }) => withoutCredentials(value)))];
  }
  /** `origin` comes first. */
  async names() {
    const names = (await this.configured()).filter(({ key }) => key === "url").map(({ remote }) => remote);
    return [...new Set(names.includes("origin") ? ["origin", ...names] : names)];
  }
  /** The remote to ask about a name or pattern such as `upstream/main`; undefined when offline or there is none. */
  async toAsk(name = "") {
    if (this.git.offline) return void 0;
    const names = await this.names();
    return names.find((remote) => name.startsWith(`${remote}/`)) ?? names[0];
  }
  /** False for a clone made with `--single-branch` or `--no-tags`. */
  async tracksEverything(remote) {
    const own = (await this.configured()).filter((setting) => setting.remote === remote);
    return own.some(({ key, value }) => key === "fetch" && /^\+?refs\/(heads\/)?\*:/.test(value)) && !own.some(({ key, value }) => key === "tagopt" && value === "--no-tags");
  }
  /** The remote's refs that match the patterns, by full name, with annotated tags peeled. */
  async list(remote, patterns) {
    const refs = /* @__PURE__ */ new Map();
    for (const line of await this.listRemote(["--", remote, ...patterns])) {
      const [commit = "", name = ""] = line.split("	");
      refs.set(name.replace(/\^\{\}$/, ""), commit);
    }
    return Array.from(refs, ([name, commit]) => ({ name, commit }));
  }
  async defaultBranch(remote) {
    const lines = await this.listRemote(["--symref", "--", remote, "HEAD"]);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(lines.join("\n"))?.[1];
  }
  /** One at a time, because each locks the list of shallow commits. */
  fetch(remote, commits, flags) {
    const fetched = this.lastFetch.then(async () => {
      const { exitCode, stderr } = await this.git.run([...FETCH, ...flags, "--", remote, ...commits]);
      if (exitCode === 0) return;
      const wanted = commits.map((commit) => commit.slice(0, 12)).join(", ");
      throw new CheckError(`cannot fetch ${wanted} from the remote "${remote}": ${gitMessage(stderr)}`);
    });
    this.lastFetch = fetched.catch(() => void 0);
    return fetched;
  }
  listRemote(args) {
    return this.git.lines(["ls-remote", ...args], { timeoutMs: LIST_REMOTE_TIMEOUT_MS });
  }
  configured() {
    return this.settings ??= this.git.answer(["config", "-z", "--get-regexp", "^remote\\."]).then(
      (text = "") => text.split("\0").flatMap((record) => {
        const [, remote, key = "", value = ""] = /^remote\.([^\n]+)\.(\w+)\n(.*)$/s.exec(record) ?? [];
        return remote === void 0 ? [] : [{ remote, key, value }];
      })
    );
  }
};

// src/git/versions.ts
async function highestVersion(refs, pattern) {
  const { Minimatch } = await import("./index.min-N7BRDOC4.js");
  const glob = new Minimatch(pattern, { dot: true, nonegate: true, nocomment: true });
  const { compare } = new Intl.Collator("en", { numeric: true });
  return refs.filter(({ name }) => !name.endsWith("/HEAD") && [name, shortName(name), bareName(name)].some((n) => glob.match(n))).map(({ name, commit }) => ({ ref: { name: shortName(name), commit }, ...readVersion(bareName(name)) })).sort((a, b) => Number(b.released) - Number(a.released) || compare(b.version, a.version) || compare(b.rest, a.rest)).at(0)?.ref;
}
var shortName = (name) => name.replace(/^refs\/(tags|heads|remotes)\//, "");
var bareName = (name) => name.replace(/^refs\/(tags|heads|remotes\/[^/]+)\//, "");
function readVersion(name) {
  const [, version = "", rest = name] = /(\d+(?:\.\d+)+)(.*)/.exec(name) ?? /(\d+(?:[-_]\d+)*)(.*)/.exec(name) ?? [];
  const semverPrerelease = version.split(".").length === 3 && rest.startsWith("-");
  return {
    version,
    rest,
    released: !semverPrerelease && !/^[-._]?(alpha|beta|rc|pre|dev|snapshot|nightly)/i.test(rest)
  };
}

// src/git/work-tree.ts
import { existsSync as existsSync2, lstatSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
async function workTree(git, blobs, algorithm) {
  const { entries, differing } = await listFiles(git, blobs);
  const withCrlf = [];
  for (const path of differing) {
    const indexed = entries.get(path);
    entries.delete(path);
    const stats = statWithin(git.cwd, path);
    if (!stats) continue;
    if (stats.isDirectory()) {
      if (existsSync2(join(git.cwd, path, ".git"))) entries.set(path, await nestedRepository(git, path));
      continue;
    }
    const found = diskEntry(git.cwd, path, stats, algorithm);
    if (!found) continue;
    const { entry, content } = found;
    entries.set(path, entry);
    if (entry.type === "symlink" && !indexed) dropBelow(entries, path);
    if (entry.type === "file" && entry.id !== indexed?.id && content?.includes("\r\n")) withCrlf.push(entry);
  }
  for (const entry of await withCommittedLineEnds(git, withCrlf, algorithm)) entries.set(entry.path, entry);
  return new FileTree(entries.values());
}
async function listFiles(git, blobs) {
  const listing = await git.output(["ls-files", "-z", "-t", "--stage", "--modified", "--others", "--exclude-standard"]);
  const entries = /* @__PURE__ */ new Map();
  const differing = /* @__PURE__ */ new Set();
  for (const record of listing.split("\0").slice(0, -1)) {
    if (record.startsWith("?")) {
      differing.add(record.slice(2).replace(/\/$/, ""));
      continue;
    }
    const tab = record.indexOf("	");
    const path = record.slice(tab + 1);
    if (record.startsWith("H") || record.startsWith("S")) {
      entries.set(path, storedEntry(blobs, record.slice(2, 8), record.slice(9, tab - 2), path));
    } else {
      differing.add(path);
    }
  }
  checkFileCount(entries.size + differing.size, "the work tree");
  return { entries, differing };
}
function statWithin(root, path) {
  const file = join(root, path);
  try {
    return realpathSync(dirname(file)) === dirname(file) ? lstatSync(file) : void 0;
  } catch {
    return void 0;
  }
}
function dropBelow(entries, folder) {
  const prefix = `${folder}/`;
  for (const path of entries.keys()) if (path.startsWith(prefix)) entries.delete(path);
}
async function nestedRepository(git, path) {
  const head = await new Git(join(git.cwd, path), git.offline).answer(["rev-parse", "--verify", "--quiet", "HEAD"]);
  return submoduleEntry(path, head ?? "unborn");
}
async function withCommittedLineEnds(git, files, algorithm) {
  if (files.length === 0) return [];
  const quoted = files.map(({ path }) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"
`);
  const ids = await git.lines(["hash-object", "--stdin-paths"], { input: quoted.join("") });
  const converted = [];
  for (const [index, file] of files.entries()) {
    const id = ids[index];
    if (id === file.id) continue;
    const read = async () => Buffer.from((await file.read()).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    if (blobId(await read(), algorithm) === id) converted.push({ ...file, id, read });
  }
  return converted;
}

// src/git/repository.ts
var COMMIT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
var NoRepository = class extends CheckError {
};
var Repository = class _Repository {
  constructor(git, layout) {
    this.git = git;
    this.layout = layout;
    this.root = git.cwd;
    this.remotes = new Remotes(git);
    this.history = new History(git, this.remotes, layout.shallowFile);
    this.blobs = new BlobReader(git);
  }
  git;
  layout;
  /** The top of the work tree, or a bare repository's folder. */
  root;
  remotes;
  history;
  blobs;
  commits = /* @__PURE__ */ new Map();
  trees = /* @__PURE__ */ new Map();
  static async open(cwd, options = {}) {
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
    const here = realpathSync2(cwd);
    const layout = { hasWorkTree: inside === "true", algorithm, gitFolder, shallowFile: resolve(here, shallow) };
    return new _Repository(new Git(layout.hasWorkTree ? resolve(here, up) : gitFolder, offline), layout);
  }
  /** The commit that a ref names. What the clone lacks is looked for on the remote, unless offline. */
  resolve(ref) {
    return remember(this.commits, ref, async () => {
      if (new RegExp("^$|^-|\\p{Cc}", "u").test(ref)) throw new CheckError(`${JSON.stringify(ref)} is not a valid git ref`);
      const commit = await this.history.find(ref) ?? await this.findElsewhere(ref);
      if (commit === void 0) throw await this.unknownRef(ref);
      this.commits.set(commit, Promise.resolve(commit));
      return commit;
    });
  }
  /** Deepens a shallow clone as far as it takes, unless offline. With several heads, as if they were merged. */
  async mergeBase(base, ...heads) {
    const [commit, others] = await Promise.all([
      this.resolve(base),
      Promise.all(heads.map((ref) => this.resolve(ref)))
    ]);
    const found = await this.history.mergeBase(commit, others);
    if (found !== void 0) return found;
    const reason = this.history.isShallow() ? ` in this shallow clone; ${FULL_CLONE_HINT}` : ": they share no history";
    throw new CheckError(`"${base}" and "${heads[0]}" have no merge base${reason}`);
  }
  async ensureCommit(sha) {
    if (!COMMIT_ID.test(sha)) throw new CheckError(`${JSON.stringify(sha)} is not a full commit id`);
    await this.history.ensure(sha, await this.remotes.toAsk());
  }
  /** From the commit's own text, which names them even where a shallow clone lacks them. */
  async parents(commit) {
    const [header = ""] = (await this.git.output(["cat-file", "commit", await this.resolve(commit)])).split("\n\n", 1);
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }
  /** The commits whose files the work tree builds on: two while a merge is under way. */
  workTreeHeads() {
    return existsSync3(join2(this.layout.gitFolder, "MERGE_HEAD")) ? ["HEAD", "MERGE_HEAD"] : ["HEAD"];
  }
  /** A name that `resolve` takes, such as `origin/main`. */
  async defaultBranch(remote) {
    const names = await this.remotes.names();
    const chosen = remote !== void 0 && names.includes(remote) ? remote : names[0];
    for (const name of /* @__PURE__ */ new Set([chosen ?? "origin", "origin"])) {
      const head = await this.git.answer(["symbolic-ref", "--quiet", `refs/remotes/${name}/HEAD`]);
      const found = await this.firstExisting([head, `refs/remotes/${name}/main`, `refs/remotes/${name}/master`]);
      if (found) return found.replace("refs/remotes/", "");
    }
    const local = await this.firstExisting(["refs/heads/main", "refs/heads/master"]);
    if (local) return local.replace("refs/heads/", "");
    const advertised = chosen !== void 0 && !this.git.offline && await this.remotes.defaultBranch(chosen);
    if (advertised) return `${chosen}/${advertised}`;
    throw new CheckError("cannot tell which branch is the default; name the base with --base");
  }
  /** Without credentials. */
  remoteUrls() {
    return this.remotes.urls();
  }
  /** The highest version among the tags and branches that match a glob. Any release beats any pre-release. */
  async newestMatching(pattern) {
    const remote = await this.remotes.toAsk(pattern);
    const incomplete = remote !== void 0 && (this.history.isShallow() || !await this.remotes.tracksEverything(remote));
    const advertised = incomplete ? await this.remoteRefs(remote, ["refs/tags/*", "refs/heads/*"]) : [];
    const newest = await highestVersion([...advertised, ...await this.localRefs()], pattern);
    if (newest) await this.history.ensure(newest.commit, remote);
    return newest && { name: newest.name, commit: await this.resolve(newest.commit) };
  }
  async snapshot(ref, label = ref) {
    const commit = await this.resolve(ref);
    return { tree: await remember(this.trees, commit, () => commitTree(this.git, this.blobs, commit)), label, commit };
  }
  /** With uncommitted changes, and with untracked files that git does not ignore. */
  async workTreeSnapshot() {
    if (!this.layout.hasWorkTree) throw new CheckError(`${this.root} has no work tree; name a commit with --head`);
    return { tree: await workTree(this.git, this.blobs, this.layout.algorithm), label: "work tree" };
  }
  /** Ends the idle git process that reads files. Snapshots stay readable. */
  close() {
    this.blobs.close();
  }
  async findElsewhere(ref) {
    const [, start, steps] = /^([^~^]+)([~^][\d~^]*)$/.exec(ref) ?? [];
    if (start && steps) return this.findAncestor(await this.resolve(start), steps);
    const remote = await this.remotes.toAsk(ref);
    if (COMMIT_ID.test(ref)) {
      await this.history.ensure(ref, remote);
      return this.history.find(ref);
    }
    if (ref === "HEAD" || /[\s~^:?*[\\]|\.\.|@\{/.test(ref)) return void 0;
    const tracked = await this.history.find(`refs/remotes/${(await this.remotes.names())[0] ?? "origin"}/${ref}`);
    if (tracked !== void 0 || remote === void 0) return tracked;
    const branch = ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
    const candidates = ref.startsWith("refs/") ? [ref] : [`refs/tags/${ref}`, `refs/heads/${branch}`];
    const advertised = await this.remotes.list(
      remote,
      candidates.flatMap((name) => [name, `${name}^{}`])
    ).catch((error) => {
      if (!(error instanceof CheckError)) throw error;
      throw new CheckError(`unknown git ref "${ref}": this clone lacks it, and ${error.message}`);
    });
    const found = advertised.find(({ name }) => candidates.includes(name));
    if (found) await this.history.ensure(found.commit, remote);
    return found?.commit;
  }
  async findAncestor(commit, steps) {
    for (let attempt = 0; ; attempt++) {
      const found = await this.history.find(commit + steps);
      if (found !== void 0 || !await this.history.deepen([commit], attempt)) return found;
    }
  }
  async unknownRef(ref) {
    const names = (await this.localRefs()).map(({ name }) => name.replace(/^refs\/\w+\//, ""));
    if (ref === "HEAD") return new CheckError("the current branch has no commit yet");
    const near = nearest(ref, names);
    const shallow = this.history.isShallow() && this.git.offline ? " (the clone is shallow, and --offline forbids fetching)" : "";
    return new CheckError(`unknown git ref "${ref}"${shallow}${near ? `; did you mean "${near}"?` : ""}`);
  }
  async firstExisting(refs) {
    for (const ref of refs) if (ref && await this.history.find(ref)) return ref;
    return void 0;
  }
  /** Tags, then remote branches, then local ones. */
  async localRefs() {
    const format = "--format=%(refname) %(objectname)";
    const lines = await this.git.lines([
      "for-each-ref",
      "--sort=-refname",
      format,
      "refs/tags",
      "refs/remotes",
      "refs/heads"
    ]);
    return lines.map((line) => {
      const [name = "", commit = ""] = line.split(" ");
      return { name, commit };
    });
  }
  /** Named as a full clone would name them. */
  async remoteRefs(remote, patterns) {
    const refs = await this.remotes.list(remote, patterns);
    return refs.map(({ name, commit }) => ({
      name: name.replace(/^refs\/heads\//, () => `refs/remotes/${remote}/`),
      commit
    }));
  }
};

export {
  NoRepository,
  Repository
};
