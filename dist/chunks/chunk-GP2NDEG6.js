import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  PLACEHOLDERS,
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  isFields
} from "./chunk-BVYZP7JV.js";

// src/expressions/limits.ts
var MAX_STEPS = 2e6;
var CHARACTERS_PER_STEP = 10;
var STEPS_PER_ERROR = 50;
var STEPS_PER_TIME_ZONE = 1e3;
var MAX_EXPRESSION_LENGTH = 1e5;
var MAX_REGEX_LENGTH = 2e3;
var MAX_COMPILED = 2e3;

// src/expressions/budget.ts
var TooCostly = class extends Error {
  constructor() {
    super("its expressions are too costly to evaluate");
  }
};
var remaining = Infinity;
function spend(steps) {
  remaining -= steps;
  if (remaining < 0) throw new TooCostly();
}
function spendOnText(length) {
  spend(1 + length / CHARACTERS_PER_STEP);
}
function metered(allowance, compute, account = { used: 0 }) {
  remaining = allowance;
  try {
    return compute();
  } catch (error) {
    throw error instanceof RangeError ? new TooCostly() : error;
  } finally {
    account.used += allowance - Math.max(0, remaining);
    remaining = Infinity;
  }
}
function compiler(compile) {
  const compiled = /* @__PURE__ */ new Map();
  return (source) => {
    if (source.length > MAX_EXPRESSION_LENGTH) throw new TooCostly();
    spendOnText(source.length);
    let result = compiled.get(source);
    if (!result) {
      if (compiled.size >= MAX_COMPILED) compiled.clear();
      compiled.set(source, result = compile(source));
    }
    return result;
  };
}

// src/expressions/logic.ts
var MeteredError = class extends Error {
  constructor(message) {
    super(message);
    spend(STEPS_PER_ERROR);
  }
};
var Undecided = class extends MeteredError {
  name = "Undecided";
};
var ExpressionError = class extends MeteredError {
  name = "ExpressionError";
};
var unsupported = (what) => new Undecided(`prunecheck cannot evaluate ${what}`);
var notRendered = (what) => new Undecided(`it depends on ${what}, which was not rendered; if the cluster has it, add it to "existing"`);
function attempt(compute) {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Undecided) return error;
    throw error;
  }
}
function orError(compute) {
  try {
    return compute();
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}
function firstOf(items, find) {
  let doubt;
  for (const item of items) {
    const result = attempt(() => find(item));
    if (result instanceof Undecided) doubt ??= result;
    else if (result !== void 0) return result;
  }
  if (doubt) throw doubt;
  return void 0;
}
function some(items, test) {
  return firstOf(items, (item) => test(item) || void 0) ?? false;
}
function every(items, test) {
  return !some(items, (item) => !test(item));
}
var anyHolds = (...tests) => some(tests, (test) => test());
var allHold = (...tests) => every(tests, (test) => test());
function where(applies, find) {
  const open = attempt(applies);
  if (open === false) return void 0;
  const result = find();
  if (result !== void 0 && open instanceof Undecided) throw open;
  return result;
}

// src/expressions/unknown.ts
var Unknown = class {
  constructor(reason) {
    this.reason = reason;
  }
  reason;
};
var INCOMPLETE = /* @__PURE__ */ Symbol("incomplete");
var UNKNOWN_TEXT = 'it depends on a value that is encrypted or comes from outside Git; if its source can be shown, add that to "existing"';
function known(value) {
  if (value instanceof Unknown) throw new Undecided(value.reason);
  return value;
}
function isUnknownText(text) {
  spendOnText(text.length);
  return holdsUnknown(text);
}
function knownText(text) {
  if (isUnknownText(text)) throw new Undecided(UNKNOWN_TEXT);
  return text;
}
function knownEnds(text) {
  const parts = text.includes("ENC[") ? [] : text.split(PLACEHOLDERS);
  return parts.length < 2 && holdsUnknown(text) ? { start: "", end: "" } : { start: parts[0] ?? "", end: parts.at(-1) ?? "" };
}
function endsAgree(a, b) {
  return (a.start.startsWith(b.start) || b.start.startsWith(a.start)) && (a.end.endsWith(b.end) || b.end.endsWith(a.end));
}
function sameText(a, b) {
  const [openA, openB] = [isUnknownText(a), isUnknownText(b)];
  if (a === b || !openA && !openB) return a === b;
  const [endsA, endsB] = [knownEnds(a), knownEnds(b)];
  const tooShort = (text, { start, end }) => text.length < start.length + end.length;
  if (!endsAgree(endsA, endsB) || !openA && tooShort(a, endsB) || !openB && tooShort(b, endsA)) return false;
  throw new Undecided(UNKNOWN_TEXT);
}
function assertAbsent(key, keys, incomplete) {
  const reason = incomplete?.(key);
  if (reason) throw new Undecided(reason);
  for (const other of keys) if (typeof other === "string") sameText(key, other);
}
function member(fields, key) {
  if (Object.hasOwn(fields, key) && fields[key] !== void 0) return fields[key];
  assertAbsent(key, Object.keys(fields), fields[INCOMPLETE]);
  return void 0;
}
function allKeys(fields) {
  const reason = fields[INCOMPLETE]?.("*");
  if (reason) throw new Undecided(reason);
  const keys = Object.keys(fields);
  spend(keys.length);
  return keys.sort();
}
function wholly(value) {
  spend(1);
  const data = known(value);
  if (typeof data === "string") knownText(data);
  else if (Array.isArray(data)) data.forEach(wholly);
  else if (isFields(data)) for (const key of allKeys(data)) wholly(data[knownText(key)]);
  return value;
}
function sameValue(a, b) {
  spend(1);
  if (a === b) return true;
  [a, b].forEach(known);
  if (typeof a === "string" && typeof b === "string") return sameText(a, b);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && every(a.keys(), (index) => sameValue(a[index], b[index]));
  }
  if (isFields(a) && isFields(b)) {
    const alike = INCOMPLETE in a === INCOMPLETE in b;
    const [keysA, keysB] = [a, b].map(alike ? Object.keys : allKeys);
    return keysA.length === keysB.length && every(keysA, (key) => sameValue(a[key], member(b, key)));
  }
  const [text, other] = typeof a === "string" ? [a, b] : [b, a];
  if (typeof text === "string" && (typeof other === "number" || typeof other === "boolean")) {
    sameText(text, String(other));
  }
  return false;
}

export {
  MAX_STEPS,
  STEPS_PER_TIME_ZONE,
  MAX_REGEX_LENGTH,
  TooCostly,
  spend,
  spendOnText,
  metered,
  compiler,
  Undecided,
  ExpressionError,
  unsupported,
  notRendered,
  attempt,
  orError,
  firstOf,
  some,
  every,
  anyHolds,
  allHold,
  where,
  Unknown,
  INCOMPLETE,
  UNKNOWN_TEXT,
  known,
  isUnknownText,
  knownText,
  knownEnds,
  endsAgree,
  sameText,
  assertAbsent,
  member,
  allKeys,
  wholly,
  sameValue
};
