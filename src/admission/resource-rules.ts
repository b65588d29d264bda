// How the API server decides which requests a native policy or a webhook gets.
import { listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { allHold, some, Undecided } from "../expressions/logic.js";
import { sameText } from "../expressions/unknown.js";
import type { Review } from "./review.js";
import { selects } from "./selector.js";

const lists = (rule: unknown, field: string, value: string) =>
  textsAt(rule, field).some((entry) => entry === "*" || entry === value);

/** Whether the cluster also offers the request's kind in this other version. */
export function servesVersion({ request: { resource } }: Review, version: string): boolean {
  if (resource.versions.includes(version)) return true;
  if (resource.origin === "kubernetes" || resource.origin === "crd") return false;
  throw new Undecided(
    `it names version ${version} of ${resource.kind}, which the cluster may also serve; add the CRD to "existing"`,
  );
}

function matchesRule(rule: unknown, review: Review, exact: boolean): boolean {
  const { operation, resource, ref } = review.request;
  const scope = textAt(rule, "scope") ?? "*";
  const names = textsAt(rule, "resourceNames");
  // Without its CRD a kind's plural is a guess, and `Redis` may be `redis` as well as `redises`.
  const guesses = resource.origin === "assumed" ? ["", "s", "es"].map((end) => resource.kind.toLowerCase() + end) : [];
  const isMainResource = (entry: string) => ["*", resource.plural, ...guesses].includes(entry.replace(/\/\*$/, ""));
  return (
    lists(rule, "operations", operation) &&
    lists(rule, "apiGroups", resource.group) &&
    textsAt(rule, "resources").some(isMainResource) &&
    (scope === "*" || scope === (ref.namespace ? "Namespaced" : "Cluster")) &&
    allHold(
      () => names.length === 0 || some(names, (name) => sameText(name, review.name)),
      () =>
        lists(rule, "apiVersions", review.version) ||
        (!exact && some(textsAt(rule, "apiVersions"), (version) => servesVersion(review, version))),
    )
  );
}

/** Tests the rules under `field` of a webhook, or of `matchConstraints` or `matchResources`. */
export function matchesRules(holder: unknown, field: string, review: Review): boolean {
  const exact = textAt(holder, "matchPolicy") === "Exact";
  return some(listAt(holder, field), (rule) => matchesRule(rule, review, exact));
}

/** Tests `objectSelector`, which either object may meet, and `namespaceSelector`, which cluster-scoped objects pass. */
export function matchesSelectors(holder: unknown, review: Review): boolean {
  const objects = [review.request.object, review.request.oldObject].filter((object) => object !== null);
  return allHold(
    () => some(objects, ({ metadata }) => selects(valueAt(holder, "objectSelector"), metadata.labels)),
    () => review.namespace === "" || selects(valueAt(holder, "namespaceSelector"), review.namespaceLabels),
  );
}

/** Without `resourceRules`, every kind matches. */
export function matchesResources(match: unknown, review: Review): boolean {
  return allHold(
    () => listAt(match, "resourceRules").length === 0 || matchesRules(match, "resourceRules", review),
    () => !matchesRules(match, "excludeResourceRules", review),
    () => matchesSelectors(match, review),
  );
}

/** A policy's `matchConstraints`, which must name some resource. */
export function matchesConstraints(constraints: unknown, review: Review): boolean {
  return listAt(constraints, "resourceRules").length > 0 && matchesResources(constraints, review);
}
