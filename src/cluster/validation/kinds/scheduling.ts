// Where and when a Pod may run: affinity, tolerations, spread, and its classes.
import { type Field, repeated } from "../field.js";
import { dnsLabel, dnsSubdomain, labelValue, qualifiedName } from "../formats.js";
import { checkLabels } from "../metadata.js";
import { checkResourceList } from "./resources.js";
import { checkSelector, type Validator } from "./validator.js";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

function checkNodeTerm(term: Field, checksValues: boolean): void {
  for (const expression of term.at("matchExpressions").items) {
    const [operator, values] = [expression.at("operator"), expression.at("values")];
    if (operator.is("In", "NotIn")) values.required("must be specified when `operator` is 'In' or 'NotIn'");
    else if (operator.is("Exists", "DoesNotExist"))
      values.disallow("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
    else if (operator.isNot("Gt", "Lt")) operator.invalid("not a valid selector operator");
    else if (operator.isSet && values.items.length !== 1)
      values.missing("must be specified single value when `operator` is 'Lt' or 'Gt'");
    expression.at("key").check(qualifiedName);
    if (checksValues) for (const value of values.items) value.check(labelValue);
  }
  for (const match of term.at("matchFields").items) {
    const [operator, values] = [match.at("operator"), match.at("values")];
    if (operator.isNot("In", "NotIn")) operator.invalid("not a valid selector operator");
    if (values.items.length !== 1)
      values.missing("must be only one value when `operator` is 'In' or 'NotIn' for node field selector");
    if (match.at("key").isNot("metadata.name")) match.at("key").invalid("not a valid field selector key");
    for (const value of values.items) value.check(dnsSubdomain);
  }
}

export function checkNodeSelector(selector: Field): void {
  const terms = selector.at("nodeSelectorTerms").required("must have at least one node selector term");
  for (const term of terms?.items ?? []) checkNodeTerm(term, selector.minor >= 33);
}

function checkMatchLabelKeys(holder: Field, key: string): void {
  if (holder.at("labelSelector").isAbsent)
    holder.at(key).disallow("must not be specified when labelSelector is not set");
  for (const label of holder.at(key).items) label.check(qualifiedName);
}

function checkPodTerm(term: Field): void {
  checkSelector(term.at("labelSelector"));
  checkSelector(term.at("namespaceSelector"));
  for (const namespace of term.at("namespaces").items) namespace.called(`${term.name}.namespace`).check(dnsLabel);
  if (term.minor >= 31) for (const key of ["matchLabelKeys", "mismatchLabelKeys"]) checkMatchLabelKeys(term, key);
  term.at("topologyKey").required("can not be empty")?.check(qualifiedName);
}

export function checkAffinity(affinity: Field): void {
  for (const part of affinity.members(["nodeAffinity", "podAffinity", "podAntiAffinity"]).present) {
    const isNode = part.path.at(-1) === "nodeAffinity";
    if (isNode && part.at(REQUIRED).isPresent) checkNodeSelector(part.at(REQUIRED));
    part.at(REQUIRED).items.forEach(checkPodTerm);
    for (const preferred of part.at(PREFERRED).items) {
      preferred.at("weight").between(1, 100, "must be in the range 1-100");
      if (isNode) checkNodeTerm(preferred.at("preference"), false);
      else checkPodTerm(preferred.at("podAffinityTerm"));
    }
  }
}

export function checkToleration(toleration: Field): void {
  const [key, operator, value, effect] = [
    toleration.at("key"),
    toleration.at("operator"),
    toleration.at("value"),
    toleration.at("effect"),
  ];
  key.optional?.check(qualifiedName);
  if (key.isUnset && operator.isNot("Exists")) {
    operator.invalid('operator must be Exists when `key` is empty, which means "match all values and all keys"');
  }
  if (toleration.at("tolerationSeconds").isPresent && effect.isNot("NoExecute")) {
    effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
  }
  if (operator.is("", "Equal")) value.called(operator.name).check(labelValue);
  else if (operator.is("Exists"))
    value.called(operator.name).optional?.invalid("value must be empty when `operator` is 'Exists'");
  else if (toleration.minor < 35 || operator.isNot("Lt", "Gt")) operator.oneOf("Equal", "Exists");
  effect.optional?.oneOf("NoSchedule", "PreferNoSchedule", "NoExecute");
}

export function checkSpread(constraints: Field[]): void {
  const pairOf = (one: Field) =>
    `{${["topologyKey", "whenUnsatisfiable"].map((key) => (one.at(key).value as string | undefined) ?? "").join(", ")}}`;
  for (const again of repeated(constraints, pairOf))
    again.called(`${again.name}.{topologyKey, whenUnsatisfiable}`).duplicate(pairOf(again));
  for (const constraint of constraints) {
    const [action, domains] = [constraint.at("whenUnsatisfiable"), constraint.at("minDomains")];
    constraint.at("maxSkew").between(1, Infinity, "must be greater than zero");
    constraint.at("topologyKey").required("can not be empty");
    action.oneOf("DoNotSchedule", "ScheduleAnyway");
    domains.atLeast(1, "must be greater than zero");
    if (action.is("ScheduleAnyway"))
      domains.written?.invalid("can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ScheduleAnyway");
    for (const key of ["nodeAffinityPolicy", "nodeTaintsPolicy"]) constraint.at(key).written?.oneOf("Honor", "Ignore");
    checkMatchLabelKeys(constraint, "matchLabelKeys");
    checkSelector(constraint.at("labelSelector"));
  }
}

export const validatePriorityClass: Validator = (object) => {
  const [name, value] = [object.at("metadata", "name"), object.at("value")];
  if (name.text.startsWith("system-")) {
    if (name.isNot("system-cluster-critical", "system-node-critical")) {
      name.forbidden("priority class names with 'system-' prefix are reserved for system use only");
    }
  } else if (!name.unknown && (value.number ?? 0) > 1e9)
    value.forbidden("maximum allowed value of a user defined priority is 1000000000");
  object.at("preemptionPolicy").written?.oneOf("PreemptLowerPriority", "Never");
};

export const validateRuntimeClass: Validator = (object) => {
  object.at("handler").check(dnsLabel);
  checkResourceList(object.at("overhead", "podFixed"));
  checkLabels(object.at("scheduling", "nodeSelector"));
  object.at("scheduling", "tolerations").items.forEach(checkToleration);
};
