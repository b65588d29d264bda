import { getOrCreate } from "../support/collections.js";
import { configData } from "./config-data.js";
import { isKind, type KubeObject } from "./object.js";
import { holdsUnknown, PLACEHOLDERS } from "./placeholder.js";
import { fold, PlainText, wordsAround } from "./plain-text.js";
import { digestsOf, type Piece, piecesOf, spellingsOf } from "./secret-pieces.js";
import { SECRET } from "./well-known.js";
import { parseYaml } from "./yaml.js";

export const MASK = "(secret)";

/** Anything shorter turns up inside other words by chance, and masking it there would give it away. */
const SHORTEST = 6;
const SHORTEST_CREDENTIAL = 4;
const SHORTEST_SUBSTITUTED = 3;

const TRIVIAL =
  /^(true|false|null|none|enabled|disabled|default|latest|always|cluster|localhost|-+(BEGIN|END) [A-Z ]+-+|[^\p{L}\p{N}]{0,5}|-+)$/iu;
/** A password or a token, which a template may cut short. */
const isToken = (text: string) => /^[^\s/]{7,4096}$/.test(text) && !holdsUnknown(text);
const WORDS = [/[\p{L}\p{N}]{4,}/gu, /[\p{L}\p{N}_+-]{4,}/gu];
const HEX_WORD = /(?<![\p{L}\p{N}])[0-9a-f]{6,}(?![\p{L}\p{N}])/gu;
/** One or two characters that are the whole value of a field, or all that stands in quotes. */
const TINY_VALUE = /(?<=^|: |["'])[\p{L}\p{N}][^\s"']?(?=$|["'])/gmu;
const ELLIPSIS = /…|\.\.\./g;

/**
 * What a mask is for. A `report` shows whole objects, where short values and common settings would match by chance. The
 * `message` of a program quotes its input, so there every value counts. A `script` can also cut any value into words.
 */
type Use = "report" | "message" | "script";

/** A text that substitution made from a variable. */
export interface Substituted {
  text: string;
  /** The variable's value. */
  from: string;
  /** A Secret supplied the variable. Any other may still hold a copy of one's value. */
  isSecret: boolean;
}

/** One spelling to look for, in folded form. */
interface Needle {
  text: string;
  /** The secret values that this spelling would reveal. */
  origins: Set<string>;
  wholeWords: boolean;
}

interface Match {
  start: number;
  end: number;
  origins: Iterable<string>;
}

// Secrets are shared between sides and variants, and parsing their values is the costly part.
const piecesBySecret = new WeakMap<KubeObject, Piece[]>();

/**
 * Masks the values of Secrets wherever they were copied: in any letter case, quoted, encoded, hashed, or changed by
 * substitution. It works line by line too, since each line of a value is masked by itself.
 */
export class SecretMask {
  private readonly secrets = new Set<KubeObject>();
  private readonly substituted = new Map<string, Substituted>();
  /** Values wait here to be indexed until some text has to be masked. */
  private readonly pending: (() => void)[] = [];
  /** Made from values that are not known to be secret so far. */
  private untraced: Substituted[] = [];
  /** Most values stand in several Secrets, or in one on both sides. */
  private readonly indexed = new Set<string>();
  private readonly needles = new Map<string, Needle>();
  private readonly byStart = new Map<string, Needle[]>();
  private readonly shortNeedles: Needle[] = [];
  /** By their first digits, since a template often keeps only the start of a hash. */
  private readonly digests = new Map<string, { digest: string; origins: string[] }[]>();
  /** The origins of each substituted text that is too short to be a needle. */
  private readonly tinyValues = new Map<string, string[]>();
  /** The values whose parts are masked too. */
  private readonly divisible = new Set<string>();
  private readonly wholesByPart = new Map<string, string[]>();

  constructor(
    private readonly use: Use = "report",
    readonly plain = new PlainText(),
    private readonly parse = parseYaml,
  ) {}

  get inUse(): boolean {
    this.index();
    return this.needles.size + this.tinyValues.size > 0;
  }

  /** A mask for the message of a program that was given these objects or values. */
  forMessage(objects: Iterable<KubeObject>, values: string[] = []): SecretMask {
    const mask = new SecretMask("message", this.plain, this.parse);
    mask.addSecrets(objects);
    for (const text of values) mask.addPiece({ text, isCredential: true });
    mask.addSubstituted(this.substituted.values());
    return mask;
  }

  /** Takes the Secrets among the objects. Values that `isHarmless` are left out. */
  addSecrets(objects: Iterable<KubeObject>, isHarmless: (value: string) => boolean = () => false): void {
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

  addSubstituted(all: Iterable<Substituted>): void {
    for (const made of all) {
      const key = JSON.stringify(made);
      if (this.substituted.has(key)) continue;
      this.substituted.set(key, made);
      this.pending.push(() => (made.isSecret ? this.addMade(made, [fold(made.from)]) : this.untraced.push(made)));
    }
  }

  /** Whether the whole text, such as a script, comes from a Secret. */
  isPartOfSecret(text: string): boolean {
    this.index();
    return this.wholesOf(fold(text.trim())).length > 0;
  }

  /** Await `readyFor` first. Before that, it also masks text that the repository's plain files show to be no secret. */
  readonly apply = (text: string): string => {
    let result = "";
    let shownFrom = 0;
    for (const { start, end } of this.secretsIn(text)) {
      // Secrets that overlap share one mask.
      if (start >= shownFrom) result += text.slice(shownFrom, start) + MASK;
      shownFrom = Math.max(shownFrom, end);
    }
    return result + text.slice(shownFrom);
  };

  /** Gives `apply`, having read the plain files if they can matter to these texts, or without them to any. */
  async readyFor(texts?: Iterable<string>): Promise<(text: string) => string> {
    if (texts ? [...texts].some((text) => this.secretsIn(text).length > 0) : this.inUse) await this.plain.read();
    return this.apply;
  }

  async hide(text: string): Promise<string> {
    return (await this.readyFor([text]))(text);
  }

  private counts({ text, isCredential, isSetting }: Piece): boolean {
    const known = text.replace(PLACEHOLDERS, "");
    if (TRIVIAL.test(known)) return false;
    if (this.use !== "report") return true;
    return isCredential ? known.length >= SHORTEST_CREDENTIAL : !isSetting && known.length >= SHORTEST;
  }

  private addPiece({ text, isCredential }: Piece, origins = [fold(text)]): void {
    const key = JSON.stringify([text, isCredential, origins]);
    if (this.indexed.has(key)) return;
    this.indexed.add(key);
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

  private addMade({ text, from }: Substituted, origins: string[]): void {
    const isKnown = (value: string) => !TRIVIAL.test(value.replace(PLACEHOLDERS, ""));
    if (!isKnown(from)) return;
    if (text.length < SHORTEST_SUBSTITUTED) getOrCreate(this.tinyValues, fold(text), () => []).push(...origins);
    if (from.length < SHORTEST_SUBSTITUTED) return;
    if (text.length >= SHORTEST_SUBSTITUTED && isKnown(text)) this.addPiece({ text, isCredential: false }, origins);
    // The text is read as YAML afterwards, which may take it apart.
    const parts = text === from ? [] : piecesOf("", text, this.parse);
    for (const piece of parts) if (this.counts(piece) && piece.text.length >= SHORTEST) this.addPiece(piece, origins);
  }

  private needleFor(text: string): Needle {
    return getOrCreate(this.needles, text, () => {
      const needle = { text, origins: new Set<string>(), wholeWords: true };
      if (text.length < SHORTEST_CREDENTIAL) this.shortNeedles.push(needle);
      else getOrCreate(this.byStart, text.slice(0, SHORTEST_CREDENTIAL), () => []).push(needle);
      return needle;
    });
  }

  private index(): void {
    if (this.pending.length === 0) return;
    for (const step of this.pending.splice(0)) step();
    // A unit is rendered after the one that makes its variables, so one pass follows a whole chain.
    this.untraced = this.untraced.filter((made) => {
      const origins = this.matchesIn(fold(made.from)).flatMap((match) => [...match.origins]);
      if (origins.length > 0) this.addMade(made, origins);
      return origins.length === 0;
    });
  }

  /** In the order of the text. */
  private secretsIn(text: string): Match[] {
    if (!this.inUse) return [];
    const folded = fold(text);
    const masks = [...text.matchAll(/\(secret(?:, changed)?\)/g)];
    const isSecret = ({ start, end, origins }: Match) => {
      const [from, to] = wordsAround(folded, start, end);
      if (masks.some(({ 0: mask, index }) => index <= start && end <= index + mask.length)) return false;
      return [...origins].some((origin) => !this.plain.has(origin)) && !this.plain.has(folded.slice(from, to));
    };
    return this.matchesIn(folded)
      .filter(isSecret)
      .sort((a, b) => a.start - b.start);
  }

  private matchesIn(text: string): Match[] {
    const matches: Match[] = [];
    const cuts = Array.from(text.matchAll(ELLIPSIS), ({ index }) => index);
    const consider = ({ text: needle, origins, wholeWords }: Needle, start: number) => {
      if (!text.startsWith(needle, start)) {
        // A message shortens a long value before it gets here.
        const end = cuts.find((cut) => cut >= start + SHORTEST_CREDENTIAL);
        if (end && needle.startsWith(text.slice(start, end))) matches.push({ start, end, origins });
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

  private wholesOf(part: string): string[] {
    return getOrCreate(this.wholesByPart, part, () => [...this.divisible].filter((value) => value.includes(part)));
  }
}
