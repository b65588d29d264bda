// Workloads that stop, or that gain access to their node. The values of an unrendered release use the same words.
import { isKind, type KubeObject, refOf } from "../../kube/object.js";
import { isScaledToZero, podOf } from "../../kube/pods.js";
import { HELM_RELEASE, POD } from "../../kube/well-known.js";
import { isFields, textAt, textsAt, valueAt } from "../../support/data.js";
import type { Edit } from "../shared/edits.js";
import { listNames } from "../shared/wording.js";
import type { Remark } from "./remark.js";

const HOST_SWITCHES = new Map([
  ["privileged", "a privileged container"],
  ["hostNetwork", "the host's network"],
  ["hostPID", "the host's processes"],
  ["hostIPC", "the host's IPC"],
]);

const STRONG_CAPABILITY = /^(?:CAP_)?(?:ALL|BPF|DAC_READ_SEARCH|NET_ADMIN|SYS_(?:ADMIN|BOOT|MODULE|PTRACE|RAWIO))$/;

interface Field {
  path: string[];
  key: string;
  value: unknown;
}

/** Leaves out what a chart's `enabled: false` switches off. */
function fieldsIn(holder: unknown, path: string[] = []): Field[] {
  if ((!isFields(holder) && !Array.isArray(holder)) || valueAt(holder, "enabled") === false) return [];
  return Object.entries(holder).flatMap(([key, value]: [string, unknown]) => [
    { path, key, value },
    ...fieldsIn(value, [...path, key]),
  ]);
}

const valuesOf = (object?: KubeObject) =>
  object && isKind(object, HELM_RELEASE) ? valueAt(object, "spec", "values") : undefined;

export function zeroReplicas({ before, after, owner }: Edit): Remark[] {
  if (!before) return [];
  const isNewlyZero = ({ path, key, value }: Field) =>
    /^replica(?:s|Count)$/.test(key) && value === 0 && valueAt(valuesOf(before), ...path, key) !== 0;
  const zeros = fieldsIn(valuesOf(after)).filter(isNewlyZero);
  if (zeros.length === 0 && (!isScaledToZero(after) || isScaledToZero(before))) return [];
  const where = zeros.length > 0 ? ` by ${listNames(zeros.map(({ path, key }) => [...path, key].join(".")))}` : "";
  const [what, fields] = [`is scaled to zero replicas${where}`, ["replicas", "replicaCount"]];
  return [{ object: refOf(after), what, result: "its Pods stop", unit: owner, fields }];
}

export function hostAccess({ before, after, owner }: Edit): Remark[] {
  // Counted and not matched by name, so that a renamed container or volume is nothing new.
  const earlier = before ? accessOf(before) : [];
  const wasPrivileged = earlier.some(({ key }) => key === "privileged");
  const gained = accessOf(after).filter(({ key, text }) => {
    // A privileged container has every capability already.
    if (key === "capabilities" && wasPrivileged) return false;
    const index = earlier.findIndex((old) => old.text === text);
    if (index >= 0) earlier.splice(index, 1);
    return index < 0;
  });
  if (gained.length === 0) return [];
  return [
    {
      object: refOf(after),
      what: `gets ${listNames([...new Set(gained.map(({ text }) => text))])}`,
      result: "whoever controls its Pods can reach into their node",
      unit: owner,
      fields: gained.map(({ key }) => key),
    },
  ];
}

function accessOf(object: KubeObject): { key: string; text: string }[] {
  const spec = valuesOf(object) ?? (isKind(object, POD) ? object : podOf(object))?.spec;
  return fieldsIn(spec).flatMap(({ key, value }) => describeAccess(key, value).map((text) => ({ key, text })));
}

function describeAccess(key: string, value: unknown): string[] {
  if (key === "capabilities") {
    return textsAt(value, "add").flatMap((name) => (STRONG_CAPABILITY.test(name) ? `the capability ${name}` : []));
  }
  if (key === "hostPort" && typeof value === "number" && value > 0) return [`the host's port ${value}`];
  const path = key === "hostPath" ? (textAt(value, "path") ?? textAt([value], 0)) : undefined;
  const text = path === undefined ? value === true && HOST_SWITCHES.get(key) : `the host's path ${path}`;
  return text ? [text] : [];
}
