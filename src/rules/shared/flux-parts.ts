// Tells which of a rehearsal's deletes take Flux itself away.
import { sourceOf } from "../../kube/flux-refs.js";
import { kindDefinedBy } from "../../kube/kinds.js";
import { type GroupKind, isKind, keyOf, type KubeObject, refKey, refOf } from "../../kube/object.js";
import { CLUSTER_ROLE_BINDING } from "../../kube/rbac.js";
import {
  CRD,
  FLUX_INSTANCE,
  FLUX_NAMESPACE,
  HELM_RELEASE,
  KUSTOMIZATION,
  NAMESPACE,
  SECRET,
  SERVICE,
  SERVICE_ACCOUNT,
  SOURCE_GROUP,
} from "../../kube/well-known.js";
import { isReallyDeleted } from "../../model/outcome.js";
import { HOME_CLUSTER, type Plan } from "../../model/plan.js";
import { origin, type Rehearsal, type Removal } from "../../model/rehearsal.js";
import { getOrCreate } from "../../support/collections.js";
import { textAt, textsAt, valueAt } from "../../support/data.js";
import { mayMake, possibleMakers } from "../references/operators.js";
import { chartNameOf, imageNamesOf } from "./operators.js";

const DEPLOYMENT = { group: "apps", kind: "Deployment" };

/** Flux cannot apply a commit without these. */
const ESSENTIAL = ["source-controller", "kustomize-controller"];

/** Each of the other controllers, with a test for the kinds that it serves. */
const OPTIONAL: Record<string, (type: GroupKind) => boolean> = {
  "helm-controller": ({ group }) => group === HELM_RELEASE.group,
  "notification-controller": ({ group }) => group === "notification.toolkit.fluxcd.io",
  "image-reflector-controller": ({ group, kind }) => group === IMAGE_GROUP && kind !== "ImageUpdateAutomation",
  "image-automation-controller": ({ group, kind }) => group === IMAGE_GROUP && kind === "ImageUpdateAutomation",
  "source-watcher": ({ group }) => group === "source.extensions.fluxcd.io",
};
const IMAGE_GROUP = "image.toolkit.fluxcd.io";

/** What flux-operator installs where a FluxInstance lists no components. */
const DEFAULT_COMPONENTS = [...ESSENTIAL, "helm-controller", "notification-controller"];

export interface LostPart {
  removal: Removal;
  /** As a noun phrase. */
  role: string;
  /** With an optional part: the objects that stay, and that nothing reconciles any more. Otherwise all of Flux stops. */
  stranded?: KubeObject[];
}

const known = new WeakMap<Rehearsal, LostPart[]>();

/** The parts of Flux that are deleted, or may be, the most telling first. A Flux in another cluster is just a workload. */
export function lostParts(rehearsal: Rehearsal): LostPart[] {
  return getOrCreate(known, rehearsal, () => {
    // While flux-operator takes over, `undecided-removal` says how to do that safely.
    const isAdopted = ({ object }: Removal) =>
      isPartOfFlux(object) && rehearsal.head.store.list(FLUX_INSTANCE).length > 0;
    const going = rehearsal.removals.filter(
      (it) => it.clusterId === HOME_CLUSTER && (isReallyDeleted(it) || (it.outcome === "unknown" && !isAdopted(it))),
    );
    const finders = [namespaces, instances, bootstrapObjects, controllers, definitions, supports];
    return going.length === 0 ? [] : finders.flatMap((find) => find(going, rehearsal));
  });
}

/** Why an object that the head still renders is not put back, as a sentence: the controller that would do so goes. */
export function whyNothingComesBack({ clusterId, ref }: Removal, rehearsal: Rehearsal): string | undefined {
  const owners = rehearsal.head.ownersOf(clusterId, ref).map(({ key }) => key);
  const stopsOwner = ({ stranded }: Pick<LostPart, "stranded">) =>
    stranded?.some((it) => owners.includes(keyOf(it))) ?? true;
  const stoppers = lostParts(rehearsal).filter(stopsOwner);
  if (stoppers.some(({ removal }) => isReallyDeleted(removal)) || droppedComponents(rehearsal).some(stopsOwner)) {
    return "Nothing brings it back, as the change deletes Flux too.";
  }
  return stoppers.length > 0 ? "The change may delete Flux too, and then nothing brings it back." : undefined;
}

type Finder = (going: Removal[], rehearsal: Rehearsal) => LostPart[];

/** The name of the Flux controller that a Deployment runs. Other projects use these names too. */
function controllerIn(object: KubeObject): string | undefined {
  if (!isKind(object, DEPLOYMENT)) return undefined;
  const images = imageNamesOf(object);
  const isNamesake = (name: string) =>
    object.metadata.name === name && (isPartOfFlux(object) || object.metadata.namespace === FLUX_NAMESPACE);
  return [...ESSENTIAL, ...Object.keys(OPTIONAL)].find((name) => images.includes(`fluxcd/${name}`) || isNamesake(name));
}

const isPartOfFlux = ({ metadata }: KubeObject) => metadata.labels?.["app.kubernetes.io/part-of"] === "flux";

const essentialsOf = ({ store }: Plan) =>
  store.list(DEPLOYMENT).filter((it) => ESSENTIAL.includes(controllerIn(it) ?? ""));

/** The FluxInstances, and the releases that install Flux but could not be rendered. */
function installersOf(plan: Plan): KubeObject[] {
  const releases = plan.realUnits().filter((unit) => {
    if (unit.rendering || unit.clusterId !== HOME_CLUSTER || !isKind(unit.ref, HELM_RELEASE)) return false;
    const hasInstance = ["sync", "distribution"].some((field) =>
      valueAt(unit.unit, "spec", "values", "instance", field),
    );
    return hasInstance || /^(flux-instance|flux2(-sync)?)$/.test(chartNameOf(unit) ?? "");
  });
  return [...plan.store.list(FLUX_INSTANCE), ...releases.map(({ unit }) => unit)];
}

const isAmong = (objects: KubeObject[], { ref }: Removal) => objects.some((object) => keyOf(object) === refKey(ref));

const namespaces: Finder = (going, { base }) => {
  const seen = [...essentialsOf(base), ...installersOf(base)].map(
    (object) => textAt(object, "spec", "targetNamespace") ?? object.metadata.namespace,
  );
  const homes = seen.length > 0 ? seen : [base.rootIsSynthetic ? FLUX_NAMESPACE : base.root?.ref.namespace];
  return going
    .filter(({ ref }) => isKind(ref, NAMESPACE) && homes.includes(ref.name))
    .map((removal) => ({ removal, role: "the namespace in which Flux runs" }));
};

const instances: Finder = (going, { base }) => {
  const installers = installersOf(base);
  return going
    .filter((removal) => isAmong(installers, removal))
    .map((removal) => ({
      removal,
      role: isKind(removal.ref, FLUX_INSTANCE)
        ? "the FluxInstance, whose delete makes flux-operator uninstall Flux"
        : "the release that installs Flux",
    }));
};

const isOperators = (object: KubeObject) =>
  object.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";

const bootstrapObjects: Finder = (going, { base, head }) => {
  // flux-operator makes the root and its source anew from the FluxInstance.
  if (!base.root || base.rootIsSynthetic || (head.root && isOperators(head.root.unit))) return [];
  const source = sourceOf(base.root.unit)?.ref;
  const next = head.root && !head.rootIsSynthetic ? sourceOf(head.root.unit)?.ref : source;
  const login = next && textAt(head.store.get(next), "spec", "secretRef", "name");
  const roles = new Map([[base.root.key, "the Kustomization that applies this repository"]]);
  if (next) roles.set(refKey(next), "the source from which Flux reads this repository");
  if (login)
    roles.set(
      refKey({ ...SECRET, namespace: next.namespace, name: login }),
      "the Secret with which Flux reads this repository",
    );
  return [...roles].flatMap(([key, role]) => {
    const removal = going.find(({ ref }) => refKey(ref) === key);
    const isReplaced =
      removal && isKind(removal.ref, SECRET) && possibleMakers(head).some((maker) => mayMake(maker, removal.ref, head));
    return removal && !isReplaced && !isRecreated(removal) ? { removal, role } : [];
  });
};

/** `force` makes the object anew in the same pass that deletes it. */
const isRecreated = (removal: Removal) =>
  removal.stillRendered && origin(removal) === removal && !removal.cause.step.optOut;

const controllers: Finder = (going, { head }) => {
  const installers = installersOf(head).filter((it) => !going.some((removal) => isAmong([it], removal)));
  const reinstalled = installers.flatMap((installer) => componentsOf(installer) ?? []);
  return going.flatMap((removal) => {
    const name = controllerIn(removal.object);
    if (!name || isRecreated(removal) || reinstalled.includes(name)) return [];
    // A Deployment under another name takes over, unless it serves another shard.
    const isHeir = (it: KubeObject) =>
      controllerIn(it) === name && !isAmong([it], removal) && shardOf(it) === shardOf(removal.object);
    if (head.store.list(DEPLOYMENT).some(isHeir)) return [];
    const role = `Flux's ${name}`;
    const shard = shardOf(removal.object);
    if (ESSENTIAL.includes(name) && shard === undefined) return { removal, role };
    const stranded = removal.stillRendered ? [] : servedBy(name, head).filter((it) => shardOf(it) === shard);
    return stranded.length > 0 ? { removal, role, stranded } : [];
  });
};

/** A unit names its shard in a label, and a shard's controller selects that label in a flag. */
function shardOf(object: KubeObject): string | undefined {
  if (!isKind(object, DEPLOYMENT)) return object.metadata.labels?.["sharding.fluxcd.io/key"];
  const flags = textsAt(object, "spec", "template", "spec", "containers", 0, "args").join(" ");
  return /sharding\.fluxcd\.io\/key(?:==?| in \()([\w.-]+)/.exec(flags)?.[1];
}

function servedBy(controller: string, { store }: Plan): KubeObject[] {
  const group = controller === "source-controller" ? SOURCE_GROUP : KUSTOMIZATION.group;
  const serves = OPTIONAL[controller] ?? ((type: GroupKind) => type.group === group);
  return store
    .types()
    .filter(serves)
    .flatMap((type) => store.list(type));
}

const definitions: Finder = (going, { head }) =>
  going.flatMap((removal) => {
    const type = isKind(removal.ref, CRD) ? kindDefinedBy(removal.object) : undefined;
    if (!type || !/\.(toolkit|extensions)\.fluxcd\.io$/.test(type.group)) return [];
    const role = `Flux's definition of ${type.kind}`;
    const source = head.root && sourceOf(head.root.unit)?.ref;
    if (isKind(type, KUSTOMIZATION) || (source && isKind(source, type))) return { removal, role };
    const stranded = removal.stillRendered ? [] : head.store.list(type);
    return stranded.length > 0 ? { removal, role, stranded } : [];
  });

/** The essential controllers stay, but can no longer work. */
const supports: Finder = (going, { head }) => {
  const running = essentialsOf(head);
  const isBinding = (object: KubeObject) =>
    isKind(object, CLUSTER_ROLE_BINDING) && object.metadata.name.startsWith("cluster-reconciler");
  const isNeeded = ({ ref, object }: Removal, controller: KubeObject) => {
    if (isBinding(object)) return !head.store.list(CLUSTER_ROLE_BINDING).some(isBinding);
    if (ref.namespace !== controller.metadata.namespace) return false;
    if (isKind(ref, SERVICE)) return ref.name === "source-controller";
    return (
      isKind(ref, SERVICE_ACCOUNT) && ref.name === textAt(controller, "spec", "template", "spec", "serviceAccountName")
    );
  };
  return going
    .filter((removal) => !removal.stillRendered && running.some((controller) => isNeeded(removal, controller)))
    .map((removal) => ({ removal, role: "without which Flux's controllers cannot work" }));
};

/** Undefined for a release that does not say which controllers it installs. */
function componentsOf(installer: KubeObject): string[] | undefined {
  const spec = isKind(installer, FLUX_INSTANCE) ? installer.spec : valueAt(installer, "spec", "values", "instance");
  const listed = textsAt(spec, "components");
  if (listed.length > 0) return listed;
  return spec === undefined ? undefined : DEFAULT_COMPONENTS;
}

/** The controllers that flux-operator prunes as a FluxInstance stops listing them, though the cluster needs them. */
export function droppedComponents({ base, head }: Rehearsal) {
  return installersOf(base).flatMap((installer) => {
    const after = head.store.get(refOf(installer));
    const kept = after && componentsOf(after);
    return (componentsOf(installer) ?? [])
      .filter((name) => kept && !kept.includes(name))
      .map((name) => ({
        installer,
        name,
        stranded: ESSENTIAL.includes(name) ? undefined : Object.hasOwn(OPTIONAL, name) ? servedBy(name, head) : [],
      }))
      .filter(({ stranded }) => stranded?.length !== 0);
  });
}
