import { groupBy } from "../support/collections.js";

export interface Evidence<T> {
  base: T;
  /** Another rendering of the base: where the two differ, chance or the clock decides. */
  twin: T;
  /** If false, the twin may also differ for good reasons, so a place counts only where the head differs from both. */
  sameInput: boolean;
}

export function quietText(head: string, { base, twin, sameInput }: Evidence<string>): string {
  const [baseLines, ownTwinLines, lines] = [base.split("\n"), twin.split("\n"), head.split("\n")];
  const aligned = baseLines.length === ownTwinLines.length;
  if (!aligned && sameInput) return base;
  const twinLines = aligned ? ownTwinLines : alignedByKey(ownTwinLines, baseLines);
  const shift = lines.length - baseLines.length;
  baseLines.forEach((baseLine, index) => {
    const evidence = { base: baseLine, twin: twinLines[index] ?? "", sameInput };
    // A real change elsewhere in the text leaves a noisy line where it was, or moves it by the change in length.
    const at = [index, index + shift].find((i) => i in lines && quietLine(lines[i] ?? "", evidence) === baseLine);
    if (at !== undefined) lines[at] = baseLine;
  });
  return lines.join("\n");
}

/** For each line of the model, the line that sets the same key, or else the model's own. */
function alignedByKey(lines: string[], model: string[]): string[] {
  const keyOf = (line: string) => /^[^:=]*[:=]/.exec(line)?.[0] ?? line;
  const waiting = groupBy(lines, keyOf);
  return model.map((line) => waiting.get(keyOf(line))?.shift() ?? line);
}

/** The base's line if the head differs from it only in the words in which the twin does. */
export function quietLine(head: string, { base, twin, sameInput }: Evidence<string>): string {
  if (base === twin || (!sameInput && (head === twin || !varyByChance(head, base, twin)))) return head;
  const reversed = (text: string) => text.split("").reverse().join("");
  const start = base.slice(0, commonStart(base, twin));
  const end = reversed(base).slice(
    0,
    Math.min(commonStart(reversed(base), reversed(twin)), base.length - start.length),
  );
  // Two timestamps share their date, and two random words may share a letter, so the varying part is widened.
  const widen = (edge: string) =>
    edge.slice(0, edge.length - (/^[\w+/=.]*(?:[-: T]\d+)*/.exec(reversed(edge))?.[0].length ?? 0));
  return head.startsWith(widen(start)) && head.endsWith(reversed(widen(end))) ? base : head;
}

/** Random words keep their length and times their shape. Keys and certificates are single long words. */
function varyByChance(...texts: string[]): boolean {
  const agreeIn = (trait: (text: string) => unknown) => new Set(texts.map(trait)).size === 1;
  if (agreeIn((text) => text.replace(/\d+/g, "0"))) return texts.every((text) => /(\d\D?){4}/.test(text));
  return agreeIn((text) => text.length) || texts.every((text) => /[\w+/]{60}/.test(text));
}

export function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
