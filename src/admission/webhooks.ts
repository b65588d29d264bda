// Validating webhooks, whose code cannot be run. Nearly every operator has one, so only a webhook
// that picks objects out by label is taken for a guard.
import { allHold, Undecided, where } from "../expressions/logic.js";
import { listAt, textAt, valueAt } from "../support/data.js";
import { behindConditions, celInputs } from "./cel-checks.js";
import { escapesWebhooks, WEBHOOK_CONFIGURATION } from "./guard-kinds.js";
import { matchesRules, matchesSelectors } from "./resource-rules.js";
import { type Guard, named, type Review } from "./review.js";
import { requiresLabel, selects } from "./selector.js";

export const GATEKEEPER_WEBHOOK = "validation.gatekeeper.sh";

/** The policies behind these are judged themselves. */
const belongsToEngine = (name: string) => name.includes(".kyverno.svc") || name.endsWith(".gatekeeper.sh");

export function webhookGuards(review: Review): Guard[] {
  if (review.request.operation === "CREATE" || escapesWebhooks(review.request.ref)) return [];
  return review.cluster.list(WEBHOOK_CONFIGURATION).flatMap((configuration) =>
    listAt(configuration, "webhooks").flatMap((webhook) => {
      const name = textAt(webhook, "name") ?? "";
      if (belongsToEngine(name)) return [];
      const objection = () =>
        where(
          () => guardsByLabel(webhook, review),
          () =>
            throughWebhook(webhook, review, () => {
              throw new Undecided(
                'the webhook selects this object by label, and its answer cannot be known offline; if it refuses deletes, say so under "protect"',
              );
            }),
        );
      return { name: `${named(configuration)}, webhook "${name}"`, policy: configuration, objection };
    }),
  );
}

/** On UPDATE, only a change that takes the object out of the webhook's sight is of interest. */
function guardsByLabel(webhook: unknown, { request: { object } }: Review): boolean {
  const selector = valueAt(webhook, "objectSelector");
  if (object) return requiresLabel(selector) && !selects(selector, object.metadata.labels);
  const readsLabels = (condition: unknown) =>
    /oldObject\.\??metadata\.\??labels/.test(textAt(condition, "expression") ?? "");
  return requiresLabel(selector) || listAt(webhook, "matchConditions").some(readsLabels);
}

/** The objection of whatever stands behind a webhook, if the API server sends it this request. */
export function throughWebhook(
  webhook: unknown,
  review: Review,
  objection: () => string | undefined,
): string | undefined {
  const failsClosed = () => textAt(webhook, "failurePolicy") !== "Ignore";
  return where(
    () =>
      allHold(
        () => matchesRules(webhook, "rules", review),
        () => matchesSelectors(webhook, review),
      ),
    () => behindConditions(listAt(webhook, "matchConditions"), celInputs(review), failsClosed, objection),
  );
}
