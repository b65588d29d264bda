import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  InvalidChange,
  verdictOf
} from "./chunk-73PAHWJZ.js";
import {
  BlobReader,
  DEEPEN_STEPS,
  Git,
  LIST_REMOTE_TIMEOUT_MS,
  Seal,
  blobId,
  checkFileCount,
  commitTree,
  diskEntry,
  gitMessage,
  isVersion,
  matchingPrefixes,
  nameMatcher,
  newestMatch,
  pathMatcher,
  storedEntry,
  submoduleEntry,
  withoutCredentials
} from "./chunk-O5JBKCZF.js";
import {
  MAX_RENDER_OUTPUT_BYTES,
  cacheFolder,
  locate,
  renderLimits,
  scrubbedEnvironment
} from "./chunk-65FPVUKA.js";
import {
  runProcess,
  scratchFolder
} from "./chunk-MDBMYU2W.js";
import {
  CLEANS_UP,
  CONFIG_FILE,
  DEFAULT_KUBE_VERSION,
  HOME_CLUSTER,
  HOOK_STEP,
  LARGE_OUTPUT,
  LATER_REVISION,
  LONG_RUNNING,
  MAX_MESSAGE_LENGTH,
  MAX_OUTPUT_BYTES,
  MAX_RELEASE_BYTES,
  MAX_RENDERS_PER_KEY,
  MAX_SUBCHART_DEPTH,
  NATIVE_POLICY,
  NEWEST_FLUX,
  NO_CONFIG,
  ObjectStore,
  PATH_ROOT,
  Plan,
  REPLACE_BY_HAND,
  ROLE,
  ROLE_BINDING,
  RULE_IDS,
  Stakes,
  WORKLOADS,
  XRD,
  actionsOf,
  below as below2,
  bootstrapOf,
  breakageOf,
  brokenAt,
  byInstallOrder,
  cacheKey,
  callsIn,
  can,
  changedPaths,
  chartFacts,
  composeValues,
  declaresCleanup,
  dependenciesOf,
  describe,
  detectFluxVersion,
  discoverVariants,
  doubtAbsence,
  finishValues,
  fluxIsAtLeast,
  folderOf,
  forbidden,
  hookDeletePolicies,
  hookEvents,
  hooksFor,
  idOf,
  isFile,
  isGuard,
  isHook,
  isProtectEntry,
  isScaledToZero,
  isWorkload,
  isYaml,
  joinTraits,
  kindsDefinedByXrd,
  leadsOf,
  loadConfig,
  mayChange,
  moved,
  objectsIn,
  openChart,
  origin,
  outsideRepository,
  packedFolderOf,
  pinCalls,
  placementOf,
  podOf,
  podRequirementsOf,
  podTemplateOf,
  printJson,
  readExisting,
  readMap,
  recall,
  releaseIdentity,
  repositoryPathOf,
  requiredDataOf,
  rootExists,
  rootPath,
  scalarAt,
  sourceOf,
  standInTemplates,
  stuckInTerminating,
  swapTemplate,
  templateTraits,
  tokensOf,
  valuesFileTraits,
  variantsOf
} from "./chunk-JYXB4FYE.js";
import {
  Assembly,
  FileTree,
  MAP_TO_FOLDER,
  MAX_GLOB_ALTERNATIVES,
  MAX_SOURCES_PER_ARTIFACT,
  RenderFailure,
  allParts,
  below,
  broken,
  clusterTreeOf,
  describing,
  foreign,
  joinPath,
  memoryFile,
  readArchive,
  readChartArchive,
  redact,
  repositoryName,
  subtree,
  treePath,
  undefinedSource,
  unreachable,
  withoutMapping
} from "./chunk-CKU5OT3E.js";
import {
  answerTo,
  answersHold,
  fullKubeVersion,
  visibleApiVersions
} from "./chunk-WX56J74J.js";
import {
  serviceAccountUser
} from "./chunk-TJ73TSVN.js";
import {
  withDefaults
} from "./chunk-727DDRI5.js";
import {
  matchesSelector
} from "./chunk-5KB7ILR5.js";
import {
  isAboutType,
  printPath
} from "./chunk-LQ3NZECR.js";
import {
  MIB
} from "./chunk-V45CDERN.js";
import {
  $,
  matchesName,
  q
} from "./chunk-THXS46KE.js";
import {
  CREDENTIAL_KEY,
  MASK,
  PlainText,
  SecretMask,
  configData,
  wordsAround
} from "./chunk-QPFSPZ6D.js";
import {
  CONFIG_MAP,
  CRD,
  FLUX_INSTANCE,
  FLUX_NAMESPACE,
  HELM_RELEASE,
  KUSTOMIZATION,
  KUSTOMIZATION_FILES,
  NAMESPACE,
  PERSISTENT_VOLUME_CLAIM,
  POD,
  RESOURCE_SET,
  SECRET,
  SERVICE_ACCOUNT,
  SOURCE_GROUP,
  isUnit
} from "./chunk-5PUTOSIT.js";
import {
  Kinds,
  kindDefinedBy,
  typeKey
} from "./chunk-DLRS737V.js";
import {
  decodeText,
  nearest
} from "./chunk-6JI2WOAK.js";
import {
  MAX_YAML_DEPTH,
  TOO_DEEP,
  YamlLimitError,
  isTooDeep,
  parseYaml,
  parseYamlDocuments,
  printYaml,
  require_dist,
  screenYaml,
  toLabels,
  toObjects
} from "./chunk-WDG2QDTR.js";
import {
  NOT_TEXT,
  formatRef,
  groupOf,
  inNamespace,
  isKind,
  keyOf,
  refKey,
  refOf,
  versionOf,
  withMetadata
} from "./chunk-5T4SAOMU.js";
import {
  CheckError,
  MachineFault,
  messageOf
} from "./chunk-3PIFTTRJ.js";
import {
  parseQuantity
} from "./chunk-RKX3247V.js";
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
  mergeFields,
  textAt,
  textsAt,
  valueAt
} from "./chunk-BVYZP7JV.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/controllers/crossplane/definition.ts
var DELETE_COMPOSITES = {
  why: (xrd) => `${xrd} is deleted, and Crossplane deletes all its claims and composites`,
  ifDenied: stuckInTerminating,
  howToKeep: (xrd) => `keep ${xrd}`
};
var xrdInstances = {
  handles: (object) => isKind(object, XRD),
  async onDelete({ clusterId, live, origin: origin2 }, context) {
    const instances = () => kindsDefinedByXrd(live).flatMap((type) => context.live(clusterId).list(type));
    const user = serviceAccountUser("crossplane-system", "crossplane");
    for (const object of instances()) {
      await context.delete(clusterId, refOf(object), { user, cause: { ...origin2, step: DELETE_COMPOSITES } });
    }
    return instances().length === 0;
  }
};

// src/render/cached-yaml.ts
function cachedYamlParser(cache) {
  const parsed = cache.once("parsed YAML", () => /* @__PURE__ */ new Map());
  return (text, file) => {
    const json = getOrCreate(parsed, text, () => {
      const key = `yaml ${text}`;
      const kept = cache.read(key);
      const found = kept ?? JSON.stringify([parseYaml(text, file)]);
      if (kept === void 0) cache.write(key, found);
      return found;
    });
    return JSON.parse(json)[0] ?? void 0;
  };
}

// src/render/helm/chart.ts
import { posix } from "node:path";
var Chart = class _Chart {
  constructor(main, added, valuesFiles, traits) {
    this.main = main;
    this.added = added;
    this.valuesFiles = valuesFiles;
    this.traits = traits;
    const parts = [main, ...added];
    this.id = digest(
      parts.map((part) => idOf(part.place)),
      valuesFiles.map(idOf)
    );
    this.name = main.facts.name;
    this.version = main.facts.version;
    this.bytes = parts.reduce((sum, part) => sum + part.facts.bytes, 0);
  }
  main;
  added;
  valuesFiles;
  traits;
  id;
  name;
  version;
  bytes;
  /** Adds each file and folder that the chart is made of to `read`, also when it fails. */
  static async build(place, valuesFiles, services, read) {
    read.push(place, ...valuesFiles);
    const main = { place, facts: await chartFacts(place, services) };
    const found = [];
    for (const dependency of isFile(place) ? [] : main.facts.missing) {
      const source = await findDependency(dependency, place, services);
      read.push(source);
      found.push({ place: source, facts: await chartFacts(source, services) });
    }
    const added = uniqueBy(found, (part) => idOf(part.place) ?? "");
    const traits = await Promise.all(valuesFiles.map((file) => valuesFileTraits(file, services)));
    return new _Chart(main, added, valuesFiles, joinTraits([...traits, ...[main, ...added].map((p) => p.facts.traits)]));
  }
  async files(version) {
    const artifact = await openChart(this.main.place);
    const { tree } = artifact;
    const files = new Map(tree.walk().map((entry) => [entry.path, entry]));
    for (const [index, { place }] of this.added.entries()) {
      for (const entry of (await openChart(place)).tree.walk()) {
        const path = `charts/dependency-${index}/${entry.path}`;
        files.set(path, moved(entry, path));
      }
    }
    const replace = (path, text) => files.set(path, memoryFile(path, Buffer.from(text)));
    if (this.added.length > 0 && tree.isFile(".helmignore")) {
      replace(".helmignore", (await tree.readText(".helmignore")).replace(/^\/?charts(?:\/\**)?[ \t\r]*$/gm, ""));
    }
    if (version) replace("Chart.yaml", printJson({ ...await readMap({ artifact, path: "Chart.yaml" }), version }));
    const [first, second] = this.valuesFiles;
    if (first && !second) replace("values.yaml", await first.artifact.tree.readText(first.path));
    if (second)
      replace("values.yaml", printJson((await Promise.all(this.valuesFiles.map(readMap))).reduce(mergeFields)));
    return [...files.values()];
  }
  /** This chart with another values.yaml. */
  withDefaults(file) {
    return new _Chart(this.main, this.added, [file], this.traits);
  }
  /** The default values, with those of each subchart under its name. */
  async defaults(services) {
    const root = { artifact: outsideRepository(new FileTree(await this.files())), path: "" };
    return defaultsOf(root, services);
  }
  /** Where a file that Helm calls `NAME/templates/...` or `NAME/charts/ALIAS/...` stands in the repository. */
  repositoryPath(helmPath) {
    const [, alias, rest = ""] = /^[^/]+\/(?:charts\/([^/]+)\/)?(.*)$/.exec(helmPath) ?? [];
    const chart = alias === void 0 ? this.main.place : this.subchart(alias);
    const file = chart && below2(chart, rest);
    return file && isFile(file) ? repositoryPathOf(file) : void 0;
  }
  /** The file that gives the chart's defaults, if there is just one. */
  defaultsPath() {
    const [first, second] = this.valuesFiles;
    return first ? second ? void 0 : repositoryPathOf(first) : this.repositoryPath(`${this.name}/values.yaml`);
  }
  get place() {
    return this.main.place;
  }
  /** Each subchart under every name that `.Subcharts` may have for it. */
  subcharts() {
    const { aliases, vendored } = this.main.facts;
    const names = [...[...aliases, ...vendored].map(([name]) => name), ...this.added.map(({ facts }) => facts.name)];
    return [...new Set(names)].flatMap((name) => {
      const place = this.subchart(name);
      return place ? [[name, place]] : [];
    });
  }
  subchart(alias) {
    const { place, facts } = this.main;
    const name = new Map(facts.aliases).get(alias) ?? alias;
    const vendored = new Map(facts.vendored).get(name);
    return vendored ? below2(place, vendored) : this.added.find((part) => part.facts.name === name)?.place;
  }
};
async function defaultsOf(chart, services) {
  const { vendored, aliases } = await chartFacts(chart, services);
  const root = { artifact: await openChart(chart), path: "" };
  const inherited = [];
  for (const [name, path] of vendored) {
    const defaults = await defaultsOf(below2(root, path), services);
    const keys = aliases.filter(([, target]) => target === name).map(([alias]) => alias);
    for (const key of keys.length > 0 ? keys : [name]) inherited.push([key, defaults]);
  }
  const file = below2(root, "values.yaml");
  return mergeFields(Object.fromEntries(inherited), isFile(file) ? await readMap(file) : {});
}
async function findDependency(dependency, parent, services) {
  const { name, version, repository } = dependency;
  if (/^(?:https?|oci):\/\//.test(repository)) {
    return { artifact: outsideRepository(await services.sources.chartAt(repository, name, version)), path: "" };
  }
  const fault = (reason) => brokenAt(below2(parent, "Chart.yaml"), `the dependency "${name}" ${reason}`);
  if (repository === "") throw fault("is not in charts/ and names no repository");
  if (!repository.startsWith("file://")) {
    throw new RenderFailure("unreachable", `the dependency "${name}" names no https, oci or file repository`, {
      remedy: "give the repository's URL in Chart.yaml, or vendor the dependency in charts/"
    });
  }
  const path = treePath(posix.join(parent.path || ".", repository.slice("file://".length)));
  if (path === void 0) throw fault("lies outside the chart's source");
  const place = { artifact: parent.artifact, path };
  if (idOf(place) === void 0) throw fault(`is not at ${repository}`);
  const { version: present } = await chartFacts(place, services);
  if (present !== version && version !== "*") {
    const { default: semver } = await import("./semver-3PPQ6WFV.js");
    const range = semver.validRange(version.replaceAll(",", " "), { loose: true });
    const exact = semver.valid(present, { loose: true });
    if (range && exact && !semver.satisfies(exact, range)) throw fault(`is version ${present}, not ${version}`);
  }
  return place;
}

// src/render/helm/feature-gates.ts
function hasFeatureGate(gate, { cluster, bootstrapSource }) {
  const namespace = bootstrapSource?.namespace ?? FLUX_NAMESPACE;
  const controller = cluster.get({ group: "apps", kind: "Deployment", namespace, name: "helm-controller" });
  const instance = cluster.get({ ...FLUX_INSTANCE, namespace, name: "flux" });
  const flags = [valueAt(controller, "spec", "template", "spec", "containers"), valueAt(instance, "spec", "kustomize")];
  return JSON.stringify(flags).includes(`${gate}=true`);
}

// src/render/helm/chart-source.ts
function chartOrder(unit, context) {
  const spec = valueAt(unit, "spec", "chart", "spec");
  const chartRef = valueAt(unit, "spec", "chartRef");
  if (isFields(spec) === isFields(chartRef)) {
    throw new RenderFailure("broken", "a HelmRelease needs exactly one of spec.chart and spec.chartRef");
  }
  if (isFields(spec)) return orderOf(spec, unit);
  const source = sourceOf2(chartRef, unit, ["OCIRepository", "HelmChart", "ExternalArtifact"]);
  if (source.kind !== "HelmChart") return { source };
  const helmChart = context.cluster.get(source);
  if (helmChart) return orderOf(fieldsAt(helmChart, "spec"), helmChart);
  throw new RenderFailure("unreachable", `nothing defines ${formatRef(source)}`, { remedy: 'add it to "existing"' });
}
function orderOf({ interval, sourceRef, ...spec }, owner) {
  return { source: sourceOf2(sourceRef, owner, ["GitRepository", "HelmRepository", "Bucket"]), spec };
}
function sourceOf2(reference, owner, kinds2) {
  const kind = textAt(reference, "kind") ?? "";
  const name = textAt(reference, "name");
  if (name === void 0 || !kinds2.includes(kind)) {
    const reason = `the chart's source needs a name and one of the kinds ${kinds2.join(", ")}`;
    throw new RenderFailure(holdsUnknown(reference) ? "unreachable" : "broken", reason);
  }
  return { group: SOURCE_GROUP, kind, namespace: textAt(reference, "namespace") ?? owner.metadata.namespace, name };
}
async function findChart({ source, spec }, context, { sources }) {
  if (!spec) {
    const chart2 = soleChart(await sources.artifact(source, context), source);
    const stamps2 = hasFeatureGate("DisableChartDigestTracking", context) ? [] : ["digest"];
    return { chart: chart2, valuesFiles: [], waitsForVersion: false, stamps: stamps2 };
  }
  const name = textAt(spec, "chart");
  if (name === void 0) throw new RenderFailure("broken", "the chart's spec names no chart");
  const packaged = source.kind === "HelmRepository";
  const version = scalarAt(spec, "version") || "*";
  const files = [textAt(spec, "valuesFile") ?? [], textsAt(spec, "valuesFiles")].flat();
  if (holdsUnknown([name, files, packaged && version])) {
    throw new RenderFailure("unreachable", "the chart is chosen by a variable that is not known offline", {
      remedy: 'add the ConfigMap or Secret that defines it to "existing"'
    });
  }
  if (packaged) requireMatchingType(source, context);
  const artifact = packaged ? outsideRepository(await sources.repositoryChart(source, name, version, context)) : await sources.artifact(source, context);
  const chart = placeIn(artifact, packaged ? "" : name);
  doubtAbsence(source, sources.placementOf(source, context), artifact, chart.path, context);
  if (idOf(chart) === void 0) throw brokenAt(chart, `there is no such chart in ${formatRef(source)}`);
  const valuesFiles = files.map((file) => placeIn(artifact, file));
  const absent = valuesFiles.find((file) => !isFile(file));
  if (absent && !flagAt(spec, "ignoreMissingValuesFiles")) throw brokenAt(absent, "this values file does not exist");
  const waitsForVersion = !packaged && textAt(spec, "reconcileStrategy") !== "Revision";
  const stamps = packaged || waitsForVersion ? [] : ["commit"];
  if (files.length > 0) stamps.push("generation");
  return { chart, valuesFiles: valuesFiles.filter(isFile), waitsForVersion, stamps };
}
function requireMatchingType(source, { cluster, before }) {
  const mismatch = mismatchIn(cluster.get(source));
  if (!mismatch || !before || mismatchIn(before.get(source))) return;
  const { type, scheme } = mismatch;
  throw new RenderFailure("broken", `${formatRef(source)} has the type "${type}", which takes no ${scheme}:// URL`, {
    remedy: scheme === "oci" ? "give it spec.type: oci" : "drop its spec.type, or give it an oci:// URL"
  });
}
function mismatchIn(repository) {
  const [url = "", type = "default"] = ["url", "type"].map((field) => textAt(repository, "spec", field));
  const scheme = /^(oci|https?):\/\//.exec(url)?.[1];
  const fits2 = scheme === "oci" === (type === "oci");
  return scheme && !fits2 && ["oci", "default"].includes(type) ? { type, scheme } : void 0;
}
function placeIn(artifact, written) {
  const path = treePath(written.replace(/^\/+/, ""));
  if (path === void 0) throw new RenderFailure("broken", `the path "${written}" leads out of the chart's source`);
  return { artifact, path };
}
function soleChart(artifact, source) {
  const { tree } = artifact;
  if (tree.isFile("Chart.yaml")) return { artifact, path: "" };
  const { files, folders } = tree.children("");
  const [path, another] = [
    ...folders.filter((folder) => tree.isFile(`${folder}/Chart.yaml`)),
    ...files.map((file) => file.path).filter((file) => file.endsWith(".tgz"))
  ];
  if (path !== void 0 && another === void 0) return { artifact, path };
  throw new RenderFailure("unreachable", `${formatRef(source)} does not hold exactly one chart at its top`, {
    remedy: `map it to the chart's folder in "sources"`,
    identity: tree.id("")
  });
}

// src/render/helm/lookup-flow.ts
var OPENS_BLOCK = /* @__PURE__ */ new Set(["if", "with", "range", "define", "block"]);
var CALLS_HELPER = /* @__PURE__ */ new Set(["include", "template"]);
var CHANGES_MAP = /* @__PURE__ */ new Set(["set", "merge", "mergeOverwrite", "mustMerge", "mustMergeOverwrite"]);
function mayHangOnLookup(message, frames, sources) {
  const statements = sources.flatMap(statementsOf);
  const isReached = traceLookups(statements);
  const failing = frames.flatMap((frame) => statementsAt(frame, statements));
  if (failing.length === 0) return true;
  if (!message.startsWith("execution error")) return failing.some(isReached);
  const raises = ({ words }) => words.some((word) => /^(?:fail|required)$/.test(word)) && fits(words, message);
  const helpers = groupBy(statements, ({ helper = "" }) => helper);
  const called = new Set(failing);
  for (const { words } of called)
    for (const name of helpersIn(words)) helpers.get(name)?.forEach((it) => called.add(it));
  const way = new Set([...called].filter(raises));
  for (const { helper } of way) {
    for (const caller of called) if (helper && helpersIn(caller.words).includes(helper)) way.add(caller);
  }
  const causes = way.size > 0 ? [...way] : statements.filter(raises);
  const unfinished = new Set(causes.map(({ helper }) => helper));
  const asCalled = (it) => ({ ...it, words: it.words.filter((word) => !unfinished.has(word)) });
  return causes.length === 0 || [...failing, ...causes].map(asCalled).some(isReached);
}
function statementsOf(source) {
  const file = { helper: void 0, conditions: [], variables: /* @__PURE__ */ new Set() };
  const blocks = [file];
  return actionsOf(source.text).map((action) => {
    const words = tokensOf(action).map(({ text }) => text);
    const [first = "", second] = words;
    const block = blocks.at(-1) ?? file;
    const statement = { ...block, words, source, end: action.start + action.code.length };
    const within = { ...block, conditions: [...block.conditions, statement] };
    if (first === "define") blocks.push({ helper: second, conditions: [], variables: /* @__PURE__ */ new Set() });
    else if (OPENS_BLOCK.has(first)) blocks.push(within);
    else if (first === "else") blocks.splice(-1, 1, within);
    else if (first === "end") blocks.pop();
    return statement;
  });
}
function traceLookups(statements) {
  const names = /* @__PURE__ */ new Set(["lookup"]);
  const valuesLookUp = statements.some(({ source, words }) => !isTemplate(source) && words.includes("lookup"));
  const reads = ({ words, variables }) => words.some((word) => names.has(word) || variables.has(word));
  const isReached = (statement) => reads(statement) || statement.conditions.some(reads);
  for (let grows = true; grows; ) {
    grows = false;
    for (const statement of statements.filter(isReached)) {
      const { words, helper, variables } = statement;
      const before = names.size + variables.size;
      const sign = words.findIndex((word) => word === ":=" || word === "=");
      const change = words.findIndex((word) => CHANGES_MAP.has(word));
      if (words[sign] === "=" || reads(statement)) {
        for (const word of words.slice(0, Math.max(sign, 0))) if (/^\$(?!_$)./.test(word)) variables.add(word);
      }
      const [changed = "", ...rest] = change < 0 ? [] : words.slice(change + 1);
      const key = words[change] === "set" ? rest.find((word) => !word.startsWith(".")) : void 0;
      if (key?.startsWith('"')) names.add(key).add(`.${key.slice(1, -1)}`);
      else if (/^\$./.test(changed)) variables.add(changed);
      const prints = sign < 0 && !OPENS_BLOCK.has(words[0] ?? "") && words[0] !== "else" && reads(statement);
      if (helper && (prints || words.includes("lookup"))) names.add(helper);
      grows ||= names.size + variables.size > before;
    }
  }
  const runsValues = ({ words }) => valuesLookUp && words.includes("tpl");
  return (statement) => isReached(statement) || [statement, ...statement.conditions].some(runsValues);
}
var isTemplate = ({ path }) => /(?:^|\/)templates\//.test(path);
function statementsAt({ path, line, column = 0 }, statements) {
  const name = path.slice(path.lastIndexOf("/templates/"));
  const named = statements.filter(({ source }) => `/${source.path}`.endsWith(name));
  if (line === void 0) return named;
  return [...new Set(named.map(({ source }) => source))].flatMap((file) => {
    const offset = file.text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column);
    return named.find(({ source, end }) => source === file && end >= offset) ?? [];
  });
}
function helpersIn(words) {
  return words.filter((_, index) => CALLS_HELPER.has(words[index - 1] ?? ""));
}
function fits(words, message) {
  const [longest = ""] = words.filter((word) => /^["`].* /s.test(word)).sort((a, b) => b.length - a.length);
  return (longest.replace(/%[^a-z%]*.|\\./gi, " ").match(/[a-z]+/gi) ?? []).every((word) => message.includes(word));
}

// src/render/helm/pinned-chart.ts
import { gzipSync } from "node:zlib";
var TEMPLATE = /^(?:charts\/[^/]+\/)*templates\//;
var PACKED_SUBCHART = /^(?:charts\/[^/]+\/)*charts\/[^._/][^/]*\.tgz$/;
var NOT_FOR_TPL = /^(?:charts\/[^/]+\/)*(?:crds\/|values\.schema\.json$|[^/]*\.md(?:\.gotmpl)?$)/i;
var DATA = /\.(?:ya?ml|json)$/;
async function pinChart(files, values, sample) {
  const chart = await Promise.all(files.map(unpack));
  const sources = [...chart.flatMap(leavesOf), ...await Promise.all(values.map(unpack))];
  const swaps = swapsFor(sources.flatMap(textsForTpl));
  const pinned = chart.map((file) => pin(file, swaps !== void 0));
  const templates = pinned.flatMap(leavesOf).filter(({ path }) => TEMPLATE.test(path));
  const callers = [...templates.map(({ content }) => content), Buffer.from(swaps ?? "")];
  const helpers = Buffer.from(standInTemplates(callers, sample) + (swaps ?? ""));
  const entries = await Promise.all(pinned.map(async (file) => memoryFile(file.path, await pack(file))));
  return [...entries, memoryFile("templates/_prunecheck.tpl", helpers)];
}
async function unpack(entry) {
  const file = { path: entry.path, content: await entry.read() };
  if (!PACKED_SUBCHART.test(file.path)) return file;
  return { ...file, members: await Promise.all((await readChartArchive(file.content)).walk().map(unpack)) };
}
async function unpackedFiles(files) {
  return (await Promise.all(files.map(unpack))).flatMap(leavesOf);
}
var leavesOf = (file) => file.members?.flatMap(leavesOf) ?? [file];
function pin(file, swapsTpl) {
  const { path, content, members } = file;
  if (members) return { ...file, members: members.map((member) => pin(member, swapsTpl)) };
  if (!TEMPLATE.test(path)) return file;
  const text = content.toString();
  const pinned = pinCalls(text, { swapsTpl });
  return pinned === text ? file : { path, content: Buffer.from(pinned) };
}
async function pack(file) {
  if (!file.members) return file.content;
  const [{ Header }, { Pax }] = await Promise.all([import("./header-TS3YF4BU.js"), import("./pax-U4RUWFMA.js")]);
  const blocks = [];
  for (const member of file.members) {
    const [path, content] = [`chart/${member.path}`, await pack(member)];
    const header = Buffer.alloc(512);
    const pathIsTooLong = new Header({ path, type: "File", size: content.length }).encode(header);
    if (pathIsTooLong) blocks.push(new Pax({ path }).encode());
    blocks.push(header, content, Buffer.alloc(-content.length & 511));
  }
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 1 });
}
function textsForTpl({ path, content }) {
  if (!content.includes("{{")) return [];
  const text = decodeText(content);
  if (TEMPLATE.test(path)) return literalsIn(text);
  if (NOT_FOR_TPL.test(path) || content.includes(0)) return [];
  const mayMatter = templateTraits(text).usesChance || /\btpl\s/.test(text);
  return mayMatter ? [text, ...DATA.test(path) ? stringsIn(dataIn(text, path)) : []] : [];
}
function literalsIn(template) {
  return actionsOf(template).filter(({ code }) => code.includes("{{")).flatMap(tokensOf).flatMap(({ text }) => {
    if (!text.includes("{{")) return [];
    return text.startsWith("`") ? [text.slice(1, -1)] : stringsIn(dataIn(text, "a string"));
  });
}
function dataIn(text, name) {
  try {
    return parseYaml(text, name);
  } catch (error) {
    if (error instanceof CheckError) return void 0;
    throw error;
  }
}
function stringsIn(value) {
  if (typeof value === "string") return value.includes("{{") ? [value] : [];
  return typeof value === "object" && value !== null ? Object.entries(value).flat().flatMap(stringsIn) : [];
}
function swapsFor(texts2) {
  const swaps = /* @__PURE__ */ new Map();
  let usesChance = false;
  for (const action of [...texts2, ...texts2.flatMap(literalsIn)].flatMap(actionsOf)) {
    const calls = callsIn(tokensOf(action));
    const whole = `{{${action.code}}}`;
    if (calls.length > 0) swaps.set(whole, pinCalls(whole, { swapsTpl: true }));
    usesChance ||= calls.some((name) => name !== "tpl");
  }
  return usesChance ? swapTemplate(swaps) : void 0;
}

// src/render/helm/failure.ts
var SCHEMA = /^values don't meet the specifications/;
var KUBE_VERSION = /^chart requires kubeVersion/;
var AT_RUN_TIME = /^(?:execution error at |template: |YAML parse error on |\S+\/templates\/\S+:\d+)/;
var SYNTAX = /^parse error at /;
var ABOUT_AN_API = /\bCRDs?\b|CustomResource|api ?version|\w\.\w+\/v\d/i;
var TEMPLATE2 = /([\w.-]+(?:\/charts\/[\w.-]+)*\/templates\/[^\s:"')]+)(:(\d+)(?::(\d+))?)?/g;
function wordsOf(stderr) {
  const start = stderr.search(/^Error: /m);
  const words = start < 0 ? stderr : stderr.slice(start + "Error: ".length);
  return words.replace("Use --debug flag to render out invalid YAML", "").replace(/(yaml: (?:unknown anchor|invalid map key))[^]*/, "$1; a value that starts with * or { needs quotes").trim();
}
function isRepeatable(stderr) {
  const words = wordsOf(stderr);
  return [SCHEMA, KUBE_VERSION, AT_RUN_TIME, SYNTAX].some((form) => form.test(words)) && !words.includes("127.0.0.1");
}
async function explainFailure({ error = "", asked }, invocation, redact2, unseenOnBase = []) {
  const words = wordsOf(error) || "it gave no reason";
  const message = `helm: ${shorten(inRepositoryTerms(words, invocation, redact2))}`;
  const location = locate2(words, invocation);
  const remedy = await remedyFor(words, unseenTargets(asked), unseenOnBase, invocation);
  return new RenderFailure(remedy ? "unreachable" : "broken", message, { location, remedy });
}
async function remedyFor(words, unseen, unseenOnBase, invocation) {
  if (KUBE_VERSION.test(words)) return `set "kubeVersion" to the cluster's version`;
  if (!AT_RUN_TIME.test(words)) return void 0;
  if (invocation.values.unknown) {
    return 'some values are not known offline; add a stand-in for their ConfigMap or Secret to "existing"';
  }
  const isNew = unseen.find((target) => !unseenOnBase.includes(target));
  if (isNew || unseen.length > 0 && mayHangOnLookup(words, framesIn(words), await templateTexts(invocation))) {
    return `the chart looks up ${isNew ?? unseen.at(-1) ?? ""}; if the cluster has that, add it to "existing"`;
  }
  if (invocation.chart.traits.asksKinds.length > 0 && await mayHangOnApi(words, invocation)) {
    return 'the chart asks which APIs the cluster serves; add the CRD that it needs to "existing"';
  }
  return void 0;
}
function unseenTargets(asked) {
  return asked.flatMap(([question, answer], index) => {
    if (question.kind === void 0) {
      const followed = asked.slice(index + 1).some(([next]) => next.group === question.group);
      return followed ? [] : `a kind of the group ${question.group || "v1"}`;
    }
    const mayDiffer = !isUnit(question) && (answer === null || question.name === void 0);
    return mayDiffer ? formatRef({ ...question, name: question.name ?? "*" }) : [];
  });
}
function framesIn(words) {
  return Array.from(
    words.matchAll(TEMPLATE2),
    ([, path = "", , line, column]) => line ? { path, line: Number(line), column: Number(column ?? 0) } : { path }
  );
}
async function templateTexts({ chart, overlays, values }) {
  const files = await unpackedFiles(await chart.files());
  const given = await Promise.all(overlays.map(readMap));
  return [
    ...files.flatMap(
      ({ path, content }) => /\.md(?:\.gotmpl)?$/i.test(path) ? [] : { path, text: content.toString("latin1") }
    ),
    ...stringsIn([given, values.given()]).map((text) => ({ path: "values", text }))
  ];
}
async function mayHangOnApi(words, { chart }) {
  if (ABOUT_AN_API.test(words.replace(TEMPLATE2, ""))) return true;
  const named = new Set(Array.from(words.matchAll(TEMPLATE2), ([, path = ""]) => path.replace(/^[^/]+\//, "")));
  const files = (await chart.files()).filter((file) => named.has(file.path));
  if (files.length < named.size) return words.startsWith("execution error");
  return (await Promise.all(files.map((file) => file.read()))).some((content) => content.includes("APIVersions"));
}
function inRepositoryTerms(words, invocation, redact2) {
  let message = "";
  let position = 0;
  for (const { 0: whole, 1: path = "", 2: suffix = "", index } of words.matchAll(TEMPLATE2)) {
    const file = invocation.chart.repositoryPath(path);
    if (file === void 0) continue;
    message += redact2(words.slice(position, index)) + file + suffix;
    position = index + whole.length;
  }
  message += redact2(words.slice(position));
  return message.replace(/overlay-\d+\.yaml/g, (name) => overlayPath(name, invocation) ?? name);
}
function overlayPath(words, { overlays }) {
  const overlay = overlays[Number(/overlay-(\d+)\.yaml/.exec(words)?.[1])];
  return overlay && repositoryPathOf(overlay);
}
function locate2(words, invocation) {
  const { chart } = invocation;
  const frames = Array.from(words.matchAll(TEMPLATE2)).flatMap(([, path = "", , line2]) => {
    const file2 = chart.repositoryPath(path);
    return file2 === void 0 ? [] : [line2 ? { file: file2, line: Number(line2) } : { file: file2 }];
  });
  const frame = frames.findLast((candidate) => "line" in candidate) ?? frames[0];
  if (frame) return frame;
  const inValues = overlayPath(words, invocation) ?? (/load values\.yaml/.test(words) ? chart.defaultsPath() : void 0);
  const line = /\bline (\d+)/.exec(words)?.[1];
  if (inValues) return line ? { file: inValues, line: Number(line) } : { file: inValues };
  const file = chart.repositoryPath(`${chart.name}/${SCHEMA.test(words) ? "values.schema.json" : "Chart.yaml"}`);
  return file ? { file } : void 0;
}
function shorten(message) {
  const half = MAX_MESSAGE_LENGTH / 2;
  return message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, half)} ... ${message.slice(-half)}` : message;
}

// src/render/helm/template.ts
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join as join2, relative, sep as sep2 } from "node:path";

// src/git/write-tree.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
var READS_AT_ONCE = 64;
async function writeEntries(entries, folder) {
  const root = resolve(folder);
  const files = Array.from(entries).filter((entry) => entry.type === "file");
  const folders = /* @__PURE__ */ new Set();
  let bytes = 0;
  const write = async (entry) => {
    const target = join(root, entry.path);
    if (!target.startsWith(root + sep)) throw new CheckError("points outside the snapshot", { file: entry.path });
    const content = await entry.read();
    bytes += content.length;
    try {
      if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      writeFileSync(target, content);
    } catch (error) {
      throw new CheckError(`cannot be copied to a scratch folder: ${messageOf(error)}`, { file: entry.path });
    }
  };
  for (let start = 0; start < files.length; start += READS_AT_ONCE) {
    const results = await Promise.allSettled(files.slice(start, start + READS_AT_ONCE).map(write));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
  return bytes;
}

// src/render/kustomize/block-yaml.ts
var KEY = /^(?:([\w$/][^\s]*?)|"([^"\\]*)"|'([^']*)'):(?: +|$)/;
var NOT_PLAIN = /^[\s!"#%&'*,>@[\]`{|}]|^[-?:](?: |$)|:(?: |$)| #|\t/;
var DECIMAL = /^(?:0|-?[1-9]\d*)(?:\.\d+)?$/;
var MAYBE_NO_STRING = /^(?:~|null|true|false|y|yes|n|no|on|off|[-+]?(?:0[xob][\da-f_]+|[\d_]*(?:\.[\d_]*)?(?:e[-+]?\d+)?|\.inf|\.nan))$/i;
var COMMON_VALUES = /* @__PURE__ */ new Map([
  ["true", () => true],
  ["false", () => false],
  ["null", () => null],
  ["{}", () => ({})],
  ["[]", () => []]
]);
var OtherStyle = class extends Error {
};
var TooDeep = class extends Error {
};
function parseBlockYaml(text, name) {
  return readBlockStyle(text, name) ?? parseYaml(text, name);
}
function readBlockStyle(text, name) {
  try {
    if (!/[\r\u0085\u2028\u2029\ufeff]/.test(text) && text.endsWith("\n")) return new BlockReader(text).document();
  } catch (error) {
    if (error instanceof TooDeep) throw new YamlLimitError(TOO_DEEP, { file: name });
    if (!(error instanceof OtherStyle || error instanceof CheckError)) throw error;
  }
  return void 0;
}
function indentOf(line) {
  for (let column = 0; column < line.length; column++) if (line.charCodeAt(column) !== 32) return column;
  return -1;
}
var isItem = (line, column) => line[column] === "-" && (line[column + 1] ?? " ") === " ";
var BlockReader = class {
  lines;
  position = 0;
  constructor(text) {
    this.lines = text.slice(0, -1).split("\n");
  }
  document() {
    const value = this.mapping(0, 0);
    if (this.position < this.lines.length || Object.keys(value).length === 0) throw new OtherStyle();
    return value;
  }
  get line() {
    return this.lines[this.position] ?? "";
  }
  /** Moves to the next line that holds more than a comment, and gives its indentation: -1 at the end. */
  nextIndent() {
    for (; this.position < this.lines.length; this.position++) {
      const indent = indentOf(this.line);
      if (indent >= 0 && this.line[indent] !== "#") return indent;
    }
    return -1;
  }
  block(indent, depth) {
    if (depth > MAX_YAML_DEPTH) throw new TooDeep();
    return isItem(this.line, indent) ? this.sequence(indent, depth) : this.mapping(indent, depth);
  }
  mapping(indent, depth) {
    const fields2 = {};
    while (this.nextIndent() === indent) {
      const content = this.line.slice(indent);
      const match = KEY.exec(content);
      const key = match?.[1] ?? match?.[2] ?? match?.[3];
      if (!match || key === void 0 || key === "__proto__" || Object.hasOwn(fields2, key)) throw new OtherStyle();
      if (match[1] !== void 0 && MAYBE_NO_STRING.test(key)) throw new OtherStyle();
      const rest = content.slice(match[0].length);
      this.position++;
      fields2[key] = rest === "" ? this.nested(indent, depth) : this.scalar(rest, indent, "v: ");
    }
    return fields2;
  }
  nested(indent, depth) {
    const next = this.nextIndent();
    return next > indent || next === indent && isItem(this.line, next) ? this.block(next, depth + 1) : null;
  }
  sequence(indent, depth) {
    const items = [];
    while (this.nextIndent() === indent && isItem(this.line, indent)) {
      const rest = this.line.slice(indent + 2);
      if (KEY.test(rest) || isItem(rest, 0)) {
        this.lines[this.position] = " ".repeat(indent + 2) + rest;
        items.push(this.block(indent + 2, depth + 1));
      } else {
        this.position++;
        items.push(this.scalar(rest, indent, "- "));
      }
    }
    return items;
  }
  /** The value that starts with `first` and goes on over the lines that are indented deeper than its owner. */
  scalar(first, indent, lead) {
    const start = this.position;
    for (; this.position < this.lines.length; this.position++) {
      const own = indentOf(this.line);
      if (own >= 0 && own <= indent) break;
    }
    const more = this.lines.slice(start, this.position);
    const value = first.startsWith("|") ? literal(first, more) : flowing(first, more);
    if (value !== void 0) return value;
    if (/(^|[\s[{,])&/m.test([first, ...more].join("\n")) && !/^["'|]/.test(first)) throw new OtherStyle();
    const text = `${" ".repeat(indent)}${lead}${[first, ...more].join("\n")}
`;
    const [only, ...others] = Object.values(parseYaml(text, ""));
    if (others.length > 0) throw new OtherStyle();
    return only;
  }
};
function literal(header, lines) {
  const indent = indentOf(lines[0] ?? "");
  if (header !== "|" && header !== "|-" || indent < 0 || indentOf(lines.at(-1) ?? "") < 0) return void 0;
  if (lines.some((line) => line !== "" && indentOf(line) < indent)) return void 0;
  return lines.map((line) => line.slice(indent)).join("\n") + (header === "|" ? "\n" : "");
}
function flowing(first, more) {
  let text = first;
  for (const line of more) {
    const indent = indentOf(line);
    if (indent < 0 || text.endsWith(" ")) return void 0;
    text += ` ${line.slice(indent)}`;
  }
  const common = COMMON_VALUES.get(text);
  if (common) return common();
  if (text.endsWith(" ") || text.includes("	")) return void 0;
  const inside = text.slice(1, -1);
  if (text.length > 1 && text.startsWith('"') && text.endsWith('"')) return /["\\]/.test(inside) ? void 0 : inside;
  if (text.length > 1 && text.startsWith("'") && text.endsWith("'")) {
    return inside.replaceAll("''", "").includes("'") ? void 0 : inside.replaceAll("''", "'");
  }
  if (DECIMAL.test(text)) return Number(text);
  return NOT_PLAIN.test(text) || MAYBE_NO_STRING.test(text) ? void 0 : text;
}

// src/render/kustomize/decryption.ts
function needsDecryption(object) {
  const optsOut3 = object.metadata.annotations?.[`${KUSTOMIZATION.group}/decrypt`]?.toLowerCase() === "disabled";
  return object.apiVersion === "v1" && object.kind === "Secret" && "sops" in object && !optsOut3;
}
async function missingDecryption(secret, inputs, tree) {
  return new RenderFailure("broken", `Secret "${secret}" is encrypted with SOPS, but spec.decryption is not set`, {
    location: await locate3(secret, inputs, tree),
    remedy: 'give the Kustomization "decryption: {provider: sops}", with a secretRef to the key if it needs one'
  });
}
async function locate3(secret, inputs, tree) {
  let best;
  for (const file of inputs.filter((path) => tree.isFile(path))) {
    const text = await tree.readText(file);
    if (!/\bsops"?:/.test(text) || !/\bkind"?: *["']?Secret\b/.test(text)) continue;
    best ??= { length: 0, location: { file, line: 1 } };
    for (const [index, line] of text.split("\n").entries()) {
      const name = /\bname"?: *["']?([\w.-]+)/.exec(line)?.[1] ?? "";
      if (secret.includes(name) && name.length > best.length) {
        best = { length: name.length, location: { file, line: index + 1 } };
      }
    }
  }
  return best?.location;
}

// src/render/kustomize/sops.ts
var CIPHERTEXT = "ENC[AES256_GCM,";
var holdsCiphertext = (text) => text.includes(CIPHERTEXT);
function masked(value, place) {
  if (typeof value === "string") return value.startsWith("ENC[") ? placeholder(place) : value;
  if (Array.isArray(value)) return value.map((item, index) => masked(item, `${place}/${index}`));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(item, `${place}/${key}`)]));
}
function decryptDocument(document, place) {
  if (!isFields(document) || !isFields(document.sops)) return document;
  const { sops, ...content } = document;
  return masked(content, place);
}
function decryptFile(text, place) {
  if (!holdsCiphertext(text)) return text;
  if (/^sops_mac=|^\[sops\]/m.test(text)) return decryptLines(text, place);
  const documents = readDocuments(text);
  if (!documents.some((document) => isFields(valueAt(document, "sops")))) return text;
  const plain2 = documents.map((document, index) => decryptDocument(document, `${place}/${index}`));
  const [first] = plain2;
  if (!text.trimStart().startsWith("{")) return plain2.map((document) => printYaml(document)).join("---\n");
  const opaque = isFields(first) && Object.keys(first).length === 1 ? textAt(first, "data") : void 0;
  return opaque ?? JSON.stringify(first);
}
function decryptPatch(text, place) {
  const plain2 = decryptFile(text, place);
  if (plain2 === text) return text;
  const written = readDocuments(text);
  const marked = readDocuments(plain2).map(
    (document, index) => isFields(document) && document.kind === "Secret" && isFields(valueAt(written[index], "sops")) ? { ...document, sops: { mac: "" } } : document
  );
  return marked.some((it) => valueAt(it, "sops")) ? marked.map((it) => printYaml(it)).join("---\n") : plain2;
}
function decryptLines(text, place) {
  return (text.split(/^\[sops\]/m)[0] ?? "").split(/\r?\n/).filter((line) => !/^(sops_|[#;] ?ENC\[)/.test(line)).map((line) => line.replace(/^([^=]*= ?)ENC\[.*/, (_, key) => key + placeholder(`${place}/${key}`))).join("\n");
}
function readDocuments(text) {
  try {
    return parseYamlDocuments(text, "").map(({ value }) => value);
  } catch {
    return [];
  }
}
function hidesItsTarget(patch2) {
  return readDocuments(patch2).some(
    (document) => [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "namespace"]].some(
      (path) => holdsUnknown(valueAt(document, ...path))
    )
  );
}
function decryptObject(object) {
  const encrypted = isFields(object.sops);
  if (!encrypted && object.kind !== "Secret") return object;
  const place = formatRef(refOf(object)).replace(/ENC\[[^\]]*\]/g, "");
  const plain2 = decryptDocument(object, place);
  if (plain2.kind !== "Secret" || !isFields(plain2.data)) return plain2;
  const data = Object.entries(fieldsAt(plain2, "data")).map(([key, value]) => {
    if (typeof value !== "string") return [key, value];
    if (holdsUnknown(value)) return [key, encrypted ? base64(value) : value];
    const text = Buffer.from(value, "base64").toString();
    return [key, holdsCiphertext(text) ? base64(decryptFile(text, `${place}/${key}`)) : value];
  });
  return { ...plain2, data: Object.fromEntries(data) };
}
var base64 = (text) => Buffer.from(text).toString("base64");

// src/render/kustomize/output.ts
function splitDocuments(output2) {
  return output2.split(/^---\n/m).filter((text) => text !== "");
}
function readDocument(text) {
  const built = toObjects(parseBlockYaml(text, "a built object"));
  const encryptedSecrets = built.filter(needsDecryption).map(({ metadata }) => metadata.name);
  const objects = built.map(decryptObject);
  const typed = objects.filter(({ apiVersion, kind }) => !holdsUnknown(`${apiVersion} ${kind}`));
  return {
    objects: typed.filter(({ apiVersion }) => groupOf(apiVersion) !== "kustomize.config.k8s.io"),
    ...encryptedSecrets.length > 0 && { encryptedSecrets },
    ...typed.length < objects.length && {
      doubt: "the kind of an object is encrypted or comes from an unknown variable"
    }
  };
}

// src/render/helm/repeats.ts
var import_yaml6 = __toESM(require_dist(), 1);
function repeatedKeysIn({ node, value }, template) {
  const [object] = toObjects(value);
  const found = [];
  if (!object) return found;
  (0, import_yaml6.visit)(node, {
    Map(_, { items }, ancestors) {
      const seen = /* @__PURE__ */ new Set();
      for (const key of items.flatMap((pair) => keyTextOf(pair) ?? [])) {
        if (seen.size < seen.add(key).size || key === "<<") continue;
        const path = [...ancestors.flatMap((ancestor) => keyTextOf(ancestor) ?? []), key];
        found.push({ template, ref: refOf(object), isHook: isHook(object), path });
      }
    }
  });
  return found;
}
function keyTextOf(pair) {
  return "key" in pair && (0, import_yaml6.isScalar)(pair.key) ? pair.key.source : void 0;
}
var ALWAYS = ["nohooks", "separate", "combined"];
var WITH_HOOKS = ["separate", "combined"];
function repeatsOf({ objects, hooks }, keys, { chart, post }, templates) {
  const steps = post?.rendering.steps ?? [];
  const mayBeMended = ({ path }) => steps.some(
    ({ patches }) => path.join(".").startsWith("metadata.annotations") || path.slice(-2).some((key) => JSON.stringify(patches).includes(key))
  );
  const repeatedKeys = keys.filter((key) => !mayBeMended(key)).map(({ template, ref, isHook: isHook2, path }) => ({
    reason: `${formatRef(ref)} has the key ${path.join(".")} twice`,
    under: isHook2 ? WITH_HOOKS : ALWAYS,
    file: chart.repositoryPath(template),
    remedy: "set the key once; where a value repeats a key that the chart sets itself, drop the value"
  }));
  const repeatedObjects = [...groupBy([...objects, ...hooks], identityOf).values()].flatMap(([first, second]) => {
    if (!second?.metadata.name) return [];
    const under = isHook(first) ? WITH_HOOKS : isHook(second) ? ["combined"] : ALWAYS;
    const remedy = "render it once, or give one of the two another name";
    return {
      reason: `the chart renders ${formatRef(refOf(second))} twice`,
      under,
      file: templates.get(second),
      remedy
    };
  });
  return [...repeatedKeys, ...repeatedObjects];
}
function identityOf({ apiVersion, kind, metadata: { namespace = "default", name } }) {
  return [apiVersion, kind, namespace, name].join(" ");
}

// src/render/helm/manifests.ts
function parseManifests(text, name, repeated = []) {
  const parse = (part) => parseYamlDocuments(part, name).flatMap((document) => {
    for (const key of repeatedKeysIn(document, name)) repeated.push(key);
    return toObjects(document.value);
  });
  if (text.length < LARGE_OUTPUT) return parse(text);
  try {
    return splitDocuments(text).flatMap((document) => {
      const value = readBlockStyle(document, name) ?? readJson(document);
      return value ? toObjects(value) : parse(document);
    });
  } catch (error) {
    if (error instanceof CheckError) return parse(text);
    throw error;
  }
}
function readJson(document) {
  try {
    const value = JSON.parse(document.replace(/^(?:#.*\n)+/, ""));
    return isTooDeep(value, 0) ? void 0 : value;
  } catch {
    return void 0;
  }
}

// src/render/helm/template.ts
async function runTemplate(helm, invocation, cluster) {
  const { chart, sample } = invocation;
  const [files, values] = await Promise.all([chart.files(invocation.version), valuesFilesOf(invocation)]);
  const run2 = (chartFiles) => {
    const inputs = [...chartFiles, ...revisionSetter(invocation)].map((file) => moved(file, `chart/${file.path}`));
    return runHelm(helm, [...inputs, ...values], invocation, cluster);
  };
  if (!sample) return run2(files);
  const pinned = await run2(await pinChart(files, values, sample));
  if (pinned.error === void 0 && namesakesIn(pinned) === 0) return pinned;
  const written = await run2(files);
  if (written.error !== void 0) return written;
  const pinsHold = pinned.error === void 0 && namesakesIn(pinned) <= namesakesIn(written);
  return pinsHold ? pinned : { ...written, byChance: true };
}
function namesakesIn({ files }) {
  const keys = files.flatMap(([, objects]) => objects.map(keyOf));
  return keys.length - new Set(keys).size;
}
function revisionSetter({ revision }) {
  if (revision === void 0) return [];
  const path = `templates/${"z/".repeat(4 * MAX_SUBCHART_DEPTH)}revision.yaml`;
  return [memoryFile(path, Buffer.from(`{{ $_ := set .Release "Revision" ${revision} }}`))];
}
async function runHelm(helm, inputs, invocation, cluster) {
  const folder = scratchFolder();
  const { serveLookups } = invocation.needsCluster ? await import("./lookup-server-XVMFN4QJ.js") : {};
  const server = await serveLookups?.(cluster, invocation.kubeVersion);
  try {
    await writeEntries(inputs, folder);
    await mkdir(join2(folder, "output"));
    await writeFile(join2(folder, "kubeconfig"), server?.kubeconfig ?? "", { mode: 384 });
    const { exitCode, stderr } = await helm.run(argumentsFor(invocation, helm), {
      cwd: folder,
      env: { KUBECONFIG: join2(folder, "kubeconfig"), KUBECACHEDIR: join2(folder, "discovery") },
      priority: invocation.chart.bytes
    });
    const asked = server?.asked ?? [];
    if (exitCode !== 0) return { files: [], error: stderr.replaceAll(folder + sep2, ""), asked };
    return { ...await readOutput(join2(folder, "output")), asked };
  } finally {
    server?.close();
    await rm(folder, { recursive: true, force: true });
  }
}
var overlayName = (index) => `overlay-${index}.yaml`;
async function valuesFilesOf({ overlays, values }) {
  const contents = await Promise.all(overlays.map(({ artifact, path }) => artifact.tree.read(path)));
  const files = contents.map((content, index) => memoryFile(overlayName(index), content));
  return [...files, memoryFile("values.json", Buffer.from(values.json))];
}
function argumentsFor(invocation, helm) {
  const { overlays, values } = invocation;
  const serverFlags = [
    "--dry-run=server",
    "--disable-openapi-validation",
    ...helm.version.startsWith("3.") ? ["--validate"] : []
  ];
  return [
    "template",
    `--namespace=${invocation.namespace}`,
    `--kube-version=${invocation.kubeVersion}`,
    ...overlays.map((_, index) => `--values=${overlayName(index)}`),
    "--values=values.json",
    ...values.integers.map((assignment) => `--set=${assignment}`),
    ...invocation.upgrade ? ["--is-upgrade"] : [],
    ...invocation.validate ? [] : ["--skip-schema-validation"],
    ...invocation.needsCluster ? serverFlags : [],
    "--include-crds",
    // With its output in files, the release's manifest stays empty. Helm's server dry run then has no kinds to
    // discover and no ownership to check. The paths also tell crds/ from templates beyond doubt.
    "--output-dir=output",
    "--",
    invocation.name,
    "./chart"
  ];
}
async function readOutput(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join2(entry.parentPath, entry.name));
  const files = [];
  const repeatedKeys = [];
  let bytes = 0;
  for (const path of paths) {
    bytes += (await stat(path)).size;
    if (bytes > MAX_OUTPUT_BYTES) {
      throw new RenderFailure("broken", `the chart renders more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB`);
    }
    const name = relative(folder, path).replaceAll(sep2, "/");
    files.push([name, parseOutput(await readFile(path, "utf8"), name, repeatedKeys)]);
  }
  return { files: sortedBy(files, ([name]) => name), repeatedKeys: sortedBy(repeatedKeys, (key) => key.template) };
}
function parseOutput(text, name, repeatedKeys) {
  try {
    return parseManifests(text, name, repeatedKeys);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (error instanceof YamlLimitError) throw new RenderFailure("broken", `the output of ${name} ${error.reason}`);
    throw new RenderFailure("unreachable", `the output of ${name} cannot be read at line ${error.location?.line ?? 1}`);
  }
}

// src/render/helm/outcomes.ts
async function outcomeOf(invocation, cluster, services) {
  const helm = await services.tools.get("helm");
  const { chart, overlays, values, ...flags } = invocation;
  const key = cacheKey(helm.version, chart.id, overlays.map(idOf), values.json, values.integers, flags);
  const series = services.cache.once(key, () => ({ outcomes: [], turn: Promise.resolve() }));
  const render2 = async () => {
    services.progress(`Rendering the chart ${chart.name} for ${flags.namespace}/${flags.name}`);
    const outcome = await runTemplate(helm, invocation, cluster);
    if (outcome.error === void 0 ? !outcome.byChance : isRepeatable(outcome.error)) store(key, outcome, services);
    return outcome;
  };
  const result = series.turn.then(async () => {
    for (const known of series.outcomes) if (await answersHold(known.asked, cluster)) return known;
    const outcome = await load(key, cluster, services) ?? await render2();
    series.outcomes.push(outcome);
    return outcome;
  });
  series.turn = result.catch(() => void 0);
  return result;
}
function readIndex(key, { cache }) {
  return cache.read(key) ?? [];
}
async function load(key, cluster, services) {
  for (const questions of [[], ...readIndex(key, services)]) {
    const asked = [];
    for (const question of questions) asked.push([question, await answerTo(question, cluster)]);
    const outcome = services.cache.read(cacheKey(key, asked));
    if (outcome) return outcome;
  }
  return void 0;
}
function store(key, outcome, services) {
  services.cache.write(cacheKey(key, outcome.asked), outcome);
  if (outcome.asked.length === 0) return;
  const lists = [outcome.asked.map(([question]) => question), ...readIndex(key, services)];
  services.cache.write(key, uniqueBy(lists, (list) => JSON.stringify(list)).slice(0, MAX_RENDERS_PER_KEY));
}

// src/render/common-metadata.ts
function withCommonMetadata(objects, unit) {
  const common = fieldsAt(unit, "spec", "commonMetadata");
  if (Object.keys(common).length === 0) return objects;
  const added = {
    labels: toLabels(fieldsAt(common, "labels")),
    annotations: toLabels(fieldsAt(common, "annotations"))
  };
  return objects.map((object) => withMetadata(object, added));
}

// src/render/kustomize/post-render.ts
import { rmSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/kube/secret-text.ts
var SHORTEST_VALUE = 4;
var MENTIONS_SECRET = /kind\W{1,8}Secret(Generator)?\b|secretGenerator|stringData/;
var MAY_BE_SECRET = /\bpath\W{1,8}\/data\b|\bkind\W{1,4}(?:\$\{|\{\{)/;
var IS_SECRET = /^(?:[{,]\s*)?["']?kind["']?\s*:\s*["']?Secret(?:Generator)?\b/m;
var CONTENT_KEY = /(?<![\w.-])(?:data|stringData|literals|value|[\w./]*last-applied-configuration)["'\\]*\s*:/;
var GENERATOR_KEY = /\bsecretGenerator["']?\s*:/;
var NAMING_FIELD = /^(apiVersion|kind|name|namespace|type|op|path|behavior|resources|components|files|envs)$/;
var PASSWORD_KEY = /(?:pass(?:word|wd|phrase)?|pwd|token|^secret|client[_-]?secret|(?:api|access|private)[_-]?key)$/i;
var documentsOf = (text) => text.split(/^---(?=\s)/m);
function secretValuesIn(text, { wholly }) {
  const documents = wholly ? [text] : documentsOf(text).filter((document) => MENTIONS_SECRET.test(document));
  return documents.flatMap((document) => document.split(/\r?\n|\\n|[,{}[\]]/)).flatMap((piece) => {
    const [, key = "", value = piece] = /^[\s"'\\-]*([\w./-]+)["'\\]*\s*[:=](.*)$/s.exec(piece) ?? [];
    const bare = value.replace(/^[\s"'\\&*!-]+/, "").replace(/(?<![\s"'\\])[\s"'\\]+$/, "");
    const harmless = !wholly && (NAMING_FIELD.test(key) || /^\.\.?\/|\.ya?ml$/.test(bare));
    return harmless || bare.length < SHORTEST_VALUE ? [] : [bare];
  });
}
function plainPartOf(text) {
  const lines = documentsOf(text).flatMap((document) => {
    if (!MENTIONS_SECRET.test(document) && !MAY_BE_SECRET.test(document)) return document.split(/\r?\n/);
    const { outside } = splitBlocks(document, CONTENT_KEY);
    if (IS_SECRET.test(document)) return outside.filter((line) => /^[\s"]*name(space)?"?: *[^\s&]+\s*$/.test(line));
    return outside.map((line) => line.replace(/(?<=[:-] +)&\S+ .*/, ""));
  });
  return lines.map(maskPassword).join("\n");
}
function secretFileNamesIn(text) {
  if (!/secretGenerator/i.test(text)) return [];
  const blocks = documentsOf(text).flatMap(
    (document) => /kind\W{1,8}SecretGenerator/.test(document) ? document.split("\n") : splitBlocks(document, GENERATOR_KEY).inside
  );
  const entries = blocks.flatMap((line) => line.replace(/\s#.*/, "").split(/[[\]{},"'=]|:\s|^\s*-\s/));
  return entries.map((entry) => entry.trim()).filter(Boolean);
}
var maskCredential = (line) => maskUnder(CREDENTIAL_KEY, line);
var maskPassword = (line) => maskUnder(PASSWORD_KEY, line);
function maskUnder(keys, line) {
  const [, start = "", key = "", value = ""] = /^([\s"'-]*([\w.][\w.-]*)["']?: +)(.+)$/.exec(line) ?? [];
  if (!keys.test(key)) return line;
  return /name$|ref$|manager$/i.test(key) || /^[[{|>]|^(true|false)\b/.test(value) ? line : start + MASK;
}
function splitBlocks(document, key) {
  const parts = { inside: [], outside: [] };
  let depth;
  for (const line of document.split(/\r?\n/)) {
    const indent = line.search(/\S/);
    const continues = depth !== void 0 && (indent > depth || indent < 0 || /^\s*(?:#|\{\{)/.test(line));
    if (continues || indent === depth && line.startsWith("-", indent)) {
      parts.inside.push(line);
      continue;
    }
    const found = key.exec(line);
    depth = void 0;
    parts.outside.push(line.slice(0, found?.index));
    if (!found) continue;
    parts.inside.push(line.slice(found.index));
    const staysOpen = /^[^[{]*[[{][^\]}]*$/.test(line.slice(found.index));
    depth = staysOpen ? -1 : line.search(/[^\s-]/);
  }
  return parts;
}

// src/render/kustomize/dumps.ts
function withoutSecrets(message, values, secrets) {
  const withoutDumps = values.length === 0 ? message.replace(/\[patch: .*/s, "\u2026") : message.replace(/(\[patch: |\bmap\[|map\[string\]|\{|\[\d+ \d+ |-- ?\n|\n(?! {2}line \d+:)).*/s, "\u2026").replace(/`[^`]*`/g, MASK);
  return secrets.forMessage([], values).hide(withoutDumps);
}

// src/render/kustomize/explain.ts
var import_yaml12 = __toESM(require_dist(), 1);

// src/render/kustomize/failure.ts
var artifactPath = (path) => `\0${path}\0`;
function toRenderFailure({ kind, message, location, ...details }, artifact) {
  const text = message.replace(/\0([^\0]*)\0/g, (_, path) => (artifact.repositoryPath(path) ?? path) || ".");
  const file = location && artifact.repositoryPath(location.file);
  return new RenderFailure(kind, text, { ...details, location: file ? { ...location, file } : void 0 });
}
function fromRenderFailure(error) {
  if (!(error instanceof RenderFailure)) throw error;
  const { remedy, identity, fault } = error.details;
  return { kind: error.kind, message: error.message, remedy, identity, fault };
}

// src/render/kustomize/limits.ts
var MAX_REMOTE_ENTRIES = 200;
var MAX_PARSED_FILE_BYTES = 8 * 1024 * 1024;
var MAX_EXPRESSION_DEPTH = 100;
var MAX_SUBSTITUTION_WORK = 64 * 1024 * 1024;
var MAX_MESSAGE_LENGTH2 = 2e3;
var MEMORY_PER_INPUT_BYTE = 40;
var LEAST_MEMORY_GOAL = 288 * 1024 * 1024;

// src/sources/submodule.ts
function submoduleFailure(tree, path) {
  const parts = path.split("/");
  const submodule = parts.map((_part, index) => tree.entry(parts.slice(0, index + 1).join("/"))).find((entry) => entry?.type === "submodule");
  if (!submodule) return void 0;
  return new RenderFailure("unreachable", `${submodule.path} is a Git submodule, whose files are not read`, {
    remedy: "give the submodule's repository a GitRepository of its own",
    identity: { submodule: submodule.id, path }
  });
}

// src/render/kustomize/probe.ts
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
import { posix as posix2 } from "node:path";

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
    followItems(file, "patches", (patch2) => followField(patch2, "path", "patch", follow, "patches")),
    followItems(file, "patchesJson6902", (patch2) => followField(patch2, "path", "patch", follow, "patchesJson6902")),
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
function followItems(owner, field, visit3) {
  return mapList(owner, field, async (item) => !isFields(item) || await visit3(item) ? item : void 0);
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

// src/render/kustomize/omissions.ts
var Omissions = class {
  entries = [];
  links = [];
  edits = /* @__PURE__ */ new Map();
  omit(folder, failure) {
    this.entries.push({ folder, failure });
  }
  link(parent, child, isComponent) {
    this.links.push({ parent, child, isComponent });
  }
  /** Records a field or a file by which the folder's kustomization changes its resources. */
  noteEdit(folder, edit) {
    getOrCreate(this.edits, folder, () => []).push(edit);
  }
  noteFields(folder, content) {
    const { apiVersion, kind, resources, bases, configMapGenerator, secretGenerator, ...transformers } = content;
    this.noteEdit(folder, digest(transformers));
  }
  /** The folders whose patches and transformers would reach a resource that is left out. */
  affectedFolders() {
    const folders = new Set(this.entries.map(({ folder }) => folder));
    for (const folder of folders) {
      for (const { parent, child, isComponent } of this.links) {
        if (child === folder) folders.add(parent);
        else if (parent === folder && isComponent) folders.add(child);
      }
    }
    return folders;
  }
  summary() {
    const failures = sortedBy(this.entries, ({ failure: failure2 }) => failure2.message).map(({ failure: failure2 }) => failure2);
    const [failure] = failures;
    if (!failure) return void 0;
    const edits = [...this.affectedFolders()].flatMap((folder) => this.edits.get(folder) ?? []).sort();
    const identities = failures.map(({ identity, message }) => identity ?? message);
    return { failure, key: digest(identities, edits) };
  }
};
async function withPatchTargets(content, read) {
  const { patchesStrategicMerge, ...rest } = content;
  const older = textsAt(content, "patchesStrategicMerge").map(
    (entry) => looksInline(entry) ? { patch: entry } : { path: entry }
  );
  const patches = [...older, ...listAt(content, "patches")].map(async (entry) => {
    const text = valueAt(entry, "target") ? void 0 : textAt(entry, "patch") ?? await read(textAt(entry, "path") ?? "");
    return (text === void 0 ? void 0 : targeted(text)) ?? [entry];
  });
  return { ...rest, patches: (await Promise.all(patches)).flat() };
}
function targeted(text) {
  try {
    const patches = parseYamlDocuments(text, "").map(({ value }) => ({
      patch: printJson(value),
      target: {
        kind: textAt(value, "kind"),
        name: textAt(value, "metadata", "name"),
        namespace: textAt(value, "metadata", "namespace")
      },
      isEncrypted: valueAt(value, "sops") !== void 0
    }));
    const arePlain = patches.every(({ target, isEncrypted }) => target.kind && target.name && !isEncrypted);
    return arePlain ? patches.map(({ patch: patch2, target }) => ({ patch: patch2, target })) : void 0;
  } catch (error) {
    if (error instanceof CheckError) return void 0;
    throw error;
  }
}

// src/render/kustomize/stage.ts
var SOURCE_FOLDER = "source";
var stagedPath = ({ mount, path }) => posix2.join(mount.folder, path);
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
  omissions = new Omissions();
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

// src/render/kustomize/explain.ts
async function explainFailure2(stderr, stage, scratch, root, secrets) {
  const said = errorIn(stderr);
  const message = await withoutSecrets(withoutScratch(innermost(said), scratch), await secretValuesOn(stage), secrets);
  const unknown2 = holdsUnknown(said);
  return {
    kind: unknown2 ? "unreachable" : "broken",
    message: `kustomize build: ${message.slice(0, MAX_MESSAGE_LENGTH2)}`,
    location: await locateRepeatedKey(said, stage, root) ?? await locate4(said, stage, scratch, root),
    ...unknown2 && { remedy: 'add the ConfigMap or Secret that holds the unknown value to "existing"' }
  };
}
function errorIn(stderr) {
  const start = Math.max(0, stderr.search(/^(Error|panic): /m));
  return (stderr.slice(start).split(/\n+(?:goroutine |\[signal )/)[0] ?? "").replace(/^Error: /, "").trim();
}
var innermost = (said) => said.replace(/^.*recursed (?:accumulation of|merging from) path /s, "in ").replace(/: must build at directory: .*/s, "");
async function secretValuesOn({ copies, rewritten, secretFiles }) {
  const copied = [...copies].map(async ([path, entry]) => [path, decodeText(await entry.read())]);
  const texts2 = [...await Promise.all(copied), ...rewritten];
  return texts2.flatMap(([path, text]) => secretValuesIn(text, { wholly: secretFiles.has(path) }));
}
function withoutScratch(message, scratch) {
  const [first = "", ...rest] = message.split(`${scratch}/`);
  const staged = new RegExp(`^${SOURCE_FOLDER}/?([^\\s'":]*)`);
  return first + rest.map((part) => part.replace(staged, (_, path) => artifactPath(path))).join("");
}
async function locate4(said, stage, scratch, root) {
  const { tree } = root.mount;
  const folders = said.split(`path '${scratch}/${SOURCE_FOLDER}/`).slice(1);
  const folder = folders.at(-1)?.split("'")[0] ?? root.path;
  const entry = [...said.matchAll(/(?:from|path) ['"](\.\.?\/[^'"]+)['"]/g)].at(-1)?.[1];
  const named = entry === void 0 ? void 0 : treePath(folder, entry);
  if (named === void 0 || !tree.isFile(named) || !stage.probes.has(named)) {
    const [file] = kustomizationFilesIn(tree, folder);
    return file === void 0 ? void 0 : { file };
  }
  return { file: named, line: lineOfSyntaxError(await tree.readText(named)) };
}
async function locateRepeatedKey(said, { probes }, { mount: { tree } }) {
  const key = /mapping key "(.*)" already defined/.exec(said)?.[1];
  if (key === void 0) return void 0;
  for (const file of [...probes.keys()].filter((path) => tree.isFile(path)).sort()) {
    const text = await tree.readText(file);
    const line = text.length <= MAX_PARSED_FILE_BYTES && text.includes(key) ? lineOfRepeatedKey(text, key) : void 0;
    if (line !== void 0) return { file, line };
  }
  return void 0;
}
function lineOfRepeatedKey(text, key) {
  const lines = [];
  for (const { node, lineAt } of lineOfSyntaxError(text) ? [] : parseYamlDocuments(text, "")) {
    (0, import_yaml12.visit)(node, {
      Map(_, { items }) {
        const [, repeat] = items.map((pair) => pair.key).filter(import_yaml12.isScalar).filter(({ source }) => source === key);
        if (repeat?.range) lines.push(lineAt(repeat.range[0]));
      }
    });
  }
  return lines[0];
}
function lineOfSyntaxError(text) {
  try {
    if (text.length <= MAX_PARSED_FILE_BYTES) parseYamlDocuments(text, "");
    return void 0;
  } catch (error) {
    return error instanceof CheckError ? error.location?.line : void 0;
  }
}

// src/render/kustomize/fields.ts
var texts = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "text"]));
var TEXT_LIST = ["text"];
var SELECTOR = texts("group version kind name namespace labelSelector annotationSelector");
var PATCH = { ...texts("path patch"), target: SELECTOR, options: "any" };
var OPTIONS = { labels: "texts", annotations: "texts", disableNameSuffixHash: "any", immutable: "any" };
var GENERATOR = {
  ...texts("name namespace behavior env"),
  literals: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  options: OPTIONS
};
var IMAGE = texts("name newName newTag digest tagSuffix");
var FIELD_OPTIONS = { ...texts("delimiter encoding"), index: "any", create: "any" };
var REPLACEMENT = {
  ...texts("path sourceValue"),
  source: { ...texts("group version kind name namespace fieldPath"), options: FIELD_OPTIONS },
  targets: [{ select: SELECTOR, reject: [SELECTOR], fieldPaths: TEXT_LIST, options: FIELD_OPTIONS }]
};
var KUSTOMIZATION2 = {
  ...texts("apiVersion kind namespace namePrefix nameSuffix"),
  metadata: { ...texts("name namespace"), labels: "texts", annotations: "texts" },
  openapi: "texts",
  commonLabels: "texts",
  commonAnnotations: "texts",
  labels: [{ pairs: "texts", includeSelectors: "any", includeTemplates: "any", fields: "any" }],
  patchesStrategicMerge: TEXT_LIST,
  patchesJson6902: [PATCH],
  patches: [PATCH],
  images: [IMAGE],
  imageTags: [IMAGE],
  replacements: [REPLACEMENT],
  replicas: [{ name: "text", count: "any" }],
  vars: "any",
  sortOptions: "any",
  resources: TEXT_LIST,
  components: TEXT_LIST,
  crds: TEXT_LIST,
  bases: TEXT_LIST,
  configMapGenerator: [GENERATOR],
  secretGenerator: [{ ...GENERATOR, type: "text" }],
  helmGlobals: "any",
  helmCharts: "any",
  helmChartInflationGenerator: "any",
  generatorOptions: OPTIONS,
  configurations: TEXT_LIST,
  generators: TEXT_LIST,
  transformers: TEXT_LIST,
  validators: TEXT_LIST,
  buildMetadata: TEXT_LIST
};
var PLUGIN = {
  ...texts("path patch patches env targetFilePath"),
  target: SELECTOR,
  paths: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  replacements: [REPLACEMENT]
};
function normalizeKustomization(file, { forgiving }) {
  return normalizeStruct(file, KUSTOMIZATION2, forgiving);
}
function normalizePlugin(config) {
  return normalizeStruct(config, PLUGIN, false);
}
var fold = (name) => name.toUpperCase().toLowerCase();
function normalizeStruct(value, struct, forgiving) {
  const entries = Object.entries(value).flatMap(([written, content]) => {
    if (written === "<<") return [];
    const name = Object.hasOwn(struct, written) ? written : Object.keys(struct).find((n) => fold(n) === fold(written));
    if (name === void 0) return forgiving ? [] : [[written, content]];
    if (content === null || name !== written && Object.hasOwn(value, name)) return [];
    return [[name, normalize(content, struct[name] ?? "any", forgiving)]];
  });
  return Object.fromEntries(entries);
}
function normalize(value, shape, forgiving) {
  if (shape === "any") return value;
  if (shape === "text") {
    return forgiving && (typeof value === "number" || typeof value === "boolean") ? String(value) : value;
  }
  if (isList(shape)) return Array.isArray(value) ? value.map((item) => normalize(item, shape[0], forgiving)) : value;
  if (!isFields(value)) return value;
  if (shape !== "texts") return normalizeStruct(value, shape, forgiving);
  return Object.fromEntries(Object.entries(value).map(([key, text]) => [key, normalize(text, "text", forgiving)]));
}
function isList(shape) {
  return Array.isArray(shape);
}

// src/render/kustomize/overrides.ts
function overridesOf(unit, fluxVersion) {
  const spec = fieldsAt(unit, "spec");
  const images = listAt(spec, "images");
  const buildMetadata = textsAt(spec, "buildMetadata");
  return {
    replaced: {
      namespace: textAt(spec, "targetNamespace"),
      namePrefix: valueAt(spec, "namePrefix") ?? void 0,
      nameSuffix: valueAt(spec, "nameSuffix") ?? void 0,
      buildMetadata: buildMetadata.length > 0 ? buildMetadata : void 0
    },
    appended: inlinePatches(spec),
    components: textsAt(spec, "components"),
    ignoreMissingComponents: flagAt(spec, "ignoreMissingComponents"),
    images,
    mergeImages: images.length > 0 && fluxIsAtLeast(fluxVersion, 9, 4)
  };
}
function inlinePatches(spec) {
  const inline = (entry) => {
    const patch2 = valueAt(entry, "patch") ?? "";
    return { patch: typeof patch2 === "string" ? patch2 : JSON.stringify(patch2), target: valueAt(entry, "target") };
  };
  return {
    patches: listAt(spec, "patches").map(inline),
    patchesJson6902: listAt(spec, "patchesJson6902").map(inline),
    patchesStrategicMerge: listAt(spec, "patchesStrategicMerge").map((patch2) => JSON.stringify(patch2))
  };
}
function applyOverrides(original, overrides) {
  const file = normalizeKustomization(original, { forgiving: true });
  if (listAt(file, "resources").length === 0 && file.namespace !== EMPTY_FOLDER_NAMESPACE) {
    file.buildMetadata = ["originAnnotations"];
  }
  file.resources ??= [];
  for (const [field, value] of Object.entries(overrides.replaced ?? {})) file[field] = value ?? file[field];
  for (const [field, items] of Object.entries({ ...overrides.appended, components: overrides.components ?? [] })) {
    if (items.length > 0) file[field] = [...listAt(file, field), ...items];
  }
  for (const image of overrides.images ?? []) {
    file.images = withImage(listAt(file, "images"), image, overrides.mergeImages ?? false);
  }
  return normalizeKustomization(file, { forgiving: true });
}
var EMPTY_FOLDER_NAMESPACE = "_placeholder";
function withImage(images, image, merge) {
  const fields2 = ["name", "newName", "newTag", "digest"].map((field) => [field, valueAt(image, field) ?? ""]);
  const added = Object.fromEntries(fields2.filter(([, value]) => value !== ""));
  const index = images.findIndex((other) => valueAt(other, "name") === added.name);
  const existing = images[index];
  if (!isFields(existing)) return [...images, added];
  if (!merge) return images.with(index, added);
  const { newTag, digest: digest2, ...unversioned } = existing;
  return images.with(index, { ..."newTag" in added || "digest" in added ? unversioned : existing, ...added });
}

// src/render/kustomize/patches.ts
function refusalOfPatch(patch2) {
  try {
    screenYaml(patch2, "");
    return void 0;
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    return `a patch ${error.reason}`;
  }
}
var EMPTY_SCHEMA = '{"definitions":{}}';
var BUILT_IN_KINDS = /* @__PURE__ */ new Set([
  "PodSecurityPolicy",
  ...new Kinds().all().flatMap(({ kind, origin: origin2 }) => origin2 === "kubernetes" ? [kind] : [])
]);
var isCustomGroup = (group = "") => /^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(group) && !group.endsWith("k8s.io");
var isCustomKind = (kind = "") => /^\w+$/.test(kind) && !BUILT_IN_KINDS.has(kind);
function needsSchema(patch2, target) {
  if (isCustomGroup(textAt(target, "group")) || isCustomKind(textAt(target, "kind"))) return false;
  try {
    return parseYamlDocuments(patch2, "").some(
      ({ value }) => !Array.isArray(value) && (!!target || !isCustomGroup(groupOf(textAt(value, "apiVersion") ?? "")))
    );
  } catch {
    return true;
  }
}

// src/render/kustomize/run.ts
function runKustomize(kustomize, scratch, folder, inputBytes) {
  return kustomize.run(["build", "--load-restrictor", "LoadRestrictionsNone", `./${folder}`], {
    cwd: scratch,
    memoryGoal: Math.max(LEAST_MEMORY_GOAL, inputBytes * MEMORY_PER_INPUT_BYTE),
    // No remote entry is left for kustomize to clone, and git would refuse if one were.
    env: { GIT_ALLOW_PROTOCOL: "none" }
  });
}

// src/render/kustomize/post-render.ts
async function applyKustomizePatches(objects, renderer, services) {
  const files = filesFor(objects, renderer);
  const kustomize = await services.tools.get("kustomize");
  const scratch = scratchFolder();
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync2(join3(scratch, name), text);
    const bytes = Object.values(files).reduce((sum, text) => sum + text.length, 0);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, "", bytes);
    if (exitCode === 0) return splitDocuments(stdout).flatMap((text) => toObjects(parseBlockYaml(text, "an object")));
    const said = errorIn(stderr).replaceAll(`${scratch}/`, "");
    const secrets = Object.values(files).flatMap((text) => secretValuesIn(text, { wholly: false }));
    const message = `post-renderer: ${(await withoutSecrets(said, secrets, services.secrets)).slice(0, MAX_MESSAGE_LENGTH2)}`;
    throw new RenderFailure(holdsUnknown(said) ? "unreachable" : "broken", message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
function filesFor(objects, { patches, images }) {
  const refusal = patches.map((patch2) => refusalOfPatch(textAt(patch2, "patch") ?? "")).find(Boolean);
  if (refusal) throw new RenderFailure("broken", `post-renderer: ${refusal}`);
  const builtIn = patches.some((patch2) => needsSchema(textAt(patch2, "patch") ?? "", valueAt(patch2, "target")));
  const base = {
    resources: ["objects.yaml"],
    sortOptions: { order: "fifo" },
    ...!builtIn && { openapi: { path: "schema.json" } }
  };
  return {
    "kustomization.yaml": printJson(applyOverrides(base, { appended: inlinePatches({ patches }), images })),
    "objects.yaml": objects.map((object) => `---
${printJson(object)}
`).join(""),
    "schema.json": EMPTY_SCHEMA
  };
}

// src/render/helm/post-render.ts
function postRenderingOf(unit, context) {
  const steps = listAt(unit, "spec", "postRenderers").map((renderer) => fieldsAt(renderer, "kustomize")).map((kustomize) => ({ patches: patchesOf(kustomize), images: listAt(kustomize, "images") })).filter(({ patches, images }) => patches.length + images.length > 0);
  const commonMetadata = valueAt(unit, "spec", "commonMetadata");
  if (steps.length === 0 && !commonMetadata) return void 0;
  const sortsAfterwards = fluxIsAtLeast(context.fluxVersion, 8);
  return { steps, commonMetadata, touchesHooks: hookStrategyOf(unit, context) !== "nohooks", sortsAfterwards };
}
function patchesOf(kustomize) {
  return [
    ...listAt(kustomize, "patchesStrategicMerge").map((patch2) => ({ patch: JSON.stringify(patch2) })),
    ...listAt(kustomize, "patches"),
    ...listAt(kustomize, "patchesJson6902").map((entry) => ({
      target: valueAt(entry, "target"),
      patch: JSON.stringify(listAt(entry, "patch"))
    }))
  ];
}
function hookStrategyOf(unit, context) {
  const { fluxVersion } = context;
  if (!fluxIsAtLeast(fluxVersion, 9)) {
    return fluxIsAtLeast(fluxVersion, 8) && !fluxIsAtLeast(fluxVersion, 8, 6) ? "combined" : "nohooks";
  }
  const strategy = textAt(unit, "spec", "postRenderStrategy");
  if (strategy) return strategy === "nohooks" || strategy === "separate" ? strategy : "combined";
  return hasFeatureGate("UseHelm3Defaults", context) ? "nohooks" : "combined";
}
function splitHooks(all) {
  return { objects: all.filter((one) => !isHook(one)), hooks: all.filter((one) => hookEvents(one).length > 0) };
}
async function postRender(manifest, { steps, touchesHooks, sortsAfterwards }, unit, templates, services) {
  const transform = async (input) => {
    let objects2 = input;
    for (const step of input.length > 0 ? steps : []) objects2 = await patch(objects2, step, services);
    const origins = new Map(input.map((object) => [keyOf(object), templates.get(object)]));
    const output2 = withCommonMetadata(objects2, unit);
    for (const object of output2) {
      const template = origins.get(keyOf(object));
      if (template !== void 0) templates.set(object, template);
    }
    return output2;
  };
  const [objects, hooks] = await Promise.all([
    transform(manifest.objects),
    touchesHooks ? transform(manifest.hooks) : manifest.hooks
  ]);
  return sortsAfterwards ? splitHooks([...objects, ...hooks]) : { objects, hooks };
}
async function patch(objects, step, services) {
  const { version } = await services.tools.get("kustomize");
  return recall(services, ["patched", version, objects, step], () => applyKustomizePatches(objects, step, services));
}

// src/render/helm/release-plan.ts
async function withPreservedValues(plan, installed, services) {
  const given = mergeFields(installed.values.given(), plan.values.given());
  const values = finishValues(given, installed.values.doubts.concat(plan.values.doubts));
  const chart = plan.chart.id === installed.chart.id ? plan.chart : plan.chart.withDefaults(asFile(await installed.chart.defaults(services)));
  return {
    ...plan,
    chart,
    values: { ...values, doubts: [...new Set(values.doubts)], unknown: values.unknown || plan.values.unknown },
    traits: joinTraits([plan.traits, installed.traits])
  };
}
function asFile(defaults) {
  const file = memoryFile("values.yaml", Buffer.from(printJson(defaults)));
  return { artifact: outsideRepository(new FileTree([file])), path: file.path };
}

// src/render/helm/release-size.ts
import { promisify } from "node:util";
import { gzip } from "node:zlib";
var NOT_STORED_AS_FILE = /^(?:charts\/|(?:Chart|values)\.yaml$|Chart\.lock$)/;
async function storedSize({ chart, values }, manifest) {
  const asJson = JSON.stringify(manifest);
  const uncompressed = 2 * (chart.bytes + values.json.length + asJson.length);
  if (uncompressed < MAX_RELEASE_BYTES / 2) return uncompressed;
  const all = await chart.files();
  const textOf2 = async (name) => decodeText(await all.find(({ path }) => path === name)?.read() ?? Buffer.of());
  const isIgnored = helmIgnore(await textOf2(".helmignore"));
  const stored = all.filter(({ path }) => !NOT_STORED_AS_FILE.test(path) && !isIgnored(path));
  const files = await Promise.all(stored.map(asStoredFile));
  const defaults = parseYaml(await textOf2("values.yaml"), "values.yaml");
  const sizeWith = async (text) => {
    const release = `${JSON.stringify([files, defaults, text])}${values.json}`;
    return Math.ceil((await promisify(gzip)(release, { level: 9 })).length / 3) * 4;
  };
  const rough = await sizeWith(asJson);
  if (rough < MAX_RELEASE_BYTES / 2) return rough;
  return sizeWith(manifest.map((object) => printYaml(object, { sortKeys: true })).join("---\n"));
}
async function asStoredFile(file) {
  return { name: file.path, data: (await file.read()).toString("base64") };
}
function helmIgnore(text) {
  const lines = text.split("\n").map((line) => line.trim());
  const rules = lines.filter((line) => line !== "" && !line.startsWith("#")).map((line) => {
    const pattern = line.replace(/^!|\/$/g, "");
    const matches = pattern.includes("/") ? pathMatcher(pattern.replace(/^\//, "").split("/")) : pathMatcher(["**", pattern]);
    return (parts, isFolder) => ((isFolder || !line.endsWith("/")) && matches(parts)) !== line.startsWith("!");
  });
  return (path) => {
    const parts = path.split("/");
    return parts.some((_, index) => rules.some((rule) => rule(parts.slice(0, index + 1), index < parts.length - 1)));
  };
}

// src/render/helm/stamped-version.ts
var COMMIT = "0a1b2c3d4e5f";
var NEXT_COMMIT = "f5e4d3c2b1a0";
var VERSION = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[^+]+)?(?:\+.*)?$/;
function stampedVersion({ chart, stamps, traits }, commit = COMMIT) {
  const [, major, minor = "0", patch2 = "0", prerelease = ""] = VERSION.exec(chart.version) ?? [];
  if (major === void 0 || stamps.length === 0 || !traits.readsVersion) return void 0;
  const standIns = { commit, digest: digest("stamp", chart.id).slice(0, 12), generation: "1" };
  return `${major}.${minor}.${patch2}${prerelease}+${stamps.map((stamp) => standIns[stamp]).join(".")}`;
}

// src/render/helm/job.ts
var CRD_FILE = /^[^/]+(?:\/charts\/[^/]+)*\/crds\//;
var plans = /* @__PURE__ */ new WeakMap();
function repositoryPaths(places) {
  return [...new Set(places.flatMap((place) => repositoryPathOf(place) ?? []))];
}
function releaseJob(plan, inputs, context, services) {
  const { identity, chart, values, traits, waitsForVersion, install: install2, upgrade: upgrade2, post } = plan;
  const { steps, commonMetadata } = post?.rendering ?? {};
  const settingsKey = digest(plan.overlays.map(idOf), values.json, values.integers, steps, commonMetadata);
  const onlyCrds = fluxIsAtLeast(context.fluxVersion, 8, 8);
  const switches = [waitsForVersion, plan.preservesValues, plan.runsTests, onlyCrds];
  const options = [
    switches,
    install2,
    upgrade2,
    post?.rendering,
    values.doubts,
    context.kubeVersion,
    stampedVersion(plan)
  ];
  const key = digest("release", identity, chart.id, inputs, settingsKey, options);
  const run2 = async (request) => {
    const { skipCrds } = request.upgrade ? upgrade2 : install2;
    const installed = request.upgrade && plan.preservesValues && request.installed && plans.get(request.installed);
    const actual = installed ? await withPreservedValues(plan, installed, services) : plan;
    const invocation = invocationFor(actual, request, context, services);
    const outcome = await outcomeOf(invocation, request.cluster, services);
    if (outcome.error !== void 0) {
      const secrets = [context.cluster, request.cluster.view].flatMap((cluster) => cluster.list(SECRET));
      const redact2 = await services.secrets.forMessage(secrets).readyFor([outcome.error]);
      throw await explainFailure(outcome, invocation, redact2, request.unseenOnBase);
    }
    const differsNextTime = invocation.sample ?? invocation.revision ?? (traits.readsVersion && plan.stamps.includes("commit"));
    const objectsOfNextUpgrade = async () => {
      const next = await outcomeOf(nextUpgrade(invocation, actual), request.cluster, services);
      return next.error === void 0 ? (await arrange(next, plan, services)).objects : void 0;
    };
    const known = services.cache.once(`${key} ${skipCrds}`, () => /* @__PURE__ */ new WeakMap());
    return getOrCreate(known, outcome, async () => {
      const { objects, hooks, crds, templates, repeats } = await arrange(outcome, plan, services);
      const release = { ...identity, chartName: chart.name, chartVersion: chart.version, waitsForVersion, settingsKey };
      const applied = onlyCrds ? crds.filter((object) => isKind(object, CRD)) : crds;
      const skippedCrds = skipCrds && !install2.skipCrds ? applied : [];
      return {
        objects,
        release: { ...release, hooks, crds: skipCrds ? [] : applied, skippedCrds, repeats },
        doubts: actual.values.doubts,
        templates,
        lookups: outcome.asked.flatMap(([question]) => question.kind === void 0 ? [] : question),
        unseen: unseenTargets(outcome.asked),
        ...differsNextTime && { nextUpgrade: objectsOfNextUpgrade }
      };
    });
  };
  const storedBytes = (manifest) => recall(services, ["stored", key, manifest], () => storedSize(plan, manifest));
  const job = {
    key,
    inputs,
    chart,
    values: async () => [...await Promise.all(plan.overlays.map(readMap)), values.given()].reduce(mergeFields),
    looksUp: traits.looksUp,
    readsKinds: traits.asksKinds.length > 0,
    run: run2,
    storedBytes
  };
  plans.set(job, plan);
  return job;
}
function nextUpgrade(invocation, plan) {
  const { revision, sample } = invocation;
  const later = (time) => new Date(Date.parse(time) + ((400 * 24 + 1) * 60 + 1) * 6e4 + 1111).toISOString();
  return {
    ...invocation,
    version: invocation.version && stampedVersion(plan, NEXT_COMMIT),
    revision: revision && revision + 1,
    sample: sample && { salt: `${sample.salt} next`, time: later(sample.time) }
  };
}
function timeFor({ readsClock }, services) {
  const day = readsClock ? services.cache.once("today", () => (/* @__PURE__ */ new Date()).toISOString().slice(0, 10)) : "2000-01-01";
  return `${day}T13:34:56.789Z`;
}
function invocationFor(plan, request, context, services) {
  const { identity, chart, overlays, values, traits } = plan;
  const { skipSchema } = request.upgrade ? plan.upgrade : plan.install;
  return {
    chart,
    version: stampedVersion(plan),
    overlays,
    values,
    name: identity.name,
    namespace: identity.namespace,
    kubeVersion: fullKubeVersion(context.kubeVersion),
    apiVersions: visibleApiVersions(request.cluster.kinds, traits.asksKinds),
    // One render serves both actions where the chart cannot tell them apart.
    upgrade: request.upgrade && traits.readsAction,
    validate: !skipSchema && !values.unknown && !traits.foreignSchema,
    needsCluster: traits.looksUp || traits.asksKinds.length > 0,
    revision: request.upgrade && traits.readsRevision ? LATER_REVISION : void 0,
    sample: traits.usesChance ? { salt: `${identity.namespace}/${identity.name}`, time: timeFor(traits, services) } : void 0
  };
}
async function arrange({ files, repeatedKeys = [] }, plan, services) {
  const { chart, post, runsTests } = plan;
  const templates = /* @__PURE__ */ new Map();
  for (const [path, objects] of files) {
    const template = chart.repositoryPath(path);
    if (template !== void 0) for (const object of objects) templates.set(object, template);
  }
  const objectsIn3 = (crds) => files.flatMap(([path, objects]) => CRD_FILE.test(path) === crds ? objects : []);
  const plain2 = splitHooks(objectsIn3(false).sort(byInstallOrder));
  const keys = repeatedKeys.filter(({ template }) => !CRD_FILE.test(template));
  const repeats = repeatsOf(plain2, keys, plan, templates);
  const manifest = post ? await postRender(plain2, post.rendering, post.unit, templates, services) : plain2;
  const hooks = manifest.hooks.filter((hook) => runsTests || hookEvents(hook).some((event) => event !== "test"));
  return { objects: manifest.objects, hooks, crds: objectsIn3(true), templates, repeats };
}

// src/render/helm/prepare.ts
function prepareHelmRelease(unit, context, services) {
  return prepare(context, services, async ({ settings, read }) => {
    const identity = releaseIdentity(unit);
    const install2 = actionOptions(unit, "install");
    const upgrade2 = actionOptions(unit, "upgrade");
    const rendering = postRenderingOf(unit, context);
    settings.push(identity, install2, upgrade2, rendering);
    const values = composeValues(unit, context, cachedYamlParser(services.cache));
    settings.push(values);
    const order = chartOrder(unit, context);
    settings.push(order.spec);
    const { chart: place, valuesFiles, waitsForVersion, stamps } = await findChart(order, context, services);
    const chart = await Chart.build(place, valuesFiles, services, read);
    return {
      identity,
      chart,
      overlays: [],
      values: { ...values, unknown: values.unknown || holdsUnknown(identity) },
      traits: joinTraits([chart.traits, templateTraits(values.json)]),
      waitsForVersion,
      stamps,
      install: install2,
      upgrade: upgrade2,
      preservesValues: flagAt(unit, "spec", "upgrade", "preserveValues"),
      runsTests: flagAt(unit, "spec", "test", "enable"),
      post: rendering && { rendering, unit }
    };
  });
}
function prepareRootChart(root, context, services) {
  return prepare(context, services, async ({ settings, read }) => {
    settings.push(root);
    const repositoryPath = (path) => context.fleet ? void 0 : path;
    const artifact = { tree: clusterTreeOf(context), repositoryPath };
    const place = { artifact, path: root.chart };
    if (idOf(place) === void 0) throw brokenAt(place, "there is no such chart");
    const chart = await Chart.build(place, [], services, read);
    const overlays = root.valuesFiles.map((path) => ({ artifact, path }));
    read.push(...overlays);
    const absent = overlays.find((file) => !isFile(file));
    if (absent) throw brokenAt(absent, "this values file does not exist");
    const values = finishValues(root.values);
    const overlayTraits = await Promise.all(overlays.map((file) => valuesFileTraits(file, services)));
    const options = { skipCrds: false, skipSchema: false };
    return {
      identity: { name: root.release, namespace: root.namespace, storageNamespace: root.namespace },
      chart,
      overlays,
      values,
      traits: joinTraits([chart.traits, ...overlayTraits, templateTraits(values.json)]),
      waitsForVersion: false,
      stamps: [],
      install: options,
      upgrade: options,
      preservesValues: false,
      runsTests: false
    };
  });
}
async function prepare(context, services, makePlan) {
  const trail = { settings: [], read: [] };
  try {
    const plan = await makePlan(trail);
    return releaseJob(plan, repositoryPaths(trail.read), context, services);
  } catch (failure) {
    if (!(failure instanceof RenderFailure)) throw failure;
    return {
      key: digest("no release", trail.settings, trail.read.map(idOf), failure.details.identity ?? failure.message),
      inputs: repositoryPaths(trail.read),
      run: () => Promise.reject(failure)
    };
  }
}
function actionOptions(unit, action) {
  const policy = textAt(unit, "spec", action, "crds");
  return {
    skipCrds: policy === void 0 ? flagAt(unit, "spec", action, "skipCRDs") : policy === "Skip",
    skipSchema: flagAt(unit, "spec", action, "disableSchemaValidation")
  };
}

// src/controllers/flux/force.ts
async function deleteIfForced({ unit, ref, clusterId }, force, { object, live }, refusal, context) {
  const isForced = force.covers(object) || force.covers(live);
  if (!isForced || !passesForImmutable(refusal, context.after(clusterId))) return false;
  const note = refusal.reason === "Immutable" ? `Its ${refusal.changes.map(({ field }) => field).join(", ")} cannot be changed in place.` : `Its update is refused, and force takes that for an immutable field: ${refusal.message}`;
  const cause = { step: force.step, by: ref, notes: [note] };
  if (refusal.doubt) context.mayDelete(clusterId, refOf(live), cause, `its update may be refused: ${refusal.doubt}`);
  else await context.delete(clusterId, refOf(live), { user: context.userOf(unit), cause });
  return true;
}
function doubtForce({ ref, clusterId, suspended }, force, { object, live }, reason, context) {
  if (!reason || suspended || !force || !(force.covers(object) || force.covers(live))) return;
  const holdsData = new Stakes(context.head, context.before(clusterId)).ofDelete(live);
  if (holdsData) context.mayDelete(clusterId, refOf(live), { step: force.step, by: ref }, reason);
}
function mayNameAnotherVolume(object, live) {
  const [from, to] = [live, object].map((claim) => textAt(claim, "spec", "volumeName"));
  if (!isKind(object, PERSISTENT_VOLUME_CLAIM) || from || !to) return void 0;
  return `its update is refused unless it is bound to "${to}" already; check that with kubectl get pvc`;
}
function passesForImmutable(refusal, cluster) {
  if (refusal.reason === "Immutable" || /is immutable|immutable field/.test(refusal.message)) return true;
  if (refusal.reason === "Invalid") return refusal.problems.some(({ effect }) => effect === "invalid");
  return refusal.reason === "Denied" && refusal.denials.some((denial) => isInvalidAnswer(denial, cluster));
}
function isInvalidAnswer({ policy, message }, cluster) {
  if (!policy || !isKind(policy, NATIVE_POLICY)) return false;
  const validations = listAt(cluster.get(policy), "spec", "validations");
  const failed = validations.filter(
    (one) => message.endsWith(textAt(one, "message") ?? textAt(one, "expression") ?? "")
  );
  return (failed.length > 0 ? failed : validations).every((one) => (textAt(one, "reason") ?? "Invalid") === "Invalid");
}

// src/controllers/flux/kustomization/prune.ts
import { isDeepStrictEqual } from "node:util";

// src/controllers/flux-operator/instance.ts
var PRUNE_ROOT = {
  why: () => "the FluxInstance no longer names it, so flux-operator prunes it",
  ifDenied: () => "flux-operator retries without end"
};
var RACE = "flux-operator takes over Flux's own objects, but unless the FluxInstance is ready before the merge, this Kustomization prunes itself and all that it manages; apply the FluxInstance first";
var isOperators = ({ unit }) => unit.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";
function passesToOperator(holder, live, cause, context) {
  const { base, head } = context;
  const isInstalled = base.store.list(FLUX_INSTANCE).length > 0;
  const isPartOfFlux = live.metadata.labels?.["app.kubernetes.io/part-of"] === "flux";
  if (!head.root || !isOperators(head.root)) {
    const isAdopted = isPartOfFlux && holder.clusterId === HOME_CLUSTER && head.store.list(FLUX_INSTANCE).length > 0;
    if (isAdopted && !isInstalled && isKind(live, NAMESPACE)) context.mayDelete(HOME_CLUSTER, refOf(live), cause, RACE);
    return isAdopted;
  }
  if (holder.key !== base.root?.key || isOperators(holder)) return false;
  const key = keyOf(live);
  if (key === head.root.key) {
    if (!isInstalled) context.mayDelete(HOME_CLUSTER, refOf(live), cause, RACE);
    return true;
  }
  const source = sourceOf(head.root.unit);
  return isPartOfFlux || key === (source && refKey(source.ref));
}
async function deleteReplacedRoot(context) {
  const { base, head } = context;
  if (!base.root) return;
  const dropped = isOperators(base.root) && head.rootIsSynthetic && losesItsSync(base, head);
  if (!dropped && base.counterpartIn(head, base.root)) return;
  const { ref } = base.root;
  const user = serviceAccountUser(ref.namespace ?? FLUX_NAMESPACE, "flux-operator");
  await context.delete(HOME_CLUSTER, ref, { user, cause: { step: PRUNE_ROOT, by: ref } });
}
function losesItsSync(base, head) {
  const settings = (object) => object && isKind(object, FLUX_INSTANCE) ? object.spec : valueAt(object, "spec", "values", "instance");
  return [...base.store.list(FLUX_INSTANCE), ...base.store.list(HELM_RELEASE)].some((instance) => {
    const after = settings(head.store.get(refOf(instance)));
    return valueAt(settings(instance), "sync") && after && !valueAt(after, "sync");
  });
}

// src/controllers/flux/impersonation.ts
var DEFAULT_ACCOUNT_FLAG = "--default-service-account=";
var controllerName = (unit) => isKind(unit, KUSTOMIZATION) ? "kustomize-controller" : "helm-controller";
function fluxUserOf(unit, home) {
  const account = impersonatedAccount(unit, home);
  if (account) return serviceAccountUser(account.namespace ?? "", account.name);
  if (valueAt(unit, "spec", "kubeConfig")) return { username: "kubeconfig-user", groups: ["system:authenticated"] };
  const installation = deploymentOf(unit, home) ?? home.list(FLUX_INSTANCE)[0];
  return serviceAccountUser(installation?.metadata.namespace ?? FLUX_NAMESPACE, controllerName(unit));
}
function impersonatedAccount(unit, home) {
  const name = textAt(unit, "spec", "serviceAccountName") ?? defaultAccount(unit, home);
  return name ? { ...SERVICE_ACCOUNT, namespace: unit.metadata.namespace, name } : void 0;
}
function defaultAccount(unit, home) {
  const [instance] = home.list(FLUX_INSTANCE);
  if (flagAt(instance, "spec", "cluster", "multitenant")) {
    if (unit.metadata.name === (textAt(instance, "spec", "sync", "name") ?? instance?.metadata.namespace)) return;
    return textAt(instance, "spec", "cluster", "tenantDefaultServiceAccount") ?? "default";
  }
  return listAt(deploymentOf(unit, home), "spec", "template", "spec", "containers").flatMap((container) => textsAt(container, "args")).findLast((argument) => argument.startsWith(DEFAULT_ACCOUNT_FLAG))?.slice(DEFAULT_ACCOUNT_FLAG.length);
}
var deployments = /* @__PURE__ */ new WeakMap();
function deploymentOf(unit, home) {
  let controllers = deployments.get(home);
  if (!controllers) {
    controllers = home.list({ group: "apps", kind: "Deployment" }).filter((d) => d.metadata.name.endsWith("-controller"));
    deployments.set(home, controllers);
  }
  return controllers.find(({ metadata }) => metadata.name === controllerName(unit));
}
var senderOf = (unit, context) => context.userOf(unit);

// src/controllers/flux/markers.ts
function hasMarker({ metadata }, name, value, group = KUSTOMIZATION.group) {
  const key = `${group}/${name}`;
  return [metadata.labels?.[key], metadata.annotations?.[key]].some((found) => found?.toLowerCase() === value);
}
function isLeftAlone(manifest, live) {
  return [manifest, live].some(skipMarkerOf) || hasMarker(manifest, "ssa", "ifnotpresent");
}
var RESOURCE_POLICY = "helm.sh/resource-policy";
function skipMarkerOf(object) {
  if (hasMarker(object, "reconcile", "disabled")) return `${KUSTOMIZATION.group}/reconcile: disabled`;
  return hasMarker(object, "ssa", "ignore") ? `${KUSTOMIZATION.group}/ssa: Ignore` : void 0;
}

// src/controllers/flux/moves.ts
function causeAfterMove(ref, from, cause, { base, head }) {
  const to = head.ownersOf(from.clusterId, ref).find((unit) => unit.key !== from.key && unit !== base.counterpartIn(head, from));
  if (!to) return cause;
  const [oldOwner, newOwner] = [formatRef(from.ref), formatRef(to.ref)];
  const noting = (note) => ({ ...cause, notes: [...cause.notes ?? [], `It moves to ${newOwner}, ${note}.`] });
  if (isKind(from.ref, HELM_RELEASE)) return noting("but Helm deletes it whoever owns it by then");
  const toSet = isKind(to.ref, RESOURCE_SET);
  if (!toSet && !isKind(to.ref, from.ref)) return noting(`but keeps the owner labels of ${oldOwner}`);
  const deletesOldOwner = cause.after !== void 0 && refKey(origin(cause.after).cause.by) === to.key;
  if (deletesOldOwner || cause.step.followsApply && waitsFor(base, from, to)) return void 0;
  if (!toSet && !base.units.has(to.key) || waitsFor(head, to, from))
    return noting("which applies it too late to stop the delete");
  const race = base.ownersOf(from.clusterId, ref).some(({ key }) => key === to.key) ? `${newOwner} applies it too, but it is deleted if ${oldOwner} was the last to do so` : `it moves from ${oldOwner} to ${newOwner}, and is deleted if the old owner reconciles first`;
  const doubt = `${race}; annotate it with ${from.ref.group}/prune: disabled in an earlier merge`;
  return { ...cause, doubt: cause.doubt ?? doubt };
}
function waitsFor(plan, unit, other) {
  const sourceKey = ({ unit: object }) => [sourceOf(object) ?? []].flat().map(({ ref }) => refKey(ref))[0];
  const waiting = /* @__PURE__ */ new Set([plan.units.get(unit.key) ?? unit]);
  for (const link of waiting) {
    const entries = listAt(link.unit, "spec", "dependsOn").filter((entry) => !textAt(entry, "readyExpr"));
    for (const { ref } of dependenciesOf({ ...link.unit, spec: { dependsOn: entries } })) {
      const dependency = refKey(ref) === other.key ? other : plan.unitOf(ref);
      if (!dependency || !sourceKey(link) || sourceKey(dependency) !== sourceKey(link)) continue;
      if (dependency === other) return true;
      waiting.add(dependency);
    }
  }
  return false;
}

// src/controllers/flux/named-anew.ts
var namesakeIn = (objects, { kind, metadata }) => objects.find((object) => object.kind === kind && object.metadata.name === metadata.name);
var wordsOf2 = (value) => new Set(
  JSON.stringify(value).toLowerCase().match(/[a-z\d]{3,}/g)
);
async function lastingNameOf(owner, object) {
  const next = await owner.rendering?.nextUpgrade?.();
  if (!next || namesakeIn(next, object)) return void 0;
  const partsOf2 = ({ metadata }) => metadata.name.split(/[-.]/);
  const lasting = new Set(next.filter(({ kind }) => kind === object.kind).flatMap(partsOf2));
  const parts = partsOf2(object).map((part) => lasting.has(part) ? part : "*");
  return [object.kind, object.metadata.namespace, ...parts].join(" ");
}
async function withoutReplaced(stale, before, after) {
  if (stale.length === 0 || !before.rendering?.nextUpgrade || !after.rendering?.nextUpgrade) return stale;
  const known = new Set(before.objects.map(keyOf));
  const added = after.objects.filter((object) => !known.has(keyOf(object)));
  const successors = [];
  for (const object of added) {
    if (stale.some(({ kind }) => kind === object.kind)) successors.push(await lastingNameOf(after, object));
  }
  if (!successors.some(Boolean)) return stale;
  const dropped = [];
  for (const object of stale) {
    const name = await lastingNameOf(before, object);
    if (name !== void 0 && successors.includes(name)) successors.splice(successors.indexOf(name), 1);
    else dropped.push(object);
  }
  return dropped;
}
async function isNamedAnew(plan, owner, object) {
  const own = await owner.rendering?.nextUpgrade?.();
  if (own && !namesakeIn(own, object)) return true;
  const chain = plan.chainOf(owner);
  for (const [index, { unit }] of chain.slice(1).entries()) {
    const rendering = chain[index]?.rendering;
    const [now, next] = [rendering && namesakeIn(rendering.objects, unit), await rendering?.nextUpgrade?.()];
    if (!now || !next) continue;
    const [handedDown, lasting] = [wordsOf2(now), wordsOf2(namesakeIn(next, unit) ?? next)];
    if ([...wordsOf2(object.metadata.name)].some((word) => handedDown.has(word) && !lasting.has(word))) return true;
  }
  return false;
}

// src/controllers/flux/unit.ts
var finalizerOf = (unit) => isKind(unit, RESOURCE_SET) ? `${RESOURCE_SET.group}/finalizer` : "finalizers.fluxcd.io";
var UNKNOWN_SETTING = 'hangs on a value that is unknown offline; give that value in "existing"';
function fluxSettingsOf(unit) {
  const kubeConfig = ["secretRef", "configMapRef"].flatMap(
    (ref) => textAt(unit, "spec", "kubeConfig", ref, "name") ?? []
  );
  return {
    clusterId: kubeConfig[0] === void 0 ? HOME_CLUSTER : `${unit.metadata.namespace ?? ""}/${kubeConfig[0]}`,
    suspended: flagAt(unit, "spec", "suspend"),
    requirements: [dependenciesOf(unit), sourceOf(unit) ?? [], requiredDataOf(unit)].flat()
  };
}
function ownerLabels(unit) {
  const group = groupOf(unit.apiVersion);
  return { [`${group}/name`]: unit.metadata.name, [`${group}/namespace`]: unit.metadata.namespace ?? "" };
}
function withFinalizer(object) {
  if (!isUnit(object)) return object;
  const finalizers = [.../* @__PURE__ */ new Set([...textsAt(object.metadata, "finalizers"), finalizerOf(object)])];
  return { ...object, metadata: { ...object.metadata, finalizers } };
}
function inventoryOf({ objects }) {
  const entries = objects.map(({ apiVersion, kind, metadata: { namespace = "", name } }) => ({
    id: [namespace, name.replaceAll(":", "__"), groupOf(apiVersion), kind].join("_"),
    v: versionOf(apiVersion)
  }));
  return { inventory: { entries } };
}
var resume = (unit) => ({
  ...unit,
  spec: { ...fieldsAt(unit, "spec"), suspend: false }
});
function suspension(unit) {
  if (!flagAt(unit, "spec", "suspend")) return void 0;
  return `${formatRef(refOf(unit))} is suspended; the delete is sent when it is resumed`;
}
function unknownSwitch(unit, ...fields2) {
  const field = fields2.find((name) => holdsUnknown(valueAt(unit, "spec", name)));
  return field && `spec.${field} of ${formatRef(refOf(unit))} ${UNKNOWN_SETTING}`;
}
function unknownMarker({ metadata }, ...keys) {
  const key = keys.find((name) => holdsUnknown([metadata.labels?.[name], metadata.annotations?.[name]]));
  return key && `its ${key} ${UNKNOWN_SETTING}`;
}
function startFinalizer(installed, { live, origin: origin2 }, { step, ownReason, credentialOf = fluxCredentialOf }, context) {
  const before = context.before(HOME_CLUSTER);
  const credential = credentialOf(live, before);
  const needed = credential && before.get(credential) ? credential : void 0;
  const lost = needed && !context.live(HOME_CLUSTER).get(needed) ? needed : void 0;
  const reason = whyFinalizerIsSkipped(live, lost) ?? ownReason;
  if (reason) {
    for (const object of installed.objects)
      context.leaveBehind(installed.clusterId, refOf(object), { ...origin2, step }, reason);
    return void 0;
  }
  const doubt = needed && !context.head.store.get(needed) && !goesLater(needed, origin2.after, context.base) ? `the change also removes ${formatRef(needed)}; if that goes first, ${formatRef(installed.ref)} deletes nothing. Remove it in a later merge` : unknownSwitch(live, "prune", "suspend", "deletionPolicy");
  return { ...origin2, step, doubt };
}
function goesLater(credential, removal, base) {
  if (!removal) return false;
  const { step, by, after } = removal.cause;
  const waits = step.deletesUnitsFirst && !isKind(removal.ref, RESOURCE_SET);
  if (waits && base.ownersOf(HOME_CLUSTER, credential).some(({ key }) => key === refKey(by))) return true;
  return goesLater(credential, after, base);
}
function fluxCredentialOf(unit, home) {
  const name = textAt(unit, "spec", "kubeConfig", "secretRef", "name");
  return name ? { ...SECRET, namespace: unit.metadata.namespace, name } : impersonatedAccount(unit, home);
}
function whyFinalizerIsSkipped(live, lostCredential) {
  const name = formatRef(refOf(live));
  if (!textsAt(live.metadata, "finalizers").includes(finalizerOf(live)))
    return `a hook removes the finalizer of ${name}`;
  if (flagAt(live, "spec", "suspend")) return `${name} is deleted while it is suspended`;
  return lostCredential && `${formatRef(lostCredential)} is gone when ${name} is deleted`;
}

// src/controllers/flux/stale.ts
async function deleteStale(before, after, context, { step, guardOf: guardOf2, order = (objects) => objects, notes: ownNotes = [], remove }) {
  const stale = await withoutReplaced(staleObjects(before, after, context.head), before, after);
  if (stale.length === 0) return;
  const moved2 = before.clusterId === after.clusterId ? void 0 : `${formatRef(after.ref)} now applies to another cluster`;
  const guard = moved2 ?? guardOf2(after.unit);
  const tooLate = guard && !moved2 && !guardOf2(before.unit);
  const underOldSpec = tooLate ? await context.buildAtHead(before.unit) : void 0;
  const safe = underOldSpec && new Set(underOldSpec.map(keyOf));
  const notes = [...tooLate ? [lateGuardNote(after)] : [], ...ownNotes];
  for (const object of order(stale)) {
    const doubt = staleDoubt(object, before, after) ?? unknownSwitch(after.unit, "prune", "suspend");
    const cause = { step, by: before.ref, notes, doubt };
    if (guard && (!safe || safe.has(keyOf(object)))) context.leaveBehind(before.clusterId, refOf(object), cause, guard);
    else await remove(object, cause);
  }
}
function lateGuardNote({ ref, suspended }) {
  const setting = suspended ? "is suspended" : "gets prune: false";
  return `${formatRef(ref)} ${setting} in this same change, but can see the new commit before its new spec. Merge that setting first.`;
}
function hasNewObjects(before, after) {
  return before?.objects !== after.objects || before.clusterId !== after.clusterId;
}
function staleObjects(before, after, head) {
  if (before.clusterId !== after.clusterId) return before.objects;
  const rendered = new Set(after.objects.map(keyOf));
  const revealedAsClusterScoped = (object) => head.store.kinds.find(refOf(object))?.namespaced === false && rendered.has(keyOf(inNamespace(object, void 0)));
  return before.objects.filter((object) => !rendered.has(keyOf(object)) && !revealedAsClusterScoped(object));
}
function staleDoubt(object, before, after) {
  const [doubt] = [...after.rendering?.doubts ?? [], ...before.rendering?.doubts ?? []];
  if (doubt) return `${formatRef(after.ref)} was rendered without all its inputs: ${doubt}`;
  const omitted = after.rendering?.omitted;
  if (omitted && omitted.failure.message !== before.rendering?.omitted?.failure.message) {
    return `it may now come from a part of ${formatRef(after.ref)} that was not rendered: ${omitted.failure.message}`;
  }
  const unknownName = ({ metadata }) => holdsUnknown(metadata.name) || holdsUnknown(metadata.namespace);
  const mayBeTheSame = after.objects.some(
    (other) => other.kind === object.kind && (unknownName(other) || unknownName(object)) && mayBeEqual(other.metadata.name, object.metadata.name) && !before.objects.some((old) => keyOf(old) === keyOf(other))
  );
  return mayBeTheSame ? `another ${object.kind} of the head may be the same object, since a name holds a value that is unknown offline; give that value in "existing"` : void 0;
}
function mayBeEqual(first, second) {
  const ends = (name) => {
    const parts = name.split(PLACEHOLDERS);
    return [parts[0] ?? "", parts.at(-1) ?? ""];
  };
  const [[start, end], [otherStart, otherEnd]] = [ends(first), ends(second)];
  return (start.startsWith(otherStart) || otherStart.startsWith(start)) && (end.endsWith(otherEnd) || otherEnd.endsWith(end));
}

// src/controllers/flux/kustomization/steps.ts
var optOut = `${KUSTOMIZATION.group}/prune: disabled`;
var FROM_INVENTORY = {
  optOut,
  howToKeep: () => `annotate it with ${optOut} in an earlier merge`,
  releasesObject: true
};
var PRUNE = {
  ...FROM_INVENTORY,
  why: (unit) => `${unit} no longer renders it, so kustomize-controller prunes it`,
  ifDenied: (unit, flux) => fluxIsAtLeast(flux, 9) ? `with Flux ${flux} ${unit} retries without end and stays not Ready, which holds up every unit that depends on it` : `with Flux ${flux} ${unit} fails once with PruneFailed, and the object then stays behind for good as a silent orphan`,
  isRetried: (flux) => fluxIsAtLeast(flux, 9),
  followsApply: true
};
var FINALIZE = {
  ...FROM_INVENTORY,
  why: (unit) => `${unit} is deleted, so kustomize-controller deletes its inventory`,
  ifDenied: stuckInTerminating
};
var FORCE = {
  why: (unit) => `${unit} applies it with force, so kustomize-controller deletes it to create it anew`,
  ifDenied: (unit) => `${unit} fails, and fails again at each retry`,
  howToKeep: () => REPLACE_BY_HAND
};

// src/controllers/flux/kustomization/prune.ts
var DELETED_LAST = `PodDisruptionBudget CronJob StatefulSet Deployment LimitRange Service Secret ConfigMap RoleBinding
  Role ServiceAccount ResourceQuota ClusterRoleBinding GatewayClass IngressClass VolumeSnapshotClass StorageClass
  PriorityClass RuntimeClass ClusterClass ClusterRole Namespace CustomResourceDefinition`.split(/\s+/);
function inPruneOrder(objects) {
  return sortedBy(objects, ({ kind }) => String(DELETED_LAST.indexOf(kind) + 1).padStart(2, "0"));
}
function pruneIsOff(unit) {
  const mayPrune = flagAt(unit, "spec", "prune") || holdsUnknown(valueAt(unit, "spec", "prune"));
  return mayPrune ? void 0 : `${formatRef(refOf(unit))} has prune: false`;
}
function orphansOnDelete(live) {
  const policy = textAt(live, "spec", "deletionPolicy") ?? "MirrorPrune";
  if (policy === "Orphan") return `${formatRef(refOf(live))} has deletionPolicy: Orphan`;
  return policy === "MirrorPrune" ? pruneIsOff(live) : void 0;
}
var guardOf = (unit) => pruneIsOff(unit) ?? suspension(unit);
function prune(before, after, context) {
  const remove = (object, cause) => pruneObject(before, after.unit, object, cause, context);
  return deleteStale(before, after, context, { step: PRUNE, guardOf, order: inPruneOrder, remove });
}
async function pruneObject(holder, spec, manifest, intended, context) {
  const { clusterId } = holder;
  const ref = refOf(manifest);
  const live = context.live(clusterId).get(ref);
  if (!live || passesToOperator(holder, live, intended, context)) return void 0;
  const standIn = context.head.rootIsSynthetic ? context.base.counterpartIn(context.head, holder) : void 0;
  const optOut3 = whyNotPruned(live, manifest, holder, standIn);
  if (optOut3) {
    context.leaveBehind(clusterId, ref, intended, optOut3);
    return void 0;
  }
  const skipMarker = skipMarkerOf(live);
  const doubt = skipMarker ? `Git marks it ${skipMarker}, so Flux never applied that manifest, and the live object may lack the marker; check it in the cluster` : unknownMarker(live, `${KUSTOMIZATION.group}/prune`, `${KUSTOMIZATION.group}/reconcile`);
  const cause = causeAfterMove(ref, holder, { ...intended, doubt: intended.doubt ?? doubt }, context);
  return cause && context.delete(clusterId, ref, { user: senderOf(spec, context), cause });
}
function whyNotPruned(live, manifest, owner, standIn = owner) {
  if (hasMarker(live, "prune", "disabled")) return `it is marked ${KUSTOMIZATION.group}/prune: disabled`;
  if (![owner, standIn].some(({ unit }) => matchesSelector({ matchLabels: ownerLabels(unit) }, live.metadata.labels))) {
    return `its owner labels no longer name ${formatRef(owner.ref)}`;
  }
  const marker = skipMarkerOf(live);
  return marker && !skipMarkerOf(manifest) ? `it is marked ${marker}` : void 0;
}
async function doubtInterimPrune(before, after, context) {
  if (before.job.key === after.job.key || isDeepStrictEqual(before.unit.spec, after.unit.spec)) return;
  if (!isKind(before.unit, KUSTOMIZATION) || guardOf(before.unit) || before === context.base.root) return;
  const kept = new Set(after.objects.map(keyOf));
  const stakes = new Stakes(context.head, context.before(before.clusterId));
  const atStake = before.objects.filter(
    (object) => kept.has(keyOf(object)) && !hasMarker(object, "prune", "disabled") && (isUnit(object) || stakes.ofDelete(object))
  );
  const interim = atStake.length > 0 ? (await context.buildAtHead(before.unit))?.map(keyOf) : void 0;
  const known = /* @__PURE__ */ new Set([...kept, ...before.objects.map(keyOf)]);
  if (!interim?.every((key) => known.has(key))) return;
  const reason = `only the new spec of ${formatRef(after.ref)} still renders it, and the unit can see the new commit before that spec; annotate it with ${KUSTOMIZATION.group}/prune: disabled in an earlier merge`;
  for (const object of atStake.filter((candidate) => !interim.includes(keyOf(candidate)))) {
    context.mayDelete(before.clusterId, refOf(object), { step: PRUNE, by: before.ref }, reason);
  }
}

// src/controllers/flux/unit-writer.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/controllers/kubernetes/pods.ts
var GENERATED = placeholder("the generated part of a Pod's name");
var MAKERS = {
  Deployment: ["apps/v1 ReplicaSet", "replicaset-controller", ["pod-template-hash"]],
  ReplicaSet: ["apps/v1 ReplicaSet", "replicaset-controller", []],
  ReplicationController: ["v1 ReplicationController", "replication-controller", []],
  DaemonSet: ["apps/v1 DaemonSet", "daemon-set-controller", ["controller-revision-hash", "pod-template-generation"]],
  StatefulSet: [
    "apps/v1 StatefulSet",
    "statefulset-controller",
    ["controller-revision-hash", "statefulset.kubernetes.io/pod-name"]
  ],
  Job: ["batch/v1 Job", "job-controller", ["job-name", "batch.kubernetes.io/job-name"]],
  CronJob: ["batch/v1 Job", "job-controller", ["job-name", "batch.kubernetes.io/job-name"]]
};
function podCreationOf(workload) {
  const template = isKind(workload, POD) ? void 0 : podTemplateOf(workload);
  const maker = MAKERS[workload.kind];
  if (!isFields(template) || !maker) return void 0;
  if (valueAt(workload, "spec", "replicas") === 0 || flagAt(workload, "spec", "suspend")) return void 0;
  const [owner, account, labels] = maker;
  const [apiVersion, kind] = owner.split(" ");
  const { namespace, name } = workload.metadata;
  const ownerName = kind === workload.kind ? name : `${name}-${GENERATED}`;
  const metadata = {
    name: `${name}-${GENERATED}`,
    generateName: `${ownerName}-`,
    namespace,
    labels: {
      ...Object.fromEntries(labels.map((key) => [key, GENERATED])),
      ...toLabels(fieldsAt(template, "metadata", "labels"))
    },
    annotations: toLabels(fieldsAt(template, "metadata", "annotations")),
    ownerReferences: [
      { apiVersion, kind, name: ownerName, uid: GENERATED, controller: true, blockOwnerDeletion: true }
    ]
  };
  const claims = listAt(workload, "spec", "volumeClaimTemplates").map((claim) => {
    const volume = textAt(claim, "metadata", "name") ?? "";
    return { name: volume, persistentVolumeClaim: { claimName: `${volume}-${metadata.name}` } };
  });
  const volumes = [...claims, ...listAt(template, "spec", "volumes")];
  const serviceAccountName = textAt(template, "spec", "serviceAccountName") ?? textAt(template, "spec", "serviceAccount") ?? "default";
  const spec = { ...fieldsAt(template, "spec"), serviceAccountName, volumes };
  return {
    manifest: { apiVersion: "v1", kind: POD.kind, metadata, spec },
    user: serviceAccountUser("kube-system", account)
  };
}

// src/controllers/flux/appliers.ts
var CLIENT_SIDE = ["helm-client-side"];
var SERVER_SIDE = ["helm-server-side"];
var EITHER = [...CLIENT_SIDE, ...SERVER_SIDE];
function appliersOf(unit, isUpgrade, { base, inputs, home }) {
  if (!isKind(unit, HELM_RELEASE)) return ["kustomize-controller"];
  const { fluxVersion = "", fluxVersionAssumed } = inputs ?? {};
  if (!fluxIsAtLeast(fluxVersion, 8)) return CLIENT_SIDE;
  const onInstall = valueAt(unit, "spec", "install", "serverSideApply");
  if (!isUpgrade) {
    if (typeof onInstall === "boolean") return onInstall ? SERVER_SIDE : CLIENT_SIDE;
    return hasFeatureGate("UseHelm3Defaults", { cluster: home, bootstrapSource: base.root?.ref }) ? CLIENT_SIDE : fluxVersionAssumed ? EITHER : SERVER_SIDE;
  }
  const onUpgrade = textAt(unit, "spec", "upgrade", "serverSideApply");
  if (onUpgrade === "enabled" || onUpgrade === "disabled") return onUpgrade === "enabled" ? SERVER_SIDE : CLIENT_SIDE;
  const wasClientSide = !fluxIsAtLeast(base.inputs?.installedFlux ?? fluxVersion, 8);
  return wasClientSide ? CLIENT_SIDE : EITHER;
}

// src/controllers/flux/unit-writer.ts
var IMPERSONATED = /^system:serviceaccount:[^:]*:(?!(kustomize-controller|helm-controller|flux-operator)$)/;
var WAYS = { "helm-client-side": "client-side", "helm-server-side": "server-side", "kustomize-controller": "" };
var UnitWriter = class {
  constructor(before, owner, context) {
    this.before = before;
    this.owner = owner;
    this.context = context;
    this.appliers = appliersOf(owner.unit, before !== void 0, {
      base: context.base,
      inputs: context.head.inputs,
      home: context.after(HOME_CLUSTER)
    });
    this.user = context.userOf(owner.unit, context.after(HOME_CLUSTER));
    this.checkRbac = IMPERSONATED.test(this.user.username);
    this.onBase = context.head.counterpartIn(context.base, owner);
  }
  before;
  owner;
  context;
  appliers;
  user;
  checkRbac;
  onBase;
  isUntouched(old, object) {
    if (!old || !this.before || old === object) return old === object;
    return isDeepStrictEqual2(asRendered(old, this.before), asRendered(object, this.owner));
  }
  /** Whether the change alters anything by which an untouched object is judged. */
  mayAnswerOtherwise(object) {
    return !this.owner.suspended && !this.owner.failure && this.alterationFor(refOf(object)) !== void 0;
  }
  async write(outgoing) {
    const refusal = await this.send(outgoing);
    if (refusal) this.fail(outgoing, refusal);
  }
  /** Gives the refusal, which is the caller's to record. */
  async send(outgoing) {
    const { object, untouched } = outgoing;
    const answers = [];
    for (const applier of this.appliers) {
      const mode = answers.length > 0 ? "preview" : outgoing.mode;
      answers.push({ applier, response: await this.ask({ ...outgoing, mode }, applier) });
    }
    const refused = answers.flatMap(({ applier, response }) => response.ok ? [] : { applier, refusal: response });
    const [first] = refused;
    if (first && refused.length === answers.length) {
      return { ...first.refusal, doubt: refused.find(({ refusal }) => refusal.doubt)?.refusal.doubt };
    }
    if (first) {
      const settle = `spec.${this.before ? "upgrade" : "install"}.serverSideApply would settle it`;
      const doubt = `only a ${WAYS[first.applier]} apply is refused, and Git does not show which way Helm takes; ${settle}`;
      return { ...first.refusal, doubt: first.refusal.doubt ?? doubt };
    }
    const ref = refOf(object);
    const problems = answers.flatMap(({ response }) => response.ok ? response.ignored : []);
    const setOffBy = untouched ? this.alterationFor(ref, "Invalid") : void 0;
    if (problems.length > 0) this.context.ignoreFields({ ref, owner: this.owner, problems, setOffBy });
    const doubts = answers.flatMap(({ response }) => response.ok ? response.doubts : []);
    this.noteDoubts({ ref }, doubts, untouched);
    await this.judgePods(outgoing);
    return void 0;
  }
  /** What stays the same has passed its guards before, unless the change alters the guard. */
  noteDoubts(write, doubts, isSame = false) {
    const { context, owner } = this;
    if (doubts.length === 0) return;
    const changed = new Set(isSame ? context.alterations(owner.clusterId).policiesFor(write.ref).map(refKey) : []);
    for (const objection of doubts) {
      const { policy } = objection;
      if (isSame && !(policy && changed.has(refKey(policy)))) continue;
      context.doubtWrite({ ...write, owner, objection, setOffBy: isSame ? policy : void 0 });
    }
  }
  fail({ object, untouched, afterDelete }, refusal, when) {
    const { owner, before } = this;
    const ref = refOf(object);
    const waits = untouched && isKind(owner.ref, HELM_RELEASE) && before?.job.key === owner.job.key;
    const doubt = refusal.doubt ?? (waits ? "Helm sends it only with the release's next upgrade" : this.doubtOfUnit());
    const setOffBy = untouched ? this.causeOf(ref, refusal) : void 0;
    this.context.failApply({ ref, owner, refusal, doubt, setOffBy, afterDelete, ...when });
  }
  ask({ object, live, mode, untouched }, applier) {
    const { context, owner, user } = this;
    const isSent = !untouched || applier !== "helm-client-side";
    const sender = { user, checkRbac: this.checkRbac && isSent, skipAdmission: !isSent };
    const precedent = this.precedentOf(object);
    const manifest = asRendered(object, owner);
    const isPartial = this.addsToForeignObject(object, live);
    const apply = { applier, manifest, isPartial, precedent: precedent && { ...precedent, applier } };
    const change = () => live?.status === void 0 ? object : { ...object, status: live.status };
    const request = live ? { verb: "update", ref: refOf(object), change, apply } : { verb: "create", object, apply };
    if (mode === "preview") return context.preview(owner.clusterId, sender, request, live);
    return context.send(owner.clusterId, sender, { ...request, dryRun: mode === "dry run" });
  }
  /** Flux can lay a few fields over an object that something else has made, such as a distribution's CoreDNS. */
  addsToForeignObject(object, live) {
    const isForeign = live && this.context.base.ownersOf(this.owner.clusterId, refOf(object)).length === 0;
    const isAddOn = object.metadata.namespace === "kube-system" && hasMarker(object, "prune", "disabled");
    return Boolean(isForeign) || isAddOn || hasMarker(object, "ssa", "merge");
  }
  /** The base's write of the same object or, where it has a new name, of the one that it replaces. */
  precedentOf(object) {
    const { context, owner } = this;
    const isCreated = isHook(object) && owner.hooks.includes(object);
    const unit = (isCreated ? void 0 : context.base.ownersOf(owner.clusterId, refOf(object))[0]) ?? this.onBase;
    if (!unit) return void 0;
    const [old, now] = isCreated ? [unit.hooks, owner.hooks] : [unit.objects, owner.objects];
    const alike = old.filter(
      ({ kind, metadata }) => kind === object.kind && metadata.namespace === object.metadata.namespace
    );
    const isReplaced = ({ kind, metadata }) => !now.some((one) => one.metadata.name === metadata.name && one.kind === kind);
    const found = alike.find((one) => keyOf(one) === keyOf(object)) ?? alike.find(isReplaced);
    return found && {
      manifest: asRendered(found, unit),
      live: isCreated ? void 0 : found,
      user: context.userOf(unit.unit)
    };
  }
  /** A workload is stored whatever becomes of its Pods. */
  async judgePods({ object, live, untouched }) {
    const { context, owner } = this;
    const creation = podCreationOf(object);
    if (!creation || this.addsToForeignObject(object, live)) return;
    const old = this.precedentOf(object)?.manifest;
    const precedent = old && podCreationOf(old);
    const { manifest, user } = creation;
    const apply = { manifest, precedent, workload: live ? void 0 : object };
    const refusal = await context.preview(owner.clusterId, { user }, { verb: "create", object: manifest, apply });
    const ref = refOf(object);
    const keepsPods = live !== void 0 && isDeepStrictEqual2(precedent?.manifest, manifest);
    if (refusal.ok) {
      this.noteDoubts({ ref, podsOnly: true }, refusal.doubts, keepsPods);
      return;
    }
    const doubt = refusal.doubt ?? (keepsPods ? "its running Pods stay, and only their successors are refused" : this.doubtOfUnit());
    const setOffBy = untouched || keepsPods ? this.causeOf(ref, refusal) : void 0;
    const awaited = !keepsPods && object.kind !== "CronJob" && this.waitsFor(object);
    context.failApply({ ref, owner, refusal, doubt, setOffBy, podsOnly: true, awaited });
  }
  waitsFor(object) {
    const { unit } = this.owner;
    if (isKind(unit, HELM_RELEASE))
      return isHook(object) || !flagAt(unit, "spec", this.before ? "upgrade" : "install", "disableWait");
    const names = (check) => textAt(check, "kind") === object.kind && textAt(check, "name") === object.metadata.name;
    return flagAt(unit, "spec", "wait") || listAt(unit, "spec", "healthChecks").some(names);
  }
  causeOf(ref, refusal) {
    const changed = new Set(this.context.alterations(this.owner.clusterId).policiesFor(ref).map(refKey));
    const policies = refusal.reason === "Denied" ? refusal.denials.flatMap(({ policy }) => policy ?? []) : [];
    return policies.find((policy) => changed.has(refKey(policy))) ?? this.alterationFor(ref, refusal.reason);
  }
  /** The changed object that bears on this one, as far as it can lead to that sort of refusal. */
  alterationFor(ref, reason) {
    const { context, owner, onBase, user } = this;
    const alterations = context.alterations(owner.clusterId);
    const hasNewUser = onBase && context.userOf(onBase.unit).username !== user.username;
    const ofRights = this.checkRbac ? hasNewUser ? owner.ref : alterations.rightsOf(user) : void 0;
    if (reason === "Forbidden") return ofRights;
    const [ofPolicy] = alterations.policiesFor(ref);
    return (reason === "Denied" ? void 0 : alterations.schemaOf(ref)) ?? ofPolicy ?? ofRights;
  }
  /** Why the unit may not send what it was rendered to send. */
  doubtOfUnit() {
    const { owner, onBase, context } = this;
    const { base, head } = context;
    const hasNewSpec = !isDeepStrictEqual2(onBase?.unit.spec, owner.unit.spec);
    const suspended = (hasNewSpec ? head.chainOf(owner) : [owner]).find((unit) => unit.suspended);
    if (suspended) return `${formatRef(suspended.ref)} is suspended, so this happens only once it is resumed`;
    const [unknown2] = owner.rendering?.doubts ?? [];
    if (unknown2) return `${formatRef(owner.ref)} was rendered without all its inputs: ${unknown2}`;
    const [unread] = owner.rendering?.unseen ?? [];
    if (unread) return `its chart looks up ${unread}, for which the cluster may have another answer`;
    const [old, release] = [onBase?.rendering?.release, owner.rendering?.release];
    if (release?.waitsForVersion && release.chartVersion === old?.chartVersion && release.settingsKey === old.settingsKey) {
      return `the chart's version stays ${release.chartVersion}, so this waits for the next version bump`;
    }
    const unseen = head.chainOf(owner).find((unit) => {
      const earlier = head.counterpartIn(base, unit);
      return earlier?.failure && earlier.failure.kind !== "broken" && !earlier.rendering;
    });
    return unseen && `${formatRef(unseen.ref)} was not rendered on the base, so the cluster may have this object already`;
  }
};
function asRendered(object, { objects, hooks, rendering }) {
  const rendered = rendering?.objects[objects.indexOf(object)] ?? rendering?.release?.hooks[hooks.indexOf(object)];
  if (rendered?.metadata.name !== object.metadata.name) return object;
  const { [NOT_TEXT]: notText, ...content } = rendered;
  const metadata = { ...object.metadata };
  for (const [field, key] of listAt(notText)) {
    const text = metadata[field]?.[key];
    if (text !== void 0 && /^(true|false|-?\d+(\.\d+)?)$/.test(text)) {
      metadata[field] = { ...metadata[field], [key]: JSON.parse(text) };
    }
  }
  return { ...isKind(object, SECRET) ? content : object, metadata };
}

// src/controllers/flux/apply.ts
async function applyObjects(before, after, context, { leavesAlone, force } = {}) {
  const { clusterId } = after;
  const rendersAnew = hasNewObjects(before, after);
  if (!rendersAnew && before?.unit === after.unit && !context.alterations(clusterId).any) return;
  const writer = new UnitWriter(before, after, context);
  const previous = new Map(before?.objects.map((object) => [keyOf(object), object]));
  for (const object of after.objects) {
    const live = context.live(clusterId).get(refOf(object));
    const old = previous.get(keyOf(object));
    if (!live) {
      if (rendersAnew) await writer.write({ object });
    } else if (live.metadata.deletionTimestamp || leavesAlone?.(object, live)) continue;
    else if (!writer.isUntouched(old, object)) {
      const [from] = old ? [] : context.base.ownersOf(clusterId, refOf(object));
      const isLeftToOwner = from && !outlivesItsOwner(live, from, context);
      await update({ object, live, mode: from && "dry run", isLeftToOwner }, writer, force);
    } else if (writer.mayAnswerOtherwise(object))
      await update({ object, live, mode: "dry run", untouched: true }, writer, force);
  }
}
async function update(outgoing, writer, force) {
  const { object, live, isLeftToOwner } = outgoing;
  const { owner, context } = writer;
  const refusal = await writer.send(outgoing);
  const mayForce = (reason) => doubtForce(owner, force, outgoing, reason, context);
  if (!refusal) {
    mayForce(mayNameAnotherVolume(object, live));
    return;
  }
  const isSent = !owner.suspended && owner.rendering?.doubts.length === 0;
  if (refusal.reason === "Immutable" && (isLeftToOwner || await mayBeGone(owner, live, context))) {
    return writer.write({ object, mode: "preview" });
  }
  if (refusal.reason === "Immutable" && !isSent) {
    mayForce(owner.rendering?.doubts[0]);
    return;
  }
  const wasForced = isSent && !isLeftToOwner && force && await deleteIfForced(owner, force, outgoing, refusal, context);
  if (wasForced && !context.live(owner.clusterId).get(refOf(object))) {
    await writer.write({ object, untouched: outgoing.untouched, afterDelete: true });
  } else if (!wasForced || refusal.reason !== "Immutable") writer.fail(outgoing, refusal);
}
function outlivesItsOwner(live, owner, { base, head }) {
  if (isKind(owner.unit, KUSTOMIZATION)) {
    const next = base.counterpartIn(head, owner);
    if (next ? pruneIsOff(owner.unit) && pruneIsOff(next.unit) : orphansOnDelete(owner.unit)) return true;
  }
  const optsOut3 = [KUSTOMIZATION, RESOURCE_SET].some(({ group }) => hasMarker(live, "prune", "disabled", group));
  return optsOut3 || live.metadata.annotations?.[RESOURCE_POLICY] === "keep";
}
async function mayBeGone(owner, live, context) {
  return valueAt(live, "spec", "ttlSecondsAfterFinished") !== void 0 || context.hooks().some(({ release, run: run2, mayClear }) => release === owner && run2.result === "unknown" && mayClear?.(refOf(live))) || isNamedAnew(context.head, owner, live);
}

// src/controllers/flux/helm-release/crds.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
function crdPolicyOf(unit, isUpgrade, { base, inputs }) {
  const action = valueAt(unit, "spec", isUpgrade ? "upgrade" : "install");
  const policy = textAt(action, "crds") ?? (flagAt(action, "skipCRDs") ? "Skip" : "Create");
  if (policy !== "Create") return policy === "Skip" ? "skip" : "replace";
  const [applier, another] = appliersOf(unit, isUpgrade, { base, inputs, home: base.store });
  return another ? "unknown" : applier === "helm-server-side" ? "replace" : "create";
}
async function replaceCrds(writer) {
  const { owner, context } = writer;
  if (owner.crdPolicy !== "replace" && owner.crdPolicy !== "unknown") return;
  const user = senderOf(owner.unit, context);
  for (const object of owner.untracked) {
    const ref = refOf(object);
    const live = context.before(owner.clusterId).get(ref);
    if (!isKind(ref, CRD) || !live || isDeepStrictEqual3(live.spec, object.spec)) continue;
    const applier = "helm-client-side";
    const apply = { applier, manifest: object, precedent: { applier, manifest: live, live, user } };
    const request = { verb: "update", ref, change: () => object, apply };
    const response = await context.preview(owner.clusterId, { user, skipAdmission: true }, request, live);
    if (response.ok) continue;
    const doubt = owner.crdPolicy === "unknown" ? ONLY_SERVER_SIDE : response.doubt;
    writer.fail({ object }, { ...response, doubt }, { beforeRevision: true });
  }
}
var ONLY_SERVER_SIDE = "only a server-side apply updates crds/, and Git does not show which way Helm takes; spec.upgrade.serverSideApply would settle it";

// src/controllers/flux/helm-release/hook-objects.ts
async function judgeHookObjects(before, after, context) {
  const action = before ? "upgrade" : "install";
  if (after.failure || before?.job.key === after.job.key || flagAt(after.unit, "spec", action, "disableHooks")) return;
  const hooks = after.hooks.filter((hook) => hookEvents(hook).some((event) => event.endsWith(action)));
  if (hooks.length === 0) return;
  const writer = new UnitWriter(before, after, context);
  for (const object of hooks) await writer.write({ object, mode: "preview" });
}

// src/controllers/flux/helm-release/steps.ts
var optOut2 = `${RESOURCE_POLICY}: keep`;
var FROM_MANIFEST = { optOut: optOut2, howToKeep: () => `annotate it with ${optOut2} in an earlier release` };
var UPGRADE = {
  ...FROM_MANIFEST,
  why: (release) => `${release} no longer renders it, so Helm deletes it in the upgrade`,
  ifDenied: (release, flux, owner) => fluxIsAtLeast(flux, 8) ? `with Flux ${flux} (Helm 4) the upgrade of ${release} fails${remediation(owner)}` : `with Flux ${flux} (Helm 3) the upgrade reports success, and the object stays behind for good as a silent orphan`,
  isRetried: () => false,
  releasesObject: true,
  followsUpgradeHooks: true
};
var UNINSTALL = {
  ...FROM_MANIFEST,
  why: (release) => `${release} is deleted, so helm-controller uninstalls the release`,
  ifDenied: stuckInTerminating,
  releasesObject: true
};
var REINSTALL = {
  ...FROM_MANIFEST,
  why: (release) => `helm-controller uninstalls the release of ${release}`,
  ifDenied: (release) => `the uninstall is retried without end, and ${release} is never installed anew`,
  howToKeep: () => `undo the edit, or annotate it with ${optOut2} in an earlier release and have the new one use it`,
  fields: ["releaseName", "targetNamespace", "storageNamespace", "chart"]
};
var REMEDIATE = {
  why: (release) => `the upgrade of ${release} fails, and its remediation.strategy has helm-controller uninstall the release`,
  ifDenied: (release) => `the uninstall is retried without end, and ${release} is never installed anew`,
  howToKeep: () => "mend what fails the upgrade, and set upgrade.remediation.strategy: rollback in an earlier merge",
  remediesFailure: true
};
var REPLACE_HOOK = {
  why: (release) => `${release} makes it a hook, so Helm deletes it by its hook-delete-policy`,
  ifDenied: (release) => `${release} fails, and fails again at each retry`,
  isRetried: () => false,
  // Replacing a hook object that an earlier release left behind removes nothing of the user's.
  ownedOnly: true
};
function remediationOf(release) {
  if (textAt(release, "spec", "upgrade", "strategy", "name") === "RetryOnFailure") return void 0;
  const settings = valueAt(release, "spec", "upgrade", "remediation");
  if (!Number(valueAt(settings, "retries") ?? 0) && !flagAt(settings, "remediateLastFailure")) return void 0;
  return textAt(settings, "strategy") === "uninstall" ? "uninstall" : "rollback";
}
function remediation(release) {
  const endings = {
    uninstall: ", and its remediation then uninstalls the whole release",
    rollback: " and is rolled back"
  };
  const strategy = remediationOf(release);
  return strategy ? endings[strategy] : "";
}

// src/controllers/flux/helm-release/hooks.ts
async function runHooks(release, event, context) {
  const { clusterId } = release;
  const user = senderOf(release.unit, context);
  const hooks = hooksFor(release.hooks, event);
  const baseline = event === "pre-upgrade" ? () => baselineOf(release, context) : void 0;
  const remove = (hook, policy) => {
    if (!hookDeletePolicies(hook).includes(policy) || isKind(hook, CRD)) return void 0;
    const cause = { step: REPLACE_HOOK, by: release.ref };
    return context.delete(clusterId, refOf(hook), { user, hook: refOf(hook), cause });
  };
  for (const hook of hooks) {
    const refusal = await remove(hook, "before-hook-creation");
    await context.send(clusterId, { user, hook: refOf(hook), skipAdmission: true }, { verb: "create", object: hook });
    if (!refusal && !isWorkload(hook)) continue;
    const reason = `Helm deletes the old ${hook.kind} before it creates the hook, and ${refusal?.message ?? ""}`;
    const result = refusal ? { run: { result: "failed", reason, user, calls: [] } } : await context.runHook(clusterId, hook, [...release.objects, ...release.hooks]);
    const { run: run2 } = result;
    if (run2.result === "unknown") await deleteDeclared(clusterId, hook, run2.user, context);
    const failsOnBaseToo = run2.result === "failed" && failsAlike(await baseline?.(), hook, run2);
    context.recordHook({ hook, release, event, ...result, failsOnBaseToo, baseline });
    if (run2.result === "failed" && !failsOnBaseToo) return false;
  }
  for (const hook of hooks) await remove(hook, "hook-succeeded");
  return true;
}
async function deleteDeclared(clusterId, hook, user, context) {
  if (!hook.metadata.annotations?.[CLEANS_UP]) return;
  const before = context.before(clusterId);
  const declared = before.types().flatMap((type) => before.list(type).map(refOf)).filter((ref) => declaresCleanup(hook, ref) && mayChange(context.live(clusterId), user, ref));
  const sender = { user, hook: refOf(hook), skipAdmission: true, cause: { step: HOOK_STEP, by: refOf(hook) } };
  const depth = (ref) => context.base.chainOf(context.base.ownersOf(clusterId, ref)[0]).length;
  for (const ref of declared.sort((a, b) => depth(b) - depth(a))) await context.delete(clusterId, ref, sender);
}
var baselines = /* @__PURE__ */ new WeakMap();
function baselineOf(release, context) {
  const before = context.head.counterpartIn(context.base, release);
  if (!before || context.head === context.base) return void 0;
  return getOrCreate(baselines, before, () => context.onBaseAlone((alone) => runHooks(before, "pre-upgrade", alone)));
}
function failsAlike(baseline, hook, { reason }) {
  return (baseline?.hooks ?? []).some(
    (old) => keyOf(old.hook) === keyOf(hook) && old.run.result === "failed" && old.run.reason === reason
  );
}

// src/controllers/flux/helm-release/refusals.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
function refuseRepeats({
  unit,
  rendering,
  root,
  base,
  inputs
}) {
  const flux = { fluxVersion: inputs.fluxVersion, cluster: base.store, bootstrapSource: root.source };
  const strategy = inputs.fluxVersionAssumed ? "nohooks" : hookStrategyOf(unit, flux);
  const repeatIn = (side) => side?.release?.repeats.find(({ under }) => under.includes(strategy));
  const repeat = repeatIn(rendering);
  if (!repeat || repeatIn(base.units.get(keyOf(unit))?.rendering)) return void 0;
  const { reason, file, remedy } = repeat;
  const message = `${reason}; Helm lets that pass, but helm-controller's post-renderer does not`;
  const kind = rendering.doubts.length > 0 ? "unreachable" : "broken";
  return Promise.resolve(new RenderFailure(kind, message, { location: file ? { file } : void 0, remedy }));
}
async function prepareAction(before, after, context) {
  if (after.failure) return;
  const writer = new UnitWriter(before, after, context);
  await replaceCrds(writer);
  if (before) await readStoredManifest(before, writer);
  if (!before?.failure) requireOwnership(before, writer);
  await storeRelease(before, writer);
}
function refuseReplacedClaims(before, after, context) {
  const isForced = ({ unit }) => flagAt(unit, "spec", "upgrade", "force");
  if (!isForced(after) || isForced(before) || after.failure) return;
  const { base, head } = context;
  const appliers = appliersOf(after.unit, true, { base, inputs: head.inputs, home: context.after(HOME_CLUSTER) });
  if (!appliers.includes("helm-client-side")) return;
  const message = "spec: Forbidden: spec is immutable after creation; upgrade.force sends it without its volumeName";
  const problems = [{ path: ["spec"], message, effect: "invalid", fix: "Drop spec.upgrade.force." }];
  const doubt = "it passes if the claim is not bound, or if Helm applies the release server-side";
  for (const object of after.objects.filter((one) => isKind(one, PERSISTENT_VOLUME_CLAIM))) {
    if (textAt(object, "spec", "volumeName") || !context.before(after.clusterId).get(refOf(object))) continue;
    new UnitWriter(before, after, context).fail({ object }, { ok: false, reason: "Invalid", message, problems, doubt });
  }
}
async function readStoredManifest(before, writer) {
  const typeOf = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;
  const kept = new Set(writer.owner.objects.map(typeOf));
  for (const object of uniqueBy(before.objects, typeOf).filter((old) => !kept.has(typeOf(old)))) {
    const loss = await lossOfApi(object, before, writer);
    if (!loss) continue;
    const { apiVersion, kind } = object;
    const message = `unable to build kubernetes objects from current release manifest: no matches for kind "${kind}" in version "${apiVersion}"`;
    const problems = [{ path: ["apiVersion"], message, effect: "malformed", fix: loss.fix }];
    writer.fail(
      { object },
      { ok: false, reason: "Invalid", message, problems, doubt: loss.doubt },
      { beforeRevision: true, inStoredManifest: true }
    );
  }
}
var RELEASE_FIRST = "Merge the release's change first, and drop the API in a later merge.";
async function lossOfApi(object, before, { owner, context }) {
  const { base, head } = context;
  const { clusterId } = owner;
  const version = versionOf(object.apiVersion);
  const type = context.before(clusterId).kinds.find(refOf(object));
  if (type?.origin !== "crd") return clusterId === HOME_CLUSTER ? lossOfBuiltInApi(object, context) : void 0;
  const crd = { ...CRD, name: `${type.plural}.${type.group}` };
  const now = context.after(clusterId).get(crd);
  const isServed = now ? kindDefinedBy(now)?.versions.includes(version) : context.live(clusterId).get(crd);
  const holders = [head, base].flatMap((plan) => plan.ownersOf(clusterId, crd));
  if (isServed || !type.versions.includes(version) || holders.some(({ key }) => key === before.key)) return void 0;
  const isOwn = now !== void 0 && owner.untracked.includes(now);
  if (isOwn && (owner.crdPolicy === "create" || owner.crdPolicy === "skip")) return void 0;
  if (isOwn) return { fix: RELEASE_FIRST, doubt: owner.crdPolicy === "unknown" ? ONLY_SERVER_SIDE : void 0 };
  const [holder] = head.ownersOf(clusterId, crd);
  const comesLater = holder && !holder.rendering?.release && head.chainOf(owner).slice(-2, -1).some((parent) => head.withDependents(holder).has(parent));
  const isOrdered = comesLater && before.job.chart?.id === owner.job.chart?.id;
  const race = `nothing orders the upgrade and the change to ${formatRef(crd)}, and the upgrade passes if it comes first`;
  return { fix: RELEASE_FIRST, doubt: isOrdered ? void 0 : race };
}
async function lossOfBuiltInApi(object, { head: { inputs } }) {
  const { servingOf } = await import("./served-MAZF52Q6.js");
  const removedIn = inputs && servingOf(object, inputs)?.removedIn;
  if (!removedIn || (removedIn.startsWith("Flux") ? inputs.fluxVersionAssumed : inputs.kubeVersionAssumed)) return;
  return {
    fix: "Upgrade the release before the cluster, or rewrite the stored manifest with helm-mapkubeapis.",
    doubt: `${removedIn} removed that API, and Git does not show whether the cluster runs that version yet`
  };
}
function requireOwnership(before, writer) {
  const { owner, context } = writer;
  const { fluxVersion = "" } = context.head.inputs ?? {};
  const isDisabled = flagAt(owner.unit, "spec", before ? "upgrade" : "install", "disableTakeOwnership");
  if (fluxIsAtLeast(fluxVersion, 4) && !(isDisabled && fluxIsAtLeast(fluxVersion, 5))) return;
  const stored = new Set(before?.objects.map(keyOf));
  for (const object of owner.objects.filter((one) => !stored.has(keyOf(one)))) {
    const ref = refOf(object);
    const live = context.before(owner.clusterId).get(ref) && context.live(owner.clusterId).get(ref);
    const others = context.head.ownersOf(owner.clusterId, ref).filter((other) => other !== owner);
    const forms = others.flatMap(({ objects }) => objects.filter((one) => keyOf(one) === keyOf(object)));
    if (!live || [live, ...forms].some((form) => isDeepStrictEqual4(releaseMarks(form), releaseMarks(object)))) continue;
    const marks = Object.entries(releaseMarks(object)).map(([key, value = ""]) => `${key}: ${value}`);
    const message = `it exists and cannot be imported into the current release, which needs ${marks.join(", ")}`;
    writer.fail({ object }, { ok: false, reason: "AlreadyExists", message }, { beforeRevision: true });
  }
}
function releaseMarks({ metadata: { labels, annotations } }) {
  const [manager, name, namespace] = [
    "app.kubernetes.io/managed-by",
    "meta.helm.sh/release-name",
    "meta.helm.sh/release-namespace"
  ];
  return { [manager]: labels?.[manager], [name]: annotations?.[name], [namespace]: annotations?.[namespace] };
}
var [MARGIN, NOTABLE_GROWTH] = [0.05 * MAX_RELEASE_BYTES, 0.01 * MAX_RELEASE_BYTES];
async function storeRelease(before, writer) {
  const sizeOf = async ({ job, rendering }) => await job.storedBytes?.([...rendering?.objects ?? [], ...rendering?.release?.hooks ?? []]) ?? 0;
  const release = writer.owner.rendering?.release;
  const size = await sizeOf(writer.owner);
  if (!release || size < MAX_RELEASE_BYTES - 2 * MARGIN) return;
  const old = before ? await sizeOf(before) : 0;
  const crossesLimit = old <= MAX_RELEASE_BYTES && size > MAX_RELEASE_BYTES;
  if (old > MAX_RELEASE_BYTES + MARGIN || size - old < NOTABLE_GROWTH && !crossesLimit) return;
  const share = `about ${Math.round(100 * size / MAX_RELEASE_BYTES)}%`;
  const message = `data: Too long: may not be more than ${MAX_RELEASE_BYTES} bytes; the release, with its chart's files and manifest, takes ${share} of that`;
  const fix = "List what no template reads in .helmignore, or move large files and CRDs to a chart of their own.";
  const isCertain = size - Math.max(old, MAX_RELEASE_BYTES) > MARGIN;
  const doubt = isCertain ? void 0 : "the size is an estimate, and it is near the limit";
  const metadata = { name: `sh.helm.release.v1.${release.name}`, namespace: release.storageNamespace };
  const problems = [{ path: ["data"], message, effect: "invalid", fix }];
  writer.fail(
    { object: { apiVersion: "v1", kind: "Secret", metadata } },
    { ok: false, reason: "Invalid", message, problems, doubt },
    { beforeRevision: true }
  );
}

// src/controllers/flux/helm-release/remediation.ts
function remedialUninstall(release, context) {
  const isUpgraded = !release.suspended && context.head.counterpartIn(context.base, release)?.job.key !== release.job.key;
  if (!isUpgraded || remediationOf(release.unit) !== "uninstall") return void 0;
  const failures = failuresOf(release, context);
  const failure = failures.find(({ doubt: doubt2 }) => !doubt2) ?? failures[0];
  if (!failure) return void 0;
  const doubt = failure.doubt && `it is uninstalled only if the upgrade fails: ${failure.doubt}`;
  return { step: REMEDIATE, by: release.ref, notes: [`The upgrade fails because ${failure.what}.`], doubt };
}
function failsBeforeAnyWrite({ refusal, beforeRevision }) {
  return beforeRevision ?? (refusal.reason === "Invalid" && refusal.problems.some(isAboutType));
}
function failuresOf(release, context) {
  const { hooks, failedApplies, removals } = context.effects();
  const refused = failedApplies.filter(({ owner }) => owner === release);
  if (refused.some((failure) => !failure.doubt && failsBeforeAnyWrite(failure))) return [];
  const failsOnDenial = fluxIsAtLeast(context.head.inputs?.fluxVersion ?? "", 8);
  const isUnread = hooks.some((it) => it.release === release && it.run.result === "unknown");
  const unreadHook = isUnread ? "a hook that cannot be followed may clear the way for the delete" : void 0;
  return [
    ...hooks.filter((it) => it.release === release && it.run.result === "failed" && !it.failsOnBaseToo).map(({ hook }) => ({ what: `hook ${formatRef(refOf(hook))} fails` })),
    ...refused.filter((failure) => !failsBeforeAnyWrite(failure) && (!failure.podsOnly || failure.awaited)).map(({ ref, podsOnly, doubt }) => ({
      what: `the API server refuses ${podsOnly ? "the Pods of " : ""}${formatRef(ref)}`,
      doubt
    })),
    ...removals.filter(({ cause }) => failsOnDenial && cause.step === UPGRADE && refKey(cause.by) === release.key).filter(({ denials }) => !denials.every(isProtectEntry)).map(({ ref, cause }) => ({
      what: `the delete of ${formatRef(ref)} is denied`,
      doubt: cause.doubt ?? unreadHook
    }))
  ];
}

// src/controllers/flux/helm-release/controller.ts
var helmController = {
  kind: HELM_RELEASE,
  runsHelm: true,
  settingsOf: fluxSettingsOf,
  resume,
  userOf: fluxUserOf,
  prepare: prepareHelmRelease,
  vet: refuseRepeats,
  crdPolicyOf,
  reinstallReason,
  toApplied(unit, { objects, release }, place) {
    if (!release) return { objects: [], hooks: [], untracked: [] };
    const added = {
      labels: { ...ownerLabels(unit), "app.kubernetes.io/managed-by": "Helm" },
      annotations: { "meta.helm.sh/release-name": release.name, "meta.helm.sh/release-namespace": release.namespace }
    };
    const manifest = objects.map((object) => withFinalizer(withMetadata(place(object), added)));
    const hooks = release.hooks.map(place);
    const crds = [...release.crds, ...release.skippedCrds].map(place);
    return { objects: manifest, hooks, untracked: [...crds, ...hooks.filter(outlivesItsRelease)] };
  },
  async reconcile(before, after, context) {
    const reason = before && !after.suspended ? reinstallReason(before, after) : void 0;
    await judgeHookObjects(reason ? void 0 : before, after, context);
    if (!before) await install(after, context);
    else if (reason) await reinstall(before, after, reason, context);
    else {
      await upgrade(before, after, context);
      await remediate(after, context);
    }
  },
  async finalize(installed, deleted, context) {
    const cause = startFinalizer(installed, deleted, { step: UNINSTALL }, context);
    return !cause || uninstall(installed, deleted.live, cause, context);
  }
};
async function install(release, context) {
  await prepareAction(void 0, release, context);
  await applyObjects(void 0, release, context);
}
async function upgrade(before, after, context) {
  const isDue = before.job.key !== after.job.key || context.allHooks;
  const hooksRun = !after.suspended && !after.failure && !flagAt(after.unit, "spec", "upgrade", "disableHooks");
  if (hasNewObjects(before, after)) await prepareAction(before, after, context);
  if (isDue && hooksRun) await runHooks(after, "pre-upgrade", context);
  refuseReplacedClaims(before, after, context);
  await applyObjects(before, after, context);
  if (!hasNewObjects(before, after)) return;
  await deleteStale(before, after, context, {
    step: UPGRADE,
    guardOf: suspension,
    notes: versionNotes(before, after),
    remove(object, cause) {
      const live = context.live(before.clusterId).get(refOf(object));
      const policy = live?.metadata.annotations?.[RESOURCE_POLICY] === "keep" ? "keep" : void 0;
      const doubt = cause.doubt ?? (live && unknownMarker(live, RESOURCE_POLICY));
      return deleteUnlessKept(before, after.unit, { ref: refOf(object), policy }, { ...cause, doubt }, context);
    }
  });
}
async function remediate(release, context) {
  const cause = remedialUninstall(release, context);
  if (!cause || !await uninstall(release, release.unit, cause, context)) return;
  const sender = { user: senderOf(release.unit, context), skipAdmission: true };
  for (const object of release.objects) {
    const isGone = !context.live(release.clusterId).get(refOf(object));
    if (isGone) await context.send(release.clusterId, sender, { verb: "create", object });
  }
}
async function reinstall(before, after, reason, context) {
  const notes = [`helm-controller uninstalls and installs anew because ${reason}; upgrade hooks do not run.`];
  const doubt = holdsUnknown(reason) ? `whether it is uninstalled ${UNKNOWN_SETTING}` : void 0;
  const isGone = await uninstall(before, after.unit, { step: REINSTALL, by: before.ref, notes, doubt }, context);
  if (isGone && !after.failure) await install(after, context);
}
async function uninstall(release, spec, intended, context) {
  const cause = { ...intended, orphan: textAt(spec, "spec", "uninstall", "deletionPropagation") === "orphan" };
  context.recordUninstall({ release, spec, cause });
  let isComplete = flagAt(spec, "spec", "uninstall", "disableHooks") || await runHooks(release, "pre-delete", context);
  for (const object of release.objects.toReversed()) {
    const policy = object.metadata.annotations?.[RESOURCE_POLICY];
    if (await deleteUnlessKept(release, spec, { ref: refOf(object), policy }, cause, context)) isComplete = false;
  }
  return isComplete;
}
async function deleteUnlessKept(holder, spec, { ref, policy }, intended, context) {
  if (policy !== void 0) {
    context.leaveBehind(
      holder.clusterId,
      ref,
      intended,
      `it is annotated ${RESOURCE_POLICY}: ${JSON.stringify(policy)}`
    );
    return void 0;
  }
  const cause = causeAfterMove(ref, holder, intended, context) ?? intended;
  return context.delete(holder.clusterId, ref, { user: senderOf(spec, context), cause });
}
var IDENTITY = { name: "release name", namespace: "release namespace", storageNamespace: "storage namespace" };
function reinstallReason(base, head) {
  if (!isKind(base.unit, HELM_RELEASE)) return void 0;
  const [before, after] = [releaseIdentity(base.unit), releaseIdentity(head.unit)];
  const changes = (what, from, to) => from && to && from !== to ? `its ${what} changes from "${from}" to "${to}"` : void 0;
  for (const field of ["name", "namespace", "storageNamespace"]) {
    const change = changes(IDENTITY[field], before[field], after[field]);
    if (change) return change;
  }
  if (textAt(head.unit, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate") return void 0;
  return changes("chart's name", base.rendering?.release?.chartName, head.rendering?.release?.chartName);
}
function versionNotes(before, after) {
  const [old, release] = [before.rendering?.release, after.rendering?.release];
  const waits = release?.waitsForVersion && release.chartVersion === old?.chartVersion && release.settingsKey === old.settingsKey;
  return waits ? [`The chart's version stays ${release.chartVersion}, so this waits for the next version bump.`] : [];
}
function outlivesItsRelease(hook) {
  return !isWorkload(hook) && hookEvents(hook).some((event) => /-(install|upgrade)$/.test(event)) && !hookDeletePolicies(hook).includes("hook-succeeded");
}

// src/render/kustomize/prepare.ts
import { posix as posix5 } from "node:path";

// src/render/kustomize/build.ts
import { rm as rm2 } from "node:fs/promises";
async function build(stage, tree, path, kustomize, secrets) {
  const root = { mount: { tree, folder: SOURCE_FOLDER }, path };
  const scratch = scratchFolder();
  try {
    const bytes = await writeEntries(entriesOf(stage), scratch);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, stagedPath(root), bytes);
    return exitCode === 0 ? readOutput2(stdout) : await explainFailure2(stderr, stage, scratch, root, secrets);
  } finally {
    rm2(scratch, { recursive: true, force: true }).catch(() => void 0);
  }
}
function entriesOf({ copies, rewritten }) {
  const taken = new Set([...rewritten.keys()].map((path) => path.toLowerCase()));
  const clashes = (path) => process.platform === "linux" ? rewritten.has(path) : taken.has(path.toLowerCase());
  return [
    ...[...copies].filter(([path]) => !clashes(path)).map(([path, entry]) => ({ path, type: "file", id: entry.id, read: () => entry.read() })),
    ...[...rewritten].map(([path, text]) => ({
      path,
      type: "file",
      id: path,
      read: () => Promise.resolve(Buffer.from(text))
    }))
  ];
}
function readOutput2(stdout) {
  try {
    return splitDocuments(stdout).map((text) => ({ ...readDocument(text), .../\$[${]/.test(text) && { text } }));
  } catch (error) {
    if (error instanceof CheckError) return { kind: "broken", message: error.message };
    throw error;
  }
}

// src/render/kustomize/gather.ts
import { posix as posix4 } from "node:path";

// src/render/kustomize/generate.ts
import { posix as posix3 } from "node:path";
function generateKustomization(tree, folder) {
  const resources = scan(tree, folder).map((path) => `./${posix3.relative(`/${folder}`, `/${path}`)}`);
  return resources.length > 0 ? { resources } : { namespace: EMPTY_FOLDER_NAMESPACE };
}
function scan(tree, folder) {
  const { files, folders } = tree.children(folder);
  const manifests = files.filter(({ type, path }) => type === "file" && /\.ya?ml$/.test(path)).map(({ path }) => path);
  return sortedBy([...manifests, ...folders], (path) => path).flatMap(
    (path) => tree.isFolder(path) && kustomizationFilesIn(tree, path).length === 0 ? scan(tree, path) : [path]
  );
}

// src/render/kustomize/gather.ts
var REMOTE_FILE = /^https?:\/\//i;
var REMOTE_BASE = /^(git::)?((https?|ssh):\/\/|[a-z][a-z0-9-]*@[^/:]+[:/]|github\.com[:/])/i;
var GENERATOR_FIELDS = /* @__PURE__ */ new Set(["files", "envs", "env"]);
var HARMLESS_TO_PLUGINS = /^(apiVersion|kind|metadata|resources|bases|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|buildMetadata)$/;
async function gather(tree, path, overrides, sources) {
  const gatherWith = async (incomplete2) => {
    const gatherer = new Gatherer(sources, incomplete2);
    await gatherer.addRoot({ mount: { tree, folder: SOURCE_FOLDER }, path }, overrides);
    return gatherer.stage;
  };
  const stage = await gatherWith(/* @__PURE__ */ new Set());
  const incomplete = stage.omissions.affectedFolders();
  return incomplete.size > 0 ? gatherWith(incomplete) : stage;
}
var Gatherer = class {
  constructor(sources, incomplete) {
    this.sources = sources;
    this.incomplete = incomplete;
  }
  sources;
  incomplete;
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
    const { origin: origin2, content } = generated ? {
      origin: { file: inFolder(folder, "kustomization.yaml"), text: "", folder },
      content: generateKustomization(tree, folder.path)
    } : await this.readKustomization(folder) ?? {};
    if (!origin2 || !content) return;
    const components = overrides.components?.filter((entry) => this.keepsComponent(entry, folder, overrides));
    const file = await this.followAll(applyOverrides(content, { ...overrides, components }), origin2);
    if (!stage.needsSchema) file.openapi = { path: this.addText(EMPTY_SCHEMA, "schema", folder) };
    stage.rewritten.set(stagedPath(origin2.file), printJson(file));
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
    const origin2 = { ...read.origin, pluginsOf };
    const content = normalizeKustomization(read.content, { forgiving: false });
    const risky = pluginsOf && Object.keys(content).find((field) => !HARMLESS_TO_PLUGINS.test(field));
    if (risky) {
      const message = `"${risky}" in a folder of plugin configurations is not modelled`;
      this.failAt(origin2, risky, { kind: "unreachable", message, remedy: "list the finished configurations instead" });
    }
    this.stage.rewritten.set(stagedPath(origin2.file), printJson(await this.followAll(content, origin2)));
  }
  async followAll(written, origin2) {
    const folder = stagedPath(origin2.folder);
    const read = (entry) => this.readPatch(entry, origin2.folder);
    const content = this.incomplete.has(folder) ? await withPatchTargets(written, read) : written;
    if (this.incomplete.has(folder)) this.stage.omissions.noteFields(folder, content);
    for (const field of ["helmCharts", "helmChartInflationGenerator"]) {
      if (listAt(content, field).length === 0) continue;
      this.failAt(origin2, field, { kind: "broken", message: `Flux does not support ${field}; use a HelmRelease` });
    }
    if (content.openapi !== void 0) this.stage.needsSchema = true;
    for (const patch2 of listAt(content, "patches")) this.notePatch(textAt(patch2, "patch"), valueAt(patch2, "target"));
    return followKustomization(content, this.follower(origin2));
  }
  async readPatch(entry, { mount, path: folder }) {
    const path = treePath(folder, entry);
    if (path === void 0 || !mount.tree.isFile(path)) return void 0;
    this.stage.probe({ mount, path });
    return this.parsing({ mount, path }, () => this.stage.readText({ mount, path }));
  }
  notePatch(patch2, target) {
    if (patch2 === void 0) return;
    const refusal = refusalOfPatch(patch2);
    if (refusal) this.stage.fail({ kind: "broken", message: refusal });
    else this.stage.needsSchema ||= needsSchema(patch2, target);
  }
  follower(origin2) {
    return async (reference) => {
      const { role, entry, field } = reference;
      if (role === "patch-or-text" && looksInline(entry)) {
        this.notePatch(entry);
        return this.addText(entry, field, origin2.folder);
      }
      if (role === "plugin" && looksInline(entry)) {
        const configs = await this.parsing(origin2.file, () => this.rewritePlugins(entry, origin2));
        return this.addText(configs ?? "", field, origin2.folder);
      }
      if (field === "files" && await this.isOutOfReach(entry)) {
        return this.addText(placeholder(entry), field, origin2.folder);
      }
      const place = await this.locate(reference, origin2);
      if (!place || !await this.add(place, reference, origin2)) return void 0;
      const relative2 = posix4.relative(`/${stagedPath(origin2.folder)}`, `/${stagedPath(place)}`);
      const rewritten = relative2.startsWith("../") ? relative2 : `./${relative2}`;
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
  async locate({ entry, field, role }, origin2) {
    const { mount } = origin2.folder;
    const takesFolders = role === "resource" || role === "plugin";
    const path = REMOTE_FILE.test(entry) ? void 0 : treePath(origin2.folder.path, entry);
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
    const isOmitted = role === "resource" && field !== "components" && !origin2.pluginsOf && failure.kind === "unreachable" && !failure.fault;
    if (isOmitted) this.stage.omissions.omit(stagedPath(origin2.folder), located(origin2, entry, failure));
    else this.failAt(origin2, entry, failure);
    return void 0;
  }
  async isOutOfReach(entry) {
    const found = REMOTE_FILE.test(entry) && await this.mountRemote(entry);
    return found && "kind" in found && found.kind === "unreachable" && !found.fault;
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
  async add(place, { role, target, field }, origin2) {
    const { stage } = this;
    const pluginsOf = role === "plugin" ? origin2.folder : origin2.pluginsOf;
    const editsResources = role !== "resource" && !/^(files|envs?)$/.test(field);
    if (editsResources) stage.omissions.noteEdit(stagedPath(origin2.folder), place.mount.tree.id(place.path) ?? "");
    if (place.mount.tree.isFolder(place.path)) {
      stage.omissions.link(stagedPath(origin2.folder), stagedPath(place), field === "components");
      await this.addFolder(place, pluginsOf);
      return true;
    }
    stage.copy(place);
    if (!GENERATOR_FIELDS.has(field) && !await this.passesScreen(place)) return false;
    if (!pluginsOf && (role === "resource" || role === "file")) return true;
    if (role === "secret") stage.secretFiles.add(stagedPath(place));
    const stays = await this.parsing(place, async () => {
      const text = await stage.readText(place);
      const plain2 = pluginsOf ? await this.rewritePlugins(text, { file: place, text, folder: pluginsOf }) : (role === "secret" ? decryptFile : decryptPatch)(text, posix4.basename(place.path));
      if (pluginsOf || plain2 !== text) stage.rewritten.set(stagedPath(place), plain2);
      if (pluginsOf || role === "secret") return true;
      this.notePatch(plain2, target);
      if (plain2 === text || target || !hidesItsTarget(plain2)) return true;
      stage.doubts.add(`the patch ${posix4.basename(place.path)} is encrypted as a whole`);
      return false;
    });
    return stays ?? false;
  }
  async passesScreen(file) {
    const text = await file.mount.tree.readText(file.path);
    return this.parsing(file, () => {
      screenYaml(text, file.path);
      return Promise.resolve(true);
    });
  }
  async rewritePlugins(text, origin2) {
    const configs = parseYamlDocuments(text, origin2.file.path).flatMap(({ value }) => flattenLists(value));
    const rewritten = configs.map(async (written) => {
      const kind = textAt(written, "kind");
      if (!isFields(written) || !kind) throw new CheckError("a plugin's configuration needs a kind");
      if (written.apiVersion !== "builtin" || kind === "HelmChartInflationGenerator") {
        this.failAt(origin2, kind, { kind: "broken", message: `Flux does not run the plugin ${kind}` });
        return "";
      }
      const config = normalizePlugin(written);
      this.notePatch(textAt(config, "patch") ?? textAt(config, "patches"), config.target);
      if (kind === "PatchStrategicMergeTransformer") this.stage.needsSchema = true;
      const followed = await followPlugin(config, this.follower(origin2));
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
      this.stage.fail(inFile(file, error.location?.line, { kind: "broken", message: error.reason }));
      return void 0;
    }
  }
  failAt(origin2, written, failure) {
    this.stage.fail(located(origin2, written, failure));
  }
};
function located({ file, text }, written, failure) {
  const line = text.split("\n").findIndex((candidate) => candidate.replace(/(^|\s)#.*/, "").includes(written)) + 1;
  return line > 0 ? inFile(file, line, failure) : failure;
}
function inFile(file, line, failure) {
  if (file.mount.url === void 0) return { ...failure, location: { file: file.path, line } };
  return { ...failure, message: `${describePlace(file)}: ${failure.message}` };
}
var inFolder = ({ mount, path }, name) => ({ mount, path: childPath(path, name) });
function flattenLists(value) {
  return textAt(value, "kind")?.endsWith("List") ? listAt(value, "items").flatMap(flattenLists) : [value];
}

// src/render/kustomize/closure.ts
var CLOSURES_PER_SLOT = 6;
function closureOf(request, services) {
  const { tree, path, overrides } = request;
  const slot = digest("kustomize closure", path, overrides, tree.id(path) ?? probePath(tree, path));
  const state = services.cache.once(slot, () => ({
    known: services.cache.read(slot) ?? [],
    turn: Promise.resolve()
  }));
  const closure = state.turn.then(async () => {
    for (const known of state.known) {
      const key2 = await keyIfItHolds(known, tree, services);
      if (key2 !== void 0) return { ...known, key: key2 };
    }
    const stage = await stageOf(request, services);
    const { key, ...found } = summarize(stage, request);
    if (!found.failure) void services.cache.once(`stage ${key}`, () => Promise.resolve(stage));
    state.known = [found, ...state.known].slice(0, CLOSURES_PER_SLOT);
    services.cache.write(
      slot,
      state.known.filter(({ failure }) => failure?.kind !== "broken")
    );
    return { ...found, key };
  });
  state.turn = closure.then(
    () => void 0,
    () => void 0
  );
  return closure;
}
async function stageOf({ tree, path, overrides }, { sources }) {
  return gather(tree, path, overrides, sources);
}
async function keyIfItHolds(known, tree, { sources }) {
  const outside = known.outside.map((path) => [path, probePath(tree, path)]);
  if (digest(outside) !== known.outsideDigest) return void 0;
  const remote = known.remote.map(async (url) => [url, probeRemote(await fetchRemote(sources, url))]);
  const key = digest(known.inside, outside, await Promise.all(remote));
  return digest(key) === known.keyDigest ? key : void 0;
}
function summarize(stage, { path, overrides }) {
  const probes = sortedEntries(stage.probes);
  const isInside = ([probed]) => path === "" || `${probed}/`.startsWith(`${path}/`);
  const inside = digest(path, overrides, probes.filter(isInside));
  const outside = probes.filter((probe) => !isInside(probe));
  const remote = sortedEntries(stage.remoteProbes);
  const key = digest(inside, outside, remote);
  return {
    key,
    keyDigest: digest(key),
    outsideDigest: digest(outside),
    inputs: [...stage.inputs].sort(),
    doubts: [...stage.doubts].sort(),
    failure: stage.failure,
    omitted: stage.omissions.summary(),
    inside,
    outside: outside.map(([probed]) => probed),
    remote: remote.map(([url]) => url)
  };
}

// src/render/kustomize/envsubst-parse.ts
var SubstitutionError = class extends Error {
  constructor(message, offset) {
    super(message);
    this.offset = offset;
  }
  offset;
};
var NAME = /[\p{L}\p{Nd}_]+/uy;
var OPERATOR = /:[=?+-]|[:=]|[,^]{1,2}|\/[/#%]?|##?|%%?/y;
var OUTER_TEXT = /(?:[^$]+|\$\$|\$(?!\{)){1,1000}/y;
var UP_TO_BRACE = /(?:[^$}]|\$(?!\{)){1,1000}/y;
var UP_TO_COLON = /(?:[^$:}]|\$(?!\{)){1,1000}/y;
var ESCAPED_UP_TO_SLASH = /(?:\\[/\\]|\$\$|[^$/]|\$(?!\{)){1,1000}/y;
var ESCAPED_UP_TO_BRACE = /(?:\\[/\\]|\$\$|[^$}]|\$(?!\{)){1,1000}/y;
var isDefaultOperator = (operator) => /^(=|:[=?+-])$/.test(operator);
function parseTemplate(text) {
  return new Parser(text).template();
}
var Parser = class {
  constructor(text) {
    this.text = text;
  }
  text;
  position = 0;
  start = 0;
  template() {
    const parts = [];
    while (this.position < this.text.length) {
      this.start = this.position;
      parts.push(this.take(OUTER_TEXT)?.replaceAll("$$", "$") ?? this.expression(1));
    }
    return parts;
  }
  expression(depth) {
    if (depth > MAX_EXPRESSION_DEPTH) this.fail(`expressions are nested deeper than ${MAX_EXPRESSION_DEPTH} levels`);
    this.position += "${".length;
    const length = this.skip("#");
    const name = this.take(NAME) ?? this.fail(length ? "bad substitution" : "unable to parse variable name");
    const operator = length ? "length" : this.take(OPERATOR) ?? "";
    const operands = this.operands(operator, depth);
    if (!this.skip("}")) this.fail(operator === "" ? "missing closing brace" : "bad substitution");
    return { name, operator, operands };
  }
  operands(operator, depth) {
    const operands = [];
    const add = (text) => operands.push(this.operand(text, depth));
    if (isDefaultOperator(operator)) {
      while (!this.isAt("}")) add(UP_TO_BRACE);
    } else if (operator === ":") {
      add(UP_TO_COLON);
      if (this.take(/:+/y)) add(UP_TO_BRACE);
    } else if (/^[#%]/.test(operator)) {
      add(UP_TO_BRACE);
    } else if (operator.startsWith("/")) {
      if (this.isAt("/")) operands.push("");
      else add(ESCAPED_UP_TO_SLASH);
      if (!this.take(/\/+/y)) this.fail("bad substitution");
      if (!this.isAt("}")) add(ESCAPED_UP_TO_BRACE);
    }
    return operands;
  }
  operand(pattern, depth) {
    if (this.isAt("${")) return this.expression(depth + 1);
    let text = this.take(pattern) ?? this.fail("unable to parse substitution within function");
    for (let piece; piece = this.take(pattern); ) text += piece;
    const escapes = pattern === ESCAPED_UP_TO_SLASH || pattern === ESCAPED_UP_TO_BRACE;
    return escapes ? text.replace(/\\[/\\]|\$\$/g, (escape) => escape.slice(1)) : text;
  }
  isAt(expected) {
    return this.text.startsWith(expected, this.position);
  }
  skip(expected) {
    const found = this.isAt(expected);
    if (found) this.position += expected.length;
    return found;
  }
  take(pattern) {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }
  fail(message) {
    throw new SubstitutionError(message, this.start);
  }
};

// src/render/kustomize/envsubst.ts
var SHORT_VALUE = 5;
var LONGEST_WORD = 253;
var Expander = class {
  constructor(variables) {
    this.variables = variables;
  }
  variables;
  /** Only here is it known what a Secret's value turns into. */
  made = [];
  workLeft = MAX_SUBSTITUTION_WORK;
  expand(text) {
    const places = [];
    let expanded = "";
    for (const part of parseTemplate(text)) {
      const [start, known] = [expanded.length, this.made.length];
      expanded += this.evaluate(part);
      for (const made of this.made.slice(known)) places.push({ start, end: expanded.length, made });
    }
    for (const { start, end, made } of places.filter((place) => place.end - place.start <= SHORT_VALUE)) {
      const from = Math.max(0, start - LONGEST_WORD);
      const near = expanded.slice(from, end + LONGEST_WORD);
      const word = near.slice(...wordsAround(near, start - from, end - from));
      if (word.length > end - start) this.made.push({ ...made, text: word });
    }
    return expanded;
  }
  evaluate(part) {
    if (typeof part === "string") return part;
    const operands = part.operands.map((operand) => this.evaluate(operand));
    const result = this.resultOf(part, operands);
    this.spend(result.length);
    this.record(part, result);
    return result;
  }
  record({ name, operator }, text) {
    const from = this.variables.valueOf(name);
    if (!from || !text || operator === "length") return;
    const isSecret = this.variables.isSecret?.(name) ?? false;
    if (isSecret || text !== from) this.made.push({ text, from, isSecret });
  }
  resultOf({ name, operator }, operands) {
    if (isDefaultOperator(operator)) return this.variables.valueOf(name) || operands.join("");
    const value = this.variables.valueOf(name) ?? this.variables.whenUnset(name) ?? (operator ? "" : void 0);
    if (value === void 0) throw new SubstitutionError(`variable not set (strict mode): "${name}"`);
    if (operator === "") return value;
    this.spend(value.length);
    if ([value, ...operands].some(holdsUnknown)) return placeholder(JSON.stringify([value, operator, operands]));
    return this.operate(operator, value, operands);
  }
  operate(operator, value, [first = "", second]) {
    switch (operator) {
      case "length":
        return String(Buffer.byteLength(value));
      case "^":
      case "^^":
        return value.replace(operator === "^" ? /^./su : /./gsu, (letter) => recased(letter, letter.toUpperCase()));
      case ",":
      case ",,":
        return value.replace(operator === "," ? /^./su : /./gsu, (letter) => recased(letter, letter.toLowerCase()));
      case ":":
        return substring(value, first, second);
      case "#":
      case "##":
        return this.trim(Array.from(value), Array.from(first), operator === "##").join("");
      case "%":
      case "%%":
        return this.trim(reversed(value), reversed(first), operator === "%%").reverse().join("");
      case "/":
        return value.replace(first, () => second ?? "");
      case "//": {
        const pieces = first === "" ? ["", ...Array.from(value), ""] : value.split(first);
        this.spend(pieces.length * (second ?? "").length);
        return pieces.join(second ?? "");
      }
      case "/#":
        return second !== void 0 && value.startsWith(first) ? second + value.slice(first.length) : value;
      case "/%":
        return second !== void 0 && value.endsWith(first) ? value.slice(0, value.length - first.length) + second : value;
      default:
        return value;
    }
  }
  trim(value, pattern, longest) {
    this.spend(value.length * pattern.length);
    const lengths = matchingPrefixes(pattern, value).filter((length) => length > 0);
    return value.slice(lengths.at(longest ? -1 : 0));
  }
  spend(work) {
    this.workLeft -= work;
    if (this.workLeft < 0) {
      throw new SubstitutionError(`the expressions handle more than ${MAX_SUBSTITUTION_WORK / 2 ** 20} MiB of text`);
    }
  }
};
var reversed = (text) => Array.from(text).reverse();
var recased = (letter, changed) => changed.length === letter.length ? changed : letter;
function substring(value, offset, length) {
  const isNumber = (text) => /^[-+]?\d{1,18}$/.test(text);
  if (!isNumber(offset) || length !== void 0 && !isNumber(length)) return value;
  const bytes = Buffer.from(value);
  const start = Number(offset) < 0 ? Math.max(0, bytes.length + Number(offset)) : Number(offset);
  const end = length === void 0 ? bytes.length : Number(length) + (Number(length) < 0 ? bytes.length : start);
  return bytes.subarray(start, Math.max(start, end)).toString();
}

// src/render/kustomize/substitute.ts
var REMEDY = 'add the ConfigMap or Secret that holds the variables to "existing"';
function substitute(templates, built, variables) {
  const expander = new Expander(variables);
  const changing = new Set(templates);
  const taken = new Set(built.flatMap((document) => changing.has(document) ? [] : document.objects.map(idOf2)));
  const results = [];
  for (const template of templates) {
    let result = substituteIn(template, expander, variables.partial);
    const ids = "objects" in result ? result.objects.map(idOf2).filter((id) => !holdsUnknown(id)) : [];
    if (ids.some((id) => taken.has(id))) result = valueFailure("another object has the same name", variables.partial);
    if ("message" in result) {
      return { ...result, message: `postBuild substitution failed for ${subjectOf(template)}: ${result.message}` };
    }
    for (const id of ids) taken.add(id);
    results.push({ ...result, made: expander.made.splice(0) });
  }
  return results;
}
var idOf2 = ({ apiVersion, kind, metadata }) => `${apiVersion} ${kind} ${metadata.namespace ?? ""} ${metadata.name}`;
var subjectOf = ({ objects: [object] }) => object ? formatRef(refOf(object)) : "an object";
function substituteIn(template, expander, partial) {
  const { text = "", objects } = template;
  let expanded = "";
  try {
    expanded = expander.expand(text);
    const result = readDocument(expanded);
    const named = result.objects.filter(({ metadata }) => metadata.name !== "");
    if (named.length === result.objects.length) return result;
    const doubt = `${subjectOf(template)} has a name only if an optional source of variables exists in the cluster`;
    return { objects: named, ...partial && { doubt } };
  } catch (error) {
    if (error instanceof SubstitutionError) {
      const quotable = objects.every(({ kind }) => kind !== "Secret");
      return { kind: "broken", message: describe2(error, quotable ? text : void 0) };
    }
    if (!(error instanceof CheckError)) throw error;
    return valueFailure("it is not valid YAML", partial || holdsUnknown(expanded));
  }
}
function valueFailure(problem, uncertain) {
  return uncertain ? { kind: "unreachable", message: `${problem} without the variables that are unknown offline`, remedy: REMEDY } : { kind: "broken", message: `${problem} afterwards` };
}
function describe2({ message, offset }, text) {
  if (text === void 0) return offset === void 0 ? message.replace(/: ".*"$/, "") : message;
  if (offset === void 0) return message;
  const expression = /^[^}\n]{0,60}\}?/.exec(text.slice(offset, offset + 61))?.[0] ?? "";
  return `${message} in "${expression}"; write $\${ for a literal \${`;
}

// src/render/kustomize/unfilled.ts
function unfilledIn(templates, variables) {
  const isUnfilled = (name) => variables?.valueOf(name) === void 0 && !variables?.whenUnset(name);
  const namesIn2 = (parts) => parts.flatMap((part) => {
    if (typeof part === "string" || !isUnfilled(part.name)) return [];
    return variables && isDefaultOperator(part.operator) ? namesIn2(part.operands) : part.name;
  });
  return templates.flatMap(
    (object) => textsIn(object, []).flatMap(
      ({ path, text }) => namesIn2(partsOf(text)).map((name) => ({ name, object, path, text, becomesBlank: variables !== void 0 }))
    )
  );
}
function textsIn(value, path) {
  if (typeof value === "string") return value.includes("${") ? [{ path, text: value }] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, path));
  if (!isFields(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => [...textsIn(key, path), ...textsIn(child, [...path, key])]);
}
function partsOf(text) {
  try {
    return parseTemplate(text);
  } catch (error) {
    if (error instanceof SubstitutionError) return [];
    throw error;
  }
}

// src/render/kustomize/variables.ts
var EXTERNAL_SECRET = { group: "external-secrets.io", kind: "ExternalSecret" };
var SECRET_MAKERS = [
  EXTERNAL_SECRET,
  { group: "bitnami.com", kind: "SealedSecret" },
  { group: "onepassword.com", kind: "OnePasswordItem" }
];
var FILLED_ELSEWHERE = /^(reflector\.v1\.k8s\.emberstack\.com\/reflects|replicator\.v1\.mittwald\.de\/replicate-from|secret-generator\.v1\.mittwald\.de\/autogenerate)=|^kustomize\.toolkit\.fluxcd\.io\/ssa=(merge|IfNotPresent)$/i;
var layers = /* @__PURE__ */ new WeakMap();
function variablesOf(unit, context) {
  const postBuild = fieldsAt(unit, "spec", "postBuild");
  if (Object.keys(postBuild).length === 0) return void 0;
  const { found, open, someAbsent } = readSources(listAt(postBuild, "substituteFrom"), unit, context.cluster);
  const inline = toLayer(new Map(Object.entries(toLabels(fieldsAt(postBuild, "substitute")))));
  const all = [...found, inline].reverse();
  const always2 = postBuild.substituteStrategy === "Always";
  if (!always2 && !open && all.every(({ values }) => values.size === 0)) return void 0;
  const unset = !isStrict(context) ? "empty" : someAbsent ? "unknown" : "fails";
  return {
    key: digest(all.map(({ key }) => key).join(), open, someAbsent, unset),
    partial: someAbsent,
    valueOf: (name) => all.find(({ values }) => values.has(name))?.values.get(name) ?? (open ? placeholder(name) : void 0),
    isSecret: (name) => all.find(({ values }) => values.has(name))?.isSecret ?? false,
    whenUnset: (name) => ({ empty: "", unknown: placeholder(name), fails: void 0 })[unset],
    invalidName: all.find(({ invalidName }) => invalidName !== void 0)?.invalidName
  };
}
function readSources(entries, { metadata: { namespace } }, cluster) {
  const result = { found: [], open: false, someAbsent: false };
  for (const entry of entries) {
    const kind = textAt(entry, "kind") ?? "";
    const name = textAt(entry, "name") ?? "";
    const source = cluster.get({ group: "", kind, namespace, name });
    if (source) {
      result.found.push(getOrCreate(layers, source, () => toLayer(configData(source), kind === "Secret")));
      result.open ||= isFilledElsewhere(source);
      result.open ||= kind === "Secret" && cluster.get({ ...EXTERNAL_SECRET, namespace, name }) !== void 0;
    } else {
      result.someAbsent = true;
      result.open ||= !flagAt(entry, "optional") || holdsUnknown(name);
      result.open ||= kind === "Secret" && isMadeInCluster(name, namespace, cluster);
    }
  }
  return result;
}
function toLayer(entries, isSecret = false) {
  const values = new Map([...entries].map(([name, value]) => [name, value.replaceAll("\n", "")]));
  const invalidName = [...values.keys()].find((name) => !/^[_a-z]\w*$/i.test(name) && !holdsUnknown(name));
  return { values, isSecret, key: digest([...values], isSecret), invalidName };
}
function isFilledElsewhere(source) {
  const marks = Object.entries(source.metadata.annotations ?? {});
  const hidden = [source.data, source.stringData].some((entries) => typeof entries === "string");
  return hidden || marks.some(([key, value]) => FILLED_ELSEWHERE.test(`${key}=${value}`));
}
function isMadeInCluster(name, namespace, cluster) {
  return SECRET_MAKERS.some((type) => cluster.get({ ...type, namespace, name })) || cluster.list(EXTERNAL_SECRET, namespace).some((maker) => textAt(maker, "spec", "target", "name") === name);
}
function isStrict({ cluster, bootstrapSource, fluxVersion, fluxVersionAssumed }) {
  const namespace = bootstrapSource?.namespace ?? "flux-system";
  const installers = [
    cluster.get({ group: "apps", kind: "Deployment", namespace, name: "kustomize-controller" }),
    cluster.get({ ...FLUX_INSTANCE, namespace, name: "flux" }),
    cluster.get({ ...HELM_RELEASE, namespace, name: "flux-instance" })
  ];
  const gate = installers.map((installer) => installer && strictGateIn(installer)).find(Boolean);
  if (gate === "true" || gate === "false") return gate === "true";
  return !fluxVersionAssumed && fluxIsAtLeast(fluxVersion, 9);
}
var gates = /* @__PURE__ */ new WeakMap();
function strictGateIn(installer) {
  return getOrCreate(gates, installer, () => {
    const settings = JSON.stringify(installer.spec ?? "").matchAll(/StrictPostBuildSubstitutions=(true|false)/g);
    return [...settings].at(-1)?.[1] ?? "";
  });
}

// src/render/kustomize/prepare.ts
async function prepareKustomization(unit, context, services) {
  const path = posix5.join("/", textAt(unit, "spec", "path") ?? "").replace(/^\/|\/$/g, "");
  const overrides = overridesOf(unit, context.fluxVersion);
  const variables = variablesOf(unit, context);
  const afterBuild = [variables?.key, fieldsAt(unit, "spec", "commonMetadata")];
  let artifact;
  try {
    const source = sourceOf(unit);
    if (!source) throw new RenderFailure("broken", "spec.sourceRef names no source");
    artifact = await services.sources.artifact(source.ref, context);
    doubtAbsence(source.ref, services.sources.placementOf(source.ref, context), artifact, path, context);
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    const key2 = digest(error.details.identity ?? error.message, path, overrides, afterBuild);
    return { key: key2, inputs: [], run: () => Promise.reject(error) };
  }
  const request = { tree: artifact.tree, path, overrides };
  const closure = await closureOf(request, services);
  const key = digest(closure.key, afterBuild, decrypts(unit));
  const inputs = closure.inputs.flatMap((input) => artifact.repositoryPath(input) ?? []);
  return {
    key,
    inputs,
    readsOnlyInputs: inputs.length === closure.inputs.length && closure.remote.length === 0 && !closure.failure && !closure.omitted,
    async run() {
      const omitted = closure.omitted && {
        failure: toRenderFailure(closure.omitted.failure, artifact),
        key: digest(closure.omitted.key, afterBuild)
      };
      const plan = { unit, request, closure, variables, omitted };
      const result = await services.cache.once(`rendering ${key}`, () => render(plan, services));
      if ("objects" in result) return result;
      throw toRenderFailure(result, artifact);
    }
  };
}
async function render(plan, services) {
  const { unit, closure, variables } = plan;
  if (closure.failure) return closure.failure;
  const { version } = await services.tools.get("kustomize");
  const buildKey = `kustomize ${version} ${closure.key}`;
  const built = await services.cache.once(buildKey, () => cached(buildKey, services, () => buildAnew(plan, services)));
  services.cache.forget(`stage ${closure.key}`);
  if (!Array.isArray(built)) return built.location?.line ? built : closure.omitted?.failure ?? built;
  const documents = variables ? await substituted(built, variables, buildKey, services) : built;
  if (!Array.isArray(documents)) return documents;
  services.secrets.addSubstituted(documents.flatMap(({ made }) => made ?? []));
  const objects = documents.flatMap((document) => document.objects);
  const doubts = /* @__PURE__ */ new Set([...closure.doubts, ...documents.flatMap(({ doubt }) => doubt ?? [])]);
  const [undecrypted] = decrypts(unit) ? [] : documents.flatMap(({ encryptedSecrets }) => encryptedSecrets ?? []);
  const templates = built.flatMap((it) => it.text === void 0 || it.objects.some(optsOut) ? [] : it.objects);
  return {
    objects: withCommonMetadata(objects, unit),
    doubts: [...doubts],
    undecrypted,
    // Only the units that a change touches are asked.
    get unfilled() {
      return unfilledIn(templates, variables);
    },
    omitted: plan.omitted
  };
}
var decrypts = (unit) => Boolean(valueAt(unit, "spec", "decryption"));
async function cached(key, { cache }, make) {
  const kept = cache.read(key);
  if (kept) return kept;
  const made = await make();
  if (Array.isArray(made)) cache.write(key, made);
  return made;
}
async function buildAnew({ unit, request, closure }, services) {
  const stage = await services.cache.once(`stage ${closure.key}`, () => stageOf(request, services));
  if (stage.failure) return stage.failure;
  services.progress(`Building ${formatRef(refOf(unit))}`);
  return build(stage, request.tree, request.path, await services.tools.get("kustomize"), services.secrets);
}
async function substituted(built, variables, buildKey, services) {
  const subject = built.filter(({ objects }) => !objects.some(optsOut));
  if (variables.invalidName !== void 0 && subject.length > 0) {
    const rule = "a letter or underscore, then letters, digits and underscores";
    return { kind: "broken", message: `postBuild: "${variables.invalidName}" is no variable name (${rule})` };
  }
  const templates = subject.filter(({ text }) => text !== void 0);
  if (templates.length === 0) return built;
  const results = await cached(`${buildKey} ${variables.key}`, services, () => substitute(templates, built, variables));
  if (!Array.isArray(results)) return results;
  const resultOf = new Map(templates.map((template, index) => [template, results[index]]));
  return built.map((document) => resultOf.get(document) ?? document);
}
function optsOut({ metadata: { labels, annotations } }) {
  return [labels, annotations].some((marks) => marks?.["kustomize.toolkit.fluxcd.io/substitute"] === "disabled");
}

// src/controllers/flux/kustomization/dry-run.ts
function requirePrerequisites(before, after, context) {
  const { clusterId, objects } = after;
  for (const object of objects) {
    const needed = prerequisiteOf(object);
    if (!needed || context.before(clusterId).get(needed) || isLeftAlone(object, object)) continue;
    const arrivesAlong = objects.some((one) => keyOf(one) === refKey(needed));
    if (!arrivesAlong || context.head.ownersOf(clusterId, needed).length > 1 || hasCustomStage(context)) continue;
    const writer = new UnitWriter(before, after, context);
    const cluster = context.after(clusterId);
    if (isKind(needed, ROLE) && (!writer.checkRbac || can(cluster, writer.user, "bind", needed) !== false)) continue;
    if (!isKind(needed, ROLE) && context.before(clusterId).get(refOf(object))) continue;
    const message = `${describe(cluster, needed)} not found`;
    const fix = `Merge ${formatRef(needed)} first, or move it to a unit of its own: this dry run comes before it is applied.`;
    const denials = [{ guard: isKind(needed, ROLE) ? "RBAC" : "the API server's ServiceAccount plugin", message, fix }];
    const refusal = { ok: false, reason: "Denied", message, denials, doubts: [] };
    const isNewCluster = context.base.units.size === 0;
    writer.fail(
      { object },
      { ...refusal, doubt: isNewCluster ? `the cluster may have ${formatRef(needed)}` : void 0 }
    );
  }
}
function prerequisiteOf(object) {
  const { namespace } = object.metadata;
  if (isKind(object, ROLE_BINDING) && textAt(object, "roleRef", "kind") === ROLE.kind) {
    return { ...ROLE, namespace, name: textAt(object, "roleRef", "name") ?? "" };
  }
  const name = isKind(object, POD) ? textAt(object, "spec", "serviceAccountName") : void 0;
  return name && name !== "default" ? { ...SERVICE_ACCOUNT, namespace, name } : void 0;
}
function hasCustomStage(context) {
  const home = context.after(HOME_CLUSTER);
  const controllers = home.list({ group: "apps", kind: "Deployment" }).filter(({ metadata }) => metadata.name === "kustomize-controller");
  return JSON.stringify([...controllers, ...home.list(FLUX_INSTANCE)]).includes("--custom-apply-stage-kinds");
}

// src/controllers/flux/kustomization/controller.ts
var kustomizeController = {
  kind: KUSTOMIZATION,
  settingsOf: fluxSettingsOf,
  resume,
  userOf: fluxUserOf,
  prepare: prepareKustomization,
  vet: requireDecryption,
  leavesAlone: isLeftAlone,
  toApplied(unit, rendering, place) {
    const added = { labels: ownerLabels(unit) };
    const objects = rendering.objects.map((object) => withFinalizer(withMetadata(place(object), added)));
    return { objects, hooks: [], untracked: [] };
  },
  statusOf: inventoryOf,
  async reconcile(before, after, context) {
    const covers = (object) => flagAt(after.unit, "spec", "force") || hasMarker(object, "force", "enabled");
    const options = { leavesAlone: isLeftAlone, force: { step: FORCE, covers } };
    if (hasNewObjects(before, after)) requirePrerequisites(before, after, context);
    await applyObjects(before, after, context, options);
    if (before && hasNewObjects(before, after)) await prune(before, after, context);
    if (before) await doubtInterimPrune(before, after, context);
  },
  async finalize(installed, deleted, context) {
    const { live } = deleted;
    const cause = startFinalizer(installed, deleted, { step: FINALIZE, ownReason: orphansOnDelete(live) }, context);
    if (!cause) return true;
    let isComplete = true;
    for (const object of inPruneOrder(installed.objects)) {
      if (await pruneObject(installed, live, object, cause, context)) isComplete = false;
    }
    return isComplete;
  }
};
function requireDecryption({ unit, job, rendering, root, base, inputs }) {
  if (rendering.undecrypted === void 0 || unit === root.unit && !root.live) return void 0;
  const witnesses = base.rootIsSynthetic && !root.live ? base.realUnits() : [base.units.get(keyOf(unit))];
  if (witnesses.some((witness) => witness?.rendering?.undecrypted !== void 0)) return void 0;
  return missingDecryption(rendering.undecrypted, job.inputs, inputs.snapshot.tree);
}

// src/controllers/flux/root.ts
var findRoot = async ({ root }, build2, running) => {
  if (root.kind === "chart") {
    const unit2 = {
      apiVersion: `${HELM_RELEASE.group}/v2`,
      kind: HELM_RELEASE.kind,
      metadata: { name: root.release, namespace: root.namespace },
      spec: { releaseName: root.release }
    };
    return { unit: unit2, prepare: (context, services) => prepareRootChart(root, context, services) };
  }
  const standIn = {
    apiVersion: `${KUSTOMIZATION.group}/v1`,
    kind: KUSTOMIZATION.kind,
    metadata: { name: PATH_ROOT, namespace: FLUX_NAMESPACE },
    spec: { path: root.path, prune: true, sourceRef: { kind: "GitRepository", name: FLUX_NAMESPACE } }
  };
  const synthetic = { unit: standIn, source: sourceOf(standIn)?.ref, defaultNamespace: FLUX_NAMESPACE };
  const unit = root.sync ?? (await build2(synthetic) ?? running)?.find((object) => appliesFolder(object, root.path));
  return unit ? { unit, live: withFinalizer(unit), source: sourceOf(unit)?.ref } : synthetic;
};
function appliesFolder(object, folder) {
  const applied = textAt(object, "spec", "path");
  return isKind(object, KUSTOMIZATION) && applied !== void 0 && treePath(applied.replace(/^\/+/, "")) === folder;
}

// src/controllers/flux-operator/resource-set/account.ts
var OPERATOR2 = "flux-operator";
var DEFAULT_ACCOUNT_FLAG2 = "--default-service-account=";
var DEPLOYMENT = { group: "apps", kind: "Deployment" };
var isOperator = ({ metadata }) => metadata.name === OPERATOR2;
function operatorUserOf(set, home) {
  const account = accountOf(set, home);
  if (account) return serviceAccountUser(account.namespace ?? "", account.name);
  const deployment = home.list(DEPLOYMENT).find(isOperator);
  const namespace = (deployment ?? home.list(FLUX_INSTANCE)[0])?.metadata.namespace ?? FLUX_NAMESPACE;
  return serviceAccountUser(
    namespace,
    textAt(deployment, "spec", "template", "spec", "serviceAccountName") ?? OPERATOR2
  );
}
function accountOf(set, home) {
  const name = textAt(set, "spec", "serviceAccountName") ?? defaultAccount2(home);
  return name ? { ...SERVICE_ACCOUNT, namespace: set.metadata.namespace, name } : void 0;
}
function defaultAccount2(home) {
  const deployment = home.list(DEPLOYMENT).find(isOperator);
  if (!deployment) {
    const settings = valueAt(home.list(HELM_RELEASE).find(isOperator), "spec", "values", "multitenancy");
    return flagAt(settings, "enabled") ? textAt(settings, "defaultServiceAccount") ?? OPERATOR2 : void 0;
  }
  const container = valueAt(deployment, "spec", "template", "spec", "containers", 0);
  const flag = textsAt(container, "args").findLast((argument) => argument.startsWith(DEFAULT_ACCOUNT_FLAG2));
  const variable = listAt(container, "env").find((entry) => textAt(entry, "name") === "DEFAULT_SERVICE_ACCOUNT");
  return flag?.slice(DEFAULT_ACCOUNT_FLAG2.length) ?? textAt(variable, "value");
}

// src/controllers/flux-operator/resource-set/markers.ts
var operatorKey = (name) => `${RESOURCE_SET.group}/${name}`;
var annotationOf = ({ metadata }, name) => metadata.annotations?.[operatorKey(name)];
function ownerLabelsOf({ metadata: { name, namespace = "" } }) {
  return { [`resourceset.${operatorKey("name")}`]: name, [`resourceset.${operatorKey("namespace")}`]: namespace };
}
var isSuspended = (object) => annotationOf(object, "reconcile")?.toLowerCase() === "disabled";
var resumeSet = (set) => withMetadata(set, { annotations: { [operatorKey("reconcile")]: "enabled" } });
function suspension2(set) {
  return isSuspended(set) ? `${formatRef(refOf(set))} has ${operatorKey("reconcile")}: disabled` : void 0;
}

// src/controllers/flux-operator/resource-set/limits.ts
var MAX_PERMUTATIONS = 1e4;
var MAX_STEPS = 20;
var DEFAULT_PROVIDER_LIMIT = 100;
var MAX_PIPELINE_DEPTH = 200;
var MAX_QUOTED_LENGTH = 200;

// src/controllers/flux-operator/resource-set/template/functions.ts
var SHARED = new Set(
  `and call html index slice js len not or print printf println urlquery eq ge gt le lt ne
  hello duration durationRound must_date_modify mustDateModify mustToDate toDate unixEpoch
  trunc trim upper lower title substr repeat trimall trimAll trimSuffix trimPrefix contains hasPrefix hasSuffix quote
  squote cat indent nindent replace plural sha1sum sha256sum adler32sum toString atoi int64 int float64 seq toDecimal
  split splitList splitn toStrings until untilStep add1 add sub div mod mul biggest max min maxf minf ceil floor round
  join sortAlpha default empty coalesce all any compact mustCompact toJson toPrettyJson toRawJson mustFromJson
  mustToJson mustToPrettyJson mustToRawJson ternary typeOf typeIs typeIsLike kindOf kindIs deepEqual
  base dir clean ext isAbs osBase osClean osDir osExt osIsAbs b64enc b64dec b32enc b32dec
  tuple list dict get set unset hasKey pluck pick omit append push mustAppend mustPush prepend mustPrepend first
  mustFirst rest mustRest last mustLast initial mustInitial reverse mustReverse uniq mustUniq without mustWithout has
  mustHas mustSlice concat dig chunk mustChunk fail regexMatch mustRegexMatch regexFindAll mustRegexFindAll regexFind
  mustRegexFind regexReplaceAll mustRegexReplaceAll regexReplaceAllLiteral mustRegexReplaceAllLiteral regexSplit
  mustRegexSplit regexQuoteMeta urlParse urlJoin`.split(/\s+/)
);
var INPUTS = "$prunecheckInputs";
var toYaml = (args) => `toYaml ${args} | printf "%s\\n"`;
var REWRITTEN = /* @__PURE__ */ new Map([
  ["inputs", (args) => `${INPUTS} ${args}`],
  ["slugify", (args) => `include "slugify" (trim ${args})`],
  ["toYaml", toYaml],
  ["mustToYaml", toYaml],
  // Helm's own fromJson reads only maps, and does not give nil for a mistake.
  ["fromJson", (args) => `trim ${args} | printf "[0,%s]" | fromJsonArray | rest | first`],
  ["keys", (args) => `keys ${args} | sortAlpha`],
  ["values", (args) => `or (include "values" ($prunecheckBox := dict "map" ${args})) $prunecheckBox.values`],
  ["randInt", (args) => `and (list (randInt ${args})) (min ${args} | int)`],
  ["ago", (args) => `and (ago ${args}) "0s"`]
]);
var isFunction = (name) => SHARED.has(name) || REWRITTEN.has(name);
function callOf(name, args, piped) {
  const rewrite = REWRITTEN.get(name);
  if (rewrite) return rewrite([...args, ...piped === void 0 ? [] : [`(${piped})`]].join(" "));
  return [...piped === void 0 ? [] : [piped, "|"], name, ...args].join(" ");
}
function fieldOf(operand, field, action) {
  return `(or (include "key" (list ($prunecheckMap := ${operand}) "${field}" ${action})) $prunecheckMap.${field})`;
}
var goString = (text) => JSON.stringify(Buffer.from(text).toString());
function goValue(value) {
  if (typeof value === "string") return goString(value);
  if (Array.isArray(value)) return `(list ${value.map(goValue).join(" ")})`;
  if (isFields(value)) return `(dict ${Object.entries(value).flat().map(goValue).join(" ")})`;
  if (typeof value === "boolean") return String(value);
  if (typeof value !== "number" || !Number.isFinite(value)) return "nil";
  return Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? `(int64 ${value})` : value.toExponential();
}
var NOT_TRANSLITERATED = "slugify gets letters that prunecheck does not transliterate";
var LATIN_LETTERS = Array.from({ length: 384 - 192 }, (_, index) => String.fromCharCode(192 + index));
var WITHOUT_ACCENTS = [...groupBy(LATIN_LETTERS, (letter) => letter.normalize("NFD").charAt(0).toLowerCase())].filter(([plain2]) => /[a-z]/.test(plain2)).map(([plain2, letters]) => `$slug = regexReplaceAll "[${letters.join("")}]" $slug "${plain2}"`);
var define = (name, actions) => [`define "${name}"`, ...actions, "end"].map((action) => `{{ ${action} -}}
`).join("");
var HELPERS = [
  define("key", [
    "$map := index . 0",
    'if typeIs "map[string]string" $map',
    "$map = toJson $map | fromJson",
    "end",
    'if kindIs "invalid" $map',
    'printf "[%d] nil data; no entry for key %q" (index . 2) (index . 1) | fail',
    'else if and (kindIs "map" $map) (not (hasKey $map (index . 1)))',
    'printf "[%d] map has no entry for key %q" (index . 2) (index . 1) | fail',
    "end"
  ]),
  define("values", [
    "$values := list",
    "range .map",
    "$values = append $values .",
    "end",
    '$_ := set . "values" $values'
  ]),
  define("slugify", [
    `$slug := regexReplaceAll "[\\"'\u2019]" . "" | replace "&" "and" | replace "@" "at"`,
    'if regexMatch "[^[:ascii:]]" $slug',
    ...WITHOUT_ACCENTS,
    '$slug = regexReplaceAll "[\u2012\u2013\u2014\u2015]" $slug "-" | replace "\xDF" "ss"',
    'if regexMatch "[^[:ascii:]]" $slug',
    `fail "${NOT_TRANSLITERATED}"`,
    "end",
    "end",
    '$slug = regexReplaceAll "[^a-z0-9_]+" (lower $slug) "-" | trimAll "-_"',
    "if gt (len $slug) 63",
    '$slug = regexReplaceAll "-[^-]*$" (trunc 64 $slug) "" | trunc 63',
    "end",
    "$slug"
  ])
].join("");

// src/controllers/flux-operator/resource-set/template/helm-script.ts
import { mkdir as mkdir2, rm as rm3, writeFile as writeFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";
import { setImmediate as setImmediate2 } from "node:timers/promises";
var output = (pipeline) => `${pipeline} | b64enc | printf "%s,"`;
async function runScript(actions, services) {
  const helm = await services.tools.get("helm");
  const script = actions.map((action) => `{{ ${action} -}}
`).join("");
  return recall(services, ["script", helm.version, HELPERS, script], () => runWithOthers(script, helm));
}
var batches = /* @__PURE__ */ new WeakMap();
async function runWithOthers(script, helm) {
  const batch = getOrCreate(batches, helm, () => {
    const scripts = [];
    const results = setImmediate2().then(() => {
      batches.delete(helm);
      return runAll(scripts, helm);
    });
    return { scripts, results };
  });
  const index = batch.scripts.push(script) - 1;
  return (await batch.results)[index];
}
async function runAll(scripts, helm) {
  const { exitCode, stdout, stderr } = await runHelm2(scripts, helm);
  if (exitCode === 0) {
    const printed = new Map(Array.from(stdout.matchAll(/^script(\d+): "(.*)"/gm), ([, at, all]) => [Number(at), all]));
    const outputsOf2 = (index) => printed.get(index)?.split(",").slice(0, -1) ?? [];
    return scripts.map((_, index) => outputsOf2(index).map((text) => Buffer.from(text, "base64").toString()));
  }
  if (scripts.length === 1) return [failureIn(stderr)];
  const halves = [scripts.slice(0, scripts.length >> 1), scripts.slice(scripts.length >> 1)];
  return (await Promise.all(halves.map((half) => runAll(half, helm)))).flat();
}
async function runHelm2(scripts, helm) {
  const folder = scratchFolder();
  const files = {
    "Chart.yaml": "apiVersion: v2\nname: sets\nversion: 1.0.0\n",
    "templates/_helpers.tpl": HELPERS,
    ...Object.fromEntries(scripts.map((script, at) => [`templates/${at}.yaml`, `script${at}: "${script}"
`]))
  };
  try {
    await mkdir2(join4(folder, "templates"));
    for (const [name, text] of Object.entries(files)) await writeFile2(join4(folder, name), text);
    return await helm.run(["template", "sets", "."], { cwd: folder });
  } finally {
    await rm3(folder, { recursive: true, force: true });
  }
}
function failureIn(stderr) {
  const said = stderr.replace(/\s*Use --debug flag.*/s, "").trim();
  const line = [...said.matchAll(/sets\/templates\/0\.yaml:(\d+)/g)].at(-1)?.[1];
  const problem = /^Error: (?:parse|execution) error at \(.*?\): (.*)/ms.exec(said)?.[1] ?? said.split(/>:\s+/).at(-1);
  return { problem: (problem ?? said).replace(/\s+/g, " "), index: line === void 0 ? void 0 : Number(line) - 1 };
}

// src/controllers/flux-operator/resource-set/template/scan.ts
var TemplateError = class extends Error {
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
  details;
};
var WORD = String.raw`[\p{L}\p{Nd}_]`;
var FORMS = [
  ["literal", /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|`[^`]*`|'(?:[^'\\\n]|\\.){1,10}'/y],
  ["literal", /[+-]?\.?\d[\w.]*(?:(?<=[eEpP])[+-]\d+)?/y],
  ["variable", new RegExp(`\\$${WORD}*`, "uy")],
  ["field", new RegExp(`\\.${WORD}+`, "uy")],
  ["dot", /\./y],
  ["name", new RegExp(`${WORD}+`, "uy")],
  ["sign", /:=|[=|(),]/y]
];
var SPACE = /[ \t\r\n]*/y;
var OPENING = /<<(?:-[ \t\r\n])?/y;
var CLOSING = /[ \t\r\n]+->>|[ \t\r\n]*>>/y;
var COMMENT = /\/\*.*?\*\//sy;
function matchAt(form, text, position) {
  form.lastIndex = position;
  return form.exec(text)?.[0] ?? "";
}
function scan2(template) {
  const pieces = [];
  let position = 0;
  for (let start; (start = template.indexOf("<<", position)) >= 0; ) {
    const opening = matchAt(OPENING, template, start);
    const text = template.slice(position, start);
    pieces.push(opening === "<<" ? text : withoutFinalSpace(text));
    const comment = matchAt(COMMENT, template, start + opening.length);
    const { tokens, end } = readTokens(template, start, start + opening.length + comment.length);
    const source = template.slice(start, end);
    if (!comment) pieces.push({ source, tokens });
    else if (tokens.length > 0) throw new TemplateError("comment ends before closing delimiter", { action: source });
    position = end + (source.endsWith("->>") ? matchAt(SPACE, template, end).length : 0);
  }
  return [...pieces, template.slice(position)].filter((piece) => piece !== "");
}
function withoutFinalSpace(text) {
  let end = text.length;
  while (end > 0 && " 	\r\n".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
function readTokens(template, start, from) {
  const tokens = [];
  for (let position = from; ; ) {
    const closing = matchAt(CLOSING, template, position);
    if (closing) return { tokens, end: position + closing.length };
    const space = matchAt(SPACE, template, position);
    position += space.length;
    const [type, form] = FORMS.find(([, candidate]) => matchAt(candidate, template, position)) ?? [];
    if (!type || !form) {
      const problem = position < template.length ? `unexpected "${template.charAt(position)}"` : "unclosed action";
      const action = matchAt(/.*?(?:>>|$)/my, template, start);
      throw new TemplateError(`${problem}; a literal << is written as << "<<" >>`, { action });
    }
    const text = matchAt(form, template, position);
    tokens.push({ type, text, isApart: space !== "" });
    position += text.length;
  }
}

// src/controllers/flux-operator/resource-set/template/pipeline.ts
var ROOT = "$prunecheckRoot";
var CONSTANTS = /* @__PURE__ */ new Set(["true", "false", "nil"]);
var literalOf = ({ text }) => text.startsWith("`") ? goString(text.slice(1, -1).replaceAll("\r", "")) : text;
var PipelineWriter = class {
  constructor(tokens, action) {
    this.tokens = tokens;
    this.action = action;
  }
  tokens;
  action;
  position = 0;
  write() {
    const code = this.pipeline(0);
    if (this.next) throw this.unexpected();
    return code;
  }
  get next() {
    return this.tokens[this.position];
  }
  take(sign) {
    if (this.next?.text !== sign) return false;
    this.position++;
    return true;
  }
  pipeline(depth) {
    if (depth > MAX_PIPELINE_DEPTH) {
      throw new TemplateError("parentheses nest too deep", { action: this.action.source, isUncertain: true });
    }
    const declaration = this.declaration();
    let code = this.command(depth);
    while (this.take("|") && this.next && this.next.text !== ")") code = this.command(depth, code);
    return declaration + code;
  }
  declaration() {
    const ahead = this.tokens.slice(this.position, this.position + 4);
    const shape = ahead.map(({ type, text }) => type === "variable" ? "$" : text.slice(-1)).join("");
    const declared = ahead.slice(0, /^\$(,\$)?=/.exec(shape)?.[0].length ?? 0);
    this.position += declared.length;
    return declared.map(({ text }) => `${text === "$" ? ROOT : text} `).join("");
  }
  command(depth, piped) {
    const { code, name, method = code } = this.operand(depth);
    const args = [];
    while (this.next && !["|", ")"].includes(this.next.text)) {
      if (!this.next.isApart) throw this.unexpected();
      args.push(this.operand(depth).code);
    }
    if (name !== void 0) return callOf(name, args, piped);
    if (piped !== void 0) return [piped, "|", method, ...args].join(" ");
    return args.length > 0 ? [method, ...args].join(" ") : code;
  }
  operand(depth) {
    const startsAtDot = this.next?.type === "field";
    let operand = startsAtDot ? { code: "." } : this.term(depth);
    for (let isFirst = startsAtDot; this.next?.type === "field" && (isFirst || !this.next.isApart); isFirst = false) {
      const { text } = this.next;
      this.position++;
      operand = { code: fieldOf(operand.code, text.slice(1), this.action.number), method: `(${operand.code})${text}` };
    }
    return operand;
  }
  term(depth) {
    if (this.take("(")) {
      const code = this.pipeline(depth + 1);
      if (!this.take(")")) throw this.unexpected();
      return { code: `(${code})` };
    }
    const token = this.next;
    if (!token || token.type === "sign") throw this.unexpected();
    this.position++;
    const { type, text } = token;
    if (type === "literal") return { code: literalOf(token) };
    if (type !== "name" || CONSTANTS.has(text)) return { code: text === "$" ? ROOT : text };
    if (!isFunction(text)) throw new TemplateError(`function "${text}" not defined`, { action: this.action.source });
    return { code: `(${callOf(text, [])})`, name: text };
  }
  unexpected() {
    const found = this.next?.type === "sign" ? `"${this.next.text}"` : this.next?.type ?? "end of the action";
    return new TemplateError(`unexpected ${found}`, { action: this.action.source });
  }
};

// src/controllers/flux-operator/resource-set/template/translate.ts
function translate(templates) {
  const prefix = digest(templates).slice(0, 16);
  const translation = { names: templates.map((_, index) => `${prefix}.${index}`), lines: [], actions: [] };
  for (const [index, name] of translation.names.entries())
    new Translator(name, translation).add(templates[index] ?? "");
  return translation;
}
var Translator = class {
  constructor(name, translation) {
    this.name = name;
    this.translation = translation;
    this.block = definition(goString(name));
  }
  name;
  translation;
  outer = [];
  block;
  add(template) {
    for (const piece of scan2(template)) {
      if (typeof piece === "string") this.block.lines.push({ code: goString(piece) });
      else this.addAction(piece);
    }
    if (this.outer.length > 0) throw new TemplateError("it has no end", { action: this.block.action?.source });
    this.endDefinition();
  }
  addAction(action) {
    const { source, tokens } = action;
    const number = this.translation.actions.push(action) - 1;
    const pipeline = (from) => new PipelineWriter(tokens.slice(from), { number, source }).write();
    const emit = (code) => this.block.lines.push({ code, action });
    const [keyword = "", second] = tokens.map(({ text }) => text);
    const check = (isInPlace) => {
      if (!isInPlace) throw new TemplateError(`unexpected ${keyword}`, { action: source });
    };
    switch (keyword) {
      case "if":
      case "with":
      case "range":
        emit(`${keyword} ${pipeline(1)}`);
        return this.open({ keyword, action, lines: this.block.lines });
      case "else":
        check(this.block.keyword !== "define" && [void 0, "if", "with"].includes(second));
        emit(second === void 0 ? keyword : `else ${second} ${pipeline(2)}`);
        this.block.keyword = keyword;
        return;
      case "break":
      case "continue":
        check(second === void 0 && this.isInRange());
        emit(keyword);
        return;
      case "end":
        check(second === void 0 && this.outer.length > 0);
        if (this.block.keyword === "define") this.endDefinition();
        else emit(keyword);
        this.block = this.outer.pop() ?? this.block;
        return;
      case "define":
        check(tokens.length === 2 && this.outer.length === 0);
        return this.open(definition(this.nameIn(tokens[1], source), action));
      case "block":
      case "template": {
        const name = this.nameIn(tokens[1], source);
        emit(`template ${name} (list ${INPUTS} ${tokens.length > 2 ? `(${pipeline(2)})` : "nil"})`);
        if (keyword === "block") this.open(definition(name, action));
        return;
      }
      default:
        emit(pipeline(0));
    }
  }
  open(block) {
    this.outer.push(this.block);
    this.block = block;
  }
  isInRange() {
    const blocks = [...this.outer, this.block];
    return blocks.findLast(({ keyword }) => keyword === "range" || keyword === "define")?.keyword === "range";
  }
  endDefinition() {
    this.translation.lines = this.translation.lines.concat(this.block.lines, { code: "end" }, { code: "end" });
  }
  /** The operator parses each template apart, so a name that one defines means nothing in another. */
  nameIn(token, action) {
    const literal2 = token?.type === "literal" ? literalOf(token) : "";
    if (!literal2.startsWith('"')) throw new TemplateError("the name of a template must be a string", { action });
    return `"${this.name}:${literal2.slice(1)}`;
  }
};
function definition(name, action) {
  const start = [`define ${name}`, `${INPUTS} := index . 0`, `range ${ROOT} := slice . 1`];
  return { keyword: "define", action, lines: start.map((code) => ({ code, action })) };
}

// src/controllers/flux-operator/resource-set/template/unknown-inputs.ts
var STEERING = /* @__PURE__ */ new Set(["if", "else", "with", "range"]);
function actionsOnUnknowns(actions, inputSets) {
  const names = new Set(unknownKeys(inputSets));
  return actions.filter(({ source, tokens }) => {
    const isAffected = holdsUnknown(source) || tokens.some(({ text }) => names.has(text.replace(/^[."]|"$/g, "")));
    const [first, second] = tokens;
    if (isAffected && first && second?.text.endsWith("=")) names.add(first.text);
    return isAffected;
  });
}
var steers = ({ tokens }) => STEERING.has(tokens[0]?.text ?? "");
function unknownKeys(value, key = "") {
  if (Array.isArray(value)) return value.flatMap((item) => unknownKeys(item, key));
  if (isFields(value)) return Object.entries(value).flatMap(([name, item]) => unknownKeys(item, name));
  return holdsUnknown(value) ? [key] : [];
}

// src/controllers/flux-operator/resource-set/template/evaluate.ts
async function evaluate(templates, inputSets, services) {
  const translation = translate(await asTexts(templates, services));
  if (templates.length === 0 || inputSets.length === 0) return { texts: templates.map(() => []), isUncertain: false };
  const calls = translation.names.flatMap((name) => ["range $sets", output(`include "${name}" (list . nil)`), "end"]);
  const script = [...translation.lines.map(({ code }) => code), `$sets := ${goValue(inputSets)}`, ...calls];
  const result = await runScript(script, services);
  if (!Array.isArray(result)) throw errorOf(result, translation, inputSets);
  return {
    texts: templates.map((_, index) => result.slice(index * inputSets.length, (index + 1) * inputSets.length)),
    isUncertain: actionsOnUnknowns(translation.actions, inputSets).some(steers)
  };
}
async function asTexts(templates, services) {
  const script = templates.flatMap((entry) => typeof entry === "string" ? [] : output(`toYaml ${goValue(entry)}`));
  const printed = script.length > 0 ? await runScript(script, services) : [];
  if (!Array.isArray(printed)) throw new TemplateError(printed.problem, { isUncertain: true });
  let next = 0;
  return templates.map((entry) => typeof entry === "string" ? entry : `${printed[next++] ?? ""}
`);
}
function errorOf({ problem, index }, { lines, actions }, inputSets) {
  const [, number, missingKey] = /^\[(\d+)\] (.*)/.exec(problem) ?? [];
  const action = number === void 0 ? lines[index ?? -1]?.action : actions[Number(number)];
  const affected = actionsOnUnknowns(actions, inputSets);
  const mayBeOurs = affected.some((other) => steers(other) || other === action && missingKey === void 0);
  const isUncertain = index === void 0 || problem === NOT_TRANSLITERATED || mayBeOurs;
  const message = (missingKey ?? problem).replace(/"[0-9a-f]{16}\.\d+:/g, '"');
  return new TemplateError(message, { action: action?.source, isUncertain });
}

// src/controllers/flux-operator/resource-set/build.ts
var GIVE_VALUES = 'add the ConfigMap or Secret that holds the variables to "existing"';
var stalls = (message) => new RenderFailure("broken", message);
function templatesOf({ spec }) {
  const own = templatesIn(spec, "", "");
  const steps = listAt(spec, "steps");
  if (steps.length === 0) return own;
  if (own.length > 0) throw stalls("spec.steps cannot stand beside spec.resources or spec.resourcesTemplate");
  if (steps.length > MAX_STEPS) throw stalls(`spec.steps has more than ${MAX_STEPS} entries`);
  return steps.flatMap((step, index) => {
    const name = textAt(step, "name") ?? "";
    const templates = templatesIn(step, `steps[${index}].`, name);
    if (templates.length === 0) throw stalls(`step "${name}" has neither resources nor resourcesTemplate`);
    return templates;
  });
}
function templatesIn(holder, prefix, step) {
  const entries = listAt(holder, "resources").map((content, index) => {
    const field = `${prefix}resources[${index}]`;
    if (typeof content === "string") throw failureAt(field, "is a text, and no object", holdsUnknown(content));
    return { field, step, content };
  });
  const text = textAt(holder, "resourcesTemplate");
  return text === void 0 ? entries : [...entries, { field: `${prefix}resourcesTemplate`, step, content: text }];
}
function failureAt(field, problem, isUncertain) {
  const message = `spec.${field} ${problem}`;
  return isUncertain ? new RenderFailure("unreachable", message, { remedy: GIVE_VALUES }) : stalls(message);
}
async function buildObjects(templates, inputSets, services) {
  const active = templates.filter(({ content }) => JSON.stringify(content).includes("<<"));
  const { texts: texts2, isUncertain } = await run(active, inputSets ?? [{}], services);
  const built = /* @__PURE__ */ new Map();
  let hasUnknownSwitch = false;
  for (const template of inputSets?.length === 0 ? [] : templates) {
    const { content, step } = template;
    const outputs = new Set(texts2[active.indexOf(template)] ?? [content]);
    const isFiltered = inputSets !== void 0 || typeof content === "string";
    for (const object of [...outputs].flatMap((printed) => objectsIn2(printed, template))) {
      const mode = isFiltered ? annotationOf(object, "reconcile") : void 0;
      if (mode === "disabled") continue;
      hasUnknownSwitch ||= holdsUnknown(mode);
      const first = getOrCreate(built, keyOf(object), () => ({ object, step }));
      if (first.step !== step) throw stalls(`${formatRef(refOf(object))} is in step "${first.step}" and in "${step}"`);
      if (!isFiltered) first.object = object;
    }
  }
  const doubts = isUncertain || hasUnknownSwitch ? ["a condition hangs on an input that is unknown offline"] : [];
  const names = [...new Set(templates.map(({ step }) => step))];
  const steps = Array.from(built.values(), ({ step }) => names.indexOf(step));
  return { objects: Array.from(built.values(), ({ object }) => object), doubts, steps };
}
async function run(templates, inputSets, services) {
  const contents = templates.map(({ content }) => content);
  try {
    return await evaluate(contents, inputSets, services);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const { action, isUncertain } = error.details;
    const makesSecret = /\bkind\W+Secret\b/.test(JSON.stringify(contents));
    const quote2 = (text) => text.replace(/\s+/g, " ").slice(0, MAX_QUOTED_LENGTH);
    const code = makesSecret ? action?.replace(/["`].*/s, "\u2026 >>") : action;
    const words = makesSecret ? error.message.replace(/(error calling \w+|can't iterate).*/s, "$1") : error.message;
    const message = `${code ? `at ${quote2(code)}: ` : ""}${quote2(words)}`;
    const hasNoInputs = inputSets.length === 1 && Object.keys(inputSets[0] ?? {}).length === 0;
    const remedy = hasNoInputs && words.includes("no entry for key") ? "a set without inputs runs its templates once; give it an input, or delete the whole set" : void 0;
    throw new RenderFailure(isUncertain ? "unreachable" : "broken", message, { remedy });
  }
}
function objectsIn2(printed, { field, content }) {
  const all = typeof printed === "string" ? documentsIn(printed, field) : [printed];
  const isEntry = typeof content !== "string";
  const documents = isEntry ? [all[0]] : all;
  const lacks = (what, document) => failureAt(field, `gives a document without ${what}`, typeof document === "string" && holdsUnknown(document));
  return documents.flatMap((document) => {
    if (!textAt(document, "kind")) throw lacks("a kind", document);
    const items = !isEntry && Array.isArray(valueAt(document, "items")) ? listAt(document, "items") : [document];
    const named = items.filter((item) => textAt(item, "metadata", "name")).flatMap(toObjects);
    if (isEntry && named.length === 0) throw lacks("an apiVersion, or without a name that is a string", document);
    return named.filter(({ apiVersion }) => isEntry || groupOf(apiVersion) !== "kustomize.config.k8s.io");
  });
}
function documentsIn(text, field) {
  try {
    return parseYamlDocuments(text, field).map(({ value }) => value);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    const line = error.location?.line ?? 1;
    const near = text.split("\n").slice(Math.max(0, line - 2), line + 1);
    throw failureAt(field, `gives invalid YAML, at line ${line} of its output`, holdsUnknown(near));
  }
}

// src/controllers/flux-operator/resource-set/copies.ts
function fillCopies(objects, { cluster, before }) {
  const requirements = [];
  const filled = objects.map((object) => {
    const isConfigMap = isKind(object, CONFIG_MAP);
    const original = (isConfigMap || isKind(object, SECRET)) && referenceIn(object, "copyFrom", object.kind);
    const kubeConfig = isConfigMap && referenceIn(object, "convertKubeConfigFrom", SECRET.kind);
    requirements.push(...[original, kubeConfig].flatMap((requirement) => requirement || []));
    const copy2 = original ? copyOf(cluster.get(original.ref) ?? before?.get(original.ref), original.ref, object) : object;
    return kubeConfig ? withServerOf(kubeConfig.ref, copy2) : copy2;
  });
  const own = new Set(objects.map(keyOf));
  const summed = objects.flatMap(checksumSourcesIn).filter((ref) => !own.has(refKey(ref)));
  const all = [...requirements, ...summed.map((ref) => ({ field: "checksumFrom", ref }))];
  return { objects: filled, requirements: uniqueBy(all, ({ ref }) => refKey(ref)) };
}
function referenceIn(object, field, kind) {
  const value = annotationOf(object, field);
  if (value === void 0) return void 0;
  const [, namespace, name] = /^([^/]+)\/([^/:]+)(?::[^/]*)?$/.exec(value) ?? [];
  if (name !== void 0) return { field, ref: { group: "", kind, namespace, name } };
  if (holdsUnknown(value)) return { field, ref: { group: "", kind, namespace: value, name: value } };
  const problem = `${operatorKey(field)} of ${formatRef(refOf(object))} is "${value}", and not namespace/name`;
  throw new RenderFailure("broken", problem);
}
function copyOf(original, ref, object) {
  if (!original || typeof original.data === "string") {
    const { stringData, ...rest } = object;
    return { ...rest, data: placeholder(refKey(ref)) };
  }
  const entries = Object.fromEntries(configData(original));
  if (isKind(object, SECRET)) return { type: textAt(original, "type") ?? "Opaque", ...object, stringData: entries };
  return { ...object, data: entries, ...original.binaryData !== void 0 && { binaryData: original.binaryData } };
}
function withServerOf(secret, object) {
  const unknown2 = (key) => placeholder(`${refKey(secret)} ${key}`);
  return { ...object, data: { address: unknown2("address"), "ca.crt": unknown2("ca.crt"), ...fieldsAt(object, "data") } };
}
function checksumSourcesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  const listed2 = textAt(value, "metadata", "annotations", operatorKey("checksumFrom"))?.split(",") ?? [];
  const refs = listed2.flatMap((entry) => {
    const [kind = "", namespace, name] = entry.trim().split("/");
    return name ? [{ group: "", kind, namespace, name }] : [];
  });
  return [...refs, ...Object.values(value).flatMap(checksumSourcesIn)];
}

// src/controllers/flux-operator/resource-set/inputs.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";

// src/controllers/flux-operator/resource-set/input-id.ts
var ADLER_MODULUS = 65521;
function inputId(text) {
  let [sum, sumOfSums] = [1, 0];
  for (const byte of Buffer.from(text)) {
    sum = (sum + byte) % ADLER_MODULUS;
    sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
  }
  return String(sumOfSums * 2 ** 16 + sum);
}

// src/controllers/flux-operator/resource-set/providers.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/sources/copy-rules.ts
import { posix as posix6 } from "node:path";
var isGlob = (pattern) => /[*?[\]]/.test(pattern);
var isTarball = (path) => /\.(?:tgz|tar\.gz)$/i.test(path);
function fixedPart(pattern) {
  const parts = pattern.split("/");
  return treePath(...isGlob(pattern) ? parts.slice(0, parts.findIndex(isGlob)) : parts) ?? "";
}
async function copyAll(rules, sources) {
  const assembly = new Assembly();
  for (const rule of rules) {
    const source = sources.get(rule.alias);
    if (source) await copy(assembly, rule, source);
  }
  return assembly.finish();
}
async function copy(assembly, rule, source) {
  const { from, strategy } = rule;
  const { tree } = source;
  const to = treePath(rule.to);
  const shown2 = `"@${rule.alias}/${from}"`;
  if (to === void 0 || treePath(from) === void 0) throw broken(`the copy of ${shown2} leaves its artifact`);
  if (!["Overwrite", "Merge", "Extract"].includes(strategy))
    throw unreachable(`strategy "${strategy}" is not modelled`);
  const base = fixedPart(from);
  const submodule = submoduleFailure(tree, base);
  if (submodule) throw submodule;
  const excluded = exclusion(rule.exclude, tree.isFolder(base) ? base : "");
  const found = isGlob(from) ? glob(tree, from, strategy === "Extract") : [base].filter((path) => exists(tree, path));
  const chosen = found.filter((path) => !excluded(path) || !isGlob(from) && tree.isFolder(path));
  if ((isGlob(from) ? chosen : found).length === 0) throw broken(`${shown2} matches no file`);
  for (const path of chosen) {
    const file = tree.entry(path);
    const target = destination(rule, path, to, file !== void 0 && !assembly.isFolder(to));
    if (strategy === "Extract") {
      if (file && isTarball(path)) assembly.copy(foreign(await readArchive(await file.read())), "", to);
      else if (!isGlob(from)) throw broken(`${shown2} is not a .tgz or .tar.gz file`);
    } else if (file) {
      const earlier = strategy === "Merge" ? assembly.entry(target) : void 0;
      assembly.add(target, earlier ? await merged(earlier, file) : file, source.repositoryPath(path));
    } else {
      for (const entry of filesBelow(tree, path, excluded)) {
        assembly.add(joinPath(target, below(path, entry.path)), entry, source.repositoryPath(entry.path));
      }
    }
  }
}
var exists = (tree, path) => tree.isFolder(path) || tree.isFile(path);
function destination(rule, path, to, mayRename) {
  if (!isGlob(rule.from)) return mayRename && !rule.to.endsWith("/") ? to : joinPath(to, posix6.basename(path));
  const folder = rule.from.endsWith("/**") ? rule.from.slice(0, -"**".length) : "";
  return joinPath(to, path.startsWith(folder) ? path.slice(folder.length) : path);
}
function glob(tree, pattern, recursive) {
  if (recursive) {
    const paths = tree.walk(fixedPart(pattern)).map(({ path }) => path);
    return paths.filter(deepMatcher(pattern));
  }
  const parts = pattern.split("/").filter((part) => part !== ".");
  return parts.map(nameMatcher).reduce(
    (level, matches) => level.flatMap((folder) => {
      const { files, folders } = tree.children(folder);
      return [...files.map(({ path }) => path), ...folders].filter((path) => matches(below(folder, path))).sort();
    }),
    [""]
  );
}
function deepMatcher(pattern) {
  const alternatives = q(pattern.replaceAll("[!", "[^"), { braceExpandMax: MAX_GLOB_ALTERNATIVES });
  const matchers = alternatives.map((alternative) => pathMatcher(alternative.split("/")));
  return (path) => matchers.some((matches) => matches(path.split("/")));
}
function exclusion(patterns, base) {
  const matchers = patterns.map(deepMatcher);
  return (path) => matchers.some(
    (matches, index) => matches(path) || matches(below(base, path)) || !patterns[index]?.includes("/") && matches(posix6.basename(path))
  );
}
function filesBelow(tree, folder, excluded) {
  const { files, folders } = tree.children(folder);
  return [
    ...files.filter(({ path }) => !excluded(path)),
    ...folders.filter((path) => !excluded(path)).flatMap((path) => filesBelow(tree, path, excluded))
  ];
}
async function merged(earlier, later) {
  const values = mergeFields(await valuesIn(earlier), await valuesIn(later));
  return memoryFile(earlier.path, Buffer.from(printYaml(values, { sortKeys: true })));
}
async function valuesIn(file) {
  const text = decodeText(await file.read());
  let values;
  try {
    values = parseYaml(text, file.path) ?? {};
  } catch (error) {
    throw broken(messageOf(error));
  }
  if (!isFields(values)) throw broken(`${file.path} cannot be merged, as it is not a YAML map`);
  return values;
}

// src/sources/generator.ts
var ARTIFACT_GENERATOR = { group: "source.extensions.fluxcd.io", kind: "ArtifactGenerator" };
var EXTERNAL_ARTIFACT = { group: SOURCE_GROUP, kind: "ExternalArtifact" };
var CAPTURE = /\{(\w+)\}/g;
async function findRecipe({ namespace, name }, cluster, artifactOf) {
  const generators = cluster.list(ARTIFACT_GENERATOR, namespace);
  const pathPattern = (generator) => textAt(generator, "spec", "pathPattern");
  for (const generator of generators.toSorted((a, b) => Number(!!pathPattern(a)) - Number(!!pathPattern(b)))) {
    const found = (await outputsOf(generator, artifactOf)).find((output2) => output2.name === name);
    if (found) return recipeOf(generator, found.entry, found.captures);
  }
  throw unreachable("no ArtifactGenerator that was rendered makes it");
}
async function artifactsMadeBy(generator, artifactOf) {
  return (await outputsOf(generator, artifactOf)).map(({ name, captures }) => {
    const labels = {
      ...toLabels(fieldsAt(generator, "spec", "commonMetadata", "labels")),
      ...Object.fromEntries(Array.from(captures, ([key, value]) => [key, value.toLowerCase()])),
      "app.kubernetes.io/managed-by": "source-watcher",
      [`${ARTIFACT_GENERATOR.group}/generator`]: placeholder(`uid of ${keyOf(generator)}`)
    };
    const metadata = { name, namespace: generator.metadata.namespace, labels };
    return { apiVersion: `${SOURCE_GROUP}/v1`, kind: EXTERNAL_ARTIFACT.kind, metadata };
  });
}
async function outputsOf(generator, artifactOf) {
  let matches = [/* @__PURE__ */ new Map()];
  const pattern = textAt(generator, "spec", "pathPattern");
  if (pattern !== void 0) {
    const [alias, path] = splitAlias(pattern);
    matches = await capturesIn((await artifactOf(sourceOf3(generator, alias))).tree, path);
  }
  return matches.flatMap(
    (captures) => listAt(generator, "spec", "artifacts").map((entry) => {
      return { name: fill(textAt(entry, "name"), captures).toLowerCase(), entry, captures };
    })
  );
}
function recipeOf(generator, output2, captures) {
  const rules = listAt(output2, "copy").map((rule) => {
    const [alias, from] = splitAlias(fill(textAt(rule, "from"), captures));
    const [target, to] = splitAlias(fill(textAt(rule, "to"), captures));
    if (target !== "artifact") throw broken(`a copy rule writes to "@${target}/" instead of "@artifact/"`);
    return { alias, from, to, exclude: textsAt(rule, "exclude"), strategy: textAt(rule, "strategy") ?? "Overwrite" };
  });
  const inputs = Array.from(
    groupBy(rules, ({ alias }) => alias),
    ([alias, own]) => ({ alias, source: sourceOf3(generator, alias), paths: own.map(({ from }) => fixedPart(from)) })
  );
  return { generator: formatRef(refOf(generator)), rules, inputs };
}
function sourceOf3(generator, alias) {
  const source = listAt(generator, "spec", "sources").find((entry) => textAt(entry, "alias") === alias);
  if (!source) throw broken(`${formatRef(refOf(generator))} has no source with the alias "${alias}"`);
  return {
    group: SOURCE_GROUP,
    kind: textAt(source, "kind") ?? "",
    namespace: textAt(source, "namespace") ?? generator.metadata.namespace,
    name: textAt(source, "name") ?? ""
  };
}
function splitAlias(text) {
  const [, alias, path = ""] = /^@([^/]+)\/(.*)$/s.exec(text) ?? [];
  if (alias === void 0) throw broken(`"${text}" in an ArtifactGenerator does not have the form @alias/path`);
  return [alias, path];
}
function fill(text, captures) {
  return (text ?? "").replace(CAPTURE, (whole, name) => captures.get(name) ?? whole);
}
async function capturesIn(tree, pattern) {
  const { RE2JS } = await import("./build-LBSPBUDO.js");
  const pieces = pattern.split(CAPTURE);
  const names = pieces.filter((_piece, index) => index % 2 === 1);
  const expression = RE2JS.compile(pieces.map((piece, index) => index % 2 ? "([^/]+)" : RE2JS.quote(piece)).join(""));
  const folders = pattern.split("/").reduce((level) => level.flatMap((path) => tree.children(path).folders), [""]);
  return folders.map((folder) => expression.matcher(folder)).filter((matcher) => matcher.matches()).map((matcher) => new Map(names.map((name, index) => [name, matcher.group(index + 1) ?? ""])));
}

// src/controllers/flux-operator/resource-set/providers.ts
var INPUT_PROVIDER = { group: RESOURCE_SET.group, kind: "ResourceSetInputProvider" };
var SUPPLIED = /* @__PURE__ */ new Set(["id", "sha", "branch", "tag", "digest", "author", "title", "labels"]);
var QUERY_FIELDS = ["type", "url", "filter", "skip", "selectors"];
function providersOf(set, cluster) {
  const { namespace } = set.metadata;
  const found = listAt(set, "spec", "inputsFrom").flatMap((entry) => {
    const name = textAt(entry, "name");
    if (name) return cluster.get({ ...INPUT_PROVIDER, namespace, name }) ?? [];
    const selector = valueAt(entry, "selector");
    return cluster.list(INPUT_PROVIDER, namespace).filter(({ metadata }) => matchesSelector(selector, metadata.labels));
  });
  return sortedBy(uniqueBy(found, keyOf), ({ metadata }) => metadata.name);
}
async function exportsOf(provider, context, services) {
  const previous = context.before?.get(refOf(provider));
  if (previous && previous !== provider && isSuspended(provider)) {
    return exportsOf(previous, { ...context, before: void 0 }, services);
  }
  const samples = samplesOf(provider, context);
  const defaults = fieldsAt(provider, "spec", "defaultValues");
  const type = textAt(provider, "spec", "type");
  if (type === "Static") return [{ ...defaults, id: samples?.[0]?.id ?? placeholder(`id of ${keyOf(provider)}`) }];
  const found = type === "ExternalArtifact" ? await artifactInputs(provider, context, services) : void 0;
  if (Array.isArray(found)) return found.map((inputs) => ({ ...defaults, ...inputs }));
  if (!samples) return found ?? unknown(provider, `which has the type ${type ?? '""'}`);
  if (previous && samplesAreOutdated(provider, previous))
    return unknown(provider, "whose samples predate its new spec");
  const current = Object.entries(defaults).filter(([key]) => type !== "ExternalService" && !SUPPLIED.has(key));
  return samples.map((sample) => ({ ...defaults, ...sample, ...Object.fromEntries(current) }));
}
function unknown(provider, clause) {
  const name = formatRef(refOf(provider));
  return new RenderFailure("unreachable", `the inputs from ${name}, ${clause}`, {
    remedy: `give samples in status.exportedInputs of ${name}, in its manifest or under "existing"`,
    identity: [queryOf(provider), valueAt(provider, "spec", "defaultValues")]
  });
}
var queryOf = (provider) => QUERY_FIELDS.map((field) => valueAt(provider, "spec", field));
var exported = (provider) => valueAt(provider, "status", "exportedInputs");
function samplesOf(provider, { existing }) {
  const key = keyOf(provider);
  const samples = exported(provider) ?? exported(existing.find((object) => keyOf(object) === key));
  return Array.isArray(samples) ? samples.filter(isFields) : void 0;
}
function samplesAreOutdated(provider, previous) {
  return !isDeepStrictEqual5(queryOf(provider), queryOf(previous)) && isDeepStrictEqual5(exported(provider), exported(previous));
}
async function artifactInputs(provider, context, services) {
  const { cluster, before } = context;
  const selected = [];
  for (const selector of listAt(provider, "spec", "selectors")) {
    if (holdsUnknown(selector)) return unknown(provider, "whose selector holds a value that is unknown offline");
    const scope = textAt(selector, "namespace") ?? provider.metadata.namespace;
    const namespace = scope === "*" ? void 0 : scope;
    const hasArtifacts = (view) => [ARTIFACT_GENERATOR, EXTERNAL_ARTIFACT].some((type) => view?.list(type, namespace).length);
    if (![cluster, before].some(hasArtifacts)) return unknown(provider, "whose artifacts nothing in Git makes");
    const artifacts = [...cluster.list(EXTERNAL_ARTIFACT, namespace)];
    for (const generator of cluster.list(ARTIFACT_GENERATOR, namespace)) {
      try {
        artifacts.push(...await artifactsMadeBy(generator, (source) => services.sources.artifact(source, context)));
      } catch (error) {
        if (!(error instanceof RenderFailure)) throw error;
        const { message, details } = unknown(provider, `since ${error.message}`);
        const identity = [details.identity, generator.spec, error.details.identity];
        return new RenderFailure("unreachable", message, { ...details, ...error.details, identity });
      }
    }
    const name = textAt(selector, "name");
    const isSelected = ({ metadata }) => name ? metadata.name === name : matchesSelector(selector, metadata.labels);
    selected.push(...artifacts.filter(isSelected));
  }
  const limit = Number(valueAt(provider, "spec", "filter", "limit")) || DEFAULT_PROVIDER_LIMIT;
  return sortedBy(uniqueBy(selected, keyOf), ({ metadata: { namespace = "", name } }) => `${namespace} ${name}`).slice(0, limit).map(({ metadata: { labels, namespace = "", name } }) => ({
    ...labels,
    id: inputId(`${namespace}/${name}`),
    name,
    namespace,
    revision: placeholder(`revision of ${namespace}/${name}`)
  }));
}

// src/controllers/flux-operator/resource-set/inputs.ts
async function inputsOf(set, context, services) {
  const strategy = textAt(set, "spec", "inputStrategy", "name") ?? "Flatten";
  if (strategy !== "Flatten" && strategy !== "Permute") {
    throw new RenderFailure(holdsUnknown(strategy) ? "unreachable" : "broken", `"${strategy}" is no input strategy`);
  }
  requireProviders(set, context);
  const providers = providersOf(set, context.cluster);
  const origins = [originOf(set, listAt(set, "spec", "inputs").filter(isFields))];
  const unknowns = unknownsInSpec(set, providers, context);
  for (const provider of providers) {
    const exported2 = await exportsOf(provider, context, services);
    if (Array.isArray(exported2)) origins.push(originOf(provider, exported2));
    else unknowns.push(exported2);
  }
  if (strategy === "Permute" && unknowns.length > 0) return { sets: [], unknowns };
  const keepsEmpty = flagAt(set, "spec", "inputStrategy", "includeEmptyProviders");
  const sets = strategy === "Permute" ? permute(origins.filter((origin2) => keepsEmpty || origin2.sets.length > 0)) : origins.flatMap((origin2) => origin2.sets);
  const runsOnce = sets.length + unknowns.length + listAt(set, "spec", "inputsFrom").length === 0;
  return { sets: runsOnce ? void 0 : sets, unknowns };
}
function requireProviders(set, { cluster }) {
  for (const entry of listAt(set, "spec", "inputsFrom")) {
    const name = textAt(entry, "name");
    if (name === void 0 && !isFields(valueAt(entry, "selector")) && !holdsUnknown(entry)) {
      throw new RenderFailure("broken", "an entry of spec.inputsFrom has neither a name nor a selector");
    }
    const ref = name && !holdsUnknown(name) && { ...INPUT_PROVIDER, namespace: set.metadata.namespace, name };
    if (!ref || cluster.get(ref)) continue;
    throw new RenderFailure("broken", `spec.inputsFrom names ${formatRef(ref)}, which nothing makes`, {
      remedy: 'take that entry out, or add the provider to Git or to "existing"'
    });
  }
}
function unknownsInSpec(set, providers, { before }) {
  const { inputs, inputsFrom } = fieldsAt(set, "spec");
  const remedy = 'add what is missing to "existing"';
  const unknown2 = (message) => [new RenderFailure("unreachable", message, { remedy, identity: set.spec })];
  if (holdsUnknown([inputsFrom, [inputs].flat().filter((entry) => !isFields(entry))])) {
    return unknown2("the inputs that hang on a variable which is unknown offline");
  }
  const previous = before?.get(refOf(set));
  if (!before || !previous || providers.length > 0 || listAt(inputsFrom).length === 0) return [];
  const hasNeverMatched = isDeepStrictEqual6(valueAt(previous, "spec", "inputsFrom"), inputsFrom) && providersOf(previous, before).length === 0;
  const isEdited = listAt(inputs).length === 0 && !isDeepStrictEqual6(previous.spec, set.spec);
  return hasNeverMatched && isEdited ? unknown2("the inputs from its selector, which no provider in Git matches") : [];
}
function originOf({ apiVersion, kind, metadata: { name, namespace = "" } }, sets) {
  return { name, sets: sets.map((inputs) => ({ ...inputs, provider: { apiVersion, kind, name, namespace } })) };
}
function permute(origins) {
  let rows = origins.length > 0 ? [{ picks: [], inputs: {} }] : [];
  for (const { name, sets } of origins) {
    if (rows.length * sets.length > MAX_PERMUTATIONS) {
      throw new RenderFailure("broken", `the inputs have more than ${MAX_PERMUTATIONS} permutations`);
    }
    const key = name.toLowerCase().split(/[-.]/).filter(Boolean).join("_");
    rows = rows.flatMap(
      ({ picks, inputs }) => sets.map((set, index) => ({ picks: [...picks, `${key}=${index}`], inputs: { ...inputs, [key]: set } }))
    );
  }
  return rows.map(({ picks, inputs }) => ({ ...inputs, id: inputId(picks.join("/")) }));
}

// src/controllers/flux-operator/resource-set/prepare.ts
async function prepareResourceSet(set, context, services) {
  let inputsKey;
  try {
    const templates = templatesOf(set);
    const { sets, unknowns } = await inputsOf(set, context, services);
    inputsKey = digest(templates, sets);
    const built = await services.cache.once(
      `set ${inputsKey}`,
      () => (
        // With no input set for certain, the operator does not even parse the templates.
        buildObjects(sets?.length === 0 && unknowns.length === 0 ? [] : templates, sets, services)
      )
    );
    const { objects, requirements } = fillCopies(withCommonMetadata(built.objects, set), context);
    const [failure] = unknowns;
    if (failure?.details.fault) throw failure;
    const isPermuted = valueAt(set, "spec", "inputStrategy", "name") === "Permute";
    const shared = [templates, valueAt(set, "spec", "commonMetadata"), isPermuted && set.spec];
    const identities = unknowns.map(({ message, details }) => [message, details.identity]);
    const omitted = failure && { failure, key: digest(shared, identities) };
    const key = digest(objects, built.steps, built.doubts, omitted?.key, built.doubts.length > 0 && inputsKey);
    const rendering = services.cache.once(`rendering ${key}`, () => ({ ...built, objects, requirements, omitted }));
    return { key, inputs: [], run: () => Promise.resolve(rendering) };
  } catch (error) {
    if (!(error instanceof RenderFailure || error instanceof CheckError)) throw error;
    return { key: digest(set.spec, inputsKey, error.message), inputs: [], run: () => Promise.reject(error) };
  }
}

// src/controllers/flux-operator/resource-set/steps.ts
var OPT_OUT = `${operatorKey("prune")}: disabled`;
var FROM_INVENTORY2 = {
  optOut: OPT_OUT,
  howToKeep: () => `annotate it with ${OPT_OUT} in an earlier merge`,
  releasesObject: true,
  deletesUnitsFirst: true
};
var PRUNE2 = {
  ...FROM_INVENTORY2,
  why: (set) => `${set} no longer makes it, so flux-operator prunes it`,
  ifDenied: (set) => `${set} retries without end and stays not Ready`,
  followsApply: true
};
var FINALIZE2 = {
  ...FROM_INVENTORY2,
  why: (set) => `${set} is deleted, so flux-operator deletes its inventory`,
  ifDenied: (set) => `flux-operator only logs the denial and lets ${set} go, so the object stays as a silent orphan`,
  isRetried: () => false
};
var FORCE2 = {
  why: (set) => `${set} applies it with force, so flux-operator deletes it to create it anew`,
  ifDenied: (set) => `${set} fails, and fails again at each retry`,
  howToKeep: () => REPLACE_BY_HAND
};

// src/controllers/flux-operator/resource-set/prune.ts
var goesFirst = (object) => isKind(object, KUSTOMIZATION) || isKind(object, HELM_RELEASE);
var optsOut2 = (live) => hasMarker(live, "prune", "disabled", RESOURCE_SET.group);
function inDeleteOrder(objects) {
  return [...objects.filter(goesFirst), ...inPruneOrder(objects.filter((object) => !goesFirst(object)))];
}
function inventoryDeleter(holder, spec, context) {
  let denied;
  return async (manifest, intended) => {
    const ref = refOf(manifest);
    const live = context.live(HOME_CLUSTER).get(ref);
    if (!live) return;
    const stopped = denied && !goesFirst(live) ? whyStopped(denied, intended) : void 0;
    const reason = whyKept(live, holder) ?? stopped;
    if (reason) {
      context.leaveBehind(HOME_CLUSTER, ref, intended, reason);
      return;
    }
    const doubt = intended.doubt ?? unknownMarker(live, operatorKey("prune"));
    const cause = causeAfterMove(ref, holder, { ...intended, doubt }, context);
    const refusal = cause && await context.delete(HOME_CLUSTER, ref, { user: context.userOf(spec), cause });
    if (refusal && goesFirst(live) && !verdictOf(refusal).denials.every(isProtectEntry)) denied ??= ref;
  };
}
function whyKept(live, owner) {
  if (optsOut2(live)) return `it is marked ${OPT_OUT}`;
  const isOwned = matchesSelector({ matchLabels: ownerLabelsOf(owner.unit) }, live.metadata.labels);
  return isOwned ? void 0 : `its owner labels no longer name ${formatRef(owner.ref)}`;
}
function whyStopped(denied, { step }) {
  const later = step === PRUNE2 ? "; this delete is sent once that one passes" : "";
  return `flux-operator stops when the delete of ${formatRef(denied)} is denied${later}`;
}
function prune2(before, after, context) {
  const deleteObject = inventoryDeleter(before, after.unit, context);
  const omitted = after.rendering?.omitted?.failure.message;
  const doubt = omitted && `${formatRef(after.ref)} may still make it from ${omitted}`;
  const remove = (object, cause) => deleteObject(object, { ...cause, doubt: doubt ?? cause.doubt });
  return deleteStale(before, after, context, { step: PRUNE2, guardOf: suspension2, order: inDeleteOrder, remove });
}
async function doubtInterimPrune2(before, after, context) {
  const awaited = dependenciesOf(after.unit).flatMap(
    ({ ref, needsNoReadiness }) => needsNoReadiness ? [] : refKey(ref)
  );
  const providers = providersOf(after.unit, context.head.store);
  const late = providers.filter((it) => !context.base.store.get(refOf(it)) && !awaited.includes(keyOf(it)));
  const [first] = late;
  if (!first || after.suspended || after.failure) return;
  const kept = new Set(after.objects.map(keyOf));
  const stakes = new Stakes(context.head, context.before(HOME_CLUSTER));
  const atStake = before.objects.filter(
    (it) => (isUnit(it) || stakes.ofDelete(it)) && kept.has(keyOf(it)) && !optsOut2(it)
  );
  if (atStake.length === 0) return;
  const inputsFrom = providers.filter((it) => !late.includes(it)).map(({ metadata: { name } }) => ({ name }));
  const hasInputs = inputsFrom.length + listAt(after.unit, "spec", "inputs").length > 0;
  const meanwhile = { ...after.unit, spec: { ...fieldsAt(after.unit, "spec"), inputsFrom } };
  const interim = hasInputs ? (await context.buildAtHead(meanwhile))?.map(keyOf) : [];
  const reason = `it now comes from ${formatRef(refOf(first))}, which counts as empty until it has run; list that provider in dependsOn of ${formatRef(after.ref)}, with ready: true`;
  for (const object of atStake.filter((candidate) => interim && !interim.includes(keyOf(candidate)))) {
    context.mayDelete(HOME_CLUSTER, refOf(object), { step: PRUNE2, by: before.ref }, reason);
  }
}

// src/controllers/flux-operator/resource-set/controller.ts
var resourceSetController = {
  kind: RESOURCE_SET,
  settingsOf: (set) => ({ clusterId: HOME_CLUSTER, suspended: isSuspended(set), requirements: dependenciesOf(set) }),
  resume: resumeSet,
  userOf: operatorUserOf,
  prepare: prepareResourceSet,
  statusOf: inventoryOf,
  toApplied(set, rendering, place) {
    const added = { labels: ownerLabelsOf(set) };
    const owned = rendering.objects.map((object) => withFinalizer(withMetadata(place(object), added)));
    return { objects: withCommonMetadata(owned, set), hooks: [], untracked: [] };
  },
  async reconcile(before, after, context) {
    const options = { force: forceOf(after) };
    await applyObjects(before, after, context, options);
    if (before && hasNewObjects(before, after)) await prune2(before, after, context);
    if (before) await doubtInterimPrune2(before, after, context);
  },
  /** The operator tries once, and then lets the set go whatever came of it. */
  async finalize(installed, deleted, context) {
    const { live } = deleted;
    const reason = suspension2(live);
    const options = { step: FINALIZE2, ownReason: reason && `${reason} when it is deleted`, credentialOf: accountOf };
    const cause = startFinalizer(installed, deleted, options, context);
    if (!cause) return true;
    const deleteObject = inventoryDeleter(installed, live, context);
    for (const object of inDeleteOrder(installed.objects)) await deleteObject(object, cause);
    return true;
  }
};
function forceOf({ unit }) {
  const isOn = annotationOf(unit, "force")?.toLowerCase() === "enabled";
  return { step: FORCE2, covers: (object) => isOn || hasMarker(object, "force", "enabled", RESOURCE_SET.group) };
}

// src/controllers/kubernetes/contents.ts
var EMPTY_NAMESPACE = {
  why: (namespace) => `${namespace} is deleted, and Kubernetes deletes everything in it`,
  ifDenied: stuckInTerminating,
  howToKeep: (namespace) => `keep ${namespace}`,
  collection: true
};
var DELETE_INSTANCES = {
  why: (crd) => `${crd} is deleted, and Kubernetes deletes all its instances`,
  ifDenied: stuckInTerminating,
  skipsAdmission: true
};
var namespaceContents = {
  handles: (object) => isKind(object, NAMESPACE),
  async onDelete({ clusterId, live, origin: origin2 }, context) {
    const cluster = context.live(clusterId);
    const contents = () => cluster.types().flatMap((type) => cluster.list(type, live.metadata.name));
    const user = serviceAccountUser("kube-system", "namespace-controller");
    const cause = { ...origin2, step: EMPTY_NAMESPACE };
    for (const object of contents().sort((a, b) => Number(isUnit(a)) - Number(isUnit(b)))) {
      await context.delete(clusterId, refOf(object), { user, cause });
    }
    const podsGo = await deletePods(clusterId, live.metadata.name, { user, cause }, context);
    return podsGo && contents().length === 0;
  }
};
async function deletePods(clusterId, namespace, { user, cause }, context) {
  const collector = serviceAccountUser("kube-system", "generic-garbage-collector");
  const objects = ({ denials, doubts }) => denials.length + doubts.length > 0;
  let isComplete = true;
  for (const workload of WORKLOADS.flatMap((type) => context.before(clusterId).list(type, namespace))) {
    const pod = isScaledToZero(workload) ? void 0 : podOf(workload);
    if (!pod) continue;
    const verdict = await context.whatIfDeleted(clusterId, pod, user, { collection: true });
    if (!objects(verdict) || !objects(await context.whatIfDeleted(clusterId, pod, collector))) continue;
    const name = formatRef(refOf(workload));
    const doubt = LONG_RUNNING.some((type) => isKind(workload, type)) ? void 0 : `${name} may have no Pod by then`;
    const notes = [`It stands for the Pods of ${name}, which have the labels and annotations of its template.`];
    const all = { ...pod, metadata: { ...pod.metadata, name: `${workload.metadata.name}-*` } };
    context.recordObjection(clusterId, all, { user, cause: { ...cause, notes, doubt } }, verdict);
    if (verdict.denials.length > 0) isComplete = false;
  }
  return isComplete;
}
var crdInstances = {
  handles: (object) => isKind(object, CRD),
  async onDelete({ clusterId, live, origin: origin2 }, context) {
    const type = kindDefinedBy(live);
    const user = { username: "system:apiserver", groups: ["system:masters"] };
    for (const object of type ? context.live(clusterId).list(type) : []) {
      await context.delete(clusterId, refOf(object), { user, cause: { ...origin2, step: DELETE_INSTANCES } });
    }
    return true;
  }
};

// src/controllers/kubernetes/garbage-collector.ts
var COLLECT = {
  why: (owner) => `its owner ${owner} is deleted, and Kubernetes collects it by its ownerReferences`,
  ifDenied: (owner) => `${owner} goes, and the garbage collector retries this delete without end`,
  howToKeep: (owner) => `take ${owner} out of its ownerReferences in an earlier merge`
};
var dependentsIn = /* @__PURE__ */ new WeakMap();
var garbageCollector = {
  handles: () => true,
  async onDelete({ clusterId, live, origin: origin2 }, context) {
    if (origin2.after?.cause.orphan) return true;
    const before = context.before(clusterId);
    const dependents = getOrCreate(
      dependentsIn,
      before,
      () => before.types().flatMap((type) => before.list(type)).filter(({ metadata }) => listAt(metadata, "ownerReferences").length > 0).map(refOf)
    );
    const user = serviceAccountUser("kube-system", "generic-garbage-collector");
    for (const ref of dependents) {
      const cluster = context.live(clusterId);
      const owners = listAt(cluster.get(ref), "metadata", "ownerReferences").map((it) => ownerIn(before, it, ref));
      const stays = (owner) => {
        const now = owner && cluster.get(refOf(owner));
        return !owner || now !== void 0 && !now.metadata.deletionTimestamp;
      };
      if (!owners.some((owner) => owner && keyOf(owner) === keyOf(live)) || owners.some(stays)) continue;
      await context.delete(clusterId, ref, { user, cause: { ...origin2, step: COLLECT } });
    }
    return true;
  }
};
function ownerIn(cluster, reference, { namespace }) {
  const [apiVersion = "", kind = "", name = "", uid] = ["apiVersion", "kind", "name", "uid"].map(
    (key) => textAt(reference, key)
  );
  const ref = { group: groupOf(apiVersion), kind, name };
  const owner = cluster.get({ ...ref, namespace }) ?? cluster.get(ref);
  return (textAt(owner, "metadata", "uid") ?? uid) === uid ? owner : void 0;
}

// src/controllers/all.ts
var UNIT_CONTROLLERS = [kustomizeController, helmController, resourceSetController];
var CONTROLLERS = {
  of: (subject) => UNIT_CONTROLLERS.find(({ kind }) => isKind(subject, kind)),
  deleteHandlers: [namespaceContents, crdInstances, xrdInstances, garbageCollector],
  findRoot,
  reconcileRoot: deleteReplacedRoot
};

// src/cluster/stored-form.ts
function asStored(manifest) {
  const { [NOT_TEXT]: noted, ...rest } = manifest;
  const object = noted ? rest : manifest;
  if (isKind(object, NAMESPACE)) {
    const labels = { ...object.metadata.labels, "kubernetes.io/metadata.name": object.metadata.name };
    return { ...object, metadata: { ...object.metadata, labels } };
  }
  if (!isKind(object, SECRET)) return object;
  const { stringData, ...secret } = object;
  const encoded = Object.entries(fieldsAt(stringData)).map(([key, value]) => {
    const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
    return [key, Buffer.from(text).toString("base64")];
  });
  const data = { ...fieldsAt(object, "data"), ...Object.fromEntries(encoded) };
  return { type: "Opaque", ...secret, ...Object.keys(data).length > 0 && { data } };
}

// src/plan/limits.ts
var MAX_UNIT_DEPTH = 32;
var MAX_UNITS = 5e3;
var MAX_RENDERS_PER_UNIT = 25;
var MAX_SETTLING_ROUNDS = 2;
var isLarge = ({ chart }) => (chart?.bytes ?? 0) >= MIB / 2;

// src/admission/request.ts
function admissionRequest({ kinds: kinds2 }, user, object, live) {
  const subject = object ?? live;
  const ref = refOf(subject);
  return {
    operation: !object ? "DELETE" : live ? "UPDATE" : "CREATE",
    ref,
    resource: kinds2.describe(ref, versionOf(subject.apiVersion)),
    object: object ?? null,
    oldObject: live ?? null,
    user
  };
}
var describeObjection = ({ guard, message }) => `${guard}: ${message}`;

// src/cluster/immutable.ts
import { isDeepStrictEqual as isDeepStrictEqual7 } from "node:util";
var MAX_SHOWN_LENGTH = 80;
var always = () => true;
var whenBothSet = (from, to) => from !== void 0 && to !== void 0;
var whenFrozen = (_from, _to, live) => flagAt(live, "immutable");
var whenShrinking = (from, to) => {
  const [before, after] = [from, to].map(toQuantity);
  return before !== void 0 && after !== void 0 && after < before;
};
var isExternalName = (service) => textAt(service, "spec", "type") === "ExternalName";
var whenAddressMoves = (from, to, live, desired) => !isExternalName(live) && !isExternalName(desired) && Boolean(to) && (Boolean(from) || to === "None");
var unlessSuspended = (from, to, live) => {
  const images = (template) => listAt(template, "spec", "containers").map((one) => textAt(one, "image"));
  return !flagAt(live, "spec", "suspend") || differs(images(from), images(to));
};
var unlessElastic = (_from, to, live, desired) => textAt(live, "spec", "completionMode") !== "Indexed" || differs(to, valueAt(desired, "spec", "parallelism"));
var whileLoadBalancer = (from, _to, ...services) => from !== void 0 && services.every((service) => textAt(service, "spec", "type") === "LoadBalancer");
var whenAffinityMoves = (from) => from !== void 0 && !JSON.stringify(from).includes("beta.kubernetes.io/");
var unlessCopied = (_from, _to, live) => textAt(live.metadata, "uid") === void 0;
var UNCOMPARED_IN_POD = { image: "any", imagePullPolicy: "any", restartPolicy: "any" };
var whenMoreThanImages = (from, to, ...pods) => {
  const withoutImages = (containers) => listAt(containers).map((one) => ({ ...fieldsAt(one), ...UNCOMPARED_IN_POD }));
  return unlessCopied(from, to, ...pods) && differs(withoutImages(from), withoutImages(to));
};
var fields = (refuses, ...paths) => Object.fromEntries(paths.map((path) => [path, refuses]));
var WORKLOAD = fields(whenBothSet, "spec.selector");
var BINDING = fields(whenBothSet, "roleRef");
var IMMUTABLE = {
  "Deployment.apps": WORKLOAD,
  "DaemonSet.apps": WORKLOAD,
  "ReplicaSet.apps": WORKLOAD,
  "StatefulSet.apps": {
    ...WORKLOAD,
    ...fields(always, "spec.volumeClaimTemplates", "spec.serviceName", "spec.podManagementPolicy")
  },
  "Job.batch": {
    ...WORKLOAD,
    "spec.template": unlessSuspended,
    "spec.completions": unlessElastic,
    ...fields(always, "spec.completionMode", "spec.podFailurePolicy", "spec.backoffLimitPerIndex"),
    ...fields(always, "spec.successPolicy", "spec.managedBy")
  },
  "PersistentVolumeClaim.": {
    ...fields(whenBothSet, "spec.storageClassName", "spec.volumeName", "spec.accessModes"),
    ...fields(always, "spec.volumeMode", "spec.selector", "spec.resources.limits"),
    // The server keeps a copy in `dataSource`, and restores from it a reference that is removed.
    "spec.dataSourceRef": (_from, to) => to !== void 0,
    "spec.dataSource": (from, to, _live, desired) => from !== void 0 && to !== void 0 && !valueAt(desired, "spec", "dataSourceRef"),
    "spec.resources.requests.storage": whenShrinking
  },
  "PersistentVolume.": {
    ...fields(always, "spec.volumeMode", "spec.hostPath", "spec.local", "spec.nfs"),
    ...fields(always, "spec.csi.driver", "spec.csi.volumeHandle", "spec.csi.volumeAttributes"),
    ...fields(always, "spec.csi.fsType", "spec.csi.readOnly", "spec.csi.controllerPublishSecretRef"),
    ...fields(always, "spec.csi.nodeStageSecretRef", "spec.csi.nodePublishSecretRef", "spec.csi.nodeExpandSecretRef"),
    ...fields(always, "spec.awsElasticBlockStore", "spec.gcePersistentDisk"),
    "spec.nodeAffinity": whenAffinityMoves
  },
  "Pod.": {
    ...fields(whenMoreThanImages, "spec.containers", "spec.initContainers"),
    ...fields(unlessCopied, "spec.volumes", "spec.restartPolicy", "spec.securityContext", "spec.hostNetwork"),
    "spec.serviceAccountName": whenBothSet
  },
  "Service.": { "spec.clusterIP": whenAddressMoves, "spec.loadBalancerClass": whileLoadBalancer },
  "EndpointSlice.discovery.k8s.io": fields(whenBothSet, "addressType"),
  "ResourceQuota.": { "spec.scopes": (from, to) => differs(textsAt(from).sort(), textsAt(to).sort()) },
  "ConfigMap.": fields(whenFrozen, "immutable", "data", "binaryData"),
  "Secret.": { ...fields(whenFrozen, "immutable", "data"), type: always },
  "RoleBinding.rbac.authorization.k8s.io": BINDING,
  "ClusterRoleBinding.rbac.authorization.k8s.io": BINDING,
  "StorageClass.storage.k8s.io": fields(always, "parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"),
  "CSIDriver.storage.k8s.io": fields(always, "spec.attachRequired", "spec.volumeLifecycleModes"),
  "PriorityClass.scheduling.k8s.io": fields(always, "value", "preemptionPolicy"),
  "IngressClass.networking.k8s.io": fields(whenBothSet, "spec.controller"),
  "RuntimeClass.node.k8s.io": fields(whenBothSet, "handler"),
  "CustomResourceDefinition.apiextensions.k8s.io": fields(whenBothSet, "spec.scope")
};
function immutableChanges(live, desired) {
  const rules = Object.entries(IMMUTABLE[typeKey(refOf(live))] ?? {});
  const read = (object, field) => valueAt(object, ...field.split("."));
  if (rules.length === 0 || isDeepStrictEqual7(live, desired)) return [];
  const [before, after] = [live, desired].map((object) => withDefaults(asStored(object)));
  return rules.flatMap(([field, refuses]) => {
    const [from, to] = [read(before, field) ?? void 0, read(after, field) ?? void 0];
    const holdsData = /^(binaryD|d)ata$/.test(field);
    const changed = holdsData ? dataDiffers(from, to, live.kind === "Secret") : differs(from, to, field);
    if (!changed || !refuses(from, to, before, after)) return [];
    return holdsData || /^spec\.(template|containers|initContainers)$/.test(field) ? { field } : { field, ...shown(from, to) };
  });
}
function toQuantity(value) {
  return typeof value === "string" || typeof value === "number" ? parseQuantity(String(value)) : void 0;
}
var ZEROS = /* @__PURE__ */ new Set([0, "", false]);
var POINTERS = /(^|\.)(runAs(User|Group|NonRoot)|fsGroup|privileged|allowPrivilegeEscalation|readOnlyRootFilesystem|automountServiceAccountToken|enableServiceLinks)$/;
function isZero(value, path) {
  if (value === void 0 || value === null) return true;
  if (typeof value !== "object") return ZEROS.has(value) && !POINTERS.test(path);
  return Object.entries(value).every(([key, item]) => isZero(item, key));
}
var UNCOMPARED = /\.(creationTimestamp|status)$|^spec\.volumeClaimTemplates\.\d+\.(apiVersion|kind)$/;
var QUANTITIES = /\.(requests|limits|overhead)\.|\.(sizeLimit|divisor)$/;
function differs(a, b, path = "") {
  if (UNCOMPARED.test(path) || [a, b].some((side) => typeof side === "string" && holdsUnknown(side))) return false;
  if (isZero(a, path) && isZero(b, path)) return false;
  if ([a, b].some((side) => typeof side === "object" && side !== null)) {
    const keys = [...new Set([a, b].flatMap((side) => Object.keys(typeof side === "object" ? side ?? {} : {})))];
    return !holdsUnknown(keys) && keys.some((key) => differs(valueAt(a, key), valueAt(b, key), `${path}.${key}`));
  }
  if (QUANTITIES.test(path)) return toQuantity(a) !== toQuantity(b);
  return String(a) !== String(b);
}
function dataDiffers(from, to, encoded) {
  const [a, b] = [fieldsAt(from), fieldsAt(to)];
  const plain2 = (value) => encoded && typeof value === "string" && !holdsUnknown(value) ? Buffer.from(value, "base64").toString("latin1") : value;
  const keys = Object.keys({ ...a, ...b });
  return !holdsUnknown(keys) && keys.some((key) => Object.hasOwn(a, key) !== Object.hasOwn(b, key) || differs(plain2(a[key]), plain2(b[key])));
}
function shown(...values) {
  const [from = "", to = ""] = values.map(
    (value) => typeof value === "string" ? value : value === void 0 ? "unset" : JSON.stringify(value)
  );
  return Math.max(from.length, to.length) > MAX_SHOWN_LENGTH ? {} : { from, to };
}

// src/cluster/stages.ts
var STAGES = [
  checkRbac,
  resolveObject,
  decode,
  checkImmutable,
  validate,
  validateForHook,
  admit
];
function checkRbac(exchange) {
  const { caller, request, cluster, doubts } = exchange;
  if (!caller.checkRbac) return void 0;
  const write = manifestWriteOf(exchange);
  if (write) {
    const objection = exchange.standards?.authorize(write);
    return objection && { ok: false, reason: "Forbidden", message: objection.message, doubt: objection.doubt };
  }
  const target = targetOf(request);
  const allowed = can(cluster, caller.user, request.verb, target);
  if (allowed === "unknown") {
    const message = `a role bound to ${caller.user.username} was not rendered; add it to "existing"`;
    doubts.push({ guard: "RBAC", message });
  }
  if (allowed) return void 0;
  return { ok: false, reason: "Forbidden", message: forbidden(cluster, caller.user, request.verb, target) };
}
function resolveObject(exchange) {
  const { request, cluster, live } = exchange;
  if (request.verb === "list") return void 0;
  if (request.verb === "create") {
    exchange.object = asStored(request.object);
    return live && { ok: false, reason: "AlreadyExists", message: `${describe(cluster, refOf(live))} already exists` };
  }
  if (!live) return { ok: false, reason: "NotFound", message: `${describe(cluster, request.ref)} not found` };
  try {
    if ("change" in request) exchange.object = asStored(request.change(live));
    return void 0;
  } catch (error) {
    if (error instanceof InvalidChange) return { ok: false, reason: "Invalid", problems: [], message: error.message };
    throw error;
  }
}
async function decode(exchange) {
  const write = manifestWriteOf(exchange);
  exchange.problems = (write && await exchange.standards?.validate(write)) ?? [];
  return invalid(exchange.problems.filter(({ effect }) => effect === "malformed"));
}
async function checkImmutable({ live, object, problems }) {
  let listed2 = live && object ? immutableChanges(live, object) : [];
  if (live && object && listed2.length > 0) {
    const { withoutUnknownFields } = await import("./built-in-XQU6N6XK.js");
    listed2 = immutableChanges(await withoutUnknownFields(live), await withoutUnknownFields(object));
  }
  const found = problems.filter(({ immutable }) => immutable).map(({ path, message: message2, fix, doubt: doubt2 }) => ({ field: printPath(path), message: message2, fix, doubt: doubt2 }));
  const { kept: changes, doubt } = surest(uniqueBy([...listed2, ...found], ({ field }) => field));
  const [first] = changes;
  const message = first?.message ?? `${first?.field ?? ""}: field is immutable`;
  return first && { ok: false, reason: "Immutable", changes, message, doubt };
}
function validate({ problems }) {
  return invalid(problems.filter(({ effect, immutable }) => effect === "invalid" && !immutable));
}
async function validateForHook({ caller, request, standards, live, object, doubts }) {
  if (!caller.hook || !caller.checkRbac || !standards || !object || "apply" in request && request.apply) return;
  const problemsOf = (manifest) => standards.validate({ manifest, live, user: caller.user, applier: "helm-client-side" });
  const found = (await problemsOf(object)).filter(({ effect }) => effect !== "ignored" || request.verb !== "patch");
  const old = live && found.length > 0 ? await problemsOf(live) : [];
  const fresh = found.find(({ message }) => !old.some((problem) => problem.message === message));
  if (fresh) doubts.push({ guard: "the API server", message: fresh.message });
}
async function admit(exchange) {
  const verdict = exchange.caller.skipAdmission ? void 0 : await verdictFor(exchange);
  if (!verdict) return void 0;
  exchange.doubts.unshift(...verdict.doubts);
  const { kept: denials, doubt } = surest(verdict.denials);
  const [first] = denials;
  if (!first) return void 0;
  const message = `${first.guard} denied the request: ${first.message}`;
  return { ok: false, reason: "Denied", message, ...verdict, denials, doubt };
}
function verdictFor(exchange) {
  const { caller, request, cluster, admission, live, object } = exchange;
  if (request.verb === "get" || request.verb === "list") return void 0;
  const write = manifestWriteOf(exchange);
  if (write) return exchange.standards?.admit(write);
  const asked = admissionRequest(cluster, caller.user, object, live);
  return admission?.judge({
    ...asked,
    collection: request.verb === "delete" && request.collection,
    dryRun: request.dryRun
  });
}
function manifestWriteOf({ caller: { user }, request, live }) {
  return "apply" in request && request.apply ? { ...request.apply, user, live } : void 0;
}
function invalid(found) {
  const { kept: problems, doubt } = surest(found);
  return problems[0] && { ok: false, reason: "Invalid", problems, message: problems[0].message, doubt };
}
function surest(all) {
  const certain = all.filter(({ doubt }) => doubt === void 0);
  return certain.length > 0 ? { kept: certain } : { kept: all, doubt: all[0]?.doubt };
}
function targetOf(request) {
  if (request.verb === "list") return { ...request.type, namespace: request.namespace, name: request.name };
  if (request.verb === "create") return { ...refOf(request.object), name: void 0 };
  return "subresource" in request ? { ...request.ref, subresource: request.subresource } : request.ref;
}

// src/cluster/api-server.ts
var DELETION_TIME = "2000-01-01T00:00:00Z";
var ApiServer = class {
  constructor(store2, surroundings = {}) {
    this.store = store2;
    this.surroundings = surroundings;
  }
  store;
  surroundings;
  get kinds() {
    return this.store.kinds;
  }
  /** What the kubelet and the controllers see, with no request and no RBAC. */
  get view() {
    return this.store;
  }
  can(user, verb, target) {
    return can(this.store, user, verb, target);
  }
  async request(caller, request) {
    const ref = request.verb === "create" ? refOf(request.object) : "ref" in request ? request.ref : void 0;
    const exchange = this.exchangeFor(caller, request, ref && this.store.get(ref));
    const response = await this.answer(exchange);
    this.surroundings.observe?.(exchange, response);
    const [object] = response.ok ? response.objects : [];
    if (!object || request.verb === "get" || request.verb === "list" || request.dryRun) return response;
    const deleted = { ...object, metadata: { ...object.metadata, deletionTimestamp: DELETION_TIME } };
    const stored = request.verb === "delete" ? deleted : object;
    this.store.put(stored);
    if (stored.metadata.deletionTimestamp) await this.finalize(stored);
    await this.surroundings.written?.(caller, refOf(stored));
    return response;
  }
  /** What admission would say to a write that finds `live` in the store. Nothing is sent, stored or observed. */
  async whatIf(user, request, live) {
    return verdictOf(await this.preview({ user }, request, live));
  }
  /** The whole answer to such a write. */
  preview(caller, request, live) {
    return this.answer(this.exchangeFor(caller, request, live));
  }
  /** Gives the controllers a try at an object in Terminating. */
  async finalize(object) {
    const free = await this.surroundings.finalize?.(object) ?? listAt(object.metadata, "finalizers").length === 0;
    if (free) this.store.remove(refOf(object));
  }
  exchangeFor(caller, request, live) {
    const { admission, standards } = this.surroundings;
    return { caller, request, live, cluster: this.store, admission, standards, doubts: [], problems: [] };
  }
  async answer(exchange) {
    let likely;
    for (const stage of STAGES) {
      const refusal = await stage(exchange);
      if (refusal && refusal.doubt === void 0) return refusal;
      likely ??= refusal;
    }
    if (likely) return likely;
    const { request, object = exchange.live, doubts, problems } = exchange;
    const objects = request.verb === "list" ? this.store.list(request.type, request.namespace) : [object ?? []].flat();
    return { ok: true, objects, doubts, ignored: problems.filter(({ effect }) => effect === "ignored") };
  }
};

// src/plan/live-store.ts
function liveStore(clusterId, { store: store2, units }, controllers) {
  if (clusterId !== HOME_CLUSTER) {
    const there = [...units.values()].filter((unit) => unit.clusterId === clusterId);
    return new ObjectStore(there.flatMap(({ untracked, objects }) => [...untracked, ...objects]));
  }
  const home = store2.copy();
  for (const unit of controllers ? units.values() : []) {
    const live = home.get(unit.ref);
    const status = live && unit.rendering && controllers?.of(live)?.statusOf?.(unit);
    if (status) home.put({ ...live, status: { ...fieldsAt(live, "status"), ...status } });
  }
  return home;
}
function remoteEndState(clusterId, base, head) {
  const [before, after] = [liveStore(clusterId, base), liveStore(clusterId, head)];
  const there = [...head.units.values()].filter((unit) => unit.clusterId === clusterId);
  const crdsOf = (...policies) => there.flatMap(({ crdPolicy, untracked }) => policies.includes(crdPolicy) ? untracked : []).filter((object) => isKind(object, CRD) && head.ownersOf(clusterId, refOf(object)).length === 0);
  for (const crd of crdsOf("skip")) after.remove(refOf(crd));
  for (const crd of crdsOf("create")) after.put(crd);
  for (const crd of crdsOf("skip", "create")) {
    const old = before.get(refOf(crd));
    if (old) after.put(old);
  }
  for (const crd of crdsOf("replace", "unknown")) after.put(crd);
  return after;
}

// src/plan/read-tracker.ts
var ReadTracker = class {
  constructor(cluster, before) {
    this.cluster = cluster;
    this.before = before;
  }
  cluster;
  before;
  answers = [];
  asked = [];
  get kinds() {
    return this.cluster.kinds;
  }
  get(ref) {
    this.asked.push(ref);
    return this.note(() => {
      const object = this.cluster.get(ref) ?? (ref.group === SOURCE_GROUP ? this.before?.get(ref) : void 0);
      return object ? [object] : [];
    })[0];
  }
  list(type, namespace) {
    return this.note(() => this.cluster.list(type, namespace));
  }
  types() {
    return this.cluster.types();
  }
  objects() {
    return this.answers.flatMap(({ objects }) => objects);
  }
  /** The objects that were asked for by name, and that the cluster lacks. */
  misses() {
    return this.asked.filter((ref) => !this.cluster.get(ref));
  }
  areOutdated() {
    return this.answers.some(({ ask, objects }) => {
      const now = ask();
      return now.length !== objects.length || now.some((object, index) => object !== objects[index]);
    });
  }
  note(ask) {
    const objects = ask();
    this.answers.push({ ask, objects });
    return objects;
  }
};

// src/plan/secrets.ts
function noteSecrets({ objects, release }, mask) {
  const all = [...objects, ...release?.hooks ?? []];
  for (const kind of new Set(all.map(({ kind: kind2 }) => kind2))) mask.plain.add(kind);
  if (!all.some((object) => isKind(object, SECRET))) return;
  const names = release ? all.flatMap(({ metadata: { name, namespace = "" } }) => [name, namespace]) : [];
  const ownNames = new Set(names.flatMap((name) => [name, ...name.split("-")]));
  mask.addSecrets(all, (value) => ownNames.has(value));
}

// src/plan/unit-renderer.ts
var NOTHING = { objects: [], children: [], hooks: [], untracked: [], scopes: [] };
var NO_CLUSTER = new ApiServer(new ObjectStore());
function controllerOf(controllers, unit) {
  const controller = controllers.of(unit);
  if (!controller) throw new Error(`${unit.kind} is no kind of unit`);
  return controller;
}
function scopesHold({ scopes }, kinds2) {
  return scopes.every((scope) => kinds2.describe(scope).namespaced === scope.namespaced);
}
var UnitRenderer = class _UnitRenderer {
  constructor(inputs, controllers, cluster, root, base) {
    this.inputs = inputs;
    this.controllers = controllers;
    this.cluster = cluster;
    this.root = root;
    this.base = base;
  }
  inputs;
  controllers;
  cluster;
  root;
  base;
  allKinds;
  static async open(inputs, controllers, cluster, base) {
    const from = (root) => new _UnitRenderer(inputs, controllers, cluster, root, base);
    const build2 = (candidate) => from(candidate).build(candidate.unit);
    const running = base?.root && !base.rootIsSynthetic ? [base.root.unit] : void 0;
    return from(await controllers.findRoot(inputs.variant, build2, running));
  }
  /** A CRD that the change removes still tells the scope of its objects. */
  kinds() {
    const { kinds: kinds2 } = this.cluster;
    if (!this.base || kinds2 === this.base.store.kinds) return kinds2;
    if (this.allKinds?.of !== kinds2) {
      this.allKinds = { of: kinds2, kinds: new Kinds([...this.base.store.list(CRD), ...this.cluster.list(CRD)]) };
    }
    return this.allKinds.kinds;
  }
  /** The objects of a unit outside any plan, or nothing where it does not render. */
  async build(unit) {
    const job = await this.prepare(unit, this.cluster);
    const cluster = new ApiServer(this.base?.store ?? new ObjectStore());
    const { rendering } = await attempt(job.run({ cluster, upgrade: true }));
    return rendering && this.place(unit, rendering).objects;
  }
  async render(unit, pass) {
    const { base } = this;
    const key = keyOf(unit);
    const controller = controllerOf(this.controllers, unit);
    const reads = new ReadTracker(this.cluster, base?.store);
    const build2 = controller.runsHelm ? void 0 : { job: await this.prepare(unit, reads), reads };
    if (await this.isDeferred(unit, build2)) {
      const job2 = build2?.job ?? {
        key: digest(unit.spec),
        inputs: [],
        run: () => Promise.resolve({ objects: [], doubts: [] })
      };
      return { key, ref: refOf(unit), unit, ...controller.settingsOf(unit), job: job2, reads, deferred: true, ...NOTHING };
    }
    const job = build2?.job ?? await this.prepare(unit, reads);
    const cluster = controller.runsHelm ? pass.cluster : () => NO_CLUSTER;
    const rendered = base ? this.renderHead(unit, job, cluster, base) : renderBase(job, { ...pass, cluster });
    const output2 = await rendered.catch((error) => this.abort(unit, error));
    const before = base?.units.get(key);
    const same = [pass.current, before].find(
      (plan) => plan?.rendering && plan.rendering === output2.rendering && scopesHold(plan, this.kinds())
    );
    if (!same && output2.rendering) noteSecrets(output2.rendering, this.inputs.services.secrets);
    const { objects, children, hooks, untracked, scopes } = same ?? this.place(unit, output2.rendering);
    const reinstall2 = before && controller.reinstallReason?.(before, { unit, rendering: output2.rendering });
    const hasNewCrds = base && untracked.length > 0 && output2.rendering !== before?.rendering;
    const sides = hasNewCrds ? { base, inputs: this.inputs } : void 0;
    const crdPolicy = sides && controller.crdPolicyOf?.(unit, before !== void 0 && !reinstall2, sides);
    const placed = { objects, children, hooks, untracked, scopes, crdPolicy };
    const own = controller.settingsOf(unit);
    const settings = { ...own, requirements: [...own.requirements, ...output2.rendering?.requirements ?? []] };
    return { key, ref: refOf(unit), unit, ...settings, job, reads, reinstall: reinstall2, ...output2, ...placed };
  }
  /** The head follows the base. Whoever asked for the deferral plans again if the two turn out to differ. */
  async isDeferred(unit, build2) {
    if (this.base) return this.base.units.get(keyOf(unit))?.deferred === true;
    return keyOf(unit) !== keyOf(this.root.unit) && await this.inputs.deferral?.mayDefer(unit, this.cluster, build2) === true;
  }
  async renderHead(unit, job, cluster, base) {
    const before = base.units.get(keyOf(unit));
    if (before?.job.key === job.key) return { rendering: before.rendering, failure: before.failure };
    const controller = controllerOf(this.controllers, unit);
    const upgrade2 = before !== void 0 && !controller.reinstallReason?.(before, { unit });
    const unseenOnBase = before?.failure ? void 0 : before?.rendering?.unseen;
    const request = { cluster: cluster(), upgrade: upgrade2, installed: before?.job, unseenOnBase };
    const { rendering, failure } = await attempt(job.run(request));
    const { root, inputs } = this;
    const refusal = rendering ? await controller.vet?.({ unit, job, rendering, root, base, inputs }) : failure;
    return refusal ? { failure: refusal, rendering: before?.rendering } : { rendering };
  }
  /** A tool that cannot be run, or a file that cannot be read, says nothing about the unit, so the whole check ends. */
  abort(unit, error) {
    if (!(error instanceof CheckError)) throw error;
    const { variant, snapshot } = this.inputs;
    const where = `variant "${variant.name}", ${this.base ? "head" : "base"} (${snapshot.label})`;
    const reason = `${formatRef(refOf(unit))} could not be rendered in ${where}: ${error.reason}`;
    throw new CheckError(reason, error.location);
  }
  place(unit, rendering = { objects: [], doubts: [] }) {
    const kinds2 = this.kinds();
    const scopes = /* @__PURE__ */ new Map();
    const fallback = rendering.release?.namespace ?? (unit === this.root.unit ? this.root.defaultNamespace : void 0);
    const applied = controllerOf(this.controllers, unit).toApplied(unit, rendering, (object) => {
      const { namespaced } = getOrCreate(
        scopes,
        object.apiVersion + object.kind,
        () => kinds2.describe({ group: groupOf(object.apiVersion), kind: object.kind })
      );
      return asStored(inNamespace(object, namespaced ? object.metadata.namespace ?? fallback : void 0));
    });
    const children = applied.objects.filter((object) => this.controllers.of(object));
    return { ...applied, children, scopes: [...scopes.values()] };
  }
  /** A base without units cannot tell which sources its cluster has. */
  isFirstToName(unit, source) {
    const names = ({ requirements }) => requirements.some(({ ref }) => refKey(ref) === refKey(source));
    const witnesses = this.base?.realUnits() ?? [];
    if (witnesses.length === 0 || witnesses.some(names)) return false;
    return names(controllerOf(this.controllers, unit).settingsOf(unit));
  }
  prepare(unit, cluster) {
    const { variant, services, deferral, ...settings } = this.inputs;
    const isNewlyNamed = (source) => this.isFirstToName(unit, source);
    const context = { ...settings, cluster, before: this.base?.store, bootstrapSource: this.root.source, isNewlyNamed };
    if (unit === this.root.unit && this.root.prepare) return this.root.prepare(context, services);
    return controllerOf(this.controllers, unit).prepare(unit, context, services);
  }
};
async function renderBase(job, { current, settled, settling, cluster }) {
  const { rendering, failure, seen } = current?.job.key === job.key ? current : {};
  if (seen && !settling) return { rendering, failure, seen };
  const now = cluster();
  const output2 = await attempt(job.run({ cluster: now, upgrade: settled === true || !job.looksUp }));
  return { rendering, ...output2, seen: now };
}
async function attempt(rendering) {
  try {
    return { rendering: await rendering };
  } catch (error) {
    if (error instanceof RenderFailure) return { failure: error };
    if (!(error instanceof MachineFault)) throw error;
    return { failure: new RenderFailure("unreachable", error.reason, { fault: true }) };
  }
}

// src/plan/lookups.ts
var LookupClusters = class {
  constructor(controllers, soFar, base) {
    this.controllers = controllers;
    this.soFar = soFar;
    this.base = base;
  }
  controllers;
  soFar;
  base;
  bySite = /* @__PURE__ */ new Map();
  clusterFor(unit) {
    const clusterId = controllerOf(this.controllers, unit).settingsOf(unit).clusterId;
    const before = this.base?.units.get(keyOf(unit));
    if (before?.rendering?.lookups?.length && before.clusterId === clusterId)
      return new ApiServer(this.storeAt(clusterId, before));
    return getOrCreate(this.bySite, clusterId, () => new ApiServer(this.storeAt(clusterId)));
  }
  /** At the head, `lookup` also finds what the change removes: deletes come last. */
  storeAt(clusterId, before) {
    const { base, soFar } = this;
    const store2 = liveStore(clusterId, base ?? soFar, this.controllers);
    if (!base) return store2;
    if (before) repeatAnswers(store2, before);
    for (const plan of soFar.units.values()) {
      const applied = plan.clusterId === clusterId && !plan.rendering?.release;
      if (!applied || plan.objects === base.units.get(plan.key)?.objects) continue;
      for (const object of plan.objects) {
        const status = store2.get(refOf(object))?.status;
        store2.put(status === void 0 ? object : { ...object, status });
      }
    }
    return store2;
  }
};
function repeatAnswers(store2, { rendering, seen }) {
  if (!seen) return;
  for (const question of rendering?.lookups ?? []) {
    for (const object of answerTo2(question, store2)) store2.remove(refOf(object));
    for (const object of answerTo2(question, seen.view)) store2.put(object);
  }
}
function answerTo2({ name, ...question }, view) {
  if (name === void 0) return view.list(question, question.namespace);
  const object = view.get({ ...question, name });
  return object ? [object] : [];
}

// src/plan/planner.ts
async function planBase(inputs, controllers) {
  const store2 = new ObjectStore();
  return new Planner(inputs, controllers, store2, await UnitRenderer.open(inputs, controllers, store2)).plan();
}
async function planHead(inputs, controllers, base) {
  const store2 = base.store.copy();
  return new Planner(
    inputs,
    controllers,
    store2,
    await UnitRenderer.open(inputs, controllers, store2, base),
    base
  ).plan();
}
var Planner = class {
  constructor(inputs, controllers, store2, renderer, base) {
    this.inputs = inputs;
    this.controllers = controllers;
    this.store = store2;
    this.renderer = renderer;
    this.base = base;
    this.units = new Map(base?.units);
  }
  inputs;
  controllers;
  store;
  renderer;
  base;
  units;
  /** How often each unit was rendered for this side. */
  renders = /* @__PURE__ */ new Map();
  /** How often each chart was settled. */
  rounds = /* @__PURE__ */ new Map();
  async plan() {
    const { root } = this.renderer;
    const outside = [...this.inputs.existing.map(asStored), ...root.live ? [root.live] : []];
    for (const object of outside) if (!this.store.get(refOf(object))) this.store.put(object);
    for (; ; ) {
      const wanted = this.reachableFrom(root.unit);
      const progressed = await this.renderOutdated(wanted) || this.dropUnwanted(wanted) || !this.base && await this.settle();
      if (progressed) continue;
      const ordered = [...wanted.units.keys()].map((key) => [key, this.units.get(key)]);
      return new Plan(new Map(ordered), wanted.parents, this.store, !root.live, this.inputs);
    }
  }
  reachableFrom(root) {
    const rootKey = keyOf(root);
    const childrenOf = (key) => {
      const plan = this.renders.has(key) ? this.units.get(key) : void 0;
      return plan?.clusterId === HOME_CLUSTER ? plan.children : [];
    };
    const ownSpec = childrenOf(rootKey).find((child) => keyOf(child) === rootKey);
    const units = /* @__PURE__ */ new Map([[rootKey, ownSpec ?? root]]);
    const parents = /* @__PURE__ */ new Map();
    const depths = /* @__PURE__ */ new Map([[rootKey, 0]]);
    for (const [parent, depth] of depths) {
      for (const child of childrenOf(parent)) {
        const key = keyOf(child);
        if (units.has(key)) continue;
        if (depth >= MAX_UNIT_DEPTH) throw this.endless(child, `units nest more than ${MAX_UNIT_DEPTH} deep`);
        if (units.size >= MAX_UNITS) throw this.endless(child, `there are more than ${MAX_UNITS} units`);
        units.set(key, this.asApplied(child, units.get(parent)));
        parents.set(key, parent);
        depths.set(key, depth + 1);
      }
    }
    return { units, parents };
  }
  /** A unit that its parent does not update keeps the spec that it has. */
  asApplied(unit, parent) {
    const live = this.base?.units.get(keyOf(unit))?.unit;
    return live && parent && this.controllers.of(parent)?.leavesAlone?.(unit, live) ? live : unit;
  }
  /** Charts go last: the other units are cheap, and they bring the values that a chart would otherwise miss. */
  async renderOutdated(wanted) {
    const kinds2 = this.renderer.kinds();
    const outdated = [...wanted.units].flatMap(([key, unit]) => {
      const plan = this.renders.has(key) ? this.units.get(key) : void 0;
      return plan?.unit === unit && !plan.reads.areOutdated() && scopesHold(plan, kinds2) ? [] : [unit];
    });
    const cheap = outdated.filter((unit) => !this.controllers.of(unit)?.runsHelm);
    return this.renderWave(cheap.length > 0 ? cheap : outdated);
  }
  /** Renders once more each chart that looks at the cluster, now that the cluster is whole. */
  settle() {
    const roundsFor = ({ job }) => job.looksUp && !isLarge(job) ? MAX_SETTLING_ROUNDS : Number(!!job.looksUp || !!job.readsKinds);
    const pending = [...this.units.values()].filter((plan) => (this.rounds.get(plan.key) ?? 0) < roundsFor(plan));
    for (const { key } of pending) this.rounds.set(key, (this.rounds.get(key) ?? 0) + 1);
    return this.renderWave(
      pending.map(({ unit }) => unit),
      true
    );
  }
  async renderWave(units, settling = false) {
    const lookups = new LookupClusters(this.controllers, { store: this.store, units: this.units }, this.base);
    const plans2 = await Promise.all(
      units.map((unit) => {
        const key = keyOf(unit);
        const count = (this.renders.get(key) ?? 0) + 1;
        if (count > MAX_RENDERS_PER_UNIT) throw this.endless(unit, "its inputs keep changing with its own output");
        this.renders.set(key, count);
        const pass = { current: this.units.get(key), settled: this.rounds.has(key), settling };
        return this.renderer.render(unit, { ...pass, cluster: () => lookups.clusterFor(unit) });
      })
    );
    this.replace(
      plans2.flatMap(({ key }) => this.units.get(key) ?? []),
      plans2
    );
    return plans2.length > 0;
  }
  dropUnwanted(wanted) {
    const unwanted = [...this.units.values()].filter(({ key }) => !wanted.units.has(key));
    for (const { key } of unwanted) this.renders.delete(key);
    this.replace(unwanted, []);
    return unwanted.length > 0;
  }
  replace(old, fresh) {
    const atHome = (plans2) => plans2.filter(({ clusterId }) => clusterId === HOME_CLUSTER);
    const staying = new Set(atHome(fresh).map(({ objects }) => objects));
    const placed = new Set(atHome(old).map(({ objects }) => objects));
    const leaving = atHome(old).flatMap(({ objects }) => staying.has(objects) ? [] : objects);
    for (const { key } of old) this.units.delete(key);
    for (const plan of fresh) this.units.set(plan.key, plan);
    for (const object of leaving) this.store.remove(refOf(object));
    for (const { objects, untracked, crdPolicy } of atHome(fresh).filter((plan) => !placed.has(plan.objects))) {
      for (const object of untracked) if (this.isApplied(object, crdPolicy)) this.store.put(object);
      for (const object of objects) this.store.put(object);
    }
    this.restoreShared(leaving.filter((object) => !this.store.get(refOf(object))));
  }
  /** A CRD that is in some unit's manifest is left to that unit, which would only put it back. */
  isApplied(untracked, policy = "create") {
    const ref = refOf(untracked);
    if (!isKind(ref, CRD) || policy === "create") return !this.store.get(ref);
    return policy !== "skip" && !(this.store.get(ref) && this.base?.ownersOf(HOME_CLUSTER, ref).length);
  }
  /** An object that one unit let go of stays if another unit, or `existing`, also has it. */
  restoreShared(gone) {
    if (gone.length === 0) return;
    const names = new Set(gone.map((object) => object.metadata.name));
    const held = [...this.units.values()].flatMap(
      ({ clusterId, objects }) => clusterId === HOME_CLUSTER ? objects : []
    );
    for (const object of [...held, ...this.inputs.existing]) {
      if (names.has(object.metadata.name) && !this.store.get(refOf(object))) this.store.put(asStored(object));
    }
  }
  endless(unit, cause) {
    const where = `variant "${this.inputs.variant.name}", ${this.inputs.snapshot.label}`;
    const remedy = "fix: if it or a unit above it makes its own source, say under `sources` where that source is; if it makes its own variables or values, take them from another unit";
    return new CheckError(`rendering does not end at ${formatRef(refOf(unit))} (${where}): ${cause}
${remedy}`);
  }
};

// src/coverage/demand.ts
import { posix as posix7 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual8 } from "node:util";
var ACTS_ON_OTHERS = new RegExp(
  [
    String.raw`kustomize\.toolkit\.fluxcd\.io/v|fluxcd\.controlplane\.io|source\.extensions\.fluxcd\.io`,
    String.raw`flux2|flux-(instance|operator|sync)|(kustomize|helm)-controller`,
    String.raw`admissionregistration|kyverno|gatekeeper|kubewarden|jspolicy|(?<![a-zA-Z])policies(?![a-z"':])`,
    String.raw`kind\\?"?: *\\?["']?Namespace\b|ownerReferences`
  ].join("|")
);
var CHART_IN_GIT = /\b(GitRepository|Bucket|ExternalArtifact|HelmChart)\b/;
var COMPOSES_NAMES = /\$[{(]|name(Prefix|Suffix)|replacements|transformers|Generator|HelmRelease/i;
var READS_OTHER_OBJECTS = /paramRef|apiCall|configMap"|globalReference|globalContext|resource\.(Get|List)/;
var kinds = (names) => new Set(names.split(" "));
var FAR_REACHING = kinds(
  "Namespace CustomResourceDefinition Role ClusterRole RoleBinding ClusterRoleBinding PersistentVolumeClaim PersistentVolume StorageClass FluxInstance ArtifactGenerator ResourceSetInputProvider"
);
var READ_BY_NAME = kinds("ConfigMap Secret");
var Demand = class _Demand {
  constructor(tree, sourceMap, changed) {
    this.tree = tree;
    this.sourceMap = sourceMap;
    this.changed = new Set(changed);
  }
  tree;
  sourceMap;
  needed = /* @__PURE__ */ new Set();
  evidence = /* @__PURE__ */ new Map();
  changed;
  mappedChartsAct;
  /** Undefined where the changed files alone show that everything is needed. */
  static of(base, { snapshot: { tree: head }, sourceMap }) {
    const changed = changedPaths(base, head);
    const isInChart = (path) => path !== "" && (base.isFile(posix7.join(folderOf(path), "Chart.yaml")) || isInChart(folderOf(path)));
    const isPlain = (path) => path !== CONFIG_FILE && !path.endsWith(".tgz") && !isInChart(path) && (head.isFile(path) || path.endsWith(".md"));
    return changed.every(isPlain) ? new _Demand(base, sourceMap, changed) : void 0;
  }
  async mayDefer(unit, cluster, build2) {
    const key = keyOf(unit);
    if (this.needed.has(key) || build2 && !build2.job.readsOnlyInputs) return false;
    const inputs = build2?.job.inputs ?? [];
    if (inputs.some((path) => this.changed.has(path))) return false;
    const texts2 = inputs.filter((path) => this.tree.isFile(path)).map((path) => this.tree.readText(path));
    const variables = build2?.reads.objects().filter(({ kind }) => READ_BY_NAME.has(kind)) ?? [];
    const spec = JSON.stringify(unit.spec ?? {});
    const source = sourceOf(unit)?.ref;
    const own = build2 ? JSON.stringify(
      listAt(unit, "spec", "patches"),
      (field, value) => field === "target" ? void 0 : value
    ) : [unit.kind, unit.metadata.name, spec, textAt(source && cluster.get(source), "spec", "url")].join(" ");
    const files = [...await Promise.all(texts2), own].join("\n");
    const settings = [spec, ...variables.map((object) => JSON.stringify(configData(object)))].join("\n");
    this.evidence.set(key, { files, settings });
    if (ACTS_ON_OTHERS.test(files)) return false;
    if (!files.includes("HelmRelease")) return true;
    return !CHART_IN_GIT.test(files) && !await (this.mappedChartsAct ??= this.searchMappedFolders());
  }
  /** Takes in what these plans ask. `more`: plan again. `all`: the change is no plain edit. */
  widen(base, head) {
    const deferred = [...base.units.values()].filter((unit) => unit.deferred);
    if (deferred.length === 0) return "enough";
    const questions = questionsOf(base, head);
    if (!questions) return "all";
    const due = deferred.filter((before) => {
      const after = head.units.get(before.key);
      const evidence = this.evidence.get(before.key);
      const isTouched = before.job.key !== after?.job.key || !isDeepStrictEqual8(before.unit, after.unit);
      return isTouched || !evidence || mayAnswer(evidence, questions);
    });
    for (const { key } of due) this.needed.add(key);
    return due.length > 0 ? "more" : "enough";
  }
  /** Any release may take its chart from a folder that `sources` names. */
  async searchMappedFolders() {
    const folders = Object.values(this.sourceMap).flatMap((folder) => folder === "skip" ? [] : [treePath(folder)]);
    if (folders.some((folder) => !folder || !this.tree.isFolder(folder))) return true;
    const files = folders.flatMap((folder) => this.tree.walk(folder)).filter(({ type }) => type === "file");
    const acts = async ({ path }) => path.endsWith(".tgz") || /\.(ya?ml|tpl)$/.test(path) && ACTS_ON_OTHERS.test(await this.tree.readText(path));
    return (await Promise.all(files.map(acts))).includes(true);
  }
};
function mayAnswer({ files, settings }, { names, groups, words, charts }) {
  if (charts && files.includes("HelmRelease")) return true;
  if ([...words].some((word) => files.includes(word))) return true;
  if (files.includes("CustomResourceDefinition") && [...groups].some((group) => files.includes(group))) return true;
  const all = `${files}
${settings}`;
  const mayMake = (kind) => files.includes(kind) || READ_BY_NAME.has(kind) && /Generator|HelmRelease/.test(files);
  const isComposed = COMPOSES_NAMES.test(all);
  const partsOf2 = (name) => name.replace(/-[a-z\d]{10}$/, "").split(/[-.]/);
  const mayName = (name) => isComposed ? partsOf2(name).every((part) => all.includes(part)) : all.includes(name);
  return names.some(({ name, kind }) => mayMake(kind) && mayName(name));
}
function questionsOf(base, head) {
  const questions = { names: [], groups: /* @__PURE__ */ new Set(), words: /* @__PURE__ */ new Set(), charts: false };
  const guards = base.store.types().flatMap((type) => isGuard(type) ? base.store.list(type) : []);
  if (base.units.size !== head.units.size || READS_OTHER_OBJECTS.test(JSON.stringify(guards))) return void 0;
  const missed = /* @__PURE__ */ new Map();
  for (const after of head.units.values()) {
    const before = head.counterpartIn(base, after);
    if (!before || after.reinstall || !behavesAlike(before, after)) return void 0;
    for (const ref of after.reads.misses()) missed.set(refKey(ref), ref);
    if (after.deferred || before.objects === after.objects) continue;
    const looksAround = after.job.looksUp === true || after.job.readsKinds === true || after.hooks.length > 0;
    if (looksAround || after.clusterId !== HOME_CLUSTER || mayImpersonate(after, head)) return void 0;
    const [old, now] = [byKey(before.objects), byKey(after.objects)];
    for (const [key, object] of new Map([...old, ...now])) {
      if (isDeepStrictEqual8(old.get(key), now.get(key))) continue;
      if (!askAbout(object, { existed: old.has(key), stays: now.has(key) }, head, questions)) return void 0;
    }
  }
  questions.names.push(...[...missed.values()].filter(isReadByName));
  return questions;
}
function behavesAlike(before, after) {
  const behaviour = ({ unit, requirements }) => {
    const { values, chart, images, patches, postRenderers, interval, timeout, ...rest } = fieldsAt(unit, "spec");
    return [rest, requirements];
  };
  return before.unit === after.unit || isDeepStrictEqual8(behaviour(before), behaviour(after));
}
var isReadByName = ({ kind, group }) => READ_BY_NAME.has(kind) || group === SOURCE_GROUP;
var byKey = (objects) => new Map(objects.map((object) => [keyOf(object), object]));
function mayImpersonate({ unit }, { store: store2 }) {
  const installation = [
    ...store2.list(FLUX_INSTANCE),
    ...store2.list({ group: "apps", kind: "Deployment" }, FLUX_NAMESPACE)
  ];
  return textAt(unit, "spec", "serviceAccountName") !== void 0 || /"multitenant":true|--default-service-account/.test(JSON.stringify(installation));
}
function askAbout(object, { existed, stays }, head, questions) {
  const ref = refOf(object);
  const text = JSON.stringify(object);
  if (FAR_REACHING.has(ref.kind) || isGuard(ref) || ACTS_ON_OTHERS.test(isUnit(ref) ? ref.name : text)) return false;
  const { origin: origin2 } = head.store.kinds.describe(ref);
  if (!stays && (origin2 !== "kubernetes" || ref.kind === "StatefulSet")) return false;
  if (!stays || isReadByName(ref)) questions.names.push({ name: ref.name, kind: "" });
  else if (!existed) questions.names.push(ref);
  questions.names.push(...podRequirementsOf(object).map((need) => need.ref));
  questions.charts ||= !stays || origin2 === "assumed";
  if (origin2 !== "kubernetes") questions.groups.add(ref.group);
  if (text.includes("nodePort")) questions.words.add("nodePort");
  return true;
}

// src/pipeline/plans.ts
async function headInputsOf({ head, fleet, services }, variant) {
  const { snapshot, configuration } = head;
  const settings = { ...fleet?.configuration.config, ...configuration.config };
  const { kubeVersion, fluxVersion, sources } = settings;
  const holdsData = [...configuration.config.holdsData, ...fleet?.configuration.config.holdsData ?? []];
  const existing = [
    ...await readExisting(snapshot.tree, variant.existing, { strict: true }),
    ...fleet ? await readExisting(fleet.tree, variant.existingInFleet ?? []) : []
  ];
  const stated = fluxVersion ?? await detectFluxVersion((fleet ?? snapshot).tree, variant);
  const versions = {
    kubeVersion: kubeVersion ?? DEFAULT_KUBE_VERSION,
    kubeVersionAssumed: kubeVersion === void 0,
    fluxVersion: stated ?? NEWEST_FLUX,
    fluxVersionAssumed: stated === void 0
  };
  return {
    variant,
    snapshot,
    existing,
    holdsData,
    sourceMap: sources,
    bootstrapFolder: packedFolderOf(variant.root),
    fleet: fleet && { tree: fleet.tree, urls: fleet.urls, sourceMap: fleet.configuration.config.sources },
    ...versions,
    services
  };
}
async function baseInputsOf({ snapshot, configuration }, variant, head) {
  const existing = [...await readExisting(snapshot.tree, variant.existing, { strict: false }), ...head.existing];
  const sourceMap = withFallback(configuration.config.sources, head.sourceMap);
  const installedFlux = head.fleet ? head.fluxVersion : configuration.config.fluxVersion ?? await detectFluxVersion(snapshot.tree, variant);
  const bootstrapFolder = packedFolderOf(variant.root);
  return { ...head, variant, snapshot, existing, sourceMap, bootstrapFolder, installedFlux };
}
function withFallback(own, fallback) {
  const added = Object.entries(fallback).filter(([pattern]) => !Object.hasOwn(own, pattern));
  return { ...own, ...Object.fromEntries(added) };
}
function requireRoot({ head: { configuration } }, inputs) {
  const { name, root } = inputs.variant;
  if (rootExists(root, clusterTreeOf(inputs))) return;
  const where = inputs.fleet ? "the fleet" : `the head (${inputs.snapshot.label})`;
  throw new CheckError(
    `the ${root.kind} ${rootPath(root)} of variant "${name}" does not exist in ${where}
fix: correct it, or remove the variant if its cluster is gone`,
    { file: configuration.file, line: configuration.lineOf("variants") }
  );
}
async function planBoth(run2, older, old, headInputs) {
  requireRoot(run2, headInputs);
  const exists2 = old && rootExists(old.root, (run2.fleet ?? older.snapshot).tree);
  const base = exists2 ? await planRecognising(await baseInputsOf(older, old, headInputs), (inputs) => planBase(inputs, CONTROLLERS)) : new Plan();
  const head = await planRecognising(
    { ...headInputs, recognised: base.inputs?.recognised },
    (inputs) => planHead(inputs, CONTROLLERS, base),
    await leadsOf(base)
  );
  return { base, head, headInputs: head.inputs ?? headInputs };
}
async function planRecognising(inputs, plan, decided = /* @__PURE__ */ new Map()) {
  const recognised = new Map(inputs.recognised);
  for (let round = 1; ; round++) {
    const planned = await plan({ ...inputs, recognised: new Map(recognised) });
    const before = recognised.size;
    for (const [key, { recognition }] of await leadsOf(planned)) {
      if (recognition && !decided.has(key) && !recognised.has(key)) recognised.set(key, recognition);
    }
    if (recognised.size === before || round === MAX_UNIT_DEPTH) return planned;
  }
}
async function planOnDemand(run2, old, headInputs) {
  const { expect, upgradeFrom } = run2.head.configuration.config;
  const mayDefer = !run2.options.renderAll && !run2.fleet && expect.length === 0 && upgradeFrom.length === 0;
  const demand = mayDefer ? Demand.of(run2.base.snapshot.tree, headInputs) : void 0;
  while (demand) {
    const plans2 = await planBoth(run2, run2.base, old, { ...headInputs, deferral: demand });
    const need = demand.widen(plans2.base, plans2.head);
    if (need === "all") break;
    if (need === "enough") return plans2;
  }
  return void 0;
}
function requireRenderedRoot(plans2) {
  const { root } = plans2.head;
  if (!root?.failure || breakageOf(root, plans2.base, plans2.head)) return;
  const skip = `mend it; until then, --variant '!${plans2.headInputs.variant.name}' checks any other cluster`;
  throw unrendered(root, root.failure, plans2, skip);
}
function requireRenderedHead(plans2) {
  requireRenderedRoot(plans2);
  for (const unit of plans2.head.units.values()) {
    const failure = breakageOf(unit, plans2.base, plans2.head);
    if (failure) throw unrendered(unit, failure, plans2);
  }
}
function unrendered({ ref }, { message, details }, { headInputs }, otherwise) {
  const where = `variant "${headInputs.variant.name}", head (${headInputs.snapshot.label})`;
  const reason = `${formatRef(ref)} does not render in ${where}: ${message}`;
  const remedy = details.remedy ?? otherwise;
  return new CheckError(remedy ? `${reason}
fix: ${remedy}` : reason, details.location);
}

// src/pipeline/run.ts
import { join as join9, resolve as resolve6 } from "node:path";

// src/git/sides.ts
import { resolve as resolve3 } from "node:path";

// src/git/folder-snapshot.ts
import { lstatSync, readdirSync } from "node:fs";
import { join as join5 } from "node:path";
function folderSnapshot(folder, label = folder) {
  return Promise.resolve().then(() => ({ tree: new FileTree(listFolder(folder, label)), label }));
}
function listFolder(root, label) {
  const entries = [];
  const pending = [""];
  for (const prefix of pending) {
    for (const name of namesIn(join5(root, prefix))) {
      const path = prefix + name;
      const stats = lstatSync(join5(root, path), { throwIfNoEntry: false });
      if (!stats || name === ".git") continue;
      if (stats.isDirectory()) pending.push(`${path}/`);
      const found = diskEntry(root, path, stats, "sha1");
      if (found) checkFileCount(entries.push(found.entry), label);
    }
  }
  return entries;
}
function namesIn(folder) {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code } = error;
    if (code === "ENOENT") throw new CheckError(`the folder ${folder} does not exist`);
    if (code === "ENOTDIR") throw new CheckError(`${folder} is not a folder`);
    throw new CheckError(`cannot read the folder ${folder}: ${messageOf(error)}`);
  }
}

// src/git/repository.ts
import { existsSync as existsSync3, realpathSync as realpathSync2 } from "node:fs";
import { join as join7, resolve as resolve2 } from "node:path";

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
    for (let attempt3 = 0; ; attempt3++) {
      const found = await this.git.answer(["merge-base", ...tips]);
      if (!await this.deepen(found ? [...tips, `^${found}`] : tips, attempt3)) return found;
    }
  }
  /** The commits that the tips add to `base`, newest first. With `fetch`, a shallow clone is deepened if it can be. */
  async commitsSince(base, tips, { fetch }) {
    for (let attempt3 = 0; ; attempt3++) {
      const commits = await this.log([...tips, `^${base}`]);
      if (!this.isShallow() || commits.every(({ parents }) => parents.length > 0)) return { commits, isComplete: true };
      const deepened = fetch && await this.deepen([base, ...tips], attempt3).catch(unlessRefused);
      if (deepened) continue;
      const [tip] = commits;
      const sure = /* @__PURE__ */ new Set([tip?.id, ...tip?.parents.slice(1) ?? []]);
      for (const { id, parents } of commits.toReversed())
        if (parents.some((it) => it === base || sure.has(it))) sure.add(id);
      return { commits: commits.filter(({ id }) => sure.has(id)), isComplete: false };
    }
  }
  async log(revisions) {
    const format = ["--topo-order", "--encoding=UTF-8", "--format=%x00%H %P%n%B%x00"];
    const output2 = await this.git.output(["rev-list", ...format, ...revisions, "--"]);
    return Array.from(output2.matchAll(/\0(\w+) ([\w ]*)\n([^\0]*)\0/g), ([, id = "", parents = "", message = ""]) => ({
      id,
      parents: parents.split(" ").filter(Boolean),
      message
    }));
  }
  /** Fetches more history wherever the revisions end at a cut. False when there is no more to get. */
  async deepen(revisions, attempt3) {
    if (!this.isShallow() || attempt3 > DEEPEN_STEPS.length) return false;
    const remote = await this.remotes.toAsk();
    if (remote === void 0) return false;
    const shallow = new Set(readFileSync(this.shallowFile, "latin1").split("\n"));
    const cuts = (await this.git.lines(["rev-list", "--max-parents=0", ...revisions, "--"])).filter(
      (id) => shallow.has(id)
    );
    if (cuts.length === 0) return false;
    const step = DEEPEN_STEPS[attempt3];
    await this.remotes.fetch(remote, cuts, [step ? `--deepen=${step}` : "--unshallow"]).catch((error) => {
      if (!(error instanceof CheckError)) throw error;
      throw new CheckError(`this clone is too shallow; ${FULL_CLONE_HINT}
${error.message}`);
    });
    return true;
  }
};
function unlessRefused(error) {
  if (error instanceof CheckError) return false;
  throw error;
}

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
var RELEASE_LINE = /(?:^|\/)(?:v|(?:release|stable|maint|support|lts)[a-z]*[-_/]v?|(?=\d+\.))(\d+(?:\.\d+)*)(?:\.x)?$/i;
function highestVersion(refs, pattern, target = "") {
  const glob2 = new $(pattern, { dot: true, nonegate: true, nocomment: true });
  const { compare } = new Intl.Collator("en", { numeric: true });
  const line = RELEASE_LINE.exec(target)?.[1];
  return refs.filter(({ name }) => !name.endsWith("/HEAD") && [name, shortName(name), bareName(name)].some((n) => glob2.match(n))).map(({ name, commit }) => ({ ref: { name: shortName(name), commit }, ...readVersion(bareName(name)) })).filter(({ version }) => !line || compare(version.split(/\D/, line.split(".").length).join("."), line) <= 0).sort((a, b) => Number(b.released) - Number(a.released) || compare(b.version, a.version) || compare(b.rest, a.rest)).at(0)?.ref;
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
import { existsSync as existsSync2, lstatSync as lstatSync2, realpathSync } from "node:fs";
import { dirname as dirname2, join as join6 } from "node:path";
async function workTree(git, blobs, algorithm) {
  const { entries, differing } = await listFiles(git, blobs);
  const withCrlf = [];
  for (const path of differing) {
    const indexed = entries.get(path);
    entries.delete(path);
    const stats = statWithin(git.cwd, path);
    if (!stats) continue;
    if (stats.isDirectory()) {
      if (existsSync2(join6(git.cwd, path, ".git"))) entries.set(path, await nestedRepository(git, path));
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
  const file = join6(root, path);
  try {
    return realpathSync(dirname2(file)) === dirname2(file) ? lstatSync2(file) : void 0;
  } catch {
    return void 0;
  }
}
function dropBelow(entries, folder) {
  const prefix = `${folder}/`;
  for (const path of entries.keys()) if (path.startsWith(prefix)) entries.delete(path);
}
async function nestedRepository(git, path) {
  const head = await new Git(join6(git.cwd, path), git.offline).answer(["rev-parse", "--verify", "--quiet", "HEAD"]);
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
    const layout = { hasWorkTree: inside === "true", algorithm, gitFolder, shallowFile: resolve2(here, shallow) };
    return new _Repository(new Git(layout.hasWorkTree ? resolve2(here, up) : gitFolder, offline), layout);
  }
  /** The commit that a ref names. What the clone lacks is looked for on the remote, unless offline. */
  resolve(ref) {
    return getOrCreate(this.commits, ref, async () => {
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
  commitsSince(base, tips, options) {
    return this.history.commitsSince(base, tips, options);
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
    return existsSync3(join7(this.layout.gitFolder, "MERGE_HEAD")) ? ["HEAD", "MERGE_HEAD"] : ["HEAD"];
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
  /** The branch without its remote; undefined for a tag or a commit. */
  async branchNamed(ref) {
    const full = await this.git.answer([
      "rev-parse",
      "--verify",
      "--quiet",
      "--symbolic-full-name",
      "--end-of-options",
      ref
    ]);
    return ref === "HEAD" ? void 0 : /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(full ?? "")?.[1];
  }
  /** Without credentials. */
  remoteUrls() {
    return this.remotes.urls();
  }
  /** The highest version among the tags and branches that match a glob. Any release beats any pre-release. */
  async newestMatching(pattern, target) {
    const remote = await this.remotes.toAsk(pattern);
    const incomplete = remote !== void 0 && (this.history.isShallow() || !await this.remotes.tracksEverything(remote));
    const advertised = incomplete ? await this.remoteRefs(remote, ["refs/tags/*", "refs/heads/*"]) : [];
    const newest = highestVersion([...advertised, ...await this.localRefs()], pattern, target);
    if (newest) await this.history.ensure(newest.commit, remote);
    return newest && { name: newest.name, commit: await this.resolve(newest.commit) };
  }
  async snapshot(ref, label = ref) {
    const commit = await this.resolve(ref);
    return {
      tree: await getOrCreate(this.trees, commit, () => commitTree(this.git, this.blobs, commit)),
      label,
      commit
    };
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
    for (let attempt3 = 0; ; attempt3++) {
      const found = await this.history.find(commit + steps);
      if (found !== void 0 || !await this.history.deepen([commit], attempt3)) return found;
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

// src/git/sides.ts
async function openSides(options) {
  const { cwd = process.cwd(), baseDir, headDir, offline } = options;
  refuseRefWithFolder(options);
  const folder = (path) => folderSnapshot(resolve3(cwd, path), path);
  if (baseDir !== void 0 && headDir !== void 0) {
    return { base: await folder(baseDir), head: await folder(headDir), root: resolve3(cwd, headDir) };
  }
  const repository = await Repository.open(resolve3(cwd), { offline });
  const [base, head] = await Promise.all([
    baseDir === void 0 ? baseFromGit(repository, options) : folder(baseDir),
    headDir === void 0 ? headFromGit(repository, options) : folder(headDir)
  ]);
  return { base, head, repository, root: repository.root };
}
async function openHead(options, folderFlag = "--head-dir") {
  const { cwd = process.cwd(), headDir, offline } = options;
  refuseRefWithFolder(options);
  if (headDir !== void 0) {
    const head2 = await folderSnapshot(resolve3(cwd, headDir), headDir);
    return { base: head2, head: head2, root: resolve3(cwd, headDir) };
  }
  const repository = await Repository.open(resolve3(cwd), { offline, otherwise: `name a folder with ${folderFlag}` });
  const head = await headFromGit(repository, options);
  return { base: head, head, repository, root: repository.root };
}
function refuseRefWithFolder(options) {
  for (const side of ["base", "head"]) {
    if (options[side] !== void 0 && options[`${side}Dir`] !== void 0) {
      throw new CheckError(`give either --${side} or --${side}-dir, not both`);
    }
  }
}
async function baseFromGit(repository, { base, exactBase, head, headDir }) {
  const ref = base ?? await repository.defaultBranch();
  if (exactBase || headDir !== void 0) return repository.snapshot(ref);
  const heads = head === void 0 ? repository.workTreeHeads() : [head];
  return repository.snapshot(await repository.mergeBase(ref, heads[0], ...heads.slice(1)), ref);
}
function headFromGit(repository, { head }) {
  return head === void 0 ? repository.workTreeSnapshot() : repository.snapshot(head);
}

// src/render/cache.ts
import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  fstatSync,
  futimesSync,
  mkdirSync as mkdirSync2,
  openSync,
  readdirSync as readdirSync2,
  readFileSync as readFileSync2,
  renameSync,
  rmSync as rmSync2,
  statSync,
  writeFileSync as writeFileSync3
} from "node:fs";
import { join as join8 } from "node:path";
var FORMAT = 5;
var MAX_BYTES = 512 * 1024 * 1024;
var SHARE_KEPT = 0.75;
var TOUCH_INTERVAL_MS = 60 * 60 * 1e3;
var BLOCK_BYTES = 4096;
var LEDGER = "ledger";
var MAX_LEDGER_LINES = 1e3;
var ENTRY_NAME = /^[0-9a-f]{64}(\..+)?$/;
var sealOf = (key) => new Seal(`${FORMAT} ${key}`);
var sizeOnDisk = (bytes) => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
function attempt2(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
var RenderCache = class {
  /** Without a folder nothing is kept. */
  constructor(folder, maxBytes = MAX_BYTES) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }
  folder;
  maxBytes;
  memory = /* @__PURE__ */ new Map();
  bytesWritten = 0;
  /** Makes a value once for all sides and variants of this run, and keeps it in memory only. */
  once(key, make) {
    return getOrCreate(this.memory, key, make);
  }
  forget(key) {
    this.memory.delete(key);
  }
  read(key) {
    const { folder } = this;
    if (folder === void 0) return void 0;
    const seal = sealOf(key);
    return attempt2(() => {
      const body = seal.open(readAndTouch(join8(folder, seal.name)));
      return body && JSON.parse(body.toString());
    });
  }
  write(key, value) {
    const { folder } = this;
    if (folder === void 0) return;
    const seal = sealOf(key);
    const { name } = seal;
    const draft = join8(folder, `${name}.${randomUUID()}`);
    try {
      const body = seal.close(Buffer.from(JSON.stringify(value)));
      if (this.bytesWritten === 0) mkdirSync2(folder, { recursive: true, mode: 448 });
      writeFileSync3(draft, body, { flag: "wx", mode: 384 });
      renameSync(draft, join8(folder, name));
      this.bytesWritten += sizeOnDisk(body.length);
    } catch {
      attempt2(() => rmSync2(draft));
    }
  }
  /** Called once at the end of a run: brings the folder back under its size limit. */
  trim() {
    const { folder, bytesWritten } = this;
    if (folder === void 0 || bytesWritten === 0) return;
    this.bytesWritten = 0;
    const ledger = join8(folder, LEDGER);
    const lines = attempt2(() => readFileSync2(ledger, "utf8").split("\n"));
    const total = lines?.reduce((sum, line) => sum + Number(line), bytesWritten) ?? NaN;
    attempt2(() => {
      if (lines && lines.length < MAX_LEDGER_LINES && total <= this.maxBytes) {
        appendFileSync(ledger, `${bytesWritten}
`, { mode: 384 });
      } else {
        writeFileSync3(ledger, `${dropLeastRecentlyUsed(folder, this.maxBytes)}
`, { mode: 384 });
      }
    });
  }
};
function readAndTouch(file) {
  const descriptor = openSync(file, "r");
  try {
    const now = /* @__PURE__ */ new Date();
    if (now.getTime() - fstatSync(descriptor).mtimeMs > TOUCH_INTERVAL_MS) {
      attempt2(() => futimesSync(descriptor, now, now));
    }
    return readFileSync2(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
function dropLeastRecentlyUsed(folder, maxBytes) {
  const entries = readdirSync2(folder).filter((name) => ENTRY_NAME.test(name)).flatMap((name) => {
    const file = join8(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? [{ file, bytes: sizeOnDisk(stats.size), used: stats.mtimeMs }] : [];
  }).sort((a, b) => a.used - b.used);
  let total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { file, bytes } of entries) {
    if (total <= maxBytes * SHARE_KEPT) break;
    rmSync2(file, { force: true, recursive: true });
    total -= bytes;
  }
  return total;
}

// src/sources/artifacts.ts
import { posix as posix8 } from "node:path";

// src/sources/ignore.ts
var dropping = (names, folders) => ({
  keeps: false,
  matches: (_folder, name, isFolder) => names.test(name) || isFolder && folders.test(name)
});
var GIT_FILES = dropping(/^\.git(?:ignore|modules|attributes)$/, /^\.git$/);
var CLUTTER = dropping(
  /\.(?:jpe?g|gif|png|wmv|flv|tar\.gz|zip)$|^(?:\.(?:travis|gitlab-ci|drone|goreleaser)\.yml|\.(?:sops|flux)\.yaml|appveyor\.yml|cloudbuild\.yaml|codeship-(?:services|steps)\.yml)$/,
  /^\.(?:github|circleci)$/
);
async function withoutIgnored(tree, specIgnore = "") {
  const own = [...await ignoreFileRules(tree), ...parseRules(specIgnore, [])];
  const rules = [GIT_FILES, ...own.length > 0 ? own : [CLUTTER]];
  const kept = [];
  let dropped = 0;
  const visit3 = (path, parts, inherited) => {
    const start = path === "" ? 0 : path.length + 1;
    const before = kept.length;
    const { files, folders } = tree.children(path);
    for (const file of files) {
      const rule = lastMatch(rules, inherited, parts, file.path.slice(start), file.type === "submodule");
      if (file.type !== "symlink" && rules[rule]?.keeps !== false) kept.push(file);
      else dropped++;
    }
    for (const folder of folders) {
      const name = folder.slice(start);
      visit3(folder, [...parts, name], lastMatch(rules, inherited, parts, name, true));
    }
    if (kept.length === before && path !== "" && rules[inherited]?.keeps !== false) kept.push(emptyFolder(path));
  };
  visit3("", [], -1);
  return dropped === 0 ? tree : new FileTree(kept);
}
function lastMatch(rules, inherited, folder, name, isFolder) {
  let index = rules.length - 1;
  while (index > inherited && !rules[index]?.matches(folder, name, isFolder)) index--;
  return index;
}
function emptyFolder(path) {
  return { path: `${path}/.gitkeep`, type: "file", id: "empty", read: () => Promise.resolve(Buffer.alloc(0)) };
}
async function ignoreFileRules(tree) {
  const found = [];
  const folders = [""];
  for (const folder of folders) {
    const entry = tree.entry(folder === "" ? ".sourceignore" : `${folder}/.sourceignore`);
    if (entry?.type === "file") found.push(entry);
    for (const child of tree.children(folder).folders) folders.push(child);
  }
  const homes = found.map((entry) => ({ entry, home: entry.path.split("/").slice(0, -1) }));
  homes.sort((a, b) => a.home.length - b.home.length || compareText(a.entry.path, b.entry.path));
  const rules = await Promise.all(
    homes.map(async ({ entry, home }) => parseRules(decodeText(await entry.read()), home))
  );
  return rules.flat();
}
function parseRules(text, home) {
  return text.split(/\r?\n/).filter((line) => line.trim() !== "" && !line.startsWith("#")).map((line) => parseRule(line, home));
}
function parseRule(line, home) {
  const keeps = line.startsWith("!");
  const pattern = (line.endsWith("\\ ") ? line : line.trimEnd()).slice(keeps ? 1 : 0);
  const foldersOnly = pattern.endsWith("/");
  const test = placeMatcher(foldersOnly ? pattern.slice(0, -1) : pattern, home.length);
  return {
    keeps,
    matches: (folder, name, isFolder) => (isFolder || !foldersOnly) && home.every((part, index) => folder[index] === part) && test(folder, name)
  };
}
function placeMatcher(pattern, depth) {
  if (!pattern.includes("/")) {
    const matchesName2 = nameMatcher(pattern);
    return (_folder, name) => matchesName2(name);
  }
  const parts = pattern.split("/").filter((part) => part !== "");
  if (parts.some((part) => part !== "**" && part.includes("**"))) return () => false;
  const steps = parts.flatMap(
    (part, index) => part === "**" ? [] : [{ skips: parts[index - 1] === "**", matches: nameMatcher(part) }]
  );
  return (folder, name) => {
    let at = depth;
    for (const { skips, matches } of steps) {
      while (skips && at < folder.length && !matches(folder[at] ?? "")) at++;
      if (at > folder.length || !matches(folder[at++] ?? name)) return false;
    }
    return at > folder.length;
  };
}

// src/sources/artifacts.ts
var CONTENT_FIELDS = [
  "ref",
  "ignore",
  "sparseCheckout",
  "include",
  "layerSelector",
  "endpoint",
  "bucketName",
  "prefix"
];
var Artifacts = class {
  constructor(local, remote, chart) {
    this.local = local;
    this.remote = remote;
    this.chart = chart;
  }
  local;
  remote;
  chart;
  made = /* @__PURE__ */ new Map();
  numbers = /* @__PURE__ */ new Map();
  of(source, context) {
    return this.follow(source, { context, through: [], visits: { count: 0 } });
  }
  follow(source, { context, through, visits }) {
    const spec = fieldsAt(context.cluster.get(source), "spec");
    const identity = [redact(textAt(spec, "url") ?? formatRef(source)), ...CONTENT_FIELDS.map((field) => spec[field])];
    return describing(formatRef(source), identity, async () => {
      if (through.includes(refKey(source))) throw broken("it is made from itself");
      if (++visits.count > MAX_SOURCES_PER_ARTIFACT) {
        throw unreachable(`more than ${MAX_SOURCES_PER_ARTIFACT} sources go into one artifact`);
      }
      return this.build(source, spec, { context, through: [...through, refKey(source)], visits });
    });
  }
  async build(source, spec, trail) {
    const includes = listAt(spec, "include").map((include) => {
      const name = textAt(include, "repository", "name") ?? "";
      const from = confined(textAt(include, "fromPath") ?? "");
      const to = confined(textAt(include, "toPath") ?? name);
      return { name, from, to };
    });
    const [own, ...included] = await allParts([
      { artifact: this.files(source, spec, trail), paths: [""] },
      ...includes.map(({ name, from }) => ({ artifact: this.follow({ ...source, name }, trail), paths: [from] }))
    ]);
    const sparse = textsAt(spec, "sparseCheckout").map(confined);
    const ignore = textAt(spec, "ignore");
    if (textAt(spec, "layerSelector", "operation") === "copy" && own.repositoryPath("") === void 0) return own;
    return this.once([own, ...included], [sparse, includes, ignore], async () => {
      let files = own;
      if (sparse.length > 0 || includes.length > 0) {
        const assembly = new Assembly();
        for (const path of sparse.length > 0 ? sparse : [""]) assembly.copy(own, path, path);
        for (const [index, { name, from, to }] of includes.entries()) {
          const other = included[index];
          if (!other || !assembly.copy(other, from, to)) throw broken(`it includes "${from}", which ${name} lacks`);
        }
        files = assembly.finish();
      }
      return { ...files, tree: await withoutIgnored(files.tree, ignore) };
    });
  }
  async files(source, spec, trail) {
    const local = await this.local.find(source, trail.context);
    if (local) return local;
    if (source.kind === "ExternalArtifact") return this.generated(source, trail);
    if (!trail.context.cluster.get(source)) throw undefinedSource();
    switch (source.kind) {
      case "GitRepository":
        return foreign(await (await this.remote()).gitRepository(spec));
      case "OCIRepository":
        return foreign(await (await this.remote()).ociRepository(spec));
      case "HelmChart":
        return this.packagedChart(source, spec, trail.context);
      default:
        throw unreachable(`a ${source.kind} is not fetched`);
    }
  }
  async generated(source, trail) {
    const follow = (input) => this.follow(input, trail);
    const { generator, rules, inputs } = await findRecipe(source, trail.context.cluster, follow);
    return describing(generator, rules, async () => {
      const parts = inputs.map(({ source: input, paths }) => ({ artifact: follow(input), paths }));
      const artifacts = await allParts(parts);
      const byAlias = new Map(inputs.map(({ alias }, index) => [alias, artifacts[index]]));
      return this.once(artifacts, rules, () => copyAll(rules, byAlias));
    });
  }
  /** An ArtifactGenerator sees a HelmChart unpacked, in a folder named after the chart. */
  async packagedChart(source, spec, context) {
    const name = textAt(spec, "chart") ?? "";
    if (textAt(spec, "sourceRef", "kind") !== "HelmRepository" || valueAt(spec, "valuesFiles")) {
      throw unreachable("only a chart of a HelmRepository, without `valuesFiles`, can go into an artifact");
    }
    const repository = { ...source, kind: "HelmRepository", name: textAt(spec, "sourceRef", "name") ?? "" };
    const chart = foreign(await this.chart(repository, name, textAt(spec, "version") ?? "", context));
    return this.once([chart], ["chart", name], () => {
      const assembly = new Assembly();
      assembly.copy(chart, "", confined(name));
      return Promise.resolve(assembly.finish());
    });
  }
  once(inputs, rules, make) {
    const trees = inputs.map(({ tree }) => getOrCreate(this.numbers, tree, () => this.numbers.size));
    return getOrCreate(this.made, JSON.stringify([trees, rules]), make);
  }
};
function confined(path) {
  return posix8.resolve("/", path).slice(1);
}

// src/sources/local.ts
import { resolve as resolve4 } from "node:path";

// src/sources/chart-folder.ts
import { posix as posix9 } from "node:path";
async function chartInFolder(tree, name, range) {
  const found = await Promise.all(tree.walk().map(({ path }) => candidateAt(tree, path, name)));
  const candidates = found.filter((candidate) => candidate !== void 0).sort((a, b) => a.depth - b.depth);
  const chosen = newestMatch(candidates, range, ({ version }) => version) ?? candidates.find((one) => !one.packaged);
  if (chosen) return chosen.load();
  throw unreachable(`its folder holds no chart "${name}" for "${range || "*"}"`, "correct its entry under `sources`");
}
async function candidateAt(tree, path, name) {
  const { dir, base } = posix9.parse(path);
  const depth = path.split("/").length;
  if (!tree.isFile(path)) return void 0;
  if (base.startsWith(`${name}-`) && base.endsWith(".tgz")) {
    const version = base.slice(name.length + 1, -".tgz".length);
    const load3 = async () => readChartArchive(await tree.read(path));
    return isVersion(version) ? { version, depth, load: load3, packaged: true } : void 0;
  }
  if (base !== "Chart.yaml") return void 0;
  const text = await tree.readText(path);
  const metadata = text.includes(name) ? parseYaml(text, path) : void 0;
  if (textAt(metadata, "name") !== name) return void 0;
  const load2 = () => Promise.resolve(subtree(tree, dir));
  return { version: textAt(metadata, "version") ?? "", depth, load: load2, packaged: false };
}

// src/sources/local.ts
var LocalSources = class {
  constructor(options) {
    this.options = options;
    this.remotes = new Set(options.remotes.map(repositoryName));
  }
  options;
  remotes;
  inside = /* @__PURE__ */ new WeakMap();
  outside = /* @__PURE__ */ new Map();
  charts = /* @__PURE__ */ new WeakMap();
  placementOf(source, context) {
    return placementOf(source, context, this.remotes);
  }
  /** The files before any ignore rule, or undefined for a source that has to be fetched. */
  async find(source, context) {
    const placement = this.placementOf(source, context);
    if (placement === void 0) return void 0;
    if (placement.in === "nowhere") throw unreachable("it is set to `skip`", "remove its `skip` under `sources`");
    const { folder, by } = placement;
    if (placement.in === "outside") return this.outsideFolder(source, folder);
    const tree = placement.in === "fleet" ? clusterTreeOf(context) : context.snapshot.tree;
    if (!tree.isFolder(folder)) {
      const remedy = typeof by === "object" ? "say under `sources` where it is" : "correct its entry under `sources`";
      throw unreachable(`it is mapped to "${folder}", which is not a folder`, remedy);
    }
    const known = getOrCreate(this.inside, tree, () => /* @__PURE__ */ new Map());
    return getOrCreate(
      known,
      folder,
      () => placement.in === "fleet" ? foreign(subtree(tree, folder)) : { tree: subtree(tree, folder), repositoryPath: (path) => joinPath(folder, path) }
    );
  }
  /** A chart from a folder that stands for a HelmRepository. */
  chart(folder, name, range) {
    const known = getOrCreate(this.charts, folder, () => /* @__PURE__ */ new Map());
    return getOrCreate(known, `${name} ${range}`, async () => chartInFolder(folder, name, range));
  }
  outsideFolder(source, folder) {
    const { outsideRoot } = this.options;
    if (outsideRoot === void 0) {
      throw new CheckError(
        `\`sources\` maps ${formatRef(source)} to "${folder}", outside the repository; only a file given with --config may do that`
      );
    }
    return getOrCreate(this.outside, folder, async () => {
      return foreign((await folderSnapshot(resolve4(outsideRoot, folder))).tree);
    });
  }
};

// src/sources/sources.ts
var Sources = class {
  constructor(options) {
    this.options = options;
    this.local = new LocalSources(options);
    this.artifacts = new Artifacts(this.local, () => this.remote(), this.repositoryChart.bind(this));
  }
  options;
  local;
  artifacts;
  loaded;
  /**
   * A GitRepository, OCIRepository, Bucket or ExternalArtifact: no symlinks, ignore rules applied.
   * Before calling a path of it missing, ask `submoduleFailure`.
   */
  artifact(source, context) {
    return this.artifacts.of(source, context);
  }
  /** Undefined for a source that is fetched. */
  placementOf(source, context) {
    return this.local.placementOf(source, context);
  }
  /** The URLs of the remotes of the repository under check. */
  get remotes() {
    return this.options.remotes;
  }
  /** A packaged chart of a HelmRepository (HTTP or OCI), with Chart.yaml at the tree's root. */
  repositoryChart(source, chart, range, context) {
    const spec = valueAt(context.cluster.get(source), "spec");
    const url = textAt(spec, "url");
    return describing(formatRef(source), [redact(url ?? formatRef(source)), chart, range], async () => {
      const folder = await this.local.find(source, context);
      if (folder) return this.local.chart(folder.tree, chart, range);
      if (url === void 0) throw undefinedSource();
      return (await this.remote()).chart({ url, chart, range, insecure: flagAt(spec, "insecure") });
    });
  }
  /** The same by address (`https://` or `oci://`), for a chart's dependencies. */
  chartAt(repositoryUrl, chart, range) {
    return describing(
      `chart "${chart}"`,
      [redact(repositoryUrl), chart, range],
      async () => (await this.remote()).chart({ url: repositoryUrl, chart, range, insecure: false })
    ).catch(withoutMapping);
  }
  /** A remote entry of a kustomization file: the fetched files, and the file or folder in them that it names. */
  remoteBase(url) {
    return describing(`remote base ${url}`, digest(url), async () => (await this.remote()).base(url)).catch(
      withoutMapping
    );
  }
  /** A Git repository at a branch, tag or commit; by default at its `HEAD`. */
  async repository(url, ref) {
    return (await this.remote()).repository(url, ref);
  }
  get isOffline() {
    return this.options.offline;
  }
  /** True only where the image's registry says so. It never rejects for a registry that will not say. */
  async lacksImage(image) {
    return (await this.remote()).lacksImage(image);
  }
  remote() {
    return this.loaded ??= import("./remote-HCLK5VBZ.js").then(({ Remote: Remote2 }) => new Remote2(this.options));
  }
};

// src/support/progress.ts
var PACE_MS = 2e3;
function paced(progress) {
  let newest;
  const timer = setInterval(() => {
    if (newest !== void 0) progress?.(newest);
    newest = void 0;
  }, PACE_MS);
  return { say: (line) => newest = line, stop: () => clearInterval(timer) };
}

// src/tools/toolchain.ts
import { availableParallelism, totalmem } from "node:os";

// src/tools/job-queue.ts
var JobQueue = class {
  constructor(slots) {
    this.slots = slots;
  }
  slots;
  waiting = [];
  scheduled = false;
  async run(priority, job) {
    await new Promise((start) => {
      const place = this.waiting.findLastIndex((other) => other.priority >= priority) + 1;
      this.waiting.splice(place, 0, { priority, start });
      this.schedule();
    });
    try {
      return await job();
    } finally {
      this.slots++;
      this.schedule();
    }
  }
  // Deferred, so that jobs which arrive together compete by priority.
  schedule() {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      const starting = this.waiting.splice(0, this.slots);
      this.slots -= starting.length;
      for (const { start } of starting) start();
    });
  }
};

// src/tools/toolchain.ts
function openToolchain(options = {}) {
  const { jobs = availableParallelism() } = options;
  if (!Number.isInteger(jobs) || jobs < 1) throw new CheckError(`--jobs must be a whole number from 1, not ${jobs}`);
  const queue = new JobQueue(jobs);
  const limits = { ...renderLimits(), maxOutputBytes: MAX_RENDER_OUTPUT_BYTES };
  const share = memoryShare(jobs, limits.maxMemoryBytes);
  const tools = /* @__PURE__ */ new Map();
  const open = async (name) => {
    const { path, version } = await findOrInstall(name, options);
    const run2 = (args, { cwd, input, env, priority = 0, memoryGoal = share }) => queue.run(priority, async () => {
      const environment = { ...scrubbedEnvironment(), ...garbageCollection(Math.min(memoryGoal, share)), ...env };
      const result = await runProcess(path, args, { cwd, input, env: environment, ...limits });
      requireSoundMachine(name, result);
      return { ...result, stdout: result.stdout.toString() };
    });
    return { version, run: run2 };
  };
  return { get: (name) => getOrCreate(tools, name, () => open(name)) };
}
var SHORTAGE = /^fatal error: (?!stack overflow).*|^runtime(?:\/cgo)?: (?:out of memory|failed to create new OS thread|pthread_create failed)|(?<=: )(?:no space left on device|disk quota exceeded|file too large|too many open files|cannot allocate memory|input\/output error)$/m;
var KILLED = 137;
function requireSoundMachine(name, { exitCode, stderr }) {
  if (exitCode === KILLED) throw new MachineFault(`${name} was killed; the machine may be out of memory`);
  const shortage = exitCode === 0 ? void 0 : SHORTAGE.exec(stderr)?.[0];
  const words = shortage?.startsWith("fatal error") ? "it crashed, most likely out of memory" : shortage;
  if (words) throw new MachineFault(`${name} could not run on this machine: ${words}`);
}
async function findOrInstall(name, { offline, progress }) {
  const found = await locate(name);
  if (found && "problem" in found) throw new CheckError(found.problem);
  if (found) return found;
  if (offline)
    throw new CheckError(
      `${name} was not found, and --offline forbids installing it; run "prunecheck tools install" first`
    );
  const { install: install2 } = await import("./install-VDS2ZVAU.js");
  return install2(name, progress);
}
function memoryShare(jobs, maxMemoryBytes) {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(maxMemoryBytes / 2, Math.max(512 * MIB, memory / 2 / jobs));
}
function garbageCollection(goal) {
  return { GOGC: "400", GOMEMLIMIT: `${Math.ceil(goal / MIB)}MiB` };
}

// src/pipeline/fleet.ts
import { resolve as resolve5 } from "node:path";
var USE_A_CLONE = "name a local clone of it with --fleet FOLDER";
async function openFleet(tenant, { options, root, sources }) {
  const { url, path, ref } = tenant.config.fleet ?? {};
  const fail = (problem) => new CheckError(problem, { file: tenant.file, line: tenant.lineOf("fleet") });
  const opened = async (tree2, label2, clone) => {
    const own = await loadConfig({ tree: tree2 }, RULE_IDS, { skipInvalid: true }).catch((error) => {
      throw error instanceof CheckError ? new CheckError(`in the fleet ${label2}: ${error.message}`) : error;
    });
    const configuration = { ...own ?? NO_CONFIG, file: `${NO_CONFIG.file} of the fleet` };
    return { tree: tree2, label: label2, urls: url === void 0 ? [] : [url], configuration, close: () => clone?.close() };
  };
  if (options.fleet !== void 0) {
    return opened((await folderSnapshot(resolve5(options.cwd ?? ".", options.fleet))).tree, options.fleet);
  }
  if (path !== void 0) {
    if (options.config === void 0) {
      throw fail(`only a file given with --config may name a folder as the fleet; write "url", or ${USE_A_CLONE}`);
    }
    if (ref === void 0) return opened((await folderSnapshot(resolve5(root, path))).tree, path);
    const clone = await Repository.open(resolve5(root, path), { offline: true });
    try {
      return await opened((await clone.snapshot(ref)).tree, `${path} at ${ref}`, clone);
    } catch (error) {
      clone.close();
      throw error;
    }
  }
  if (url === void 0) return void 0;
  const label = redact(url) + (ref === void 0 ? "" : ` at ${ref}`);
  const tree = await sources.repository(url, ref).catch((error) => {
    if (!(error instanceof RenderFailure)) throw error;
    const remedy = error.details.remedy?.replace(MAP_TO_FOLDER, USE_A_CLONE) ?? 'correct "fleet"';
    throw fail(`cannot read the fleet ${label}: ${error.message}
fix: ${remedy}`);
  });
  return opened(tree, label);
}

// src/pipeline/plain-files.ts
import { posix as posix10 } from "node:path";
var MAX_FILES = 2e4;
var MAX_FILE_BYTES = 2 * 2 ** 20;
var NOT_TEXT2 = /\.(?:png|jpe?g|gif|ico|webp|svg|pdf|zip|tgz|gz|tar|jar|woff2?|ttf|mp4)$/i;
var MANIFEST = /\.(?:ya?ml|json)$|(?:^|\/)Kustomization$/;
async function readPlainFiles(trees, only) {
  const isWanted = (path) => !only || only.has(path) || KUSTOMIZATION_FILES.includes(posix10.basename(path));
  const entries = uniqueBy(
    trees.flatMap((tree) => [...tree.all()].filter(({ path, type }) => type === "symlink" || isWanted(path))),
    ({ path, id }) => `${id} ${path}`
  ).filter(({ type, path }) => type !== "submodule" && !NOT_TEXT2.test(path));
  const chosen = sortedBy(entries, ({ path }) => MANIFEST.test(path) ? "0" : "1");
  const files = await Promise.all(
    chosen.slice(0, MAX_FILES).map(async (entry) => ({ path: entry.path, type: entry.type, text: await textOf(entry) }))
  );
  const beside = (path, name) => treePath(posix10.dirname(path), name) ?? [];
  const secret = new Set(files.flatMap(({ path, text }) => secretFileNamesIn(text).flatMap((it) => beside(path, it))));
  const links = files.filter(({ type }) => type === "symlink");
  for (const path of secret) {
    for (const link of links.filter((it) => `${path}/`.startsWith(`${it.path}/`) && secret.size < MAX_FILES)) {
      for (const target of [beside(link.path, link.text + path.slice(link.path.length))].flat()) secret.add(target);
    }
  }
  const plain2 = files.filter(({ path, type }) => type === "file" && !secret.has(path) && (only?.has(path) ?? true));
  return [...entries.map(({ path }) => path), ...plain2.map(({ text }) => plainPartOf(text))].join("\n");
}
async function textOf(entry) {
  try {
    const bytes = await entry.read();
    const text = bytes.length > MAX_FILE_BYTES ? "" : decodeText(bytes);
    return text.includes("\0") ? "" : text;
  } catch (error) {
    if (error instanceof CheckError) return "";
    throw error;
  }
}

// src/pipeline/redaction.ts
var UNTOUCHED = /* @__PURE__ */ new Set([
  ...["rule", "severity", "outcome", "change", "side", "group", "renderer", "until", "base", "head", "changelog"],
  ...["patch", "content"]
]);
async function redactResult(result, secrets, trees) {
  const texts2 = /* @__PURE__ */ new Set();
  const refs = [];
  const quotedFiles = /* @__PURE__ */ new Set();
  mapResult(
    result,
    (text) => (texts2.add(text), text),
    (fields2) => {
      if (isRef(fields2)) refs.push(fields2);
      if (isSourceLine(fields2)) quotedFiles.add(fields2.file);
      return {};
    }
  );
  const plain2 = quotedFiles.size > 0 ? await readPlainFiles(trees, quotedFiles) : "";
  const redact2 = await secrets.readyFor(texts2);
  const masked2 = /* @__PURE__ */ new Map();
  const hide = (text) => getOrCreate(masked2, text, () => redact2(text));
  const names = distinctNames(refs, hide);
  return mapResult(result, hide, (fields2) => {
    if (isSourceLine(fields2)) {
      const isPlain = plain2.includes(maskPassword(fields2.text).trim());
      return { text: isPlain ? hide(maskCredential(fields2.text)) : void 0 };
    }
    const name = isRef(fields2) ? names.get(refKey(fields2)) : void 0;
    return name === void 0 ? {} : { name };
  });
}
async function redactError(error, secrets) {
  if (!(error instanceof Error)) return error;
  for (const field of ["stack", "message", "reason"]) {
    const text = Reflect.get(error, field);
    if (typeof text === "string") Reflect.set(error, field, await secrets.hide(text));
  }
  return error;
}
function maskedProgress(progress, secrets) {
  let turn = Promise.resolve();
  const say = (line) => {
    if (progress) turn = turn.then(() => secrets.hide(line)).then(progress, () => void 0);
  };
  return { say, said: () => turn };
}
function isSourceLine(fields2) {
  return typeof fields2.file === "string" && typeof fields2.text === "string";
}
function isRef(fields2) {
  return [fields2.group, fields2.kind, fields2.name].every((part) => typeof part === "string");
}
function distinctNames(refs, hide) {
  const alike = groupBy(
    uniqueBy(refs, refKey),
    ({ namespace, name, ...type }) => refKey({ ...type, namespace: namespace && hide(namespace), name: hide(name) })
  );
  return new Map(
    [...alike.values()].filter((group) => group.length > 1).flatMap((group) => sortedBy(group, refKey).map((ref, index) => [refKey(ref), `${hide(ref.name)}#${index + 1}`]))
  );
}
function mapResult(value, change, overrides) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapResult(item, change, overrides));
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => {
    const isUntouched = UNTOUCHED.has(key) && (typeof item === "string" || key === "changelog" || hasLabel(item));
    return [key, isUntouched ? item : mapResult(item, change, overrides)];
  });
  return { ...Object.fromEntries(entries), ...overrides(value) };
}
var hasLabel = (item) => isFields(item) && typeof item.label === "string";

// src/pipeline/run.ts
async function withRun(options, work, open = openSides) {
  const { base, head, repository, root } = await open(options);
  const folder = (name) => options.cache === false ? void 0 : join9(cacheFolder(), name);
  const cache = new RenderCache(folder("renders"));
  const trees = [head.tree, base.tree];
  const plain2 = new PlainText(() => readPlainFiles(trees));
  const secrets = new SecretMask("report", plain2, cachedYamlParser(cache));
  const lines = maskedProgress(options.progress, secrets);
  const pace = paced(lines.say);
  let fleet;
  try {
    const file = options.config === void 0 ? void 0 : resolve6(options.cwd ?? ".", options.config);
    const [own, remotes = []] = await Promise.all([
      loadConfig(file === void 0 ? head : { path: file }, RULE_IDS),
      repository?.remoteUrls()
    ]);
    const headRevision = { snapshot: head, configuration: own ?? NO_CONFIG, ownConfiguration: own };
    const notes = [];
    const baseRevision = await olderRevision(base, { options, head: headRevision, notes });
    const { offline = false, jobs } = options;
    const progress = pace.say;
    const services = {
      tools: openToolchain({ offline, jobs, progress: options.progress }),
      cache,
      secrets,
      sources: new Sources({
        offline,
        allowedHosts: own?.config.allowedHosts,
        baseAllowedHosts: baseRevision.ownConfiguration?.config.allowedHosts,
        remotes,
        outsideRoot: file === void 0 ? void 0 : root,
        cacheFolder: folder("sources"),
        progress
      }),
      progress
    };
    fleet = await openFleet(headRevision.configuration, { options, root, sources: services.sources });
    if (fleet) notes.push(`The clusters are those of the fleet ${fleet.label}.`);
    const sides = { base: baseRevision, head: headRevision };
    const result = await work({ options, ...sides, repository, fleet, root, services, notes });
    const shown2 = await redactResult(result, secrets, trees);
    cache.trim();
    return shown2;
  } catch (error) {
    throw await redactError(error, secrets);
  } finally {
    pace.stop();
    await lines.said();
    repository?.close();
    fleet?.close();
  }
}
var protectedIn = ({ head, fleet }) => [
  ...head.configuration.config.protect,
  ...fleet?.configuration.config.protect ?? []
];
async function targetBranch({ options, repository }) {
  if (options.target !== void 0 || !repository || options.baseDir !== void 0) return options.target;
  const named = options.base === void 0 ? void 0 : await repository.branchNamed(options.base);
  return named ?? repository.branchNamed("refs/remotes/origin/HEAD");
}
async function olderRevision(snapshot, run2) {
  if (run2.options.config !== void 0) return { ...run2.head, snapshot };
  try {
    const own = await loadConfig(snapshot, RULE_IDS);
    return { snapshot, configuration: own ?? run2.head.configuration, ownConfiguration: own };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    run2.notes.push(
      `${snapshot.label} is rendered by the head's configuration, as its own is invalid: ${error.message}`
    );
    const ownConfiguration = await loadConfig(snapshot, RULE_IDS, { skipInvalid: true }).catch(() => void 0);
    return { snapshot, configuration: run2.head.configuration, ownConfiguration };
  }
}

// src/pipeline/variants.ts
import { posix as posix11 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual9 } from "node:util";

// src/changelog/limits.ts
var MAX_DESCRIPTION_LENGTH = 1024 * 1024;
var MAX_ENTRIES_LENGTH = 64 * 1024;
var MAX_PROBLEMS = 20;
var MAX_LISTED = 30;
var MAX_QUOTED_LENGTH2 = 80;

// src/changelog/markdown.ts
async function readMarkdown(text) {
  if (text.length > MAX_DESCRIPTION_LENGTH) {
    throw new CheckError(`the description is longer than ${MAX_DESCRIPTION_LENGTH} characters`);
  }
  const { default: MarkdownIt } = await import("./markdown-it-4NUY7CLH.js");
  const lines = text.replace(/^\uFEFF/, "").replace(new RegExp("\\p{Zs}", "gu"), " ").split(/\r\n?|\n/);
  const parser = new MarkdownIt("commonmark").disable(["inline", "reference", "lheading", "blockquote"]);
  return { lines, tokens: parser.parse(lines.join("\n"), {}) };
}
async function tickedLines(text) {
  if (!/\[x\]/i.test(text)) return [];
  const { tokens } = await readMarkdown(text);
  return tokens.flatMap(({ type, content, map }, index) => {
    const opensItem = type === "inline" && tokens[index - 1]?.type === "paragraph_open" && tokens[index - 2]?.type === "list_item_open";
    const label = opensItem ? /^\[x\][ \t](.*)/i.exec(content)?.[1] : void 0;
    return label === void 0 || !map ? [] : [{ line: map[0] + 1, text: label.replace(/<!--.*?(-->|$)/g, " ").trim() }];
  });
}

// src/changelog/wording.ts
function quote(value) {
  return JSON.stringify(value.length > MAX_QUOTED_LENGTH2 ? `${value.slice(0, MAX_QUOTED_LENGTH2)}...` : value);
}
function listed(items, most = MAX_LISTED) {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
function unknownChoice(what, typed, choices) {
  const near = nearest(typed.slice(0, MAX_QUOTED_LENGTH2), choices);
  const hint = near === void 0 ? "." : `; did you mean "${near}"?`;
  return `unknown ${what} ${quote(typed)}${hint} The choices are ${listed(choices)}.`;
}

// src/changelog/description-variants.ts
async function pickVariants(description, { symbols, aliases }, variants) {
  const readLine = lineReader(symbols);
  const choices = axisValues(variants);
  const picked = /* @__PURE__ */ new Set();
  const problems = [];
  for (const { line, text } of await tickedLines(description?.text ?? "")) {
    const report = (message) => problems.length < MAX_PROBLEMS && problems.push({ line, message });
    const wanted = resolveValues(readLine(text), aliases, choices, report);
    if (!wanted?.size) continue;
    const matching = variants.filter(
      ({ matrix }) => [...wanted].every(([axis, values]) => Object.hasOwn(matrix, axis) && values.has(String(matrix[axis])))
    );
    for (const variant of matching) picked.add(variant);
    if (matching.length > 0) continue;
    const asked = Array.from(wanted, ([axis, values]) => `${axis} ${[...values].join(" or ")}`).join(" and ");
    report(`no variant has ${asked}. The variants are ${listed(variants.map(({ name }) => name))}.`);
  }
  return { names: variants.filter((variant) => picked.has(variant)).map(({ name }) => name), problems };
}
var plain = (text) => text.replace(/\uFE0E|\uFE0F|`|\*\*/g, "").normalize();
function lineReader(symbols) {
  const axes = new Map(Object.entries(symbols).map(([symbol, axis]) => [plain(symbol), axis]));
  const mapped = [...axes.keys()].filter(Boolean).sort((a, b) => b.length - a.length).map((symbol) => symbol.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const separator = new RegExp(`(${[...mapped, "\\p{Extended_Pictographic}"].join("|")})`, "u");
  return (text) => {
    const parts = plain(text).split(separator);
    return parts.flatMap((part, index) => {
      const axis = index % 2 === 1 ? axes.get(part) : void 0;
      if (axis === void 0) return [];
      const [words = ""] = (parts[index + 1] ?? "").split(",").map((word) => word.trim()).join(",").split(/\s/, 1);
      const values = words.split(",").filter(Boolean);
      return [[axis, values.length > 0 ? values : [""]]];
    });
  };
}
function axisValues(variants) {
  const values = /* @__PURE__ */ new Map();
  for (const [axis, value] of variants.flatMap(({ matrix }) => Object.entries(matrix))) {
    values.set(axis, (values.get(axis) ?? /* @__PURE__ */ new Set()).add(String(value)));
  }
  return values;
}
function resolveValues(typed, aliases, choices, report) {
  const wanted = /* @__PURE__ */ new Map();
  for (const [axis, words] of typed) {
    const known = [...choices.get(axis) ?? []];
    for (const word of words) {
      const alias = Object.entries(aliases).find(([name]) => name.toLowerCase() === word.toLowerCase())?.[1];
      const value = [word, alias, word.toLowerCase()].find((name) => name !== void 0 && known.includes(name));
      if (value === void 0) {
        report(known.length > 0 ? unknownChoice(axis, word, known) : `no variant has the axis "${axis}"`);
        return void 0;
      }
      wanted.set(axis, (wanted.get(axis) ?? /* @__PURE__ */ new Set()).add(value));
    }
  }
  return wanted;
}

// src/pipeline/variants.ts
async function variantsIn({ configuration, snapshot }, fleet) {
  if (!fleet) return variantsOf(configuration, snapshot.tree);
  const { variants, existing } = configuration.config;
  if (variants.length > 0) {
    const existingInFleet = fleet.configuration.config.existing;
    return (await variantsOf(configuration, fleet.tree)).map((variant) => ({ ...variant, existingInFleet }));
  }
  const ofFleet = await variantsOf(fleet.configuration, fleet.tree);
  return ofFleet.map((variant) => ({ ...variant, existing, existingInFleet: variant.existing }));
}
async function withBrokenBootstraps(found, { base, head, fleet }) {
  if (fleet || [base, head].some(({ configuration }) => configuration.config.variants.length > 0)) return found;
  const { existing } = head.configuration.config;
  const kept = [];
  for (const old of await discoverVariants(base.snapshot.tree)) {
    if (found.some((it) => it.name === old.name || hasSameRoot(it, old))) continue;
    const bootstrap = await bootstrapOf(base.snapshot.tree, rootPath(old.root));
    const file = bootstrap && head.snapshot.tree.entry(bootstrap.file);
    if (file && (await objectsIn(file)).length === 0) kept.push({ ...old, existing });
  }
  return sortedBy([...found, ...kept], ({ name }) => name);
}
async function selectVariants(run2) {
  const { head, fleet, options } = run2;
  const all = await withBrokenBootstraps(await variantsIn(head, fleet), run2);
  if (all.length === 0) {
    throw new CheckError(
      `found nothing to check in ${fleet ? `the fleet ${fleet.label}` : head.snapshot.label}: no flux bootstrap layout, FluxInstance or folder of Flux Kustomizations. Name the roots under "variants" in ${CONFIG_FILE}` + (fleet ? "" : "\nif the clusters of another repository apply this one, add `fleet: {url: ITS_GIT_URL}` instead")
    );
  }
  const { descriptionVariants } = head.configuration.config;
  const picked = descriptionVariants && options.description ? await pickVariants(options.description, descriptionVariants, all) : { names: [], problems: [] };
  const globs = options.variants ?? [];
  const unmatched = globs.find((glob2) => !all.some(({ name }) => matchesName(glob2, name)));
  if (unmatched !== void 0) {
    throw new CheckError(
      `no variant matches "${unmatched}"; the variants are ${all.map(({ name }) => name).join(", ")}`
    );
  }
  const wanted = all.filter(({ name, optional }) => {
    const selected = globs.length > 0 ? globs.some((glob2) => matchesName(glob2, name)) : !optional;
    return selected || picked.names.includes(name);
  });
  if (wanted.length === 0) throw new CheckError("every variant is optional and none is ticked or given with --variant");
  const { index = 1, count = 1 } = options.shard ?? {};
  return {
    all,
    wanted,
    chosen: wanted.filter((_, position) => position % count === index - 1),
    unknown: picked.problems
  };
}
async function pairVariants(run2, older, heads) {
  const headTree = run2.head.snapshot.tree;
  const wasTenant = run2.options.fleet !== void 0 || older.ownConfiguration?.config.fleet !== void 0;
  const olds = await variantsIn(older, wasTenant ? run2.fleet : void 0);
  if (run2.fleet) {
    const isKept = (old) => heads.some((head) => hasSameRoot(old, head) && (old.optional || !head.optional));
    const dropped = olds.filter((old) => wasTenant ? !isKept(old) : rootExists(old.root, older.snapshot.tree));
    return { counterpartOf: (head) => head, dropped: dropped.map(({ name }) => name) };
  }
  const pairs = new Map(heads.map((head) => [head, olds.find(({ name }) => name === head.name)]));
  const unpaired = olds.filter((old) => !heads.some(({ name }) => name === old.name));
  for (const [head, counterpart] of pairs) {
    const index = counterpart ? -1 : unpaired.findIndex((old) => hasSameRoot(old, head));
    if (index >= 0) pairs.set(head, unpaired.splice(index, 1)[0]);
  }
  const moves = heads.flatMap(
    (head) => (pairs.get(head) ? [] : unpaired).map(async (old) => {
      const likeness = await likenessOf(old, older.snapshot.tree, head, headTree);
      return { head, old, likeness };
    })
  );
  for (const { head, old, likeness } of (await Promise.all(moves)).sort((a, b) => b.likeness - a.likeness)) {
    if (likeness < MOVED_FOLDER_LIKENESS || pairs.get(head) || !unpaired.includes(old)) continue;
    pairs.set(head, unpaired.splice(unpaired.indexOf(old), 1)[0]);
  }
  const madeOptional = heads.filter((head) => head.optional && pairs.get(head)?.optional === false);
  return { counterpartOf: (head) => pairs.get(head), dropped: [...unpaired, ...madeOptional].map(({ name }) => name) };
}
var MOVED_FOLDER_LIKENESS = 0.5;
async function likenessOf(old, oldTree, head, headTree) {
  if (old.root.kind !== head.root.kind) return 0;
  const namesIn2 = async ({ root }, tree) => {
    const folder = rootPath(root);
    const files = tree.walk(folder).filter((file) => isYaml(file) && !file.path.includes("/flux-system/"));
    const texts2 = await Promise.all(files.map(({ path }) => tree.readText(path)));
    const values = texts2.flatMap((text) => text.match(/(?<=\b(name|path)"?: *"?|- )[\w./-]+(?=[\s",}])/g) ?? []);
    const withoutOwn = (value) => value.split("/").filter((part) => part !== posix11.basename(folder));
    return new Set(values.filter((value) => value !== "flux-system").map((value) => withoutOwn(value).join("/")));
  };
  const [before, after] = await Promise.all([namesIn2(old, oldTree), namesIn2(head, headTree)]);
  return [...before].filter((name) => after.has(name)).length / Math.max(1, Math.min(before.size, after.size));
}
function hasSameRoot({ root: a }, { root: b }) {
  return a.kind === "path" && b.kind === "path" ? rootPath(a) === rootPath(b) : isDeepStrictEqual9(a, b);
}

export {
  MAX_ENTRIES_LENGTH,
  MAX_PROBLEMS,
  quote,
  listed,
  unknownChoice,
  readMarkdown,
  folderSnapshot,
  FULL_CLONE_HINT,
  NoRepository,
  Repository,
  openHead,
  Chart,
  fluxUserOf,
  ownerLabels,
  REINSTALL,
  CONTROLLERS,
  admissionRequest,
  describeObjection,
  asStored,
  ApiServer,
  liveStore,
  remoteEndState,
  controllerOf,
  UnitRenderer,
  LookupClusters,
  planBase,
  planHead,
  headInputsOf,
  baseInputsOf,
  planBoth,
  planRecognising,
  planOnDemand,
  requireRenderedRoot,
  requireRenderedHead,
  withRun,
  protectedIn,
  targetBranch,
  olderRevision,
  selectVariants,
  pairVariants
};
