// Valid built-in objects, the slips that people make in them, and prunecheck's answer to a write.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { immutableChanges } from "../../src/cluster/immutable.js";
import { validateBuiltIn, withoutUnknownFields } from "../../src/cluster/validation/built-in.js";
import { validateClaimUpdate } from "../../src/cluster/validation/claims.js";
import { validateMetadata } from "../../src/cluster/validation/metadata.js";
import schemas from "../../src/cluster/validation/schemas/kubernetes.json" with { type: "json" };
import { isFields, valueAt } from "../../src/support/data.js";

const copy = (value) => JSON.parse(JSON.stringify(value));

export const VALID = copy(parse(readFileSync(new URL("valid-objects.yaml", import.meta.url), "utf8"), { merge: true }));

/** Everything that prunecheck finds wrong with a write. */
export async function problemsOf(write, storageClasses = []) {
  const { old, object } = write;
  const stored = (one) => withoutUnknownFields(one, write.kubeVersion);
  const frozen = (old ? immutableChanges(await stored(old), await stored(object)) : []).map(({ field }) => ({
    path: field.split("."),
    message: `${field}: field is immutable`,
    effect: "invalid",
  }));
  const ofClaim = old?.kind === "PersistentVolumeClaim" ? validateClaimUpdate(old, object, storageClasses) : [];
  return [
    ...validateMetadata(write),
    ...(await validateBuiltIn(write)),
    ...frozen,
    ...ofClaim.filter(({ doubt }) => !doubt),
  ];
}

/** Each value inside an object, with its path and its type in the schema. */
export function placesIn(value, type = schemas.kinds[`${value.apiVersion} ${value.kind}`], path = []) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  const typeOf = (key) => schemas.types[type]?.[key] ?? /^(?:\[.*?\]|\{\})(.*)/.exec(type)?.[1] ?? "any";
  const below = inner
    .filter(([key]) => path.length > 0 || !["apiVersion", "kind"].includes(key))
    .flatMap(([key, item]) => placesIn(item, typeOf(key), [...path, Array.isArray(value) ? Number(key) : key]));
  return [{ value, type, path }, ...below];
}

export function replaced(object, path, value) {
  const result = copy(object);
  valueAt(result, ...path.slice(0, -1))[path.at(-1)] = value;
  return copy(result);
}

/** The rest of the metadata belongs to the server. */
const TYPES = {
  ...schemas.types,
  ObjectMeta: { labels: "{}string", annotations: "{}string", finalizers: "[.]string" },
};

const ALL_PLACES = VALID.flatMap((object) => placesIn(object));

/** Values that users write under these names, right or wrong. */
const USUAL = {
  schedule: [
    "0 0 3 * * *",
    "0 3 * * 7",
    "60 * * * *",
    "0 24 * * *",
    "0 0 0 * *",
    "@every 90m",
    "@every 1d",
    "@reboot",
    "0 3 ? * MON-fri",
    "*/0 * * * *",
    "5/10 * * * *",
    "0 5-1 * * *",
    "0 0 L * *",
    "CRON_TZ=UTC 0 3 * * *",
    "0 3 * *",
    "H * * * *",
  ],
  timeZone: [
    "UTC",
    "Local",
    "Europe/Pariss",
    "America/New York",
    "Asia/Kolkata",
    "CET",
    "CEST",
    "PST",
    "GMT+1",
    "Etc/GMT+1",
    "+01:00",
  ],
  type: [
    "Recreate",
    "OnDelete",
    "NodePort",
    "ClusterIP",
    "LoadBalancer",
    "ExternalName",
    "Localhost",
    "Unconfined",
    "kubernetes.io/ssh-auth",
    "Pod",
    "Object",
  ],
  operator: ["Exists", "In", "NotIn", "Equal", "Equals", "DoesNotExist", "Lt"],
  clusterIP: ["None", "10.96.3.4", "10.96.3"],
  fieldPath: ["status.podIP", "metadata.labels['app']", "metadata.labels.app", "spec.hostname", "status.phase"],
  restartPolicy: ["Always", "Never", "OnFailure"],
  dnsPolicy: ["ClusterFirstWithHostNet", "Default", "None"],
  host: ["www.", ".example.org", "example.org:443", "https://example.org", "192.0.2.1", "*", "www.*.org"],
  path: ["../etc", "/a//b", "/api(/|$)(.*)", "..data"],
  cidr: ["10.0.0.1", "0.0.0.0/0", "10.0.0.0/33", "fd00::/8", "10.1.2.3/8"],
};

const BY_TYPE = {
  string: ["web", "Web_1", "a.b", "", "a b", "1", "/x", "example.org/x"],
  int32: [0, 1, -1, 2, 100, 777, 30080, 70000],
  int64: [0, 1, -1, 1000, 4294967295],
  boolean: [true, false],
  quantity: ["1", "0", "512MB", "1gi", "1K", "0.5", 0.5, "100Gi", "1m", "-1", "1e3", "1 Gi", "1,5Gi", "Gi", ""],
  "int-or-string": [0, 1, "0%", "50%", "150%", "8080", "http", "http-metrics-api", 70000, -1, ""],
  bytes: ["AAEC", "not base64!", "aHVudGVyMg", "aHVu\ndGVy\n"],
};

const TEXT_SLIPS = [
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.charAt(0).toUpperCase() + text.slice(1),
  (text) => text.slice(0, -1),
  (text) => text.slice(1),
  (text) => ` ${text}`,
  ...["s", "-", ".", " ", "\n", "_v2", ".v2", "+build", ":80", "/", "-and-more-words"].map(
    (end) => (text) => text + end,
  ),
  ...[53, 63, 64, 254].map((length) => (text) => text.padEnd(length, "x")),
  (text) => `2${text}`,
  () => "",
];

/** A value for a field: one that another object has there, or one of its type. */
function inventValue(random, key, type, depth = 0) {
  const borrowed = ALL_PLACES.filter(
    (place) => place.type === type && (place.path.at(-1) === key || type in schemas.types),
  );
  if (type === "string" && USUAL[key] && random.chance()) return random.pick(USUAL[key]);
  if (borrowed.length > 0 && random.chance(0.7)) return random.pick(borrowed).value;
  if (BY_TYPE[type]) return random.pick(BY_TYPE[type]);
  const [, list, inner] = /^(?:(\[.*?\])|\{\})(.*)/.exec(type) ?? [];
  if (list) return [inventValue(random, key, inner, depth)];
  if (inner) return { [random.pick(["cpu", "storage", "app", "Bad Key"])]: inventValue(random, key, inner, depth) };
  const fields = depth > 2 ? [] : random.some(Object.entries(TYPES[type] ?? {})).slice(0, 3);
  return Object.fromEntries(fields.map(([name, fieldType]) => [name, inventValue(random, name, fieldType, depth + 1)]));
}

const without = (holder, key) => (Array.isArray(holder) ? holder.toSpliced(key, 1) : { ...holder, [key]: undefined });

/** Each gives what the value becomes, or undefined where it does not apply. */
const SLIPS = [
  [6, ({ value }, random) => (typeof value === "string" ? random.pick(TEXT_SLIPS)(value) : undefined)],
  [
    4,
    ({ value }, random) =>
      typeof value === "number" ? random.pick([0, -value, value + 1, value * 1000, value + 0.5]) : undefined,
  ],
  [5, ({ path, type }, random) => (type === "any" ? undefined : inventValue(random, path.at(-1), type))],
  // A field is added.
  [
    14,
    ({ value, type }, random) => {
      const absent = Object.entries(TYPES[type] ?? {}).filter(([key, one]) => !(key in value) && one !== "any");
      if (absent.length === 0) return undefined;
      const [key, fieldType] = random.pick(absent);
      return { ...value, [key]: inventValue(random, key, fieldType) };
    },
  ],
  // A field or an item is lost, misspelt, or indented too little.
  [10, ({ value }, random, key) => (key === undefined ? undefined : without(value, key))],
  [
    3,
    ({ value }, random, key) =>
      isFields(value) && key ? { ...without(value, key), [random.pick(TEXT_SLIPS)(key)]: value[key] } : undefined,
  ],
  [
    3,
    ({ value }, random, key) =>
      isFields(value) && isFields(value[key]) ? { ...value[key], ...value, [key]: null } : undefined,
  ],
  // An item is pasted twice, or a list is written without its dash.
  [6, ({ value }, random, key) => (Array.isArray(value) && key !== undefined ? [...value, value[key]] : undefined)],
  [0.3, ({ value }) => (Array.isArray(value) ? value[0] : [value])],
  // YAML reads the value as another type, or a template leaves it empty.
  [
    0.5,
    ({ value }, random) =>
      typeof value === "string"
        ? random.pick([8080, true, 1.5])
        : typeof value === "object"
          ? undefined
          : String(value),
  ],
  [1, ({ value }, random) => random.pick([null, Array.isArray(value) ? [] : isFields(value) ? {} : null])],
].flatMap(([weight, slip]) => Array(Math.ceil(weight * 3)).fill(slip));

/** The object with one slip, and sometimes two. Its namespace stays, and it keeps some name. */
export function mutate(object, random) {
  for (;;) {
    const place = random.pick(placesIn(object));
    const keys = typeof place.value === "object" && place.value !== null ? Object.keys(place.value) : [];
    const key = Array.isArray(place.value) && keys.length > 0 ? random.below(keys.length) : random.pick(keys);
    if (place.type in schemas.types && !isFields(place.value)) continue;
    const value = random.pick(SLIPS)(place, random, key);
    if (value === undefined) continue;
    const result = place.path.length === 0 ? copy(value) : replaced(object, place.path, value);
    const kept = (one) =>
      JSON.stringify([
        one?.apiVersion,
        one?.kind,
        one?.metadata?.namespace,
        typeof one?.metadata?.name,
        !one?.metadata?.name,
      ]);
    if (kept(result) !== kept(object) || JSON.stringify(result) === JSON.stringify(object)) continue;
    return random.chance(0.15) ? mutate(result, random) : result;
  }
}
