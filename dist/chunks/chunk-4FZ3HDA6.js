import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  matchesSelector
} from "./chunk-KWHHMPUT.js";
import {
  valueAt
} from "./chunk-XHGJUXA6.js";

// src/hooks/program.ts
var Unfollowable = class extends Error {
};
var printed = (stdout = "") => ({ stdout, stderr: "", exitCode: 0 });
var linesOf = (text) => text ? text.replace(/\n$/, "").split("\n") : [];
function shellWords(words) {
  return words.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
}

// src/hooks/arguments.ts
var CommandError = class extends Error {
};
function readFlags(flags) {
  return new Map(
    flags.split(/\s+/).flatMap((entry) => {
      const [name = "", short] = entry.replace("=", "").split("|");
      const flag = { name, takesValue: entry.endsWith("=") };
      return [[`--${name}`, flag], ...short ? [[`-${short}`, flag]] : []];
    })
  );
}
var Arguments = class {
  positionals = [];
  values = /* @__PURE__ */ new Map();
  constructor(program, args, flags, { flagsComeFirst = false } = {}) {
    const known = readFlags(flags);
    const words = args.toReversed();
    for (let word = words.pop(); word !== void 0; word = words.pop()) {
      if (word === "--" || !/^-./s.test(word)) {
        if (word !== "--") this.positionals.push(word);
        if (word === "--" || flagsComeFirst) this.positionals.push(...words.splice(0).reverse());
        continue;
      }
      const long = word.startsWith("--");
      const spelling = long ? word.replace(/=.*/s, "") : word.slice(0, 2);
      const rest = word.slice(spelling.length);
      const flag = known.get(spelling);
      if (!flag) throw new Unfollowable(`it runs ${program} with ${spelling}, which cannot be simulated`);
      let value = "true";
      if (rest.startsWith("=")) value = rest.slice(1);
      else if (flag.takesValue) value = rest || words.pop();
      else if (rest) words.push(`-${rest}`);
      if (value === void 0) throw new CommandError(`error: flag needs an argument: ${spelling}`);
      this.values.set(flag.name, [...this.texts(flag.name), value]);
    }
  }
  texts(name) {
    return this.values.get(name) ?? [];
  }
  text(name) {
    return this.texts(name).at(-1);
  }
  flag(name, fallback = false) {
    const value = this.text(name);
    if (value === void 0) return fallback;
    if (/^(1|t|T|true|True|TRUE)$/.test(value)) return true;
    if (/^(0|f|F|false|False|FALSE)$/.test(value)) return false;
    throw new CommandError(`error: invalid argument "${value}" for "--${name}" flag`);
  }
};

// src/hooks/kubectl/selector.ts
var NAME = /^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/;
var PREFIX = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\//;
var REQUIREMENT = /^(!?) ?([^\s!=(),]+) ?(?:(==?|!=) ?(\S*)| (in|notin) ?\(([^()]*)\))?$/;
var isLabelKey = (key) => NAME.test(key.replace(PREFIX, ""));
var isLabelValue = (value) => value === "" || NAME.test(value);
function labelFilter(selector) {
  if (/[<>]/.test(selector)) throw new Unfollowable("it compares labels as numbers");
  const text = selector.replace(/\s+/g, " ").trim();
  const matchExpressions = (text ? splitRequirements(text) : []).map((requirement) => {
    const [, negated, key = "", comparison, value = "", membership, list] = REQUIREMENT.exec(requirement.trim()) ?? [];
    const operator = comparison ?? membership;
    const values = (list ?? value).split(",").map((item) => item.trim());
    if (!isLabelKey(key) || negated && operator || !values.every(isLabelValue)) {
      throw new CommandError(`Error from server (BadRequest): unable to parse requirement: "${requirement}"`);
    }
    if (!operator) return { key, operator: negated ? "DoesNotExist" : "Exists" };
    return { key, operator: operator === "!=" || operator === "notin" ? "NotIn" : "In", values };
  });
  return (object) => matchesSelector({ matchExpressions }, object.metadata.labels);
}
function splitRequirements(text) {
  const requirements = [];
  let open = false;
  for (const piece of text.split(",")) {
    requirements.push(open ? `${requirements.pop() ?? ""},${piece}` : piece);
    if (/[()]/.test(piece)) open = !piece.includes(")");
  }
  return requirements;
}
function fieldTerms(selector) {
  return selector.split(",").filter(Boolean).map((term) => {
    const [, path, operator, value = ""] = /^([^!=]*)(!=|==|=)([^=]*)$/.exec(term) ?? [];
    if (path === void 0) throw new CommandError(`Error from server (BadRequest): invalid selector: '${selector}'`);
    return { path, equal: operator !== "!=", value };
  });
}
function fieldFilter(terms) {
  return (object) => terms.every(({ path, equal, value }) => (valueAt(object, ...path.split(".")) ?? "") === value === equal);
}

export {
  Unfollowable,
  printed,
  linesOf,
  shellWords,
  CommandError,
  Arguments,
  isLabelKey,
  isLabelValue,
  labelFilter,
  fieldTerms,
  fieldFilter
};
