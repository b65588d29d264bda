import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  UNKNOWN_TEXT,
  Undecided,
  endsAgree,
  isUnknownText,
  knownEnds,
  sameText,
  some,
  spendOnText
} from "./chunk-GP2NDEG6.js";
import {
  PLACEHOLDERS
} from "./chunk-CHK3TH64.js";

// src/expressions/glob.ts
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

export {
  isGlob,
  matchesGlob,
  matchesAnyGlob
};
