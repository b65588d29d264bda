// Tells the parts of a file that may be a Secret's content from the rest. It goes by the text alone, because the file
// may be a template or may not parse, and it takes too much for secret rather than too little.
import { MASK } from "./redact.js";
import { CREDENTIAL_KEY } from "./secret-pieces.js";

const SHORTEST_VALUE = 4;

const MENTIONS_SECRET = /kind\W{1,8}Secret(Generator)?\b|secretGenerator|stringData/;
/** A JSON patch does not say which kind it is for, and a template may compute its kind. */
const MAY_BE_SECRET = /\bpath\W{1,8}\/data\b|\bkind\W{1,4}(?:\$\{|\{\{)/;
const IS_SECRET = /^(?:[{,]\s*)?["']?kind["']?\s*:\s*["']?Secret(?:Generator)?\b/m;
const CONTENT_KEY = /(?<![\w.-])(?:data|stringData|literals|value|[\w./]*last-applied-configuration)["'\\]*\s*:/;
const GENERATOR_KEY = /\bsecretGenerator["']?\s*:/;
/** Fields that say which object or file is meant. A message is of little use without their values. */
const NAMING_FIELD = /^(apiVersion|kind|name|namespace|type|op|path|behavior|resources|components|files|envs)$/;

/** Far narrower than `CREDENTIAL_KEY`: under `key` or `auth_url`, a plain file holds a name or an address. */
const PASSWORD_KEY = /(?:pass(?:word|wd|phrase)?|pwd|token|^secret|client[_-]?secret|(?:api|access|private)[_-]?key)$/i;

const documentsOf = (text: string) => text.split(/^---(?=\s)/m);

/** The pieces of a file that may be the content of a Secret. */
export function secretValuesIn(text: string, { wholly }: { wholly: boolean }): string[] {
  const documents = wholly ? [text] : documentsOf(text).filter((document) => MENTIONS_SECRET.test(document));
  return documents
    .flatMap((document) => document.split(/\r?\n|\\n|[,{}[\]]/))
    .flatMap((piece) => {
      const [, key = "", value = piece] = /^[\s"'\\-]*([\w./-]+)["'\\]*\s*[:=](.*)$/s.exec(piece) ?? [];
      const bare = value.replace(/^[\s"'\\&*!-]+/, "").replace(/(?<![\s"'\\])[\s"'\\]+$/, "");
      const harmless = !wholly && (NAMING_FIELD.test(key) || /^\.\.?\/|\.ya?ml$/.test(bare));
      return harmless || bare.length < SHORTEST_VALUE ? [] : [bare];
    });
}

/** A file without what its Secrets hold, and without the values of keys such as `password`. */
export function plainPartOf(text: string): string {
  const lines = documentsOf(text).flatMap((document) => {
    if (!MENTIONS_SECRET.test(document) && !MAY_BE_SECRET.test(document)) return document.split(/\r?\n/);
    const { outside } = splitBlocks(document, CONTENT_KEY);
    // Anchors and template variables can carry a value from anywhere in a Secret's manifest.
    if (IS_SECRET.test(document)) return outside.filter((line) => /^[\s"]*name(space)?"?: *[^\s&]+\s*$/.test(line));
    return outside.map((line) => line.replace(/(?<=[:-] +)&\S+ .*/, ""));
  });
  return lines.map(maskPassword).join("\n");
}

/** The words of a kustomization file or a generator's manifest that may name a file which goes into a Secret. */
export function secretFileNamesIn(text: string): string[] {
  if (!/secretGenerator/i.test(text)) return [];
  const blocks = documentsOf(text).flatMap((document) =>
    /kind\W{1,8}SecretGenerator/.test(document) ? document.split("\n") : splitBlocks(document, GENERATOR_KEY).inside,
  );
  const entries = blocks.flatMap((line) => line.replace(/\s#.*/, "").split(/[[\]{},"'=]|:\s|^\s*-\s/));
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** A chart may put a value into a Secret in a form that no mask knows, so a source line hides what looks like one. */
export const maskCredential = (line: string): string => maskUnder(CREDENTIAL_KEY, line);

/** The line as it stands in the plain part of its file. */
export const maskPassword = (line: string): string => maskUnder(PASSWORD_KEY, line);

function maskUnder(keys: RegExp, line: string): string {
  const [, start = "", key = "", value = ""] = /^([\s"'-]*([\w.][\w.-]*)["']?: +)(.+)$/.exec(line) ?? [];
  if (!keys.test(key)) return line;
  return /name$|ref$|manager$/i.test(key) || /^[[{|>]|^(true|false)\b/.test(value) ? line : start + MASK;
}

/** Sorts the lines by whether they belong to the value of such a key. */
function splitBlocks(document: string, key: RegExp): { inside: string[]; outside: string[] } {
  const parts = { inside: [] as string[], outside: [] as string[] };
  let depth: number | undefined;
  for (const line of document.split(/\r?\n/)) {
    const indent = line.search(/\S/);
    const continues = depth !== undefined && (indent > depth || indent < 0 || /^\s*(?:#|\{\{)/.test(line));
    if (continues || (indent === depth && line.startsWith("-", indent))) {
      parts.inside.push(line);
      continue;
    }
    const found = key.exec(line);
    depth = undefined;
    parts.outside.push(line.slice(0, found?.index));
    if (!found) continue;
    parts.inside.push(line.slice(found.index));
    // An open bracket may close at any indentation, so indentation cannot end this value.
    const staysOpen = /^[^[{]*[[{][^\]}]*$/.test(line.slice(found.index));
    depth = staysOpen ? -1 : line.search(/[^\s-]/);
  }
  return parts;
}
