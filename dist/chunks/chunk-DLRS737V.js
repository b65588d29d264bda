import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  groupOf,
  versionOf
} from "./chunk-5T4SAOMU.js";
import {
  flagAt,
  listAt,
  textAt,
  textsAt,
  valueAt
} from "./chunk-BVYZP7JV.js";

// src/kube/builtin-kinds.ts
var KUBERNETES_KINDS = {
  v1: `Binding *ComponentStatus:cs ConfigMap:cm Endpoints:ep Event:ev LimitRange:limits *Namespace:ns *Node:no
    PersistentVolumeClaim:pvc *PersistentVolume:pv Pod:po PodTemplate ReplicationController:rc ResourceQuota:quota
    Secret ServiceAccount:sa Service:svc`,
  "admissionregistration.k8s.io/v1": `*MutatingWebhookConfiguration *ValidatingWebhookConfiguration
    *ValidatingAdmissionPolicy *ValidatingAdmissionPolicyBinding`,
  "apiextensions.k8s.io/v1": "*CustomResourceDefinition:crd,crds",
  "apiregistration.k8s.io/v1": "*APIService",
  "apps/v1": "ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts",
  "authentication.k8s.io/v1": "*SelfSubjectReview *TokenReview",
  "authorization.k8s.io/v1": "LocalSubjectAccessReview *SelfSubjectAccessReview *SelfSubjectRulesReview *SubjectAccessReview",
  "autoscaling/v2": "HorizontalPodAutoscaler:hpa",
  "autoscaling/v1": "HorizontalPodAutoscaler:hpa",
  "batch/v1": "CronJob:cj Job",
  "certificates.k8s.io/v1": "*CertificateSigningRequest:csr",
  "coordination.k8s.io/v1": "Lease",
  "discovery.k8s.io/v1": "EndpointSlice",
  "events.k8s.io/v1": "Event:ev",
  "flowcontrol.apiserver.k8s.io/v1": "*FlowSchema *PriorityLevelConfiguration",
  "networking.k8s.io/v1": "*IngressClass Ingress:ing *IPAddress:ip NetworkPolicy:netpol *ServiceCIDR",
  "node.k8s.io/v1": "*RuntimeClass",
  "policy/v1": "PodDisruptionBudget:pdb",
  "rbac.authorization.k8s.io/v1": "*ClusterRoleBinding *ClusterRole RoleBinding Role",
  "resource.k8s.io/v1": "*DeviceClass ResourceClaim ResourceClaimTemplate *ResourceSlice",
  "scheduling.k8s.io/v1": "*PriorityClass:pc",
  "storage.k8s.io/v1": `*CSIDriver *CSINode CSIStorageCapacity *StorageClass:sc *VolumeAttachment
    *VolumeAttributesClass:vac`
};
var FLUX_KINDS = {
  "kustomize.toolkit.fluxcd.io/v1": "Kustomization:ks",
  "helm.toolkit.fluxcd.io/v2": "HelmRelease:hr",
  "source.toolkit.fluxcd.io/v1": `Bucket ExternalArtifact GitRepository:gitrepo HelmChart:hc HelmRepository:helmrepo
    OCIRepository:ocirepo`,
  "notification.toolkit.fluxcd.io/v1": "Receiver",
  "notification.toolkit.fluxcd.io/v1beta3": "Alert Provider"
};
var ADD_ON_KINDS = {
  "admissionregistration.k8s.io/v1beta1": "*MutatingAdmissionPolicy *MutatingAdmissionPolicyBinding",
  "policy/v1beta1": "*PodSecurityPolicy:psp",
  "kyverno.io/v1": "*ClusterPolicy:cpol Policy:pol",
  "kyverno.io/v2": "*ClusterCleanupPolicy CleanupPolicy *GlobalContextEntry PolicyException:polex",
  "policies.kyverno.io/v1": `*ValidatingPolicy:vpol NamespacedValidatingPolicy:nvpol *MutatingPolicy *GeneratingPolicy
    *DeletingPolicy *ImageValidatingPolicy`,
  "templates.gatekeeper.sh/v1": "*ConstraintTemplate",
  "cert-manager.io/v1": "*ClusterIssuer Issuer Certificate:cert,certs",
  "external-secrets.io/v1": "*ClusterSecretStore:css *ClusterExternalSecret:ces ExternalSecret:es SecretStore:ss",
  "gateway.networking.k8s.io/v1": "*GatewayClass:gc Gateway:gtw",
  "snapshot.storage.k8s.io/v1": "*VolumeSnapshotClass *VolumeSnapshotContent",
  "cilium.io/v2": `*CiliumClusterwideNetworkPolicy *CiliumLoadBalancerIPPool *CiliumL2AnnouncementPolicy
    *CiliumBGPClusterConfig *CiliumBGPPeerConfig *CiliumBGPAdvertisement *CiliumBGPPeeringPolicy`,
  "apiextensions.crossplane.io/v1": "*CompositeResourceDefinition:xrd,xrds *Composition:comp",
  "cluster.x-k8s.io/v1beta1": "Cluster:cl ClusterClass:cc"
};

// src/kube/kinds.ts
var typeKey = ({ group, kind }) => `${kind}.${group}`;
function pluralOf(kind) {
  const lower = kind.toLowerCase();
  if (lower === "endpoints") return lower;
  if (/(s|x|ch|sh)$/.test(lower)) return `${lower}es`;
  return /[^aeiou]y$/.test(lower) ? `${lower.slice(0, -1)}ies` : `${lower}s`;
}
function readTable(table, origin) {
  const kinds = /* @__PURE__ */ new Map();
  for (const [apiVersion, entries] of Object.entries(table)) {
    for (const entry of entries.split(/\s+/)) {
      const [kind = "", shortNames] = entry.replace("*", "").split(":");
      const type = { group: groupOf(apiVersion), kind };
      kinds.set(typeKey(type), {
        ...type,
        versions: [...kinds.get(typeKey(type))?.versions ?? [], versionOf(apiVersion)],
        plural: pluralOf(kind),
        shortNames: shortNames?.split(",") ?? [],
        namespaced: !entry.startsWith("*"),
        origin
      });
    }
  }
  return kinds;
}
var BUILT_IN = new Map([
  ...readTable(KUBERNETES_KINDS, "kubernetes"),
  ...readTable(FLUX_KINDS, "flux"),
  ...readTable(ADD_ON_KINDS, "assumed")
]);
function kindDefinedBy(crd) {
  const group = textAt(crd, "spec", "group");
  const kind = textAt(crd, "spec", "names", "kind");
  if (!group || !kind) return void 0;
  const served = listAt(crd, "spec", "versions").filter((version) => valueAt(version, "served") !== false);
  served.sort((a, b) => Number(flagAt(b, "storage")) - Number(flagAt(a, "storage")));
  return {
    group,
    kind,
    versions: served.flatMap((version) => textAt(version, "name") ?? []),
    plural: textAt(crd, "spec", "names", "plural") ?? pluralOf(kind),
    shortNames: textsAt(crd, "spec", "names", "shortNames"),
    namespaced: textAt(crd, "spec", "scope") !== "Cluster",
    origin: "crd"
  };
}
var Kinds = class {
  known = new Map(BUILT_IN);
  constructor(crds = []) {
    for (const crd of crds) {
      const info = kindDefinedBy(crd);
      if (info) this.known.set(typeKey(info), info);
    }
  }
  all() {
    return [...this.known.values()];
  }
  find(type) {
    return this.known.get(typeKey(type));
  }
  /** Like `find`, but an undefined kind gets the conventional names and scope. */
  describe({ group, kind }, version = "v1") {
    return this.find({ group, kind }) ?? {
      group,
      kind,
      versions: [version],
      plural: pluralOf(kind),
      shortNames: [],
      namespaced: !/^Cluster[A-Z]/.test(kind) && group !== "constraints.gatekeeper.sh",
      origin: "assumed"
    };
  }
};

export {
  typeKey,
  kindDefinedBy,
  Kinds
};
