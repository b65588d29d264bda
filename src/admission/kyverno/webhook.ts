// The way from the API server to a policy: the selectors and match conditions of Kyverno's webhook, then its filters.
import { matchesAnyGlob, matchesGlob } from "../../expressions/glob.js";
import { allHold, anyHolds, some, where } from "../../expressions/logic.js";
import { behindConditions, celInputs } from "../cel-checks.js";
import { matchesSelectors } from "../resource-rules.js";
import type { Review } from "../review.js";
import type { KyvernoConfig } from "./config.js";
import type { Installation } from "./installation.js";
import { mayMatchKind, parseKind } from "./kinds.js";
import { rolesOf } from "./roles.js";

export interface Webhook {
  /** The policy's own, which replace the configured ones. */
  matchConditions: unknown[];
  failsClosed: () => boolean;
}

export function throughKyverno(
  { matchConditions, failsClosed }: Webhook,
  review: Review,
  kyverno: Installation,
  objection: () => string | undefined,
): string | undefined {
  const config = kyverno.config();
  const conditions = matchConditions.length > 0 ? matchConditions : config.matchConditions;
  return where(
    () => matchesSelectors(config.selectors, review),
    () =>
      behindConditions(conditions, celInputs(review), failsClosed, () =>
        where(() => !isFiltered(config, review) && !isExcludedUser(config, review), objection),
      ),
  );
}

function isFiltered({ filters }: KyvernoConfig, review: Review): boolean {
  return some(filters, ({ kind, namespace, name }) => {
    const selector = parseKind(kind);
    return (
      mayMatchKind(selector, review.request.ref) &&
      matchesGlob(selector.version, review.version) &&
      allHold(
        () => matchesGlob(namespace, review.namespace),
        () => review.isNamespace || matchesGlob(name, review.name),
      )
    );
  });
}

/** An entry that starts with `!` forces inclusion, whatever the others say. */
function isExcludedUser({ excluded }: KyvernoConfig, review: Review): boolean {
  const { username, groups } = review.request.user;
  const listed = (pick: (entries: string[]) => string[]) => {
    const test = (entries: string[], values: () => string[]) => () =>
      pick(entries).length > 0 && some(values(), (value) => matchesAnyGlob(pick(entries), value));
    return anyHolds(
      test(excluded.Usernames, () => [username]),
      test(excluded.Groups, () => groups),
      test(excluded.Roles, () => rolesOf(review).roles),
      test(excluded.ClusterRoles, () => rolesOf(review).clusterRoles),
    );
  };
  return (
    listed((entries) => entries.filter((entry) => !entry.startsWith("!"))) &&
    !listed((entries) => entries.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1)))
  );
}
