// Whether the bytes outlive a claim, a snapshot or a bucket claim.
import { formatRef, type KubeObject, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { PERSISTENT_VOLUME, PERSISTENT_VOLUME_CLAIM, STORAGE_CLASS } from "../kube/well-known.js";
import { textAt, valueAt } from "../support/data.js";
import { type Claim, type Row, type Stake, valuesAt } from "./row.js";

const SNAPSHOTS = "snapshot.storage.k8s.io";

const nameOf = (object: KubeObject) => formatRef(refOf(object));

export const claimFrom = (spec: unknown, name?: string): Claim => ({
  name,
  storageClassName: valueAt(spec, "storageClassName"),
  volumeName: valueAt(spec, "volumeName"),
});

/** One claim for each map at these paths. Operators have their own names for its class. */
export function claimsAt(...paths: string[]): (object: KubeObject) => Claim[] {
  return (object) => paths.flatMap((path) => valuesAt(object, path)).map(claimIn);
}

const CLASS_FIELDS = ["storageClassName", "storageClass", "class"];
const TEMPLATES = ["spec", "pvcTemplate", "volumeClaimTemplate", "persistentVolumeClaim", "pvc", "storage"];

export function claimIn(storage: unknown): Claim {
  const classIn = (map: unknown): unknown =>
    map === undefined
      ? undefined
      : [...CLASS_FIELDS.map((key) => valueAt(map, key)), ...TEMPLATES.map((key) => classIn(valueAt(map, key)))].find(
          (name) => typeof name === "string",
        );
  return { storageClassName: classIn(storage) };
}

/** Amends the stake of a delete that takes these claims along. */
export function fateOfClaims(claims: Claim[], namespace: string | undefined, cluster: ClusterView): Partial<Stake> {
  const evidence = claims.map((claim) => whyRetained(claim, namespace, cluster));
  const parts = claims.flatMap(({ name }) => name ?? []);
  if (evidence.every(Boolean)) return { parts, doubt: [...new Set(evidence)].join("; ") };
  return { parts, keep: "set persistentVolumeReclaimPolicy: Retain on the PersistentVolume behind each claim" };
}

// https://kubernetes.io/docs/concepts/storage/persistent-volumes/#reclaiming
function whyRetained(given: Claim, namespace: string | undefined, cluster: ClusterView): string | undefined {
  const { name } = given;
  const inGit = name === undefined ? undefined : cluster.get({ ...PERSISTENT_VOLUME_CLAIM, namespace, name });
  const { storageClassName, volumeName } = inGit ? claimFrom(inGit.spec) : given;
  const volumes = cluster.list(PERSISTENT_VOLUME);
  const isReserved = (volume: KubeObject) =>
    name !== undefined &&
    textAt(volume, "spec", "claimRef", "name") === name &&
    textAt(volume, "spec", "claimRef", "namespace") === namespace;
  const bound = volumes.find((volume) => volume.metadata.name === volumeName || isReserved(volume));
  const released = "but stays Released, and no new claim binds it until its claimRef is cleared";
  if (bound) return isRetained(bound) ? `${nameOf(bound)} is retained, ${released}` : undefined;
  if (storageClassName === "") return `a volume without a class is made by hand and retained by default, ${released}`;

  const storageClass =
    typeof storageClassName === "string"
      ? cluster.get({ ...STORAGE_CLASS, name: storageClassName })
      : defaultStorageClass(cluster);
  const provisions = storageClass && storageClass.provisioner !== "kubernetes.io/no-provisioner";
  const handMade = volumes.filter(
    (it) => storageClassName && textAt(it, "spec", "storageClassName") === storageClassName,
  );
  if (!provisions && handMade.length > 0) {
    return handMade.every(isRetained) ? `each volume of its class is retained, ${released}` : undefined;
  }
  return storageClass?.reclaimPolicy === "Retain" ? classRetains(storageClass, "volume") : undefined;
}

/** A volume that is made by hand is retained unless it says otherwise. */
export const isRetained = (volume: KubeObject): boolean =>
  (textAt(volume, "spec", "persistentVolumeReclaimPolicy") ?? "Retain") === "Retain";

const classRetains = (holder: KubeObject, thing: string) =>
  `${nameOf(holder)} says Retain, but a ${thing} keeps the policy that its class had when it was made; check it in the cluster`;

function soleDefault(classes: KubeObject[], key: string): KubeObject | undefined {
  const defaults = classes.filter(({ metadata }) => metadata.annotations?.[key] === "true");
  return defaults.length === 1 ? defaults[0] : undefined;
}

export const defaultStorageClass = (cluster: ClusterView): KubeObject | undefined =>
  soleDefault(cluster.list(STORAGE_CLASS), "storageclass.kubernetes.io/is-default-class");

export const judgeSnapshot: Row["judge"] = (snapshot, { cluster }) => {
  const { name, namespace } = snapshot.metadata;
  const content = cluster
    .list({ group: SNAPSHOTS, kind: "VolumeSnapshotContent" })
    .find(
      (it) =>
        it.metadata.name === textAt(snapshot, "spec", "source", "volumeSnapshotContentName") ||
        (textAt(it, "spec", "volumeSnapshotRef", "name") === name &&
          textAt(it, "spec", "volumeSnapshotRef", "namespace") === namespace),
    );
  const keep = "set deletionPolicy: Retain on its VolumeSnapshotContent";
  if (content) return textAt(content, "spec", "deletionPolicy") === "Retain" ? undefined : { keep };
  const classes = cluster.list({ group: SNAPSHOTS, kind: "VolumeSnapshotClass" });
  const className = textAt(snapshot, "spec", "volumeSnapshotClassName");
  const snapshotClass = className
    ? classes.find(({ metadata }) => metadata.name === className)
    : soleDefault(classes, "snapshot.storage.kubernetes.io/is-default-class");
  if (!snapshotClass) return { keep, doubt: "neither its VolumeSnapshotContent nor its class is in Git" };
  return snapshotClass.deletionPolicy === "Retain" ? { doubt: classRetains(snapshotClass, "snapshot") } : { keep };
};

export const judgeBucketClaim: Row["judge"] = (claim, { cluster }) => {
  const storageClass = cluster.get({ ...STORAGE_CLASS, name: textAt(claim, "spec", "storageClassName") ?? "" });
  // A class that names a bucket only grants access to it.
  if (textAt(storageClass, "parameters", "bucketName")) return undefined;
  return storageClass?.reclaimPolicy === "Retain" ? { doubt: classRetains(storageClass, "bucket") } : {};
};
