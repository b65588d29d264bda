// Each row of the table of kinds, with its twin. One change holds them all, since a run costs more than a row.
import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { configMap, fleet, manifest, namespace } from "../support/manifests.js";
import { claim, lossesIn, statefulSet } from "./objects.js";

const [LOST, MAYBE, KEPT] = ["error", "warning", undefined];
const kind = (apiVersion, name) => (place, spec, fields) => manifest(apiVersion, name, place, { spec, ...fields });
const finalizers = (...names) => ({ metadata: { finalizers: names } });
const annotated = (key, value) => ({ annotations: { [key]: value } });
const storageClass = (name, fields) =>
  manifest("storage.k8s.io/v1", "StorageClass", name, { provisioner: "csi.example", ...fields });
const volume = (name, policy, spec) =>
  kind("v1", "PersistentVolume")(name, { persistentVolumeReclaimPolicy: policy, ...spec });

const snapshot = kind("snapshot.storage.k8s.io/v1", "VolumeSnapshot");
const content = kind("snapshot.storage.k8s.io/v1", "VolumeSnapshotContent");
const postgres = kind("postgresql.cnpg.io/v1", "Cluster");
const database = kind("postgresql.cnpg.io/v1", "Database");
const zalando = kind("acid.zalan.do/v1", "postgresql");
const maria = (name) => kind("k8s.mariadb.com/v1alpha1", name);
const pxc = kind("pxc.percona.com/v1", "PerconaXtraDBCluster");
const mongo = kind("psmdb.percona.com/v1", "PerconaServerMongoDB");
const perconaPg = kind("pgv2.percona.com/v2", "PerconaPGCluster");
const kafka = (name) => kind("kafka.strimzi.io/v1beta2", name);
const elastic = kind("elasticsearch.k8s.elastic.co/v1", "Elasticsearch");
const ceph = (name) => kind("ceph.rook.io/v1", name);
const bucketClaim = kind("objectbucket.io/v1alpha1", "ObjectBucketClaim");
const machine = kind("kubevirt.io/v1", "VirtualMachine");
const managed = (place, spec, group = "s3.aws.upbound.io") =>
  kind(`${group}/v1beta1`, "Bucket")(place, { forProvider: {}, ...spec });
const ack = (service) => kind(`${service}.services.k8s.aws/v1alpha1`, "Table");
const google = (name) => kind("storage.cnrm.cloud.google.com/v1beta1", name);
const azure = kind("resources.azure.com/v1api20200601", "ResourceGroup");
const terraform = kind("infra.contrib.fluxcd.io/v1alpha2", "Terraform");
const queue = kind("mq.example/v1", "Queue");
const crossplane = (name) => kind("apiextensions.crossplane.io/v1", name);

const xrd = (name) =>
  crossplane("CompositeResourceDefinition")(`x${name.toLowerCase()}s.db.example`, {
    group: "db.example",
    names: { kind: `X${name}` },
    claimNames: { kind: name },
  });
const resource = (name, spec, patches) => ({ name, base: managed(name, spec), patches });
const composition = (name, resources, step = { functionRef: { name: "patch-and-transform" }, input: { resources } }) =>
  crossplane("Composition")(name, {
    compositeTypeRef: { apiVersion: "db.example/v1", kind: "XStore" },
    pipeline: [step, { functionRef: { name: "function-auto-ready" } }],
  });
const store = (name, using, spec) =>
  kind("db.example/v1", "Store")(`web/${name}`, { compositionRef: { name: using }, ...spec });
const pool = (name, replicas, ...deleteClaims) =>
  kafka("KafkaNodePool")(`web/${name}`, {
    replicas,
    storage: {
      type: "jbod",
      volumes: deleteClaims.map((it, id) => ({ id, type: "persistent-claim", deleteClaim: it })),
    },
  });

const SURROUNDINGS = [
  storageClass("kept", { reclaimPolicy: "Retain" }),
  storageClass("shared-bucket", { parameters: { bucketName: "shared" } }),
  volume("retained", "Retain"),
  volume("reclaimed", "Delete", { claimRef: { namespace: "web", name: "bound-for-deletion" } }),
  content("retained", { deletionPolicy: "Retain" }),
  manifest("snapshot.storage.k8s.io/v1", "VolumeSnapshotClass", "deleting", { deletionPolicy: "Delete" }),
  kafka("Kafka")("web/careful", { kafka: { config: { "delete.topic.enable": false } } }),
  namespace("aws", annotated("dynamodb.services.k8s.aws/deletion-policy", "retain")),
  kind("apps/v1", "Deployment")("web/ack-rds-controller", {
    template: {
      spec: {
        containers: [{ args: ["--deletion-policy", "$(P)"], env: [{ name: "DELETION_POLICY", value: "retain" }] }],
      },
    },
  }),
  xrd("Store"),
  composition("deleting", [resource("logs", { deletionPolicy: "Orphan" }), resource("data")]),
  composition("orphaning", [resource("data", { deletionPolicy: "Orphan" })]),
  composition("patched", [
    resource("data", {}, [{ fromFieldPath: "spec.policy", toFieldPath: "spec.deletionPolicy" }]),
  ]),
  composition("computed", [], { functionRef: { name: "function-kcl" } }),
];

const CONFIGURATION = `holdsData:
  - kind: Queue.mq.example
    holds: its messages
    keptBy: {metadata.annotations.mq.example/keep: true}
    destroyedBy: {spec.purge: true}
  - {kind: Cache, onlyWith: {spec.disks.*.wipe: true}}
`;

const DELETES = [
  [LOST, claim("web/plain")],
  [MAYBE, claim("web/of-a-retaining-class", { storageClassName: "kept" })],
  [MAYBE, claim("web/bound-to-stay", { volumeName: "retained" })],
  [LOST, claim("web/bound-for-deletion", { storageClassName: "kept" })],
  [LOST, volume("deleting", "Delete")],
  [MAYBE, volume("by-hand")],
  [KEPT, storageClass("unused")],
  [KEPT, statefulSet("web/keeps")],
  [LOST, statefulSet("web/deletes", { whenDeleted: "Delete" })],
  [KEPT, statefulSet("web/stateless", { whenDeleted: "Delete" }, { volumeClaimTemplates: [] })],
  [LOST, snapshot("web/deleting", { volumeSnapshotClassName: "deleting" })],
  [KEPT, snapshot("web/retained", { source: { volumeSnapshotContentName: "retained" } })],
  [MAYBE, snapshot("web/of-no-known-class", {})],
  [LOST, content("deleting", { deletionPolicy: "Delete" })],
  [LOST, postgres("web/ledger", {})],
  [MAYBE, postgres("web/retained", { storage: { storageClass: "kept" } })],
  [LOST, postgres("web/partly-retained", { storage: { storageClass: "kept" }, walStorage: {} })],
  [KEPT, database("web/stays", {})],
  [LOST, database("web/dropped", { databaseReclaimPolicy: "delete" })],
  [LOST, zalando("web/acid", {})],
  [KEPT, maria("MariaDB")("web/keeps", {})],
  [LOST, maria("MariaDB")("web/deletes", { storage: { pvcRetentionPolicy: { whenDeleted: "Delete" } } })],
  [LOST, maria("Database")("web/orders", { mariaDbRef: { name: "other" } })],
  [MAYBE, maria("Database")("web/with-its-server", { mariaDbRef: { name: "keeps" } })],
  [KEPT, maria("User")("web/skipped", { cleanupPolicy: "Skip" })],
  [KEPT, pxc("web/keeps", {}, finalizers("percona.com/delete-pxc-pods-in-order"))],
  [LOST, pxc("web/deletes", {}, finalizers("percona.com/delete-pxc-pvc"))],
  [LOST, mongo("web/deletes", {}, finalizers("delete-psmdb-pvc"))],
  [KEPT, mongo("web/keeps", {})],
  [LOST, perconaPg("web/backups", {}, finalizers("percona.com/delete-backups"))],
  [KEPT, perconaPg("web/keeps", {})],
  [
    LOST,
    kind("psmdb.percona.com/v1", "PerconaServerMongoDBBackup")("web/a", {}, finalizers("percona.com/delete-backup")),
  ],
  [KEPT, pool("keeps", 3, false)],
  [LOST, pool("deletes", 3, false, true)],
  [LOST, kafka("Kafka")("web/old", { kafka: { storage: { type: "persistent-claim", deleteClaim: true } } })],
  [LOST, kafka("KafkaTopic")("web/orders", {})],
  [KEPT, kafka("KafkaTopic")("web/unmanaged", {}, annotated("strimzi.io/managed", "false"))],
  [KEPT, kafka("KafkaTopic")("web/undeletable", {}, { labels: { "strimzi.io/cluster": "careful" } })],
  [LOST, elastic("web/deletes", {})],
  [KEPT, elastic("web/keeps", { volumeClaimDeletePolicy: "DeleteOnScaledownOnly" })],
  [KEPT, kind("external-secrets.io/v1", "ExternalSecret")("web/token", {})],
  [KEPT, kind("external-secrets.io/v1alpha1", "PushSecret")("web/keeps", {})],
  [LOST, kind("external-secrets.io/v1alpha1", "PushSecret")("web/deletes", { deletionPolicy: "Delete" })],
  [KEPT, ceph("CephCluster")("web/keeps", {})],
  [LOST, ceph("CephCluster")("web/wipes", { cleanupPolicy: { confirmation: "yes-really-destroy-data" } })],
  [MAYBE, ceph("CephBlockPool")("web/waits", {})],
  [LOST, ceph("CephBlockPool")("web/forced", {}, annotated("rook.io/force-deletion", "true"))],
  [LOST, ceph("CephFilesystem")("web/deletes", {})],
  [KEPT, ceph("CephFilesystem")("web/keeps", { preserveFilesystemOnDelete: true })],
  [MAYBE, ceph("CephObjectStore")("web/waits", {})],
  [KEPT, ceph("CephObjectStore")("web/keeps", { preservePoolsOnDelete: true })],
  [LOST, bucketClaim("web/deletes", { storageClassName: "buckets" })],
  [MAYBE, bucketClaim("web/retained", { storageClassName: "kept" })],
  [KEPT, bucketClaim("web/existing", { storageClassName: "shared-bucket" })],
  [LOST, machine("web/with-disks", { dataVolumeTemplates: [{ spec: { storage: {} } }] })],
  [KEPT, machine("web/without", {})],
  [MAYBE, kind("kubevirt.io/v1", "KubeVirt")("web/kubevirt", {})],
  [KEPT, kind("cdi.kubevirt.io/v1beta1", "CDI")("cdi", { uninstallStrategy: "BlockUninstallIfWorkloadsExist" })],
  [LOST, kind("cluster.x-k8s.io/v1beta1", "Cluster")("web/edge", {})],
  [LOST, kind("cluster.x-k8s.io/v1beta1", "MachineDeployment")("web/workers", {})],
  [LOST, managed("plain")],
  [KEPT, managed("orphaned", { deletionPolicy: "Orphan" })],
  [KEPT, managed("observed", { managementPolicies: ["Observe"] })],
  [LOST, managed("delete-beats-orphan", { deletionPolicy: "Orphan", managementPolicies: ["Observe", "Delete"] })],
  [LOST, managed("web/namespaced", { deletionPolicy: "Orphan" }, "s3.aws.m.upbound.io")],
  [KEPT, kind("kubernetes.crossplane.io/v1alpha2", "Object")("notes", { forProvider: { manifest: configMap("a") } })],
  [LOST, kind("kubernetes.crossplane.io/v1alpha2", "Object")("disk", { forProvider: { manifest: claim("a") } })],
  [LOST, store("deleting", "deleting")],
  [KEPT, store("orphaning", "orphaning")],
  [KEPT, store("asks-to-orphan", "patched", { policy: "Orphan" })],
  [LOST, store("asks-to-delete", "patched", { policy: "Delete" })],
  [MAYBE, store("computed", "computed")],
  [MAYBE, store("from-a-package", "unseen")],
  [LOST, ack("dynamodb")("web/plain", {})],
  [KEPT, ack("dynamodb")("web/read-only", {}, annotated("services.k8s.aws/read-only", "true"))],
  [KEPT, ack("dynamodb")("aws/by-its-namespace", {})],
  [LOST, ack("dynamodb")("aws/overriding", {}, annotated("services.k8s.aws/deletion-policy", "delete"))],
  [KEPT, ack("rds")("web/by-the-flag", {})],
  [LOST, google("StorageTransferJob")("web/plain", {})],
  [MAYBE, google("StorageBucket")("web/plain", {})],
  [LOST, google("StorageBucket")("web/forced", {}, annotated("cnrm.cloud.google.com/force-destroy", "true"))],
  [KEPT, google("StorageBucket")("web/abandoned", {}, annotated("cnrm.cloud.google.com/deletion-policy", "abandon"))],
  [LOST, azure("web/plain", {})],
  [KEPT, azure("web/detached", {}, annotated("serviceoperator.azure.com/reconcile-policy", "detach-on-delete"))],
  [KEPT, kind("karpenter.azure.com/v1beta1", "AKSNodeClass")("default", {})],
  [KEPT, terraform("web/keeps", {})],
  [LOST, terraform("web/destroys", { destroyResourcesOnDeletion: true })],
  [LOST, queue("web/plain", {})],
  [KEPT, queue("web/kept", {}, annotated("mq.example/keep", "true"))],
  [LOST, kind("other.example/v1", "Cache")("web/wipes", { disks: [{}, { wipe: true }] })],
  [KEPT, kind("other.example/v1", "Cache")("web/keeps", { disks: [{}] })],
];

const SCALES = { whenScaled: "Delete" };
const mariaOf = (replicas) => maria("MariaDB")("web/shrinks", { replicas, storage: { pvcRetentionPolicy: SCALES } });
const nodeSets = (name, counts) =>
  elastic(`web/${name}`, { nodeSets: Object.entries(counts).map(([set, count]) => ({ name: set, count })) });

const EDITS = [
  [LOST, statefulSet("web/shrinks", SCALES), statefulSet("web/shrinks", SCALES, { replicas: 1 })],
  [KEPT, statefulSet("web/grows", SCALES), statefulSet("web/grows", SCALES, { replicas: 3 })],
  [KEPT, statefulSet("web/retains"), statefulSet("web/retains", undefined, { replicas: 0 })],
  [LOST, statefulSet("web/both-at-once"), statefulSet("web/both-at-once", SCALES, { replicas: 1 })],
  [LOST, statefulSet("web/shifts", SCALES), statefulSet("web/shifts", SCALES, { ordinals: { start: 1 } })],
  [MAYBE, statefulSet("web/autoscaled", SCALES), statefulSet("web/autoscaled", SCALES, { replicas: undefined })],
  [LOST, mariaOf(3), mariaOf(2)],
  [LOST, database("web/absent", {}), database("web/absent", { ensure: "absent" })],
  [KEPT, database("web/still", { ensure: "absent" }), database("web/still", { ensure: "absent", owner: "a" })],
  [LOST, pool("fewer-nodes", 3, true), pool("fewer-nodes", 2, true)],
  [KEPT, pool("fewer-kept", 3, false), pool("fewer-kept", 2, false)],
  [LOST, pool("fewer-volumes", 3, true, true), pool("fewer-volumes", 3, true)],
  [LOST, nodeSets("drops", { hot: 3, warm: 1 }), nodeSets("drops", { hot: 3 })],
  [KEPT, nodeSets("grows", { hot: 3 }), nodeSets("grows", { hot: 4, warm: 1 })],
  [LOST, terraform("web/told-to", {}), terraform("web/told-to", { destroy: true })],
  [LOST, queue("web/purged", {}), queue("web/purged", { purge: true })],
  [MAYBE, composition("shorter", [resource("a"), resource("b")]), composition("shorter", [resource("a")])],
];

function expected(cases) {
  const names = cases.map(([, { kind: type, metadata }]) => `${type}/${metadata.name}`);
  expect(new Set(names).size).toBe(names.length);
  return Object.fromEntries(cases.flatMap(([severity], index) => (severity ? [[names[index], severity]] : [])));
}

const base = { ...fleet, ".prunecheck.yaml": CONFIGURATION, "infra/surroundings.yaml": SURROUNDINGS };
const FILE = "apps/web/subjects.yaml";

test("a delete destroys what the table says", async () => {
  const { severities, messages } = lossesIn(
    await checkChange({ ...base, [FILE]: DELETES.map(([, object]) => object) }, { [FILE]: null }),
  );
  expect(severities).toEqual(expected(DELETES));
  expect(messages["StatefulSet/deletes"]).toContain("at stake: data-deletes-0, data-deletes-1");
  expect(messages["Store/deleting"]).toContain('at stake: Bucket "data"\n');
  expect(messages["Store/computed"]).toContain("makes its resources with function-kcl");
  expect(messages["Bucket/plain"]).toContain("first set spec.deletionPolicy: Orphan");
  expect(messages["Queue/plain"]).toContain("is deleted, with its messages");
});

test("an edit destroys what the table says", async () => {
  const side = (index) => ({ [FILE]: EDITS.map((edit) => edit[index]) });
  const { severities, messages } = lossesIn(await checkChange({ ...base, ...side(1) }, side(2)));
  expect(severities).toEqual(expected(EDITS));
  expect(messages["StatefulSet/shrinks"]).toContain("at stake: data-shrinks-1\n");
});

test("an operator's settings keep what its objects hold, and a user's entry cannot be dropped unseen", async () => {
  const settings = configMap("web/postgres-operator", { data: { delete_annotation_name_key: "delete-me" } });
  const servers = [zalando("web/guarded", {}), zalando("web/marked", {}, annotated("delete-me", "marked"))];
  const result = await checkChange(
    { ...base, "infra/surroundings.yaml": settings, [FILE]: servers },
    { [FILE]: null, ".prunecheck.yaml": "holdsData: []\n" },
  );
  expect(lossesIn(result).severities).toEqual({ "postgresql/marked": LOST });
  expect(result.findings).toContain("weakened-check");
});

test("a Usage and a Cluster hold back the delete of what they use", async () => {
  const of = { apiVersion: "s3.aws.upbound.io/v1beta1", kind: "Bucket", resourceRef: { name: "used" } };
  const clusterApi = (name) => kind("cluster.x-k8s.io/v1beta1", name);
  const users = [
    crossplane("Usage")("keep", { of }),
    clusterApi("Cluster")("web/edge", { topology: { class: "used" } }),
  ];
  const subjects = ["used", "free"].flatMap((name) => [managed(name), clusterApi("ClusterClass")(`web/${name}`, {})]);
  const { removals, report } = await checkChange(
    { ...fleet, "infra/users.yaml": users, [FILE]: subjects },
    { [FILE]: null },
  );
  expect(removals).toEqual({
    "prod Bucket/used": "blocked",
    "prod Bucket/free": "deleted",
    "prod ClusterClass/web/used": "blocked",
    "prod ClusterClass/web/free": "deleted",
  });
  expect(report.findings.find(({ object }) => object.name === "used").message).toContain("destroys data: Bucket/used");
});
