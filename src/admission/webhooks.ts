// Validating webhooks, whose code cannot be run. Nearly every operator has one that only checks the fields of its own
// objects, so those are taken for guards only where they pick objects out by label.
import { allHold, Undecided, where } from "../expressions/logic.js";
import { sourceOf } from "../kube/flux-refs.js";
import type { KubeObject } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import { listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { behindConditions, celInputs } from "./cel-checks.js";
import { escapesWebhooks, WEBHOOK_CONFIGURATION } from "./guard-kinds.js";
import { matchesRules, matchesSelectors } from "./resource-rules.js";
import { type Guard, named, type Review } from "./review.js";
import { requiresLabel, selects } from "./selector.js";

export const GATEKEEPER_WEBHOOK = "validation.gatekeeper.sh";

/** The webhooks of Kyverno and Gatekeeper are no guards of their own, since their policies are judged directly. */
export const belongsToEngine = (name: string) => name.includes(".kyverno.svc") || name.endsWith(".gatekeeper.sh");

export function webhookGuards(review: Review): Guard[] {
  const { operation, isManifest, ref } = review.request;
  if ((operation === "CREATE" && !isManifest) || escapesWebhooks(ref)) return [];
  const remedy = isManifest ? "" : '; if it refuses deletes, say so under "protect"';
  return review.cluster.list(WEBHOOK_CONFIGURATION).flatMap((configuration) =>
    listAt(configuration, "webhooks").flatMap((webhook) => {
      const name = textAt(webhook, "name") ?? "";
      if (belongsToEngine(name)) return [];
      const undecided = (scope: string) =>
        throughWebhook(webhook, review, () => {
          throw new Undecided(`the webhook ${scope}, and its answer cannot be known offline${remedy}`);
        });
      const objection = () => {
        if (operation !== "CREATE" && guardsByLabel(webhook, review)) return undecided("selects this object by label");
        if ((operation !== "DELETE" && !isManifest) || onlyValidates(webhook, configuration, review)) return undefined;
        return undecided(`is asked before a ${ref.kind} is ${operation.toLowerCase()}d`);
      };
      return { name: `${named(configuration)}, webhook "${name}"`, policy: configuration, objection };
    }),
  );
}

/** The domains under which well-known operators name their webhooks and their kinds. */
const OPERATOR_DOMAINS = `azure.com cattle.io cert-manager.io cilium.io cnpg.io cnrm.cloud.google.com coreos.com
  crossplane.io elastic.co emqx.io envoyproxy.io external-secrets.io fluxcd.io grafana.com istio.io k8s.aws k8s.io
  karmada.io keda.sh knative.dev konghq.com kruise.io kubernetes.io kubevirt.io kuma.io linkerd.io longhorn.io
  mariadb.com metal3.io metallb.io mongodb.com openebs.io openshift.io opentelemetry.io percona.com piraeus.io
  rabbitmq.com redpanda.com rook.io strimzi.io tekton.dev victoriametrics.com x-k8s.io`.split(/\s+/);

const isOperators = (name: string) => OPERATOR_DOMAINS.some((domain) => `.${name}`.endsWith(`.${domain}`));

/** Whether the webhook is an operator's. Such a webhook often lists DELETE only because its scaffold did. */
function onlyValidates(webhook: unknown, { metadata: { labels = {} } }: KubeObject, review: Review): boolean {
  const name = textAt(webhook, "name") ?? "";
  // Kubebuilder names every webhook under kb.io, so there only the kind tells whose it is.
  if (isOperators(name.endsWith(".kb.io") ? review.request.ref.group : name)) return true;
  const owner = (field: string) => labels[`${HELM_RELEASE.group}/${field}`] ?? "";
  const release = review.cluster.get({ ...HELM_RELEASE, namespace: owner("namespace"), name: owner("name") });
  const source = release && sourceOf(release)?.ref.kind;
  const isPublished = source === "HelmRepository" || source === "OCIRepository";
  const checksWrites = (rule: unknown) => textsAt(rule, "operations").some((operation) => operation !== "DELETE");
  return isPublished && review.request.resource.origin !== "kubernetes" && listAt(webhook, "rules").every(checksWrites);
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
