// Pod Security admission, after the checks in policy/ of kubernetes/pod-security-admission.
import { minorOf } from "../kube/kube-version.js";
import type { Labels } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { sortedBy } from "../support/collections.js";
import { fieldsAt, isFields, listAt, textAt, valueAt } from "../support/data.js";

type Path = (string | number)[];

export interface PodSecurityViolation {
  /** Such as `runAsNonRoot != true`. */
  reason: string;
  detail: string;
  /** The first field at fault, from the Pod or Pod template: ["spec", "containers", 0, "securityContext", "privileged"]. */
  path: Path;
}

export interface PodSecurityDenial {
  /** Such as `restricted:latest`. */
  policy: string;
  violations: PodSecurityViolation[];
  /** The server's words, after `pods "name" is forbidden: `. */
  message: string;
}

/** The Pod's spec, or one of its containers or volumes. */
interface Part {
  /** Undefined for the Pod. */
  name?: string;
  value: unknown;
  path: Path;
}

interface Pod {
  annotations: Record<string, unknown>;
  spec: Part;
  containers: Part[];
  volumes: Part[];
  /** The minor version of the standard. */
  minor: number;
  restricted: boolean;
}

/** A value at fault, and the part that sets it. */
interface Setting extends Part {
  part: Part;
}

type Check = (pod: Pod) => PodSecurityViolation | undefined;

const isUnknown = (value: unknown) => typeof value === "string" && holdsUnknown(value);

/** The values at a dotted path, where `[]` stands for each item. A value that is unknown offline is left out. */
function valuesAt(value: unknown, path: Path, [step, ...rest]: string[]): Part[] {
  if (isUnknown(value)) return [];
  if (step === undefined) return [{ value: value ?? undefined, path }];
  if (step === "[]") return listAt(value).flatMap((item, index) => valuesAt(item, [...path, index], rest));
  return valuesAt(valueAt(value, step), [...path, step], rest);
}

function settings(parts: Part[], field: string, isAtFault: (value: unknown) => boolean): Setting[] {
  return parts.flatMap((part) =>
    valuesAt(part.value, part.path, field.split("."))
      .filter(({ value }) => isAtFault(value))
      .map((found) => ({ ...found, part })),
  );
}

const isSet = (value: unknown) => value !== undefined && value !== "";
const isUnset = (value: unknown) => value === undefined;
const outside = (allowed: unknown[]) => (value: unknown) => isSet(value) && !allowed.includes(value);

const quote = (items: string[]) => items.map((item) => `"${item}"`).join(", ");
const pluralOf = (noun: string, items: unknown[]) => (items.length === 1 ? noun : `${noun}s`);
const valuesOf = (found: Setting[]) => [...new Set(found.map(({ value }) => String(value)))].sort();
const namesOf = (found: Setting[]) => [...new Set(found.map(({ part }) => part))].flatMap(({ name }) => name ?? []);

/** Such as `pod and containers "a", "b"`. */
function setters(found: Setting[], noun = "container"): string {
  const names = namesOf(found);
  const pod = found.some(({ part }) => part.name === undefined) ? ["pod"] : [];
  return [...pod, ...(names.length > 0 ? [`${pluralOf(noun, names)} ${quote(names)}`] : [])].join(" and ");
}

const uses = (found: Setting[], what: string, noun?: string) =>
  `${setters(found, noun)} ${namesOf(found).length === 1 ? "uses" : "use"} ${pluralOf(what, valuesOf(found))}`;

const violation = ([first]: Setting[], reason: string, detail: string) => first && { reason, detail, path: first.path };

const everyone = (pod: Pod) => [pod.spec, ...pod.containers];
const specAt = (pod: Pod, ...path: string[]) => valueAt(pod.spec.value, ...path);
const mayBe = (value: unknown, wanted: unknown) => value === wanted || isUnknown(value);
const isWindows = (pod: Pod) => pod.minor >= 25 && mayBe(specAt(pod, "os", "name"), "windows");
const hasOwnUsers = (pod: Pod) => pod.minor >= 35 && mayBe(specAt(pod, "hostUsers"), false);

function annotationsAtFault(pod: Pod, key: RegExp): Setting[] {
  const allowed = /^(|runtime\/default|docker\/default|localhost\/.*)$/;
  return Object.entries(pod.annotations)
    .filter(([name, value]) => key.test(name) && typeof value === "string" && !isUnknown(value) && !allowed.test(value))
    .map(([name, value]) => ({
      value: `${name}=${JSON.stringify(value)}`,
      path: ["metadata", "annotations", name],
      part: pod.spec,
    }));
}

const appArmor: Check = (pod) => {
  // The server copies a container's annotation into its field.
  const withCopy = (part: Part): Part => {
    const annotation = pod.annotations[`container.apparmor.security.beta.kubernetes.io/${part.name ?? ""}`];
    if (annotation !== "unconfined" || valueAt(part.value, "securityContext", "appArmorProfile")) return part;
    const isInherited = specAt(pod, "securityContext", "appArmorProfile", "type") === "Unconfined";
    return isInherited ? part : { ...part, value: { securityContext: { appArmorProfile: { type: "Unconfined" } } } };
  };
  const fields = settings(
    everyone(pod).map(withCopy),
    "securityContext.appArmorProfile.type",
    outside(["RuntimeDefault", "Localhost"]),
  );
  const annotations = annotationsAtFault(pod, /^container\.apparmor\.security\.beta\.kubernetes\.io\//);
  const values = [...valuesOf(fields), ...valuesOf(annotations)];
  const who = [setters(fields), annotations.length > 0 ? pluralOf("annotation", annotations) : ""]
    .filter(Boolean)
    .join(" and ");
  return violation(
    [...fields, ...annotations],
    pluralOf("forbidden AppArmor profile", values),
    `${who} must not set AppArmor profile type to ${quote(values)}`,
  );
};

const DEFAULT_CAPABILITIES =
  "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split(
    " ",
  );

function addedCapabilities(pod: Pod, allowed: string[]): [Setting[], string] {
  const found = settings(pod.containers, "securityContext.capabilities.add.[]", outside(allowed));
  return [found, `${setters(found)} must not include ${quote(valuesOf(found))} in securityContext.capabilities.add`];
}

const defaultCapabilities: Check = (pod) => {
  if (pod.restricted && pod.minor >= 22) return undefined;
  const [found, detail] = addedCapabilities(pod, DEFAULT_CAPABILITIES);
  return violation(found, "non-default capabilities", detail);
};

const hostNamespaces: Check = (pod) => {
  const found = ["hostNetwork", "hostPID", "hostIPC"].flatMap((field) =>
    settings([pod.spec], field, (value) => value === true),
  );
  return violation(found, "host namespaces", found.map(({ path }) => `${String(path.at(-1))}=true`).join(", "));
};

const hostPaths: Check = (pod) => {
  const found = pod.restricted ? [] : settings(pod.volumes, "hostPath", isFields);
  return violation(found, "hostPath volumes", setters(found, "volume"));
};

const hostPorts: Check = (pod) => {
  // On the host's network, the server makes every container port a host port.
  const field = specAt(pod, "hostNetwork") === true ? "containerPort" : "hostPort";
  const found = settings(pod.containers, `ports.[].${field}`, outside([0]));
  return violation(found, "hostPort", `${uses(found, "hostPort")} ${valuesOf(found).join(", ")}`);
};

const probeHosts: Check = (pod) => {
  if (pod.minor < 34) return undefined;
  const handlers = ["livenessProbe", "readinessProbe", "startupProbe", "lifecycle.postStart", "lifecycle.preStop"];
  const fields = handlers.flatMap((handler) => [`${handler}.httpGet.host`, `${handler}.tcpSocket.host`]);
  const sorted = sortedBy(pod.containers, ({ name = "" }) => name);
  const found = sorted.flatMap((container) => fields.flatMap((field) => settings([container], field, isSet)));
  return violation(
    found,
    "probe or lifecycle host",
    `${uses(found, "probe or lifecycle host")} ${quote(valuesOf(found))}`,
  );
};

const privileged: Check = (pod) => {
  const found = settings(pod.containers, "securityContext.privileged", (value) => value === true);
  return violation(found, "privileged", `${setters(found)} must not set securityContext.privileged=true`);
};

const procMount: Check = (pod) => {
  if (!pod.restricted && hasOwnUsers(pod)) return undefined;
  const found = settings(pod.containers, "securityContext.procMount", outside(["Default"]));
  return violation(
    found,
    "procMount",
    `${setters(found)} must not set securityContext.procMount to ${quote(valuesOf(found))}`,
  );
};

const seLinux: Check = (pod) => {
  const allowed = [
    "container_t",
    "container_init_t",
    "container_kvm_t",
    ...(pod.minor >= 31 ? ["container_engine_t"] : []),
  ];
  const at = (parts: Part[], key: string) =>
    settings(parts, `securityContext.seLinuxOptions.${key}`, key === "type" ? outside(allowed) : isSet);
  const found = everyone(pod).flatMap((part) => ["type", "user", "role"].flatMap((key) => at([part], key)));
  const types = valuesOf(at(everyone(pod), "type"));
  const faults = [
    ...(types.length > 0 ? [`${pluralOf("type", types)} ${quote(types)}`] : []),
    ...["user", "role"].filter((key) => at(everyone(pod), key).length > 0).map((key) => `${key} may not be set`),
  ];
  return violation(
    found,
    "seLinuxOptions",
    `${setters(found)} set forbidden securityContext.seLinuxOptions: ${faults.join("; ")}`,
  );
};

const SECCOMP_TYPE = "securityContext.seccompProfile.type";

const forbiddenSeccomp: Check = (pod) => {
  const found = settings(everyone(pod), SECCOMP_TYPE, outside(["RuntimeDefault", "Localhost"]));
  return violation(
    found,
    "seccompProfile",
    `${setters(found)} must not set ${SECCOMP_TYPE} to ${quote(valuesOf(found))}`,
  );
};

const defaultSeccomp: Check = (pod) => {
  if (pod.minor >= 19) return pod.restricted ? undefined : forbiddenSeccomp(pod);
  const found = annotationsAtFault(pod, /^(container\.)?seccomp\.security\.alpha\.kubernetes\.io\//);
  return violation(found, "seccompProfile", `forbidden ${pluralOf("annotation", found)} ${valuesOf(found).join(", ")}`);
};

/** The safe sysctls, by the version that allowed them. */
const SYSCTLS: [number, string][] = [
  [0, "ip_local_port_range tcp_syncookies ping_group_range ip_unprivileged_port_start"],
  [27, "ip_local_reserved_ports"],
  [29, "tcp_keepalive_time tcp_fin_timeout tcp_keepalive_intvl tcp_keepalive_probes"],
  [32, "tcp_rmem tcp_wmem"],
  [37, "tcp_slow_start_after_idle tcp_notsent_lowat"],
];

const sysctls: Check = (pod) => {
  const allowed = SYSCTLS.flatMap(([since, names]) =>
    pod.minor >= since ? names.split(" ").map((name) => `net.ipv4.${name}`) : [],
  );
  const found = settings(
    [pod.spec],
    "securityContext.sysctls.[].name",
    outside(["kernel.shm_rmid_forced", ...allowed]),
  );
  return violation(found, "forbidden sysctls", found.map(({ value }) => String(value)).join(", "));
};

const hostProcess: Check = (pod) => {
  const field = "securityContext.windowsOptions.hostProcess";
  const found = settings(everyone(pod), field, (value) => value === true);
  return violation(found, "hostProcess", `${setters(found)} must not set ${field}=true`);
};

const escalation: Check = (pod) => {
  if (pod.minor < 8 || isWindows(pod)) return undefined;
  const field = "securityContext.allowPrivilegeEscalation";
  const found = settings(pod.containers, field, (value) => value !== false);
  return violation(found, "allowPrivilegeEscalation != false", `${setters(found)} must set ${field}=false`);
};

const droppedCapabilities: Check = (pod) => {
  if (pod.minor < 22 || isWindows(pod)) return undefined;
  const kept = settings(
    pod.containers,
    "securityContext.capabilities.drop",
    (drop) => !listAt(drop).some((name) => mayBe(name, "ALL")),
  );
  const [added, detail] = addedCapabilities(pod, ["NET_BIND_SERVICE"]);
  const details = [
    ...(kept.length > 0 ? [`${setters(kept)} must set securityContext.capabilities.drop=["ALL"]`] : []),
    ...(added.length > 0 ? [detail] : []),
  ];
  return violation([...kept, ...added], "unrestricted capabilities", details.join("; "));
};

const RESTRICTED_VOLUMES =
  `hostPath gcePersistentDisk awsElasticBlockStore gitRepo nfs iscsi glusterfs rbd flexVolume cinder cephfs
  flocker fc azureFile vsphereVolume quobyte azureDisk photonPersistentDisk portworxVolume scaleIO storageos`.split(
    /\s+/,
  );

const volumeTypes: Check = (pod) => {
  const found = pod.volumes.flatMap((volume) =>
    RESTRICTED_VOLUMES.flatMap((type) =>
      settings([volume], type, isFields).map((setting) => ({ ...setting, value: type })),
    ),
  );
  return violation(
    found,
    "restricted volume types",
    `${uses(found, "restricted volume type", "volume")} ${quote(valuesOf(found))}`,
  );
};

/** The containers that leave a field unset, where the Pod does not set it for them. */
const unsetEverywhere = (pod: Pod, field: string) =>
  settings([pod.spec], field, isUnset).length > 0 ? settings(pod.containers, field, isUnset) : [];

const nonRoot: Check = (pod) => {
  if (hasOwnUsers(pod)) return undefined;
  const field = "securityContext.runAsNonRoot";
  const [refused, unset] = [settings(everyone(pod), field, (value) => value === false), unsetEverywhere(pod, field)];
  return (
    violation(refused, "runAsNonRoot != true", `${setters(refused)} must not set ${field}=false`) ??
    violation(unset, "runAsNonRoot != true", `pod or ${setters(unset)} must set ${field}=true`)
  );
};

const rootUser: Check = (pod) => {
  if (pod.minor < 23 || hasOwnUsers(pod)) return undefined;
  const found = settings(everyone(pod), "securityContext.runAsUser", (value) => value === 0);
  return violation(found, "runAsUser=0", `${setters(found)} must not set runAsUser=0`);
};

const requiredSeccomp: Check = (pod) => {
  if (pod.minor < 19 || isWindows(pod)) return undefined;
  const unset = unsetEverywhere(pod, SECCOMP_TYPE);
  const detail = `pod or ${setters(unset)} must set ${SECCOMP_TYPE} to "RuntimeDefault" or "Localhost"`;
  return forbiddenSeccomp(pod) ?? violation(unset, "seccompProfile", detail);
};

const BASELINE = [
  appArmor,
  defaultCapabilities,
  hostNamespaces,
  hostPaths,
  hostPorts,
  probeHosts,
  privileged,
  procMount,
  seLinux,
  defaultSeccomp,
  sysctls,
  hostProcess,
];
const RESTRICTED = [...BASELINE, escalation, droppedCapabilities, volumeTypes, nonRoot, rootUser, requiredSeccomp];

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
