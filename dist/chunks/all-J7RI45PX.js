import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  all,
  checkAnnotations,
  checkFinalizer,
  checkLabels,
  cidr,
  configKey,
  csiDriverName,
  descendingPath,
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  domainPrefixedPath,
  hostPattern,
  ipAddress,
  ipVersion,
  labelValue,
  leastBytes,
  maxLength,
  noBacksteps,
  parseCidr,
  pathSegment,
  pattern,
  percent,
  portName,
  qualifiedName,
  repeated,
  rule,
  uniqueNames
} from "./chunk-AQFMXUAT.js";
import {
  QUANTITY_UNIT,
  fieldsAt,
  isFields,
  isKeptDataSource,
  isUnknown,
  matchesSelector,
  textAt,
  valueAt
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/cluster/validation/kinds/validator.ts
var PROTOCOLS = ["SCTP", "TCP", "UDP"];
function checkPort(port) {
  port.between(1, 65535);
}
function checkPortOrName(port) {
  if (typeof port.value === "string") port.check(portName);
  else checkPort(port);
}
function checkCountOrPercent(field, atMostAll = false) {
  if (!field.isPresent) return void 0;
  field.atLeast(0);
  if (typeof field.value !== "string") return field.number;
  field.check(percent);
  const share = /^\d+%$/.test(field.text) ? parseInt(field.text) : void 0;
  if (atMostAll && share !== void 0 && share > 100) field.invalid("must not be greater than 100%");
  return share;
}
function checkNonNegativeQuantity(field) {
  if ((field.quantity ?? 0n) < 0n) field.invalid("must be greater than or equal to 0", { shown: String(field.value) });
}
function checkPositiveQuantity(field) {
  if ((field.quantity ?? 1n) <= 0n) field.invalid("must be greater than zero", { shown: String(field.value) });
}
function checkSelector(selector, anyValues = false) {
  checkLabels(selector.at("matchLabels"));
  for (const expression of selector.at("matchExpressions").items) {
    const [operator, values] = [expression.at("operator"), expression.at("values")];
    if (operator.is("In", "NotIn")) values.required("must be specified when `operator` is 'In' or 'NotIn'");
    else if (operator.is("Exists", "DoesNotExist")) {
      values.disallow("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
    } else operator.invalid("not a valid selector operator");
    expression.at("key").check(qualifiedName);
    if (!anyValues) for (const value of values.items) value.check(labelValue);
  }
}
function isEmptyMap(map) {
  return !map.unknown && map.keys.length === 0;
}
function isEmptySelector(selector) {
  return isEmptyMap(selector.at("matchLabels")) && selector.at("matchExpressions").isUnset;
}
function requireAll(holder, ...keys) {
  for (const key of keys) holder.at(key).required();
}

// src/cluster/validation/kinds/resources.ts
var isHugePages = (name) => name.startsWith("hugepages-");
var isExtended = (name) => name.includes("/") && !name.includes("kubernetes.io/");
function checkContainerResourceName(name) {
  name.check(qualifiedName);
  if (name.text.includes("/")) {
    if (isExtended(name.text) && name.text.startsWith("requests."))
      name.invalid("doesn't follow extended resource name standard");
  } else if (name.isNot("cpu", "memory", "ephemeral-storage") && !isHugePages(name.text)) {
    name.invalid("must be a standard resource for containers");
  }
}
function checkResourceAmount(name, amount) {
  checkNonNegativeQuantity(amount);
  const isCount = isExtended(name) || /^(pods|secrets|configmaps|services(\..*)?|persistentvolumeclaims|replicationcontrollers|resourcequotas)$/.test(
    name
  );
  const thousandths = ((amount.quantity ?? 0n) + 999999n) / 1000000n;
  if (isCount && thousandths % 1000n !== 0n) amount.invalid("must be an integer");
}
function checkResourceList(list) {
  for (const name of list.keys) {
    checkContainerResourceName(list.key(name));
    checkResourceAmount(name, list.entry(name));
  }
}
function checkResources(resources, pod) {
  const [limits, requests] = [resources.at("limits"), resources.at("requests")];
  [limits, requests].forEach(checkResourceList);
  for (const name of requests.keys.filter((key) => !isUnknown(key))) {
    const [request, limit] = [requests.entry(name), limits.entry(name)];
    const isExact = isExtended(name) || isHugePages(name);
    if (isExact && !limits.mayHold(name)) limits.missing("Limit must be set for non overcommitable resources");
    if (request.quantity === void 0 || limit.quantity === void 0) continue;
    if (isExact ? request.quantity === limit.quantity : request.quantity <= limit.quantity) continue;
    const detail = `must be ${isExact ? "" : "less than or "}equal to ${name} limit of ${String(limit.value)}`;
    request.called(requests.name).invalid(detail, { shown: String(request.value) });
  }
  const hasBasics = [limits, requests].some((list) => list.mayHold("cpu") || list.mayHold("memory"));
  if ([...limits.keys, ...requests.keys].some(isHugePages) && !hasBasics)
    resources.forbidden("HugePages require cpu or memory");
  const declared = pod.at("resourceClaims").items.map((claim) => claim.at("name"));
  if (resources.minor < 34 || pod.at("resourceClaims").unknown || declared.some((name) => name.unknown)) return;
  for (const claim of resources.at("claims").items) {
    const name = claim.at("name").called(claim.name).required();
    if (name && !declared.some((one) => one.is(name.text))) name.notFound(declared.map((one) => one.text));
  }
}

// src/cluster/validation/kinds/autoscaling.ts
var SOURCES = {
  ContainerResource: "containerResource",
  External: "external",
  Object: "object",
  Pods: "pods",
  Resource: "resource"
};
function checkReference(reference) {
  for (const key of ["kind", "name"]) reference.at(key).required()?.check(pathSegment);
}
function checkTarget(target, source) {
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
  const choices = isResource ? "a target raw value or a target utilization" : source === "object" ? "a target value or averageValue" : "a target value for metric or a per-pod target";
  if (none) target.at(isResource ? "averageUtilization" : "averageValue").missing(`must set either ${choices}`);
  if (present.length > 1 && source !== "object")
    target.at(isResource ? "averageValue" : "value").forbidden(`may not set both ${choices.replace(" or ", " and ")}`);
}
function checkMetric(metric) {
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
function checkScalingRules(rules) {
  rules.at("stabilizationWindowSeconds").atLeast(0, "must be greater than or equal to zero");
  rules.at("stabilizationWindowSeconds").between(-Infinity, 3600, "must be less than or equal to 3600");
  rules.at("selectPolicy").written?.oneOf("Disabled", "Max", "Min");
  for (const policy of rules.at("policies").items) {
    policy.at("type").oneOf("Percent", "Pods");
    for (const key of ["value", "periodSeconds"]) policy.at(key).between(1, Infinity, "must be greater than zero");
    policy.at("periodSeconds").between(-Infinity, 1800, "must be less than or equal to 1800");
  }
}
var validateAutoscaler = (object, update) => {
  const spec = object.at("spec");
  const [least, most, target] = [spec.at("minReplicas"), spec.at("maxReplicas"), spec.at("scaleTargetRef")];
  const mayReachZero = spec.at("metrics").items.some((metric) => !metric.at("type").isNot("Object", "External"));
  least.atLeast(mayReachZero || spec.at("metrics").unknown ? 0 : 1);
  most.between(1, Infinity, "must be greater than 0");
  if (most.number && most.number < (least.number ?? 1)) most.invalid("must be greater than or equal to `minReplicas`");
  checkReference(target);
  const version = target.at("apiVersion");
  const hadGroup = !update || (textAt(update.old, "spec", "scaleTargetRef", "apiVersion") ?? "").includes("/");
  if (hadGroup && spec.minor >= 34 && target.at("kind").isNot("ReplicationController") && !/^[^/]+\/[^/]*$/.test(version.text)) {
    version.invalid("apiVersion must specify API group");
  }
  spec.at("targetCPUUtilizationPercentage").atLeast(1, "must be greater than 0");
  spec.at("metrics").items.forEach(checkMetric);
  spec.at("behavior").members(["scaleUp", "scaleDown"]).present.forEach(checkScalingRules);
};

// src/cluster/validation/kinds/config.ts
var MAX_BYTES = 1024 * 1024;
function contentOf(map, key, isEncoded) {
  const entry = map.entry(key);
  if (!isEncoded) return { text: entry.unknown ? void 0 : entry.text, bytes: leastBytes(entry.value) };
  const bytes = Buffer.from(entry.text, "base64");
  const text = bytes.toString();
  return entry.unknown || isUnknown(text) ? { text: void 0, bytes: 0 } : { text, bytes: bytes.length };
}
var validateConfigMap = (object) => {
  const [data, binary] = [object.at("data"), object.at("binaryData")];
  let bytes = 0;
  for (const map of [data, binary]) {
    for (const key of map.keys) {
      map.key(key).check(configKey);
      bytes += contentOf(map, key, map === binary).bytes;
    }
  }
  for (const key of binary.keys)
    if (data.entry(key).isPresent) data.key(key).invalid("duplicate of key present in binaryData");
  if (bytes > MAX_BYTES) data.called("[]").tooLong(MAX_BYTES);
};
function isJsonObject(text) {
  try {
    const value = JSON.parse(text);
    return value === null || isFields(value);
  } catch {
    return false;
  }
}
var validateSecret = (object, update) => {
  const [data, plain] = [object.at("data"), object.at("stringData")];
  const holderOf = (key) => plain.entry(key).value === void 0 ? data : plain;
  const content = (key) => contentOf(holderOf(key), key, holderOf(key) === data);
  const entry = (key) => holderOf(key).entry(key).called(`data[${key}]`);
  const leftOver = update && update.sender !== "kustomize-controller" ? fieldsAt(update.old, "stringData") : {};
  const lacks = (key) => !data.mayHold(key) && !plain.mayHold(key) && !Object.hasOwn(leftOver, key);
  const keys = [.../* @__PURE__ */ new Set([...data.keys, ...plain.keys])];
  for (const key of keys) holderOf(key).key(key).called(`data[${key}]`).check(configKey);
  if (keys.reduce((sum, key) => sum + content(key).bytes, 0) > MAX_BYTES) data.tooLong(MAX_BYTES);
  const type = object.at("type").text;
  switch (type) {
    case "kubernetes.io/service-account-token":
      if (!object.at("metadata", "annotations").keys.some(isUnknown)) {
        object.at("metadata", "annotations").entry("kubernetes.io/service-account.name").required();
      }
      return;
    case "kubernetes.io/dockercfg":
    case "kubernetes.io/dockerconfigjson": {
      const key = type.replace("kubernetes.io/", ".");
      const { text } = content(key);
      if (lacks(key)) entry(key).missing();
      else if (keys.includes(key) && text !== void 0 && !isJsonObject(text)) {
        entry(key).invalid("must be a JSON object", { shown: "<secret contents redacted>" });
      }
      return;
    }
    case "kubernetes.io/basic-auth":
      if (lacks("username") && lacks("password")) for (const key of ["username", "password"]) entry(key).missing();
      return;
    case "kubernetes.io/ssh-auth": {
      const key = "ssh-privatekey";
      if (lacks(key) || keys.includes(key) && content(key).text === "") entry(key).missing();
      return;
    }
    case "kubernetes.io/tls":
      for (const key of ["tls.crt", "tls.key"].filter(lacks)) entry(key).missing();
  }
};

// src/cluster/validation/kinds/extensions.ts
function checkRule(rule2) {
  for (const key of ["operations", "apiGroups", "apiVersions"]) {
    const list = rule2.at(key).required();
    if (list && list.items.length > 1 && list.items.some((item) => item.is("*"))) {
      list.invalid(
        `if '*' is present, must not specify other ${key.replace(/^api(.*)/, (_, rest) => `API ${rest.toLowerCase()}`)}`
      );
    }
  }
  for (const operation of rule2.at("operations").items) operation.oneOf("*", "CONNECT", "CREATE", "DELETE", "UPDATE");
  const resources = rule2.at("resources");
  for (const item of [...rule2.at("apiVersions").items, ...resources.required()?.items ?? []]) item.required();
  if (resources.items.length > 1 && resources.items.some((item) => item.is("*/*"))) {
    resources.invalid("if '*/*' is present, must not specify other resources");
  }
  const plain = resources.items.filter((item) => !item.text.includes("/"));
  if (plain.at(-1)?.is("*") && plain.some((item) => item.isNot("*"))) {
    resources.invalid("if '*' is present, must not specify other resources without subresources");
  }
  rule2.at("scope").written?.oneOf("*", "Cluster", "Namespaced");
}
function checkConditions(conditions) {
  conditions.tooMany(64);
  uniqueNames(conditions.items);
  for (const condition of conditions.items) {
    condition.at("name").required()?.check(qualifiedName);
    condition.at("expression").required();
  }
}
function checkMatching(holder) {
  holder.at("matchPolicy").written?.oneOf("Equivalent", "Exact");
  checkSelector(holder.at("namespaceSelector"));
  checkSelector(holder.at("objectSelector"));
  for (const key of ["rules", "resourceRules", "excludeResourceRules"]) holder.at(key).items.forEach(checkRule);
}
function checkClientConfig(config) {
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
var validateWebhooks = (object) => {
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
var validateAdmissionPolicy = (object) => {
  const spec = object.at("spec");
  spec.at("failurePolicy").written?.oneOf("Fail", "Ignore");
  const paramKind = spec.at("paramKind").written;
  paramKind?.at("apiVersion").required();
  paramKind?.at("kind").required()?.check((text) => dns1035Label(text.toLowerCase()));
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
var validateAdmissionPolicyBinding = (object) => {
  const spec = object.at("spec");
  spec.at("policyName").required()?.check(dnsSubdomain);
  checkMatching(spec.at("matchResources"));
  const actions = spec.at("validationActions");
  for (const action of actions.required("at least one validation action is required")?.items ?? [])
    action.oneOf("Audit", "Deny", "Warn");
  for (const action of repeated(actions.items)) action.duplicate();
  if (["Deny", "Warn"].every((name2) => actions.items.some((action) => action.is(name2)))) {
    actions.invalid(
      "must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)"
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
var validateApiService = (object) => {
  const spec = object.at("spec");
  const [group, version, name] = [spec.at("group"), spec.at("version"), object.at("metadata", "name")];
  const expected = `${version.text}.${group.text}`;
  if (!group.unknown && !version.unknown && name.isNot(expected))
    name.invalid(`must be \`spec.version+"."+spec.group\`: "${expected}"`);
  group.optional?.check(dnsSubdomain);
  version.check(dns1035Label);
  spec.at("groupPriorityMinimum").between(1, 2e4, "must be positive and less than 20000");
  spec.at("versionPriority").between(1, 1e3, "must be positive and less than 1000");
  const [service, insecure] = [spec.at("service"), spec.at("insecureSkipTLSVerify")];
  if (service.isAbsent && insecure.is(true)) insecure.invalid("local APIs may not have insecureSkipTLSVerify");
  if (spec.at("caBundle").isSet && insecure.is(true)) insecure.invalid("may not be true if caBundle is present");
  for (const key of ["namespace", "name"]) service.written?.at(key).required();
  if (service.at("port").isPresent) checkPort(service.at("port"));
};

// src/cluster/validation/kinds/cron.ts
var FIELDS = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") }
];
var DURATION = /^[-+]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/;
function numberIn(text, bounds) {
  const index = bounds?.names?.indexOf(text.toLowerCase()) ?? -1;
  if (bounds && index >= 0) return bounds.least + index;
  if (!/^[-+]?\d+$/.test(text))
    return `failed to parse int from ${text}: strconv.Atoi: parsing "${text}": invalid syntax`;
  return Number(text) < 0 ? `negative number (${text}) not allowed: ${text}` : Number(text);
}
function rangeError(text, bounds) {
  const [range = "", stepText, ...moreSteps] = text.split("/");
  const [low = "", high, ...moreEnds] = range.split("-");
  const isAll = low === "*" || low === "?";
  if (!isAll && moreEnds.length > 0) return `too many hyphens: ${text}`;
  if (moreSteps.length > 0) return `too many slashes: ${text}`;
  const start = isAll ? bounds.least : numberIn(low, bounds);
  const runsToEnd = isAll || high === void 0 && stepText !== void 0;
  const end = runsToEnd ? bounds.most : numberIn(high ?? low, bounds);
  const step = numberIn(stepText ?? "1");
  if (typeof start === "string") return start;
  if (typeof end === "string") return end;
  if (typeof step === "string") return step;
  if (start < bounds.least) return `beginning of range (${start}) below minimum (${bounds.least}): ${text}`;
  if (end > bounds.most) return `end of range (${end}) above maximum (${bounds.most}): ${text}`;
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${text}`;
  return step === 0 ? `step of range should be a positive number: ${text}` : void 0;
}
var cronSchedule = (text) => {
  const schedule = text.replace(/^(CRON_)?TZ=\S* +/, "");
  if (schedule.startsWith("@every ")) {
    const duration = schedule.slice("@every ".length);
    return DURATION.test(duration) ? [] : [`failed to parse duration ${schedule}: time: invalid duration "${duration}"`];
  }
  if (schedule.startsWith("@")) {
    return /^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(schedule) ? [] : [`unrecognized descriptor: ${schedule}`];
  }
  const parts = schedule.split(/\s+/).filter(Boolean);
  if (parts.length !== FIELDS.length) return [`expected exactly 5 fields, found ${parts.length}: [${parts.join(" ")}]`];
  const errors = FIELDS.flatMap(
    (bounds, index) => (parts[index] ?? "").split(",").filter(Boolean).flatMap((range) => rangeError(range, bounds) ?? [])
  );
  return errors.slice(0, 1);
};
var timeZone = (text) => {
  if (text === "") return ["timeZone must be nil or non-empty string"];
  if (text.toLowerCase() === "local")
    return ["timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones"];
  const unknown = [`unknown time zone ${text}`];
  if (!/^[A-Z][-+\w]*(\/[A-Z][-+\w]*)*$/.test(text) || /^[A-Z]{3,}\//.test(text)) return unknown;
  try {
    const canonical = new Intl.DateTimeFormat("en", { timeZone: text }).resolvedOptions().timeZone;
    const isJavas = /^[A-Z]{2}T$/.test(text) && !/^(CET|EET|EST|GMT|HST|MET|MST|UCT|WET)$/.test(text);
    return isJavas || canonical !== text && canonical.toLowerCase() === text.toLowerCase() ? unknown : [];
  } catch {
    return unknown;
  }
};

// src/cluster/validation/kinds/environment.ts
var strictEnvName = pattern(
  "[-._a-zA-Z][-._a-zA-Z0-9]*",
  "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  "my.env-name",
  "MY_ENV.NAME",
  "MyEnvName1"
);
var relaxedEnvName = rule(
  (text) => /^[ -<>-~]*$/.test(text),
  "a valid environment variable name must consist only of printable ASCII characters other than '='"
);
var envName = (minor) => minor >= 32 ? relaxedEnvName : strictEnvName;
var ENV_FIELDS = [
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs"
];
var RESOURCE_FIELDS = ["limits", "requests"].flatMap(
  (side) => ["cpu", "ephemeral-storage", "memory"].map((name) => `${side}.${name}`)
);
function checkFieldRef(reference, supported) {
  const path = reference.at("fieldPath").required();
  if (!path) return;
  const version = reference.at("apiVersion");
  if (version.isNot("", "v1"))
    return path.invalid(`error converting fieldPath: unsupported pod version: ${version.text}`);
  const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(path.text) ?? [];
  if (map) return path.check(() => qualifiedName(map === "labels" ? key : key.toLowerCase()));
  if (path.is("spec.host") && supported.includes("spec.nodeName")) return;
  if (path.is(
    ...ENV_FIELDS,
    "metadata.labels",
    "metadata.annotations",
    "spec.restartPolicy",
    "spec.schedulerName",
    "status.phase"
  )) {
    path.oneOf(...supported);
  } else path.invalid(`error converting fieldPath: field label not supported: ${path.text}`);
}
function checkResourceFieldRef(reference) {
  const resource = reference.at("resource").required();
  if (!resource || /^(limits|requests)\.hugepages-/.test(resource.text)) return;
  resource.oneOf(...RESOURCE_FIELDS);
  const divisor = reference.at("divisor");
  if (!divisor.quantity) return;
  const sizes = [1000n, 1024n].flatMap(
    (base) => [0n, 1n, 2n, 3n, 4n, 5n, 6n].map((power) => base ** power * QUANTITY_UNIT)
  );
  if (resource.text.endsWith(".cpu")) {
    if (![QUANTITY_UNIT, QUANTITY_UNIT / 1000n].includes(divisor.quantity)) {
      divisor.invalid("only divisor's values 1m and 1 are supported with the cpu resource");
    }
  } else if (!sizes.includes(divisor.quantity)) {
    const name = resource.text.endsWith(".memory") ? "memory" : "local ephemeral storage";
    divisor.invalid(
      `only divisor's values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported with the ${name} resource`
    );
  }
}
function checkEnv(variable) {
  variable.at("name").required()?.check(envName(variable.minor));
  const from = variable.at("valueFrom").written;
  if (!from) return;
  if (from.at("fieldRef").isPresent) checkFieldRef(from.at("fieldRef"), ENV_FIELDS);
  if (from.at("resourceFieldRef").isPresent) checkResourceFieldRef(from.at("resourceFieldRef"));
  for (const reference of from.members(["configMapKeyRef", "secretKeyRef"]).present) {
    reference.at("name").check(dnsSubdomain);
    reference.at("key").required()?.check(configKey);
  }
  const { present, none } = from.members(["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef"]);
  if (!from.at("fileKeyRef").isAbsent) return;
  const shown = { shown: "" };
  if (none)
    from.invalid("must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`", shown);
  else if (variable.at("value").isSet) from.invalid("may not be specified when `value` is not empty", shown);
  else if (present.length > 1) from.invalid("may not have more than one field specified at a time", shown);
}
function checkEnvFrom(list) {
  for (const source of list.items) {
    source.at("prefix").optional?.check(envName(source.minor));
    const { present, none } = source.members(["configMapRef", "secretRef"]);
    for (const reference of present)
      reference.at("name").required()?.check((text) => dnsSubdomain(text.replace(/.-$/, "a")));
    if (none) source.called(list.name).invalid("must specify one of: `configMapRef` or `secretRef`", { shown: "" });
    if (present.length > 1)
      source.called(list.name).invalid("may not have more than one field specified at a time", { shown: "" });
  }
}

// src/cluster/validation/kinds/probes.ts
var headerName = pattern(
  "[-A-Za-z0-9]+",
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  "X-Header-Name"
);
function checkHandler(holder, types) {
  const { present, none } = holder.members(types);
  if (none) holder.missing("must specify a handler type");
  const [handler, ...others] = present;
  for (const other of others) {
    if (other.minor >= 30 || other.path.at(-1) !== "sleep") other.forbidden("may not specify more than 1 handler type");
  }
  const type = handler?.path.at(-1);
  if (!handler || type === "sleep") return;
  if (type === "exec") handler.at("command").required();
  else checkPortOrName(handler.at("port"));
  handler.at("scheme").optional?.oneOf("HTTP", "HTTPS");
  for (const header of handler.at("httpHeaders").items)
    header.at("name").called(`${handler.name}.httpHeaders`).check(headerName);
}
var PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];
function checkProbesAndHooks(container, pod) {
  for (const probe of container.members(PROBES).present) {
    checkHandler(probe, ["exec", "httpGet", "tcpSocket", "grpc"]);
    for (const key of [
      "initialDelaySeconds",
      "timeoutSeconds",
      "periodSeconds",
      "successThreshold",
      "failureThreshold"
    ]) {
      probe.at(key).atLeast(0);
    }
    const grace2 = probe.at("terminationGracePeriodSeconds");
    grace2.atLeast(1, "must be greater than 0");
    if (probe.path.at(-1) === "readinessProbe") grace2.written?.invalid("must not be set for readinessProbes");
    else if (probe.at("successThreshold").isNot("", 0, 1)) probe.at("successThreshold").invalid("must be 1");
  }
  const grace = pod.at("terminationGracePeriodSeconds");
  for (const hook of container.at("lifecycle").members(["postStart", "preStop"]).present) {
    checkHandler(hook, ["exec", "httpGet", "tcpSocket", "sleep"]);
    const most = grace.number ?? 30;
    if (hook.minor < 30 || grace.unknown || !hook.at("sleep").isPresent) continue;
    const seconds = hook.at("sleep", "seconds").called(`${hook.name}.sleep`);
    seconds.between(0, most, `must be non-negative and less than terminationGracePeriodSeconds (${most})`);
  }
}

// src/cluster/validation/kinds/security-context.ts
var MAX_ID = 2 ** 31 - 1;
var checkId = (id) => id.written?.between(0, MAX_ID);
function checkSharedSecurityContext(context) {
  checkId(context.at("runAsUser"));
  checkId(context.at("runAsGroup"));
  for (const profile of context.members(
    context.minor >= 30 ? ["seccompProfile", "appArmorProfile"] : ["seccompProfile"]
  ).present) {
    const name = profile.path.at(-1) === "seccompProfile" ? "seccomp" : "AppArmor";
    const [type, local] = [profile.at("type"), profile.at("localhostProfile")];
    type.required(`type is required when ${String(profile.path.at(-1))} is set`)?.oneOf("Localhost", "RuntimeDefault", "Unconfined");
    if (type.isNot("Localhost")) local.written?.invalid(`can only be set when ${name} type is Localhost`);
    else if (type.isSet && local.isAbsent) local.missing(`must be set when ${name} type is Localhost`);
    else if (name === "seccomp") local.check(descendingPath);
  }
}
function checkSecurityContext(context, pod) {
  checkSharedSecurityContext(context);
  if (context.minor >= 33) {
    context.at("procMount").written?.oneOf("Default", "Unmasked");
    if (context.at("procMount").is("Unmasked") && pod.at("hostUsers").isNot(false)) {
      context.at("procMount").invalid("`hostUsers` must be false to use `Unmasked`");
    }
  }
  const escalation = context.at("allowPrivilegeEscalation").called(context.name);
  if (!escalation.is(false)) return;
  if (context.at("privileged").is(true))
    escalation.invalid("cannot set `allowPrivilegeEscalation` to false and `privileged` to true");
  if (context.at("capabilities", "add").items.some((name) => name.is("CAP_SYS_ADMIN"))) {
    escalation.invalid("cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN");
  }
}

// src/cluster/validation/kinds/container.ts
function checkPorts(ports) {
  uniqueNames(ports);
  for (const port of ports) {
    port.at("name").optional?.check(portName);
    if (port.at("containerPort").is("", 0)) port.at("containerPort").missing();
    else checkPort(port.at("containerPort"));
    if (port.at("hostPort").isNot("", 0)) checkPort(port.at("hostPort"));
    port.at("protocol").optional?.oneOf(...PROTOCOLS);
  }
}
function checkMounts(container, volumes) {
  const [mounts, devices] = [container.at("volumeMounts").items, container.at("volumeDevices").items];
  const checkName = (name) => {
    if (name.required() && volumes && !volumes.has(name.text)) name.notFound([...volumes.keys()]);
  };
  for (const path of repeated(mounts.map((mount) => mount.at("mountPath")))) path.invalid("must be unique");
  for (const mount of mounts) {
    checkName(mount.at("name"));
    mount.at("mountPath").required();
    for (const key of ["subPath", "subPathExpr"])
      mount.at(key).called(`${container.name}.volumeMounts.${key}`).check(descendingPath);
    if (mount.at("subPath").isSet)
      mount.at("subPathExpr").optional?.invalid("subPathExpr and subPath are mutually exclusive");
    const propagation = mount.at("mountPropagation").called(`${container.name}.volumeMounts.mountPropagation`);
    propagation.written?.oneOf("Bidirectional", "HostToContainer", "None");
    if (propagation.is("Bidirectional") && container.at("securityContext", "privileged").isNot(true)) {
      propagation.forbidden("Bidirectional mount propagation is available only to privileged containers");
    }
    const recursive = mount.at("recursiveReadOnly");
    if (mount.minor < 31) continue;
    recursive.written?.oneOf("Disabled", "Enabled", "IfPossible");
    if (!recursive.is("Enabled", "IfPossible")) continue;
    if (mount.at("readOnly").isNot(true)) recursive.forbidden("may only be specified when readOnly is true");
    if (propagation.isNot("", "None"))
      recursive.forbidden("may only be specified when mountPropagation is None or not specified");
  }
  for (const key of ["name", "devicePath"]) {
    for (const field of repeated(devices.map((device) => device.at(key)))) field.invalid("must be unique");
  }
  for (const device of devices) {
    const [name, path] = [device.at("name"), device.at("devicePath")];
    checkName(name);
    if (volumes?.get(name.text)?.members(["persistentVolumeClaim", "ephemeral", "accessModes"]).none) {
      name.invalid("can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode");
    }
    if (path.required()?.text.split("/").includes("..")) path.invalid("can not contain backsteps ('..')");
    if (mounts.some((mount) => mount.at("name").is(name.value))) name.invalid("must not already exist in volumeMounts");
    if (mounts.some((mount) => mount.at("mountPath").is(path.value)))
      path.invalid("must not already exist as a path in volumeMounts");
  }
}
function checkResizePolicies(list, pod) {
  if (list.minor < 33) return;
  uniqueNames(list.items, "resourceName");
  for (const policy of list.items) {
    policy.at("resourceName").called(list.name).required()?.oneOf("cpu", "memory");
    const restart = policy.at("restartPolicy").called(list.name);
    restart.required()?.oneOf("NotRequired", "RestartContainer");
    if (pod.at("restartPolicy").is("Never") && restart.is("RestartContainer")) {
      restart.invalid("must be 'NotRequired' when `restartPolicy` is 'Never'");
    }
  }
}
function checkContainer(container, pod, volumes) {
  container.at("name").required()?.check(dnsLabel);
  container.at("image").required();
  container.at("terminationMessagePolicy").optional?.oneOf("File", "FallbackToLogsOnError");
  container.at("imagePullPolicy").optional?.oneOf("Always", "IfNotPresent", "Never");
  container.at("env").items.forEach(checkEnv);
  checkEnvFrom(container.at("envFrom"));
  checkMounts(container, volumes);
  checkPorts(container.at("ports").items);
  checkResources(container.at("resources"), pod);
  checkResizePolicies(container.at("resizePolicy"), pod);
  checkSecurityContext(container.at("securityContext"), pod);
  const isInit = container.path.at(-2) === "initContainers";
  const restart = container.at("restartPolicy");
  if (container.minor >= 35 || container.minor === 34 && isInit)
    restart.written?.oneOf("Always", "Never", "OnFailure");
  else if (isInit) restart.written?.oneOf("Always");
  else if (container.minor < 34) restart.written?.forbidden("may not be set for non-init containers");
  if (!isInit || !restart.isNot("Always")) return checkProbesAndHooks(container, pod);
  for (const field of container.members(["lifecycle", ...PROBES]).present) {
    field.forbidden("may not be set for init containers without restartPolicy=Always");
  }
}

// src/cluster/validation/kinds/scheduling.ts
var REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
var PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
function checkNodeTerm(term, checksValues) {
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
function checkNodeSelector(selector) {
  const terms = selector.at("nodeSelectorTerms").required("must have at least one node selector term");
  for (const term of terms?.items ?? []) checkNodeTerm(term, selector.minor >= 33);
}
function checkMatchLabelKeys(holder, key) {
  if (holder.at("labelSelector").isAbsent)
    holder.at(key).disallow("must not be specified when labelSelector is not set");
  for (const label of holder.at(key).items) label.check(qualifiedName);
}
function checkPodTerm(term) {
  checkSelector(term.at("labelSelector"));
  checkSelector(term.at("namespaceSelector"));
  for (const namespace of term.at("namespaces").items) namespace.called(`${term.name}.namespace`).check(dnsLabel);
  if (term.minor >= 31) for (const key of ["matchLabelKeys", "mismatchLabelKeys"]) checkMatchLabelKeys(term, key);
  term.at("topologyKey").required("can not be empty")?.check(qualifiedName);
}
function checkAffinity(affinity) {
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
function checkToleration(toleration) {
  const [key, operator, value, effect] = [
    toleration.at("key"),
    toleration.at("operator"),
    toleration.at("value"),
    toleration.at("effect")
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
function checkSpread(constraints) {
  const pairOf = (one) => `{${["topologyKey", "whenUnsatisfiable"].map((key) => one.at(key).value ?? "").join(", ")}}`;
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
var validatePriorityClass = (object) => {
  const [name, value] = [object.at("metadata", "name"), object.at("value")];
  if (name.text.startsWith("system-")) {
    if (name.isNot("system-cluster-critical", "system-node-critical")) {
      name.forbidden("priority class names with 'system-' prefix are reserved for system use only");
    }
  } else if (!name.unknown && (value.number ?? 0) > 1e9)
    value.forbidden("maximum allowed value of a user defined priority is 1000000000");
  object.at("preemptionPolicy").written?.oneOf("PreemptLowerPriority", "Never");
};
var validateRuntimeClass = (object) => {
  object.at("handler").check(dnsLabel);
  checkResourceList(object.at("overhead", "podFixed"));
  checkLabels(object.at("scheduling", "nodeSelector"));
  object.at("scheduling", "tolerations").items.forEach(checkToleration);
};

// src/cluster/validation/kinds/storage.ts
function checkAccessModes(modes, detail) {
  for (const mode of modes.required(detail)?.items ?? []) {
    mode.called(modes.name).oneOf("ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod");
  }
  if (modes.items.some((mode) => mode.is("ReadWriteOncePod")) && modes.items.some((mode) => mode.isNot("ReadWriteOncePod"))) {
    modes.forbidden("may not use ReadWriteOncePod with other access modes");
  }
}
function checkDataSource(source) {
  requireAll(source, "name", "kind");
  const [group, kind] = [source.at("apiGroup"), source.at("kind")];
  group.optional?.check(dnsSubdomain);
  if (group.isUnset && kind.isNot("PersistentVolumeClaim")) {
    kind.called(source.name).invalid("must be 'PersistentVolumeClaim' when referencing the default apiGroup");
  }
}
function checkClaimSpec(spec) {
  checkAccessModes(spec.at("accessModes"), "at least 1 access mode is required");
  checkSelector(spec.at("selector"));
  const requests = spec.at("resources", "requests");
  const size = requests.entry("storage").called(`${spec.name}.resources[storage]`);
  if (!requests.mayHold("storage")) size.missing();
  checkPositiveQuantity(size);
  spec.at("storageClassName").optional?.check(dnsSubdomain);
  spec.at("volumeMode").written?.oneOf("Block", "Filesystem");
  if (spec.minor >= 34) spec.at("volumeAttributesClassName").optional?.check(dnsSubdomain);
  const [source, reference] = [spec.at("dataSource"), spec.at("dataSourceRef")];
  if (reference.isPresent) checkDataSource(reference);
  if (source.isPresent && (reference.isPresent || spec.path.length > 1 || isKeptDataSource(source.value)))
    checkDataSource(source);
  if (!source.isPresent || !reference.isPresent) return;
  if (["apiGroup", "kind", "name"].some(
    (key) => !reference.at(key).unknown && source.at(key).isNot(reference.at(key).value ?? "")
  )) {
    source.called(spec.name).invalid("must match dataSourceRef", { shown: source.name });
  }
}
var validateClaim = (object) => checkClaimSpec(object.at("spec"));
var REQUIRED_IN_SOURCE = {
  awsElasticBlockStore: ["volumeID"],
  azureDisk: ["diskName", "diskURI"],
  azureFile: ["secretName", "shareName"],
  cephfs: ["monitors"],
  cinder: ["volumeID"],
  flexVolume: ["driver"],
  gcePersistentDisk: ["pdName"],
  glusterfs: ["endpoints", "path"],
  hostPath: ["path"],
  iscsi: ["targetPortal", "iqn"],
  local: ["path"],
  nfs: ["server", "path"],
  portworxVolume: ["volumeID"],
  rbd: ["monitors", "image"],
  vsphereVolume: ["volumePath"]
};
function checkSharedSource(source) {
  const type = String(source.path.at(-1));
  const path = source.at("path");
  requireAll(source, ...REQUIRED_IN_SOURCE[type] ?? []);
  if (type === "nfs" && path.isSet && !path.text.startsWith("/")) path.invalid("must be an absolute path");
  if (type === "hostPath" || type === "local") path.check(noBacksteps);
  if (type === "hostPath") {
    source.at("type").oneOf("", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket");
  }
}
var SOURCES2 = [
  ...Object.keys(REQUIRED_IN_SOURCE),
  "csi",
  "fc",
  "flocker",
  "photonPersistentDisk",
  "quobyte",
  "scaleIO",
  "storageos"
];
function checkCsiVolume(csi) {
  csi.at("driver").required()?.check(csiDriverName);
  csi.at("volumeHandle").required();
  for (const secret of csi.members([
    "controllerPublishSecretRef",
    "controllerExpandSecretRef",
    "nodePublishSecretRef",
    "nodeExpandSecretRef"
  ]).present) {
    secret.at("name").required()?.check(dnsSubdomain);
    secret.at("namespace").required()?.check(dnsLabel);
  }
}
var validatePersistentVolume = (object) => {
  const spec = object.at("spec");
  const [capacity, affinity] = [spec.at("capacity"), spec.at("nodeAffinity")];
  checkAccessModes(spec.at("accessModes"));
  if (!capacity.mayHold("storage")) capacity.missing();
  for (const name of capacity.keys) {
    capacity.key(name).called(capacity.name).oneOf("storage");
    checkPositiveQuantity(capacity.entry(name));
  }
  spec.at("persistentVolumeReclaimPolicy").optional?.oneOf("Delete", "Recycle", "Retain");
  spec.at("storageClassName").optional?.check(dnsSubdomain);
  spec.at("volumeMode").written?.oneOf("Block", "Filesystem");
  const required = affinity.written?.at("required").required("must specify required node constraints");
  if (required) checkNodeSelector(required);
  if (spec.at("local").isPresent) affinity.required("Local volume requires node affinity");
  const { present, none } = spec.members(SOURCES2);
  if (none) spec.missing("must specify a volume type");
  for (const other of present.slice(1)) other.forbidden("may not specify more than 1 volume type");
  present.forEach(checkSharedSource);
  if (spec.at("csi").isPresent) checkCsiVolume(spec.at("csi"));
};
var validateStorageClass = (object) => {
  object.at("provisioner").required()?.check((text) => qualifiedName(text.toLowerCase()));
  object.at("reclaimPolicy").optional?.oneOf("Delete", "Retain");
  object.at("volumeBindingMode").written?.oneOf("Immediate", "WaitForFirstConsumer");
  if (object.at("parameters").keys.includes(""))
    object.at("parameters").invalid("field can not be empty.", { shown: "" });
  for (const term of object.at("allowedTopologies").items) {
    const expressions = term.at("matchLabelExpressions").items;
    uniqueNames(expressions, "key");
    for (const expression of expressions) {
      expression.at("key").check(qualifiedName);
      for (const value of repeated(expression.at("values").required()?.items ?? [])) value.duplicate();
    }
  }
};
var validateCsiDriver = (object) => {
  const spec = object.at("spec");
  spec.at("fsGroupPolicy").written?.oneOf("File", "None", "ReadWriteOnceWithFSType");
  for (const mode of spec.at("volumeLifecycleModes").items)
    mode.called("spec.volumeLifecycleModes").oneOf("Persistent", "Ephemeral");
  for (const token of spec.at("tokenRequests").items)
    token.at("expirationSeconds").atLeast(600, "may not specify a duration less than 10 minutes");
};

// src/cluster/validation/kinds/volumes.ts
var VOLUME_FIELDS = [
  "metadata.annotations",
  "metadata.labels",
  "metadata.name",
  "metadata.namespace",
  "metadata.uid"
];
var filePath = all(
  descendingPath,
  rule((text) => !/^\.\.[^/]/.test(text), "must not start with '..'")
);
function checkMode(mode) {
  mode.between(0, 511, "must be a number between 0 and 0777 (octal), both inclusive");
}
function checkFiles(source) {
  const isDownward = source.path.at(-1) === "downwardAPI";
  checkMode(source.at("defaultMode"));
  for (const item of source.at("items").items) {
    item.at("path").required()?.check(filePath);
    checkMode(item.at("mode"));
    if (!isDownward) {
      item.at("key").required();
      continue;
    }
    const { present, none } = item.members(["fieldRef", "resourceFieldRef"]);
    if (none) item.called(source.name).missing("one of fieldRef and resourceFieldRef is required");
    if (present.length > 1)
      item.called(source.name).invalid("fieldRef and resourceFieldRef can not be specified simultaneously", { shown: "resource" });
    if (item.at("fieldRef").isPresent) checkFieldRef(item.at("fieldRef"), VOLUME_FIELDS);
    else if (item.at("resourceFieldRef").isPresent) {
      item.at("resourceFieldRef", "containerName").required();
      checkResourceFieldRef(item.at("resourceFieldRef"));
    }
  }
}
function checkProjected(projected) {
  checkMode(projected.at("defaultMode"));
  const paths = [];
  for (const source of projected.at("sources").items) {
    const { present } = source.members(["secret", "configMap", "downwardAPI", "serviceAccountToken"]);
    if (present.length > 1) source.forbidden("may not specify more than 1 volume type per source");
    for (const named of source.members(["secret", "configMap"]).present) named.at("name").required();
    for (const files of present) {
      checkFiles(files);
      paths.push(...files.at("items").items.flatMap((item) => item.at("path").optional ?? []));
    }
    const token = source.at("serviceAccountToken").written;
    token?.at("path").required()?.check(filePath);
    token?.at("expirationSeconds").atLeast(600, "may not specify a duration less than 10 minutes");
    token?.at("expirationSeconds").between(-Infinity, 2 ** 32, "may not specify a duration larger than 2^32 seconds");
  }
  for (const path of repeated(paths)) path.called(projected.name).invalid("conflicting duplicate paths");
}
function checkSource(source) {
  switch (source.path.at(-1)) {
    case "emptyDir":
      if ((source.at("sizeLimit").quantity ?? 0n) < 0n)
        source.at("sizeLimit").forbidden("SizeLimit field must be a valid resource quantity");
      return;
    case "secret":
      requireAll(source, "secretName");
      return checkFiles(source);
    case "configMap":
      requireAll(source, "name");
      return checkFiles(source);
    case "downwardAPI":
      return checkFiles(source);
    case "projected":
      return checkProjected(source);
    case "persistentVolumeClaim":
      return requireAll(source, "claimName");
    case "gitRepo":
      source.at("directory").check(noBacksteps);
      return requireAll(source, "repository");
    case "csi":
      source.at("driver").required()?.check(csiDriverName);
      source.at("nodePublishSecretRef").written?.at("name").required()?.check(dnsSubdomain);
      return;
    case "ephemeral": {
      const template = source.at("volumeClaimTemplate").required();
      if (!template) return;
      checkLabels(template.at("metadata", "labels"));
      checkAnnotations(template.at("metadata", "annotations"));
      for (const key of ["name", "generateName", "namespace", "finalizers"])
        template.at("metadata", key).disallow("cannot be set");
      return checkClaimSpec(template.at("spec"));
    }
    default:
      return checkSharedSource(source);
  }
}
function checkVolumes(volumes) {
  uniqueNames(volumes);
  for (const volume of volumes) {
    volume.at("name").required()?.check(dnsLabel);
    const { present } = volume.members(volume.keys.filter((key) => key !== "name" && key !== "image"));
    for (const other of present.slice(1)) other.forbidden("may not specify more than 1 volume type");
    present.forEach(checkSource);
  }
}

// src/cluster/validation/kinds/pod.ts
var SYSCTL = "([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
var sysctlName = rule(
  (text) => text.length <= 253 && new RegExp(`^${SYSCTL}$`).test(text),
  `must have at most 253 characters and match regex ${SYSCTL}`
);
var containersOf = (pod) => [...pod.at("containers").items, ...pod.at("initContainers").items];
function volumesOf(pod, claimTemplates) {
  const named = [
    ...pod.at("volumes").items.map((volume) => [volume.at("name"), volume]),
    ...(claimTemplates?.items ?? []).map((claim) => [claim.at("metadata", "name"), claim.at("spec")])
  ];
  if (pod.at("volumes").unknown || claimTemplates?.unknown || named.some(([name]) => name.unknown)) return void 0;
  return new Map(named.map(([name, source]) => [name.text, source]));
}
function checkHostPorts(pod) {
  const portsOf = (container) => container.at("ports").items.filter((port) => port.at("hostPort").number);
  const addressOf = (port) => [port.at("protocol").value || "TCP", port.at("hostIP").value ?? "", port.at("hostPort").number].map(String).join("/");
  const groups = [pod.at("containers").items.flatMap(portsOf), ...pod.at("initContainers").items.map(portsOf)];
  for (const port of groups.flatMap((ports) => repeated(ports, addressOf)))
    port.at("hostPort").duplicate(addressOf(port));
  if (!pod.at("hostNetwork").is(true)) return;
  for (const port of pod.at("containers").items.flatMap(portsOf)) {
    if (port.at("containerPort").isNot(port.at("hostPort").value))
      port.at("hostPort").invalid("must match `containerPort` when `hostNetwork` is true");
  }
}
function checkSecurityContext2(pod) {
  const context = pod.at("securityContext");
  checkSharedSecurityContext(context);
  [context.at("fsGroup"), ...context.at("supplementalGroups").items].forEach(checkId);
  context.at("fsGroupChangePolicy").written?.oneOf("Always", "OnRootMismatch");
  if (pod.minor >= 33) {
    context.at("supplementalGroupsPolicy").written?.oneOf("Merge", "Strict");
    context.at("seLinuxChangePolicy").written?.oneOf("MountOption", "Recursive");
  }
  uniqueNames(context.at("sysctls").items);
  for (const sysctl of context.at("sysctls").items) {
    const name = sysctl.at("name");
    name.required()?.check(sysctlName);
    if (pod.at("hostNetwork").is(true) && /^net[./]/.test(name.text))
      name.invalid("may not be specified when 'hostNetwork' is true");
    if (pod.at("hostIPC").is(true) && /^(kernel\.(shm|msg|sem$)|fs\.mqueue\.)/.test(name.text))
      name.invalid("may not be specified when 'hostIPC' is true");
  }
  if (pod.at("shareProcessNamespace").is(true) && pod.at("hostPID").is(true)) {
    pod.at("shareProcessNamespace").invalid("ShareProcessNamespace and HostPID cannot both be enabled");
  }
  if (pod.minor >= 33 && pod.at("hostUsers").is(false)) {
    for (const shared of pod.members(["hostNetwork", "hostPID", "hostIPC"]).present) {
      if (shared.is(true)) shared.forbidden("when `hostUsers` is false");
    }
  }
}
function checkDns(pod) {
  const [policy, config] = [pod.at("dnsPolicy"), pod.at("dnsConfig")];
  policy.optional?.oneOf("ClusterFirstWithHostNet", "ClusterFirst", "Default", "None");
  const servers = config.at("nameservers");
  if (policy.is("None") && config.required("must provide `dnsConfig` when `dnsPolicy` is None")) {
    servers.required("must provide at least one DNS nameserver when `dnsPolicy` is None");
  }
  if (servers.items.length > 3) servers.invalid("must not have more than 3 nameservers");
  for (const server of servers.items) server.check(ipAddress);
  if (config.at("searches").items.length > 32) config.at("searches").invalid("must not have more than 32 search paths");
  for (const search of config.at("searches").items) {
    const relaxed = (text) => text === "." ? "a" : text.replace(/_/g, "a");
    search.check((text) => dnsSubdomain((pod.minor >= 33 ? relaxed(text) : text).replace(/\.$/, "")));
  }
  for (const option of config.at("options").items) option.at("name").called(option.name).required("must not be empty");
  for (const alias of pod.at("hostAliases").items) {
    alias.at("ip").check(ipAddress);
    for (const hostname of alias.at("hostnames").items) hostname.check(dnsSubdomain);
  }
  for (const key of ["hostname", "subdomain"]) pod.at(key).optional?.check(dnsLabel);
}
function checkOperatingSystem(pod) {
  const name = pod.at("os").written?.at("name");
  name?.required()?.oneOf("linux", "windows");
  const contexts = [pod, ...containersOf(pod)].map((holder) => holder.at("securityContext"));
  const linuxOnly = `appArmorProfile seLinuxOptions seccompProfile fsGroup fsGroupChangePolicy sysctls runAsUser runAsGroup
    supplementalGroups capabilities readOnlyRootFilesystem privileged allowPrivilegeEscalation procMount`.split(/\s+/);
  for (const context of contexts) {
    if (name?.is("linux")) context.at("windowsOptions").disallow("windows options cannot be set for a linux pod");
    if (name?.is("windows")) for (const key of linuxOnly) context.at(key).disallow("cannot be set for a windows pod");
  }
}
function checkResourceClaims(pod) {
  if (pod.minor < 34) return;
  uniqueNames(pod.at("resourceClaims").items);
  for (const claim of pod.at("resourceClaims").items) {
    claim.at("name").required()?.check(dnsLabel);
    const { present, none } = claim.members(["resourceClaimName", "resourceClaimTemplateName"]);
    for (const name of present) name.check(dnsSubdomain);
    if (none) claim.invalid("must specify one of: `resourceClaimName`, `resourceClaimTemplateName`");
    if (present.length > 1)
      claim.invalid("at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified");
  }
}
function checkPodResources(pod) {
  checkResources(pod.at("resources"), pod);
  for (const list of pod.at("resources").members(["limits", "requests"]).present) {
    for (const name of list.keys)
      if (!name.startsWith("hugepages-")) list.key(name).oneOf("cpu", "hugepages-", "memory");
  }
}
function checkPodSpec(pod, claimTemplates) {
  const claimed = (claimTemplates?.items ?? []).map((claim) => claim.at("metadata", "name"));
  checkVolumes(pod.at("volumes").items.filter((volume) => !claimed.some((name) => name.is(volume.at("name").value))));
  const volumes = volumesOf(pod, claimTemplates);
  pod.at("containers").required();
  uniqueNames(containersOf(pod));
  for (const container of containersOf(pod)) checkContainer(container, pod, volumes);
  checkHostPorts(pod);
  checkSecurityContext2(pod);
  checkDns(pod);
  checkOperatingSystem(pod);
  checkResourceClaims(pod);
  if (pod.minor >= 34) checkPodResources(pod);
  checkResourceList(pod.at("overhead"));
  pod.at("restartPolicy").optional?.oneOf("Always", "OnFailure", "Never");
  pod.at("activeDeadlineSeconds").written?.between(1, 2 ** 31 - 1);
  pod.at("preemptionPolicy").written?.oneOf("PreemptLowerPriority", "Never");
  const account = pod.at("serviceAccountName");
  (account.isUnset ? pod.at("serviceAccount").called(account.name) : account).optional?.check(dnsSubdomain);
  for (const key of ["nodeName", "priorityClassName"]) pod.at(key).optional?.check(dnsSubdomain);
  pod.at("runtimeClassName").written?.check(dnsSubdomain);
  checkLabels(pod.at("nodeSelector"));
  checkAffinity(pod.at("affinity"));
  pod.at("tolerations").items.forEach(checkToleration);
  checkSpread(pod.at("topologySpreadConstraints").items);
  for (const gate of pod.at("readinessGates").items) gate.at("conditionType").check(qualifiedName);
  uniqueNames(pod.at("schedulingGates").items);
  for (const gate of pod.at("schedulingGates").items) gate.at("name").called(gate.name).check(qualifiedName);
}
var APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";
function checkPodAnnotations(annotations, pod) {
  const names = containersOf(pod).map((container) => container.at("name"));
  const lacks = (name) => !pod.at("containers").unknown && !pod.at("initContainers").unknown && names.every((one) => one.isNot(name));
  for (const key of annotations.keys.filter((one) => one.startsWith(APP_ARMOR))) {
    const [name, profile] = [key.slice(APP_ARMOR.length), annotations.entry(key)];
    if (lacks(name)) annotations.key(key).invalid("container not found", { shown: name });
    if (!/^(|runtime\/default|unconfined|localhost\/.*)$/.test(profile.text))
      profile.invalid(`invalid AppArmor profile name: "${profile.text}"`);
  }
}
function checkPodTemplate(template, claimTemplates) {
  const annotations = template.at("metadata", "annotations").called(`${template.name}.annotations`);
  checkLabels(template.at("metadata", "labels").called(`${template.name}.labels`));
  checkAnnotations(annotations);
  checkPodAnnotations(annotations, template.at("spec"));
  checkPodSpec(template.at("spec"), claimTemplates);
  template.at("spec", "ephemeralContainers").disallow("ephemeral containers not allowed in pod template");
}
var validatePod = (object, update) => {
  const pod = object.at("spec");
  checkPodAnnotations(object.at("metadata", "annotations"), pod);
  checkPodSpec(pod);
  for (const container of containersOf(pod)) {
    container.at("image").check(rule((text) => text === text.trim(), "must not have leading or trailing whitespace"));
  }
  if (!update)
    pod.at("ephemeralContainers").disallow("cannot be set on create; use the ephemeralcontainers updates instead");
};

// src/cluster/validation/kinds/workloads.ts
function checkSelected(selector, template) {
  const labels = template.at("metadata", "labels");
  if (!selector.isPresent || isUnknown(JSON.stringify([selector.value, labels.value]))) return;
  if (matchesSelector(selector.value, fieldsAt(labels.value))) return;
  labels.invalid("`selector` does not match template `labels`", {
    shown: labels.value ?? null,
    fix: "Give the Pod template every label that the selector asks for."
  });
}
function checkWorkload(spec, kind) {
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
function hasDefaultedRollingUpdate({ old }, field) {
  const strategy = valueAt(old, "spec", field);
  const type = textAt(strategy, "type");
  if (isUnknown(strategy) || valueAt(strategy, "rollingUpdate")) return false;
  return type === void 0 || type === "RollingUpdate" && old.kind === "Deployment";
}
var IN_TWO_STEPS = "The server filled it in. First merge a change that writes rollingUpdate out, then change the type and remove it.";
var validateDeployment = (object, update) => {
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
    const stays = update && update.sender !== "helm-client-side" && hasDefaultedRollingUpdate(update, "strategy");
    if (rolling.isPresent) rolling.forbidden(detail, "Remove rollingUpdate.");
    else if (stays) rolling.forbidden(detail, IN_TWO_STEPS);
  } else if (!type.unknown) {
    const unavailable = rolling.at("maxUnavailable");
    const counts = [checkCountOrPercent(unavailable, true), checkCountOrPercent(rolling.at("maxSurge"))];
    if (counts.every((count) => count === 0)) unavailable.invalid("may not be 0 when `maxSurge` is 0");
  }
};
var validateReplicaSet = (object) => {
  checkWorkload(object.at("spec"), "ReplicaSet");
  checkPodTemplate(object.at("spec", "template"));
};
var validateDaemonSet = (object) => {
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
var validateStatefulSet = (object, update) => {
  const spec = object.at("spec");
  const [template, claims] = [spec.at("template"), spec.at("volumeClaimTemplates")];
  checkWorkload(spec, "StatefulSet");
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
  const isCleared = update?.sender === "helm-client-side" && valueAt(update.object, "spec", "updateStrategy", "rollingUpdate") === null;
  if (rolling.isPresent) rolling.invalid(detail, { fix: "Remove rollingUpdate." });
  else if (update && !isCleared && hasDefaultedRollingUpdate(update, "updateStrategy")) {
    rolling.invalid(detail, { shown: { partition: 0 }, fix: IN_TWO_STEPS });
  }
};
var validateStatefulSetPods = (object) => {
  const name = object.at("metadata", "name");
  if (leastBytes(name.text) > 52) {
    name.called("metadata.labels").invalid("must be no more than 63 characters", {
      shown: `${name.text}-<revision hash>`,
      fix: "Give the StatefulSet a name of at most 52 characters."
    });
  }
  if (object.minor < 34) checkPodTemplate(object.at("spec", "template"), object.at("spec", "volumeClaimTemplates"));
};
var validateDisruptionBudget = (object) => {
  const spec = object.at("spec");
  const { present } = spec.members(["minAvailable", "maxUnavailable"]);
  if (present.length > 1) spec.invalid("minAvailable and maxUnavailable cannot be both set");
  for (const bound of present) checkCountOrPercent(bound, true);
  checkSelector(spec.at("selector"));
  spec.at("unhealthyPodEvictionPolicy").written?.oneOf("AlwaysAllow", "IfHealthyBudget");
};

// src/cluster/validation/kinds/jobs.ts
function checkExitCodes(codes, pod) {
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
function checkFailurePolicy(spec) {
  const rules = spec.at("podFailurePolicy", "rules");
  rules.tooMany(20);
  for (const rule2 of rules.items) {
    const action = rule2.at("action");
    action.required('valid values: ["Count" "FailIndex" "FailJob" "Ignore"]')?.oneOf("Count", "FailIndex", "FailJob", "Ignore");
    if (action.is("FailIndex") && spec.at("backoffLimitPerIndex").isAbsent)
      action.invalid("requires the backoffLimitPerIndex to be set");
    const [codes, conditions] = [rule2.at("onExitCodes"), rule2.at("onPodConditions")];
    if (codes.isPresent) checkExitCodes(codes, spec.at("template", "spec"));
    for (const condition of conditions.items) {
      condition.at("type").check(qualifiedName);
      condition.at("status").optional?.oneOf("False", "True", "Unknown");
    }
    if (codes.isSet && conditions.isSet)
      rule2.invalid("specifying both OnExitCodes and OnPodConditions is not supported");
    if (codes.isUnset && conditions.isUnset)
      rule2.invalid("specifying one of OnExitCodes and OnPodConditions is required");
  }
}
function checkJobSpec(spec) {
  for (const key of [
    "parallelism",
    "completions",
    "activeDeadlineSeconds",
    "backoffLimit",
    "ttlSecondsAfterFinished",
    "backoffLimitPerIndex",
    "maxFailedIndexes"
  ]) {
    spec.at(key).atLeast(0);
  }
  const mode = spec.at("completionMode");
  mode.written?.oneOf("NonIndexed", "Indexed");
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
    spec.at("successPolicy").written?.at("rules").required("at least one rules must be specified when the successPolicy is specified");
  }
  if (spec.minor >= 32) spec.at("managedBy").written?.check(domainPrefixedPath);
  checkFailurePolicy(spec);
  const hasFailurePolicy = spec.at("podFailurePolicy").isPresent;
  spec.at("podReplacementPolicy").written?.oneOf("Failed", ...hasFailurePolicy ? [] : ["TerminatingOrFailed"]);
  checkPodTemplate(spec.at("template"));
  const restart = spec.at("template", "spec", "restartPolicy");
  if (restart.is("", "Always")) restart.missing('valid values: "OnFailure", "Never"');
  else if (hasFailurePolicy && restart.isNot("Never"))
    restart.invalid('only "Never" is supported when podFailurePolicy is specified');
}
var validateJob = (object, update) => {
  const spec = object.at("spec");
  const selector = spec.at("selector");
  checkJobSpec(spec);
  checkSelector(selector);
  if (spec.at("manualSelector").is(true)) {
    selector.required();
    checkSelected(selector, spec.at("template"));
  } else if (!update && !spec.at("manualSelector").unknown) {
    object.at("metadata", "name").called("spec.template.labels").check(labelValue);
    const generated = /^(batch\.kubernetes\.io\/)?(job-name|controller-uid)$/;
    const labels = selector.at("matchLabels");
    if (!isEmptySelector(selector) && labels.keys.some((key) => !generated.test(key) && !labels.key(key).unknown)) {
      selector.invalid("`selector` not auto-generated", { fix: "Remove the selector, or set manualSelector: true." });
    }
  }
};
var validateCronJob = (object, update) => {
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

// src/cluster/validation/kinds/namespaces.ts
var POD_SECURITY = "pod-security.kubernetes.io/";
var validateNamespace = (object, update) => {
  if (!update) for (const finalizer of object.at("spec", "finalizers").items) checkFinalizer(finalizer, true);
  const labels = object.at("metadata", "labels");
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
var COMPUTE = /^((requests\.|limits\.)?(cpu|memory)|pods)$/;
var STANDARD_IN_QUOTA = /^((requests\.|limits\.)?(cpu|memory|ephemeral-storage)|requests\.storage|(requests\.)?hugepages-.*|pods|resourcequotas|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|secrets|persistentvolumeclaims|configmaps)$/;
var SCOPES = [
  "Terminating",
  "NotTerminating",
  "BestEffort",
  "NotBestEffort",
  "PriorityClass",
  "CrossNamespacePodAffinity",
  "VolumeAttributesClass"
];
function checkScopes(scopes, hard) {
  for (const scope of scopes) {
    if (scope.isNot(...SCOPES)) scope.invalid("unsupported scope");
    if (scope.is("VolumeAttributesClass")) continue;
    const fits = (name) => scope.is("BestEffort") ? name === "pods" : COMPUTE.test(name);
    if (hard.keys.some((name) => STANDARD_IN_QUOTA.test(name) && !fits(name)))
      scope.invalid("unsupported scope applied to resource");
    if (scope.text.startsWith("Not") && scopes.some((other) => other.is(scope.text.slice(3))))
      scope.invalid("conflicting scopes");
  }
}
var validateQuota = (object) => {
  const spec = object.at("spec");
  const hard = spec.at("hard");
  for (const name of hard.keys) {
    hard.key(name).check(qualifiedName);
    if (!name.includes("/") && !STANDARD_IN_QUOTA.test(name))
      hard.key(name).invalid("must be a standard resource for quota");
    checkResourceAmount(name.startsWith("requests.") ? "" : name, hard.entry(name));
  }
  checkScopes(spec.at("scopes").items, hard);
  const expressions = spec.at("scopeSelector", "matchExpressions").items;
  checkScopes(
    expressions.map((expression) => expression.at("scopeName")),
    hard
  );
  for (const expression of expressions) {
    const [operator, values] = [expression.at("operator"), expression.at("values")];
    if (expression.at("scopeName").isNot("PriorityClass", "VolumeAttributesClass") && operator.isNot("Exists")) {
      operator.invalid(
        "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity"
      );
    } else if (operator.is("In", "NotIn"))
      values.required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector");
    else if (operator.isNot("Exists", "DoesNotExist")) operator.invalid("not a valid selector operator");
    else if (operator.isSet)
      values.optional?.invalid("must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector");
  }
};
var BOUNDS = { min: "min", defaultRequest: "default request", default: "default", max: "max" };
function checkLimit(limit) {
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
        if (low.quantity === void 0 || high.quantity === void 0 || low.quantity <= high.quantity) continue;
        low.invalid(`${lowWords} value ${String(low.value)} is greater than ${highWords} value ${String(high.value)}`);
      }
    }
  }
  for (const name of limit.at("maxLimitRequestRatio").keys) {
    const ratio = limit.at("maxLimitRequestRatio").entry(name);
    if ((ratio.quantity ?? QUANTITY_UNIT) < QUANTITY_UNIT) ratio.invalid(`ratio ${String(ratio.value)} is less than 1`);
  }
}
var validateLimitRange = (object) => {
  const limits = object.at("spec", "limits").items;
  uniqueNames(limits, "type");
  limits.forEach(checkLimit);
};

// src/cluster/validation/kinds/networking.ts
import { BlockList, isIP } from "node:net";
function checkTypedReference(reference) {
  reference.at("apiGroup").written?.check(dnsSubdomain);
  for (const key of ["kind", "name"]) reference.at(key).required()?.check(pathSegment);
}
function checkBackend(backend) {
  const { present, none } = backend.members(["service", "resource"]);
  if (none) backend.invalid("resource or service backend is required", { shown: "" });
  if (present.length > 1) backend.invalid("cannot set both resource and service backends", { shown: "" });
  if (backend.at("resource").isPresent) checkTypedReference(backend.at("resource"));
  const service = backend.at("service").written;
  if (!service) return;
  service.at("name").required()?.check(backend.minor >= 36 ? dnsLabel : dns1035Label);
  const [name, number] = [service.at("port", "name"), service.at("port", "number")];
  if (name.isSet && number.number) backend.invalid("cannot set both port name & port number", { shown: "" });
  else if (name.isUnset && number.is("", 0)) backend.missing("port name or number is required");
  name.optional?.check(portName);
  if (number.number) checkPort(number);
}
function checkPath(entry) {
  const [type, path] = [entry.at("pathType"), entry.at("path")];
  if (type.isAbsent) type.missing("pathType must be specified");
  else type.oneOf("Exact", "ImplementationSpecific", "Prefix");
  const isStrict = type.is("Exact", "Prefix");
  if ((isStrict || path.isSet) && !path.text.startsWith("/")) path.invalid("must be an absolute path");
  if (isStrict) {
    for (const part of ["//", "/./", "/../", "%2f", "%2F"])
      if (path.text.includes(part)) path.invalid(`must not contain '${part}'`);
    for (const end of ["/..", "/."]) if (path.text.endsWith(end)) path.invalid(`cannot end with '${end}'`);
  }
  checkBackend(entry.at("backend"));
}
var validateIngress = (object, update) => {
  const spec = object.at("spec");
  const [rules, fallback, className] = [spec.at("rules"), spec.at("defaultBackend"), spec.at("ingressClassName")];
  if (rules.isUnset && fallback.isAbsent)
    spec.invalid("either `defaultBackend` or `rules` must be specified", { shown: null });
  if (fallback.isPresent) checkBackend(fallback);
  for (const rule2 of rules.items) {
    const host = rule2.at("host");
    if (ipVersion(host.text) !== 0) host.invalid("must be a DNS name, not an IP address");
    host.optional?.check(hostPattern);
    rule2.at("http").written?.at("paths").required()?.items.forEach(checkPath);
  }
  for (const tls of spec.at("tls").items) {
    for (const host of tls.at("hosts").items) host.check(hostPattern);
    tls.at("secretName").optional?.check(dnsSubdomain);
  }
  className.written?.check(dnsSubdomain);
  const annotation = object.at("metadata", "annotations", "kubernetes.io/ingress.class").called("annotations.kubernetes.io/ingress.class");
  if (!update && className.isPresent && annotation.isNot(className.value)) {
    annotation.written?.invalid("must match `ingressClassName` when both are specified");
  }
};
var validateIngressClass = (object) => {
  object.at("spec", "controller").required()?.check(domainPrefixedPath);
  const parameters = object.at("spec", "parameters").written;
  if (!parameters) return;
  checkTypedReference(parameters);
  const [scope, namespace] = [parameters.at("scope"), parameters.at("namespace")];
  scope.written?.oneOf("Cluster", "Namespace");
  if (scope.is("Namespace")) namespace.required("`parameters.scope` is set to 'Namespace'")?.check(dnsLabel);
  if (scope.is("", "Cluster")) namespace.written?.forbidden("`parameters.scope` is set to 'Cluster'");
};
function checkIpBlock(block) {
  block.at("cidr").required()?.check(cidr);
  const whole = parseCidr(block.at("cidr").text);
  for (const exception of block.at("except").items) {
    exception.check(cidr);
    const part = parseCidr(exception.text);
    if (!whole || !part || !isIP(whole.address) || !isIP(part.address)) continue;
    const range = new BlockList();
    range.addSubnet(whole.address, whole.length, whole.family);
    if (part.family !== whole.family || part.length <= whole.length || !range.check(part.address, part.family)) {
      exception.invalid("must be a strict subset of `cidr`");
    }
  }
}
function checkPeer(peer) {
  const { present, none } = peer.members(["podSelector", "namespaceSelector", "ipBlock"]);
  if (none) peer.missing("must specify a peer");
  checkSelector(peer.at("podSelector"));
  checkSelector(peer.at("namespaceSelector"));
  if (!peer.at("ipBlock").isPresent) return;
  checkIpBlock(peer.at("ipBlock"));
  if (present.length > 1) peer.forbidden("may not specify both ipBlock and another peer");
}
function checkPolicyPort(entry) {
  const [port, end] = [entry.at("port"), entry.at("endPort")];
  entry.at("protocol").written?.oneOf("TCP", "UDP", "SCTP");
  if (port.isPresent) checkPortOrName(port);
  if (!end.isPresent) return;
  checkPort(end);
  if (port.isAbsent) end.invalid("may not be specified when `port` is not specified");
  else if (port.text) end.invalid("may not be specified when `port` is non-numeric");
  else end.atLeast(port.number ?? 0, "must be greater than or equal to `port`");
}
var validateNetworkPolicy = (object) => {
  const spec = object.at("spec");
  checkSelector(spec.at("podSelector"));
  for (const rule2 of [...spec.at("ingress").items, ...spec.at("egress").items]) {
    rule2.at("ports").items.forEach(checkPolicyPort);
    [...rule2.at("from").items, ...rule2.at("to").items].forEach(checkPeer);
  }
  const types = spec.at("policyTypes");
  if (types.items.length > 2) types.invalid("may not specify more than two policyTypes");
  for (const type of types.items) type.oneOf("Ingress", "Egress");
};

// src/cluster/validation/kinds/rbac.ts
var GROUP = "rbac.authorization.k8s.io";
function checkRule2(rule2, isNamespaced) {
  rule2.at("verbs").required("verbs must contain at least one value");
  const urls = rule2.at("nonResourceURLs");
  if (urls.isUnset) {
    rule2.at("apiGroups").required("resource rules must supply at least one api group");
    rule2.at("resources").required("resource rules must supply at least one resource");
  } else if (isNamespaced) urls.invalid("namespaced rules cannot apply to non-resource URLs");
  else if (["apiGroups", "resources", "resourceNames"].some((key) => rule2.at(key).isSet)) {
    urls.invalid("rules cannot apply to both regular resources and non-resource URLs");
  }
}
var validateRole = (object) => {
  for (const rule2 of object.at("rules").items) checkRule2(rule2, object.at("kind").is("Role"));
  const selectors = object.at("aggregationRule").written?.at("clusterRoleSelectors");
  for (const selector of selectors?.required("at least one clusterRoleSelector required if aggregationRule is non-nil")?.items ?? []) {
    checkSelector(selector);
  }
};
var validateBinding = (object) => {
  const isNamespaced = object.at("kind").is("RoleBinding");
  const role = object.at("roleRef");
  role.at("apiGroup").optional?.oneOf(GROUP);
  role.at("kind").oneOf(...isNamespaced ? ["Role"] : [], "ClusterRole");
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

// src/cluster/validation/kinds/service.ts
function checkRoutableAddress(address) {
  address.check(ipAddress);
  if (address.is("0.0.0.0", "::")) address.invalid(`may not be unspecified (${address.text})`);
  if (/^127\.|^::1$/.test(address.text)) address.invalid("may not be in the loopback range (127.0.0.0/8, ::1/128)");
  if (/^169\.254\.|^fe80:/.test(address.text))
    address.invalid("may not be in the link-local range (169.254.0.0/16, fe80::/10)");
}
function checkPorts2(ports, namesAreRequired = ports.length > 1) {
  for (const port of ports) {
    if (namesAreRequired) port.at("name").required();
    port.at("name").optional?.check(dnsLabel);
    checkPort(port.at("port"));
    port.at("protocol").optional?.oneOf(...PROTOCOLS);
    port.at("appProtocol").written?.check(qualifiedName);
  }
}
function checkServicePorts(spec, changesType) {
  const ports = spec.at("ports").items;
  checkPorts2(ports);
  uniqueNames(ports);
  for (const port of ports) {
    if (port.at("targetPort").isNot("", 0)) checkPortOrName(port.at("targetPort"));
    const nodePort = port.at("nodePort");
    if (!changesType && nodePort.number && spec.at("type").is("", "ClusterIP"))
      nodePort.forbidden("may not be used when `type` is 'ClusterIP'");
  }
  for (const key of ["port", "nodePort"]) {
    const numbered = ports.filter((port) => port.at(key).number);
    const withProtocol = (port) => `${String(port.at(key).value)}/${port.at("protocol").value || "TCP"}`;
    for (const port of repeated(numbered, withProtocol)) port.at(key).duplicate();
  }
}
function checkAddresses(spec) {
  const [address, addresses, families, policy] = [
    spec.at("clusterIP"),
    spec.at("clusterIPs"),
    spec.at("ipFamilies"),
    spec.at("ipFamilyPolicy")
  ];
  const primary = address.called("spec.clusterIPs[0]");
  if (address.isNot("", "None")) primary.check(ipAddress);
  if (address.is("None") && spec.at("type").is("LoadBalancer", "NodePort")) {
    primary.invalid(`may not be set to 'None' for ${spec.at("type").text} services`);
  }
  for (const one of addresses.items) if (one.isNot("None")) one.check(ipAddress);
  policy.written?.oneOf("PreferDualStack", "RequireDualStack", "SingleStack");
  for (const family of families.items) family.oneOf("IPv4", "IPv6");
  for (const family of repeated(families.items)) family.duplicate();
  if (families.items.length > 1 && policy.is("SingleStack")) {
    policy.invalid("must be 'RequireDualStack' or 'PreferDualStack' when multiple IP families are specified");
  }
}
var validateService = (object, update) => {
  const spec = object.at("spec");
  const type = spec.at("type");
  const changesType = update !== void 0 && type.isNot(textAt(update.old, "spec", "type") ?? "");
  type.optional?.oneOf("ClusterIP", "ExternalName", "LoadBalancer", "NodePort");
  const staysHeadless = textAt(update?.old, "spec", "clusterIP") === "None";
  if (type.isNot("ExternalName") && spec.at("clusterIP").isNot("None") && !staysHeadless) spec.at("ports").required();
  checkServicePorts(spec, changesType);
  checkLabels(spec.at("selector"));
  if (type.is("ExternalName")) {
    spec.at("externalName").required()?.check((text) => dnsSubdomain(text.replace(/\.$/, "")));
    for (const key of changesType ? [] : ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]) {
      spec.at(key).disallow("may not be set for ExternalName services");
    }
  } else if (!type.unknown) checkAddresses(spec);
  spec.at("externalIPs").items.forEach(checkRoutableAddress);
  spec.at("sessionAffinity").optional?.oneOf("ClientIP", "None");
  if (spec.at("sessionAffinity").is("ClientIP")) {
    spec.at("sessionAffinityConfig", "clientIP", "timeoutSeconds").written?.between(1, 86400, "must be greater than 0 and less than 86400");
  }
  spec.at("internalTrafficPolicy").written?.oneOf("Cluster", "Local");
  if (spec.minor >= 31)
    spec.at("trafficDistribution").written?.oneOf("PreferClose", "PreferSameZone", "PreferSameNode");
  const [ranges, external, healthPort] = [
    spec.at("loadBalancerSourceRanges"),
    spec.at("externalTrafficPolicy"),
    spec.at("healthCheckNodePort")
  ];
  for (const range of ranges.items) range.check((text) => cidr(text.trim()));
  if (type.is("LoadBalancer", "NodePort")) external.optional?.oneOf("Cluster", "Local");
  if (type.is("LoadBalancer")) spec.at("loadBalancerClass").written?.check(qualifiedName);
  const onlyLoadBalancers = "may only be used when `type` is 'LoadBalancer'";
  if (type.isNot("LoadBalancer")) ranges.called("spec.LoadBalancerSourceRanges").disallow(onlyLoadBalancers);
  if (changesType) return;
  if (type.isNot("LoadBalancer")) {
    for (const key of ["allocateLoadBalancerNodePorts", "loadBalancerClass"])
      spec.at(key).written?.forbidden(onlyLoadBalancers);
  }
  if (type.is("ExternalName") || type.is("", "ClusterIP") && spec.at("externalIPs").isUnset) {
    external.optional?.invalid("may only be set for externally-accessible services");
  }
  if (!valueAt(update?.old, "spec", "externalTrafficPolicy") && healthPort.number && (type.isNot("LoadBalancer") || external.isNot("Local"))) {
    healthPort.invalid("may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'");
  }
};
var validateEndpoints = (object) => {
  for (const subset of object.at("subsets").items) {
    const lists = [subset.at("addresses"), subset.at("notReadyAddresses")];
    if (lists.every((list) => list.isUnset)) subset.missing("must specify `addresses` or `notReadyAddresses`");
    for (const address of lists.flatMap((list) => list.items)) {
      checkRoutableAddress(address.at("ip"));
      address.at("hostname").optional?.check(dnsLabel);
      address.at("nodeName").written?.check(dnsSubdomain);
    }
    checkPorts2(subset.at("ports").items);
  }
};
var validateEndpointSlice = (object) => {
  const type = object.at("addressType");
  type.required()?.oneOf("FQDN", "IPv4", "IPv6");
  for (const endpoint of object.at("endpoints").items) {
    for (const address of endpoint.at("addresses").required("must contain at least 1 address")?.items ?? []) {
      if (!type.is("IPv4", "IPv6")) continue;
      if (`IPv${ipVersion(address.text)}` === type.text) checkRoutableAddress(address);
      else if (ipVersion(address.text) === 0) address.check(ipAddress);
      else address.invalid(`must be an ${type.text} address`);
    }
    endpoint.at("hostname").written?.check(dnsLabel);
    endpoint.at("nodeName").written?.check(dnsSubdomain);
  }
  const ports = object.at("ports").items;
  for (const name of repeated(ports.map((port) => port.at("name")))) name.duplicate();
  for (const port of ports) {
    port.at("name").optional?.check(dnsLabel);
    port.at("protocol").written?.oneOf(...PROTOCOLS);
    port.at("appProtocol").written?.check(qualifiedName);
  }
};

// src/cluster/validation/schemas/kubernetes.json
var kubernetes_default = { kinds: {
  "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration": "admissionregistration.v1.MutatingWebhookConfiguration",
  "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy": "admissionregistration.v1.ValidatingAdmissionPolicy",
  "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding": "admissionregistration.v1.ValidatingAdmissionPolicyBinding",
  "admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration": "admissionregistration.v1.ValidatingWebhookConfiguration",
  "apiextensions.k8s.io/v1 CustomResourceDefinition": "apiextensions.v1.CustomResourceDefinition",
  "apiregistration.k8s.io/v1 APIService": "apiregistration.v1.APIService",
  "apps/v1 ControllerRevision": "apps.v1.ControllerRevision",
  "apps/v1 DaemonSet": "apps.v1.DaemonSet",
  "apps/v1 Deployment": "apps.v1.Deployment",
  "apps/v1 ReplicaSet": "apps.v1.ReplicaSet",
  "apps/v1 StatefulSet": "apps.v1.StatefulSet",
  "autoscaling/v1 HorizontalPodAutoscaler": "autoscaling.v1.HorizontalPodAutoscaler",
  "autoscaling/v2 HorizontalPodAutoscaler": "autoscaling.v2.HorizontalPodAutoscaler",
  "batch/v1 CronJob": "batch.v1.CronJob",
  "batch/v1 Job": "batch.v1.Job",
  "certificates.k8s.io/v1 CertificateSigningRequest": "certificates.v1.CertificateSigningRequest",
  "coordination.k8s.io/v1 Lease": "coordination.v1.Lease",
  "discovery.k8s.io/v1 EndpointSlice": "discovery.v1.EndpointSlice",
  "events.k8s.io/v1 Event": "events.v1.Event",
  "flowcontrol.apiserver.k8s.io/v1 FlowSchema": "flowcontrol.v1.FlowSchema",
  "flowcontrol.apiserver.k8s.io/v1 PriorityLevelConfiguration": "flowcontrol.v1.PriorityLevelConfiguration",
  "networking.k8s.io/v1 IPAddress": "networking.v1.IPAddress",
  "networking.k8s.io/v1 Ingress": "networking.v1.Ingress",
  "networking.k8s.io/v1 IngressClass": "networking.v1.IngressClass",
  "networking.k8s.io/v1 NetworkPolicy": "networking.v1.NetworkPolicy",
  "networking.k8s.io/v1 ServiceCIDR": "networking.v1.ServiceCIDR",
  "node.k8s.io/v1 RuntimeClass": "node.v1.RuntimeClass",
  "policy/v1 PodDisruptionBudget": "policy.v1.PodDisruptionBudget",
  "rbac.authorization.k8s.io/v1 ClusterRole": "rbac.v1.ClusterRole",
  "rbac.authorization.k8s.io/v1 ClusterRoleBinding": "rbac.v1.ClusterRoleBinding",
  "rbac.authorization.k8s.io/v1 Role": "rbac.v1.Role",
  "rbac.authorization.k8s.io/v1 RoleBinding": "rbac.v1.RoleBinding",
  "resource.k8s.io/v1 DeviceClass": "resource.v1.DeviceClass",
  "resource.k8s.io/v1 ResourceClaim": "resource.v1.ResourceClaim",
  "resource.k8s.io/v1 ResourceClaimTemplate": "resource.v1.ResourceClaimTemplate",
  "resource.k8s.io/v1 ResourceSlice": "resource.v1.ResourceSlice",
  "scheduling.k8s.io/v1 PriorityClass": "scheduling.v1.PriorityClass",
  "storage.k8s.io/v1 CSIDriver": "storage.v1.CSIDriver",
  "storage.k8s.io/v1 CSINode": "storage.v1.CSINode",
  "storage.k8s.io/v1 CSIStorageCapacity": "storage.v1.CSIStorageCapacity",
  "storage.k8s.io/v1 StorageClass": "storage.v1.StorageClass",
  "storage.k8s.io/v1 VolumeAttachment": "storage.v1.VolumeAttachment",
  "storage.k8s.io/v1 VolumeAttributesClass": "storage.v1.VolumeAttributesClass",
  "v1 ConfigMap": "ConfigMap",
  "v1 Endpoints": "Endpoints",
  "v1 Event": "Event",
  "v1 LimitRange": "LimitRange",
  "v1 Namespace": "Namespace",
  "v1 Node": "Node",
  "v1 PersistentVolume": "PersistentVolume",
  "v1 PersistentVolumeClaim": "PersistentVolumeClaim",
  "v1 Pod": "Pod",
  "v1 PodTemplate": "PodTemplate",
  "v1 ReplicationController": "ReplicationController",
  "v1 ResourceQuota": "ResourceQuota",
  "v1 Secret": "Secret",
  "v1 Service": "Service",
  "v1 ServiceAccount": "ServiceAccount"
}, types: {
  AWSElasticBlockStoreVolumeSource: { fsType: "string", partition: "int32", readOnly: "boolean", volumeID: "string" },
  Affinity: { nodeAffinity: "NodeAffinity", podAffinity: "PodAffinity", podAntiAffinity: "PodAntiAffinity" },
  AppArmorProfile: { localhostProfile: "string", type: "string" },
  AzureDiskVolumeSource: { cachingMode: "string", diskName: "string", diskURI: "string", fsType: "string", kind: "string", readOnly: "boolean" },
  AzureFilePersistentVolumeSource: { readOnly: "boolean", secretName: "string", secretNamespace: "string", shareName: "string" },
  AzureFileVolumeSource: { readOnly: "boolean", secretName: "string", shareName: "string" },
  CSIPersistentVolumeSource: { controllerExpandSecretRef: "SecretReference", controllerPublishSecretRef: "SecretReference", driver: "string", fsType: "string", nodeExpandSecretRef: "SecretReference", nodePublishSecretRef: "SecretReference", nodeStageSecretRef: "SecretReference", readOnly: "boolean", volumeAttributes: "{}string", volumeHandle: "string" },
  CSIVolumeSource: { driver: "string", fsType: "string", nodePublishSecretRef: "LocalObjectReference", readOnly: "boolean", volumeAttributes: "{}string" },
  Capabilities: { add: "[]string", drop: "[]string" },
  CephFSPersistentVolumeSource: { monitors: "[]string", path: "string", readOnly: "boolean", secretFile: "string", secretRef: "SecretReference", user: "string" },
  CephFSVolumeSource: { monitors: "[]string", path: "string", readOnly: "boolean", secretFile: "string", secretRef: "LocalObjectReference", user: "string" },
  CinderPersistentVolumeSource: { fsType: "string", readOnly: "boolean", secretRef: "SecretReference", volumeID: "string" },
  CinderVolumeSource: { fsType: "string", readOnly: "boolean", secretRef: "LocalObjectReference", volumeID: "string" },
  ClientIPConfig: { timeoutSeconds: "int32" },
  ClusterTrustBundleProjection: { labelSelector: "LabelSelector", name: "string", optional: "boolean", path: "string", signerName: "string" },
  ConfigMap: { apiVersion: "string", binaryData: "{}bytes", data: "{}string", immutable: "boolean", kind: "string", metadata: "ObjectMeta" },
  ConfigMapEnvSource: { name: "string", optional: "boolean" },
  ConfigMapKeySelector: { key: "string", name: "string", optional: "boolean" },
  ConfigMapNodeConfigSource: { kubeletConfigKey: "string", name: "string", namespace: "string", resourceVersion: "string", uid: "string" },
  ConfigMapProjection: { items: "[]KeyToPath", name: "string", optional: "boolean" },
  ConfigMapVolumeSource: { defaultMode: "int32", items: "[]KeyToPath", name: "string", optional: "boolean" },
  Container: { args: "[]string", command: "[]string", env: "[name]EnvVar", envFrom: "[]EnvFromSource", image: "string", imagePullPolicy: "string", lifecycle: "Lifecycle", livenessProbe: "Probe", name: "string", ports: "[containerPort,protocol=TCP]ContainerPort", readinessProbe: "Probe", resizePolicy: "[]ContainerResizePolicy", resources: "ResourceRequirements", restartPolicy: "string", restartPolicyRules: "[]ContainerRestartRule", securityContext: "SecurityContext", startupProbe: "Probe", stdin: "boolean", stdinOnce: "boolean", terminationMessagePath: "string", terminationMessagePolicy: "string", tty: "boolean", volumeDevices: "[devicePath]VolumeDevice", volumeMounts: "[mountPath]VolumeMount", workingDir: "string" },
  ContainerPort: { containerPort: "int32", hostIP: "string", hostPort: "int32", name: "string", protocol: "string" },
  ContainerResizePolicy: { resourceName: "string", restartPolicy: "string" },
  ContainerRestartRule: { action: "string", exitCodes: "ContainerRestartRuleOnExitCodes" },
  ContainerRestartRuleOnExitCodes: { operator: "string", values: "[.]int32" },
  DownwardAPIProjection: { items: "[]DownwardAPIVolumeFile" },
  DownwardAPIVolumeFile: { fieldRef: "ObjectFieldSelector", mode: "int32", path: "string", resourceFieldRef: "ResourceFieldSelector" },
  DownwardAPIVolumeSource: { defaultMode: "int32", items: "[]DownwardAPIVolumeFile" },
  EmptyDirVolumeSource: { medium: "string", sizeLimit: "quantity" },
  EndpointAddress: { hostname: "string", ip: "string", nodeName: "string", targetRef: "ObjectReference" },
  EndpointPort: { appProtocol: "string", name: "string", port: "int32", protocol: "string" },
  EndpointSubset: { addresses: "[]EndpointAddress", notReadyAddresses: "[]EndpointAddress", ports: "[]EndpointPort" },
  Endpoints: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", subsets: "[]EndpointSubset" },
  EnvFromSource: { configMapRef: "ConfigMapEnvSource", prefix: "string", secretRef: "SecretEnvSource" },
  EnvVar: { name: "string", value: "string", valueFrom: "EnvVarSource" },
  EnvVarSource: { configMapKeyRef: "ConfigMapKeySelector", fieldRef: "ObjectFieldSelector", fileKeyRef: "FileKeySelector", resourceFieldRef: "ResourceFieldSelector", secretKeyRef: "SecretKeySelector" },
  EphemeralContainer: { args: "[]string", command: "[]string", env: "[name]EnvVar", envFrom: "[]EnvFromSource", image: "string", imagePullPolicy: "string", lifecycle: "Lifecycle", livenessProbe: "Probe", name: "string", ports: "[containerPort,protocol=TCP]ContainerPort", readinessProbe: "Probe", resizePolicy: "[]ContainerResizePolicy", resources: "ResourceRequirements", restartPolicy: "string", restartPolicyRules: "[]ContainerRestartRule", securityContext: "SecurityContext", startupProbe: "Probe", stdin: "boolean", stdinOnce: "boolean", targetContainerName: "string", terminationMessagePath: "string", terminationMessagePolicy: "string", tty: "boolean", volumeDevices: "[devicePath]VolumeDevice", volumeMounts: "[mountPath]VolumeMount", workingDir: "string" },
  EphemeralVolumeSource: { volumeClaimTemplate: "PersistentVolumeClaimTemplate" },
  Event: { action: "string", apiVersion: "string", count: "int32", eventTime: "time", firstTimestamp: "time", involvedObject: "ObjectReference", kind: "string", lastTimestamp: "time", message: "string", metadata: "ObjectMeta", reason: "string", related: "ObjectReference", reportingComponent: "string", reportingInstance: "string", series: "EventSeries", source: "EventSource", type: "string" },
  EventSeries: { count: "int32", lastObservedTime: "time" },
  EventSource: { component: "string", host: "string" },
  ExecAction: { command: "[]string" },
  FCVolumeSource: { fsType: "string", lun: "int32", readOnly: "boolean", targetWWNs: "[]string", wwids: "[]string" },
  FileKeySelector: { key: "string", optional: "boolean", path: "string", volumeName: "string" },
  FlexPersistentVolumeSource: { driver: "string", fsType: "string", options: "{}string", readOnly: "boolean", secretRef: "SecretReference" },
  FlexVolumeSource: { driver: "string", fsType: "string", options: "{}string", readOnly: "boolean", secretRef: "LocalObjectReference" },
  FlockerVolumeSource: { datasetName: "string", datasetUUID: "string" },
  GCEPersistentDiskVolumeSource: { fsType: "string", partition: "int32", pdName: "string", readOnly: "boolean" },
  GRPCAction: { port: "int32", service: "string" },
  GitRepoVolumeSource: { directory: "string", repository: "string", revision: "string" },
  GlusterfsPersistentVolumeSource: { endpoints: "string", endpointsNamespace: "string", path: "string", readOnly: "boolean" },
  GlusterfsVolumeSource: { endpoints: "string", path: "string", readOnly: "boolean" },
  HTTPGetAction: { host: "string", httpHeaders: "[]HTTPHeader", path: "string", port: "int-or-string", scheme: "string" },
  HTTPHeader: { name: "string", value: "string" },
  HostAlias: { hostnames: "[]string", ip: "string" },
  HostPathVolumeSource: { path: "string", type: "string" },
  ISCSIPersistentVolumeSource: { chapAuthDiscovery: "boolean", chapAuthSession: "boolean", fsType: "string", initiatorName: "string", iqn: "string", iscsiInterface: "string", lun: "int32", portals: "[]string", readOnly: "boolean", secretRef: "SecretReference", targetPortal: "string" },
  ISCSIVolumeSource: { chapAuthDiscovery: "boolean", chapAuthSession: "boolean", fsType: "string", initiatorName: "string", iqn: "string", iscsiInterface: "string", lun: "int32", portals: "[]string", readOnly: "boolean", secretRef: "LocalObjectReference", targetPortal: "string" },
  ImageVolumeSource: { pullPolicy: "string", reference: "string" },
  KeyToPath: { key: "string", mode: "int32", path: "string" },
  LabelSelector: { matchExpressions: "[]LabelSelectorRequirement", matchLabels: "{}string" },
  LabelSelectorRequirement: { key: "string", operator: "string", values: "[]string" },
  Lifecycle: { postStart: "LifecycleHandler", preStop: "LifecycleHandler", stopSignal: "string" },
  LifecycleHandler: { exec: "ExecAction", httpGet: "HTTPGetAction", sleep: "SleepAction", tcpSocket: "TCPSocketAction" },
  LimitRange: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "LimitRangeSpec" },
  LimitRangeItem: { default: "{}quantity", defaultRequest: "{}quantity", max: "{}quantity", maxLimitRequestRatio: "{}quantity", min: "{}quantity", type: "string" },
  LimitRangeSpec: { limits: "[]LimitRangeItem" },
  LocalObjectReference: { name: "string" },
  LocalVolumeSource: { fsType: "string", path: "string" },
  ManagedFieldsEntry: { apiVersion: "string", fieldsType: "string", fieldsV1: "any", manager: "string", operation: "string", subresource: "string", time: "time" },
  NFSVolumeSource: { path: "string", readOnly: "boolean", server: "string" },
  Namespace: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "NamespaceSpec", status: "any" },
  NamespaceSpec: { finalizers: "[]string" },
  Node: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "NodeSpec", status: "any" },
  NodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: "[]PreferredSchedulingTerm", requiredDuringSchedulingIgnoredDuringExecution: "NodeSelector" },
  NodeConfigSource: { configMap: "ConfigMapNodeConfigSource" },
  NodeSelector: { nodeSelectorTerms: "[]NodeSelectorTerm" },
  NodeSelectorRequirement: { key: "string", operator: "string", values: "[]string" },
  NodeSelectorTerm: { matchExpressions: "[]NodeSelectorRequirement", matchFields: "[]NodeSelectorRequirement" },
  NodeSpec: { configSource: "NodeConfigSource", externalID: "string", podCIDR: "string", podCIDRs: "[.]string", providerID: "string", taints: "[]Taint", unschedulable: "boolean" },
  ObjectFieldSelector: { apiVersion: "string", fieldPath: "string" },
  ObjectMeta: { annotations: "{}string", creationTimestamp: "time", deletionGracePeriodSeconds: "int64", deletionTimestamp: "time", finalizers: "[.]string", generateName: "string", generation: "int64", labels: "{}string", managedFields: "[]ManagedFieldsEntry", name: "string", namespace: "string", ownerReferences: "[uid]OwnerReference", resourceVersion: "string", selfLink: "string", uid: "string" },
  ObjectReference: { apiVersion: "string", fieldPath: "string", kind: "string", name: "string", namespace: "string", resourceVersion: "string", uid: "string" },
  OwnerReference: { apiVersion: "string", blockOwnerDeletion: "boolean", controller: "boolean", kind: "string", name: "string", uid: "string" },
  PersistentVolume: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "PersistentVolumeSpec", status: "any" },
  PersistentVolumeClaim: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "PersistentVolumeClaimSpec", status: "any" },
  PersistentVolumeClaimSpec: { accessModes: "[]string", dataSource: "TypedLocalObjectReference", dataSourceRef: "TypedObjectReference", resources: "VolumeResourceRequirements", selector: "LabelSelector", storageClassName: "string", volumeAttributesClassName: "string", volumeMode: "string", volumeName: "string" },
  PersistentVolumeClaimTemplate: { metadata: "ObjectMeta", spec: "PersistentVolumeClaimSpec" },
  PersistentVolumeClaimVolumeSource: { claimName: "string", readOnly: "boolean" },
  PersistentVolumeSpec: { accessModes: "[]string", awsElasticBlockStore: "AWSElasticBlockStoreVolumeSource", azureDisk: "AzureDiskVolumeSource", azureFile: "AzureFilePersistentVolumeSource", capacity: "{}quantity", cephfs: "CephFSPersistentVolumeSource", cinder: "CinderPersistentVolumeSource", claimRef: "ObjectReference", csi: "CSIPersistentVolumeSource", fc: "FCVolumeSource", flexVolume: "FlexPersistentVolumeSource", flocker: "FlockerVolumeSource", gcePersistentDisk: "GCEPersistentDiskVolumeSource", glusterfs: "GlusterfsPersistentVolumeSource", hostPath: "HostPathVolumeSource", iscsi: "ISCSIPersistentVolumeSource", local: "LocalVolumeSource", mountOptions: "[]string", nfs: "NFSVolumeSource", nodeAffinity: "VolumeNodeAffinity", persistentVolumeReclaimPolicy: "string", photonPersistentDisk: "PhotonPersistentDiskVolumeSource", portworxVolume: "PortworxVolumeSource", quobyte: "QuobyteVolumeSource", rbd: "RBDPersistentVolumeSource", scaleIO: "ScaleIOPersistentVolumeSource", storageClassName: "string", storageos: "StorageOSPersistentVolumeSource", volumeAttributesClassName: "string", volumeMode: "string", vsphereVolume: "VsphereVirtualDiskVolumeSource" },
  PhotonPersistentDiskVolumeSource: { fsType: "string", pdID: "string" },
  Pod: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "PodSpec", status: "any" },
  PodAffinity: { preferredDuringSchedulingIgnoredDuringExecution: "[]WeightedPodAffinityTerm", requiredDuringSchedulingIgnoredDuringExecution: "[]PodAffinityTerm" },
  PodAffinityTerm: { labelSelector: "LabelSelector", matchLabelKeys: "[]string", mismatchLabelKeys: "[]string", namespaceSelector: "LabelSelector", namespaces: "[]string", topologyKey: "string" },
  PodAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: "[]WeightedPodAffinityTerm", requiredDuringSchedulingIgnoredDuringExecution: "[]PodAffinityTerm" },
  PodCertificateProjection: { certificateChainPath: "string", credentialBundlePath: "string", keyPath: "string", keyType: "string", maxExpirationSeconds: "int32", signerName: "string" },
  PodDNSConfig: { nameservers: "[]string", options: "[]PodDNSConfigOption", searches: "[]string" },
  PodDNSConfigOption: { name: "string", value: "string" },
  PodOS: { name: "string" },
  PodReadinessGate: { conditionType: "string" },
  PodResourceClaim: { name: "string", resourceClaimName: "string", resourceClaimTemplateName: "string" },
  PodSchedulingGate: { name: "string" },
  PodSecurityContext: { appArmorProfile: "AppArmorProfile", fsGroup: "int64", fsGroupChangePolicy: "string", runAsGroup: "int64", runAsNonRoot: "boolean", runAsUser: "int64", seLinuxChangePolicy: "string", seLinuxOptions: "SELinuxOptions", seccompProfile: "SeccompProfile", supplementalGroups: "[]int64", supplementalGroupsPolicy: "string", sysctls: "[]Sysctl", windowsOptions: "WindowsSecurityContextOptions" },
  PodSpec: { activeDeadlineSeconds: "int64", affinity: "Affinity", automountServiceAccountToken: "boolean", containers: "[name]Container", dnsConfig: "PodDNSConfig", dnsPolicy: "string", enableServiceLinks: "boolean", ephemeralContainers: "[name]EphemeralContainer", hostAliases: "[ip]HostAlias", hostIPC: "boolean", hostNetwork: "boolean", hostPID: "boolean", hostUsers: "boolean", hostname: "string", hostnameOverride: "string", imagePullSecrets: "[name]LocalObjectReference", initContainers: "[name]Container", nodeName: "string", nodeSelector: "{}string", os: "PodOS", overhead: "{}quantity", preemptionPolicy: "string", priority: "int32", priorityClassName: "string", readinessGates: "[]PodReadinessGate", resourceClaims: "[name]PodResourceClaim", resources: "ResourceRequirements", restartPolicy: "string", runtimeClassName: "string", schedulerName: "string", schedulingGates: "[name]PodSchedulingGate", securityContext: "PodSecurityContext", serviceAccount: "string", serviceAccountName: "string", setHostnameAsFQDN: "boolean", shareProcessNamespace: "boolean", subdomain: "string", terminationGracePeriodSeconds: "int64", tolerations: "[]Toleration", topologySpreadConstraints: "[topologyKey,whenUnsatisfiable]TopologySpreadConstraint", volumes: "[name]Volume" },
  PodTemplate: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", template: "PodTemplateSpec" },
  PodTemplateSpec: { metadata: "ObjectMeta", spec: "PodSpec" },
  PortworxVolumeSource: { fsType: "string", readOnly: "boolean", volumeID: "string" },
  PreferredSchedulingTerm: { preference: "NodeSelectorTerm", weight: "int32" },
  Probe: { exec: "ExecAction", failureThreshold: "int32", grpc: "GRPCAction", httpGet: "HTTPGetAction", initialDelaySeconds: "int32", periodSeconds: "int32", successThreshold: "int32", tcpSocket: "TCPSocketAction", terminationGracePeriodSeconds: "int64", timeoutSeconds: "int32" },
  ProjectedVolumeSource: { defaultMode: "int32", sources: "[]VolumeProjection" },
  QuobyteVolumeSource: { group: "string", readOnly: "boolean", registry: "string", tenant: "string", user: "string", volume: "string" },
  RBDPersistentVolumeSource: { fsType: "string", image: "string", keyring: "string", monitors: "[]string", pool: "string", readOnly: "boolean", secretRef: "SecretReference", user: "string" },
  RBDVolumeSource: { fsType: "string", image: "string", keyring: "string", monitors: "[]string", pool: "string", readOnly: "boolean", secretRef: "LocalObjectReference", user: "string" },
  ReplicationController: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "ReplicationControllerSpec", status: "any" },
  ReplicationControllerSpec: { minReadySeconds: "int32", replicas: "int32", selector: "{}string", template: "PodTemplateSpec" },
  ResourceClaim: { name: "string", request: "string" },
  ResourceFieldSelector: { containerName: "string", divisor: "quantity", resource: "string" },
  ResourceQuota: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "ResourceQuotaSpec", status: "any" },
  ResourceQuotaSpec: { hard: "{}quantity", scopeSelector: "ScopeSelector", scopes: "[]string" },
  ResourceRequirements: { claims: "[name]ResourceClaim", limits: "{}quantity", requests: "{}quantity" },
  SELinuxOptions: { level: "string", role: "string", type: "string", user: "string" },
  ScaleIOPersistentVolumeSource: { fsType: "string", gateway: "string", protectionDomain: "string", readOnly: "boolean", secretRef: "SecretReference", sslEnabled: "boolean", storageMode: "string", storagePool: "string", system: "string", volumeName: "string" },
  ScaleIOVolumeSource: { fsType: "string", gateway: "string", protectionDomain: "string", readOnly: "boolean", secretRef: "LocalObjectReference", sslEnabled: "boolean", storageMode: "string", storagePool: "string", system: "string", volumeName: "string" },
  ScopeSelector: { matchExpressions: "[]ScopedResourceSelectorRequirement" },
  ScopedResourceSelectorRequirement: { operator: "string", scopeName: "string", values: "[]string" },
  SeccompProfile: { localhostProfile: "string", type: "string" },
  Secret: { apiVersion: "string", data: "{}bytes", immutable: "boolean", kind: "string", metadata: "ObjectMeta", stringData: "{}string", type: "string" },
  SecretEnvSource: { name: "string", optional: "boolean" },
  SecretKeySelector: { key: "string", name: "string", optional: "boolean" },
  SecretProjection: { items: "[]KeyToPath", name: "string", optional: "boolean" },
  SecretReference: { name: "string", namespace: "string" },
  SecretVolumeSource: { defaultMode: "int32", items: "[]KeyToPath", optional: "boolean", secretName: "string" },
  SecurityContext: { allowPrivilegeEscalation: "boolean", appArmorProfile: "AppArmorProfile", capabilities: "Capabilities", privileged: "boolean", procMount: "string", readOnlyRootFilesystem: "boolean", runAsGroup: "int64", runAsNonRoot: "boolean", runAsUser: "int64", seLinuxOptions: "SELinuxOptions", seccompProfile: "SeccompProfile", windowsOptions: "WindowsSecurityContextOptions" },
  Service: { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "ServiceSpec", status: "any" },
  ServiceAccount: { apiVersion: "string", automountServiceAccountToken: "boolean", imagePullSecrets: "[]LocalObjectReference", kind: "string", metadata: "ObjectMeta", secrets: "[name]ObjectReference" },
  ServiceAccountTokenProjection: { audience: "string", expirationSeconds: "int64", path: "string" },
  ServicePort: { appProtocol: "string", name: "string", nodePort: "int32", port: "int32", protocol: "string", targetPort: "int-or-string" },
  ServiceSpec: { allocateLoadBalancerNodePorts: "boolean", clusterIP: "string", clusterIPs: "[]string", externalIPs: "[]string", externalName: "string", externalTrafficPolicy: "string", healthCheckNodePort: "int32", internalTrafficPolicy: "string", ipFamilies: "[]string", ipFamilyPolicy: "string", loadBalancerClass: "string", loadBalancerIP: "string", loadBalancerSourceRanges: "[]string", ports: "[port,protocol=TCP]ServicePort", publishNotReadyAddresses: "boolean", selector: "{}string", sessionAffinity: "string", sessionAffinityConfig: "SessionAffinityConfig", trafficDistribution: "string", type: "string" },
  SessionAffinityConfig: { clientIP: "ClientIPConfig" },
  SleepAction: { seconds: "int64" },
  StorageOSPersistentVolumeSource: { fsType: "string", readOnly: "boolean", secretRef: "ObjectReference", volumeName: "string", volumeNamespace: "string" },
  StorageOSVolumeSource: { fsType: "string", readOnly: "boolean", secretRef: "LocalObjectReference", volumeName: "string", volumeNamespace: "string" },
  Sysctl: { name: "string", value: "string" },
  TCPSocketAction: { host: "string", port: "int-or-string" },
  Taint: { effect: "string", key: "string", timeAdded: "time", value: "string" },
  Toleration: { effect: "string", key: "string", operator: "string", tolerationSeconds: "int64", value: "string" },
  TopologySelectorLabelRequirement: { key: "string", values: "[]string" },
  TopologySelectorTerm: { matchLabelExpressions: "[]TopologySelectorLabelRequirement" },
  TopologySpreadConstraint: { labelSelector: "LabelSelector", matchLabelKeys: "[]string", maxSkew: "int32", minDomains: "int32", nodeAffinityPolicy: "string", nodeTaintsPolicy: "string", topologyKey: "string", whenUnsatisfiable: "string" },
  TypedLocalObjectReference: { apiGroup: "string", kind: "string", name: "string" },
  TypedObjectReference: { apiGroup: "string", kind: "string", name: "string", namespace: "string" },
  Volume: { awsElasticBlockStore: "AWSElasticBlockStoreVolumeSource", azureDisk: "AzureDiskVolumeSource", azureFile: "AzureFileVolumeSource", cephfs: "CephFSVolumeSource", cinder: "CinderVolumeSource", configMap: "ConfigMapVolumeSource", csi: "CSIVolumeSource", downwardAPI: "DownwardAPIVolumeSource", emptyDir: "EmptyDirVolumeSource", ephemeral: "EphemeralVolumeSource", fc: "FCVolumeSource", flexVolume: "FlexVolumeSource", flocker: "FlockerVolumeSource", gcePersistentDisk: "GCEPersistentDiskVolumeSource", gitRepo: "GitRepoVolumeSource", glusterfs: "GlusterfsVolumeSource", hostPath: "HostPathVolumeSource", image: "ImageVolumeSource", iscsi: "ISCSIVolumeSource", name: "string", nfs: "NFSVolumeSource", persistentVolumeClaim: "PersistentVolumeClaimVolumeSource", photonPersistentDisk: "PhotonPersistentDiskVolumeSource", portworxVolume: "PortworxVolumeSource", projected: "ProjectedVolumeSource", quobyte: "QuobyteVolumeSource", rbd: "RBDVolumeSource", scaleIO: "ScaleIOVolumeSource", secret: "SecretVolumeSource", storageos: "StorageOSVolumeSource", vsphereVolume: "VsphereVirtualDiskVolumeSource" },
  VolumeDevice: { devicePath: "string", name: "string" },
  VolumeMount: { mountPath: "string", mountPropagation: "string", name: "string", readOnly: "boolean", recursiveReadOnly: "string", subPath: "string", subPathExpr: "string" },
  VolumeNodeAffinity: { required: "NodeSelector" },
  VolumeProjection: { clusterTrustBundle: "ClusterTrustBundleProjection", configMap: "ConfigMapProjection", downwardAPI: "DownwardAPIProjection", podCertificate: "PodCertificateProjection", secret: "SecretProjection", serviceAccountToken: "ServiceAccountTokenProjection" },
  VolumeResourceRequirements: { limits: "{}quantity", requests: "{}quantity" },
  VsphereVirtualDiskVolumeSource: { fsType: "string", storagePolicyID: "string", storagePolicyName: "string", volumePath: "string" },
  WeightedPodAffinityTerm: { podAffinityTerm: "PodAffinityTerm", weight: "int32" },
  WindowsSecurityContextOptions: { gmsaCredentialSpec: "string", gmsaCredentialSpecName: "string", hostProcess: "boolean", runAsUserName: "string" },
  "admissionregistration.v1.AuditAnnotation": { key: "string", valueExpression: "string" },
  "admissionregistration.v1.MatchCondition": { expression: "string", name: "string" },
  "admissionregistration.v1.MatchResources": { excludeResourceRules: "[]admissionregistration.v1.NamedRuleWithOperations", matchPolicy: "string", namespaceSelector: "LabelSelector", objectSelector: "LabelSelector", resourceRules: "[]admissionregistration.v1.NamedRuleWithOperations" },
  "admissionregistration.v1.MutatingWebhook": { admissionReviewVersions: "[]string", clientConfig: "admissionregistration.v1.WebhookClientConfig", failurePolicy: "string", matchConditions: "[name]admissionregistration.v1.MatchCondition", matchPolicy: "string", name: "string", namespaceSelector: "LabelSelector", objectSelector: "LabelSelector", reinvocationPolicy: "string", rules: "[]admissionregistration.v1.RuleWithOperations", sideEffects: "string", timeoutSeconds: "int32" },
  "admissionregistration.v1.MutatingWebhookConfiguration": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", webhooks: "[name]admissionregistration.v1.MutatingWebhook" },
  "admissionregistration.v1.NamedRuleWithOperations": { apiGroups: "[]string", apiVersions: "[]string", operations: "[]string", resourceNames: "[]string", resources: "[]string", scope: "string" },
  "admissionregistration.v1.ParamKind": { apiVersion: "string", kind: "string" },
  "admissionregistration.v1.ParamRef": { name: "string", namespace: "string", parameterNotFoundAction: "string", selector: "LabelSelector" },
  "admissionregistration.v1.RuleWithOperations": { apiGroups: "[]string", apiVersions: "[]string", operations: "[]string", resources: "[]string", scope: "string" },
  "admissionregistration.v1.ServiceReference": { name: "string", namespace: "string", path: "string", port: "int32" },
  "admissionregistration.v1.ValidatingAdmissionPolicy": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "admissionregistration.v1.ValidatingAdmissionPolicySpec", status: "any" },
  "admissionregistration.v1.ValidatingAdmissionPolicyBinding": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec" },
  "admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec": { matchResources: "admissionregistration.v1.MatchResources", paramRef: "admissionregistration.v1.ParamRef", policyName: "string", validationActions: "[.]string" },
  "admissionregistration.v1.ValidatingAdmissionPolicySpec": { auditAnnotations: "[]admissionregistration.v1.AuditAnnotation", failurePolicy: "string", matchConditions: "[name]admissionregistration.v1.MatchCondition", matchConstraints: "admissionregistration.v1.MatchResources", paramKind: "admissionregistration.v1.ParamKind", validations: "[]admissionregistration.v1.Validation", variables: "[name]admissionregistration.v1.Variable" },
  "admissionregistration.v1.ValidatingWebhook": { admissionReviewVersions: "[]string", clientConfig: "admissionregistration.v1.WebhookClientConfig", failurePolicy: "string", matchConditions: "[name]admissionregistration.v1.MatchCondition", matchPolicy: "string", name: "string", namespaceSelector: "LabelSelector", objectSelector: "LabelSelector", rules: "[]admissionregistration.v1.RuleWithOperations", sideEffects: "string", timeoutSeconds: "int32" },
  "admissionregistration.v1.ValidatingWebhookConfiguration": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", webhooks: "[name]admissionregistration.v1.ValidatingWebhook" },
  "admissionregistration.v1.Validation": { expression: "string", message: "string", messageExpression: "string", reason: "string" },
  "admissionregistration.v1.Variable": { expression: "string", name: "string" },
  "admissionregistration.v1.WebhookClientConfig": { caBundle: "bytes", service: "admissionregistration.v1.ServiceReference", url: "string" },
  "apiextensions.v1.CustomResourceColumnDefinition": { description: "string", format: "string", jsonPath: "string", name: "string", priority: "int32", type: "string" },
  "apiextensions.v1.CustomResourceConversion": { strategy: "string", webhook: "apiextensions.v1.WebhookConversion" },
  "apiextensions.v1.CustomResourceDefinition": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "apiextensions.v1.CustomResourceDefinitionSpec", status: "any" },
  "apiextensions.v1.CustomResourceDefinitionNames": { categories: "[]string", kind: "string", listKind: "string", plural: "string", shortNames: "[]string", singular: "string" },
  "apiextensions.v1.CustomResourceDefinitionSpec": { conversion: "apiextensions.v1.CustomResourceConversion", group: "string", names: "apiextensions.v1.CustomResourceDefinitionNames", preserveUnknownFields: "boolean", scope: "string", versions: "[]apiextensions.v1.CustomResourceDefinitionVersion" },
  "apiextensions.v1.CustomResourceDefinitionVersion": { additionalPrinterColumns: "[]apiextensions.v1.CustomResourceColumnDefinition", deprecated: "boolean", deprecationWarning: "string", name: "string", schema: "apiextensions.v1.CustomResourceValidation", selectableFields: "[]apiextensions.v1.SelectableField", served: "boolean", storage: "boolean", subresources: "apiextensions.v1.CustomResourceSubresources" },
  "apiextensions.v1.CustomResourceSubresourceScale": { labelSelectorPath: "string", specReplicasPath: "string", statusReplicasPath: "string" },
  "apiextensions.v1.CustomResourceSubresources": { scale: "apiextensions.v1.CustomResourceSubresourceScale", status: "any" },
  "apiextensions.v1.CustomResourceValidation": { openAPIV3Schema: "any" },
  "apiextensions.v1.SelectableField": { jsonPath: "string" },
  "apiextensions.v1.ServiceReference": { name: "string", namespace: "string", path: "string", port: "int32" },
  "apiextensions.v1.WebhookClientConfig": { caBundle: "bytes", service: "apiextensions.v1.ServiceReference", url: "string" },
  "apiextensions.v1.WebhookConversion": { clientConfig: "apiextensions.v1.WebhookClientConfig", conversionReviewVersions: "[]string" },
  "apiregistration.v1.APIService": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "apiregistration.v1.APIServiceSpec", status: "any" },
  "apiregistration.v1.APIServiceSpec": { caBundle: "bytes", group: "string", groupPriorityMinimum: "int32", insecureSkipTLSVerify: "boolean", service: "apiregistration.v1.ServiceReference", version: "string", versionPriority: "int32" },
  "apiregistration.v1.ServiceReference": { name: "string", namespace: "string", port: "int32" },
  "apps.v1.ControllerRevision": { apiVersion: "string", data: "any", kind: "string", metadata: "ObjectMeta", revision: "int64" },
  "apps.v1.DaemonSet": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "apps.v1.DaemonSetSpec", status: "any" },
  "apps.v1.DaemonSetSpec": { minReadySeconds: "int32", revisionHistoryLimit: "int32", selector: "LabelSelector", template: "PodTemplateSpec", updateStrategy: "apps.v1.DaemonSetUpdateStrategy" },
  "apps.v1.DaemonSetUpdateStrategy": { rollingUpdate: "apps.v1.RollingUpdateDaemonSet", type: "string" },
  "apps.v1.Deployment": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "apps.v1.DeploymentSpec", status: "any" },
  "apps.v1.DeploymentSpec": { minReadySeconds: "int32", paused: "boolean", progressDeadlineSeconds: "int32", replicas: "int32", revisionHistoryLimit: "int32", selector: "LabelSelector", strategy: "apps.v1.DeploymentStrategy", template: "PodTemplateSpec" },
  "apps.v1.DeploymentStrategy": { rollingUpdate: "apps.v1.RollingUpdateDeployment", type: "string" },
  "apps.v1.ReplicaSet": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "apps.v1.ReplicaSetSpec", status: "any" },
  "apps.v1.ReplicaSetSpec": { minReadySeconds: "int32", replicas: "int32", selector: "LabelSelector", template: "PodTemplateSpec" },
  "apps.v1.RollingUpdateDaemonSet": { maxSurge: "int-or-string", maxUnavailable: "int-or-string" },
  "apps.v1.RollingUpdateDeployment": { maxSurge: "int-or-string", maxUnavailable: "int-or-string" },
  "apps.v1.RollingUpdateStatefulSetStrategy": { maxUnavailable: "int-or-string", partition: "int32" },
  "apps.v1.StatefulSet": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "apps.v1.StatefulSetSpec", status: "any" },
  "apps.v1.StatefulSetOrdinals": { start: "int32" },
  "apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy": { whenDeleted: "string", whenScaled: "string" },
  "apps.v1.StatefulSetSpec": { minReadySeconds: "int32", ordinals: "apps.v1.StatefulSetOrdinals", persistentVolumeClaimRetentionPolicy: "apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy", podManagementPolicy: "string", replicas: "int32", revisionHistoryLimit: "int32", selector: "LabelSelector", serviceName: "string", template: "PodTemplateSpec", updateStrategy: "apps.v1.StatefulSetUpdateStrategy", volumeClaimTemplates: "[]PersistentVolumeClaim" },
  "apps.v1.StatefulSetUpdateStrategy": { rollingUpdate: "apps.v1.RollingUpdateStatefulSetStrategy", type: "string" },
  "autoscaling.v1.CrossVersionObjectReference": { apiVersion: "string", kind: "string", name: "string" },
  "autoscaling.v1.HorizontalPodAutoscaler": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "autoscaling.v1.HorizontalPodAutoscalerSpec", status: "any" },
  "autoscaling.v1.HorizontalPodAutoscalerSpec": { maxReplicas: "int32", minReplicas: "int32", scaleTargetRef: "autoscaling.v1.CrossVersionObjectReference", targetCPUUtilizationPercentage: "int32" },
  "autoscaling.v2.ContainerResourceMetricSource": { container: "string", name: "string", target: "autoscaling.v2.MetricTarget" },
  "autoscaling.v2.CrossVersionObjectReference": { apiVersion: "string", kind: "string", name: "string" },
  "autoscaling.v2.ExternalMetricSource": { metric: "autoscaling.v2.MetricIdentifier", target: "autoscaling.v2.MetricTarget" },
  "autoscaling.v2.HPAScalingPolicy": { periodSeconds: "int32", type: "string", value: "int32" },
  "autoscaling.v2.HPAScalingRules": { policies: "[]autoscaling.v2.HPAScalingPolicy", selectPolicy: "string", stabilizationWindowSeconds: "int32", tolerance: "quantity" },
  "autoscaling.v2.HorizontalPodAutoscaler": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "autoscaling.v2.HorizontalPodAutoscalerSpec", status: "any" },
  "autoscaling.v2.HorizontalPodAutoscalerBehavior": { scaleDown: "autoscaling.v2.HPAScalingRules", scaleUp: "autoscaling.v2.HPAScalingRules" },
  "autoscaling.v2.HorizontalPodAutoscalerSpec": { behavior: "autoscaling.v2.HorizontalPodAutoscalerBehavior", maxReplicas: "int32", metrics: "[]autoscaling.v2.MetricSpec", minReplicas: "int32", scaleTargetRef: "autoscaling.v2.CrossVersionObjectReference" },
  "autoscaling.v2.MetricIdentifier": { name: "string", selector: "LabelSelector" },
  "autoscaling.v2.MetricSpec": { containerResource: "autoscaling.v2.ContainerResourceMetricSource", external: "autoscaling.v2.ExternalMetricSource", object: "autoscaling.v2.ObjectMetricSource", pods: "autoscaling.v2.PodsMetricSource", resource: "autoscaling.v2.ResourceMetricSource", type: "string" },
  "autoscaling.v2.MetricTarget": { averageUtilization: "int32", averageValue: "quantity", type: "string", value: "quantity" },
  "autoscaling.v2.ObjectMetricSource": { describedObject: "autoscaling.v2.CrossVersionObjectReference", metric: "autoscaling.v2.MetricIdentifier", target: "autoscaling.v2.MetricTarget" },
  "autoscaling.v2.PodsMetricSource": { metric: "autoscaling.v2.MetricIdentifier", target: "autoscaling.v2.MetricTarget" },
  "autoscaling.v2.ResourceMetricSource": { name: "string", target: "autoscaling.v2.MetricTarget" },
  "batch.v1.CronJob": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "batch.v1.CronJobSpec", status: "any" },
  "batch.v1.CronJobSpec": { concurrencyPolicy: "string", failedJobsHistoryLimit: "int32", jobTemplate: "batch.v1.JobTemplateSpec", schedule: "string", startingDeadlineSeconds: "int64", successfulJobsHistoryLimit: "int32", suspend: "boolean", timeZone: "string" },
  "batch.v1.Job": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "batch.v1.JobSpec", status: "any" },
  "batch.v1.JobSpec": { activeDeadlineSeconds: "int64", backoffLimit: "int32", backoffLimitPerIndex: "int32", completionMode: "string", completions: "int32", managedBy: "string", manualSelector: "boolean", maxFailedIndexes: "int32", parallelism: "int32", podFailurePolicy: "batch.v1.PodFailurePolicy", podReplacementPolicy: "string", selector: "LabelSelector", successPolicy: "batch.v1.SuccessPolicy", suspend: "boolean", template: "PodTemplateSpec", ttlSecondsAfterFinished: "int32" },
  "batch.v1.JobTemplateSpec": { metadata: "ObjectMeta", spec: "batch.v1.JobSpec" },
  "batch.v1.PodFailurePolicy": { rules: "[]batch.v1.PodFailurePolicyRule" },
  "batch.v1.PodFailurePolicyOnExitCodesRequirement": { containerName: "string", operator: "string", values: "[.]int32" },
  "batch.v1.PodFailurePolicyOnPodConditionsPattern": { status: "string", type: "string" },
  "batch.v1.PodFailurePolicyRule": { action: "string", onExitCodes: "batch.v1.PodFailurePolicyOnExitCodesRequirement", onPodConditions: "[]batch.v1.PodFailurePolicyOnPodConditionsPattern" },
  "batch.v1.SuccessPolicy": { rules: "[]batch.v1.SuccessPolicyRule" },
  "batch.v1.SuccessPolicyRule": { succeededCount: "int32", succeededIndexes: "string" },
  "certificates.v1.CertificateSigningRequest": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "certificates.v1.CertificateSigningRequestSpec", status: "any" },
  "certificates.v1.CertificateSigningRequestSpec": { expirationSeconds: "int32", extra: "{}[]string", groups: "[]string", request: "bytes", signerName: "string", uid: "string", usages: "[]string", username: "string" },
  "coordination.v1.Lease": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "coordination.v1.LeaseSpec" },
  "coordination.v1.LeaseSpec": { acquireTime: "time", holderIdentity: "string", leaseDurationSeconds: "int32", leaseTransitions: "int32", preferredHolder: "string", renewTime: "time", strategy: "string" },
  "discovery.v1.Endpoint": { addresses: "[.]string", conditions: "discovery.v1.EndpointConditions", deprecatedTopology: "{}string", hints: "discovery.v1.EndpointHints", hostname: "string", nodeName: "string", targetRef: "ObjectReference", zone: "string" },
  "discovery.v1.EndpointConditions": { ready: "boolean", serving: "boolean", terminating: "boolean" },
  "discovery.v1.EndpointHints": { forNodes: "[]discovery.v1.ForNode", forZones: "[]discovery.v1.ForZone" },
  "discovery.v1.EndpointPort": { appProtocol: "string", name: "string", port: "int32", protocol: "string" },
  "discovery.v1.EndpointSlice": { addressType: "string", apiVersion: "string", endpoints: "[]discovery.v1.Endpoint", kind: "string", metadata: "ObjectMeta", ports: "[]discovery.v1.EndpointPort" },
  "discovery.v1.ForNode": { name: "string" },
  "discovery.v1.ForZone": { name: "string" },
  "events.v1.Event": { action: "string", apiVersion: "string", deprecatedCount: "int32", deprecatedFirstTimestamp: "time", deprecatedLastTimestamp: "time", deprecatedSource: "EventSource", eventTime: "time", kind: "string", metadata: "ObjectMeta", note: "string", reason: "string", regarding: "ObjectReference", related: "ObjectReference", reportingController: "string", reportingInstance: "string", series: "events.v1.EventSeries", type: "string" },
  "events.v1.EventSeries": { count: "int32", lastObservedTime: "time" },
  "flowcontrol.v1.ExemptPriorityLevelConfiguration": { lendablePercent: "int32", nominalConcurrencyShares: "int32" },
  "flowcontrol.v1.FlowDistinguisherMethod": { type: "string" },
  "flowcontrol.v1.FlowSchema": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "flowcontrol.v1.FlowSchemaSpec", status: "any" },
  "flowcontrol.v1.FlowSchemaSpec": { distinguisherMethod: "flowcontrol.v1.FlowDistinguisherMethod", matchingPrecedence: "int32", priorityLevelConfiguration: "flowcontrol.v1.PriorityLevelConfigurationReference", rules: "[]flowcontrol.v1.PolicyRulesWithSubjects" },
  "flowcontrol.v1.GroupSubject": { name: "string" },
  "flowcontrol.v1.LimitResponse": { queuing: "flowcontrol.v1.QueuingConfiguration", type: "string" },
  "flowcontrol.v1.LimitedPriorityLevelConfiguration": { borrowingLimitPercent: "int32", lendablePercent: "int32", limitResponse: "flowcontrol.v1.LimitResponse", nominalConcurrencyShares: "int32" },
  "flowcontrol.v1.NonResourcePolicyRule": { nonResourceURLs: "[.]string", verbs: "[.]string" },
  "flowcontrol.v1.PolicyRulesWithSubjects": { nonResourceRules: "[]flowcontrol.v1.NonResourcePolicyRule", resourceRules: "[]flowcontrol.v1.ResourcePolicyRule", subjects: "[]flowcontrol.v1.Subject" },
  "flowcontrol.v1.PriorityLevelConfiguration": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "flowcontrol.v1.PriorityLevelConfigurationSpec", status: "any" },
  "flowcontrol.v1.PriorityLevelConfigurationReference": { name: "string" },
  "flowcontrol.v1.PriorityLevelConfigurationSpec": { exempt: "flowcontrol.v1.ExemptPriorityLevelConfiguration", limited: "flowcontrol.v1.LimitedPriorityLevelConfiguration", type: "string" },
  "flowcontrol.v1.QueuingConfiguration": { handSize: "int32", queueLengthLimit: "int32", queues: "int32" },
  "flowcontrol.v1.ResourcePolicyRule": { apiGroups: "[.]string", clusterScope: "boolean", namespaces: "[.]string", resources: "[.]string", verbs: "[.]string" },
  "flowcontrol.v1.ServiceAccountSubject": { name: "string", namespace: "string" },
  "flowcontrol.v1.Subject": { group: "flowcontrol.v1.GroupSubject", kind: "string", serviceAccount: "flowcontrol.v1.ServiceAccountSubject", user: "flowcontrol.v1.UserSubject" },
  "flowcontrol.v1.UserSubject": { name: "string" },
  "networking.v1.HTTPIngressPath": { backend: "networking.v1.IngressBackend", path: "string", pathType: "string" },
  "networking.v1.HTTPIngressRuleValue": { paths: "[]networking.v1.HTTPIngressPath" },
  "networking.v1.IPAddress": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "networking.v1.IPAddressSpec" },
  "networking.v1.IPAddressSpec": { parentRef: "networking.v1.ParentReference" },
  "networking.v1.IPBlock": { cidr: "string", except: "[]string" },
  "networking.v1.Ingress": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "networking.v1.IngressSpec", status: "any" },
  "networking.v1.IngressBackend": { resource: "TypedLocalObjectReference", service: "networking.v1.IngressServiceBackend" },
  "networking.v1.IngressClass": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "networking.v1.IngressClassSpec" },
  "networking.v1.IngressClassParametersReference": { apiGroup: "string", kind: "string", name: "string", namespace: "string", scope: "string" },
  "networking.v1.IngressClassSpec": { controller: "string", parameters: "networking.v1.IngressClassParametersReference" },
  "networking.v1.IngressRule": { host: "string", http: "networking.v1.HTTPIngressRuleValue" },
  "networking.v1.IngressServiceBackend": { name: "string", port: "networking.v1.ServiceBackendPort" },
  "networking.v1.IngressSpec": { defaultBackend: "networking.v1.IngressBackend", ingressClassName: "string", rules: "[]networking.v1.IngressRule", tls: "[]networking.v1.IngressTLS" },
  "networking.v1.IngressTLS": { hosts: "[]string", secretName: "string" },
  "networking.v1.NetworkPolicy": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "networking.v1.NetworkPolicySpec" },
  "networking.v1.NetworkPolicyEgressRule": { ports: "[]networking.v1.NetworkPolicyPort", to: "[]networking.v1.NetworkPolicyPeer" },
  "networking.v1.NetworkPolicyIngressRule": { from: "[]networking.v1.NetworkPolicyPeer", ports: "[]networking.v1.NetworkPolicyPort" },
  "networking.v1.NetworkPolicyPeer": { ipBlock: "networking.v1.IPBlock", namespaceSelector: "LabelSelector", podSelector: "LabelSelector" },
  "networking.v1.NetworkPolicyPort": { endPort: "int32", port: "int-or-string", protocol: "string" },
  "networking.v1.NetworkPolicySpec": { egress: "[]networking.v1.NetworkPolicyEgressRule", ingress: "[]networking.v1.NetworkPolicyIngressRule", podSelector: "LabelSelector", policyTypes: "[]string" },
  "networking.v1.ParentReference": { group: "string", name: "string", namespace: "string", resource: "string" },
  "networking.v1.ServiceBackendPort": { name: "string", number: "int32" },
  "networking.v1.ServiceCIDR": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "networking.v1.ServiceCIDRSpec", status: "any" },
  "networking.v1.ServiceCIDRSpec": { cidrs: "[]string" },
  "node.v1.Overhead": { podFixed: "{}quantity" },
  "node.v1.RuntimeClass": { apiVersion: "string", handler: "string", kind: "string", metadata: "ObjectMeta", overhead: "node.v1.Overhead", scheduling: "node.v1.Scheduling" },
  "node.v1.Scheduling": { nodeSelector: "{}string", tolerations: "[]Toleration" },
  "policy.v1.PodDisruptionBudget": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "policy.v1.PodDisruptionBudgetSpec", status: "any" },
  "policy.v1.PodDisruptionBudgetSpec": { maxUnavailable: "int-or-string", minAvailable: "int-or-string", selector: "LabelSelector", unhealthyPodEvictionPolicy: "string" },
  "rbac.v1.AggregationRule": { clusterRoleSelectors: "[]LabelSelector" },
  "rbac.v1.ClusterRole": { aggregationRule: "rbac.v1.AggregationRule", apiVersion: "string", kind: "string", metadata: "ObjectMeta", rules: "[]rbac.v1.PolicyRule" },
  "rbac.v1.ClusterRoleBinding": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", roleRef: "rbac.v1.RoleRef", subjects: "[]rbac.v1.Subject" },
  "rbac.v1.PolicyRule": { apiGroups: "[]string", nonResourceURLs: "[]string", resourceNames: "[]string", resources: "[]string", verbs: "[]string" },
  "rbac.v1.Role": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", rules: "[]rbac.v1.PolicyRule" },
  "rbac.v1.RoleBinding": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", roleRef: "rbac.v1.RoleRef", subjects: "[]rbac.v1.Subject" },
  "rbac.v1.RoleRef": { apiGroup: "string", kind: "string", name: "string" },
  "rbac.v1.Subject": { apiGroup: "string", kind: "string", name: "string", namespace: "string" },
  "resource.v1.CELDeviceSelector": { expression: "string" },
  "resource.v1.CapacityRequestPolicy": { default: "quantity", validRange: "resource.v1.CapacityRequestPolicyRange", validValues: "[]quantity" },
  "resource.v1.CapacityRequestPolicyRange": { max: "quantity", min: "quantity", step: "quantity" },
  "resource.v1.CapacityRequirements": { requests: "{}quantity" },
  "resource.v1.Counter": { value: "quantity" },
  "resource.v1.CounterSet": { counters: "{}resource.v1.Counter", name: "string" },
  "resource.v1.Device": { allNodes: "boolean", allowMultipleAllocations: "boolean", attributes: "{}resource.v1.DeviceAttribute", bindingConditions: "[]string", bindingFailureConditions: "[]string", bindsToNode: "boolean", capacity: "{}resource.v1.DeviceCapacity", consumesCounters: "[]resource.v1.DeviceCounterConsumption", name: "string", nodeName: "string", nodeSelector: "NodeSelector", taints: "[]resource.v1.DeviceTaint" },
  "resource.v1.DeviceAttribute": { bool: "boolean", int: "int64", string: "string", version: "string" },
  "resource.v1.DeviceCapacity": { requestPolicy: "resource.v1.CapacityRequestPolicy", value: "quantity" },
  "resource.v1.DeviceClaim": { config: "[]resource.v1.DeviceClaimConfiguration", constraints: "[]resource.v1.DeviceConstraint", requests: "[]resource.v1.DeviceRequest" },
  "resource.v1.DeviceClaimConfiguration": { opaque: "resource.v1.OpaqueDeviceConfiguration", requests: "[]string" },
  "resource.v1.DeviceClass": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "resource.v1.DeviceClassSpec" },
  "resource.v1.DeviceClassConfiguration": { opaque: "resource.v1.OpaqueDeviceConfiguration" },
  "resource.v1.DeviceClassSpec": { config: "[]resource.v1.DeviceClassConfiguration", extendedResourceName: "string", selectors: "[]resource.v1.DeviceSelector" },
  "resource.v1.DeviceConstraint": { distinctAttribute: "string", matchAttribute: "string", requests: "[]string" },
  "resource.v1.DeviceCounterConsumption": { counterSet: "string", counters: "{}resource.v1.Counter" },
  "resource.v1.DeviceRequest": { exactly: "resource.v1.ExactDeviceRequest", firstAvailable: "[]resource.v1.DeviceSubRequest", name: "string" },
  "resource.v1.DeviceSelector": { cel: "resource.v1.CELDeviceSelector" },
  "resource.v1.DeviceSubRequest": { allocationMode: "string", capacity: "resource.v1.CapacityRequirements", count: "int64", deviceClassName: "string", name: "string", selectors: "[]resource.v1.DeviceSelector", tolerations: "[]resource.v1.DeviceToleration" },
  "resource.v1.DeviceTaint": { effect: "string", key: "string", timeAdded: "time", value: "string" },
  "resource.v1.DeviceToleration": { effect: "string", key: "string", operator: "string", tolerationSeconds: "int64", value: "string" },
  "resource.v1.ExactDeviceRequest": { adminAccess: "boolean", allocationMode: "string", capacity: "resource.v1.CapacityRequirements", count: "int64", deviceClassName: "string", selectors: "[]resource.v1.DeviceSelector", tolerations: "[]resource.v1.DeviceToleration" },
  "resource.v1.OpaqueDeviceConfiguration": { driver: "string", parameters: "any" },
  "resource.v1.ResourceClaim": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "resource.v1.ResourceClaimSpec", status: "any" },
  "resource.v1.ResourceClaimSpec": { devices: "resource.v1.DeviceClaim" },
  "resource.v1.ResourceClaimTemplate": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "resource.v1.ResourceClaimTemplateSpec" },
  "resource.v1.ResourceClaimTemplateSpec": { metadata: "ObjectMeta", spec: "resource.v1.ResourceClaimSpec" },
  "resource.v1.ResourcePool": { generation: "int64", name: "string", resourceSliceCount: "int64" },
  "resource.v1.ResourceSlice": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "resource.v1.ResourceSliceSpec" },
  "resource.v1.ResourceSliceSpec": { allNodes: "boolean", devices: "[]resource.v1.Device", driver: "string", nodeName: "string", nodeSelector: "NodeSelector", perDeviceNodeSelection: "boolean", pool: "resource.v1.ResourcePool", sharedCounters: "[]resource.v1.CounterSet" },
  "scheduling.v1.PriorityClass": { apiVersion: "string", description: "string", globalDefault: "boolean", kind: "string", metadata: "ObjectMeta", preemptionPolicy: "string", value: "int32" },
  "storage.v1.CSIDriver": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "storage.v1.CSIDriverSpec" },
  "storage.v1.CSIDriverSpec": { attachRequired: "boolean", fsGroupPolicy: "string", nodeAllocatableUpdatePeriodSeconds: "int64", podInfoOnMount: "boolean", requiresRepublish: "boolean", seLinuxMount: "boolean", storageCapacity: "boolean", tokenRequests: "[]storage.v1.TokenRequest", volumeLifecycleModes: "[.]string" },
  "storage.v1.CSINode": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "storage.v1.CSINodeSpec" },
  "storage.v1.CSINodeDriver": { allocatable: "storage.v1.VolumeNodeResources", name: "string", nodeID: "string", topologyKeys: "[]string" },
  "storage.v1.CSINodeSpec": { drivers: "[name]storage.v1.CSINodeDriver" },
  "storage.v1.CSIStorageCapacity": { apiVersion: "string", capacity: "quantity", kind: "string", maximumVolumeSize: "quantity", metadata: "ObjectMeta", nodeTopology: "LabelSelector", storageClassName: "string" },
  "storage.v1.StorageClass": { allowVolumeExpansion: "boolean", allowedTopologies: "[]TopologySelectorTerm", apiVersion: "string", kind: "string", metadata: "ObjectMeta", mountOptions: "[]string", parameters: "{}string", provisioner: "string", reclaimPolicy: "string", volumeBindingMode: "string" },
  "storage.v1.TokenRequest": { audience: "string", expirationSeconds: "int64" },
  "storage.v1.VolumeAttachment": { apiVersion: "string", kind: "string", metadata: "ObjectMeta", spec: "storage.v1.VolumeAttachmentSpec", status: "any" },
  "storage.v1.VolumeAttachmentSource": { inlineVolumeSpec: "PersistentVolumeSpec", persistentVolumeName: "string" },
  "storage.v1.VolumeAttachmentSpec": { attacher: "string", nodeName: "string", source: "storage.v1.VolumeAttachmentSource" },
  "storage.v1.VolumeAttributesClass": { apiVersion: "string", driverName: "string", kind: "string", metadata: "ObjectMeta", parameters: "{}string" },
  "storage.v1.VolumeNodeResources": { count: "int32" }
} };

// src/cluster/validation/kinds/all.ts
var VALIDATORS = {
  "ConfigMap.": validateConfigMap,
  "Endpoints.": validateEndpoints,
  "LimitRange.": validateLimitRange,
  "Namespace.": validateNamespace,
  "PersistentVolume.": validatePersistentVolume,
  "PersistentVolumeClaim.": validateClaim,
  "Pod.": validatePod,
  "PodTemplate.": (object) => checkPodTemplate(object.at("template")),
  "ResourceQuota.": validateQuota,
  "Secret.": validateSecret,
  "Service.": validateService,
  "DaemonSet.apps": validateDaemonSet,
  "Deployment.apps": validateDeployment,
  "ReplicaSet.apps": validateReplicaSet,
  "StatefulSet.apps": validateStatefulSet,
  "HorizontalPodAutoscaler.autoscaling": validateAutoscaler,
  "CronJob.batch": validateCronJob,
  "Job.batch": validateJob,
  "PodDisruptionBudget.policy": validateDisruptionBudget,
  "MutatingWebhookConfiguration.admissionregistration.k8s.io": validateWebhooks,
  "ValidatingWebhookConfiguration.admissionregistration.k8s.io": validateWebhooks,
  "ValidatingAdmissionPolicy.admissionregistration.k8s.io": validateAdmissionPolicy,
  "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": validateAdmissionPolicyBinding,
  "APIService.apiregistration.k8s.io": validateApiService,
  "EndpointSlice.discovery.k8s.io": validateEndpointSlice,
  "Ingress.networking.k8s.io": validateIngress,
  "IngressClass.networking.k8s.io": validateIngressClass,
  "NetworkPolicy.networking.k8s.io": validateNetworkPolicy,
  "RuntimeClass.node.k8s.io": validateRuntimeClass,
  "ClusterRole.rbac.authorization.k8s.io": validateRole,
  "Role.rbac.authorization.k8s.io": validateRole,
  "ClusterRoleBinding.rbac.authorization.k8s.io": validateBinding,
  "RoleBinding.rbac.authorization.k8s.io": validateBinding,
  "PriorityClass.scheduling.k8s.io": validatePriorityClass,
  "CSIDriver.storage.k8s.io": validateCsiDriver,
  "StorageClass.storage.k8s.io": validateStorageClass
};
export {
  kubernetes_default as SCHEMAS,
  VALIDATORS,
  validateStatefulSetPods
};
