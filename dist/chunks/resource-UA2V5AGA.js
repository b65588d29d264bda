import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Correlated,
  Evaluator,
  IN_CLUSTER,
  MAX_DEFAULTED_VALUES,
  OpenApiValidator,
  RuleValidator,
  duplicateItems,
  embeddedResourceErrors,
  hasUnknownKey,
  hasUnknownPart,
  itemsByKey,
  keyOfItem,
  prune,
  scaleErrors,
  schemaFor,
  schemaOfVersion,
  typedPatchProblems,
  versionFor,
  versionsOf
} from "./chunk-EQJRGYUC.js";
import {
  withFix
} from "./chunk-AQFMXUAT.js";
import "./chunk-PHJKUNWX.js";
import "./chunk-USCUCTHJ.js";
import {
  getOrCreate,
  groupOf,
  isFields,
  isUnknown,
  minorOf,
  textAt,
  uniqueBy,
  valueAt,
  withLazyModules
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/cluster/validation/custom/resource.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/cluster/validation/custom/defaults.ts
var namesWithDefault = /* @__PURE__ */ new WeakMap();
var defaultedNames = (schema) => getOrCreate(
  namesWithDefault,
  schema.keywords,
  () => schema.propertyNames.filter((name) => schema.property(name)?.default !== void 0)
);
function applyDefaults(root, rootSchema) {
  let defaulted = 0;
  function visit(given, schema, inDefault) {
    if (!schema) return given;
    const isUnset = given === void 0 || given === null && !schema.flag("nullable");
    const isDefault = inDefault || isUnset && schema.default !== void 0;
    if (isDefault && ++defaulted > MAX_DEFAULTED_VALUES) return IN_CLUSTER;
    const value = isUnset ? schema.default ?? given : given;
    if (Array.isArray(value)) return value.map((item) => visit(item, schema.items, isDefault));
    if (!isFields(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [key, visit(item, schema.field(key), isDefault)]);
    const missing = defaultedNames(schema).filter((name) => !Object.hasOwn(value, name));
    const absent = missing.length > 0 && hasUnknownKey(value) ? IN_CLUSTER : void 0;
    for (const name of missing) entries.push([name, visit(absent, schema.property(name), isDefault)]);
    return Object.fromEntries(entries);
  }
  return visit(root, rootSchema, false);
}

// src/cluster/validation/custom/merge.ts
import { isDeepStrictEqual } from "node:util";
var LAST_TO_LOSE_EMPTIED = 34;
function mergeFields({ applied, previous, stored }, merge, wasSet = (key) => valueAt(previous, key) !== void 0) {
  const kept = Object.entries(stored).filter(([key]) => !wasSet(key));
  const merged = Object.entries(isFields(applied) ? applied : {}).map(([key, value]) => {
    const versions = { applied: value, previous: valueAt(previous, key), stored: valueAt(stored, key) };
    return [key, merge(versions, key)];
  });
  return Object.fromEntries([...kept, ...merged].filter(([, value]) => value !== void 0));
}
function afterMergePatch({ applied, previous, stored }) {
  if (stored !== void 0 && !isUnknown(stored) && isDeepStrictEqual(applied, previous)) return stored;
  if (!isFields(applied) || !isFields(stored)) return applied;
  const merged = mergeFields({ applied, previous, stored }, afterMergePatch);
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
}
var isGranular = (schema) => schema.text("x-kubernetes-map-type") !== "atomic";
function isOwned(value, schema) {
  if (value === void 0 || !schema) return value !== void 0;
  if (Array.isArray(value)) return value.length > 0 || schema.listType === "atomic";
  const entries = isFields(value) && isGranular(schema) ? Object.entries(value) : [];
  return entries.length === 0 || entries.some(([key, item]) => isOwned(item, schema.field(key)));
}
function afterApply(versions, schema, kubeVersion) {
  const { applied, previous, stored } = versions;
  if (!schema) return applied;
  const losesEmptied = minorOf(kubeVersion) <= LAST_TO_LOSE_EMPTIED;
  if (losesEmptied && !isOwned(applied, schema) && isOwned(previous, schema) && stored !== void 0) return void 0;
  if (Array.isArray(applied) && Array.isArray(stored) && schema.listType !== "atomic") {
    const [previousItems, storedItems] = [itemsByKey(previous, schema), itemsByKey(stored, schema)];
    return applied.map((item) => {
      const key = keyOfItem(item, schema);
      const ofItem = { applied: item, previous: previousItems.get(key), stored: storedItems.get(key) };
      return afterApply(ofItem, schema.items, kubeVersion);
    });
  }
  if (!isGranular(schema) || !isFields(stored) || !(isFields(applied) || applied === null)) return applied;
  const merged = mergeFields(
    { applied, previous, stored },
    (field, key) => afterApply(field, schema.field(key), kubeVersion),
    (key) => isOwned(valueAt(previous, key), schema.field(key))
  );
  if (Object.keys(merged).length > 0) return merged;
  return losesEmptied && Object.keys(stored).length > 0 ? null : applied;
}

// src/cluster/validation/custom/resource.ts
async function validateCustomResource(write, crd, oldCrd = crd) {
  const { object, old, sender, kubeVersion } = write;
  const version = versionFor(object, crd);
  if (!version || version.served === false) return notServed(object, crd);
  const schema = schemaOfVersion(version);
  if (!schema || valueAt(crd, "spec", "preserveUnknownFields") === true) return [];
  const isClientSide = sender === "helm-client-side";
  if (isClientSide && isDeepStrictEqual2(object, old)) return prune(withoutStatus(object), schema).dropped;
  const applied = asSent(object, sender);
  const malformed = isClientSide ? [] : typedPatchProblems(applied, schema);
  if (malformed.length > 0) return malformed;
  const stored = old && asStored(old, write, schema, crd, oldCrd);
  const versions = { applied, previous: old && asSent(old, sender), stored };
  const merged = isClientSide ? afterMergePatch(versions) : afterApply(versions, schema, kubeVersion);
  const written = applyDefaults(isClientSide ? prune(merged, schema).pruned : merged, schema);
  const hasSubresource = isFields(valueAt(version, "subresources", "status"));
  const ownsStatus = sender !== "kustomize-controller" && !hasSubresource;
  const root = stored === void 0 ? new Correlated(hasSubresource ? withoutStatus(written) : written, schema) : new Correlated(withLiveStatus(written, ownsStatus), schema, withLiveStatus(stored, ownsStatus));
  const trustsOld = crd === oldCrd && groupOf(object.apiVersion).endsWith(".toolkit.fluxcd.io");
  const errors = await withLazyModules(() => validate(root, version, kubeVersion, trustsOld));
  const { dropped } = prune(hasSubresource ? withoutStatus(applied) : applied, schema);
  return [...errors.map(({ blocksRules, ...problem }) => problem), ...dropped];
}
function validate(root, version, kubeVersion, trustsOld) {
  const evaluator = new Evaluator();
  const duplicates = duplicateItems(root);
  const hadDuplicates = duplicates.length > 0 && duplicateItems(new Correlated(root.old, root.schema)).length > 0;
  const errors = [
    ...new OpenApiValidator(kubeVersion, evaluator).validate(root),
    ...scaleErrors(root.value, version),
    ...embeddedResourceErrors(root, kubeVersion),
    ...hadDuplicates ? [] : duplicates
  ];
  const isBlocked = errors.some(({ blocksRules }) => blocksRules);
  const ofRules = isBlocked ? [] : new RuleValidator(kubeVersion, evaluator, trustsOld).validate(root);
  return uniqueBy([...errors, ...ofRules], ({ message }) => message);
}
function notServed({ apiVersion, kind }, crd) {
  const served = versionsOf(crd).filter((version) => version.served !== false);
  const names = served.flatMap((version) => textAt(version, "name") ?? []);
  if (versionsOf(crd).length === 0 || hasUnknownPart([apiVersion, names])) return [];
  const message = `no matches for kind "${kind}" in version "${apiVersion}"`;
  const choices = names.map((name) => `${groupOf(apiVersion)}/${name}`).join(" or ");
  return [withFix({ path: ["apiVersion"], message, effect: "malformed" }, choices ? `Use ${choices}.` : void 0)];
}
var withoutStatus = ({ status, ...rest }) => rest;
function asSent(object, sender) {
  if (sender !== "kustomize-controller") return object;
  const { sops, ...decrypted } = object;
  return withoutStatus(valueAt(sops, "mac") === void 0 ? object : decrypted);
}
function asStored(old, write, schema, crd, oldCrd) {
  const { apiVersion } = write.object;
  if (old.apiVersion !== apiVersion && textAt(crd, "spec", "conversion", "strategy") === "Webhook") return IN_CLUSTER;
  const read = (object, by) => applyDefaults(prune(object, by).pruned, by);
  return { ...read(read(asSent(old, write.sender), schemaFor(old, oldCrd) ?? schema), schema), apiVersion };
}
function withLiveStatus(object, ownsStatus) {
  return isFields(object) && !(ownsStatus && "status" in object) ? { ...object, status: IN_CLUSTER } : object;
}
export {
  validateCustomResource
};
