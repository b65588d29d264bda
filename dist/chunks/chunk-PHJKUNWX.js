import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ExpressionError,
  INCOMPLETE,
  Undecided,
  Unknown,
  assertAbsent,
  every,
  getOrCreate,
  isFields,
  known,
  knownText,
  sameText,
  sameValue,
  some,
  spend,
  unsupported
} from "./chunk-6WIIXXND.js";

// src/expressions/cel/values.ts
var CelMap = class {
  constructor(entries, incomplete) {
    this.entries = entries;
    this.incomplete = incomplete;
  }
  entries;
  incomplete;
  /** Undefined if the key is certainly missing. */
  get(key) {
    const item = this.entries.get(typeof key === "number" && Number.isInteger(key) ? BigInt(key) : key);
    if (item === void 0 && typeof key === "string") assertAbsent(key, this.entries.keys(), this.incomplete);
    return item;
  }
  keys() {
    assertAbsent("*", [], this.incomplete);
    spend(this.entries.size);
    return [...this.entries.keys()];
  }
};
var unorderedLists = /* @__PURE__ */ new WeakSet();
var MissingKey = class extends ExpressionError {
  constructor(source, key) {
    super(`${source} does not exist`);
    this.key = key;
  }
  key;
};
var NoOverload = class extends ExpressionError {
};
var Optional = class _Optional {
  constructor(item) {
    this.item = item;
  }
  item;
  static none = new _Optional(void 0);
};
var Typed = class {
  constructor(type, content) {
    this.type = type;
    this.content = content;
  }
  type;
  content;
};
var Quantity = class extends Typed {
  constructor(amount, plain, computed = false) {
    super("quantity", amount);
    this.plain = plain;
    this.computed = computed;
  }
  plain;
  computed;
};
function typeOf(value) {
  if (value === null) return "null_type";
  if (value instanceof Typed) return value.type;
  if (value instanceof CelMap) return "map";
  if (value instanceof Optional) return "optional_type";
  if (Array.isArray(value)) return "list";
  if (typeof value === "string") return "string";
  return typeof value === "bigint" ? "int" : typeof value === "number" ? "double" : "bool";
}
function noOverload(operation, ...operands) {
  for (const operand of operands) if (typeof operand === "string") knownText(operand);
  return new NoOverload(`${operation} does not apply to ${operands.map(typeOf).join(" and ")}`);
}
var isNumeric = (value) => typeof value === "bigint" || typeof value === "number";
var converted = /* @__PURE__ */ new WeakMap();
function fromJson(value) {
  if (value instanceof Unknown || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isInteger(value) ? BigInt(value) : value;
  if (Array.isArray(value)) return getOrCreate(converted, value, () => value.map(fromJson));
  if (!isFields(value)) return null;
  return getOrCreate(converted, value, () => {
    const present = Object.entries(value).filter(([, item]) => item !== void 0);
    return new CelMap(
      new Map(present.map(([key, item]) => [key, fromJson(item)])),
      value[INCOMPLETE]
    );
  });
}
function equal(left, right) {
  spend(1);
  if (left === right) return true;
  if (left === null || right === null) return false;
  const [a, b] = [known(left), known(right)];
  if (isNumeric(a) && isNumeric(b)) return a == b;
  if (typeof a === "string" && typeof b === "string") return sameText(a, b);
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    if (unorderedLists.has(a)) return every(b, (item) => some(a, (other) => equal(other, item)));
    return every(a.entries(), ([index, item]) => equal(item, b[index] ?? null));
  }
  if (a instanceof CelMap && b instanceof CelMap) return equalMaps(a, b);
  if (a instanceof Optional && b instanceof Optional) {
    return a.item === void 0 || b.item === void 0 ? a.item === b.item : equal(a.item, b.item);
  }
  if (b instanceof Quantity && b.computed) throw unsupported("== with a computed quantity on its right");
  if (a instanceof Typed && b instanceof Typed) return a.type === b.type && a.content === b.content;
  if (typeof a === "object" || typeof b === "object") return false;
  return sameValue(typeof a === "bigint" ? Number(a) : a, typeof b === "bigint" ? Number(b) : b);
}
function equalMaps(a, b) {
  const reason = !a.incomplete !== !b.incomplete && (a.incomplete ?? b.incomplete)?.("*");
  if (reason) throw new Undecided(reason);
  return a.entries.size === b.entries.size && every(a.entries, ([key, item]) => {
    const other = b.get(key);
    return other !== void 0 && equal(item, other);
  });
}

export {
  CelMap,
  unorderedLists,
  MissingKey,
  NoOverload,
  Optional,
  Typed,
  Quantity,
  typeOf,
  noOverload,
  isNumeric,
  fromJson,
  equal
};
