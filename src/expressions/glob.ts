import { PLACEHOLDERS } from "../kube/placeholder.js";
import { spendOnText } from "./budget.js";
import { some, Undecided } from "./logic.js";
import { endsAgree, isUnknownText, knownEnds, sameText, UNKNOWN_TEXT } from "./unknown.js";

const WILDCARDS = /[*?]/;

// Stands for a placeholder, which may have any length: `*` covers it, `?` does not.
const HOLE = "\0";

export const isGlob = (text: string) => WILDCARDS.test(text);

/** Kyverno's wildcards: `*` is any run of characters and `?` is one. */
export function matchesGlob(glob: string, text: string): boolean {
  if (glob === "*") return true;
  if (!isGlob(glob)) return sameText(glob, text);
  if (!isUnknownText(glob) && !isUnknownText(text)) return matchesKnown(glob, text);
  if (!text.includes("ENC[") && matchesKnown(glob, text.replace(PLACEHOLDERS, HOLE))) return true;
  const literal = glob.replace(PLACEHOLDERS, "*").split(WILDCARDS);
  if (!endsAgree({ start: literal[0] ?? "", end: literal.at(-1) ?? "" }, knownEnds(text))) return false;
  throw new Undecided(UNKNOWN_TEXT);
}

export function matchesAnyGlob(globs: string[], text: string): boolean {
  return some(globs, (glob) => matchesGlob(glob, text));
}

function matchesKnown(glob: string, text: string): boolean {
  const [wanted, found] = [Array.from(glob), Array.from(text)];
  let [inGlob, inText] = [0, 0];
  let retry: { inGlob: number; inText: number } | undefined;
  while (inText < found.length) {
    if (wanted[inGlob] === "*") {
      retry = { inGlob: ++inGlob, inText };
    } else if (wanted[inGlob] === found[inText] || (wanted[inGlob] === "?" && found[inText] !== HOLE)) {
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
