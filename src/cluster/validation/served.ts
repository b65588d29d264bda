// Which versions of Kubernetes and Flux serve which apiVersion of which kind.
import { minorOf } from "../../kube/kube-version.js";
import { groupOf } from "../../kube/object.js";
import { getOrCreate } from "../../support/collections.js";
import { NEWEST_KNOWN_MINOR } from "./decode.js";

/** An apiVersion, its kinds, the minor version that first serves them, and the one that no longer does. */
type Row = [apiVersion: string, kinds: string, added?: number, removed?: number];

const WEBHOOKS = "MutatingWebhookConfiguration ValidatingWebhookConfiguration";
const POLICIES = "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding";
const FLOW_CONTROL = "FlowSchema PriorityLevelConfiguration";
const RBAC = "ClusterRole ClusterRoleBinding Role RoleBinding";

// Alpha versions, and beta versions from 1.24 on, are off unless the cluster turns them on, and so have no row.
const KUBERNETES: Row[] = [
  [
    "v1",
    `Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume PersistentVolumeClaim
    Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount`,
  ],
  ["admissionregistration.k8s.io/v1", WEBHOOKS],
  ["admissionregistration.k8s.io/v1", POLICIES, 30],
  ["admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding", 36],
  ["admissionregistration.k8s.io/v1beta1", WEBHOOKS, 0, 22],
  ["apiextensions.k8s.io/v1", "CustomResourceDefinition"],
  ["apiextensions.k8s.io/v1beta1", "CustomResourceDefinition", 0, 22],
  ["apiregistration.k8s.io/v1", "APIService"],
  ["apiregistration.k8s.io/v1beta1", "APIService", 0, 22],
  ["apps/v1", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet"],
  ["apps/v1beta2", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet", 0, 16],
  ["apps/v1beta1", "ControllerRevision Deployment StatefulSet", 0, 16],
  ["autoscaling/v2", "HorizontalPodAutoscaler", 23],
  ["autoscaling/v1", "HorizontalPodAutoscaler"],
  ["autoscaling/v2beta2", "HorizontalPodAutoscaler", 0, 26],
  ["autoscaling/v2beta1", "HorizontalPodAutoscaler", 0, 25],
  ["batch/v1", "Job"],
  ["batch/v1", "CronJob", 21],
  ["batch/v1beta1", "CronJob", 0, 25],
  ["certificates.k8s.io/v1", "CertificateSigningRequest", 19],
  ["certificates.k8s.io/v1beta1", "CertificateSigningRequest", 0, 22],
  ["coordination.k8s.io/v1", "Lease"],
  ["coordination.k8s.io/v1beta1", "Lease", 0, 22],
  ["discovery.k8s.io/v1", "EndpointSlice", 21],
  ["discovery.k8s.io/v1beta1", "EndpointSlice", 0, 25],
  ["events.k8s.io/v1", "Event", 19],
  ["events.k8s.io/v1beta1", "Event", 0, 25],
  ["extensions/v1beta1", "Ingress", 0, 22],
  ["extensions/v1beta1", "DaemonSet Deployment NetworkPolicy PodSecurityPolicy ReplicaSet", 0, 16],
  ["flowcontrol.apiserver.k8s.io/v1", FLOW_CONTROL, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta3", FLOW_CONTROL, 26, 32],
  ["flowcontrol.apiserver.k8s.io/v1beta2", FLOW_CONTROL, 23, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta1", FLOW_CONTROL, 20, 26],
  ["networking.k8s.io/v1", "NetworkPolicy"],
  ["networking.k8s.io/v1", "Ingress IngressClass", 19],
  ["networking.k8s.io/v1", "IPAddress ServiceCIDR", 33],
  ["networking.k8s.io/v1beta1", "Ingress IngressClass", 0, 22],
  ["node.k8s.io/v1", "RuntimeClass", 20],
  ["node.k8s.io/v1beta1", "RuntimeClass", 0, 25],
  ["policy/v1", "PodDisruptionBudget", 21],
  ["policy/v1beta1", "PodDisruptionBudget PodSecurityPolicy", 0, 25],
  ["rbac.authorization.k8s.io/v1", RBAC],
  ["rbac.authorization.k8s.io/v1beta1", RBAC, 0, 22],
  ["resource.k8s.io/v1", "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice", 34],
  ["scheduling.k8s.io/v1", "PriorityClass"],
  ["scheduling.k8s.io/v1beta1", "PriorityClass", 0, 22],
  ["storage.k8s.io/v1", "CSIDriver CSINode StorageClass VolumeAttachment"],
  ["storage.k8s.io/v1", "CSIStorageCapacity", 24],
  ["storage.k8s.io/v1", "VolumeAttributesClass", 34],
  ["storage.k8s.io/v1beta1", "CSIDriver CSINode StorageClass VolumeAttachment", 0, 22],
  ["storage.k8s.io/v1beta1", "CSIStorageCapacity", 21, 27],
];

/** Kinds that a cluster may serve at an alpha or beta version, by a flag of its API server. */
const OPT_IN =
  /^((Validating|Mutating)AdmissionPolicy(Binding)?|IPAddress|ServiceCIDR|VolumeAttributesClass|Device.*|Resource(Claim.*|Class.*|Slice))$/;

/** The last minor version of Flux 2 whose kinds and fields are known. */
export const NEWEST_KNOWN_FLUX_MINOR = 9;

const FLUX: Row[] = [
  ["helm.toolkit.fluxcd.io/v2", "HelmRelease", 3],
  ["helm.toolkit.fluxcd.io/v2beta2", "HelmRelease", 2, 8],
  ["helm.toolkit.fluxcd.io/v2beta1", "HelmRelease", 0, 7],
  ["image.toolkit.fluxcd.io/v1", "ImagePolicy ImageRepository ImageUpdateAutomation", 7],
  ["image.toolkit.fluxcd.io/v1beta2", "ImagePolicy ImageRepository", 0, 9],
  ["image.toolkit.fluxcd.io/v1beta2", "ImageUpdateAutomation", 3, 9],
  ["image.toolkit.fluxcd.io/v1beta1", "ImagePolicy ImageRepository ImageUpdateAutomation", 0, 7],
  ["kustomize.toolkit.fluxcd.io/v1", "Kustomization"],
  ["kustomize.toolkit.fluxcd.io/v1beta2", "Kustomization", 0, 8],
  ["kustomize.toolkit.fluxcd.io/v1beta1", "Kustomization", 0, 7],
  ["notification.toolkit.fluxcd.io/v1", "Receiver"],
  ["notification.toolkit.fluxcd.io/v1beta3", "Alert Provider", 2],
  ["notification.toolkit.fluxcd.io/v1beta2", "Alert Provider Receiver", 0, 9],
  ["notification.toolkit.fluxcd.io/v1beta1", "Alert Provider Receiver", 0, 7],
  ["source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", 7],
  ["source.toolkit.fluxcd.io/v1", "GitRepository"],
  ["source.toolkit.fluxcd.io/v1", "HelmChart HelmRepository", 3],
  ["source.toolkit.fluxcd.io/v1", "Bucket", 4],
  ["source.toolkit.fluxcd.io/v1", "OCIRepository", 6],
  ["source.toolkit.fluxcd.io/v1", "ExternalArtifact", 7],
  ["source.toolkit.fluxcd.io/v1beta2", "Bucket GitRepository HelmChart HelmRepository OCIRepository", 0, 8],
  ["source.toolkit.fluxcd.io/v1beta1", "Bucket GitRepository HelmChart HelmRepository", 0, 7],
];

interface Lifetime {
  apiVersion: string;
  product: "Kubernetes" | "Flux";
  added: number;
  removed: number;
}

const LIFETIMES = new Map<string, Lifetime[]>();
const GROUPS = new Map<string, Lifetime["product"]>();
for (const [product, rows] of [["Kubernetes", KUBERNETES] as const, ["Flux", FLUX] as const]) {
  for (const [apiVersion, kinds, added = 0, removed = Infinity] of rows) {
    GROUPS.set(groupOf(apiVersion), product);
    for (const kind of kinds.split(/\s+/))
      getOrCreate(LIFETIMES, kind, () => []).push({ apiVersion, product, added, removed });
  }
}

export const fluxMinorOf = (fluxVersion: string): number => Number(/^v?2\.(\d+)/.exec(fluxVersion)?.[1] ?? Infinity);

interface TypeMeta {
  apiVersion: string;
  kind: string;
}

export function isKubernetesKind({ apiVersion, kind }: TypeMeta): boolean {
  const group = groupOf(apiVersion);
  return (LIFETIMES.get(kind) ?? []).some((one) => one.product === "Kubernetes" && groupOf(one.apiVersion) === group);
}

export interface Versions {
  kubeVersion: string;
  fluxVersion: string;
}

export interface Serving {
  served: boolean;
  /** The apiVersions that serve a kind of this name, the preferred one first. */
  versions: string[];
  /** Such as "Kubernetes 1.25", where the version asked for is gone. */
  removedIn?: string;
  /** Such as "Flux 2.6", where the version asked for comes later. */
  addedIn?: string;
}

/** Undefined where only the cluster can tell: a group of a CRD, an API that is opt-in, or a release that is too new. */
export function servingOf({ apiVersion, kind }: TypeMeta, versions: Versions): Serving | undefined {
  const group = groupOf(apiVersion);
  // The group of a CRD must have a dot, so a slip such as `app/v1` can only mean Kubernetes.
  const product = GROUPS.get(group) ?? (group.includes(".") ? undefined : "Kubernetes");
  if (!product) return undefined;
  const isFlux = product === "Flux";
  const minor = isFlux ? fluxMinorOf(versions.fluxVersion) : minorOf(versions.kubeVersion);
  const lifetimes = (LIFETIMES.get(kind) ?? []).filter((one) => one.product === product);
  const current = lifetimes.filter(({ added, removed }) => added <= minor && (minor < removed || removed === Infinity));
  const answer = { served: false, versions: current.map((one) => one.apiVersion) };
  if (answer.versions.includes(apiVersion)) return { ...answer, served: true };

  const own = lifetimes.find((one) => one.apiVersion === apiVersion);
  const release = (number: number) => `${product} ${isFlux ? 2 : 1}.${number}`;
  if (own)
    return {
      ...answer,
      ...(minor < own.added ? { addedIn: release(own.added) } : { removedIn: release(own.removed) }),
    };
  if (!GROUPS.has(group)) return answer;
  if (minor > (isFlux ? NEWEST_KNOWN_FLUX_MINOR : NEWEST_KNOWN_MINOR)) return undefined;
  const mayBeOptIn = !isFlux && /alpha|beta/.test(apiVersion) && (lifetimes.length === 0 || OPT_IN.test(kind));
  return mayBeOptIn ? undefined : answer;
}

/** The apiVersions at which this Flux serves a kind of its own. */
export function fluxVersionsOf(kind: string, fluxVersion: string): string[] {
  const minor = Math.min(fluxMinorOf(fluxVersion), NEWEST_KNOWN_FLUX_MINOR);
  const lifetimes = (LIFETIMES.get(kind) ?? []).filter(({ product }) => product === "Flux");
  return lifetimes.filter(({ added, removed }) => added <= minor && minor < removed).map((one) => one.apiVersion);
}
