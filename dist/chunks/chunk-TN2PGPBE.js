import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/support/terminal.ts
var HIDDEN = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u2028\u2029]/gu;
function inert(text) {
  return text.replaceAll("\r\n", "\n").replace(HIDDEN, spellOut).replace(/^([^\S\n]*):(?=:)/gm, "$1:\\").replace(/##(?=(?:vso)?\[)/gi, "##\\").replace(/(section_(?:start|end))(?=:\d)/g, "$1\\");
}
function spellOut(character) {
  const code = character.charCodeAt(0).toString(16);
  return code.length <= 2 ? `\\x${code.padStart(2, "0")}` : `\\u${code.padStart(4, "0")}`;
}

export {
  inert
};
