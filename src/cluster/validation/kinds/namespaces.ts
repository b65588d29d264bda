// Namespaces, and the quotas and limits within them.
import { QUANTITY_UNIT } from "../../../kube/quantity.js";
import { type Field, uniqueNames } from "../field.js";
import { qualifiedName } from "../formats.js";
import { checkFinalizer } from "../metadata.js";
import { checkContainerResourceName, checkResourceAmount } from "./resources.js";
import type { Validator } from "./validator.js";

const POD_SECURITY = "pod-security.kubernetes.io/";

export const validateNamespace: Validator = (object, update) => {
  if (!update) for (const finalizer of object.at("spec", "finalizers").items) checkFinalizer(finalizer, true);
  const labels = object.at("metadata", "labels");
  // A label that is no text is for `validateMetadata` to report.
  if (labels.keys.some((key) => typeof (labels.entry(key).value ?? "") !== "string")) return;
  for (const mode of ["enforce", "audit", "warn"]) {
    const [level, version] = [labels.entry(POD_SECURITY + mode), labels.entry(`${POD_SECURITY}${mode}-version`)];
    if (level.isPresent && level.isNot("privileged", "baseline", "restricted")) {
      level.invalid("must be one of privileged, baseline, restricted");
    }
    if (version.isPresent && !/^(latest|v1\.(0|[1-9]\d*))$/.test(version.text))
      version.invalid('must be "latest" or "v1.x"');
  }
};

const COMPUTE = /^((requests\.|limits\.)?(cpu|memory)|pods)$/;
const STANDARD_IN_QUOTA =
  /^((requests\.|limits\.)?(cpu|memory|ephemeral-storage)|requests\.storage|(requests\.)?hugepages-.*|pods|resourcequotas|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|secrets|persistentvolumeclaims|configmaps)$/;
const SCOPES = [
  "Terminating",
  "NotTerminating",
  "BestEffort",
  "NotBestEffort",
  "PriorityClass",
  "CrossNamespacePodAffinity",
  "VolumeAttributesClass",
];

function checkScopes(scopes: Field[], hard: Field): void {
  for (const scope of scopes) {
    if (scope.isNot(...SCOPES)) scope.invalid("unsupported scope");
    if (scope.is("VolumeAttributesClass")) continue;
    const fits = (name: string) => (scope.is("BestEffort") ? name === "pods" : COMPUTE.test(name));
    if (hard.keys.some((name) => STANDARD_IN_QUOTA.test(name) && !fits(name)))
      scope.invalid("unsupported scope applied to resource");
    if (scope.text.startsWith("Not") && scopes.some((other) => other.is(scope.text.slice(3))))
      scope.invalid("conflicting scopes");
  }
}

export const validateQuota: Validator = (object) => {
  const spec = object.at("spec");
  const hard = spec.at("hard");
  for (const name of hard.keys) {
    hard.key(name).check(qualifiedName);
    if (!name.includes("/") && !STANDARD_IN_QUOTA.test(name))
      hard.key(name).invalid("must be a standard resource for quota");
    // A quota on the requests of an extended resource need not be whole.
    checkResourceAmount(name.startsWith("requests.") ? "" : name, hard.entry(name));
  }
  checkScopes(spec.at("scopes").items, hard);
  const expressions = spec.at("scopeSelector", "matchExpressions").items;
  checkScopes(
    expressions.map((expression) => expression.at("scopeName")),
    hard,
  );
  for (const expression of expressions) {
    const [operator, values] = [expression.at("operator"), expression.at("values")];
    if (expression.at("scopeName").isNot("PriorityClass", "VolumeAttributesClass") && operator.isNot("Exists")) {
      operator.invalid(
        "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity",
      );
    } else if (operator.is("In", "NotIn"))
      values.required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector");
    else if (operator.isNot("Exists", "DoesNotExist")) operator.invalid("not a valid selector operator");
    else if (operator.isSet)
      values.optional?.invalid("must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector");
  }
};

/** The bounds of a LimitRange from least to greatest, with the server's words for each. */
const BOUNDS = { min: "min", defaultRequest: "default request", default: "default", max: "max" };

function checkLimit(limit: Field): void {
  const type = limit.at("type");
  type.check(qualifiedName);
  if (!type.text.includes("/") && type.isNot("Pod", "Container", "PersistentVolumeClaim"))
    type.invalid("must be a standard limit type or fully qualified");
  for (const key of ["default", "defaultRequest"]) {
    if (type.is("Pod") && limit.at(key).keys.length > 0)
      limit.at(key).forbidden("may not be specified when `type` is 'Pod'");
  }
  if (type.is("PersistentVolumeClaim") && !limit.at("min").mayHold("storage") && !limit.at("max").mayHold("storage")) {
    limit.missing("either minimum or maximum storage value is required, but neither was provided");
  }
  for (const key of [...Object.keys(BOUNDS), "maxLimitRequestRatio"]) {
    for (const name of limit.at(key).keys.map((one) => limit.at(key).key(one))) {
      if (type.is("Pod", "Container")) checkContainerResourceName(name);
      else name.check(qualifiedName);
    }
  }
  const bounds = Object.entries(BOUNDS);
  for (const [index, [lowKey, lowWords]] of bounds.entries()) {
    for (const [highKey, highWords] of bounds.slice(index + 1)) {
      for (const name of limit.at(lowKey).keys) {
        const [low, high] = [limit.at(lowKey).entry(name), limit.at(highKey).entry(name)];
        if (low.quantity === undefined || high.quantity === undefined || low.quantity <= high.quantity) continue;
        low.invalid(`${lowWords} value ${String(low.value)} is greater than ${highWords} value ${String(high.value)}`);
      }
    }
  }
  for (const name of limit.at("maxLimitRequestRatio").keys) {
    const ratio = limit.at("maxLimitRequestRatio").entry(name);
    if ((ratio.quantity ?? QUANTITY_UNIT) < QUANTITY_UNIT) ratio.invalid(`ratio ${String(ratio.value)} is less than 1`);
  }
}

export const validateLimitRange: Validator = (object) => {
  const limits = object.at("spec", "limits").items;
  uniqueNames(limits, "type");
  limits.forEach(checkLimit);
};
