import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  groupBy
} from "./chunk-V62VZZNX.js";

// src/fix/edit.ts
var FIELDS = ["labels", "annotations"];
var slotOf = ({ field, key }) => `${field} ${key}`;
function withEdits(object, edits) {
  const metadata = { ...object.metadata };
  for (const { field, key, value } of edits) {
    const others = Object.entries(metadata[field] ?? {}).filter(([name]) => name !== key);
    metadata[field] = Object.fromEntries(value === null ? others : [...others, [key, value]]);
  }
  return { ...object, metadata };
}
function metadataPatch(edits) {
  const entries = Array.from(groupBy(edits, ({ field }) => field).entries(), ([field, group]) => {
    return [field, Object.fromEntries(group.map(({ key, value }) => [key, value]))];
  });
  return Object.fromEntries(entries);
}
function describeEdits(edits) {
  const clauses = edits.map(({ field, key, value }) => {
    const subject = `the ${field.slice(0, -1)} "${key}"`;
    return value === null ? `drop ${subject}` : `set ${subject} to ${JSON.stringify(value)}`;
  });
  return clauses.join(" and ");
}

export {
  FIELDS,
  slotOf,
  withEdits,
  metadataPatch,
  describeEdits
};
