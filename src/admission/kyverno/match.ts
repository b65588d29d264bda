// `match` and `exclude`.
import { type Fields, fieldsAt, isFields, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { matchesGlob } from "../../expressions/glob.js";
import { allHold, every, some } from "../../expressions/logic.js";
import type { Review } from "../review.js";
import { hasMatchingEntry, selects } from "../selector.js";
import { matchesKind } from "./kinds.js";
import { rolesOf } from "./roles.js";

/** The filters of a `match` or `exclude`, whichever of its three forms it has. */
export function filtersOf(match: unknown): unknown[] {
  return [listAt(match, "any"), listAt(match, "all")].find((filters) => filters.length > 0) ?? [match];
}

/** An exception ignores `operations`, and waives `namespaceSelector` for a Namespace. */
export function matchesFilters(match: unknown, review: Review, { forException = false } = {}): boolean {
  const quantifier = listAt(match, "any").length > 0 ? some : every;
  return quantifier(filtersOf(match), (filter) => matchesFilter(filter, review, forException));
}

export function matchesRule(rule: Fields, review: Review): boolean {
  return allHold(
    () => matchesFilters(rule.match, review),
    () => !matchesFilters(rule.exclude, review),
  );
}

const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : isFields(value) || Boolean(value));

/** An empty list sets no limit. */
function oneOf<T>(entries: T[], test: (entry: T) => boolean): boolean {
  return entries.length === 0 || some(entries, test);
}

function matchesFilter(filter: unknown, review: Review, forException: boolean): boolean {
  const resources = fieldsAt(filter, "resources");
  const userFields = ["subjects", "roles", "clusterRoles"].map((field) => valueAt(filter, field));
  if (![...Object.values(resources), ...userFields].some(isSet)) return false;
  const { operation, ref } = review.request;
  const { labels, annotations = {} } = review.subject.metadata;
  return allHold(
    () => forException || oneOf(textsAt(resources, "operations"), (listed) => listed === operation),
    () => oneOf(textsAt(resources, "kinds"), (kind) => matchesKind(kind, review)),
    () => matchesGlob(textAt(resources, "name") ?? "*", ref.name),
    () => oneOf(textsAt(resources, "names"), (glob) => matchesGlob(glob, ref.name)),
    () => oneOf(textsAt(resources, "namespaces"), (glob) => matchesGlob(glob, review.namespace)),
    () => every(Object.entries(fieldsAt(resources, "annotations")), (pair) => hasMatchingEntry(annotations, ...pair)),
    () => selects(resources.selector, labels),
    () =>
      !isFields(resources.namespaceSelector) ||
      (review.isNamespace ? forException : selects(resources.namespaceSelector, review.namespaceLabels)),
    () => oneOf(listAt(filter, "subjects"), (subject) => isSubject(subject, review)),
    () => oneOf(textsAt(filter, "roles"), (role) => rolesOf(review).roles.includes(role)),
    () => oneOf(textsAt(filter, "clusterRoles"), (role) => rolesOf(review).clusterRoles.includes(role)),
  );
}

function isSubject(subject: unknown, { request: { user } }: Review): boolean {
  const name = textAt(subject, "name") ?? "";
  switch (textAt(subject, "kind")) {
    case "User":
      return matchesGlob(name, user.username);
    case "Group":
      return some(user.groups, (group) => matchesGlob(name, group));
    case "ServiceAccount":
      return matchesGlob(`system:serviceaccount:${textAt(subject, "namespace") ?? ""}:${name}`, user.username);
    default:
      return false;
  }
}
