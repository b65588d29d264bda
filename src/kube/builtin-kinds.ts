// By API version. An entry is `Kind[:short names]`; a leading `*` marks a cluster-scoped kind.
// Where several versions are served, the preferred one comes first.

export const KUBERNETES_KINDS: Record<string, string> = {
  v1: `Binding *ComponentStatus:cs ConfigMap:cm Endpoints:ep Event:ev LimitRange:limits *Namespace:ns *Node:no
    PersistentVolumeClaim:pvc *PersistentVolume:pv Pod:po PodTemplate ReplicationController:rc ResourceQuota:quota
    Secret ServiceAccount:sa Service:svc`,
  "admissionregistration.k8s.io/v1": `*MutatingWebhookConfiguration *ValidatingWebhookConfiguration
    *ValidatingAdmissionPolicy *ValidatingAdmissionPolicyBinding`,
  "apiextensions.k8s.io/v1": "*CustomResourceDefinition:crd,crds",
  "apiregistration.k8s.io/v1": "*APIService",
  "apps/v1": "ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts",
  "authentication.k8s.io/v1": "*SelfSubjectReview *TokenReview",
  "authorization.k8s.io/v1":
    "LocalSubjectAccessReview *SelfSubjectAccessReview *SelfSubjectRulesReview *SubjectAccessReview",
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
    *VolumeAttributesClass:vac`,
};

export const FLUX_KINDS: Record<string, string> = {
  "kustomize.toolkit.fluxcd.io/v1": "Kustomization:ks",
  "helm.toolkit.fluxcd.io/v2": "HelmRelease:hr",
  "source.toolkit.fluxcd.io/v1": `Bucket ExternalArtifact GitRepository:gitrepo HelmChart:hc HelmRepository:helmrepo
    OCIRepository:ocirepo`,
  "notification.toolkit.fluxcd.io/v1": "Receiver",
  "notification.toolkit.fluxcd.io/v1beta3": "Alert Provider",
};

/** Kinds that may be absent from a cluster. Their CRDs usually come from a chart that is out of reach offline. */
export const ADD_ON_KINDS: Record<string, string> = {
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
  "cluster.x-k8s.io/v1beta1": "Cluster:cl ClusterClass:cc",
};
