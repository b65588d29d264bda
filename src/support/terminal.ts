// Control characters other than tab and newline, the marks that reorder text, and Unicode's own line breaks.
const HIDDEN = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u2028\u2029]/gu;

/**
 * Makes untrusted text safe to print on a terminal or in a CI log. Newlines and tabs stay; what a terminal or a
 * runner would act on is spelled out. Applying it twice changes nothing more.
 */
export function inert(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(HIDDEN, spellOut)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1:\\")
    .replace(/##(?=(?:vso)?\[)/gi, "##\\")
    .replace(/(section_(?:start|end))(?=:\d)/g, "$1\\");
}

function spellOut(character: string): string {
  const code = character.charCodeAt(0).toString(16);
  return code.length <= 2 ? `\\x${code.padStart(2, "0")}` : `\\u${code.padStart(4, "0")}`;
}
