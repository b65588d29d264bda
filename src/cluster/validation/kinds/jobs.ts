import { textAt } from "../../../support/data.js";
import { type Field, repeated } from "../field.js";
import { domainPrefixedPath, labelValue, maxLength, qualifiedName } from "../formats.js";
import { cronSchedule, timeZone } from "./cron.js";
import { checkPodTemplate } from "./pod.js";
import { checkSelector, isEmptySelector, type Validator } from "./validator.js";
import { checkSelected } from "./workloads.js";

function checkExitCodes(codes: Field, pod: Field): void {
  const [operator, values, container] = [codes.at("operator"), codes.at("values"), codes.at("containerName")];
  operator.required('valid values: ["In" "NotIn"]')?.oneOf("In", "NotIn");
  const lists = [pod.at("containers"), pod.at("initContainers")];
  if (lists.every((list) => !list.unknown && list.items.every((one) => one.at("name").isNot(container.value)))) {
    container.written?.invalid("must be one of the container or initContainer names in the pod template");
  }
  if (values.isUnset) values.invalid("at least one value is required", { shown: [] });
  for (const value of repeated(values.items)) value.duplicate();
  for (const value of values.items)
    if (operator.is("In") && value.is(0)) value.invalid("must not be 0 for the In operator");
  const numbers = values.items.flatMap((value) => value.number ?? []);
  if (numbers.some((number, index) => number < (numbers[index - 1] ?? -Infinity))) values.invalid("must be ordered");
}

function checkFailurePolicy(spec: Field): void {
  const rules = spec.at("podFailurePolicy", "rules");
  rules.tooMany(20);
  for (const rule of rules.items) {
    const action = rule.at("action");
    action
      .required('valid values: ["Count" "FailIndex" "FailJob" "Ignore"]')
      ?.oneOf("Count", "FailIndex", "FailJob", "Ignore");
    if (action.is("FailIndex") && spec.at("backoffLimitPerIndex").isAbsent)
      action.invalid("requires the backoffLimitPerIndex to be set");
    const [codes, conditions] = [rule.at("onExitCodes"), rule.at("onPodConditions")];
    if (codes.isPresent) checkExitCodes(codes, spec.at("template", "spec"));
    for (const condition of conditions.items) {
      condition.at("type").check(qualifiedName);
      condition.at("status").optional?.oneOf("False", "True", "Unknown");
    }
    if (codes.isSet && conditions.isSet)
      rule.invalid("specifying both OnExitCodes and OnPodConditions is not supported");
    if (codes.isUnset && conditions.isUnset)
      rule.invalid("specifying one of OnExitCodes and OnPodConditions is required");
  }
}

function checkJobSpec(spec: Field): void {
  for (const key of [
    "parallelism",
    "completions",
    "activeDeadlineSeconds",
    "backoffLimit",
    "ttlSecondsAfterFinished",
    "backoffLimitPerIndex",
    "maxFailedIndexes",
  ]) {
    spec.at(key).atLeast(0);
  }
  const mode = spec.at("completionMode");
  mode.written?.oneOf("NonIndexed", "Indexed");
  // A Job that has neither field gets one completion. The template in a CronJob does not.
  const isDefaulted = spec.path.length === 1 && spec.at("parallelism").isAbsent;
  if (mode.is("Indexed") && !isDefaulted && !(spec.path.length === 1 && spec.at("parallelism").unknown)) {
    spec.at("completions").required("when completion mode is Indexed");
  }
  if (mode.isNot("Indexed")) {
    for (const key of ["backoffLimitPerIndex", "maxFailedIndexes"])
      spec.at(key).written?.invalid("requires indexed completion mode");
    if (spec.minor >= 31) spec.at("successPolicy").written?.invalid("requires indexed completion mode");
  }
  if (spec.at("maxFailedIndexes").isPresent)
    spec.at("backoffLimitPerIndex").required("when maxFailedIndexes is specified");
  if ((spec.at("maxFailedIndexes").number ?? 0) > (spec.at("completions").number ?? Infinity)) {
    spec.at("maxFailedIndexes").invalid("must be less than or equal to completions");
  }
  if (spec.minor >= 31) {
    spec
      .at("successPolicy")
      .written?.at("rules")
      .required("at least one rules must be specified when the successPolicy is specified");
  }
  if (spec.minor >= 32) spec.at("managedBy").written?.check(domainPrefixedPath);
  checkFailurePolicy(spec);
  const hasFailurePolicy = spec.at("podFailurePolicy").isPresent;
  spec.at("podReplacementPolicy").written?.oneOf("Failed", ...(hasFailurePolicy ? [] : ["TerminatingOrFailed"]));

  checkPodTemplate(spec.at("template"));
  const restart = spec.at("template", "spec", "restartPolicy");
  if (restart.is("", "Always")) restart.missing('valid values: "OnFailure", "Never"');
  else if (hasFailurePolicy && restart.isNot("Never"))
    restart.invalid('only "Never" is supported when podFailurePolicy is specified');
}

export const validateJob: Validator = (object, update) => {
  const spec = object.at("spec");
  const selector = spec.at("selector");
  checkJobSpec(spec);
  checkSelector(selector);
  if (spec.at("manualSelector").is(true)) {
    selector.required();
    checkSelected(selector, spec.at("template"));
  } else if (!update && !spec.at("manualSelector").unknown) {
    // The server puts the Job's name into a label of its Pods.
    object.at("metadata", "name").called("spec.template.labels").check(labelValue);
    const generated = /^(batch\.kubernetes\.io\/)?(job-name|controller-uid)$/;
    const labels = selector.at("matchLabels");
    if (!isEmptySelector(selector) && labels.keys.some((key) => !generated.test(key) && !labels.key(key).unknown)) {
      selector.invalid("`selector` not auto-generated", { fix: "Remove the selector, or set manualSelector: true." });
    }
  }
};

export const validateCronJob: Validator = (object, update) => {
  const spec = object.at("spec");
  const [schedule, zone, job] = [spec.at("schedule"), spec.at("timeZone"), spec.at("jobTemplate", "spec")];
  if (!update) object.at("metadata", "name").check(maxLength(52));
  schedule.required()?.check(cronSchedule);
  if (schedule.text.includes("TZ")) {
    const hadZone = update && (textAt(update.old, "spec", "schedule") ?? "").includes("TZ");
    if (!hadZone && spec.minor >= 29)
      schedule.invalid("cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
    else if (zone.isPresent) schedule.invalid("cannot use both timeZone field and TZ or CRON_TZ in schedule");
  }
  if (!update || zone.isNot(textAt(update.old, "spec", "timeZone"))) zone.written?.check(timeZone);
  for (const key of ["startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit"])
    spec.at(key).atLeast(0);
  spec.at("concurrencyPolicy").optional?.oneOf("Allow", "Forbid", "Replace");
  checkJobSpec(job);
  job.at("selector").written?.invalid("`selector` will be auto-generated");
  if (job.at("manualSelector").is(true)) job.at("manualSelector").oneOf("nil", "false");
};
