// The causes of a 422 Invalid answer, in the words of apimachinery's `field` package.
import { nearest } from "../../support/text.js";
import type { FieldProblem } from "./problem.js";

/** Characters of a value that a message repeats. */
const MAX_SHOWN_VALUE = 200;

export type Path = FieldProblem["path"];

/** A field, and the name that the server gives it. */
export class Place {
  static readonly root = new Place([], "");

  constructor(
    readonly path: Path,
    readonly name: string,
  ) {}

  child(...keys: string[]): Place {
    return new Place([...this.path, ...keys], [this.name, ...keys].filter(Boolean).join("."));
  }

  /** An item of a list, or an entry of a map. */
  at(key: string | number): Place {
    return new Place([...this.path, key], `${this.name}[${key}]`);
  }
}

export interface FieldError extends FieldProblem {
  /** After an error of this sort the server evaluates no CEL rule. */
  blocksRules?: boolean;
}

export function show(value: unknown): string {
  const text = value === undefined ? '""' : JSON.stringify(value);
  return text.length > MAX_SHOWN_VALUE ? `${text.slice(0, MAX_SHOWN_VALUE)}…` : text;
}

export function fieldError({ path, name }: Place, ...parts: string[]): FieldError {
  return { path, message: [name, ...parts].filter(Boolean).join(": "), effect: "invalid" };
}

/** A problem of a value that was checked on its own, moved to where the value lies. */
export function below({ path, name }: Place, problem: FieldProblem): FieldProblem {
  return { ...problem, path: [...path, ...problem.path], message: `${name}.${problem.message}` };
}

export const blocking = (error: FieldError): FieldError => ({ ...error, blocksRules: true });

export function withFix<T extends FieldProblem>(problem: T, fix: string | undefined): T {
  return fix === undefined ? problem : { ...problem, fix };
}

export function didYouMean(typed: string, choices: string[]): string | undefined {
  const choice = typed === "" ? undefined : nearest(typed, choices);
  return choice === undefined ? undefined : `Did you mean "${choice}"?`;
}

export const invalid = (place: Place, value: unknown, detail: string) =>
  fieldError(place, "Invalid value", show(value), detail);

export const required = (place: Place, detail = "") => blocking(fieldError(place, "Required value", detail));
export const forbidden = (place: Place, detail: string) => fieldError(place, "Forbidden", detail);
export const duplicate = (place: Place, value: unknown) => fieldError(place, "Duplicate value", show(value));

export function unsupportedValue(place: Place, value: unknown, supported: unknown[]): FieldError {
  const names = supported.map((entry) => (typeof entry === "string" ? entry : JSON.stringify(entry)));
  const error = fieldError(place, "Unsupported value", show(value), "supported values", names.map(show).join(", "));
  return withFix(blocking(error), typeof value === "string" ? didYouMean(value, names) : undefined);
}
