import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  parseYamlDocuments
} from "./chunk-NP63Z55J.js";
import {
  MAX_ALIAS_COUNT,
  MAX_CONFIG_BYTES
} from "./chunk-VNADRZLH.js";
import {
  require_dist
} from "./chunk-BJTFF4RQ.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/config/load.ts
import { readFile } from "node:fs/promises";

// src/config/document.ts
var import_yaml = __toESM(require_dist(), 1);
var hideBraces = (text) => text.replace(/\$\{([\w.-]+)\}/g, "$\uE000$1\uE001");
var showBraces = (text) => text.replaceAll("\uE000", "{").replaceAll("\uE001", "}");
var HELM_VALUES = /^variants\0values\0/;
var AXIS = /^variants\0matrix\0[^\0]*$/;
var AXIS_CHOICE = /^(variants\0exclude|expect\0when)\0[^\0]*$/;
var TYPED = /^(version|variants\0optional|expect\0(absent|present))$/;
var SLIPS = [
  { symptom: /alias/i, sign: /^[^#"']*(^|[\s[,])\*[*/.-]/, cause: "a value that starts with * needs quotes" },
  { symptom: /invalid YAML/, sign: /^```/, cause: "a Markdown fence is no YAML; remove the line" },
  { symptom: /invalid YAML/, sign: /^[ -]*([\w.-]+:)?\u00a0/, cause: "a no-break space stands for a space; retype it" }
];
function readDocument(text, file) {
  const [first, second] = parse(text, file);
  if (second) {
    throw new CheckError("holds a second YAML document; join the two", {
      file,
      line: second.lineAt(second.node.range[0])
    });
  }
  if (!first) return { value: {}, lineOf: () => 1 };
  const { node: document, lineAt } = first;
  keepKeysAsTyped(document, (key) => {
    throw new CheckError(`the key "${String(key.value)}" appears twice`, { file, line: lineAt(key.range?.[0] ?? 0) });
  });
  keepValuesAsTyped(document);
  try {
    const value = document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    return { value, lineOf: (...path) => lineAt(offsetOf(document, path)) };
  } catch (error) {
    throw new CheckError(`invalid YAML: ${messageOf(error)}`, { file });
  }
}
function parse(text, file) {
  try {
    return parseYamlDocuments(hideBraces(text), file);
  } catch (error) {
    for (const { symptom, sign, cause } of SLIPS) {
      const line = text.split("\n").findIndex((typed) => sign.test(typed)) + 1;
      if (line > 0 && symptom.test(messageOf(error))) throw new CheckError(cause, { file, line });
    }
    throw error;
  }
}
function keepKeysAsTyped(document, onDuplicate) {
  (0, import_yaml.visit)(document, {
    Map(_, map) {
      const seen = /* @__PURE__ */ new Set();
      for (const { key } of map.items) {
        if (!(0, import_yaml.isScalar)(key) || typeof key.value === "symbol") continue;
        key.value = showBraces(key.source ?? "");
        if (seen.has(key.value)) onDuplicate(key);
        seen.add(key.value);
      }
    }
  });
}
function keepValuesAsTyped(document) {
  const axisValues = /* @__PURE__ */ new Map();
  const choices = [];
  (0, import_yaml.visit)(document, {
    Pair(_, pair, parents) {
      const place = placeOf([...parents, pair]);
      const empty = pair.value === null || (0, import_yaml.isScalar)(pair.value) && pair.value.value === null;
      const meant = place === "changelog" || HELM_VALUES.test(place) || place.includes("\0matchLabels\0");
      return empty && !meant ? import_yaml.visit.REMOVE : void 0;
    },
    Scalar(role, scalar, parents) {
      if (role === "key") return;
      const place = placeOf(parents);
      const typed = showBraces(scalar.source ?? "");
      const spelling = `${place.split("\0").at(-1) ?? ""}\0${typed}`;
      if (typeof scalar.value === "string") scalar.value = typed;
      if (AXIS.test(place)) {
        if (!keepsItsType(scalar, parents.at(-1))) scalar.value = typed;
        axisValues.set(spelling, scalar.value);
      } else if (AXIS_CHOICE.test(place)) choices.push([spelling, scalar]);
      else if (TYPED.test(place)) scalar.value = /^(\d|true|false)$/.test(typed) ? JSON.parse(typed) : scalar.value;
      else if (!HELM_VALUES.test(place) && place !== "changelog") scalar.value = typed;
    }
  });
  for (const [spelling, scalar] of choices) scalar.value = axisValues.get(spelling) ?? scalar.value;
}
function keepsItsType({ value, source }, axis) {
  if (typeof value === "number") return String(value) === source;
  if (typeof value !== "boolean" || /^(true|false)$/i.test(source ?? "")) return true;
  return (0, import_yaml.isSeq)(axis) && axis.items.every((item) => (0, import_yaml.isScalar)(item) && typeof item.value === "boolean");
}
function placeOf(parents) {
  const keys = parents.flatMap((parent) => (0, import_yaml.isPair)(parent) && (0, import_yaml.isScalar)(parent.key) ? [parent.key.value] : []);
  return keys.filter((key) => typeof key === "string").join("\0");
}
function offsetOf(document, path) {
  let node = document.contents;
  let offset = 0;
  for (const step of path) {
    if ((0, import_yaml.isAlias)(node)) node = node.resolve(document);
    const pair = (0, import_yaml.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml.isScalar)(key) && key.value === step) : void 0;
    const marker = pair?.key ?? ((0, import_yaml.isSeq)(node) && typeof step === "number" ? node.items[step] : void 0);
    if (!(0, import_yaml.isNode)(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}

// src/config/load.ts
var CONFIG_FILE = ".prunecheck.yaml";
var NO_CONFIG = {
  config: { variants: [], sources: {}, existing: [], upgradeFrom: [], protect: [], expect: [], rules: {}, ignore: [] },
  file: CONFIG_FILE,
  lineOf: () => 1
};
async function loadConfig(source, ruleIds) {
  const file = "path" in source ? source.path : CONFIG_FILE;
  const bytes = await ("path" in source ? readNamed(file) : readFromTree(source.tree));
  if (!bytes) return void 0;
  if (bytes.length > MAX_CONFIG_BYTES) throw new CheckError(`is larger than ${MAX_CONFIG_BYTES} bytes`, { file });
  if (bytes.includes(0)) throw new CheckError("is not UTF-8 text; save it as UTF-8", { file });
  const document = readDocument(decodeText(bytes), file);
  const { validate } = await import("./validate-IQYFAN7I.js");
  return { config: validate(document, file, ruleIds), file, lineOf: document.lineOf };
}
async function readNamed(file) {
  try {
    return await readFile(file);
  } catch (error) {
    throw new CheckError(`cannot read the configuration: ${messageOf(error)}`, { file });
  }
}
async function readFromTree(tree) {
  if (tree.entry(CONFIG_FILE)) return tree.read(CONFIG_FILE);
  const misnamed = tree.children("").files.find(({ path }) => /^\.prunecheck\.ya?ml$/i.test(path));
  if (misnamed)
    throw new CheckError(`is not read under this name; rename it to ${CONFIG_FILE}`, { file: misnamed.path });
  return void 0;
}

export {
  CONFIG_FILE,
  NO_CONFIG,
  loadConfig
};
