import { manifest } from "../support/manifests.js";

export const storage = (size = "1Gi", rest) => ({
  accessModes: ["ReadWriteOnce"],
  resources: { requests: { storage: size } },
  ...rest,
});

export const claim = (place, spec, fields) =>
  manifest("v1", "PersistentVolumeClaim", place, { spec: storage("1Gi", spec), ...fields });

export const pods = (app, volumes) => ({
  selector: { matchLabels: { app } },
  template: { metadata: { labels: { app } }, spec: { containers: [{ name: "main", image: "store:1" }], volumes } },
});

export const statefulSet = (place, policy, { size, ...spec } = {}) =>
  manifest("apps/v1", "StatefulSet", place, {
    spec: {
      replicas: 2,
      serviceName: "store",
      persistentVolumeClaimRetentionPolicy: policy,
      ...pods(place.split("/").at(-1)),
      volumeClaimTemplates: [{ metadata: { name: "data" }, spec: storage(size) }],
      ...spec,
    },
  });

export const ownedBy = (...owners) => ({
  metadata: {
    ownerReferences: owners.map(({ apiVersion, kind, metadata: { name, uid = `uid-of-${name}` } }) => ({
      apiVersion,
      kind,
      name,
      uid,
    })),
  },
});

/** The severity of each `data-loss` finding, and its message, by object. */
export function lossesIn({ report, stderr }) {
  if (!report) throw new Error(stderr);
  const losses = report.findings.filter(({ rule }) => rule === "data-loss");
  const by = (field) => Object.fromEntries(losses.map((it) => [`${it.object.kind}/${it.object.name}`, it[field]]));
  return { severities: by("severity"), messages: by("message") };
}
