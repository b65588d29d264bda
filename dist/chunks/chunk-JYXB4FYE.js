import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_fast_json_patch
} from "./chunk-TS3ATUL3.js";
import {
  FileTree,
  RenderFailure,
  clusterTreeOf,
  hostAndPath,
  pLimit,
  readArchive,
  repositoryName,
  treePath,
  unreachable,
  withScheme
} from "./chunk-CKU5OT3E.js";
import {
  serviceAccountUser
} from "./chunk-TJ73TSVN.js";
import {
  matchesSelector
} from "./chunk-5KB7ILR5.js";
import {
  minorOf,
  shapeOf
} from "./chunk-LQ3NZECR.js";
import {
  CHURN,
  detail,
  explain,
  isReallyDeleted,
  printLine,
  toFix
} from "./chunk-X3HPTUSY.js";
import {
  formatPath,
  patternProblem,
  suggest
} from "./chunk-PICNKPTE.js";
import {
  CAPTURE,
  MAX_ALIAS_COUNT,
  MAX_COMBINATIONS,
  MAX_CONFIG_BYTES,
  MAX_VARIANTS,
  PARALLEL_READS,
  WILDCARDS,
  isUrlPattern,
  matchesMatrix,
  matchesName,
  matchesObject
} from "./chunk-THXS46KE.js";
import {
  configData
} from "./chunk-QPFSPZ6D.js";
import {
  CONFIG_MAP,
  CRD,
  FLUX_INSTANCE,
  FLUX_NAMESPACE,
  HELM_RELEASE,
  JOB,
  KUSTOMIZATION,
  KUSTOMIZATION_FILES,
  NAMESPACE,
  PERSISTENT_VOLUME,
  PERSISTENT_VOLUME_CLAIM,
  POD,
  RESOURCE_SET,
  SECRET,
  SERVICE_ACCOUNT,
  SOURCE_GROUP,
  STATEFUL_SET,
  STORAGE_CLASS,
  isUnit
} from "./chunk-5PUTOSIT.js";
import {
  Kinds,
  kindDefinedBy,
  typeKey
} from "./chunk-DLRS737V.js";
import {
  decodeText,
  isMisspelling,
  isTypoOf,
  mentions,
  nearest,
  require_mod
} from "./chunk-6JI2WOAK.js";
import {
  YamlLimitError,
  isLfsPointer,
  parseObjects,
  parseYaml,
  parseYamlDocuments,
  require_dist,
  screenYaml,
  toObjects
} from "./chunk-WDG2QDTR.js";
import {
  formatRef,
  groupOf,
  inNamespace,
  isKind,
  keyOf,
  refKey,
  refOf,
  versionOf
} from "./chunk-5T4SAOMU.js";
import {
  CheckError,
  formatLocation,
  messageOf
} from "./chunk-3PIFTTRJ.js";
import {
  isGlob,
  matchesGlob
} from "./chunk-3XSQBEZD.js";
import {
  allHold,
  allKeys,
  every,
  member,
  sameText,
  some
} from "./chunk-GP2NDEG6.js";
import {
  PLACEHOLDERS,
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  compareText,
  getOrCreate,
  groupBy,
  sortedBy,
  uniqueBy
} from "./chunk-KYHRI3RB.js";
import {
  fieldsAt,
  flagAt,
  isFields,
  listAt,
  mapTexts,
  mergeFields,
  textAt,
  textsAt,
  valueAt
} from "./chunk-BVYZP7JV.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/config/load.ts
import { readFile } from "node:fs/promises";

// src/config/document.ts
var import_yaml = __toESM(require_dist(), 1);
var hideBraces = (text) => text.replace(/\$\{([\w.-]+)\}/g, "$\uE000$1\uE001");
var showBraces = (text) => text.replaceAll("\uE000", "{").replaceAll("\uE001", "}");
var HELM_VALUES = /^variants\0values\0/;
var AXIS = /^variants\0matrix\0[^\0]*$/;
var AXIS_CHOICE = /^(variants\0exclude|expect\0when)\0[^\0]*$/;
var TYPED = /^(version|variants\0optional|expect\0(absent|present))$/;
var SLIPS = [
  { symptom: /alias/i, sign: /^[^#"']*(^|[\s[,])\*[*/.-]/, cause: "a value that starts with * needs quotes" },
  { symptom: /invalid YAML/, sign: /^```/, cause: "a Markdown fence is no YAML; remove the line" },
  { symptom: /invalid YAML/, sign: /^[ -]*([\w.-]+:)?\u00a0/, cause: "a no-break space stands for a space; retype it" }
];
function readDocument(text, file) {
  const [first, second] = parse(text, file);
  if (second) {
    throw new CheckError("holds a second YAML document; join the two", {
      file,
      line: second.lineAt(second.node.range[0])
    });
  }
  if (!first) return { value: {}, lineOf: () => 1 };
  const { node: document, lineAt } = first;
  keepKeysAsTyped(document, (key) => {
    throw new CheckError(`the key "${String(key.value)}" appears twice`, { file, line: lineAt(key.range?.[0] ?? 0) });
  });
  keepValuesAsTyped(document);
  try {
    const value = document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    return { value, lineOf: (...path) => lineAt(offsetOf(document, path)) };
  } catch (error) {
    throw new CheckError(`invalid YAML: ${messageOf(error)}`, { file });
  }
}
function parse(text, file) {
  try {
    return parseYamlDocuments(hideBraces(text), file);
  } catch (error) {
    for (const { symptom, sign, cause } of SLIPS) {
      const line = text.split("\n").findIndex((typed) => sign.test(typed)) + 1;
      if (line > 0 && symptom.test(messageOf(error))) throw new CheckError(cause, { file, line });
    }
    throw error;
  }
}
function keepKeysAsTyped(document, onDuplicate) {
  (0, import_yaml.visit)(document, {
    Map(_, map) {
      const seen = /* @__PURE__ */ new Set();
      for (const { key } of map.items) {
        if (!(0, import_yaml.isScalar)(key) || typeof key.value === "symbol") continue;
        key.value = showBraces(key.source ?? "");
        if (seen.has(key.value)) onDuplicate(key);
        seen.add(key.value);
      }
    }
  });
}
function keepValuesAsTyped(document) {
  const axisValues = /* @__PURE__ */ new Map();
  const choices = [];
  (0, import_yaml.visit)(document, {
    Pair(_, pair, parents) {
      const place = placeOf([...parents, pair]);
      const empty = pair.value === null || (0, import_yaml.isScalar)(pair.value) && pair.value.value === null;
      const meant = place === "changelog" || HELM_VALUES.test(place) || place.includes("\0matchLabels\0");
      return empty && !meant ? import_yaml.visit.REMOVE : void 0;
    },
    Scalar(role, scalar, parents) {
      if (role === "key") return;
      const place = placeOf(parents);
      const typed = showBraces(scalar.source ?? "");
      const spelling = `${place.split("\0").at(-1) ?? ""}\0${typed}`;
      if (typeof scalar.value === "string") scalar.value = typed;
      if (AXIS.test(place)) {
        if (!keepsItsType(scalar, parents.at(-1))) scalar.value = typed;
        axisValues.set(spelling, scalar.value);
      } else if (AXIS_CHOICE.test(place)) choices.push([spelling, scalar]);
      else if (TYPED.test(place)) scalar.value = /^(\d|true|false)$/.test(typed) ? JSON.parse(typed) : scalar.value;
      else if (!HELM_VALUES.test(place) && place !== "changelog") scalar.value = typed;
    }
  });
  for (const [spelling, scalar] of choices) scalar.value = axisValues.get(spelling) ?? scalar.value;
}
function keepsItsType({ value, source }, axis) {
  if (typeof value === "number") return String(value) === source;
  if (typeof value !== "boolean" || /^(true|false)$/i.test(source ?? "")) return true;
  return (0, import_yaml.isSeq)(axis) && axis.items.every((item) => (0, import_yaml.isScalar)(item) && typeof item.value === "boolean");
}
function placeOf(parents) {
  const keys = parents.flatMap((parent) => (0, import_yaml.isPair)(parent) && (0, import_yaml.isScalar)(parent.key) ? [parent.key.value] : []);
  return keys.filter((key) => typeof key === "string").join("\0");
}
function offsetOf(document, path) {
  let node = document.contents;
  let offset = 0;
  for (const step of path) {
    if ((0, import_yaml.isAlias)(node)) node = node.resolve(document);
    const pair = (0, import_yaml.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml.isScalar)(key) && key.value === step) : void 0;
    const marker2 = pair?.key ?? ((0, import_yaml.isSeq)(node) && typeof step === "number" ? node.items[step] : void 0);
    if (!(0, import_yaml.isNode)(marker2)) break;
    offset = marker2.range?.[0] ?? offset;
    node = pair ? pair.value : marker2;
  }
  return offset;
}

// src/config/load.ts
var CONFIG_FILE = ".prunecheck.yaml";
var NO_CONFIG = {
  config: {
    variants: [],
    sources: {},
    existing: [],
    upgradeFrom: [],
    protect: [],
    holdsData: [],
    diff: { skipKinds: [], skipFields: [] },
    expect: [],
    rules: {},
    ignore: []
  },
  file: CONFIG_FILE,
  lineOf: () => 1
};
async function loadConfig(source, ruleIds, { skipInvalid = false } = {}) {
  const file = "path" in source ? source.path : CONFIG_FILE;
  const bytes = await ("path" in source ? readNamed(file) : readFromTree(source.tree));
  if (!bytes) return void 0;
  if (bytes.length > MAX_CONFIG_BYTES) throw new CheckError(`is larger than ${MAX_CONFIG_BYTES} bytes`, { file });
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new CheckError("is not text; save it as UTF-8", { file });
  const document = readDocument(text, file);
  const { validate, validPart } = await import("./validate-CUQGXISS.js");
  const config = skipInvalid ? validPart(document, ruleIds) : validate(document, file, ruleIds);
  return { config, file, lineOf: document.lineOf };
}
async function readNamed(file) {
  try {
    return await readFile(file);
  } catch (error) {
    throw new CheckError(`cannot read the configuration: ${messageOf(error)}`, { file });
  }
}
async function readFromTree(tree) {
  if (tree.entry(CONFIG_FILE)) return tree.read(CONFIG_FILE);
  const misnamed = tree.children("").files.find(({ path }) => /^\.prunecheck\.ya?ml$/i.test(path));
  if (misnamed)
    throw new CheckError(`is not read under this name; rename it to ${CONFIG_FILE}`, { file: misnamed.path });
  return void 0;
}

// src/kube/flux-refs.ts
var SOURCE_FIELDS = [["sourceRef"], ["chartRef"], ["chart", "spec", "sourceRef"]];
var DATA_FIELDS = [["valuesFrom"], ["postBuild", "substituteFrom"]];
var CREDENTIAL_FIELDS = [["decryption", "secretRef"], ["kubeConfig", "secretRef"], ["secretRef"], ["certSecretRef"]];
function requirement(unit, field2, entry, group2) {
  const name = textAt(entry, "name");
  const namespace = textAt(entry, "namespace") ?? unit.metadata.namespace;
  return name ? [{ field: field2, ref: { group: group2, kind: textAt(entry, "kind") ?? unit.kind, namespace, name } }] : [];
}
function sourceOf(unit) {
  return SOURCE_FIELDS.flatMap(
    (path) => requirement(unit, path.join("."), valueAt(unit, "spec", ...path), SOURCE_GROUP)
  )[0];
}
function dependenciesOf(unit) {
  return listAt(unit, "spec", "dependsOn").flatMap(
    (entry) => isKind(unit, RESOURCE_SET) ? dependencyOfSet(entry) : requirement(unit, "dependsOn", entry, groupOf(unit.apiVersion))
  );
}
function dependencyOfSet(entry) {
  const type = { group: groupOf(textAt(entry, "apiVersion") ?? ""), kind: textAt(entry, "kind") ?? "" };
  const name = textAt(entry, "name");
  const namespace = new Kinds().find(type)?.namespaced === false ? void 0 : textAt(entry, "namespace");
  if (!name) return [];
  return [{ field: "dependsOn", ref: { ...type, namespace, name }, needsNoReadiness: !flagAt(entry, "ready") }];
}
function requiredDataOf(unit) {
  return DATA_FIELDS.flatMap(
    (path) => listAt(unit, "spec", ...path).filter((entry) => !flagAt(entry, "optional")).flatMap((entry) => requirement(unit, path.join("."), entry, ""))
  );
}
function credentialsOf(object) {
  return CREDENTIAL_FIELDS.flatMap(
    (path) => requirement(object, path.join("."), { kind: "Secret", name: textAt(object, "spec", ...path, "name") }, "")
  );
}
function accountOf(unit) {
  const name = valueAt(unit, "spec", "kubeConfig") ? void 0 : textAt(unit, "spec", "serviceAccountName");
  return requirement(unit, "serviceAccountName", { kind: "ServiceAccount", name }, "");
}
function healthChecksOf(unit) {
  return (flagAt(unit, "spec", "wait") ? [] : listAt(unit, "spec", "healthChecks")).flatMap((entry) => {
    const [kind, namespace, name] = ["kind", "namespace", "name"].map((key) => textAt(entry, key));
    const group2 = groupOf(textAt(entry, "apiVersion") ?? "apps/v1");
    return kind && name ? [{ field: "healthChecks", ref: { group: group2, kind, namespace, name } }] : [];
  });
}
function readyDependenciesOf(unit) {
  const dependsOn = listAt(unit, "spec", "dependsOn").filter((entry) => !textAt(entry, "readyExpr"));
  return dependenciesOf({ ...unit, spec: { dependsOn } }).filter(({ needsNoReadiness }) => !needsNoReadiness);
}

// src/sources/url-pattern.ts
var NAMES = /^[\w+~-][\w.+~-]*(?:\/[\w+~-][\w.+~-]*)*$/;
var isOci = (url) => url.toLowerCase().startsWith("oci://");
function folderForUrl(pattern, folder, url) {
  const captures = isOci(pattern) === isOci(url) ? match(hostAndPath(pattern), hostAndPath(url)) : void 0;
  if (!captures) return void 0;
  const captured = (number = "") => captures[Number(number) - 1] ?? "";
  if (![...folder.matchAll(CAPTURE)].every(([, number]) => NAMES.test(captured(number)))) return void 0;
  return folder.replace(CAPTURE, (_, number) => captured(number));
}
function match(pattern, text) {
  const literals = pattern.toLowerCase().split(WILDCARDS);
  const stars = pattern.match(WILDCARDS) ?? [];
  const failed = /* @__PURE__ */ new Set();
  const from = (index, at) => {
    const literal = literals[index] ?? "";
    const start = at + literal.length;
    if (failed.has(`${index} ${at}`) || text.slice(at, start).toLowerCase() !== literal) return void 0;
    if (index === stars.length) return start === text.length ? [] : void 0;
    for (let end = start + 1; end <= text.length && (stars[index] !== "*" || text[end - 1] !== "/"); end++) {
      const rest = from(index + 1, end);
      if (rest) return [text.slice(start, end), ...rest];
    }
    failed.add(`${index} ${at}`);
    return void 0;
  };
  return from(0, 0);
}

// src/sources/placement.ts
var REF_FIELDS = ["branch", "tag", "semver", "name", "commit", "digest"];
function placementOf(source, context, remotes) {
  const { cluster, fleet, bootstrapSource } = context;
  const configured = mappingOf(source, context.sourceMap, context);
  if (configured) return configured;
  const isBootstrap = bootstrapSource !== void 0 && refKey(bootstrapSource) === refKey(source);
  if (!isBootstrap) {
    const object = cluster.get(source);
    const recognised = context.recognised?.get(addressKey(source, object));
    if (recognised) return { in: recognised.in, folder: recognised.folder, by: recognised };
    const isClone = source.kind === "GitRepository" && object && remotes.has(repositoryName(urlOf(object) ?? ""));
    if (isClone && followsBranch(object)) return { in: "repository", folder: "", by: "convention" };
  }
  const ofFleet = fleet && mappingOf(source, fleet.sourceMap, context);
  if (ofFleet?.in === "repository") return { ...ofFleet, in: "fleet" };
  if (ofFleet?.in === "nowhere") return { in: "nowhere", by: "fleet" };
  const home = fleet ? "fleet" : "repository";
  if (isBootstrap) return { in: home, folder: context.bootstrapFolder ?? "", by: "convention" };
  if (bootstrapSource && repeats(source, bootstrapSource, context)) {
    const original = placementOf(bootstrapSource, context, remotes);
    return original?.in === "nowhere" ? { in: home, folder: "", by: "convention" } : original;
  }
  return isMadeByHand(source, context) ? { in: home, folder: "", by: "convention" } : void 0;
}
function mappingOf(source, map, context) {
  for (const [pattern, value] of Object.entries(map)) {
    const folder = isUrlPattern(pattern) ? folderForUrl(pattern, value, urlOf(context.cluster.get(source)) ?? "") : matchesObject(pattern, source) && value;
    if (!folder) continue;
    if (value === "skip") return { in: "nowhere", by: "configuration" };
    const inside = value === "self" ? "" : treePath(folder);
    return { in: inside === void 0 ? "outside" : "repository", folder: inside ?? folder, by: "configuration" };
  }
  return void 0;
}
function repeats(source, other, { cluster }) {
  if (source.kind !== other.kind) return false;
  const [object, original] = [cluster.get(source), cluster.get(other)];
  return urlOf(object) !== void 0 && addressKey(source, object) === addressKey(other, original);
}
function isMadeByHand(source, context) {
  if (source.kind !== "GitRepository") return false;
  const { cluster } = context;
  const object = cluster.get(source);
  if (!object) return !context.isNewlyNamed?.(source);
  const chain = /* @__PURE__ */ new Set([object]);
  for (const { metadata } of chain) {
    const [name, namespace] = ["name", "namespace"].map((key) => metadata.labels?.[`${KUSTOMIZATION.group}/${key}`]);
    const owner = name === void 0 ? void 0 : cluster.get({ ...KUSTOMIZATION, namespace, name });
    if (!owner) return false;
    const from = sourceOf(owner)?.ref;
    const path = treePath(`./${textAt(owner, "spec", "path") ?? ""}`);
    if (from && refKey(from) === refKey(source)) return !!path && clusterTreeOf(context).isFolder(path);
    chain.add(owner);
  }
  return false;
}
function doubtAbsence(source, placement, artifact, path, { cluster, bootstrapSource }) {
  if (artifact.tree.id(path) !== void 0 || placement?.in !== "repository") return;
  const { by, folder } = placement;
  if (typeof by === "object" && !by.publishedBy && by.paths && !by.paths.includes(path)) {
    throw unreachable(
      `${formatRef(source)} is only taken for ${folder || "this repository"} by its paths, and that has no "${path}"`,
      `under \`sources\` in .prunecheck.yaml, add \`${formatRef(source)}: ${folder || "self"}\` if that is right`
    );
  }
  const object = cluster.get(source);
  if (!object || source.kind !== "GitRepository" || by !== "convention") return;
  const bootstrap = bootstrapSource && cluster.get(bootstrapSource);
  const branch = revisionOf(object);
  if (bootstrap ? revisionOf(bootstrap) === branch : /^(main|master|)$/.test(branch)) return;
  const message = `${formatRef(source)} follows the branch "${branch}", and this commit has no "${path}"`;
  throw unreachable(message, "if that branch has files of its own, map the source to a folder under `sources`");
}
var urlOf = (source) => textAt(source, "spec", "url");
function addressKey(ref, source) {
  const url = urlOf(source);
  if (source && url !== void 0) return `${ref.kind} ${repositoryName(url)} ${revisionOf(source)}`;
  return `${formatRef(ref)} ${textAt(source, "spec", "bucketName") ?? ""}`;
}
function followsBranch(source) {
  const ref = (field2) => textAt(source, "spec", "ref", field2);
  return !ref("commit") && (ref("name")?.startsWith("refs/heads/") ?? !(ref("semver") ?? ref("tag")));
}
function revisionOf(source) {
  return REF_FIELDS.map((field2) => textAt(source, "spec", "ref", field2)?.replace(/^refs\/(?:heads|tags)\//, "")).filter((value) => value !== void 0).join(" ");
}

// src/coverage/own-sources.ts
import { posix as posix6 } from "node:path";

// src/discovery/layout.ts
import { posix as posix2 } from "node:path";

// src/discovery/scan.ts
import { posix } from "node:path";
var PATH_VALUE = /(?<![\w-])path["']?:[ \t]*["']?((?:\$\{[^}\s]*\}|[^\s"',}#])+)/g;
var hints = /* @__PURE__ */ new Map();
var documents = /* @__PURE__ */ new Map();
var inputsByTree = /* @__PURE__ */ new WeakMap();
var limit = pLimit(PARALLEL_READS);
var isYaml = ({ type, path }) => type === "file" && /\.ya?ml$/.test(path);
var folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
var isWithin = (path, folder) => folder === "" || path === folder || path.startsWith(`${folder}/`);
function hintsOf(files) {
  return Promise.all(
    files.map(async (file) => ({ file, ...await getOrCreate(hints, file.id, () => limit(readHints, file)) }))
  );
}
async function readHints(file) {
  const whole = file.path.endsWith("gotk-components.yaml") ? "" : decodeText(await file.read());
  const has = (word) => whole.includes(word);
  const units = has("kustomize.toolkit.fluxcd.io/v");
  const instance = has("FluxInstance") || (has("sync") || has("distribution")) && /(?<![\w/])instance"?:/.test(whole);
  const text = units ? whole.replace(/^[ \t]*#.*/gm, "") : "";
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
  return getOrCreate(documents, file.id, async () => parseLeniently(decodeText(await limit(() => file.read()))));
}
async function objectsIn(file) {
  return (await documentsIn(file)).flatMap(toObjects);
}
function kustomizationFile(tree, folder) {
  return KUSTOMIZATION_FILES.map((name) => tree.entry(posix.join(folder, name))).find((file) => file?.type === "file");
}
function buildInputs(tree, root) {
  const known11 = getOrCreate(inputsByTree, tree, () => /* @__PURE__ */ new Map());
  return getOrCreate(known11, root, async () => {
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
  return ["resources", "bases", "components"].flatMap((field2) => textsAt(kustomization, field2)).flatMap((listed) => treePath(folder, listed) ?? []);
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
      const fits2 = (name) => name.startsWith(start) && name.endsWith(end) && (start !== "" || name[0] !== ".");
      return tree.children(folder).folders.filter((child) => fits2(posix.basename(child)));
    });
  }
  return folders.filter((folder) => tree.isFolder(folder));
}

// src/discovery/layout.ts
var CLUSTER_LIST = /^(clusters?|envs?|environments?|fleet|sites|stages)$/i;
var ASIDE = /^(docs?|examples?|samples?|tests?|e2e|testdata|fixtures?|__\w+__|node_modules|vendor|hack|_?archived?|deprecated|disabled|_?templates?|\.(?!flux).*)$/i;
var SHARED = /^_?(apps|bases?|common|shared|components|flux-system)$/i;
var LAYER = /^_?(apps?|applications|bases?|common|shared|components|infra|infrastructure|tenants|services|workloads|addons|modules|namespaces|flux-system)$/i;
var nameOf = (path) => posix2.basename(path);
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
  return getOrCreate(searched, tree, () => {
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

// src/discovery/publications.ts
import { posix as posix4 } from "node:path";

// src/discovery/push-commands.ts
import { posix as posix3 } from "node:path";
var MAX_VALUE_LENGTH = 1e3;
var MAX_NESTING = 8;
var MAX_COMMANDS = 100;
var REFERENCE = /\$\{([\w.-]+)([^{}]*)\}|\$(\w+)/g;
var WORD = /(?:"[^"]*"|'[^']*'|[^\s"';|&)]+)+/g;
var ASSIGNMENT = /^\s*(?:(?:export|local|readonly)\s+)?(\w+)\s*[:?]?=\s*(.*)/;
var FUNCTION = /^\s*(?:function\s+)?([\w-]+)\s*\(\)/;
var PUSH = /\bflux\S*\s+push\s+artifact\s/i;
var mayPush = (text) => /push\s+artifact|\/actions\/push@/.test(text);
function expand(text, variables, depth = 0) {
  const plain2 = text.slice(0, MAX_VALUE_LENGTH).replace(/\$\{\{([^{}]*)\}\}/g, (_, expression) => `\${${nameFor(expression).replace(/^env\./, "")}}`);
  return plain2.replace(REFERENCE, (_, braced, operator, bare) => {
    const name = braced ?? bare;
    if (operator && !/^(:?[-=?]|,,$|@L$)/.test(operator)) return `\${${nameFor(name + operator)}_part}`;
    const value = variables.get(name) ?? /^:?[-=](.+)/.exec(operator ?? "")?.[1];
    if (value === void 0 || depth === MAX_NESTING) return `\${${name}}`;
    return expand(value, new Map([...variables].filter(([other]) => other !== name)), depth + 1);
  }).slice(0, MAX_VALUE_LENGTH);
}
var nameFor = (expression) => expression.trim().replace(/[^\w.-]+/g, "_");
function pushesIn(script, given) {
  const lines = script.replace(/\\\r?\n/g, " ").split(/\r?\n/).filter((line) => line.length <= MAX_VALUE_LENGTH && !/^\s*#/.test(line)).map((line) => line.replace(/\$\(git rev-parse --show-toplevel\)|\$\(pwd\)/g, ".")).map((line) => line.replace(/\$\{\{[^{}]*\}\}/g, (it) => expand(it, /* @__PURE__ */ new Map())));
  const commands = [...lines.keys()].filter((index) => PUSH.test(lines[index] ?? "")).slice(0, MAX_COMMANDS);
  return commands.flatMap((index) => {
    const command = lines[index]?.split(PUSH)[1] ?? "";
    const start = lines.slice(0, index).findLastIndex((line) => FUNCTION.test(line));
    const isInFunction = start >= 0 && !lines.slice(start, index).some((line) => line.startsWith("}"));
    if (!isInFunction) return pushOf(command, variablesAfter(lines.slice(0, index), given));
    const name = FUNCTION.exec(lines[start] ?? "")?.[1];
    const calls = [...lines.keys()].filter((at) => at > index && wordsOf(lines[at] ?? "")[0] === name);
    return calls.slice(0, MAX_COMMANDS).flatMap((at) => {
      const outer = variablesAfter(lines.slice(0, at), given);
      for (const [position, word] of wordsOf(lines[at] ?? "").entries()) outer.set(`${position}`, expand(word, outer));
      return pushOf(command, variablesAfter(lines.slice(start, index), outer));
    });
  });
}
var wordsOf = (line) => Array.from(line.matchAll(WORD), ([word]) => word.replace(/["']/g, ""));
function variablesAfter(lines, given) {
  const variables = new Map(given);
  for (const line of lines) {
    const [first, name = "", , ...items] = wordsOf(line);
    const [, assigned, value = ""] = ASSIGNMENT.exec(line) ?? [];
    if (first === "cd") variables.set("PWD", posix3.join(variables.get("PWD") ?? ".", expand(name, variables)));
    if (first === "for") {
      const glob = items.find((item) => item.includes("*"));
      if (glob) variables.set(name, expand(glob, variables).replace("*", `\${${name}_item}`));
      else variables.delete(name);
    }
    if (assigned === void 0) continue;
    const inner = /^"?\$\(basename\s+(\S+)\)/.exec(value)?.[1];
    if (inner) variables.set(assigned, posix3.basename(expand(wordsOf(inner)[0] ?? "", variables)));
    else if (/\$\(|`/.test(value)) variables.delete(assigned);
    else variables.set(assigned, expand(wordsOf(value)[0] ?? "", variables));
  }
  return variables;
}
function pushOf(command, variables) {
  const words = wordsOf(command.replace(/\$\([^()]*\)/g, "${output}")).flatMap((word) => word.split(/(?<=^--path)=/));
  const values = words.map((word) => expand(word, variables));
  const url = values.find((word) => word.startsWith("oci://")) ?? (values[0]?.startsWith("$") && `oci://${values[0]}`);
  const flag = words.findIndex((word) => word === "--path" || word === "-f");
  const path = flag < 0 ? void 0 : values[flag + 1];
  return url && path ? [{ url, path: posix3.join(variables.get("PWD") ?? ".", path) }] : [];
}

// src/discovery/publications.ts
var MAX_COMBINATIONS2 = 256;
var MAX_CAPTURES = 9;
var UNKNOWN = /\$\{[^{}]*\}/g;
async function publicationsIn(tree, project) {
  const names = forgeVariables(project);
  const found = filesThatMayPush(tree).map(async (file) => {
    const text = decodeText(await file.read());
    const pushes = mayPush(text) ? pushesInFile(file.path, text, names) : [];
    return pushes.flatMap((push) => publicationOf(push, file.path, project));
  });
  return (await Promise.all(found)).flat();
}
function filesThatMayPush(tree) {
  const pipelines = [".github", ".gitlab"].flatMap((folder) => tree.walk(folder));
  const others = [...searchedFolders(tree), "hack"].flatMap((folder) => tree.children(folder).files);
  const isScript = ({ type, path }) => type === "file" && /(^|\/)Makefile$|\.(ba)?sh$/.test(path);
  return [
    ...pipelines.filter(isYaml),
    ...others.filter((file) => isYaml(file) && /gitlab-ci|^ci\//.test(file.path)),
    ...[...pipelines, ...others].filter(isScript)
  ];
}
function forgeVariables(project = "${owner}/${name}") {
  const owner = folderOf(project) || "${owner}";
  const name = posix4.basename(project);
  const meanings = [
    [`${owner}/${name}`, "github.repository", "GITHUB_REPOSITORY", "CI_PROJECT_PATH"],
    [owner, "github.repository_owner", "GITHUB_REPOSITORY_OWNER", "CI_PROJECT_NAMESPACE"],
    [name, "github.event.repository.name", "CI_PROJECT_NAME"],
    [`\${CI_REGISTRY}/${owner}/${name}`, "CI_REGISTRY_IMAGE"],
    [".", "github.workspace", "GITHUB_WORKSPACE", "CI_PROJECT_DIR"]
  ];
  return new Map(meanings.flatMap(([value = "", ...keys]) => keys.map((key) => [key, value])));
}
function pushesInFile(path, text, names) {
  if (path.endsWith("Makefile")) {
    const script = text.replace(/\$\((\w+)\)/g, "${$1}").replaceAll("$$", "$");
    return pushesIn(script, withValues(names, { PWD: folderOf(path) || "." }));
  }
  if (path.endsWith("sh")) return pushesIn(text, names);
  const documents2 = parseLeniently(text.replaceAll("!reference", ""));
  return documents2.flatMap((it) => path.startsWith(".github/") ? githubPushes(it, names) : gitlabPushes(it, names));
}
function githubPushes(workflow, names) {
  return [...Object.values(fieldsAt(workflow, "jobs")), valueAt(workflow, "runs")].flatMap((job) => {
    const { include, exclude, ...axes } = fieldsAt(job, "strategy", "matrix");
    const points = [...combinationsOf(axes), ...listAt(include).filter(isFields)];
    return points.flatMap(
      (point) => listAt(job, "steps").flatMap((step) => {
        const matrix = Object.entries(point).flatMap(
          ([axis, value]) => Object.entries(isFields(value) ? value : { "": value }).map(
            ([key, part]) => [["matrix", axis, key].filter(Boolean).join("."), part]
          )
        );
        const environments = [workflow, job, step].map((level) => fieldsAt(level, "env"));
        const variables = withValues(names, Object.fromEntries(matrix), ...environments);
        if (textAt(step, "uses")?.startsWith("controlplaneio-fluxcd/distribution/actions/push@")) {
          const input = (name) => expand(textAt(step, "with", name) ?? ".", variables);
          return [{ url: `oci://${input("repository")}`, path: input("path") }];
        }
        const levels = [step, valueAt(job, "defaults", "run"), valueAt(workflow, "defaults", "run")];
        const folder = levels.map((level) => textAt(level, "working-directory")).find(Boolean) ?? ".";
        return pushesIn(textAt(step, "run") ?? "", withValues(variables, { PWD: expand(folder, variables) }));
      })
    );
  });
}
function gitlabPushes(pipeline, names) {
  const jobs = Object.entries(fieldsAt(pipeline)).filter(([name]) => !name.startsWith("."));
  return jobs.flatMap(([, own]) => {
    const parents = [valueAt(own, "extends")].flat().filter((name) => typeof name === "string");
    const job = [...parents.map((name) => fieldsAt(pipeline, name)), fieldsAt(own)].reduce(mergeFields);
    const script = [job.before_script, job.script].flat(3).filter((line) => typeof line === "string");
    const matrix = listAt(job, "parallel", "matrix").filter(isFields).flatMap(combinationsOf);
    return (matrix.length > 0 ? matrix : [{}]).flatMap(
      (point) => pushesIn(
        script.join("\n"),
        withValues(names, fieldsAt(pipeline, "variables"), fieldsAt(job, "variables"), point)
      )
    );
  });
}
function combinationsOf(axes) {
  let points = [{}];
  for (const [axis, values] of Object.entries(axes)) {
    if (typeof values === "string" && values.includes("${{")) continue;
    const all = points.flatMap((point) => [values].flat().map((value) => ({ ...point, [axis]: value })));
    points = all.slice(0, MAX_COMBINATIONS2);
  }
  return points;
}
function withValues(variables, ...layers) {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  const scalars = entries.filter(([, value]) => typeof value === "string" || typeof value === "number");
  return new Map([...variables, ...scalars.map(([name, value]) => [name, String(value)])]);
}
function publicationOf({ url, path }, file, project) {
  const untagged = url.replace(/^(oci:\/\/)+/, "").replace(/[:@][^/]*$/, "");
  const address = untagged.replace(/^(localhost|127\.0\.0\.1)(:[^/]*)?(?=\/)/, "${host}");
  const unknowns = address.match(UNKNOWN) ?? [];
  const isCaptured = (name) => path.includes(name);
  if (unknowns.length > MAX_CAPTURES || path.match(UNKNOWN)?.some((name) => !unknowns.includes(name))) return [];
  const folder = treePath(path.replace(UNKNOWN, (name) => `$${unknowns.indexOf(name) + 1}`));
  if (folder === void 0) return [];
  const pattern = `oci://${address.replace(UNKNOWN, (_, at) => at === 0 ? "**" : "*")}`;
  const namesProject = project !== void 0 && `${address}/`.toLowerCase().includes(`/${project}/`);
  const isExact = namesProject || !address.startsWith("$") && unknowns.every(isCaptured);
  return [{ pattern, folder, file, isExact }];
}

// src/coverage/reach.ts
import { posix as posix5 } from "node:path";
var PATH_VALUE2 = /(?<![\w-])(?:path|chart)\\?["']?: *\\?["']?((?:\$\{[^}\s]*\}|<<.*?>>|\{\{.*?\}\}|[^\s"',}#\\])+)/g;
var UPWARD_PATH = /\.\.\/[^\s"',\]}#]*/g;
var TEMPLATE_ACTION = /<<.*?>>|\{\{.*?\}\}/g;
function foldersMeantBy(tree, mount, path) {
  const pattern = path.replace(PLACEHOLDERS, "${unknown}").replace(TEMPLATE_ACTION, "${unknown}");
  return foldersAt(tree, `${mount}/${pattern}`);
}
function foldersNamedIn(tree, mount, text) {
  const paths = new Set(Array.from(text.replace(/^[ \t]*#.*/gm, "").matchAll(PATH_VALUE2), ([, path = ""]) => path));
  const isSpecific = (path) => !path.startsWith("/") && /\w/.test(path.replace(TEMPLATE_ACTION, ""));
  return [...paths].filter(isSpecific).flatMap((path) => foldersMeantBy(tree, mount, path)).filter((folder) => folder !== mount);
}
async function reachOf(tree, mount, starts, isBuilt) {
  const reached = new Set(starts);
  const read = /* @__PURE__ */ new Set();
  for (const place of reached) {
    const files = [tree.entry(place) ?? tree.walk(place)].flat().filter((file) => isYaml(file) && !read.has(file.path));
    for (const { path } of files) read.add(path);
    const texts = await Promise.all(files.map(({ path }) => tree.readText(path)));
    files.forEach(({ path }, index) => {
      const text = texts[index] ?? "";
      const mentioned = listsFiles(path) ? Array.from(text.matchAll(UPWARD_PATH), ([entry]) => treePath(folderOf(path), entry) ?? []).flat() : foldersNamedIn(tree, mount, text).filter((folder) => !isBuilt(folder));
      for (const target of mentioned) if (!isWithin(path, target)) reached.add(target);
    });
  }
  return [...reached];
}
var listsFiles = (path) => [...KUSTOMIZATION_FILES, "Chart.yaml"].includes(posix5.basename(path));
async function isManifest(tree, path) {
  if (!tree.isFile(path)) return tree.entry(path)?.type === "submodule";
  if (listsFiles(path)) return true;
  for (let folder = path; folder !== ""; ) {
    folder = folderOf(folder);
    if (tree.isFile(posix5.join(folder, "Chart.yaml")) && !path.endsWith(".md")) return true;
    const kustomization = kustomizationFile(tree, folder);
    if (kustomization && (await tree.readText(kustomization.path)).includes(posix5.basename(path))) return true;
  }
  return /\.(ya?ml|json)$/.test(path) && /\bapiVersion"?:/.test(await tree.readText(path));
}

// src/coverage/own-sources.ts
var COMMON_NAME = /^(apps?|bases?|charts?|clusters?|components|configs?|controllers|crds?|default|deploy(ments?)?|dev(elopment)?|envs?|environments|flux|helm|infra(structure)?|install|k8s|kubernetes|kustomize|local|manifests|overlays?|prod(uction)?|stag(e|ing)|test)$/;
var SHARED_REGISTRY = /^(ghcr\.io|(\S+\.)?docker\.io|quay\.io|registry\.gitlab\.com|registry\.k8s\.io|codeberg\.org)\//;
async function guessFolders(suspect, home) {
  const isReleasedChart = isPinned(suspect.source) && suspect.uses.every(({ isChart }) => isChart) && !home.isTenant;
  const published = isReleasedChart ? void 0 : await publishedFolder(suspect, home);
  if (published) return [published];
  const folders = likelyFolders(suspect, home);
  const fitting = folders.filter((folder) => suspect.uses.every((use) => fits(home.tree, folder, use)));
  const [only, second] = fitting;
  const evidence = only !== void 0 && second === void 0 ? evidenceFor(only, suspect, home) : void 0;
  return (fitting.length > 0 ? fitting : folders).map((folder) => ({ folder, evidence }));
}
var publications = /* @__PURE__ */ new WeakMap();
async function publicationsTo(source, { tree, urls }) {
  if (source?.kind !== "OCIRepository") return [];
  const known11 = getOrCreate(publications, tree, () => /* @__PURE__ */ new Map());
  const projects = projectsOf(urls);
  const found = (projects.length > 0 ? projects : [void 0]).map(
    (project) => getOrCreate(known11, project ?? "", () => publicationsIn(tree, project))
  );
  return (await Promise.all(found)).flat().flatMap((publication) => {
    const folder = folderForUrl(publication.pattern, publication.folder, addressOf(source));
    return folder === void 0 ? [] : [{ ...publication, folder }];
  });
}
async function publishedFolder({ source, uses: uses2 }, home) {
  const { tree } = home;
  const matching = (await publicationsTo(source, home)).filter(({ folder, pattern, isExact }) => {
    if (isExact) return uses2.some((use) => fits(tree, folder, use));
    if (isOfAnotherOwner(source, home.urls)) return false;
    const tells = /\w$/.test(pattern) || uses2.some(({ path }) => path !== "") || isNamedIn(source, folder);
    return tells && uses2.every((use) => fits(tree, folder, use) && !home.isRead(posix6.join(folder, use.path)));
  });
  const exact = matching.filter(({ isExact }) => isExact);
  const [only, second] = uniqueBy(exact.length > 0 ? exact : matching, ({ folder }) => folder);
  if (!only || second) return void 0;
  return {
    folder: only.folder,
    evidence: `${only.file} publishes the artifact`,
    publishedBy: only.isExact ? only.file : void 0
  };
}
function likelyFolders({ kind, source, uses: uses2 }, { tree, urls }) {
  const found = uses2.flatMap((use) => {
    const isWhole = use.path === "";
    const mayBeOurs = isNamesake(source, urls) || isVariable(addressOf(source));
    const whole = (isWhole ? mayBeOurs && !use.isChart : fits(tree, "", use)) ? [""] : [];
    if (kind === "GitRepository" || !isWhole && whole.length > 0) return whole;
    if (isWhole) {
      const last = segmentsOf(source).at(-1);
      const named = foldersOf(tree).filter((it) => posix6.basename(it).toLowerCase() === last && fits(tree, it, use));
      return named.length > 0 ? closest(named, source) : whole;
    }
    const fitting = foldersOf(tree).filter((folder) => fits(tree, folder, use));
    const fitsAll = fitting.filter((folder) => uses2.every((other) => fits(tree, folder, other)));
    return fitsAll.length === 1 ? fitsAll : fitting.filter((it) => fitting.length === 1 || isNamedIn(source, it));
  });
  return [...new Set(found)];
}
function closest(folders, source) {
  const longest = Math.max(...folders.map((folder) => sharedEnd(folder, source)));
  return folders.filter((folder) => sharedEnd(folder, source) === longest);
}
function sharedEnd(folder, source) {
  const [names, segments] = [folder.toLowerCase().split("/").reverse(), segmentsOf(source).reverse()];
  return [...names, void 0].findIndex((name, index) => name === void 0 || name !== segments[index]);
}
function evidenceFor(folder, { kind, source, uses: uses2 }, home) {
  if (kind === "HelmRepository") return void 0;
  const address = addressOf(source);
  if (home.urls.some((url) => repositoryName(url) === repositoryName(address)) && kind === "GitRepository") {
    return "the URL is this repository's";
  }
  const paths = [...new Set(uses2.map(({ path }) => path))].filter((path) => path !== "" && !isVariable(path));
  const isAside = !searchedFolders(home.tree).includes(uses2.some((it) => it.isChart) ? folderOf(folder) : folder);
  if (isAside || uses2.every(({ path }) => home.isRead(posix6.join(folder, path)))) return void 0;
  const isOurs = isNamesake(source, home.urls);
  if (paths.length === 0) return folder !== "" && isOurs ? "the URL names this repository and the folder" : void 0;
  const fit = `${paths.slice(0, 3).join(", ")}${paths.length > 3 ? " and more" : ""} ${paths.length > 1 ? "fit" : "fits"}`;
  const isNameKnown = projectsOf(home.urls).length > 0;
  if (kind === "GitRepository") {
    const mayBeOurs = isOurs || !isNameKnown || isVariable(segmentsOf(source).at(-1) ?? address);
    if (isVariable(address) && mayBeOurs) return `the URL is not known, and ${fit}`;
    return home.isTenant && mayBeOurs ? fit : void 0;
  }
  if (!isOurs && isOfAnotherOwner(source, home.urls)) return void 0;
  const isRare = (path) => path.includes("/") && path.split("/").some((name) => !COMMON_NAME.test(name));
  const holdsRoot = !source && home.root !== void 0 && isWithin(home.root, folder);
  const isKin = isOurs || holdsRoot || isNamedIn(source, folder) || isVariable(segmentsOf(source).at(-1) ?? "");
  return isKin || paths.some(isRare) ? `${fit} no other folder` : void 0;
}
function isPinned(source, chartVersion) {
  const { commit, digest: digest2, tag, name } = fieldsAt(source, "spec", "ref");
  const pin = source?.kind === "HelmRepository" ? chartVersion : commit ?? digest2 ?? name ?? tag;
  return typeof pin === "string" && !holdsUnknown(pin) && !pin.includes("${") && /^((refs\/tags\/)?v?\d+\.\d+\.\d+\S*|(sha256:)?[0-9a-f]{40,})$/.test(pin);
}
var isVariable = (text) => holdsUnknown(text) || /\$\{|\{\{/.test(text) || /^[A-Z_][A-Z\d_]+$/.test(text);
var addressOf = (source) => textAt(source, "spec", "url") ?? textAt(source, "spec", "bucketName") ?? "";
function segmentsOf(source) {
  const address = addressOf(source);
  const names = repositoryName(address).replace(PLACEHOLDERS, "${unknown}").split("/");
  return hasHost(address) ? names.slice(1) : names;
}
var hasHost = (url) => /^(?!file:)[a-z+]+:\/\//i.test(withScheme(url));
function projectsOf(urls) {
  const paths = urls.filter(hasHost).map((url) => repositoryName(url).replace(/^[^/]*\/?/, ""));
  return [...new Set(paths.filter((path) => path !== "" && !isVariable(path)))];
}
function isNamesake(source, urls) {
  return projectsOf(urls).some((project) => segmentsOf(source).includes(posix6.basename(project)));
}
function isOfAnotherOwner(source, urls) {
  const [publisher = ""] = segmentsOf(source);
  const owners = projectsOf(urls).map((project) => project.split("/")[0]);
  const isShared = SHARED_REGISTRY.test(repositoryName(addressOf(source)));
  return isShared && owners.length > 0 && !isVariable(publisher) && !owners.includes(publisher);
}
function isNamedIn(source, folder) {
  return folder !== "" && segmentsOf(source).includes(posix6.basename(folder).toLowerCase());
}
function fits(tree, folder, { path, isChart }) {
  return foldersMeantBy(tree, folder, path).some((found) => isChart === tree.isFile(posix6.join(found, "Chart.yaml")));
}
var folderLists = /* @__PURE__ */ new WeakMap();
function foldersOf(tree) {
  return getOrCreate(folderLists, tree, () => {
    const folders = [""];
    for (const parent of folders) folders.push(...tree.children(parent).folders);
    return folders.slice(1).sort();
  });
}

// src/coverage/recognition.ts
import { posix as posix8 } from "node:path";

// src/config/variant.ts
var rootPath = (root) => root.kind === "path" ? root.path : root.chart;
var rootExists = (root, tree) => tree.id(rootPath(root)) !== void 0;

// src/coverage/rendered-files.ts
import { posix as posix7 } from "node:path";
function renderedFiles(plan) {
  return filesReadBy([...plan.units.values()].filter(({ failure }) => !failure));
}
function filesReadBy(units) {
  const inputs = new Set([...units].flatMap(({ job }) => job.inputs));
  const isInput = (path) => inputs.has(path) || path !== "" && isInput(folderOf(path));
  return isInput;
}
function manifestsIn(tree, folder) {
  const entry = kustomizationFile(tree, folder) ?? tree.entry(posix7.join(folder, "Chart.yaml"));
  return (entry ? [entry] : tree.walk(folder).filter(isYaml)).map(({ path }) => path);
}

// src/coverage/source-places.ts
var bootstrapSourceOf = ({ root }) => root && sourceOf(root.unit)?.ref;
function placementIn(plan, source) {
  const { inputs, store } = plan;
  const bootstrapSource = bootstrapSourceOf(plan);
  return inputs?.services.sources.placementOf(source, { ...inputs, cluster: store, bootstrapSource });
}
function mountIn(plan, source) {
  const placement = source && placementIn(plan, source);
  return placement?.in === "repository" ? placement.folder : void 0;
}
function sourceObjectIn(plan, ref) {
  const bootstrap = bootstrapSourceOf(plan);
  const object = plan.store.get(ref);
  if (object || !bootstrap || refKey(bootstrap) !== refKey(ref)) return object;
  return instancesOf(plan).map(syncedBy).find(Boolean);
}
var instancesOf = ({ store }) => [
  ...store.list(FLUX_INSTANCE),
  ...store.list(HELM_RELEASE)
];
function syncedBy(instance) {
  const sync = valueAt(instance, "spec", "sync") ?? valueAt(instance, "spec", "values", "instance", "sync");
  if (!sync) return void 0;
  const kind = textAt(sync, "kind") ?? "GitRepository";
  const ref = { [kind === "GitRepository" ? "name" : "tag"]: textAt(sync, "ref") };
  return { ...instance, kind, spec: { url: textAt(sync, "url"), ref } };
}

// src/coverage/recognition.ts
var MAX_NAMED_SOURCES = 5;
var known = /* @__PURE__ */ new WeakMap();
function leadsOf(plan) {
  return getOrCreate(known, plan, async () => plan.inputs ? findLeads(plan, plan.inputs) : /* @__PURE__ */ new Map());
}
async function findLeads(plan, inputs) {
  const fetched = [...plan.units.values()].flatMap((unit) => {
    const { ref, use } = sourceUseOf(plan, unit.unit);
    const placement = ref && placementIn(plan, ref);
    const isOpen = !placement || placement.by === "fleet" || isMisplaced(unit, use, placement, inputs.snapshot.tree);
    return ref && isOpen ? [{ unit, ref, use, source: plan.store.get(ref) }] : [];
  });
  const [own, fleet] = homesOf(plan, inputs);
  const leads = Array.from(
    groupBy(fetched, ({ ref, source }) => addressKey(ref, source)),
    async ([key, users]) => {
      const [{ ref, source }] = users;
      const uses2 = uniqueBy(
        users.map(({ use }) => use),
        ({ path, isChart }) => `${isChart} ${path}`
      );
      const suspect = { kind: ref.kind, source, uses: uses2 };
      const guesses = await guessFolders(suspect, own);
      const certain = (place, [guess]) => guess?.evidence === void 0 || isPinned(source) && !(fleet && place === "repository") ? void 0 : { ...guess, evidence: guess.evidence, in: place, paths: uses2.map(({ path }) => path) };
      const recognition = bootstrapTwin(key, plan) ?? certain("repository", guesses) ?? (fleet && !placementIn(plan, ref) ? certain("fleet", await guessFolders(suspect, fleet)) : void 0);
      return [key, { ...suspect, units: users.map(({ unit }) => unit), guesses, recognition }];
    }
  );
  return new Map(await Promise.all(leads));
}
function isMisplaced({ rendering }, { path }, placement, tree) {
  if (rendering || placement.in !== "repository" || placement.by !== "configuration") return false;
  return foldersMeantBy(tree, placement.folder, path).length === 0;
}
function bootstrapTwin(key, plan) {
  const ref = bootstrapSourceOf(plan);
  const placement = ref && addressKey(ref, sourceObjectIn(plan, ref)) === key ? placementIn(plan, ref) : void 0;
  if (!ref || placement?.in !== "repository" && placement?.in !== "fleet") return void 0;
  return { in: placement.in, folder: placement.folder, evidence: `the address is that of ${formatRef(ref)}` };
}
function homesOf(plan, { snapshot, fleet, variant, services }) {
  const bootstrap = bootstrapSourceOf(plan);
  const bootstrapUrls = [urlOf(bootstrap && sourceObjectIn(plan, bootstrap)) ?? []].flat();
  const { remotes } = services.sources;
  const isInput = filesReadBy(plan.units.values());
  const isRead = (folder) => folder !== "" && manifestsIn(snapshot.tree, folder).some(isInput);
  const root = rootPath(variant.root);
  const own = { tree: snapshot.tree, isRead };
  if (!fleet) return [{ ...own, urls: [...remotes, ...bootstrapUrls], root, isTenant: false }];
  const isInFleet = (folder) => builtInFleet(plan, fleet.tree).has(folder);
  return [
    { ...own, urls: remotes, isTenant: true },
    { tree: fleet.tree, urls: [...fleet.urls, ...bootstrapUrls], root, isTenant: false, isRead: isInFleet }
  ];
}
function builtInFleet(plan, tree) {
  const folders = [...plan.units.values()].flatMap(({ unit }) => {
    const { ref, use } = sourceUseOf(plan, unit);
    const placement = ref && placementIn(plan, ref);
    return placement?.in === "fleet" ? posix8.join(placement.folder, use.path) : [];
  });
  return new Set(folders.filter((folder) => tree.isFolder(folder)));
}
function sourceUseOf({ store }, unit) {
  const direct = sourceOf(unit)?.ref;
  const helmChart = direct?.kind === "HelmChart" ? store.get(direct) : void 0;
  const ref = helmChart ? sourceOf(helmChart)?.ref : direct;
  const chart = textAt(helmChart, "spec", "chart") ?? textAt(unit, "spec", "chart", "spec", "chart");
  const path = treePath(posix8.join("/", chart ?? textAt(unit, "spec", "path") ?? "").slice(1)) ?? "";
  return { ref, use: { path, isChart: isKind(unit, HELM_RELEASE) } };
}
function keyFor(ref) {
  const pattern = (name) => /^[a-z0-9.-]+$/.test(name) ? name.replace(PLACEHOLDERS, "*") : "*";
  return formatRef({ ...ref, namespace: pattern(ref.namespace ?? ""), name: pattern(ref.name) });
}
function readsRepository(plan) {
  return [...plan.units.values()].some(
    ({ unit, job }) => job.inputs.length > 0 || mountIn(plan, sourceUseOf(plan, unit).ref) !== void 0
  );
}
function recognisedSources(plan) {
  const used = [...plan.units.values()].flatMap(({ unit }) => sourceUseOf(plan, unit).ref ?? []);
  return uniqueBy(used, refKey).flatMap((ref) => {
    const by = placementIn(plan, ref)?.by;
    return typeof by === "object" ? { ref, recognition: by } : [];
  });
}
function recognitionNotes(plans) {
  const recognised = plans.flatMap(recognisedSources);
  const groups = groupBy(recognised, ({ recognition }) => `${recognition.in} ${recognition.evidence}`);
  return Array.from(groups.values(), (group2) => {
    const [{ recognition: first }] = group2;
    const pairs = group2.map(({ ref, recognition }) => `${keyFor(ref)} as ${recognition.folder || "its root"}`);
    const sorted = [...new Set(pairs)].sort();
    const more = sorted.length > MAX_NAMED_SOURCES ? ` and ${sorted.length - MAX_NAMED_SOURCES} more` : "";
    const home = first.in === "fleet" ? "the fleet's repository" : "this repository";
    return `Read from ${home}, since ${first.evidence}: ${sorted.slice(0, MAX_NAMED_SOURCES).join(", ")}${more}.`;
  });
}

// src/cluster/store.ts
var placeOf2 = ({ namespace = "", name }) => `${namespace} ${name}`;
var ObjectStore = class _ObjectStore {
  shelves = /* @__PURE__ */ new Map();
  knownKinds;
  constructor(objects = []) {
    for (const object of objects) this.put(object);
  }
  get kinds() {
    return this.knownKinds ??= new Kinds(this.list(CRD));
  }
  get(ref) {
    return this.shelves.get(typeKey(ref))?.objects.get(placeOf2(ref));
  }
  list(type, namespace) {
    const all = [...this.shelves.get(typeKey(type))?.objects.values() ?? []];
    const wanted = namespace === void 0 ? all : all.filter((object) => object.metadata.namespace === namespace);
    return sortedBy(wanted, (object) => placeOf2(object.metadata));
  }
  types() {
    const inUse = [...this.shelves.values()].filter((shelf) => shelf.objects.size > 0);
    return sortedBy(
      inUse.map((shelf) => shelf.type),
      typeKey
    );
  }
  put(object) {
    const { group: group2, kind } = refOf(object);
    const shelf = getOrCreate(this.shelves, typeKey({ group: group2, kind }), () => ({
      type: { group: group2, kind },
      objects: /* @__PURE__ */ new Map()
    }));
    shelf.objects.set(placeOf2(object.metadata), object);
    if (kind === CRD.kind) this.knownKinds = void 0;
  }
  remove(ref) {
    this.shelves.get(typeKey(ref))?.objects.delete(placeOf2(ref));
    if (ref.kind === CRD.kind) this.knownKinds = void 0;
  }
  copy() {
    const copy = new _ObjectStore();
    for (const [key, { type, objects }] of this.shelves) copy.shelves.set(key, { type, objects: new Map(objects) });
    copy.knownKinds = this.knownKinds;
    return copy;
  }
};

// src/model/plan.ts
var HOME_CLUSTER = "";
var PATH_ROOT = "(root)";
var actorName = (ref) => ref.name === PATH_ROOT ? "the root Kustomization" : formatRef(ref);
var Plan = class _Plan {
  constructor(units = /* @__PURE__ */ new Map(), parents = /* @__PURE__ */ new Map(), store = new ObjectStore(), rootIsSynthetic = false, inputs) {
    this.units = units;
    this.parents = parents;
    this.store = store;
    this.rootIsSynthetic = rootIsSynthetic;
    this.inputs = inputs;
  }
  units;
  parents;
  store;
  rootIsSynthetic;
  inputs;
  owners;
  get root() {
    return this.units.values().next().value;
  }
  /** The same plan with some of its units replaced. */
  withUnits(replaced) {
    const units = new Map([...this.units, ...replaced.map((unit) => [unit.key, unit])]);
    return new _Plan(units, this.parents, this.store, this.rootIsSynthetic, this.inputs);
  }
  /** The units that are objects of the cluster. */
  realUnits() {
    return [...this.units.values()].slice(this.rootIsSynthetic ? 1 : 0);
  }
  unitOf(ref) {
    return this.units.get(refKey(ref));
  }
  parentOf(unit) {
    return this.units.get(this.parents.get(unit.key) ?? "");
  }
  /** The unit and those above it, outermost first. */
  chainOf(unit) {
    return unit ? [...this.chainOf(this.parentOf(unit)), unit] : [];
  }
  /** The units whose manifests hold the object. */
  ownersOf(clusterId, ref) {
    this.owners ??= groupBy(
      [...this.units.values()].flatMap((unit) => unit.objects.map((object) => ({ unit, object }))),
      ({ object }) => object.metadata.name
    );
    const key = refKey(ref);
    return (this.owners.get(ref.name) ?? []).filter(({ unit, object }) => unit.clusterId === clusterId && keyOf(object) === key).map(({ unit }) => unit);
  }
  /** The unit with those that wait for it through `dependsOn`, directly or not. */
  withDependents(unit) {
    const found = /* @__PURE__ */ new Set([unit]);
    for (const { key } of found) {
      const waits = ({ field: field2, ref, needsNoReadiness }) => field2 === "dependsOn" && !needsNoReadiness && refKey(ref) === key;
      for (const other of this.units.values()) if (other.requirements.some(waits)) found.add(other);
    }
    return found;
  }
  /** The same unit in another plan. A synthetic root pairs with whatever root the other has. */
  counterpartIn(other, unit) {
    const pairsRoots = unit === this.root && (this.rootIsSynthetic || other.rootIsSynthetic);
    return pairsRoots ? other.root : other.units.get(unit.key);
  }
};

// src/coverage/blind-spots.ts
var known2 = /* @__PURE__ */ new WeakMap();
function blindSpotsOf(plan) {
  return getOrCreate(known2, plan, async () => plan.inputs ? new Survey(plan, plan.inputs.snapshot.tree).spots() : []);
}
function unplannedUnits(plan) {
  return [...plan.units.values()].flatMap((unit) => {
    if (unit.clusterId === HOME_CLUSTER) return [];
    const reason = `${formatRef(unit.ref)} applies it through kubeConfig, so the Flux of another cluster reconciles it`;
    const path = treePath(textAt(unit.unit, "spec", "path") ?? "/");
    const remedy4 = path && `check that cluster too, with this entry under \`variants\`: - path: ${path}`;
    return unit.objects.filter(isUnit).map((object) => ({ object, unit, reason, remedy: remedy4 }));
  });
}
var Survey = class {
  constructor(plan, tree) {
    this.plan = plan;
    this.tree = tree;
    this.isRendered = renderedFiles(plan);
  }
  plan;
  tree;
  isRendered;
  async spots() {
    const planned = [...this.plan.units.values()].map((unit) => this.ofUnit(unit));
    const unplanned = unplannedUnits(this.plan).map(async (spot) => {
      const named = foldersNamedIn(this.tree, "", JSON.stringify(spot.object.spec ?? {}));
      return { ...spot, reach: await this.reach("", named) };
    });
    return (await Promise.all([...planned, ...unplanned])).filter((spot) => spot !== void 0);
  }
  async ofUnit(unit) {
    if (isKind(unit.ref, RESOURCE_SET)) return this.ofSet(unit);
    const { ref, use } = sourceUseOf(this.plan, unit.unit);
    const guessed = ref && await this.ofForeignSource(unit, ref, use);
    if (guessed || !unit.failure || unit.rendering) return guessed;
    const mount = mountIn(this.plan, ref);
    const spot = { object: unit.unit, unit, reason: unit.failure.message, remedy: unit.failure.details.remedy };
    const [placement, fleet] = [ref && placementIn(this.plan, ref), this.plan.inputs?.fleet?.tree];
    if (placement?.in === "fleet" && fleet) {
      const starts = foldersMeantBy(fleet, placement.folder, use.path);
      return { ...spot, reach: [], reachInFleet: await reachOf(fleet, placement.folder, starts, () => false) };
    }
    if (mount === void 0) {
      const values = JSON.stringify(fieldsAt(unit.unit, "spec", "values"));
      const named = /kustomization/i.test(values) ? foldersNamedIn(this.tree, "", values) : [];
      return { ...spot, reach: await this.reach("", this.unbuilt(named)) };
    }
    const folders = foldersMeantBy(this.tree, mount, use.path);
    if (!holdsUnknown(use.path)) return { ...spot, reach: await this.reach(mount, [...folders, ...unit.job.inputs]) };
    const reach = await this.reach(mount, this.unbuilt(folders));
    return { ...spot, reach, remedy: this.variablesRemedy(unit) ?? spot.remedy, needsSetting: true };
  }
  /** The templates of a set name the folders of the units that it makes from inputs which are not known. */
  async ofSet(unit) {
    const failure = unit.rendering ? unit.rendering.omitted?.failure : unit.failure;
    if (!failure) return void 0;
    const named = foldersNamedIn(this.tree, "", JSON.stringify(unit.unit.spec ?? {}));
    const reason = `${unit.rendering ? "it was rendered without " : ""}${failure.message}`;
    const reach = await this.reach("", this.unbuilt(named));
    return { object: unit.unit, unit, reason, remedy: failure.details.remedy, reach };
  }
  async ofForeignSource(unit, ref, use) {
    const lead = (await leadsOf(this.plan)).get(addressKey(ref, this.plan.store.get(ref)));
    if (!lead?.units.includes(unit)) return void 0;
    const candidates = lead.guesses.flatMap(({ folder: mount }) => {
      const folders = foldersMeantBy(this.tree, mount, use.path);
      const unseen = folders.filter((folder) => folder === "" || !manifestsIn(this.tree, folder).some(this.isRendered));
      return unseen.length > 0 ? [{ mount, unseen }] : [];
    });
    const [first] = candidates;
    if (!first) return void 0;
    const reaches = candidates.map(
      ({ mount, unseen }) => this.reach(mount, unseen.includes("") ? this.unbuilt(this.tree.children("").folders) : unseen)
    );
    const pinned = isPinned(lead.source, textAt(unit.unit, "spec", "chart", "spec", "version"));
    const entry = (value) => `\`${keyFor(ref)}: ${value}\``;
    return {
      object: unit.unit,
      unit,
      reach: (await Promise.all(reaches)).flat(),
      reason: `${formatRef(ref)} is not known to be this repository, although ${first.unseen[0] || "its root"} fits the unit` + (pinned ? "; the source is pinned, so the change would arrive only with a later version" : ""),
      remedy: `under \`sources\` in .prunecheck.yaml, add ${entry(first.mount || "self")} (or ${entry("skip")} if it is another repository)`,
      needsSetting: !pinned,
      advice: { key: keyFor(ref), folders: candidates.map(({ mount }) => mount) }
    };
  }
  variablesRemedy(unit) {
    const absent = this.plan.chainOf(this.plan.parentOf(unit)).flatMap((above) => requiredDataOf(above.unit)).findLast(({ ref }) => !this.plan.store.get(ref) || holdsUnknown(this.plan.store.get(ref)));
    if (!absent) return void 0;
    const file = `${absent.ref.name}.yaml`;
    return `write ${formatRef(absent.ref)} with the variable's value to ${file}, and add \`existing: [${file}]\` to .prunecheck.yaml`;
  }
  reach(mount, starts) {
    return reachOf(this.tree, mount, starts, (folder) => this.isBuilt(folder));
  }
  unbuilt(folders) {
    return folders.filter((folder) => !this.isBuilt(folder));
  }
  isBuilt(folder) {
    return manifestsIn(this.tree, folder).every(this.isRendered);
  }
};
var isInReach = ({ reach }, path) => reach.some((place) => isWithin(path, place));

// src/admission/pod-security.ts
var isUnknown = (value) => typeof value === "string" && holdsUnknown(value);
function valuesAt(value, path, [step, ...rest]) {
  if (isUnknown(value)) return [];
  if (step === void 0) return [{ value: value ?? void 0, path }];
  if (step === "[]") return listAt(value).flatMap((item, index) => valuesAt(item, [...path, index], rest));
  return valuesAt(valueAt(value, step), [...path, step], rest);
}
function settings(parts, field2, isAtFault) {
  return parts.flatMap(
    (part) => valuesAt(part.value, part.path, field2.split(".")).filter(({ value }) => isAtFault(value)).map((found) => ({ ...found, part }))
  );
}
var isSet = (value) => value !== void 0 && value !== "";
var isUnset = (value) => value === void 0;
var outside = (allowed) => (value) => isSet(value) && !allowed.includes(value);
var quote = (items) => items.map((item) => `"${item}"`).join(", ");
var pluralOf = (noun, items) => items.length === 1 ? noun : `${noun}s`;
var valuesOf = (found) => [...new Set(found.map(({ value }) => String(value)))].sort();
var namesOf = (found) => [...new Set(found.map(({ part }) => part))].flatMap(({ name }) => name ?? []);
function setters(found, noun = "container") {
  const names = namesOf(found);
  const pod = found.some(({ part }) => part.name === void 0) ? ["pod"] : [];
  return [...pod, ...names.length > 0 ? [`${pluralOf(noun, names)} ${quote(names)}`] : []].join(" and ");
}
var uses = (found, what, noun) => `${setters(found, noun)} ${namesOf(found).length === 1 ? "uses" : "use"} ${pluralOf(what, valuesOf(found))}`;
var violation = ([first], reason, detail2) => first && { reason, detail: detail2, path: first.path };
var everyone = (pod) => [pod.spec, ...pod.containers];
var specAt = (pod, ...path) => valueAt(pod.spec.value, ...path);
var mayBe = (value, wanted) => value === wanted || isUnknown(value);
var isWindows = (pod) => pod.minor >= 25 && mayBe(specAt(pod, "os", "name"), "windows");
var hasOwnUsers = (pod) => pod.minor >= 35 && mayBe(specAt(pod, "hostUsers"), false);
function annotationsAtFault(pod, key) {
  const allowed = /^(|runtime\/default|docker\/default|localhost\/.*)$/;
  return Object.entries(pod.annotations).filter(([name, value]) => key.test(name) && typeof value === "string" && !isUnknown(value) && !allowed.test(value)).map(([name, value]) => ({
    value: `${name}=${JSON.stringify(value)}`,
    path: ["metadata", "annotations", name],
    part: pod.spec
  }));
}
var appArmor = (pod) => {
  const withCopy = (part) => {
    const annotation2 = pod.annotations[`container.apparmor.security.beta.kubernetes.io/${part.name ?? ""}`];
    if (annotation2 !== "unconfined" || valueAt(part.value, "securityContext", "appArmorProfile")) return part;
    const isInherited = specAt(pod, "securityContext", "appArmorProfile", "type") === "Unconfined";
    return isInherited ? part : { ...part, value: { securityContext: { appArmorProfile: { type: "Unconfined" } } } };
  };
  const fields = settings(
    everyone(pod).map(withCopy),
    "securityContext.appArmorProfile.type",
    outside(["RuntimeDefault", "Localhost"])
  );
  const annotations = annotationsAtFault(pod, /^container\.apparmor\.security\.beta\.kubernetes\.io\//);
  const values = [...valuesOf(fields), ...valuesOf(annotations)];
  const who = [setters(fields), annotations.length > 0 ? pluralOf("annotation", annotations) : ""].filter(Boolean).join(" and ");
  return violation(
    [...fields, ...annotations],
    pluralOf("forbidden AppArmor profile", values),
    `${who} must not set AppArmor profile type to ${quote(values)}`
  );
};
var DEFAULT_CAPABILITIES = "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split(
  " "
);
function addedCapabilities(pod, allowed) {
  const found = settings(pod.containers, "securityContext.capabilities.add.[]", outside(allowed));
  return [found, `${setters(found)} must not include ${quote(valuesOf(found))} in securityContext.capabilities.add`];
}
var defaultCapabilities = (pod) => {
  if (pod.restricted && pod.minor >= 22) return void 0;
  const [found, detail2] = addedCapabilities(pod, DEFAULT_CAPABILITIES);
  return violation(found, "non-default capabilities", detail2);
};
var hostNamespaces = (pod) => {
  const found = ["hostNetwork", "hostPID", "hostIPC"].flatMap(
    (field2) => settings([pod.spec], field2, (value) => value === true)
  );
  return violation(found, "host namespaces", found.map(({ path }) => `${String(path.at(-1))}=true`).join(", "));
};
var hostPaths = (pod) => {
  const found = pod.restricted ? [] : settings(pod.volumes, "hostPath", isFields);
  return violation(found, "hostPath volumes", setters(found, "volume"));
};
var hostPorts = (pod) => {
  const field2 = specAt(pod, "hostNetwork") === true ? "containerPort" : "hostPort";
  const found = settings(pod.containers, `ports.[].${field2}`, outside([0]));
  return violation(found, "hostPort", `${uses(found, "hostPort")} ${valuesOf(found).join(", ")}`);
};
var probeHosts = (pod) => {
  if (pod.minor < 34) return void 0;
  const handlers = ["livenessProbe", "readinessProbe", "startupProbe", "lifecycle.postStart", "lifecycle.preStop"];
  const fields = handlers.flatMap((handler) => [`${handler}.httpGet.host`, `${handler}.tcpSocket.host`]);
  const sorted = sortedBy(pod.containers, ({ name = "" }) => name);
  const found = sorted.flatMap((container) => fields.flatMap((field2) => settings([container], field2, isSet)));
  return violation(
    found,
    "probe or lifecycle host",
    `${uses(found, "probe or lifecycle host")} ${quote(valuesOf(found))}`
  );
};
var privileged = (pod) => {
  const found = settings(pod.containers, "securityContext.privileged", (value) => value === true);
  return violation(found, "privileged", `${setters(found)} must not set securityContext.privileged=true`);
};
var procMount = (pod) => {
  if (!pod.restricted && hasOwnUsers(pod)) return void 0;
  const found = settings(pod.containers, "securityContext.procMount", outside(["Default"]));
  return violation(
    found,
    "procMount",
    `${setters(found)} must not set securityContext.procMount to ${quote(valuesOf(found))}`
  );
};
var seLinux = (pod) => {
  const allowed = [
    "container_t",
    "container_init_t",
    "container_kvm_t",
    ...pod.minor >= 31 ? ["container_engine_t"] : []
  ];
  const at = (parts, key) => settings(parts, `securityContext.seLinuxOptions.${key}`, key === "type" ? outside(allowed) : isSet);
  const found = everyone(pod).flatMap((part) => ["type", "user", "role"].flatMap((key) => at([part], key)));
  const types = valuesOf(at(everyone(pod), "type"));
  const faults = [
    ...types.length > 0 ? [`${pluralOf("type", types)} ${quote(types)}`] : [],
    ...["user", "role"].filter((key) => at(everyone(pod), key).length > 0).map((key) => `${key} may not be set`)
  ];
  return violation(
    found,
    "seLinuxOptions",
    `${setters(found)} set forbidden securityContext.seLinuxOptions: ${faults.join("; ")}`
  );
};
var SECCOMP_TYPE = "securityContext.seccompProfile.type";
var forbiddenSeccomp = (pod) => {
  const found = settings(everyone(pod), SECCOMP_TYPE, outside(["RuntimeDefault", "Localhost"]));
  return violation(
    found,
    "seccompProfile",
    `${setters(found)} must not set ${SECCOMP_TYPE} to ${quote(valuesOf(found))}`
  );
};
var defaultSeccomp = (pod) => {
  if (pod.minor >= 19) return pod.restricted ? void 0 : forbiddenSeccomp(pod);
  const found = annotationsAtFault(pod, /^(container\.)?seccomp\.security\.alpha\.kubernetes\.io\//);
  return violation(found, "seccompProfile", `forbidden ${pluralOf("annotation", found)} ${valuesOf(found).join(", ")}`);
};
var SYSCTLS = [
  [0, "ip_local_port_range tcp_syncookies ping_group_range ip_unprivileged_port_start"],
  [27, "ip_local_reserved_ports"],
  [29, "tcp_keepalive_time tcp_fin_timeout tcp_keepalive_intvl tcp_keepalive_probes"],
  [32, "tcp_rmem tcp_wmem"],
  [37, "tcp_slow_start_after_idle tcp_notsent_lowat"]
];
var sysctls = (pod) => {
  const allowed = SYSCTLS.flatMap(
    ([since, names]) => pod.minor >= since ? names.split(" ").map((name) => `net.ipv4.${name}`) : []
  );
  const found = settings(
    [pod.spec],
    "securityContext.sysctls.[].name",
    outside(["kernel.shm_rmid_forced", ...allowed])
  );
  return violation(found, "forbidden sysctls", found.map(({ value }) => String(value)).join(", "));
};
var hostProcess = (pod) => {
  const field2 = "securityContext.windowsOptions.hostProcess";
  const found = settings(everyone(pod), field2, (value) => value === true);
  return violation(found, "hostProcess", `${setters(found)} must not set ${field2}=true`);
};
var escalation = (pod) => {
  if (pod.minor < 8 || isWindows(pod)) return void 0;
  const field2 = "securityContext.allowPrivilegeEscalation";
  const found = settings(pod.containers, field2, (value) => value !== false);
  return violation(found, "allowPrivilegeEscalation != false", `${setters(found)} must set ${field2}=false`);
};
var droppedCapabilities = (pod) => {
  if (pod.minor < 22 || isWindows(pod)) return void 0;
  const kept = settings(
    pod.containers,
    "securityContext.capabilities.drop",
    (drop) => !listAt(drop).some((name) => mayBe(name, "ALL"))
  );
  const [added, detail2] = addedCapabilities(pod, ["NET_BIND_SERVICE"]);
  const details = [
    ...kept.length > 0 ? [`${setters(kept)} must set securityContext.capabilities.drop=["ALL"]`] : [],
    ...added.length > 0 ? [detail2] : []
  ];
  return violation([...kept, ...added], "unrestricted capabilities", details.join("; "));
};
var RESTRICTED_VOLUMES = `hostPath gcePersistentDisk awsElasticBlockStore gitRepo nfs iscsi glusterfs rbd flexVolume cinder cephfs
  flocker fc azureFile vsphereVolume quobyte azureDisk photonPersistentDisk portworxVolume scaleIO storageos`.split(
  /\s+/
);
var volumeTypes = (pod) => {
  const found = pod.volumes.flatMap(
    (volume) => RESTRICTED_VOLUMES.flatMap(
      (type) => settings([volume], type, isFields).map((setting) => ({ ...setting, value: type }))
    )
  );
  return violation(
    found,
    "restricted volume types",
    `${uses(found, "restricted volume type", "volume")} ${quote(valuesOf(found))}`
  );
};
var unsetEverywhere = (pod, field2) => settings([pod.spec], field2, isUnset).length > 0 ? settings(pod.containers, field2, isUnset) : [];
var nonRoot = (pod) => {
  if (hasOwnUsers(pod)) return void 0;
  const field2 = "securityContext.runAsNonRoot";
  const [refused, unset] = [settings(everyone(pod), field2, (value) => value === false), unsetEverywhere(pod, field2)];
  return violation(refused, "runAsNonRoot != true", `${setters(refused)} must not set ${field2}=false`) ?? violation(unset, "runAsNonRoot != true", `pod or ${setters(unset)} must set ${field2}=true`);
};
var rootUser = (pod) => {
  if (pod.minor < 23 || hasOwnUsers(pod)) return void 0;
  const found = settings(everyone(pod), "securityContext.runAsUser", (value) => value === 0);
  return violation(found, "runAsUser=0", `${setters(found)} must not set runAsUser=0`);
};
var requiredSeccomp = (pod) => {
  if (pod.minor < 19 || isWindows(pod)) return void 0;
  const unset = unsetEverywhere(pod, SECCOMP_TYPE);
  const detail2 = `pod or ${setters(unset)} must set ${SECCOMP_TYPE} to "RuntimeDefault" or "Localhost"`;
  return forbiddenSeccomp(pod) ?? violation(unset, "seccompProfile", detail2);
};
var BASELINE = [
  appArmor,
  defaultCapabilities,
  hostNamespaces,
  hostPaths,
  hostPorts,
  probeHosts,
  privileged,
  procMount,
  seLinux,
  defaultSeccomp,
  sysctls,
  hostProcess
];
var RESTRICTED = [...BASELINE, escalation, droppedCapabilities, volumeTypes, nonRoot, rootUser, requiredSeccomp];
var ENFORCE = "pod-security.kubernetes.io/enforce";
function podSecurityDenial(template, namespaceLabels, kubeVersion) {
  const level = textAt(namespaceLabels, ENFORCE);
  const version = textAt(namespaceLabels, `${ENFORCE}-version`) ?? "latest";
  if (level !== "baseline" && level !== "restricted" || isUnknown(version)) return void 0;
  const spec = valueAt(template, "spec");
  const partsOf = (field2) => listAt(spec, field2).map((value, index) => ({
    name: textAt(value, "name") ?? "",
    value,
    path: ["spec", field2, index]
  }));
  const pod = {
    annotations: fieldsAt(template, "metadata", "annotations"),
    spec: { value: spec, path: ["spec"] },
    containers: ["initContainers", "containers", "ephemeralContainers"].flatMap(partsOf),
    volumes: partsOf("volumes"),
    minor: Math.min(minorOf(version), minorOf(kubeVersion)),
    restricted: level === "restricted"
  };
  const violations = (pod.restricted ? RESTRICTED : BASELINE).flatMap((check) => check(pod) ?? []);
  if (violations.length === 0) return void 0;
  const policy = `${level}:${version}`;
  const reasons = violations.map(({ reason, detail: detail2 }) => `${reason} (${detail2})`).join(", ");
  return { policy, violations, message: `violates PodSecurity "${policy}": ${reasons}` };
}

// src/admission/selector.ts
var asText = (value) => typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);
function hasMatchingEntry(entries, keyGlob, valueGlob) {
  return some(
    isGlob(keyGlob) ? allKeys(entries) : [keyGlob],
    (key) => allHold(
      () => matchesGlob(keyGlob, key) && member(entries, key) !== void 0,
      () => matchesGlob(asText(valueGlob), asText(member(entries, key)))
    )
  );
}
function meets(requirement3, labels) {
  const value = member(labels, textAt(requirement3, "key") ?? "");
  const listed = () => typeof value === "string" && some(textsAt(requirement3, "values"), (one) => sameText(one, value));
  switch (textAt(requirement3, "operator")) {
    case "In":
      return listed();
    case "NotIn":
      return !listed();
    case "Exists":
      return value !== void 0;
    case "DoesNotExist":
      return value === void 0;
    default:
      return false;
  }
}
function selects(selector, labels = {}) {
  return allHold(
    () => every(Object.entries(fieldsAt(selector, "matchLabels")), (pair) => hasMatchingEntry(labels, ...pair)),
    () => every(listAt(selector, "matchExpressions"), (requirement3) => meets(requirement3, labels))
  );
}
function requiresLabel(selector) {
  return Object.keys(fieldsAt(selector, "matchLabels")).length > 0 || listAt(selector, "matchExpressions").some((entry) => ["In", "Exists"].includes(textAt(entry, "operator") ?? ""));
}

// src/admission/plain-guards.ts
var IMMORTAL_NAMESPACES = ["default", "kube-system", "kube-public"];
function namespaceLifecycleGuards({ request, isNamespace }) {
  if (request.operation !== "DELETE" || !isNamespace || !IMMORTAL_NAMESPACES.includes(request.ref.name)) return [];
  return [{ name: "the API server's NamespaceLifecycle plugin", objection: () => "this namespace may not be deleted" }];
}
function podSecurityGuards({ request, cluster, namespace, subject, kubeVersion }) {
  const holder = cluster.get({ ...NAMESPACE, name: namespace });
  if (!holder || request.operation !== "CREATE" || !isKind(subject, POD)) return [];
  const objection = () => podSecurityDenial(subject, holder.metadata.labels, kubeVersion)?.message;
  return [{ name: `Pod Security of Namespace "${namespace}"`, policy: holder, objection }];
}
var IN_PROTECT = 'of "protect" in the configuration';
var isProtectEntry = ({ guard, policy }) => !policy && guard.endsWith(IN_PROTECT);
function protectGuards(entries, { request, subject }) {
  if (request.operation !== "DELETE") return [];
  return entries.map(({ objects, selector, message = "this object must not be deleted" }, index) => ({
    name: `entry ${index + 1} ${IN_PROTECT}`,
    objection() {
      const listed = objects?.some((pattern) => matchesObject(pattern, request.ref)) ?? true;
      return listed && selects(selector, subject.metadata.labels) ? message : void 0;
    }
  }));
}

// src/kube/crossplane.ts
var XRD = { group: "apiextensions.crossplane.io", kind: "CompositeResourceDefinition" };
function kindsDefinedByXrd(xrd) {
  const group2 = textAt(xrd, "spec", "group") ?? "";
  return ["claimNames", "names"].flatMap((names) => textAt(xrd, "spec", names, "kind") ?? []).map((kind) => ({ group: group2, kind }));
}

// src/model/rehearsal.ts
var stuckInTerminating = (actor) => `${actor} is stuck in Terminating`;
var REPLACE_BY_HAND = "undo the edit. To get the new settings, add a second object under a new name, copy the data, and remove this one in a later merge";
var HOOK_STEP = {
  why: (hook) => `hook ${hook} deletes it`,
  ifDenied: stuckInTerminating,
  isRetried: () => false,
  followsUpgradeHooks: true
};
function origin(removal) {
  return removal.cause.after ? origin(removal.cause.after) : removal;
}
function followsUnknown({ cause: { after } }) {
  return after !== void 0 && (after.outcome === "unknown" || followsUnknown(after));
}
var placeOf3 = ({ clusterId, ref }) => `${clusterId} ${refKey(ref)}`;

// src/kube/flux-version.ts
function fluxIsAtLeast(version, minor, patch = 0) {
  const [major = 2, ownMinor = Infinity, ownPatch = Infinity] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major !== 2) return major > 2;
  return ownMinor === minor ? ownPatch >= patch : ownMinor > minor;
}

// src/render/print-json.ts
function printJson(value) {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}

// src/render/helm/limits.ts
var MAX_SUBCHART_DEPTH = 10;
var MAX_CHART_BYTES = 100 * 2 ** 20;
var MAX_OUTPUT_BYTES = 64 * 2 ** 20;
var MAX_PATH_DEPTH = 30;
var MAX_LIST_INDEX = 65536;
var MAX_RENDERS_PER_KEY = 8;
var LATER_REVISION = 100;
var MAX_MESSAGE_LENGTH = 2e3;
var LARGE_OUTPUT = 256 * 1024;
var MAX_RELEASE_BYTES = 2 ** 20;

// src/render/helm/set-value.ts
var SetSyntaxError = class extends Error {
};
function applySet(values, assignments, { strings = false } = {}) {
  const parser = new SetParser(assignments, strings);
  while (parser.assign(values, 0)) ;
}
function escapeForSet(text) {
  return text.replace(/[\\,.=[\]{}]/g, "\\$&");
}
var SetParser = class {
  constructor(text, strings) {
    this.text = text;
    this.strings = strings;
  }
  text;
  strings;
  position = 0;
  assign(map, depth) {
    const [key, stop] = this.readUntil("=[,.");
    if (stop === void 0 && key === "") return false;
    if (stop === void 0 || stop === ",") throw new SetSyntaxError("a key has no value (escape commas as \\,)");
    if (stop === "=") {
      const more2 = this.position < this.text.length;
      put(map, key, this.readValue());
      return more2;
    }
    const present = valueAt(map, key);
    if (stop === "[") {
      const index = this.readIndex();
      const list = present === void 0 ? [] : asList(present);
      const more2 = this.assignItem(list, index, depth);
      put(map, key, list);
      return more2;
    }
    const inner = present === void 0 ? {} : present;
    if (!isFields(inner)) throw new SetSyntaxError("the path leads through a value that is not a map");
    const more = this.assign(inner, deeper(depth));
    if (Object.keys(inner).length > 0) put(map, key, inner);
    else if (more) throw new SetSyntaxError("a key is empty");
    return more;
  }
  assignItem(list, index, depth) {
    const [stray, stop] = this.readUntil("[.=");
    if (stray !== "") throw new SetSyntaxError("unexpected text after a list index");
    if (stop === void 0) return false;
    let item = list[index];
    if (stop === "=") {
      item = this.readValue();
    } else if (stop === "[") {
      const inner = item = asList(item ?? []);
      if (!this.assignItem(inner, this.readIndex(), deeper(depth))) return false;
    } else {
      const inner = item = isFields(item) ? item : {};
      if (index < list.length) list[index] = inner;
      if (!this.assign(inner, depth)) return false;
    }
    while (list.length < index) list.push(null);
    list[index] = item;
    return true;
  }
  readIndex() {
    const [digits, stop] = this.readUntil("]");
    const index = /^[-+]?\d+$/.test(digits) ? Number(digits) : -1;
    if (stop === void 0 || index < 0 || index > MAX_LIST_INDEX) {
      throw new SetSyntaxError(`a list index must be a number from 0 to ${MAX_LIST_INDEX}`);
    }
    return index;
  }
  readValue() {
    if (this.text[this.position] !== "{") return this.typed(this.readUntil(",")[0]);
    this.position++;
    const items = [];
    for (; ; ) {
      const [item, stop] = this.readUntil(",}");
      if (stop === void 0) throw new SetSyntaxError("a list must end with }");
      items.push(this.typed(item));
      if (stop === "}") break;
    }
    if (this.text[this.position] === ",") this.position++;
    return items;
  }
  typed(text) {
    if (this.strings) return text;
    if (/^(?:true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
    if (!/^(?:0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
    const integer = BigInt(text);
    return BigInt.asIntN(64, integer) === integer ? integer : text;
  }
  readUntil(stops) {
    let text = "";
    while (this.position < this.text.length) {
      const character = this.text.charAt(this.position++);
      if (stops.includes(character)) return [text, character];
      text += character === "\\" ? this.text.charAt(this.position++) : character;
    }
    return [text, void 0];
  }
};
function put(map, key, value) {
  if (key !== "") Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}
function asList(value) {
  if (!Array.isArray(value)) throw new SetSyntaxError("the path indexes a value that is not a list");
  return value;
}
function deeper(depth) {
  if (depth >= MAX_PATH_DEPTH) throw new SetSyntaxError(`the path is more than ${MAX_PATH_DEPTH} levels deep`);
  return depth + 1;
}

// src/render/helm/values.ts
var ENCRYPTED = "ENC[AES256_GCM,";
var SWITCH = /^(?:enabled?|disabled?|create|install)$|[a-z]Enabled$/;
function composeValues(unit, context, parse2) {
  const doubts = [];
  const inline = structuredClone(asValues(valueAt(unit, "spec", "values"), "spec.values", doubts));
  let values = {};
  for (const reference of listAt(unit, "spec", "valuesFrom")) {
    const { label, text } = readReference(reference, unit, context);
    const path = textAt(reference, "targetPath");
    if (text === void 0) continue;
    if (path === void 0) {
      values = mergeFields(values, asValues(parseReference(text, label, parse2), label, doubts));
      continue;
    }
    if (fluxIsAtLeast(context.fluxVersion, 4)) values = mergeFields(values, inline);
    try {
      setAtPath(values, path, text, flagAt(reference, "literal"));
    } catch (error) {
      if (!(error instanceof SetSyntaxError)) throw error;
      throw new RenderFailure("broken", `${label} cannot be set at the targetPath "${path}": ${error.message}`);
    }
  }
  return finishValues(mergeFields(values, inline), doubts);
}
function finishValues(values, missing2 = []) {
  const integers = [];
  const doubts = [...missing2];
  const settle = (value, path, key) => {
    if (typeof value === "bigint") {
      integers.push(`${path}=${value}`);
      return 0;
    }
    if (Array.isArray(value)) return value.map((item, index) => settle(item, `${path}[${index}]`, ""));
    if (isFields(value)) {
      const prefix = path === "" ? "" : `${path}.`;
      const entries = Object.keys(value).sort();
      return Object.fromEntries(entries.map((name) => [name, settle(value[name], prefix + escapeForSet(name), name)]));
    }
    if (typeof value !== "string") return value;
    if (SWITCH.test(key) && holdsUnknown(value)) doubts.push(`the value ${path} is not known offline`);
    return value.startsWith(ENCRYPTED) ? placeholder(path) : value;
  };
  const json = printJson(settle(values, "", ""));
  return { json, integers, unknown: doubts.length > 0 || holdsUnknown(json), doubts, given: () => values };
}
function readReference(reference, unit, context) {
  const kind = textAt(reference, "kind");
  const name = textAt(reference, "name");
  if (kind !== "ConfigMap" && kind !== "Secret" || name === void 0) {
    throw new RenderFailure("broken", "each entry of spec.valuesFrom needs a name and the kind ConfigMap or Secret");
  }
  const ref = { group: "", kind, namespace: unit.metadata.namespace, name };
  const key = textAt(reference, "valuesKey") ?? "values.yaml";
  const label = `the key "${key}" of ${formatRef(ref)}`;
  const source = context.cluster.get(ref);
  const entries = source ? configData(source) : /* @__PURE__ */ new Map();
  if (entries.has(key) || flagAt(reference, "optional")) return { label, text: entries.get(key) };
  if (entries.size === 0) return { label, text: placeholder(`${name}/${key}`) };
  throw new RenderFailure("broken", `${label} does not exist; its keys are ${[...entries.keys()].join(", ")}`);
}
function parseReference(text, label, parse2) {
  try {
    return parse2(text, label);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (holdsUnknown(text)) return text;
    if (error instanceof YamlLimitError || isLfsPointer(text))
      throw new RenderFailure("broken", `${label} ${error.reason}`);
    throw new RenderFailure("broken", `${label} holds invalid YAML at line ${error.location?.line ?? 1}`);
  }
}
function asValues(value, label, doubts) {
  if (value === void 0 || value === null) return {};
  if (isFields(value)) {
    const { sops, ...decrypted } = value;
    return textAt(sops, "mac") === void 0 ? value : decrypted;
  }
  if (!holdsUnknown(value)) throw new RenderFailure("broken", `${label} must hold a map of values`);
  doubts.push(`the values in ${label} are not known offline`);
  return {};
}
function setAtPath(values, path, text, literal) {
  if (text.startsWith(ENCRYPTED)) applySet(values, `${path}=${placeholder(path)}`);
  else if (literal) applySet(values, `${path}=${escapeForSet(text)}`, { strings: true });
  else if (!/^["']/.test(text) || !text.endsWith(text.charAt(0))) applySet(values, `${path}=${text}`);
  else applySet(values, `${path}=${text.replace(/^["']+|(?<!["'])["']+$/g, "")}`, { strings: true });
}

// src/data/releases.ts
var STORAGE_KEY = /^(persistence|persistentVolume(Claim)?|pvc|(data)?storage)$|[a-z]Persistence$/i;
var DESCRIBES_A_CLAIM = ["size", "storageClass", "storageClassName", "accessMode", "accessModes"];
var NOT_RENDERED = "the chart was not rendered, so it is not known whether its claims go";
var LET_IT_RENDER = "let the release render, to see its claims";
function stakeOfUninstall(release, spec, base, cluster) {
  const values = valuesOf2(release, base);
  if (isLonghorn(release, base) && !flagAt(spec, "spec", "uninstall", "disableHooks")) {
    return longhornStake(release, values, cluster);
  }
  const parts = release.rendering ? [] : claimEvidence(values);
  if (parts.length === 0) return void 0;
  return { lost: "the claims that its values ask for", parts, doubt: NOT_RENDERED, keep: LET_IT_RENDER };
}
function stakeOfUnseenUpgrade(before, after, base, head) {
  if (!isKind(after.ref, HELM_RELEASE) || after.failure?.kind === "broken" || !after.failure) return void 0;
  if (before.job.key === after.job.key) return void 0;
  const staying = claimEvidence(valuesOf2(after, head));
  const parts = claimEvidence(valuesOf2(before, base)).filter((path) => !staying.includes(path));
  const [first] = parts;
  if (first === void 0) return void 0;
  const field2 = first.split(".").at(-1) ?? first;
  const why = "its values no longer ask for them";
  return { lost: "claims that its values asked for", parts, doubt: NOT_RENDERED, keep: LET_IT_RENDER, why, field: field2 };
}
function valuesOf2({ unit }, { store, inputs }) {
  try {
    return composeValues(unit, { cluster: store, fluxVersion: inputs?.fluxVersion ?? "" }, parseYaml).given();
  } catch (error) {
    if (error instanceof RenderFailure) return fieldsAt(unit, "spec", "values");
    throw error;
  }
}
function claimEvidence(values, path = "values", inStorage = false) {
  if (values.enabled === false) return [];
  return Object.entries(values).flatMap(([key, value]) => {
    if (!isFields(value) || /^volumeClaimTemplates?$/.test(key) || value.enabled === false) return [];
    const place = `${path}.${key}`;
    if (/RetentionPolicy$/.test(key)) return value.whenDeleted === "Delete" ? place : [];
    const isStorage = STORAGE_KEY.test(key);
    if (!isStorage && !inStorage) return claimEvidence(value, place);
    if (bringsNoClaim(value)) return [];
    const asks = DESCRIBES_A_CLAIM.some((name) => value[name]) || value.type === "persistentVolumeClaim" || isStorage && value.enabled === true;
    return asks ? place : claimEvidence(value, place, isStorage);
  });
}
function bringsNoClaim(storage) {
  const type = textAt(storage, "type");
  return Boolean(storage.existingClaim) || storage.retain === true || storage.resourcePolicy === "keep" || textAt(storage, "annotations", "helm.sh/resource-policy") !== void 0 || type !== void 0 && !/^(pvc|persistentVolumeClaim|persistent-claim)$/i.test(type);
}
function isLonghorn({ unit, rendering }, { store }) {
  const source = sourceOf(unit)?.ref;
  const chart = rendering?.release?.chartName ?? textAt(unit, "spec", "chart", "spec", "chart") ?? textAt(source && store.get(source), "spec", "url");
  return /(^|\/)longhorn$/.test(chart ?? "");
}
function longhornStake(release, values, cluster) {
  const flag = "deleting-confirmation-flag";
  const setting = cluster.list({ group: "longhorn.io", kind: "Setting" }).find(({ metadata }) => metadata.name === flag);
  const isRendered = release.objects.some(
    (object) => new RegExp(`^\\s*${flag}: "?true`, "m").test(textAt(object, "data", "default-setting.yaml") ?? "")
  );
  const given = setting?.value ?? valueAt(values, "defaultSettings", "deletingConfirmationFlag") ?? values.deletingConfirmationFlag;
  const lost = "every Longhorn volume of the cluster";
  if (given === true || given === "true" || isRendered)
    return { lost, keep: `turn ${flag} off, which fails the uninstall` };
  return { lost, doubt: `Git does not set ${flag}, so the uninstall fails, unless that was set in the cluster` };
}

// src/data/row.ts
function valuesAt2(root, path) {
  const [, map, key] = /^metadata\.(annotations|labels)\.(.+)$/.exec(path) ?? [];
  const steps = map && key ? ["metadata", map, key] : path.split(".");
  let values = [root];
  for (const step of steps) values = values.flatMap((it) => step === "*" ? listAt(it) : [valueAt(it, step) ?? null]);
  return values.filter((value) => value !== null);
}
function field(path, ...wanted) {
  return {
    text: `${path}: ${wanted[0]}`,
    isOn(object) {
      const found = valuesAt2(object, path).flat();
      if (found.some((value) => wanted.some((one) => String(one) === String(value)))) return true;
      return holdsUnknown(found) && "unknown";
    }
  };
}
var annotation = (key, ...wanted) => ({
  ...field(`metadata.annotations.${key}`, ...wanted),
  text: `the annotation ${key}: "${wanted[0]}"`
});
var anyOf = (first, ...others) => ({
  text: first.text,
  isOn(object, site) {
    const answers = [first, ...others].map((setting) => setting.isOn(object, site));
    return answers.includes(true) || answers.includes("unknown") && "unknown";
  }
});
var UNKNOWN_VALUE = 'hangs on a value that is unknown offline; give that value in "existing"';
function turningOn(path, value, lost) {
  const setting = field(path, value);
  return (before, after, site) => {
    const [was, is] = [before && setting.isOn(before, site), setting.isOn(after, site)];
    if (!is || was === true || String(valuesAt2(before, path)) === String(valuesAt2(after, path))) return void 0;
    const ifNew = before ? void 0 : "the object is new, so there may be nothing to destroy yet";
    const doubt = is === "unknown" ? `${path} ${UNKNOWN_VALUE}` : ifNew;
    return { lost, doubt, why: `it gets ${setting.text}`, field: path.split(".").at(-1) ?? path };
  };
}

// src/data/crossplane.ts
var COMPOSITION = { group: XRD.group, kind: "Composition" };
var POLICIES = ["spec.deletionPolicy", "spec.managementPolicies"];
var COMPOSES_NOTHING = /auto-ready|environment-configs|extra-resources|sequencer|status-transformer/;
var isManaged = (object) => isFields(valueAt(object, "spec", "forProvider"));
var judgeManaged = (object, site) => {
  const ref = refOf(object);
  const definition = site.cluster.kinds.find(ref);
  const isNamespaced = /\.m\./.test(ref.group) || definition?.origin === "crd" && definition.namespaced;
  const given = valueAt(object, "spec", "managementPolicies");
  const policies = Array.isArray(given) ? textsAt(given) : ["*"];
  const orphans = !isNamespaced && textAt(object, "spec", "deletionPolicy") === "Orphan";
  const isUnknown2 = POLICIES.some((path) => holdsUnknown(valuesAt2(object, path)));
  if (!isUnknown2 && !policies.includes("Delete") && (orphans || !policies.includes("*"))) return void 0;
  const wrapped = asObject(valueAt(object, "spec", "forProvider", "manifest"), ref.name);
  const inner = wrapped && /^kubernetes(\.m)?\.crossplane\.io$/.test(ref.group) ? site.stakeOfPart(wrapped) : {};
  const keep = isNamespaced || policies.includes("Delete") ? "set spec.managementPolicies to a list with neither Delete nor *" : "set spec.deletionPolicy: Orphan";
  return inner && { ...inner, keep, ...isUnknown2 && { doubt: `its deletion policy ${UNKNOWN_VALUE}` } };
};
function asObject(template, name) {
  const [apiVersion, kind] = [textAt(template, "apiVersion"), textAt(template, "kind")];
  if (!apiVersion || !kind) return void 0;
  return { ...fieldsAt(template), apiVersion, kind, metadata: { ...fieldsAt(template, "metadata"), name } };
}
var definitionOf = (object, cluster) => cluster.list(XRD).find((xrd) => kindsDefinedByXrd(xrd).some((type) => isKind(object, type)));
var machinery = (object, name) => valueAt(object, "spec", "crossplane", name) ?? valueAt(object, "spec", name);
function compositionsOf(object, cluster) {
  const xrd = definitionOf(object, cluster);
  const kind = textAt(xrd, "spec", "names", "kind") ?? object.kind;
  const selector = machinery(object, "compositionSelector");
  const name = textAt(xrd, "spec", "enforcedCompositionRef", "name") ?? textAt(machinery(object, "compositionRef"), "name") ?? (selector ? void 0 : textAt(xrd, "spec", "defaultCompositionRef", "name"));
  return cluster.list(COMPOSITION).filter((composition) => {
    const type = valueAt(composition, "spec", "compositeTypeRef");
    if (name) return composition.metadata.name === name;
    const fits2 = textAt(type, "kind") === kind && groupOf(textAt(type, "apiVersion") ?? "") === groupOf(object.apiVersion);
    return fits2 && matchesSelector(selector, composition.metadata.labels);
  });
}
var isComposite = (object, { cluster }) => definitionOf(object, cluster) !== void 0 || ["compositionRef", "compositionSelector", "compositeDeletePolicy"].some((name) => machinery(object, name)) || compositionsOf(object, cluster).length > 0;
var resourcesOf = (composition) => ["spec.resources.*", "spec.pipeline.*.input.resources.*"].flatMap((path) => valuesAt2(composition, path));
function opaqueSteps(composition) {
  return listAt(composition, "spec", "pipeline").flatMap((step) => {
    const name = textAt(step, "functionRef", "name") ?? "a function";
    return COMPOSES_NOTHING.test(name) || listAt(step, "input", "resources").length > 0 ? [] : name;
  });
}
function stakeOfResource(resource, composition, composite, site) {
  const name = textAt(resource, "name") ?? "unnamed";
  const sets = ["spec.patchSets.*", "spec.pipeline.*.input.patchSets.*"].flatMap((path) => valuesAt2(composition, path));
  const patches = listAt(resource, "patches").flatMap((patch) => {
    const set = sets.find((it) => textAt(it, "name") === textAt(patch, "patchSetName"));
    return set ? listAt(set, "patches") : [patch];
  });
  const patchesProvider = patches.some((patch) => textAt(patch, "toFieldPath")?.startsWith("spec.forProvider"));
  const spec = patchesProvider ? { forProvider: {} } : {};
  let doubt;
  for (const patch of patches) {
    const from = textAt(patch, "fromFieldPath") ?? "";
    const to2 = textAt(patch, "toFieldPath") ?? from;
    const type = textAt(patch, "type") ?? "FromCompositeFieldPath";
    if (!POLICIES.includes(to2) || type.includes("ToComposite")) continue;
    const isCopy = type === "FromCompositeFieldPath" && listAt(patch, "transforms").length === 0;
    const [value] = isCopy ? valuesAt2(composite, from) : [];
    spec[to2.slice("spec.".length)] = value ?? null;
    if (value === void 0) doubt = `a patch sets ${to2} of "${name}" to a value that Git does not show`;
  }
  const object = asObject(mergeFields(fieldsAt(resource, "base"), { spec }), name);
  const stake = object && site.stakeOfPart(object);
  return stake ? [{ part: `${object.kind} "${name}"`, doubt: doubt ?? stake.doubt }] : [];
}
function joined(stakes) {
  const [first] = stakes;
  return first && { parts: stakes.map(({ part }) => part), doubt: stakes.every((it) => it.doubt) ? first.doubt : void 0 };
}
function hintsIn(composite) {
  const hints2 = Object.entries(fieldsAt(composite, "spec")).filter(([key, value]) => /sql|database|bucket|storage|persistence|store$/i.test(key) && value !== false).filter(([, value]) => valueAt(value, "enabled") !== false).map(([key]) => `spec.${key}`);
  return hints2.length > 0 ? `By their names, these fields ask for something that holds data: ${hints2.join(", ")}.` : void 0;
}
var judgeComposite = (composite, site) => {
  const compositions = compositionsOf(composite, site.cluster);
  const { name: own, namespace } = composite.metadata;
  const trace = `\`crossplane beta trace ${composite.kind} ${own}${namespace ? ` -n ${namespace}` : ""}\` lists what it composed`;
  const note = hintsIn(composite);
  if (compositions.length === 0) return { note, doubt: `its Composition is not in Git; ${trace}` };
  const stakes = compositions.map((composition) => {
    const name = formatRef(refOf(composition));
    const keep = `give each resource in ${name} a deletion policy that keeps it`;
    const stake2 = joined(resourcesOf(composition).flatMap((it) => stakeOfResource(it, composition, composite, site)));
    const steps = opaqueSteps(composition).join(", ");
    if (!steps || stake2 && !stake2.doubt) return stake2 && { ...stake2, keep };
    return {
      ...stake2,
      keep,
      note,
      doubt: `${name} makes its resources with ${steps}, which cannot be run offline; ${trace}`
    };
  });
  const stake = stakes.find(Boolean);
  if (!stake || stakes.every((it) => it && !it.doubt)) return stake;
  return { ...stake, doubt: stake.doubt ?? `${compositions.length} Compositions fit it, and not all of them destroy` };
};
var droppingResources = (before, after, site) => {
  if (!before) return void 0;
  const staying = resourcesOf(after).map((resource) => textAt(resource, "name"));
  const dropped = resourcesOf(before).filter((resource) => !staying.includes(textAt(resource, "name")));
  if (dropped.length === 0) return void 0;
  const { cluster } = site;
  const group2 = groupOf(textAt(before, "spec", "compositeTypeRef", "apiVersion") ?? "");
  const follower = cluster.types().flatMap((type) => type.group === group2 ? cluster.list(type) : []).filter((object) => machinery(object, "compositionUpdatePolicy") !== "Manual").find((object) => compositionsOf(object, cluster).some(({ metadata }) => metadata.name === before.metadata.name));
  const stake = joined(dropped.flatMap((resource) => stakeOfResource(resource, before, follower, site)));
  const unseen = opaqueSteps(after).length > 0 ? "a function may make them instead" : void 0;
  return stake && {
    ...stake,
    lost: "resources of each composite that follows it",
    doubt: stake.doubt ?? unseen ?? (follower ? void 0 : "Git shows no composite that follows it"),
    why: "it drops resources, and Crossplane deletes those",
    field: "resources",
    keep: "give those resources a deletion policy that keeps them, in an earlier merge"
  };
};

// src/data/operator-settings.ts
var HOLDERS = [
  { group: "acid.zalan.do", kind: "OperatorConfiguration" },
  { group: "apps", kind: "Deployment" },
  CONFIG_MAP,
  SECRET,
  HELM_RELEASE
];
var NAMES2 = ["metadata.name", "spec.chart.spec.chart", "spec.chartRef.name", "spec.template.spec.containers.*.image"];
var plain = (key) => key.replace(/[-_]/g, "").toLowerCase();
function operatorSetting(cluster, operator, key) {
  for (const object of HOLDERS.flatMap((type) => cluster.list(type))) {
    const names = NAMES2.flatMap((path) => valuesAt2(object, path));
    if (object.kind !== "OperatorConfiguration" && !names.some((name) => operator.test(String(name)))) continue;
    const isData = isKind(object, CONFIG_MAP) || isKind(object, SECRET);
    const settings2 = settingsIn(isData ? Object.fromEntries(configData(object)) : object);
    const found = settings2.find(([name, value]) => plain(name) === plain(key) && !value.startsWith("$("));
    if (found) return found[1];
  }
  return void 0;
}
function settingsIn(value) {
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => {
      const [, flag, given] = /^--([\w-]+)(?:=(.*))?$/.exec(typeof item === "string" ? item : "") ?? [];
      return flag ? [[flag, given ?? String(value[index + 1])]] : settingsIn(item);
    });
  }
  if (!isFields(value)) return [];
  if (typeof value.name === "string" && typeof value.value === "string") return [[value.name, value.value]];
  return Object.entries(value).flatMap(
    ([key, item]) => typeof item === "string" || typeof item === "boolean" ? [[key, String(item)]] : settingsIn(item)
  );
}
var namespaceAnnotation = ({ metadata }, cluster, key) => cluster.get({ ...NAMESPACE, name: metadata.namespace ?? "" })?.metadata.annotations?.[key];
var ZALANDO = /postgres-operator/;
var zalandoSwitchedOff = (key) => ({
  text: `the operator's ${key}: false`,
  isOn: (_, { cluster }) => operatorSetting(cluster, ZALANDO, key) === "false"
});
var ZALANDO_DELETE_PROTECTION = {
  text: "the operator's delete_annotation_name_key",
  isOn({ metadata: { name, annotations = {} } }, { cluster }) {
    const setting = (key) => operatorSetting(cluster, ZALANDO, key);
    if (setting("enable_owner_references") === "true") return false;
    const [nameKey, dateKey] = [setting("delete_annotation_name_key"), setting("delete_annotation_date_key")];
    return Boolean(nameKey && annotations[nameKey] !== name) || Boolean(dateKey && !annotations[dateKey]);
  }
};
var ACK_POLICY = "services.k8s.aws/deletion-policy";
var ACK_RETAINS = {
  text: `the annotation ${ACK_POLICY}: retain`,
  isOn(object, { cluster }) {
    const service = groupOf(object.apiVersion).replace(/\W.*/, "");
    const controller = new RegExp(`ack-${service}\\b|\\b${service}-(chart|controller)`);
    const policy = object.metadata.annotations?.[ACK_POLICY] ?? namespaceAnnotation(object, cluster, `${service}.${ACK_POLICY}`) ?? operatorSetting(cluster, controller, "deletion-policy");
    return policy === "retain";
  }
};
var AZURE_POLICY = "serviceoperator.azure.com/reconcile-policy";
var AZURE_KEEPS = ["detach-on-delete", "skip"];
var AZURE_DETACHES = {
  text: `the annotation ${AZURE_POLICY}: detach-on-delete`,
  isOn({ metadata }, { cluster }) {
    const operator = /azure-?service-?operator|\baso2?\b/;
    const policy = metadata.annotations?.[AZURE_POLICY] ?? operatorSetting(cluster, operator, "DEFAULT_RECONCILE_POLICY");
    return AZURE_KEEPS.includes(policy ?? "");
  }
};
var BROKER_KEEPS_TOPICS = {
  text: "the broker's delete.topic.enable: false",
  isOn({ metadata: { namespace, labels } }, { cluster }) {
    const name = labels?.["strimzi.io/cluster"];
    const named = cluster.list({ group: "kafka.strimzi.io", kind: "Kafka" }).filter((it) => it.metadata.name === name);
    const watches = (kafka) => (textAt(kafka, "spec", "entityOperator", "topicOperator", "watchedNamespace") ?? kafka.metadata.namespace) === namespace;
    const [config] = valuesAt2(named.find(watches), "spec.kafka.config");
    return isFields(config) && String(config["delete.topic.enable"]) === "false";
  }
};

// src/data/volumes.ts
var SNAPSHOTS = "snapshot.storage.k8s.io";
var nameOf2 = (object) => formatRef(refOf(object));
var claimFrom = (spec, name) => ({
  name,
  storageClassName: valueAt(spec, "storageClassName"),
  volumeName: valueAt(spec, "volumeName")
});
function claimsAt(...paths) {
  return (object) => paths.flatMap((path) => valuesAt2(object, path)).map(claimIn);
}
var CLASS_FIELDS = ["storageClassName", "storageClass", "class"];
var TEMPLATES = ["spec", "pvcTemplate", "volumeClaimTemplate", "persistentVolumeClaim", "pvc", "storage"];
function claimIn(storage) {
  const classIn = (map) => map === void 0 ? void 0 : [...CLASS_FIELDS.map((key) => valueAt(map, key)), ...TEMPLATES.map((key) => classIn(valueAt(map, key)))].find(
    (name) => typeof name === "string"
  );
  return { storageClassName: classIn(storage) };
}
function fateOfClaims(claims, namespace, cluster) {
  const evidence = claims.map((claim) => whyRetained(claim, namespace, cluster));
  const parts = claims.flatMap(({ name }) => name ?? []);
  if (evidence.every(Boolean)) return { parts, doubt: [...new Set(evidence)].join("; ") };
  return { parts, keep: "set persistentVolumeReclaimPolicy: Retain on the PersistentVolume behind each claim" };
}
function whyRetained(given, namespace, cluster) {
  const { name } = given;
  const inGit = name === void 0 ? void 0 : cluster.get({ ...PERSISTENT_VOLUME_CLAIM, namespace, name });
  const { storageClassName, volumeName } = inGit ? claimFrom(inGit.spec) : given;
  const volumes = cluster.list(PERSISTENT_VOLUME);
  const isReserved2 = (volume) => name !== void 0 && textAt(volume, "spec", "claimRef", "name") === name && textAt(volume, "spec", "claimRef", "namespace") === namespace;
  const bound = volumes.find((volume) => volume.metadata.name === volumeName || isReserved2(volume));
  const released = "but stays Released, and no new claim binds it until its claimRef is cleared";
  if (bound) return isRetained(bound) ? `${nameOf2(bound)} is retained, ${released}` : void 0;
  if (storageClassName === "") return `a volume without a class is made by hand and retained by default, ${released}`;
  const storageClass = typeof storageClassName === "string" ? cluster.get({ ...STORAGE_CLASS, name: storageClassName }) : defaultStorageClass(cluster);
  const provisions = storageClass && storageClass.provisioner !== "kubernetes.io/no-provisioner";
  const handMade = volumes.filter(
    (it) => storageClassName && textAt(it, "spec", "storageClassName") === storageClassName
  );
  if (!provisions && handMade.length > 0) {
    return handMade.every(isRetained) ? `each volume of its class is retained, ${released}` : void 0;
  }
  return storageClass?.reclaimPolicy === "Retain" ? classRetains(storageClass, "volume") : void 0;
}
var isRetained = (volume) => (textAt(volume, "spec", "persistentVolumeReclaimPolicy") ?? "Retain") === "Retain";
var classRetains = (holder, thing) => `${nameOf2(holder)} says Retain, but a ${thing} keeps the policy that its class had when it was made; check it in the cluster`;
function soleDefault(classes, key) {
  const defaults = classes.filter(({ metadata }) => metadata.annotations?.[key] === "true");
  return defaults.length === 1 ? defaults[0] : void 0;
}
var defaultStorageClass = (cluster) => soleDefault(cluster.list(STORAGE_CLASS), "storageclass.kubernetes.io/is-default-class");
var judgeSnapshot = (snapshot, { cluster }) => {
  const { name, namespace } = snapshot.metadata;
  const content = cluster.list({ group: SNAPSHOTS, kind: "VolumeSnapshotContent" }).find(
    (it) => it.metadata.name === textAt(snapshot, "spec", "source", "volumeSnapshotContentName") || textAt(it, "spec", "volumeSnapshotRef", "name") === name && textAt(it, "spec", "volumeSnapshotRef", "namespace") === namespace
  );
  const keep = "set deletionPolicy: Retain on its VolumeSnapshotContent";
  if (content) return textAt(content, "spec", "deletionPolicy") === "Retain" ? void 0 : { keep };
  const classes = cluster.list({ group: SNAPSHOTS, kind: "VolumeSnapshotClass" });
  const className = textAt(snapshot, "spec", "volumeSnapshotClassName");
  const snapshotClass = className ? classes.find(({ metadata }) => metadata.name === className) : soleDefault(classes, "snapshot.storage.kubernetes.io/is-default-class");
  if (!snapshotClass) return { keep, doubt: "neither its VolumeSnapshotContent nor its class is in Git" };
  return snapshotClass.deletionPolicy === "Retain" ? { doubt: classRetains(snapshotClass, "snapshot") } : { keep };
};
var judgeBucketClaim = (claim, { cluster }) => {
  const storageClass = cluster.get({ ...STORAGE_CLASS, name: textAt(claim, "spec", "storageClassName") ?? "" });
  if (textAt(storageClass, "parameters", "bucketName")) return void 0;
  return storageClass?.reclaimPolicy === "Retain" ? { doubt: classRetains(storageClass, "bucket") } : {};
};

// src/data/scaling.ts
var MAX_NAMED_REPLICAS = 1e3;
var countAt = (object, path, fallback) => Number(valuesAt2(object, path)[0] ?? fallback);
function ordinalsOf(set) {
  const replicas = countAt(set, "spec.replicas", 1);
  const length = Math.min(Number.isNaN(replicas) ? 1 : replicas, MAX_NAMED_REPLICAS);
  return Array.from({ length }, (_, index) => (countAt(set, "spec.ordinals.start", 0) || 0) + index);
}
var claimsOfReplicas = (set, ordinals) => ordinals.flatMap(
  (ordinal) => listAt(set, "spec", "volumeClaimTemplates").map(
    (template) => claimFrom(
      valueAt(template, "spec"),
      `${textAt(template, "metadata", "name") ?? ""}-${set.metadata.name}-${ordinal}`
    )
  )
);
function statefulSetClaims(set) {
  const ordinals = ordinalsOf(set);
  const keepsOld = textAt(set, "spec", "persistentVolumeClaimRetentionPolicy", "whenScaled") !== "Delete";
  return claimsOfReplicas(set, ordinals.length === 0 && keepsOld ? [0] : ordinals);
}
function mariaDbClaims(server) {
  const storage = valueAt(server, "spec", "storage");
  return valueAt(storage, "ephemeral") === true ? [] : [claimIn(storage)];
}
function losing(claims, object, site, edit) {
  if (claims.length === 0) return void 0;
  const fate = fateOfClaims(claims, object.metadata.namespace, site.cluster);
  return { ...fate, ...edit, lost: "the data on the claims that it gives up", doubt: edit.doubt ?? fate.doubt };
}
function scalingDown(policyPath, claimsOf = claimsOfReplicas) {
  const policy = field(`${policyPath}.whenScaled`, "Delete");
  return (before, after, site) => {
    const deletes = policy.isOn(after, site);
    if (!before || !deletes) return void 0;
    const [from, to2] = [before, after].map((set) => valueAt(set, "spec", "replicas"));
    const staying = new Set(ordinalsOf(after));
    const isUnknown2 = from !== to2 && holdsUnknown([from, to2]);
    const going = ordinalsOf(before).filter((ordinal) => isUnknown2 || !staying.has(ordinal));
    if (going.length === 0) return void 0;
    const unset = to2 === void 0 && from !== void 0 ? "without spec.replicas it falls to 1, unless an autoscaler owns that field" : void 0;
    return losing(claimsOf(before, going), before, site, {
      why: isUnknown2 ? "its replicas change" : `it loses ${going.length} of its replicas under ${policy.text}`,
      field: from === to2 ? "start" : "replicas",
      doubt: isUnknown2 || deletes === "unknown" ? `the scaling ${UNKNOWN_VALUE}` : unset,
      keep: `set ${policyPath}.whenScaled: Retain`
    });
  };
}
var KAFKA_NODES = ["spec", "spec.kafka", "spec.zookeeper"];
function kafkaVolumes(object, nodes) {
  const volumes = [`${nodes}.storage`, `${nodes}.storage.volumes.*`].flatMap((path) => valuesAt2(object, path));
  return volumes.filter((volume) => textAt(volume, "type") === "persistent-claim");
}
var deletesClaim = (volume) => valueAt(volume, "deleteClaim") === true;
function kafkaClaims(object) {
  const volumes = KAFKA_NODES.flatMap((nodes) => kafkaVolumes(object, nodes));
  return (volumes.some(deletesClaim) ? volumes.filter(deletesClaim) : volumes).map(claimIn);
}
var KAFKA_DELETE_CLAIM = {
  text: "deleteClaim: true",
  isOn(object) {
    const volumes = KAFKA_NODES.flatMap((nodes) => kafkaVolumes(object, nodes));
    return volumes.some(deletesClaim) || volumes.some((it) => holdsUnknown(valueAt(it, "deleteClaim"))) && "unknown";
  }
};
var KAFKA_EDITS = KAFKA_NODES.map((nodes) => (before, after, site) => {
  if (!before) return void 0;
  const volumes = kafkaVolumes(before, nodes).filter(deletesClaim);
  const keep = "set deleteClaim: false in an earlier merge";
  const [from, to2] = [countAt(before, `${nodes}.replicas`, 0), countAt(after, `${nodes}.replicas`, NaN)];
  if (to2 < from) {
    const why2 = `its replicas fall from ${from} to ${to2} under deleteClaim: true`;
    return losing(volumes.map(claimIn), before, site, { why: why2, field: "replicas", keep });
  }
  const staying = kafkaVolumes(after, nodes).map((volume) => valueAt(volume, "id") ?? 0);
  const dropped = volumes.filter((it) => staying.length > 0 && !staying.includes(valueAt(it, "id") ?? 0));
  const why = "it drops a volume that has deleteClaim: true";
  return losing(dropped.map(claimIn), before, site, { why, field: "volumes", keep });
});
function claimsOfNodeSet(nodeSet) {
  const templates = listAt(nodeSet, "volumeClaimTemplates");
  return templates.length > 0 ? templates.map(claimIn) : [{}];
}
function elasticsearchClaims(object) {
  const nodeSets = listAt(object, "spec", "nodeSets");
  return (nodeSets.length > 0 ? nodeSets : [{}]).flatMap(claimsOfNodeSet);
}
var shrinkingNodeSets = (before, after, site) => {
  const countOf = (name) => countAt(
    listAt(after, "spec", "nodeSets").find((nodeSet) => valueAt(nodeSet, "name") === name),
    "count",
    0
  );
  const shrunk = listAt(before, "spec", "nodeSets").filter(
    (it) => countOf(valueAt(it, "name")) < countAt(it, "count", 0)
  );
  return losing(shrunk.flatMap(claimsOfNodeSet), after, site, {
    why: `it drops or shrinks the node set ${shrunk.map((nodeSet) => textAt(nodeSet, "name")).join(", ")}`,
    field: "nodeSets",
    note: "The claims go under either volumeClaimDeletePolicy. Only shards that fit on the remaining nodes can move."
  });
};

// src/data/kinds.ts
var ONLY_SETTINGS = /^(image|notification|source)\.toolkit\.fluxcd\.io$/;
var KUBERNETES = [
  {
    kind: "PersistentVolumeClaim.",
    holds: "the data on its volume",
    claims: ({ spec, metadata }) => [claimFrom(spec, metadata.name)]
  },
  {
    kind: "PersistentVolume.",
    holds: "the data on it",
    judge: (volume) => isRetained(volume) ? { doubt: "its reclaim policy is Retain, so the storage behind it stays, but no claim can reach that" } : { keep: "set spec.persistentVolumeReclaimPolicy: Retain" }
  },
  {
    kind: "StatefulSet.apps",
    holds: "the data on its claims",
    claims: statefulSetClaims,
    owned: true,
    onlyWith: field("spec.persistentVolumeClaimRetentionPolicy.whenDeleted", "Delete"),
    edits: [scalingDown("spec.persistentVolumeClaimRetentionPolicy")]
  },
  { kind: "VolumeSnapshot.snapshot.storage.k8s.io", holds: "the snapshot", judge: judgeSnapshot },
  {
    kind: "VolumeSnapshotContent.snapshot.storage.k8s.io",
    holds: "the snapshot",
    keptBy: [field("spec.deletionPolicy", "Retain")]
  },
  // The doubt on these falls away once something in them is known to be destroyed.
  {
    kind: "Namespace.",
    holds: "everything in it, in Git or not",
    judge: () => ({ doubt: "Git shows nothing in it that is sure to lose data, but the cluster may hold more" })
  },
  {
    kind: "{CustomResourceDefinition.apiextensions.k8s.io,CompositeResourceDefinition.apiextensions.crossplane.io}",
    holds: "every instance in the cluster",
    judge(definition) {
      if (ONLY_SETTINGS.test(textAt(definition, "spec", "group") ?? "")) return void 0;
      return {
        lost: `every ${textAt(definition, "spec", "names", "kind") ?? "instance"} in the cluster`,
        doubt: "Git shows no instance that is sure to lose data, but the cluster may hold more"
      };
    }
  }
];
var DATABASES = [
  {
    kind: "Cluster.postgresql.cnpg.io",
    holds: "its databases",
    claims: alwaysClaims("spec.storage", "spec.walStorage", "spec.tablespaces.*"),
    owned: true
  },
  {
    kind: "Database.postgresql.cnpg.io",
    holds: "the database in its server",
    onlyWith: field("spec.databaseReclaimPolicy", "delete"),
    edits: [turningOn("spec.ensure", "absent", "the database in its server")]
  },
  {
    kind: "postgresql.acid.zalan.do",
    holds: "its databases",
    claims: alwaysClaims("spec.volume"),
    keptBy: [zalandoSwitchedOff("enable_persistent_volume_claim_deletion"), ZALANDO_DELETE_PROTECTION],
    judge: (server, site) => goesWithItsCrd(server, site) ? { doubt: "only a running operator deletes the claims" } : {}
  },
  {
    kind: "postgresql.acid.zalan.do",
    holds: "the Secrets with its passwords",
    keptBy: [zalandoSwitchedOff("enable_secrets_deletion"), ZALANDO_DELETE_PROTECTION],
    judge: () => ({ doubt: "the passwords can be set anew, as long as the databases stay" })
  },
  {
    kind: "MariaDB.k8s.mariadb.com",
    holds: "its databases",
    claims: mariaDbClaims,
    owned: true,
    onlyWith: field("spec.storage.pvcRetentionPolicy.whenDeleted", "Delete"),
    edits: [scalingDown("spec.storage.pvcRetentionPolicy", mariaDbClaims)]
  },
  ...Object.entries({ Database: "the database", User: "the account", Grant: "the privileges" }).map(
    ([kind, thing]) => ({
      kind: `${kind}.k8s.mariadb.com`,
      holds: `${thing} in its server`,
      keptBy: [field("spec.cleanupPolicy", "Skip")],
      judge: (object, site) => losesItsMariaDb(object, site) ? { doubt: "its MariaDB goes too, and nothing is dropped if that is first" } : {}
    })
  ),
  {
    kind: "PerconaXtraDBCluster.pxc.percona.com",
    holds: "its databases",
    claims: alwaysClaims("spec.pxc.volumeSpec"),
    onlyWith: perconaFinalizer("delete-pxc-pvc")
  },
  {
    kind: "PerconaXtraDBCluster.pxc.percona.com",
    holds: "the data of its ProxySQL",
    claims: alwaysClaims("spec.proxysql.volumeSpec"),
    onlyWith: perconaFinalizer("delete-proxysql-pvc")
  },
  {
    kind: "PerconaServerMongoDB.psmdb.percona.com",
    holds: "its databases and Secrets",
    claims: alwaysClaims("spec.replsets.*.volumeSpec"),
    onlyWith: perconaFinalizer("delete-psmdb-pvc")
  },
  {
    kind: "PerconaServerMongoDB.psmdb.percona.com",
    holds: "its logs for point-in-time recovery",
    onlyWith: perconaFinalizer("delete-pitr-chunks")
  },
  {
    kind: "PerconaPGCluster.pgv2.percona.com",
    holds: "its databases and Secrets",
    claims: alwaysClaims("spec.instances.*.dataVolumeClaimSpec"),
    onlyWith: perconaFinalizer("delete-pvc")
  },
  { kind: "PerconaPGCluster.pgv2.percona.com", holds: "its backups", onlyWith: perconaFinalizer("delete-backups") },
  { kind: "Percona*Backup.{pxc,psmdb}.percona.com", holds: "the backup", onlyWith: perconaFinalizer("delete-backup") },
  {
    kind: "Elasticsearch.elasticsearch.k8s.elastic.co",
    holds: "its indices",
    claims: elasticsearchClaims,
    owned: true,
    keptBy: [field("spec.volumeClaimDeletePolicy", "DeleteOnScaledownOnly")],
    edits: [shrinkingNodeSets]
  }
];
var QUEUES_AND_SECRETS = [
  {
    kind: "{Kafka,KafkaNodePool}.kafka.strimzi.io",
    holds: "the messages on its claims",
    claims: kafkaClaims,
    owned: true,
    onlyWith: KAFKA_DELETE_CLAIM,
    edits: KAFKA_EDITS
  },
  {
    kind: "KafkaTopic.kafka.strimzi.io",
    holds: "the topic and its messages",
    keptBy: [annotation("strimzi.io/managed", "false"), BROKER_KEEPS_TOPICS]
  },
  {
    kind: "PushSecret.external-secrets.io",
    holds: "the value at the provider",
    onlyWith: field("spec.deletionPolicy", "Delete")
  }
];
var STORAGE_AND_MACHINES = [
  {
    kind: "CephCluster.ceph.rook.io",
    holds: "everything on its disks",
    onlyWith: field("spec.cleanupPolicy.confirmation", "yes-really-destroy-data")
  },
  {
    kind: "CephCluster.ceph.rook.io",
    holds: "the volumes that it serves",
    onlyWith: field("spec.cleanupPolicy.allowUninstallWithVolumes", true),
    judge: () => ({ doubt: "the disks keep their data, but no Ceph is left to read it" })
  },
  {
    kind: "CephBlockPool.ceph.rook.io",
    holds: "the pool and its images",
    judge: ({ metadata }) => metadata.annotations?.["rook.io/force-deletion"]?.toLowerCase() === "true" ? { keep: "drop the annotation rook.io/force-deletion" } : { doubt: "Rook deletes the pool only once it is empty, and the delete hangs until then" }
  },
  {
    kind: "CephFilesystem.ceph.rook.io",
    holds: "the file system",
    keptBy: [field("spec.preserveFilesystemOnDelete", true), field("spec.preservePoolsOnDelete", true)]
  },
  {
    kind: "CephObjectStore.ceph.rook.io",
    holds: "its pools",
    keptBy: [field("spec.preservePoolsOnDelete", true)],
    judge: () => ({ doubt: "Rook deletes the pools only once no bucket is left, and the delete hangs until then" })
  },
  { kind: "ObjectBucketClaim.objectbucket.io", holds: "the bucket and its objects", judge: judgeBucketClaim },
  {
    kind: "VirtualMachine.kubevirt.io",
    holds: "the disks of its dataVolumeTemplates",
    claims: claimsAt("spec.dataVolumeTemplates.*"),
    owned: true
  },
  { kind: "DataVolume.cdi.kubevirt.io", holds: "its disk", claims: claimsAt("spec"), owned: true },
  {
    kind: "{KubeVirt.kubevirt.io,CDI.cdi.kubevirt.io}",
    holds: "every virtual machine or disk that it runs",
    keptBy: [field("spec.uninstallStrategy", "BlockUninstallIfWorkloadsExist")],
    judge: (object) => textAt(object, "spec", "uninstallStrategy") ? {} : { doubt: "it leaves spec.uninstallStrategy to the operator" }
  },
  {
    kind: "Cluster.cluster.x-k8s.io",
    holds: "the whole cluster: its machines, its control plane and its infrastructure",
    judge: (cluster) => flagAt(cluster, "spec", "paused") || cluster.metadata.annotations?.["cluster.x-k8s.io/paused"] !== void 0 ? { note: "Pausing keeps nothing: it stays in Terminating, and goes when it is resumed." } : {}
  },
  { kind: "MachineDeployment.cluster.x-k8s.io", holds: "its machines" }
];
var CLOUD = [
  { kind: isManaged, holds: "the resource that it manages", judge: judgeManaged },
  { kind: isComposite, holds: "all that it composed", judge: judgeComposite },
  {
    kind: "Composition.apiextensions.crossplane.io",
    edits: [droppingResources]
  },
  {
    kind: "*.*.services.k8s.aws",
    holds: "the resource at AWS",
    keptBy: [ACK_RETAINS, annotation("services.k8s.aws/read-only", "true")]
  },
  {
    kind: inGroups(/(?<!\bcore)\.cnrm\.cloud\.google\.com$/),
    holds: "the resource at Google Cloud",
    keptBy: [annotation("cnrm.cloud.google.com/deletion-policy", "abandon")],
    judge(object, site) {
      if (goesWithItsCrd(object, site)) return void 0;
      const isForced = object.metadata.annotations?.["cnrm.cloud.google.com/force-destroy"] === "true";
      return object.kind === "StorageBucket" && !isForced ? { doubt: "the bucket is deleted only if it is empty" } : {};
    }
  },
  {
    // The groups that are left out belong to add-ons of AKS, and not to the Azure Service Operator.
    kind: inGroups(/(?<!\b(karpenter|kubernetes|acn|arc|clusterconfig|serviceoperator))\.azure\.com$/),
    holds: "the resource at Azure",
    keptBy: [AZURE_DETACHES],
    judge: (object, { cluster }) => ({
      ...object.kind === "ResourceGroup" && { lost: "the resource group at Azure and everything in it" },
      ...!object.metadata.annotations?.[AZURE_POLICY] && AZURE_KEEPS.includes(namespaceAnnotation(object, cluster, AZURE_POLICY) ?? "") && {
        doubt: `only its Namespace has ${AZURE_POLICY}, which the operator may not read from there`
      }
    })
  },
  {
    kind: "Terraform.infra.contrib.fluxcd.io",
    holds: "the infrastructure in its state",
    onlyWith: field("spec.destroyResourcesOnDeletion", true),
    edits: [turningOn("spec.destroy", true, "the infrastructure in its state")]
  }
];
var DATA_KINDS = [
  ...KUBERNETES,
  ...DATABASES,
  ...QUEUES_AND_SECRETS,
  ...STORAGE_AND_MACHINES,
  ...CLOUD
];
function inGroups(groups) {
  return ({ apiVersion }) => groups.test(groupOf(apiVersion));
}
function alwaysClaims(...paths) {
  return (object) => {
    const claims = claimsAt(...paths)(object);
    return claims.length > 0 ? claims : [{}];
  };
}
function perconaFinalizer(name) {
  return { ...field("metadata.finalizers", `percona.com/${name}`, name), text: `the finalizer percona.com/${name}` };
}
function goesWithItsCrd(object, site) {
  return site.removalOf(refOf(object))?.cause.by.kind === CRD.kind;
}
function losesItsMariaDb(object, site) {
  const name = textAt(object, "spec", "mariaDbRef", "name") ?? "";
  const namespace = textAt(object, "spec", "mariaDbRef", "namespace") ?? object.metadata.namespace;
  return site.removalOf({ group: "k8s.mariadb.com", kind: "MariaDB", namespace, name }) !== void 0;
}

// src/data/stake.ts
var MAX_NESTING2 = 4;
var Stakes = class _Stakes {
  constructor(head, cluster, removalOf = () => void 0, nesting = 0) {
    this.head = head;
    this.cluster = cluster;
    this.removalOf = removalOf;
    this.nesting = nesting;
    this.rows = [...DATA_KINDS, ...(head.inputs?.holdsData ?? []).map(rowFrom)];
  }
  head;
  cluster;
  removalOf;
  nesting;
  rows;
  /** `orphan`: the delete spares the object's dependents. */
  ofDelete(object, { orphan = false } = {}) {
    return worstOf(this.rowsOf(object).flatMap((row) => this.stakeBy(row, object, orphan) ?? []));
  }
  ofEdit(before, after) {
    const rules = this.rowsOf(after, (row) => row.edits !== void 0).flatMap(({ edits = [] }) => edits);
    return worstOf(rules.flatMap((rule) => rule(before, after, this) ?? []));
  }
  /** Whether the object has claims of its own, whatever becomes of them. */
  hasClaims(object) {
    return this.rowsOf(object).some(({ claims }) => claims?.(object).length);
  }
  stakeOfPart(object) {
    if (this.nesting === MAX_NESTING2)
      return { lost: "all that it composed", doubt: "its Compositions nest too deeply" };
    return new _Stakes(this.head, this.cluster, void 0, this.nesting + 1).ofDelete(object);
  }
  rowsOf(object, isWanted = () => true) {
    const type = typeKey(refOf(object));
    return this.rows.filter(isWanted).filter(({ kind }) => typeof kind === "string" ? matchesName(kind, type) : kind(object, this));
  }
  stakeBy(row, object, orphan) {
    const { holds, onlyWith, keptBy: [advised, ...others] = [] } = row;
    const claims = row.claims?.(object);
    if (holds === void 0 || claims?.length === 0) return void 0;
    const { namespace } = object.metadata;
    const fate = claims && fateOfClaims(claims, namespace, this.cluster);
    const isArmed = onlyWith?.isOn(object, this) ?? true;
    const isKept = advised ? anyOf(advised, ...others).isOn(object, this) : false;
    if (!isArmed || isKept === true || orphan && row.owned) {
      const home = fate && namespace ? this.removalOf({ ...NAMESPACE, name: namespace }) : void 0;
      if (!home) return void 0;
      const doubt = home.outcome === "unknown" ? `it is not certain that ${formatRef(home.ref)} is deleted` : void 0;
      const note = `Its claims would stay, but they go with ${formatRef(home.ref)}.`;
      return { lost: holds, doubt, ...fate, note, keep: `keep ${formatRef(home.ref)}` };
    }
    const verdict = row.judge ? row.judge(object, this) : {};
    const undecided = isArmed === "unknown" ? onlyWith : isKept === "unknown" ? advised : void 0;
    const keep = onlyWith ? `drop ${onlyWith.text}` : advised && `set ${advised.text}`;
    return verdict && {
      lost: holds,
      ...fate,
      ...keep && { keep },
      ...verdict,
      ...undecided && { doubt: `whether it has ${undecided.text} ${UNKNOWN_VALUE}` }
    };
  }
};
function worstOf(stakes) {
  const certain = stakes.filter(({ doubt }) => !doubt);
  const [first] = certain;
  if (!first) return stakes[0];
  const all = (part) => [...new Set(certain.flatMap((it) => part(it) ?? []))].join(" and ");
  return { ...first, lost: all(({ lost }) => lost), keep: all(({ keep }) => keep) || void 0 };
}
function rowFrom({ kind, holds, keptBy, onlyWith, destroyedBy }) {
  const settings2 = (map) => Object.entries(map).map(([path, value]) => field(path, value));
  const [first, ...others] = settings2(onlyWith);
  return {
    kind: kind.includes(".") ? kind : `${kind}.*`,
    holds,
    keptBy: settings2(keptBy),
    onlyWith: first && anyOf(first, ...others),
    edits: Object.entries(destroyedBy).map(([path, value]) => turningOn(path, value, holds))
  };
}

// src/data/losses.ts
var isCertain = ({ stake, unless }) => !stake.doubt && !unless;
var known3 = /* @__PURE__ */ new WeakMap();
function lossesOf(rehearsal) {
  return getOrCreate(known3, rehearsal, () => {
    const now = [...byDeletes(rehearsal), ...byReleases(rehearsal), ...byEdits(rehearsal)];
    const unless = "it waits behind suspend, and comes when the unit is resumed";
    const later = rehearsal.resumed ? lossesOf(rehearsal.resumed).map((loss) => ({ ...loss, unless })) : [];
    return uniqueBy([...now.filter(isCertain), ...now, ...later], placeOf3);
  });
}
async function lossesBehind(blocked, rehearsal) {
  return lossesWith(blocked, await rehearsal.unguarded());
}
function lossesWith(start, rehearsal) {
  const follows2 = (removal) => removal !== void 0 && (placeOf3(removal) === placeOf3(start) || follows2(removal.cause.after));
  return lossesOf(rehearsal).filter(
    ({ road }) => road.type !== "edit" && follows2(road.type === "delete" ? road.removal : road.cause.after)
  );
}
function byDeletes(rehearsal) {
  const going = rehearsal.removals.filter((removal) => isReallyDeleted(removal) || removal.outcome === "unknown");
  const byPlace = new Map(going.map((removal) => [placeOf3(removal), removal]));
  const editedByHooks = new Set(
    rehearsal.events.flatMap((event) => {
      const isEdit = event.type === "request" && event.sender.hook && event.response.ok && "change" in event.request;
      return isEdit && event.live ? placeOf3({ clusterId: event.clusterId, ref: refOf(event.live) }) : [];
    })
  );
  const losses = going.flatMap((removal) => {
    const { ref, clusterId, object, cause, owners } = removal;
    const before = rehearsal.before(clusterId);
    const stakes = new Stakes(rehearsal.head, before, (other) => byPlace.get(placeOf3({ clusterId, ref: other })));
    const original = editedByHooks.has(placeOf3(removal)) ? void 0 : before.get(ref);
    const stake = stakes.ofDelete(object, cause) ?? (original && original !== object ? stakes.ofDelete(original, cause) : void 0);
    const unless = removal.outcome === "unknown" ? whyUnknown(removal) : void 0;
    return stake ? [{ ref, clusterId, stake, owners, unless, road: { type: "delete", removal } }] : [];
  });
  return losses.map((loss) => withContents(loss, losses));
}
function whyUnknown({ reasons: [reason], cause: { after } }) {
  return reason ?? (after ? whyUnknown(after) : "it is not certain that the delete is sent");
}
function withContents(loss, all) {
  const holds = loss.road.type === "delete" ? contentsTest(loss.road.removal.object) : void 0;
  const inside = holds ? all.filter((it) => it.clusterId === loss.clusterId && holds(it.ref) && !it.stake.doubt) : [];
  if (inside.length === 0) return loss;
  return { ...loss, stake: { ...loss.stake, doubt: void 0, parts: inside.map(({ ref }) => formatRef(ref)) } };
}
function contentsTest(holder) {
  if (isKind(holder, NAMESPACE)) return ({ namespace }) => namespace === holder.metadata.name;
  if (!isKind(holder, CRD) && !isKind(holder, XRD)) return void 0;
  const types = isKind(holder, XRD) ? kindsDefinedByXrd(holder) : [kindDefinedBy(holder) ?? []].flat();
  return (ref) => types.some((type) => isKind(ref, type));
}
function byReleases(rehearsal) {
  const { base, head, events, removals } = rehearsal;
  const uninstalls = events.flatMap((event) => {
    if (event.type !== "uninstall") return [];
    const { release, spec, cause } = event;
    const { ref, clusterId } = release;
    const stake = stakeOfUninstall(release, spec, base, rehearsal.before(clusterId));
    const removal = removals.find((it) => refKey(it.ref) === release.key);
    const unless = cause.doubt ?? (removal?.outcome === "unknown" ? whyUnknown(removal) : void 0);
    const owners = base.chainOf(base.parentOf(release));
    return stake ? [{ ref, clusterId, stake, owners, unless, road: { type: "uninstall", cause } }] : [];
  });
  const upgrades = [...head.units.values()].flatMap((after) => {
    const before = head.counterpartIn(base, after);
    const stake = before && stakeOfUnseenUpgrade(before, after, base, head);
    return stake ? [editLoss(after.ref, after.clusterId, stake, head.chainOf(head.parentOf(after)))] : [];
  });
  return [...uninstalls, ...upgrades];
}
function byEdits(rehearsal) {
  const { head } = rehearsal;
  const stakesIn = /* @__PURE__ */ new Map();
  return rehearsal.events.flatMap((event) => {
    if (event.type !== "request" || !event.response.ok) return [];
    const { clusterId, request, sender } = event;
    const [written] = event.response.objects;
    const isWrite = (request.verb === "create" || "change" in request) && !(request.dryRun && sender.hook);
    if (!isWrite || !written) return [];
    const ref = refOf(written);
    const before = rehearsal.before(clusterId);
    const stakes = getOrCreate(stakesIn, clusterId, () => new Stakes(head, before));
    const stake = stakes.ofEdit(before.get(ref), written);
    if (!stake) return [];
    const [owner] = head.ownersOf(clusterId, ref);
    return owner?.suspended ? [] : editLoss(ref, clusterId, stake, head.chainOf(owner));
  });
}
function editLoss(ref, clusterId, { why, field: field2, ...stake }, owners) {
  return { ref, clusterId, stake, owners, road: { type: "edit", why, field: field2 } };
}

// src/kube/helm-hooks.ts
var EVENT = /^(?:(?:pre|post)-(?:install|upgrade|rollback|delete)|test)$/;
function wordsOf2(object, annotation2) {
  return object.metadata.annotations?.[annotation2]?.split(",").map((word) => word.trim().toLowerCase());
}
function isHook(object) {
  return wordsOf2(object, "helm.sh/hook") !== void 0;
}
function hookEvents(object) {
  const events = wordsOf2(object, "helm.sh/hook")?.map((word) => word === "test-success" ? "test" : word) ?? [];
  return events.every((event) => EVENT.test(event)) ? events : [];
}
function hooksFor(hooks, event) {
  return hooks.filter((hook) => hookEvents(hook).includes(event)).sort((a, b) => weightOf(a) - weightOf(b) || compareText(a.metadata.name, b.metadata.name) || byInstallOrder(a, b));
}
function hookDeletePolicies(object) {
  return wordsOf2(object, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"];
}
function weightOf(hook) {
  const weight = hook.metadata.annotations?.["helm.sh/hook-weight"] ?? "";
  return /^[-+]?\d+$/.test(weight) ? Number(weight) : 0;
}
var KINDS = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret SecretList ConfigMap StorageClass PersistentVolume PersistentVolumeClaim
  CustomResourceDefinition ClusterRole ClusterRoleList ClusterRoleBinding ClusterRoleBindingList Role RoleList
  RoleBinding RoleBindingList Service DaemonSet Pod ReplicationController ReplicaSet Deployment HorizontalPodAutoscaler
  StatefulSet Job CronJob IngressClass Ingress APIService MutatingWebhookConfiguration
  ValidatingWebhookConfiguration`.split(/\s+/);
var RANKS = new Map(KINDS.map((kind, rank) => [kind, rank]));
function byInstallOrder(a, b) {
  return (RANKS.get(a.kind) ?? KINDS.length) - (RANKS.get(b.kind) ?? KINDS.length) || compareText(a.kind, b.kind);
}
var isWorkload = (hook) => hook.kind === "Job" || hook.kind === "Pod";
var CLEANS_UP = "prunecheck/cleans-up";
function declaresCleanup({ metadata }, ref) {
  const near = ref.namespace === metadata.namespace ? `${ref.kind}/${ref.name}` : void 0;
  const names = [formatRef(ref), near].map((name) => name?.toLowerCase());
  const entries = metadata.annotations?.[CLEANS_UP]?.split(/[\s,]+/) ?? [];
  return entries.some((entry) => names.includes(entry.toLowerCase()));
}

// src/rules/shared/wording.ts
var NAMES_IN_A_LIST = 5;
var nameOf3 = (object) => formatRef(refOf(object));
function listNames(names) {
  const shown = names.slice(0, NAMES_IN_A_LIST).join(", ");
  return names.length > NAMES_IN_A_LIST ? `${shown} and ${names.length - NAMES_IN_A_LIST} more` : shown;
}
var listRefs = (refs) => listNames(refs.map(formatRef));
var ownerRefs = ({ owners }) => owners.map(({ ref }) => ref).filter(({ name }) => name !== PATH_ROOT);
function describeCause(removal) {
  const { cause, sender } = removal;
  const start = origin(removal);
  const steps = [];
  for (let step = cause.after; step; step = step.cause.after) steps.unshift(formatRef(step.ref));
  const notes = /* @__PURE__ */ new Set([...start.cause.notes ?? [], ...cause.notes ?? []]);
  return [
    detail("why", `${describeStep(removal)}${sender ? `, as ${sender.username}` : ""}`),
    ...start === removal ? [] : [detail("set off by", `${steps.join(" > ")} (${describeStep(start)})`)],
    ...ownerRefs(removal).length > 1 ? [detail("owners", ownerRefs(removal).map(formatRef).join(" > "))] : [],
    ...[...notes].map((note) => detail("note", note))
  ];
}
var describeStep = ({ cause: { step, by } }) => step.why(actorName(by));

// src/rules/shared/hook-advice.ts
async function whyHooksMiss(removal, { rehearsal, locator }) {
  const { base, head } = rehearsal;
  const names = [removal.ref.name, origin(removal).ref.name];
  const advice = [];
  for (const before of removal.owners.filter(({ rendering }) => rendering?.release)) {
    const release = base.counterpartIn(head, before) ?? before;
    const old = new Set(before.hooks.map(keyOf));
    for (const hook of release.hooks.filter(isWorkload)) {
      const record = rehearsal.hooks.find((candidate) => keyOf(candidate.hook) === keyOf(hook));
      const isNear = !old.has(keyOf(hook)) || names.some((name) => mentions(JSON.stringify(hook.spec ?? {}).replaceAll("\\n", " "), name)) || record?.run.calls.some((call2) => isAbout(call2, removal.ref));
      if (!isNear) continue;
      const { why, source } = record ? whyRunMisses(record, removal) : whyNotRun(hook, release, removal);
      const location = await locator.hookLine(release, hook, source);
      advice.push(`hook ${nameOf3(hook)}${location ? ` (${formatLocation(location)})` : ""} ${why}`);
    }
    for (const location of await locator.unrenderedHooks(release, names)) {
      advice.push(`the hook in ${formatLocation(location)} is not rendered for this variant`);
    }
  }
  return advice;
}
function whyNotRun(hook, { ref, unit }, removal) {
  const { step } = origin(removal).cause;
  const event = step.followsUpgradeHooks ? "pre-upgrade" : "pre-delete";
  const events = hookEvents(hook).join(", ");
  if (!hookEvents(hook).includes(event)) {
    return { why: `runs on ${events}; only a ${event} hook runs before this delete`, source: "helm.sh/hook" };
  }
  const action = event === "pre-upgrade" ? "upgrade" : "uninstall";
  if (flagAt(unit, "spec", action, "disableHooks")) {
    return { why: `does not run: ${formatRef(ref)} has ${action}.disableHooks` };
  }
  return event === "pre-delete" ? { why: "does not run: an uninstall runs the hooks that were stored with the installed release" } : { why: "does not run: an earlier hook fails" };
}
function whyRunMisses({ run }, removal) {
  if (run.result === "failed") return { why: `fails, and so clears nothing: ${run.reason}`, source: run.place?.source };
  if (run.opaque) return { why: `cannot be read, but its RBAC allows neither patching nor deleting the object` };
  const own = run.calls.filter((call2) => isAbout(call2, removal.ref));
  const writes = own.filter(({ request }) => request.verb !== "get");
  const at = (call2, why) => ({ why, source: call2.source });
  const forbidden2 = run.calls.find(({ response }) => !response.ok && response.reason === "Forbidden");
  if (forbidden2 && !forbidden2.response.ok) return at(forbidden2, `lacks a right: ${forbidden2.response.message}`);
  const refused = writes.find(({ response }) => !response.ok);
  if (refused && !refused.response.ok) {
    return refused.request.verb === "delete" ? at(refused, "deletes the object while it is still protected, and ignores the denial") : at(refused, `cannot change the object: ${refused.response.message}`);
  }
  const [write] = writes;
  if (write && writes.every(({ request }) => "dryRun" in request && request.dryRun))
    return at(write, "only does a dry run");
  if (write) return at(write, "changes the object, but the policy still denies its delete");
  const outer = removal.cause.after;
  const outerWrite = outer && run.calls.find((call2) => isAbout(call2, outer.ref) && call2.request.verb !== "get");
  if (outerWrite) return at(outerWrite, `clears ${formatRef(outer.ref)}, but forgets this object inside it`);
  for (const call2 of run.calls) {
    const { request, response } = call2;
    if ("ref" in request && request.ref.kind === removal.ref.kind && !response.ok) {
      const differs = request.ref.name === removal.ref.name ? "namespace" : "name";
      return at(call2, `looks for ${formatRef(request.ref)}, which has the wrong ${differs}`);
    }
  }
  return { why: "succeeds without changing the object", source: own[0]?.source };
}
function isAbout({ request }, ref) {
  return "ref" in request && refKey(request.ref) === refKey(ref);
}

// src/rules/shared/loss-advice.ts
var THEN_MERGE = "wait until that is in the cluster, then merge this change";
function safeSteps({ stake: { keep, doubt }, road }) {
  const ifMeant = doubt ? "If it is meant to go, check what it holds first" : "If it is meant to go, take a backup first";
  if (road.type === "edit") return `undo the edit${keep ? `, or ${keep}` : ""}. ${ifMeant}`;
  if (road.type === "uninstall") {
    const undo = road.cause.after ? "keep the release" : "undo the edit";
    return `${undo}${keep ? `, or ${keep}` : ""}. ${ifMeant}`;
  }
  const { cause, stillRendered } = road.removal;
  const { step, by } = cause;
  if (stillRendered && step.releasesObject && step.optOut) {
    const steps = `first annotate it with ${step.optOut} in a merge of its own; ${THEN_MERGE}`;
    return `to move it with its data, ${steps}; drop the annotation once the new owner has it`;
  }
  const stay = step.howToKeep?.(actorName(by)) ?? "keep the object from being deleted";
  const spare = keep && `. To delete the object and keep what it holds, first ${keep}; ${THEN_MERGE}`;
  return `to keep it, ${stay}${spare ?? ""}. ${ifMeant}`;
}
function safeReplacement(ref, clusterId, rehearsal) {
  const cluster = rehearsal.before(clusterId);
  const live = cluster.get(ref);
  const stakes = new Stakes(rehearsal.head, cluster);
  const stake = live && stakes.ofDelete(live);
  const orphanIt = "delete it with `kubectl delete --cascade=orphan` as you merge, which keeps its Pods and claims";
  if (stake) {
    const way2 = isKind(ref, STATEFUL_SET) ? orphanIt : "add a second object, move the data, and remove this one later";
    const effect = `${stake.doubt ? "may destroy" : "destroys"} ${stake.lost}`;
    return `undo the edit, or ${way2}. A new name, a plain delete or force ${effect}`;
  }
  if (!live || !stakes.hasClaims(live)) return void 0;
  const way = isKind(ref, STATEFUL_SET) ? orphanIt : "delete it as you merge, which keeps its claims";
  return `undo the edit, or ${way}. Under a new name it would start with empty claims`;
}
function withCost(advice, losses) {
  const cost = costOfLifting(losses);
  return cost ? `${advice}. ${cost}` : advice;
}
function costOfLifting(losses) {
  if (losses.length === 0) return void 0;
  const certain = losses.filter(({ stake }) => !stake.doubt);
  const named = (certain.length > 0 ? certain : losses).map(({ ref, stake }) => `${formatRef(ref)} (${stake.lost})`);
  const effect = certain.length > 0 ? "destroys" : "may destroy";
  return `Once it goes through, the delete ${effect} data: ${listNames([...new Set(named)])}.`;
}

// src/rules/blocked-removal.ts
var blockedRemoval = {
  id: "blocked-removal",
  severity: "error",
  summary: "A delete that a policy denies.",
  explanation: "The change removes an object, a policy of the base cluster denies the delete, and no hook clears the way. Depending on who sends the delete and on the Flux version, the result is a failed upgrade, a unit stuck in Terminating or a silent orphan. Dropping the protecting label or the policy in the same change does not help: the live object keeps its label, and the policy is still in force when the delete arrives.\n\nWhere a Helm upgrade starts the removal, `prunecheck fix` writes a pre-upgrade hook that lifts the protection. Otherwise lift it in an earlier merge, or keep the object.\n\nAn entry of `protect` gives this finding too. Nothing in the cluster enforces it, so merging deletes the object.",
  ofRehearsal: (context) => Promise.all(
    context.rehearsal.removals.filter(({ outcome }) => outcome === "blocked").map(async (removal) => ({
      object: removal.ref,
      owners: ownerRefs(removal),
      location: await context.locator.causeOf(removal, context.rehearsal),
      explanation: removal.denials.every(isProtectEntry) ? describeProtected(removal, await lossesBehind(removal, context.rehearsal)) : explain(
        `deleting ${formatRef(removal.ref)} would be denied`,
        removal.denials.map(({ guard, message }) => detail("denied by", `${guard}: ${message.trim()}`)),
        describeCause(removal),
        detail("result", consequenceOf(removal, context.fluxVersion)),
        await whyHooksMiss(removal, context),
        toFix(withCost(remedy(removal), await lossesBehind(removal, context.rehearsal)))
      )
    }))
  )
};
function describeProtected(removal, losses) {
  return explain(
    `this change deletes ${formatRef(removal.ref)}, which the configuration protects`,
    removal.denials.map(({ guard, message }) => `protected by ${guard}: ${message.trim()}`),
    describeCause(removal),
    detail("result", 'nothing in the cluster enforces "protect", so the merge sends this delete'),
    toFix(withCost('keep the object, or take it out of "protect" in an earlier merge', losses))
  );
}
function remedy(removal) {
  const { step } = origin(removal).cause;
  if (step.followsUpgradeHooks) {
    return "lift the protection in a pre-upgrade hook (`prunecheck fix` writes one), or keep the object";
  }
  return removal.stillRendered ? "keep the object from being deleted, or lift its protection, in an earlier merge (`prunecheck fix` lists the steps)" : "lift the protection in an earlier merge (`prunecheck fix` lists the steps), or keep the object";
}
function consequenceOf({ cause: { step, by }, owners, allowedOnRetry }, fluxVersion) {
  return allowedOnRetry && (step.isRetried?.(fluxVersion) ?? true) ? "the delete fails at first; this change also lifts the policy, so a retry succeeds and the object is deleted" : step.ifDenied(actorName(by), fluxVersion, owners.at(-1)?.unit);
}

// src/model/breakage.ts
function breakageOf(unit, base, head) {
  const before = head.counterpartIn(base, unit);
  if (before?.failure?.kind === "broken" || unit.suspended) return void 0;
  const mayLackNamespace = !unit.failure && !before?.failure && before?.objects !== unit.objects;
  const failure = mayLackNamespace ? missingNamespace(unit, base, head) : unit.failure;
  if (failure?.kind !== "broken") return void 0;
  const wasHidden2 = head.chainOf(head.parentOf(unit)).some((above) => head.counterpartIn(base, above)?.failure);
  return wasHidden2 ? void 0 : failure;
}
function missingNamespace(unit, base, head) {
  if (unit.clusterId !== HOME_CLUSTER || base.units.size === 0) return void 0;
  const homeless = unit.objects.find((object) => {
    const kind = object.metadata.namespace ? void 0 : head.store.kinds.find(refOf(object));
    return kind?.namespaced && kind.origin !== "assumed" && !base.store.get(refOf(object));
  });
  if (!homeless) return void 0;
  return new RenderFailure("broken", `${formatRef(refOf(homeless))} has no namespace, so Flux cannot apply it`, {
    remedy: "set metadata.namespace, the kustomization file's namespace, or the unit's targetNamespace"
  });
}

// src/rules/shared/held-up.ts
function heldUpBy(unit, { head, removals }) {
  const remedy4 = removals.find(({ cause }) => cause.step.remediesFailure && refKey(cause.by) === unit.key);
  if (remedy4) return detail("result", remedy4.cause.step.why(actorName(unit.ref)));
  const dependents = head.withDependents(unit).size - 1;
  const others = dependents === 1 ? " and the unit that depends on it" : ` and the ${dependents} units that depend on it`;
  const waiting = removals.filter((removal) => {
    const { by, step } = origin(removal).cause;
    return removal.outcome !== "orphaned" && step.releasesObject && refKey(by) === unit.key;
  });
  const deletes = waiting.length === 1 ? "its delete waits" : `its ${waiting.length} deletes wait`;
  const stops = `stops ${actorName(unit.ref)}${dependents > 0 ? others : ""}`;
  return detail("result", waiting.length > 0 ? `${stops}; ${deletes} for the repair` : stops);
}

// src/rules/broken-build.ts
var brokenBuild = {
  id: "broken-build",
  severity: "error",
  summary: "The change makes a unit fail to build.",
  explanation: "Flux would fail as prunecheck did: a path is missing, a file is no valid YAML, a template or the values are wrong, or a variable cannot be substituted. The unit then applies and deletes nothing, and holds up every unit that depends on it. The other units are still checked. A unit that is broken on the base too is `not-rendered`.",
  async ofRehearsal({ rehearsal, locator }) {
    const { base, head } = rehearsal;
    const broken = [...head.units.values()].flatMap((unit) => {
      const failure = breakageOf(unit, base, head);
      return failure ? [{ unit, failure }] : [];
    });
    const drafts = broken.map(async ({ unit, failure: { message, details } }) => {
      const units = head.chainOf(unit).flatMap((above) => [head.counterpartIn(base, above) ?? above, above]);
      const location = await locator.failureLine({ object: unit.ref, units }, message, details.location);
      return {
        object: unit.ref.name === PATH_ROOT ? void 0 : unit.ref,
        location,
        explanation: explain(
          `${actorName(unit.ref)} does not build`,
          detail("why", `${details.location ? `${formatLocation(details.location)}: ` : ""}${message}`),
          heldUpBy(unit, rehearsal),
          details.remedy && toFix(details.remedy)
        )
      };
    });
    return [...await Promise.all(drafts), ...await movedRoot(rehearsal, locator)];
  }
};
async function movedRoot({ base, head }, locator) {
  const [before, after] = [base.inputs, head.inputs];
  if (!base.root || base.rootIsSynthetic || !before || !after) return [];
  if (rootExists(before.variant.root, clusterTreeOf(after))) return [];
  const [from, to2] = [rootPath(before.variant.root), rootPath(after.variant.root)];
  const units = [base.root, head.root ?? base.root];
  return [
    {
      object: base.root.ref,
      location: await locator.changedLine({ object: base.root.ref, fields: ["path"], units }),
      unsure: true,
      explanation: explain(
        `${actorName(base.root.ref)} loses its folder: ${from} becomes ${to2}`,
        detail(
          "result",
          "the cluster still builds the old path, and fails until it is bootstrapped again or its path is edited by hand"
        ),
        detail("note", "The rest of this report shows what happens once it reads the new folder."),
        toFix(`copy the folder and point the path in ${from} at the copy; delete ${from} in a later merge`)
      )
    }
  ];
}

// src/rules/changelog-invalid.ts
var changelogInvalid = {
  id: "changelog-invalid",
  severity: "error",
  neverAccepted: "the configuration alone says who needs no changelog entry",
  summary: "A changelog entry in the description is wrong.",
  explanation: "Each entry needs `section`, `type` and `summary`, and `impact` when `impact_level` is high. The finding gives the line in the description, the valid choices and the nearest one. Edit the description and run the job again.",
  ofChange: ({ changelog }) => (changelog?.problems ?? []).filter(({ kind }) => kind === "invalid").map(({ line, message }) => ({
    explanation: explain(line ? `line ${line} of the description: ${message}` : message)
  }))
};

// src/rules/changelog-missing.ts
var changelogMissing = {
  id: "changelog-missing",
  severity: "error",
  neverAccepted: "the configuration alone says who needs no changelog entry",
  summary: "The description has no changelog entry.",
  explanation: "With a `changelog` key in the configuration, the description of each change needs a fenced `changes` block. The finding comes with a draft made from the rendered change: paste it, reword it, and run the job again. Authors and labels under `changelog.exempt` need no entry.",
  ofChange: ({ changelog }) => (changelog?.problems ?? []).filter(({ kind }) => kind === "missing").map(({ message }) => ({ explanation: explain(message) }))
};

// src/data/users.ts
var SUFFIXES = ["rw", "ro", "r", "app", "superuser", "primary", "es-http", "kafka-bootstrap"];
var objectsOf = (plan, clusterId) => [...plan.units.values()].flatMap((unit) => unit.clusterId === clusterId ? unit.objects : []);
function usersOf(ref, clusterId, head) {
  const { name, namespace } = ref;
  const key = isKind(ref, PERSISTENT_VOLUME_CLAIM) ? /claim|pvc/i : keyNaming(ref.kind);
  const madeNames = isKind(ref, PERSISTENT_VOLUME_CLAIM) ? [] : SUFFIXES.map((suffix) => `${name}-${suffix}`);
  const refers = (object) => {
    const isNear = !namespace || (textAt(object, "spec", "targetNamespace") ?? object.metadata.namespace) === namespace;
    if (!isNear && madeNames.length === 0) return false;
    const isReference = (text, path) => isNear && key.test(path) && text.replace(/\{\{ *\.Release\.Name *\}\}/, object.metadata.name) === name || madeNames.some((made) => mentions(text, isNear ? made : `${made}.${namespace}`));
    return someText(object.spec, "", "", isReference);
  };
  const users = objectsOf(head, clusterId).filter((object) => keyOf(object) !== refKey(ref) && refers(object));
  return uniqueBy(users.map(refOf), refKey);
}
function keyNaming(kind) {
  const word = /[A-Z][a-z]+$/.exec(kind)?.[0] ?? kind.replace(/\W/g, "");
  return new RegExp(`${word}(Name|Ref)?(\\.name)?$`, "i");
}
function someText(value, parent, key, test) {
  if (typeof value === "string") return test(value, `${parent}.${key}`);
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([name, item]) => someText(item, key, name, test));
}
function successorsOf(ref, clusterId, base, head) {
  return objectsOf(head, clusterId).filter((object) => isKind(object, ref)).map(refOf).filter((other) => other.namespace === ref.namespace || other.name === ref.name).filter((other) => base.ownersOf(clusterId, other).length === 0);
}

// src/kube/rbac.ts
var group = "rbac.authorization.k8s.io";
var ROLE = { group, kind: "Role" };
var CLUSTER_ROLE = { group, kind: "ClusterRole" };
var ROLE_BINDING = { group, kind: "RoleBinding" };
var CLUSTER_ROLE_BINDING = { group, kind: "ClusterRoleBinding" };
function binds(binding, user) {
  return listAt(binding, "subjects").some((subject) => {
    const name = textAt(subject, "name") ?? "";
    const namespace = textAt(subject, "namespace") ?? binding.metadata.namespace ?? "";
    switch (textAt(subject, "kind")) {
      case "ServiceAccount":
        return user.username === `system:serviceaccount:${namespace}:${name}`;
      case "User":
        return user.username === name;
      case "Group":
        return user.groups.includes(name);
      default:
        return false;
    }
  });
}

// src/kube/pods.ts
var CRON_JOB = { group: "batch", kind: "CronJob" };
var LONG_RUNNING = [
  ...["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"].map((kind) => ({ group: "apps", kind })),
  { group: "", kind: "ReplicationController" }
];
var WORKLOADS = [...LONG_RUNNING, JOB, CRON_JOB];
var MAKES_PODS_THROUGH = { Deployment: "ReplicaSet", CronJob: JOB.kind };
var isScaledToZero = (workload) => valueAt(workload, "spec", "replicas") === 0;
function podTemplateOf(object) {
  if (isKind(object, POD)) return object;
  if (!WORKLOADS.some((type) => isKind(object, type))) return void 0;
  return valueAt(isKind(object, CRON_JOB) ? valueAt(object, "spec", "jobTemplate") : object, "spec", "template");
}
var podSpecIn = (object) => valueAt(podTemplateOf(object), "spec");
function podOf(workload) {
  const template = podTemplateOf(workload);
  if (isKind(workload, POD) || !isFields(template)) return void 0;
  const { name, namespace } = workload.metadata;
  const generated = `${name}-${placeholder("a generated name")}`;
  const between = MAKES_PODS_THROUGH[workload.kind];
  const owner = { apiVersion: workload.apiVersion, kind: between ?? workload.kind, name: between ? generated : name };
  return {
    apiVersion: "v1",
    kind: POD.kind,
    metadata: {
      ...fieldsAt(template, "metadata"),
      name: workload.kind === "StatefulSet" ? `${name}-0` : generated,
      namespace,
      ownerReferences: [{ ...owner, uid: placeholder("a uid"), controller: true, blockOwnerDeletion: true }]
    },
    spec: template.spec
  };
}

// src/kube/pod-refs.ts
var IN_POD = /* @__PURE__ */ new Map([
  ["configMap", ["ConfigMap", "name"]],
  ["configMapRef", ["ConfigMap", "name"]],
  ["configMapKeyRef", ["ConfigMap", "name"]],
  ["secret", ["Secret", "secretName"]],
  ["secretRef", ["Secret", "name"]],
  ["secretKeyRef", ["Secret", "name"]],
  ["persistentVolumeClaim", ["PersistentVolumeClaim", "claimName"]]
]);
var IN_VALUES = /* @__PURE__ */ new Map([
  ["existingClaim", "PersistentVolumeClaim"],
  ["existingSecret", "Secret"],
  ["existingConfigMap", "ConfigMap"]
]);
function podRequirementsOf(object) {
  const pod = podSpecIn(object);
  if (!pod) return [];
  const containers = [...listAt(pod, "initContainers"), ...listAt(pod, "containers")];
  const holders = [
    ...listAt(pod, "volumes").flatMap((volume) => [volume, ...listAt(volume, "projected", "sources")]),
    ...containers.flatMap((container) => listAt(container, "envFrom")),
    ...containers.flatMap((container) => listAt(container, "env").map((entry) => valueAt(entry, "valueFrom")))
  ];
  const { namespace } = object.metadata;
  return [
    ...requirement2("serviceAccountName", "ServiceAccount", namespace, textAt(pod, "serviceAccountName")),
    ...holders.filter(isFields).flatMap((holder) => referencesIn(holder, namespace))
  ];
}
function keysReadBy(object) {
  const pod = podSpecIn(object);
  return [...listAt(pod, "initContainers"), ...listAt(pod, "containers")].flatMap((container) => listAt(container, "env").map((entry) => valueAt(entry, "valueFrom"))).filter(isFields).flatMap(
    (source) => referencesIn(source, object.metadata.namespace).flatMap(({ field: field2, ref }) => {
      const key = textAt(source, field2, "key");
      return key ? { ref, key } : [];
    })
  );
}
function requirementsInValues(values, namespace, path = "values") {
  if (Array.isArray(values)) return values.flatMap((item) => requirementsInValues(item, namespace, path));
  if (!isFields(values) || values.enabled === false) return [];
  return [
    ...[...IN_VALUES].flatMap(([key, kind]) => requirement2(`${path}.${key}`, kind, namespace, textAt(values, key))),
    ...referencesIn(values, namespace).filter(({ field: field2 }) => isPartOfPod(path, field2)).map(({ field: field2, ref }) => ({ field: `${path}.${field2}`, ref })),
    ...Object.entries(values).flatMap(([key, value]) => requirementsInValues(value, namespace, `${path}.${key}`))
  ];
}
var isPartOfPod = (path, field2) => field2.endsWith("KeyRef") ? /env/i.test(path) : /(envFrom|volumes)$/i.test(path);
function referencesIn(holder, namespace) {
  return Object.entries(holder).flatMap(([key, entry]) => {
    const [kind, nameKey] = IN_POD.get(key) ?? [];
    if (!kind || !nameKey || flagAt(entry, "optional") || textAt(entry, "namespace")) return [];
    return requirement2(key, kind, namespace, textAt(entry, nameKey) ?? textAt(entry, "name"));
  });
}
function requirement2(field2, kind, namespace, name) {
  return name ? [{ field: field2, ref: { group: "", kind, namespace, name } }] : [];
}

// src/rules/references/operators.ts
var BUILT_IN = [
  /^Namespace\/\/(default|kube-system|kube-public|kube-node-lease|flux-system)\//,
  /^ServiceAccount\/([^/]*\/default|flux-system\/(\w+-controller|flux-operator))\//,
  /^ConfigMap\/[^/]*\/(kube-root-ca|openshift-service-ca)\.crt\//,
  /^Secret\/flux-system\/flux-system\//,
  /^Deployment\/flux-system\/((source|kustomize|helm|notification|image-\w+)-controller|flux-operator)\//,
  /^FluxInstance\/[^/]*\/flux\//,
  /^CustomResourceDefinition\/\/[^/]*\.(fluxcd|fluxcd\.controlplane)\.io\//,
  /^(Deployment|DaemonSet|ConfigMap|ServiceAccount)\/kube-system\/(coredns|kube-proxy|kube-dns)\//
];
var MAKES_NOTHING = /(Route|Monitor|Rule|Probe|ScrapeConfig|NetworkPolicy|Dashboard|ScaledObject|DNSEndpoint|Middleware|Replication(Source|Destination))$/;
var MAY_NAME_A_PRODUCT = ["Ingress", "Service", "Job", "CronJob", "Role", "ClusterRole"];
var IS_COPIED = /reflector\.|replicator\.|kubed\./;
var isBuiltIn = (ref) => BUILT_IN.some((pattern) => pattern.test(refKey(ref)));
function secretMadeFrom(object) {
  const { name, namespace } = object.metadata;
  const named = (secret = name) => ({ ...SECRET, namespace, name: secret });
  switch (`${object.kind}.${groupOf(object.apiVersion)}`) {
    case "ExternalSecret.external-secrets.io":
      return named(textAt(object, "spec", "target", "name"));
    case "Certificate.cert-manager.io":
      return named(textAt(object, "spec", "secretName"));
    case "SealedSecret.bitnami.com":
    case "OnePasswordItem.onepassword.com":
      return named();
    default:
      return void 0;
  }
}
function ownsItsSecret(object) {
  return object.kind !== "Certificate" && (textAt(object, "spec", "target", "creationPolicy") ?? "Owner") === "Owner";
}
var known4 = /* @__PURE__ */ new WeakMap();
function possibleMakers(plan) {
  return getOrCreate(known4, plan, () => {
    const { store } = plan;
    const types = store.types().filter((type) => {
      if (type.group === RESOURCE_SET.group && type.kind.startsWith(RESOURCE_SET.kind)) return false;
      if (store.kinds.describe(type).origin !== "kubernetes")
        return !type.group.endsWith(".toolkit.fluxcd.io") && !MAKES_NOTHING.test(type.kind);
      return [...MAY_NAME_A_PRODUCT, "StatefulSet", "Secret", "ConfigMap"].includes(type.kind);
    });
    return [...types.flatMap((type) => store.list(type)), ...[...plan.units.values()].flatMap(({ hooks }) => hooks)];
  });
}
function mayMake(object, target, { store }) {
  const ref = refOf(object);
  if (refKey(ref) === refKey(target)) return true;
  const product = secretMadeFrom(object) ?? (ref.group === "" && ref.kind !== "Service" ? ref : void 0);
  if (product) {
    if (!isKind(product, target) || product.name !== target.name) return false;
    return product.namespace === target.namespace || IS_COPIED.test(JSON.stringify([object.metadata, object.spec]));
  }
  const isNear = !ref.namespace || !target.namespace || ref.namespace === target.namespace;
  if (store.kinds.describe(ref).origin !== "kubernetes") {
    if (isNear && isNamedAfter(target.name, ref.name)) return true;
    const text2 = JSON.stringify({ ...object, metadata: object.metadata.annotations });
    return mentions(text2, target.name) && (isNear || mentions(text2, target.namespace ?? ""));
  }
  if (!isNear || target.kind === "Namespace") return false;
  if (ref.kind === "StatefulSet") {
    const claims = listAt(object, "spec", "volumeClaimTemplates").map((claim) => textAt(claim, "metadata", "name"));
    return claims.some((claim = "") => target.name.startsWith(`${claim}-${ref.name}-`));
  }
  if (!["Secret", "ConfigMap"].includes(target.kind)) return false;
  const { annotations } = object.metadata;
  const text = JSON.stringify([annotations, object.rules, ref.kind === "Service" || object.spec]);
  return mentions(text, target.name) && !podRequirementsOf(object).some((need) => need.ref.name === target.name);
}
var isNamedAfter = (name, maker) => `-${name}-`.includes(`-${maker}-`);

// src/rules/shared/finalizers.ts
var FLUX_FINALIZER = "finalizers.fluxcd.io";
var CLUSTER_API = /^(cluster-api(-controller)?|capi)$/;
var ROOK = /^(rook-ceph|rook\/ceph)$/;
var EXTERNAL_SECRETS = /^external-secrets$/;
var ROWS = [
  { kinds: /^Cluster\.cluster\.x-k8s\.io$/, finalizer: "cluster.cluster.x-k8s.io", operator: CLUSTER_API },
  { kinds: /^Machine\.cluster\.x-k8s\.io$/, finalizer: "machine.cluster.x-k8s.io", operator: CLUSTER_API },
  { kinds: /^MachineDeployment\.cluster\.x-k8s\.io$/, finalizer: "cluster.x-k8s.io/KIND", operator: CLUSTER_API },
  { kinds: /\.ceph\.rook\.io$/, finalizer: "KIND.ceph.rook.io", operator: ROOK },
  { kinds: /^ObjectBucketClaim\.objectbucket\.io$/, finalizer: "objectbucket.io/finalizer", operator: ROOK },
  {
    kinds: /^(Volume|Node|BackingImage|Backup|BackupTarget|Snapshot)\.longhorn\.io$/,
    finalizer: "longhorn.io",
    operator: /^longhorn(-manager)?$/
  },
  {
    kinds: /^Terraform\.infra\.contrib\.fluxcd\.io$/,
    finalizer: "finalizers.tf.contrib.fluxcd.io",
    operator: /^(tf|tofu)-controller$/
  },
  {
    kinds: /^ExternalSecret\.external-secrets\.io$/,
    finalizer: "externalsecrets.external-secrets.io/externalsecret-cleanup",
    operator: EXTERNAL_SECRETS
  },
  {
    kinds: /^PushSecret\.external-secrets\.io$/,
    finalizer: "pushsecret.externalsecrets.io/finalizer",
    operator: EXTERNAL_SECRETS
  },
  ...["Database", "Publication", "Subscription"].map((kind) => ({
    kinds: new RegExp(`^${kind}\\.postgresql\\.cnpg\\.io$`),
    finalizer: `cnpg.io/delete${kind}`,
    operator: /^cloudnative-pg$/
  })),
  {
    kinds: /^(Database|User|Grant)\.k8s\.mariadb\.com$/,
    finalizer: "KIND.k8s.mariadb.com/finalizer",
    operator: /^mariadb-operator$/
  },
  { kinds: /\.pxc\.percona\.com$/, operator: /^(pxc|percona-xtradb-cluster)-operator$/ },
  { kinds: /\.psmdb\.percona\.com$/, operator: /^(psmdb|percona-server-mongodb)-operator$/ },
  { kinds: /\.pgv2\.percona\.com$/, operator: /^(pg|percona-postgresql)-operator$/ },
  {
    kinds: /(?<!\.core)\.cnrm\.cloud\.google\.com$/,
    finalizer: "cnrm.cloud.google.com/finalizer",
    operator: /^(config-?connector(-operator)?|cnrm(-eap)?\/(controller|operator))$/
  },
  { kinds: /\.azure\.com$/, finalizer: "serviceoperator.azure.com/finalizer", operator: /^azure-?service-?operator$/ },
  { kinds: /^KubeVirt\.kubevirt\.io$/, finalizer: "of virt-operator", operator: /^(virt-operator|kubevirt)$/ },
  {
    kinds: /^VolumeSnapshot\.snapshot\.storage\.k8s\.io$/,
    finalizer: "snapshot.storage.kubernetes.io/volumesnapshot-bound-protection",
    operator: /^snapshot-controller$/
  },
  { kinds: /\.helm\.toolkit\.fluxcd\.io$/, finalizer: FLUX_FINALIZER, operator: /^fluxcd\/helm-controller$/ },
  {
    kinds: /^Image(Repository|Policy)\.image\.toolkit\./,
    finalizer: FLUX_FINALIZER,
    operator: /^image-reflector-controller$/
  },
  {
    kinds: /^ImageUpdateAutomation\.image\.toolkit\./,
    finalizer: FLUX_FINALIZER,
    operator: /^image-automation-controller$/
  },
  { kinds: /\.fluxcd\.controlplane\.io$/, finalizer: "fluxcd.controlplane.io/finalizer", operator: /^flux-operator$/ }
];
var NEEDS_NO_OPERATOR = /^(kubernetes|orphan|foregroundDeletion|finalizers\.fluxcd\.io)$|^((batch|service)\.)?kubernetes\.io\/|\.apiextensions\.k8s\.io$/;
var isManagedResource = (object) => valueAt(object, "spec", "forProvider") !== void 0;
function finalizerOf(object) {
  const group2 = groupOf(object.apiVersion);
  if (isManagedResource(object)) return { name: "finalizer.managedresource.crossplane.io" };
  const service = /^(\w+)\.services\.k8s\.aws$/.exec(group2)?.[1];
  if (service) return { name: "of its ACK controller", operator: new RegExp(`^(ack-)?${service}-(chart|controller)$`) };
  const row = ROWS.find(({ kinds }) => kinds.test(`${object.kind}.${group2}`));
  const name = row?.finalizer?.replace("KIND", object.kind.toLowerCase()) ?? textsAt(object.metadata, "finalizers").find((finalizer) => !NEEDS_NO_OPERATOR.test(finalizer));
  return name === void 0 ? void 0 : { name, operator: row?.operator };
}

// src/rules/shared/operators.ts
var PROVIDER = { group: "pkg.crossplane.io", kind: "Provider" };
function operatorSearches(object, finalizer, clusterId) {
  const group2 = groupOf(object.apiVersion);
  const unitsOf = (plan) => [...plan.units.values()].filter((unit) => unit.clusterId === clusterId);
  const there = (objects) => objects.map((found) => ({ object: found, clusterId }));
  if (isManagedResource(object)) {
    return [(plan) => there(unitsOf(plan).flatMap(({ objects }) => objects.filter((it) => provides(it, group2))))];
  }
  const byName = (unit) => {
    const isNamed2 = (name) => name !== void 0 && finalizer.operator?.test(name);
    if (!isNamed2(chartNameOf(unit))) return there(workloadsOf(unit).filter((it) => imageNamesOf(it).some(isNamed2)));
    return unit.rendering ? there(workloadsOf(unit)) : [{ object: unit.unit, clusterId: HOME_CLUSTER }];
  };
  const groups = [group2, finalizer.name.replace(/\/.*/, "")];
  const definesGroup = (it) => isKind(it, CRD) && groups.includes(kindDefinedBy(it)?.group ?? "none");
  return [
    (plan) => unitsOf(plan).flatMap(byName),
    (plan) => there(allowedToFinalize(unitsOf(plan), groups)),
    (plan) => there(
      unitsOf(plan).filter(({ objects, untracked }) => objects.some(definesGroup) || untracked.some(definesGroup)).flatMap(workloadsOf)
    )
  ];
}
var workloadsOf = ({ objects }) => objects.filter((object) => LONG_RUNNING.some((type) => isKind(object, type)) && !isScaledToZero(object));
function chartNameOf({ unit, rendering }) {
  const named = textAt(unit, "spec", "chart", "spec", "chart") ?? textAt(unit, "spec", "chartRef", "name");
  return rendering?.release?.chartName ?? named?.split("/").at(-1);
}
function imageNamesOf(workload) {
  return listAt(workload, "spec", "template", "spec", "containers").flatMap((container) => {
    const steps = (textAt(container, "image") ?? "").split("/").map((step) => step.replace(/[:@].*/, ""));
    return [1, 2].map((count) => steps.slice(-count).join("/"));
  });
}
function provides(object, group2) {
  if (!isKind(object, PROVIDER)) return false;
  const words = /provider-(?:upjet-)?([\w-]+)(?:[:@][^/]*)?$/.exec(textAt(object, "spec", "package") ?? "")?.[1];
  return words?.split("-").every((word) => group2.split(/[.-]/).includes(word)) ?? false;
}
function allowedToFinalize(units, groups) {
  const all = units.flatMap(({ objects }) => objects);
  const finalizes = (rule) => textsAt(rule, "apiGroups").some((group2) => group2.includes(".") && groups.includes(group2)) && textsAt(rule, "resources").some((resource) => /^\*$|\/(status|finalizers)$/.test(resource)) && textsAt(rule, "verbs").some((verb) => ["*", "update", "patch"].includes(verb));
  const roles = all.filter(
    (it) => (isKind(it, ROLE) || isKind(it, CLUSTER_ROLE)) && listAt(it, "rules").some(finalizes)
  );
  const bindings = all.filter(
    (it) => (isKind(it, ROLE_BINDING) || isKind(it, CLUSTER_ROLE_BINDING)) && roles.some(
      ({ kind, metadata }) => kind === textAt(it, "roleRef", "kind") && metadata.name === textAt(it, "roleRef", "name")
    )
  );
  return units.flatMap(workloadsOf).filter((workload) => {
    const account = textAt(workload, "spec", "template", "spec", "serviceAccountName") ?? "default";
    return bindings.some((binding) => binds(binding, serviceAccountUser(workload.metadata.namespace ?? "", account)));
  });
}

// src/rules/shared/flux-parts.ts
var DEPLOYMENT = { group: "apps", kind: "Deployment" };
var SERVICE = { group: "", kind: "Service" };
var ESSENTIAL = ["source-controller", "kustomize-controller"];
var OPTIONAL = {
  "helm-controller": ({ group: group2 }) => group2 === HELM_RELEASE.group,
  "notification-controller": ({ group: group2 }) => group2 === "notification.toolkit.fluxcd.io",
  "image-reflector-controller": ({ group: group2, kind }) => group2 === IMAGE_GROUP && kind !== "ImageUpdateAutomation",
  "image-automation-controller": ({ group: group2, kind }) => group2 === IMAGE_GROUP && kind === "ImageUpdateAutomation",
  "source-watcher": ({ group: group2 }) => group2 === "source.extensions.fluxcd.io"
};
var IMAGE_GROUP = "image.toolkit.fluxcd.io";
var DEFAULT_COMPONENTS = [...ESSENTIAL, "helm-controller", "notification-controller"];
var known5 = /* @__PURE__ */ new WeakMap();
function lostParts(rehearsal) {
  return getOrCreate(known5, rehearsal, () => {
    const isAdopted = ({ object }) => isPartOfFlux(object) && rehearsal.head.store.list(FLUX_INSTANCE).length > 0;
    const going = rehearsal.removals.filter(
      (it) => it.clusterId === HOME_CLUSTER && (isReallyDeleted(it) || it.outcome === "unknown" && !isAdopted(it))
    );
    const finders = [namespaces, instances, bootstrapObjects, controllers, definitions, supports];
    return going.length === 0 ? [] : finders.flatMap((find) => find(going, rehearsal));
  });
}
function whyNothingComesBack({ clusterId, ref }, rehearsal) {
  const owners = rehearsal.head.ownersOf(clusterId, ref).map(({ key }) => key);
  const stopsOwner = ({ stranded }) => stranded?.some((it) => owners.includes(keyOf(it))) ?? true;
  const stoppers = lostParts(rehearsal).filter(stopsOwner);
  if (stoppers.some(({ removal }) => isReallyDeleted(removal)) || droppedComponents(rehearsal).some(stopsOwner)) {
    return "Nothing brings it back, as the change deletes Flux too.";
  }
  return stoppers.length > 0 ? "The change may delete Flux too, and then nothing brings it back." : void 0;
}
function controllerIn(object) {
  if (!isKind(object, DEPLOYMENT)) return void 0;
  const images = imageNamesOf(object);
  const isNamesake2 = (name) => object.metadata.name === name && (isPartOfFlux(object) || object.metadata.namespace === FLUX_NAMESPACE);
  return [...ESSENTIAL, ...Object.keys(OPTIONAL)].find((name) => images.includes(`fluxcd/${name}`) || isNamesake2(name));
}
var isPartOfFlux = ({ metadata }) => metadata.labels?.["app.kubernetes.io/part-of"] === "flux";
var essentialsOf = ({ store }) => store.list(DEPLOYMENT).filter((it) => ESSENTIAL.includes(controllerIn(it) ?? ""));
function installersOf(plan) {
  const releases = plan.realUnits().filter((unit) => {
    if (unit.rendering || unit.clusterId !== HOME_CLUSTER || !isKind(unit.ref, HELM_RELEASE)) return false;
    const hasInstance = ["sync", "distribution"].some(
      (field2) => valueAt(unit.unit, "spec", "values", "instance", field2)
    );
    return hasInstance || /^(flux-instance|flux2(-sync)?)$/.test(chartNameOf(unit) ?? "");
  });
  return [...plan.store.list(FLUX_INSTANCE), ...releases.map(({ unit }) => unit)];
}
var isAmong = (objects, { ref }) => objects.some((object) => keyOf(object) === refKey(ref));
var namespaces = (going, { base }) => {
  const seen = [...essentialsOf(base), ...installersOf(base)].map(
    (object) => textAt(object, "spec", "targetNamespace") ?? object.metadata.namespace
  );
  const homes = seen.length > 0 ? seen : [base.rootIsSynthetic ? FLUX_NAMESPACE : base.root?.ref.namespace];
  return going.filter(({ ref }) => isKind(ref, NAMESPACE) && homes.includes(ref.name)).map((removal) => ({ removal, role: "the namespace in which Flux runs" }));
};
var instances = (going, { base }) => {
  const installers = installersOf(base);
  return going.filter((removal) => isAmong(installers, removal)).map((removal) => ({
    removal,
    role: isKind(removal.ref, FLUX_INSTANCE) ? "the FluxInstance, whose delete makes flux-operator uninstall Flux" : "the release that installs Flux"
  }));
};
var isOperators = (object) => object.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";
var bootstrapObjects = (going, { base, head }) => {
  if (!base.root || base.rootIsSynthetic || head.root && isOperators(head.root.unit)) return [];
  const source = sourceOf(base.root.unit)?.ref;
  const next = head.root && !head.rootIsSynthetic ? sourceOf(head.root.unit)?.ref : source;
  const login = next && textAt(head.store.get(next), "spec", "secretRef", "name");
  const roles = /* @__PURE__ */ new Map([[base.root.key, "the Kustomization that applies this repository"]]);
  if (next) roles.set(refKey(next), "the source from which Flux reads this repository");
  if (login)
    roles.set(
      refKey({ ...SECRET, namespace: next.namespace, name: login }),
      "the Secret with which Flux reads this repository"
    );
  return [...roles].flatMap(([key, role]) => {
    const removal = going.find(({ ref }) => refKey(ref) === key);
    const isReplaced2 = removal && isKind(removal.ref, SECRET) && possibleMakers(head).some((maker) => mayMake(maker, removal.ref, head));
    return removal && !isReplaced2 && !isRecreated(removal) ? { removal, role } : [];
  });
};
var isRecreated = (removal) => removal.stillRendered && origin(removal) === removal && !removal.cause.step.optOut;
var controllers = (going, { head }) => {
  const installers = installersOf(head).filter((it) => !going.some((removal) => isAmong([it], removal)));
  const reinstalled = installers.flatMap((installer) => componentsOf(installer) ?? []);
  return going.flatMap((removal) => {
    const name = controllerIn(removal.object);
    if (!name || isRecreated(removal) || reinstalled.includes(name)) return [];
    const isHeir = (it) => controllerIn(it) === name && !isAmong([it], removal) && shardOf(it) === shardOf(removal.object);
    if (head.store.list(DEPLOYMENT).some(isHeir)) return [];
    const role = `Flux's ${name}`;
    const shard = shardOf(removal.object);
    if (ESSENTIAL.includes(name) && shard === void 0) return { removal, role };
    const stranded = removal.stillRendered ? [] : servedBy(name, head).filter((it) => shardOf(it) === shard);
    return stranded.length > 0 ? { removal, role, stranded } : [];
  });
};
function shardOf(object) {
  if (!isKind(object, DEPLOYMENT)) return object.metadata.labels?.["sharding.fluxcd.io/key"];
  const flags = textsAt(object, "spec", "template", "spec", "containers", 0, "args").join(" ");
  return /sharding\.fluxcd\.io\/key(?:==?| in \()([\w.-]+)/.exec(flags)?.[1];
}
function servedBy(controller, { store }) {
  const group2 = controller === "source-controller" ? SOURCE_GROUP : KUSTOMIZATION.group;
  const serves = OPTIONAL[controller] ?? ((type) => type.group === group2);
  return store.types().filter(serves).flatMap((type) => store.list(type));
}
var definitions = (going, { head }) => going.flatMap((removal) => {
  const type = isKind(removal.ref, CRD) ? kindDefinedBy(removal.object) : void 0;
  if (!type || !/\.(toolkit|extensions)\.fluxcd\.io$/.test(type.group)) return [];
  const role = `Flux's definition of ${type.kind}`;
  const source = head.root && sourceOf(head.root.unit)?.ref;
  if (isKind(type, KUSTOMIZATION) || source && isKind(source, type)) return { removal, role };
  const stranded = removal.stillRendered ? [] : head.store.list(type);
  return stranded.length > 0 ? { removal, role, stranded } : [];
});
var supports = (going, { head }) => {
  const running = essentialsOf(head);
  const isBinding = (object) => isKind(object, CLUSTER_ROLE_BINDING) && object.metadata.name.startsWith("cluster-reconciler");
  const isNeeded = ({ ref, object }, controller) => {
    if (isBinding(object)) return !head.store.list(CLUSTER_ROLE_BINDING).some(isBinding);
    if (ref.namespace !== controller.metadata.namespace) return false;
    if (isKind(ref, SERVICE)) return ref.name === "source-controller";
    return isKind(ref, SERVICE_ACCOUNT) && ref.name === textAt(controller, "spec", "template", "spec", "serviceAccountName");
  };
  return going.filter((removal) => !removal.stillRendered && running.some((controller) => isNeeded(removal, controller))).map((removal) => ({ removal, role: "without which Flux's controllers cannot work" }));
};
function componentsOf(installer) {
  const spec = isKind(installer, FLUX_INSTANCE) ? installer.spec : valueAt(installer, "spec", "values", "instance");
  const listed = textsAt(spec, "components");
  if (listed.length > 0) return listed;
  return spec === void 0 ? void 0 : DEFAULT_COMPONENTS;
}
function droppedComponents({ base, head }) {
  return installersOf(base).flatMap((installer) => {
    const after = head.store.get(refOf(installer));
    const kept = after && componentsOf(after);
    return (componentsOf(installer) ?? []).filter((name) => kept && !kept.includes(name)).map((name) => ({
      installer,
      name,
      stranded: ESSENTIAL.includes(name) ? void 0 : Object.hasOwn(OPTIONAL, name) ? servedBy(name, head) : []
    })).filter(({ stranded }) => stranded?.length !== 0);
  });
}

// src/rules/data-loss.ts
var dataLoss = {
  id: "data-loss",
  severity: "error",
  canBeIntended: true,
  summary: "A delete or an edit destroys data or infrastructure.",
  explanation: "Reverting the commit does not bring back what the object held: a volume, a database, a topic, a cluster, a cloud resource. The finding is a warning where that only may be lost: the volume is retained, the delete is undecided or waits behind `suspend`, or a Namespace or CRD is not known to hold data.\n\nA setting that keeps the data counts only if the base has it, so merge it first. A Namespace takes everything in it along, and a CRD all its instances, whatever opt-outs those carry. Add your own kinds under `holdsData`.",
  ofRehearsal: (context) => Promise.all(
    lossesOf(context.rehearsal).map(async (loss) => {
      const { ref, stake, unless } = loss;
      const parts = stake.parts?.filter((part) => !isKind(ref, PERSISTENT_VOLUME_CLAIM) || part !== ref.name) ?? [];
      return {
        object: ref,
        owners: ownerRefs(loss),
        location: await locateLoss(loss, context),
        unsure: !isCertain(loss),
        explanation: explain(
          headlineOf(loss),
          parts.length > 0 && detail("at stake", listNames(parts)),
          [unless, stake.doubt].map((doubt) => doubt && detail("unknown", doubt)),
          describeRoad(loss, context.rehearsal),
          stake.note && detail("note", stake.note),
          toFix(safeSteps(loss))
        )
      };
    })
  )
};
function headlineOf({ ref, stake: { lost, doubt }, road, unless }) {
  const name = formatRef(ref);
  if (road.type === "edit") return `the edit of ${name} ${doubt ?? unless ? "may destroy" : "destroys"} ${lost}`;
  const fate = road.type === "delete" ? "deleted" : "uninstalled";
  if (unless) return `${name} may be ${fate}, with ${lost}`;
  return doubt ? `${name} is ${fate}, which may destroy ${lost}` : `${name} is ${fate}, with ${lost}`;
}
function locateLoss({ ref, road, owners }, { rehearsal, locator }) {
  if (road.type === "edit") return locator.changedLine({ object: ref, fields: [road.field], units: owners });
  const removal = road.type === "delete" ? road.removal : road.cause.after;
  if (removal) return locator.causeOf(removal, rehearsal);
  return locator.changedLine({
    object: ref,
    fields: road.type === "uninstall" ? road.cause.step.fields : [],
    units: owners
  });
}
function describeRoad({ road }, rehearsal) {
  if (road.type === "edit") return [detail("why", road.why)];
  if (road.type === "uninstall") {
    const { step, by, notes = [] } = road.cause;
    return [detail("why", step.why(actorName(by))), ...notes.map((note) => detail("note", note))];
  }
  const { removal } = road;
  const contents = rehearsal.removals.filter(({ cause }) => refKey(cause.by) === refKey(removal.ref));
  return [
    ...contents.length > 0 ? [detail("takes along", listRefs(contents.map(({ ref }) => ref)))] : [],
    ...describeCause(removal),
    ...describeUse(removal, rehearsal)
  ];
}
function describeUse(removal, rehearsal) {
  const { ref, clusterId, stillRendered } = removal;
  const { base, head } = rehearsal;
  const users = usersOf(ref, clusterId, head);
  const usedBy = users.length > 0 ? [detail("still used by", listRefs(users))] : [];
  if (stillRendered) return [...usedBy, detail("note", `The head still has it. ${comeback(removal, rehearsal)}`)];
  const successors = successorsOf(ref, clusterId, base, head);
  if (successors.length > 0) {
    return [...usedBy, detail("note", `The head adds ${listRefs(successors)}, but a rename moves no data.`)];
  }
  const isTraceable = isKind(ref, PERSISTENT_VOLUME_CLAIM) && users.length === 0;
  return isTraceable ? [detail("note", "Nothing that the head renders mounts it.")] : usedBy;
}
function comeback(removal, rehearsal) {
  const isRefused2 = rehearsal.failedApplies.some(
    (it) => refKey(it.ref) === refKey(removal.ref) && it.refusal.reason !== "Immutable" && !it.podsOnly
  );
  if (isRefused2) return "Its new form is refused, so it does not come back.";
  return whyNothingComesBack(removal, rehearsal) ?? "It is made again afterwards, empty.";
}

// src/rules/changelog-understated.ts
function isProtected({ outcome, denials }) {
  return denials.length > 0 && (outcome === "blocked" || outcome === "cleaned-up");
}
function highImpactLosses(rehearsal) {
  const isContainer = ({ ref }) => [NAMESPACE, CRD, XRD].some((type) => isKind(ref, type));
  return lossesOf(rehearsal).filter((loss) => isCertain(loss) || isContainer(loss) && !loss.unless);
}
var changelogUnderstated = {
  id: "changelog-understated",
  severity: "error",
  neverAccepted: "the configuration alone says who needs no changelog entry",
  summary: "A protected object is removed, or data is lost, and no entry has `impact_level: high`.",
  explanation: "Those who run the clusters read the high-impact entries before they upgrade. Set `impact_level: high` on the entry and say under `impact` what goes away and what they must do about it.",
  ofVariant({ changelog, configuration, rehearsal, locator }) {
    const { status, entries = [] } = changelog?.result ?? {};
    if (status !== "valid" || changelog?.note || entries.some(({ impactLevel }) => impactLevel === "high")) return [];
    const forced = configuration.config.changelog?.sections.filter((section) => /:\s*(low|default)$/.test(section)) ?? [];
    const holdsBack = (section) => forced.some((rule) => rule.startsWith(`${section}:`));
    const held = entries.every(({ sections }) => sections.every(holdsBack));
    const guarded = rehearsal.removals.filter(isProtected).map((removal) => ({
      ...removal,
      fate: "protected and removed",
      locate: () => locator.causeOf(removal, rehearsal)
    }));
    const lost = highImpactLosses(rehearsal).map((loss) => ({
      ...loss,
      fate: loss.road.type === "edit" ? "edited so that it loses data" : "deleted with its data",
      locate: () => locateLoss(loss, { rehearsal, locator })
    }));
    return Promise.all(
      uniqueBy([...guarded, ...lost], placeOf3).map(async ({ ref, owners, fate, locate }) => ({
        object: ref,
        owners: ownerRefs({ owners }),
        location: await locate(),
        explanation: explain(
          `${formatRef(ref)} is ${fate}, but no changelog entry has a high impact`,
          held && detail("note", `Each entry is in a section that forces a lower impact (${forced.join(", ")}).`),
          toFix(
            `set impact_level: high on ${held ? "an entry in another section" : "the entry"}, and say under impact what operators must know`
          )
        )
      }))
    );
  }
};

// src/rules/dangling-dependency.ts
import { isDeepStrictEqual } from "node:util";

// src/rules/shared/touched.ts
function wasHidden(unit, { base, head }) {
  return head.chainOf(head.parentOf(unit)).some((above) => isUnseen(head.counterpartIn(base, above)));
}
var isUnseen = (unit) => unit?.failure !== void 0 && !unit.rendering;
function unitsWithNewObjects(sides) {
  return [...sides.head.units.values()].filter((unit) => {
    const before = sides.head.counterpartIn(sides.base, unit);
    if (before?.objects === unit.objects || unit.failure || unit.suspended) return false;
    return !isUnseen(before) && !wasHidden(unit, sides);
  });
}
var chainsOf = (plan, units) => units.flatMap((it) => plan.chainOf(it));
function touchedUnits(sides) {
  return [...sides.head.units.values()].filter((unit) => {
    const before = sides.head.counterpartIn(sides.base, unit);
    if (before?.objects === unit.objects && before.unit === unit.unit) return false;
    if (before && isUnseen(before) && isUnseen(unit) && before.unit === unit.unit) return false;
    return !(isUnseen(before) && unit.rendering) && !wasHidden(unit, sides);
  });
}
var filesReadBy2 = (units) => new Set([...units].flatMap(({ job }) => job.inputs));

// src/rules/references/near-miss.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/render/helm/release-identity.ts
import { hash } from "node:crypto";
var LONGEST_NAME = 53;
function releaseIdentity(unit) {
  const { name: own, namespace: home = "default" } = unit.metadata;
  const target = textAt(unit, "spec", "targetNamespace");
  const name = textAt(unit, "spec", "releaseName") ?? (target ? `${target}-${own}` : own);
  return {
    name: name.length > LONGEST_NAME ? `${name.slice(0, 40)}-${hash("sha256", name).slice(0, 12)}` : name,
    namespace: target ?? home,
    storageNamespace: textAt(unit, "spec", "storageNamespace") ?? home
  };
}

// src/rules/references/needs.ts
var isFluxNeed = ({ sort }) => sort === "dependency" || sort === "source";
var isPodNeed = ({ sort }) => sort === "pod" || sort === "values";
var ofUnits = /* @__PURE__ */ new WeakMap();
var ofPlans = /* @__PURE__ */ new WeakMap();
function needsOf(unit, plan) {
  return getOrCreate(ofUnits, unit, () => {
    if (unit.suspended) return [];
    const isReal = unit !== plan.root || !plan.rootIsSynthetic;
    const needs2 = [...isReal ? ownNeeds(unit, plan) : [], ...objectNeeds(unit)];
    return needs2.filter(
      ({ ref: { namespace = "", name } }) => !/[{<]/.test(namespace + name) && !holdsUnknown(namespace + name)
    );
  });
}
var allNeedsOf = (plan) => [...plan.units.values()].flatMap((unit) => needsOf(unit, plan));
function reliedOnBy(plan) {
  return getOrCreate(ofPlans, plan, () => new Map(allNeedsOf(plan).map((need) => [refKey(need.ref), need])));
}
var namespaceRef = (name) => ({ ...NAMESPACE, name });
function namespaceMadeBy({ unit, clusterId }) {
  const creates = clusterId === HOME_CLUSTER && flagAt(unit, "spec", "install", "createNamespace");
  return creates ? valueAt(unit, "spec", "targetNamespace") : void 0;
}
function ownNeeds(unit, { store }) {
  const holder = unit.unit;
  const isRelease = isKind(holder, HELM_RELEASE);
  const source = sourceOf(holder);
  const chart = source?.ref.kind === "HelmChart" ? store.get(source.ref) : void 0;
  const chartSource = chart && sourceOf(chart);
  const as = (sort, requirements) => requirements.map((it) => ({ ...it, sort, holder, unit }));
  const isNeverFound = (ref) => holder.metadata.namespace !== void 0 && store.kinds.find(ref)?.namespaced;
  const atHome = [
    // A ResourceSet may wait for any object, much as a health check does.
    ...dependenciesOf(holder).flatMap((it) => as(isUnit(it.ref) ? "dependency" : "health", [it])),
    ...as("source", source ? [source] : []),
    ...as("source", chartSource ? [{ ...chartSource, field: "HelmChart's sourceRef" }] : []),
    ...as("data", [...requiredDataOf(holder), ...unit.rendering?.requirements ?? []]),
    ...as("credential", credentialsOf(holder)),
    ...as("account", accountOf(holder))
  ].filter(({ ref }) => ref.namespace !== void 0 || !store.kinds.describe(ref).namespaced || isNeverFound(ref));
  if (unit.clusterId !== HOME_CLUSTER) return atHome;
  if (!isRelease) {
    const checks = healthChecksOf(holder).flatMap(({ field: field2, ref }) => {
      if (store.kinds.find(ref)?.namespaced === false) return { field: field2, ref: { ...ref, namespace: void 0 } };
      return ref.namespace === void 0 ? [] : { field: field2, ref };
    });
    return [...atHome, ...as("health", checks)];
  }
  const { name, namespace, storageNamespace } = releaseIdentity(holder);
  const namespaces2 = Object.entries({ storageNamespace, targetNamespace: namespace }).filter(([, value]) => value !== holder.metadata.namespace).map(([field2, value]) => ({ field: field2, ref: namespaceRef(value) }));
  const inValues = unit.failure ? requirementsInValues(valueAt(holder, "spec", "values"), namespace) : [];
  const withReleaseName = ({ field: field2, ref }) => ({
    field: field2,
    ref: { ...ref, name: ref.name.replace(/\{\{ *\.Release\.Name *\}\}/g, () => name) }
  });
  return [...atHome, ...as("namespace", namespaces2), ...as("values", inValues.map(withReleaseName))];
}
function objectNeeds(unit) {
  if (unit.clusterId !== HOME_CLUSTER) return [];
  return unit.objects.flatMap((holder) => {
    const { namespace } = holder.metadata;
    if (namespace === void 0) return [];
    const isSource = groupOf(holder.apiVersion) === SOURCE_GROUP && !flagAt(holder, "spec", "suspend");
    const ofPods = unit.failure ? [] : podRequirementsOf(holder);
    return [
      { sort: "namespace", field: "metadata.namespace", ref: namespaceRef(namespace), holder, unit },
      ...ofPods.map((it) => ({ ...it, sort: "pod", holder, unit })),
      ...(isSource ? credentialsOf(holder) : []).map((it) => ({ ...it, sort: "credential", holder, unit }))
    ];
  });
}

// src/rules/references/near-miss.ts
var SIBLINGS = [
  /^(ConfigMap|Secret)$/,
  /^(Kustomization|HelmRelease)$/,
  /Repository$|^(Bucket|HelmChart|ExternalArtifact)$/,
  /^(Deployment|StatefulSet|DaemonSet)$/
];
var isCopyOf = ({ namespace = "", name }, { metadata }) => metadata.annotations?.[`${RESOURCE_SET.group}/copyFrom`] === `${namespace}/${name}`;
function nearMissOf(target, holder, { base, head }) {
  const family = SIBLINGS.find((kinds) => kinds.test(target.kind));
  const isKin = ({ kind }) => kind === target.kind || family?.test(kind) === true;
  const existing = [
    ...head.store.types().filter(isKin).flatMap((type) => head.store.list(type)).filter((object) => !isCopyOf(target, object)).map(refOf),
    ...possibleMakers(head).flatMap((maker) => secretMadeFrom(maker) ?? []),
    ...Array.from(reliedOnBy(base).values(), ({ ref }) => ref).filter((ref) => !base.store.get(ref))
  ].filter(
    (ref) => isKin(ref) && ![holder, target].some((it) => it.group === ref.group && formatRef(it) === formatRef(ref))
  );
  const namesakes = existing.filter(({ name }) => name === target.name);
  const elsewhere = [...new Set(namesakes.filter((ref) => isKind(ref, target)).map(({ namespace = "" }) => namespace))];
  if (elsewhere.length > 0) return { hint: `It exists in ${listNames(elsewhere)}.`, isClose: true };
  const neighbours = existing.filter((ref) => isKind(ref, target) && ref.namespace === target.namespace).map(({ name }) => name).sort((a, b) => (0, import_fastest_levenshtein.distance)(a, target.name) - (0, import_fastest_levenshtein.distance)(b, target.name));
  const meant = (name, isClose) => ({ hint: `Did you mean \`${name}\`?`, isClose });
  const typo = neighbours.find((name) => isTypoOf(target.name, name));
  if (typo) return meant(typo, true);
  const other = namesakes.find(({ namespace }) => namespace === target.namespace) ?? (target.group === "" ? void 0 : namesakes[0]);
  if (other) {
    const group2 = other.kind === target.kind ? `, in the API group "${other.group}"` : "";
    return { hint: `There is ${formatRef(other)}${group2}, but the reference is to a ${target.kind}.`, isClose: true };
  }
  const longer = neighbours.find((name) => isNamedAfter(name, target.name));
  const shorter = neighbours.find((name) => isNamedAfter(target.name, name));
  return longer ? meant(longer, true) : shorter ? meant(shorter, false) : void 0;
}

// src/rules/references/unrendered.ts
var known6 = /* @__PURE__ */ new WeakMap();
function unrenderedIn(plan) {
  return getOrCreate(known6, plan, async () => {
    const spots = (await blindSpotsOf(plan)).filter(({ object, unit }) => object !== unit.unit || unit.failure);
    const seen = new Set(spots.map(({ object }) => object));
    const others = [...plan.units.values()].filter(
      ({ unit, failure, rendering }) => !seen.has(unit) && (failure ?? rendering?.omitted ?? rendering?.doubts[0])
    ).map((unit) => ({ object: unit.unit, unit, reach: unit.failure ? unit.job.inputs : [] }));
    return [...spots, ...others].filter(({ unit }) => unit.clusterId === HOME_CLUSTER).map((it) => describe(it, plan));
  });
}
function describe({ object, unit, reach }, { store }) {
  const sourceRef = sourceOf(object)?.ref;
  const source = sourceRef && store.get(sourceRef);
  const url = textAt(source, "spec", "url") ?? "";
  const common = { object, unit, reach };
  if (isKind(object, HELM_RELEASE)) {
    const { name, namespace } = releaseIdentity(object);
    const chart = (textAt(object, "spec", "chart", "spec", "chart") ?? url).split("/").slice(-1);
    const overrides = ["fullnameOverride", "nameOverride"].flatMap(
      (key) => textAt(object, "spec", "values", key) ?? []
    );
    const names = [object.metadata.name, name, ...chart, ...overrides];
    const readsRepository2 = unit.job.inputs.length > 0 || makesFluxObjects(object, names, KUSTOMIZATION.kind);
    return { ...common, form: "chart", namespace, names, reach: readsRepository2 ? reach : [] };
  }
  const omitted = unit.rendering?.omitted?.failure.message;
  const address = omitted ?? `${url}/${textAt(object, "spec", "path") ?? ""}`;
  const isBundle = omitted !== void 0 || isPinned(source, void 0) || /\bcrds?\b|flux-manifests/.test(address);
  return {
    ...common,
    form: isBundle ? "bundle" : "tree",
    namespace: textAt(object, "spec", "targetNamespace"),
    names: [object.metadata.name, ...reach.length > 0 ? [] : address.split(/[\s/"?]+/).filter(Boolean)]
  };
}
function makesFluxObjects(release, names, kind) {
  const values = JSON.stringify(valueAt(release, "spec", "values") ?? {});
  const holdsManifest = mentions(values, kind) && /apiVersion\W+\w+\.toolkit\.fluxcd\.io/.test(values);
  return holdsManifest || names.some((name) => /flux2-sync|flux-instance/.test(name));
}
async function chanceOfArriving(need, plan, among) {
  const waits = !["pod", "values", "health"].includes(need.sort) && need.field !== "targetNamespace";
  const others = among.filter(({ object }) => !waits || object !== need.holder);
  const chances = others.map((other) => chanceFrom(other, need, plan));
  if (chances.includes("likely") || await filesName(need.ref, plan, others)) return "likely";
  return chances.find(Boolean);
}
function chanceFrom(other, need, plan) {
  const { object, unit, form, namespace, names, reach } = other;
  const { ref } = need;
  const usesIt = needsOf(unit, plan).some((it) => it.holder === object && refKey(it.ref) === refKey(ref));
  const spec = JSON.stringify((form === "chart" ? valueAt(object, "spec", "values") : object.spec) ?? {});
  const isNamed2 = !usesIt && mentions(spec, ref.name);
  if (form !== "chart" && !isKind(object, KUSTOMIZATION)) {
    if (!mentions(spec, ref.kind)) return void 0;
    return isNamed2 ? "likely" : /<<|\{\{/.test(spec) ? "possible" : void 0;
  }
  if (form !== "chart" && reach.length > 0) return void 0;
  const isRelated = names.some((name) => isNamedAfter(ref.name, name));
  if (ref.group.endsWith(".toolkit.fluxcd.io") || isFluxNeed(need)) {
    if (form === "tree") return "possible";
    if (form === "chart")
      return (isNamed2 || isRelated) && makesFluxObjects(object, names, ref.kind) ? "likely" : void 0;
    return isRelated && ref.name !== object.metadata.name ? "possible" : void 0;
  }
  if (ref.kind === "Namespace") {
    if (form === "chart") return isNamed2 && /namespace/i.test(spec) ? "possible" : void 0;
    const stem = ref.name.replace(/-system$/, "");
    return namespace === ref.name || names.some((name) => isNamedAfter(name, stem)) ? "likely" : form === "tree" ? "possible" : void 0;
  }
  if (namespace !== void 0 && ref.namespace !== void 0 && namespace !== ref.namespace)
    return isNamed2 ? "possible" : void 0;
  if (need.sort === "values" && object === need.holder) return chanceFromOwnChart(object, ref, isRelated);
  if (isRelated || isNamed2 || need.sort === "health") return "likely";
  return form === "tree" || need.sort === "pod" ? "possible" : void 0;
}
function chanceFromOwnChart(release, { kind }, isRelated) {
  const has = (key) => valueAt(release, "spec", "values", key) !== void 0;
  if (has("controllers")) {
    const makes = [kind === "Secret" ? "secrets" : "configMaps", "externalSecrets", "rawResources"].some(has);
    return makes && kind !== "PersistentVolumeClaim" ? "likely" : void 0;
  }
  return isRelated || kind !== "PersistentVolumeClaim" ? "possible" : void 0;
}
async function filesName({ kind, name }, plan, among) {
  const tree = plan.inputs?.snapshot.tree;
  if (!tree) return false;
  const files = new Set(among.flatMap(({ reach }) => reach.flatMap((place) => tree.entry(place) ?? tree.walk(place))));
  const read = filesReadBy2([...plan.units.values()].filter(({ failure }) => !failure));
  const unread = [...files].filter((file) => isYaml(file) && !read.has(file.path));
  const texts = await Promise.all(unread.map(({ path }) => tree.readText(path)));
  const kinds = kind === "Secret" ? /Secret\b|secretGenerator|secretName/ : kind === "ConfigMap" ? /ConfigMap\b|configMapGenerator/ : void 0;
  return texts.some((text) => (kinds?.test(text) ?? mentions(text, kind)) && mentions(text, name));
}
var FILLERS = /^(io|com|org|dev|net|k8s|x|sh|operator|controller|system|crds?|api|config|app|apps|the)$/;
var wordsOf3 = (text) => text.toLowerCase().split(/[^a-z0-9]+/).filter((word) => word.length > 1 && !FILLERS.test(word));
function isNamedLikeGroup({ names }, group2) {
  const labels = group2.split(".").map((label) => wordsOf3(label).join("")).filter(Boolean);
  return names.some(
    (name) => labels.some(
      (label) => wordsOf3(name).includes(label) || label.length > 4 && wordsOf3(name).join("").includes(label)
    )
  );
}

// src/rules/references/absences.ts
var known7 = /* @__PURE__ */ new WeakMap();
function absencesIn(rehearsal) {
  return getOrCreate(known7, rehearsal, async () => {
    const unmet = newNeeds(rehearsal).filter((need) => !isProvided(need, rehearsal.head));
    const found = await Promise.all(
      Array.from(groupBy(unmet, ({ ref }) => refKey(ref)).values(), (needs2) => judge(needs2, rehearsal))
    );
    return found.filter((absence) => absence !== void 0);
  });
}
async function unitsWithoutInput(rehearsal) {
  const needs2 = (await absencesIn(rehearsal)).flatMap((absence) => absence.needs);
  return new Set(
    needs2.filter(({ sort, unit }) => sort === "source" || sort === "data" && !unit.failure).map(({ unit }) => unit.key)
  );
}
function newNeeds(rehearsal) {
  const { base, head } = rehearsal;
  return touchedUnits(rehearsal).flatMap((unit) => {
    const lacking = needsOf(unit, head).filter(({ ref }) => !base.store.get(ref) && !isBuiltIn(ref));
    if (lacking.length === 0) return [];
    const before = head.counterpartIn(base, unit);
    const own = new Set((before ? needsOf(before, base) : []).map(({ ref }) => refKey(ref)));
    return lacking.filter(
      ({ ref }) => !own.has(refKey(ref)) && !reliedOnBy(base).has(refKey(ref)) && !isVouchedFor(ref, rehearsal)
    );
  });
}
function isVouchedFor(ref, { base, head: { root, rootIsSynthetic, inputs } }) {
  if (ref.kind === "Namespace") {
    const isMade = [...base.units.values()].some((unit) => namespaceMadeBy(unit) === ref.name);
    return isMade || root?.ref.namespace === ref.name || (inputs?.existing ?? []).some(({ metadata }) => metadata.namespace === ref.name);
  }
  const source = root && sourceOf(root.unit)?.ref;
  if (source && refKey(source) === refKey(ref)) return true;
  const isBootstrapped = ref.namespace === "flux-system" && ref.name === "flux-system";
  return rootIsSynthetic && isBootstrapped && ["Kustomization", "GitRepository", "OCIRepository"].includes(ref.kind);
}
var creatorsOf = ({ kind, name }, head) => kind === "Namespace" ? [...head.units.values()].filter((unit) => namespaceMadeBy(unit) === name) : [];
function isProvided({ ref, sort }, head) {
  if (head.store.get(ref) ?? creatorsOf(ref, head)[0]) return true;
  if (sort === "account" && isBound(ref, head)) return true;
  return ref.kind === "HelmChart" && [...head.units.values()].some((unit) => `${unit.ref.namespace ?? ""}-${unit.ref.name}` === ref.name);
}
function isBound({ namespace, name }, { store }) {
  return ["RoleBinding", "ClusterRoleBinding"].flatMap((kind) => store.list({ group: "rbac.authorization.k8s.io", kind })).some(
    (binding) => listAt(binding, "subjects").some((subject) => {
      const subjectName = textAt(subject, "name");
      if (subjectName === `system:serviceaccount:${namespace ?? ""}:${name}`) return true;
      return subjectName === name && (textAt(subject, "namespace") ?? binding.metadata.namespace) === namespace;
    })
  );
}
async function judge(needs2, rehearsal) {
  const { base, head } = rehearsal;
  const need = needs2.find(isFluxNeed) ?? needs2[0];
  const { ref } = need;
  if (!isFluxNeed(need)) {
    if (base.units.size === 0) return void 0;
    const isFluxObject = ref.group.endsWith(".toolkit.fluxcd.io");
    if (!isFluxObject && possibleMakers(head).some((maker) => mayMake(maker, ref, head))) return void 0;
  }
  if (ref.kind === "ExternalArtifact" && isGenerated(ref, head)) return void 0;
  const chance = await chanceOfArriving(need, head, await unrenderedIn(head));
  if (chance === "likely") return void 0;
  const nearMiss2 = nearMissOf(ref, refOf(need.holder), rehearsal);
  if (!isFluxNeed(need) && !nearMiss2?.isClose && (chance ?? comesFromOutside(need, base))) return void 0;
  const unreadFile = await unreadFileWith(ref, head);
  const mayBeOutOfSight = head.rootIsSynthetic && (unreadFile !== void 0 || base.units.size === 0 || !nearMiss2 && reliesOnUnseen(ref, base));
  const isCertain2 = isFluxNeed(need) && !chance && !mayBeOutOfSight && ref.kind !== "ExternalArtifact";
  return { needs: [need, ...needs2.filter((other) => other !== need)], isCertain: isCertain2, nearMiss: nearMiss2, unreadFile };
}
function isGenerated({ namespace, name }, { store }) {
  return store.list({ group: "source.extensions.fluxcd.io", kind: "ArtifactGenerator" }, namespace).flatMap((generator) => listAt(generator, "spec", "artifacts")).some((artifact) => textAt(artifact, "name") === name || textAt(artifact, "name")?.includes("{"));
}
function comesFromOutside(need, base) {
  const { sort, ref, unit } = need;
  if (sort === "credential") return true;
  const isChartsOwn = sort === "pod" && unit.rendering?.release && unit.job.inputs.length === 0;
  if (isChartsOwn && !mentions(JSON.stringify(unit.unit.spec), ref.name)) return true;
  if (ref.kind !== "Secret") return false;
  if (need.field === "copyFrom" && ref.namespace === FLUX_NAMESPACE) return true;
  const isUnexplained = (other) => other.ref.kind === "Secret" && (other.sort === sort || isPodNeed(other) && isPodNeed(need)) && !base.store.get(other.ref) && !possibleMakers(base).some((maker) => mayMake(maker, other.ref, base));
  const others = [...reliedOnBy(base).values()].filter(
    (other) => other.ref.kind === "Secret" && other.sort !== "credential"
  );
  return others.filter(isUnexplained).length * 4 > others.length;
}
function reliesOnUnseen(target, base) {
  const unseen = [...reliedOnBy(base).values()].filter(({ ref }) => isKind(ref, target) && !base.store.get(ref));
  return unseen.some(({ ref }) => !isBuiltIn(ref) && ref.name !== "flux-system");
}
async function unreadFileWith(target, head) {
  const tree = head.inputs?.snapshot.tree;
  if (!tree) return void 0;
  const read = filesReadBy2(head.units.values());
  const unread = tree.walk().filter((file) => isYaml(file) && !read.has(file.path));
  const defining = unread.map(async (file) => {
    if (!mentions(await tree.readText(file.path), target.name)) return [];
    const defines = (await objectsIn(file)).some(
      (object) => keyOf(object) === refKey(target) || formatRef(refOf(object)) === `${target.kind}/${target.name}`
    );
    return defines ? [file.path] : [];
  });
  return (await Promise.all(defining)).flat()[0];
}

// src/rules/references/outages.ts
function outageNeeds({ base, head }) {
  return [...head.units.values()].filter(({ clusterId, failure }) => clusterId === HOME_CLUSTER && !failure).flatMap(
    (unit) => unit.objects.flatMap(
      (holder) => referencesOf(holder, base).map((it) => ({ ...it, sort: "outage", holder, unit }))
    )
  );
}
var to = (field2, { name, ...type }, outage) => name ? [{ field: field2, ref: { ...type, name }, outage }] : [];
var toService = (field2, entry, outage) => to(field2, { group: "", kind: "Service", namespace: textAt(entry, "namespace"), name: textAt(entry, "name") }, outage);
function referencesOf(object, base) {
  const ref = refOf(object);
  if (ref.group === "admissionregistration.k8s.io") {
    const outage = "the webhook fails closed, so the API server refuses every request that it covers";
    return listAt(object, "webhooks").filter((webhook) => textAt(webhook, "failurePolicy") !== "Ignore").flatMap((webhook) => toService("clientConfig", valueAt(webhook, "clientConfig", "service"), outage));
  }
  if (ref.group === "apiregistration.k8s.io") {
    const outage = "discovery of its API fails, which holds up the delete of every Namespace";
    return toService("service", valueAt(object, "spec", "service"), outage);
  }
  if (isKind(ref, CRD)) {
    const service = valueAt(object, "spec", "conversion", "webhook", "clientConfig", "service");
    return toService("conversion", service, "its objects cannot be read or written in another version");
  }
  if (isKind(ref, PERSISTENT_VOLUME_CLAIM)) {
    if (base.store.get(ref) ?? textAt(object, "spec", "volumeName")) return [];
    const name = textAt(object, "spec", "storageClassName");
    return to("storageClassName", { group: "storage.k8s.io", kind: "StorageClass", name }, "the claim gets no volume");
  }
  const pod = podSpecIn(object);
  return [
    { field: "priorityClassName", group: "scheduling.k8s.io", kind: "PriorityClass" },
    { field: "runtimeClassName", group: "node.k8s.io", kind: "RuntimeClass" }
  ].flatMap(
    ({ field: field2, ...type }) => to(field2, { ...type, name: textAt(pod, field2) }, "Pods that run go on, but the API server refuses new ones")
  );
}

// src/rules/references/wording.ts
function alsoHit(holders) {
  const [, ...others] = new Set(holders.map(nameOf3));
  return others.length > 0 ? detail("note", `The same holds for ${listNames(others)}.`) : void 0;
}
function consequenceOf2(needs2, rehearsal) {
  const stopping = uniqueBy(
    needs2.filter((need) => !isPodNeed(need) && (need.sort !== "credential" || need.holder === need.unit.unit)),
    ({ unit }) => unit.key
  );
  const [first] = stopping;
  if (!first) {
    return detail(
      "result",
      isPodNeed(needs2[0]) ? "its new Pods cannot start" : `${formatRef(refOf(needs2[0].holder))} fetches nothing, so its units get no update`
    );
  }
  if (first.field === "healthChecks" && stopping.length === 1) {
    const waiting = rehearsal.head.withDependents(first.unit).size - 1;
    const others = waiting === 0 ? "" : `, which stops ${waiting === 1 ? "the unit that depends" : `the ${waiting} units that depend`} on it`;
    return detail("result", `${actorName(first.unit.ref)} never becomes ready${others}`);
  }
  return heldUpByAll(
    stopping.map(({ unit }) => unit),
    rehearsal
  );
}
function heldUpByAll(units, rehearsal) {
  const [first, ...others] = new Set(units);
  if (first && others.length === 0) return heldUpBy(first, rehearsal);
  const stopped = new Set(units.flatMap((unit) => [...rehearsal.head.withDependents(unit)]));
  const waiting = stopped.size - others.length - 1;
  const names = listNames([...new Set(units)].map(({ ref }) => actorName(ref)));
  return detail(
    "result",
    `stops ${names}${waiting === 0 ? "" : `, and ${waiting === 1 ? "the unit that depends" : `the ${waiting} units that depend`} on them`}`
  );
}

// src/rules/dangling-dependency.ts
var danglingDependency = {
  id: "dangling-dependency",
  severity: "error",
  summary: "The change removes something that is still needed.",
  explanation: "A unit that stays still names a dependency, a source, a ConfigMap, a Secret, an account or a health check's target that the change deletes, or still applies objects whose namespace or CRD it deletes. The unit then stops, and so does every unit that depends on it. Where a running Pod only fails at its next start, this is a warning. Remove the reference in the same change, or keep what it points at.",
  async ofRehearsal(context) {
    const { removals, head } = context.rehearsal;
    if (lostParts(context.rehearsal).some(({ removal, stranded }) => !stranded && isReallyDeleted(removal))) return [];
    const stuck = new Set(
      removals.flatMap(({ outcome, cause }) => outcome === "blocked" && cause.step.collection ? [cause.after] : [])
    );
    const deleted = removals.filter(
      (r) => isReallyDeleted(r) && !r.stillRendered && r.clusterId === HOME_CLUSTER && !stuck.has(r)
    );
    const losses = [...deleted.flatMap((removal) => lostWith(removal, context)), ...renamedSecrets(context)];
    if (losses.length === 0) return [];
    const lost = new Map(losses.map((loss) => [refKey(loss.ref), loss]));
    const unmet = [...allNeedsOf(head), ...outageNeeds(context.rehearsal)].filter(
      ({ ref }) => lost.has(refKey(ref)) && !head.store.get(ref)
    );
    const byTarget = groupBy(unmet, ({ ref }) => refKey(ref));
    const drafts = await Promise.all([
      ...[...lost].flatMap(([key, loss]) => {
        const needs2 = byTarget.get(key);
        return needs2 ? ofObject(needs2, loss, context.rehearsal) : [];
      }),
      ...deleted.filter(({ ref }) => isKind(ref, CRD)).map((removal) => ofKind(removal, context))
    ]);
    return drafts.flat();
  }
};
function lostWith(removal, { rehearsal, locator }) {
  const { ref, object } = removal;
  const locate = () => locator.causeOf(removal, rehearsal);
  const secret = ownsItsSecret(object) ? secretMadeFrom(object) : void 0;
  const note = `It goes with its owner, ${formatRef(ref)}.`;
  return [{ ref, removal, locate }, ...secret ? [{ ref: secret, note, locate }] : []];
}
function renamedSecrets({ rehearsal, locator }) {
  const units = unitsWithNewObjects(rehearsal).filter(({ clusterId }) => clusterId === HOME_CLUSTER);
  return units.flatMap(
    (unit) => unit.objects.flatMap((object) => {
      const now = secretMadeFrom(object);
      const old = now && rehearsal.base.store.get(refOf(object));
      const ref = old && ownsItsSecret(old) ? secretMadeFrom(old) : void 0;
      if (!now || !ref || ref.name === now.name || holdsUnknown(now.name)) return [];
      const search = { object: refOf(object), fields: ["target", now.name], units: rehearsal.head.chainOf(unit) };
      const note = `${nameOf3(object)} makes ${formatRef(now)} in its place.`;
      return { ref, note, locate: () => locator.changedLine(search) };
    })
  );
}
async function ofObject(all, loss, rehearsal) {
  const need = all.find((other) => failsAtOnce(other, rehearsal)) ?? all[0];
  const { holder, field: field2, ref } = need;
  if (await isReplaced(need, rehearsal)) return [];
  const needs2 = [need, ...all.filter((other) => other !== need)];
  const isCertain2 = failsAtOnce(need, rehearsal);
  const remedy4 = need.sort === "namespace" ? "remove or move what is in it" : `remove that entry from its ${field2}`;
  const later = isPodNeed(need) ? "Pods that run go on, but fail at their next start" : "a binding still names the account, so the unit goes on, but it deletes nothing when it is removed";
  return [
    {
      object: refOf(holder),
      unsure: !isCertain2,
      location: await loss.locate(),
      explanation: explain(
        `${nameOf3(holder)} still needs ${formatRef(ref)}, which the change deletes`,
        detail("why", `its ${field2} names it`),
        loss.note && detail("note", loss.note),
        alsoHit(needs2.map((other) => other.holder)),
        isCertain2 ? consequenceOf2(needs2, rehearsal) : detail("result", need.outage ?? later),
        toFix(
          withCost(`${remedy4}, or keep ${formatRef(ref)}`, loss.removal ? lossesWith(loss.removal, rehearsal) : [])
        )
      )
    }
  ];
}
function failsAtOnce({ sort, holder, ref }, { base, head }) {
  if (sort === "account") return !isBound(ref, head);
  if (sort !== "pod") return sort !== "values" && sort !== "outage";
  const before = base.store.get(refOf(holder));
  return !before || !isDeepStrictEqual(podSpecIn(before), podSpecIn(holder));
}
async function isReplaced(need, rehearsal) {
  const { base, head } = rehearsal;
  const { ref } = need;
  if (ref.kind === "Namespace") return creatorsOf(ref, head).some((unit) => !base.unitOf(unit.ref));
  if (ref.kind === "ServiceAccount" && ref.name === "default") return true;
  const isNew = (object) => !isDeepStrictEqual(base.store.get(refOf(object)), object);
  const makers = isFluxNeed(need) ? [] : possibleMakers(head);
  if (makers.some((maker) => mayMake(maker, ref, head) && (secretMadeFrom(maker) ?? isNew(maker)))) return true;
  return await chanceOfArriving(need, head, await changedUnrendered(rehearsal)) === "likely";
}
async function changedUnrendered({ base, head }) {
  return (await unrenderedIn(head)).filter(({ unit }) => base.unitOf(unit.ref)?.job.key !== unit.job.key);
}
async function ofKind(removal, { rehearsal, locator }) {
  const type = kindDefinedBy(removal.object);
  if (!type || rehearsal.head.store.kinds.describe(type).origin === "crd") return [];
  const uses2 = [...rehearsal.head.units.values()].filter(({ clusterId, suspended }) => clusterId === HOME_CLUSTER && !suspended).flatMap((unit) => unit.objects.filter((object) => isKind(object, type)).map((object) => ({ unit, object })));
  const [first] = uses2;
  if (!first) return [];
  const arrivals = await changedUnrendered(rehearsal);
  if (arrivals.some((unit) => isNamedLikeGroup(unit, type.group))) return [];
  return [
    {
      object: refOf(first.object),
      unsure: arrivals.length > 0,
      location: await locator.causeOf(removal, rehearsal),
      explanation: explain(
        `${nameOf3(first.object)} still needs ${formatRef(removal.ref)}, which the change deletes`,
        detail("why", `no matches for kind "${type.kind}" in version "${first.object.apiVersion}"`),
        alsoHit(uses2.map(({ object }) => object)),
        heldUpByAll(
          uses2.map(({ unit }) => unit),
          rehearsal
        ),
        toFix(
          withCost(
            `remove the objects of that kind too, or keep ${formatRef(removal.ref)}`,
            lossesWith(removal, rehearsal)
          )
        )
      )
    }
  ];
}

// src/admission/guard-kinds.ts
var REGISTRATION = "admissionregistration.k8s.io";
var NATIVE_POLICY = { group: REGISTRATION, kind: "ValidatingAdmissionPolicy" };
var NATIVE_BINDING = { group: REGISTRATION, kind: "ValidatingAdmissionPolicyBinding" };
var WEBHOOK_CONFIGURATION = { group: REGISTRATION, kind: "ValidatingWebhookConfiguration" };
var CLUSTER_POLICY = { group: "kyverno.io", kind: "ClusterPolicy" };
var POLICY = { group: "kyverno.io", kind: "Policy" };
var POLICY_EXCEPTION = { group: "kyverno.io", kind: "PolicyException" };
var CEL_POLICY = { group: "policies.kyverno.io", kind: "ValidatingPolicy" };
var NAMESPACED_CEL_POLICY = { group: "policies.kyverno.io", kind: "NamespacedValidatingPolicy" };
var CEL_POLICY_EXCEPTION = { group: "policies.kyverno.io", kind: "PolicyException" };
var CONSTRAINT_TEMPLATE = { group: "templates.gatekeeper.sh", kind: "ConstraintTemplate" };
var CONSTRAINT_GROUP = "constraints.gatekeeper.sh";
var USAGES = [
  { group: "apiextensions.crossplane.io", kind: "Usage" },
  { group: "protection.crossplane.io", kind: "Usage" },
  { group: "protection.crossplane.io", kind: "ClusterUsage" }
];
var GUARDS = [
  ...USAGES,
  NATIVE_POLICY,
  NATIVE_BINDING,
  WEBHOOK_CONFIGURATION,
  CLUSTER_POLICY,
  POLICY,
  POLICY_EXCEPTION,
  CEL_POLICY,
  NAMESPACED_CEL_POLICY,
  CEL_POLICY_EXCEPTION,
  CONSTRAINT_TEMPLATE
];
function isGuard(type) {
  return type.group === CONSTRAINT_GROUP || GUARDS.some((guard) => isKind(type, guard));
}
function escapesNativePolicies({ group: group2, kind }) {
  return group2 === REGISTRATION && kind.includes("AdmissionPolicy");
}
function escapesWebhooks({ group: group2 }) {
  return group2 === REGISTRATION;
}

// src/rules/references/kinds.ts
var DEFINED_AT_RUN_TIME = /(^|\.)(gatekeeper\.sh|crossplane\.io|upbound\.io|kro\.run|cluster\.x-k8s\.io)$/;
var DEFINES_KINDS = /^(CompositeResourceDefinition|ResourceGraphDefinition|Subscription|ClusterExtension|HelmChart)$/;
function newKindUses(rehearsal) {
  const { base, head } = rehearsal;
  const inUse = new Set([...base.store.types(), ...(head.inputs?.existing ?? []).map(refOf)].map(typeKey));
  return unitsWithNewObjects(rehearsal).filter(({ clusterId }) => clusterId === HOME_CLUSTER).flatMap(
    (unit) => unit.objects.map((object) => ({ type: { group: groupOf(object.apiVersion), kind: object.kind }, object, unit }))
  ).filter(({ type }) => !inUse.has(typeKey(type)) && base.store.kinds.describe(type).origin === "assumed");
}
function definersOf(type, head) {
  const defines = (object) => isKind(object, CRD) && isKind(kindDefinedBy(object) ?? CRD, type);
  return [...head.units.values()].filter(({ clusterId }) => clusterId === HOME_CLUSTER).flatMap((unit) => {
    const isUntracked = unit.untracked.some(defines);
    return isUntracked || unit.objects.some(defines) ? [{ unit, isUntracked }] : [];
  });
}
async function absentKinds(rehearsal) {
  const refused = new Set(rehearsal.failedApplies.map(({ ref }) => refKey(ref)));
  const uses2 = newKindUses(rehearsal).filter(
    ({ type, object }) => rehearsal.head.store.kinds.describe(type).origin === "assumed" && !refused.has(keyOf(object))
  );
  const found = Array.from(groupBy(uses2, ({ type }) => typeKey(type)).values(), async (group2) => {
    const verdict = await judge2(group2[0], rehearsal);
    return verdict ? [{ uses: group2, ...verdict }] : [];
  });
  return (await Promise.all(found)).flat();
}
async function judge2({ type }, { base, head }) {
  const { kinds } = head.store;
  const isKnown = kinds.all().some(({ group: group2, origin: origin2 }) => group2 === type.group && origin2 !== "assumed");
  if (isKnown || !type.group.includes(".")) return void 0;
  const candidates = [...base.store.types(), ...kinds.all()].filter((other) => !isKind(other, type));
  const namesakes = candidates.filter(({ kind }) => kind === type.kind);
  const misspelt = candidates.find(({ group: group2, kind }) => group2 === type.group && isMisspelling(type.kind, kind));
  const misplaced = namesakes.find(({ group: group2 }) => isTypoOf(type.group, group2) || group2.startsWith(`${type.group}.`));
  const hint = misspelt ? `Did you mean \`${misspelt.kind}\`?` : homeOf(misplaced ?? namesakes[0]);
  if (type.group.endsWith(".fluxcd.io")) {
    return namesakes.some(({ group: group2 }) => group2.endsWith(".fluxcd.io")) ? { isCertain: true, hint } : void 0;
  }
  if (base.units.size === 0 || isGuard(type) || DEFINED_AT_RUN_TIME.test(type.group)) return void 0;
  const unrendered = await unrenderedIn(head);
  if (await filesName({ kind: CRD.kind, name: type.kind }, head, unrendered)) return void 0;
  const mayArrive = (
    // flux-operator comes from outside Git, since it is what installs Flux.
    type.group === FLUX_INSTANCE.group && head.store.list(FLUX_INSTANCE).length > 0 || base.store.types().some(({ group: group2 }) => group2 === type.group) || unrendered.some(({ reach, form }) => form === "chart" || reach.length === 0) || head.store.types().some(({ group: group2, kind }) => DEFINES_KINDS.test(kind) && !group2.endsWith(".fluxcd.io"))
  );
  const isSlip = !kinds.find(type) && (misspelt ?? misplaced) !== void 0;
  return isSlip || !mayArrive ? { isCertain: false, hint } : void 0;
}
var homeOf = (type) => type && `${type.kind} is a kind of ${type.group ? `the API group \`${type.group}\`` : "`apiVersion: v1`"}.`;

// src/rules/references/waits.ts
var lastStepOf = ({ rendering }) => rendering?.steps?.at(-1) ?? 0;
function pointOf(unit, phase, object) {
  const steps = unit.rendering?.steps;
  const step = object && steps?.[unit.objects.findIndex((one) => keyOf(one) === refKey(object))];
  return [unit, phase, step ?? (phase === "started" ? 0 : lastStepOf(unit))];
}
var idOf = ([unit, phase, step]) => `${phase} ${step} ${unit.key}`;
var edgeOf = ({ from, to: to2 }) => `${idOf(from)} ${idOf(to2)}`;
async function newCircles(rehearsal) {
  const { base, head } = rehearsal;
  if (touchedUnits(rehearsal).length === 0) return [];
  const waits = inCircles([
    ...await waitsForNewThings(rehearsal),
    ...declaredWaits(head),
    ...waitsForParents(rehearsal)
  ]);
  if (waits.length === 0) return [];
  const old = new Set(declaredWaits(base).map(edgeOf));
  const outgoing = groupBy(waits, ({ from }) => idOf(from));
  const circles = [];
  const reported = /* @__PURE__ */ new Set();
  for (const wait of waits) {
    const [unit] = wait.from;
    if (!wait.link || old.has(edgeOf(wait)) || reported.has(unit) || wasHidden(unit, rehearsal)) continue;
    const circle = circleThrough(wait, outgoing);
    if (!circle || circle.some(({ from }) => reported.has(from[0]))) continue;
    circles.push(circle);
    for (const { from } of circle) reported.add(from[0]);
  }
  return circles;
}
function inCircles(waits) {
  const incoming = groupBy(waits, ({ to: to2 }) => idOf(to2));
  const open = new Map(
    Array.from(
      groupBy(waits, ({ from }) => idOf(from)),
      ([id, own]) => [id, own.length]
    )
  );
  const reached = new Set([...incoming.keys()].filter((id) => !open.has(id)));
  for (const id of reached) {
    for (const waiter of (incoming.get(id) ?? []).map(({ from }) => idOf(from))) {
      open.set(waiter, (open.get(waiter) ?? 0) - 1);
      if (open.get(waiter) === 0) reached.add(waiter);
    }
  }
  return waits.filter(({ to: to2 }) => !reached.has(idOf(to2)));
}
function circleThrough(first, outgoing) {
  const paths = /* @__PURE__ */ new Map([[idOf(first.to), [first]]]);
  for (const [id, path] of paths) {
    if (id === idOf(first.from)) return path;
    for (const next of outgoing.get(id) ?? []) if (!paths.has(idOf(next.to))) paths.set(idOf(next.to), [...path, next]);
  }
  return void 0;
}
function declaredWaits(plan) {
  return [...plan.units.values()].filter(({ suspended }) => !suspended).flatMap((unit) => {
    const holder = unit.unit;
    const dependencies = readyDependenciesOf(holder).flatMap(({ ref }) => plan.unitOf(ref) ?? []);
    const waitsForAll = flagAt(holder, "spec", "wait");
    const watched = waitsForAll ? unit.children.map(refOf) : healthChecksOf(holder).map(({ ref }) => ref);
    const field2 = waitsForAll ? "wait" : "healthChecks";
    const checked = unit.clusterId === HOME_CLUSTER ? watched.flatMap((ref) => plan.unitOf(ref) ?? []).filter((other) => other !== unit) : [];
    return [
      ...dependencies.map((other) => ({
        from: pointOf(unit, "started"),
        to: pointOf(other, "ready"),
        link: {
          sort: "dependsOn",
          predicate: `depends on ${formatRef(other.ref)}`,
          holder,
          words: ["dependsOn", other.ref.name]
        }
      })),
      ...checked.map((other) => ({
        from: pointOf(unit, "ready"),
        to: pointOf(other, "ready"),
        link: {
          sort: "health",
          predicate: `is not ready before ${formatRef(other.ref)} is, because of its \`${field2}\``,
          holder,
          words: [field2]
        }
      })),
      ...ownOrder(unit, plan)
    ];
  });
}
function ownOrder(unit, plan) {
  const last = lastStepOf(unit);
  const link = (predicate) => ({ sort: "step", predicate, holder: unit.unit, words: ["steps"] });
  const phases = Array.from({ length: last + 1 }, (_, step) => [
    { from: [unit, "applied", step], to: [unit, "started", step] },
    { from: [unit, "ready", step], to: [unit, "applied", step] }
  ]);
  const steps = Array.from({ length: last }, (_, step) => ({
    from: [unit, "started", step + 1],
    to: [unit, "ready", step],
    link: link(`starts step ${step + 2} only when step ${step + 1} is ready`)
  }));
  const children = (last > 0 ? unit.children : []).flatMap((child) => {
    const [from, other] = [pointOf(unit, "ready", refOf(child)), plan.unitOf(refOf(child))];
    const predicate = `waits in step ${from[2] + 1} for ${nameOf3(child)}`;
    return other && from[2] < last ? [{ from, to: pointOf(other, "ready"), link: link(predicate) }] : [];
  });
  return [...phases.flat(), ...steps, ...children];
}
function waitsForParents({ base, head }) {
  return head.realUnits().flatMap((unit) => {
    const parent = base.unitOf(unit.ref) ? void 0 : head.parentOf(unit);
    if (!parent || head.ownersOf(HOME_CLUSTER, unit.ref).length > 1) return [];
    const predicate = `does not exist before ${formatRef(parent.ref)} has applied it`;
    return [
      {
        from: pointOf(unit, "started"),
        to: pointOf(parent, "applied", unit.ref),
        link: { sort: "parent", predicate, holder: unit.unit, words: [] }
      }
    ];
  });
}
async function waitsForNewThings(rehearsal) {
  const uses2 = uniqueBy(newKindUses(rehearsal), ({ unit, type }) => `${unit.key} ${typeKey(type)}`);
  const forKinds = await Promise.all(uses2.map((use) => waitForKind(use, rehearsal)));
  const { head } = rehearsal;
  const waits = [
    ...forKinds.flat(),
    ...newNeeds(rehearsal).flatMap((need) => isPodNeed(need) ? waitOfPods(need, head) : waitForObject(need, head)),
    ...touchedUnits(rehearsal).flatMap((unit) => waitsOfInstallHooks(unit, rehearsal))
  ];
  const doubt = "A new cluster may get this from its bootstrap.";
  return rehearsal.base.units.size > 0 ? waits : waits.map((wait) => ({ ...wait, link: wait.link && { ...wait.link, doubt } }));
}
async function waitForKind({ type, object, unit }, { base, head }) {
  const crd = { ...CRD, name: `${head.store.kinds.describe(type).plural}.${type.group}` };
  const wait = (definer2, phase, doubt) => {
    const own = isKind(unit.unit, HELM_RELEASE) ? "is in the chart's own templates" : "it makes itself";
    const origin2 = definer2 === unit ? own : `comes from ${formatRef(definer2.ref)}`;
    const predicate = `cannot apply ${nameOf3(object)} without its CRD, which ${origin2}`;
    return {
      from: pointOf(unit, "applied", refOf(object)),
      to: pointOf(definer2, phase, crd),
      link: { sort: "kind", predicate, holder: object, words: ["kind", type.kind], doubt }
    };
  };
  const [definer, ...others] = definersOf(type, head);
  if (definer) {
    const comesFirst = definer.isUntracked || !isKind(definer.unit.unit, HELM_RELEASE);
    const isInPlace = others.length > 0 || head.inputs?.existing.some((it) => it.metadata.name === crd.name);
    return isInPlace || base.unitOf(definer.unit.ref)?.failure ? [] : [wait(definer.unit, comesFirst ? "started" : "applied")];
  }
  if (base.units.size === 0 || head.store.kinds.describe(type).origin !== "assumed" || base.store.types().some(({ group: group2 }) => group2 === type.group))
    return [];
  const [likely2, ...rivals] = (await unrenderedIn(head)).filter((other) => isNamedLikeGroup(other, type.group));
  if (!likely2 || rivals.length > 0 || likely2.object !== likely2.unit.unit || base.unitOf(likely2.unit.ref)) return [];
  return [
    wait(
      likely2.unit,
      "started",
      `${formatRef(likely2.unit.ref)} was not rendered; only its name says that it brings the CRD.`
    )
  ];
}
function waitOfPods({ sort, ref, unit, holder, field: field2 }, head) {
  const isAwaited = isKind(unit.unit, HELM_RELEASE) ? !["install", "upgrade"].some((action) => flagAt(unit.unit, "spec", action, "disableWait")) : flagAt(unit.unit, "spec", "wait") || healthChecksOf(unit.unit).some((it) => refKey(it.ref) === keyOf(holder));
  const hasPods = holder.kind !== "CronJob" && valueAt(holder, "spec", "replicas") !== 0;
  if (sort !== "pod" || !isAwaited || !hasPods) return [];
  const [origin2, ...rivals] = possibleMakers(head).filter((it) => keyOf(it) !== refKey(ref) && mayMake(it, ref, head));
  if (rivals.length > 0 || origin2 && (!secretMadeFrom(origin2) || head.store.get(ref))) return [];
  const made = origin2 ? refOf(origin2) : ref;
  const [maker, ...others] = head.ownersOf(HOME_CLUSTER, made);
  if (!maker || maker === unit || others.length > 0) return [];
  const predicate = `is not ready before ${nameOf3(holder)} has ${formatRef(ref)}, which comes from ${formatRef(maker.ref)}`;
  const doubt = `The cluster may have ${formatRef(ref)} from outside Git.`;
  return [
    {
      from: pointOf(unit, "ready", refOf(holder)),
      to: pointOf(maker, "applied", made),
      link: { sort: "object", predicate, holder, words: [field2, ref.name], doubt }
    }
  ];
}
function waitsOfInstallHooks(unit, { base, head }) {
  if (base.unitOf(unit.ref) || unit.clusterId !== HOME_CLUSTER || flagAt(unit.unit, "spec", "install", "disableHooks"))
    return [];
  const hooks = unit.hooks.filter((hook) => hookEvents(hook).includes("pre-install"));
  const workloads = hooks.filter(isWorkload);
  const comesOnlyAfter = (ref) => !base.store.get(ref) && !isBuiltIn(ref) && !reliedOnBy(base).has(refKey(ref)) && !hooks.some((hook) => keyOf(hook) === refKey(ref)) && head.ownersOf(HOME_CLUSTER, ref).length === 1 && head.ownersOf(HOME_CLUSTER, ref).includes(unit);
  const doubt = workloads.length > 1 ? "Another hook may make it first." : void 0;
  return workloads.flatMap(
    (holder) => podRequirementsOf(holder).filter(({ ref }) => comesOnlyAfter(ref)).map(({ field: field2, ref }) => {
      const predicate = `creates ${formatRef(ref)} only after its pre-install hook ${nameOf3(holder)}, which needs that to start`;
      const link = { sort: "hook", predicate, holder, words: [field2, ref.name], doubt };
      return { from: pointOf(unit, "started"), to: pointOf(unit, "applied"), link };
    })
  );
}
function waitForObject(need, head) {
  const { sort, ref, unit, holder, field: field2 } = need;
  const isDeclared = sort === "dependency" && readyDependenciesOf(holder).some((it) => refKey(it.ref) === refKey(ref));
  if (isDeclared || sort === "account" || sort === "credential" && holder !== unit.unit) return [];
  const owners = head.ownersOf(HOME_CLUSTER, ref);
  const [maker, ...others] = /* @__PURE__ */ new Set([...owners, ...creatorsOf(ref, head)]);
  if (!maker || others.length > 0 || head.inputs?.existing.some((it) => nameOf3(it) === formatRef(ref))) return [];
  const isNamespace = ref.kind === "Namespace";
  const from = pointOf(unit, field2 === "healthChecks" ? "ready" : isNamespace ? "applied" : "started", refOf(holder));
  const to2 = pointOf(maker, isNamespace && !isKind(maker.unit, HELM_RELEASE) ? "started" : "applied", ref);
  const comesTooLate = to2[2] > from[2] || field2 === "storageNamespace" && owners.length > 0;
  if (isNamespace && maker === unit && !comesTooLate) return [];
  const doubt = owners.length === 0 ? "Only `createNamespace` makes it; it may exist already." : void 0;
  const predicate = `needs ${formatRef(ref)} for ${holder === unit.unit ? `its ${field2}` : nameOf3(holder)}, which ${maker === unit ? "only it makes itself" : `comes from ${formatRef(maker.ref)}`}`;
  return [
    {
      from,
      to: to2,
      link: { sort: "object", predicate, holder, words: [...field2.split("."), ref.name], doubt }
    }
  ];
}

// src/rules/deadlock.ts
var deadlock = {
  id: "deadlock",
  severity: "error",
  summary: "Units wait for each other.",
  explanation: "Flux retries, so what arrives later is only a delay. Here it never arrives: `dependsOn` forms a circle, a parent with `wait` has a child that depends on it, or a unit needs a CRD, a namespace, a source or values that come only after it. One refused object stops a whole Kustomization, so an operator's HelmRelease and its first resource cannot share one. The finding prints the whole circle; break any link of it.",
  async ofRehearsal({ rehearsal, locator }) {
    const drafts = (await newCircles(rehearsal)).map(async (circle) => {
      const links = circle.flatMap(({ from: [unit], link }) => link ? [{ unit, ...link }] : []);
      const units = [...new Set(links.map(({ unit }) => unit))];
      const [first] = links;
      if (!first) return [];
      const object = refOf(first.holder);
      const doubts = [...new Set(links.flatMap(({ doubt }) => doubt ?? []))];
      const names = units.map(({ ref }) => actorName(ref));
      const headline = units.length === 1 ? `${names.join()} waits for itself` : `${names.length === 2 ? names.join(" and ") : listNames(names)} wait for each other`;
      return {
        object,
        unsure: doubts.length > 0,
        location: await locator.changedLine({
          object,
          fields: first.words,
          units: chainsOf(rehearsal.head, [first.unit])
        }),
        explanation: explain(
          headline,
          links.map(({ unit, predicate }) => detail("why", `${actorName(unit.ref)} ${predicate}`)),
          doubts.map((doubt) => detail("note", doubt)),
          heldUpByAll(units, rehearsal),
          toFix(
            remedyFor(circle) + (doubts.length > 0 ? "; if the cluster has it already, list it under `existing`" : "") + (movesAnObject(circle) ? `. ${COST_OF_MOVING}` : "")
          )
        )
      };
    });
    return (await Promise.all(drafts)).flat();
  }
};
var COST_OF_MOVING = "A move deletes what its old unit has applied already, data included, unless that opts out first";
var movesAnObject = (circle) => circle.some(({ link }) => link?.sort === "kind" || link?.sort === "object");
function remedyFor(circle) {
  const sorts = circle.flatMap(({ link }) => link?.sort ?? []);
  if (sorts.includes("hook"))
    return "make that object a pre-install hook of lower weight, or run the hook post-install";
  if (sorts.includes("step")) return "put what is needed in an earlier step than what needs it";
  if (sorts.includes("kind")) {
    if (sorts.length === 1)
      return "move the CRD to the chart's crds/ folder, or the resource to a second release that depends on this one";
    return sorts.includes("parent") ? "move the resource to a Kustomization of its own, with `dependsOn` on this one" : "drop the `dependsOn`, or move the CRD to a unit that comes first";
  }
  if (sorts.includes("object")) return "have a unit that comes first make that object";
  if (sorts.includes("health")) return "drop the `dependsOn`, or wait only for the other objects, with `healthChecks`";
  return "drop one of the `dependsOn` entries";
}

// src/rules/shared/writes.ts
var MAX_SHOWN_PROBLEMS = 5;
var faultOf = ([first]) => ({
  key: shapeOf(first?.path ?? []),
  path: first?.path,
  message: first?.message ?? ""
});
async function draftOf({ ref, owner, setOffBy, doubt }, { key, path = [], message }, explanation, { rehearsal: { base, head }, locator }) {
  const holders = [head, base].flatMap(
    (plan) => setOffBy ? [owner.clusterId, HOME_CLUSTER].flatMap((id) => plan.chainOf(plan.ownersOf(id, setOffBy)[0])) : []
  );
  const fields = path.filter((step) => typeof step === "string").slice(-1);
  const units = holders.length > 0 ? holders : head.chainOf(owner);
  const location = await locator.changedLine({ object: setOffBy ?? ref, fields, units, quotedIn: message });
  const place = setOffBy ? formatRef(setOffBy) : location && `${location.file}:${location.line}`;
  return {
    object: ref,
    owners: head.chainOf(owner).flatMap((unit) => unit.ref.name === PATH_ROOT ? [] : unit.ref),
    location,
    cause: place && `${place} ${key}`,
    unsure: doubt !== void 0,
    explanation
  };
}
var would = ({ doubt }) => doubt === void 0 ? "would" : "may";
function listProblems(problems) {
  const all = uniqueBy(problems, ({ message }) => message);
  const rest = all.length - MAX_SHOWN_PROBLEMS;
  const lines = all.slice(0, MAX_SHOWN_PROBLEMS).map(({ message }) => detail("why", message));
  return rest > 0 ? [...lines, detail("why", `and ${rest} more`)] : lines;
}
function adviceOf(problems) {
  const fixes = new Set(problems.slice(0, MAX_SHOWN_PROBLEMS).flatMap(({ fix }) => fix ?? []));
  const clauses = [...fixes].map((fix) => fix.charAt(0).toLowerCase() + fix.slice(1).replace(/\.$/, ""));
  return clauses.length > 0 ? clauses.join("; ") : void 0;
}
var setOff = ({ setOffBy }) => setOffBy ? [detail("set off by", `the change to ${formatRef(setOffBy)}`)] : [];
function consequenceOf3(failure, rehearsal) {
  const { owner, doubt, podsOnly, awaited, afterDelete } = failure;
  const heldUp = heldUpBy(owner, rehearsal);
  const result = !podsOnly ? heldUp : detail("result", `the object is stored, and no new Pod starts${awaited ? `; that ${heldUp.text}` : ""}`);
  return [
    ...setOff(failure),
    result,
    ...afterDelete ? [detail("note", "With force, the old object is deleted before this create fails.")] : [],
    ...doubt === void 0 ? [] : [detail("unknown", doubt)]
  ];
}

// src/rules/denied-change.ts
var deniedChange = {
  id: "denied-change",
  severity: "error",
  summary: "A policy, Pod Security or RBAC denies a create or update, or the Pods of a workload.",
  explanation: "Kyverno policies, ValidatingAdmissionPolicies, Pod Security labels and the roles of an account that a unit impersonates are taken as they are once the whole change has arrived. kustomize-controller sends every object at each reconcile, so a new policy or a lost right can stop a unit that the change does not touch. A denial that the base has too is not reported.\n\nIt is a warning where a mutating policy or webhook may repair the object first, and where running Pods stay and only their successors are refused. A guard that cannot be decided offline, such as a Gatekeeper constraint, gives one notice with the objects that it would see.",
  ofRehearsal: (context) => Promise.all([
    ...undecidedWrites(context),
    ...context.rehearsal.failedApplies.flatMap((failure) => {
      const denials = denialsOf(failure);
      const [first] = denials;
      if (!first) return [];
      const explanation = explain(
        `${failure.podsOnly ? "the Pods of" : "applying"} ${formatRef(failure.ref)} ${would(failure)} be denied`,
        denials.map(({ guard, message }) => detail("denied by", `${guard}: ${message}`)),
        consequenceOf3(failure, context.rehearsal),
        toFix(adviceOf(denials) ?? remedy2(first, failure))
      );
      const key = guardOf(first);
      const path = /\(at (\S+)\)$/.exec(first.message)?.[1]?.split("/").filter((step) => /^\D/.test(step));
      return draftOf(failure, { key, path, message: first.message }, explanation, context);
    })
  ])
};
var guardOf = ({ guard }) => guard.replace(/"autogen-(cronjob-)?/, '"');
function undecidedWrites(context) {
  const writes = context.rehearsal.events.flatMap((event) => event.type === "undecided-write" ? event.write : []);
  return uniqueBy(writes, ({ objection, ref }) => `${guardOf(objection)} ${refKey(ref)}`).map(async (write) => {
    const { ref, objection, podsOnly } = write;
    const guard = guardOf(objection);
    const explanation = explain(
      `cannot tell whether ${guard} admits ${podsOnly ? "the Pods of " : ""}${formatRef(ref)}`,
      detail("unknown", objection.message),
      setOff(write),
      toFix(
        `to be sure, send ${podsOnly ? "such a Pod" : "it"} to the cluster with \`kubectl apply --dry-run=server\``
      )
    );
    const draft = await draftOf(write, { key: guard, message: "" }, explanation, context);
    return { ...draft, cause: `undecided ${guard}`, unchecked: true };
  });
}
function denialsOf({ refusal }) {
  if (refusal.reason === "Forbidden") return [{ guard: "RBAC", message: refusal.message }];
  return refusal.reason === "Denied" ? refusal.denials : [];
}
function remedy2({ policy }, { setOffBy }) {
  if (!policy) return "grant the account that right, or leave the object to a unit that has it";
  if (isKind(policy, NAMESPACE)) return `make the Pods meet the level, or enforce a lower one in ${formatRef(policy)}`;
  return setOffBy ? "bring the object in line in this same change, exempt it, or let the policy only audit at first" : `make the object meet the policy, or exempt it from ${formatRef(policy)}`;
}

// src/rules/expectation-failed.ts
var expectationFailed = {
  id: "expectation-failed",
  severity: "error",
  summary: "An `expect` entry does not hold at the head.",
  explanation: "An entry under `expect` promises that, for some matrix values, an object is present, absent, or satisfies a CEL expression. The finding shows the values that the expression read. Mend the change, or the expectation if the promise itself has changed.\n\n- An entry that matches no variant, or whose `assert` finds no object, fails too, since it would check nothing.\n- It is a warning where a unit that was not rendered may hold the object, or a value is unknown offline.\n- `absent` judges the rendered units alone.",
  ofChange: ({ configuration, variants }) => configuration.config.expect.flatMap(
    (expectation, index) => variants.some(({ matrix }) => matchesMatrix(expectation.when, matrix)) ? [] : {
      location: placeOf4(configuration, index, "when"),
      explanation: explain(
        `${titleOf(expectation)} matches no variant`,
        detail("when", JSON.stringify(expectation.when)),
        toFix(
          `use the matrix values of a variant: ${[...new Set(variants.map((v) => JSON.stringify(v.matrix)))].slice(0, 8).join(", ")}`
        )
      )
    }
  ),
  async ofVariant({ configuration, variant, rehearsal: { head }, locator }) {
    const drafts = [];
    for (const [index, expectation] of configuration.config.expect.entries()) {
      if (!matchesMatrix(expectation.when, variant.matrix)) continue;
      for (const { object, details, unsure } of await breaches(
        expectation,
        head,
        placeOf4(configuration, index, "assert")
      )) {
        const units = object ? head.chainOf(head.ownersOf(HOME_CLUSTER, object)[0]) : [];
        const fields = expectation.assert?.match(/\w+/g) ?? [];
        const changed = object && await locator.changedLine({ object, fields, units });
        const location = changed ?? placeOf4(configuration, index);
        const title = titleOf(expectation);
        const headline = unsure ? `cannot tell whether ${title} holds` : `${title} does not hold`;
        drafts.push({ object, location, unsure, explanation: explain(headline, details) });
      }
    }
    return drafts;
  }
};
async function breaches(expectation, head, assertAt) {
  const rendered = [...head.units.values()].flatMap(
    ({ objects, hooks, untracked }) => [objects, hooks, untracked].flat()
  );
  const found = [...new Set(rendered)].filter((object) => matchesObject(expectation.object, refOf(object)));
  if (expectation.absent) return found.map((object) => ({ object: refOf(object), details: ["it is rendered"] }));
  if (found.length === 0) {
    const unrendered = [...head.units.values()].filter(({ failure }) => failure).map(({ ref }) => ref);
    const unsure = unrendered.length > 0;
    const gap = unsure ? [detail("unknown", `it may belong to a unit that was not rendered: ${listRefs(unrendered)}`)] : [];
    const details = [`no object matches ${expectation.object}`, ...gap];
    return [{ object: exactRef(expectation.object, head), details, unsure }];
  }
  const { assert } = expectation;
  if (assert === void 0) return [];
  const results = await Promise.all(found.map((object) => testAssertion(assert, object, assertAt)));
  return results.flat();
}
async function testAssertion(assert, object, at) {
  const { evaluateAssertion } = await import("./assertion-WEF2SZBK.js");
  const outcome = await evaluateAssertion(assert, { object });
  if ("error" in outcome && outcome.syntax) throw new CheckError(`"assert" is not valid CEL: ${outcome.error}`, at);
  if ("result" in outcome && outcome.result) return [];
  const shown = (value) => value === void 0 ? "missing" : holdsUnknown(value) ? "unknown offline" : JSON.stringify(value);
  const unsure = "error" in outcome ? outcome.undecided : outcome.found.some(({ value }) => holdsUnknown(value));
  const evidence = "error" in outcome ? [unsure ? detail("unknown", outcome.error) : `error: ${outcome.error}`] : outcome.found.map(({ path, value }) => detail("found", `${path} is ${shown(value)}`));
  const details = [`expected of ${formatRef(refOf(object))}: ${assert}`, ...evidence];
  return [{ object: refOf(object), details, unsure }];
}
function exactRef(pattern, { store }) {
  const [, kind, namespace, name] = /^(\w+)\/(?:([\w.-]+)\/)?([\w.:-]+)$/.exec(pattern) ?? [];
  if (!kind || !name) return void 0;
  const group2 = [...store.types(), ...store.kinds.all()].find((type) => type.kind === kind)?.group ?? "";
  return { group: group2, kind, ...namespace && { namespace }, name };
}
function titleOf({ name, object }) {
  return name ? `expectation "${name}"` : `the expectation on ${object}`;
}
function placeOf4(configuration, index, ...key) {
  return { file: configuration.file, line: configuration.lineOf("expect", index, ...key) };
}

// src/rules/expired-waiver.ts
function hasExpired({ until }, today) {
  return until !== void 0 && until < today;
}
function describeWaiver({ rule, object, variants }) {
  return `${rule}${object ? ` on ${object}` : ""}${variants ? ` in ${variants.join(", ")}` : ""}`;
}
var expiredWaiver = {
  id: "expired-waiver",
  severity: "warning",
  summary: "An `ignore` entry is past its `until` date.",
  explanation: "The waiver no longer applies, so the findings that it covered are reported again. Delete the entry, or move the date if its reason still holds. Dates are in UTC, and a waiver holds through its last day.",
  ofChange: ({ configuration, today }) => configuration.config.ignore.flatMap(
    (waiver, index) => hasExpired(waiver, today) ? {
      location: { file: configuration.file, line: configuration.lineOf("ignore", index, "until") },
      explanation: explain(
        `the waiver of ${describeWaiver(waiver)} expired after ${waiver.until}`,
        `its reason was: ${waiver.reason}`,
        toFix("delete the entry, or move its date")
      )
    } : []
  )
};

// src/rules/failing-hook.ts
var failingHook = {
  id: "failing-hook",
  severity: "error",
  summary: "A pre-upgrade or pre-delete hook that would certainly fail, and so abort the release.",
  explanation: "The hook's script was run against the rehearsed cluster, under its own ServiceAccount, and failed. Often:\n\n- it deletes before it lifts the protection;\n- its Role lacks a verb;\n- its ServiceAccount is an ordinary object of the same release, and so arrives too late;\n- it assumes an object that this variant never had.\n\n`check --verbose` shows each request and its answer. A hook that fails the same way on the base is not reported.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.hooks.filter(({ run, failsOnBaseToo }) => run.result === "failed" && !failsOnBaseToo).map(async ({ hook, release, event, run }) => ({
      object: refOf(hook),
      location: await locator.hookLine(release, hook, run.place?.source),
      explanation: explain(
        `${event} hook ${nameOf3(hook)} would fail`,
        run.place && detail("at", run.place.command),
        detail("cause", run.reason ?? ""),
        event === "pre-upgrade" ? detail("result", `the upgrade of ${formatRef(release.ref)} is aborted before anything is applied`) : detail("result", `the uninstall of ${formatRef(release.ref)} is retried without end`),
        toFix("make the hook succeed on this variant; `check --verbose` shows its requests and their answers")
      )
    }))
  )
};

// src/rules/hook-deletes-kept-object.ts
var hookDeletesKeptObject = {
  id: "hook-deletes-kept-object",
  severity: "error",
  canBeIntended: true,
  summary: "A hook that unprotects and deletes an object which the head still renders.",
  explanation: "A cleanup hook also runs on a variant that keeps the object. The object is made again afterwards, but everything that it owns is deleted in between. Render the hook under the same condition that drops the object.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.removals.filter(({ outcome, cause, stillRendered, denials }) => {
      return outcome === "cleaned-up" && cause.step === HOOK_STEP && stillRendered && denials.length > 0;
    }).map(async (removal) => {
      const record = rehearsal.hooks.find(({ hook }) => keyOf(hook) === refKey(removal.cause.by));
      const call2 = record?.run.calls.find(
        ({ request }) => request.verb === "delete" && refKey(request.ref) === refKey(removal.ref)
      );
      return {
        object: removal.ref,
        owners: ownerRefs(removal),
        location: record && await locator.hookLine(record.release, record.hook, call2?.source),
        explanation: explain(
          `hook ${formatRef(removal.cause.by)} deletes ${formatRef(removal.ref)}, which the head still renders`,
          removal.denials.map(({ guard }) => `it gets past ${guard}`),
          detail(
            "result",
            whyNothingComesBack(removal, rehearsal) ?? "the object and all that it owns are deleted in the upgrade, and only then made again"
          ),
          toFix("render the hook only where the object is dropped")
        )
      };
    })
  )
};

// src/rules/ignored-field.ts
var ignoredField = {
  id: "ignored-field",
  severity: "warning",
  summary: "A field that is dropped without a word.",
  explanation: "The object is applied, but without this field, so the setting has no effect. kustomize-controller drops the unknown fields of most built-in kinds, and Helm's client-side apply those of every kind. The usual causes are a misspelt name, wrong indentation, and a CRD that does not have the field yet or any more. A field that is dropped on the base too is not reported.",
  ofRehearsal: (context) => Promise.all(
    context.rehearsal.events.flatMap((event) => {
      if (event.type !== "ignored-fields") return [];
      const { ignored } = event;
      const explanation = explain(
        `a setting of ${formatRef(ignored.ref)} would be dropped without a word`,
        listProblems(ignored.problems),
        setOff(ignored),
        detail("result", "the apply succeeds, and the setting has no effect"),
        toFix(adviceOf(ignored.problems) ?? "remove the field, or correct its name or place")
      );
      return draftOf(ignored, faultOf(ignored.problems), explanation, context);
    })
  )
};

// src/rules/immutable-change.ts
var immutableChange = {
  id: "immutable-change",
  severity: "error",
  summary: "An update that the API server refuses.",
  explanation: "The change edits a field that cannot change once the object exists, such as a workload's selector, a Job's template, a binding's `roleRef` or a claim's `storageClassName`. The apply fails, and the unit with it. Give the object a new name, or have it deleted first: by `force` under a Kustomization, by a pre-upgrade hook in a chart. Under `force` the update becomes a delete, which policies and `data-loss` then judge. Where any of these ways would destroy data, the finding says so and gives a safe one.",
  ofRehearsal: (context) => Promise.all(
    context.rehearsal.failedApplies.flatMap((failure) => {
      const { ref, owner, refusal } = failure;
      if (refusal.reason !== "Immutable") return [];
      const { changes, message } = refusal;
      const safely = safeReplacement(ref, owner.clusterId, context.rehearsal);
      const explanation = explain(
        `the API server ${would(failure)} refuse the update of ${formatRef(ref)}`,
        changes.map(describeChange),
        consequenceOf3(failure, context.rehearsal),
        toFix(safely ?? adviceOf(changes) ?? remedy3(owner.ref))
      );
      const field2 = changes[0]?.field ?? "";
      const key = `${field2} ${safely ?? ""}`;
      return draftOf(failure, { key, path: field2.split("."), message }, explanation, context);
    })
  )
};
function describeChange({ field: field2, from, to: to2, message }) {
  const values = from === void 0 && to2 === void 0 ? "" : `: ${from ?? "unset"} -> ${to2 ?? "unset"}`;
  return `${field2} cannot be changed${message ? `: ${message.replace(`${field2}: `, "")}` : values}`;
}
function remedy3(owner) {
  return isKind(owner, HELM_RELEASE) ? "give the object a new name, or delete it in a pre-upgrade hook" : `give the object a new name, or annotate it with ${owner.group}/force: enabled to have it deleted and made anew`;
}

// src/rules/invalid-object.ts
var invalidObject = {
  id: "invalid-object",
  severity: "error",
  summary: "A create or update that the API server refuses as invalid.",
  explanation: "The object breaks its schema, Kubernetes' own validation or a rule of its CRD, or names a version that is not served. Its unit fails, deletes nothing, and holds up every unit that depends on it. A changed CRD can do this to an object that the change does not touch. A problem that the base has too is not reported.\n\nIt is a warning, which says what would settle it, where the answer depends on something that Git does not show: how Helm applies the release, a version that is only assumed, or a chart that was not rendered.",
  ofRehearsal: (context) => Promise.all(
    context.rehearsal.failedApplies.flatMap((failure) => {
      const { ref, refusal, podsOnly, setOffBy } = failure;
      if (refusal.reason !== "Invalid") return [];
      const { problems } = refusal;
      const explanation = explain(
        failure.inStoredManifest ? `the stored manifest of ${formatRef(failure.owner.ref)} has ${formatRef(ref)} in an API that is gone` : `the API server ${would(failure)} refuse ${podsOnly ? "the Pods of " : ""}${formatRef(ref)}`,
        listProblems(problems),
        consequenceOf3(failure, context.rehearsal),
        toFix(
          adviceOf(problems) ?? (setOffBy ? "bring the object in line in this same change" : "correct the field")
        )
      );
      return draftOf(failure, faultOf(problems), explanation, context);
    })
  )
};

// src/diff/images.ts
function imagesOf(object) {
  const images = /* @__PURE__ */ new Map();
  const search = (value, path) => {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) search(item, [...path, textAt(item, "name") ?? String(index)]);
    } else if (isFields(value)) {
      const image = textAt(value, "image") ?? textAt(value, "imageName") ?? composedImage(value.image);
      if (image !== void 0) {
        const container = /containers$/i.test(path.at(-2) ?? "") ? path.at(-1) : void 0;
        images.set(container !== void 0 && !images.has(container) ? container : path.join("."), image);
      }
      for (const [field2, item] of Object.entries(value)) search(item, [...path, field2]);
    }
  };
  if (object?.kind !== "CustomResourceDefinition") search(object?.spec, ["spec"]);
  return images;
}
function composedImage(image) {
  const repository = textAt(image, "repository");
  if (!isFields(image) || repository === void 0) return void 0;
  const tag = typeof image.tag === "number" ? String(image.tag) : textAt(image, "tag");
  const name = [textAt(image, "registry"), repository].filter(Boolean).join("/");
  return [[name, tag].filter(Boolean).join(":"), textAt(image, "digest")].filter(Boolean).join("@");
}

// src/kube/image.ts
var REFERENCE2 = /^([\w.:/-]+?)(?::(\w[\w.-]{0,127}))?(?:@(sha(?:256|512):[\da-f]+))?$/;
function parseImage(text) {
  const [, name, tag, digest2] = (text.length < 1e3 ? REFERENCE2.exec(text) : void 0) ?? [];
  const [first = "", ...rest] = name?.split("/") ?? [];
  const hasRegistry = rest.length > 0 && (first === "localhost" || /[.:]/.test(first));
  const parts = hasRegistry ? rest : [first, ...rest];
  if (!parts.every((part) => /^[a-z\d][a-z\d._-]*$/.test(part))) return void 0;
  return { registry: hasRegistry ? first : void 0, repository: parts.join("/"), tag, digest: digest2 };
}

// src/rules/shared/edits.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function editsOf(sides, objectsOf2 = (unit) => unit.objects) {
  const { base, head } = sides;
  const placeOf6 = ({ clusterId }, object) => `${clusterId} ${keyOf(object)}`;
  const earlier = new Map(
    unitsThatDiffer(base, head).flatMap((unit) => objectsOf2(unit).map((object) => [placeOf6(unit, object), object]))
  );
  return unitsWithNewObjects(sides).flatMap(
    (owner) => objectsOf2(owner).flatMap((after) => {
      const before = earlier.get(placeOf6(owner, after));
      return isDeepStrictEqual2(before, after) ? [] : [{ before, after, owner }];
    })
  );
}
var unitsThatDiffer = (plan, other) => [...plan.units.values()].filter((unit) => plan.counterpartIn(other, unit)?.objects !== unit.objects);

// src/rules/missing-image.ts
var missingImage = {
  id: "missing-image",
  severity: "warning",
  summary: "An image that the change introduces is not in its registry.",
  explanation: "The registry says that it has no such tag or digest, so the Pods cannot start. Only images that the base does not use are looked up, never under --offline, and only on the `allowedHosts`. A registry that wants a login, limits the rate or fails gives no finding. Waive it where the image is pushed after the merge, or where the cluster pulls through a mirror that has it.",
  async ofVariant({ rehearsal, locator }) {
    const { base, head } = rehearsal;
    const services = head.inputs?.services;
    if (!services || services.sources.isOffline) return [];
    const uses2 = editsOf(rehearsal, withHooks).flatMap(({ before, after, owner }) => {
      const kept = before ? pulledBy(before) : [];
      return pulledBy(after).flatMap((image) => kept.includes(image) ? [] : { image, object: refOf(after), owner });
    });
    if (uses2.length === 0) return [];
    const known11 = new Set([...base.units.values()].flatMap(withHooks).flatMap(pulledBy));
    const redact = await services.secrets.readyFor(uses2.map(({ image }) => image));
    const drafts = uses2.map(async ({ image, object, owner }) => {
      const ref = known11.has(image) || holdsUnknown(image) || redact(image) !== image ? void 0 : parseImage(image);
      if (!ref || isReserved(ref) || !await services.sources.lacksImage(ref)) return [];
      const units = head.chainOf(owner);
      const fields = [ref.digest ?? ref.tag ?? ref.repository, "image"];
      const explanation = explain(
        `${formatRef(object)} uses the image ${image}, which is not in its registry`,
        detail("result", "its new Pods stay in ImagePullBackOff"),
        toFix(`correct the ${ref.digest ? "digest" : "name or tag"}, or push the image before the merge`)
      );
      const location = await locator.changedLine({ object, fields, units });
      return [{ object, cause: image, owners: ownerRefs({ owners: units }), location, explanation }];
    });
    return (await Promise.all(drafts)).flat();
  }
};
var withHooks = ({ objects, hooks }) => [...objects, ...hooks];
function pulledBy(object) {
  const pod = isKind(object, POD) ? object : podOf(object);
  if (pod) {
    const containers = ["initContainers", "containers"].flatMap((field2) => listAt(pod, "spec", field2));
    const pulling = containers.filter((container) => textAt(container, "imagePullPolicy") !== "Never");
    return [...new Set(pulling.flatMap((container) => textAt(container, "image") ?? []))];
  }
  return [...new Set(isUnit(object) ? [] : imagesOf(object).values())].filter((image) => {
    const { registry, tag, digest: digest2 } = parseImage(image) ?? {};
    return registry !== void 0 && (tag ?? digest2) !== void 0;
  });
}
var isReserved = ({ registry = "" }) => /(?:^|\.)(?:example(?:\.(?:com|net|org))?|invalid|test|svc|cluster\.local)(?::\d+)?$/i.test(registry);

// src/rules/references/cross-namespace.ts
var FLAG = /--no-cross-namespace-refs(?!=false)/;
function forbiddenNeeds(rehearsal) {
  const { base, head } = rehearsal;
  const touched = touchedUnits(rehearsal);
  if (touched.length === 0) return [];
  return ["kustomize-controller", "helm-controller"].flatMap((controller) => {
    if (!forbids(controller, head)) return [];
    const forbadeBefore = forbids(controller, base);
    return (forbadeBefore ? touched : head.realUnits()).filter(({ unit }) => isKind(unit, HELM_RELEASE) === (controller === "helm-controller")).flatMap((unit) => needsOf(unit, head)).filter(({ sort, ref, unit }) => sort === "source" && ref.namespace !== unit.ref.namespace).filter(({ ref, unit }) => {
      const before = forbadeBefore ? base.unitOf(unit.ref) : void 0;
      return !before?.requirements.some((old) => refKey(old.ref) === refKey(ref));
    });
  });
}
function forbids(controller, { store }) {
  const deployment = store.list({ group: "apps", kind: "Deployment" }).find(({ metadata }) => metadata.name === controller);
  if (deployment) {
    const containers = listAt(deployment, "spec", "template", "spec", "containers");
    return FLAG.test(
      containers.flatMap((container) => textsAt(container, "args")).findLast((it) => it.startsWith("--no-cross-namespace-refs")) ?? ""
    );
  }
  const instanceIn = (release) => valueAt(release, "spec", "values", "instance") ?? [];
  const instances2 = [
    ...store.list(FLUX_INSTANCE).map(({ spec }) => spec),
    ...store.list(HELM_RELEASE).flatMap(instanceIn)
  ];
  return instances2.some(
    (instance) => flagAt(instance, "cluster", "multitenant") || listAt(instance, "kustomize", "patches").some(
      (patch) => FLAG.test(textAt(patch, "patch") ?? "") && (textAt(patch, "target", "name") ?? controller).includes(controller)
    )
  );
}

// src/rules/references/keys.ts
var keysOf = (object) => ["data", "stringData", "binaryData"].flatMap((field2) => Object.keys(fieldsAt(object, field2)));
var IS_FILLED = /inject|reflect|replicat|generat|service-account|\/ssa"|\/reconcile"/i;
function absentKeys(rehearsal) {
  const { base, head } = rehearsal;
  if (base.units.size === 0) return [];
  const changed = new Set(unitsWithNewObjects(rehearsal));
  return [...head.units.values()].filter(({ clusterId, failure, suspended }) => clusterId === HOME_CLUSTER && !failure && !suspended).flatMap((unit) => unit.objects.flatMap((holder) => keysReadBy(holder).map((use) => ({ ...use, holder, unit })))).flatMap((use) => {
    const [owner] = head.ownersOf(HOME_CLUSTER, use.ref);
    if (!owner || !(changed.has(owner) || changed.has(use.unit)) || !lacks(use, head)) return [];
    const isRemoved = keysOf(base.store.get(use.ref)).includes(use.key);
    const old = base.store.get(refOf(use.holder));
    const isOld = old && keysReadBy(old).some(({ ref, key }) => ref.name === use.ref.name && key === use.key);
    return isOld && !isRemoved ? [] : { ...use, keys: keysOf(head.store.get(use.ref)), isRemoved };
  });
}
function lacks({ ref, key }, head) {
  const target = head.store.get(ref);
  const keys = keysOf(target);
  if (!target || keys.length === 0 || keys.includes(key) || holdsUnknown([key, keys])) return false;
  if (IS_FILLED.test(JSON.stringify(Object.keys(target.metadata.annotations ?? {})))) return false;
  return !possibleMakers(head).some((maker) => maker !== target && mayMake(maker, ref, head));
}

// src/rules/missing-reference.ts
var missingReference = {
  id: "missing-reference",
  severity: "error",
  summary: "The change adds a reference to something absent.",
  explanation: "A `dependsOn`, `sourceRef` or `chartRef` names nothing or crosses a namespace where Flux forbids that: these are errors. A namespace, a CRD, a ConfigMap, a Secret, a claim, an account or a health check's target that nothing makes is a warning, since it may come from outside Git; list it under `existing` if it does. Nothing is reported where the base relies on the same thing, or where an operator or an unrendered unit may make it.",
  async ofRehearsal(context) {
    const { rehearsal } = context;
    const [forbidden2, ...alsoForbidden] = forbiddenNeeds(rehearsal);
    return Promise.all([
      ...(await absencesIn(rehearsal)).map((absence) => ofObject2(absence, context)),
      ...(await absentKinds(rehearsal)).map((absence) => ofKind2(absence, context)),
      ...Array.from(groupBy(absentKeys(rehearsal), ({ ref }) => refKey(ref)).values(), (uses2) => ofKeys(uses2, context)),
      ...forbidden2 ? [ofForbidden([forbidden2, ...alsoForbidden], context)] : []
    ]);
  }
};
function lineOf({ holder, unit, field: field2, ref }, { rehearsal, locator }, ...words) {
  const fields = [field2.split(".").at(-1) ?? field2, ...words];
  return locator.changedLine({
    object: refOf(holder),
    fields,
    quotedIn: ref.name,
    units: chainsOf(rehearsal.head, [unit])
  });
}
async function ofObject2({ needs: needs2, isCertain: isCertain2, nearMiss: nearMiss2, unreadFile }, context) {
  const [need] = needs2;
  const { holder, field: field2, ref } = need;
  const remedy4 = unreadFile ? `have a unit of this cluster apply ${formatRef(ref)}, or correct the reference` : `correct the reference, or add ${formatRef(ref)}`;
  return {
    object: refOf(holder),
    unsure: !isCertain2,
    location: await lineOf(need, context),
    explanation: explain(
      `${nameOf3(holder)} needs ${formatRef(ref)}, which nothing in Git makes`,
      detail("why", `its ${field2} names it`),
      nearMiss2 && detail("note", nearMiss2.hint),
      unreadFile && detail("note", `${unreadFile} defines it, but no unit of this cluster reads that file.`),
      alsoHit(needs2.map((other) => other.holder)),
      consequenceOf2(needs2, context.rehearsal),
      toFix(isCertain2 ? remedy4 : `${remedy4}; if it comes from outside Git, list it under \`existing\``)
    )
  };
}
async function ofKind2({ uses: uses2, isCertain: isCertain2, hint }, { rehearsal, locator }) {
  const [{ object, unit }] = uses2;
  const { apiVersion, kind } = object;
  const search = { object: refOf(object), fields: [apiVersion, kind], quotedIn: `${apiVersion} ${kind}` };
  return {
    object: refOf(object),
    unsure: !isCertain2,
    location: await locator.changedLine({ ...search, units: chainsOf(rehearsal.head, [unit]) }),
    explanation: explain(
      `${nameOf3(object)} is of a kind that nothing in Git provides`,
      detail("why", `no matches for kind "${kind}" in version "${apiVersion}"`),
      hint && detail("note", hint),
      alsoHit(uses2.map((use) => use.object)),
      heldUpByAll(
        uses2.map((use) => use.unit),
        rehearsal
      ),
      toFix(
        isCertain2 ? "correct its apiVersion or kind" : "correct its apiVersion or kind, or install the CRD; if the cluster has the CRD, list it under `existing`"
      )
    )
  };
}
async function ofKeys(uses2, { rehearsal, locator }) {
  const [{ holder, unit, ref, key, keys, isRemoved }] = uses2;
  const { head } = rehearsal;
  const meant = keys.find((other) => isTypoOf(key, other));
  const names = listNames([...new Set(uses2.map((use) => use.key))]);
  const units = chainsOf(head, isRemoved ? head.ownersOf(unit.clusterId, ref) : [unit]);
  return {
    object: refOf(holder),
    unsure: true,
    location: await locator.changedLine({ object: isRemoved ? ref : refOf(holder), quotedIn: key, units }),
    explanation: explain(
      `${nameOf3(holder)} reads a key that ${formatRef(ref)} ${isRemoved ? "no longer has" : "does not have"}`,
      detail("why", `couldn't find key ${names}`),
      meant && detail("note", `Did you mean \`${meant}\`?`),
      alsoHit(uses2.map((use) => use.holder)),
      detail("result", "its new Pods cannot start, unless something outside Git adds the key"),
      toFix("correct the key, add it, or mark the reference `optional`")
    )
  };
}
async function ofForbidden(needs2, context) {
  const [need] = needs2;
  return {
    object: need.unit.ref,
    location: await lineOf(need, context, "namespace", "--no-cross-namespace-refs", "multitenant"),
    explanation: explain(
      `${nameOf3(need.holder)} may not use ${formatRef(need.ref)}, which is in another namespace`,
      detail("why", `its controller runs with --no-cross-namespace-refs, and refuses its ${need.field}`),
      alsoHit(needs2.map(({ holder }) => holder)),
      consequenceOf2(needs2, context.rehearsal),
      toFix("define the source in the unit's own namespace")
    )
  };
}

// src/coverage/gaps.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

// src/git/changed-paths.ts
function changedPaths(base, head) {
  const changed = [];
  for (const { path, id, type } of head.all()) {
    const before = base.entry(path);
    if (before?.id !== id || before.type !== type) changed.push(path);
  }
  for (const { path } of base.all()) if (!head.entry(path)) changed.push(path);
  return changed.sort(compareText);
}

// src/coverage/ciphertext.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
var CIPHERTEXT = /(?<!mac"?[:= ]+"?)ENC\[AES256_GCM,[^\]]*\]/g;
async function editedCiphertexts(unit, { base, head, changed }) {
  const holders = [...unit.reads.objects().filter(holdsEncryptedData), ...holdsUnknown(unit.unit) ? [unit.unit] : []];
  const files = /* @__PURE__ */ new Set();
  for (const holder of holders) {
    const inputs = head.ownersOf(HOME_CLUSTER, refOf(holder)).flatMap(({ job }) => job.inputs);
    for (const path of changed.filter((file) => inputs.some((input) => isWithin(file, input)))) {
      const [before, after] = await Promise.all([textIn(base, path), textIn(head, path)]);
      const isEdited = before && after && !isDeepStrictEqual3(before.match(CIPHERTEXT), after.match(CIPHERTEXT));
      if (isEdited && mayGoInto(holder, after)) files.add(path);
    }
  }
  return [...files].sort();
}
var holdsEncryptedData = (object) => object.apiVersion === "v1" && [...configData(object).values()].some(holdsUnknown);
async function textIn({ inputs }, path) {
  const tree = inputs?.snapshot.tree;
  return tree?.isFile(path) ? tree.readText(path) : "";
}
function mayGoInto({ kind, metadata }, text) {
  if (!/^[\s{]*"?kind"?: *"?(?!ENC\[)\w/m.test(text)) return true;
  const names = Array.from(text.matchAll(/\bname"?: *["']?([\w.-]+)/g), ([, name = ""]) => name);
  return mentions(text, kind) && names.some((name) => metadata.name.includes(name));
}

// src/coverage/gaps.ts
var NO_FILES = new FileTree([]);
var known8 = /* @__PURE__ */ new WeakMap();
function gapsOf(base, head) {
  return getOrCreate(known8, head, async () => {
    const changed = changedFiles(base, head);
    const gaps = [
      ...await hiddenFiles(base, head, changed),
      ...touchedUnits2(base, head),
      ...await reencryptedUnits(base, head, changed),
      ...touchedUnplannedUnits(base, head),
      ...bumpedSubmodules(head, changed),
      ...redirectedSources(base, head),
      ...await republishedSources(head)
    ];
    return uniqueBy(gaps, ({ object }) => refKey(object));
  });
}
function changedFiles(base, head) {
  return changedPaths(base.inputs?.snapshot.tree ?? NO_FILES, head.inputs?.snapshot.tree ?? NO_FILES);
}
async function changedInBlindSpots(plan, changed) {
  const tree = plan.inputs?.snapshot.tree ?? NO_FILES;
  const found = (await blindSpotsOf(plan)).map(async (spot) => {
    const near = changed.filter((path) => isInReach(spot, path));
    const areManifests = await Promise.all(near.map((path) => isManifest(tree, path)));
    return { spot, files: near.filter((_, index) => areManifests[index]) };
  });
  return (await Promise.all(found)).filter(({ files }) => files.length > 0);
}
async function hiddenFiles(base, head, changed) {
  const found = [...await changedInBlindSpots(head, changed), ...await changedInBlindSpots(base, changed)];
  return found.flatMap(({ spot: { object, unit, reason, remedy: remedy4, needsSetting } }) => {
    const [before, after] = [base, head].map((plan) => plan.units.get(keyOf(object)));
    if (!needsSetting && (before?.failure ?? after?.failure) && before?.job.key !== after?.job.key) return [];
    const files = found.flatMap((other) => keyOf(other.spot.object) === keyOf(object) ? other.files : []);
    const predicate = "hides changed files, so what they do is not known";
    const gap = { object: refOf(object), units: head.chainOf(unit), predicate, reasons: [reason], remedy: remedy4 };
    return [{ ...gap, files: [...new Set(files)].sort(), needsSetting, failure: unit.failure }];
  });
}
function touchedUnits2(base, head) {
  const gapOf = (plan, unit, found) => found ? [{ object: unit.ref, units: plan.chainOf(unit), ...found }] : [];
  const touched = [...head.units.values()].flatMap(
    (after) => breakageOf(after, base, head) ? [] : gapOf(head, after, gapIn(head.counterpartIn(base, after), after))
  );
  const removed = [...base.units.values()].flatMap((before) => {
    const failure = base.counterpartIn(head, before) ? void 0 : before.failure ?? omissionOf(before);
    return gapOf(base, before, failure && because("is removed, but what it takes along is not known", failure));
  });
  return [...touched, ...removed];
}
var omissionOf = (unit) => unit?.rendering?.omitted?.failure;
function because(predicate, failure) {
  return { predicate, reasons: [failure.message], remedy: failure.details.remedy, failure };
}
function gapIn(before, after) {
  const doubts = after.rendering?.doubts ?? [];
  const holders = (unit) => unit?.reads.objects().filter(({ apiVersion }) => apiVersion === "v1");
  const inputsDiffer = () => !isDeepStrictEqual4(holders(before), holders(after));
  if (before?.job.key === after.job.key && !(doubts.length > 0 && inputsDiffer())) return void 0;
  if (after.failure) {
    const { reinstall } = after;
    const unseen = before ? "changes, but could not be rendered, so what it deletes is not known" : "is new, but could not be rendered";
    const note = reinstall && `The whole release is uninstalled first, because ${reinstall}.`;
    return { ...because(after.failure.kind === "broken" ? "fails to render" : unseen, after.failure), note };
  }
  if (before?.failure) return because("does not render on the base, so what it deletes is not known", before.failure);
  const omission = omissionOf(after) ?? omissionOf(before);
  if (omission && before?.rendering?.omitted?.key !== after.rendering?.omitted?.key) {
    return because(`${before ? "changes" : "is new"}, and a part of it could not be rendered`, omission);
  }
  if (!before || doubts.length === 0) return void 0;
  const remedy4 = 'give the objects with those values under "existing"';
  return { predicate: "changes, but was rendered without all its inputs", reasons: doubts, remedy: remedy4 };
}
async function reencryptedUnits(base, head, changed) {
  const found = [...head.units.values()].map(async (unit) => {
    const { failure, rendering } = unit;
    const reasons = failure ? [failure.message] : rendering?.doubts ?? [];
    if (reasons.length === 0 || breakageOf(unit, base, head)) return [];
    const files = await editedCiphertexts(unit, { base, head, changed });
    if (files.length === 0) return [];
    const predicate = "reads encrypted values that change, so what it deletes is not known";
    const remedy4 = failure ? failure.details.remedy : "encrypt only the values that are secret, each by itself";
    return [{ object: unit.ref, units: head.chainOf(unit), predicate, reasons, remedy: remedy4, files, failure }];
  });
  return (await Promise.all(found)).flat();
}
function touchedUnplannedUnits(base, head) {
  const [before, after] = [unplannedUnits(base), unplannedUnits(head)];
  const specIn = (units, key) => units.find(({ object }) => keyOf(object) === key)?.object.spec;
  return [...after, ...before].filter(({ object }) => !isDeepStrictEqual4(specIn(before, keyOf(object)), specIn(after, keyOf(object)))).map(({ object, unit, reason, remedy: remedy4 }) => ({
    object: refOf(object),
    units: [...base.chainOf(base.units.get(unit.key)), ...head.chainOf(head.units.get(unit.key))],
    predicate: "changes, and what it deletes is not known",
    reasons: [reason],
    remedy: remedy4
  }));
}
function bumpedSubmodules(head, changed) {
  const tree = head.inputs?.snapshot.tree ?? NO_FILES;
  const submodules = changed.filter((path) => tree.entry(path)?.type === "submodule");
  if (submodules.length === 0) return [];
  const isScanned = (path, top) => path === top || !kustomizationFile(tree, folderOf(path)) && isScanned(folderOf(path), top);
  return [...head.units.values()].flatMap((unit) => {
    const source = sourceOf(unit.unit)?.ref;
    const mount = isKind(unit.ref, KUSTOMIZATION) ? mountIn(head, source) : void 0;
    const top = mount === void 0 ? void 0 : treePath(mount, `./${textAt(unit.unit, "spec", "path") ?? ""}`);
    const files = submodules.filter(
      (path) => unit.job.inputs.some((input) => isWithin(path, input)) || top !== void 0 && isWithin(path, top) && isScanned(path, top)
    );
    if (files.length === 0) return [];
    return {
      object: unit.ref,
      units: head.chainOf(unit),
      predicate: "holds a submodule that changes, so what it deletes is not known",
      reasons: ["the files of a Git submodule are not read"],
      remedy: "give the submodule's repository a GitRepository of its own",
      files
    };
  });
}
function redirectedSources(base, head) {
  const bootstrap = bootstrapSourceOf(head);
  const used = [...head.units.values()].flatMap(({ unit }) => sourceOf(unit)?.ref ?? []);
  const own = uniqueBy(used, refKey).filter((ref) => {
    const [from, to2] = [mountIn(base, ref), mountIn(head, ref)];
    return to2 !== void 0 && (from ?? to2) === to2 || bootstrap && refKey(ref) === refKey(bootstrap);
  });
  return [...own, ...instancesOf(head).map(refOf)].flatMap((object) => {
    const [from, to2] = [addressOf2(base.store.get(object)), addressOf2(head.store.get(object))];
    if (from === void 0 || to2 === void 0 || from === to2) return [];
    return {
      object,
      units: head.chainOf(head.ownersOf("", object)[0]),
      predicate: "is pointed elsewhere, so what the cluster then gets is not known",
      reasons: [`it moves from ${from} to ${to2}, and only the files of this change were rehearsed`],
      remedy: `rehearse that content too, with \`prunecheck check --head REF\`; then waive this finding for ${formatRef(object)}`
    };
  });
}
function addressOf2(object) {
  if (!object) return void 0;
  const source = syncedBy(object) ?? object;
  const url = textAt(source, "spec", "url") ?? textAt(source, "spec", "bucketName");
  return url && `${repositoryName(url)} at "${revisionOf(source) || "its default"}"`;
}
async function republishedSources(head) {
  const { inputs } = head;
  if (!inputs) return [];
  const found = recognisedSources(head).map(async ({ ref, recognition }) => {
    if (recognition.in !== "repository") return [];
    const all = await publicationsTo(head.store.get(ref), homesOf(head, inputs)[0]);
    const published = all.filter(({ isExact, file }) => isExact || file === recognition.publishedBy);
    const [other] = published;
    if (!other || published.some(({ folder }) => folder === recognition.folder)) return [];
    const [from, to2] = [recognition.folder || "the root", other.folder || "the root"];
    return [
      {
        object: ref,
        units: [],
        files: [other.file],
        predicate: "is published from another folder, so what the cluster then gets is not known",
        reasons: [`${other.file} now pushes ${to2}, and both sides were read from ${from}`],
        remedy: `compare the two folders; then waive this finding for ${formatRef(ref)}`
      }
    ];
  });
  return (await Promise.all(found)).flat();
}

// src/rules/not-rendered.ts
var notRendered = {
  id: "not-rendered",
  severity: "warning",
  canBeIntended: true,
  summary: "A part of the change could not be followed to its effect.",
  explanation: "The change touches a unit that could not be rendered, or files that only such a unit reads. That happens when:\n\n- its source is out of reach: offline, without a login, or on a host that is not allowed;\n- its source is not known to be this repository, or its path holds an unknown variable;\n- its inputs come from a forge or a registry, or some of its values are encrypted;\n- it belongs to another cluster;\n- it is broken on the base already.\n\nIts objects never count as removed, and the report says that the change is partly checked. The finding names the setting that would help. Units that the change leaves alone only count in the coverage line.",
  async ofRehearsal({ rehearsal, locator }) {
    const explained = await unitsWithoutInput(rehearsal);
    const gaps = (await gapsOf(rehearsal.base, rehearsal.head)).filter(({ object }) => !explained.has(refKey(object)));
    return Promise.all(
      gaps.map(async ({ object, units, predicate, reasons, files = [], note, remedy: remedy4 }) => ({
        object,
        location: files[0] ? await locator.firstChangeIn(files[0]) : await locator.changedLine({ object, units }),
        explanation: explain(
          `${formatRef(object)} ${predicate}`,
          files.length > 0 && detail("files", listNames(files)),
          reasons.map((reason) => detail("why", reason)),
          note && detail("note", note),
          remedy4 && toFix(remedy4)
        )
      }))
    );
  }
};

// src/rules/notable-change.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/cluster/builtin-roles.ts
var READ = ["get", "list", "watch"];
var WRITE = ["create", "delete", "deletecollection", "patch", "update"];
var grant = (verbs, resourcesByGroup) => Object.entries(resourcesByGroup).map(([group2, resources]) => ({
  apiGroups: [group2],
  resources: resources.split(/\s+/),
  verbs
}));
var EVERYDAY = {
  "": "configmaps events persistentvolumeclaims pods replicationcontrollers replicationcontrollers/scale serviceaccounts services",
  apps: "daemonsets deployments deployments/scale replicasets replicasets/scale statefulsets statefulsets/scale",
  autoscaling: "horizontalpodautoscalers",
  batch: "cronjobs jobs",
  policy: "poddisruptionbudgets",
  "networking.k8s.io": "ingresses networkpolicies",
  extensions: `daemonsets deployments deployments/scale ingresses networkpolicies replicasets replicasets/scale
    replicationcontrollers/scale`,
  "resource.k8s.io": "resourceclaims resourceclaimtemplates"
};
var VIEW = [
  ...grant(READ, EVERYDAY),
  ...grant(READ, {
    "": `bindings endpoints limitranges namespaces namespaces/status persistentvolumeclaims/status pods/log pods/status
      replicationcontrollers/status resourcequotas resourcequotas/status services/status`,
    apps: "controllerrevisions daemonsets/status deployments/status replicasets/status statefulsets/status",
    autoscaling: "horizontalpodautoscalers/status",
    batch: "cronjobs/status jobs/status",
    extensions: "daemonsets/status deployments/status ingresses/status replicasets/status",
    policy: "poddisruptionbudgets/status",
    "networking.k8s.io": "ingresses/status",
    "resource.k8s.io": "resourceclaims/status",
    "discovery.k8s.io": "endpointslices"
  })
];
var EDIT = [
  ...VIEW,
  ...grant(WRITE, EVERYDAY),
  ...grant([...READ, ...WRITE], {
    "": "secrets pods/attach pods/exec pods/portforward pods/proxy services/proxy",
    "coordination.k8s.io": "leases"
  }),
  ...grant(WRITE, { apps: "deployments/rollback", extensions: "deployments/rollback" }),
  ...grant(["create"], { "": "pods/eviction serviceaccounts/token" }),
  ...grant(["impersonate"], { "": "serviceaccounts" })
];
var ADMIN = [
  ...EDIT,
  ...grant([...READ, ...WRITE], { "rbac.authorization.k8s.io": "roles rolebindings" }),
  ...grant(["create"], { "authorization.k8s.io": "localsubjectaccessreviews" })
];
var BUILT_IN_ROLES = /* @__PURE__ */ new Map([
  ["cluster-admin", { rules: grant(["*"], { "*": "*" }), aggregates: [] }],
  ["admin", { rules: ADMIN, aggregates: ["admin", "edit", "view"] }],
  ["edit", { rules: EDIT, aggregates: ["edit", "view"] }],
  ["view", { rules: VIEW, aggregates: ["view"] }]
]);
var FLUX_RESOURCES = Object.fromEntries(
  ["kustomize", "helm", "source", "notification", "image"].map((part) => [`${part}.toolkit.fluxcd.io`, "*"])
);
var FLUX_AGGREGATES = /* @__PURE__ */ new Map([
  ["view", grant(READ, FLUX_RESOURCES)],
  ["edit", grant(WRITE, FLUX_RESOURCES)]
]);

// src/cluster/rbac.ts
function can(cluster, user, verb, target) {
  return authorize(cluster, user, verb, { ...target, resource: resourceOf(cluster, target) });
}
function mayChange(cluster, user, ref) {
  return ["patch", "update", "delete"].some((verb) => can(cluster, user, verb, ref) !== false);
}
function forbidden(cluster, user, verb, target) {
  const resource = `resource "${resourceOf(cluster, target)}" in API group "${target.group}"`;
  const scope = target.namespace ? `in the namespace "${target.namespace}"` : "at the cluster scope";
  return `${describe2(cluster, target)} is forbidden: User "${user.username}" cannot ${verb} ${resource} ${scope}`;
}
function describe2({ kinds }, target) {
  const resource = [kinds.describe(target).plural, target.group].filter(Boolean).join(".");
  return target.name ? `${resource} "${target.name}"` : resource;
}
function resourceOf({ kinds }, target) {
  return kinds.describe(target).plural + (target.subresource ? `/${target.subresource}` : "");
}
function authorize(cluster, user, verb, target) {
  const namespace = target.group === "" && target.resource === "namespaces" ? target.name : target.namespace;
  return rightsOf(cluster, user, namespace)(verb, target);
}
function rightsOf(cluster, user, namespace) {
  const bindings = [...cluster.list(CLUSTER_ROLE_BINDING), ...namespace ? cluster.list(ROLE_BINDING, namespace) : []];
  const roles = bindings.filter((binding) => binds(binding, user)).map((binding) => boundRules(cluster, binding));
  return (verb, target) => {
    if (user.groups.includes("system:masters")) return true;
    if (roles.some((rules) => rules?.some((rule) => allows(rule, verb, target)))) return true;
    return roles.includes(void 0) ? "unknown" : false;
  };
}
function bindingsOf(cluster, user) {
  return [CLUSTER_ROLE_BINDING, ROLE_BINDING].flatMap((type) => cluster.list(type)).filter((one) => binds(one, user));
}
function boundRules(cluster, binding) {
  const name = textAt(binding, "roleRef", "name") ?? "";
  if (textAt(binding, "roleRef", "kind") === "ClusterRole") return clusterRoleRules(cluster, name, /* @__PURE__ */ new Set());
  const role = cluster.get({ ...ROLE, namespace: binding.metadata.namespace, name });
  return role && listAt(role, "rules");
}
function clusterRoleRules(cluster, name, seen) {
  if (seen.has(name)) return [];
  seen.add(name);
  const aggregated = (selectors2) => cluster.list(CLUSTER_ROLE).filter((role2) => selectors2.some((selector) => matchesSelector(selector, role2.metadata.labels))).flatMap((role2) => clusterRoleRules(cluster, role2.metadata.name, seen) ?? []);
  const builtIn = BUILT_IN_ROLES.get(name);
  if (builtIn) {
    const selectors2 = builtIn.aggregates.map((role2) => ({
      matchLabels: { [`${ROLE.group}/aggregate-to-${role2}`]: "true" }
    }));
    const ofFlux = rendersFluxRoles(cluster) ? [] : builtIn.aggregates.flatMap((to2) => FLUX_AGGREGATES.get(to2) ?? []);
    return [...builtIn.rules, ...ofFlux, ...aggregated(selectors2)];
  }
  const role = cluster.get({ ...CLUSTER_ROLE, name });
  if (!role) return void 0;
  const selectors = listAt(role, "aggregationRule", "clusterRoleSelectors");
  return selectors.length > 0 ? aggregated(selectors) : listAt(role, "rules");
}
function rendersFluxRoles(cluster) {
  return cluster.list(CLUSTER_ROLE).some((role) => /^flux-(edit|view)\b/.test(role.metadata.name));
}
function allows(rule, verb, target) {
  const lists = (field2, ...wanted) => textsAt(rule, field2).some((entry) => entry === "*" || wanted.includes(entry));
  const names = textsAt(rule, "resourceNames");
  return lists("verbs", verb) && lists("apiGroups", target.group) && lists("resources", target.resource, target.resource.replace(/^.*\//, "*/")) && (names.length === 0 || names.includes(target.name ?? ""));
}

// src/rules/notable/rights.ts
var MAX_LIST_ITEMS = 60;
function widerRights(edits, { base, head }) {
  const ofRbac = edits.filter(({ after }) => refOf(after).group === ROLE.group);
  return [...groupBy(ofRbac, ({ owner }) => owner.clusterId)].flatMap(([clusterId, own]) => {
    const gains = gainsOf(own, clusterOf(base, clusterId), clusterOf(head, clusterId));
    return Array.from(groupBy(gains, ({ edit }) => keyOf(edit.after)).values(), remarkOn);
  });
}
function clusterOf(plan, clusterId) {
  if (clusterId === HOME_CLUSTER) return plan.store;
  return new ObjectStore(
    [...plan.units.values()].flatMap((unit) => unit.clusterId === clusterId ? unit.objects : [])
  );
}
var bindingsIn = (cluster) => [CLUSTER_ROLE_BINDING, ROLE_BINDING].flatMap((type) => cluster.list(type));
function gainsOf(edits, base, head) {
  const byKey = new Map(edits.map((edit) => [keyOf(edit.after), edit]));
  const roles = edits.filter(({ after }) => isKind(after, ROLE) || isKind(after, CLUSTER_ROLE));
  const unbound = new Set(roles);
  const earlier = bindingsIn(base);
  const gains = bindingsIn(head).flatMap((binding) => {
    const rules = boundRules(head, binding);
    const feeds = ({ after }) => keyOf(after) === keyOf(roleOf(binding)) || listAt(head.get(refOf(after)), "rules").some((it) => rules?.includes(it));
    const feeding = roles.filter(feeds);
    for (const role of feeding) unbound.delete(role);
    const edit = byKey.get(keyOf(binding)) ?? feeding[0];
    if (!edit) return [];
    const { namespace } = binding.metadata;
    return subjectsOf(binding).flatMap(({ name, user, account }) => {
      const held = earlier.filter((other) => binds(other, user));
      const isNew = account !== void 0 && held.length === 0 && !base.get(account);
      const gain = { edit, holder: { name, binding } };
      if (!rules) {
        const hasIt = held.some((other) => keyOf(roleOf(other)) === keyOf(roleOf(binding)));
        return isNew || hasIt ? [] : [{ ...gain, rights: [] }];
      }
      const had = rightsOf(base, user, namespace);
      const rights = rightsIn(rules).filter((right) => had(right.verb, right) !== true);
      const shown = isNew ? rights.filter((right) => isPowerful(right, namespace)) : rights;
      return shown.length > 0 ? [{ ...gain, rights: shown }] : [];
    });
  });
  return [...gains, ...[...unbound].flatMap(gainOfUnboundRole)];
}
function gainOfUnboundRole(edit) {
  const had = (right) => listAt(edit.before, "rules").some((rule) => allows(rule, right.verb, right));
  const rights = edit.before ? rightsIn(listAt(edit.after, "rules")).filter((right) => !had(right)) : [];
  return rights.length > 0 ? [{ edit, rights }] : [];
}
function roleOf(binding) {
  const kind = textAt(binding, "roleRef", "kind") ?? "";
  const namespace = kind === ROLE.kind ? binding.metadata.namespace : void 0;
  return {
    apiVersion: binding.apiVersion,
    kind,
    metadata: { namespace, name: textAt(binding, "roleRef", "name") ?? "" }
  };
}
function subjectsOf(binding) {
  return listAt(binding, "subjects").flatMap((subject) => {
    const [kind, name] = [textAt(subject, "kind"), textAt(subject, "name")];
    if (!kind || !name || holdsUnknown(subject)) return [];
    const namespace = textAt(subject, "namespace") ?? binding.metadata.namespace ?? "";
    const account = kind === SERVICE_ACCOUNT.kind ? { ...SERVICE_ACCOUNT, namespace, name } : void 0;
    const user = account ? { username: `system:serviceaccount:${namespace}:${name}`, groups: [] } : { username: kind === "User" ? name : "", groups: kind === "Group" ? [name] : [] };
    return [{ name: account ? formatRef(account) : `${kind}/${name}`, user, account }];
  });
}
function rightsIn(rules) {
  return rules.flatMap((rule) => {
    const list = (field2) => [...new Set(textsAt(rule, field2))].slice(0, MAX_LIST_ITEMS);
    const names = list("resourceNames");
    const targets = list("apiGroups").flatMap((group2) => list("resources").map((resource) => ({ group: group2, resource })));
    return targets.slice(0, MAX_LIST_ITEMS * 5).flatMap((target) => names.length > 0 ? names.map((name) => ({ ...target, name })) : [target]).flatMap((target) => list("verbs").map((verb) => ({ ...target, verb })));
  });
}
function isPowerful({ verb, group: group2, resource, name }, namespace) {
  const writes = !["get", "list", "watch"].includes(verb);
  if (["escalate", "bind", "impersonate"].includes(verb) || group2 === "*") return true;
  if (name !== void 0) return false;
  if (group2 === ROLE.group || group2 === "apps" && resource === "*") return writes;
  if (group2 !== "") return false;
  if (resource === "secrets") return namespace === void 0;
  return ["*", "pods/exec", "nodes/proxy", "serviceaccounts/token"].includes(resource);
}
function remarkOn(gains) {
  const [{ edit, holder }] = gains;
  const all = gains.flatMap(({ rights }) => rights);
  const ranked = [...all.filter((right) => isPowerful(right)), ...all];
  const byTarget = groupBy(ranked, describeTarget);
  const phrases = Array.from(byTarget, ([target, rights]) => {
    const verbs = [...new Set(rights.map(({ verb }) => verb))];
    return `${verbs.includes("*") ? "every verb" : verbs.join("/")} on ${target}`;
  });
  const holders = listNames([...new Set(gains.flatMap((gain) => gain.holder?.name ?? []))]);
  const isBinding = holder !== void 0 && keyOf(holder.binding) === keyOf(edit.after);
  const namespaces2 = gains.map((gain) => (gain.holder?.binding ?? edit.after).metadata.namespace);
  const scope = namespaces2.includes(void 0) ? "in the whole cluster" : `in ${listNames([...new Set(namespaces2.map(String))])}`;
  const through = isBinding ? ` through ${formatRef(refOf(roleOf(holder.binding)))}` : "";
  return {
    object: refOf(edit.after),
    what: holder ? `gives ${holders} wider rights ${scope}${through}` : "grants wider rights",
    result: phrases.length > 0 ? `newly allowed: ${listNames(phrases)}` : "the role's rules are not in Git",
    // A chart spreads the rights of one account over many roles.
    cause: holder && `rights of ${holders} ${scope}`,
    unit: edit.owner,
    fields: isBinding ? ["roleRef", "subjects"] : ["verbs", "resources", "rules"]
  };
}
function describeTarget({ group: group2, resource, name }) {
  if (resource === "*") return group2 === "*" ? "everything" : `everything in ${group2 || "the core group"}`;
  return `${[resource, group2].filter(Boolean).join(".")}${name === void 0 ? "" : ` "${name}"`}`;
}

// src/rules/notable/switches.ts
var isOfFlux = (object) => /(?:\.toolkit\.fluxcd|^fluxcd\.controlplane)\.io$/.test(refOf(object).group);
var specFlag = (field2) => (object) => isKind(object, KUSTOMIZATION) ? flagAt(object, "spec", field2) : void 0;
var marker = ({ metadata }, key) => (metadata.annotations?.[key] ?? metadata.labels?.[key])?.toLowerCase();
var SWITCHES = [
  {
    field: "suspend",
    isOn: (object) => isOfFlux(object) ? flagAt(object, "spec", "suspend") || marker(object, "fluxcd.controlplane.io/reconcile") === "disabled" : void 0,
    on: ["is suspended", "Flux stops reconciling it, so later merges do not reach it"],
    off: ["is resumed", "all that was merged while it was suspended takes effect now, and edits by hand are undone"]
  },
  {
    field: "suspend",
    isOn: (object) => object.kind === "CronJob" ? flagAt(object, "spec", "suspend") : void 0,
    on: ["is suspended", "it starts no more Jobs"],
    off: ["is resumed", "a run that it has missed may start at once"]
  },
  {
    field: "prune",
    isOn: specFlag("prune"),
    on: ["has pruning switched on", "from now on, what leaves Git is deleted from the cluster"],
    off: ["has pruning switched off", "from now on, what leaves Git stays in the cluster"]
  },
  {
    field: "force",
    isOn: specFlag("force"),
    on: ["has force switched on", "from now on, an edit of an immutable field deletes the object and makes it anew"]
  },
  {
    field: "prune",
    isOn: (object) => marker(object, `${KUSTOMIZATION.group}/prune`) === "disabled" || marker(object, "helm.sh/resource-policy") === "keep",
    off: ["loses the marker that keeps it from being deleted", "it is deleted once it leaves Git"]
  },
  {
    field: "persistentVolumeReclaimPolicy",
    isOn: (object) => isKind(object, PERSISTENT_VOLUME) ? textAt(object, "spec", "persistentVolumeReclaimPolicy") === "Delete" : void 0,
    on: ["is no longer retained", "its data is destroyed once its claim goes"]
  },
  {
    field: "serviceAccountName",
    isOn: (object) => isOfFlux(object) ? textAt(object, "spec", "serviceAccountName") !== void 0 : void 0,
    off: ["no longer names a service account", "it acts as the controller's default, which is often cluster-admin"]
  },
  {
    field: "verify",
    isOn: (object) => refOf(object).group === SOURCE_GROUP ? Boolean(valueAt(object, "spec", "verify")) : void 0,
    off: ["no longer verifies signatures", "Flux takes whatever is published at its address"]
  },
  {
    field: "type",
    isOn: (object) => isKind(object, { group: "", kind: "Service" }) ? ["LoadBalancer", "NodePort"].includes(textAt(object, "spec", "type") ?? "") : void 0,
    on: ["is opened to the outside", "it can be reached from outside the cluster"]
  },
  { field: "failureAction", isOn: enforces, off: ["no longer enforces", "what it denied is only reported"] }
];
function enforces(object) {
  if (!/^(?:(?:policies\.)?kyverno\.io|admissionregistration\.k8s\.io)$/.test(refOf(object).group)) return void 0;
  const fallback = textAt(object, "spec", "validationFailureAction");
  const ofRules = listAt(object, "spec", "rules").map((rule) => textAt(rule, "validate", "failureAction") ?? fallback);
  return [...ofRules, ...listAt(object, "spec", "validationActions")].some(
    (it) => /^(?:enforce|deny)$/i.test(String(it))
  );
}
function flippedSwitches({ before, after, owner }) {
  if (!before) return [];
  return SWITCHES.flatMap((entry) => {
    const [was, is] = [entry.isOn(before), entry.isOn(after)];
    const words = was === is ? void 0 : is ? entry.on : entry.off;
    return words ? [{ object: refOf(after), what: words[0], result: words[1], unit: owner, fields: [entry.field] }] : [];
  });
}
var LEVELS = ["privileged", "baseline", "restricted"];
var ENFORCE2 = "pod-security.kubernetes.io/enforce";
function laxerPodSecurity({ before, after, owner }) {
  if (!before || !isKind(after, NAMESPACE)) return [];
  const [from = "privileged", to2 = "privileged"] = [before, after].map(({ metadata }) => metadata.labels?.[ENFORCE2]);
  if (!LEVELS.includes(to2) || LEVELS.indexOf(to2) >= LEVELS.indexOf(from)) return [];
  const what = `lowers its Pod Security level from ${from} to ${to2}`;
  return [{ object: refOf(after), what, result: "it admits Pods that it refused", unit: owner, fields: ["enforce"] }];
}

// src/render/helm/chart-facts.ts
import { posix as posix9 } from "node:path";

// src/render/helm/chart-files.ts
function outsideRepository(tree) {
  return { tree, repositoryPath: () => void 0 };
}
function below({ artifact, path }, name) {
  return { artifact, path: path === "" ? name : `${path}/${name}` };
}
var idOf2 = ({ artifact, path }) => artifact.tree.id(path);
var isFile = ({ artifact, path }) => artifact.tree.isFile(path);
var repositoryPathOf = ({ artifact, path }) => artifact.repositoryPath(path);
function brokenAt(place, reason, line) {
  const file = repositoryPathOf(place);
  const message = `${(file ?? place.path) || "."}: ${reason}`;
  return new RenderFailure("broken", message, file ? { location: line ? { file, line } : { file } } : {});
}
async function openChart(chart) {
  if (!isFile(chart)) {
    return { tree: subtree(chart), repositoryPath: (path) => repositoryPathOf(below(chart, path)) };
  }
  const tree = await readArchive(await chart.artifact.tree.read(chart.path)).catch((error) => {
    throw error instanceof RenderFailure ? brokenAt(chart, error.message) : error;
  });
  const [top = ""] = tree.children("").folders;
  return outsideRepository(subtree({ artifact: outsideRepository(tree), path: top }));
}
function subtree({ artifact, path }) {
  const start = path === "" ? 0 : path.length + 1;
  const files = artifact.tree.walk(path).filter((entry) => entry.type === "file");
  return new FileTree(files.map((entry) => moved(entry, entry.path.slice(start))));
}
function moved(entry, path) {
  return { path, type: entry.type, id: entry.id, read: () => entry.read() };
}
async function screenFile(file) {
  const text = await file.artifact.tree.readText(file.path);
  try {
    screenYaml(text, file.path);
  } catch (error) {
    throw error instanceof CheckError ? brokenAt(file, error.reason, error.location?.line) : error;
  }
}
async function readMap(file) {
  try {
    const value = parseYaml(decodeText(await file.artifact.tree.read(file.path)), file.path) ?? {};
    if (!isFields(value)) throw brokenAt(file, "must hold a map");
    return value;
  } catch (error) {
    throw error instanceof CheckError && error.location ? brokenAt(file, error.reason, error.location.line) : error;
  }
}

// src/render/helm/recall.ts
var FORMAT = 3;
function cacheKey(...parts) {
  return digest("helm", FORMAT, parts);
}
function recall(services, inputs, find) {
  const key = cacheKey(inputs);
  return services.cache.once(key, async () => {
    const known11 = services.cache.read(key);
    if (known11 !== void 0) return known11;
    const found = await find();
    services.cache.write(key, found);
    return found;
  });
}

// src/render/helm/actions.ts
function actionsOf(text) {
  const actions = [];
  const comment = /-?\s*\/\*/y;
  const token = /"(?:[^"\\\n]|\\.){0,2000}"|`[^`]{0,20000}`|'(?:[^'\\\n]|\\.)'|\}\}/g;
  for (let opening = text.indexOf("{{"); opening >= 0; ) {
    const start = opening + 2;
    comment.lastIndex = token.lastIndex = start;
    let end;
    if (comment.test(text)) {
      end = text.indexOf("*/", comment.lastIndex);
      if (end < 0) return [...actions, { code: text.slice(start), start }];
    } else {
      let match2 = token.exec(text);
      while (match2 && match2[0] !== "}}") match2 = token.exec(text);
      end = match2 ? match2.index : text.length;
      actions.push({ code: text.slice(start, end), start });
    }
    opening = text.indexOf("{{", end);
  }
  return actions;
}
var TOKEN = /"(?:[^"\\\n]|\\.){0,2000}"|`[^`]*`|'(?:[^'\\\n]|\\.)'|:=|[$.]?[\p{L}\p{N}_]+|\S/gu;
function tokensOf({ code, start }) {
  return Array.from(code.replace(/^-(?=\s)|(?<=\s)-$/g, " ").matchAll(TOKEN), ({ 0: text, index }) => ({
    text,
    start: start + index,
    end: start + index + text.length
  }));
}

// src/render/helm/stand-ins.ts
var LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
var DIGITS = "1234567890";
var arg = (index) => `(index .args ${index})`;
var characters = (count, alphabet = LETTERS + DIGITS) => `(include "prunecheck.characters" (list $seed ${count} "${alphabet}"))`;
var randomText = (name, alphabet) => `(and (${name} ${arg(0)}) ${characters(arg(0), alphabet)})`;
var bcryptOf = (password) => `(print "$2a$10$" (trunc 0 ${password}) ${characters(53)})`;
var KEY_HEADER = "MC4CAQAwBQYDK2VwBCIEIA";
var CERTIFICATE_START = [
  "MIHTMIGGAgEBMAUGAytlcDAVMRMwEQYDVQQDDApwcnVuZWNoZWNrMCAXDTI2MTIz",
  "MDAyMzEwNFoYDzIxMjYxMjA2MDIzMTA0WjAVMRMwEQYDVQQDDApwcnVuZWNoZWNr",
  "MCowBQYDK2VwAyEA6d9/H7yPMRam/iFZMpvg0MEewRYaSrMVaUY3WASnU30wBQYD",
  "K2VwA0EA"
].join("\\n");
var pem = (label, body) => `(print "-----BEGIN ${label}-----\\n" ${body} "\\n-----END ${label}-----\\n")`;
var KEY = pem("PRIVATE KEY", `"${KEY_HEADER}" ${characters(42)}`);
var CERTIFICATE = pem("CERTIFICATE", `"${CERTIFICATE_START}" ${characters(56)} "\\n" ${characters(29)} "w=="`);
var certificate = (days, key = KEY) => `(and (list (trim ${arg(0)}) (trunc ${arg(days)} "")) (dict "Cert" ${CERTIFICATE} "Key" ${key}))`;
var STAND_INS = {
  now: ["$now"],
  ago: [
    `$then := ${arg(0)}`,
    'if typeIs "int" $then | or (typeIs "int64" $then)',
    '$then = dateInZone "2006-01-02T15:04:05Z" $then "UTC" | toDate "2006-01-02T15:04:05Z"',
    "end",
    '(($now.Sub (ternary $then $now (typeIs "time.Time" $then))).Round 1000000000).String'
  ],
  randAlpha: [randomText("randAlpha", LETTERS)],
  randAlphaNum: [randomText("randAlphaNum", LETTERS + DIGITS)],
  randAscii: [randomText("randAscii", `${LETTERS}${DIGITS}+-./=_`)],
  randNumeric: [randomText("randNumeric", DIGITS)],
  randBytes: [`(b64enc ${randomText("randBytes", LETTERS + DIGITS)})`],
  randInt: [
    `$_ := randInt ${arg(0)} ${arg(1)}`,
    `(mod (print "0x" (trunc 15 $seed)) (sub ${arg(1)} ${arg(0)}) | add ${arg(0)} | int)`
  ],
  uuidv4: ['(regexReplaceAll "(.{8})(.{4})(...)(...)(.{12}).*" $seed "${1}-${2}-4${3}-a${4}-${5}")'],
  shuffle: [
    "$ranked := list",
    `range $place, $character := splitList "" ${arg(0)}`,
    "$ranked = append $ranked (print (print $seed $place | sha256sum) $character)",
    "end",
    '$text := ""',
    "range sortAlpha $ranked",
    "$text = print $text (substr 64 -1 .)",
    "end",
    "$text"
  ],
  bcrypt: [bcryptOf(arg(0))],
  htpasswd: [`(print (trimPrefix "" ${arg(0)}) ":" ${bcryptOf(arg(1))})`],
  encryptAES: [
    `$size := encryptAES ${arg(0)} ${arg(1)} | b64dec | len`,
    `$cipher := b64enc ${characters("$size")}`,
    `$_ := set $memory (print ${arg(0)} $cipher) ${arg(1)}`,
    "$cipher"
  ],
  decryptAES: [`(or (get $memory (print ${arg(0)} ${arg(1)})) (decryptAES ${arg(0)} ${arg(1)}))`],
  genPrivateKey: [KEY],
  genCA: [certificate(1)],
  genCAWithKey: [certificate(1, arg(2))],
  genSelfSignedCert: [certificate(3)],
  genSelfSignedCertWithKey: [certificate(3, arg(4))],
  genSignedCert: [certificate(3)],
  genSignedCertWithKey: [certificate(3, arg(5))],
  values: [
    `$map := ${arg(0)}`,
    "$items := list",
    "range keys $map | sortAlpha",
    "$items = append $items (index $map .)",
    "end",
    "$items"
  ]
};
var STAND_IN_NAMES = Object.keys(STAND_INS);
var define = (name, actions) => [`define "prunecheck.${name}"`, ...actions, "end"].map((action) => `{{- ${action} -}}
`).join("");
var CHARACTERS = define("characters", [
  "$seed := index . 0",
  "$alphabet := index . 2",
  "range $place := until (index . 1)",
  `$choices := ternary (min ${LETTERS.length} (sub (len $alphabet) 1)) (len $alphabet) (eq $place 0)`,
  '$choice := mod (print "0x" (print $seed $place | sha256sum | trunc 8)) $choices',
  "substr (int $choice) (add1 $choice | int) $alphabet",
  "end"
]);
var seedOf = (salt) => define("seed", [
  "$template := dict",
  "$contexts := list .root",
  'if kindIs "map" .root | or (kindIs "slice" .root)',
  "range .root",
  "$contexts = append $contexts .",
  "end",
  "end",
  "range $contexts",
  'if and (kindIs "map" .) (kindIs "map" (index . "Template")) (index . "Template" "BasePath")',
  '$template = index . "Template"',
  "break",
  "end",
  "end",
  '$memory := get $template "prunecheck" | default dict',
  '$_ := list (set $template "prunecheck" $memory) (set . "memory" $memory)',
  "$names := list",
  "range append .items .root",
  "$name := .",
  'if kindIs "map" .',
  '$name = index . "name"',
  "end",
  'if kindIs "string" $name',
  "$names = append $names $name",
  "end",
  "end",
  `$call := list ${JSON.stringify(salt)} (get $template "Name") .place .args $names | toJson | sha256sum`,
  "$_ := set $memory $call (get $memory $call | add1)",
  "print $call (get $memory $call) | sha256sum"
]);
function standInTemplates(texts, { salt, time }) {
  const needed = Object.entries(STAND_INS).filter(
    ([name]) => texts.some((text) => text.includes(`prunecheck.${name}`))
  );
  const standIns = needed.map(([name, steps]) => {
    const uses2 = (variable) => steps.some((step) => step.includes(variable));
    return define(name, [
      ...uses2("$now") ? [`$now := toDate "2006-01-02T15:04:05Z07:00" "${time}"`] : [],
      ...uses2("$seed") || uses2("$memory") ? ['$seed := include "prunecheck.seed" .', "$memory := .memory"] : [],
      ...steps.slice(0, -1),
      `$_ := set . "out" ${steps.at(-1)}`,
      '"out"'
    ]);
  });
  return [CHARACTERS, seedOf(salt), ...standIns].join("");
}
var ACTION = JSON.stringify(/\{\{(?:-?\s*\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|[\s\S])*?\}\}/.source);
var longestWord = (text) => text.split(/\s+/).reduce((a, b) => b.length > a.length ? b : a);
function swapTemplate(swaps) {
  const words = new Set([...swaps.keys()].map(longestWord));
  const table = [...swaps].flatMap(([action, pinned]) => [action.replace(/[ \t\r\n]+/g, " "), pinned]);
  return define("swap", [
    '$text := trimPrefix "" .',
    `if or ${Array.from(words, (word) => `(contains ${JSON.stringify(word)} $text)`).join(" ")}`,
    `$swaps := dict ${table.map((text) => JSON.stringify(text)).join(" ")}`,
    `$between := regexSplit ${ACTION} $text -1`,
    `range $place, $action := regexFindAll ${ACTION} $text -1`,
    "index $between $place",
    'get $swaps (regexReplaceAll "\\\\s+" $action " ") | default $action',
    "end",
    "last $between",
    "else",
    "$text",
    "end"
  ]);
}

// src/render/helm/pin-calls.ts
var CHANCE_FUNCTIONS = /* @__PURE__ */ new Set([...STAND_IN_NAMES, "keys"]);
var WITHOUT_ARGUMENTS = /* @__PURE__ */ new Set(["now", "uuidv4"]);
var BEFORE_A_COMMAND = /* @__PURE__ */ new Set(["(", "|", ":=", "=", "if", "with", "range"]);
var OPENS_A_BLOCK = /* @__PURE__ */ new Set(["if", "with", "range", "define", "block"]);
var LABEL_LENGTH = 200;
function pinCalls(template, { swapsTpl }) {
  const edits = [];
  const blocks = [];
  const counts = /* @__PURE__ */ new Map();
  let [line, position] = ["", 0];
  for (const action of actionsOf(template)) {
    const text = line + template.slice(position, action.start - 2);
    line = text.slice(text.lastIndexOf("\n") + 1).slice(-LABEL_LENGTH);
    position = action.start + action.code.length + 2;
    const tokens = tokensOf(action);
    const declared = declaredIn(tokens);
    for (const [index, token] of tokens.entries()) {
      const name = token.text;
      if (!isCall(tokens, index)) continue;
      if (name === "tpl") {
        if (swapsTpl) edits.push(...swapArgument(tokens, index));
        continue;
      }
      const label = digest(name, blocks[0]?.name ?? "", line.replace(/[^\p{L}\p{N}]/gu, ""), declared);
      counts.set(label, (counts.get(label) ?? 0) + 1);
      const place = `${label.slice(0, 16)}-${counts.get(label)}`;
      const items = blocks.flatMap((block) => block.items).join(" ");
      edits.push(...callStandIn(tokens, index, `"place" "${place}" "root" $ "items" (list ${items})`));
    }
    followBlocks(tokens, blocks);
  }
  return applyEdits(template, edits);
}
function callsIn(tokens) {
  return tokens.filter((_, index) => isCall(tokens, index)).map(({ text }) => text);
}
function isCall(tokens, index) {
  const name = tokens[index]?.text ?? "";
  if (name !== "tpl" && !CHANCE_FUNCTIONS.has(name)) return false;
  const passedToTemplate = index === 2 && tokens[0]?.text === "template";
  return WITHOUT_ARGUMENTS.has(name) || passedToTemplate || BEFORE_A_COMMAND.has(tokens[index - 1]?.text ?? "(");
}
function declaredIn(tokens) {
  const sign = tokens.findIndex(({ text }) => text === ":=" || text === "=");
  const before = tokens.slice(0, Math.max(sign, 0)).map(({ text }) => text);
  return before.includes("(") ? [] : before.filter((text) => text.startsWith("$"));
}
function followBlocks(tokens, blocks) {
  const keyword = tokens[0]?.text ?? "";
  if (keyword === "end") blocks.pop();
  if (!OPENS_A_BLOCK.has(keyword)) return;
  const variables = declaredIn(tokens);
  const items = variables.length > 0 ? variables : ["."];
  blocks.push({ name: keyword === "define" ? tokens[1]?.text : void 0, items: keyword === "range" ? items : [] });
}
var insert = (at, text) => ({ start: at, end: at, text });
function callStandIn(tokens, index, description) {
  const { text: name, start, end } = tokens[index];
  const tail = ` | set ($pinned := dict ${description}) "args" | include "prunecheck.${name}" | get $pinned`;
  if (WITHOUT_ARGUMENTS.has(name)) return [{ start, end, text: `(list${tail})` }];
  const last = lastToken(tokens, index, () => false);
  return name === "keys" ? [insert(last.end, " | sortAlpha")] : [{ start, end, text: "list" }, insert(last.end, tail)];
}
function swapArgument(tokens, index) {
  const first = tokens[index + 1];
  if (!first) return [];
  const last = lastToken(tokens, index, (token, next) => next !== first && token.end < next.start);
  return [insert(first.start, '(include "prunecheck.swap" '), insert(last.end, ")")];
}
function lastToken(tokens, index, stops) {
  let last = tokens[index];
  let depth = 0;
  for (let position = index + 1; position < tokens.length; position++) {
    const next = tokens[position];
    if (depth === 0 && (next.text === "|" || next.text === ")" || stops(last, next))) break;
    depth += Number(next.text === "(") - Number(next.text === ")");
    last = next;
  }
  return last;
}
function applyEdits(text, edits) {
  let [edited, position] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    edited += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return edited + text.slice(position);
}

// src/render/helm/traits.ts
var NO_TRAITS = {
  looksUp: false,
  asksKinds: [],
  readsAction: false,
  readsRevision: false,
  readsVersion: false,
  usesChance: false,
  readsClock: false,
  foreignSchema: false
};
var call = (names) => new RegExp(String.raw`(?:(?<![\w.$-])|(?<=\\[nt]))(?:${names})(?![\w-])`);
var LOOKUP = call("lookup");
var CHANCE = call([...CHANCE_FUNCTIONS].join("|"));
var CLOCK = call("now|ago");
var REVISION = /\.Revision\b|"Revision\\?"/;
var VERSION = /\.Version\b|"Version\\?"|\.Chart(?![.\w])/;
var ACTION2 = /IsUpgrade|IsInstall|\.Release(?![.\w])/;
var KIND_QUESTION = /APIVersions(?:\.Has\s+"([\w./-]+)")?/g;
var PLAIN_STRING = /"[^"\\{\n]*"/g;
var FOREIGN_REFERENCE = /"\$(?:ref|dynamicRef|recursiveRef)"\s*:\s*"(?!#)/;
var FOREIGN_DIALECT = /"\$schema"\s*:\s*"(?!https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?")/;
var ESCAPED_LETTER = /\\u00(?:24|[4-7])/;
function templateTraits(text) {
  const actions = actionsOf(text).map(({ code: code2 }) => code2);
  const code = actions.join("\n");
  const bare = actions.map((action) => action.includes('\\"') ? action : action.replace(PLAIN_STRING, '""'));
  const asked = Array.from(code.matchAll(KIND_QUESTION), (match2) => match2[1]);
  return {
    ...NO_TRAITS,
    looksUp: bare.some((action) => LOOKUP.test(action)),
    asksKinds: asked.every((kind) => kind !== void 0) ? asked : "any",
    readsAction: ACTION2.test(code),
    readsRevision: REVISION.test(code),
    readsVersion: VERSION.test(code),
    usesChance: bare.some((action) => CHANCE.test(action)),
    readsClock: bare.some((action) => CLOCK.test(action))
  };
}
function schemaTraits(text) {
  return {
    ...NO_TRAITS,
    foreignSchema: [FOREIGN_REFERENCE, FOREIGN_DIALECT, ESCAPED_LETTER].some((r) => r.test(text))
  };
}
function joinTraits(all) {
  const asked = all.map((traits) => traits.asksKinds);
  return {
    looksUp: all.some((traits) => traits.looksUp),
    asksKinds: asked.includes("any") ? "any" : [...new Set(asked.flat())].sort(),
    readsAction: all.some((traits) => traits.readsAction),
    readsRevision: all.some((traits) => traits.readsRevision),
    readsVersion: all.some((traits) => traits.readsVersion),
    usesChance: all.some((traits) => traits.usesChance),
    readsClock: all.some((traits) => traits.readsClock),
    foreignSchema: all.some((traits) => traits.foreignSchema)
  };
}

// src/render/helm/chart-facts.ts
function chartFacts(chart, services) {
  const place = chart.artifact.repositoryPath(chart.path);
  return recall(services, ["chart", idOf2(chart), place], () => inspect(chart, 0, { bytes: 0 }));
}
function valuesFileTraits(file, services) {
  return recall(services, ["values", idOf2(file)], async () => {
    await screenFile(file);
    return templateTraits(await file.artifact.tree.readText(file.path));
  });
}
async function inspect(chart, depth, total) {
  if (depth > MAX_SUBCHART_DEPTH) throw brokenAt(chart, `subcharts are nested more than ${MAX_SUBCHART_DEPTH} deep`);
  const root = { artifact: await openChart(chart), path: "" };
  if (!isFile(below(root, "Chart.yaml"))) throw brokenAt(chart, "is not a chart: it has no Chart.yaml");
  const metadata = await readMap(below(root, "Chart.yaml"));
  const name = scalarAt(metadata, "name");
  if (/^\.{0,2}$|[/\\]/.test(name)) throw brokenAt(below(root, "Chart.yaml"), "the chart needs a plain name");
  const own = root.artifact.tree.walk().filter((entry) => !entry.path.startsWith("charts/"));
  const traits = await Promise.all(own.map(async (entry) => traitsOf(entry, await counted(entry, chart, total))));
  const yaml = own.filter(({ path }) => /^(?:values|(?:crds|templates)\/.*)\.ya?ml$/.test(path));
  await Promise.all(yaml.map(({ path }) => screenFile(below(root, path))));
  const vendored = [];
  for (const path of subchartPaths(root)) {
    const subchart = await inspect(below(root, path), depth + 1, total);
    traits.push(subchart.traits);
    vendored.push([subchart.name, path]);
  }
  const declared = await dependenciesIn(root, "requirements.yaml", "Chart.yaml");
  const locked = await dependenciesIn(root, "Chart.lock", "requirements.lock");
  const absent = (dependency) => !vendored.some(([present]) => present === dependency.name);
  const wanted = declared.flatMap((dependency) => {
    const pins = locked.filter((pin) => pin.name === dependency.name);
    return pins.length > 0 ? pins : [dependency];
  });
  return {
    name,
    version: scalarAt(metadata, "version"),
    traits: joinTraits(traits),
    bytes: total.bytes,
    vendored,
    aliases: declared.flatMap(({ alias, name: name2 }) => alias ? [[alias, name2]] : []),
    missing: wanted.filter(absent).map(({ alias, ...dependency }) => dependency)
  };
}
async function counted(entry, chart, total) {
  const content = await entry.read();
  total.bytes += content.length;
  if (total.bytes > MAX_CHART_BYTES) throw brokenAt(chart, `the chart is larger than ${MAX_CHART_BYTES / 2 ** 20} MiB`);
  return content;
}
function traitsOf({ path }, content) {
  const text = decodeText(content);
  if (path === "values.schema.json") return schemaTraits(text);
  const inert = !path.startsWith("templates/") && (/^crds\/|^[^/]*\.md(?:\.gotmpl)?$/i.test(path) || text.includes("\0"));
  return inert ? NO_TRAITS : templateTraits(text);
}
function subchartPaths(root) {
  const { files, folders } = root.artifact.tree.children("charts");
  return [
    ...files.map((file) => file.path).filter((path) => path.endsWith(".tgz")),
    ...folders.filter((folder) => isFile(below(root, `${folder}/Chart.yaml`)))
  ].filter((path) => !/^[._]/.test(posix9.basename(path)));
}
async function dependenciesIn(root, ...names) {
  const file = names.map((name) => below(root, name)).find(isFile);
  return listAt(file && await readMap(file), "dependencies").map((entry) => ({
    name: scalarAt(entry, "name"),
    version: scalarAt(entry, "version") || "*",
    repository: scalarAt(entry, "repository"),
    alias: textAt(entry, "alias")
  }));
}
function scalarAt(root, key) {
  const value = valueAt(root, key);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

// src/rules/notable/versions.ts
function majorSource(before, after, { base, head }) {
  const [old, now] = [before.job.chart, after.job.chart];
  const [from, to2] = old && now ? [old, now] : [orderedBy(before, base), orderedBy(after, head)];
  const step = majorStep(from, to2);
  if (!step || !to2) return [];
  const noun = isKind(after.ref, HELM_RELEASE) ? "chart" : "source";
  return [{ ...worded(noun, to2, step), object: after.ref, unit: after }];
}
function majorImages({ before, after, owner }) {
  if (!before) return [];
  const earlier = versionedImages(before);
  return [...versionedImages(after)].flatMap(([place, to2]) => {
    const namesakes = [...earlier.values()].filter(({ name }) => name === to2.name);
    const step = majorStep(earlier.get(place) ?? (namesakes.length === 1 ? namesakes[0] : void 0), to2);
    return step ? [{ ...worded("image", to2, step), object: refOf(after), unit: owner }] : [];
  });
}
function worded(noun, { name, version }, { from, isBack }) {
  const what = `moves ${isBack ? "back to an older" : "to a new"} major version of the ${noun} ${name}: ${from} to ${version}`;
  const result = isBack ? "the older version may not read what the newer one has stored" : "it may need other settings or a migration; read its release notes";
  return { what, result, fields: [version], cause: what };
}
function orderedBy({ unit }, plan) {
  const sourceFor = (object) => {
    const ref2 = sourceOf(object)?.ref;
    return ref2 && plan.store.get(ref2);
  };
  const named = sourceFor(unit);
  const isHelmChart = named?.kind === "HelmChart";
  const source = isHelmChart ? sourceFor(named) : named;
  const chart = isHelmChart ? named.spec : valueAt(unit, "spec", "chart", "spec");
  const name = textAt(chart, "chart") ?? textAt(source, "spec", "url");
  const ref = valueAt(source, "spec", "ref");
  const isPackaged = textAt(chart, "sourceRef", "kind") === "HelmRepository";
  const version = isPackaged ? scalarAt(chart, "version") : scalarAt(ref, "semver") || scalarAt(ref, "tag");
  return name === void 0 ? void 0 : { name: lastPart(name), version };
}
var lastPart = (address) => address.replace(/(?:\.git)?\/?$/, "").replace(/^.*\//, "");
function versionedImages(object) {
  const images = /* @__PURE__ */ new Map();
  const search = (value, path) => {
    if (!isFields(value)) return;
    const isBare = /image$/i.test(path.at(-1) ?? "") && (path.at(-1) !== "image" || !textAt(value, "repository"));
    const version = isBare && scalarAt(value, "tag") || scalarAt(value, "imageTag");
    const name = textAt(value, "repository") ?? `at ${path.join(".")}`;
    if (version) images.set(path.join("."), { name: lastPart(name), version: version.replace(/@.*/, "") });
    for (const [key, item] of Object.entries(value)) search(item, [...path, key]);
  };
  if (isKind(object, HELM_RELEASE)) search(valueAt(object, "spec", "values"), ["values"]);
  for (const [place, image] of imagesOf(object)) {
    const { repository, tag } = parseImage(image) ?? {};
    if (repository && tag) images.set(place, { name: lastPart(repository), version: tag });
  }
  return images;
}
function majorStep(from, to2) {
  if (!from || from.name !== to2?.name || from.version === to2.version) return void 0;
  const [old, now] = [numbersOf(from.version), numbersOf(to2.version)];
  if (!old || old.prefix !== now?.prefix || old.major === now.major) return void 0;
  const turnsYear = old.major >= 20 && now.major === old.major + 1 && [10, 11, 12].includes(old.minor) && [1, 2].includes(now.minor);
  return turnsYear ? void 0 : { from: from.version, isBack: now.major < old.major };
}
function numbersOf(version) {
  if (holdsUnknown(version) || /\|\||^\s*<|^\s*>[^<]*$/.test(version)) return void 0;
  const [, prefix = "", major, minor] = /^[\s>=^~]*([a-z][a-z_-]*?)??v?(\d{1,3})(?:\.(\d+|[x*]))?(?![\da-z])/i.exec(version) ?? [];
  if (major === void 0 || /^0\d/.test(minor ?? "")) return void 0;
  const isCounter = minor === void 0 && (major.length > 2 || /[_-]$/.test(prefix) || /^(?:r|b|build)$/.test(prefix));
  return isCounter ? void 0 : { prefix, major: Number(major), minor: Number(minor) };
}

// src/rules/notable/workloads.ts
var HOST_SWITCHES = /* @__PURE__ */ new Map([
  ["privileged", "a privileged container"],
  ["hostNetwork", "the host's network"],
  ["hostPID", "the host's processes"],
  ["hostIPC", "the host's IPC"]
]);
var STRONG_CAPABILITY = /^(?:CAP_)?(?:ALL|BPF|DAC_READ_SEARCH|NET_ADMIN|SYS_(?:ADMIN|BOOT|MODULE|PTRACE|RAWIO))$/;
function fieldsIn(holder, path = []) {
  if (!isFields(holder) && !Array.isArray(holder) || valueAt(holder, "enabled") === false) return [];
  return Object.entries(holder).flatMap(([key, value]) => [
    { path, key, value },
    ...fieldsIn(value, [...path, key])
  ]);
}
var valuesOf3 = (object) => object && isKind(object, HELM_RELEASE) ? valueAt(object, "spec", "values") : void 0;
function zeroReplicas({ before, after, owner }) {
  if (!before) return [];
  const isNewlyZero = ({ path, key, value }) => /^replica(?:s|Count)$/.test(key) && value === 0 && valueAt(valuesOf3(before), ...path, key) !== 0;
  const zeros = fieldsIn(valuesOf3(after)).filter(isNewlyZero);
  if (zeros.length === 0 && (!isScaledToZero(after) || isScaledToZero(before))) return [];
  const where = zeros.length > 0 ? ` by ${listNames(zeros.map(({ path, key }) => [...path, key].join(".")))}` : "";
  const [what, fields] = [`is scaled to zero replicas${where}`, ["replicas", "replicaCount"]];
  return [{ object: refOf(after), what, result: "its Pods stop", unit: owner, fields }];
}
function hostAccess({ before, after, owner }) {
  const earlier = before ? accessOf(before) : [];
  const wasPrivileged = earlier.some(({ key }) => key === "privileged");
  const gained = accessOf(after).filter(({ key, text }) => {
    if (key === "capabilities" && wasPrivileged) return false;
    const index = earlier.findIndex((old) => old.text === text);
    if (index >= 0) earlier.splice(index, 1);
    return index < 0;
  });
  if (gained.length === 0) return [];
  return [
    {
      object: refOf(after),
      what: `gets ${listNames([...new Set(gained.map(({ text }) => text))])}`,
      result: "whoever controls its Pods can reach into their node",
      unit: owner,
      fields: gained.map(({ key }) => key)
    }
  ];
}
function accessOf(object) {
  const spec = valuesOf3(object) ?? (isKind(object, POD) ? object : podOf(object))?.spec;
  return fieldsIn(spec).flatMap(({ key, value }) => describeAccess(key, value).map((text) => ({ key, text })));
}
function describeAccess(key, value) {
  if (key === "capabilities") {
    return textsAt(value, "add").flatMap((name) => STRONG_CAPABILITY.test(name) ? `the capability ${name}` : []);
  }
  if (key === "hostPort" && typeof value === "number" && value > 0) return [`the host's port ${value}`];
  const path = key === "hostPath" ? textAt(value, "path") ?? textAt([value], 0) : void 0;
  const text = path === void 0 ? value === true && HOST_SWITCHES.get(key) : `the host's path ${path}`;
  return text ? [text] : [];
}

// src/rules/notable-change.ts
var notableChange = {
  id: "notable-change",
  severity: "notice",
  summary: "An edit that is legal, but worth a reviewer's eye.",
  explanation: "Nothing fails, but the edit does more than its size suggests: a suspend or resume, a reinstall, a major version of a chart or image, zero replicas, wider RBAC, a removed NetworkPolicy, access to the host, pruning switched on or off, or a guard that is loosened. Minor and patch versions, steps within 0.x and calendar versions are not reported. If the edit is meant, there is nothing to do.",
  // An upgrade from an older release would repeat what earlier merges did, so only the base is compared.
  ofVariant(context) {
    const { rehearsal } = context;
    const edits = editsOf(rehearsal);
    const remarks = uniqueBy(remarksOn(edits, rehearsal), ({ object, what }) => `${formatRef(object)} ${what}`);
    const policies = rehearsal.removals.filter((removal) => opensNetwork(removal, edits, rehearsal));
    return Promise.all([
      ...remarks.map((remark) => draftOf2(remark, context)),
      ...policies.map(async (removal) => ({
        object: removal.ref,
        owners: ownerRefs(removal),
        location: await context.locator.causeOf(removal, rehearsal),
        explanation: explain(
          `${formatRef(removal.ref)} is removed`,
          detail("result", "traffic that only it denied is let through, and traffic that only it allowed may be cut")
        )
      }))
    ]);
  }
};
function remarksOn(edits, rehearsal) {
  const { base, head } = rehearsal;
  const majors = head.realUnits().flatMap((unit) => {
    const before = head.counterpartIn(base, unit);
    return before && before.job.key !== unit.job.key ? majorSource(before, unit, rehearsal) : [];
  });
  const isRendered = ({ before, after }) => isKind(after, HELM_RELEASE) && (before ? [base, head] : [head]).every((plan) => plan.unitOf(refOf(after))?.rendering);
  const ofPods = edits.filter((edit) => !isRendered(edit));
  return [
    ...edits.flatMap((edit) => [...flippedSwitches(edit), ...laxerPodSecurity(edit)]),
    ...head.realUnits().flatMap(reinstallOf),
    ...majors,
    ...ofPods.filter(({ owner }) => !majors.some(({ unit }) => unit === owner)).flatMap(majorImages),
    ...ofPods.flatMap((edit) => [...zeroReplicas(edit), ...hostAccess(edit)]),
    ...widerRights(edits, rehearsal)
  ];
}
function reinstallOf(unit) {
  if (unit.reinstall === void 0 || unit.suspended) return [];
  return [
    {
      object: unit.ref,
      what: `is uninstalled and installed anew, as ${unit.reinstall}`,
      result: "its objects are deleted first, so it is down in between",
      unit,
      fields: ["releaseName", "targetNamespace", "storageNamespace", "chart"]
    }
  ];
}
function opensNetwork(removal, edits, { removals, head }) {
  const { ref, object, clusterId, stillRendered } = removal;
  if (!ref.kind.endsWith("NetworkPolicy") || !isReallyDeleted(removal) || stillRendered) return false;
  const gone = removals.filter((other) => other.clusterId === clusterId && isReallyDeleted(other));
  if (gone.some((other) => isKind(other.ref, NAMESPACE) && other.ref.name === ref.namespace)) return false;
  const selector = valueAt(object, "spec", "podSelector") ?? valueAt(object, "spec", "endpointSelector") ?? {};
  const isSelected = (workload) => {
    const pod = workload.metadata.namespace === ref.namespace ? podOf(workload) : void 0;
    return pod !== void 0 && matchesSelector(selector, pod.metadata.labels);
  };
  const staying = [...head.units.values()].flatMap((unit) => unit.clusterId === clusterId ? unit.objects : []);
  if (gone.some((other) => isSelected(other.object)) && !staying.some(isSelected)) return false;
  return !edits.some(
    ({ after }) => isKind(after, ref) && after.metadata.namespace === ref.namespace && isDeepStrictEqual5(after.spec, object.spec)
  );
}
async function draftOf2(remark, { rehearsal, locator }) {
  const { object, what, result, unit, fields, cause } = remark;
  const units = rehearsal.head.chainOf(unit);
  return {
    object,
    cause,
    owners: ownerRefs({ owners: units.filter(({ ref }) => ref !== object) }),
    location: await locator.changedLine({ object, fields, units }),
    explanation: explain(`${actorName(object)} ${what}`, detail("result", result))
  };
}

// src/rules/orphaned-object.ts
var orphanedObject = {
  id: "orphaned-object",
  severity: "notice",
  canBeIntended: true,
  summary: "An object that leaves Git but stays in the cluster.",
  explanation: "No delete is sent: pruning is off, the object opts out, Helm is told to keep it, or its unit is suspended. Nothing manages it from then on. If it should go, with any data that it holds, delete it by hand, or lift the opt-out in an earlier merge.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.removals.filter(({ outcome }) => outcome === "orphaned").map(async (removal) => ({
      object: removal.ref,
      owners: ownerRefs(removal),
      location: await locator.causeOf(removal, rehearsal),
      explanation: explain(
        `${formatRef(removal.ref)} stays in the cluster, unmanaged`,
        removal.reasons.map((reason) => detail("why", reason))
      )
    }))
  )
};

// src/rules/shared/shared-objects.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";
function newlySharedObjects(rehearsal) {
  const found = unitsWithNewObjects(rehearsal).flatMap(
    (unit) => unit.objects.flatMap((object) => sharingOf(object, unit, rehearsal) ?? [])
  );
  return uniqueBy(found, ({ ref, owners }) => JSON.stringify([ref, owners[0]?.clusterId]));
}
function sharingOf(object, unit, { base, head }) {
  const ref = refOf(object);
  const holders = head.ownersOf(unit.clusterId, ref);
  if (holders.length < 2 || ref.name === "" || ref.name.includes("${") || holdsUnknown(ref)) return void 0;
  const before = base.ownersOf(unit.clusterId, ref).map((owner) => base.counterpartIn(head, owner));
  if (before.includes(unit)) return void 0;
  const key = keyOf(object);
  const claims = [.../* @__PURE__ */ new Set([...holders.filter((holder) => before.includes(holder)), ...holders])].filter(({ failure, suspended }) => !failure && !suspended).map((owner) => ({ owner, manifest: owner.objects.find((it) => keyOf(it) === key) ?? object })).filter(({ owner, manifest }) => isKind(owner.ref, RESOURCE_SET) || !yields(manifest));
  if (claims.length < 2) return void 0;
  const isAlike = ({ manifest }) => isDeepStrictEqual6(contentOf(manifest), contentOf(object));
  const others = claims.filter(({ owner }) => owner !== unit);
  if (before.length > 1 && others.some(isAlike)) return void 0;
  const differs = !others.every(isAlike);
  if (!differs && claims.every(isNeverPruned)) return void 0;
  return { ref, owners: claims.map(({ owner }) => owner), differs };
}
var contentOf = ({ metadata, ...content }) => content;
function isNeverPruned({ owner, manifest }) {
  return markerOf(manifest, "prune", isKind(owner.ref, RESOURCE_SET) ? RESOURCE_SET : KUSTOMIZATION) === "disabled";
}
function markerOf({ metadata: { labels, annotations } }, name, reader = KUSTOMIZATION) {
  const key = `${reader.group}/${name}`;
  return (annotations?.[key] ?? labels?.[key])?.toLowerCase();
}
function yields(manifest) {
  const policy = markerOf(manifest, "ssa") ?? "";
  return ["ifnotpresent", "ignore", "merge"].includes(policy) || markerOf(manifest, "reconcile") === "disabled";
}

// src/rules/ownership-conflict.ts
var ownershipConflict = {
  id: "ownership-conflict",
  severity: "error",
  summary: "Two units apply one object.",
  explanation: "The change puts an object into the manifests of a second unit, often through a copied file that kept its name. The units then take it from each other, and the one that drops it may delete it for both. That is a warning. Rename one of the objects, or leave it to one unit.\n\nIt is an error where Helm refuses to take over an object that exists: up to Flux 2.3, or with `disableTakeOwnership`. The release then fails before it writes anything.",
  ofRehearsal(context) {
    const refused = refusedAdoptions(context.rehearsal);
    return Promise.all([
      ...ofRefusals(refused, context),
      ...sharedObjects(refused, context),
      ...sharedReleases(context)
    ]);
  }
};
function refusedAdoptions({ failedApplies, removals }) {
  return failedApplies.flatMap((failure) => {
    if (failure.refusal.reason !== "AlreadyExists") return [];
    const place = placeOf3({ clusterId: failure.owner.clusterId, ref: failure.ref });
    const removal = removals.find((one) => placeOf3(one) === place);
    if (removal && isReallyDeleted(removal)) return [];
    return removal?.outcome === "unknown" ? { ...failure, doubt: "the same merge may delete the object" } : failure;
  });
}
function ofRefusals(refused, { rehearsal, locator }) {
  const certainFirst = refused.toSorted((a, b) => Number(a.doubt !== void 0) - Number(b.doubt !== void 0));
  return Array.from(groupBy(certainFirst, ({ owner }) => owner.key).values(), async ([first, ...others]) => {
    const { ref, owner, refusal, doubt } = first;
    const holders = rehearsal.base.ownersOf(owner.clusterId, ref).map((holder) => actorName(holder.ref));
    return {
      object: ref,
      unsure: doubt !== void 0,
      location: await locator.changedLine({ object: ref, units: rehearsal.head.chainOf(owner) }),
      explanation: explain(
        `Helm ${would(first)} refuse to take ${formatRef(ref)} into ${actorName(owner.ref)}`,
        detail("why", refusal.message),
        holders.length > 0 && detail("owners", listNames(holders)),
        others.length > 0 && detail("note", `The same holds for ${listRefs(others.map((other) => other.ref))}.`),
        consequenceOf3(first, rehearsal),
        toFix("give the chart's object another name, or first give the existing one that label and those annotations")
      )
    };
  });
}
function byRelease(plan) {
  const releases = plan.realUnits().filter(({ ref, suspended }) => isKind(ref, HELM_RELEASE) && !suspended);
  return groupBy(releases, ({ unit, clusterId }) => {
    const { name, storageNamespace } = releaseIdentity(unit);
    return `${clusterId} ${storageNamespace}/${name}`;
  });
}
function sharedReleases({ rehearsal, locator }) {
  const { base, head } = rehearsal;
  const before = byRelease(base);
  return [...byRelease(head)].flatMap(([key, units]) => {
    const newcomer = units.find((unit) => !before.get(key)?.some((old) => old.key === unit.key));
    if (units.length < 2 || !newcomer || wasHidden(newcomer, rehearsal)) return [];
    const { name, storageNamespace } = releaseIdentity(newcomer.unit);
    const explanation = explain(
      `the Helm release ${storageNamespace}/${name} belongs to more than one HelmRelease`,
      detail("owners", listNames(units.map(({ ref }) => actorName(ref)))),
      detail("result", "each upgrades it to its own chart, and so deletes what only the other renders, data included"),
      toFix(`give ${actorName(newcomer.ref)} a releaseName of its own before you merge`)
    );
    const line = locator.changedLine({ object: newcomer.ref, fields: ["releaseName"], units: head.chainOf(newcomer) });
    return line.then((location) => ({ object: newcomer.ref, unsure: true, location, explanation }));
  });
}
function sharedObjects(refused, { rehearsal, locator }) {
  const reported = new Set(refused.map(({ ref }) => refKey(ref)));
  const holdsData = ({ ref, owners: [owner] }) => owner !== void 0 && safeReplacement(ref, owner.clusterId, rehearsal) !== void 0;
  const unreported = newlySharedObjects(rehearsal).filter(({ ref }) => !reported.has(refKey(ref)));
  const shared = sortedBy(unreported, (object) => holdsData(object) ? "0" : "1");
  const byOwners = groupBy(shared, ({ owners }) => owners.map(({ key }) => key).join());
  return Array.from(byOwners.values(), async ([{ ref, owners, differs }, ...others]) => ({
    object: ref,
    unsure: true,
    location: await locator.changedLine({ object: ref, units: chainsOf(rehearsal.head, owners) }),
    explanation: explain(
      `${formatRef(ref)} is applied by more than one unit`,
      detail("owners", listNames(owners.map((owner) => actorName(owner.ref)))),
      others.length > 0 && detail("note", `They also share ${listRefs(others.map((other) => other.ref))}.`),
      detail(
        "result",
        `${differs ? "their manifests differ, so each undoes the other's" : "each takes it from the other"}, and the one that drops it may delete it for both`
      ),
      toFix(
        holdsData({ ref, owners }) ? "rename or drop it in the unit that newly applies it, before you merge; doing so in the unit that has it today deletes it, and may destroy its data" : "give one of the objects another name, or leave it to one unit"
      )
    )
  }));
}

// src/rules/removes-flux.ts
var REMOVE_THEM_FIRST = "or remove those objects in an earlier merge. That deletes what they have applied, with any data in it";
var removesFlux = {
  id: "removes-flux",
  severity: "error",
  canBeIntended: true,
  summary: "The merge deletes Flux itself.",
  explanation: "The change deletes Flux's namespace, its CRDs, its controllers, its FluxInstance or the release that makes it, or the source and the Kustomization through which it reads this repository. From then on no commit reaches the cluster, not even a revert, until someone installs Flux again by hand.\n\nAn optional controller counts only while objects of its kinds remain. A move from `flux bootstrap` to flux-operator does not count, nor does a Flux in a cluster that is reached through `kubeConfig`.",
  ofRehearsal(context) {
    const parts = lostParts(context.rehearsal);
    const essential = parts.filter(({ stranded }) => !stranded);
    const lead = essential.find(({ removal }) => isReallyDeleted(removal)) ?? essential[0];
    const apart = lead && isReallyDeleted(lead.removal) ? [] : parts.filter(({ stranded }) => stranded);
    const together = parts.filter((part) => !apart.includes(part));
    const deletes = [
      ...lead ? [ofPart(lead, together, context)] : [],
      ...apart.map((part) => ofPart(part, [], context))
    ];
    return Promise.all([...deletes, ...droppedComponents(context.rehearsal).map((it) => ofComponent(it, context))]);
  }
};
async function ofPart(lead, parts, { rehearsal, locator }) {
  const { removal, role, stranded } = lead;
  const others = parts.filter((part) => part.removal !== removal).map((part) => part.removal.ref);
  const unsure = !isReallyDeleted(removal);
  const isInstance = isKind(removal.ref, FLUX_INSTANCE);
  return {
    object: removal.ref,
    owners: ownerRefs(removal),
    location: await locator.causeOf(removal, rehearsal),
    unsure,
    explanation: explain(
      `this change ${unsure ? "may delete" : "deletes"} ${formatRef(removal.ref)}, ${role}`,
      removal.reasons.map((reason) => detail("unknown", reason)),
      others.length > 0 && `also of Flux: ${listRefs(others)}`,
      describeCause(removal),
      resultOf(stranded),
      isInstance && detail("note", "flux-operator leaves the workloads running, unmanaged."),
      toFix(stranded ? `keep it, ${REMOVE_THEM_FIRST}` : howToKeep(removal))
    )
  };
}
async function ofComponent({ installer, name, stranded }, { rehearsal: { head }, locator }) {
  const object = refOf(installer);
  const units = head.chainOf(head.ownersOf(HOME_CLUSTER, object)[0]);
  return {
    object,
    location: await locator.changedLine({ object, fields: ["components", name], units }),
    explanation: explain(
      `${nameOf3(installer)} no longer lists ${name}, so flux-operator deletes it`,
      resultOf(stranded),
      toFix(`keep ${name} among its components${stranded ? `, ${REMOVE_THEM_FIRST}` : ""}`)
    )
  };
}
function resultOf(stranded) {
  return stranded ? detail("result", `nothing reconciles ${listRefs(stranded.map(refOf))} any more`) : detail(
    "result",
    "Flux stops: nothing comes back, and no revert reaches the cluster until Flux is installed by hand"
  );
}
function howToKeep(removal) {
  const { ref, cause } = origin(removal);
  const instead = cause.step.howToKeep?.(formatRef(cause.by));
  return `keep ${formatRef(ref)}${instead ? `; to move it or to take it out of Git, ${instead}` : ""}`;
}

// src/rules/stale-hook.ts
var staleHook = {
  id: "stale-hook",
  severity: "notice",
  summary: "A cleanup hook whose target exists at no supported starting point.",
  explanation: "With `upgradeFrom`, every pre-upgrade hook is rehearsed from the base and from each supported release. This one looks for a unit that none of them has, in any variant, and changes nothing. So does a hook template that asks `lookup` for such a unit and is rendered from nowhere. It can be deleted. The rule is silent under `--variant`.",
  async ofVariant({ rehearsal, supported, locator }) {
    if (!supported) return [];
    const rehearsals = [rehearsal, ...supported.map((start) => start.rehearsal)];
    const needed = new Set(neededHooks(rehearsals).map(refKey));
    const idle = rehearsal.hooks.filter(({ hook, event }) => event === "pre-upgrade" && !needed.has(keyOf(hook)));
    const starts = ["the base", ...supported.map(({ label }) => label)].join(", ");
    const draft = (hook, targets) => explain(
      `${hook} has nothing left to clean up`,
      `${listRefs(targets)} exists at no supported starting point (${starts})`,
      toFix("delete the hook")
    );
    const drafts = [];
    for (const record of idle.filter(isCleanup)) {
      const targets = missingUnits(record);
      if (targets.length === 0) continue;
      const location = await locator.hookLine(record.release, record.hook);
      drafts.push({ object: refOf(record.hook), location, explanation: draft(`hook ${nameOf3(record.hook)}`, targets) });
    }
    for (const release of rehearsal.head.units.values()) {
      for (const target of soughtInVain(release, rehearsals)) {
        for (const location of await locator.unrenderedHooks(release, [target.name])) {
          drafts.push({ object: target, location, explanation: draft(`the hook in ${location.file}`, [target]) });
        }
      }
    }
    return drafts;
  }
};
function soughtInVain({ key, rendering }, rehearsals) {
  const plans = rehearsals.flatMap(({ base, head }) => [base, head]);
  if (plans.some(({ units }) => units.get(key)?.failure)) return [];
  const sought = (rendering?.lookups ?? []).flatMap(({ name, ...rest }) => name ? { ...rest, name } : []);
  return uniqueBy(sought, refKey).filter((ref) => isUnit(ref) && !plans.some(({ store }) => store.get(ref)));
}
function usedHookFiles(rehearsals) {
  const renderings = rehearsals.flatMap(({ head }) => [...head.units.values()].map(({ rendering }) => rendering));
  const files = renderings.flatMap((it) => it?.release?.hooks.flatMap((hook) => it.templates?.get(hook) ?? []) ?? []);
  return [...new Set(files)].sort();
}
function neededHooks(rehearsals) {
  const acts = ({ run }) => run.result === "unknown" || run.calls.some(({ request, response }) => {
    const missing2 = !response.ok && response.reason === "NotFound";
    return request.verb !== "get" && request.verb !== "list" && !missing2;
  });
  const unrendered = rehearsals.flatMap(
    ({ base, head }) => [...base.units.values(), ...head.units.values()].filter(({ failure }) => failure)
  );
  const untried = new Set(unrendered.map(({ key }) => key));
  const records = rehearsals.flatMap(
    ({ hooks }) => hooks.filter((record) => acts(record) || untried.has(record.release.key))
  );
  return uniqueBy(
    records.map(({ hook }) => refOf(hook)),
    refKey
  );
}
function isCleanup({ hook, release }) {
  const scripts = [hook.spec, ...release.hooks.map(({ data }) => data)];
  return /\b(delete|label|annotate|patch)\s/.test(JSON.stringify(scripts).replaceAll('",', " "));
}
function missingUnits({ run }) {
  const missing2 = run.calls.flatMap(
    ({ request, response }) => "ref" in request && !response.ok && response.reason === "NotFound" ? [request.ref] : []
  );
  return uniqueBy(missing2.filter(isUnit), refKey);
}

// src/rules/shared/hangs.ts
var known9 = /* @__PURE__ */ new WeakMap();
function hangsOf(removal, rehearsal) {
  return getOrCreate(known9, rehearsal, () => findHangs(rehearsal)).get(removal) ?? [];
}
function unreadableHooksOf(release, { hooks }) {
  return hooks.filter((it) => it.event === "pre-delete" && it.run.result === "unknown" && it.release.key === refKey(release)).filter(({ hook }) => !hook.metadata.annotations?.[CLEANS_UP]).map(({ hook, run }) => ({
    reason: `the uninstall ends only if the pre-delete hook ${nameOf3(hook)} succeeds, which cannot be decided: ${run.reason ?? ""}`,
    fix: "see to what the hook needs before you merge, or set spec.uninstall.disableHooks in an earlier merge"
  }));
}
function findHangs(rehearsal) {
  const deleted = rehearsal.removals.filter(isReallyDeleted);
  const aftermath = new Aftermath(rehearsal, deleted);
  return new Map(
    deleted.map((removal) => {
      const causes = CAUSES.flatMap((cause) => cause(removal, aftermath) ?? []);
      return [removal, [...causes, ...unreadableHooksOf(removal.ref, rehearsal)]];
    })
  );
}
var Aftermath = class {
  constructor(rehearsal, deleted) {
    this.rehearsal = rehearsal;
    this.gone = new Map(deleted.filter(({ stillRendered }) => !stillRendered).map((it) => [placeOf3(it), it]));
  }
  rehearsal;
  gone;
  operators = /* @__PURE__ */ new Map();
  /** The object, if it is deleted for good. */
  lost(clusterId, ref) {
    return this.gone.get(placeOf3({ clusterId, ref }))?.object;
  }
  objectsOf(side, clusterId, group2) {
    const units = [...this.rehearsal[side].units.values()].filter((unit) => unit.clusterId === clusterId);
    return units.flatMap(({ objects }) => objects.filter(({ apiVersion }) => groupOf(apiVersion) === group2));
  }
  /** An operator that is renamed or moved stays, and so does one that is out of sight. */
  operatorOf({ object, ref, clusterId }, finalizer) {
    return getOrCreate(this.operators, `${clusterId} ${ref.group} ${finalizer.name}`, () => {
      const { base, head } = this.rehearsal;
      const searches = operatorSearches(object, finalizer, clusterId);
      for (const [index, search] of searches.entries()) {
        const before = search(base);
        if (before.length === 0) continue;
        const isLeftBehind = ({ object: it, clusterId: id }) => !this.lost(id, refOf(it)) && !renders(head, id, it);
        const hasHeir = searches.slice(0, index + 1).some((surer) => surer(head).length > 0);
        return { before, stays: hasHeir || before.some(isLeftBehind) };
      }
      return { before: [], stays: true };
    });
  }
};
var renders = (plan, clusterId, object) => plan.ownersOf(clusterId, refOf(object)).length > 0;
var needs = (finalizer, refs) => ({
  reason: `its finalizer ${finalizer} needs ${listRefs(refs)}, which the same change takes away`,
  fix: `merge twice: remove this object first, and ${listRefs(refs)} once it is gone`
});
var operatorLeaves = (removal, aftermath) => {
  const { object, ref, clusterId } = removal;
  const finalizer = finalizerOf(object);
  if (!finalizer) return void 0;
  if (finalizer.name === FLUX_FINALIZER && lostParts(aftermath.rehearsal).some(({ stranded }) => !stranded))
    return void 0;
  if (ref.group === "postgresql.cnpg.io") {
    const cluster = { ...ref, kind: "Cluster", name: textAt(object, "spec", "cluster", "name") ?? "" };
    if (!aftermath.lost(clusterId, cluster)) return void 0;
  }
  const { before, stays } = aftermath.operatorOf(removal, finalizer);
  return stays ? void 0 : needs(
    finalizer.name,
    before.map((operator) => refOf(operator.object))
  );
};
var CLOUD_CONTROLLER = /\.(azure\.com|services\.k8s\.aws|cnrm\.cloud\.google\.com)$/;
var credentialsLeave = (removal, aftermath) => {
  const { object, ref, clusterId } = removal;
  const finalizer = finalizerOf(object);
  if (!finalizer || !(isManagedResource(object) || CLOUD_CONTROLLER.test(ref.group))) return void 0;
  const mounted = aftermath.operatorOf(removal, finalizer).before.flatMap((it) => secretsUsedBy(it.object));
  const lost = [...mounted, ...credentialsOf2(removal, aftermath)].filter((it) => aftermath.lost(clusterId, it));
  return lost.length > 0 ? needs(finalizer.name, lost) : void 0;
};
function credentialsOf2({ object, ref, clusterId }, aftermath) {
  const { namespace } = ref;
  if (isManagedResource(object)) {
    const name = textAt(object, "spec", "providerConfigRef", "name") ?? "default";
    return [ref.group, ref.group.replace(/^[^.]+\./, "")].flatMap((group3) => aftermath.objectsOf("base", clusterId, group3)).filter(({ kind, metadata }) => kind.endsWith("ProviderConfig") && metadata.name === name).map((config) => valueAt(config, "spec", "credentials", "secretRef")).map((it) => ({ ...SECRET, namespace: textAt(it, "namespace") ?? namespace, name: textAt(it, "name") ?? "" }));
  }
  if (ref.group.endsWith(".azure.com")) {
    const name = object.metadata.annotations?.["serviceoperator.azure.com/credential-from"] ?? "aso-credential";
    return [{ ...SECRET, namespace, name }];
  }
  const group2 = "core.cnrm.cloud.google.com";
  return (ref.group.endsWith(".cnrm.cloud.google.com") ? aftermath.objectsOf("base", clusterId, group2) : []).map(refOf).filter((settings2) => [void 0, namespace].includes(settings2.namespace));
}
var secretsUsedBy = (workload) => podRequirementsOf(workload).flatMap(({ ref }) => isKind(ref, SECRET) ? ref : []);
var TERRAFORM_GROUP = "infra.contrib.fluxcd.io";
var paused = ({ object, ref }) => {
  const setting = finalizerOf(object) && pauseOf(object, ref);
  if (!setting) return void 0;
  return {
    reason: `it has ${setting}, and its finalizer does not run until that is lifted`,
    fix: `lift ${setting} in an earlier merge, so that the delete is carried out`
  };
};
function pauseOf(object, { group: group2 }) {
  const { annotations = {} } = object.metadata;
  if (isManagedResource(object) && annotations["crossplane.io/paused"] === "true") return "crossplane.io/paused";
  if (group2 === TERRAFORM_GROUP && flagAt(object, "spec", "suspend")) return "spec.suspend";
  if (group2 !== "cluster.x-k8s.io") return void 0;
  if (object.kind === "Cluster" && flagAt(object, "spec", "paused")) return "spec.paused";
  return Object.hasOwn(annotations, "cluster.x-k8s.io/paused") ? "cluster.x-k8s.io/paused" : void 0;
}
var kafkaLeaves = ({ object, ref, clusterId }, aftermath) => {
  if (ref.group !== "kafka.strimzi.io" || ref.kind !== "KafkaTopic") return void 0;
  const kafka = { ...ref, kind: "Kafka", name: object.metadata.labels?.["strimzi.io/cluster"] ?? "" };
  const operators = valueAt(aftermath.lost(clusterId, kafka), "spec", "entityOperator");
  const turnsOff = (variable) => textAt(variable, "name") === "STRIMZI_USE_FINALIZERS" && textAt(variable, "value") === "false";
  const isOff = listAt(operators, "template", "topicOperatorContainer", "env").some(turnsOff);
  return valueAt(operators, "topicOperator") && !isOff ? needs("strimzi.io/topic-operator", [kafka]) : void 0;
};
var terraformWaits = ({ object, ref, clusterId }, aftermath) => {
  if (ref.group !== TERRAFORM_GROUP) return void 0;
  const source = sourceOf(object)?.ref;
  if (source && clusterId === HOME_CLUSTER && aftermath.lost(clusterId, source)) {
    return needs("finalizers.tf.contrib.fluxcd.io", [source]);
  }
  const dependsOnIt = (other) => listAt(other, "spec", "dependsOn").some(
    (it) => textAt(it, "name") === ref.name && (textAt(it, "namespace") ?? other.metadata.namespace) === ref.namespace
  );
  return waitsFor(aftermath.objectsOf("head", clusterId, ref.group).filter(dependsOnIt));
};
var rookWaits = ({ object, ref, clusterId }, aftermath) => {
  if (ref.group !== "ceph.rook.io") return void 0;
  if (ref.kind === "CephCluster") {
    const remaining = aftermath.objectsOf("head", clusterId, ref.group);
    return waitsFor(
      remaining.filter(({ kind, metadata }) => kind !== ref.kind && metadata.namespace === ref.namespace)
    );
  }
  const parameter = { CephBlockPool: "pool", CephObjectStore: "objectStoreName" }[ref.kind];
  if (!parameter || object.metadata.annotations?.["rook.io/force-deletion"] === "true") return void 0;
  const classes = aftermath.objectsOf("base", clusterId, "storage.k8s.io").filter((it) => textAt(it, "parameters", parameter) === ref.name).map(({ metadata }) => metadata.name);
  const claims = ["", "objectbucket.io"].flatMap((group2) => aftermath.objectsOf("head", clusterId, group2));
  return waitsFor(
    claims.filter((it) => it.kind.endsWith("Claim") && classes.includes(textAt(it, "spec", "storageClassName") ?? ""))
  );
};
function waitsFor(dependents) {
  const names = listRefs(dependents.map(refOf));
  if (dependents.length === 0) return void 0;
  return { reason: `its finalizer waits for ${names}, which the change keeps`, fix: `remove ${names} first` };
}
var apiLeaves = ({ ref }, aftermath) => {
  const { base, head, events } = aftermath.rehearsal;
  const release = base.unitOf(ref);
  if (!release || !events.some((event) => event.type === "uninstall" && event.release.key === release.key)) return;
  const { clusterId } = release;
  const { kinds } = aftermath.rehearsal.before(clusterId);
  const own = new Set([...release.objects, ...release.untracked].map(keyOf));
  for (const object of release.objects) {
    const type = kinds.find(refOf(object));
    if (type?.origin !== "crd" || object.metadata.annotations?.["helm.sh/resource-policy"] !== void 0) continue;
    const crd = { ...CRD, name: `${type.plural}.${type.group}` };
    const version = versionOf(object.apiVersion);
    if (own.has(refKey(crd)) || !type.versions.includes(version)) continue;
    const next = head.ownersOf(clusterId, crd)[0]?.objects.find((one) => keyOf(one) === refKey(crd));
    if (next ? kindDefinedBy(next)?.versions.includes(version) : !aftermath.lost(clusterId, crd)) continue;
    return {
      reason: `Helm cannot uninstall a release whose stored manifest has ${nameOf3(object)} once ${object.apiVersion} is gone, and the same change takes that away`,
      fix: `merge twice: remove the release first, and change ${formatRef(crd)} once it is gone`
    };
  }
  return void 0;
};
var CAUSES = [apiLeaves, operatorLeaves, credentialsLeave, paused, kafkaLeaves, terraformWaits, rookWaits];

// src/rules/undecided-removal.ts
var undecidedRemoval = {
  id: "undecided-removal",
  severity: "warning",
  canBeIntended: true,
  summary: "A removal whose outcome depends on something that cannot be known offline.",
  explanation: "A policy needs live data, a hook cannot be read, two controllers race, or a value is encrypted. The finding gives the reason and what would settle it: usually an object under `existing`, the `prunecheck/cleans-up` annotation on a hook, or splitting the change into two merges.\n\nA delete may also hang: the operator that removes the object's finalizer leaves in the same change, the object is paused, or a pre-delete hook cannot be read. Such a delete is sent, so the other rules judge it as one that goes through.",
  async ofRehearsal(context) {
    const { removals, hooks } = context.rehearsal;
    const removed = new Set(removals.map(({ ref }) => refKey(ref)));
    const reinstalled = uniqueBy(hooks, ({ release }) => release.key).filter(
      ({ release }) => !removed.has(release.key)
    );
    const drafts = await Promise.all([
      ...removals.map((removal) => ofRemoval(removal, context)),
      ...reinstalled.map((record) => ofReinstall(record, context))
    ]);
    return drafts.flatMap((draft) => draft ?? []);
  }
};
async function ofRemoval(removal, { rehearsal, locator }) {
  const hangs = hangsOf(removal, rehearsal);
  if (hangs.length === 0 && (removal.outcome !== "unknown" || removal.reasons.length === 0)) return void 0;
  const name = formatRef(removal.ref);
  const following = rehearsal.removals.filter((other) => other.outcome === "unknown" && follows(other, removal));
  return {
    object: removal.ref,
    owners: ownerRefs(removal),
    location: await locator.causeOf(removal, rehearsal),
    explanation: hangs.length > 0 ? explainHangs(
      `${name} is deleted, but may stay in Terminating`,
      hangs,
      describeCause(removal),
      lossesWith(removal, rehearsal)
    ) : explain(
      `cannot tell whether ${name} will be deleted`,
      removal.reasons.map((reason) => detail("unknown", reason)),
      removal.denials.map(({ guard, message }) => `guarded by ${guard}: ${message.trim()}`),
      describeCause(removal),
      following.length > 0 && `also undecided, as it goes along: ${listRefs(following.map(({ ref }) => ref))}`
    )
  };
}
async function ofReinstall({ release }, { rehearsal, locator }) {
  const hangs = unreadableHooksOf(release.ref, rehearsal);
  if (hangs.length === 0) return void 0;
  return {
    object: release.ref,
    location: await locator.changedLine({ object: release.ref, units: rehearsal.base.chainOf(release) }),
    explanation: explainHangs(`${formatRef(release.ref)} is uninstalled, and may never be installed anew`, hangs)
  };
}
function explainHangs(headline, hangs, cause = [], losses = []) {
  const fixes = [...new Set(hangs.map(({ fix }) => fix))];
  return explain(
    headline,
    hangs.map(({ reason }) => detail("unknown", reason)),
    cause,
    toFix(withCost(fixes.join("; "), losses))
  );
}
function follows({ cause: { after } }, earlier) {
  return after !== void 0 && (after === earlier || follows(after, earlier));
}

// src/rules/unknown-variant.ts
var unknownVariant = {
  id: "unknown-variant",
  severity: "warning",
  summary: "A ticked line in the description names a variant that does not exist.",
  explanation: "With `descriptionVariants`, ticked task-list lines add variants to the run. This line has a value that no variant has, so it added nothing. Use one of the listed choices, or add an alias or a variant to the configuration.",
  ofChange: ({ unknownVariants }) => unknownVariants.map(({ line, message }) => ({
    explanation: explain(`line ${line} of the description: ${message}`)
  }))
};

// src/rules/unset-variable.ts
var unsetVariable = {
  id: "unset-variable",
  severity: "warning",
  summary: "A `${NAME}` that was meant to be filled stays as it is, or becomes blank.",
  explanation: "Flux substitutes only in a Kustomization whose `postBuild` has variables, and there it turns each unset `${NAME}` into an empty text. Set the variable, give it a default as in `${NAME:=value}`, or write `$${NAME}` to keep the text. The variables of shell scripts and dashboards are not reported, nor is anything where a source of variables cannot be read offline.",
  ofRehearsal(context) {
    const slips = newSlips(context.rehearsal).sort((a, b) => Number(isIdentity(b)) - Number(isIdentity(a)));
    const causeOf = (slip) => slip.becomesBlank ? `blank ${slip.name}` : `stays ${slips.find(({ unit }) => unit === slip.unit)?.name ?? ""}`;
    return Promise.all(Array.from(groupBy(slips, causeOf).values(), (group2) => draftOf3(group2, context)));
  }
};
var unfilledOf = (unit) => unit?.rendering?.unfilled?.map((it) => ({ ...it, unit })) ?? [];
var placeOf5 = ({ name, becomesBlank, object, path }) => [name, becomesBlank, object.kind, ...path].join(" ");
var isIdentity = ({ path }) => path[0] === "metadata" && path[1] !== "annotations";
var isRefused = (slip) => isIdentity(slip) && !slip.becomesBlank && !slip.object.apiVersion.startsWith("rbac.");
function newSlips(rehearsal) {
  const { base, head } = rehearsal;
  const fresh = unitsWithNewObjects(rehearsal).flatMap((unit) => {
    const unfilled = unfilledOf(unit).filter((slip) => !isForeign(slip));
    if (unfilled.length === 0 || head.rootIsSynthetic && unit === head.root) return [];
    const old = new Set(
      unfilledOf(head.counterpartIn(base, unit)).map(({ name, becomesBlank }) => `${name} ${becomesBlank}`)
    );
    return unfilled.filter(
      (slip) => !old.has(`${slip.name} ${slip.becomesBlank}`) || isIdentity(slip) && isNewObject(slip, rehearsal)
    );
  });
  if (fresh.length === 0) return [];
  const known11 = new Set(
    [base, head].flatMap((plan) => [...plan.units.values()].flatMap((unit) => variablesOf(unit, plan)))
  );
  const meant = fresh.filter((slip) => wasMeantToBeFilled(slip, known11));
  if (meant.length === 0) return [];
  const inBase = [...base.units.values()].flatMap(unfilledOf);
  const tolerated = new Set(inBase.map(placeOf5));
  const fromOutside = new Set(
    inBase.filter((slip) => absentSourcesOf(slip.unit, base).length > 0).map(({ name }) => name)
  );
  return meant.filter((slip) => {
    if (fromOutside.has(slip.name) && absentSourcesOf(slip.unit, head).length > 0) return false;
    const isFilledElsewhere = !slip.becomesBlank && known11.has(slip.name);
    return !tolerated.has(placeOf5(slip)) || isFilledElsewhere || isRefused(slip) && !head.rootIsSynthetic;
  });
}
function isNewObject({ unit, object, name }, { base, head }) {
  return !unfilledOf(head.counterpartIn(base, unit)).some(
    (old) => old.name === name && nameOf3(old.object) === nameOf3(object)
  );
}
var SCRIPT_KEY = /^(command|args|cmd|source|run)$|\.(ba)?sh$|(?<!de)script/i;
var SHELL = /^#!|^\s*(set -[a-z]+|export \w+=|(if|while) \[|for \w+ in |echo |exec |fi$|done$)/m;
var DASHBOARD = /"(panels|templating|datasource)" *:/;
var isOption = (text, name) => /^--?[\w.-]+=\S*$/.test(text) && name === name.toUpperCase();
function isForeign({ name, object, path, text, becomesBlank }) {
  if (path[0] !== "metadata" && SCRIPT_KEY.test(path.at(-1) ?? "") && !isOption(text, name)) return true;
  if (SHELL.test(text) || DASHBOARD.test(text) || /^(DS_|__)/.test(name) || /Dashboard$|^CustomResourceDefinition$/.test(object.kind))
    return true;
  if (!becomesBlank && isKind(object, KUSTOMIZATION) && /^(patches|images|targetNamespace|name(Pre|Suf)fix)$/.test(path[1] ?? ""))
    return true;
  return object.kind === "Secret" && path[0] !== "metadata" && !(text === `\${${name}}` && /^[A-Z_]+$/.test(name));
}
var ADDRESS_KEY = /^(hosts?|hostnames?|dnsNames|commonName|image|storage|storageClass(Name)?|namespace|claimName|secretName)$/;
function wasMeantToBeFilled(slip, known11) {
  const { name, object, path, text, becomesBlank, unit } = slip;
  if (isIdentity(slip) || becomesBlank) return true;
  if (/^\d+$/.test(name)) return false;
  const isDocument = text.trimEnd().includes("\n");
  if (isDocument && unit.objects.some((other) => setsInEnvironment(other, name))) return false;
  if (known11.has(name)) return true;
  if (isDocument) return false;
  return valueAt(unit.unit, "spec", "postBuild") !== void 0 || ADDRESS_KEY.test(path.at(-1) ?? "") && object.kind !== "ConfigMap" && path[1] !== "values";
}
var setsInEnvironment = (object, name) => JSON.stringify(object).includes(`"${name}"`);
function sourcesOf({ unit, ref: { namespace } }) {
  return listAt(unit, "spec", "postBuild", "substituteFrom").map((entry) => ({
    group: "",
    kind: textAt(entry, "kind") ?? "",
    namespace,
    name: textAt(entry, "name") ?? ""
  }));
}
var absentSourcesOf = (unit, { store }) => sourcesOf(unit).filter((ref) => !store.get(ref));
function variablesOf(unit, { store }) {
  const sources = sourcesOf(unit).flatMap((ref) => store.get(ref) ?? []);
  return [
    ...Object.keys(fieldsAt(unit.unit, "spec", "postBuild", "substitute")),
    ...sources.flatMap((source) => [...configData(source).keys()])
  ];
}
async function draftOf3(slips, { rehearsal, locator }) {
  const { base, head } = rehearsal;
  const [slip] = slips;
  const { name, object, path, becomesBlank, unit } = slip;
  const expression = `\${${name}}`;
  const owner = actorName(unit.ref);
  const others = [...new Set(slips.map((other) => actorName(other.unit.ref)))].filter((other) => other !== owner);
  const [, ...otherNames] = new Set(slips.map((other) => `\${${other.name}}`));
  const set = variablesOf(unit, head);
  const dashed = (text) => text.replaceAll("_", "-");
  const meant = set.find((other) => isTypoOf(name, other)) ?? set.find((other) => isNamedAfter(dashed(other), dashed(name)));
  const units = [...chainsOf(base, [head.counterpartIn(base, unit) ?? []].flat()), ...chainsOf(head, [unit])];
  const result = becomesBlank ? "Flux puts an empty text in its place" : `it reaches the cluster as it is${isRefused(slip) ? ", and the API server refuses it there" : ""}`;
  const keep = becomesBlank ? `; write \`${expression.replace("}", ":=}")}\` for a blank, or \`$${expression}\` to keep the text` : "";
  return {
    object: unit.ref,
    location: await locator.changedLine({
      object: unit.ref,
      fields: [name, "postBuild", "components"],
      quotedIn: name,
      units
    }),
    explanation: explain(
      `${expression} is not set in ${owner}`,
      detail("at", `${path.join(".")} of ${nameOf3({ ...object, metadata: { name: refOf(object).name } })}`),
      detail(
        "why",
        becomesBlank ? "its postBuild has no such variable" : "it has no postBuild variables, so Flux substitutes nothing"
      ),
      meant && detail("note", `Did you mean \`${meant}\`?`),
      [otherNames, others].map(
        (names) => names.length > 0 && detail("note", `The same holds for ${listNames(names)}.`)
      ),
      detail(isRefused(slip) ? "why" : "result", result),
      isRefused(slip) && heldUpByAll(
        slips.filter(isRefused).map((other) => other.unit),
        rehearsal
      ),
      toFix(
        `set ${name} under its postBuild.substitute${keep}${absentSourcesOf(unit, head).length > 0 ? "; if an optional source in the cluster sets it, list that under `existing`" : ""}`
      )
    )
  };
}

// src/rules/unused-file.ts
import { posix as posix10 } from "node:path";
var ASIDE2 = /(^|[/._-])(tests?|examples?|samples?|templates?|archived?|disabled|docs?|bak|old)([/._-]|$)|(^|\/)[._]/;
var TOOL_GROUPS = /^(builtin$|(cli\.kyverno\.io|chainsaw\.kyverno\.io|kuttl\.dev|backstage\.io|kind\.x-k8s\.io|viaduct\.ai|skaffold)\/)/;
var unusedFile = {
  id: "unused-file",
  severity: "warning",
  summary: "The change adds a manifest that nothing lists.",
  explanation: "A folder with a kustomization file is built from that file's list alone, so a new manifest in it, or a new folder below it, never reaches the cluster until it is listed. Add it to `resources`. An entry that is commented out says that it is left out on purpose.",
  async ofRehearsal({ rehearsal: { base, head }, locator }) {
    const [before, tree] = [base.inputs?.snapshot.tree, head.inputs?.snapshot.tree];
    if (!before || !tree) return [];
    const changed = changedFiles(base, head);
    const added = changed.flatMap((path) => before.entry(path) ? [] : tree.entry(path) ?? []).filter(isYaml);
    if (added.length === 0) return [];
    const [read, readBefore] = [filesReadBy2(head.units.values()), filesReadBy2(base.units.values())];
    const idle = new Set(
      changed.filter((path) => !tree.entry(path) && !readBefore.has(path)).map((path) => before.id(path))
    );
    const found = added.filter(({ path, id }) => !read.has(path) && !idle.has(id)).map(async (file) => {
      const list = listAbove(file, tree);
      const isUnused = list !== void 0 && read.has(list) && await isManifest2(file) && !await isNamed(file, list, tree);
      return isUnused ? [{ path: file.path, list }] : [];
    });
    const unused = (await Promise.all(found)).flat();
    return Promise.all(
      Array.from(
        groupBy(unused, ({ list }) => list),
        async ([list, files]) => {
          const entries = files.map(
            ({ path }) => posix10.relative(folderOf(list), isKustomization(path) ? folderOf(path) : path)
          );
          return {
            location: await locator.firstChangeIn(files[0].path),
            explanation: explain(
              `${listNames(files.map(({ path }) => path))} ${files.length === 1 ? "is" : "are"} listed nowhere`,
              detail("result", "Flux applies nothing of it"),
              toFix(`add to \`resources\` in ${list}`, entries.map((entry) => `- ./${entry}`).join("\n"))
            )
          };
        }
      )
    );
  }
};
var isKustomization = (path) => KUSTOMIZATION_FILES.includes(posix10.basename(path));
function listAbove({ path }, tree) {
  const folder = folderOf(path);
  if (tree.isFile(posix10.join(folder, "Chart.yaml"))) return void 0;
  const folders = isKustomization(path) ? [folderOf(folder)] : [folder, folderOf(folder)];
  const list = folders.map((it) => kustomizationFile(tree, it)?.path).find((it) => it !== void 0);
  return list === void 0 || ASIDE2.test(posix10.relative(folderOf(list), path)) ? void 0 : list;
}
async function isManifest2(file) {
  const documents2 = await documentsIn(file);
  if (isKustomization(file.path)) return documents2.some((document) => textAt(document, "kind") !== "Component");
  return documents2.some((document) => {
    const apiVersion = textAt(document, "apiVersion");
    return apiVersion && !TOOL_GROUPS.test(apiVersion) && textAt(document, "kind") && textAt(document, "metadata", "name");
  });
}
async function isNamed({ path }, list, tree) {
  const { listed, built } = await namedPaths(tree);
  const folder = folderOf(path);
  if (listed.has(path)) return true;
  if (folder === folderOf(list)) return false;
  const isOwnUnit = !isKustomization(path) && (built.get(folder) ?? []).every((file) => file === path);
  return listed.has(folder) || built.has(folder) && !isOwnUnit;
}
var known10 = /* @__PURE__ */ new WeakMap();
function namedPaths(tree) {
  return getOrCreate(known10, tree, async () => {
    const listed = /* @__PURE__ */ new Set();
    const built = /* @__PURE__ */ new Map();
    const files = tree.walk().filter((file) => isYaml(file) || file.type === "file" && isKustomization(file.path));
    for (const { path, text } of await Promise.all(
      files.map(async ({ path: path2 }) => ({ path: path2, text: await tree.readText(path2) }))
    )) {
      if (!isKustomization(path))
        for (const folder of foldersNamedIn(tree, "", text)) getOrCreate(built, folder, () => []).push(path);
      for (const [word] of isKustomization(path) || path === ".prunecheck.yaml" ? text.matchAll(/[^\s"',[\]=#]+/g) : []) {
        const target = treePath(folderOf(path), word);
        if (target !== void 0 && target !== folderOf(path)) listed.add(target);
      }
    }
    return { listed, built };
  });
}

// src/rules/unused-value.ts
import { isDeepStrictEqual as isDeepStrictEqual7 } from "node:util";

// src/rules/values/template-reads.ts
var TESTS = /* @__PURE__ */ new Set(["if", "else", "and", "or", "not", "empty", "eq", "ne", "kindIs", "(", ")"]);
var noReads = () => ({ named: [], whole: [], calls: [] });
function readsOf(text) {
  const top = { dot: [], outer: [], reads: noReads() };
  const defined = [];
  const scopes = [];
  const variables = /* @__PURE__ */ new Map();
  for (const action of actionsOf(text)) {
    const words = wordsOf4(tokensOf(action));
    const scope = scopes.at(-1) ?? top;
    const isElse = words[0]?.text === "else";
    if (isElse) scope.dot = scope.outer;
    const [first, ...rest] = isElse ? words.slice(1) : words;
    const keyword = first?.text ?? "";
    const { dot, reads } = scope;
    const pathsOf = (word) => resolve(word, dot, variables);
    const [target, sign, ...assigned] = ["with", "if"].includes(keyword) ? rest : words;
    const isAssignment = target?.text.startsWith("$") && sign?.text === ":=";
    const pipeline = isAssignment ? assigned : keyword === "with" ? rest : [];
    const alias = isPlain(pipeline) && pipeline[0] ? pathsOf(pipeline[0]) : void 0;
    if (alias) reads.named.push(...alias);
    else noteReads(words, pathsOf, reads);
    if (alias && isAssignment && target) {
      variables.set(target.text, [...alias, ...variables.get(target.text) ?? []].slice(0, MAX_ALIASES));
    }
    const name = literalOf(rest[0]);
    const inner = keyword === "with" ? alias ?? [] : keyword === "if" ? dot : [];
    if (keyword === "end") scopes.pop();
    else if (isElse) scope.dot = keyword === "" ? dot : inner;
    else if (keyword === "define" && name !== void 0) {
      const own = noReads();
      defined.push([name, own]);
      scopes.push({ dot: [], outer: [], reads: own });
      variables.clear();
    } else if (["if", "with", "range", "block"].includes(keyword)) scopes.push({ dot: inner, outer: dot, reads });
  }
  return { top: top.reads, defined };
}
var MAX_ALIASES = 100;
var isPlain = ([first, ...rest]) => first !== void 0 && /^(?:\|default(?:dict|\(dict\)))?$/.test(rest.map(({ text }) => text).join(""));
function wordsOf4(tokens) {
  const words = [];
  for (const [index, { text, start }] of tokens.entries()) {
    const isField = /^\.[^.]/.test(text);
    const last = words.at(-1);
    const follows2 = tokens[index - 1]?.end === start && last !== void 0 && /^[$.)]/.test(last.text);
    if (isField && follows2) last.fields.push(text.slice(1));
    else words.push(isField ? { text: ".", fields: [text.slice(1)] } : { text, fields: [] });
  }
  return words;
}
function resolve({ text, fields }, dot, variables) {
  const at = fields.indexOf("Values");
  if (at < 0) return (text === "." ? dot : variables.get(text) ?? []).map((path) => [...path, ...fields]);
  const subchart = fields[at - 2] === "Subcharts" ? fields.slice(at - 1, at) : [];
  return [[...subchart, ...fields.slice(at + 1).filter((field2) => field2 !== "AsMap")]];
}
function noteReads(words, pathsOf, reads) {
  const isTest = ["if", "else"].includes(words[0]?.text ?? "") && words.every(({ text, fields }) => TESTS.has(text) && fields.length === 0 || /^[$."\d]/.test(text));
  for (const [index, word] of words.entries()) {
    const [previous, next] = [words[index - 1]?.text ?? "", words[index + 1]];
    if (word.text === "include" || word.text === "template") {
      const isFile2 = words.slice(index, index + 5).some(({ fields }) => fields.includes("BasePath"));
      if (!isFile2) reads.calls.push(literalOf(next) ?? "*");
    }
    if (literalOf(word) === "Values" && words.some(({ text }) => /^(?:index|get|dig|pluck|pick)$/.test(text))) {
      if (!words.some(({ text }) => text === "dict")) reads.whole.push([]);
    }
    if (next?.text === ":=" || previous === '"Values"' && word.fields.at(-1) === "Values") continue;
    const keys = ["index", "get", "hasKey"].includes(previous) ? literalsFrom(words, index + 1) : [];
    const isNamedOnly = isTest || previous === "hasKey" && keys.length > 0;
    for (const path of pathsOf(word)) (isNamedOnly ? reads.named : reads.whole).push([...path, ...keys]);
  }
}
function literalsFrom(words, start) {
  const literal = literalOf(words[start]);
  return literal === void 0 ? [] : [literal, ...literalsFrom(words, start + 1)];
}
var literalOf = (word) => /^["`]([^\\]*)["`]$/.exec(word?.text ?? "")?.[1];

// src/rules/values/chart-knowledge.ts
var MAX_SCHEMA_NODES = 5e4;
function knowledgeOf(chart, services) {
  return recall(
    services,
    ["known values", chart.id],
    async () => inspect2({ artifact: outsideRepository(new FileTree(await chart.files())), path: "" })
  );
}
async function inspect2(top) {
  const { tree } = top.artifact;
  const read = async (name) => isFile(below(top, name)) ? readMap(below(top, name)) : {};
  const declared = { named: pathsIn(await read("values.yaml")), whole: [], calls: [] };
  if (tree.isFile("values.schema.json")) addSchema(await read("values.schema.json"), declared);
  const files = tree.walk().filter(({ path }) => !/^(?:charts|crds)\/|^[^/]*\.md(?:\.gotmpl)?$/i.test(path));
  const texts = await Promise.all(files.map(({ path }) => tree.readText(path)));
  const templates = texts.map(readsOf);
  const lendsTemplates = texts.some((text) => text.includes("Subcharts"));
  const charts = [{ root: [], reads: [declared, ...templates.map((it) => it.top)], lendsTemplates }];
  const defined = templates.flatMap((it) => it.defined);
  const lists = [await read("Chart.yaml"), await read("requirements.yaml")];
  const dependencies = lists.flatMap((list) => listAt(list, "dependencies"));
  const keyOf2 = (dependency) => textAt(dependency, "alias") ?? textAt(dependency, "name") ?? "";
  for (const dependency of dependencies) {
    const conditions = textAt(dependency, "condition")?.split(",") ?? [];
    declared.named.push(...conditions.map((condition) => condition.trim().split(".")));
    declared.named.push(...textsAt(dependency, "tags").map((tag) => ["tags", tag]));
    const imported = listAt(dependency, "import-values").map((entry) => textAt(entry, "child") ?? "exports");
    declared.whole.push(...imported.map((child) => [keyOf2(dependency), ...child.split(".")]));
  }
  const absent = new Set(dependencies);
  for (const path of subchartPaths(top)) {
    const place = { artifact: await openChart(below(top, path)), path: "" };
    const name = textAt(await readMap(below(place, "Chart.yaml")), "name") ?? "";
    const uses2 = dependencies.filter((dependency) => textAt(dependency, "name") === name);
    for (const use of uses2) absent.delete(use);
    const subchart = await inspect2(place);
    defined.push(...subchart.defined);
    for (const key of uses2.length > 0 ? uses2.map(keyOf2) : [name]) {
      charts.push(...subchart.charts.map((chart) => ({ ...chart, root: [key, ...chart.root] })));
    }
  }
  declared.whole.push(...Array.from(absent, (dependency) => [keyOf2(dependency)]));
  return { charts, defined };
}
function pathsIn(values, path = []) {
  const entries = isFields(values) ? Object.entries(values) : [];
  return entries.length === 0 ? [path] : entries.flatMap(([key, value]) => pathsIn(value, [...path, key]));
}
function addSchema(schema, { named, whole }) {
  let budget = MAX_SCHEMA_NODES;
  const visit2 = (node, path, refs) => {
    if (!isFields(node)) return;
    const ref = textAt(node, "$ref");
    const isFollowed = ref?.startsWith("#/") && !refs.includes(ref);
    const target = ref && isFollowed ? valueAt(schema, ...ref.split("/").slice(1)) : void 0;
    const isOpen = isFields(node.additionalProperties) || isFields(node.patternProperties);
    if (isOpen || budget-- < 0 || ref !== void 0 && !target) return void whole.push(path);
    if (ref) visit2(target, path, [...refs, ref]);
    const branches = ["allOf", "anyOf", "oneOf"].flatMap((key) => listAt(node, key));
    for (const branch of [...branches, node.then, node.else]) visit2(branch, path, refs);
    for (const [key, property] of Object.entries(fieldsAt(node, "properties"))) {
      named.push([...path, key]);
      visit2(property, [...path, key], refs);
    }
  };
  visit2(schema, [], []);
}

// src/rules/values/unused.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);
var HOLDS_ANCHORS = /^(?:x-|[._]|(?:yaml)?anchors$)/i;
function unusedValues(values, knowledge) {
  const top = knownKeys(values, knowledge);
  const search = (holder, known11, above) => {
    if (!isFields(holder) || known11.isReadWhole || above.length > 0 && known11.below.size === 0) return [];
    return Object.entries(holder).flatMap(([name, value]) => {
      const [path, key] = [[...above, name], known11.below.get(name)];
      if (key) return search(value, key, path);
      if (isEmpty(value) || HOLDS_ANCHORS.test(name) || holdsUnknown(name)) return [];
      return [{ path, nearMiss: nearMiss(path, value, known11, top) }];
    });
  };
  return search(values, top, []);
}
var isEmpty = (value) => value === null || typeof value === "object" && Object.keys(value).length === 0;
function knownKeys(values, { charts, defined }) {
  const top = { below: /* @__PURE__ */ new Map() };
  const keyAt = (path) => path.reduce((key, name) => getOrCreate(key.below, name, () => ({ below: /* @__PURE__ */ new Map() })), top);
  const inValues = [];
  mapTexts(values, (text) => {
    if (text.includes("{{")) inValues.push(readsOf(text).top);
    return text;
  });
  const byName = groupBy(defined, ([name]) => name);
  for (const { root, reads } of charts) {
    const isAbove = (other) => other.every((name, index) => name === root[index]);
    const lent = charts.flatMap((other) => other.lendsTemplates && isAbove(other.root) ? other.reads : []);
    const reached = /* @__PURE__ */ new Set([...reads, ...lent, ...inValues]);
    for (const { calls } of reached) {
      for (const [, called] of calls.flatMap((name) => name === "*" ? defined : byName.get(name) ?? [])) {
        reached.add(called);
      }
    }
    const placesOf = (path) => [
      [...root, ...path],
      ...(path[0] ?? "global") === "global" ? root.map((_, at) => [...root.slice(0, at), "global", ...path.slice(1)]) : []
    ];
    keyAt([...root, "global"]);
    for (const { named, whole } of reached) {
      for (const path of named.filter(({ length }) => length > 0).flatMap(placesOf)) keyAt(path);
      for (const path of whole.flatMap(placesOf)) keyAt(path).isReadWhole = true;
    }
  }
  return top;
}
function nearMiss(path, value, parent, top) {
  const [above, name = ""] = [path.slice(0, -1), path.at(-1)];
  const siblings = [...parent.below.keys()];
  const slip = nearest(name, siblings);
  const isNear = slip !== void 0 && (0, import_fastest_levenshtein2.distance)(slip.toLowerCase(), name.toLowerCase()) <= Math.min(2, name.length / 2);
  if (isNear) return [...above, slip];
  const fits2 = (key) => !isFields(value) || key.isReadWhole || Object.keys(value).some((it) => key.below.has(it));
  const placesIn = ({ below: below2 }, at) => [...below2].flatMap(([other, key]) => [
    ...other === name && fits2(key) ? [[...at, other]] : [],
    ...placesIn(key, [...at, other])
  ]);
  const [lower, anywhere] = [placesIn(parent, above), placesIn(top, [])];
  if (lower.length === 1) return lower[0];
  if (anywhere.length === 1) return anywhere[0];
  const stemOf = (key) => key.toLowerCase().replace(/s$/, "");
  const [alike, another] = siblings.filter(
    (key) => stemOf(key).startsWith(stemOf(name)) || stemOf(name).startsWith(stemOf(key))
  );
  return alike !== void 0 && another === void 0 ? [...above, alike] : void 0;
}

// src/rules/unused-value.ts
var unusedValue = {
  id: "unused-value",
  severity: "warning",
  summary: "A Helm value that the chart does not know.",
  explanation: "The change sets a value, or moves to another version of the chart, and no chart of the release declares the value in values.yaml or values.schema.json or reads it in a template. Helm ignores it, so the default applies. The usual causes are a misspelt key, wrong indentation, and a key that the new version has renamed. Nothing is reported below a map that the chart passes on whole or reads by computed keys, or if the value is unused on the base too.",
  async ofVariant(context) {
    const drafts = [...context.rehearsal.head.units.values()].map((unit) => judge3(unit, context));
    return (await Promise.all(drafts)).flat();
  }
};
async function judge3(unit, { rehearsal, locator }) {
  const { base, head } = rehearsal;
  const before = head.counterpartIn(base, unit);
  const [{ chart }, services] = [unit.job, head.inputs?.services];
  if (!chart || !services || unit.failure || before?.job.key === unit.job.key || wasHidden(unit, rehearsal)) return [];
  const found = (await unusedIn(unit, services))?.filter(({ path }) => !mayServeAnother(path, unit, head)) ?? [];
  if (found.length === 0) return [];
  const earlier = before ? await unusedIn(before, services) : [];
  const oldValues = await before?.job.values?.() ?? valueAt(before?.unit, "spec", "values");
  const wasSet = (path) => valueAt(oldValues, ...path) !== void 0;
  const isNew = ({ path }) => earlier ? !wasSet(path) || !earlier.some((old) => old.path.every((key, index) => key === path[index])) : !wasSet(path) && isInline(path, unit);
  const unused = found.filter(isNew);
  if (unused.length === 0) return [];
  const units = head.chainOf(unit);
  const dropped = unused.filter(({ path }) => wasSet(path));
  const fields = unused.flatMap(({ path }) => wasSet(path) ? [chart.version, "version", "tag"] : path.slice(-1));
  const place = await locator.changedLine({ object: unit.ref, fields, units });
  const names = (values) => listNames(values.map(({ path }) => printPath(path)));
  const hints2 = unused.flatMap(
    ({ path, nearMiss: nearMiss2 }) => nearMiss2 ? `${printPath(nearMiss2)} for ${printPath(path)}` : []
  );
  const them = unused.length === 1 ? "it" : "them";
  const explanation = explain(
    `${actorName(unit.ref)} sets ${names(unused)}, which the chart ${chart.name} ${chart.version} does not know`,
    dropped.length > 0 && detail("why", `the base's chart, ${before?.job.chart?.version ?? ""}, still takes ${names(dropped)}`),
    detail("result", `Helm ignores ${them}, and the chart's defaults apply`),
    toFix(
      hints2.length > 0 ? `did you mean ${listNames(hints2)}?` : `remove ${them}, or look up the key in the chart's values.yaml`
    )
  );
  const mayBeSecret = listAt(unit.unit, "spec", "valuesFrom").some((entry) => valueAt(entry, "kind") === "Secret");
  const location = place && mayBeSecret ? { ...place, text: void 0 } : place;
  return [{ object: unit.ref, owners: ownerRefs({ owners: units.slice(0, -1) }), location, explanation }];
}
async function unusedIn({ job }, services) {
  try {
    const values = await job.values?.();
    if (!values || !job.chart) return void 0;
    return Object.keys(values).length === 0 ? [] : unusedValues(values, await knowledgeOf(job.chart, services));
  } catch (error) {
    if (error instanceof RenderFailure) return void 0;
    throw error;
  }
}
var isInline = (path, { unit }) => valueAt(unit, "spec", "values", ...path) !== void 0;
function mayServeAnother(path, release, head) {
  if (isInline(path, release)) return false;
  const sourcesOf2 = ({ unit }) => listAt(unit, "spec", "valuesFrom");
  return head.realUnits().filter(({ ref, job }) => ref.namespace === release.ref.namespace && job.chart?.name !== release.job.chart?.name).flatMap(sourcesOf2).some((other) => sourcesOf2(release).some((own) => isDeepStrictEqual7(own, other)));
}
var printPath = (path) => path.map((key) => key.includes(".") ? `"${key}"` : key).join(".");

// src/rules/unused-waiver.ts
var MAX_LINES = 20;
var unusedWaiver = (rules) => ({
  id: "unused-waiver",
  severity: "notice",
  summary: "A `Prunecheck-Accept:` line or an `ignore` entry matches no finding.",
  explanation: "The line or entry has a slip in it, or its finding is gone. An entry that outlives its change would silence the next finding that it fits, so delete it, and accept single findings with a line in the description instead. An entry that the base has too is reported only if it waives an error for one object by name. A run with `--variant` does not report this, and of shards only the merged report does.",
  ofUnusedWaivers: ({ configuration, entries, lines }) => [
    ...entries.map((entry) => ({
      location: {
        file: configuration.file,
        line: configuration.lineOf("ignore", configuration.config.ignore.indexOf(entry))
      },
      explanation: explain(
        `the waiver of ${describeWaiver(entry)} matches no finding`,
        toFix("correct the entry, or delete it if its change is merged")
      )
    })),
    ...lines.slice(0, MAX_LINES).map((line) => {
      const problem = problemOf(line, rules());
      const headline = `"${printLine(line)}" in ${line.place} accepts no finding`;
      return { explanation: explain(headline, problem && detail("why", problem)) };
    })
  ]
});
function problemOf({ rule: id, object }, rules) {
  const rule = rules.find((candidate) => candidate.id === id);
  if (!rule) {
    const near = nearest(
      id,
      rules.map((known11) => known11.id)
    );
    return `the line must start with a rule's id${near ? `; did you mean "${near}"?` : ""}`;
  }
  if (rule.neverAccepted) return `${id} cannot be accepted, as ${rule.neverAccepted}`;
  return object === void 0 ? "the line names no object" : patternProblem(object);
}

// src/rules/weakened-check.ts
import { isDeepStrictEqual as isDeepStrictEqual9 } from "node:util";

// src/config/existing.ts
var parsed = /* @__PURE__ */ new Map();
async function readExisting(tree, globs, { strict = false } = {}) {
  const byFile = /* @__PURE__ */ new Map();
  for (const glob of globs) {
    const files = filesMatching(tree, glob);
    for (const file of files) byFile.set(file.path, await objectsIn2(file));
    if (strict && !files.some(({ path }) => byFile.get(path)?.length)) {
      throw new CheckError(`existing: "${glob}" matches no file${files.length > 0 ? " with a Kubernetes object" : ""}`);
    }
  }
  return [...byFile.values()].flat();
}
function objectsIn2(file) {
  return getOrCreate(parsed, file.id, async () => parseObjects(decodeText(await file.read()), file.path));
}
function filesMatching(tree, glob) {
  const pattern = treePath(glob);
  if (pattern === void 0) throw new CheckError(`existing: "${glob}" leaves the repository`);
  const named = tree.entry(pattern);
  if (named?.type === "file") return [named];
  const manifestsIn2 = (folder) => tree.walk(folder).filter(({ type, path }) => type === "file" && /\.(ya?ml|json)$/i.test(path));
  if (tree.isFolder(pattern)) return manifestsIn2(pattern);
  const fixedFolder = /^[^*?[{(!\\]*(?=\/)/.exec(pattern)?.[0] ?? "";
  return manifestsIn2(fixedFolder).filter(({ path }) => matchesName(pattern, path));
}

// src/discovery/flux-version.ts
import { posix as posix13 } from "node:path";

// src/discovery/bootstrap.ts
import { posix as posix11 } from "node:path";

// src/discovery/root-patches.ts
var import_fast_json_patch = __toESM(require_fast_json_patch(), 1);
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
  return !target.labelSelector && !target.annotationSelector && Object.entries(actual).every(([field2, value]) => {
    const choices = textAt(target, field2)?.replace(/^\((.*)\)$/, "$1");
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

// src/discovery/bootstrap.ts
async function bootstrapsIn(tree, files) {
  const written = (await hintsOf(files)).filter(
    ({ file, units, paths }) => units && (isSyncFile(file) || paths.some((path) => foldersAt(tree, path).some((folder) => isWithin(file.path, folder))))
  );
  const found = [
    ...(await Promise.all(written.map(({ file }) => writtenByBootstrap(tree, file)))).flat(),
    ...(await instancesIn(files)).flatMap((instance) => madeByOperator(tree, instance))
  ];
  return found.sort((a, b) => Number(isWithin(b.file, b.path)) - Number(isWithin(a.file, a.path)));
}
var isSyncFile = (file) => posix11.basename(file.path) === "gotk-sync.yaml";
async function writtenByBootstrap(tree, file) {
  const found = [];
  for (const object of await objectsIn(file)) {
    const { name, namespace = FLUX_NAMESPACE } = object.metadata;
    const conventional = name === namespace && textAt(object, "spec", "sourceRef", "name") === name;
    if (!isKind(object, KUSTOMIZATION) || !(conventional || isSyncFile(file))) continue;
    const sync = await asApplied(tree, folderOf(file.path), object);
    for (const path of foldersAt(tree, textAt(sync, "spec", "path") ?? "")) {
      const isTenant = path === "" && !isSyncFile(file) && namespace !== FLUX_NAMESPACE && folderOf(file.path) !== name;
      if (isTenant) continue;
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
  const found = (await hintsOf(files)).filter(({ instance }) => instance).map(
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
  if (written.includes("${") && !/\w/.test(written.replace(/\$\{[^}]*\}/g, ""))) return [];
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
  if (root.kind !== "path" || !root.sync) return void 0;
  const inArtifact = treePath((textAt(root.sync, "spec", "path") ?? "").replace(/^\/+/, ""));
  if (inArtifact === "") return root.path || void 0;
  return inArtifact && root.path.endsWith(`/${inArtifact}`) ? root.path.slice(0, -inArtifact.length - 1) : void 0;
}

// src/discovery/release-overlays.ts
import { posix as posix12 } from "node:path";
async function releaseOverlays(tree) {
  const charts = await chartsOfUnits(tree);
  if (charts.size === 0) return [];
  const overlays = [];
  for (const folder of searchedFolders(tree)) {
    const file = kustomizationFile(tree, folder);
    if (!file || textAt((await documentsIn(file))[0], "kind") === "Component") continue;
    const objects = (await Promise.all((await filesBuiltFrom(tree, folder)).map(objectsIn))).flat();
    const installed = objects.filter((object) => isKind(object, HELM_RELEASE)).map((release) => treePath(textAt(release, "spec", "chart", "spec", "chart") ?? "/"));
    if (installed.some((chart) => chart !== void 0 && charts.has(chart))) overlays.push(folder);
  }
  const inner = await Promise.all(overlays.map(async (folder) => (await buildInputs(tree, folder)).slice(1)));
  return overlays.filter((folder) => !inner.flat().includes(folder));
}
async function chartsOfUnits(tree) {
  const charts = searchedFolders(tree).flatMap((folder) => tree.children(folder).folders).filter((folder) => tree.isFile(`${folder}/Chart.yaml`));
  const found = charts.map(async (chart) => {
    const templates = tree.walk(posix12.join(chart, "templates")).filter(isYaml);
    const texts = await Promise.all(templates.map(({ path }) => tree.readText(path)));
    return texts.some((text) => text.includes(`${KUSTOMIZATION.group}/v`)) ? [chart] : [];
  });
  return new Set((await Promise.all(found)).flat());
}

// src/discovery/reach.ts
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
      const applied = await getOrCreate(this.direct, root, () => this.appliedDirectly(root));
      if (places.some((path) => applied.has(path))) appliers.push(root);
    }
    return appliers;
  }
  async appliedDirectly(root) {
    const hints2 = await hintsOf(await filesBuiltFrom(this.tree, root));
    return /* @__PURE__ */ new Set([...await buildInputs(this.tree, root), ...hints2.flatMap((hint) => this.targetsOf(hint))]);
  }
  async readOn() {
    const { tree } = this;
    const paths = this.unread.splice(0);
    const inputs = (await Promise.all(paths.map((path) => buildInputs(tree, path)))).flat();
    const files = [...paths.flatMap((path) => tree.walk(path)), ...inputs.flatMap((path) => tree.entry(path) ?? [])];
    for (const path of inputs) this.deep.add(path);
    for (const hint of await hintsOf(files.filter(isYaml))) {
      for (const target of this.targetsOf(hint)) this.reach(target);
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

// src/discovery/topmost.ts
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
  if (found.length === 0) await consider(searchedFolders(tree).filter((f) => isWithin(f, "flux-system")));
  return reach.withoutApplied(found);
}
async function rootOfUnitsIn(tree, folder) {
  const listed = isInClusterList(folder);
  const files = kustomizationFile(tree, folder) ? await filesBuiltFrom(tree, folder) : yamlFilesIn(tree, [folder, ...listed ? tree.children(folder).folders.filter(isLayer) : []]);
  for (const { file, units } of await hintsOf(files)) {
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

// src/discovery/discover.ts
var NOTHING_DISCOVERED = `found no cluster: no flux bootstrap layout, FluxInstance or folder of Flux Kustomizations
name the roots in .prunecheck.yaml, each a folder or a chart:
  variants:
    - path: clusters/prod
    - chart: charts/platform
or, if the clusters of another repository apply this one, name that:
  fleet:
    url: https://git.example/team/fleet`;
var likely = /* @__PURE__ */ new WeakMap();
async function discoverVariants(tree) {
  const bootstraps = await likelyBootstraps(tree);
  const known11 = bootstraps.map(({ path }) => path);
  const roots = [...known11, ...await topmostFolders(tree, known11)];
  const isPart = ({ path, file }) => file.endsWith("/gotk-sync.yaml") && !isWithin(file, path) && roots.some((root) => root && isWithin(file, root));
  const own = bootstraps.filter(({ path, file }) => file.endsWith("gotk-sync.yaml") && isWithin(file, path));
  const isStale = ({ path }) => !kustomizationFile(tree, path) && own.some((other) => other.path !== path && isWithin(other.path, path));
  const dropped = new Set([...bootstraps.filter(isPart), ...own.filter(isStale)].map(({ path }) => path));
  let paths = roots.filter((root) => !dropped.has(root));
  if (paths.length === 0) {
    paths = (await bootstrapsIn(tree, yamlFilesIn(tree, searchedFolders(tree)))).map(({ path }) => path);
  }
  if (paths.length === 0) paths = await releaseOverlays(tree);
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
  return getOrCreate(likely, tree, () => {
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
  const targets = (await hintsOf(files)).flatMap(({ paths }) => paths.flatMap((path) => foldersAt(tree, path)));
  const below2 = [...new Set(targets)].filter((folder) => folder !== root && isWithin(folder, root));
  const applied = (await Promise.all(below2.map((folder) => filesBuiltFrom(tree, folder)))).flat();
  for (const { file, paths } of await hintsOf([...files, ...applied])) {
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
  const nameOf4 = (path) => path.split("/").slice(-parts).join("-") || "root";
  const names = /* @__PURE__ */ new Map();
  for (const [name, alike] of groupBy(paths, nameOf4)) {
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

// src/discovery/flux-version.ts
var NEWEST_FLUX = "2.9";
var DEFAULT_KUBE_VERSION = "1.34";
var STATED_VERSION = [
  /^# Flux Version: v?(\d+\.\d+\.\d+)/m,
  /app\.kubernetes\.io\/part-of"?: "?flux"?,?\s+"?app\.kubernetes\.io\/version"?: "?v?(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/manifests\/install\?ref=v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/releases\/download\/v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux-manifests\s+ref:\s+tag: "?v(\d+\.\d+\.\d+)/
];
var mentionsByTree = /* @__PURE__ */ new WeakMap();
var statedByFile = /* @__PURE__ */ new Map();
async function detectFluxVersion(tree, { root }) {
  const mentions2 = await getOrCreate(mentionsByTree, tree, () => findMentions(tree));
  const start = root.kind === "path" ? root.path : root.chart;
  const bootstrap = root.kind === "path" ? await bootstrapOf(tree, start) : void 0;
  const own = mentions2.filter(({ file }) => file === bootstrap?.file);
  for (let folder = start; ; folder = folderOf(folder)) {
    const near = own.length > 0 ? own : mentions2.filter(({ file }) => isWithin(file, folder));
    if (near.length > 0 || folder === "") {
      return new Set(near.map(({ version }) => version)).size === 1 ? near[0]?.version : void 0;
    }
  }
}
async function findMentions(tree) {
  const files = yamlFilesIn(tree, searchedFolders(tree)).filter(isLikelyBootstrap);
  const instances2 = (await instancesIn(files)).map(({ file, spec }) => ({
    file,
    version: pinnedBy(valueAt(spec, "distribution", "version"))
  }));
  const installers = files.filter(({ path }) => /^(gotk-comp|flux|install|kustomization)/.test(posix13.basename(path)));
  const stated = await Promise.all(
    installers.map(async (file) => ({ file: file.path, version: await statedIn(file) }))
  );
  return [...instances2, ...stated.filter(({ version }) => version !== void 0)];
}
function statedIn(file) {
  return getOrCreate(statedByFile, file.id, async () => {
    const text = (await file.read()).toString("latin1");
    for (const pattern of STATED_VERSION) {
      const version = pattern.exec(text)?.[1];
      if (version) return version;
    }
    return void 0;
  });
}
function pinnedBy(range) {
  if (typeof range !== "string" && typeof range !== "number") return void 0;
  const [, tilde, minor, patch = ""] = /^(~?)=?v?(\d+\.\d+)(?:(\.\d+)|\.[x*])?(?:-\w+)?$/.exec(String(range)) ?? [];
  return minor && (tilde ? minor : minor + patch);
}

// src/discovery/variants.ts
import { posix as posix14 } from "node:path";
var REFERENCE3 = /\$(\$?)\{([^{}]*)\}/g;
async function variantsOf(loaded, tree) {
  const { config, file } = loaded;
  const fault = (path, problem) => new CheckError(`${formatPath(path)} ${problem}`, { file, line: loaded.lineOf(...path) });
  const existing = config.existing.map((glob, index) => insideRepository(glob, ["existing", index], fault));
  const variants = config.variants.length > 0 ? expandAll(config.variants, fault) : await discoverVariants(tree);
  return Promise.all(
    variants.map(async (variant) => ({
      ...variant,
      root: variant.root.kind === "path" ? await rootAt(tree, variant.root.path) : variant.root,
      existing: [...existing, ...variant.existing]
    }))
  );
}
function expandAll(entries, faultAt) {
  const variants = /* @__PURE__ */ new Map();
  for (const [index, entry] of entries.entries()) {
    const fault = (path, problem) => faultAt(["variants", index, ...path], problem);
    for (const point of pointsOf(entry, fault)) {
      const variant = variantAt(entry, point, fault);
      if (variants.has(variant.name)) {
        const remedy4 = Object.keys(point).length > 0 ? 'put every ${axis} in "name"' : 'give it another "name"';
        throw fault(entry.name === void 0 ? [] : ["name"], `makes a second variant "${variant.name}"; ${remedy4}`);
      }
      if (variants.size === MAX_VARIANTS) throw fault([], `makes more than ${MAX_VARIANTS} variants`);
      variants.set(variant.name, variant);
    }
  }
  return [...variants.values()];
}
function pointsOf({ matrix, exclude }, fault) {
  let points = [{}];
  for (const [axis, values] of Object.entries(matrix)) {
    if (points.length * values.length > MAX_COMBINATIONS) {
      throw fault(["matrix"], `has more than ${MAX_COMBINATIONS} combinations`);
    }
    points = points.flatMap((point) => values.map((value) => ({ ...point, [axis]: value })));
  }
  for (const [index, excluded] of exclude.entries()) {
    for (const [axis, value] of Object.entries(excluded)) {
      const place = ["exclude", index, axis];
      if (!Object.hasOwn(matrix, axis)) throw fault(place, unknownAxis(axis, matrix));
      const choices = matrix[axis]?.map(String) ?? [];
      if (!choices.includes(String(value))) {
        throw fault(place, `cannot be "${value}"; ${suggest(String(value), choices)}`);
      }
    }
    points = points.filter((point) => !matchesMatrix(excluded, point));
  }
  if (points.length === 0) throw fault(["exclude"], "leaves no variant");
  return points;
}
function variantAt(entry, point, fault) {
  const text = (template, ...place) => fillText(template, point, place, fault);
  const path = (template, ...place) => insideRepository(text(template, ...place), place, fault);
  const folder = entry.chart === void 0 ? path(entry.path ?? "", "path") : path(entry.chart, "chart");
  const folderName = posix14.basename(folder) || "root";
  return {
    name: text(entry.name ?? "", "name") || Object.values(point).join("-") || folderName,
    matrix: point,
    root: entry.chart === void 0 ? { kind: "path", path: folder } : {
      kind: "chart",
      chart: folder,
      release: text(entry.release ?? "", "release") || folderName,
      namespace: text(entry.namespace ?? "", "namespace") || "default",
      valuesFiles: entry.valuesFiles.map((file, index) => path(file, "valuesFiles", index)),
      values: fillFields(entry.values, point, ["values"], fault)
    },
    existing: entry.existing.map((glob, index) => path(glob, "existing", index)),
    optional: entry.optional
  };
}
function fillText(template, point, place, fault) {
  return template.replace(REFERENCE3, (whole, escape, axis) => {
    if (escape) return whole.slice(1);
    if (Object.hasOwn(point, axis)) return String(point[axis]);
    throw fault(place, `${unknownAxis(axis, point)} (write $${whole} for the text itself)`);
  });
}
function fillFields(fields, point, place, fault) {
  const fill = (value, at) => {
    if (Array.isArray(value)) return value.map((item, index) => fill(item, [...at, index]));
    if (isFields(value)) return fillFields(value, point, at, fault);
    if (typeof value !== "string") return value;
    const alone = Object.keys(point).find((axis) => value === `\${${axis}}`);
    return alone === void 0 ? fillText(value, point, at, fault) : point[alone];
  };
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      fillText(key, point, [...place, key], fault),
      fill(value, [...place, key])
    ])
  );
}
function unknownAxis(axis, matrix) {
  const axes = Object.keys(matrix);
  return `names an unknown axis "${axis}"; ${axes.length > 0 ? suggest(axis, axes) : "this variant has no matrix"}`;
}
function insideRepository(path, place, fault) {
  const inside = treePath(path);
  if (inside === void 0) throw fault(place, `leaves the repository: "${path}"; write it from the repository's root`);
  return inside;
}

// src/rules/shared/loosened-settings.ts
import { isDeepStrictEqual as isDeepStrictEqual8 } from "node:util";
var LEVELS2 = ["low", "default", "high"];
var LOOSENINGS = {
  version: () => [],
  fleet({ fleet: before }, { fleet: after }) {
    if (!before || isDeepStrictEqual8(before, after)) return [];
    return [[after ? "checks the change in another fleet, or at another ref of it" : "no longer names its fleet"]];
  },
  sources({ sources: before }, { sources: after }) {
    const [old, now] = [Object.keys(before), Object.keys(after)];
    const isRead = (key) => before[key] !== "skip";
    const edits = now.flatMap((key) => {
      if (after[key] === before[key] || !isRead(key)) return [];
      return [[after[key] === "skip" ? `skips the source ${key}` : `maps the source ${key} to ${after[key]}`, key]];
    });
    const order = (keys) => keys.filter((key) => before[key] === after[key]).map((key) => before[key]);
    if (!isDeepStrictEqual8(order(old), order(now))) edits.push(["reorders sources, of which the first match decides"]);
    const dropped = missing(old.filter(isRead), now);
    return [...edits, ...dropped.map((key) => [`no longer maps the source ${key} to ${before[key]}`])];
  },
  allowedHosts({ allowedHosts: before }, { allowedHosts: after }) {
    if (!before) return [];
    if (!after) return [["drops allowedHosts, so any host may be contacted once it is merged"]];
    return missing(after, before).map((host) => [`allows the host ${host}, which is contacted once it is merged`]);
  },
  kubeVersion: ({ kubeVersion: before = DEFAULT_KUBE_VERSION }, { kubeVersion: after = DEFAULT_KUBE_VERSION }) => lowered("kubeVersion", before, after),
  fluxVersion: (before, after) => lowered("fluxVersion", before.fluxVersion, after.fluxVersion),
  upgradeFrom: (before, after) => missing(before.upgradeFrom, after.upgradeFrom).map((glob) => [`no longer rehearses an upgrade from ${glob}`]),
  protect(before, after) {
    const guardsOf = ({ protect }) => protect.flatMap(({ objects = ["**"], selector }) => objects.map((object) => ({ object, selector })));
    const kept = guardsOf(after);
    return guardsOf(before).filter(
      (old) => !kept.some((now) => [old.object, "**", "*"].includes(now.object) && covers(now.selector, old.selector))
    ).map(({ object, selector }) => [
      `drops ${object}${selector ? ` with the selector ${JSON.stringify(selector)}` : ""} from protect`
    ]);
  },
  holdsData(before, after) {
    const rowsOf = ({ holdsData }) => holdsData.map(({ holds, ...row }) => row);
    return missing(rowsOf(before), rowsOf(after)).map(({ kind }) => [
      `drops or edits the entry for ${kind} in holdsData`
    ]);
  },
  expect(before, after) {
    const promisesOf = ({ expect }) => expect.map(({ name, ...promise }) => promise);
    return missing(promisesOf(before), promisesOf(after)).map((it) => [
      `drops or edits an entry of expect: ${JSON.stringify(it)}`
    ]);
  },
  changelog({ changelog: before }, { changelog: after }) {
    if (!before) return [];
    if (!after) return [["no longer asks for changelog entries"]];
    const excused = ["authors", "labels"].flatMap(
      (key) => missing(after.exempt[key], before.exempt[key]).map((name) => [
        `adds ${name} to the ${key} that need no changelog entry`,
        "exempt",
        key
      ])
    );
    const [old, now] = [levelsOf(before.sections), levelsOf(after.sections)];
    const eased = [...now].flatMap(
      ([name, level]) => old.has(name) && level < (old.get(name) ?? 0) ? [[`lowers the impact of the changelog section ${name}`, "sections"]] : []
    );
    const isOpen = ({ sections, sectionsFrom }) => sections.length + sectionsFrom.length === 0;
    if (isOpen(after) && !isOpen(before)) eased.push(["accepts any changelog section"]);
    return [...excused, ...eased];
  },
  descriptionVariants({ descriptionVariants: before }, { descriptionVariants: after }) {
    if (!before) return [];
    if (!after) return [["no longer runs the variants that a description ticks"]];
    return ["symbols", "aliases"].flatMap(
      (key) => missing(Object.entries(before[key]), Object.entries(after[key])).map(([typed, meaning]) => [
        `no longer reads ${typed} in a description as ${meaning}`,
        key
      ])
    );
  },
  diff: ({ diff: before }, { diff: after }) => ["skipKinds", "skipFields", "stripAttrs"].flatMap(
    (key) => missing(after[key] ?? CHURN, before[key] ?? CHURN).map((it) => [`folds ${it} out of the diffs`, key])
  ),
  ignore: (before, after) => after.ignore.flatMap((waiver, index) => {
    const wasWaived = before.ignore.some(
      ({ rule, object, variants, until }) => rule === waiver.rule && covers(object, waiver.object) && (!variants || waiver.variants && missing(waiver.variants, variants).length === 0) && (until === void 0 || waiver.until !== void 0 && waiver.until <= until)
    );
    return wasWaived ? [] : [[`waives ${describeWaiver(waiver)}: ${waiver.reason}`, index]];
  })
};
function missing(entries, others) {
  return entries.filter((entry) => !others.some((other) => isDeepStrictEqual8(other, entry)));
}
var covers = (wide, narrow) => wide === void 0 || isDeepStrictEqual8(wide, narrow);
function lowered(key, before, after) {
  const minor = (version) => version.split(".", 2).reduce((sum, part) => sum * 1e3 + Number(part), 0);
  return before && after && minor(after) < minor(before) ? [[`lowers ${key} from ${before} to ${after}`]] : [];
}
function levelsOf(sections) {
  const pairs = sections.map((section) => section.split(":").map((part) => part.trim()));
  return new Map(pairs.map(([name = "", level = "default"]) => [name, LEVELS2.indexOf(level)]));
}

// src/rules/weakened-check.ts
var WEAKENED_CHECK = "weakened-check";
var STRICTNESS = ["off", "notice", "warning", "error"];
var CHART_INPUTS = ["release", "namespace", "valuesFiles", "values"];
var weakenedCheck = (rules) => ({
  id: WEAKENED_CHECK,
  severity: "warning",
  neverAccepted: "it shows where a change silences its own check",
  summary: "The change loosens the configuration that judges it.",
  explanation: "The configuration comes from the change itself, so a change can silence the check that judges it. This finding shows reviewers where it does:\n\n- it deletes the file, adds or widens a waiver, or lowers a severity, `kubeVersion` or `fluxVersion`;\n- it drops a variant, makes it optional, or renders it from another folder or with other values;\n- it skips a source, maps it to a folder or drops its mapping, or allows a host;\n- it drops from `protect`, `expect`, `upgradeFrom`, `existing` or `descriptionVariants`, or eases `changelog`;\n- it edits a policy, or adds an exception, in the files of `existing`.\n\nIt cannot be waived or accepted, and the base sets its severity, so `weakened-check: error` on the main branch makes such edits need a deliberate override.",
  async ofChange(context) {
    const { configuration, baseConfiguration = NO_CONFIG } = context;
    const olds = await baseVariantsOf(context);
    const before = { ...baseConfiguration.config, fluxVersion: await baseFluxVersion(context, olds) };
    const after = configuration.config;
    const byKey = {
      variants: loosenedVariants(context, olds),
      existing: await loosenedExisting(context, olds),
      rules: rules().flatMap((rule) => loweredSeverity(rule, before, after)),
      ...Object.fromEntries(Object.entries(LOOSENINGS).map(([key, compare]) => [key, compare(before, after)]))
    };
    const isDeleted = configuration === NO_CONFIG && baseConfiguration !== NO_CONFIG;
    const draft = ([message, ...path]) => ({
      explanation: explain(`this change ${message}`),
      location: isDeleted ? { ...placeIn(baseConfiguration, path), side: "base" } : placeIn(configuration, path)
    });
    const drafts = Object.entries(byKey).flatMap(
      ([key, all]) => all.map(([message, ...place]) => draft([message, key, ...place]))
    );
    if (isDeleted) return [draft([`deletes ${baseConfiguration.file}, so the defaults judge it`]), ...drafts];
    return configuration === NO_CONFIG ? drafts.map(({ explanation }) => ({ explanation })) : drafts;
  }
});
var placeIn = (loaded, path) => ({
  file: loaded.file,
  line: loaded.lineOf(...path)
});
function loweredSeverity({ id, severity }, before, after) {
  const [from, to2] = [before.rules[id] ?? severity, after.rules[id] ?? severity];
  return STRICTNESS.indexOf(to2) < STRICTNESS.indexOf(from) ? [[`lowers ${id} from ${from} to ${to2}`, id]] : [];
}
async function baseVariantsOf(context) {
  const { configuration, baseConfiguration = NO_CONFIG, trees, variants } = context;
  const shape = ({ config }) => [config.variants, config.existing];
  if (isDeepStrictEqual9(shape(baseConfiguration), shape(configuration))) return variants;
  return orNone(variantsOf(baseConfiguration, trees.base));
}
async function baseFluxVersion(context, [variant]) {
  const stated = context.baseConfiguration?.config.fluxVersion;
  if (stated !== void 0 || context.configuration.config.fluxVersion === void 0 || !variant) return stated;
  return detectFluxVersion(context.trees.base, variant);
}
function loosenedVariants({ variants, droppedVariants, trees }, olds) {
  const drops = (name) => [`drops the variant "${name}", so it is no longer checked`];
  const edits = olds.flatMap(({ name, root, optional }) => {
    if (droppedVariants.includes(name) || olds === variants) return [];
    const heirs = variants.filter((it) => it.root.kind === root.kind && rootPath(it.root) === rootPath(root));
    const namesake = variants.find((it) => it.name === name);
    if (!rootExists(root, trees.head)) return [];
    if (namesake && !heirs.includes(namesake)) {
      return [
        [`points the variant "${name}" from ${rootPath(root)}, which is still there, to ${rootPath(namesake.root)}`]
      ];
    }
    if (heirs.every((it) => it.optional && !optional)) return [drops(name)];
    const now = namesake?.root;
    if (root.kind !== "chart" || now?.kind !== "chart") return [];
    const edited = CHART_INPUTS.filter((key) => !isDeepStrictEqual9(root[key], now[key]));
    return edited.length > 0 ? [[`renders the variant "${name}" with other ${edited.join(" and ")}`]] : [];
  });
  return [...droppedVariants.map(drops), ...edits];
}
async function loosenedExisting({ variants, trees }, olds) {
  const globsOf = (all) => [...new Set(all.flatMap(({ existing }) => existing))];
  const dropped = olds.flatMap((old) => {
    const namesakes = variants.filter(({ name }) => name === old.name);
    return missing(old.existing, globsOf(namesakes.length > 0 ? namesakes : variants));
  });
  const guardsIn = async (tree, globs) => (await orNone(readExisting(tree, globs))).filter((object) => isGuard(refOf(object)));
  const before = await guardsIn(trees.base, globsOf(olds));
  const after = await guardsIn(trees.head, globsOf(variants));
  const known11 = new Set(before.map(keyOf));
  const eased = missing(after, before).filter((it) => known11.has(keyOf(it)) || it.kind === POLICY_EXCEPTION.kind);
  const stays = new Set(after.map(keyOf));
  const gone = dropped.length > 0 ? [] : before.filter((object) => !stays.has(keyOf(object))).map(nameOf3);
  return [
    ...[.../* @__PURE__ */ new Set([...dropped, ...gone])].map((what) => [`drops ${what} from existing`]),
    ...eased.map((it) => [`${known11.has(keyOf(it)) ? "edits" : "adds"} ${nameOf3(it)} under existing`])
  ];
}
function orNone(reading) {
  return reading.catch((error) => {
    if (error instanceof CheckError) return [];
    throw error;
  });
}

// src/rules/all.ts
var RULES = [
  brokenBuild,
  invalidObject,
  deniedChange,
  removesFlux,
  blockedRemoval,
  undecidedRemoval,
  failingHook,
  hookDeletesKeptObject,
  staleHook,
  orphanedObject,
  dataLoss,
  immutableChange,
  ignoredField,
  missingReference,
  danglingDependency,
  deadlock,
  ownershipConflict,
  unsetVariable,
  unusedFile,
  unusedValue,
  missingImage,
  notableChange,
  notRendered,
  expectationFailed,
  changelogMissing,
  changelogInvalid,
  changelogUnderstated,
  unknownVariant,
  expiredWaiver,
  unusedWaiver(() => RULES),
  weakenedCheck(() => RULES)
];
var RULE_IDS = RULES.map(({ id }) => id);

export {
  CONFIG_FILE,
  NO_CONFIG,
  loadConfig,
  ENFORCE,
  podSecurityDenial,
  hasMatchingEntry,
  selects,
  requiresLabel,
  namespaceLifecycleGuards,
  podSecurityGuards,
  isProtectEntry,
  protectGuards,
  XRD,
  kindsDefinedByXrd,
  stuckInTerminating,
  REPLACE_BY_HAND,
  HOOK_STEP,
  origin,
  followsUnknown,
  placeOf3 as placeOf,
  fluxIsAtLeast,
  printJson,
  MAX_SUBCHART_DEPTH,
  MAX_OUTPUT_BYTES,
  MAX_RENDERS_PER_KEY,
  LATER_REVISION,
  MAX_MESSAGE_LENGTH,
  LARGE_OUTPUT,
  MAX_RELEASE_BYTES,
  composeValues,
  finishValues,
  sourceOf,
  dependenciesOf,
  requiredDataOf,
  Stakes,
  lossesBehind,
  ObjectStore,
  HOME_CLUSTER,
  PATH_ROOT,
  Plan,
  isHook,
  hookEvents,
  hooksFor,
  hookDeletePolicies,
  weightOf,
  byInstallOrder,
  isWorkload,
  CLEANS_UP,
  declaresCleanup,
  nameOf3 as nameOf,
  listRefs,
  ownerRefs,
  describeStep,
  costOfLifting,
  blockedRemoval,
  rootPath,
  rootExists,
  breakageOf,
  changelogMissing,
  ROLE,
  CLUSTER_ROLE,
  ROLE_BINDING,
  CLUSTER_ROLE_BINDING,
  binds,
  LONG_RUNNING,
  WORKLOADS,
  isScaledToZero,
  podTemplateOf,
  podOf,
  podRequirementsOf,
  dataLoss,
  isProtected,
  highImpactLosses,
  isYaml,
  folderOf,
  isWithin,
  objectsIn,
  releaseIdentity,
  placementOf,
  doubtAbsence,
  urlOf,
  isVariable,
  mountIn,
  sourceObjectIn,
  leadsOf,
  sourceUseOf,
  keyFor,
  readsRepository,
  recognisedSources,
  recognitionNotes,
  blindSpotsOf,
  unplannedUnits,
  NATIVE_POLICY,
  NATIVE_BINDING,
  WEBHOOK_CONFIGURATION,
  CLUSTER_POLICY,
  POLICY,
  POLICY_EXCEPTION,
  CEL_POLICY,
  NAMESPACED_CEL_POLICY,
  CEL_POLICY_EXCEPTION,
  CONSTRAINT_TEMPLATE,
  CONSTRAINT_GROUP,
  USAGES,
  isGuard,
  escapesNativePolicies,
  escapesWebhooks,
  hasExpired,
  imagesOf,
  changedPaths,
  gapsOf,
  changedFiles,
  changedInBlindSpots,
  notRendered,
  can,
  mayChange,
  forbidden,
  describe2 as describe,
  rightsOf,
  bindingsOf,
  boundRules,
  outsideRepository,
  below,
  idOf2 as idOf,
  isFile,
  repositoryPathOf,
  brokenAt,
  openChart,
  moved,
  readMap,
  cacheKey,
  recall,
  actionsOf,
  tokensOf,
  standInTemplates,
  swapTemplate,
  pinCalls,
  callsIn,
  templateTraits,
  joinTraits,
  chartFacts,
  valuesFileTraits,
  scalarAt,
  staleHook,
  usedHookFiles,
  neededHooks,
  hangsOf,
  readExisting,
  packedFolderOf,
  NOTHING_DISCOVERED,
  discoverVariants,
  bootstrapOf,
  NEWEST_FLUX,
  DEFAULT_KUBE_VERSION,
  detectFluxVersion,
  variantsOf,
  WEAKENED_CHECK,
  STRICTNESS,
  RULES,
  RULE_IDS
};
