// Small edits to a valid object or CRD. Some keep it valid, and some do not.
import { isFields } from "../../../src/support/data.ts";

const NUMBERS = [-1, 0, 1, 2, 3, 4, 5, 7, 10, 11, 25, 100, 0.5, 2.5, 2.6, 3e9];
const TEXTS = [
  "",
  "a",
  "x",
  "web",
  "Web",
  "3",
  "true",
  "1d",
  "30s",
  "2h",
  "3Gi",
  "50%",
  "a.b",
  "ünïcödé",
  "a".repeat(70),
];
const CHARACTERS = [..."09afzT-.:/%@ _=+#"];
const ANYTHING = [null, null, true, 1, 1.5, "a", "", [], ["a"], [null], [{}], {}, { a: 1 }];

/** Every value below the root, with its holder, its key and its schema. */
function placesIn(holder, schema) {
  return Object.entries(holder).flatMap(([name, value]) => {
    const key = Array.isArray(holder) ? Number(name) : name;
    const own = Array.isArray(holder) ? schema?.items : (schema?.properties?.[key] ?? schema?.additionalProperties);
    const below = typeof value === "object" && value !== null ? placesIn(value, own) : [];
    return [{ holder, key, value, schema: own }, ...below];
  });
}

function editedText(text, random) {
  const at = random.below(text.length + 1);
  return text.slice(0, at) + random.text(CHARACTERS, 1) + text.slice(at + random.below(2));
}

/** A value of the schema's type, which may break its other demands. */
function sample(schema, random, depth = 0) {
  if (schema?.enum && random.chance(0.8)) return random.pick(schema.enum);
  if (schema?.["x-kubernetes-int-or-string"]) return random.pick([...NUMBERS, ...TEXTS]);
  switch (schema?.type) {
    case "boolean":
      return random.chance();
    case "integer":
    case "number":
      return random.pick(NUMBERS);
    case "string":
      return random.pick(TEXTS);
    case "array":
      return Array.from({ length: random.below(3) }, () => sample(schema.items, random, depth + 1));
    case "object": {
      const isWanted = ([name]) => schema.required?.includes(name) || (depth < 2 && random.chance(0.2));
      const properties = Object.entries(schema.properties ?? { key: schema.additionalProperties }).filter(isWanted);
      return Object.fromEntries(properties.map(([name, own]) => [name, sample(own, random, depth + 1)]));
    }
    default:
      return structuredClone(random.pick(ANYTHING));
  }
}

function edit({ holder, key, value, schema }, random) {
  const set = (next) => () => (holder[key] = structuredClone(next));
  const edits = [
    () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
    set(random.pick(ANYTHING)),
    set(sample(schema, random)),
  ];
  if (typeof value === "string") edits.push(...Array(3).fill(set(editedText(value, random))));
  if (typeof value === "number") edits.push(set(value + 1), set(value - 1));
  if (Array.isArray(value)) {
    edits.push(set([]), set(value.toReversed()), set([...value, ...value.slice(0, 1)]));
    edits.push(set([...value, sample(schema?.items, random)]));
  }
  if (isFields(value)) {
    const name = random.pick(Object.keys(schema?.properties ?? {})) ?? "key";
    const added = set({ ...value, [name]: sample(schema?.properties?.[name] ?? schema?.additionalProperties, random) });
    edits.push(set({}), set(null), set({ ...value, [`${name}z`]: 1 }), added, added, added);
  }
  random.pick(edits)();
}

export function mutatedObject({ apiVersion, kind, metadata, ...original }, schema, random) {
  const content = structuredClone(original);
  do {
    const place = random.pick(placesIn(content, schema));
    if (place) edit(place, random);
  } while (random.chance(0.25));
  return { apiVersion, kind, metadata, ...content };
}

/** The schema and all those below it. */
function schemasIn(schema) {
  const branches = [schema.allOf, schema.anyOf, schema.oneOf, schema.not].flat();
  const children = [...Object.values(schema.properties ?? {}), schema.items, schema.additionalProperties, ...branches];
  return [schema, ...children.filter(isFields).flatMap(schemasIn)];
}

const DEMANDS =
  /^(enum|pattern|format|multipleOf|(min|max|exclusiveM).*|(all|any|one)Of|not|x-kubernetes-validations)$/;

/** An earlier release of the CRD, under which invalid objects could be stored. It alone has the field `lax`. */
export function laxCrd(original) {
  const crd = structuredClone(original);
  for (const { openAPIV3Schema: root } of crd.spec.versions.map(({ schema }) => schema)) {
    const schemas = schemasIn(root);
    const keyed = schemas.filter((schema) => schema["x-kubernetes-list-map-keys"]).map(({ items }) => items);
    for (const schema of schemas) {
      for (const keyword of Object.keys(schema).filter((name) => DEMANDS.test(name))) delete schema[keyword];
      if (!keyed.includes(schema)) delete schema.required;
      if (Number.isInteger(schema.default)) schema.default++;
    }
    root.properties.lax = { type: "boolean" };
  }
  return crd;
}

const rules = (...entries) => entries.map((entry) => [entry]);

const KEYWORDS = {
  type: ["object", "array", "string", "integer", "int", ""],
  nullable: [true],
  default: [1, "a", true, {}, { a: 1 }, []],
  description: ["A text."],
  pattern: ["^a+$", "^(?!a)", "(", "(?i)\\pL"],
  required: [["a"]],
  uniqueItems: [true, false],
  $ref: ["#/a"],
  items: [{ type: "string" }, {}],
  properties: [{ a: { type: "string" } }, { a: {} }],
  additionalProperties: [true, false, { type: "string" }],
  anyOf: [[{ required: ["a"] }], [{ type: "string" }], [{ properties: { a: { minLength: 1 } } }]],
  "x-kubernetes-int-or-string": [true],
  "x-kubernetes-embedded-resource": [true],
  "x-kubernetes-preserve-unknown-fields": [true, false],
  "x-kubernetes-map-type": ["atomic", "set"],
  "x-kubernetes-list-type": ["atomic", "set", "map", "list"],
  "x-kubernetes-list-map-keys": [["name"]],
  "x-kubernetes-validations": rules(
    ...[{ rule: "true" }, { rule: "" }, { rule: "(true" }, { rule: "self == oldSelf" }],
    ...[
      { rule: "true", optionalOldSelf: true },
      { rule: "true", fieldPath: ".absent" },
      { rule: "true", reason: "No" },
    ],
  ),
};

const SPEC_EDITS = [
  (spec) => (spec.scope = spec.scope === "Cluster" ? "Namespaced" : "Cluster"),
  (spec) => delete spec.scope,
  (spec) => (spec.group = "example"),
  (spec) => (spec.names.kind += "2"),
  (spec) => (spec.names.plural += "2"),
  (spec, random) => (spec.names.shortNames = [random.pick(["ok", "Not_ok"])]),
  (spec) => (spec.preserveUnknownFields = true),
  (spec, random) => (spec.conversion = { strategy: random.pick(["None", "Webhook", "none"]) }),
  ({ versions }, random) => (versions[0].name = random.pick(["v2", "V1"])),
  ({ versions }) => (versions[0].served = false),
  ({ versions }) => (versions[0].storage = false),
  ({ versions }) => delete versions[0].schema,
  ({ versions }, random) =>
    versions.push({ ...versions[0], name: random.pick(["v1", "v2"]), storage: random.chance() }),
  ({ versions }) => versions.push({ ...versions[0], name: "v2" }) && (versions[0].storage = false),
  ({ versions }, random) => Object.assign(versions[0], { deprecated: random.chance(), deprecationWarning: "Old." }),
  ({ versions }, random) => {
    const [type, jsonPath] = [random.pick(["string", "text"]), random.pick([".spec.a", "spec.a"])];
    versions[0].additionalPrinterColumns = [{ name: "A", type, jsonPath }];
  },
];

export function mutatedCrd(original, random) {
  const crd = structuredClone(original);
  if (random.chance(0.3)) {
    random.pick(SPEC_EDITS)(crd.spec, random);
    return crd;
  }
  const schemas = schemasIn(crd.spec.versions[0].schema.openAPIV3Schema);
  const schema = random.chance(0.1) ? schemas[0] : random.pick(schemas);
  const [keyword, values] = random.pick(Object.entries(KEYWORDS));
  if (random.chance(0.2)) delete schema[random.pick(Object.keys(schema))];
  else schema[keyword] = random.pick(values);
  // The server hangs up on a keyed list with rules that is also marked as int-or-string.
  if (schema.items) delete schema["x-kubernetes-int-or-string"];
  return crd;
}
