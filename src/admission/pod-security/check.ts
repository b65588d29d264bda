// What every check of a Pod uses: finding the values at fault, and naming them in the server's words.
import { isUnknown } from "../../kube/placeholder.js";
import { listAt, valueAt } from "../../support/data.js";

type Path = (string | number)[];

export interface PodSecurityViolation {
  /** Such as `runAsNonRoot != true`. */
  reason: string;
  detail: string;
  /** The first field at fault, from the Pod or Pod template: ["spec", "containers", 0, "securityContext", "privileged"]. */
  path: Path;
}

/** The Pod's spec, or one of its containers or volumes. */
export interface Part {
  /** Undefined for the Pod. */
  name?: string;
  value: unknown;
  path: Path;
}

export interface Pod {
  annotations: Record<string, unknown>;
  spec: Part;
  containers: Part[];
  volumes: Part[];
  /** The minor version of the standard. */
  minor: number;
  restricted: boolean;
}

/** A value at fault, and the part that sets it. */
export interface Setting extends Part {
  part: Part;
}

export type Check = (pod: Pod) => PodSecurityViolation | undefined;

/** The values at a dotted path, where `[]` stands for each item. A value that is unknown offline is left out. */
function valuesAt(value: unknown, path: Path, [step, ...rest]: string[]): Part[] {
  if (isUnknown(value)) return [];
  if (step === undefined) return [{ value: value ?? undefined, path }];
  if (step === "[]") return listAt(value).flatMap((item, index) => valuesAt(item, [...path, index], rest));
  return valuesAt(valueAt(value, step), [...path, step], rest);
}

export function settings(parts: Part[], field: string, isAtFault: (value: unknown) => boolean): Setting[] {
  return parts.flatMap((part) =>
    valuesAt(part.value, part.path, field.split("."))
      .filter(({ value }) => isAtFault(value))
      .map((found) => ({ ...found, part })),
  );
}

export const isSet = (value: unknown) => value !== undefined && value !== "";
export const outside = (allowed: unknown[]) => (value: unknown) => isSet(value) && !allowed.includes(value);

export const quote = (items: string[]) => items.map((item) => `"${item}"`).join(", ");
export const pluralOf = (noun: string, items: unknown[]) => (items.length === 1 ? noun : `${noun}s`);
export const valuesOf = (found: Setting[]) => [...new Set(found.map(({ value }) => String(value)))].sort();
const namesOf = (found: Setting[]) => [...new Set(found.map(({ part }) => part))].flatMap(({ name }) => name ?? []);

/** Such as `pod and containers "a", "b"`. */
export function setters(found: Setting[], noun = "container"): string {
  const names = namesOf(found);
  const pod = found.some(({ part }) => part.name === undefined) ? ["pod"] : [];
  return [...pod, ...(names.length > 0 ? [`${pluralOf(noun, names)} ${quote(names)}`] : [])].join(" and ");
}

export const uses = (found: Setting[], what: string, noun?: string) =>
  `${setters(found, noun)} ${namesOf(found).length === 1 ? "uses" : "use"} ${pluralOf(what, valuesOf(found))}`;

export const violation = ([first]: Setting[], reason: string, detail: string) =>
  first && { reason, detail, path: first.path };

export const everyone = (pod: Pod) => [pod.spec, ...pod.containers];
export const specAt = (pod: Pod, ...path: string[]) => valueAt(pod.spec.value, ...path);
export const mayBe = (value: unknown, wanted: unknown) => value === wanted || isUnknown(value);
export const hasOwnUsers = (pod: Pod) => pod.minor >= 35 && mayBe(specAt(pod, "hostUsers"), false);
