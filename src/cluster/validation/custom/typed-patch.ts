// The first step of a server-side apply reads the manifest by its schema. Nothing is ratcheted here, and a refusal has no reason.
import { isUnknown } from "../../../kube/placeholder.js";
import { type Fields, isFields } from "../../../support/data.js";
import type { FieldProblem } from "../problem.js";
import { Place, show, withFix } from "../field-errors.js";
import { fixForType, fixForUnknownField } from "./fixes.js";
import { identityOf, repeatedItems } from "./list-keys.js";
import { META_FIELDS, Schema } from "./schema.js";
import { hasUnknownPart } from "./unknown.js";

const STRING = { type: "string" };
const STRING_MAP = { type: "object", additionalProperties: STRING };

const OBJECT_META = new Schema({
  type: "object",
  properties: {
    ...Object.fromEntries(["name", "generateName", "namespace", "uid", "resourceVersion"].map((key) => [key, STRING])),
    labels: STRING_MAP,
    annotations: STRING_MAP,
    finalizers: { type: "array", items: STRING },
    ownerReferences: { type: "array" },
    managedFields: { type: "array" },
    generation: { type: "integer" },
    selfLink: STRING,
    creationTimestamp: {},
    deletionTimestamp: {},
    deletionGracePeriodSeconds: { type: "integer" },
  },
});

const RESOURCE = new Schema({ properties: { apiVersion: STRING, kind: STRING, metadata: OBJECT_META.keywords } });

const malformed = ({ path, name }: Place, detail: string): FieldProblem => ({
  path,
  message: `${name}: ${detail}`,
  effect: "malformed",
});

/** The object's own `metadata` is left out, since it is checked alike for every kind. */
export function typedPatchProblems(object: Fields, schema: Schema): FieldProblem[] {
  const content = Object.fromEntries(Object.entries(object).filter(([key]) => !META_FIELDS.includes(key)));
  return check(content, schema, Place.root, false);
}

/** Every sender's embedded resource is read into Go's `TypeMeta` and `ObjectMeta`, which drop unknown fields. */
export function metaTypeProblems({ apiVersion, kind, metadata }: Fields, place: Place): FieldProblem[] {
  return check({ apiVersion, kind, metadata }, RESOURCE, place, true);
}

/** `open` is set below `x-kubernetes-preserve-unknown-fields`, which holds for all that is declared inside it too. */
function check(value: unknown, schema: Schema | undefined, place: Place, open: boolean): FieldProblem[] {
  if (!schema || value === null || value === undefined || isUnknown(value)) return [];
  const expected = unmetType(value, schema);
  if (expected) return [withFix(malformed(place, `expected ${expected}`), fixForType(value, schema))];
  const isOpen = open || schema.preservesUnknownFields;
  if (Array.isArray(value)) return checkList(value, schema, place, isOpen);
  return isFields(value) ? checkMap(value, schema, place, isOpen) : [];
}

function goType(value: unknown): string {
  if (Array.isArray(value)) return "[]interface {}";
  if (isFields(value)) return "map[string]interface {}";
  return typeof value === "boolean" ? "bool" : "string";
}

function unmetType(value: unknown, schema: Schema): string | undefined {
  const unless = (fits: boolean, name: string) => (fits ? undefined : `${name}, got ${show(value)}`);
  switch (schema.type) {
    case "object":
      return unless(isFields(value), "map");
    case "array":
      return unless(Array.isArray(value), "list");
    case "boolean":
      return unless(typeof value === "boolean", "boolean");
    case "integer":
    case "number":
      return typeof value === "number" ? undefined : `numeric (int or float), got ${goType(value)}`;
    case "string":
      if ((schema.text("format") ?? "byte") === "byte") return unless(typeof value === "string", "string");
      return unless(typeof value !== "object", "any scalar");
    default:
      return undefined;
  }
}

function checkMap(fields: Fields, schema: Schema, { path, name }: Place, open: boolean): FieldProblem[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const place = new Place([...path, key], `${name}.${key}`);
    if (schema.isEmbeddedResource && META_FIELDS.includes(key)) {
      return check(value, RESOURCE.property(key), place, false);
    }
    const field = schema.field(key);
    if (field) return check(value, field, place, open);
    if (isUnknown(key) || takesAnyField(schema, open)) return [];
    return [withFix(malformed(place, "field not declared in schema"), fixForUnknownField(key, fields, schema))];
  });
}

function takesAnyField(schema: Schema, open: boolean): boolean {
  const { additionalProperties } = schema.keywords;
  if (typeof additionalProperties === "boolean") return additionalProperties;
  return open || (!schema.isResource && schema.propertyNames.length === 0);
}

function checkList(items: unknown[], schema: Schema, place: Place, open: boolean): FieldProblem[] {
  const repeated = new Set(repeatedItems(items, schema));
  return items.flatMap((item, index) => {
    const path = [...place.path, index];
    const fault = whyNoElement(item, schema);
    if (fault) return [malformed(new Place(path, place.name), `element ${index}: ${fault}`)];
    const key = schema.listType === "atomic" ? `[${index}]` : printKey(item, schema);
    const problems = check(item, schema.items, new Place(path, place.name + key), open);
    if (!repeated.has(index) || hasUnknownPart(identityOf(item, schema))) return problems;
    return [malformed(new Place(path, place.name), `duplicate entries for key ${key}`), ...problems];
  });
}

function whyNoElement(item: unknown, list: Schema): string | undefined {
  if (list.listType === "atomic" || isUnknown(item)) return undefined;
  if (list.listType !== "map") {
    if (item === null) return "associative list without keys has an element that's an explicit null";
    if (Array.isArray(item)) return "not supported: associative list with lists as elements";
    return isFields(item) ? "associative list without keys has an element that's a map type" : undefined;
  }
  if (item === null) return "associative list with keys may not have a null element";
  if (!isFields(item)) return "associative list with keys may not have non-map elements";
  const hasKey = (key: string) => Object.hasOwn(item, key) || list.items?.property(key)?.default !== undefined;
  if (list.listKeys.some(hasKey) || Object.keys(item).some(isUnknown)) return undefined;
  const keys = list.listKeys.map(show).join(" ");
  return `associative list with keys has an element that omits all key fields [${keys}] (and doesn't have default values for any key fields)`;
}

function printKey(item: unknown, list: Schema): string {
  const identity = identityOf(item, list);
  if (!isFields(identity)) return `[=${show(item)}]`;
  const keys = Object.keys(identity).sort();
  return `[${keys.map((key) => `${key}=${show(identity[key])}`).join(",")}]`;
}
