// The checks that Kubernetes writes in Go and that no schema shows, after pkg/apis/*/validation of v1.34.3.
// A check that a feature gate can lift applies only to the versions that have the gate on by default.
import { validateAutoscaler } from "./autoscaling.js";
import { validateConfigMap, validateSecret } from "./config.js";
import {
  validateAdmissionPolicy,
  validateAdmissionPolicyBinding,
  validateApiService,
  validateWebhooks,
} from "./extensions.js";
import { validateCronJob, validateJob } from "./jobs.js";
import { validateLimitRange, validateNamespace, validateQuota } from "./namespaces.js";
import { validateIngress, validateIngressClass, validateNetworkPolicy } from "./networking.js";
import { checkPodTemplate, validatePod } from "./pod.js";
import { validateBinding, validateRole } from "./rbac.js";
import { validatePriorityClass, validateRuntimeClass } from "./scheduling.js";
import { validateEndpoints, validateEndpointSlice, validateService } from "./service.js";
import { validateClaim, validateCsiDriver, validatePersistentVolume, validateStorageClass } from "./storage.js";
import type { Validator } from "./validator.js";
import {
  validateDaemonSet,
  validateDeployment,
  validateDisruptionBudget,
  validateReplicaSet,
  validateStatefulSet,
} from "./workloads.js";

export { validateStatefulSetPods } from "./workloads.js";
export { default as SCHEMAS } from "../schemas/kubernetes.json" with { type: "json" };

export const VALIDATORS: Record<string, Validator> = {
  "ConfigMap.": validateConfigMap,
  "Endpoints.": validateEndpoints,
  "LimitRange.": validateLimitRange,
  "Namespace.": validateNamespace,
  "PersistentVolume.": validatePersistentVolume,
  "PersistentVolumeClaim.": validateClaim,
  "Pod.": validatePod,
  "PodTemplate.": (object) => checkPodTemplate(object.at("template")),
  "ResourceQuota.": validateQuota,
  "Secret.": validateSecret,
  "Service.": validateService,
  "DaemonSet.apps": validateDaemonSet,
  "Deployment.apps": validateDeployment,
  "ReplicaSet.apps": validateReplicaSet,
  "StatefulSet.apps": validateStatefulSet,
  "HorizontalPodAutoscaler.autoscaling": validateAutoscaler,
  "CronJob.batch": validateCronJob,
  "Job.batch": validateJob,
  "PodDisruptionBudget.policy": validateDisruptionBudget,
  "MutatingWebhookConfiguration.admissionregistration.k8s.io": validateWebhooks,
  "ValidatingWebhookConfiguration.admissionregistration.k8s.io": validateWebhooks,
  "ValidatingAdmissionPolicy.admissionregistration.k8s.io": validateAdmissionPolicy,
  "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": validateAdmissionPolicyBinding,
  "APIService.apiregistration.k8s.io": validateApiService,
  "EndpointSlice.discovery.k8s.io": validateEndpointSlice,
  "Ingress.networking.k8s.io": validateIngress,
  "IngressClass.networking.k8s.io": validateIngressClass,
  "NetworkPolicy.networking.k8s.io": validateNetworkPolicy,
  "RuntimeClass.node.k8s.io": validateRuntimeClass,
  "ClusterRole.rbac.authorization.k8s.io": validateRole,
  "Role.rbac.authorization.k8s.io": validateRole,
  "ClusterRoleBinding.rbac.authorization.k8s.io": validateBinding,
  "RoleBinding.rbac.authorization.k8s.io": validateBinding,
  "PriorityClass.scheduling.k8s.io": validatePriorityClass,
  "CSIDriver.storage.k8s.io": validateCsiDriver,
  "StorageClass.storage.k8s.io": validateStorageClass,
};
