// Deletes that are sent and admitted, and may yet never end. Flux sends deletes without waiting, and `dependsOn` does
// not order them, so an object races against whatever its finalizer needs.
import { sourceOf } from "../../kube/flux-refs.js";
import { CLEANS_UP } from "../../kube/helm-hooks.js";
import { kindDefinedBy } from "../../kube/kinds.js";
import {
  formatRef,
  groupOf,
  isKind,
  keyOf,
  type KubeObject,
  type ObjectRef,
  refKey,
  refOf,
  versionOf,
} from "../../kube/object.js";
import { podRequirementsOf } from "../../kube/pod-refs.js";
import { CRD, SECRET } from "../../kube/well-known.js";
import { isReallyDeleted } from "../../model/outcome.js";
import { type ClusterId, HOME_CLUSTER, type Plan } from "../../model/plan.js";
import { placeOf, type Rehearsal, type Removal } from "../../model/rehearsal.js";
import { getOrCreate } from "../../support/collections.js";
import { flagAt, listAt, textAt, valueAt } from "../../support/data.js";
import { type Finalizer, finalizerOf, FLUX_FINALIZER, isManagedResource } from "./finalizers.js";
import { lostParts } from "./flux-parts.js";
import { type Operator, operatorSearches } from "./operators.js";
import { listRefs, nameOf } from "./wording.js";

export interface Hang {
  /** A clause. */
  reason: string;
  fix: string;
}

const known = new WeakMap<Rehearsal, Map<Removal, Hang[]>>();

/** Why an object whose delete goes through may stay in Terminating. */
export function hangsOf(removal: Removal, rehearsal: Rehearsal): Hang[] {
  return getOrCreate(known, rehearsal, () => findHangs(rehearsal)).get(removal) ?? [];
}

/**
 * Helm waits for a pre-delete hook, and helm-controller retries a failed uninstall without end. A hook that declares
 * what it cleans up is taken at its word.
 */
export function unreadableHooksOf(release: ObjectRef, { hooks }: Rehearsal): Hang[] {
  return hooks
    .filter((it) => it.event === "pre-delete" && it.run.result === "unknown" && it.release.key === refKey(release))
    .filter(({ hook }) => !hook.metadata.annotations?.[CLEANS_UP])
    .map(({ hook, run }) => ({
      reason: `the uninstall ends only if the pre-delete hook ${nameOf(hook)} succeeds, which cannot be decided: ${run.reason ?? ""}`,
      fix: "see to what the hook needs before you merge, or set spec.uninstall.disableHooks in an earlier merge",
    }));
}

function findHangs(rehearsal: Rehearsal): Map<Removal, Hang[]> {
  const deleted = rehearsal.removals.filter(isReallyDeleted);
  const aftermath = new Aftermath(rehearsal, deleted);
  return new Map(
    deleted.map((removal) => {
      const causes = CAUSES.flatMap((cause) => cause(removal, aftermath) ?? []);
      return [removal, [...causes, ...unreadableHooksOf(removal.ref, rehearsal)]];
    }),
  );
}

/** What the merge takes away, and what it leaves. */
class Aftermath {
  private readonly gone: Map<string, Removal>;
  private readonly operators = new Map<string, { before: Operator[]; stays: boolean }>();

  constructor(
    readonly rehearsal: Rehearsal,
    deleted: Removal[],
  ) {
    this.gone = new Map(deleted.filter(({ stillRendered }) => !stillRendered).map((it) => [placeOf(it), it]));
  }

  /** The object, if it is deleted for good. */
  lost(clusterId: ClusterId, ref: ObjectRef): KubeObject | undefined {
    return this.gone.get(placeOf({ clusterId, ref }))?.object;
  }

  objectsOf(side: "base" | "head", clusterId: ClusterId, group: string): KubeObject[] {
    const units = [...this.rehearsal[side].units.values()].filter((unit) => unit.clusterId === clusterId);
    return units.flatMap(({ objects }) => objects.filter(({ apiVersion }) => groupOf(apiVersion) === group));
  }

  /** An operator that is renamed or moved stays, and so does one that is out of sight. */
  operatorOf({ object, ref, clusterId }: Removal, finalizer: Finalizer) {
    return getOrCreate(this.operators, `${clusterId} ${ref.group} ${finalizer.name}`, () => {
      const { base, head } = this.rehearsal;
      const searches = operatorSearches(object, finalizer, clusterId);
      for (const [index, search] of searches.entries()) {
        const before = search(base);
        if (before.length === 0) continue;
        const isLeftBehind = ({ object: it, clusterId: id }: Operator) =>
          !this.lost(id, refOf(it)) && !renders(head, id, it);
        const hasHeir = searches.slice(0, index + 1).some((surer) => surer(head).length > 0);
        return { before, stays: hasHeir || before.some(isLeftBehind) };
      }
      return { before: [], stays: true };
    });
  }
}

const renders = (plan: Plan, clusterId: ClusterId, object: KubeObject) =>
  plan.ownersOf(clusterId, refOf(object)).length > 0;

type HangCause = (removal: Removal, aftermath: Aftermath) => Hang | undefined;

const needs = (finalizer: string, refs: ObjectRef[]): Hang => ({
  reason: `its finalizer ${finalizer} needs ${listRefs(refs)}, which the same change takes away`,
  fix: `merge twice: remove this object first, and ${listRefs(refs)} once it is gone`,
});

const operatorLeaves: HangCause = (removal, aftermath) => {
  const { object, ref, clusterId } = removal;
  const finalizer = finalizerOf(object);
  if (!finalizer) return undefined;
  // The end of all of Flux is one finding of its own.
  if (finalizer.name === FLUX_FINALIZER && lostParts(aftermath.rehearsal).some(({ stranded }) => !stranded))
    return undefined;
  if (ref.group === "postgresql.cnpg.io") {
    // The instances of a running Cluster remove these finalizers themselves.
    const cluster = { ...ref, kind: "Cluster", name: textAt(object, "spec", "cluster", "name") ?? "" };
    if (!aftermath.lost(clusterId, cluster)) return undefined;
  }
  const { before, stays } = aftermath.operatorOf(removal, finalizer);
  return stays
    ? undefined
    : needs(
        finalizer.name,
        before.map((operator) => refOf(operator.object)),
      );
};

const CLOUD_CONTROLLER = /\.(azure\.com|services\.k8s\.aws|cnrm\.cloud\.google\.com)$/;

const credentialsLeave: HangCause = (removal, aftermath) => {
  const { object, ref, clusterId } = removal;
  const finalizer = finalizerOf(object);
  if (!finalizer || !(isManagedResource(object) || CLOUD_CONTROLLER.test(ref.group))) return undefined;
  const mounted = aftermath.operatorOf(removal, finalizer).before.flatMap((it) => secretsUsedBy(it.object));
  const lost = [...mounted, ...credentialsOf(removal, aftermath)].filter((it) => aftermath.lost(clusterId, it));
  return lost.length > 0 ? needs(finalizer.name, lost) : undefined;
};

function credentialsOf({ object, ref, clusterId }: Removal, aftermath: Aftermath): ObjectRef[] {
  const { namespace } = ref;
  if (isManagedResource(object)) {
    const name = textAt(object, "spec", "providerConfigRef", "name") ?? "default";
    return [ref.group, ref.group.replace(/^[^.]+\./, "")]
      .flatMap((group) => aftermath.objectsOf("base", clusterId, group))
      .filter(({ kind, metadata }) => kind.endsWith("ProviderConfig") && metadata.name === name)
      .map((config) => valueAt(config, "spec", "credentials", "secretRef"))
      .map((it) => ({ ...SECRET, namespace: textAt(it, "namespace") ?? namespace, name: textAt(it, "name") ?? "" }));
  }
  if (ref.group.endsWith(".azure.com")) {
    const name = object.metadata.annotations?.["serviceoperator.azure.com/credential-from"] ?? "aso-credential";
    return [{ ...SECRET, namespace, name }];
  }
  const group = "core.cnrm.cloud.google.com";
  return (ref.group.endsWith(".cnrm.cloud.google.com") ? aftermath.objectsOf("base", clusterId, group) : [])
    .map(refOf)
    .filter((settings) => [undefined, namespace].includes(settings.namespace));
}

const secretsUsedBy = (workload: KubeObject): ObjectRef[] =>
  podRequirementsOf(workload).flatMap(({ ref }) => (isKind(ref, SECRET) ? ref : []));

const TERRAFORM_GROUP = "infra.contrib.fluxcd.io";

const paused: HangCause = ({ object, ref }) => {
  const setting = finalizerOf(object) && pauseOf(object, ref);
  if (!setting) return undefined;
  return {
    reason: `it has ${setting}, and its finalizer does not run until that is lifted`,
    fix: `lift ${setting} in an earlier merge, so that the delete is carried out`,
  };
};

function pauseOf(object: KubeObject, { group }: ObjectRef): string | undefined {
  const { annotations = {} } = object.metadata;
  if (isManagedResource(object) && annotations["crossplane.io/paused"] === "true") return "crossplane.io/paused";
  if (group === TERRAFORM_GROUP && flagAt(object, "spec", "suspend")) return "spec.suspend";
  if (group !== "cluster.x-k8s.io") return undefined;
  if (object.kind === "Cluster" && flagAt(object, "spec", "paused")) return "spec.paused";
  return Object.hasOwn(annotations, "cluster.x-k8s.io/paused") ? "cluster.x-k8s.io/paused" : undefined;
}

/** The Topic Operator runs as a part of the Kafka that the topic names. */
const kafkaLeaves: HangCause = ({ object, ref, clusterId }, aftermath) => {
  if (ref.group !== "kafka.strimzi.io" || ref.kind !== "KafkaTopic") return undefined;
  const kafka = { ...ref, kind: "Kafka", name: object.metadata.labels?.["strimzi.io/cluster"] ?? "" };
  const operators = valueAt(aftermath.lost(clusterId, kafka), "spec", "entityOperator");
  const turnsOff = (variable: unknown) =>
    textAt(variable, "name") === "STRIMZI_USE_FINALIZERS" && textAt(variable, "value") === "false";
  const isOff = listAt(operators, "template", "topicOperatorContainer", "env").some(turnsOff);
  return valueAt(operators, "topicOperator") && !isOff ? needs("strimzi.io/topic-operator", [kafka]) : undefined;
};

const terraformWaits: HangCause = ({ object, ref, clusterId }, aftermath) => {
  if (ref.group !== TERRAFORM_GROUP) return undefined;
  const source = sourceOf(object)?.ref;
  if (source && clusterId === HOME_CLUSTER && aftermath.lost(clusterId, source)) {
    return needs("finalizers.tf.contrib.fluxcd.io", [source]);
  }
  const dependsOnIt = (other: KubeObject) =>
    listAt(other, "spec", "dependsOn").some(
      (it) =>
        textAt(it, "name") === ref.name && (textAt(it, "namespace") ?? other.metadata.namespace) === ref.namespace,
    );
  return waitsFor(aftermath.objectsOf("head", clusterId, ref.group).filter(dependsOnIt));
};

const rookWaits: HangCause = ({ object, ref, clusterId }, aftermath) => {
  if (ref.group !== "ceph.rook.io") return undefined;
  if (ref.kind === "CephCluster") {
    const remaining = aftermath.objectsOf("head", clusterId, ref.group);
    return waitsFor(
      remaining.filter(({ kind, metadata }) => kind !== ref.kind && metadata.namespace === ref.namespace),
    );
  }
  const parameter = { CephBlockPool: "pool", CephObjectStore: "objectStoreName" }[ref.kind];
  if (!parameter || object.metadata.annotations?.["rook.io/force-deletion"] === "true") return undefined;
  const classes = aftermath
    .objectsOf("base", clusterId, "storage.k8s.io")
    .filter((it) => textAt(it, "parameters", parameter) === ref.name)
    .map(({ metadata }) => metadata.name);
  const claims = ["", "objectbucket.io"].flatMap((group) => aftermath.objectsOf("head", clusterId, group));
  return waitsFor(
    claims.filter((it) => it.kind.endsWith("Claim") && classes.includes(textAt(it, "spec", "storageClassName") ?? "")),
  );
};

function waitsFor(dependents: KubeObject[]): Hang | undefined {
  const names = listRefs(dependents.map(refOf));
  if (dependents.length === 0) return undefined;
  return { reason: `its finalizer waits for ${names}, which the change keeps`, fix: `remove ${names} first` };
}

/**
 * Helm resolves every kind that it is to delete before it deletes anything, and helm-controller retries without end.
 * The release's own CRDs are still there at that moment.
 */
const apiLeaves: HangCause = ({ ref }, aftermath) => {
  const { base, head, events } = aftermath.rehearsal;
  const release = base.unitOf(ref);
  if (!release || !events.some((event) => event.type === "uninstall" && event.release.key === release.key)) return;
  const { clusterId } = release;
  const { kinds } = aftermath.rehearsal.before(clusterId);
  const own = new Set([...release.objects, ...release.untracked].map(keyOf));
  for (const object of release.objects) {
    const type = kinds.find(refOf(object));
    if (type?.origin !== "crd" || object.metadata.annotations?.["helm.sh/resource-policy"] !== undefined) continue;
    const crd = { ...CRD, name: `${type.plural}.${type.group}` };
    const version = versionOf(object.apiVersion);
    if (own.has(refKey(crd)) || !type.versions.includes(version)) continue;
    const next = head.ownersOf(clusterId, crd)[0]?.objects.find((one) => keyOf(one) === refKey(crd));
    if (next ? kindDefinedBy(next)?.versions.includes(version) : !aftermath.lost(clusterId, crd)) continue;
    return {
      reason: `Helm cannot uninstall a release whose stored manifest has ${nameOf(object)} once ${object.apiVersion} is gone, and the same change takes that away`,
      fix: `merge twice: remove the release first, and change ${formatRef(crd)} once it is gone`,
    };
  }
  return undefined;
};

const CAUSES = [apiLeaves, operatorLeaves, credentialsLeave, paused, kafkaLeaves, terraformWaits, rookWaits];
