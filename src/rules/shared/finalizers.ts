// The finalizers that well-known operators add at run time, which Git therefore does not show.
import { groupOf, type KubeObject } from "../../kube/object.js";
import { textsAt, valueAt } from "../../support/data.js";

export interface Finalizer {
  /** As a sentence names it. */
  name: string;
  /** Matches the name of the chart or the image of the operator that removes it. */
  operator?: RegExp;
}

interface Row {
  /** Matches `Kind.group`. */
  kinds: RegExp;
  /** Absent where only the finalizers in Git count. */
  finalizer?: string;
  operator: RegExp;
}

export const FLUX_FINALIZER = "finalizers.fluxcd.io";

const CLUSTER_API = /^(cluster-api(-controller)?|capi)$/;
const ROOK = /^(rook-ceph|rook\/ceph)$/;
const EXTERNAL_SECRETS = /^external-secrets$/;

/** In a finalizer, KIND stands for the kind in lower case. */
const ROWS: Row[] = [
  { kinds: /^Cluster\.cluster\.x-k8s\.io$/, finalizer: "cluster.cluster.x-k8s.io", operator: CLUSTER_API },
  { kinds: /^Machine\.cluster\.x-k8s\.io$/, finalizer: "machine.cluster.x-k8s.io", operator: CLUSTER_API },
  { kinds: /^MachineDeployment\.cluster\.x-k8s\.io$/, finalizer: "cluster.x-k8s.io/KIND", operator: CLUSTER_API },
  { kinds: /\.ceph\.rook\.io$/, finalizer: "KIND.ceph.rook.io", operator: ROOK },
  { kinds: /^ObjectBucketClaim\.objectbucket\.io$/, finalizer: "objectbucket.io/finalizer", operator: ROOK },
  {
    kinds: /^(Volume|Node|BackingImage|Backup|BackupTarget|Snapshot)\.longhorn\.io$/,
    finalizer: "longhorn.io",
    operator: /^longhorn(-manager)?$/,
  },
  {
    kinds: /^Terraform\.infra\.contrib\.fluxcd\.io$/,
    finalizer: "finalizers.tf.contrib.fluxcd.io",
    operator: /^(tf|tofu)-controller$/,
  },
  {
    kinds: /^ExternalSecret\.external-secrets\.io$/,
    finalizer: "externalsecrets.external-secrets.io/externalsecret-cleanup",
    operator: EXTERNAL_SECRETS,
  },
  {
    kinds: /^PushSecret\.external-secrets\.io$/,
    finalizer: "pushsecret.externalsecrets.io/finalizer",
    operator: EXTERNAL_SECRETS,
  },
  ...["Database", "Publication", "Subscription"].map((kind) => ({
    kinds: new RegExp(`^${kind}\\.postgresql\\.cnpg\\.io$`),
    finalizer: `cnpg.io/delete${kind}`,
    operator: /^cloudnative-pg$/,
  })),
  {
    kinds: /^(Database|User|Grant)\.k8s\.mariadb\.com$/,
    finalizer: "KIND.k8s.mariadb.com/finalizer",
    operator: /^mariadb-operator$/,
  },
  { kinds: /\.pxc\.percona\.com$/, operator: /^(pxc|percona-xtradb-cluster)-operator$/ },
  { kinds: /\.psmdb\.percona\.com$/, operator: /^(psmdb|percona-server-mongodb)-operator$/ },
  { kinds: /\.pgv2\.percona\.com$/, operator: /^(pg|percona-postgresql)-operator$/ },
  {
    kinds: /(?<!\.core)\.cnrm\.cloud\.google\.com$/,
    finalizer: "cnrm.cloud.google.com/finalizer",
    operator: /^(config-?connector(-operator)?|cnrm(-eap)?\/(controller|operator))$/,
  },
  { kinds: /\.azure\.com$/, finalizer: "serviceoperator.azure.com/finalizer", operator: /^azure-?service-?operator$/ },
  { kinds: /^KubeVirt\.kubevirt\.io$/, finalizer: "of virt-operator", operator: /^(virt-operator|kubevirt)$/ },
  {
    kinds: /^VolumeSnapshot\.snapshot\.storage\.k8s\.io$/,
    finalizer: "snapshot.storage.kubernetes.io/volumesnapshot-bound-protection",
    operator: /^snapshot-controller$/,
  },
  { kinds: /\.helm\.toolkit\.fluxcd\.io$/, finalizer: FLUX_FINALIZER, operator: /^fluxcd\/helm-controller$/ },
  {
    kinds: /^Image(Repository|Policy)\.image\.toolkit\./,
    finalizer: FLUX_FINALIZER,
    operator: /^image-reflector-controller$/,
  },
  {
    kinds: /^ImageUpdateAutomation\.image\.toolkit\./,
    finalizer: FLUX_FINALIZER,
    operator: /^image-automation-controller$/,
  },
  { kinds: /\.fluxcd\.controlplane\.io$/, finalizer: "fluxcd.controlplane.io/finalizer", operator: /^flux-operator$/ },
];

/** Kubernetes removes these itself, and the end of Flux has a rule of its own. */
const NEEDS_NO_OPERATOR =
  /^(kubernetes|orphan|foregroundDeletion|finalizers\.fluxcd\.io)$|^((batch|service)\.)?kubernetes\.io\/|\.apiextensions\.k8s\.io$/;

export const isManagedResource = (object: KubeObject): boolean => valueAt(object, "spec", "forProvider") !== undefined;

/** What holds the object back once it is deleted: a finalizer in its manifest, or one that its operator adds. */
export function finalizerOf(object: KubeObject): Finalizer | undefined {
  const group = groupOf(object.apiVersion);
  if (isManagedResource(object)) return { name: "finalizer.managedresource.crossplane.io" };
  const service = /^(\w+)\.services\.k8s\.aws$/.exec(group)?.[1];
  if (service) return { name: "of its ACK controller", operator: new RegExp(`^(ack-)?${service}-(chart|controller)$`) };
  const row = ROWS.find(({ kinds }) => kinds.test(`${object.kind}.${group}`));
  const name =
    row?.finalizer?.replace("KIND", object.kind.toLowerCase()) ??
    textsAt(object.metadata, "finalizers").find((finalizer) => !NEEDS_NO_OPERATOR.test(finalizer));
  return name === undefined ? undefined : { name, operator: row?.operator };
}
