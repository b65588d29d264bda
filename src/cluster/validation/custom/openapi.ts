// The OpenAPI keywords of a schema, as kube-openapi's `validate` package checks them.
// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apiserver/validation/validation.go
import { isDeepStrictEqual } from "node:util";
import { printFloat } from "../../../expressions/go-strings.js";
import { holdsUnknown, isUnknown } from "../../../kube/placeholder.js";
import { type Fields, isFields, listAt } from "../../../support/data.js";
import { plural } from "../../../support/text.js";
import type { Evaluator } from "./evaluator.js";
import { hasFeature } from "./features.js";
import type { Correlated } from "./correlated.js";
import {
  blocking,
  type FieldError,
  fieldError,
  invalid,
  Place,
  required,
  show,
  unsupportedValue,
  withFix,
} from "../field-errors.js";
import { fixForType } from "./fixes.js";
import { formatTest } from "./formats.js";
import { Schema } from "./schema.js";
import { hasUnknownKey, hasUnknownPart } from "./unknown.js";

const GO_FORMATS: Record<string, string> = { integer: "int64", number: "float64" };

function jsonType(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= 2 ** 63) return "integer";
  return typeof value;
}

const breach = (place: Place, value: unknown, demand: string) =>
  invalid(place, value, `${place.name} in body ${demand}`);

const wrongType = (place: Place, expected: string, found: string) =>
  blocking(breach(place, found, `must be of type ${expected}: ${show(found)}`));

export class OpenApiValidator {
  /** Counts the checks that passed only for want of knowledge, or by ratcheting. */
  private doubts = 0;

  constructor(
    private readonly kubeVersion: string,
    private readonly evaluator: Evaluator,
  ) {}

  validate(field: Correlated, schema = field.schema, place = field.place): FieldError[] {
    if (!schema) return [];
    const ratchets = hasFeature(this.kubeVersion, "ratcheting");
    // Outside `oneOf` and its like, a forgiven error counts as none, so an unchanged value needs no look.
    if (ratchets && schema.keywords === field.schema?.keywords && field.unchanged) return [];
    const errors = this.check(field, schema, place);
    const isForgiven = errors.length > 0 && ratchets && field.unchanged;
    return isForgiven ? this.doubt() : errors;
  }

  private doubt(): FieldError[] {
    this.doubts++;
    return [];
  }

  private check(field: Correlated, schema: Schema, place: Place): FieldError[] {
    const { value } = field;
    if (isUnknown(value)) return this.doubt();
    const common = [...this.checkType(value, schema, place), ...this.checkEnum(value, schema, place)];
    if (value === null) return common;
    const children = field.children.flatMap((child) => {
      const { key = "" } = child;
      if (typeof key === "number") return schema.items ? this.validate(child, schema.items, place.at(key)) : [];
      const own = schema.field(key);
      return own ? this.validate(child, own, place.child(key)) : [];
    });
    return [
      ...common,
      ...this.checkBranches(field, schema, place),
      ...this.checkOwn(value, schema, place),
      ...children,
    ];
  }

  private checkOwn(value: unknown, schema: Schema, place: Place): FieldError[] {
    if (typeof value === "string") {
      return [...this.checkText(value, schema, place), ...this.checkFormat(value, schema, place)];
    }
    if (typeof value === "number")
      return [...this.checkRange(value, schema, place), ...checkBounds(value, schema, place)];
    if (Array.isArray(value)) return checkCount(value.length, schema, place, "Items");
    return isFields(value) ? this.checkFields(value, schema, place) : [];
  }

  private checkType(value: unknown, schema: Schema, place: Place): FieldError[] {
    const types = schema.isIntOrString ? ["integer", "string"] : schema.type ? [schema.type] : [];
    const found = jsonType(value);
    const fits = types.includes(found) || (found === "integer" && types.includes("number"));
    if (fits || types.length === 0 || types.some(isUnknown) || (value === null && schema.flag("nullable"))) return [];
    const format = schema.text("format") ?? "";
    const hasFormat = value !== null && formatTest(format, this.kubeVersion) !== undefined;
    const isSequence = found === "string" || found === "array";
    // The server takes a text or a list for whatever has a format and is not numeric.
    if (hasFormat && isSequence && !types.includes("integer") && !types.includes("number")) return [];
    const error =
      hasFormat && !isSequence
        ? wrongType(place, format, GO_FORMATS[found] ?? "")
        : wrongType(place, types.join(), found);
    return [withFix(error, fixForType(value, schema))];
  }

  private checkEnum(value: unknown, schema: Schema, place: Place): FieldError[] {
    const allowed = listAt(schema.keywords, "enum");
    // Go converts the value to the type of each entry, which cuts off a fraction.
    const equals = (entry: unknown) =>
      isDeepStrictEqual(entry, value) || (typeof value === "number" && entry === Math.trunc(value));
    if (allowed.length === 0 || (value !== null && allowed.some(equals))) return [];
    return hasUnknownPart(value) || holdsUnknown(allowed) ? this.doubt() : [unsupportedValue(place, value, allowed)];
  }

  private checkText(text: string, schema: Schema, place: Place): FieldError[] {
    const [least = 0, most = Infinity] = [schema.number("minLength"), schema.number("maxLength")];
    const length = least > 0 || most < text.length ? Array.from(text).length : 0;
    if (length > most) return [blocking(fieldError(place, "Too long", `may not be more than ${plural(most, "byte")}`))];
    if (length < least) return [breach(place, text, `should be at least ${least} chars long`)];
    const pattern = schema.text("pattern");
    if (pattern === undefined) return [];
    const matches = holdsUnknown(pattern) ? undefined : this.evaluator.matches(pattern, text);
    if (typeof matches !== "boolean") return this.doubt();
    return matches ? [] : [breach(place, text, `should match '${pattern}'`)];
  }

  private checkFormat(text: string, schema: Schema, place: Place): FieldError[] {
    const format = schema.text("format") ?? "";
    return formatTest(format, this.kubeVersion)?.(text) === false ? [wrongType(place, format, text)] : [];
  }

  private checkRange(value: number, schema: Schema, place: Place): FieldError[] {
    const isInt32 = schema.type === "integer" && schema.text("format") === "int32";
    if (!isInt32 || !hasFeature(this.kubeVersion, "numberFormats") || (value >= -(2 ** 31) && value < 2 ** 31))
      return [];
    return [unnamed(place, `Checked value must be of type integer with format int32 in ${place.name}`)];
  }

  private checkFields(fields: Fields, schema: Schema, place: Place): FieldError[] {
    const keys = Object.keys(fields);
    const count = checkCount(keys.length, schema, place, "Properties");
    const missing = schema.required.filter((name) => !Object.hasOwn(fields, name));
    const isClosed = schema.keywords.additionalProperties === false;
    const extra = isClosed ? keys.filter((key) => !schema.property(key)) : [];
    const errors = [
      ...count,
      ...extra.map((key) => invalid(place, key, `${place.name}.${key} in body is a forbidden property`)),
      ...missing.map((name) => required(place.child(name))),
    ];
    // A field that is unknown may also be absent, as the status is before a controller writes it.
    if (schema.required.some((name) => isUnknown(fields[name]))) this.doubt();
    return errors.length > 0 && (hasUnknownKey(fields) || holdsUnknown(missing)) ? this.doubt() : errors;
  }

  private checkBranches(field: Correlated, schema: Schema, place: Place): FieldError[] {
    const tryBranch = (branch: Schema) => {
      const before = this.doubts;
      const errors = this.check(field, branch, place);
      return { errors, holds: errors.length === 0 && this.doubts === before };
    };
    const fails = ({ errors }: { errors: FieldError[] }) => errors.length > 0;
    const nearest = (results: { errors: FieldError[] }[]) =>
      results.map(({ errors }) => errors).sort((a, b) => a.length - b.length)[0] ?? [];
    const must = (demand: string) => unnamed(place, `"${place.name}" must ${demand}`);
    const errors: FieldError[] = [];

    const anyOf = schema.branches("anyOf").map(tryBranch);
    if (anyOf.length > 0 && anyOf.every(fails))
      errors.push(must("validate at least one schema (anyOf)"), ...nearest(anyOf));

    const oneOf = schema.branches("oneOf").map(tryBranch);
    const valid = oneOf.filter(({ holds }) => holds).length;
    const onlyOne = "validate one and only one schema (oneOf). Found";
    if (oneOf.length > 0 && oneOf.every(fails)) errors.push(must(`${onlyOne} none valid`), ...nearest(oneOf));
    if (valid > 1) errors.push(must(`${onlyOne} ${valid} valid alternatives`));

    errors.push(...schema.branches("allOf").flatMap((branch) => tryBranch(branch).errors));

    const not = Schema.of(schema.keywords.not);
    if (not && tryBranch(not).holds) errors.push(must("not validate the schema (not)"));
    return errors;
  }
}

/** The server names the field of these errors only in their text. */
const unnamed = ({ path }: Place, detail: string) => invalid(new Place(path, ""), "", detail);

function checkCount(count: number, schema: Schema, place: Place, of: "Items" | "Properties"): FieldError[] {
  const [least = 0, most = Infinity] = [schema.number(`min${of}`), schema.number(`max${of}`)];
  if (count < least) return [breach(place, count, `should have at least ${least} ${of.toLowerCase()}`)];
  if (count <= most) return [];
  return [blocking(fieldError(place, "Too many", String(count), `must have at most ${plural(most, "item")}`))];
}

function checkBounds(value: number, schema: Schema, place: Place): FieldError[] {
  // For a whole number, Go cuts the fraction off the bound.
  const bound = (keyword: string) => {
    const number = schema.number(keyword);
    return number !== undefined && Number.isInteger(value) ? Math.trunc(number) : number;
  };
  const [least, most, factor] = [bound("minimum"), bound("maximum"), bound("multipleOf")];
  const demands: string[] = [];
  if (factor && !isWhole(value / factor)) demands.push(`a multiple of ${printFloat(factor)}`);
  if (least !== undefined && (value < least || (value === least && schema.flag("exclusiveMinimum")))) {
    demands.push(`greater than ${schema.flag("exclusiveMinimum") ? "" : "or equal to "}${printFloat(least)}`);
  }
  if (most !== undefined && (value > most || (value === most && schema.flag("exclusiveMaximum")))) {
    demands.push(`less than ${schema.flag("exclusiveMaximum") ? "" : "or equal to "}${printFloat(most)}`);
  }
  return demands.map((demand) => breach(place, value, `should be ${demand}`));
}

/** The server forgives the rounding of a division. */
const isWhole = (ratio: number) => Math.abs(ratio - Math.round(ratio)) <= Math.abs(ratio) * 1e-8;
