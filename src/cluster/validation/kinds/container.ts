import { QUANTITY_UNIT } from "../../../kube/quantity.js";
import { type Field, type Format, isUnknown, repeated, uniqueNames } from "../field.js";
import {
  configKey,
  descendingPath,
  dnsLabel,
  dnsSubdomain,
  pattern,
  portName,
  qualifiedName,
  rule,
} from "../formats.js";
import { checkNonNegativeQuantity, checkPort, checkPortOrName, PROTOCOLS } from "./validator.js";

const MAX_ID = 2 ** 31 - 1;

export const checkId = (id: Field): void => id.written?.between(0, MAX_ID);

const strictEnvName = pattern(
  "[-._a-zA-Z][-._a-zA-Z0-9]*",
  "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  "my.env-name",
  "MY_ENV.NAME",
  "MyEnvName1",
);
const relaxedEnvName = rule(
  (text) => /^[ -<>-~]*$/.test(text),
  "a valid environment variable name must consist only of printable ASCII characters other than '='",
);
const envName = (minor: number): Format => (minor >= 32 ? relaxedEnvName : strictEnvName);

const ENV_FIELDS = [
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
const RESOURCE_FIELDS = ["limits", "requests"].flatMap((side) =>
  ["cpu", "ephemeral-storage", "memory"].map((name) => `${side}.${name}`),
);

export function checkFieldRef(reference: Field, supported: string[]): void {
  const path = reference.at("fieldPath").required();
  if (!path) return;
  const version = reference.at("apiVersion");
  if (version.isNot("", "v1"))
    return path.invalid(`error converting fieldPath: unsupported pod version: ${version.text}`);
  const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(path.text) ?? [];
  if (map) return path.check(() => qualifiedName(map === "labels" ? key : key.toLowerCase()));
  // `spec.host` is an old name of `spec.nodeName`.
  if (path.is("spec.host") && supported.includes("spec.nodeName")) return;
  if (
    path.is(
      ...ENV_FIELDS,
      "metadata.labels",
      "metadata.annotations",
      "spec.restartPolicy",
      "spec.schedulerName",
      "status.phase",
    )
  ) {
    path.oneOf(...supported);
  } else path.invalid(`error converting fieldPath: field label not supported: ${path.text}`);
}

export function checkResourceFieldRef(reference: Field): void {
  const resource = reference.at("resource").required();
  if (!resource || /^(limits|requests)\.hugepages-/.test(resource.text)) return;
  resource.oneOf(...RESOURCE_FIELDS);
  const divisor = reference.at("divisor");
  if (!divisor.quantity) return;
  const sizes = [1000n, 1024n].flatMap((base) =>
    [0n, 1n, 2n, 3n, 4n, 5n, 6n].map((power) => base ** power * QUANTITY_UNIT),
  );
  if (resource.text.endsWith(".cpu")) {
    if (![QUANTITY_UNIT, QUANTITY_UNIT / 1000n].includes(divisor.quantity)) {
      divisor.invalid("only divisor's values 1m and 1 are supported with the cpu resource");
    }
  } else if (!sizes.includes(divisor.quantity)) {
    const name = resource.text.endsWith(".memory") ? "memory" : "local ephemeral storage";
    divisor.invalid(
      `only divisor's values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported with the ${name} resource`,
    );
  }
}

function checkEnv(variable: Field): void {
  variable.at("name").required()?.check(envName(variable.minor));
  const from = variable.at("valueFrom").written;
  if (!from) return;
  if (from.at("fieldRef").isPresent) checkFieldRef(from.at("fieldRef"), ENV_FIELDS);
  if (from.at("resourceFieldRef").isPresent) checkResourceFieldRef(from.at("resourceFieldRef"));
  for (const reference of from.members(["configMapKeyRef", "secretKeyRef"]).present) {
    reference.at("name").check(dnsSubdomain);
    reference.at("key").required()?.check(configKey);
  }
  const { present, none } = from.members(["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef"]);
  // Where its feature gate is off, the server drops `fileKeyRef`.
  if (!from.at("fileKeyRef").isAbsent) return;
  const shown = { shown: "" };
  if (none)
    from.invalid("must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`", shown);
  else if (variable.at("value").isSet) from.invalid("may not be specified when `value` is not empty", shown);
  else if (present.length > 1) from.invalid("may not have more than one field specified at a time", shown);
}

function checkEnvFrom(list: Field): void {
  for (const source of list.items) {
    source.at("prefix").optional?.check(envName(source.minor));
    const { present, none } = source.members(["configMapRef", "secretRef"]);
    // The server checks these names as if they were prefixes, so a dash may end them.
    for (const reference of present)
      reference
        .at("name")
        .required()
        ?.check((text) => dnsSubdomain(text.replace(/.-$/, "a")));
    if (none) source.called(list.name).invalid("must specify one of: `configMapRef` or `secretRef`", { shown: "" });
    if (present.length > 1)
      source.called(list.name).invalid("may not have more than one field specified at a time", { shown: "" });
  }
}

function checkPorts(ports: Field[]): void {
  uniqueNames(ports);
  for (const port of ports) {
    port.at("name").optional?.check(portName);
    if (port.at("containerPort").is("", 0)) port.at("containerPort").missing();
    else checkPort(port.at("containerPort"));
    if (port.at("hostPort").isNot("", 0)) checkPort(port.at("hostPort"));
    port.at("protocol").optional?.oneOf(...PROTOCOLS);
  }
}

/** The source of each volume by its name, or undefined where a name is unknown. */
export type Volumes = Map<string, Field> | undefined;

function checkMounts(container: Field, volumes: Volumes): void {
  const [mounts, devices] = [container.at("volumeMounts").items, container.at("volumeDevices").items];
  const checkName = (name: Field) => {
    if (name.required() && volumes && !volumes.has(name.text)) name.notFound([...volumes.keys()]);
  };
  for (const path of repeated(mounts.map((mount) => mount.at("mountPath")))) path.invalid("must be unique");
  for (const mount of mounts) {
    checkName(mount.at("name"));
    mount.at("mountPath").required();
    for (const key of ["subPath", "subPathExpr"])
      mount.at(key).called(`${container.name}.volumeMounts.${key}`).check(descendingPath);
    if (mount.at("subPath").isSet)
      mount.at("subPathExpr").optional?.invalid("subPathExpr and subPath are mutually exclusive");
    const propagation = mount.at("mountPropagation").called(`${container.name}.volumeMounts.mountPropagation`);
    propagation.written?.oneOf("Bidirectional", "HostToContainer", "None");
    if (propagation.is("Bidirectional") && container.at("securityContext", "privileged").isNot(true)) {
      propagation.forbidden("Bidirectional mount propagation is available only to privileged containers");
    }
    const recursive = mount.at("recursiveReadOnly");
    if (mount.minor < 31) continue;
    recursive.written?.oneOf("Disabled", "Enabled", "IfPossible");
    if (!recursive.is("Enabled", "IfPossible")) continue;
    if (mount.at("readOnly").isNot(true)) recursive.forbidden("may only be specified when readOnly is true");
    if (propagation.isNot("", "None"))
      recursive.forbidden("may only be specified when mountPropagation is None or not specified");
  }
  for (const key of ["name", "devicePath"]) {
    for (const field of repeated(devices.map((device) => device.at(key)))) field.invalid("must be unique");
  }
  for (const device of devices) {
    const [name, path] = [device.at("name"), device.at("devicePath")];
    checkName(name);
    if (volumes?.get(name.text)?.members(["persistentVolumeClaim", "ephemeral", "accessModes"]).none) {
      name.invalid("can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode");
    }
    if (path.required()?.text.split("/").includes("..")) path.invalid("can not contain backsteps ('..')");
    if (mounts.some((mount) => mount.at("name").is(name.value))) name.invalid("must not already exist in volumeMounts");
    if (mounts.some((mount) => mount.at("mountPath").is(path.value)))
      path.invalid("must not already exist as a path in volumeMounts");
  }
}

const isHugePages = (name: string) => name.startsWith("hugepages-");
const isExtended = (name: string) => name.includes("/") && !name.includes("kubernetes.io/");

export function checkContainerResourceName(name: Field): void {
  name.check(qualifiedName);
  if (name.text.includes("/")) {
    if (isExtended(name.text) && name.text.startsWith("requests."))
      name.invalid("doesn't follow extended resource name standard");
  } else if (name.isNot("cpu", "memory", "ephemeral-storage") && !isHugePages(name.text)) {
    name.invalid("must be a standard resource for containers");
  }
}

export function checkResourceAmount(name: string, amount: Field): void {
  checkNonNegativeQuantity(amount);
  const isCount =
    isExtended(name) ||
    /^(pods|secrets|configmaps|services(\..*)?|persistentvolumeclaims|replicationcontrollers|resourcequotas)$/.test(
      name,
    );
  // The server rounds up to thousandths first.
  const thousandths = ((amount.quantity ?? 0n) + 999_999n) / 1_000_000n;
  if (isCount && thousandths % 1000n !== 0n) amount.invalid("must be an integer");
}

export function checkResourceList(list: Field): void {
  for (const name of list.keys) {
    checkContainerResourceName(list.key(name));
    checkResourceAmount(name, list.entry(name));
  }
}

export function checkResources(resources: Field, pod: Field): void {
  const [limits, requests] = [resources.at("limits"), resources.at("requests")];
  [limits, requests].forEach(checkResourceList);
  for (const name of requests.keys.filter((key) => !isUnknown(key))) {
    const [request, limit] = [requests.entry(name), limits.entry(name)];
    const isExact = isExtended(name) || isHugePages(name);
    if (isExact && !limits.mayHold(name)) limits.missing("Limit must be set for non overcommitable resources");
    if (request.quantity === undefined || limit.quantity === undefined) continue;
    if (isExact ? request.quantity === limit.quantity : request.quantity <= limit.quantity) continue;
    const detail = `must be ${isExact ? "" : "less than or "}equal to ${name} limit of ${String(limit.value)}`;
    request.called(requests.name).invalid(detail, { shown: String(request.value) });
  }
  const hasBasics = [limits, requests].some((list) => list.mayHold("cpu") || list.mayHold("memory"));
  if ([...limits.keys, ...requests.keys].some(isHugePages) && !hasBasics)
    resources.forbidden("HugePages require cpu or memory");

  const declared = pod.at("resourceClaims").items.map((claim) => claim.at("name"));
  if (resources.minor < 34 || pod.at("resourceClaims").unknown || declared.some((name) => name.unknown)) return;
  for (const claim of resources.at("claims").items) {
    const name = claim.at("name").called(claim.name).required();
    if (name && !declared.some((one) => one.is(name.text))) name.notFound(declared.map((one) => one.text));
  }
}

const headerName = pattern(
  "[-A-Za-z0-9]+",
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  "X-Header-Name",
);

function checkHandler(holder: Field, types: string[]): void {
  const { present, none } = holder.members(types);
  if (none) holder.missing("must specify a handler type");
  const [handler, ...others] = present;
  for (const other of others) {
    if (other.minor >= 30 || other.path.at(-1) !== "sleep") other.forbidden("may not specify more than 1 handler type");
  }
  const type = handler?.path.at(-1);
  if (!handler || type === "sleep") return;
  if (type === "exec") handler.at("command").required();
  else checkPortOrName(handler.at("port"));
  handler.at("scheme").optional?.oneOf("HTTP", "HTTPS");
  for (const header of handler.at("httpHeaders").items)
    header.at("name").called(`${handler.name}.httpHeaders`).check(headerName);
}

const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];

function checkProbesAndHooks(container: Field, pod: Field): void {
  for (const probe of container.members(PROBES).present) {
    checkHandler(probe, ["exec", "httpGet", "tcpSocket", "grpc"]);
    for (const key of [
      "initialDelaySeconds",
      "timeoutSeconds",
      "periodSeconds",
      "successThreshold",
      "failureThreshold",
    ]) {
      probe.at(key).atLeast(0);
    }
    const grace = probe.at("terminationGracePeriodSeconds");
    grace.atLeast(1, "must be greater than 0");
    if (probe.path.at(-1) === "readinessProbe") grace.written?.invalid("must not be set for readinessProbes");
    else if (probe.at("successThreshold").isNot("", 0, 1)) probe.at("successThreshold").invalid("must be 1");
  }
  const grace = pod.at("terminationGracePeriodSeconds");
  for (const hook of container.at("lifecycle").members(["postStart", "preStop"]).present) {
    checkHandler(hook, ["exec", "httpGet", "tcpSocket", "sleep"]);
    const most = grace.number ?? 30;
    if (hook.minor < 30 || grace.unknown || !hook.at("sleep").isPresent) continue;
    const seconds = hook.at("sleep", "seconds").called(`${hook.name}.sleep`);
    seconds.between(0, most, `must be non-negative and less than terminationGracePeriodSeconds (${most})`);
  }
}

/** The fields that the security contexts of a Pod and of a container share. */
export function checkSharedSecurityContext(context: Field): void {
  checkId(context.at("runAsUser"));
  checkId(context.at("runAsGroup"));
  for (const profile of context.members(
    context.minor >= 30 ? ["seccompProfile", "appArmorProfile"] : ["seccompProfile"],
  ).present) {
    const name = profile.path.at(-1) === "seccompProfile" ? "seccomp" : "AppArmor";
    const [type, local] = [profile.at("type"), profile.at("localhostProfile")];
    type
      .required(`type is required when ${String(profile.path.at(-1))} is set`)
      ?.oneOf("Localhost", "RuntimeDefault", "Unconfined");
    if (type.isNot("Localhost")) local.written?.invalid(`can only be set when ${name} type is Localhost`);
    else if (type.isSet && local.isAbsent) local.missing(`must be set when ${name} type is Localhost`);
    else if (name === "seccomp") local.check(descendingPath);
  }
}

function checkSecurityContext(context: Field, pod: Field): void {
  checkSharedSecurityContext(context);
  if (context.minor >= 33) {
    context.at("procMount").written?.oneOf("Default", "Unmasked");
    if (context.at("procMount").is("Unmasked") && pod.at("hostUsers").isNot(false)) {
      context.at("procMount").invalid("`hostUsers` must be false to use `Unmasked`");
    }
  }
  const escalation = context.at("allowPrivilegeEscalation").called(context.name);
  if (!escalation.is(false)) return;
  if (context.at("privileged").is(true))
    escalation.invalid("cannot set `allowPrivilegeEscalation` to false and `privileged` to true");
  if (context.at("capabilities", "add").items.some((name) => name.is("CAP_SYS_ADMIN"))) {
    escalation.invalid("cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN");
  }
}

function checkResizePolicies(list: Field, pod: Field): void {
  if (list.minor < 33) return;
  uniqueNames(list.items, "resourceName");
  for (const policy of list.items) {
    policy.at("resourceName").called(list.name).required()?.oneOf("cpu", "memory");
    const restart = policy.at("restartPolicy").called(list.name);
    restart.required()?.oneOf("NotRequired", "RestartContainer");
    if (pod.at("restartPolicy").is("Never") && restart.is("RestartContainer")) {
      restart.invalid("must be 'NotRequired' when `restartPolicy` is 'Never'");
    }
  }
}

export function checkContainer(container: Field, pod: Field, volumes: Volumes): void {
  container.at("name").required()?.check(dnsLabel);
  container.at("image").required();
  container.at("terminationMessagePolicy").optional?.oneOf("File", "FallbackToLogsOnError");
  container.at("imagePullPolicy").optional?.oneOf("Always", "IfNotPresent", "Never");
  container.at("env").items.forEach(checkEnv);
  checkEnvFrom(container.at("envFrom"));
  checkMounts(container, volumes);
  checkPorts(container.at("ports").items);
  checkResources(container.at("resources"), pod);
  checkResizePolicies(container.at("resizePolicy"), pod);
  checkSecurityContext(container.at("securityContext"), pod);

  const isInit = container.path.at(-2) === "initContainers";
  const restart = container.at("restartPolicy");
  // 1.34 takes the other policies only in an update of a Pod that has a sidecar; 1.35 takes them always.
  if (container.minor >= 35 || (container.minor === 34 && isInit))
    restart.written?.oneOf("Always", "Never", "OnFailure");
  else if (isInit) restart.written?.oneOf("Always");
  else if (container.minor < 34) restart.written?.forbidden("may not be set for non-init containers");
  if (!isInit || !restart.isNot("Always")) return checkProbesAndHooks(container, pod);
  for (const field of container.members(["lifecycle", ...PROBES]).present) {
    field.forbidden("may not be set for init containers without restartPolicy=Always");
  }
}
