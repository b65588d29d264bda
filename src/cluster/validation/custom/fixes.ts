import type { Fields } from "../../../support/data.js";
import { didYouMean } from "../field-errors.js";
import type { Schema } from "./schema.js";

/** A field that the schema lacks is mostly misspelt, or indented one level too little. */
export function fixForUnknownField(key: string, siblings: Fields, schema: Schema): string | undefined {
  const names = schema.propertyNames;
  const [parent, ...others] = names.filter((name) => schema.property(name)?.property(key));
  const unused = names.filter((name) => !Object.hasOwn(siblings, name));
  const move = parent !== undefined && others.length === 0 ? `Move it under "${parent}".` : undefined;
  return parent !== undefined && move && Object.hasOwn(siblings, parent) ? move : (didYouMean(key, unused) ?? move);
}

export function fixForType(value: unknown, { type }: Schema): string | undefined {
  if (value === null) return "Give the field a value, or remove it.";
  if (type === "array") return 'Make it a list: start each item with "- ".';
  if (type === "string") return typeof value === "object" ? undefined : "Put the value in quotes.";
  if (typeof value !== "string") return undefined;
  const literal = type === "boolean" ? /^(true|false)$/ : /^-?\d+(\.\d+)?$/;
  return type !== "object" && literal.test(value) ? "Remove the quotes around the value." : undefined;
}
