import type { Field } from "../field.js";
import { dnsSubdomain, pathSegment } from "../formats.js";
import { checkSelector, type Validator } from "./validator.js";

const GROUP = "rbac.authorization.k8s.io";

function checkRule(rule: Field, isNamespaced: boolean): void {
  rule.at("verbs").required("verbs must contain at least one value");
  const urls = rule.at("nonResourceURLs");
  if (urls.isUnset) {
    rule.at("apiGroups").required("resource rules must supply at least one api group");
    rule.at("resources").required("resource rules must supply at least one resource");
  } else if (isNamespaced) urls.invalid("namespaced rules cannot apply to non-resource URLs");
  else if (["apiGroups", "resources", "resourceNames"].some((key) => rule.at(key).isSet)) {
    urls.invalid("rules cannot apply to both regular resources and non-resource URLs");
  }
}

export const validateRole: Validator = (object) => {
  for (const rule of object.at("rules").items) checkRule(rule, object.at("kind").is("Role"));
  const selectors = object.at("aggregationRule").written?.at("clusterRoleSelectors");
  for (const selector of selectors?.required("at least one clusterRoleSelector required if aggregationRule is non-nil")
    ?.items ?? []) {
    checkSelector(selector);
  }
};

export const validateBinding: Validator = (object) => {
  const isNamespaced = object.at("kind").is("RoleBinding");
  const role = object.at("roleRef");
  role.at("apiGroup").optional?.oneOf(GROUP);
  role.at("kind").oneOf(...(isNamespaced ? ["Role"] : []), "ClusterRole");
  role.at("name").required()?.check(pathSegment);
  for (const subject of object.at("subjects").items) {
    const [kind, name, group] = [subject.at("kind"), subject.at("name").required(), subject.at("apiGroup")];
    kind.oneOf("ServiceAccount", "User", "Group");
    if (kind.is("User", "Group")) group.optional?.oneOf(GROUP);
    if (!kind.is("ServiceAccount")) continue;
    name?.check(dnsSubdomain);
    group.oneOf("");
    if (!isNamespaced) subject.at("namespace").required();
  }
};
