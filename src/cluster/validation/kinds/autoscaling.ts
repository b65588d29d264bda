import { textAt } from "../../../support/data.js";
import type { Field } from "../field.js";
import { dnsLabel, pathSegment } from "../formats.js";
import { checkContainerResourceName } from "./resources.js";
import type { Validator } from "./validator.js";

const SOURCES: Record<string, string> = {
  ContainerResource: "containerResource",
  External: "external",
  Object: "object",
  Pods: "pods",
  Resource: "resource",
};

function checkReference(reference: Field): void {
  for (const key of ["kind", "name"]) reference.at(key).required()?.check(pathSegment);
}

function checkTarget(target: Field, source: string): void {
  const type = target.at("type").required("must specify a metric target type");
  if (type?.isNot("Utilization", "Value", "AverageValue"))
    type.invalid("must be either Utilization, Value, or AverageValue");
  for (const key of ["value", "averageValue"])
    if ((target.at(key).quantity ?? 1n) <= 0n) target.at(key).invalid("must be positive");
  target.at("averageUtilization").atLeast(1, "must be greater than 0");

  if (source === "pods") {
    target.at("averageValue").required("must specify a positive target averageValue");
    return;
  }
  const isResource = source !== "object" && source !== "external";
  const { present, none } = target.members([isResource ? "averageUtilization" : "value", "averageValue"]);
  const choices = isResource
    ? "a target raw value or a target utilization"
    : source === "object"
      ? "a target value or averageValue"
      : "a target value for metric or a per-pod target";
  if (none) target.at(isResource ? "averageUtilization" : "averageValue").missing(`must set either ${choices}`);
  if (present.length > 1 && source !== "object")
    target.at(isResource ? "averageValue" : "value").forbidden(`may not set both ${choices.replace(" or ", " and ")}`);
}

function checkMetric(metric: Field): void {
  const type = metric.at("type").required("must specify a metric source type");
  type?.oneOf(...Object.keys(SOURCES));
  const key = Object.entries(SOURCES).find(([name]) => type?.is(name))?.[1];
  if (!key) return;
  for (const other of Object.values(SOURCES))
    if (other !== key) metric.at(other).disallow("must populate the given metric source only");
  const source = metric.at(key).required("must populate information for the given metric source");
  if (!source) return;
  checkTarget(source.at("target"), key);
  if (key === "object") checkReference(source.at("describedObject"));
  if (key === "resource" || key === "containerResource") source.at("name").required("must specify a resource name");
  else source.at("metric", "name").required("must specify a metric name")?.check(pathSegment);
  if (key !== "containerResource") return;
  source.at("container").required("must specify a container")?.check(dnsLabel);
  if (source.at("name").isSet) checkContainerResourceName(source.at("name"));
}

function checkScalingRules(rules: Field): void {
  rules.at("stabilizationWindowSeconds").atLeast(0, "must be greater than or equal to zero");
  rules.at("stabilizationWindowSeconds").between(-Infinity, 3600, "must be less than or equal to 3600");
  rules.at("selectPolicy").written?.oneOf("Disabled", "Max", "Min");
  for (const policy of rules.at("policies").items) {
    policy.at("type").oneOf("Percent", "Pods");
    for (const key of ["value", "periodSeconds"]) policy.at(key).between(1, Infinity, "must be greater than zero");
    policy.at("periodSeconds").between(-Infinity, 1800, "must be less than or equal to 1800");
  }
}

export const validateAutoscaler: Validator = (object, update) => {
  const spec = object.at("spec");
  const [least, most, target] = [spec.at("minReplicas"), spec.at("maxReplicas"), spec.at("scaleTargetRef")];
  // Scaling to zero takes a feature gate, and a metric that does not need a running Pod.
  const mayReachZero = spec.at("metrics").items.some((metric) => !metric.at("type").isNot("Object", "External"));
  least.atLeast(mayReachZero || spec.at("metrics").unknown ? 0 : 1);
  most.between(1, Infinity, "must be greater than 0");
  if (most.number && most.number < (least.number ?? 1)) most.invalid("must be greater than or equal to `minReplicas`");
  checkReference(target);
  const version = target.at("apiVersion");
  const hadGroup = !update || (textAt(update.old, "spec", "scaleTargetRef", "apiVersion") ?? "").includes("/");
  if (
    hadGroup &&
    spec.minor >= 34 &&
    target.at("kind").isNot("ReplicationController") &&
    !/^[^/]+\/[^/]*$/.test(version.text)
  ) {
    version.invalid("apiVersion must specify API group");
  }
  spec.at("targetCPUUtilizationPercentage").atLeast(1, "must be greater than 0");
  spec.at("metrics").items.forEach(checkMetric);
  spec.at("behavior").members(["scaleUp", "scaleDown"]).present.forEach(checkScalingRules);
};
