import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  BlobReader,
  FIRST_RETRY_MS,
  Git,
  MAP_TO_FOLDER,
  MAX_ATTEMPTS,
  MAX_CACHE_BYTES,
  MAX_CHECKOUT_BYTES,
  MAX_DOWNLOAD_BYTES,
  MAX_DOWNLOAD_MS,
  MAX_PARALLEL_DOWNLOADS,
  MAX_REDIRECTS,
  MAX_SILENCE_MS,
  MAX_TAG_PAGES,
  RenderFailure,
  asUnreachable,
  broken,
  commitTree,
  gitMessage,
  isVersion,
  memoryFile,
  nameMatcher,
  newestMatch,
  pLimit,
  readArchive,
  readChartArchive,
  redact,
  unreachable,
  withScheme
} from "./chunk-WNAWBUMJ.js";
import {
  runProcess,
  scratchFolder
} from "./chunk-V6GYMWWZ.js";
import {
  FileTree,
  treePath
} from "./chunk-WK6FYGZ5.js";
import {
  formatBytes
} from "./chunk-TXLP3H3E.js";
import {
  parseYaml
} from "./chunk-JXHUOJHE.js";
import {
  decodeText
} from "./chunk-MS3BGMBR.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import "./chunk-DV4EAZU4.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  remember
} from "./chunk-V62VZZNX.js";
import {
  fieldsAt,
  flagAt,
  isFields,
  listAt,
  textAt,
  textsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import "./chunk-F77TCMC6.js";

// src/render/sources/remote/base-address.ts
function parseGitBase(entry) {
  const [, address = "", query] = /^(?:git::)?([^?]*)(?:\?(.*))?$/is.exec(entry) ?? [];
  const parameters = new URLSearchParams(query);
  const ref = parameters.get("ref") || parameters.get("version") || void 0;
  const spelled = address.replace(/^(?:https:\/\/)?github\.com[:/](?!\d+\/)/i, "https://github.com/").replace(/^(?:ssh:\/\/)?([^@/]+@github\.com)[:/](?!\d+\/)/i, "$1:");
  const [, host = "", rest = ""] = /^([a-z]+:\/\/[^/]*\/|[^/:]+[:/])(.*)$/is.exec(spelled) ?? [];
  const marked = [/^(.*?_git\/[^/]+)(.*)$/s, /^(.+?)\/\/(.*)$/s, /^(.+?\.git)(\/.*|)$/s].map((form) => form.exec(rest)).find((match) => match !== null);
  const [, repository, folder = ""] = marked ?? /^([^/]+(?:\/[^/]+)?)(.*)$/s.exec(rest) ?? [];
  if (repository === void 0) throw broken("it names no repository");
  const path = treePath(folder.replace(/^\/+/, ""));
  if (path === void 0) throw broken("its path leaves the repository");
  return { url: host + repository, ref, path, explicit: marked !== void 0 || ref !== void 0 };
}

// src/render/sources/remote/git.ts
import { rm as rm2 } from "node:fs/promises";

// src/render/sources/remote/checkout.ts
async function packCheckout(tree) {
  const listing = [];
  const contents = [];
  let size = 0;
  for (const entry of tree.walk()) {
    const content = entry.type === "submodule" ? Buffer.alloc(0) : await entry.read();
    listing.push({ path: entry.path, type: entry.type, id: entry.id, start: size, end: size += content.length });
    if (size > MAX_CHECKOUT_BYTES) throw unreachable(`its files take more than ${formatBytes(MAX_CHECKOUT_BYTES)}`);
    contents.push(content);
  }
  return Buffer.concat([Buffer.from(`${JSON.stringify(listing)}
`), ...contents]);
}
function unpackCheckout(bytes) {
  const lineEnd = bytes.indexOf("\n");
  const listing = JSON.parse(bytes.toString("utf8", 0, lineEnd));
  const contents = bytes.subarray(lineEnd + 1);
  return new FileTree(
    listing.map(({ start, end, ...entry }) => ({
      ...entry,
      read: () => Promise.resolve(contents.subarray(start, end))
    }))
  );
}

// src/render/sources/remote/network.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/render/sources/remote/download-cache.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
var SEAL_BYTES = 32;
var DownloadCache = class {
  /** Without a folder nothing is kept. */
  constructor(folder, maxBytes = MAX_CACHE_BYTES) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }
  folder;
  maxBytes;
  sinceTrim = Infinity;
  async read(key) {
    if (this.folder === void 0) return void 0;
    const name = digest(key);
    const file = join(this.folder, name);
    const stored = await readFile(file).catch(() => void 0);
    if (!stored?.subarray(0, SEAL_BYTES).equals(seal(name, stored.subarray(SEAL_BYTES)))) return void 0;
    await utimes(file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => void 0);
    return stored.subarray(SEAL_BYTES);
  }
  async write(key, bytes) {
    if (this.folder === void 0) return;
    const name = digest(key);
    const draft = join(this.folder, `${name}.${randomUUID()}`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 448 });
      await writeFile(draft, [seal(name, bytes), bytes], { mode: 384 });
      await rename(draft, join(this.folder, name));
      if ((this.sinceTrim += bytes.length) > this.maxBytes / 10) await this.trim(this.folder);
    } catch {
      await rm(draft, { force: true }).catch(() => void 0);
    }
  }
  /** Drops the entries that were used longest ago, and leaves room for what is written until the next trim. */
  async trim(folder) {
    this.sinceTrim = 0;
    const files = (await readdir(folder)).filter((name) => /^[\da-f]{64}/.test(name)).map((name) => join(folder, name));
    const found = await Promise.allSettled(files.map(async (file) => ({ file, stats: await stat(file) })));
    const entries = found.flatMap((result) => result.status === "fulfilled" ? [result.value] : []);
    let total = 0;
    for (const { file, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      if ((total += stats.size) > this.maxBytes * 0.9) await rm(file, { force: true });
    }
  }
};
var seal = (name, bytes) => createHash("sha256").update(name).update(bytes).digest();

// src/render/sources/remote/network.ts
var PassingFault = class extends Error {
};
var Silence = class extends Error {
};
function requireKnown(...values) {
  if (!holdsUnknown(values)) return;
  throw unreachable(
    "its address or version holds a value that is unknown offline",
    `supply the variable under \`existing\`, or ${MAP_TO_FOLDER}`
  );
}
var Network = class {
  constructor(options) {
    this.options = options;
    this.cache = new DownloadCache(options.cacheFolder);
  }
  options;
  cache;
  results = /* @__PURE__ */ new Map();
  silentHosts = /* @__PURE__ */ new Set();
  limit = pLimit(MAX_PARALLEL_DOWNLOADS);
  get restrictsHosts() {
    return this.options.allowedHosts !== void 0;
  }
  /** Also asked before the cache is, so that a warm cache does not change which sources are rendered. */
  requireAllowed({ hostname, host }) {
    const matchers = this.options.allowedHosts?.map((pattern) => nameMatcher(pattern.toLowerCase()));
    if (!matchers || matchers.some((matches) => matches(hostname.toLowerCase()) || matches(host.toLowerCase()))) return;
    throw unreachable(`${host} is not among the allowed hosts`, `add "${hostname}" to \`allowedHosts\``);
  }
  requireOnline({ host }) {
    if (!this.options.offline) return;
    throw unreachable(`${host} is not contacted under --offline`, `run without --offline, or ${MAP_TO_FOLDER}`);
  }
  /** Runs `attempt`, which connects to `url` alone, until it ends in anything but a `PassingFault`. */
  async connect(url, attempt) {
    this.requireAllowed(url);
    this.requireOnline(url);
    const { host } = url;
    const remedy = `make ${host} reachable from this machine, or ${MAP_TO_FOLDER}`;
    for (let count = 1; ; count++) {
      try {
        return await this.limit(() => this.silentHosts.has(host) ? Promise.reject(new Silence()) : attempt());
      } catch (error) {
        if (error instanceof Silence) {
          this.silentHosts.add(host);
          throw unreachable(`${host} did not answer in time`, remedy);
        }
        if (!(error instanceof PassingFault)) throw error;
        if (count === MAX_ATTEMPTS) throw unreachable(`${host} failed ${count} times: ${error.message}`, remedy);
      }
      await sleep(FIRST_RETRY_MS * count ** 2);
    }
  }
  announce(what) {
    if (!this.options.offline) this.options.progress(`Fetching ${redact(what)}`);
  }
  /** One answer per run, success or failure, so that both sides of the change see the same. */
  once(key, work) {
    return remember(this.results, JSON.stringify(key), work);
  }
  /** A download through the cache. Only what `open` accepts is kept. */
  kept(key, lifetime, download, open) {
    return this.once(key, async () => {
      const mayServe = lifetime === "immutable" || lifetime === "pinned" && this.options.offline;
      const stored = mayServe ? await this.cache.read(key) : void 0;
      const bytes = stored ?? await download();
      const result = await open(bytes);
      if (!stored && lifetime !== "moving") await this.cache.write(key, bytes);
      return result;
    });
  }
};

// src/render/sources/remote/git.ts
var COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
var REMOTE_URL = /^(?:https?|ssh|git):\/\/(?:\w[\w.~%+=:-]*@)?(?:\w[\w.-]*|\[[\da-f:]+\])(?::\d+)?\/[\w~][^\s\\@]*$/i;
var SILENCE = /Operation too slow|timed out/i;
var PASSING_FAULT = /returned error: (?:408|429|5\d\d)|reset by peer|early EOF|Empty reply|Could not resolve|connect to/i;
var GitRemote = class {
  constructor(network, url) {
    this.network = network;
    this.url = url;
    const full = withScheme(url);
    if (!REMOTE_URL.test(full) || !URL.canParse(full) || /^(?!http)[^@]*%[^@]*@/i.test(full)) {
      throw unreachable(`"${url}" is not an http, https, ssh or git URL of a repository`);
    }
    this.address = new URL(full);
    network.requireAllowed(this.address);
  }
  network;
  url;
  address;
  /** The commit that the `ref` of a GitRepository selects. */
  async commitOfSource(ref) {
    const [commit, name, range, tag, branch = "master"] = ["commit", "name", "semver", "tag", "branch"].map(
      (field) => textAt(ref, field)
    );
    if (commit !== void 0) {
      if (!COMMIT_ID.test(commit)) throw broken(`"${commit}" is not a full commit id`);
      return commit;
    }
    if (name !== void 0) return this.commitOf(name, [name.replace(/\^\{\}$/, "")]);
    if (range !== void 0) return this.newestTag(range);
    return tag === void 0 ? this.commitOf(branch, [`refs/heads/${branch}`]) : this.commitOf(tag, [`refs/tags/${tag}`]);
  }
  /** The commit that `git fetch` would take for a name. */
  async commitOfName(name = "HEAD") {
    if (COMMIT_ID.test(name)) return name;
    const whole = name === "HEAD" || name.startsWith("refs/");
    return this.commitOf(name, whole ? [name] : ["refs/tags/", "refs/heads/", "refs/"].map((start) => start + name));
  }
  files(commit) {
    return this.network.kept(["commit", this.url, commit], "immutable", () => this.download(commit), unpackCheckout);
  }
  commitOf(shown, candidates) {
    const find = async () => {
      for (const name of candidates) {
        const commit = (await this.refs(/^refs\/(?:heads|tags)\//.test(name) ? void 0 : name)).get(name);
        if (commit !== void 0) return Buffer.from(commit);
      }
      throw broken(`${this.url} has no ref "${shown}"`);
    };
    const pinned = isVersion(shown.replace(/^.*\//, ""));
    return this.network.kept(["ref", this.url, candidates], pinned ? "pinned" : "moving", find, String);
  }
  async newestTag(range) {
    const tags = [...await this.refs()].filter(([name]) => name.startsWith("refs/tags/"));
    const tag = newestMatch(tags, range, ([name]) => name.slice("refs/tags/".length));
    if (!tag) throw broken(`${this.url} has no tag in the range "${range}"`);
    return tag[1];
  }
  /** Commits by ref name: of all branches and tags, or of one other ref. */
  refs(other) {
    return this.network.once(["refs", this.url, other], async () => {
      this.network.requireOnline(this.address);
      if (other !== void 0 && !/^\w[^\s\p{Cc}]*$/u.test(other)) throw broken(`"${other}" is not the name of a ref`);
      const args = other === void 0 ? ["--heads", "--tags", "--", this.url] : ["--", this.url, other];
      const { stdout } = this.succeeded(await this.ask(isolatedGit(), ["ls-remote", ...args]));
      const lines = stdout.toString().matchAll(/^([\da-f]{40,64})\t(.+?)(?:\^\{\})?$/gm);
      return new Map(Array.from(lines, ([, commit = "", name = ""]) => [name, commit]));
    });
  }
  async download(commit) {
    this.network.requireOnline(this.address);
    const git = isolatedGit();
    const blobs = new BlobReader(git);
    try {
      await git.output([
        "init",
        "--bare",
        "--template=",
        `--object-format=${commit.length === 40 ? "sha1" : "sha256"}`
      ]);
      await this.fetch(git, commit);
      return await packCheckout(await commitTree(git, blobs, commit));
    } catch (error) {
      throw error instanceof CheckError ? unreachable(error.message) : error;
    } finally {
      blobs.close();
      await rm2(git.cwd, { recursive: true, force: true });
    }
  }
  async fetch(git, commit) {
    this.network.announce(`${this.url} at ${commit.slice(0, 12)}`);
    const fetch2 = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
    if ((await this.ask(git, [...fetch2, "--depth=1", "--", this.url, commit])).exitCode === 0) return;
    const everything = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
    this.succeeded(await this.ask(git, [...fetch2, "--", this.url, ...everything]));
    if (await git.answer(["cat-file", "-t", commit]) !== "commit")
      throw broken(`${this.url} has no commit ${commit}`);
  }
  /** Runs a git command that talks to the remote. */
  ask(git, args) {
    const settings = [
      "http.lowSpeedLimit=1",
      `http.lowSpeedTime=${MAX_SILENCE_MS / 1e3}`,
      // Git cannot be told which hosts a redirect may lead to.
      ...this.network.restrictsHosts ? ["http.followRedirects=false"] : []
    ];
    const command = [...settings.flatMap((setting) => ["-c", setting]), ...args];
    return this.network.connect(this.address, async () => {
      const result = await git.run(command, { timeoutMs: MAX_DOWNLOAD_MS }).catch((error) => {
        throw error instanceof CheckError ? unreachable(error.message) : error;
      });
      if (result.exitCode !== 0 && SILENCE.test(result.stderr)) throw new Silence();
      if (result.exitCode !== 0 && PASSING_FAULT.test(result.stderr)) throw new PassingFault(summary(result));
      return result;
    });
  }
  succeeded(result) {
    if (result.exitCode === 0) return result;
    throw unreachable(
      `git cannot read ${this.url}: ${summary(result)}`,
      `give git a login for ${this.address.host}, or ${MAP_TO_FOLDER}`
    );
  }
};
function isolatedGit() {
  const git = new Git(scratchFolder(), false);
  Object.assign(git.env, {
    GIT_DIR: git.cwd,
    GIT_ALLOW_PROTOCOL: "https:http:ssh:git",
    GIT_ASKPASS: "",
    SSH_ASKPASS_REQUIRE: "never",
    GCM_INTERACTIVE: "never"
  });
  return git;
}
var summary = ({ stderr }) => gitMessage(stderr).replace(/\s+/g, " ").slice(0, 300);

// src/render/sources/remote/chart-index.ts
function chartVersions(index, chart) {
  return cutEntries(index, chart) ?? parsedEntries(index, chart);
}
function cutEntries(index, chart) {
  const start = /^entries:[ \r]*\n(?=( +)[\w"'])/m.exec(index);
  if (!start) return void 0;
  const [, indent = ""] = start;
  const found = [chart, `"${chart}"`, `'${chart}'`].map((key) => `
${indent}${key}:`).find((key) => index.includes(key));
  if (found === void 0) return [];
  const rest = index.slice(index.indexOf(found) + found.length);
  const section = rest.slice(0, new RegExp(`\\n {0,${indent.length}}[^ \\r\\n#-]`).exec(rest)?.index);
  const dash = /^[ \r]*(\n +- )(?=\w)/.exec(section)?.[1];
  if (dash === void 0) return void 0;
  const margin = " ".repeat(dash.length - 1);
  const versionLine = new RegExp(`^${margin}version: ["']?([\\w.+-]+)["']?[ \\r]*$`, "m");
  const entries = section.split(dash).slice(1);
  const versions = entries.map((entry) => versionLine.exec(margin + entry)?.[1]);
  if (!versions.every((version) => version !== void 0)) return void 0;
  return versions.map((version, position) => ({
    version,
    details() {
      try {
        return parseYaml(`${margin}${entries[position] ?? ""}
`, "index.yaml");
      } catch {
        return parsedEntries(index, chart)[position]?.details();
      }
    }
  }));
}
function parsedEntries(index, chart) {
  let entries;
  try {
    entries = valueAt(index.startsWith('{"') ? JSON.parse(index) : parseYaml(index, "index.yaml"), "entries");
  } catch {
  }
  if (!isFields(entries)) throw unreachable("its index.yaml is not the index of a Helm repository");
  return listAt(entries, chart).map((entry) => ({ version: textAt(entry, "version") ?? "", details: () => entry }));
}

// src/render/sources/remote/credentials.ts
import { readFile as readFile2 } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/render/sources/remote/http.ts
import { hash } from "node:crypto";
import { unescape } from "node:querystring";
var REDIRECTS = /* @__PURE__ */ new Set([301, 302, 303, 307, 308]);
var PASSING_STATUSES = /* @__PURE__ */ new Set([408, 429, 500, 502, 503, 504]);
function httpUrl(text, base) {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : void 0;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw unreachable(`"${text}" is not an http:// or https:// URL`);
}
var basicAuthorization = (user, password) => `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
async function httpGet(network, start, request = {}) {
  let url = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const reply = await network.connect(url, () => exchange(url, request));
    const location = reply.headers.get("location");
    if (!REDIRECTS.has(reply.status) || location === null) return reply;
    url = httpUrl(location, url);
  }
  throw unreachable(`${start.href} redirects more than ${MAX_REDIRECTS} times`);
}
function bodyOf({ url, status, body }, logIn) {
  if (status === 200) return body;
  const remedy = logIn && [401, 403, 404].includes(status) ? `${logIn}, or ${MAP_TO_FOLDER}` : MAP_TO_FOLDER;
  throw unreachable(`${url.origin}${url.pathname} answered with status ${status}`, remedy);
}
function verified(bytes, expected) {
  const [, algorithm, value] = /^(sha256|sha512):([\da-f]+)$/.exec(expected) ?? [];
  if (algorithm !== void 0 && hash(algorithm, bytes) === value) return bytes;
  throw unreachable(`what was downloaded does not have the digest ${expected}`);
}
async function exchange(url, { accept = "*/*", authorize }) {
  const authorization = authorize?.(url) ?? ownCredentials(url);
  const controller = new AbortController();
  const silence = setTimeout(() => controller.abort(), MAX_SILENCE_MS);
  const deadline = setTimeout(() => controller.abort(), MAX_DOWNLOAD_MS);
  try {
    const { status, headers, body } = await fetch(url.origin + url.pathname + url.search, {
      headers: { accept, "user-agent": "prunecheck", ...authorization && { authorization } },
      redirect: "manual",
      signal: controller.signal
    });
    const chunks = [];
    let size = 0;
    for await (const chunk of body ?? []) {
      silence.refresh();
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_DOWNLOAD_BYTES) {
        throw unreachable(`${url.origin}${url.pathname} is larger than ${formatBytes(MAX_DOWNLOAD_BYTES)}`);
      }
    }
    if (PASSING_STATUSES.has(status)) throw new PassingFault(`status ${status}`);
    return { url, status, headers, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof RenderFailure || error instanceof PassingFault) throw error;
    const cause = error instanceof Error ? error.cause : void 0;
    const code = textAt(cause, "code");
    if (controller.signal.aborted || code === "UND_ERR_CONNECT_TIMEOUT") throw new Silence();
    throw new PassingFault(code ?? (cause ? messageOf(cause) : "the request could not be sent"));
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }
}
function ownCredentials({ username, password }) {
  return username || password ? basicAuthorization(unescape(username), unescape(password)) : void 0;
}

// src/render/sources/remote/credentials.ts
var DOCKER_HUB_KEY = "https://index.docker.io/v1/";
var DOCKER_HUB = "registry-1.docker.io";
function helmFile(...path) {
  const { HELM_CONFIG_HOME, XDG_CONFIG_HOME, APPDATA = "" } = process.env;
  const homes = { darwin: join2(homedir(), "Library", "Preferences"), win32: APPDATA };
  const home = XDG_CONFIG_HOME || (homes[process.platform] ?? join2(homedir(), ".config"));
  return join2(HELM_CONFIG_HOME || join2(home, "helm"), ...path);
}
var readSettings = (file) => readFile2(file).then((bytes) => parseYaml(decodeText(bytes), file)).catch(() => void 0);
async function helmLogins() {
  const settings = await readSettings(process.env.HELM_REPOSITORY_CONFIG || helmFile("repositories.yaml"));
  const logins = listAt(settings, "repositories").flatMap((entry) => {
    const [address = "", user, password = ""] = ["url", "username", "password"].map((field) => textAt(entry, field));
    if (user === void 0 || !URL.canParse(address)) return [];
    const { origin, pathname } = new URL(address);
    return [{ origin, folder: pathname.replace(/\/?$/, "/"), header: basicAuthorization(user, password) }];
  });
  logins.sort((a, b) => b.folder.length - a.folder.length);
  return ({ origin, pathname }) => {
    const own = logins.filter((login) => login.origin === origin);
    return (own.find(({ folder }) => pathname.startsWith(folder)) ?? own[0])?.header;
  };
}
async function registryLogin(host) {
  const { HELM_REGISTRY_CONFIG, DOCKER_CONFIG } = process.env;
  const files = [
    HELM_REGISTRY_CONFIG || helmFile("registry", "config.json"),
    join2(DOCKER_CONFIG || join2(homedir(), ".docker"), "config.json")
  ];
  for (const file of files) {
    const login = await loginIn(await readSettings(file), host);
    if (login !== void 0) return login;
  }
  return void 0;
}
var registryHost = (host) => /^(?:index\.)?docker\.io$/.test(host) ? DOCKER_HUB : host;
async function loginIn(settings, host) {
  const entryIn = (section) => Object.entries(fieldsAt(settings, section)).find(
    ([key]) => registryHost(key.replace(/^https?:\/\/|\/.*$/g, "").toLowerCase()) === host
  )?.[1];
  const helper = entryIn("credHelpers") ?? textAt(settings, "credsStore");
  const stored = typeof helper === "string" ? await askHelper(helper, host) : void 0;
  if (stored !== void 0) return stored;
  const entry = entryIn("auths");
  const [encodedUser, ...rest] = Buffer.from(textAt(entry, "auth") ?? "", "base64").toString().split(":");
  const user = encodedUser || textAt(entry, "username");
  const password = textAt(entry, "identitytoken") ?? (rest.join(":") || textAt(entry, "password"));
  return user && password ? basicAuthorization(user, password) : void 0;
}
async function askHelper(helper, host) {
  try {
    const { stdout } = await runProcess(`docker-credential-${helper}`, ["get"], {
      cwd: tmpdir(),
      env: process.env,
      input: host === DOCKER_HUB ? DOCKER_HUB_KEY : host,
      timeoutMs: MAX_SILENCE_MS
    });
    const answer = JSON.parse(stdout.toString());
    const secret = textAt(answer, "Secret");
    return secret && basicAuthorization(textAt(answer, "Username") ?? "", secret);
  } catch {
    return void 0;
  }
}

// src/render/sources/remote/helm-repository.ts
function httpChart(network, { url, chart }) {
  const root = httpUrl(url);
  root.pathname = root.pathname.replace(/\/?$/, "/");
  network.requireAllowed(root);
  async function entryFor(range) {
    const index = await network.once(
      ["index", root.href],
      async () => decodeText(await get(network, root, "index.yaml"))
    );
    const entries = chartVersions(index, chart);
    if (entries.length === 0) throw broken(`${root.href} has no chart "${chart}"`);
    const entry = newestMatch(entries, range, ({ version }) => version);
    if (!entry) throw broken(`${root.href} has no version "${range || "*"}" of chart "${chart}"`);
    return entry;
  }
  return {
    resolve: async (range) => (await entryFor(range)).version,
    async download(version) {
      const details = (await entryFor(version)).details();
      const [address] = textsAt(details, "urls");
      if (address === void 0) throw broken(`the index gives no URL for version ${version} of chart "${chart}"`);
      const bytes = await get(network, root, address);
      const digest2 = /^(?:sha256:)?([\da-f]{64})$/.exec(textAt(details, "digest") ?? "")?.[1];
      return digest2 === void 0 ? bytes : verified(bytes, `sha256:${digest2}`);
    }
  };
}
async function get(network, root, address) {
  const url = httpUrl(address, root);
  if (!URL.canParse(address) && url.origin === root.origin) url.search ||= root.search;
  const stored = await network.once(["helm logins"], helmLogins);
  const authorize = (hop) => hop.origin === root.origin && ownCredentials(root) || stored(hop);
  return bodyOf(await httpGet(network, url, { authorize }), "log in with `helm repo add --username`");
}

// src/render/sources/remote/registry.ts
var MANIFEST_TYPES = [
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json"
].join(", ");
var LOG_IN = "log in with `docker login` or `helm registry login`";
var Registry = class {
  constructor(network, url, insecure) {
    this.network = network;
    this.url = url;
    const [, host, path] = /^oci:\/\/(?:[^/]*@)?([\w.:[\]-]+)((?:\/+\w[\w.-]*)+)\/?$/.exec(url) ?? [];
    if (host === void 0 || path === void 0) throw unreachable(`"${url}" is not the oci:// URL of a repository`);
    const server = registryHost(host.toLowerCase());
    const parts = path.split("/").filter((part) => part !== "");
    this.repository = (server === DOCKER_HUB && parts.length === 1 ? ["library", ...parts] : parts).join("/");
    this.root = httpUrl(`${insecure ? "http" : "https"}://${server}/v2/${this.repository}/`);
    network.requireAllowed(this.root);
  }
  network;
  url;
  /** Ends in `/v2/<repository>/`. */
  root;
  repository;
  tags() {
    return this.network.once(["tags", this.root.href], async () => {
      const pages = [];
      let next = "tags/list?n=1000";
      while (next) {
        if (pages.length === MAX_TAG_PAGES) throw unreachable(`${this.url} has over ${MAX_TAG_PAGES} pages of tags`);
        const reply = await this.get(next);
        pages.push(textsAt(jsonIn(bodyOf(reply, LOG_IN)), "tags"));
        const link = /<([^<>]+)>\s*;\s*rel="?next/.exec(reply.headers.get("link") ?? "")?.[1];
        next = link === void 0 ? void 0 : httpUrl(link, reply.url).href;
      }
      return pages.flat();
    });
  }
  /** Of an index, the manifest that source-controller would take. */
  async manifest(reference) {
    const bytes = await this.oneManifest(reference);
    const choices = listAt(jsonIn(bytes), "manifests");
    const chosen = choices.find((one) => textAt(one, "platform", "architecture") === "amd64") ?? choices[0];
    return chosen === void 0 ? bytes : this.oneManifest(textAt(chosen, "digest") ?? "");
  }
  async blob(digest2) {
    if (!isDigest(digest2)) throw unreachable(`${this.url} names a layer without a valid digest`);
    return verified(bodyOf(await this.get(`blobs/${digest2}`), LOG_IN), digest2);
  }
  async oneManifest(reference) {
    if (!isDigest(reference) && !/^\w[\w.-]{0,127}$/.test(reference)) {
      throw broken(`"${reference}" is neither a tag nor a digest`);
    }
    const reply = await this.get(`manifests/${reference}`, MANIFEST_TYPES);
    if (reply.status === 404 && textAt(jsonIn(reply.body), "errors", 0, "code") === "MANIFEST_UNKNOWN") {
      await this.tags();
      throw broken(`${this.url} has no "${reference}"`);
    }
    const bytes = bodyOf(reply, LOG_IN);
    return isDigest(reference) ? verified(bytes, reference) : bytes;
  }
  async get(address, accept) {
    const session = await this.network.once(["session", this.root.href], () => this.openSession());
    const url = httpUrl(address, session.root);
    const authorize = (hop) => hop.origin === session.root.origin ? session.authorization : void 0;
    const reply = await httpGet(this.network, url, { accept, authorize });
    if (reply.status !== 401 || reply.url.origin !== session.root.origin) return reply;
    session.authorization = await this.answer(reply);
    return session.authorization === void 0 ? reply : httpGet(this.network, url, { accept, authorize });
  }
  /** As for docker and Flux, a registry on this machine need not speak TLS. */
  async openSession() {
    const root = new URL(this.root);
    if (root.protocol === "https:" && isLoopback(root)) {
      await httpGet(this.network, new URL("/v2/", root)).catch(() => root.protocol = "http:");
    }
    return { root };
  }
  /** The Authorization header that meets the registry's challenge. */
  async answer({ url, headers }) {
    const challenge = headers.get("www-authenticate") ?? "";
    if (!/^bearer\b/i.test(challenge)) return this.loginFor(url);
    const field = (name) => new RegExp(`\\b${name}="([^"]*)"`, "i").exec(challenge)?.[1];
    const realm = httpUrl(field("realm") ?? "");
    const service = field("service");
    if (service !== void 0) realm.searchParams.set("service", service);
    realm.searchParams.set("scope", `repository:${this.repository}:pull`);
    const login = await this.loginFor(realm);
    const authorize = (hop) => hop.origin === realm.origin ? login : void 0;
    let reply = await httpGet(this.network, realm, { authorize });
    if (reply.status !== 200 && login !== void 0) reply = await httpGet(this.network, realm);
    const grant = jsonIn(bodyOf(reply, LOG_IN));
    const token = textAt(grant, "token") ?? textAt(grant, "access_token");
    return token && `Bearer ${token}`;
  }
  /** The registry's login, if `receiver` may see it. A token service on another site may not. */
  async loginFor(receiver) {
    const { host } = this.root;
    const sameSite = [receiver.host, `registry.${receiver.host}`].includes(host) || host === DOCKER_HUB && receiver.host === "auth.docker.io";
    const safe = receiver.protocol === "https:" || isLoopback(receiver);
    return sameSite && safe ? this.network.once(["registry login", host], () => registryLogin(host)) : void 0;
  }
};
var isLoopback = ({ hostname }) => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
var isDigest = (reference) => /^sha(?:256|512):[\da-f]+$/.test(reference);
function layersIn(manifest) {
  const layers = listAt(jsonIn(manifest), "layers");
  if (layers.length === 0) throw unreachable("the registry's answer is not a manifest with layers");
  return layers.map((layer) => ({
    mediaType: textAt(layer, "mediaType") ?? "",
    digest: textAt(layer, "digest") ?? ""
  }));
}
function jsonIn(bytes) {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw unreachable("the registry's answer is not JSON");
  }
}

// src/render/sources/remote/oci.ts
var CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
var versionOfTag = (tag) => tag.replace("_", "+");
var tagOfVersion = (version) => version.replace("+", "_");
async function ociArtifact(network, spec) {
  const url = textAt(spec, "url") ?? "";
  const registry = new Registry(network, url, flagAt(spec, "insecure"));
  const ref = (field) => textAt(spec, "ref", field);
  const range = ref("semver");
  const reference = ref("digest") ?? (range === void 0 ? ref("tag") ?? "latest" : await newestTag(registry, range, ref("semverFilter")));
  const lifetime = isDigest(reference) ? "immutable" : isVersion(versionOfTag(reference)) ? "pinned" : "moving";
  const key = ["manifest", registry.root.href, reference];
  const layers = await network.kept(key, lifetime, () => registry.manifest(reference), layersIn);
  const wanted = textAt(spec, "layerSelector", "mediaType");
  const layer = layers.find(({ mediaType }) => wanted === void 0 || mediaType === wanted);
  if (!layer) throw broken(`${url}:${reference} has no layer of type "${wanted ?? ""}"`);
  const download = () => {
    network.announce(`${url}:${reference}`);
    return registry.blob(layer.digest);
  };
  const open = (bytes) => readArchive(bytes).catch(asUnreachable);
  return network.kept(["layer", registry.root.href, layer.digest], "immutable", download, open);
}
async function newestTag(registry, range, filter) {
  const tags = await registry.tags();
  const tag = newestMatch(filter === void 0 ? tags : await matching(tags, filter), range, versionOfTag);
  if (tag === void 0) throw broken(`no tag is in the range "${range || "*"}"`);
  return tag;
}
async function matching(tags, filter) {
  const { RE2JS } = await import("./build-LBP6HRG2.js");
  try {
    const expression = RE2JS.compile(filter);
    return tags.filter((tag) => expression.matcher(tag).find());
  } catch {
    throw broken(`the semverFilter "${filter}" is not a regular expression`);
  }
}
function ociChart(network, { url, chart, insecure }) {
  const registry = new Registry(network, `${url.replace(/\/$/, "")}/${chart}`, insecure);
  return {
    resolve: async (range) => versionOfTag(await newestTag(registry, range)),
    async download(version) {
      const layers = layersIn(await registry.manifest(tagOfVersion(version)));
      const layer = layers.find(({ mediaType }) => CHART_LAYERS.includes(mediaType));
      if (!layer) throw broken(`version ${version} of "${chart}" is not a Helm chart`);
      return registry.blob(layer.digest);
    }
  };
}

// src/render/sources/remote/remote.ts
var Remote = class {
  network;
  constructor(options) {
    this.network = new Network(options);
  }
  async gitRepository(spec) {
    requireKnown(spec.url, spec.ref);
    const remote = new GitRemote(this.network, textAt(spec, "url") ?? "");
    return remote.files(await remote.commitOfSource(spec.ref));
  }
  async ociRepository(spec) {
    requireKnown(spec.url, spec.ref);
    return ociArtifact(this.network, spec);
  }
  /** A published version counts as immutable, as it does for source-controller. */
  async chart(request) {
    const { url, chart, range } = request;
    requireKnown(request);
    const published = (url.startsWith("oci://") ? ociChart : httpChart)(this.network, request);
    const version = isVersion(range) ? range : await this.network.once(["version", request], () => published.resolve(range));
    const download = async () => {
      this.network.announce(`chart ${chart} ${version} from ${url}`);
      const bytes = await published.download(version);
      if (bytes[0] !== 31 || bytes[1] !== 139) throw unreachable("what was downloaded is not a chart archive");
      return bytes;
    };
    return this.network.kept(["chart", url, request.insecure, chart, version], "immutable", download, readChartArchive);
  }
  /** Like kustomize, takes a web address for a file if it can, and otherwise for a repository. */
  async base(entry) {
    requireKnown(entry);
    if (!/^https?:\/\//i.test(entry)) return this.gitBase(entry);
    const url = httpUrl(entry);
    if (/\.(?:ya?ml|json)(?:\/raw)?$/i.test(url.pathname) || url.pathname === "/") return this.fileBase(url);
    if (parseGitBase(entry).explicit) return this.gitBase(entry);
    return this.fileBase(url).catch((error) => {
      if (error instanceof RenderFailure) return this.gitBase(entry);
      throw error;
    });
  }
  async gitBase(entry) {
    const { url, ref, path } = parseGitBase(entry);
    const remote = new GitRemote(this.network, url);
    return { tree: await remote.files(await remote.commitOfName(ref)), path };
  }
  fileBase(url) {
    this.network.requireAllowed(url);
    const pinned = url.pathname.split("/").some((part) => isVersion(part) || /^[\da-f]{40}$/.test(part));
    const download = async () => {
      this.network.announce(url.href);
      const bytes = bodyOf(await httpGet(this.network, url));
      if (/^\s*</.test(bytes.toString("utf8", 0, 1024))) throw unreachable("it is a web page, not a manifest");
      return bytes;
    };
    const path = "remote.yaml";
    const open = (bytes) => ({ tree: new FileTree([memoryFile(path, bytes)]), path });
    return this.network.kept(["file", url.href], pinned ? "pinned" : "moving", download, open);
  }
};
export {
  Remote
};
