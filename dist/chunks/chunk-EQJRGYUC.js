import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Field,
  Place,
  below,
  blocking,
  checkAnnotations,
  checkLabels,
  didYouMean,
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  duplicate,
  fieldError,
  forbidden,
  invalid,
  ipVersion,
  pathSegment,
  required,
  show,
  unsupportedValue,
  withFix
} from "./chunk-AQFMXUAT.js";
import {
  CelMap,
  MissingKey,
  NoOverload,
  Optional,
  Typed,
  fromJson,
  unorderedLists
} from "./chunk-PHJKUNWX.js";
import {
  matchesRegex
} from "./chunk-USCUCTHJ.js";
import {
  ExpressionError,
  MAX_STEPS,
  SECOND,
  TooCostly,
  UNKNOWN_TEXT,
  Undecided,
  Unknown,
  compareText,
  fieldsAt,
  flagAt,
  getOrCreate,
  holdsUnknown,
  isFields,
  isUnknown,
  known,
  lazy,
  listAt,
  metered,
  minorOf,
  parseDuration,
  parseInstant,
  placeholder,
  plural,
  printFloat,
  textAt,
  textsAt,
  valueAt,
  versionOf
} from "./chunk-6WIIXXND.js";

// src/cluster/validation/custom/schema.ts
var META_FIELDS = ["apiVersion", "kind", "metadata"];
var Schema = class _Schema {
  constructor(keywords, isRoot = false) {
    this.keywords = keywords;
    this.isRoot = isRoot;
  }
  keywords;
  isRoot;
  static of(keywords) {
    return isFields(keywords) ? new _Schema(keywords) : void 0;
  }
  text(keyword) {
    return textAt(this.keywords, keyword);
  }
  number(keyword) {
    const value = this.keywords[keyword];
    return typeof value === "number" ? value : void 0;
  }
  flag(keyword) {
    return flagAt(this.keywords, keyword);
  }
  branches(keyword) {
    return listAt(this.keywords, keyword).flatMap((branch) => _Schema.of(branch) ?? []);
  }
  get type() {
    return this.text("type");
  }
  get default() {
    return this.keywords.default ?? void 0;
  }
  get required() {
    return textsAt(this.keywords, "required");
  }
  get rules() {
    return listAt(this.keywords, "x-kubernetes-validations").filter(isFields);
  }
  get isIntOrString() {
    return this.flag("x-kubernetes-int-or-string");
  }
  get preservesUnknownFields() {
    return this.flag("x-kubernetes-preserve-unknown-fields");
  }
  get isEmbeddedResource() {
    return this.flag("x-kubernetes-embedded-resource");
  }
  get isResource() {
    return this.isRoot || this.isEmbeddedResource;
  }
  get listType() {
    return this.text("x-kubernetes-list-type") ?? "atomic";
  }
  get listKeys() {
    return textsAt(this.keywords, "x-kubernetes-list-map-keys");
  }
  get items() {
    return _Schema.of(this.keywords.items);
  }
  get additionalProperties() {
    return _Schema.of(this.keywords.additionalProperties);
  }
  get propertyNames() {
    return Object.keys(fieldsAt(this.keywords, "properties"));
  }
  property(name) {
    const keywords = valueAt(this.keywords, "properties", name);
    return keywords === null ? new _Schema({}) : _Schema.of(keywords);
  }
  /** The schema of the value under a key, as a property or as an entry of a map. */
  field(name) {
    return this.property(name) ?? this.additionalProperties;
  }
};
var versionsOf = (crd) => listAt(crd, "spec", "versions").filter(isFields);
function versionFor({ apiVersion }, crd) {
  return versionsOf(crd).find(({ name }) => name === versionOf(apiVersion));
}
function schemaOfVersion(version) {
  const keywords = valueAt(version, "schema", "openAPIV3Schema");
  return isFields(keywords) ? new Schema(keywords, true) : void 0;
}
var schemaFor = (object, crd) => schemaOfVersion(versionFor(object, crd));

// src/cluster/validation/custom/unknown.ts
var IN_CLUSTER = placeholder("in the cluster");
var hasUnknownKey = (fields) => Object.keys(fields).some(isUnknown);
function hasUnknownPart(value) {
  if (Array.isArray(value)) return value.some(hasUnknownPart);
  return isFields(value) ? hasUnknownKey(value) || Object.values(value).some(hasUnknownPart) : isUnknown(value);
}

// src/cluster/validation/custom/limits.ts
var MAX_STEPS_PER_OBJECT = 1e7;
var MAX_DEFAULTED_VALUES = 2e5;

// src/cluster/validation/custom/evaluator.ts
var Evaluator = class {
  account = { used: 0 };
  /** Undefined where the result cannot be known offline. */
  run(compute) {
    try {
      return metered(Math.min(MAX_STEPS, MAX_STEPS_PER_OBJECT - this.account.used), compute, this.account);
    } catch (error) {
      if (error instanceof ExpressionError) return error;
      if (error instanceof Undecided || error instanceof TooCostly) return void 0;
      throw error;
    }
  }
  matches(pattern, text2) {
    return this.run(() => matchesRegex(pattern, text2));
  }
};

// src/cluster/validation/custom/fixes.ts
function fixForUnknownField(key, siblings, schema) {
  const names = schema.propertyNames;
  const [parent, ...others] = names.filter((name) => schema.property(name)?.property(key));
  const unused = names.filter((name) => !Object.hasOwn(siblings, name));
  const move = parent !== void 0 && others.length === 0 ? `Move it under "${parent}".` : void 0;
  return parent !== void 0 && move && Object.hasOwn(siblings, parent) ? move : didYouMean(key, unused) ?? move;
}
function fixForType(value, { type }) {
  if (value === null) return "Give the field a value, or remove it.";
  if (type === "array") return 'Make it a list: start each item with "- ".';
  if (type === "string") return typeof value === "object" ? void 0 : "Put the value in quotes.";
  if (typeof value !== "string") return void 0;
  const literal = type === "boolean" ? /^(true|false)$/ : /^-?\d+(\.\d+)?$/;
  return type !== "object" && literal.test(value) ? "Remove the quotes around the value." : void 0;
}

// src/cluster/validation/custom/list-keys.ts
function identityOf(item, list) {
  if (list.listType !== "map") return item;
  const entries = list.listKeys.map((key) => [key, valueAt(item, key) ?? list.items?.property(key)?.default]);
  return Object.fromEntries(entries.filter(([, value]) => value !== void 0));
}
var withSortedKeys = (_, value) => isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value;
var keyOfItem = (item, list) => JSON.stringify(identityOf(item, list), withSortedKeys);
function itemsByKey(items, list) {
  return new Map(Array.isArray(items) ? items.toReversed().map((item) => [keyOfItem(item, list), item]) : []);
}
function repeatedItems(items, list) {
  if (list.listType === "atomic") return [];
  const counts = /* @__PURE__ */ new Map();
  return items.flatMap((item, index) => {
    const key = keyOfItem(item, list);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.get(key) === 2 ? [index] : [];
  });
}

// src/cluster/validation/custom/typed-patch.ts
var STRING = { type: "string" };
var STRING_MAP = { type: "object", additionalProperties: STRING };
var OBJECT_META = new Schema({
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
    deletionGracePeriodSeconds: { type: "integer" }
  }
});
var RESOURCE = new Schema({ properties: { apiVersion: STRING, kind: STRING, metadata: OBJECT_META.keywords } });
var malformed = ({ path, name }, detail) => ({
  path,
  message: `${name}: ${detail}`,
  effect: "malformed"
});
function typedPatchProblems(object, schema) {
  const content = Object.fromEntries(Object.entries(object).filter(([key]) => !META_FIELDS.includes(key)));
  return check(content, schema, Place.root, false);
}
function metaTypeProblems({ apiVersion, kind, metadata }, place) {
  return check({ apiVersion, kind, metadata }, RESOURCE, place, true);
}
function check(value, schema, place, open) {
  if (!schema || value === null || value === void 0 || isUnknown(value)) return [];
  const expected = unmetType(value, schema);
  if (expected) return [withFix(malformed(place, `expected ${expected}`), fixForType(value, schema))];
  const isOpen = open || schema.preservesUnknownFields;
  if (Array.isArray(value)) return checkList(value, schema, place, isOpen);
  return isFields(value) ? checkMap(value, schema, place, isOpen) : [];
}
function goType(value) {
  if (Array.isArray(value)) return "[]interface {}";
  if (isFields(value)) return "map[string]interface {}";
  return typeof value === "boolean" ? "bool" : "string";
}
function unmetType(value, schema) {
  const unless = (fits, name) => fits ? void 0 : `${name}, got ${show(value)}`;
  switch (schema.type) {
    case "object":
      return unless(isFields(value), "map");
    case "array":
      return unless(Array.isArray(value), "list");
    case "boolean":
      return unless(typeof value === "boolean", "boolean");
    case "integer":
    case "number":
      return typeof value === "number" ? void 0 : `numeric (int or float), got ${goType(value)}`;
    case "string":
      if ((schema.text("format") ?? "byte") === "byte") return unless(typeof value === "string", "string");
      return unless(typeof value !== "object", "any scalar");
    default:
      return void 0;
  }
}
function checkMap(fields, schema, { path, name }, open) {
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
function takesAnyField(schema, open) {
  const { additionalProperties } = schema.keywords;
  if (typeof additionalProperties === "boolean") return additionalProperties;
  return open || !schema.isResource && schema.propertyNames.length === 0;
}
function checkList(items, schema, place, open) {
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
function whyNoElement(item, list) {
  if (list.listType === "atomic" || isUnknown(item)) return void 0;
  if (list.listType !== "map") {
    if (item === null) return "associative list without keys has an element that's an explicit null";
    if (Array.isArray(item)) return "not supported: associative list with lists as elements";
    return isFields(item) ? "associative list without keys has an element that's a map type" : void 0;
  }
  if (item === null) return "associative list with keys may not have a null element";
  if (!isFields(item)) return "associative list with keys may not have non-map elements";
  const hasKey = (key) => Object.hasOwn(item, key) || list.items?.property(key)?.default !== void 0;
  if (list.listKeys.some(hasKey) || Object.keys(item).some(isUnknown)) return void 0;
  const keys = list.listKeys.map(show).join(" ");
  return `associative list with keys has an element that omits all key fields [${keys}] (and doesn't have default values for any key fields)`;
}
function printKey(item, list) {
  const identity = identityOf(item, list);
  if (!isFields(identity)) return `[=${show(item)}]`;
  const keys = Object.keys(identity).sort();
  return `[${keys.map((key) => `${key}=${show(identity[key])}`).join(",")}]`;
}

// src/cluster/validation/custom/extensions.ts
var MAX_REPLICAS = 2 ** 31 - 1;
function duplicateItems(root) {
  return [...root.declared()].flatMap(({ value, schema, place }) => {
    if (!Array.isArray(value)) return [];
    return repeatedItems(value, schema).flatMap((index) => {
      const identity = identityOf(value[index], schema);
      return isUnknown(value[index]) || hasUnknownPart(identity) ? [] : [duplicate(place.at(index), identity)];
    });
  });
}
var kindName = (text2) => dns1035Label(text2.toLowerCase()).map((reason) => `may have mixed case, but should otherwise match: ${reason}`);
var groupVersion = (text2) => text2.split("/").length > 2 ? [`unexpected GroupVersion string: ${text2}`] : [];
function embeddedResourceErrors(root, kubeVersion) {
  return [...root.declared()].flatMap(({ value, schema, place }) => {
    if (!schema.isEmbeddedResource || !isFields(value) || hasUnknownKey(value)) return [];
    const malformed2 = metaTypeProblems(value, place);
    if (malformed2.length > 0) return malformed2;
    const ofMetadata = Field.problemsOf(value, kubeVersion, (resource) => checkMetadata(resource.at("metadata")));
    return [
      ...checkTypeField(value.apiVersion, place.child("apiVersion"), groupVersion),
      ...checkTypeField(value.kind, place.child("kind"), kindName),
      ...ofMetadata.map((problem) => below(place, problem))
    ];
  });
}
function checkMetadata(metadata) {
  metadata.at("name").optional?.check(pathSegment);
  metadata.at("namespace").optional?.check(dnsLabel);
  checkLabels(metadata.at("labels"));
  checkAnnotations(metadata.at("annotations"));
}
function checkTypeField(value, place, format) {
  if (value === void 0) return [required(place)];
  if (typeof value !== "string") return [invalid(place, value, "must be a string")];
  const details = value === "" ? ["must not be empty"] : format(value);
  return isUnknown(value) ? [] : details.map((detail) => invalid(place, value, detail));
}
function scaleErrors(object, version) {
  const name = textAt(version, "subresources", "scale", "specReplicasPath") ?? "";
  const path = name.split(".").slice(1);
  const replicas = valueAt(object, ...path);
  if (typeof replicas !== "number" || replicas >= 0 && replicas <= MAX_REPLICAS) return [];
  const demand = replicas < 0 ? "a non-negative integer" : `less than or equal to ${MAX_REPLICAS}`;
  return [invalid(new Place(path, name), replicas, `should be ${demand}`)];
}

// src/cluster/validation/custom/correlated.ts
import { isDeepStrictEqual } from "node:util";
var Correlated = class _Correlated {
  /** `old` is undefined where the server can tell no old value: on a create, and in a list without keys. */
  constructor(value, schema, old, place = Place.root, parent) {
    this.value = value;
    this.schema = schema;
    this.old = old;
    this.place = place;
    this.parent = parent;
  }
  value;
  schema;
  old;
  place;
  parent;
  cachedChildren;
  cachedUnchanged;
  get key() {
    return this.place.path.at(-1);
  }
  get children() {
    return this.cachedChildren ??= Array.isArray(this.value) ? this.items(this.value) : this.entries();
  }
  /** This field and all below it that have a schema. */
  *declared() {
    if (!this.schema) return;
    yield this;
    for (const child of this.children) yield* child.declared();
  }
  /** Whether ratcheting forgives the errors of this value. Where unknown values leave that open, it does. */
  get unchanged() {
    return this.cachedUnchanged ??= this.compare();
  }
  entries() {
    const { value, schema, old, place } = this;
    if (!isFields(value)) return [];
    const oldIsOpen = isUnknown(old) || isFields(old) && hasUnknownKey(old);
    return Object.entries(value).map(([key, item]) => {
      const stored = valueAt(old, key);
      const isOpen = stored === void 0 && old !== void 0 && (oldIsOpen || isUnknown(key));
      const at = schema?.additionalProperties ? place.at(key) : place.child(key);
      return new _Correlated(item, schema?.field(key), isOpen ? IN_CLUSTER : stored, at, this);
    });
  }
  items(items) {
    const findOld = this.oldItemFinder();
    return items.map(
      (item, index) => new _Correlated(item, this.schema?.items, findOld(item), this.place.at(index), this)
    );
  }
  oldItemFinder() {
    const { schema, old } = this;
    if (schema?.listType !== "map" || old === void 0) return () => void 0;
    if (!Array.isArray(old)) return () => isUnknown(old) ? IN_CLUSTER : void 0;
    const hasOpenKey = (item) => isUnknown(item) || hasUnknownPart(identityOf(item, schema));
    const [stored, someAreOpen] = [itemsByKey(old, schema), old.some(hasOpenKey)];
    return (item) => stored.get(keyOfItem(item, schema)) ?? (someAreOpen || hasOpenKey(item) ? IN_CLUSTER : void 0);
  }
  /** To the server a field without a schema has always changed, and so has each map around it, the root included. */
  compare() {
    const { value, old, schema } = this;
    if (old === void 0 || !schema || schema.isRoot) return false;
    if (isUnknown(value) || isUnknown(old)) return true;
    const isCorrelated = isFields(value) ? isFields(old) : Array.isArray(value) && schema.listType === "map";
    if (!isCorrelated) return mayBeEqual(value, old);
    const sameSize = typeof old === "object" && old !== null && Object.keys(old).length === this.children.length;
    return sameSize && this.children.every((child) => child.unchanged);
  }
};
function mayBeEqual(a, b) {
  if (isUnknown(a) || isUnknown(b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => mayBeEqual(item, b[index]));
  }
  if (!isFields(a) || !isFields(b)) return isDeepStrictEqual(a, b);
  if (hasUnknownKey(a) || hasUnknownKey(b)) return true;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => mayBeEqual(a[key], valueAt(b, key)));
}

// src/cluster/validation/custom/openapi.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/cluster/validation/custom/features.ts
var SINCE = { rules: 25, ratcheting: 30, nameFormats: 35, numberFormats: 36 };
var hasFeature = (kubeVersion, feature) => minorOf(kubeVersion) >= SINCE[feature];

// src/cluster/validation/custom/formats.ts
import { isIPv6 } from "node:net";
var matching = (pattern) => (text2) => pattern.test(text2);
var uuid = (version, variant) => matching(new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, "i"));
var UNITS = [
  [/^(ns$|nano)/, 1n],
  [/^(us$|µs$|micro)/, 1000n],
  [/^(ms$|milli)/, 1000000n],
  [/^(s$|sec)/, SECOND],
  [/^(m$|min)/, 60n * SECOND],
  [/^(hr?$|hour)/, 3600n * SECOND],
  [/^(d$|day)/, 24n * 3600n * SECOND],
  [/^(wk?$|week)/, 7n * 24n * 3600n * SECOND]
];
function parseLooseDuration(text2) {
  const parts = [...text2.matchAll(/(?<!\d)(\d{1,19})\s*([a-zµ]+)/gi)].flatMap(
    ([, count = "", unit = ""]) => UNITS.filter(([names]) => names.test(unit.toLowerCase())).map(([, length]) => BigInt(count) * length)
  );
  return parseDuration(text2) ?? (parts.length > 0 ? parts.reduce((sum, part) => sum + part) : void 0);
}
function isDate(text2) {
  const date = /* @__PURE__ */ new Date(`${text2}T00:00:00Z`);
  return /^\d{4}-\d\d-\d\d$/.test(text2) && !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text2);
}
function isDateTime(text2) {
  const [date = "", time = ""] = text2.toLowerCase().split("t");
  return isDate(date) && /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/.test(time);
}
var isDottedQuad = (text2) => ipVersion(text2) === 4;
var isColonAddress = (text2) => isIPv6(text2) && !text2.includes("%");
var isPaddedColonAddress = (text2) => isColonAddress(text2.replace(/\b0+\B/g, ""));
function isCidr(text2) {
  const [, address = "", length] = /^([^/]+)\/(\d+)$/.exec(text2) ?? [];
  return isDottedQuad(address) ? Number(length) <= 32 : isPaddedColonAddress(address) && Number(length) <= 128;
}
function isHostname(text2) {
  const labels = text2.split(".");
  if (Buffer.byteLength(text2) > 255 || labels.some((label) => Buffer.byteLength(label) > 63)) return false;
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text2);
  const topLevel = labels.pop() ?? "";
  return new RegExp("^\\p{L}{2,}$", "u").test(topLevel) && labels.every(matching(/^(?!-)[\d\p{S}\p{L}-]+(?<!-)$/u));
}
function isRequestUri(text2) {
  const [start = ""] = text2.split("?");
  const [, scheme, rest = ""] = /^([a-z][a-z\d+.-]*:)?(.*)$/is.exec(start) ?? [];
  if (new RegExp("(?=\\p{ASCII})\\p{Cc}", "u").test(text2)) return false;
  if (!rest.startsWith("/")) return scheme !== void 0 || text2 === "*";
  if (/%(?![\da-f]{2})/i.test(rest)) return false;
  const host = (scheme && /^\/\/([^/]*)/.exec(rest)?.[1]?.split("@").at(-1)) ?? "";
  return !/[ \\^`{|}#]/.test(host) && (host.startsWith("[") || !/:[^:]*$/.test(host) || /:\d*$/.test(host));
}
function isEmail(text2) {
  if (/["<(:[]/.test(text2)) return text2.includes("@");
  const parts = text2.trim().split(/@[ \t]*/);
  return parts.length === 2 && parts.every((part) => part.split(".").every(matching(/^[^ \t,;>)\]\\]+$/)));
}
function isMac(text2) {
  const digits = text2.replace(/[:.-]/g, "");
  const isGrouped = /^([\da-f]{2}([:-])([\da-f]{2}\2)+[\da-f]{2}|([\da-f]{4}\.)+[\da-f]{4}|[\da-f]+)$/i.test(text2);
  return isGrouped && [12, 16, 40].includes(digits.length);
}
function isIsbn(text2, shape, weight, modulus) {
  const digits = text2.replace(/[\s-]/g, "");
  if (!shape.test(digits)) return false;
  const values = Array.from(digits, (digit, index) => (digit === "X" ? 10 : Number(digit)) * weight(index));
  return values.reduce((sum, value) => sum + value) % modulus === 0;
}
var isIsbn10 = (text2) => isIsbn(text2, /^\d{9}[\dX]$/, (index) => index + 1, 11);
var isIsbn13 = (text2) => isIsbn(text2, /^\d{13}$/, (index) => index % 2 === 0 ? 1 : 3, 10);
var FORMATS = new Map(
  Object.entries({
    bsonobjectid: matching(/^[\da-f]{24}$/i),
    uri: isRequestUri,
    email: isEmail,
    hostname: isHostname,
    ipv4: (text2) => isDottedQuad(text2) || text2.includes(".") && isPaddedColonAddress(text2),
    ipv6: isColonAddress,
    cidr: isCidr,
    mac: isMac,
    uuid: uuid("[\\da-f]", "[\\da-f]"),
    uuid3: uuid("3", "[\\da-f]"),
    uuid4: uuid("4", "[89ab]"),
    uuid5: uuid("5", "[89ab]"),
    isbn: (text2) => isIsbn10(text2) || isIsbn13(text2),
    isbn10: isIsbn10,
    isbn13: isIsbn13,
    creditcard: (text2) => /^\d{13,19}$/.test(text2.replace(/\D/g, "")),
    ssn: matching(/^\d{3}[- ]\d\d[- ]\d{4}$/),
    hexcolor: matching(/^#?([\da-f]{3}|[\da-f]{6})$/i),
    rgbcolor: (text2) => /^rgb\((\s*(0|[1-9]\d*)\s*,){2}\s*(0|[1-9]\d*)\s*\)$/.test(text2) && text2.split(/\D+/).every((part) => +part < 256),
    byte: (text2) => text2.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text2),
    password: () => true,
    date: isDate,
    duration: (text2) => parseLooseDuration(text2) !== void 0,
    datetime: isDateTime
  })
);
var NAME_FORMATS = /* @__PURE__ */ new Map([
  ["k8sshortname", (text2) => dnsLabel(text2).length === 0],
  ["k8slongname", (text2) => dnsSubdomain(text2).length === 0]
]);
function formatTest(format, kubeVersion) {
  const name = format.replaceAll("-", "");
  return FORMATS.get(name) ?? (hasFeature(kubeVersion, "nameFormats") ? NAME_FORMATS.get(name) : void 0);
}

// src/cluster/validation/custom/openapi.ts
var GO_FORMATS = { integer: "int64", number: "float64" };
function jsonType(value) {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= 2 ** 63) return "integer";
  return typeof value;
}
var breach = (place, value, demand) => invalid(place, value, `${place.name} in body ${demand}`);
var wrongType = (place, expected, found) => blocking(breach(place, found, `must be of type ${expected}: ${show(found)}`));
var OpenApiValidator = class {
  constructor(kubeVersion, evaluator) {
    this.kubeVersion = kubeVersion;
    this.evaluator = evaluator;
  }
  kubeVersion;
  evaluator;
  /** Counts the checks that passed only for want of knowledge, or by ratcheting. */
  doubts = 0;
  validate(field, schema = field.schema, place = field.place) {
    if (!schema) return [];
    const ratchets = hasFeature(this.kubeVersion, "ratcheting");
    if (ratchets && schema.keywords === field.schema?.keywords && field.unchanged) return [];
    const errors = this.check(field, schema, place);
    const isForgiven = errors.length > 0 && ratchets && field.unchanged;
    return isForgiven ? this.doubt() : errors;
  }
  doubt() {
    this.doubts++;
    return [];
  }
  check(field, schema, place) {
    const { value } = field;
    if (isUnknown(value)) return this.doubt();
    const common = [...this.checkType(value, schema, place), ...this.checkEnum(value, schema, place)];
    if (value === null) return common;
    const children = field.children.flatMap((child) => {
      const { key = "" } = child;
      if (typeof key === "number") return schema.items ? this.validate(child, schema.items, place.at(key)) : [];
      const own = schema.field(key);
      return own ? this.validate(child, own, place.child(key)) : [];
    });
    return [
      ...common,
      ...this.checkBranches(field, schema, place),
      ...this.checkOwn(value, schema, place),
      ...children
    ];
  }
  checkOwn(value, schema, place) {
    if (typeof value === "string") {
      return [...this.checkText(value, schema, place), ...this.checkFormat(value, schema, place)];
    }
    if (typeof value === "number")
      return [...this.checkRange(value, schema, place), ...checkBounds(value, schema, place)];
    if (Array.isArray(value)) return checkCount(value.length, schema, place, "Items");
    return isFields(value) ? this.checkFields(value, schema, place) : [];
  }
  checkType(value, schema, place) {
    const types = schema.isIntOrString ? ["integer", "string"] : schema.type ? [schema.type] : [];
    const found = jsonType(value);
    const fits = types.includes(found) || found === "integer" && types.includes("number");
    if (fits || types.length === 0 || types.some(isUnknown) || value === null && schema.flag("nullable")) return [];
    const format = schema.text("format") ?? "";
    const hasFormat = value !== null && formatTest(format, this.kubeVersion) !== void 0;
    const isSequence = found === "string" || found === "array";
    if (hasFormat && isSequence && !types.includes("integer") && !types.includes("number")) return [];
    const error = hasFormat && !isSequence ? wrongType(place, format, GO_FORMATS[found] ?? "") : wrongType(place, types.join(), found);
    return [withFix(error, fixForType(value, schema))];
  }
  checkEnum(value, schema, place) {
    const allowed = listAt(schema.keywords, "enum");
    const equals = (entry) => isDeepStrictEqual2(entry, value) || typeof value === "number" && entry === Math.trunc(value);
    if (allowed.length === 0 || value !== null && allowed.some(equals)) return [];
    return hasUnknownPart(value) || holdsUnknown(allowed) ? this.doubt() : [unsupportedValue(place, value, allowed)];
  }
  checkText(text2, schema, place) {
    const [least = 0, most = Infinity] = [schema.number("minLength"), schema.number("maxLength")];
    const length = least > 0 || most < text2.length ? Array.from(text2).length : 0;
    if (length > most) return [blocking(fieldError(place, "Too long", `may not be more than ${plural(most, "byte")}`))];
    if (length < least) return [breach(place, text2, `should be at least ${least} chars long`)];
    const pattern = schema.text("pattern");
    if (pattern === void 0) return [];
    const matches = holdsUnknown(pattern) ? void 0 : this.evaluator.matches(pattern, text2);
    if (typeof matches !== "boolean") return this.doubt();
    return matches ? [] : [breach(place, text2, `should match '${pattern}'`)];
  }
  checkFormat(text2, schema, place) {
    const format = schema.text("format") ?? "";
    return formatTest(format, this.kubeVersion)?.(text2) === false ? [wrongType(place, format, text2)] : [];
  }
  checkRange(value, schema, place) {
    const isInt32 = schema.type === "integer" && schema.text("format") === "int32";
    if (!isInt32 || !hasFeature(this.kubeVersion, "numberFormats") || value >= -(2 ** 31) && value < 2 ** 31)
      return [];
    return [unnamed(place, `Checked value must be of type integer with format int32 in ${place.name}`)];
  }
  checkFields(fields, schema, place) {
    const keys = Object.keys(fields);
    const count = checkCount(keys.length, schema, place, "Properties");
    const missing = schema.required.filter((name) => !Object.hasOwn(fields, name));
    const isClosed = schema.keywords.additionalProperties === false;
    const extra = isClosed ? keys.filter((key) => !schema.property(key)) : [];
    const errors = [
      ...count,
      ...extra.map((key) => invalid(place, key, `${place.name}.${key} in body is a forbidden property`)),
      ...missing.map((name) => required(place.child(name)))
    ];
    if (schema.required.some((name) => isUnknown(fields[name]))) this.doubt();
    return errors.length > 0 && (hasUnknownKey(fields) || holdsUnknown(missing)) ? this.doubt() : errors;
  }
  checkBranches(field, schema, place) {
    const tryBranch = (branch) => {
      const before = this.doubts;
      const errors2 = this.check(field, branch, place);
      return { errors: errors2, holds: errors2.length === 0 && this.doubts === before };
    };
    const fails = ({ errors: errors2 }) => errors2.length > 0;
    const nearest = (results) => results.map(({ errors: errors2 }) => errors2).sort((a, b) => a.length - b.length)[0] ?? [];
    const must = (demand) => unnamed(place, `"${place.name}" must ${demand}`);
    const errors = [];
    const anyOf = schema.branches("anyOf").map(tryBranch);
    if (anyOf.length > 0 && anyOf.every(fails))
      errors.push(must("validate at least one schema (anyOf)"), ...nearest(anyOf));
    const oneOf = schema.branches("oneOf").map(tryBranch);
    const valid = oneOf.filter(({ holds }) => holds).length;
    const onlyOne = "validate one and only one schema (oneOf). Found";
    if (oneOf.length > 0 && oneOf.every(fails)) errors.push(must(`${onlyOne} none valid`), ...nearest(oneOf));
    if (valid > 1) errors.push(must(`${onlyOne} ${valid} valid alternatives`));
    errors.push(...schema.branches("allOf").flatMap((branch) => tryBranch(branch).errors));
    const not = Schema.of(schema.keywords.not);
    if (not && tryBranch(not).holds) errors.push(must("not validate the schema (not)"));
    return errors;
  }
};
var unnamed = ({ path }, detail) => invalid(new Place(path, ""), "", detail);
function checkCount(count, schema, place, of) {
  const [least = 0, most = Infinity] = [schema.number(`min${of}`), schema.number(`max${of}`)];
  if (count < least) return [breach(place, count, `should have at least ${least} ${of.toLowerCase()}`)];
  if (count <= most) return [];
  return [blocking(fieldError(place, "Too many", String(count), `must have at most ${plural(most, "item")}`))];
}
function checkBounds(value, schema, place) {
  const bound = (keyword) => {
    const number = schema.number(keyword);
    return number !== void 0 && Number.isInteger(value) ? Math.trunc(number) : number;
  };
  const [least, most, factor] = [bound("minimum"), bound("maximum"), bound("multipleOf")];
  const demands = [];
  if (factor && !isWhole(value / factor)) demands.push(`a multiple of ${printFloat(factor)}`);
  if (least !== void 0 && (value < least || value === least && schema.flag("exclusiveMinimum"))) {
    demands.push(`greater than ${schema.flag("exclusiveMinimum") ? "" : "or equal to "}${printFloat(least)}`);
  }
  if (most !== void 0 && (value > most || value === most && schema.flag("exclusiveMaximum"))) {
    demands.push(`less than ${schema.flag("exclusiveMaximum") ? "" : "or equal to "}${printFloat(most)}`);
  }
  return demands.map((demand) => breach(place, value, `should be ${demand}`));
}
var isWhole = (ratio) => Math.abs(ratio - Math.round(ratio)) <= Math.abs(ratio) * 1e-8;

// src/cluster/validation/custom/pruning.ts
var NO_FIELDS = new Schema({});
function prune(object, schema) {
  const dropped = [];
  function visit(value, own, place, inherited = false) {
    const preserves = inherited || own.preservesUnknownFields;
    if (Array.isArray(value)) {
      return value.map((item, index) => visit(item, own.items ?? NO_FIELDS, place.at(index), preserves));
    }
    if (!isFields(value)) return value;
    const entries = Object.entries(value).flatMap(([key, item]) => {
      if (own.isResource && META_FIELDS.includes(key)) return [[key, item]];
      const field = own.field(key);
      if (field && item === null && !field.flag("nullable") && field.default === void 0) return [];
      if (field) return [[key, visit(item, field, place.child(key))]];
      if (own.flag("additionalProperties")) return [[key, visit(item, NO_FIELDS, place.child(key))]];
      if (preserves || isUnknown(key)) return [[key, item]];
      const { path, name } = place.child(key);
      const problem = { path, message: `unknown field "${name}"`, effect: "ignored" };
      if (item !== null) dropped.push(withFix(problem, fixForUnknownField(key, value, own)));
      return [];
    });
    return Object.fromEntries(entries);
  }
  return { pruned: visit(object, schema, Place.root), dropped };
}

// src/cluster/validation/custom/rules.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/cluster/validation/custom/rule-syntax.ts
var cel = lazy(() => import("./program-LDOHOXA6.js"));
var flattened = /* @__PURE__ */ new WeakMap();
var flatten = (node) => [node, ...cel().childrenOf(node.args).flatMap(flatten)];
function nodesOf(source) {
  const tree = cel().parse(source);
  return tree instanceof Error ? [] : getOrCreate(flattened, tree, () => flatten(tree));
}
var isTransitionRule = (source) => source.includes("oldSelf") && nodesOf(source).some(({ op, args }) => op === "id" && args === "oldSelf");
function keysOfFieldPath(fieldPath) {
  const steps = fieldPath.matchAll(/\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/g);
  return Array.from(steps, ([, plain, quoted = ""]) => plain ?? quoted.replace(/\\(.)/g, "$1"));
}

// src/cluster/validation/custom/rule-values.ts
var UNKNOWN = new Unknown(UNKNOWN_TEXT);
var ESCAPES = { underscores: "__", dot: ".", dash: "-", slash: "/" };
function unescapeName(name) {
  return name.replace(/__([a-z]+)__/g, (_, word) => Object.hasOwn(ESCAPES, word) && ESCAPES[word] || word);
}
var CelObject = class extends CelMap {
  get(key) {
    const isEscaped = typeof key === "string" && !this.entries.has(key);
    const item = super.get(isEscaped ? unescapeName(key) : key);
    return item === void 0 ? void 0 : known(item);
  }
};
var RuleValues = class {
  converted = /* @__PURE__ */ new WeakMap();
  of(value, schema) {
    if (!schema || !(schema.type ?? schema.isIntOrString)) return hasUnknownPart(value) ? UNKNOWN : fromJson(value);
    if (value === null) return schema.flag("nullable") ? null : UNKNOWN;
    if (typeof value !== "object") return isUnknown(value) ? UNKNOWN : scalar(value, schema) ?? UNKNOWN;
    return getOrCreate(this.converted, value, () => {
      if (Array.isArray(value)) return schema.type === "array" ? this.list(value, schema) : UNKNOWN;
      return schema.type === "object" && isFields(value) && !hasUnknownKey(value) ? this.map(value, schema) : UNKNOWN;
    });
  }
  list(values, schema) {
    const items = values.map((value) => this.of(value, schema.items));
    if (schema.listType !== "atomic") unorderedLists.add(items);
    return items;
  }
  map(fields, schema) {
    const isMap = schema.additionalProperties !== void 0;
    const entries = Object.entries(fields).filter(([, value]) => isMap || value !== null).map(([key, value]) => {
      if (schema.isRoot && key === "metadata") return [key, this.of(namesIn(value), void 0)];
      return [key, this.of(value, schema.isResource && key === "metadata" ? void 0 : schema.field(key))];
    });
    return isMap ? new CelMap(new Map(entries)) : new CelObject(new Map(entries));
  }
};
var namesIn = (metadata) => ({
  name: valueAt(metadata, "name"),
  generateName: valueAt(metadata, "generateName")
});
function scalar(value, schema) {
  const may = (type) => schema.isIntOrString || schema.type === type;
  if (typeof value === "boolean") return schema.type === "boolean" ? value : void 0;
  if (typeof value === "string") return may("string") ? text(value, schema) : void 0;
  if (typeof value !== "number") return void 0;
  if (schema.type === "number") return value;
  return may("integer") && Number.isSafeInteger(value) ? BigInt(value) : void 0;
}
function text(value, schema) {
  const typed = (type, content) => content === void 0 ? void 0 : new Typed(type, content);
  switch (schema.isIntOrString ? void 0 : schema.text("format")) {
    case "duration":
      return typed("duration", parseLooseDuration(value));
    case "date":
      return typed("timestamp", parseInstant(`${value}T00:00:00Z`));
    case "date-time":
      return typed("timestamp", parseInstant(value));
    case "byte":
      return /[+/]/.test(value) ? void 0 : new Typed("bytes", Buffer.from(value, "base64").toString("latin1"));
    default:
      return value;
  }
}

// src/cluster/validation/custom/rules.ts
var MAX_MESSAGE_BYTES = 5 * 1024;
var RuleValidator = class {
  constructor(kubeVersion, evaluator, trustsOld = false) {
    this.kubeVersion = kubeVersion;
    this.evaluator = evaluator;
    this.trustsOld = trustsOld;
    this.ratchets = hasFeature(kubeVersion, "ratcheting");
  }
  kubeVersion;
  evaluator;
  trustsOld;
  values = new RuleValues();
  ratchets;
  validate(root) {
    if (!hasFeature(this.kubeVersion, "rules")) return [];
    const present = [...root.declared()].filter(({ value }) => value !== null && !isUnknown(value));
    return present.flatMap((field) => field.schema.rules.flatMap((rule) => this.check(rule, field) ?? []));
  }
  check(rule, field) {
    const source = textAt(rule, "rule");
    if (!source || holdsUnknown(source)) return void 0;
    if (this.trustsOld && readsNothingNew(source, field)) return void 0;
    const { value, schema, old } = field;
    const isTransition = this.evaluator.run(() => isTransitionRule(source));
    if (typeof isTransition !== "boolean") return void 0;
    const oldSelf = isTransition && old !== void 0 && old !== null ? this.values.of(old, schema) : void 0;
    const isOptional = this.ratchets && flagAt(rule, "optionalOldSelf");
    if (oldSelf instanceof Unknown || isTransition && oldSelf === void 0 && !isOptional) return void 0;
    const program = (previous) => {
      const inputs = /* @__PURE__ */ new Map([["self", this.values.of(value, schema)]]);
      if (previous !== void 0) inputs.set("oldSelf", previous);
      return new (cel()).Program({}, [], inputs);
    };
    const holds = this.evaluator.run(() => program(isOptional ? new Optional(oldSelf) : oldSelf).test(source));
    if (holds === true || holds === void 0) return void 0;
    const written = textAt(rule, "message")?.trim();
    if (holds !== false) return evaluationError(holds, field, written ?? source.trim());
    if (this.ratchets && !isTransition && isRatcheted(field)) return void 0;
    const template = textAt(rule, "messageExpression");
    const computed = template && this.evaluator.run(() => program(oldSelf).text(template).trim());
    const error = failure(rule, field, isUsable(computed) ? computed : written ?? `failed rule: ${source.trim()}`);
    if (oldSelf === void 0) return error;
    const holdsOnCreate = !isOptional || this.evaluator.run(() => program(Optional.none).test(source)) === true;
    return holdsOnCreate ? { ...error, immutable: true } : error;
  }
};
function readsNothingNew(source, { value, old }) {
  if (old === void 0 || source.includes("oldSelf")) return false;
  const rest = source.replace(
    /\bhas\(self\.([a-zA-Z\d]+)\)/g,
    (test, key) => valueAt(value, key) === void 0 === (valueAt(old, key) === void 0) ? "" : test
  );
  return !rest.includes("self") || isDeepStrictEqual3(value, old);
}
function isRatcheted(field) {
  return field.old === void 0 && field.parent ? isRatcheted(field.parent) : field.unchanged;
}
var isUsable = (message) => typeof message === "string" && /^[^\n]+$/.test(message) && Buffer.byteLength(message) <= MAX_MESSAGE_BYTES;
function evaluationError(error, { place, schema }, rule) {
  if (error instanceof NoOverload) {
    if (!schema.isIntOrString) return void 0;
    const detail = "'no such overload': call arguments did not match a supported operator, function or macro signature";
    return invalid(place, schema.type, `${detail} for rule: ${rule}`);
  }
  return invalid(place, schema.type, `${causeOf(error)} evaluating rule: ${rule}`);
}
function causeOf(error) {
  if (!(error instanceof MissingKey)) return error.message;
  if (typeof error.key === "bigint") return `index out of bounds: ${error.key}`;
  return typeof error.key === "string" ? `no such key: ${error.key}` : error.message;
}
function placeOf(rule, { place, schema }) {
  let [target, own] = [place, schema];
  for (const key of keysOfFieldPath(textAt(rule, "fieldPath") ?? "")) {
    target = own?.additionalProperties ? target.at(key) : target.child(key);
    own = own?.field(key);
  }
  return target;
}
function failure(rule, field, message) {
  const place = placeOf(rule, field);
  switch (rule.reason) {
    case "FieldValueForbidden":
      return forbidden(place, message);
    case "FieldValueRequired":
      return required(place, message);
    case "FieldValueDuplicate":
      return duplicate(place, field.schema.type);
    default:
      return invalid(place, field.schema.type, message);
  }
}

export {
  MAX_DEFAULTED_VALUES,
  META_FIELDS,
  Schema,
  versionsOf,
  versionFor,
  schemaOfVersion,
  schemaFor,
  IN_CLUSTER,
  hasUnknownKey,
  hasUnknownPart,
  Evaluator,
  keyOfItem,
  itemsByKey,
  typedPatchProblems,
  duplicateItems,
  kindName,
  embeddedResourceErrors,
  scaleErrors,
  Correlated,
  OpenApiValidator,
  prune,
  cel,
  nodesOf,
  isTransitionRule,
  keysOfFieldPath,
  unescapeName,
  RuleValidator
};
