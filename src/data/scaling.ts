// The claims of workloads that scale, and the edits that take some of them away.
import type { KubeObject } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { listAt, textAt, valueAt } from "../support/data.js";
import { type Claim, type EditRule, type EditStake, field, type Site, UNKNOWN_VALUE, valuesAt } from "./row.js";
import { claimFrom, claimIn, fateOfClaims } from "./volumes.js";

/** The count comes from the change, and could be any number. */
const MAX_NAMED_REPLICAS = 1000;

const countAt = (object: unknown, path: string, fallback: number) => Number(valuesAt(object, path)[0] ?? fallback);

function ordinalsOf(set: KubeObject): number[] {
  const replicas = countAt(set, "spec.replicas", 1);
  const length = Math.min(Number.isNaN(replicas) ? 1 : replicas, MAX_NAMED_REPLICAS);
  return Array.from({ length }, (_, index) => (countAt(set, "spec.ordinals.start", 0) || 0) + index);
}

const claimsOfReplicas = (set: KubeObject, ordinals: number[]): Claim[] =>
  ordinals.flatMap((ordinal) =>
    listAt(set, "spec", "volumeClaimTemplates").map((template) =>
      claimFrom(
        valueAt(template, "spec"),
        `${textAt(template, "metadata", "name") ?? ""}-${set.metadata.name}-${ordinal}`,
      ),
    ),
  );

export function statefulSetClaims(set: KubeObject): Claim[] {
  const ordinals = ordinalsOf(set);
  // A set that was scaled to zero still has the claims of its earlier replicas, unless scaling deleted them.
  const keepsOld = textAt(set, "spec", "persistentVolumeClaimRetentionPolicy", "whenScaled") !== "Delete";
  return claimsOfReplicas(set, ordinals.length === 0 && keepsOld ? [0] : ordinals);
}

export function mariaDbClaims(server: KubeObject): Claim[] {
  const storage = valueAt(server, "spec", "storage");
  return valueAt(storage, "ephemeral") === true ? [] : [claimIn(storage)];
}

function losing(claims: Claim[], object: KubeObject, site: Site, edit: Omit<EditStake, "lost">): EditStake | undefined {
  if (claims.length === 0) return undefined;
  const fate = fateOfClaims(claims, object.metadata.namespace, site.cluster);
  return { ...fate, ...edit, lost: "the data on the claims that it gives up", doubt: edit.doubt ?? fate.doubt };
}

/** Fewer replicas under `whenScaled: Delete`. The policy arrives in the same write, so the new one counts. */
export function scalingDown(policyPath: string, claimsOf = claimsOfReplicas): EditRule {
  const policy = field(`${policyPath}.whenScaled`, "Delete");
  return (before, after, site) => {
    const deletes = policy.isOn(after, site);
    if (!before || !deletes) return undefined;
    const [from, to] = [before, after].map((set) => valueAt(set, "spec", "replicas"));
    const staying = new Set(ordinalsOf(after));
    const isUnknown = from !== to && holdsUnknown([from, to]);
    const going = ordinalsOf(before).filter((ordinal) => isUnknown || !staying.has(ordinal));
    if (going.length === 0) return undefined;
    const unset =
      to === undefined && from !== undefined
        ? "without spec.replicas it falls to 1, unless an autoscaler owns that field"
        : undefined;
    return losing(claimsOf(before, going), before, site, {
      why: isUnknown ? "its replicas change" : `it loses ${going.length} of its replicas under ${policy.text}`,
      field: from === to ? "start" : "replicas",
      doubt: isUnknown || deletes === "unknown" ? `the scaling ${UNKNOWN_VALUE}` : unset,
      keep: `set ${policyPath}.whenScaled: Retain`,
    });
  };
}

const KAFKA_NODES = ["spec", "spec.kafka", "spec.zookeeper"];

function kafkaVolumes(object: KubeObject, nodes: string): unknown[] {
  const volumes = [`${nodes}.storage`, `${nodes}.storage.volumes.*`].flatMap((path) => valuesAt(object, path));
  return volumes.filter((volume) => textAt(volume, "type") === "persistent-claim");
}

const deletesClaim = (volume: unknown) => valueAt(volume, "deleteClaim") === true;

/** Only the claims with `deleteClaim` where there are any, since those are the ones that a delete takes. */
export function kafkaClaims(object: KubeObject): Claim[] {
  const volumes = KAFKA_NODES.flatMap((nodes) => kafkaVolumes(object, nodes));
  return (volumes.some(deletesClaim) ? volumes.filter(deletesClaim) : volumes).map(claimIn);
}

export const KAFKA_DELETE_CLAIM = {
  text: "deleteClaim: true",
  isOn(object: KubeObject) {
    const volumes = KAFKA_NODES.flatMap((nodes) => kafkaVolumes(object, nodes));
    return volumes.some(deletesClaim) || (volumes.some((it) => holdsUnknown(valueAt(it, "deleteClaim"))) && "unknown");
  },
} as const;

/** Strimzi reads `deleteClaim` from the claim as it made it, so the old value counts. */
export const KAFKA_EDITS = KAFKA_NODES.map((nodes): EditRule => (before, after, site) => {
  if (!before) return undefined;
  const volumes = kafkaVolumes(before, nodes).filter(deletesClaim);
  const keep = "set deleteClaim: false in an earlier merge";
  const [from, to] = [countAt(before, `${nodes}.replicas`, 0), countAt(after, `${nodes}.replicas`, NaN)];
  if (to < from) {
    const why = `its replicas fall from ${from} to ${to} under deleteClaim: true`;
    return losing(volumes.map(claimIn), before, site, { why, field: "replicas", keep });
  }
  const staying = kafkaVolumes(after, nodes).map((volume) => valueAt(volume, "id") ?? 0);
  // A Kafka without storage of its own has handed its claims to a node pool.
  const dropped = volumes.filter((it) => staying.length > 0 && !staying.includes(valueAt(it, "id") ?? 0));
  const why = "it drops a volume that has deleteClaim: true";
  return losing(dropped.map(claimIn), before, site, { why, field: "volumes", keep });
});

/** A node set without a template gets one claim of the default class. */
function claimsOfNodeSet(nodeSet: unknown): Claim[] {
  const templates = listAt(nodeSet, "volumeClaimTemplates");
  return templates.length > 0 ? templates.map(claimIn) : [{}];
}

export function elasticsearchClaims(object: KubeObject): Claim[] {
  const nodeSets = listAt(object, "spec", "nodeSets");
  return (nodeSets.length > 0 ? nodeSets : [{}]).flatMap(claimsOfNodeSet);
}

export const shrinkingNodeSets: EditRule = (before, after, site) => {
  const countOf = (name: unknown) =>
    countAt(
      listAt(after, "spec", "nodeSets").find((nodeSet) => valueAt(nodeSet, "name") === name),
      "count",
      0,
    );
  const shrunk = listAt(before, "spec", "nodeSets").filter(
    (it) => countOf(valueAt(it, "name")) < countAt(it, "count", 0),
  );
  return losing(shrunk.flatMap(claimsOfNodeSet), after, site, {
    why: `it drops or shrinks the node set ${shrunk.map((nodeSet) => textAt(nodeSet, "name")).join(", ")}`,
    field: "nodeSets",
    note: "The claims go under either volumeClaimDeletePolicy. Only shards that fit on the remaining nodes can move.",
  });
};
