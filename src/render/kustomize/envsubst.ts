import { holdsUnknown, placeholder } from "../../kube/placeholder.js";
import { wordsAround } from "../../kube/plain-text.js";
import type { Substituted } from "../../kube/redact.js";
import { type Expression, isDefaultOperator, type Part, parseTemplate, SubstitutionError } from "./envsubst-parse.js";
import { matchingPrefixes } from "../../sources/wildcard.js";
import { MAX_SUBSTITUTION_WORK } from "./limits.js";
import type { Variables } from "./variables.js";

const SHORT_VALUE = 5;
const LONGEST_WORD = 253;

/** Expands texts as Flux's envsubst does, within one limit on the work for all of them. Throws `SubstitutionError`. */
export class Expander {
  /** Only here is it known what a Secret's value turns into. */
  readonly made: Substituted[] = [];
  private workLeft = MAX_SUBSTITUTION_WORK;

  constructor(
    private readonly variables: Pick<Variables, "valueOf" | "whenUnset"> & Partial<Pick<Variables, "isSecret">>,
  ) {}

  expand(text: string): string {
    const places: { start: number; end: number; made: Substituted }[] = [];
    let expanded = "";
    for (const part of parseTemplate(text)) {
      const [start, known] = [expanded.length, this.made.length];
      expanded += this.evaluate(part);
      for (const made of this.made.slice(known)) places.push({ start, end: expanded.length, made });
    }
    // A short value is masked only as a word, so the word that it became part of is recorded too.
    for (const { start, end, made } of places.filter((place) => place.end - place.start <= SHORT_VALUE)) {
      const from = Math.max(0, start - LONGEST_WORD);
      const near = expanded.slice(from, end + LONGEST_WORD);
      const word = near.slice(...wordsAround(near, start - from, end - from));
      if (word.length > end - start) this.made.push({ ...made, text: word });
    }
    return expanded;
  }

  private evaluate(part: Part): string {
    if (typeof part === "string") return part;
    const operands = part.operands.map((operand) => this.evaluate(operand));
    const result = this.resultOf(part, operands);
    this.spend(result.length);
    this.record(part, result);
    return result;
  }

  private record({ name, operator }: Expression, text: string): void {
    const from = this.variables.valueOf(name);
    if (!from || !text || operator === "length") return;
    const isSecret = this.variables.isSecret?.(name) ?? false;
    if (isSecret || text !== from) this.made.push({ text, from, isSecret });
  }

  private resultOf({ name, operator }: Expression, operands: string[]): string {
    if (isDefaultOperator(operator)) return this.variables.valueOf(name) || operands.join("");
    // Only some versions of strict mode mind an unset variable under an operator.
    const value = this.variables.valueOf(name) ?? this.variables.whenUnset(name) ?? (operator ? "" : undefined);
    if (value === undefined) throw new SubstitutionError(`variable not set (strict mode): "${name}"`);
    if (operator === "") return value;
    this.spend(value.length);
    if ([value, ...operands].some(holdsUnknown)) return placeholder(JSON.stringify([value, operator, operands]));
    return this.operate(operator, value, operands);
  }

  private operate(operator: string, value: string, [first = "", second]: string[]): string {
    switch (operator) {
      case "length":
        return String(Buffer.byteLength(value));
      case "^":
      case "^^":
        return value.replace(operator === "^" ? /^./su : /./gsu, (letter) => recased(letter, letter.toUpperCase()));
      case ",":
      case ",,":
        return value.replace(operator === "," ? /^./su : /./gsu, (letter) => recased(letter, letter.toLowerCase()));
      case ":":
        return substring(value, first, second);
      case "#":
      case "##":
        return this.trim(Array.from(value), Array.from(first), operator === "##").join("");
      case "%":
      case "%%":
        // Flux reverses the pattern too, which turns a class such as [a-z] inside out.
        return this.trim(reversed(value), reversed(first), operator === "%%")
          .reverse()
          .join("");
      case "/":
        return value.replace(first, () => second ?? "");
      case "//": {
        const pieces = first === "" ? ["", ...Array.from(value), ""] : value.split(first);
        this.spend(pieces.length * (second ?? "").length);
        return pieces.join(second ?? "");
      }
      case "/#":
        return second !== undefined && value.startsWith(first) ? second + value.slice(first.length) : value;
      case "/%":
        return second !== undefined && value.endsWith(first)
          ? value.slice(0, value.length - first.length) + second
          : value;
      default:
        return value;
    }
  }

  private trim(value: string[], pattern: string[], longest: boolean): string[] {
    this.spend(value.length * pattern.length);
    const lengths = matchingPrefixes(pattern, value).filter((length) => length > 0);
    return value.slice(lengths.at(longest ? -1 : 0));
  }

  private spend(work: number): void {
    this.workLeft -= work;
    if (this.workLeft < 0) {
      throw new SubstitutionError(`the expressions handle more than ${MAX_SUBSTITUTION_WORK / 2 ** 20} MiB of text`);
    }
  }
}

const reversed = (text: string) => Array.from(text).reverse();

/** Go changes case letter for letter, so `ß` stays. */
const recased = (letter: string, changed: string) => (changed.length === letter.length ? changed : letter);

/** Counts in bytes. Anything but whole numbers leaves the value as it is. */
function substring(value: string, offset: string, length?: string): string {
  const isNumber = (text: string) => /^[-+]?\d{1,18}$/.test(text);
  if (!isNumber(offset) || (length !== undefined && !isNumber(length))) return value;
  const bytes = Buffer.from(value);
  const start = Number(offset) < 0 ? Math.max(0, bytes.length + Number(offset)) : Number(offset);
  const end = length === undefined ? bytes.length : Number(length) + (Number(length) < 0 ? bytes.length : start);
  return bytes.subarray(start, Math.max(start, end)).toString();
}
