import type { Variant } from "../config/variant.js";
import { MAX_PROBLEMS } from "./limits.js";
import { tickedLines } from "./markdown.js";
import type { Description } from "./result.js";
import { listed, unknownChoice } from "./wording.js";

export interface VariantSymbols {
  /** The axis whose value each symbol introduces. */
  symbols: Record<string, string>;
  aliases: Record<string, string>;
}

export interface PickedVariants {
  names: string[];
  problems: { line: number; message: string }[];
}

/** The values that one line asks for, by axis. */
type Wanted = Map<string, Set<string>>;

/** The variants that the ticked lines of a description name. A line picks every variant that has all of its values. */
export async function pickVariants(
  description: Description | undefined,
  { symbols, aliases }: VariantSymbols,
  variants: Variant[],
): Promise<PickedVariants> {
  const readLine = lineReader(symbols);
  const choices = axisValues(variants);
  const picked = new Set<Variant>();
  const problems: PickedVariants["problems"] = [];
  for (const { line, text } of await tickedLines(description?.text ?? "")) {
    const report = (message: string) => problems.length < MAX_PROBLEMS && problems.push({ line, message });
    const wanted = resolveValues(readLine(text), aliases, choices, report);
    if (!wanted?.size) continue;
    const matching = variants.filter(({ matrix }) =>
      [...wanted].every(([axis, values]) => Object.hasOwn(matrix, axis) && values.has(String(matrix[axis]))),
    );
    for (const variant of matching) picked.add(variant);
    if (matching.length > 0) continue;
    const asked = Array.from(wanted, ([axis, values]) => `${axis} ${[...values].join(" or ")}`).join(" and ");
    report(`no variant has ${asked}. The variants are ${listed(variants.map(({ name }) => name))}.`);
  }
  return { names: variants.filter((variant) => picked.has(variant)).map(({ name }) => name), problems };
}

/** Editors add and drop the selector that makes a symbol an emoji; backticks and bold only decorate. */
const plain = (text: string) => text.replace(/\uFE0E|\uFE0F|`|\*\*/g, "").normalize();

/** Gives, for a line, each mapped symbol's axis with the words that follow it, such as `ha,misc`. */
function lineReader(symbols: Record<string, string>): (text: string) => [axis: string, values: string[]][] {
  const axes = new Map(Object.entries(symbols).map(([symbol, axis]) => [plain(symbol), axis]));
  const mapped = [...axes.keys()]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((symbol) => symbol.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  // An unmapped emoji still ends the value before it.
  const separator = new RegExp(`(${[...mapped, "\\p{Extended_Pictographic}"].join("|")})`, "u");
  return (text) => {
    const parts = plain(text).split(separator);
    return parts.flatMap((part, index) => {
      const axis = index % 2 === 1 ? axes.get(part) : undefined;
      if (axis === undefined) return [];
      const [words = ""] = (parts[index + 1] ?? "")
        .split(",")
        .map((word) => word.trim())
        .join(",")
        .split(/\s/, 1);
      const values = words.split(",").filter(Boolean);
      return [[axis, values.length > 0 ? values : [""]]];
    });
  };
}

function axisValues(variants: Variant[]): Wanted {
  const values: Wanted = new Map();
  for (const [axis, value] of variants.flatMap(({ matrix }) => Object.entries(matrix))) {
    values.set(axis, (values.get(axis) ?? new Set<string>()).add(String(value)));
  }
  return values;
}

/** Undefined, after a report, when a value is unknown. */
function resolveValues(
  typed: [axis: string, values: string[]][],
  aliases: Record<string, string>,
  choices: Wanted,
  report: (message: string) => void,
): Wanted | undefined {
  const wanted: Wanted = new Map();
  for (const [axis, words] of typed) {
    const known = [...(choices.get(axis) ?? [])];
    for (const word of words) {
      const alias = Object.entries(aliases).find(([name]) => name.toLowerCase() === word.toLowerCase())?.[1];
      const value = [word, alias, word.toLowerCase()].find((name) => name !== undefined && known.includes(name));
      if (value === undefined) {
        report(known.length > 0 ? unknownChoice(axis, word, known) : `no variant has the axis "${axis}"`);
        return undefined;
      }
      wanted.set(axis, (wanted.get(axis) ?? new Set<string>()).add(value));
    }
  }
  return wanted;
}
