// The kinds that extend the API server: webhooks, admission policies and aggregated APIs.
import { type Field, repeated, uniqueNames } from "../field.js";
import { dns1035Label, dnsSubdomain, pathSegment, qualifiedName } from "../formats.js";
import { checkPort, checkSelector, type Validator } from "./validator.js";

function checkRule(rule: Field): void {
  for (const key of ["operations", "apiGroups", "apiVersions"]) {
    const list = rule.at(key).required();
    if (list && list.items.length > 1 && list.items.some((item) => item.is("*"))) {
      list.invalid(
        `if '*' is present, must not specify other ${key.replace(/^api(.*)/, (_, rest: string) => `API ${rest.toLowerCase()}`)}`,
      );
    }
  }
  for (const operation of rule.at("operations").items) operation.oneOf("*", "CONNECT", "CREATE", "DELETE", "UPDATE");
  const resources = rule.at("resources");
  for (const item of [...rule.at("apiVersions").items, ...(resources.required()?.items ?? [])]) item.required();
  if (resources.items.length > 1 && resources.items.some((item) => item.is("*/*"))) {
    resources.invalid("if '*/*' is present, must not specify other resources");
  }
  // The server only remembers whether the last resource without a subresource was the wildcard.
  const plain = resources.items.filter((item) => !item.text.includes("/"));
  if (plain.at(-1)?.is("*") && plain.some((item) => item.isNot("*"))) {
    resources.invalid("if '*' is present, must not specify other resources without subresources");
  }
  rule.at("scope").written?.oneOf("*", "Cluster", "Namespaced");
}

function checkConditions(conditions: Field): void {
  conditions.tooMany(64);
  uniqueNames(conditions.items);
  for (const condition of conditions.items) {
    condition.at("name").required()?.check(qualifiedName);
    condition.at("expression").required();
  }
}

function checkMatching(holder: Field): void {
  holder.at("matchPolicy").written?.oneOf("Equivalent", "Exact");
  checkSelector(holder.at("namespaceSelector"));
  checkSelector(holder.at("objectSelector"));
  for (const key of ["rules", "resourceRules", "excludeResourceRules"]) holder.at(key).items.forEach(checkRule);
}

function checkClientConfig(config: Field): void {
  const { present, none } = config.members(["url", "service"]);
  if (none || present.length > 1) config.missing("exactly one of url or service is required");
  const url = config.at("url").written;
  if (url && !/^https:/i.test(url.text))
    url.invalid("'https' is the only allowed URL scheme; desired format: https://host[/path]", { shown: "" });
  if (url && /^[^#]*\?[^#]/.test(url.text)) url.invalid("query parameters are not permitted in the URL", { shown: "" });
  const service = config.at("service").written;
  if (!service) return;
  for (const key of ["name", "namespace"]) service.at(key).required();
  if (service.at("port").isPresent) checkPort(service.at("port"));
  const path = service.at("path");
  if (!path.isNot("", "/")) return;
  if (!path.text.startsWith("/")) path.invalid("must start with a '/'");
  for (const [index, segment] of path.text.slice(1).replace(/\/$/, "").split("/").entries()) {
    if (segment === "") path.invalid(`segment[${index}] may not be empty`);
    else path.check(() => dnsSubdomain(segment).map((detail) => `segment[${index}]: ${detail}`));
  }
}

export const validateWebhooks: Validator = (object) => {
  const webhooks = object.at("webhooks").items;
  uniqueNames(webhooks);
  for (const webhook of webhooks) {
    const name = webhook.at("name").required();
    name?.check(dnsSubdomain);
    if (name && name.text.split(".").length < 3)
      name.invalid("should be a domain with at least three segments separated by dots");
    checkMatching(webhook);
    checkClientConfig(webhook.at("clientConfig"));
    checkConditions(webhook.at("matchConditions"));
    webhook.at("failurePolicy").written?.oneOf("Fail", "Ignore");
    webhook.at("reinvocationPolicy").written?.oneOf("IfNeeded", "Never");
    webhook.at("sideEffects").required("must specify one of None, NoneOnDryRun")?.oneOf("None", "NoneOnDryRun");
    webhook.at("timeoutSeconds").written?.between(1, 30, "the timeout value must be between 1 and 30 seconds");
    const versions = webhook.at("admissionReviewVersions").required("must specify one of v1, v1beta1");
    if (!versions) continue;
    for (const version of versions.items) version.check(dns1035Label);
    for (const version of repeated(versions.items)) version.invalid("duplicate version");
    if (!versions.mayHold("v1") && !versions.mayHold("v1beta1"))
      versions.invalid("must include at least one of v1, v1beta1");
  }
};

export const validateAdmissionPolicy: Validator = (object) => {
  const spec = object.at("spec");
  spec.at("failurePolicy").written?.oneOf("Fail", "Ignore");
  const paramKind = spec.at("paramKind").written;
  paramKind?.at("apiVersion").required();
  paramKind
    ?.at("kind")
    .required()
    ?.check((text) => dns1035Label(text.toLowerCase()));
  spec.at("matchConstraints").required()?.at("resourceRules").required();
  checkMatching(spec.at("matchConstraints"));
  checkConditions(spec.at("matchConditions"));
  if (spec.at("auditAnnotations").isUnset)
    spec.at("validations").required("validations or auditAnnotations must contain at least one item");
  for (const variable of spec.at("variables").items) {
    const name = variable.at("name").required("name is not specified");
    if (name && !/^[_a-zA-Z]\w*$/.test(name.text)) name.invalid("name is not a valid CEL identifier");
    variable.at("expression").required("expression is not specified");
  }
  for (const validation of spec.at("validations").items) {
    validation.at("expression").required("expression is not specified");
    validation.at("reason").written?.oneOf("Forbidden", "Invalid", "RequestEntityTooLarge");
    if (/\n/.test(validation.at("message").text.trim()))
      validation.at("message").invalid("message must not contain line breaks");
  }
};

export const validateAdmissionPolicyBinding: Validator = (object) => {
  const spec = object.at("spec");
  spec.at("policyName").required()?.check(dnsSubdomain);
  checkMatching(spec.at("matchResources"));
  const actions = spec.at("validationActions");
  for (const action of actions.required("at least one validation action is required")?.items ?? [])
    action.oneOf("Audit", "Deny", "Warn");
  for (const action of repeated(actions.items)) action.duplicate();
  if (["Deny", "Warn"].every((name) => actions.items.some((action) => action.is(name)))) {
    actions.invalid(
      "must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)",
    );
  }
  const params = spec.at("paramRef").written;
  if (!params) return;
  const [name, selector] = [params.at("name"), params.at("selector")];
  name.optional?.check(pathSegment);
  checkSelector(selector);
  if (selector.isPresent) name.disallow("name and selector are mutually exclusive");
  if (name.isUnset && selector.isAbsent) params.missing("one of name or selector must be specified");
  params.at("parameterNotFoundAction").required()?.oneOf("Deny", "Allow");
};

export const validateApiService: Validator = (object) => {
  const spec = object.at("spec");
  const [group, version, name] = [spec.at("group"), spec.at("version"), object.at("metadata", "name")];
  const expected = `${version.text}.${group.text}`;
  if (!group.unknown && !version.unknown && name.isNot(expected))
    name.invalid(`must be \`spec.version+"."+spec.group\`: "${expected}"`);
  group.optional?.check(dnsSubdomain);
  version.check(dns1035Label);
  spec.at("groupPriorityMinimum").between(1, 20000, "must be positive and less than 20000");
  spec.at("versionPriority").between(1, 1000, "must be positive and less than 1000");
  const [service, insecure] = [spec.at("service"), spec.at("insecureSkipTLSVerify")];
  if (service.isAbsent && insecure.is(true)) insecure.invalid("local APIs may not have insecureSkipTLSVerify");
  if (spec.at("caBundle").isSet && insecure.is(true)) insecure.invalid("may not be true if caBundle is present");
  for (const key of ["namespace", "name"]) service.written?.at(key).required();
  if (service.at("port").isPresent) checkPort(service.at("port"));
};
