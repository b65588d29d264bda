import { type Document, isAlias, isMap, isNode, isPair, isScalar, isSeq, type Scalar, visit } from "yaml";
import { parseYamlDocuments, type YamlDocument } from "../kube/yaml.js";
import { CheckError, messageOf } from "../support/errors.js";
import { MAX_ALIAS_COUNT } from "./limits.js";

export type KeyPath = readonly (string | number)[];

export interface ConfigDocument {
  value: unknown;
  lineOf: (...path: KeyPath) => number;
}

// YAML does not allow `[envs/${env}.yaml]`, but people write it. Private-use characters carry the braces through.
const hideBraces = (text: string) => text.replace(/\$\{([\w.-]+)\}/g, "$\uE000$1\uE001");
const showBraces = (text: string) => text.replaceAll("\uE000", "{").replaceAll("\uE001", "}");

const HELM_VALUES = /^variants\0values\0/;
const AXIS = /^variants\0matrix\0[^\0]*$/;
const AXIS_CHOICE = /^(variants\0exclude|expect\0when)\0[^\0]*$/;
const TYPED = /^(version|variants\0optional|expect\0(absent|present))$/;

/** Slips of typing and pasting for which YAML's own message gives neither the cause nor the line. */
const SLIPS = [
  { symptom: /alias/i, sign: /^[^#"']*(^|[\s[,])\*[*/.-]/, cause: "a value that starts with * needs quotes" },
  { symptom: /invalid YAML/, sign: /^```/, cause: "a Markdown fence is no YAML; remove the line" },
  { symptom: /invalid YAML/, sign: /^[ -]*([\w.-]+:)?\u00a0/, cause: "a no-break space stands for a space; retype it" },
];

/**
 * Reads the file the way it was meant. Keys and settings are the text that was typed, so `off`, `on` and `1.30`
 * survive; chart values and matrix values have the types that Helm would give them.
 */
export function readDocument(text: string, file: string): ConfigDocument {
  const [first, second] = parse(text, file);
  if (second) {
    throw new CheckError("holds a second YAML document; join the two", {
      file,
      line: second.lineAt(second.node.range[0]),
    });
  }
  if (!first) return { value: {}, lineOf: () => 1 };
  const { node: document, lineAt } = first;
  keepKeysAsTyped(document, (key) => {
    throw new CheckError(`the key "${String(key.value)}" appears twice`, { file, line: lineAt(key.range?.[0] ?? 0) });
  });
  keepValuesAsTyped(document);
  try {
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    return { value, lineOf: (...path) => lineAt(offsetOf(document, path)) };
  } catch (error) {
    throw new CheckError(`invalid YAML: ${messageOf(error)}`, { file });
  }
}

function parse(text: string, file: string): YamlDocument[] {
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

function keepKeysAsTyped(document: Document, onDuplicate: (key: Scalar) => never): void {
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key) || typeof key.value === "symbol") continue;
        key.value = showBraces(key.source ?? "");
        if (seen.has(key.value)) onDuplicate(key);
        seen.add(key.value);
      }
    },
  });
}

function keepValuesAsTyped(document: Document): void {
  const axisValues = new Map<string, unknown>();
  const choices: [string, Scalar][] = [];
  visit(document, {
    Pair(_, pair, parents) {
      const place = placeOf([...parents, pair]);
      const empty = pair.value === null || (isScalar(pair.value) && pair.value.value === null);
      // A key whose entries are all commented out counts as absent. An empty label value is a value.
      const meant = place === "changelog" || HELM_VALUES.test(place) || place.includes("\0matchLabels\0");
      return empty && !meant ? visit.REMOVE : undefined;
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
    },
  });
  for (const [spelling, scalar] of choices) scalar.value = axisValues.get(spelling) ?? scalar.value;
}

/** `1.30` is no number, as it would lose a digit; `no` is a boolean in `[yes, no]` but a country in `[no, se]`. */
function keepsItsType({ value, source }: Scalar, axis: unknown): boolean {
  if (typeof value === "number") return String(value) === source;
  if (typeof value !== "boolean" || /^(true|false)$/i.test(source ?? "")) return true;
  return isSeq(axis) && axis.items.every((item) => isScalar(item) && typeof item.value === "boolean");
}

/** The keys above a node, joined by NUL. */
function placeOf(parents: readonly unknown[]): string {
  const keys = parents.flatMap((parent) => (isPair(parent) && isScalar(parent.key) ? [parent.key.value] : []));
  return keys.filter((key) => typeof key === "string").join("\0");
}

/** Where the key or item stands, or else the nearest one around it. */
function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    const marker = pair?.key ?? (isSeq(node) && typeof step === "number" ? node.items[step] : undefined);
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}
