import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CAPTURE,
  WILDCARDS,
  alternativesOf,
  isGlob,
  isUrlPattern,
  namesKind
} from "./chunk-THXS46KE.js";
import {
  Kinds
} from "./chunk-DLRS737V.js";
import {
  nearest,
  require_mod
} from "./chunk-6JI2WOAK.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/config/wording.ts
function formatPath(path) {
  const steps = path.map((step) => typeof step === "number" ? `[${step}]` : `.${step}`);
  return steps.join("").replace(/^\./, "") || "the configuration";
}
function suggest(typed, choices) {
  const near = nearest(typed, choices);
  if (near !== void 0) return `did you mean "${near}"?`;
  return choices.length === 1 ? `the only choice is ${choices.join()}` : `the choices are ${choices.join(", ")}`;
}

// src/config/pattern-problem.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var FORM = "write Kind/namespace/name, or Kind/name for a cluster-scoped object";
var KNOWN = new Kinds().all();
var EITHER_SCOPE = /^(Alert|Binding|Bucket|Deployment|IPAddress|Job|Node|Provider|Role|Secret|Service(Account)?)$/;
var SHORTEST_SLIP = 10;
function patternProblem(pattern, group) {
  if (pattern.startsWith("!")) return void 0;
  const problems = alternativesOf(pattern).map((segments) => shapeProblem(segments) ?? kindProblem(segments, group));
  return problems.every(Boolean) ? `"${pattern}" can never match; ${problems[0] ?? FORM}` : void 0;
}
function sourceProblem(key, folder) {
  const wildcards = isUrlPattern(key) ? key.match(WILDCARDS)?.length ?? 0 : 0;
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
function shapeProblem(segments) {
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
  return void 0;
}
function kindProblem([typed = "", ...place], group) {
  const all = KNOWN.filter((kind2) => group === void 0 || kind2.group === group);
  const known = all.find((kind2) => namesKind(typed, kind2));
  if (isGlob(typed)) return /^[a-z]|^[^[]*[-:]/.test(typed) ? FORM : void 0;
  if (!known) {
    if (group !== void 0) return `start it with one of ${all.map(({ kind: kind2 }) => kind2).join(", ")}`;
    const near = all.find(({ kind: kind2 }) => kind2.length >= SHORTEST_SLIP && (0, import_fastest_levenshtein.distance)(kind2, typed) === 1);
    if (near && near.origin !== "assumed") return `did you mean "${[near.kind, ...place].join("/")}"?`;
    return /^[A-Z][A-Za-z0-9]*(\.[a-z0-9.-]+)?$/.test(typed) ? void 0 : `${FORM}, with the kind as a manifest spells it`;
  }
  const { kind, namespaced, origin } = known;
  const [first = "", second = ""] = place;
  if (origin === "assumed" || EITHER_SCOPE.test(kind) || isGlob(first)) return void 0;
  if (namespaced && place.length === 1) {
    return `write "${kind}/*/${first}" for that name in any namespace, or "${kind}/${first}/*" for that namespace`;
  }
  if (namespaced || place.length < 2) return void 0;
  const content = kind === "Namespace" ? `, and "*/${first}/*" for what is in it` : "";
  return `a ${kind} has no namespace, so write "${kind}/${content || isGlob(second) ? first : second}"${content}`;
}

export {
  patternProblem,
  sourceProblem,
  formatPath,
  suggest
};
