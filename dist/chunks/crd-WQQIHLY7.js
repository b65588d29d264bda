import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Correlated,
  Evaluator,
  META_FIELDS,
  OpenApiValidator,
  RuleValidator,
  Schema,
  cel,
  hasUnknownPart,
  isTransitionRule,
  keysOfFieldPath,
  kindName,
  nodesOf,
  prune,
  schemaOfVersion,
  unescapeName,
  versionsOf
} from "./chunk-EQJRGYUC.js";
import {
  Field,
  Place,
  all,
  didYouMean,
  dns1035Label,
  dnsSubdomain,
  forbidden,
  invalid,
  required,
  rule,
  unsupportedValue,
  withFix
} from "./chunk-AQFMXUAT.js";
import "./chunk-PHJKUNWX.js";
import "./chunk-USCUCTHJ.js";
import {
  ExpressionError,
  fieldsAt,
  getOrCreate,
  isFields,
  isUnknown,
  listAt,
  textAt,
  valueAt,
  withLazyModules
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/cluster/validation/custom/crd.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/cluster/validation/custom/structural.ts
import { isDeepStrictEqual } from "node:util";

// src/cluster/validation/custom/rule-declarations.ts
var REASONS = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];
function ruleDeclarationErrors(schema, place, plainList, evaluator) {
  return schema.rules.flatMap((rule2, index) => {
    if (hasUnknownPart(rule2)) return [];
    const at = place.child("x-kubernetes-validations").at(index);
    const compiled = evaluator.run(() => [...compilationErrors(rule2, schema, at, plainList)]);
    return [...formErrors(rule2, schema, at), ...Array.isArray(compiled) ? compiled : []];
  });
}
function* formErrors(rule2, schema, place) {
  const [message, reason, fieldPath] = ["message", "reason", "fieldPath"].map((key) => textAt(rule2, key));
  if (!textAt(rule2, "rule")?.trim()) yield required(place.child("rule"), "rule is not specified");
  if (message?.trim().includes("\n")) yield invalid(place.child("message"), message, "must not contain line breaks");
  if (!message && textAt(rule2, "rule")?.trim().includes("\n")) {
    yield required(place.child("message"), "message must be specified if rule contains line breaks");
  }
  if (reason && !REASONS.includes(reason)) yield unsupportedValue(place.child("reason"), reason, REASONS);
  if (!fieldPath) return;
  const target = keysOfFieldPath(fieldPath).reduce((own, key) => own?.field(key), schema);
  if (!target || !/^[.[]/.test(fieldPath)) yield invalid(place.child("fieldPath"), fieldPath, "must be a valid path");
}
function* compilationErrors(rule2, schema, place, plainList) {
  const source = textAt(rule2, "rule") ?? "";
  if (!source.trim()) return;
  const refuse = (detail) => invalid(place.child("rule"), source, detail);
  if (cel().parse(source) instanceof Error) {
    if (isSurelyMalformed(source)) yield refuse("compilation failed: Syntax error");
    return;
  }
  for (const node of nodesOf(source)) {
    if (node.op !== ".") continue;
    const [holder, name] = [schemaOf(node.args[0], schema), node.args[1]];
    if (!holder || !lacksField(holder, name)) continue;
    yield withFix(refuse(`compilation failed: undefined field '${name}'`), didYouMean(name, holder.propertyNames));
  }
  if (!isTransitionRule(source)) {
    const detail = "may not be set if oldSelf is not used in rule";
    if (rule2.optionalOldSelf === true) yield invalid(place.child("optionalOldSelf"), true, detail);
  } else if (plainList) {
    yield refuse(`oldSelf cannot be used on the uncorrelatable portion of the schema within ${plainList.name}`);
  }
}
function isSurelyMalformed(source) {
  if (/\\|'''|"""|\/\/|`/.test(source)) return false;
  const code = source.replace(/'[^']*'|"[^"]*"/g, "text");
  const isUnbalanced = code.split(/[([{]/).length !== code.split(/[)\]}]/).length;
  return isUnbalanced || /['"]|[^=!<>]=[^=]|===|[-+*/<>=&|.?:]\s*$|\w\s+(and|or)\s/.test(code);
}
function schemaOf(node, self) {
  if (node.op === "id") return node.args === "self" ? self : void 0;
  if (node.op !== ".") return void 0;
  const [holder, name] = [schemaOf(node.args[0], self), node.args[1]];
  return holder?.isResource && META_FIELDS.includes(name) ? void 0 : holder?.field(unescapeName(name));
}
function lacksField(holder, name) {
  if (holder.type !== "object" || holder.isIntOrString || holder.keywords.additionalProperties !== void 0)
    return false;
  return !(holder.isResource && META_FIELDS.includes(name)) && !holder.property(unescapeName(name)) && !holder.property(name);
}

// src/cluster/validation/custom/structural.ts
var TYPES = ["array", "boolean", "integer", "number", "object", "string"];
var UNSUPPORTED = ["id", "$ref", "additionalItems", "patternProperties", "definitions", "dependencies"];
var INT_OR_STRING = [{ type: "integer" }, { type: "string" }];
var NOT_BESIDE_STATUS = [
  "allOf",
  "anyOf",
  "oneOf",
  "not",
  "enum",
  "default",
  "minProperties",
  "maxProperties",
  "x-kubernetes-embedded-resource",
  "x-kubernetes-int-or-string",
  "x-kubernetes-map-type"
];
var NOT_IN_METADATA = /^(description|title|required|nullable|pattern|items|additionalProperties|(all|any|one)Of|x-kubernetes-(preserve|embedded|int|map|validations).*)$/;
var NOT_IN_BRANCHES = {
  type: "empty",
  title: "empty",
  description: "empty",
  default: "undefined",
  additionalProperties: "undefined",
  nullable: "false",
  "x-kubernetes-preserve-unknown-fields": "false",
  "x-kubernetes-embedded-resource": "false",
  "x-kubernetes-int-or-string": "false",
  "x-kubernetes-list-type": "undefined",
  "x-kubernetes-list-map-keys": "empty",
  "x-kubernetes-map-type": "undefined",
  "x-kubernetes-validations": "empty"
};
var isSet = (value) => typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
var StructuralValidator = class {
  constructor(kubeVersion) {
    this.kubeVersion = kubeVersion;
  }
  kubeVersion;
  evaluator = new Evaluator();
  invalidPatterns = /* @__PURE__ */ new Map();
  validate(root, place, hasStatus) {
    return [...rootErrors(root, place, hasStatus), ...this.visit(root, place, "at the root")];
  }
  /** `plainList` is the outermost list above whose items have no old counterpart. */
  *visit(schema, place, level, plainList) {
    yield* typeErrors(schema, place, level);
    yield* this.keywordErrors(schema, place);
    yield* listErrors(schema, place);
    if (schema.isResource) yield* resourceErrors(schema, place);
    yield* this.branchErrors(schema, place, schema.isRoot ? { schema, place } : void 0);
    yield* this.defaultErrors(schema, place.child("default"));
    yield* ruleDeclarationErrors(schema, place, plainList, this.evaluator);
    const { items, additionalProperties } = schema;
    const inItems = plainList ?? (schema.listType === "map" ? void 0 : place);
    if (items) yield* this.visit(items, place.child("items"), "for specified array items", inItems);
    const ofFields = "for specified object fields";
    if (additionalProperties)
      yield* this.visit(additionalProperties, place.child("additionalProperties"), ofFields, plainList);
    for (const name of schema.propertyNames) {
      const property = schema.property(name);
      if (property) yield* this.visit(property, place.child("properties").at(name), ofFields, plainList);
    }
  }
  *keywordErrors(schema, place) {
    const { keywords } = schema;
    for (const keyword of UNSUPPORTED) {
      if (isSet(keywords[keyword])) yield forbidden(place.child(keyword), `${keyword} is not supported`);
    }
    if (schema.flag("uniqueItems")) {
      const detail = "uniqueItems cannot be set to true since the runtime complexity becomes quadratic";
      yield forbidden(place.child("uniqueItems"), detail);
    }
    if (Array.isArray(keywords.items) && keywords.items.length > 0) {
      yield forbidden(place.child("items"), "items must be a schema object and not an array");
    }
    if ((schema.additionalProperties ?? keywords.additionalProperties === false) && isSet(keywords.properties)) {
      yield forbidden(place.child("additionalProperties"), "additionalProperties and properties are mutual exclusive");
    }
    const preserve = "x-kubernetes-preserve-unknown-fields";
    if (keywords[preserve] === false) yield invalid(place.child(preserve), false, "must be true or undefined");
    if (schema.isIntOrString && schema.preservesUnknownFields) {
      yield invalid(place.child(preserve), true, "must be false if x-kubernetes-int-or-string is true");
    }
    const pattern = schema.text("pattern");
    if (pattern && this.isInvalidPattern(pattern)) {
      yield invalid(place.child("pattern"), pattern, "must be a valid regular expression, but isn't");
    }
  }
  isInvalidPattern(pattern) {
    const fails = () => !isUnknown(pattern) && this.evaluator.matches(pattern, "") instanceof ExpressionError;
    return getOrCreate(this.invalidPatterns, pattern, fails);
  }
  /** `outer` is the schema that must declare each field which a branch names. The server checks that from the root only. */
  *branchErrors(schema, place, outer, mayNameTypes = true) {
    for (const keyword of ["allOf", "anyOf", "oneOf"]) {
      if (keyword === "anyOf" && mayNameTypes && isDeepStrictEqual(schema.keywords.anyOf, INT_OR_STRING)) continue;
      for (const [index, branch] of schema.branches(keyword).entries()) {
        const isFirstOfAll = mayNameTypes && keyword === "allOf" && index === 0;
        yield* this.visitBranch(branch, place.child(keyword).at(index), outer, isFirstOfAll);
      }
    }
    const not = Schema.of(schema.keywords.not);
    if (not) yield* this.visitBranch(not, place.child("not"), outer);
  }
  *visitBranch(branch, place, outer, mayNameTypes = false) {
    for (const [keyword, demand] of Object.entries(NOT_IN_BRANCHES)) {
      if (isSet(branch.keywords[keyword])) yield forbidden(place.child(keyword), `must be ${demand} to be structural`);
    }
    yield* this.keywordErrors(branch, place);
    yield* this.branchErrors(branch, place, outer, mayNameTypes);
    if (branch.items) yield* this.visitBranch(branch.items, place.child("items"));
    for (const name of branch.propertyNames) {
      const [property, at] = [branch.property(name), place.child("properties").at(name)];
      const [schema, outerPlace] = [outer?.schema.property(name), outer?.place.child("properties").at(name)];
      if (name === "metadata") yield forbidden(at, "must not be specified in a nested context");
      if (outerPlace && !schema) yield required(outerPlace, `because it is defined in ${at.name}`);
      if (property) yield* this.visitBranch(property, at, schema && outerPlace && { schema, place: outerPlace });
    }
  }
  *defaultErrors(schema, place) {
    const value = schema.default;
    if (value === void 0 || schema.isIntOrString || place.name.includes(".additionalProperties.")) return;
    if (isFields(value) && !place.path.includes("metadata") && prune(value, schema).dropped.length > 0) {
      yield invalid(place, value, "must not have unknown fields");
    }
    const field = new Correlated(value, schema, void 0, place);
    const errors = new OpenApiValidator(this.kubeVersion, this.evaluator).validate(field);
    yield* errors.length > 0 ? errors : new RuleValidator(this.kubeVersion, this.evaluator).validate(field);
  }
};
function* rootErrors(root, place, hasStatus) {
  const { keywords } = root;
  if (root.flag("nullable")) yield forbidden(place.child("nullable"), "nullable cannot be true at the root");
  if (root.additionalProperties ?? typeof keywords.additionalProperties === "boolean") {
    yield forbidden(place.child("additionalProperties"), "must not be used at the root");
  }
  for (const keyword of hasStatus ? NOT_BESIDE_STATUS : []) {
    const detail = "is not allowed at the root of the schema if the status subresource is enabled";
    if (isSet(keywords[keyword])) yield forbidden(place.child(keyword), detail);
  }
  for (const name of META_FIELDS) {
    const at = place.child("properties").at(name).child("default");
    if (root.property(name)?.default !== void 0) yield forbidden(at, `must not be set in top-level ${name}`);
  }
  const metadata = root.property("metadata");
  if (metadata && saysMoreThanNames(metadata)) {
    const detail = "must not specify anything other than name and generateName, but metadata is implicitly specified";
    yield forbidden(place.child("properties").at("metadata"), detail);
  }
}
function saysMoreThanNames(metadata) {
  const isForbidden = ([keyword, value]) => NOT_IN_METADATA.test(keyword) && isSet(value);
  const isName = (name) => name === "name" || name === "generateName";
  return !metadata.propertyNames.every(isName) || Object.entries(metadata.keywords).some(isForbidden);
}
function mustBe(type, schema, place, condition) {
  if (schema.type === type || isUnknown(schema.type)) return [];
  const detail = `must be ${type}${condition}`;
  return [schema.type ? invalid(place.child("type"), schema.type, detail) : required(place.child("type"), detail)];
}
function* typeErrors(schema, place, level) {
  const { type, keywords } = schema;
  if (type && !TYPES.includes(type) && !isUnknown(type)) yield unsupportedValue(place.child("type"), type, TYPES);
  if (schema.isEmbeddedResource) {
    yield* mustBe("object", schema, place, " if x-kubernetes-embedded-resource is true");
  } else if (!isSet(keywords.type) && !schema.isIntOrString && !schema.preservesUnknownFields) {
    yield required(place.child("type"), `must not be empty ${level}`);
  }
  if (schema.isRoot && type) yield* mustBe("object", schema, place, " at the root");
  if (type === "array" && (keywords.items ?? null) === null) yield required(place.child("items"), "must be specified");
  yield* topologyErrors(schema, place, "x-kubernetes-map-type", "object", ["atomic", "granular"]);
  yield* topologyErrors(schema, place, "x-kubernetes-list-type", "array", ["atomic", "set", "map"]);
}
function topologyErrors(schema, place, keyword, type, choices) {
  const value = schema.text(keyword);
  if (value === void 0 || isUnknown(value)) return [];
  const ofValue = choices.includes(value) ? [] : [unsupportedValue(place.child(keyword), value, choices)];
  return [...mustBe(type, schema, place, ` if ${keyword} is specified`), ...ofValue];
}
function* resourceErrors(schema, place) {
  for (const name of META_FIELDS) {
    const property = schema.property(name);
    const type = name === "metadata" ? "object" : "string";
    if (property) yield* mustBe(type, property, place.child("properties").at(name), "");
  }
  if (!schema.isEmbeddedResource) return;
  if (schema.additionalProperties) {
    yield forbidden(place.child("additionalProperties"), "must not be used if x-kubernetes-embedded-resource is set");
  }
  if (!schema.preservesUnknownFields && schema.propertyNames.length === 0) {
    const detail = "must not be empty if x-kubernetes-embedded-resource is true without x-kubernetes-preserve-unknown-fields";
    yield required(place.child("properties"), detail);
  }
}
function* listErrors(schema, place) {
  const { listType, listKeys, items } = schema;
  if (listKeys.length > 0 && listType !== "map") {
    const [at, detail] = [
      place.child("x-kubernetes-list-type"),
      "must be map if x-kubernetes-list-map-keys is non-empty"
    ];
    yield schema.text("x-kubernetes-list-type") ? invalid(at, listType, detail) : required(at, detail);
  }
  if (!items || listType !== "set" && listType !== "map") return;
  if (items.flag("nullable")) {
    yield forbidden(place.child("items", "nullable"), `cannot be nullable when x-kubernetes-list-type is ${listType}`);
  }
  if (listType === "map") {
    yield* listKeyErrors(listKeys, items, place);
  } else if (items.type === "object" && items.text("x-kubernetes-map-type") !== "atomic") {
    const detail = "must be atomic as item of a list with x-kubernetes-list-type=set";
    yield invalid(place.child("items", "x-kubernetes-map-type"), null, detail);
  }
}
function* listKeyErrors(keys, items, place) {
  const [ofKeys, inMap] = [
    place.child("x-kubernetes-list-map-keys"),
    " if parent array's x-kubernetes-list-type is map"
  ];
  if (keys.length === 0) yield required(ofKeys, "must not be empty if x-kubernetes-list-type is map");
  if (new Set(keys).size < keys.length) yield invalid(ofKeys, keys, "must not contain duplicate entries");
  yield* mustBe("object", items, place.child("items"), inMap);
  for (const key of items.type === "object" ? keys : []) {
    const [property, at] = [items.property(key), place.child("items", "properties").at(key)];
    if (!property) {
      yield invalid(ofKeys, keys, "entries must all be names of item properties");
      continue;
    }
    const asKey = "this property is in x-kubernetes-list-map-keys, so it";
    if (property.type === "array" || property.type === "object") {
      yield invalid(at.child("type"), items.type, `must be a scalar type${inMap}`);
    }
    if (!items.required.includes(key) && property.default === void 0) {
      yield required(at.child("default"), `${asKey} must have a default or be a required property`);
    }
    if (property.flag("nullable")) yield forbidden(at.child("nullable"), `${asKey} cannot be nullable`);
  }
}

// src/cluster/validation/custom/crd.ts
var APPROVAL = "api-approved.kubernetes.io";
var COLUMN_TYPES = ["boolean", "date", "integer", "number", "string"];
var COLUMN_FORMATS = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];
var domain = all(
  dnsSubdomain,
  rule((text) => text.includes("."), "should be a domain with at least one dot")
);
var oneOf = (choices) => rule((text) => choices.includes(text), `must be one of ${choices.join()}`);
var jsonPath = rule((text) => text.startsWith("."), "must be a simple json path starting with .");
async function validateCrd({ object, old, kubeVersion }) {
  if (object.apiVersion !== "apiextensions.k8s.io/v1" || isDeepStrictEqual2(object, old)) return [];
  const ofSpec = Field.problemsOf(object, kubeVersion, (crd) => {
    checkNames(crd);
    checkVersions(crd.at("spec", "versions"));
    checkConversion(crd.at("spec", "conversion"));
    if (old?.metadata.annotations?.[APPROVAL] !== object.metadata.annotations?.[APPROVAL] || !old) checkApproval(crd);
    const preserves = crd.at("spec", "preserveUnknownFields");
    if (preserves.is(true) && valueAt(old, "spec", "preserveUnknownFields") !== true) {
      preserves.invalid(
        "cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead"
      );
    }
  });
  const errors = await withLazyModules(() => schemaProblems(object, old, kubeVersion));
  const ofSchemas = errors.map(({ blocksRules, ...problem }) => problem);
  return [...ofSpec, ...ofSchemas, ...old ? [...immutableFields(object, old), ...droppedVersions(object, old)] : []];
}
function requireFormat(field, format) {
  field.required();
  field.optional?.check(format);
}
function checkNames(crd) {
  const [name, group, names] = [crd.at("metadata", "name"), crd.at("spec", "group"), crd.at("spec", "names")];
  const [plural, kind, listKind] = [names.at("plural"), names.at("kind"), names.at("listKind")];
  if (!plural.unknown && !group.unknown && name.text !== `${plural.text}.${group.text}`) {
    name.invalid('must be spec.names.plural+"."+spec.group');
  }
  requireFormat(group, domain);
  crd.at("spec", "scope").required();
  crd.at("spec", "scope").optional?.oneOf("Cluster", "Namespaced");
  requireFormat(plural, dns1035Label);
  requireFormat(kind, kindName);
  names.at("singular").optional?.check(dns1035Label);
  listKind.optional?.check(kindName);
  if (kind.isSet && listKind.is(kind.text)) listKind.invalid("kind and listKind may not be the same");
  for (const alias of [...names.at("shortNames").items, ...names.at("categories").items]) alias.check(dns1035Label);
}
function checkVersions(versions) {
  const { items } = versions;
  const names = items.map((version) => version.at("name").text);
  const refuse = (detail) => versions.invalid(detail, { shown: names });
  if (new Set(names).size < names.length) refuse("must contain unique version names");
  const storage = items.map((version) => version.at("storage"));
  if (!storage.some(({ unknown }) => unknown) && storage.filter((flag) => flag.is(true)).length !== 1) {
    refuse("must have exactly one version marked as storage version");
  }
  items.forEach(checkVersion);
}
function checkVersion(version) {
  version.at("name").check(dns1035Label);
  const schema = version.at("schema", "openAPIV3Schema");
  if (schema.value === null) schema.missing();
  else schema.required();
  const [deprecated, warning] = [version.at("deprecated"), version.at("deprecationWarning")];
  if (warning.isSet && deprecated.isNot(true)) warning.invalid("can only be set for deprecated versions");
  for (const column of version.at("additionalPrinterColumns").items) {
    column.at("name").required();
    requireFormat(column.at("type"), oneOf(COLUMN_TYPES));
    column.at("format").optional?.check(oneOf(COLUMN_FORMATS));
    requireFormat(column.at("jsonPath"), jsonPath);
  }
  const scale = version.at("subresources", "scale");
  if (!isFields(scale.value)) return;
  for (const part of ["spec", "status"]) {
    const under = rule((text) => text.startsWith(`.${part}.`), `should be a json path under .${part}`);
    requireFormat(scale.at(`${part}ReplicasPath`), under);
  }
}
function checkConversion(conversion) {
  const [strategy, webhook] = [conversion.at("strategy"), conversion.at("webhook")];
  const [client, reviewVersions] = [webhook.at("clientConfig"), webhook.at("conversionReviewVersions")];
  strategy.optional?.oneOf("None", "Webhook");
  if (strategy.is("Webhook")) {
    client.required("required when strategy is set to Webhook");
    reviewVersions.required();
  } else if (strategy.is("None") && isFields(client.value)) {
    client.forbidden("should not be set when strategy is not set to Webhook");
  }
}
function checkApproval(crd) {
  if (!/(^|\.)(k8s|kubernetes)\.io$/.test(crd.at("spec", "group").text)) return;
  const approval = crd.at("metadata", "annotations").entry(APPROVAL);
  const demand = `protected groups must have approval annotation "${APPROVAL}"`;
  approval.required(demand);
  const isApproval = (text) => /^(unapproved|[a-z][a-z\d+.-]*:\/\/[^/])/i.test(text);
  approval.optional?.check(rule(isApproval, `${demand} with either a URL or a reason starting with "unapproved"`));
}
function schemaProblems(crd, old, kubeVersion) {
  const versions = listAt(crd, "spec", "versions");
  const schemaOf2 = (version) => fieldsAt(version, "schema", "openAPIV3Schema");
  const isShared = versions.every((version) => isDeepStrictEqual2(schemaOf2(version), schemaOf2(versions[0])));
  const validator = new StructuralValidator(kubeVersion);
  const problemsOf = (version, place) => {
    const schema = schemaOfVersion(version);
    return schema ? validator.validate(schema, place, isFields(valueAt(version, "subresources", "status"))) : [];
  };
  return (isShared ? versions.slice(0, 1) : versions).flatMap((version, index) => {
    if (!isFields(version)) return [];
    const { path, name } = Place.root.child("spec", "versions").at(index).child("schema", "openAPIV3Schema");
    const place = new Place(path, isShared ? "spec.validation.openAPIV3Schema" : name);
    const problems = problemsOf(version, place);
    if (problems.length === 0 || !old) return problems;
    const previous = versionsOf(old).find((other) => other.name === version.name);
    const kept = new Set(problemsOf(previous, place).map(({ message }) => message));
    return problems.filter(({ message }) => !kept.has(message));
  });
}
function immutableFields(crd, old) {
  return [["scope"], ["names", "kind"], ["group"], ["names", "plural"]].flatMap((keys) => {
    const [from, to] = [textAt(old, "spec", ...keys), textAt(crd, "spec", ...keys)];
    if (!from || !to || from === to || isUnknown(from) || isUnknown(to)) return [];
    return [{ ...invalid(Place.root.child("spec", ...keys), to, "field is immutable"), immutable: true }];
  });
}
function droppedVersions(crd, old) {
  const stored = textAt(
    versionsOf(old).find(({ storage }) => storage === true),
    "name"
  );
  const names = versionsOf(crd).map(({ name }) => name);
  if (!stored || names.length === 0 || names.includes(stored) || hasUnknownPart([stored, names])) return [];
  const problem = invalid(
    new Place(["spec", "versions"], "status.storedVersions[0]"),
    stored,
    `missing from spec.versions; ${stored} was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in ${stored} and removes ${stored} from status.storedVersions`
  );
  return [withFix(problem, `Keep ${stored} in spec.versions, with storage: false, until its objects are migrated.`)];
}
export {
  validateCrd
};
