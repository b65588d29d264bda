const HIDDEN = "***";
const SHORTEST_VALUE = 4;

const MENTIONS_SECRET = /kind\W{1,8}Secret(Generator)?\b|secretGenerator|stringData/;
/** Fields that say which object or file is meant. A message is of little use without their values. */
const NAMING_FIELD = /^(apiVersion|kind|name|namespace|type|op|path|behavior|resources|components|files|envs)$/;

/**
 * The pieces of a file that may be the content of a Secret. It goes by the text alone, because the file may be the one
 * that does not parse, and it takes too much rather than too little.
 */
export function secretValues(text: string, { wholly }: { wholly: boolean }): string[] {
  const documents = wholly ? [text] : text.split(/^---/m).filter((document) => MENTIONS_SECRET.test(document));
  return documents
    .flatMap((document) => document.split(/\r?\n|\\n|[,{}[\]]/))
    .flatMap((piece) => {
      const [, key = "", value = piece] = /^[\s"'\\-]*([\w./-]+)["'\\]*\s*[:=](.*)$/s.exec(piece) ?? [];
      const bare = value.replace(/^[\s"'\\&*!-]+/, "").replace(/(?<![\s"'\\])[\s"'\\]+$/, "");
      const harmless = !wholly && (NAMING_FIELD.test(key) || /^\.\.?\/|\.ya?ml$/.test(bare));
      return harmless || bare.length < SHORTEST_VALUE ? [] : [bare];
    });
}

/** Hides the values, and the dumps of patches and objects in which kustomize would show them cut short or encoded. */
export function redact(message: string, values: string[]): string {
  // A patch may be meant for a Secret without saying so.
  if (values.length === 0) return message.replace(/\[patch: .*/s, "…");
  const withoutDumps = message
    .replace(/(\[patch: |\bmap\[|map\[string\]|\{|\[\d+ \d+ |-- ?\n|\n(?! {2}line \d+:)).*/s, "…")
    .replace(/`[^`]*`/g, HIDDEN);
  return values
    .filter((value) => withoutDumps.includes(value))
    .sort((a, b) => b.length - a.length)
    .reduce((text, value) => text.replaceAll(value, HIDDEN), withoutDumps);
}
