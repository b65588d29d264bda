import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readDocument
} from "./chunk-XTQ2KON7.js";
import {
  MAX_EXPRESSION_DEPTH,
  MAX_SUBSTITUTION_WORK
} from "./chunk-E5U53F64.js";
import {
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import {
  formatRef,
  refOf
} from "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";

// src/render/kustomize/envsubst-parse.ts
var SubstitutionError = class extends Error {
  constructor(message, offset) {
    super(message);
    this.offset = offset;
  }
  offset;
};
var NAME = /[\p{L}\p{Nd}_]+/uy;
var OPERATOR = /:[=?+-]|[:=]|[,^]{1,2}|\/[/#%]?|##?|%%?/y;
var OUTER_TEXT = /(?:[^$]+|\$\$|\$(?!\{)){1,1000}/y;
var UP_TO_BRACE = /(?:[^$}]|\$(?!\{)){1,1000}/y;
var UP_TO_COLON = /(?:[^$:}]|\$(?!\{)){1,1000}/y;
var ESCAPED_UP_TO_SLASH = /(?:\\[/\\]|\$\$|[^$/]|\$(?!\{)){1,1000}/y;
var ESCAPED_UP_TO_BRACE = /(?:\\[/\\]|\$\$|[^$}]|\$(?!\{)){1,1000}/y;
var isDefaultOperator = (operator) => /^(=|:[=?+-])$/.test(operator);
function parseTemplate(text) {
  return new Parser(text).template();
}
var Parser = class {
  constructor(text) {
    this.text = text;
  }
  text;
  position = 0;
  start = 0;
  template() {
    const parts = [];
    while (this.position < this.text.length) {
      this.start = this.position;
      parts.push(this.take(OUTER_TEXT)?.replaceAll("$$", "$") ?? this.expression(1));
    }
    return parts;
  }
  expression(depth) {
    if (depth > MAX_EXPRESSION_DEPTH) this.fail(`expressions are nested deeper than ${MAX_EXPRESSION_DEPTH} levels`);
    this.position += "${".length;
    const length = this.skip("#");
    const name = this.take(NAME) ?? this.fail(length ? "bad substitution" : "unable to parse variable name");
    const operator = length ? "length" : this.take(OPERATOR) ?? "";
    const operands = this.operands(operator, depth);
    if (!this.skip("}")) this.fail(operator === "" ? "missing closing brace" : "bad substitution");
    return { name, operator, operands };
  }
  operands(operator, depth) {
    const operands = [];
    const add = (text) => operands.push(this.operand(text, depth));
    if (isDefaultOperator(operator)) {
      while (!this.isAt("}")) add(UP_TO_BRACE);
    } else if (operator === ":") {
      add(UP_TO_COLON);
      if (this.take(/:+/y)) add(UP_TO_BRACE);
    } else if (/^[#%]/.test(operator)) {
      add(UP_TO_BRACE);
    } else if (operator.startsWith("/")) {
      if (this.isAt("/")) operands.push("");
      else add(ESCAPED_UP_TO_SLASH);
      if (!this.take(/\/+/y)) this.fail("bad substitution");
      if (!this.isAt("}")) add(ESCAPED_UP_TO_BRACE);
    }
    return operands;
  }
  operand(pattern, depth) {
    if (this.isAt("${")) return this.expression(depth + 1);
    let text = this.take(pattern) ?? this.fail("unable to parse substitution within function");
    for (let piece; piece = this.take(pattern); ) text += piece;
    const escapes = pattern === ESCAPED_UP_TO_SLASH || pattern === ESCAPED_UP_TO_BRACE;
    return escapes ? text.replace(/\\[/\\]|\$\$/g, (escape) => escape.slice(1)) : text;
  }
  isAt(expected) {
    return this.text.startsWith(expected, this.position);
  }
  skip(expected) {
    const found = this.isAt(expected);
    if (found) this.position += expected.length;
    return found;
  }
  take(pattern) {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }
  fail(message) {
    throw new SubstitutionError(message, this.start);
  }
};

// src/render/kustomize/glob.ts
function matchingPrefixes(pattern, text) {
  const steps = compile(pattern);
  if (!steps) return [];
  let lengths = [0];
  for (const step of steps) {
    const [shortest] = lengths;
    if (shortest === void 0) break;
    lengths = step === "any run" ? Array.from({ length: text.length - shortest + 1 }, (_, extra) => shortest + extra) : lengths.filter((length) => length < text.length && step(text[length] ?? "")).map((length) => length + 1);
  }
  return lengths;
}
function compile(pattern) {
  const rest = pattern.toReversed();
  const steps = [];
  for (let next = rest.pop(); next !== void 0; next = rest.pop()) {
    const step = stepFor(next, rest);
    if (!step) return void 0;
    steps.push(step);
  }
  return steps;
}
function stepFor(symbol, rest) {
  if (symbol === "*") return "any run";
  if (symbol === "?") return () => true;
  if (symbol === "[") return characterClass(rest);
  const literal = symbol === "\\" ? rest.pop() : symbol;
  return literal === void 0 ? void 0 : (character) => character === literal;
}
function characterClass(rest) {
  const skip = (symbol) => rest.at(-1) === symbol && rest.pop() !== void 0;
  const bound = () => {
    const symbol = rest.pop();
    return (symbol === "\\" ? rest.pop() : symbol === "-" || symbol === "]" ? void 0 : symbol)?.codePointAt(0);
  };
  const negated = skip("^");
  const ranges = [];
  do {
    const low = bound();
    const high = skip("-") ? bound() : low;
    if (low === void 0 || high === void 0) return void 0;
    ranges.push([low, high]);
  } while (!skip("]"));
  return (character) => {
    const code = character.codePointAt(0) ?? 0;
    return ranges.some(([low, high]) => low <= code && code <= high) !== negated;
  };
}

// src/render/kustomize/envsubst.ts
var Expander = class {
  constructor(variables) {
    this.variables = variables;
  }
  variables;
  workLeft = MAX_SUBSTITUTION_WORK;
  expand(text) {
    return parseTemplate(text).map((part) => this.evaluate(part)).join("");
  }
  evaluate(part) {
    if (typeof part === "string") return part;
    const operands = part.operands.map((operand) => this.evaluate(operand));
    const result = this.resultOf(part, operands);
    this.spend(result.length);
    return result;
  }
  resultOf({ name, operator }, operands) {
    if (isDefaultOperator(operator)) return this.variables.valueOf(name) || operands.join("");
    const value = this.variables.valueOf(name) ?? this.variables.whenUnset(name) ?? (operator ? "" : void 0);
    if (value === void 0) throw new SubstitutionError(`variable not set (strict mode): "${name}"`);
    if (operator === "") return value;
    this.spend(value.length);
    if ([value, ...operands].some(holdsUnknown)) return placeholder(JSON.stringify([value, operator, operands]));
    return this.operate(operator, value, operands);
  }
  operate(operator, value, [first = "", second]) {
    switch (operator) {
      case "length":
        return String(Buffer.byteLength(value));
      case "^":
      case "^^":
        return value.replace(operator === "^" ? /^./su : /./gsu, (letter) => recased(letter, letter.toUpperCase()));
      case ",":
      case ",,":
        return value.replace(operator === "," ? /^./su : /./gsu, (letter) => recased(letter, letter.toLowerCase()));
      case ":":
        return substring(value, first, second);
      case "#":
      case "##":
        return this.trim(Array.from(value), Array.from(first), operator === "##").join("");
      case "%":
      case "%%":
        return this.trim(reversed(value), reversed(first), operator === "%%").reverse().join("");
      case "/":
        return value.replace(first, () => second ?? "");
      case "//": {
        const pieces = first === "" ? ["", ...Array.from(value), ""] : value.split(first);
        this.spend(pieces.length * (second ?? "").length);
        return pieces.join(second ?? "");
      }
      case "/#":
        return second !== void 0 && value.startsWith(first) ? second + value.slice(first.length) : value;
      case "/%":
        return second !== void 0 && value.endsWith(first) ? value.slice(0, value.length - first.length) + second : value;
      default:
        return value;
    }
  }
  trim(value, pattern, longest) {
    this.spend(value.length * pattern.length);
    const lengths = matchingPrefixes(pattern, value).filter((length) => length > 0);
    return value.slice(lengths.at(longest ? -1 : 0));
  }
  spend(work) {
    this.workLeft -= work;
    if (this.workLeft < 0) {
      throw new SubstitutionError(`the expressions handle more than ${MAX_SUBSTITUTION_WORK / 2 ** 20} MiB of text`);
    }
  }
};
var reversed = (text) => Array.from(text).reverse();
var recased = (letter, changed) => changed.length === letter.length ? changed : letter;
function substring(value, offset, length) {
  const isNumber = (text) => /^[-+]?\d{1,18}$/.test(text);
  if (!isNumber(offset) || length !== void 0 && !isNumber(length)) return value;
  const bytes = Buffer.from(value);
  const start = Number(offset) < 0 ? Math.max(0, bytes.length + Number(offset)) : Number(offset);
  const end = length === void 0 ? bytes.length : Number(length) + (Number(length) < 0 ? bytes.length : start);
  return bytes.subarray(start, Math.max(start, end)).toString();
}

// src/render/kustomize/substitute.ts
var REMEDY = 'add the ConfigMap or Secret that holds the variables to "existing"';
function substitute(templates, built, variables) {
  const expander = new Expander(variables);
  const changing = new Set(templates);
  const taken = new Set(built.flatMap((document) => changing.has(document) ? [] : document.objects.map(idOf)));
  const results = [];
  for (const template of templates) {
    let result = substituteIn(template, expander, variables.partial);
    const ids = "objects" in result ? result.objects.map(idOf).filter((id) => !holdsUnknown(id)) : [];
    if (ids.some((id) => taken.has(id))) result = valueFailure("another object has the same name", variables.partial);
    if ("message" in result) {
      return { ...result, message: `postBuild substitution failed for ${subjectOf(template)}: ${result.message}` };
    }
    for (const id of ids) taken.add(id);
    results.push(result);
  }
  return results;
}
var idOf = ({ apiVersion, kind, metadata }) => `${apiVersion} ${kind} ${metadata.namespace ?? ""} ${metadata.name}`;
var subjectOf = ({ objects: [object] }) => object ? formatRef(refOf(object)) : "an object";
function substituteIn(template, expander, partial) {
  const { text = "", objects } = template;
  let expanded = "";
  try {
    expanded = expander.expand(text);
    const result = readDocument(expanded);
    const named = result.objects.filter(({ metadata }) => metadata.name !== "");
    if (named.length === result.objects.length) return result;
    const doubt = `${subjectOf(template)} has a name only if an optional source of variables exists in the cluster`;
    return { objects: named, ...partial && { doubt } };
  } catch (error) {
    if (error instanceof SubstitutionError) {
      const quotable = objects.every(({ kind }) => kind !== "Secret");
      return { kind: "broken", message: describe(error, quotable ? text : void 0) };
    }
    if (!(error instanceof CheckError)) throw error;
    return valueFailure("it is not valid YAML", partial || holdsUnknown(expanded));
  }
}
function valueFailure(problem, uncertain) {
  return uncertain ? { kind: "unreachable", message: `${problem} without the variables that are unknown offline`, remedy: REMEDY } : { kind: "broken", message: `${problem} afterwards` };
}
function describe({ message, offset }, text) {
  if (text === void 0) return offset === void 0 ? message.replace(/: ".*"$/, "") : message;
  if (offset === void 0) return message;
  const expression = /^[^}\n]{0,60}\}?/.exec(text.slice(offset, offset + 61))?.[0] ?? "";
  return `${message} in "${expression}"; write $\${ for a literal \${`;
}
export {
  substitute
};
