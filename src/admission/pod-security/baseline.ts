// The checks of the `baseline` level, in the order in which the server reports them.
import { isUnknown } from "../../kube/placeholder.js";
import { sortedBy } from "../../support/collections.js";
import { isFields, valueAt } from "../../support/data.js";
import {
  type Check,
  everyone,
  hasOwnUsers,
  isSet,
  outside,
  type Part,
  pluralOf,
  type Pod,
  quote,
  setters,
  type Setting,
  settings,
  specAt,
  uses,
  valuesOf,
  violation,
} from "./check.js";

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

export function addedCapabilities(pod: Pod, allowed: string[]): [Setting[], string] {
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

export const SECCOMP_TYPE = "securityContext.seccompProfile.type";

export const forbiddenSeccomp: Check = (pod) => {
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

export const BASELINE = [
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
