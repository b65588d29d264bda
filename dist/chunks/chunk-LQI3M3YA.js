import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MAX_PARSED_FILE_BYTES
} from "./chunk-E5U53F64.js";
import {
  submoduleFailure
} from "./chunk-QDOIIU64.js";
import {
  RenderFailure
} from "./chunk-YMJRZZ3Y.js";
import {
  compareText,
  sortedBy
} from "./chunk-V62VZZNX.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";

// src/render/kustomize/failure.ts
var artifactPath = (path) => `\0${path}\0`;
function toRenderFailure({ kind, message, location, ...details }, artifact) {
  const text = message.replace(/\0([^\0]*)\0/g, (_, path) => (artifact.repositoryPath(path) ?? path) || ".");
  const file = location && artifact.repositoryPath(location.file);
  return new RenderFailure(kind, text, { ...details, location: file ? { ...location, file } : void 0 });
}
function fromRenderFailure(error) {
  if (!(error instanceof RenderFailure)) throw error;
  const { remedy, identity } = error.details;
  return { kind: error.kind, message: error.message, remedy, identity };
}

// src/render/kustomize/probe.ts
var KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var childPath = (folder, name) => folder === "" ? name : `${folder}/${name}`;
function kustomizationFilesIn(tree, folder) {
  return KUSTOMIZATION_FILES.map((name) => childPath(folder, name)).filter((path) => tree.isFile(path));
}
function probePath(tree, path) {
  if (tree.isFolder(path)) {
    return ["folder", ...kustomizationFilesIn(tree, path).flatMap((file) => [file, tree.id(file)])].join(" ");
  }
  const entry = tree.entry(path);
  if (entry?.type === "file") return entry.id;
  return `absent ${JSON.stringify(submoduleFailure(tree, path)?.details.identity ?? "")}`;
}
function fetchRemote(sources, url) {
  return sources.remoteBase(url).catch(fromRenderFailure);
}
function probeRemote(remote) {
  return "tree" in remote ? digest(remote.tree.id(""), remote.path) : digest(remote);
}

// src/render/kustomize/stage.ts
import { posix } from "node:path";
var SOURCE_FOLDER = "source";
var stagedPath = ({ mount, path }) => posix.join(mount.folder, path);
function describePlace({ mount, path }) {
  return mount.url === void 0 ? artifactPath(path) : `${path || "."} (of ${mount.url})`;
}
var Stage = class {
  /** By staged path. */
  copies = /* @__PURE__ */ new Map();
  /** By staged path. These take the place of copies. */
  rewritten = /* @__PURE__ */ new Map();
  /** The staged paths of the files that generators of Secrets read. */
  secretFiles = /* @__PURE__ */ new Set();
  /** The place that each rewritten entry names. */
  entries = /* @__PURE__ */ new Map();
  /** What was seen at each path of the source that the build names, and at each remote address. */
  probes = /* @__PURE__ */ new Map();
  remoteProbes = /* @__PURE__ */ new Map();
  /** The paths of the source on which the build depends, for people to read. */
  inputs = /* @__PURE__ */ new Set();
  doubts = /* @__PURE__ */ new Set();
  needsSchema = false;
  failures = [];
  /** The same whatever the order in which files arrived. One that Flux would meet too comes first. */
  get failure() {
    const line = ({ location }) => String(location?.line ?? 0).padStart(9);
    return sortedBy(this.failures, (it) => `${it.kind} ${it.location?.file ?? ""} ${line(it)} ${it.message}`)[0];
  }
  fail(failure) {
    this.failures.push(failure);
  }
  /** Records that the build depends on what is, or is not, at this place. */
  probe({ mount, path }) {
    if (mount.url !== void 0) return;
    this.probes.set(path, probePath(mount.tree, path));
    if (!mount.tree.isFolder(path)) this.inputs.add(path);
  }
  copy(place) {
    const entry = place.mount.tree.entry(place.path);
    if (entry) this.copies.set(stagedPath(place), entry);
  }
  async readText({ mount, path }) {
    const bytes = await mount.tree.read(path);
    if (bytes.length <= MAX_PARSED_FILE_BYTES) return decodeText(bytes);
    throw new CheckError(`is larger than the limit of ${MAX_PARSED_FILE_BYTES / 2 ** 20} MiB`, { file: path });
  }
};
var sortedEntries = (probes) => [...probes].sort(([a], [b]) => compareText(a, b));

export {
  artifactPath,
  toRenderFailure,
  fromRenderFailure,
  childPath,
  kustomizationFilesIn,
  probePath,
  fetchRemote,
  probeRemote,
  SOURCE_FOLDER,
  stagedPath,
  describePlace,
  Stage,
  sortedEntries
};
