import { minorOf } from "../../kube/kube-version.js";
import { isUnknown } from "../../kube/placeholder.js";
import { parseQuantity } from "../../kube/quantity.js";
import { fieldsAt, listAt, valueAt } from "../../support/data.js";
import {
  didYouMean,
  duplicate,
  fieldError,
  type FieldError,
  forbidden,
  invalid,
  Place,
  required,
  show,
  unsupportedValue,
  withFix,
} from "./field-errors.js";
import type { FieldProblem } from "./problem.js";

/** Gives what is wrong with a text, in the server's words. */
export type Format = (text: string) => string[];

interface Check {
  problems: FieldProblem[];
  minor: number;
}

/**
 * One place in a decoded object, set or not. Its methods word a problem as Kubernetes' `field.Error` does.
 * A field whose value is unknown offline never has a problem, and is neither `isSet` nor `isUnset`.
 */
export class Field {
  private constructor(
    private readonly run: Check,
    readonly value: unknown,
    readonly path: FieldProblem["path"],
    /** The path as the server prints it. */
    readonly name: string,
    readonly unknown: boolean,
  ) {}

  static problemsOf(object: unknown, kubeVersion: string, validate: (root: Field) => void): FieldProblem[] {
    const run = { problems: [], minor: minorOf(kubeVersion) };
    validate(new Field(run, object, [], "", false));
    return run.problems;
  }

  /** The minor version of Kubernetes. */
  get minor(): number {
    return this.run.minor;
  }

  private child(step: string | number, name: string, value = valueAt(this.value, step)): Field {
    return new Field(this.run, value, [...this.path, step], name, this.unknown || isUnknown(value));
  }

  at(...keys: string[]): Field {
    return keys.reduce<Field>((field, key) => field.child(key, field.name ? `${field.name}.${key}` : key), this);
  }

  /** An entry of a map. */
  entry(key: string): Field {
    return this.child(key, `${this.name}[${key}]`);
  }

  /** The key of a map's entry, as a value to check. */
  key(key: string): Field {
    return this.child(key, `${this.name}[${key}]`, key);
  }

  /** The same field, where the server calls it something else. */
  called(name: string): Field {
    return new Field(this.run, this.value, this.path, name, this.unknown);
  }

  get keys(): string[] {
    return Object.keys(fieldsAt(this.value));
  }

  get items(): Field[] {
    return listAt(this.value).map((_, index) => this.child(index, `${this.name}[${index}]`));
  }

  /** The text, which is empty where the field is unset or unknown. */
  get text(): string {
    return typeof this.value === "string" && !this.unknown ? this.value : "";
  }

  get number(): number | undefined {
    return typeof this.value === "number" ? this.value : undefined;
  }

  get quantity(): bigint | undefined {
    return this.isSet ? parseQuantity(String(this.value).trim()) : undefined;
  }

  /** Whether the field is written at all, which is what a pointer in Go tells. */
  get isPresent(): boolean {
    return !this.unknown && this.value !== undefined;
  }

  get isAbsent(): boolean {
    return !this.unknown && this.value === undefined;
  }

  /** An empty text or list counts as unset, as it does in Go. */
  get isUnset(): boolean {
    const { value } = this;
    return !this.unknown && (value === undefined || value === "" || (Array.isArray(value) && value.length === 0));
  }

  get isSet(): boolean {
    return !this.unknown && !this.isUnset;
  }

  /** Whether the value is one of these. An unset field is "". */
  is(...values: unknown[]): boolean {
    return !this.unknown && values.includes(this.value ?? "");
  }

  isNot(...values: unknown[]): boolean {
    return !this.unknown && !this.is(...values);
  }

  /** Whether this list may hold the text, or this map the key. */
  mayHold(text: string): boolean {
    const held = [...this.keys, ...listAt(this.value)];
    return this.unknown || held.includes(text) || held.some(isUnknown);
  }

  private get place(): Place {
    return new Place(this.path, this.name);
  }

  private report({ blocksRules, ...problem }: FieldError, fix?: string): void {
    if (!this.unknown) this.run.problems.push(withFix(problem, fix));
  }

  invalid(detail: string, { shown = this.value ?? "", fix }: { shown?: unknown; fix?: string } = {}): void {
    this.report(invalid(this.place, shown, detail), fix);
  }

  missing(detail?: string): void {
    this.report(required(this.place, detail));
  }

  forbidden(detail: string, fix?: string): void {
    this.report(forbidden(this.place, detail), fix);
  }

  duplicate(shown = this.value ?? ""): void {
    this.report(duplicate(this.place, shown));
  }

  notFound(choices: string[]): void {
    this.report(fieldError(this.place, "Not found", show(this.text)), didYouMean(this.text, choices));
  }

  tooLong(bytes: number): void {
    this.report(fieldError(this.place, "Too long", `may not be more than ${bytes} bytes`));
  }

  tooMany(most: number): void {
    const { length } = this.items;
    if (length > most)
      this.report(fieldError(this.place, "Too many", String(length), `must have at most ${most} items`));
  }

  /** Reports the field if it is unset. Gives it back only if there is a value to check. */
  required(detail?: string): this | undefined {
    if (this.isUnset) this.missing(detail);
    return this.optional;
  }

  get optional(): this | undefined {
    return this.isSet ? this : undefined;
  }

  /** The field, if it is written. An empty text is then checked like any other. */
  get written(): this | undefined {
    return this.isPresent ? this : undefined;
  }

  /** Reports the field if it is set. */
  disallow(detail: string, fix?: string): void {
    if (this.isSet) this.forbidden(detail, fix);
  }

  oneOf(...values: string[]): void {
    if (!this.is(...values)) this.report(unsupportedValue(this.place, this.value ?? "", values));
  }

  check(format: Format): void {
    for (const detail of format(this.text)) this.invalid(detail);
  }

  atLeast(least: number, detail = `must be greater than or equal to ${least}`): void {
    if (this.number !== undefined && this.number < least) this.invalid(detail);
  }

  /** An unset number counts as 0, so use it after `written` where Go has a pointer. */
  between(least: number, most: number, detail = `must be between ${least} and ${most}, inclusive`): void {
    const number = this.number ?? 0;
    if (number < least || number > most) this.invalid(detail, { shown: number });
  }

  /** The members of a union that are written, and whether there is certainly none. */
  members(names: readonly string[]): { present: Field[]; none: boolean } {
    const members = names.map((name) => this.at(name));
    return { present: members.filter((one) => one.isPresent), none: members.every((one) => one.isAbsent) };
  }
}

/** The fields whose value an earlier one has already. */
export function repeated(fields: Field[], keyOf = (field: Field): unknown => field.value ?? ""): Field[] {
  const seen = new Set<unknown>();
  return fields.filter((field) => {
    const key = keyOf(field);
    if (field.unknown || isUnknown(key)) return false;
    return seen.has(key) || !seen.add(key);
  });
}

/** Reports each item whose `key` is set and repeats an earlier item's. */
export function uniqueNames(items: Field[], key = "name"): void {
  for (const name of repeated(items.flatMap((item) => item.at(key).optional ?? []))) name.duplicate();
}
