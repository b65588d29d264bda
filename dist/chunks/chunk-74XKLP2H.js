import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  pLimit
} from "./chunk-SCPXQLLQ.js";
import {
  require_fast_json_patch
} from "./chunk-TS3ATUL3.js";
import {
  sourceOf
} from "./chunk-2C4HDZFO.js";
import {
  CONFIG_MAP,
  FLUX_INSTANCE,
  HELM_RELEASE,
  KUSTOMIZATION
} from "./chunk-ORKUVNDJ.js";
import {
  treePath
} from "./chunk-74OFKGUP.js";
import {
  parseYamlDocuments,
  toObjects
} from "./chunk-NP63Z55J.js";
import {
  PARALLEL_READS
} from "./chunk-VNADRZLH.js";
import {
  fieldsAt,
  isFields,
  listAt,
  mergeFields,
  textAt,
  textsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  groupBy,
  remember,
  sortedBy
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  inNamespace,
  isKind
} from "./chunk-6HSAKR7D.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/config/discover-bootstrap.ts
import { posix as posix2 } from "node:path";

// src/config/root-patches.ts
var import_fast_json_patch = __toESM(require_fast_json_patch(), 1);

// src/config/scan.ts
import { posix } from "node:path";
var KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var PATH_VALUE = /(?<![\w-])path["']?:[ \t]*["']?((?:\$\{[^}\s]*\}|[^\s"',}#])+)/g;
var glances = /* @__PURE__ */ new Map();
var documents = /* @__PURE__ */ new Map();
var inputsByTree = /* @__PURE__ */ new WeakMap();
var limit = pLimit(PARALLEL_READS);
var isYaml = ({ type, path }) => type === "file" && /\.ya?ml$/.test(path);
var folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
var isWithin = (path, folder) => folder === "" || path === folder || path.startsWith(`${folder}/`);
function glanceAt(files) {
  return Promise.all(
    files.map(async (file) => ({ file, ...await remember(glances, file.id, () => limit(readGlance, file)) }))
  );
}
async function readGlance(file) {
  const bytes = file.path.endsWith("gotk-components.yaml") ? Buffer.alloc(0) : await file.read();
  const has = (word) => bytes.includes(word);
  const units = has("kustomize.toolkit.fluxcd.io/v");
  const instance = has("FluxInstance") || (has("sync") || has("distribution")) && /(?<![\w/])instance"?:/.test(bytes.toString("latin1"));
  const text = units ? decodeText(bytes).replace(/^[ \t]*#.*/gm, "") : "";
  return { units, instance, paths: Array.from(text.matchAll(PATH_VALUE), ([, path = ""]) => path) };
}
function parseLeniently(text) {
  try {
    return parseYamlDocuments(text, "").map(({ value }) => value);
  } catch (error) {
    if (error instanceof CheckError) return [];
    throw error;
  }
}
function documentsIn(file) {
  return remember(documents, file.id, async () => parseLeniently(decodeText(await limit(() => file.read()))));
}
async function objectsIn(file) {
  return (await documentsIn(file)).flatMap(toObjects);
}
function kustomizationFile(tree, folder) {
  return KUSTOMIZATION_FILES.map((name) => tree.entry(posix.join(folder, name))).find((file) => file?.type === "file");
}
function buildInputs(tree, root) {
  const known = remember(inputsByTree, tree, () => /* @__PURE__ */ new Map());
  return remember(known, root, async () => {
    const reached = /* @__PURE__ */ new Set([root]);
    for (let level = [root]; level.length > 0; ) {
      const next = new Set((await Promise.all(level.map((path) => takenInBy(tree, path)))).flat());
      level = [...next].filter((path) => !reached.has(path));
      for (const path of level) reached.add(path);
    }
    return [...reached];
  });
}
async function takenInBy(tree, folder) {
  const file = kustomizationFile(tree, folder);
  if (!file) {
    const { files, folders } = tree.children(folder);
    return [...files.filter(isYaml).map(({ path }) => path), ...folders];
  }
  const [kustomization] = await documentsIn(file);
  return ["resources", "bases", "components"].flatMap((field) => textsAt(kustomization, field)).flatMap((listed) => treePath(folder, listed) ?? []);
}
async function filesBuiltFrom(tree, root) {
  return (await buildInputs(tree, root)).flatMap((path) => tree.entry(path) ?? []).filter(({ type }) => type === "file");
}
function foldersAt(tree, path) {
  const relative = treePath(path.replace(/^\/+/, ""));
  if (relative === void 0) return [];
  let folders = [""];
  for (const part of relative.split("/").filter(Boolean)) {
    folders = folders.flatMap((folder) => {
      if (!part.includes("${")) return [posix.join(folder, part)];
      const [start, end] = [part.slice(0, part.indexOf("${")), part.slice(part.lastIndexOf("}") + 1)];
      const fits = (name) => name.startsWith(start) && name.endsWith(end);
      return tree.children(folder).folders.filter((child) => fits(posix.basename(child)));
    });
  }
  return folders.filter((folder) => tree.isFolder(folder));
}

// src/config/root-patches.ts
function withPatches(sync, patches) {
  return patches.reduce((object, entry) => {
    const target = valueAt(entry, "target");
    const bodies = parseLeniently(textAt(entry, "patch") ?? "");
    return bodies.filter((body) => aimsAt(object, target, body)).reduce(apply, object);
  }, sync);
}
function aimsAt({ kind, metadata }, target, body) {
  if (!isFields(target)) return textAt(body, "kind") === kind && textAt(body, "metadata", "name") === metadata.name;
  const actual = { kind, name: metadata.name, namespace: metadata.namespace, group: "kustomize.toolkit.fluxcd.io" };
  return !target.labelSelector && !target.annotationSelector && Object.entries(actual).every(([field, value]) => {
    const choices = textAt(target, field)?.replace(/^\((.*)\)$/, "$1");
    return choices === void 0 || choices.split("|").some((choice) => choice === value || choice === ".*");
  });
}
function apply(object, body) {
  const { apiVersion, kind, metadata } = object;
  const identity = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
  if (isFields(body)) return toObjects(mergeFields(mergeFields(object, body), identity))[0] ?? object;
  try {
    return toObjects(import_fast_json_patch.default.applyPatch(object, body, true, false).newDocument)[0] ?? object;
  } catch {
    return object;
  }
}

// src/config/discover-bootstrap.ts
var FLUX_NAMESPACE = "flux-system";
async function bootstrapsIn(tree, files) {
  const written = (await glanceAt(files)).filter(
    ({ file, units, paths }) => units && (isSyncFile(file) || paths.some((path) => foldersAt(tree, path).some((folder) => isWithin(file.path, folder))))
  );
  const found = [
    ...(await Promise.all(written.map(({ file }) => writtenByBootstrap(tree, file)))).flat(),
    ...(await instancesIn(files)).flatMap((instance) => madeByOperator(tree, instance))
  ];
  return found.sort((a, b) => Number(isWithin(b.file, b.path)) - Number(isWithin(a.file, a.path)));
}
var isSyncFile = (file) => posix2.basename(file.path) === "gotk-sync.yaml";
async function writtenByBootstrap(tree, file) {
  const found = [];
  for (const object of await objectsIn(file)) {
    const { name, namespace = FLUX_NAMESPACE } = object.metadata;
    const conventional = name === namespace && textAt(object, "spec", "sourceRef", "name") === name;
    if (!isKind(object, KUSTOMIZATION) || !(conventional || isSyncFile(file))) continue;
    const sync = await asApplied(tree, folderOf(file.path), object);
    for (const path of foldersAt(tree, textAt(sync, "spec", "path") ?? "")) {
      if (isWithin(file.path, path) || conventional && isSyncFile(file)) found.push({ path, sync, file: file.path });
    }
  }
  return found;
}
async function asApplied(tree, folder, object) {
  const neighbour = kustomizationFile(tree, folder);
  const [kustomization] = neighbour ? await documentsIn(neighbour) : [];
  const entries = [
    ...listAt(kustomization, "patchesStrategicMerge").map((patch) => ({ path: patch, patch })),
    ...listAt(kustomization, "patches")
  ];
  const patches = entries.filter(isFields).map(async (entry) => {
    const source = tree.entry(treePath(folder, textAt(entry, "path") ?? "") ?? "");
    return source?.type === "file" ? { ...entry, patch: decodeText(await source.read()) } : entry;
  });
  const namespace = textAt(kustomization, "namespace") ?? object.metadata.namespace ?? FLUX_NAMESPACE;
  return withPatches(inNamespace(object, namespace), await Promise.all(patches));
}
async function instancesIn(files) {
  const found = (await glanceAt(files)).filter(({ instance }) => instance).map(
    async ({ file }) => (await documentsIn(file)).flatMap(describedInstances).map((instance) => ({ ...instance, file: file.path }))
  );
  return (await Promise.all(found)).flat();
}
function describedInstances(document) {
  const [object] = toObjects(document);
  const namespace = textAt(object, "spec", "targetNamespace") ?? object?.metadata.namespace ?? FLUX_NAMESPACE;
  if (object && isKind(object, FLUX_INSTANCE)) return [{ namespace, spec: object.spec }];
  return chartValuesIn(document, object).map((values) => valueAt(values, "instance")).filter((spec) => textAt(spec, "sync", "url") ?? textAt(spec, "sync", "path") ?? valueAt(spec, "distribution")).map((spec) => ({ namespace, spec }));
}
function chartValuesIn(document, object) {
  if (!object) return [document];
  if (isKind(object, HELM_RELEASE)) return [valueAt(object, "spec", "values")];
  const entries = isKind(object, CONFIG_MAP) ? Object.values(fieldsAt(object, "data")) : [];
  return entries.filter((entry) => typeof entry === "string").flatMap(parseLeniently);
}
function madeByOperator(tree, { namespace, spec, file }) {
  if (!isFields(valueAt(spec, "sync"))) return [];
  const name = textAt(spec, "sync", "name") ?? namespace;
  const kind = textAt(spec, "sync", "kind") ?? "GitRepository";
  const multitenant = valueAt(spec, "cluster", "multitenant") === true;
  const generated = {
    apiVersion: `${KUSTOMIZATION.group}/v1`,
    kind: KUSTOMIZATION.kind,
    metadata: { name, namespace, labels: { "app.kubernetes.io/managed-by": "flux-operator" } },
    spec: {
      interval: "10m0s",
      path: textAt(spec, "sync", "path") ?? "",
      prune: true,
      sourceRef: { kind, name },
      ...multitenant && { serviceAccountName: "kustomize-controller" }
    }
  };
  const sync = withPatches(generated, listAt(spec, "kustomize", "patches"));
  const written = textAt(sync, "spec", "path") ?? "";
  return (kind === "GitRepository" ? foldersAt(tree, written) : foldersInArtifact(tree, written, file)).filter((path) => path !== "" || kind === "GitRepository" && written !== "").filter((path) => !written.includes("${") || !/(^|\/)_?(base|common|shared|template)s?$/.test(path)).map((path) => ({
    path,
    sync: written.includes("${") ? { ...sync, spec: mergeFields(fieldsAt(sync, "spec"), { path }) } : sync,
    file
  }));
}
function foldersInArtifact(tree, written, file) {
  let found = foldersAt(tree, written);
  for (let above = folderOf(file); found.length === 0 && above !== ""; above = folderOf(above)) {
    found = foldersAt(tree, `${above}/${written}`);
  }
  return found;
}
function packedFolderOf(root) {
  if (root.kind !== "path" || !root.sync) return {};
  const source = sourceOf(root.sync)?.ref;
  const inArtifact = treePath((textAt(root.sync, "spec", "path") ?? "").replace(/^\/+/, ""));
  if (!source || !inArtifact || !root.path.endsWith(`/${inArtifact}`)) return {};
  return { [formatRef(source)]: root.path.slice(0, -inArtifact.length - 1) };
}

// src/config/layout.ts
import { posix as posix3 } from "node:path";
var CLUSTER_LIST = /^(clusters?|envs?|environments?|fleet|sites|stages)$/i;
var ASIDE = /^(docs?|examples?|samples?|tests?|e2e|testdata|fixtures?|__\w+__|node_modules|vendor|hack|_?archived?|deprecated|disabled|_?templates?|\.(?!flux).*)$/i;
var SHARED = /^_?(apps|bases?|common|shared|components|flux-system)$/i;
var LAYER = /^_?(apps?|applications|bases?|common|shared|components|infra|infrastructure|tenants|services|workloads|addons|modules|namespaces|flux-system)$/i;
var nameOf = (path) => posix3.basename(path);
var searched = /* @__PURE__ */ new WeakMap();
function isListedCluster(folder) {
  return CLUSTER_LIST.test(nameOf(folderOf(folder))) && !isLayer(folder) && !isInsideLayer(folder);
}
function isInClusterList(folder) {
  return folder !== "" && (isListedCluster(folder) || isInClusterList(folderOf(folder)));
}
function isFluxFolder(folder) {
  return /(^|\/)flux(\/(cluster|config))?$/.test(folder) && !isInsideLayer(folder);
}
function isLayer(folder) {
  return (nameOf(folderOf(folder)) === "clusters" ? SHARED : LAYER).test(nameOf(folder));
}
function isInsideLayer(folder) {
  const above = folder.split("/").slice(0, -1);
  const list = above.findIndex((name) => /^clusters$/i.test(name));
  return above.slice(list + 1).some((name) => LAYER.test(name));
}
function searchedFolders(tree) {
  return remember(searched, tree, () => {
    const folders = [""];
    for (const parent of folders) {
      const listsClusters = CLUSTER_LIST.test(nameOf(parent));
      for (const folder of tree.children(parent).folders.toSorted()) {
        const name = nameOf(folder);
        const bootstrapped = () => tree.isFile(`${folder}/flux-system/gotk-sync.yaml`);
        const aside = ASIDE.test(name) && !(listsClusters && /^[a-z]/i.test(name) && !/^(templ|archiv)/i.test(name));
        if (!tree.isFile(`${folder}/Chart.yaml`) && (!aside || bootstrapped())) folders.push(folder);
      }
    }
    return folders;
  });
}
function yamlFilesIn(tree, folders) {
  return folders.flatMap((folder) => tree.children(folder).files.filter(isYaml));
}
function isLikelyBootstrap({ path }) {
  return /(^|\/)(flux-?(system|instance|operator)|bootstrap)\/|(^|\/)flux(cd)?\/[^/]*$|(gotk|flux|instance)[^/]*$/i.test(
    path
  );
}

// src/config/reach.ts
var withAncestors = (path) => path === "" ? [""] : [path, ...withAncestors(folderOf(path))];
var Reach = class {
  constructor(tree, roots) {
    this.tree = tree;
    for (const root of roots) this.addRoot(root);
  }
  tree;
  roots = /* @__PURE__ */ new Set();
  aboveRoots = /* @__PURE__ */ new Set();
  direct = /* @__PURE__ */ new Map();
  deep = /* @__PURE__ */ new Set();
  unread = [];
  addRoot(root) {
    this.roots.add(root);
    for (const folder of withAncestors(root)) this.aboveRoots.add(folder);
    this.reach(root);
  }
  /** Whether the folder is a root, holds one or lies in one. */
  overlapsRoot(folder) {
    return this.aboveRoots.has(folder) || withAncestors(folder).some((path) => this.roots.has(path));
  }
  /** Whether a root applies the folder itself or, with `deeply`, through any chain of Kustomizations. */
  async applies(folder, { deeply }) {
    if (!deeply) return (await this.appliersOf(folder)).length > 0;
    const isReached = () => withAncestors(folder).some((path) => this.deep.has(path));
    while (!isReached() && this.unread.length > 0) await this.readOn();
    return isReached();
  }
  /** Drops the roots that a later one turned out to apply. Of two that apply each other, the later was never added. */
  async withoutApplied(roots) {
    const appliers = await Promise.all(roots.map((root) => this.appliersOf(root)));
    return roots.filter((_, index) => appliers[index]?.length === 0);
  }
  async appliersOf(folder) {
    const places = withAncestors(folder);
    const appliers = [];
    for (const root of this.roots) {
      if (root === folder) continue;
      const applied = await remember(this.direct, root, () => this.appliedDirectly(root));
      if (places.some((path) => applied.has(path))) appliers.push(root);
    }
    return appliers;
  }
  async appliedDirectly(root) {
    const glances2 = await glanceAt(await filesBuiltFrom(this.tree, root));
    return /* @__PURE__ */ new Set([...await buildInputs(this.tree, root), ...glances2.flatMap((glance) => this.targetsOf(glance))]);
  }
  async readOn() {
    const { tree } = this;
    const paths = this.unread.splice(0);
    const inputs = (await Promise.all(paths.map((path) => buildInputs(tree, path)))).flat();
    const files = [...paths.flatMap((path) => tree.walk(path)), ...inputs.flatMap((path) => tree.entry(path) ?? [])];
    for (const path of inputs) this.deep.add(path);
    for (const glance of await glanceAt(files.filter(isYaml))) {
      for (const target of this.targetsOf(glance)) this.reach(target);
    }
  }
  reach(path) {
    if (!this.deep.has(path)) this.unread.push(path);
    this.deep.add(path);
  }
  /** A path with a variable may stand for every cluster, and one that holds its own file adds nothing. */
  targetsOf({ file, paths }) {
    return paths.filter((path) => !path.includes("${") && !/^\/(spec|metadata)\b/.test(path)).flatMap((path) => foldersAt(this.tree, path)).filter((target) => !isWithin(file.path, target));
  }
};

// src/config/discover-topmost.ts
async function topmostFolders(tree, bootstrapped) {
  const reach = new Reach(tree, bootstrapped);
  const found = [];
  const consider = async (folders2) => {
    for (const folder of folders2) {
      if (reach.overlapsRoot(folder)) continue;
      const root = await rootOfUnitsIn(tree, folder);
      if (root === void 0 || reach.overlapsRoot(root)) continue;
      if (await reach.applies(root, { deeply: !isInClusterList(root) })) continue;
      found.push(root);
      reach.addRoot(root);
    }
  };
  const folders = searchedFolders(tree).filter((folder) => folder !== "" && !isInsideLayer(folder));
  const isPlaced = (folder) => isInClusterList(folder) || isFluxFolder(folder);
  const [layers, others] = [folders.filter(isLayer), folders.filter((folder) => !isLayer(folder))];
  await consider(others.filter(isPlaced));
  if (bootstrapped.length > 0) return reach.withoutApplied(found);
  if (!found.some(isInClusterList)) await consider(others.filter((folder) => !isPlaced(folder)));
  if (found.length === 0) await consider(["", ...layers]);
  return reach.withoutApplied(found);
}
async function rootOfUnitsIn(tree, folder) {
  const listed = isInClusterList(folder);
  const files = kustomizationFile(tree, folder) ? await filesBuiltFrom(tree, folder) : yamlFilesIn(tree, [folder, ...listed ? tree.children(folder).folders.filter(isLayer) : []]);
  for (const { file, units } of await glanceAt(files)) {
    for (const object of units ? await objectsIn(file) : []) {
      if (!isKind(object, KUSTOMIZATION)) continue;
      const target = foldersAt(tree, textAt(object, "spec", "path") ?? "").find((path) => path !== "");
      if (target === void 0) {
        if (listed || textAt(object, "spec", "sourceRef", "kind") === "ExternalArtifact") return folder;
      } else if (isWithin(folder, target) && (await filesBuiltFrom(tree, target)).includes(file)) {
        return target;
      } else if (listed || !isOneApp(folder, folderOf(file.path), target)) {
        return folder;
      }
    }
  }
  return void 0;
}
function isOneApp(folder, unitFolder, target) {
  return unitFolder === folder && (target === folder || target === `${folder}/app`);
}

// src/config/discover.ts
var NOTHING_DISCOVERED = `found no cluster: no flux bootstrap layout, FluxInstance or folder of Flux Kustomizations
name the roots in .prunecheck.yaml, each a folder or a chart:
  variants:
    - path: clusters/prod
    - chart: charts/platform`;
var likely = /* @__PURE__ */ new WeakMap();
async function discoverVariants(tree) {
  const bootstraps = await likelyBootstraps(tree);
  const known = bootstraps.map(({ path }) => path);
  const roots = [...known, ...await topmostFolders(tree, known)];
  const isPart = ({ path, file }) => file.endsWith("/gotk-sync.yaml") && !isWithin(file, path) && roots.some((root) => root && isWithin(file, root));
  const own = bootstraps.filter(({ path, file }) => file.endsWith("gotk-sync.yaml") && isWithin(file, path));
  const isStale = ({ path }) => !kustomizationFile(tree, path) && own.some((other) => other.path !== path && isWithin(other.path, path));
  const dropped = new Set([...bootstraps.filter(isPart), ...own.filter(isStale)].map(({ path }) => path));
  let paths = roots.filter((root) => !dropped.has(root));
  if (paths.length === 0) {
    paths = (await bootstrapsIn(tree, yamlFilesIn(tree, searchedFolders(tree)))).map(({ path }) => path);
  }
  const variants = Array.from(namesFor([...new Set(paths)]), ([path, name]) => {
    return { name, matrix: {}, root: { kind: "path", path }, existing: [], optional: false };
  });
  return sortedBy(variants, ({ name }) => name);
}
async function rootAt(tree, path) {
  const sync = (await bootstrapOf(tree, path))?.sync ?? await syncWithin(tree, path);
  return { kind: "path", path, ...sync && { sync } };
}
async function bootstrapOf(tree, path) {
  const candidates = (await likelyBootstraps(tree)).filter((bootstrap) => bootstrap.path === path);
  if (candidates.length < 2) return candidates[0];
  const built = new Set(await buildInputs(tree, path));
  return candidates.find(({ file }) => built.has(file) || !isWithin(file, path)) ?? candidates[0];
}
function likelyBootstraps(tree) {
  return remember(likely, tree, () => {
    const files = yamlFilesIn(tree, searchedFolders(tree));
    const isExplained = (folder) => tree.isFile(`${folder}/flux-system/gotk-sync.yaml`);
    return bootstrapsIn(
      tree,
      files.filter((file) => {
        const folder = folderOf(file.path);
        return isLikelyBootstrap(file) || isListedCluster(folder) && !isExplained(folder);
      })
    );
  });
}
async function syncWithin(tree, root) {
  const files = await filesBuiltFrom(tree, root);
  const bootstrap = (await bootstrapsIn(tree, files)).find(({ path }) => path === root);
  if (bootstrap || root === "") return bootstrap?.sync;
  for (const { file, paths } of await glanceAt(files)) {
    const shared = !isWithin(file.path, root);
    const mayApplyRoot = paths.some((path) => foldersAt(tree, path).includes(root));
    for (const object of mayApplyRoot ? await objectsIn(file) : []) {
      if (!isKind(object, KUSTOMIZATION)) continue;
      const sync = await asApplied(tree, shared ? root : folderOf(file.path), object);
      if (treePath(textAt(sync, "spec", "path") ?? "") === root) return sync;
    }
  }
  return void 0;
}
function namesFor(paths, parts = 1) {
  const nameOf2 = (path) => path.split("/").slice(-parts).join("-") || "root";
  const names = /* @__PURE__ */ new Map();
  for (const [name, alike] of groupBy(paths, nameOf2)) {
    if (alike.length === 1) names.set(alike[0], name);
    else if (alike.every((path) => path.split("/").length <= parts))
      for (const path of alike) names.set(path, path || ".");
    else for (const [path, longer] of namesFor(alike, parts + 1)) names.set(path, longer);
  }
  if (parts > 1) return names;
  for (const alike of groupBy(names, ([, name]) => name).values()) {
    if (alike.length > 1) for (const [path] of alike) names.set(path, path);
  }
  return names;
}

export {
  folderOf,
  isWithin,
  instancesIn,
  packedFolderOf,
  searchedFolders,
  yamlFilesIn,
  isLikelyBootstrap,
  NOTHING_DISCOVERED,
  discoverVariants,
  rootAt,
  bootstrapOf
};
