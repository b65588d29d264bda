// Pod Security admission, after the checks in policy/ of kubernetes/pod-security-admission.
import { minorOf } from "../../kube/kube-version.js";
import type { Labels } from "../../kube/object.js";
import { isUnknown } from "../../kube/placeholder.js";
import { fieldsAt, listAt, textAt, valueAt } from "../../support/data.js";
import { BASELINE } from "./baseline.js";
import type { Pod, PodSecurityViolation } from "./check.js";
import { RESTRICTED } from "./restricted.js";

export interface PodSecurityDenial {
  /** Such as `restricted:latest`. */
  policy: string;
  violations: PodSecurityViolation[];
  /** The server's words, after `pods "name" is forbidden: `. */
  message: string;
}

export const ENFORCE = "pod-security.kubernetes.io/enforce";

/**
 * Why a namespace with these labels refuses a Pod, or the Pods of a template, if it does. Only `enforce` refuses. The
 * cluster's own defaults and exemptions are not in Git, and a value that is unknown offline violates nothing.
 */
export function podSecurityDenial(
  template: unknown,
  namespaceLabels: Labels | undefined,
  kubeVersion: string,
): PodSecurityDenial | undefined {
  const level = textAt(namespaceLabels, ENFORCE);
  const version = textAt(namespaceLabels, `${ENFORCE}-version`) ?? "latest";
  if ((level !== "baseline" && level !== "restricted") || isUnknown(version)) return undefined;
  const spec = valueAt(template, "spec");
  const partsOf = (field: string) =>
    listAt(spec, field).map((value, index) => ({
      name: textAt(value, "name") ?? "",
      value,
      path: ["spec", field, index],
    }));
  const pod: Pod = {
    annotations: fieldsAt(template, "metadata", "annotations"),
    spec: { value: spec, path: ["spec"] },
    containers: ["initContainers", "containers", "ephemeralContainers"].flatMap(partsOf),
    volumes: partsOf("volumes"),
    minor: Math.min(minorOf(version), minorOf(kubeVersion)),
    restricted: level === "restricted",
  };
  const violations = (pod.restricted ? RESTRICTED : BASELINE).flatMap((check) => check(pod) ?? []);
  if (violations.length === 0) return undefined;
  const policy = `${level}:${version}`;
  const reasons = violations.map(({ reason, detail }) => `${reason} (${detail})`).join(", ");
  return { policy, violations, message: `violates PodSecurity "${policy}": ${reasons}` };
}
