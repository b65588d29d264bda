// Names many objects in few words.
import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import { groupBy, uniqueBy } from "../../support/collections.js";

/** Sets a name from the change apart, as a format needs it. */
export type Quote = (name: string) => string;
export const unquoted: Quote = (name) => name;

/** What a reviewer looks for first in a list of removed objects. Other kinds follow these. */
const KINDS_BY_WEIGHT = [
  ...["Namespace", "CustomResourceDefinition", "PersistentVolume", "PersistentVolumeClaim", "Cluster", "StatefulSet"],
  ...["HelmRelease", "ResourceSet", "Kustomization", "DaemonSet", "Deployment", "CronJob", "Ingress", "Service"],
];

export function rankOfKind({ kind }: ObjectRef): number {
  const rank = KINDS_BY_WEIGHT.indexOf(kind);
  return rank < 0 ? KINDS_BY_WEIGHT.length : rank;
}

export const weightiestFirst = (refs: ObjectRef[]): ObjectRef[] =>
  uniqueBy(refs, refKey).sort((a, b) => rankOfKind(a) - rankOfKind(b));

/** Such as `3 NetworkPolicies`. The result holds only letters and digits of the change, so it needs no quotes. */
export function countObjectsByName(refs: ObjectRef[]): string {
  const kind = refs[0]?.kind ?? "";
  const noun = /^[A-Za-z][A-Za-z\d]*$/.test(kind) && refs.every((ref) => ref.kind === kind) ? kind : "object";
  if (refs.length === 1) return `1 ${noun}`;
  return `${refs.length} ${noun
    .replace(/(?<![aeiou])y$/, "ie")
    .replace(/(?<=ss|x|ch)$/, "e")
    .replace(/(?<!s)$/, "s")}`;
}

/** Such as `2 Deployments, 1 Service and 5 other objects`. */
export function countByKind(refs: ObjectRef[], mostKinds = 3): string[] {
  const kinds = [...groupBy(weightiestFirst(refs), ({ kind }) => kind).values()].sort(
    (a, b) => rankOfKind(a[0]) - rankOfKind(b[0]) || b.length - a.length,
  );
  if (kinds.length <= mostKinds + 1) return kinds.map(countObjectsByName);
  return [...kinds.slice(0, mostKinds).map(countObjectsByName), `${kinds.slice(mostKinds).flat().length} others`];
}

export function inWords(parts: string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1) ?? ""}` : parts.join("");
}

/** The first few by name, and the number of the others. */
export function nameSome(refs: ObjectRef[], most: number, quote: Quote): string {
  const [named, others] = firstFew(refs, most);
  const rest = others.length > 0 ? [countObjectsByName(others).replace(" ", " more ")] : [];
  return inWords([...named.map((ref) => quote(formatRef(ref))), ...rest]);
}

/** "And one more" would take as much room as that one. */
export function firstFew<T>(items: T[], most: number): [T[], T[]] {
  return items.length <= most + 1 ? [items, []] : [items.slice(0, most), items.slice(most)];
}
