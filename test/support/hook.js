// A cleanup hook for the chart of `platform` in manifests.js.
import { manifest } from "./manifests.js";
import { documents } from "./repository.js";

export const UNGUARD = "kubectl label kustomization dns example.org/guarded-";
export const REMOVE = "kubectl delete kustomization dns";

const RBAC = "rbac.authorization.k8s.io";

/** Annotations that make an object a hook which is created before the Job. */
export const earlyHook = (event = "pre-upgrade") => ({ "helm.sh/hook": event, "helm.sh/hook-weight": "-1" });

/**
 * The ServiceAccount, Role, RoleBinding and Job, all named `cleanup`, of a hook that runs `script` in bash.
 * `rule`, `container`, `pod` and `job` are laid over the defaults; `rules` are added to the Role.
 * `accessEvent: null` makes the first three ordinary objects of the release.
 */
export function hookObjects(script, options = {}) {
  const { event = "pre-upgrade", accessEvent = event, namespace = "system", name = "cleanup" } = options;
  const { rule, rules = [], container, pod, job, annotations } = options;
  const place = `${namespace}/${name}`;
  const access = accessEvent ? { annotations: earlyHook(accessEvent) } : {};
  const units = {
    apiGroups: ["kustomize.toolkit.fluxcd.io", "helm.toolkit.fluxcd.io"],
    resources: ["kustomizations", "helmreleases"],
    verbs: ["get", "list", "watch", "patch", "delete"],
  };
  const main = { name: "main", image: "images.example.org/tools:1", command: ["bash", "-c", script], ...container };
  const spec = { serviceAccountName: name, restartPolicy: "Never", containers: [main], ...pod };
  return [
    manifest("v1", "ServiceAccount", place, access),
    manifest(`${RBAC}/v1`, "Role", place, { ...access, rules: [{ ...units, ...rule }, ...rules] }),
    manifest(`${RBAC}/v1`, "RoleBinding", place, {
      ...access,
      roleRef: { apiGroup: RBAC, kind: "Role", name },
      subjects: [{ kind: "ServiceAccount", name, namespace }],
    }),
    manifest("batch/v1", "Job", place, {
      annotations: { "helm.sh/hook": event, ...annotations },
      spec: { backoffLimit: 0, template: { spec }, ...job },
    }),
  ];
}

/**
 * The template file of that hook, to lay over `platform`. It is rendered `when` the unit `dns` is not.
 * `objects` are added to it. Takes the options of `hookObjects` too.
 */
export function cleanupHook(script, options = {}) {
  const { when = "not (has .Values.provider .Values.units.dns.providers)", objects = [] } = options;
  const text = documents(hookObjects(script, options), objects).replaceAll("{{", '{{ "{{" }}');
  return { "charts/platform/templates/cleanup.yaml": `{{- if ${when} }}\n${text}{{- end }}\n` };
}
