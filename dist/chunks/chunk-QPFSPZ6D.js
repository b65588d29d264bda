import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  SECRET
} from "./chunk-5PUTOSIT.js";
import {
  decodeText
} from "./chunk-6JI2WOAK.js";
import {
  parseYaml
} from "./chunk-WDG2QDTR.js";
import {
  isKind
} from "./chunk-5T4SAOMU.js";
import {
  CheckError
} from "./chunk-3PIFTTRJ.js";
import {
  PLACEHOLDERS,
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  getOrCreate
} from "./chunk-KYHRI3RB.js";
import {
  fieldsAt,
  isFields,
  valueAt
} from "./chunk-BVYZP7JV.js";

// src/kube/config-data.ts
function configData(object) {
  const entries = /* @__PURE__ */ new Map();
  const read = (field, base64) => {
    for (const [key, value] of Object.entries(fieldsAt(object, field))) {
      const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
      const plain = base64 && !holdsUnknown(text) ? decodeText(Buffer.from(text, "base64")) : text;
      const encrypted = plain.startsWith("ENC[") && valueAt(object, "sops") !== void 0;
      entries.set(key, encrypted ? placeholder(`${object.metadata.name}/${key}`) : plain);
    }
  };
  const secret = object.kind === "Secret";
  read("data", secret);
  if (secret) read("stringData", false);
  return entries;
}

// src/kube/plain-text.ts
var fold = (text) => text.replaceAll("\u0130", "I").toLowerCase().replaceAll("\u03C2", "\u03C3");
var isLetter = (text, at) => /[\p{L}\p{N}]/u.test(text.charAt(at));
function wordsAround(text, start, end) {
  let [from, to] = [start, end];
  while (isLetter(text, from) && isLetter(text, from - 1)) from--;
  while (isLetter(text, to - 1) && isLetter(text, to)) to++;
  return [from, to];
}
var PlainText = class {
  constructor(readFiles = () => Promise.resolve("")) {
    this.readFiles = readFiles;
  }
  readFiles;
  added = /* @__PURE__ */ new Set();
  files = "";
  reading;
  answers = /* @__PURE__ */ new Map();
  add(text) {
    if (this.added.size < this.added.add(fold(text)).size) this.answers.clear();
  }
  /** Until this has ended, only what was added counts. Most runs never need it. */
  read() {
    return this.reading ??= this.readFiles().then((text) => {
      this.files = fold(text);
      this.answers.clear();
    });
  }
  /** Whether the folded text stands there as whole words. */
  has(words) {
    return getOrCreate(this.answers, words, () => [...this.added, this.files].some((text) => standsIn(text, words)));
  }
};
function standsIn(text, words) {
  const cuts = (at) => isLetter(text, at - 1) && isLetter(text, at);
  for (let at = text.indexOf(words); at >= 0 && at < text.length; at = text.indexOf(words, at + 1)) {
    if (!cuts(at) && !cuts(at + words.length)) return true;
  }
  return false;
}

// src/kube/secret-pieces.ts
import { hash } from "node:crypto";
var CREDENTIAL_KEY = /pass|pwd|(^|[^a-z])pw$|token|secret|credential|auth|private|cert|key$|pin$|salt|dsn/i;
var LOOKS_RANDOM = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)\S{12,}$|^[0-9a-f]{32,}$|:\/\/[^/\s]+:[^/\s]+@/;
var MOST_LEAVES = 100;
var SHORTEST_EMBEDDED = 6;
var LONGEST_REENCODED = 4096;
var BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
function piecesOf(key, value, parse) {
  const leaves = leavesOf(key, parseStructure(value, parse));
  if (leaves.length > MOST_LEAVES) {
    return leaves.flatMap(linesOf).map((entry) => ({ ...toPiece(entry), isSetting: true }));
  }
  const forms = [value.trim(), value.replaceAll("\n", ""), .../^\{[^:]*\}$/.test(value) ? value.split(/[{,}]/) : []];
  const parts = leaves.length > 0 ? leaves.flatMap(linesOf) : linesOf([key, value]);
  return [...[value, ...forms].map((text) => [key, text]), ...parts].map(toPiece);
}
var toPiece = ([key, text]) => ({
  text,
  isCredential: CREDENTIAL_KEY.test(key) || LOOKS_RANDOM.test(text)
});
function linesOf([key, value]) {
  const lines = value.split("\n").flatMap((line) => {
    const [, name, assigned] = /^\s*([\w.-]+)\s*=\s*["']?([^=\s].*?)["']?\s*$/.exec(line) ?? [];
    const inAddress = Array.from(line.matchAll(/:\/\/[^/\s:]*:([^/\s@]+)@/g), ([, text = ""]) => [
      "password",
      text
    ]);
    return [[key, line.trim()], ...inAddress, ...name && assigned ? [[name, assigned]] : []];
  });
  return value === lines[0]?.[1] ? lines : [[key, value], ...lines];
}
function parseStructure(value, parse) {
  if (!/:\s|^\s*[[{]/.test(value)) return void 0;
  try {
    const parsed = parse(value, "");
    return typeof parsed === "object" ? parsed : void 0;
  } catch (error) {
    if (error instanceof CheckError) return void 0;
    throw error;
  }
}
function leavesOf(key, value) {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(key, item));
  if (isFields(value)) return Object.entries(value).flatMap(([name, item]) => leavesOf(name, item));
  return typeof value === "string" || typeof value === "number" ? [[key, String(value)]] : [];
}
function digestsOf(text) {
  const forms = [text, Buffer.from(text).toString("base64")];
  return forms.flatMap((form) => ["sha1", "sha256", "sha512"].map((algorithm) => hash(algorithm, form)));
}
function base32Of(bytes) {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  const text = bits.replace(/.{1,5}/g, (group) => BASE32.charAt(parseInt(group.padEnd(5, "0"), 2)));
  return text.padEnd(Math.ceil(text.length / 8) * 8, "=");
}
function spellingsOf(text) {
  const bytes = Buffer.from(text);
  const embedded = [0, 1, 2].map(
    (skipped) => bytes.subarray(skipped, bytes.length - (bytes.length - skipped) % 3).toString("base64")
  );
  const reencoded = bytes.length < SHORTEST_EMBEDDED || bytes.length > LONGEST_REENCODED ? [] : [bytes.toString("hex"), base32Of(bytes), btoa(bytes.toString("base64"))];
  const float = /^\d{7,}$/.test(text) ? [
    Number(text).toExponential().replace(/\+(\d)$/, "+0$1")
  ] : [];
  return [
    text,
    JSON.stringify(text).slice(1, -1),
    text.replaceAll("'", "''"),
    encodeURIComponent(bytes.toString()),
    bytes.toString("base64"),
    ...embedded.filter((spelling) => spelling.length >= SHORTEST_EMBEDDED),
    ...reencoded,
    ...float
  ];
}

// src/kube/redact.ts
var MASK = "(secret)";
var SHORTEST = 6;
var SHORTEST_CREDENTIAL = 4;
var SHORTEST_SUBSTITUTED = 3;
var TRIVIAL = /^(true|false|null|none|enabled|disabled|default|latest|always|cluster|localhost|-+(BEGIN|END) [A-Z ]+-+|[^\p{L}\p{N}]{0,5}|-+)$/iu;
var isToken = (text) => /^[^\s/]{7,4096}$/.test(text) && !holdsUnknown(text);
var WORDS = [/[\p{L}\p{N}]{4,}/gu, /[\p{L}\p{N}_+-]{4,}/gu];
var HEX_WORD = /(?<![\p{L}\p{N}])[0-9a-f]{6,}(?![\p{L}\p{N}])/gu;
var TINY_VALUE = /(?<=^|: |["'])[\p{L}\p{N}][^\s"']?(?=$|["'])/gmu;
var ELLIPSIS = /…|\.\.\./g;
var piecesBySecret = /* @__PURE__ */ new WeakMap();
var SecretMask = class _SecretMask {
  constructor(use = "report", plain = new PlainText(), parse = parseYaml) {
    this.use = use;
    this.plain = plain;
    this.parse = parse;
  }
  use;
  plain;
  parse;
  secrets = /* @__PURE__ */ new Set();
  substituted = /* @__PURE__ */ new Map();
  /** Indexing is put off until there is a text. */
  pending = [];
  /** Made from values that are not known to be secret so far. */
  untraced = [];
  needles = /* @__PURE__ */ new Map();
  byStart = /* @__PURE__ */ new Map();
  shortNeedles = [];
  /** By their first digits, since a template often keeps only the start of a hash. */
  digests = /* @__PURE__ */ new Map();
  /** The origins of each substituted text that is too short to be a needle. */
  tinyValues = /* @__PURE__ */ new Map();
  /** The values whose parts are masked too. */
  divisible = /* @__PURE__ */ new Set();
  wholesByPart = /* @__PURE__ */ new Map();
  get inUse() {
    this.index();
    return this.needles.size + this.tinyValues.size > 0;
  }
  /** A mask for the message of a program that was given these objects or values. */
  forMessage(objects, values = []) {
    const mask = new _SecretMask("message", this.plain, this.parse);
    mask.addSecrets(objects);
    for (const text of values) mask.addPiece({ text, isCredential: true });
    mask.addSubstituted(this.substituted.values());
    return mask;
  }
  /** Takes the Secrets among the objects. Values that `isHarmless` are left out. */
  addSecrets(objects, isHarmless = () => false) {
    for (const object of objects) {
      if (!isKind(object, SECRET) || this.secrets.has(object)) continue;
      this.secrets.add(object);
      const split = () => [...configData(object)].flatMap(([key, value]) => piecesOf(key, value, this.parse));
      this.pending.push(() => {
        for (const piece of getOrCreate(piecesBySecret, object, split)) {
          if (this.counts(piece) && !isHarmless(piece.text)) this.addPiece(piece);
        }
      });
    }
  }
  addSubstituted(all) {
    for (const made of all) {
      const key = JSON.stringify(made);
      if (this.substituted.has(key)) continue;
      this.substituted.set(key, made);
      this.pending.push(() => made.isSecret ? this.addMade(made, [fold(made.from)]) : this.untraced.push(made));
    }
  }
  /** Whether the whole text, such as a script, comes from a Secret. */
  isPartOfSecret(text) {
    this.index();
    return this.wholesOf(fold(text.trim())).length > 0;
  }
  /** Masks too much until `readyFor` the text has ended. */
  apply = (text) => {
    let result = "";
    let shownFrom = 0;
    for (const { start, end } of this.secretsIn(text)) {
      if (start >= shownFrom) result += text.slice(shownFrom, start) + MASK;
      shownFrom = Math.max(shownFrom, end);
    }
    return result + text.slice(shownFrom);
  };
  /** Gives `apply`, having read the plain files if they can matter to these texts, or without them to any. */
  async readyFor(texts) {
    if (texts ? [...texts].some((text) => this.secretsIn(text).length > 0) : this.inUse) await this.plain.read();
    return this.apply;
  }
  async hide(text) {
    return (await this.readyFor([text]))(text);
  }
  counts({ text, isCredential, isSetting }) {
    const known = text.replace(PLACEHOLDERS, "");
    if (TRIVIAL.test(known)) return false;
    if (this.use !== "report") return true;
    return isCredential ? known.length >= SHORTEST_CREDENTIAL : !isSetting && known.length >= SHORTEST;
  }
  addPiece({ text, isCredential }, origins = [fold(text)]) {
    const shortest = isCredential ? SHORTEST_CREDENTIAL : SHORTEST;
    for (const spelling of new Set(spellingsOf(text))) {
      const needle = this.needleFor(fold(spelling));
      needle.wholeWords &&= text.length < shortest;
      for (const origin of origins) needle.origins.add(origin);
    }
    for (const digest of digestsOf(text)) {
      getOrCreate(this.digests, digest.slice(0, SHORTEST), () => []).push({ digest, origins });
    }
    if (this.use === "script" && !holdsUnknown(text))
      this.divisible.add(fold(text)).add(fold(Buffer.from(text).toString("base64")));
    else if (isCredential && isToken(text) && origins.includes(fold(text))) this.divisible.add(fold(text));
    this.wholesByPart.clear();
  }
  addMade({ text, from }, origins) {
    const isKnown = (value) => !TRIVIAL.test(value.replace(PLACEHOLDERS, ""));
    if (!isKnown(from)) return;
    if (text.length < SHORTEST_SUBSTITUTED) getOrCreate(this.tinyValues, fold(text), () => []).push(...origins);
    if (from.length < SHORTEST_SUBSTITUTED) return;
    if (text.length >= SHORTEST_SUBSTITUTED && isKnown(text)) this.addPiece({ text, isCredential: false }, origins);
    const parts = text === from ? [] : piecesOf("", text, this.parse);
    for (const piece of parts) if (this.counts(piece) && piece.text.length >= SHORTEST) this.addPiece(piece, origins);
  }
  needleFor(text) {
    return getOrCreate(this.needles, text, () => {
      const needle = { text, origins: /* @__PURE__ */ new Set(), wholeWords: true };
      if (text.length < SHORTEST_CREDENTIAL) this.shortNeedles.push(needle);
      else getOrCreate(this.byStart, text.slice(0, SHORTEST_CREDENTIAL), () => []).push(needle);
      return needle;
    });
  }
  index() {
    if (this.pending.length === 0) return;
    for (const step of this.pending.splice(0)) step();
    this.untraced = this.untraced.filter((made) => {
      const origins = this.matchesIn(fold(made.from)).flatMap((match) => [...match.origins]);
      if (origins.length > 0) this.addMade(made, origins);
      return origins.length === 0;
    });
  }
  /** In the order of the text. */
  secretsIn(text) {
    if (!this.inUse) return [];
    const folded = fold(text);
    const masks = [...text.matchAll(/\(secret(?:, changed)?\)/g)];
    const isSecret = ({ start, end, origins }) => {
      const [from, to] = wordsAround(folded, start, end);
      if (masks.some(({ 0: mask, index }) => index <= start && end <= index + mask.length)) return false;
      return [...origins].some((origin) => !this.plain.has(origin)) && !this.plain.has(folded.slice(from, to));
    };
    return this.matchesIn(folded).filter(isSecret).sort((a, b) => a.start - b.start);
  }
  matchesIn(text) {
    const matches = [];
    const cuts = Array.from(text.matchAll(ELLIPSIS), ({ index }) => index);
    const consider = ({ text: needle, origins, wholeWords }, start) => {
      if (!text.startsWith(needle, start)) {
        const end2 = cuts.find((cut) => cut >= start + SHORTEST_CREDENTIAL);
        if (end2 && needle.startsWith(text.slice(start, end2))) matches.push({ start, end: end2, origins });
        return;
      }
      const end = start + needle.length;
      const [from, to] = wholeWords ? wordsAround(text, start, end) : [start, end];
      if (from === start && to === end) matches.push({ start, end, origins });
    };
    for (let at = 0; at <= text.length - SHORTEST_CREDENTIAL; at++) {
      for (const needle of this.byStart.get(text.slice(at, at + SHORTEST_CREDENTIAL)) ?? []) consider(needle, at);
    }
    for (const needle of this.shortNeedles) {
      for (let at = text.indexOf(needle.text); at >= 0; at = text.indexOf(needle.text, at + 1)) consider(needle, at);
    }
    for (const { 0: word, index: start } of text.matchAll(HEX_WORD)) {
      for (const { digest, origins } of this.digests.get(word.slice(0, SHORTEST)) ?? []) {
        if (digest.startsWith(word)) matches.push({ start, end: start + word.length, origins });
      }
    }
    for (const { 0: value, index: start } of this.tinyValues.size === 0 ? [] : text.matchAll(TINY_VALUE)) {
      const origins = this.tinyValues.get(value);
      if (origins) matches.push({ start, end: start + value.length, origins });
    }
    const words = this.divisible.size === 0 ? [] : WORDS.flatMap((form) => [...text.matchAll(form)]);
    for (const { 0: word, index: start } of words) {
      const origins = this.use === "script" || word.length >= SHORTEST ? this.wholesOf(word) : [];
      if (origins.length > 0) matches.push({ start, end: start + word.length, origins });
    }
    return matches;
  }
  wholesOf(part) {
    return getOrCreate(this.wholesByPart, part, () => [...this.divisible].filter((value) => value.includes(part)));
  }
};

export {
  configData,
  wordsAround,
  PlainText,
  CREDENTIAL_KEY,
  MASK,
  SecretMask
};
