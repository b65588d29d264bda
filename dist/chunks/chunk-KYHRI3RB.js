import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/support/collections.ts
function compareText(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function sortedBy(items, key) {
  return Array.from(items, (item) => ({ item, key: key(item) })).sort((a, b) => compareText(a.key, b.key)).map(({ item }) => item);
}
function groupBy(items, key) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}
function uniqueBy(items, key) {
  return Array.from(groupBy(items, key).values(), ([first]) => first);
}
function getOrCreate(memory, key, make) {
  let value = memory.get(key);
  if (value === void 0) memory.set(key, value = make());
  return value;
}

export {
  compareText,
  sortedBy,
  groupBy,
  uniqueBy,
  getOrCreate
};
