import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  EMPTY_FOLDER_NAMESPACE,
  EMPTY_SCHEMA,
  applyOverrides,
  needsSchema,
  normalizeKustomization,
  normalizePlugin,
  printJson
} from "./chunk-MSWGLS22.js";
import {
  SOURCE_FOLDER,
  Stage,
  childPath,
  describePlace,
  fetchRemote,
  fromRenderFailure,
  kustomizationFilesIn,
  probeRemote,
  stagedPath
} from "./chunk-LQI3M3YA.js";
import {
  MAX_REMOTE_ENTRIES,
  decryptFile,
  hidesItsTarget
} from "./chunk-E5U53F64.js";
import {
  submoduleFailure
} from "./chunk-QDOIIU64.js";
import {
  redact
} from "./chunk-VJHXH6A3.js";
import "./chunk-YMJRZZ3Y.js";
import "./chunk-ZSARHIPQ.js";
import "./chunk-YM3NFQEI.js";
import {
  treePath
} from "./chunk-74OFKGUP.js";
import {
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  parseYaml,
  parseYamlDocuments
} from "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import {
  isFields,
  listAt,
  textAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  sortedBy
} from "./chunk-V62VZZNX.js";
import "./chunk-6HSAKR7D.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/render/kustomize/gather.ts
import { posix as posix2 } from "node:path";

// src/render/kustomize/generate.ts
import { posix } from "node:path";
function generateKustomization(tree, folder) {
  const resources = scan(tree, folder).map((path) => `./${posix.relative(`/${folder}`, `/${path}`)}`);
  return resources.length > 0 ? { resources } : { namespace: EMPTY_FOLDER_NAMESPACE };
}
function scan(tree, folder) {
  const { files, folders } = tree.children(folder);
  const manifests = files.filter(({ type, path }) => type === "file" && /\.ya?ml$/.test(path)).map(({ path }) => path);
  return sortedBy([...manifests, ...folders], (path) => path).flatMap(
    (path) => tree.isFolder(path) && kustomizationFilesIn(tree, path).length === 0 ? scan(tree, path) : [path]
  );
}

// src/render/kustomize/references.ts
var looksInline = (entry) => /[\n\r\u0085\u2028\u2029]|:(\s|$)|^\s*[{[]/.test(entry);
var LISTS = {
  resources: "resource",
  bases: "resource",
  components: "resource",
  crds: "file",
  configurations: "file",
  patchesStrategicMerge: "patch-or-text",
  generators: "plugin",
  transformers: "plugin",
  validators: "plugin"
};
async function followKustomization(original, follow) {
  const file = structuredClone(original);
  for (const field of ["generators", "transformers", "validators"]) inlineFirst(file, field);
  await Promise.all([
    ...Object.entries(LISTS).map(([field, role]) => followList(file, field, role, follow)),
    followItems(file, "patches", (patch) => followField(patch, "path", "patch", follow, "patches")),
    followItems(file, "patchesJson6902", (patch) => followField(patch, "path", "patch", follow, "patchesJson6902")),
    followItems(file, "configMapGenerator", (generator) => followGenerator(generator, "file", follow)),
    followItems(file, "secretGenerator", (generator) => followGenerator(generator, "secret", follow)),
    followReplacements(file, follow),
    isFields(file.openapi) && followField(file.openapi, "path", "file", follow, "openapi")
  ]);
  return file;
}
async function followPlugin(original, follow) {
  const config = structuredClone(original);
  switch (config.kind) {
    case "PatchTransformer":
    case "PatchJson6902Transformer":
      return await followField(config, "path", "patch", follow) ? config : void 0;
    case "PatchStrategicMergeTransformer":
      await followList(config, "paths", "patch-or-text", follow);
      break;
    case "ConfigMapGenerator":
    case "SecretGenerator":
      await followGenerator(config, config.kind === "SecretGenerator" ? "secret" : "file", follow);
      break;
    case "ReplacementTransformer":
      await followReplacements(config, follow);
      break;
    case "ValueAddTransformer":
      await followField(config, "targetFilePath", "file", follow);
  }
  return config;
}
function inlineFirst(file, field) {
  const entries = file[field];
  const rank = (entry) => typeof entry === "string" && looksInline(entry) ? 0 : 1;
  if (Array.isArray(entries)) entries.sort((a, b) => rank(a) - rank(b));
}
async function mapList(owner, field, change) {
  const items = owner[field];
  if (Array.isArray(items)) owner[field] = (await Promise.all(items.map(change))).filter((item) => item !== void 0);
}
function followList(owner, field, role, follow) {
  return mapList(
    owner,
    field,
    (entry) => typeof entry === "string" || entry === null ? follow({ field, role, entry: entry ?? "" }) : Promise.resolve(entry)
  );
}
function followItems(owner, field, visit) {
  return mapList(owner, field, async (item) => !isFields(item) || await visit(item) ? item : void 0);
}
async function followField(owner, key, role, follow, field = key) {
  const entry = textAt(owner, key);
  if (entry === void 0) return true;
  owner[key] = await follow({ field, entry, role, target: valueAt(owner, "target") });
  return owner[key] !== void 0;
}
function followReplacements(owner, follow) {
  return followItems(owner, "replacements", (item) => followField(item, "path", "file", follow, "replacements"));
}
async function followGenerator(generator, role, follow) {
  const followKeyed = async (reference) => {
    const { entry } = reference;
    const split = entry.indexOf("=");
    const key = split < 0 ? entry.slice(entry.lastIndexOf("/") + 1) : entry.slice(0, split);
    return `${key}=${await follow({ ...reference, entry: entry.slice(split + 1) }) ?? ""}`;
  };
  await Promise.all([
    followList(generator, "files", role, followKeyed),
    followList(generator, "envs", role, follow),
    followField(generator, "env", role, follow)
  ]);
  return true;
}

// src/render/kustomize/gather.ts
var REMOTE_FILE = /^https?:\/\//i;
var REMOTE_BASE = /^(git::)?((https?|ssh):\/\/|[a-z][a-z0-9-]*@[^/:]+[:/]|github\.com[:/])/i;
var HARMLESS_TO_PLUGINS = /^(apiVersion|kind|metadata|resources|bases|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|buildMetadata)$/;
async function gather(tree, path, overrides, sources) {
  const gatherer = new Gatherer(sources);
  await gatherer.addRoot({ mount: { tree, folder: SOURCE_FOLDER }, path }, overrides);
  return gatherer.stage;
}
var Gatherer = class {
  constructor(sources) {
    this.sources = sources;
  }
  sources;
  stage = new Stage();
  visited = /* @__PURE__ */ new Set();
  async addRoot(folder, overrides) {
    const { stage } = this;
    const { tree } = folder.mount;
    stage.probe(folder);
    if (!tree.isFolder(folder.path)) {
      const problem = tree.isFile(folder.path) ? "is a file, not a folder" : "does not exist";
      stage.fail(this.absence(folder, `the path ${describePlace(folder)} ${problem}`));
      return;
    }
    this.isFirstVisit(folder);
    const generated = kustomizationFilesIn(tree, folder.path).length === 0;
    const { origin, content } = generated ? {
      origin: { file: inFolder(folder, "kustomization.yaml"), text: "", folder },
      content: generateKustomization(tree, folder.path)
    } : await this.readKustomization(folder) ?? {};
    if (!origin || !content) return;
    const components = overrides.components?.filter((entry) => this.keepsComponent(entry, folder, overrides));
    const file = await this.followAll(applyOverrides(content, { ...overrides, components }), origin);
    if (!stage.needsSchema) file.openapi = { path: this.addText(EMPTY_SCHEMA, "schema", folder) };
    stage.rewritten.set(stagedPath(origin.file), printJson(file));
  }
  keepsComponent(entry, folder, { ignoreMissingComponents }) {
    if (entry.startsWith("/") || entry.includes("://") || REMOTE_BASE.test(entry)) {
      this.stage.fail({ kind: "broken", message: `spec.components: "${redact(entry)}" must be local and relative` });
      return false;
    }
    const { mount } = folder;
    const path = treePath(folder.path, entry);
    if (!ignoreMissingComponents || path === void 0 || holdsUnknown(entry)) return true;
    this.stage.probe({ mount, path });
    return mount.tree.isFolder(path) || mount.tree.isFile(path) || submoduleFailure(mount.tree, path) !== void 0;
  }
  isFirstVisit(place, pluginsOf) {
    const key = JSON.stringify([stagedPath(place), pluginsOf && stagedPath(pluginsOf)]);
    return !this.visited.has(key) && !!this.visited.add(key);
  }
  async readKustomization(folder) {
    const [path = "", other] = kustomizationFilesIn(folder.mount.tree, folder.path);
    const file = { mount: folder.mount, path };
    this.stage.probe(file);
    return this.parsing(file, async () => {
      if (other !== void 0) throw new CheckError(`is not the folder's only kustomization file`);
      const text = await this.stage.readText(file);
      const content = parseYaml(text, path) ?? {};
      if (!isFields(content)) throw new CheckError("must hold a map of fields");
      return { origin: { file, text, folder }, content };
    });
  }
  async addFolder(folder, pluginsOf) {
    const read = this.isFirstVisit(folder, pluginsOf) ? await this.readKustomization(folder) : void 0;
    if (!read) return;
    const origin = { ...read.origin, pluginsOf };
    const content = normalizeKustomization(read.content, { forgiving: false });
    const risky = pluginsOf && Object.keys(content).find((field) => !HARMLESS_TO_PLUGINS.test(field));
    if (risky) {
      const message = `"${risky}" in a folder of plugin configurations is not modelled`;
      this.failAt(origin, risky, { kind: "unreachable", message, remedy: "list the finished configurations instead" });
    }
    this.stage.rewritten.set(stagedPath(origin.file), printJson(await this.followAll(content, origin)));
  }
  followAll(content, origin) {
    for (const field of ["helmCharts", "helmChartInflationGenerator"]) {
      if (listAt(content, field).length === 0) continue;
      this.failAt(origin, field, { kind: "broken", message: `Flux does not support ${field}; use a HelmRelease` });
    }
    if (content.openapi !== void 0) this.stage.needsSchema = true;
    for (const patch of listAt(content, "patches")) this.notePatch(textAt(patch, "patch"), valueAt(patch, "target"));
    return followKustomization(content, this.follower(origin));
  }
  notePatch(patch, target) {
    if (patch !== void 0) this.stage.needsSchema ||= needsSchema(patch, target);
  }
  follower(origin) {
    return async (reference) => {
      const { role, entry, field } = reference;
      if (role === "patch-or-text" && looksInline(entry)) {
        this.notePatch(entry);
        return this.addText(entry, field, origin.folder);
      }
      if (role === "plugin" && looksInline(entry)) {
        const configs = await this.parsing(origin.file, () => this.rewritePlugins(entry, origin));
        return this.addText(configs ?? "", field, origin.folder);
      }
      if (field === "files" && await this.isOutOfReach(entry)) {
        return this.addText(placeholder(entry), field, origin.folder);
      }
      const place = await this.locate(reference, origin);
      if (!place || !await this.add(place, reference, origin)) return void 0;
      const relative = posix2.relative(`/${stagedPath(origin.folder)}`, `/${stagedPath(place)}`);
      const rewritten = relative.startsWith("../") ? relative : `./${relative}`;
      this.stage.entries.set(rewritten, place);
      return rewritten;
    };
  }
  /** Text that stood in place goes into a file, or kustomize would try it as a path if it did not parse. */
  addText(text, field, folder) {
    const name = `.inline-${field}-${digest(text).slice(0, 12)}`;
    this.stage.rewritten.set(stagedPath(inFolder(folder, name)), text);
    return `./${name}`;
  }
  async locate({ entry, field, role }, origin) {
    const { mount } = origin.folder;
    const takesFolders = role === "resource" || role === "plugin";
    const path = REMOTE_FILE.test(entry) ? void 0 : treePath(origin.folder.path, entry);
    if (path !== void 0) this.stage.probe({ mount, path });
    const remote = (takesFolders ? REMOTE_BASE : REMOTE_FILE).test(entry) && !mount.tree.isFile(path ?? "");
    const found = remote ? await this.mountRemote(entry) : path === void 0 ? void 0 : { mount, path };
    const subject = `${field}: "${redact(entry)}"`;
    let failure;
    if (!found || /^(git::)?file:/i.test(entry))
      failure = { kind: "broken", message: `${subject} is outside the source` };
    else if (!("mount" in found)) failure = found;
    else if (found.mount.tree.isFile(found.path)) return found;
    else if (!found.mount.tree.isFolder(found.path)) {
      failure = this.absence(found, `${subject}: ${describePlace(found)} does not exist`);
    } else if (!takesFolders) failure = { kind: "broken", message: `${subject} is a folder, not a file` };
    else if (kustomizationFilesIn(found.mount.tree, found.path).length > 0) return found;
    else failure = { kind: "broken", message: `${subject}: ${describePlace(found)} has no kustomization.yaml` };
    this.failAt(origin, entry, failure);
    return void 0;
  }
  async isOutOfReach(entry) {
    const found = REMOTE_FILE.test(entry) && await this.mountRemote(entry);
    return found && "kind" in found && found.kind === "unreachable";
  }
  async mountRemote(url) {
    const { remoteProbes } = this.stage;
    if (!remoteProbes.has(url) && remoteProbes.size >= MAX_REMOTE_ENTRIES) {
      return { kind: "broken", message: `the build has more than ${MAX_REMOTE_ENTRIES} remote entries` };
    }
    if (!remoteProbes.has(url)) remoteProbes.set(url, "");
    const remote = await fetchRemote(this.sources, url);
    remoteProbes.set(url, probeRemote(remote));
    if (!("tree" in remote)) return remote;
    const mount = { tree: remote.tree, folder: `remote-${digest(url).slice(0, 12)}`, url: redact(url) };
    return { mount, path: remote.path };
  }
  absence({ mount, path }, message) {
    const inSubmodule = submoduleFailure(mount.tree, path);
    if (inSubmodule) return fromRenderFailure(inSubmodule);
    if (!holdsUnknown(path)) return { kind: "broken", message };
    const remedy = 'add the ConfigMap or Secret that holds the variable to "existing"';
    return { kind: "unreachable", message: `the path "${path}" holds a value that is unknown offline`, remedy };
  }
  /** Says whether the entry stays. */
  async add(place, { role, target }, origin) {
    const { stage } = this;
    const pluginsOf = role === "plugin" ? origin.folder : origin.pluginsOf;
    if (place.mount.tree.isFolder(place.path)) {
      await this.addFolder(place, pluginsOf);
      return true;
    }
    stage.copy(place);
    if (!pluginsOf && (role === "resource" || role === "file")) return true;
    if (role === "secret") stage.secretFiles.add(stagedPath(place));
    const stays = await this.parsing(place, async () => {
      const text = await stage.readText(place);
      const plain = pluginsOf ? await this.rewritePlugins(text, { file: place, text, folder: pluginsOf }) : decryptFile(text, posix2.basename(place.path));
      if (pluginsOf || plain !== text) stage.rewritten.set(stagedPath(place), plain);
      if (pluginsOf || role === "secret") return true;
      this.notePatch(plain, target);
      if (plain === text || target || !hidesItsTarget(plain)) return true;
      stage.doubts.add(`the patch ${posix2.basename(place.path)} is encrypted as a whole`);
      return false;
    });
    return stays ?? false;
  }
  async rewritePlugins(text, origin) {
    const configs = parseYamlDocuments(text, origin.file.path).flatMap(({ value }) => flattenLists(value));
    const rewritten = configs.map(async (written) => {
      const kind = textAt(written, "kind");
      if (!isFields(written) || !kind) throw new CheckError("a plugin's configuration needs a kind");
      if (written.apiVersion !== "builtin" || kind === "HelmChartInflationGenerator") {
        this.failAt(origin, kind, { kind: "broken", message: `Flux does not run the plugin ${kind}` });
        return "";
      }
      const config = normalizePlugin(written);
      this.notePatch(textAt(config, "patch") ?? textAt(config, "patches"), config.target);
      if (kind === "PatchStrategicMergeTransformer") this.stage.needsSchema = true;
      const followed = await followPlugin(config, this.follower(origin));
      return followed ? `---
${printJson(followed)}
` : "";
    });
    return (await Promise.all(rewritten)).join("");
  }
  /** Notes a `CheckError` as the failure of the build. */
  async parsing(file, action) {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      this.failIn(file, error.location?.line, { kind: "broken", message: error.reason });
      return void 0;
    }
  }
  /** Points at the line that holds `written`. An entry that no line holds came from Flux. */
  failAt({ file, text }, written, failure) {
    const line = text.split("\n").findIndex((candidate) => candidate.replace(/(^|\s)#.*/, "").includes(written)) + 1;
    if (line > 0) this.failIn(file, line, failure);
    else this.stage.fail(failure);
  }
  failIn(file, line, failure) {
    if (file.mount.url === void 0) this.stage.fail({ ...failure, location: { file: file.path, line } });
    else this.stage.fail({ ...failure, message: `${describePlace(file)}: ${failure.message}` });
  }
};
var inFolder = ({ mount, path }, name) => ({ mount, path: childPath(path, name) });
function flattenLists(value) {
  return textAt(value, "kind")?.endsWith("List") ? listAt(value, "items").flatMap(flattenLists) : [value];
}
export {
  gather
};
