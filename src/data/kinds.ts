// What each kind destroys when it is deleted or edited, and which setting keeps it.
//
// Some kinds have no row although they look as if they should. A StorageClass leaves its volumes alone. An
// ExternalSecret takes its Secret along, but the provider still has the value. Releases are in releases.ts.
import { groupOf, type KubeObject, refOf } from "../kube/object.js";
import { CRD } from "../kube/well-known.js";
import { flagAt, textAt } from "../support/data.js";
import { droppingResources, isComposite, isManaged, judgeComposite, judgeManaged } from "./crossplane.js";
import {
  ACK_RETAINS,
  AZURE_DETACHES,
  AZURE_KEEPS,
  AZURE_POLICY,
  BROKER_KEEPS_TOPICS,
  namespaceAnnotation,
  ZALANDO_DELETE_PROTECTION,
  zalandoSwitchedOff,
} from "./operator-settings.js";
import { annotation, field, type Row, type Setting, type Site, turningOn } from "./row.js";
import {
  elasticsearchClaims,
  KAFKA_DELETE_CLAIM,
  KAFKA_EDITS,
  kafkaClaims,
  mariaDbClaims,
  scalingDown,
  shrinkingNodeSets,
  statefulSetClaims,
} from "./scaling.js";
import { claimFrom, claimsAt, isRetained, judgeBucketClaim, judgeSnapshot } from "./volumes.js";

/** The kinds of these groups of Flux hold no data, and their deletion takes nothing along. */
const ONLY_SETTINGS = /^(image|notification|source)\.toolkit\.fluxcd\.io$/;

const KUBERNETES: Row[] = [
  {
    kind: "PersistentVolumeClaim.",
    holds: "the data on its volume",
    claims: ({ spec, metadata }) => [claimFrom(spec, metadata.name)],
  },
  {
    kind: "PersistentVolume.",
    holds: "the data on it",
    judge: (volume) =>
      isRetained(volume)
        ? { doubt: "its reclaim policy is Retain, so the storage behind it stays, but no claim can reach that" }
        : { keep: "set spec.persistentVolumeReclaimPolicy: Retain" },
  },
  {
    kind: "StatefulSet.apps",
    holds: "the data on its claims",
    claims: statefulSetClaims,
    owned: true,
    onlyWith: field("spec.persistentVolumeClaimRetentionPolicy.whenDeleted", "Delete"),
    edits: [scalingDown("spec.persistentVolumeClaimRetentionPolicy")],
  },
  { kind: "VolumeSnapshot.snapshot.storage.k8s.io", holds: "the snapshot", judge: judgeSnapshot },
  {
    kind: "VolumeSnapshotContent.snapshot.storage.k8s.io",
    holds: "the snapshot",
    keptBy: [field("spec.deletionPolicy", "Retain")],
  },
  // The doubt on these falls away once something in them is known to be destroyed.
  {
    kind: "Namespace.",
    holds: "everything in it, in Git or not",
    judge: () => ({ doubt: "Git shows nothing in it that is sure to lose data, but the cluster may hold more" }),
  },
  {
    kind: "{CustomResourceDefinition.apiextensions.k8s.io,CompositeResourceDefinition.apiextensions.crossplane.io}",
    holds: "every instance in the cluster",
    judge(definition) {
      if (ONLY_SETTINGS.test(textAt(definition, "spec", "group") ?? "")) return undefined;
      return {
        lost: `every ${textAt(definition, "spec", "names", "kind") ?? "instance"} in the cluster`,
        doubt: "Git shows no instance that is sure to lose data, but the cluster may hold more",
      };
    },
  },
];

const DATABASES: Row[] = [
  {
    kind: "Cluster.postgresql.cnpg.io",
    holds: "its databases",
    claims: alwaysClaims("spec.storage", "spec.walStorage", "spec.tablespaces.*"),
    owned: true,
  },
  {
    kind: "Database.postgresql.cnpg.io",
    holds: "the database in its server",
    onlyWith: field("spec.databaseReclaimPolicy", "delete"),
    edits: [turningOn("spec.ensure", "absent", "the database in its server")],
  },
  {
    kind: "postgresql.acid.zalan.do",
    holds: "its databases",
    claims: alwaysClaims("spec.volume"),
    keptBy: [zalandoSwitchedOff("enable_persistent_volume_claim_deletion"), ZALANDO_DELETE_PROTECTION],
    judge: (server, site) =>
      goesWithItsCrd(server, site) ? { doubt: "only a running operator deletes the claims" } : {},
  },
  {
    kind: "postgresql.acid.zalan.do",
    holds: "the Secrets with its passwords",
    keptBy: [zalandoSwitchedOff("enable_secrets_deletion"), ZALANDO_DELETE_PROTECTION],
    judge: () => ({ doubt: "the passwords can be set anew, as long as the databases stay" }),
  },
  {
    kind: "MariaDB.k8s.mariadb.com",
    holds: "its databases",
    claims: mariaDbClaims,
    owned: true,
    onlyWith: field("spec.storage.pvcRetentionPolicy.whenDeleted", "Delete"),
    edits: [scalingDown("spec.storage.pvcRetentionPolicy", mariaDbClaims)],
  },
  ...Object.entries({ Database: "the database", User: "the account", Grant: "the privileges" }).map(
    ([kind, thing]): Row => ({
      kind: `${kind}.k8s.mariadb.com`,
      holds: `${thing} in its server`,
      keptBy: [field("spec.cleanupPolicy", "Skip")],
      judge: (object, site) =>
        losesItsMariaDb(object, site) ? { doubt: "its MariaDB goes too, and nothing is dropped if that is first" } : {},
    }),
  ),
  {
    kind: "PerconaXtraDBCluster.pxc.percona.com",
    holds: "its databases",
    claims: alwaysClaims("spec.pxc.volumeSpec"),
    onlyWith: perconaFinalizer("delete-pxc-pvc"),
  },
  {
    kind: "PerconaXtraDBCluster.pxc.percona.com",
    holds: "the data of its ProxySQL",
    claims: alwaysClaims("spec.proxysql.volumeSpec"),
    onlyWith: perconaFinalizer("delete-proxysql-pvc"),
  },
  {
    kind: "PerconaServerMongoDB.psmdb.percona.com",
    holds: "its databases and Secrets",
    claims: alwaysClaims("spec.replsets.*.volumeSpec"),
    onlyWith: perconaFinalizer("delete-psmdb-pvc"),
  },
  {
    kind: "PerconaServerMongoDB.psmdb.percona.com",
    holds: "its logs for point-in-time recovery",
    onlyWith: perconaFinalizer("delete-pitr-chunks"),
  },
  {
    kind: "PerconaPGCluster.pgv2.percona.com",
    holds: "its databases and Secrets",
    claims: alwaysClaims("spec.instances.*.dataVolumeClaimSpec"),
    onlyWith: perconaFinalizer("delete-pvc"),
  },
  { kind: "PerconaPGCluster.pgv2.percona.com", holds: "its backups", onlyWith: perconaFinalizer("delete-backups") },
  { kind: "Percona*Backup.{pxc,psmdb}.percona.com", holds: "the backup", onlyWith: perconaFinalizer("delete-backup") },
  {
    kind: "Elasticsearch.elasticsearch.k8s.elastic.co",
    holds: "its indices",
    claims: elasticsearchClaims,
    owned: true,
    keptBy: [field("spec.volumeClaimDeletePolicy", "DeleteOnScaledownOnly")],
    edits: [shrinkingNodeSets],
  },
];

const QUEUES_AND_SECRETS: Row[] = [
  {
    kind: "{Kafka,KafkaNodePool}.kafka.strimzi.io",
    holds: "the messages on its claims",
    claims: kafkaClaims,
    owned: true,
    onlyWith: KAFKA_DELETE_CLAIM,
    edits: KAFKA_EDITS,
  },
  {
    kind: "KafkaTopic.kafka.strimzi.io",
    holds: "the topic and its messages",
    keptBy: [annotation("strimzi.io/managed", "false"), BROKER_KEEPS_TOPICS],
  },
  {
    kind: "PushSecret.external-secrets.io",
    holds: "the value at the provider",
    onlyWith: field("spec.deletionPolicy", "Delete"),
  },
];

const STORAGE_AND_MACHINES: Row[] = [
  {
    kind: "CephCluster.ceph.rook.io",
    holds: "everything on its disks",
    onlyWith: field("spec.cleanupPolicy.confirmation", "yes-really-destroy-data"),
  },
  {
    kind: "CephCluster.ceph.rook.io",
    holds: "the volumes that it serves",
    onlyWith: field("spec.cleanupPolicy.allowUninstallWithVolumes", true),
    judge: () => ({ doubt: "the disks keep their data, but no Ceph is left to read it" }),
  },
  {
    kind: "CephBlockPool.ceph.rook.io",
    holds: "the pool and its images",
    judge: ({ metadata }) =>
      metadata.annotations?.["rook.io/force-deletion"]?.toLowerCase() === "true"
        ? { keep: "drop the annotation rook.io/force-deletion" }
        : { doubt: "Rook deletes the pool only once it is empty, and the delete hangs until then" },
  },
  {
    kind: "CephFilesystem.ceph.rook.io",
    holds: "the file system",
    keptBy: [field("spec.preserveFilesystemOnDelete", true), field("spec.preservePoolsOnDelete", true)],
  },
  {
    kind: "CephObjectStore.ceph.rook.io",
    holds: "its pools",
    keptBy: [field("spec.preservePoolsOnDelete", true)],
    judge: () => ({ doubt: "Rook deletes the pools only once no bucket is left, and the delete hangs until then" }),
  },
  { kind: "ObjectBucketClaim.objectbucket.io", holds: "the bucket and its objects", judge: judgeBucketClaim },
  {
    kind: "VirtualMachine.kubevirt.io",
    holds: "the disks of its dataVolumeTemplates",
    claims: claimsAt("spec.dataVolumeTemplates.*"),
    owned: true,
  },
  { kind: "DataVolume.cdi.kubevirt.io", holds: "its disk", claims: claimsAt("spec"), owned: true },
  {
    kind: "{KubeVirt.kubevirt.io,CDI.cdi.kubevirt.io}",
    holds: "every virtual machine or disk that it runs",
    keptBy: [field("spec.uninstallStrategy", "BlockUninstallIfWorkloadsExist")],
    judge: (object) =>
      textAt(object, "spec", "uninstallStrategy") ? {} : { doubt: "it leaves spec.uninstallStrategy to the operator" },
  },
  {
    kind: "Cluster.cluster.x-k8s.io",
    holds: "the whole cluster: its machines, its control plane and its infrastructure",
    judge: (cluster) =>
      flagAt(cluster, "spec", "paused") || cluster.metadata.annotations?.["cluster.x-k8s.io/paused"] !== undefined
        ? { note: "Pausing keeps nothing: it stays in Terminating, and goes when it is resumed." }
        : {},
  },
  { kind: "MachineDeployment.cluster.x-k8s.io", holds: "its machines" },
];

const CLOUD: Row[] = [
  { kind: isManaged, holds: "the resource that it manages", judge: judgeManaged },
  { kind: isComposite, holds: "all that it composed", judge: judgeComposite },
  {
    kind: "Composition.apiextensions.crossplane.io",
    edits: [droppingResources],
  },
  {
    kind: "*.*.services.k8s.aws",
    holds: "the resource at AWS",
    keptBy: [ACK_RETAINS, annotation("services.k8s.aws/read-only", "true")],
  },
  {
    kind: inGroups(/(?<!\bcore)\.cnrm\.cloud\.google\.com$/),
    holds: "the resource at Google Cloud",
    keptBy: [annotation("cnrm.cloud.google.com/deletion-policy", "abandon")],
    judge(object, site) {
      if (goesWithItsCrd(object, site)) return undefined;
      const isForced = object.metadata.annotations?.["cnrm.cloud.google.com/force-destroy"] === "true";
      return object.kind === "StorageBucket" && !isForced ? { doubt: "the bucket is deleted only if it is empty" } : {};
    },
  },
  {
    // The groups that are left out belong to add-ons of AKS, and not to the Azure Service Operator.
    kind: inGroups(/(?<!\b(karpenter|kubernetes|acn|arc|clusterconfig|serviceoperator))\.azure\.com$/),
    holds: "the resource at Azure",
    keptBy: [AZURE_DETACHES],
    judge: (object, { cluster }) => ({
      ...(object.kind === "ResourceGroup" && { lost: "the resource group at Azure and everything in it" }),
      ...(!object.metadata.annotations?.[AZURE_POLICY] &&
        AZURE_KEEPS.includes(namespaceAnnotation(object, cluster, AZURE_POLICY) ?? "") && {
          doubt: `only its Namespace has ${AZURE_POLICY}, which the operator may not read from there`,
        }),
    }),
  },
  {
    kind: "Terraform.infra.contrib.fluxcd.io",
    holds: "the infrastructure in its state",
    onlyWith: field("spec.destroyResourcesOnDeletion", true),
    edits: [turningOn("spec.destroy", true, "the infrastructure in its state")],
  },
];

export const DATA_KINDS: readonly Row[] = [
  ...KUBERNETES,
  ...DATABASES,
  ...QUEUES_AND_SECRETS,
  ...STORAGE_AND_MACHINES,
  ...CLOUD,
];

function inGroups(groups: RegExp): Row["kind"] {
  return ({ apiVersion }) => groups.test(groupOf(apiVersion));
}

/** For an operator that makes a claim of the default class where the object describes none. */
function alwaysClaims(...paths: string[]): Row["claims"] {
  return (object) => {
    const claims = claimsAt(...paths)(object);
    return claims.length > 0 ? claims : [{}];
  };
}

/** Older releases of the operators take the name without its prefix. */
function perconaFinalizer(name: string): Setting {
  return { ...field("metadata.finalizers", `percona.com/${name}`, name), text: `the finalizer percona.com/${name}` };
}

function goesWithItsCrd(object: KubeObject, site: Site): boolean {
  return site.removalOf(refOf(object))?.cause.by.kind === CRD.kind;
}

function losesItsMariaDb(object: KubeObject, site: Site): boolean {
  const name = textAt(object, "spec", "mariaDbRef", "name") ?? "";
  const namespace = textAt(object, "spec", "mariaDbRef", "namespace") ?? object.metadata.namespace;
  return site.removalOf({ group: "k8s.mariadb.com", kind: "MariaDB", namespace, name }) !== undefined;
}
