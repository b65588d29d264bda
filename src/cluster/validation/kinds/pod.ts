import { type Field, repeated, uniqueNames } from "../field.js";
import { dnsLabel, dnsSubdomain, ipAddress, qualifiedName, rule } from "../formats.js";
import { checkAnnotations, checkLabels } from "../metadata.js";
import { checkContainer, type Volumes } from "./container.js";
import { checkResourceList, checkResources } from "./resources.js";
import { checkAffinity, checkSpread, checkToleration } from "./scheduling.js";
import { checkId, checkSharedSecurityContext } from "./security-context.js";
import type { Validator } from "./validator.js";
import { checkVolumes } from "./volumes.js";

const SYSCTL = "([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
const sysctlName = rule(
  (text) => text.length <= 253 && new RegExp(`^${SYSCTL}$`).test(text),
  `must have at most 253 characters and match regex ${SYSCTL}`,
);

const containersOf = (pod: Field) => [...pod.at("containers").items, ...pod.at("initContainers").items];

function volumesOf(pod: Field, claimTemplates: Field | undefined): Volumes {
  const named = [
    ...pod.at("volumes").items.map((volume) => [volume.at("name"), volume] as const),
    ...(claimTemplates?.items ?? []).map((claim) => [claim.at("metadata", "name"), claim.at("spec")] as const),
  ];
  if (pod.at("volumes").unknown || claimTemplates?.unknown || named.some(([name]) => name.unknown)) return undefined;
  return new Map(named.map(([name, source]) => [name.text, source]));
}

function checkHostPorts(pod: Field): void {
  const portsOf = (container: Field) => container.at("ports").items.filter((port) => port.at("hostPort").number);
  const addressOf = (port: Field) =>
    [port.at("protocol").value || "TCP", port.at("hostIP").value ?? "", port.at("hostPort").number]
      .map(String)
      .join("/");
  // Init containers run one at a time, so only the ports of the same one can collide.
  const groups = [pod.at("containers").items.flatMap(portsOf), ...pod.at("initContainers").items.map(portsOf)];
  for (const port of groups.flatMap((ports) => repeated(ports, addressOf)))
    port.at("hostPort").duplicate(addressOf(port));
  if (!pod.at("hostNetwork").is(true)) return;
  for (const port of pod.at("containers").items.flatMap(portsOf)) {
    if (port.at("containerPort").isNot(port.at("hostPort").value))
      port.at("hostPort").invalid("must match `containerPort` when `hostNetwork` is true");
  }
}

function checkSecurityContext(pod: Field): void {
  const context = pod.at("securityContext");
  checkSharedSecurityContext(context);
  [context.at("fsGroup"), ...context.at("supplementalGroups").items].forEach(checkId);
  context.at("fsGroupChangePolicy").written?.oneOf("Always", "OnRootMismatch");
  if (pod.minor >= 33) {
    context.at("supplementalGroupsPolicy").written?.oneOf("Merge", "Strict");
    context.at("seLinuxChangePolicy").written?.oneOf("MountOption", "Recursive");
  }
  uniqueNames(context.at("sysctls").items);
  for (const sysctl of context.at("sysctls").items) {
    const name = sysctl.at("name");
    name.required()?.check(sysctlName);
    if (pod.at("hostNetwork").is(true) && /^net[./]/.test(name.text))
      name.invalid("may not be specified when 'hostNetwork' is true");
    if (pod.at("hostIPC").is(true) && /^(kernel\.(shm|msg|sem$)|fs\.mqueue\.)/.test(name.text))
      name.invalid("may not be specified when 'hostIPC' is true");
  }
  if (pod.at("shareProcessNamespace").is(true) && pod.at("hostPID").is(true)) {
    pod.at("shareProcessNamespace").invalid("ShareProcessNamespace and HostPID cannot both be enabled");
  }
  if (pod.minor >= 33 && pod.at("hostUsers").is(false)) {
    for (const shared of pod.members(["hostNetwork", "hostPID", "hostIPC"]).present) {
      if (shared.is(true)) shared.forbidden("when `hostUsers` is false");
    }
  }
}

function checkDns(pod: Field): void {
  const [policy, config] = [pod.at("dnsPolicy"), pod.at("dnsConfig")];
  policy.optional?.oneOf("ClusterFirstWithHostNet", "ClusterFirst", "Default", "None");
  const servers = config.at("nameservers");
  if (policy.is("None") && config.required("must provide `dnsConfig` when `dnsPolicy` is None")) {
    servers.required("must provide at least one DNS nameserver when `dnsPolicy` is None");
  }
  if (servers.items.length > 3) servers.invalid("must not have more than 3 nameservers");
  for (const server of servers.items) server.check(ipAddress);
  if (config.at("searches").items.length > 32) config.at("searches").invalid("must not have more than 32 search paths");
  for (const search of config.at("searches").items) {
    // From 1.33 on, a search path may be the root, and its labels may have underscores.
    const relaxed = (text: string) => (text === "." ? "a" : text.replace(/_/g, "a"));
    search.check((text) => dnsSubdomain((pod.minor >= 33 ? relaxed(text) : text).replace(/\.$/, "")));
  }
  for (const option of config.at("options").items) option.at("name").called(option.name).required("must not be empty");
  for (const alias of pod.at("hostAliases").items) {
    alias.at("ip").check(ipAddress);
    for (const hostname of alias.at("hostnames").items) hostname.check(dnsSubdomain);
  }
  for (const key of ["hostname", "subdomain"]) pod.at(key).optional?.check(dnsLabel);
}

function checkOperatingSystem(pod: Field): void {
  const name = pod.at("os").written?.at("name");
  name?.required()?.oneOf("linux", "windows");
  const contexts = [pod, ...containersOf(pod)].map((holder) => holder.at("securityContext"));
  const linuxOnly =
    `appArmorProfile seLinuxOptions seccompProfile fsGroup fsGroupChangePolicy sysctls runAsUser runAsGroup
    supplementalGroups capabilities readOnlyRootFilesystem privileged allowPrivilegeEscalation procMount`.split(/\s+/);
  for (const context of contexts) {
    if (name?.is("linux")) context.at("windowsOptions").disallow("windows options cannot be set for a linux pod");
    if (name?.is("windows")) for (const key of linuxOnly) context.at(key).disallow("cannot be set for a windows pod");
  }
}

function checkResourceClaims(pod: Field): void {
  if (pod.minor < 34) return;
  uniqueNames(pod.at("resourceClaims").items);
  for (const claim of pod.at("resourceClaims").items) {
    claim.at("name").required()?.check(dnsLabel);
    const { present, none } = claim.members(["resourceClaimName", "resourceClaimTemplateName"]);
    for (const name of present) name.check(dnsSubdomain);
    if (none) claim.invalid("must specify one of: `resourceClaimName`, `resourceClaimTemplateName`");
    if (present.length > 1)
      claim.invalid("at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified");
  }
}

function checkPodResources(pod: Field): void {
  checkResources(pod.at("resources"), pod);
  for (const list of pod.at("resources").members(["limits", "requests"]).present) {
    for (const name of list.keys)
      if (!name.startsWith("hugepages-")) list.key(name).oneOf("cpu", "hugepages-", "memory");
  }
}

function checkPodSpec(pod: Field, claimTemplates?: Field): void {
  // A StatefulSet's claim template takes the place of a volume of the same name.
  const claimed = (claimTemplates?.items ?? []).map((claim) => claim.at("metadata", "name"));
  checkVolumes(pod.at("volumes").items.filter((volume) => !claimed.some((name) => name.is(volume.at("name").value))));
  const volumes = volumesOf(pod, claimTemplates);
  pod.at("containers").required();
  uniqueNames(containersOf(pod));
  for (const container of containersOf(pod)) checkContainer(container, pod, volumes);
  checkHostPorts(pod);
  checkSecurityContext(pod);
  checkDns(pod);
  checkOperatingSystem(pod);
  checkResourceClaims(pod);
  if (pod.minor >= 34) checkPodResources(pod);
  checkResourceList(pod.at("overhead"));

  pod.at("restartPolicy").optional?.oneOf("Always", "OnFailure", "Never");
  pod.at("activeDeadlineSeconds").written?.between(1, 2 ** 31 - 1);
  pod.at("preemptionPolicy").written?.oneOf("PreemptLowerPriority", "Never");
  const account = pod.at("serviceAccountName");
  (account.isUnset ? pod.at("serviceAccount").called(account.name) : account).optional?.check(dnsSubdomain);
  for (const key of ["nodeName", "priorityClassName"]) pod.at(key).optional?.check(dnsSubdomain);
  pod.at("runtimeClassName").written?.check(dnsSubdomain);
  checkLabels(pod.at("nodeSelector"));
  checkAffinity(pod.at("affinity"));
  pod.at("tolerations").items.forEach(checkToleration);
  checkSpread(pod.at("topologySpreadConstraints").items);
  for (const gate of pod.at("readinessGates").items) gate.at("conditionType").check(qualifiedName);
  uniqueNames(pod.at("schedulingGates").items);
  for (const gate of pod.at("schedulingGates").items) gate.at("name").called(gate.name).check(qualifiedName);
}

const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";

function checkPodAnnotations(annotations: Field, pod: Field): void {
  const names = containersOf(pod).map((container) => container.at("name"));
  const lacks = (name: string) =>
    !pod.at("containers").unknown && !pod.at("initContainers").unknown && names.every((one) => one.isNot(name));
  for (const key of annotations.keys.filter((one) => one.startsWith(APP_ARMOR))) {
    const [name, profile] = [key.slice(APP_ARMOR.length), annotations.entry(key)];
    if (lacks(name)) annotations.key(key).invalid("container not found", { shown: name });
    if (!/^(|runtime\/default|unconfined|localhost\/.*)$/.test(profile.text))
      profile.invalid(`invalid AppArmor profile name: "${profile.text}"`);
  }
}

export function checkPodTemplate(template: Field, claimTemplates?: Field): void {
  const annotations = template.at("metadata", "annotations").called(`${template.name}.annotations`);
  checkLabels(template.at("metadata", "labels").called(`${template.name}.labels`));
  checkAnnotations(annotations);
  checkPodAnnotations(annotations, template.at("spec"));
  checkPodSpec(template.at("spec"), claimTemplates);
  template.at("spec", "ephemeralContainers").disallow("ephemeral containers not allowed in pod template");
}

export const validatePod: Validator = (object, update) => {
  const pod = object.at("spec");
  checkPodAnnotations(object.at("metadata", "annotations"), pod);
  checkPodSpec(pod);
  for (const container of containersOf(pod)) {
    container.at("image").check(rule((text) => text === text.trim(), "must not have leading or trailing whitespace"));
  }
  if (!update)
    pod.at("ephemeralContainers").disallow("cannot be set on create; use the ephemeralcontainers updates instead");
};
