// The forms in which a Secret's value can turn up elsewhere.
import { hash } from "node:crypto";
import { isFields } from "../support/data.js";
import { CheckError } from "../support/errors.js";
import type { parseYaml } from "./yaml.js";

export const CREDENTIAL_KEY = /pass|pwd|(^|[^a-z])pw$|token|secret|credential|auth|private|cert|key$|pin$|salt|dsn/i;
const LOOKS_RANDOM = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)\S{12,}$|^[0-9a-f]{32,}$|:\/\/[^/\s]+:[^/\s]+@/;

/** A longer document is a chart's whole configuration, most of it ordinary words. */
const MOST_LEAVES = 100;
const SHORTEST_EMBEDDED = 6;
/** A longer value is a document, whose lines are pieces of their own. */
const LONGEST_REENCODED = 4096;
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

export interface Piece {
  text: string;
  isCredential: boolean;
  /** It is one of the many settings of a long document. */
  isSetting?: boolean;
}

type Entry = [key: string, value: string];

/** The value, and the parts of it that can travel alone. */
export function piecesOf(key: string, value: string, parse: typeof parseYaml): Piece[] {
  const leaves = leavesOf(key, parseStructure(value, parse));
  if (leaves.length > MOST_LEAVES) {
    return leaves.flatMap(linesOf).map((entry) => ({ ...toPiece(entry), isSetting: true }));
  }
  // Substitution drops line breaks, and `targetPath` reads braces as a list.
  const forms = [value.trim(), value.replaceAll("\n", ""), ...(/^\{[^:]*\}$/.test(value) ? value.split(/[{,}]/) : [])];
  const parts = leaves.length > 0 ? leaves.flatMap(linesOf) : linesOf([key, value]);
  return [...[value, ...forms].map((text): Entry => [key, text]), ...parts].map(toPiece);
}

const toPiece = ([key, text]: Entry): Piece => ({
  text,
  isCredential: CREDENTIAL_KEY.test(key) || LOOKS_RANDOM.test(text),
});

function linesOf([key, value]: Entry): Entry[] {
  const lines = value.split("\n").flatMap((line): Entry[] => {
    const [, name, assigned] = /^\s*([\w.-]+)\s*=\s*["']?([^=\s].*?)["']?\s*$/.exec(line) ?? [];
    const inAddress = Array.from(line.matchAll(/:\/\/[^/\s:]*:([^/\s@]+)@/g), ([, text = ""]): Entry => [
      "password",
      text,
    ]);
    return [[key, line.trim()], ...inAddress, ...(name && assigned ? [[name, assigned] satisfies Entry] : [])];
  });
  return value === lines[0]?.[1] ? lines : [[key, value], ...lines];
}

function parseStructure(value: string, parse: typeof parseYaml): unknown {
  if (!/:\s|^\s*[[{]/.test(value)) return undefined;
  try {
    const parsed = parse(value, "");
    return typeof parsed === "object" ? parsed : undefined;
  } catch (error) {
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}

function leavesOf(key: string, value: unknown): Entry[] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(key, item));
  if (isFields(value)) return Object.entries(value).flatMap(([name, item]) => leavesOf(name, item));
  return typeof value === "string" || typeof value === "number" ? [[key, String(value)]] : [];
}

/** The hashes that a template can take of a text, or of its form in `data`. They would let a reader test guesses. */
export function digestsOf(text: string): string[] {
  const forms = [text, Buffer.from(text).toString("base64")];
  return forms.flatMap((form) => ["sha1", "sha256", "sha512"].map((algorithm) => hash(algorithm, form)));
}

function base32Of(bytes: Buffer): string {
  let text = "";
  for (let bit = 0; bit < bytes.length * 8; bit += 5) {
    const pair = ((bytes[bit >> 3] ?? 0) << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    text += BASE32.charAt((pair >> (11 - (bit & 7))) & 31);
  }
  return text.padEnd(Math.ceil(text.length / 8) * 8, "=");
}

/** A text as it is, quoted, in an address, and in the encodings that templates have. */
export function spellingsOf(text: string): string[] {
  const bytes = Buffer.from(text);
  // Inside a longer base64 text a value has three spellings, by where it starts in a group of three bytes.
  const embedded = [0, 1, 2].map((skipped) =>
    bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3)).toString("base64"),
  );
  const reencoded =
    bytes.length < SHORTEST_EMBEDDED || bytes.length > LONGEST_REENCODED
      ? []
      : [bytes.toString("hex"), base32Of(bytes), btoa(bytes.toString("base64"))];
  // Go prints a large float with an exponent of at least two digits.
  const float = /^\d{7,}$/.test(text)
    ? [
        Number(text)
          .toExponential()
          .replace(/\+(\d)$/, "+0$1"),
      ]
    : [];
  return [
    text,
    JSON.stringify(text).slice(1, -1),
    text.replaceAll("'", "''"),
    encodeURIComponent(bytes.toString()),
    bytes.toString("base64"),
    ...embedded.filter((spelling) => spelling.length >= SHORTEST_EMBEDDED),
    ...reencoded,
    ...float,
  ];
}
