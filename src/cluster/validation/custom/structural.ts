// What the server demands of a CRD's schema. The estimated cost of CEL rules is not checked.
// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apiserver/schema/validation.go
import { isDeepStrictEqual } from "node:util";
import { ExpressionError } from "../../../expressions/logic.js";
import { isUnknown } from "../../../kube/placeholder.js";
import { getOrCreate } from "../../../support/collections.js";
import { isFields } from "../../../support/data.js";
import { Correlated } from "./correlated.js";
import { Evaluator } from "./evaluator.js";
import { type FieldError, forbidden, invalid, type Place, required, unsupportedValue } from "../field-errors.js";
import { OpenApiValidator } from "./openapi.js";
import { prune } from "./pruning.js";
import { ruleDeclarationErrors } from "./rule-declarations.js";
import { RuleValidator } from "./rules.js";
import { META_FIELDS, Schema } from "./schema.js";

const TYPES = ["array", "boolean", "integer", "number", "object", "string"];
const UNSUPPORTED = ["id", "$ref", "additionalItems", "patternProperties", "definitions", "dependencies"];
const INT_OR_STRING = [{ type: "integer" }, { type: "string" }];
const NOT_BESIDE_STATUS = [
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
  "x-kubernetes-map-type",
];
const NOT_IN_METADATA =
  /^(description|title|required|nullable|pattern|items|additionalProperties|(all|any|one)Of|x-kubernetes-(preserve|embedded|int|map|validations).*)$/;

/** What each keyword must be inside `allOf`, `anyOf`, `oneOf` and `not`. */
const NOT_IN_BRANCHES = {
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
  "x-kubernetes-validations": "empty",
};

/** Go cannot tell an empty value from an absent one. */
const isSet = (value: unknown) => (typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value));

export class StructuralValidator {
  private readonly evaluator = new Evaluator();
  private readonly invalidPatterns = new Map<string, boolean>();

  constructor(private readonly kubeVersion: string) {}

  validate(root: Schema, place: Place, hasStatus: boolean): FieldError[] {
    return [...rootErrors(root, place, hasStatus), ...this.visit(root, place, "at the root")];
  }

  /** `plainList` is the outermost list above whose items have no old counterpart. */
  private *visit(schema: Schema, place: Place, level: string, plainList?: Place): Generator<FieldError> {
    yield* typeErrors(schema, place, level);
    yield* this.keywordErrors(schema, place);
    yield* listErrors(schema, place);
    if (schema.isResource) yield* resourceErrors(schema, place);
    yield* this.branchErrors(schema, place, schema.isRoot ? { schema, place } : undefined);
    yield* this.defaultErrors(schema, place.child("default"));
    yield* ruleDeclarationErrors(schema, place, plainList, this.evaluator);

    const { items, additionalProperties } = schema;
    const inItems = plainList ?? (schema.listType === "map" ? undefined : place);
    if (items) yield* this.visit(items, place.child("items"), "for specified array items", inItems);
    const ofFields = "for specified object fields";
    if (additionalProperties)
      yield* this.visit(additionalProperties, place.child("additionalProperties"), ofFields, plainList);
    for (const name of schema.propertyNames) {
      const property = schema.property(name);
      if (property) yield* this.visit(property, place.child("properties").at(name), ofFields, plainList);
    }
  }

  private *keywordErrors(schema: Schema, place: Place): Generator<FieldError> {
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

  private isInvalidPattern(pattern: string): boolean {
    const fails = () => !isUnknown(pattern) && this.evaluator.matches(pattern, "") instanceof ExpressionError;
    return getOrCreate(this.invalidPatterns, pattern, fails);
  }

  /** `outer` is the schema that must declare each field which a branch names. The server checks that from the root only. */
  private *branchErrors(schema: Schema, place: Place, outer?: Located, mayNameTypes = true): Generator<FieldError> {
    for (const keyword of ["allOf", "anyOf", "oneOf"] as const) {
      if (keyword === "anyOf" && mayNameTypes && isDeepStrictEqual(schema.keywords.anyOf, INT_OR_STRING)) continue;
      for (const [index, branch] of schema.branches(keyword).entries()) {
        const isFirstOfAll = mayNameTypes && keyword === "allOf" && index === 0;
        yield* this.visitBranch(branch, place.child(keyword).at(index), outer, isFirstOfAll);
      }
    }
    const not = Schema.of(schema.keywords.not);
    if (not) yield* this.visitBranch(not, place.child("not"), outer);
  }

  private *visitBranch(branch: Schema, place: Place, outer?: Located, mayNameTypes = false): Generator<FieldError> {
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

  private *defaultErrors(schema: Schema, place: Place): Generator<FieldError> {
    const value = schema.default;
    // The server does not look at the defaults below `additionalProperties`.
    if (value === undefined || schema.isIntOrString || place.name.includes(".additionalProperties.")) return;
    if (isFields(value) && !place.path.includes("metadata") && prune(value, schema).dropped.length > 0) {
      yield invalid(place, value, "must not have unknown fields");
    }
    const field = new Correlated(value, schema, undefined, place);
    const errors = new OpenApiValidator(this.kubeVersion, this.evaluator).validate(field);
    yield* errors.length > 0 ? errors : new RuleValidator(this.kubeVersion, this.evaluator).validate(field);
  }
}

interface Located {
  schema: Schema;
  place: Place;
}

function* rootErrors(root: Schema, place: Place, hasStatus: boolean): Generator<FieldError> {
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
    if (root.property(name)?.default !== undefined) yield forbidden(at, `must not be set in top-level ${name}`);
  }
  const metadata = root.property("metadata");
  if (metadata && saysMoreThanNames(metadata)) {
    const detail = "must not specify anything other than name and generateName, but metadata is implicitly specified";
    yield forbidden(place.child("properties").at("metadata"), detail);
  }
}

function saysMoreThanNames(metadata: Schema): boolean {
  const isForbidden = ([keyword, value]: [string, unknown]) => NOT_IN_METADATA.test(keyword) && isSet(value);
  const isName = (name: string) => name === "name" || name === "generateName";
  return !metadata.propertyNames.every(isName) || Object.entries(metadata.keywords).some(isForbidden);
}

function mustBe(type: string, schema: Schema, place: Place, condition: string): FieldError[] {
  if (schema.type === type || isUnknown(schema.type)) return [];
  const detail = `must be ${type}${condition}`;
  return [schema.type ? invalid(place.child("type"), schema.type, detail) : required(place.child("type"), detail)];
}

function* typeErrors(schema: Schema, place: Place, level: string): Generator<FieldError> {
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

function topologyErrors(schema: Schema, place: Place, keyword: string, type: string, choices: string[]): FieldError[] {
  const value = schema.text(keyword);
  if (value === undefined || isUnknown(value)) return [];
  const ofValue = choices.includes(value) ? [] : [unsupportedValue(place.child(keyword), value, choices)];
  return [...mustBe(type, schema, place, ` if ${keyword} is specified`), ...ofValue];
}

function* resourceErrors(schema: Schema, place: Place): Generator<FieldError> {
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
    const detail =
      "must not be empty if x-kubernetes-embedded-resource is true without x-kubernetes-preserve-unknown-fields";
    yield required(place.child("properties"), detail);
  }
}

function* listErrors(schema: Schema, place: Place): Generator<FieldError> {
  const { listType, listKeys, items } = schema;
  if (listKeys.length > 0 && listType !== "map") {
    const [at, detail] = [
      place.child("x-kubernetes-list-type"),
      "must be map if x-kubernetes-list-map-keys is non-empty",
    ];
    yield schema.text("x-kubernetes-list-type") ? invalid(at, listType, detail) : required(at, detail);
  }
  if (!items || (listType !== "set" && listType !== "map")) return;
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

function* listKeyErrors(keys: string[], items: Schema, place: Place): Generator<FieldError> {
  const [ofKeys, inMap] = [
    place.child("x-kubernetes-list-map-keys"),
    " if parent array's x-kubernetes-list-type is map",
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
    if (!items.required.includes(key) && property.default === undefined) {
      yield required(at.child("default"), `${asKey} must have a default or be a required property`);
    }
    if (property.flag("nullable")) yield forbidden(at.child("nullable"), `${asKey} cannot be nullable`);
  }
}
