// Writes src/cluster/validation/schemas/ from the kube-apiserver, etcd and flux on PATH: `node scripts/schemas.js`.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseAllDocuments } from "yaml";
import { startApiServer } from "../test/conformance/support/api-server.js";

const SCALARS = { Quantity: "quantity", IntOrString: "int-or-string", Time: "time", MicroTime: "time" };

const sorted = (entries) => Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));

async function getJson(server, path) {
  const { body } = await server.request("GET", path);
  return typeof body === "string" ? JSON.parse(body) : body;
}

/** The types of the kinds that can be stored, in the notation that src/cluster/validation/decode.ts reads. */
export async function kubernetesSchemas(server) {
  const definitions = {};
  const stored = new Set();
  for (const path of Object.keys((await getJson(server, "/openapi/v3")).paths)) {
    if (!/^(api|apis\/[^/]+)\/v\d/.test(path)) continue;
    Object.assign(definitions, (await getJson(server, `/openapi/v3/${path}`)).components.schemas);
    const { groupVersion, resources } = await getJson(server, `/${path}`);
    for (const { name, kind, verbs } of resources) {
      if (!name.includes("/") && verbs.includes("patch")) stored.add(`${groupVersion} ${kind}`);
    }
  }

  const types = new Map();
  const referenceOf = (schema) => (schema.allOf?.[0] ?? schema).$ref?.split("/").at(-1);

  function named(reference) {
    const { properties } = definitions[reference];
    const [group, version, name] = reference.split(".").slice(-3);
    // A CRD's own schema is judged with the custom resources.
    if (!properties || name === "JSONSchemaProps") return SCALARS[name] ?? "any";
    const short = group === "core" || group === "meta" ? name : `${group}.${version}.${name}`;
    if (!types.has(short)) {
      const fields = {};
      types.set(short, fields);
      for (const [field, schema] of Object.entries(properties)) {
        // The server discards the status of an object that is applied.
        fields[field] = field === "status" && referenceOf(schema) ? "any" : typeOf(schema);
      }
    }
    return short;
  }

  function listKeys(schema) {
    if (schema["x-kubernetes-list-type"] === "set") return ".";
    const keys = schema["x-kubernetes-list-map-keys"] ?? [];
    const defaultOf = (key) => definitions[referenceOf(schema.items)].properties[key].default;
    return keys.map((key) => (defaultOf(key) ? `${key}=${defaultOf(key)}` : key)).join();
  }

  function typeOf(schema) {
    if (referenceOf(schema)) return named(referenceOf(schema));
    if (schema.type === "array") return `[${listKeys(schema)}]${typeOf(schema.items)}`;
    if (schema.type === "object") return `{}${typeOf(schema.additionalProperties)}`;
    if (schema.type === "integer") return schema.format;
    return schema.format === "byte" ? "bytes" : schema.type;
  }

  const kinds = Object.entries(definitions).flatMap(([reference, definition]) =>
    (definition["x-kubernetes-group-version-kind"] ?? [])
      .map(({ group, version, kind }) => `${group ? `${group}/` : ""}${version} ${kind}`)
      .filter((key) => stored.has(key))
      .map((key) => [key, named(reference)]),
  );
  return { kinds: sorted(kinds), types: sorted(types) };
}

function structureOf({ properties, items, additionalProperties, ...schema }) {
  delete schema.description;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, structureOf(field)]);
  return {
    ...schema,
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: structureOf(items) }),
    ...(additionalProperties && {
      additionalProperties: additionalProperties === true || structureOf(additionalProperties),
    }),
  };
}

/** Flux's CRDs by API group, without descriptions and without the schema of the status. */
export function fluxSchemas() {
  const extra = "image-reflector-controller,image-automation-controller,source-watcher";
  const manifests = execFileSync("flux", ["install", "--export", `--components-extra=${extra}`], { encoding: "utf8" });
  const groups = {};
  for (const { apiVersion, kind, metadata, spec } of parseAllDocuments(manifests).map((document) => document.toJS())) {
    if (kind !== "CustomResourceDefinition") continue;
    const versions = spec.versions.map(({ name, served, storage, subresources, schema }) => {
      const openAPIV3Schema = structureOf(schema.openAPIV3Schema);
      const { properties } = openAPIV3Schema;
      if (properties.status) properties.status = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
      return { name, served, storage, ...(subresources && { subresources }), schema: { openAPIV3Schema } };
    });
    (groups[spec.group] ??= []).push({
      apiVersion,
      kind,
      metadata: { name: metadata.name },
      spec: { ...spec, versions },
    });
  }
  return groups;
}

const linesOf = (record) =>
  Object.entries(record)
    .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`)
    .join(",\n");

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = new URL("../src/cluster/validation/schemas/", import.meta.url);
  mkdirSync(folder, { recursive: true });
  const server = await startApiServer();
  const { kinds, types } = await kubernetesSchemas(server).finally(server.stop);
  writeFileSync(
    new URL("kubernetes.json", folder),
    `{"kinds":{\n${linesOf(kinds)}\n},"types":{\n${linesOf(types)}\n}}\n`,
  );
  for (const [group, crds] of Object.entries(fluxSchemas())) {
    writeFileSync(new URL(`${group}.json`, folder), `[\n${crds.map((crd) => JSON.stringify(crd)).join(",\n")}\n]\n`);
  }
}
