import { distance } from "fastest-levenshtein";
import { Kinds } from "../kube/kinds.js";
import { alternativesOf, CAPTURE, isGlob, isUrlPattern, namesKind, WILDCARDS } from "./pattern.js";

const FORM = "write Kind/namespace/name, or Kind/name for a cluster-scoped object";
const KNOWN = new Kinds().all();

/** Well-known CRDs, such as Crossplane's, Longhorn's and Cluster API's, have these names and the other scope. */
const EITHER_SCOPE = /^(Alert|Binding|Bucket|Deployment|IPAddress|Job|Node|Provider|Role|Secret|Service(Account)?)$/;
/** A shorter kind, such as Crossplane's Endpoint, may differ from a built-in one by a single letter and be right. */
const SHORTEST_SLIP = 10;

/** Why an object pattern can never match, with the right spelling. With `group`, it must match a kind of that group. */
export function patternProblem(pattern: string, group?: string): string | undefined {
  if (pattern.startsWith("!")) return undefined;
  const problems = alternativesOf(pattern).map((segments) => shapeProblem(segments) ?? kindProblem(segments, group));
  // Braces multiply, so a pattern that works may well have a combination that means nothing.
  return problems.every(Boolean) ? `"${pattern}" can never match; ${problems[0] ?? FORM}` : undefined;
}

/** What is wrong with an entry of `sources`. */
export function sourceProblem(key: string, folder: string): string | undefined {
  const wildcards = isUrlPattern(key) ? (key.match(WILDCARDS)?.length ?? 0) : 0;
  const unknown = [...folder.matchAll(CAPTURE)].find(([, number]) => number === "0" || Number(number) > wildcards);
  if (!isUrlPattern(key)) {
    const captures = unknown && `"${key}" is no URL, so its folder cannot use ${unknown[0]}`;
    return patternProblem(key, "source.toolkit.fluxcd.io") ?? captures;
  }
  if (unknown) return `"${key}" has no * for the ${unknown[0]} of its folder`;
  if (!/^((oci|https?|ssh|git):\/\/[^/]|[\w.-]+@)/i.test(key)) {
    return `"${key}" can never match; start it with oci://, https://, http://, ssh:// or git://`;
  }
  if (/[?[{]/.test(key)) return `"${key}" can never match; the only wildcards of a URL are * and **`;
  const untagged = /^(oci:\/\/[^/]+\/[^:@]+)[:@]/i.exec(key)?.[1];
  return untagged && `"${key}" can never match; a source's URL has no tag, so write "${untagged}"`;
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
