// The kinds that keep Pods running.
import type { Labels } from "../../../kube/object.js";
import { isUnknown } from "../../../kube/placeholder.js";
import { matchesSelector } from "../../../kube/selector.js";
import { fieldsAt, textAt, valueAt } from "../../../support/data.js";
import type { Field } from "../field.js";
import { dnsLabel } from "../formats.js";
import { checkAnnotations, checkLabels, leastBytes } from "../metadata.js";
import { checkPodTemplate } from "./pod.js";
import { checkClaimSpec } from "./storage.js";
import { checkCountOrPercent, checkSelector, isEmptySelector, type Update, type Validator } from "./validator.js";

export function checkSelected(selector: Field, template: Field): void {
  const labels = template.at("metadata", "labels");
  if (!selector.isPresent || isUnknown(JSON.stringify([selector.value, labels.value]))) return;
  if (matchesSelector(selector.value, fieldsAt(labels.value) as Labels)) return;
  labels.invalid("`selector` does not match template `labels`", {
    shown: labels.value ?? null,
    fix: "Give the Pod template every label that the selector asks for.",
  });
}

function checkWorkload(spec: Field, kind: string): void {
  const [selector, template] = [spec.at("selector"), spec.at("template")];
  for (const key of ["replicas", "minReadySeconds"]) spec.at(key).atLeast(0);
  if (kind !== "StatefulSet") spec.at("revisionHistoryLimit").atLeast(0);
  if (selector.required() && isEmptySelector(selector))
    selector.invalid(`empty selector is invalid for ${kind.toLowerCase()}`);
  checkSelector(selector);
  checkSelected(selector, template);
  template.at("spec", "restartPolicy").optional?.oneOf("Always");
  const controller = kind === "Deployment" ? "ReplicaSet" : kind;
  template.at("spec", "activeDeadlineSeconds").disallow(`activeDeadlineSeconds in ${controller} is not Supported`);
}

/** Whether the server filled in `rollingUpdate` for the old object. No applier owns it then, so none removes it. */
function hasDefaultedRollingUpdate({ old }: Update, field: string): boolean {
  const strategy = valueAt(old, "spec", field);
  const type = textAt(strategy, "type");
  if (isUnknown(strategy) || valueAt(strategy, "rollingUpdate")) return false;
  return type === undefined || (type === "RollingUpdate" && old.kind === "Deployment");
}

const IN_TWO_STEPS =
  "The server filled it in. First merge a change that writes rollingUpdate out, then change the type and remove it.";

export const validateDeployment: Validator = (object, update) => {
  const spec = object.at("spec");
  checkWorkload(spec, "Deployment");
  checkPodTemplate(spec.at("template"));
  const [deadline, ready] = [spec.at("progressDeadlineSeconds"), spec.at("minReadySeconds")];
  const seconds = deadline.number ?? 600;
  if (!ready.unknown && seconds <= (ready.number ?? 0))
    deadline.invalid("must be greater than minReadySeconds", { shown: seconds });

  const [type, rolling] = [spec.at("strategy", "type"), spec.at("strategy", "rollingUpdate")];
  type.called("spec.strategy").optional?.oneOf("Recreate", "RollingUpdate");
  if (type.is("Recreate")) {
    const detail = "may not be specified when strategy `type` is 'Recreate'";
    // Helm's client-side patch replaces the whole strategy.
    const stays = update && update.sender !== "helm-client-side" && hasDefaultedRollingUpdate(update, "strategy");
    if (rolling.isPresent) rolling.forbidden(detail, "Remove rollingUpdate.");
    else if (stays) rolling.forbidden(detail, IN_TWO_STEPS);
  } else if (!type.unknown) {
    const unavailable = rolling.at("maxUnavailable");
    const counts = [checkCountOrPercent(unavailable, true), checkCountOrPercent(rolling.at("maxSurge"))];
    if (counts.every((count) => count === 0)) unavailable.invalid("may not be 0 when `maxSurge` is 0");
  }
};

export const validateReplicaSet: Validator = (object) => {
  checkWorkload(object.at("spec"), "ReplicaSet");
  checkPodTemplate(object.at("spec", "template"));
};

export const validateDaemonSet: Validator = (object) => {
  const spec = object.at("spec");
  checkWorkload(spec, "DaemonSet");
  checkPodTemplate(spec.at("template"));
  const [type, rolling] = [spec.at("updateStrategy", "type"), spec.at("updateStrategy", "rollingUpdate")];
  type.called("spec.updateStrategy").optional?.oneOf("RollingUpdate", "OnDelete");
  if (!type.is("", "RollingUpdate")) return;
  const [unavailable, surge] = [rolling.at("maxUnavailable"), rolling.at("maxSurge")];
  const down = unavailable.isAbsent ? 1 : checkCountOrPercent(unavailable, true);
  const up = surge.isAbsent ? 0 : checkCountOrPercent(surge, true);
  if (down && up) surge.invalid("may not be set when maxUnavailable is non-zero", { fix: "Set maxUnavailable: 0." });
  if (down === 0 && up === 0) unavailable.missing("cannot be 0 when maxSurge is 0");
};

export const validateStatefulSet: Validator = (object, update) => {
  const spec = object.at("spec");
  const [template, claims] = [spec.at("template"), spec.at("volumeClaimTemplates")];
  checkWorkload(spec, "StatefulSet");
  // Before 1.34 the server stores any Pod template and claim template, and refuses the Pods and claims instead.
  if (spec.minor >= 34) checkPodTemplate(template, claims);
  else {
    checkLabels(template.at("metadata", "labels").called("spec.template.labels"));
    checkAnnotations(template.at("metadata", "annotations").called("spec.template.annotations"));
  }
  if (!update && spec.minor >= 34) for (const claim of claims.items) checkClaimSpec(claim.at("spec"));
  if (!update && spec.minor >= 33) spec.at("serviceName").optional?.check(dnsLabel);
  spec.at("ordinals", "start").atLeast(0);
  const policy = spec.at("podManagementPolicy");
  if (policy.isNot("", "OrderedReady", "Parallel")) policy.invalid("must be 'OrderedReady' or 'Parallel'");
  for (const key of ["whenDeleted", "whenScaled"])
    spec.at("persistentVolumeClaimRetentionPolicy", key).optional?.oneOf("Retain", "Delete");

  const [type, rolling] = [spec.at("updateStrategy", "type"), spec.at("updateStrategy", "rollingUpdate")];
  if (type.isNot("", "RollingUpdate", "OnDelete"))
    type.called("spec.updateStrategy").invalid("must be 'RollingUpdate' or 'OnDelete'");
  rolling.at("partition").atLeast(0);
  if (!type.is("OnDelete")) return;
  const detail = "only allowed for updateStrategy 'RollingUpdate'";
  // A null in Helm's client-side patch removes the field.
  const isCleared =
    update?.sender === "helm-client-side" && valueAt(update.object, "spec", "updateStrategy", "rollingUpdate") === null;
  if (rolling.isPresent) rolling.invalid(detail, { fix: "Remove rollingUpdate." });
  else if (update && !isCleared && hasDefaultedRollingUpdate(update, "updateStrategy")) {
    rolling.invalid(detail, { shown: { partition: 0 }, fix: IN_TWO_STEPS });
  }
};

/** What the server stores in a StatefulSet without a word, and then refuses in each of its Pods. */
export const validateStatefulSetPods: Validator = (object) => {
  const name = object.at("metadata", "name");
  // The label holds the name, a dash, and a hash of up to ten characters.
  if (leastBytes(name.text) > 52) {
    name.called("metadata.labels").invalid("must be no more than 63 characters", {
      shown: `${name.text}-<revision hash>`,
      fix: "Give the StatefulSet a name of at most 52 characters.",
    });
  }
  if (object.minor < 34) checkPodTemplate(object.at("spec", "template"), object.at("spec", "volumeClaimTemplates"));
};

export const validateDisruptionBudget: Validator = (object) => {
  const spec = object.at("spec");
  const { present } = spec.members(["minAvailable", "maxUnavailable"]);
  if (present.length > 1) spec.invalid("minAvailable and maxUnavailable cannot be both set");
  for (const bound of present) checkCountOrPercent(bound, true);
  checkSelector(spec.at("selector"));
  spec.at("unhealthyPodEvictionPolicy").written?.oneOf("AlwaysAllow", "IfHealthyBudget");
};
