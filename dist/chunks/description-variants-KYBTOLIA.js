import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MAX_PROBLEMS,
  listed,
  readMarkdown,
  unknownChoice
} from "./chunk-NXV4XBQQ.js";
import "./chunk-MS3BGMBR.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";

// src/changelog/task-list.ts
async function tickedLines(text) {
  if (!/\[x\]/i.test(text)) return [];
  const { tokens } = await readMarkdown(text);
  return tokens.flatMap(({ type, content, map }, index) => {
    const opensItem = type === "inline" && tokens[index - 1]?.type === "paragraph_open" && tokens[index - 2]?.type === "list_item_open";
    const label = opensItem ? /^\[x\][ \t](.*)/i.exec(content)?.[1] : void 0;
    return label === void 0 || !map ? [] : [{ line: map[0] + 1, text: label.replace(/<!--.*?(-->|$)/g, " ").trim() }];
  });
}

// src/changelog/description-variants.ts
async function pickVariants(description, { symbols, aliases }, variants) {
  const readLine = lineReader(symbols);
  const choices = axisValues(variants);
  const picked = /* @__PURE__ */ new Set();
  const problems = [];
  for (const { line, text } of await tickedLines(description?.text ?? "")) {
    const report = (message) => problems.length < MAX_PROBLEMS && problems.push({ line, message });
    const wanted = resolveValues(readLine(text), aliases, choices, report);
    if (!wanted?.size) continue;
    const matching = variants.filter(
      ({ matrix }) => [...wanted].every(([axis, values]) => Object.hasOwn(matrix, axis) && values.has(String(matrix[axis])))
    );
    for (const variant of matching) picked.add(variant);
    if (matching.length > 0) continue;
    const asked = Array.from(wanted, ([axis, values]) => `${axis} ${[...values].join(" or ")}`).join(" and ");
    report(`no variant has ${asked}. The variants are ${listed(variants.map(({ name }) => name))}.`);
  }
  return { names: variants.filter((variant) => picked.has(variant)).map(({ name }) => name), problems };
}
var plain = (text) => text.replace(/\uFE0E|\uFE0F|`|\*\*/g, "").normalize();
function lineReader(symbols) {
  const axes = new Map(Object.entries(symbols).map(([symbol, axis]) => [plain(symbol), axis]));
  const mapped = [...axes.keys()].filter(Boolean).sort((a, b) => b.length - a.length).map((symbol) => symbol.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const separator = new RegExp(`(${[...mapped, "\\p{Extended_Pictographic}"].join("|")})`, "u");
  return (text) => {
    const parts = plain(text).split(separator);
    return parts.flatMap((part, index) => {
      const axis = index % 2 === 1 ? axes.get(part) : void 0;
      if (axis === void 0) return [];
      const [words = ""] = (parts[index + 1] ?? "").split(",").map((word) => word.trim()).join(",").split(/\s/, 1);
      const values = words.split(",").filter(Boolean);
      return [[axis, values.length > 0 ? values : [""]]];
    });
  };
}
function axisValues(variants) {
  const values = /* @__PURE__ */ new Map();
  for (const [axis, value] of variants.flatMap(({ matrix }) => Object.entries(matrix))) {
    values.set(axis, (values.get(axis) ?? /* @__PURE__ */ new Set()).add(String(value)));
  }
  return values;
}
function resolveValues(typed, aliases, choices, report) {
  const wanted = /* @__PURE__ */ new Map();
  for (const [axis, words] of typed) {
    const known = [...choices.get(axis) ?? []];
    for (const word of words) {
      const alias = Object.entries(aliases).find(([name]) => name.toLowerCase() === word.toLowerCase())?.[1];
      const value = [word, alias, word.toLowerCase()].find((name) => name !== void 0 && known.includes(name));
      if (value === void 0) {
        report(known.length > 0 ? unknownChoice(axis, word, known) : `no variant has the axis "${axis}"`);
        return void 0;
      }
      wanted.set(axis, (wanted.get(axis) ?? /* @__PURE__ */ new Set()).add(value));
    }
  }
  return wanted;
}
export {
  pickVariants
};
