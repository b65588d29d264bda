// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apiserver/schema/defaulting/algorithm.go
import type { KubeObject } from "../../../kube/object.js";
import { getOrCreate } from "../../../support/collections.js";
import { type Fields, isFields } from "../../../support/data.js";
import { MAX_DEFAULTED_VALUES } from "./limits.js";
import { type Schema, schemaFor } from "./schema.js";
import { hasUnknownKey, IN_CLUSTER } from "./unknown.js";

const namesWithDefault = new WeakMap<Fields, string[]>();

const defaultedNames = (schema: Schema) =>
  getOrCreate(namesWithDefault, schema.keywords, () =>
    schema.propertyNames.filter((name) => schema.property(name)?.default !== undefined),
  );

export function applyDefaults<T>(root: T, rootSchema: Schema): T {
  let defaulted = 0;

  function visit(given: unknown, schema: Schema | undefined, inDefault: boolean): unknown {
    if (!schema) return given;
    const isUnset = given === undefined || (given === null && !schema.flag("nullable"));
    const isDefault = inDefault || (isUnset && schema.default !== undefined);
    if (isDefault && ++defaulted > MAX_DEFAULTED_VALUES) return IN_CLUSTER;
    const value = isUnset ? (schema.default ?? given) : given;
    if (Array.isArray(value)) return value.map((item) => visit(item, schema.items, isDefault));
    if (!isFields(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [key, visit(item, schema.field(key), isDefault)]);
    const missing = defaultedNames(schema).filter((name) => !Object.hasOwn(value, name));
    // A key that is unknown may be the very one that seems to be missing.
    const absent = missing.length > 0 && hasUnknownKey(value) ? IN_CLUSTER : undefined;
    for (const name of missing) entries.push([name, visit(absent, schema.property(name), isDefault)]);
    return Object.fromEntries(entries);
  }

  return visit(root, rootSchema, false) as T;
}

/** The object with the defaults that its CRD declares, as admission policies see it. */
export function withDefaults(object: KubeObject, crd: KubeObject): KubeObject {
  const schema = schemaFor(object, crd);
  return schema ? applyDefaults(object, schema) : object;
}
