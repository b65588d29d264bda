// Decides which untouched units a check can do without. A unit is deferred only while the change is a plain edit, and
// while nothing in the unit's own text could answer a question that the edit raises.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isGuard } from "../admission/guard-kinds.js";
import { clusterIpsOf } from "../cluster/validation/cluster-ips.js";
import { CONFIG_FILE } from "../config/load.js";
import { folderOf } from "../discovery/scan.js";
import { changedPaths } from "../git/changed-paths.js";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { configData } from "../kube/config-data.js";
import { sourceOf } from "../kube/flux-refs.js";
import { type GroupKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { podRequirementsOf } from "../kube/pod-refs.js";
import { podSpecIn } from "../kube/pods.js";
import type { ClusterView } from "../kube/view.js";
import { FLUX_INSTANCE, FLUX_NAMESPACE, isUnit, SOURCE_GROUP } from "../kube/well-known.js";
import { type Deferral, HOME_CLUSTER, type Plan, type PlannedUnit, type VariantInputs } from "../model/plan.js";
import { fieldsAt, listAt, textAt } from "../support/data.js";
import { isImageBump } from "./image-bump.js";

/** What can make, change or judge other units, or the objects of other units. */
const ACTS_ON_OTHERS = new RegExp(
  [
    String.raw`kustomize\.toolkit\.fluxcd\.io/v|fluxcd\.controlplane\.io|source\.extensions\.fluxcd\.io`,
    String.raw`flux2|flux-(instance|operator|sync)|(kustomize|helm)-controller`,
    String.raw`admissionregistration|kyverno|gatekeeper|kubewarden|jspolicy|(?<![a-zA-Z])policies(?![a-z"':])`,
    String.raw`kind\\?"?: *\\?["']?Namespace\b|ownerReferences`,
  ].join("|"),
);
/** A chart from one of these may lie in this repository, where it can hold anything. */
const CHART_IN_GIT = /\b(GitRepository|Bucket|ExternalArtifact|HelmChart)\b/;
/** With one of these, a name in the output need not stand in any file. */
const COMPOSES_NAMES = /\$[{(]|name(Prefix|Suffix)|replacements|transformers|Generator|HelmRelease/i;
/** A policy with one of these reads objects besides the one that it judges. */
const READS_OTHER_OBJECTS = /paramRef|apiCall|configMap"|globalReference|globalContext|resource\.(Get|List)/;

const kinds = (names: string) => new Set(names.split(" "));
/** What these do reaches objects that do not name them. */
const FAR_REACHING = kinds(
  "Namespace CustomResourceDefinition Role ClusterRole RoleBinding ClusterRoleBinding PersistentVolumeClaim " +
    "PersistentVolume StorageClass ResourceQuota LimitRange FluxInstance ArtifactGenerator ResourceSetInputProvider",
);
/** Other objects use these by name, and so change with them. */
const READ_BY_NAME = kinds("ConfigMap Secret");

/** The text from which a deferred unit would be rendered. */
interface Evidence {
  files: string;
  /** The unit's spec and variables. */
  settings: string;
}

/** What a deferred unit must not be able to answer. */
interface Questions {
  /** The names of objects, each with the kind that a unit must mention to make the object; "" where a use counts too. */
  names: { name: string; kind: string }[];
  /** The API groups of the custom resources that are written. */
  groups: Set<string>;
  /** Text that makes a unit matter wherever it stands. */
  words: Set<string>;
  /** A chart that is not downloaded may hold the answer. */
  charts: boolean;
}

/** The demand of one variant. It only ever grows. */
export class Demand implements Deferral {
  private readonly needed = new Set<string>();
  private readonly evidence = new Map<string, Evidence>();
  private readonly changed: Set<string>;
  private hasEnded = false;
  private mappedChartsAct?: Promise<boolean>;

  private constructor(
    private readonly tree: FileTree,
    private readonly sourceMap: Record<string, string>,
    changed: string[],
  ) {
    this.changed = new Set(changed);
  }

  /** Undefined where the changed files alone show that everything is needed. */
  static of(base: FileTree, { snapshot: { tree: head }, sourceMap }: VariantInputs): Demand | undefined {
    const changed = changedPaths(base, head);
    const isInChart = (path: string): boolean =>
      path !== "" && (base.isFile(posix.join(folderOf(path), "Chart.yaml")) || isInChart(folderOf(path)));
    const isPlain = (path: string) =>
      path !== CONFIG_FILE && !path.endsWith(".tgz") && !isInChart(path) && (head.isFile(path) || path.endsWith(".md"));
    return changed.every(isPlain) ? new Demand(base, sourceMap, changed) : undefined;
  }

  async mayDefer(unit: KubeObject, cluster: ClusterView, build?: Pick<PlannedUnit, "job" | "reads">): Promise<boolean> {
    const key = keyOf(unit);
    if (this.hasEnded || this.needed.has(key) || (build && !build.job.readsOnlyInputs)) return false;
    const inputs = build?.job.inputs ?? [];
    if (inputs.some((path) => this.changed.has(path))) return false;
    const texts = inputs.filter((path) => this.tree.isFile(path)).map((path) => this.withoutComments(path));
    const variables = build?.reads.objects().filter(({ kind }) => READ_BY_NAME.has(kind)) ?? [];
    const spec = JSON.stringify(unit.spec ?? {});
    const source = sourceOf(unit)?.ref;
    // A Kustomization's patches may add anything. Of a release, only its spec and its chart's address are known.
    const own = build
      ? JSON.stringify(listAt(unit, "spec", "patches"), (field, value: unknown) =>
          field === "target" ? undefined : value,
        )
      : [unit.kind, unit.metadata.name, spec, textAt(source && cluster.get(source), "spec", "url")].join(" ");
    const files = [...(await Promise.all(texts)), own].join("\n");
    const settings = [spec, ...variables.map((object) => JSON.stringify(configData(object)))].join("\n");
    this.evidence.set(key, { files, settings });
    if (ACTS_ON_OTHERS.test(files)) return false;
    if (!files.includes("HelmRelease")) return true;
    return !CHART_IN_GIT.test(files) && !(await (this.mappedChartsAct ??= this.searchMappedFolders()));
  }

  end(): void {
    this.hasEnded = true;
  }

  /** Takes in what these plans ask. `more`: plan again. `all`: the change is no plain edit. */
  widen(base: Plan, head: Plan): "enough" | "more" | "all" {
    const deferred = [...base.units.values()].filter((unit) => unit.deferred);
    if (deferred.length === 0) return "enough";
    const questions = questionsOf(base, head);
    if (!questions) return "all";
    const due = deferred.filter((before) => {
      const after = head.units.get(before.key);
      const evidence = this.evidence.get(before.key);
      const isTouched = before.job.key !== after?.job.key || !isDeepStrictEqual(before.unit, after.unit);
      return isTouched || !evidence || mayAnswer(evidence, questions);
    });
    for (const { key } of due) this.needed.add(key);
    return due.length > 0 ? "more" : "enough";
  }

  /** In a template, a comment that holds an action can print further lines. */
  private async withoutComments(path: string): Promise<string> {
    return (await this.tree.readText(path)).replace(/^[ \t]*#(?!.*\{\{).*/gm, "");
  }

  /** Any release may take its chart from a folder that `sources` names. */
  private async searchMappedFolders(): Promise<boolean> {
    const folders = Object.values(this.sourceMap).flatMap((folder) => (folder === "skip" ? [] : [treePath(folder)]));
    if (folders.some((folder) => !folder || !this.tree.isFolder(folder))) return true;
    const files = folders.flatMap((folder) => this.tree.walk(folder)).filter(({ type }) => type === "file");
    const acts = async ({ path }: FileEntry) =>
      path.endsWith(".tgz") || (/\.(ya?ml|tpl)$/.test(path) && ACTS_ON_OTHERS.test(await this.withoutComments(path)));
    return (await Promise.all(files.map(acts))).includes(true);
  }
}

function mayAnswer({ files, settings }: Evidence, { names, groups, words, charts }: Questions): boolean {
  if (charts && files.includes("HelmRelease")) return true;
  if ([...words].some((word) => files.includes(word))) return true;
  if (files.includes("CustomResourceDefinition") && [...groups].some((group) => files.includes(group))) return true;
  const all = `${files}\n${settings}`;
  const mayMake = (kind: string) =>
    files.includes(kind) || (READ_BY_NAME.has(kind) && /Generator|HelmRelease/.test(files));
  const isComposed = COMPOSES_NAMES.test(all);
  // A generator adds a hash of ten characters to a name.
  const partsOf = (name: string) => name.replace(/-[a-z\d]{10}$/, "").split(/[-.]/);
  const mayName = (name: string) =>
    isComposed ? partsOf(name).every((part) => all.includes(part)) : all.includes(name);
  return names.some(({ name, kind }) => mayMake(kind) && mayName(name));
}

/** Undefined where the change asks more than names and words can tell. */
function questionsOf(base: Plan, head: Plan): Questions | undefined {
  const questions: Questions = { names: [], groups: new Set(), words: new Set(), charts: false };
  const guards = base.store.types().flatMap((type) => (isGuard(type) ? base.store.list(type) : []));
  if (base.units.size !== head.units.size || READS_OTHER_OBJECTS.test(JSON.stringify(guards))) return undefined;
  const missed = new Map<string, ObjectRef>();
  for (const after of head.units.values()) {
    const before = head.counterpartIn(base, after);
    if (!before || after.reinstall || !behavesAlike(before, after)) return undefined;
    for (const ref of after.reads.misses()) missed.set(refKey(ref), ref);
    if (after.deferred || before.objects === after.objects) continue;
    // Any chart may bring the CRD for which this one makes further objects, but a new image neither adds nor drops one.
    const needsAllKinds = after.job.readsKinds === true && !isImageBump(before, after);
    if (after.job.readsKinds) questions.words.add("CustomResourceDefinition");
    const looksAround = after.job.looksUp === true || needsAllKinds || after.hooks.length > 0;
    if (looksAround || after.clusterId !== HOME_CLUSTER || mayImpersonate(after, head)) return undefined;
    const [old, now] = [byKey(before.objects), byKey(after.objects)];
    for (const [key, object] of new Map([...old, ...now])) {
      if (isDeepStrictEqual(old.get(key), now.get(key))) continue;
      if (namesNewClass(old.get(key), object)) return undefined;
      if (!askAbout(object, { existed: old.has(key), stays: now.has(key) }, head, questions)) return undefined;
    }
  }
  questions.names.push(...[...missed.values()].filter(isReadByName));
  return questions;
}

/** Whether the unit waits, checks and prunes as before, whatever it now renders. */
function behavesAlike(before: PlannedUnit, after: PlannedUnit): boolean {
  const behaviour = ({ unit, requirements }: PlannedUnit) => {
    const { values, chart, images, patches, postRenderers, interval, timeout, ...rest } = fieldsAt(unit, "spec");
    return [rest, requirements];
  };
  return before.unit === after.unit || isDeepStrictEqual(behaviour(before), behaviour(after));
}

const isReadByName = ({ kind, group }: GroupKind) => READ_BY_NAME.has(kind) || group === SOURCE_GROUP;
const byKey = (objects: KubeObject[]) => new Map(objects.map((object) => [keyOf(object), object]));

/** Any unit may define the class or one that is spelt nearly like it. */
function namesNewClass(old: KubeObject | undefined, now: KubeObject): boolean {
  const classesIn = (object?: KubeObject): string[] =>
    JSON.stringify(object ?? {}).match(/"(storage|priority|runtime)ClassName":"[^"]+"/g) ?? [];
  const known = classesIn(old);
  return classesIn(now).some((entry) => !known.includes(entry));
}

/** The rights of an account may come from any unit. */
function mayImpersonate({ unit }: PlannedUnit, { store }: Plan): boolean {
  const installation = [
    ...store.list(FLUX_INSTANCE),
    ...store.list({ group: "apps", kind: "Deployment" }, FLUX_NAMESPACE),
  ];
  return (
    textAt(unit, "spec", "serviceAccountName") !== undefined ||
    /"multitenant":true|--default-service-account/.test(JSON.stringify(installation))
  );
}

/** Adds what an object that the change adds, edits or removes asks of the rest. False if that is everything. */
function askAbout(
  object: KubeObject,
  { existed, stays }: { existed: boolean; stays: boolean },
  head: Plan,
  questions: Questions,
): boolean {
  const ref = refOf(object);
  const text = JSON.stringify(object);
  if (FAR_REACHING.has(ref.kind) || isGuard(ref) || ACTS_ON_OTHERS.test(isUnit(ref) ? ref.name : text)) return false;
  const { origin } = head.store.kinds.describe(ref);
  if (!stays && (origin !== "kubernetes" || ref.kind === "StatefulSet")) return false;
  // Any unit that names it may use what changes or goes, while a new object matters only to a second owner.
  if (!stays || isReadByName(ref)) questions.names.push({ name: ref.name, kind: "" });
  else if (!existed) questions.names.push(ref);
  // What its Pods need may lack a key, or come from a unit that arrives too late.
  questions.names.push(...podRequirementsOf(object).map((need) => need.ref));
  // A chart may use or guard what is deleted, or bring the CRD of a kind that nothing else defines.
  questions.charts ||= !stays || origin === "assumed";
  if (origin !== "kubernetes") questions.groups.add(ref.group);
  if (text.includes("nodePort")) questions.words.add("nodePort");
  if (clusterIpsOf(object).length > 0) questions.words.add("clusterIP");
  if (podSpecIn(object)) questions.words.add("ResourceQuota");
  return true;
}
