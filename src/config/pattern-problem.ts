import { distance } from "fastest-levenshtein";
import { Kinds } from "../kube/kinds.js";
import { alternativesOf, isGlob, namesKind } from "./pattern.js";

const FORM = "write Kind/namespace/name, or Kind/name for a cluster-scoped object";
const KNOWN = new Kinds().all();

/** Well-known CRDs, such as Crossplane's, Longhorn's and Cluster API's, have these names and the other scope. */
const EITHER_SCOPE = /^(Alert|Binding|Bucket|Deployment|IPAddress|Job|Node|Provider|Role|Secret|Service(Account)?)$/;
/** A shorter kind may differ from a built-in one by a single letter and be right all the same. */
const SHORTEST_SLIP = 9;

/** Why an object pattern can never match, with the right spelling. With `group`, it must match a kind of that group. */
export function patternProblem(pattern: string, group?: string): string | undefined {
  if (pattern.startsWith("!")) return undefined;
  const problem = alternativesOf(pattern)
    .map((segments) => shapeProblem(segments) ?? kindProblem(segments, group))
    .find(Boolean);
  return problem && `"${pattern}" can never match; ${problem}`;
}

function shapeProblem(segments: string[]): string | undefined {
  const typed = segments.join("/");
  if (typed.includes("://")) return FORM;
  if (/^\^|\$$|(?:^|\/)\.[*+](?:\/|$)/.test(typed)) {
    return `it is a glob and no regular expression, so write "${typed.replace(/^\^|\$$/g, "").replace(/\.[*+]/g, "*")}"`;
  }
  const trimmed = segments.map((segment) => segment.trim()).filter(Boolean);
  if (segments.at(-1) === "" && trimmed.length > 0 && trimmed.length < 3) return `write "${trimmed.join("/")}/**"`;
  if (trimmed.join("/") !== typed) return trimmed.length > 0 ? `write "${trimmed.join("/")}"` : FORM;
  if (segments.filter((segment) => segment !== "**").length > 3) return FORM;
  const [, namespace = ""] = segments;
  if (segments.length === 3 && !isGlob(namespace) && !/^[a-z0-9-]+$|\(secret\)/.test(namespace)) {
    return `"${namespace}" is no name of a namespace, so ${FORM}`;
  }
  return undefined;
}

function kindProblem([typed = "", ...place]: string[], group?: string): string | undefined {
  const all = KNOWN.filter((kind) => group === undefined || kind.group === group);
  const known = all.find((kind) => namesKind(typed, kind));
  // A kind starts with a capital, and holds only letters and digits.
  if (isGlob(typed)) return /^[a-z]|^[^[]*[-:]/.test(typed) ? FORM : undefined;
  if (!known) {
    if (group !== undefined) return `start it with one of ${all.map(({ kind }) => kind).join(", ")}`;
    const near = all.find(({ kind }) => kind.length >= SHORTEST_SLIP && distance(kind, typed) === 1);
    if (near && near.origin !== "assumed") return `did you mean "${[near.kind, ...place].join("/")}"?`;
    return /^[A-Z][A-Za-z0-9]*(\.[a-z0-9.-]+)?$/.test(typed)
      ? undefined
      : `${FORM}, with the kind as a manifest spells it`;
  }
  const { kind, namespaced, origin } = known;
  const [first = "", second = ""] = place;
  if (origin === "assumed" || EITHER_SCOPE.test(kind) || isGlob(first)) return undefined;
  if (namespaced && place.length === 1) {
    return `write "${kind}/*/${first}" for that name in any namespace, or "${kind}/${first}/*" for that namespace`;
  }
  if (namespaced || place.length < 2) return undefined;
  const content = kind === "Namespace" ? `, and "*/${first}/*" for what is in it` : "";
  return `a ${kind} has no namespace, so write "${kind}/${content || isGlob(second) ? first : second}"${content}`;
}
