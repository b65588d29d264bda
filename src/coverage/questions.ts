// What a change asks of the units that it leaves alone, and whether a unit's text shows that it could answer.
import { isDeepStrictEqual } from "node:util";
import { guardsIn, isGuard } from "../admission/guard-kinds.js";
import { clusterIpsOf } from "../cluster/validation/cluster-ips.js";
import { secretMadeFrom } from "../data/made-secrets.js";
import { type GroupKind, isKind, keyOf, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import { keysReadBy, podRequirementsOf } from "../kube/pod-refs.js";
import { podSpecIn } from "../kube/pods.js";
import { FLUX_INSTANCE, FLUX_NAMESPACE, isUnit, SOURCE_GROUP } from "../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../model/plan.js";
import { getOrCreate, uniqueBy } from "../support/collections.js";
import { fieldsAt, textAt } from "../support/data.js";
import { isImageBump } from "./image-bump.js";

/** What can make, change or judge other units, or the objects of other units. */
export const ACTS_ON_OTHERS = new RegExp(
  [
    String.raw`kustomize\.toolkit\.fluxcd\.io/v|fluxcd\.controlplane\.io|source\.extensions\.fluxcd\.io`,
    String.raw`flux2|flux-(instance|operator|sync)|(kustomize|helm)-controller`,
    String.raw`admissionregistration|kyverno|gatekeeper|kubewarden|jspolicy|(?<![a-zA-Z])policies(?![a-z"':])`,
    String.raw`kind\\?"?: *\\?["']?Namespace\b|ownerReferences`,
  ].join("|"),
);
/** With one of these, a name in the output need not stand in any file. */
const COMPOSES_NAMES = /\$[{(]|name(Prefix|Suffix)|replacements|transformers|Generator|HelmRelease/i;
/** A policy with one of these reads objects besides the one that it judges, if only role bindings. */
const READS_OTHER_OBJECTS =
  /paramRef|apiCall|configMap"|global(Reference|Context)|resource\.(Get|List)|"(r|clusterR)oles":|request\.(r|clusterR)oles/;

const NODE_PORT_FIELDS = ["nodePort", "healthCheckNodePort"];

const kinds = (names: string) => new Set(names.split(" "));
/** What these do reaches objects that do not name them. */
const FAR_REACHING = kinds(
  "Namespace CustomResourceDefinition Role ClusterRole RoleBinding ClusterRoleBinding PersistentVolumeClaim " +
    "PersistentVolume StorageClass ResourceQuota LimitRange FluxInstance ArtifactGenerator ResourceSetInputProvider",
);
/** Other objects use these by name, and so change with them. */
export const READ_BY_NAME = kinds("ConfigMap Secret");

/** In a template, a comment that holds an action can print further lines. */
export const withoutComments = (text: string): string => text.replace(/^[ \t]*#(?!.*\{\{).*/gm, "");

/** The text from which a deferred unit would be rendered. */
export interface Evidence {
  /** Its own files as one text, then those of the charts and values that it may use. */
  files: string[];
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
  /** Whether a text holds a word. Many units share the texts of one chart. */
  searched: Map<string, Map<string, boolean>>;
}

export function mayAnswer({ files, settings }: Evidence, questions: Questions): boolean {
  const { names, groups, words, charts, searched } = questions;
  const holds = (text: string, word: string) => {
    const answers = getOrCreate(searched, text, () => new Map<string, boolean>());
    return getOrCreate(answers, word, () => text.includes(word));
  };
  const inFiles = (word: string) => files.some((text) => holds(text, word));
  const anywhere = (word: string) => inFiles(word) || settings.includes(word);
  if ((charts && inFiles("HelmRelease")) || [...words].some(inFiles)) return true;
  if (inFiles("CustomResourceDefinition") && [...groups].some(inFiles)) return true;
  const mayMake = (kind: string) =>
    inFiles(kind) || (READ_BY_NAME.has(kind) && ["Generator", "HelmRelease"].some(inFiles));
  const isComposed = [...files, settings].some((text) => COMPOSES_NAMES.test(text));
  // A generator adds a hash of ten characters to a name.
  const partsOf = (name: string) => name.replace(/-[a-z\d]{10}$/, "").split(/[-.]/);
  const mayName = (name: string) => (isComposed ? partsOf(name).every(anywhere) : anywhere(name));
  return names.some(({ name, kind }) => mayMake(kind) && mayName(name));
}

/** Undefined where the change asks more than names and words can tell. */
export function questionsOf(base: Plan, head: Plan): Questions | undefined {
  const questions: Questions = { names: [], groups: new Set(), words: new Set(), charts: false, searched: new Map() };
  const guards = guardsIn(base.store);
  if (base.units.size !== head.units.size || READS_OTHER_OBJECTS.test(JSON.stringify(guards))) return undefined;
  let lacksVariables = false;
  for (const after of head.units.values()) {
    const before = head.counterpartIn(base, after);
    if (!before || after.reinstall || !behavesAlike(before, after)) return undefined;
    if (after.deferred || before.objects === after.objects) continue;
    // Any chart may bring the CRD for which this one makes further objects, but a new image neither adds nor drops one.
    // A chart that fails may lack such a CRD.
    const needsAllKinds = after.job.readsKinds === true && (!isImageBump(before, after) || !!after.failure);
    if (after.job.readsKinds) questions.words.add("CustomResourceDefinition");
    const looksAround = after.job.looksUp === true || needsAllKinds || after.hooks.length > 0;
    if (looksAround || after.clusterId !== HOME_CLUSTER || mayImpersonate(after, head)) return undefined;
    lacksVariables ||= leavesNewVariable(before, after);
    const [old, now] = [objectsOf(before), objectsOf(after)];
    for (const [key, object] of new Map([...old, ...now])) {
      if (isDeepStrictEqual(old.get(key), now.get(key))) continue;
      if (namesNewClass(old.get(key), object)) return undefined;
      if (!askAbout(object, { existed: old.has(key), stays: now.has(key) }, head, questions)) return undefined;
      questions.names.push(...newNeedsOf(old.get(key), object), ...droppedSecretOf(old.get(key), object));
      // The other objects of its API group tell whether a new kind is misspelt.
      if (isNewKind(refOf(object), base)) questions.words.add(object.kind).add(refOf(object).group);
    }
  }
  const units = [...head.units.values()];
  const missed = units.flatMap(({ reads }) => reads.misses());
  const missedByRendered = units.flatMap(({ reads, deferred }) => (deferred ? [] : reads.misses()));
  // A deferred unit's variables tell which names it can make, and whether a `${NAME}` was meant to be filled.
  const asksNames =
    lacksVariables || questions.names.length > 0 || missedByRendered.some(({ kind }) => READ_BY_NAME.has(kind));
  questions.names.push(...missed.filter((ref) => (asksNames ? isReadByName(ref) : ref.group === SOURCE_GROUP)));
  questions.names = uniqueBy(questions.names, ({ kind, name }) => `${kind} ${name}`);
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
const objectsOf = ({ objects, untracked }: PlannedUnit) =>
  new Map([...untracked, ...objects].map((object) => [keyOf(object), object]));

const isNewKind = (type: GroupKind, { store }: Plan) =>
  store.kinds.describe(type).origin === "assumed" && !store.types().some((other) => isKind(other, type));

function leavesNewVariable(before: PlannedUnit, after: PlannedUnit): boolean {
  const unfilledIn = ({ rendering }: PlannedUnit) => rendering?.unfilled?.map(({ name }) => name) ?? [];
  const now = unfilledIn(after);
  const known = new Set(now.length > 0 ? unfilledIn(before) : []);
  return now.some((name) => !known.has(name));
}

/** Any use of a Secret counts once its operator makes it under another name. */
function droppedSecretOf(old: KubeObject | undefined, now: KubeObject): Questions["names"] {
  const name = old && secretMadeFrom(old)?.name;
  return name === undefined || name === secretMadeFrom(now)?.name ? [] : [{ name, kind: "" }];
}

/** Any unit may define the class or one that is spelt nearly like it. */
function namesNewClass(old: KubeObject | undefined, now: KubeObject): boolean {
  const classesIn = (object?: KubeObject): string[] =>
    JSON.stringify(object ?? {}).match(/"(storage|priority|runtime)ClassName":"[^"]+"/g) ?? [];
  const known = classesIn(old);
  return classesIn(now).some((entry) => !known.includes(entry));
}

/** What its Pods newly need may lack a key, or come from a unit that arrives too late. */
function newNeedsOf(old: KubeObject | undefined, now: KubeObject): ObjectRef[] {
  const usesOf = (object: KubeObject) => [...podRequirementsOf(object), ...keysReadBy(object)];
  const known = old ? usesOf(old) : [];
  return usesOf(now).flatMap((use) => (known.some((it) => isDeepStrictEqual(it, use)) ? [] : use.ref));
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
  if (!stays && (origin !== "kubernetes" || ["StatefulSet", "NetworkPolicy"].includes(ref.kind))) return false;
  // Any unit that names it may use what changes or goes, while a new object matters only to a second owner.
  if (!stays || isReadByName(ref)) questions.names.push({ name: ref.name, kind: "" });
  else if (!existed) questions.names.push(ref);
  // A chart may use or guard what is deleted, or bring the CRD of a kind that nothing else defines.
  questions.charts ||= !stays || origin === "assumed";
  if (origin !== "kubernetes") questions.groups.add(ref.group);
  if (NODE_PORT_FIELDS.some((field) => text.includes(field))) {
    for (const field of NODE_PORT_FIELDS) questions.words.add(field);
  }
  if (clusterIpsOf(object).length > 0) questions.words.add("clusterIP");
  if (podSpecIn(object)) questions.words.add("ResourceQuota");
  return true;
}
