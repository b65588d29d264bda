import { groupBy } from "../support/collections.js";
import { isFields } from "../support/data.js";
import { CheckError } from "../support/errors.js";
import { configData } from "./config-data.js";
import { isKind, type KubeObject } from "./object.js";
import { PLACEHOLDERS } from "./placeholder.js";
import { SECRET } from "./well-known.js";
import { parseYaml } from "./yaml.js";

export const MASK = "(secret)";

/** Anything shorter turns up in ordinary text by chance, and masking it there would give it away. */
const SHORTEST = 6;
const SHORTEST_CREDENTIAL = 4;
/** A longer document is a chart's whole configuration, most of it ordinary words; only its credentials are masked. */
const MOST_LEAVES = 100;

const CREDENTIAL_KEY = /pass|pwd|(^|[^a-z])pw$|token|secret|credential|auth|private|cert|key$|pin$|salt|dsn/i;
const TRIVIAL =
  /^(true|false|null|none|enabled|disabled|default|latest|always|cluster|localhost|-+(BEGIN|END) [A-Z ]+-+|[\W_]*)$/i;
const LOOKS_RANDOM = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)\S{12,}$|^[0-9a-f]{32,}$|:\/\/[^/\s]+:[^/\s]+@/;

type Entry = [key: string, value: string];

// Secrets are shared between sides and variants, and parsing their values is the costly part.
const piecesBySecret = new WeakMap<KubeObject, Entry[]>();

/**
 * Masks the values of the Secrets among `objects` wherever substitution or a chart copied them: as they are, quoted,
 * or in base64. It works line by line too, since each line of a value is masked by itself.
 */
export function secretRedactor(objects: Iterable<KubeObject>, parse = parseYaml): (text: string) => string {
  const all = [...objects];
  let byStart: Map<string, string[]> | undefined;
  return (text) => {
    byStart ??= groupBy(secretTexts(all, parse), (secret) => secret.slice(0, SHORTEST_CREDENTIAL));
    return byStart.size === 0 ? text : mask(text, byStart);
  };
}

/** A chart may put a value into a Secret in a form that no mask knows, so a source line hides what looks like one. */
export function maskCredential(line: string): string {
  const [, start = "", key = "", value = ""] = /^([\s"'-]*([\w.-]+)["']?: +)(.+)$/.exec(line) ?? [];
  const isReference = /name$|ref$|manager$/i.test(key) || /^[[{|>]|^(true|false)\b/.test(value);
  return CREDENTIAL_KEY.test(key) && !isReference ? start + MASK : line;
}

function mask(text: string, byStart: Map<string, string[]>): string {
  let result = "";
  let shownFrom = 0;
  for (let at = 0; at <= text.length - SHORTEST_CREDENTIAL; at++) {
    for (const secret of byStart.get(text.slice(at, at + SHORTEST_CREDENTIAL)) ?? []) {
      if (at + secret.length <= shownFrom || !text.startsWith(secret, at)) continue;
      // Secrets that overlap share one mask.
      if (at >= shownFrom) result += text.slice(shownFrom, at) + MASK;
      shownFrom = at + secret.length;
    }
  }
  return result + text.slice(shownFrom);
}

function secretTexts(objects: KubeObject[], parse: typeof parseYaml): Set<string> {
  const names = objects.flatMap(({ kind, metadata: { name, namespace = "" } }) => [kind, name, namespace]);
  const publicNames = new Set(Array.from(new Set(names), (name) => [name, ...name.split("-")]).flat());
  const values = new Set<string>();
  for (const secret of objects.filter((object) => isKind(object, SECRET))) {
    const pieces = piecesBySecret.get(secret) ?? [...configData(secret)].flatMap((entry) => piecesOf(entry, parse));
    piecesBySecret.set(secret, pieces);
    for (const [key, value] of pieces) {
      const shortest = CREDENTIAL_KEY.test(key) ? SHORTEST_CREDENTIAL : SHORTEST;
      const known = value.replace(PLACEHOLDERS, "");
      if (known.length >= shortest && !TRIVIAL.test(known) && !publicNames.has(value)) values.add(value);
    }
  }
  return new Set([...values].flatMap(spellingsOf));
}

/** The value, and the parts of it that can travel alone. */
function piecesOf([key, value]: Entry, parse: typeof parseYaml): Entry[] {
  const whole: Entry[] = [value, value.trim(), value.replaceAll("\n", "")].map((text) => [key, text]);
  const leaves = leavesOf(key, parseStructure(value, parse));
  if (leaves.length > MOST_LEAVES) {
    return leaves.filter(([name, text]) => CREDENTIAL_KEY.test(name) || LOOKS_RANDOM.test(text)).flatMap(linesOf);
  }
  return [...whole, ...(leaves.length > 0 ? leaves.flatMap(linesOf) : linesOf([key, value]))];
}

function linesOf([key, value]: Entry): Entry[] {
  const lines = value.split("\n").flatMap((line): Entry[] => {
    const [, name, assigned] = /^\s*([\w.-]+)\s*=\s*["']?([^=\s].*?)["']?\s*$/.exec(line) ?? [];
    const inAddress = Array.from(line.matchAll(/:\/\/[^/\s:]*:([^/\s@]+)@/g), ([, text = ""]): Entry => [
      "password",
      text,
    ]);
    return [[key, line.trim()], ...inAddress, ...(name && assigned ? [[name, assigned] satisfies Entry] : [])];
  });
  return [[key, value], ...lines];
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

function spellingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  // Inside a longer base64 text a value has three spellings, by where it starts in a group of three bytes.
  const embedded = [0, 1, 2].map((skipped) =>
    bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3)).toString("base64"),
  );
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    value.replaceAll("'", "''"),
    encodeURIComponent(bytes.toString()),
    bytes.toString("base64"),
    ...embedded.filter((text) => text.length >= SHORTEST),
  ];
}
