// The checks that the `restricted` level adds to `baseline`.
import { isFields, listAt } from "../../support/data.js";
import { addedCapabilities, BASELINE, forbiddenSeccomp, SECCOMP_TYPE } from "./baseline.js";
import {
  type Check,
  everyone,
  hasOwnUsers,
  mayBe,
  type Pod,
  quote,
  setters,
  settings,
  specAt,
  uses,
  valuesOf,
  violation,
} from "./check.js";

const isUnset = (value: unknown) => value === undefined;
const isWindows = (pod: Pod) => pod.minor >= 25 && mayBe(specAt(pod, "os", "name"), "windows");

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

export const RESTRICTED = [
  ...BASELINE,
  escalation,
  droppedCapabilities,
  volumeTypes,
  nonRoot,
  rootUser,
  requiredSeccomp,
];
