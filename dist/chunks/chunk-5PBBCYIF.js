import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  PLACEHOLDERS,
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  isFields
} from "./chunk-XHGJUXA6.js";

// src/admission/limits.ts
var MAX_STEPS = 2e6;
var MAX_STEPS_PER_POLICY = 2e7;
var RATIONED_STEPS = 1e4;
var CHARACTERS_PER_STEP = 10;
var STEPS_PER_ERROR = 50;
var STEPS_PER_TIME_ZONE = 1e3;
var MAX_EXPRESSION_LENGTH = 1e5;
var MAX_REGEX_LENGTH = 2e3;
var MAX_COMPILED = 2e3;
var MAX_MESSAGE_LENGTH = 1e3;

// src/admission/evaluation/budget.ts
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

// src/admission/evaluation/logic.ts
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

// src/admission/evaluation/unknown.ts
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

// src/kube/quantity.ts
var QUANTITY_UNIT = 1000000000n;
var BINARY = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
var DECIMAL = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
var QUANTITY = /^([-+]?)(\d{0,40})(?:\.(\d{0,40}))?(?:[eE]([-+]?\d{1,2})|([KMGTPE]i)|([numkMGTPE]))?$/;
function parseQuantity(text) {
  const match = text === "" ? null : QUANTITY.exec(text);
  if (!match) return void 0;
  const [, sign, whole = "", fraction = "", exponent = "0", binary = "", decimal = ""] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY.indexOf(binary));
  const power = 3 * DECIMAL.indexOf(decimal) + Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const amount = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === "-" ? -amount : amount;
}
function printQuantity(amount, binary) {
  if (amount === 0n) return "0";
  const inBinary = binary && amount % QUANTITY_UNIT === 0n && (amount < 0n ? -amount : amount) >= 1024n * QUANTITY_UNIT;
  const [suffixes, base, start] = inBinary ? [BINARY, 1024n, amount / QUANTITY_UNIT] : [DECIMAL, 1000n, amount];
  const index = suffixes.findLastIndex((_, power) => start % base ** BigInt(power) === 0n);
  return `${start / base ** BigInt(index)}${suffixes[index] ?? ""}`;
}

// src/admission/evaluation/go-strings.ts
function split(text, separator, limit = -1) {
  const parts = separator === "" ? Array.from(text) : text.split(separator);
  spend(parts.length);
  if (limit < 0 || parts.length <= limit) return parts;
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}
function join(parts, separator) {
  spendOnText(parts.reduce((length, part) => length + part.length + separator.length, 0));
  return parts.join(separator);
}
function replace(text, old, replacement, limit = -1) {
  const parts = old === "" ? ["", ...Array.from(text), ""] : text.split(old);
  const replaced = limit < 0 ? parts.length : limit + 1;
  return [join(parts.slice(0, replaced), replacement), ...parts.slice(replaced)].join(old);
}
function parseNumber(text) {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/.test(text) ? Number(text) : void 0;
}
function printFloat(value) {
  const [digits = "", exponent = "0"] = value.toExponential().split("e");
  const power = Number(exponent);
  if (!Number.isFinite(value) || power >= -4 && power < 21) return String(value);
  return `${digits}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}
function compare(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/admission/evaluation/glob.ts
var WILDCARDS = /[*?]/;
var HOLE = "\0";
var isGlob = (text) => WILDCARDS.test(text);
function matchesGlob(glob, text) {
  if (glob === "*") return true;
  if (!isGlob(glob)) return sameText(glob, text);
  if (!isUnknownText(glob) && !isUnknownText(text)) return matchesKnown(glob, text);
  if (!text.includes("ENC[") && matchesKnown(glob, text.replace(PLACEHOLDERS, HOLE))) return true;
  const literal = glob.replace(PLACEHOLDERS, "*").split(WILDCARDS);
  if (!endsAgree({ start: literal[0] ?? "", end: literal.at(-1) ?? "" }, knownEnds(text))) return false;
  throw new Undecided(UNKNOWN_TEXT);
}
function matchesAnyGlob(globs, text) {
  return some(globs, (glob) => matchesGlob(glob, text));
}
function matchesKnown(glob, text) {
  const [wanted, found] = [Array.from(glob), Array.from(text)];
  let [inGlob, inText] = [0, 0];
  let retry;
  while (inText < found.length) {
    if (wanted[inGlob] === "*") {
      retry = { inGlob: ++inGlob, inText };
    } else if (wanted[inGlob] === found[inText] || wanted[inGlob] === "?" && found[inText] !== HOLE) {
      inGlob++;
      inText++;
    } else if (retry) {
      if (inText > retry.inText) spendOnText(inText - retry.inText);
      inGlob = retry.inGlob;
      inText = ++retry.inText;
    } else {
      return false;
    }
  }
  return wanted.slice(inGlob).every((character) => character === "*");
}

// src/admission/evaluation/time.ts
var SECOND = 1000000000n;
var MILLISECOND = 1000000n;
var UNITS = {
  ns: 1n,
  us: 1000n,
  \u00B5s: 1000n,
  ms: MILLISECOND,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND
};
var PART = /(?=\.?\d)(\d{0,19})(?:\.(\d{0,19}))?(ns|us|µs|ms|s|m|h)/gy;
function parseDuration(text) {
  const unsigned = text.replace(/^[-+]/, "");
  if (unsigned === "0") return 0n;
  let [total, read] = [0n, 0];
  for (const [part, whole = "", fraction = "", unit = ""] of unsigned.matchAll(PART)) {
    total += BigInt(whole + fraction) * (UNITS[unit] ?? 0n) / 10n ** BigInt(fraction.length);
    read += part.length;
  }
  if (read === 0 || read < unsigned.length) return void 0;
  return text.startsWith("-") ? -total : total;
}
function printDuration(duration) {
  if (duration <= 0n) return duration === 0n ? "0s" : `-${printDuration(-duration)}`;
  if (duration < 1000n) return `${duration}ns`;
  if (duration < MILLISECOND) return `${Number(duration) / 1e3}\xB5s`;
  if (duration < SECOND) return `${Number(duration) / 1e6}ms`;
  const minutes = duration / (60n * SECOND);
  const seconds = `${Number(duration % (60n * SECOND)) / 1e9}s`;
  return (minutes >= 60n ? `${minutes / 60n}h` : "") + (minutes > 0n ? `${minutes % 60n}m` : "") + seconds;
}
function parseInstant(text) {
  const [, whole, fraction = "", zone] = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[-+]\d\d:\d\d)$/.exec(text) ?? [];
  const milliseconds = Date.parse(`${whole ?? ""}${zone ?? ""}`);
  if (Number.isNaN(milliseconds)) return void 0;
  return BigInt(milliseconds) * MILLISECOND + BigInt(fraction.padEnd(9, "0").slice(0, 9));
}
var toDate = (instant) => new Date(Number(instant / MILLISECOND));
var printInstant = (instant) => toDate(instant).toISOString().replace(/\.\d+Z$/, "Z");

export {
  MAX_STEPS,
  MAX_STEPS_PER_POLICY,
  RATIONED_STEPS,
  STEPS_PER_TIME_ZONE,
  MAX_REGEX_LENGTH,
  MAX_MESSAGE_LENGTH,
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
  sameText,
  assertAbsent,
  member,
  allKeys,
  wholly,
  sameValue,
  QUANTITY_UNIT,
  parseQuantity,
  printQuantity,
  split,
  join,
  replace,
  parseNumber,
  printFloat,
  compare,
  parseJson,
  isGlob,
  matchesGlob,
  matchesAnyGlob,
  SECOND,
  parseDuration,
  printDuration,
  parseInstant,
  toDate,
  printInstant
};
