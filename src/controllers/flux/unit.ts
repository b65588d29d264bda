// What the kinds of units have in common.
import { dependenciesOf, requiredDataOf, sourceOf } from "../../kube/flux-refs.js";
import {
  formatRef,
  groupOf,
  isKind,
  type KubeObject,
  type Labels,
  type ObjectRef,
  refKey,
  refOf,
  versionOf,
} from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import type { ClusterView } from "../../kube/view.js";
import { isUnit, RESOURCE_SET, SECRET } from "../../kube/well-known.js";
import type { ControllerContext, Deleted } from "../../model/controller.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit, type UnitSettings } from "../../model/plan.js";
import type { Cause, Removal, Step } from "../../model/rehearsal.js";
import { type Fields, fieldsAt, flagAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { impersonatedAccount } from "./impersonation.js";

const finalizerOf = (unit: KubeObject) =>
  isKind(unit, RESOURCE_SET) ? `${RESOURCE_SET.group}/finalizer` : "finalizers.fluxcd.io";

export const UNKNOWN_SETTING = 'hangs on a value that is unknown offline; give that value in "existing"';

export function fluxSettingsOf(unit: KubeObject): UnitSettings {
  const kubeConfig = ["secretRef", "configMapRef"].flatMap(
    (ref) => textAt(unit, "spec", "kubeConfig", ref, "name") ?? [],
  );
  return {
    clusterId: kubeConfig[0] === undefined ? HOME_CLUSTER : `${unit.metadata.namespace ?? ""}/${kubeConfig[0]}`,
    suspended: flagAt(unit, "spec", "suspend"),
    requirements: [dependenciesOf(unit), sourceOf(unit) ?? [], requiredDataOf(unit)].flat(),
  };
}

export function ownerLabels(unit: KubeObject): Labels {
  const group = groupOf(unit.apiVersion);
  return { [`${group}/name`]: unit.metadata.name, [`${group}/namespace`]: unit.metadata.namespace ?? "" };
}

/** Each controller adds its finalizer to a unit as soon as it sees it. */
export function withFinalizer(object: KubeObject): KubeObject {
  if (!isUnit(object)) return object;
  const finalizers = [...new Set([...textsAt(object.metadata, "finalizers"), finalizerOf(object)])];
  return { ...object, metadata: { ...object.metadata, finalizers } };
}

/** The `status` of a unit that keeps an inventory. */
export function inventoryOf({ objects }: PlannedUnit): Fields {
  const entries = objects.map(({ apiVersion, kind, metadata: { namespace = "", name } }) => ({
    id: [namespace, name.replaceAll(":", "__"), groupOf(apiVersion), kind].join("_"),
    v: versionOf(apiVersion),
  }));
  return { inventory: { entries } };
}

export const resume = (unit: KubeObject): KubeObject => ({
  ...unit,
  spec: { ...fieldsAt(unit, "spec"), suspend: false },
});

/** Why a suspended unit sends no delete. */
export function suspension(unit: KubeObject): string | undefined {
  if (!flagAt(unit, "spec", "suspend")) return undefined;
  return `${formatRef(refOf(unit))} is suspended; the delete is sent when it is resumed`;
}

/** A setting that decides whether a delete is sent may come from a variable that is unknown offline. */
export function unknownSwitch(unit: KubeObject, ...fields: string[]): string | undefined {
  const field = fields.find((name) => holdsUnknown(valueAt(unit, "spec", name)));
  return field && `spec.${field} of ${formatRef(refOf(unit))} ${UNKNOWN_SETTING}`;
}

export function unknownMarker({ metadata }: KubeObject, ...keys: string[]): string | undefined {
  const key = keys.find((name) => holdsUnknown([metadata.labels?.[name], metadata.annotations?.[name]]));
  return key && `its ${key} ${UNKNOWN_SETTING}`;
}

interface FinalizerOptions {
  step: Step;
  /** The controller's own reason to leave the objects behind, if it has one. */
  ownReason?: string;
  /** The object without which the controller cannot act for the unit. */
  credentialOf?: typeof fluxCredentialOf;
}

/** The start of every finalizer. Gives the cause of the deletes that follow, or nothing where none do. */
export function startFinalizer(
  installed: PlannedUnit,
  { live, origin }: Deleted,
  { step, ownReason, credentialOf = fluxCredentialOf }: FinalizerOptions,
  context: ControllerContext,
): Cause | undefined {
  const before = context.before(HOME_CLUSTER);
  const credential = credentialOf(live, before);
  const needed = credential && before.get(credential) ? credential : undefined;
  const lost = needed && !context.live(HOME_CLUSTER).get(needed) ? needed : undefined;
  const reason = whyFinalizerIsSkipped(live, lost) ?? ownReason;
  if (reason) {
    for (const object of installed.objects)
      context.leaveBehind(installed.clusterId, refOf(object), { ...origin, step }, reason);
    return undefined;
  }
  const doubt =
    needed && !context.head.store.get(needed) && !goesLater(needed, origin.after, context.base)
      ? `the change also removes ${formatRef(needed)}; if that goes first, ${formatRef(installed.ref)} deletes nothing. Remove it in a later merge`
      : unknownSwitch(live, "prune", "suspend", "deletionPolicy");
  return { ...origin, step, doubt };
}

/** Whether the credential belongs to a unit that sets this delete off, and that waits for it. */
function goesLater(credential: ObjectRef, removal: Removal | undefined, base: Plan): boolean {
  if (!removal) return false;
  const { step, by, after } = removal.cause;
  const waits = step.deletesUnitsFirst && !isKind(removal.ref, RESOURCE_SET);
  if (waits && base.ownersOf(HOME_CLUSTER, credential).some(({ key }) => key === refKey(by))) return true;
  return goesLater(credential, after, base);
}

function fluxCredentialOf(unit: KubeObject, home: ClusterView): ObjectRef | undefined {
  const name = textAt(unit, "spec", "kubeConfig", "secretRef", "name");
  return name ? { ...SECRET, namespace: unit.metadata.namespace, name } : impersonatedAccount(unit, home);
}

function whyFinalizerIsSkipped(live: KubeObject, lostCredential: ObjectRef | undefined): string | undefined {
  const name = formatRef(refOf(live));
  if (!textsAt(live.metadata, "finalizers").includes(finalizerOf(live)))
    return `a hook removes the finalizer of ${name}`;
  if (flagAt(live, "spec", "suspend")) return `${name} is deleted while it is suspended`;
  return lostCredential && `${formatRef(lostCredential)} is gone when ${name} is deleted`;
}
