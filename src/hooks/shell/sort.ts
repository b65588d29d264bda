import { posix } from "node:path";
import { Arguments } from "../arguments.js";
import { linesOf, NotSimulated, printed } from "../program.js";
import type { Program } from "./machine.js";

const ORDERS = "numeric-sort|n human-numeric-sort|h version-sort|V ignore-case|f ignore-leading-blanks|b reverse|r";
const FLAGS = `${ORDERS} unique|u stable|s key|k= field-separator|t= output|o=`;
const KEY = /^([1-9]\d*)([nhVfbr]*)(?:,([1-9]\d*)([nhVfbr]*))?$/;

type Comparison = (a: string, b: string) => number;

const byBytes: Comparison = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
const numberIn = (text: string) => Number(/^\s*(-?\d*\.?\d+)/.exec(text)?.[1] ?? 0);
const unitIn = (text: string) => " KMGTPE".indexOf(/^\s*[\d.]+([kKMGTPE])/.exec(text)?.[1]?.toUpperCase() ?? " ");

/** In a version, `~` comes before the end of a run of text, then letters, and then all else. */
const asVersion = (text: string) =>
  text.replace(/(\D*)(\d*)/g, (_, run: string, digits: string) => {
    const ranked = run.replace(/[^A-Za-z]/g, (sign) => (sign === "~" ? "\x01" : `~${sign}`));
    return `${ranked}\x02${digits.padStart(32, "0")}`;
  });

/** GNU sort in the C locale, which is a container's default. The one in just-bash orders like a dictionary. */
export const sort: Program = async (words, process, machine) => {
  const args = new Arguments("sort", words, FLAGS);
  const order = ORDERS.split(" ")
    .flatMap((entry) => (args.flag(entry.slice(0, -2)) ? entry.slice(-1) : []))
    .join("");
  const keys = (args.text("key") ? args.texts("key") : ["1"]).map((key) =>
    byKey(key, order, args.text("field-separator")),
  );
  if (!args.flag("unique") && !args.flag("stable")) keys.push(byKey("1", args.flag("reverse") ? "r" : ""));
  const compare: Comparison = (a, b) => keys.reduce((result, key) => result || key(a, b), 0);

  const files = args.positionals.length > 0 ? args.positionals : ["-"];
  const texts = await Promise.all(files.map((file) => machine.readInput([file], process)));
  const sorted = texts.flatMap(linesOf).sort(compare);
  const isRepeat = (line: string, index: number) => index > 0 && compare(sorted[index - 1] ?? "", line) === 0;
  const text = sorted.map((line, index) => (args.flag("unique") && isRepeat(line, index) ? "" : `${line}\n`)).join("");

  const output = args.text("output");
  if (output) await machine.files.writeFile(posix.resolve(process.cwd, output), text);
  const locale = ["LC_ALL", "LC_COLLATE", "LANG"].map((name) => process.env[name]).find(Boolean) ?? "C";
  const unsureOutput = /^(C|POSIX)\b/.test(locale) ? undefined : "it sorts in a locale that its image may lack";
  return { ...printed(output ? "" : text), unsureOutput };
};

function byKey(key: string, fallback: string, separator?: string): Comparison {
  const [, from, first = "", to, second = ""] = KEY.exec(key) ?? [];
  if (!from) throw new NotSimulated(`it runs sort with the key "${key}"`);
  const order = first + second || fallback;
  const textOf = (line: string) => {
    const fields = separator ? line.split(separator) : line.split(/(?<=\S)(?=\s)/);
    const whole = fields.slice(Number(from) - 1, Number(to ?? Infinity)).join(separator ?? "");
    const text = order.includes("b") ? whole.trimStart() : whole;
    return order.includes("f") ? text.toUpperCase() : text;
  };
  const compare: Comparison = (a, b) => {
    if (order.includes("V")) return byBytes(asVersion(a), asVersion(b));
    if (order.includes("h")) return unitIn(a) - unitIn(b) || numberIn(a) - numberIn(b);
    return order.includes("n") ? numberIn(a) - numberIn(b) : byBytes(a, b);
  };
  return (a, b) => compare(textOf(a), textOf(b)) * (order.includes("r") ? -1 : 1);
}
