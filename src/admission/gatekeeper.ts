// There is no Rego engine here: a constraint that would get to see the request makes it undecided.
import type { KubeObject } from "../kube/object.js";
import { type Fields, fieldsAt, flagAt, listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { findRelease } from "./engine-release.js";
import { matchesAnyGlob, matchesGlob } from "../expressions/glob.js";
import { allHold, some, Undecided, where } from "../expressions/logic.js";
import { CONSTRAINT_GROUP, CONSTRAINT_TEMPLATE, escapesWebhooks, WEBHOOK_CONFIGURATION } from "./guard-kinds.js";
import { type Guard, named, type Review } from "./review.js";
import { selects } from "./selector.js";
import { GATEKEEPER_WEBHOOK, throughWebhook } from "./webhooks.js";

const CONFIG = { group: "config.gatekeeper.sh", kind: "Config" };

export function gatekeeperGuards(review: Review): Guard[] {
  const { cluster, request } = review;
  if ((request.operation === "CREATE" && !request.isManifest) || escapesWebhooks(request.ref)) return [];
  const remedy = request.isManifest ? "`gator test` does" : 'if it refuses deletes, say so under "protect"';
  const types = cluster.types().filter(({ group }) => group === CONSTRAINT_GROUP);
  return types
    .flatMap((type) => cluster.list(type))
    .filter(isEnforced)
    .map((constraint) => ({
      name: `Gatekeeper constraint ${named(constraint)}`,
      policy: constraint,
      objection: () =>
        where(
          () => matches(fieldsAt(constraint, "spec", "match"), review) && !isExcludedByConfig(review),
          () =>
            throughWebhook(webhookFor(constraint, review), review, () => {
              throw new Undecided(
                `it gets to see this ${request.operation}, and prunecheck does not run Gatekeeper's templates; ${remedy}`,
              );
            }),
        ),
    }));
}

function isEnforced(constraint: KubeObject): boolean {
  const action = textAt(constraint, "spec", "enforcementAction") ?? "deny";
  if (action !== "scoped") return action !== "warn" && action !== "dryrun";
  return listAt(constraint, "spec", "scopedEnforcementActions").some(
    (entry) =>
      textAt(entry, "action") === "deny" &&
      listAt(entry, "enforcementPoints").some((point) => !/^(audit|gator)\./.test(textAt(point, "name") ?? "")),
  );
}

function matches(match: Fields, review: Review): boolean {
  const { ref, object, oldObject } = review.request;
  const open = (entries: string[], value: string) =>
    entries.length === 0 || entries.includes("*") || entries.includes(value);
  const kinds = listAt(match, "kinds");
  const scope = textAt(match, "scope") ?? "*";
  const namespaces = textsAt(match, "namespaces");
  const objects = [object, oldObject].filter((one) => one !== null);
  return allHold(
    () =>
      kinds.length === 0 ||
      kinds.some((entry) => open(textsAt(entry, "apiGroups"), ref.group) && open(textsAt(entry, "kinds"), ref.kind)),
    () => scope === "*" || scope === (ref.namespace ? "Namespaced" : "Cluster"),
    () => matchesGlob(textAt(match, "name") ?? "*", ref.name),
    () => some(objects, ({ metadata }) => selects(match.labelSelector, metadata.labels)),
    () =>
      review.namespace === "" ||
      allHold(
        () => namespaces.length === 0 || matchesAnyGlob(namespaces, review.namespace),
        () => !matchesAnyGlob(textsAt(match, "excludedNamespaces"), review.namespace),
        () => selects(match.namespaceSelector, review.namespaceLabels),
      ),
  );
}

function isExcludedByConfig({ cluster, namespace }: Review): boolean {
  const entries = cluster.list(CONFIG).flatMap((config) => listAt(config, "spec", "match"));
  return entries.some(
    (entry) =>
      namespace !== "" &&
      textsAt(entry, "processes").some((process) => process === "*" || process === "webhook") &&
      matchesAnyGlob(textsAt(entry, "excludedNamespaces"), namespace),
  );
}

/** The rendered webhook, or else the one that the chart would render. */
function webhookFor(constraint: KubeObject, { cluster }: Review): unknown {
  const webhooks = cluster.list(WEBHOOK_CONFIGURATION).flatMap((configuration) => listAt(configuration, "webhooks"));
  const rendered = webhooks.find((webhook) => textAt(webhook, "name") === GATEKEEPER_WEBHOOK);
  if (rendered) return rendered;

  const release = findRelease("gatekeeper", cluster);
  const values = release?.values ?? {};
  if (flagAt(values, "disableValidatingWebhook")) return {};
  // Where the settings are out of sight, a template that is written for deletes suggests that they are switched on.
  const template = cluster.get({ ...CONSTRAINT_TEMPLATE, name: constraint.kind.toLowerCase() });
  const mayBeOn = !release?.complete && JSON.stringify(template?.spec ?? "").includes("DELETE");
  const seesDeletes: unknown = values.enableDeleteOperations ?? mayBeOn;
  const operations = ["CREATE", "UPDATE", ...(seesDeletes ? ["DELETE"] : [])];
  const customRules = listAt(values, "validatingWebhookCustomRules");
  const exemptLabels = Object.entries(fieldsAt(values, "validatingWebhookExemptNamespacesLabels"));
  return {
    failurePolicy: "Ignore",
    rules:
      customRules.length > 0 ? customRules : [{ operations, apiGroups: ["*"], apiVersions: ["*"], resources: ["*"] }],
    objectSelector: valueAt(values, "validatingWebhookObjectSelector"),
    matchConditions: valueAt(values, "validatingWebhookMatchConditions"),
    namespaceSelector: {
      matchExpressions: [
        { key: "admission.gatekeeper.sh/ignore", operator: "DoesNotExist" },
        { key: "kubernetes.io/metadata.name", operator: "NotIn", values: [release?.namespace ?? "gatekeeper-system"] },
        ...exemptLabels.map(([key, exempt]) => ({ key, operator: "NotIn", values: exempt })),
      ],
    },
  };
}
