import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/support/data.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(root, ...path) {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return void 0;
    value = value[step];
  }
  return value;
}
function textAt(root, ...path) {
  const value = valueAt(root, ...path);
  return typeof value === "string" && value !== "" ? value : void 0;
}
function flagAt(root, ...path) {
  return valueAt(root, ...path) === true;
}
function listAt(root, ...path) {
  const value = valueAt(root, ...path);
  return Array.isArray(value) ? value : [];
}
function textsAt(root, ...path) {
  return listAt(root, ...path).filter((item) => typeof item === "string");
}
function fieldsAt(root, ...path) {
  const value = valueAt(root, ...path);
  return isFields(value) ? value : {};
}
function mergeFields(base, overlay) {
  const merged = Object.entries(overlay).map(([key, value]) => {
    const below = valueAt(base, key);
    return [key, isFields(value) && isFields(below) ? mergeFields(below, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
function mapTexts(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]));
}

export {
  isFields,
  valueAt,
  textAt,
  flagAt,
  listAt,
  textsAt,
  fieldsAt,
  mergeFields,
  mapTexts
};
