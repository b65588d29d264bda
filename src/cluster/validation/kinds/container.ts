// A container, with its ports and mounts.
import { type Field, repeated, uniqueNames } from "../field.js";
import { descendingPath, dnsLabel, portName } from "../formats.js";
import { checkPort, PROTOCOLS } from "./validator.js";
import { checkEnv, checkEnvFrom } from "./environment.js";
import { checkProbesAndHooks, PROBES } from "./probes.js";
import { checkResources } from "./resources.js";
import { checkSecurityContext } from "./security-context.js";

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
