// The functions of Go's text/template that hooks use. Where Go fails or prints a complaint, the hook is not followed.
import { compareText } from "../../support/collections.js";
import { isFields } from "../../support/data.js";
import { MAX_TEXT_LENGTH } from "../limits.js";
import { NotSimulated } from "../program.js";

/** An argument that is evaluated on demand, since `and` and `or` stop at the one that decides. */
type Argument = () => unknown;

export function refuse(what: string): never {
  throw new NotSimulated(`its Go template ${what}, which cannot be simulated`);
}

export const isNil = (value: unknown): value is null | undefined => value === undefined || value === null;
const isScalar = (value: unknown) => isNil(value) || typeof value !== "object";

export function entriesOf(value: unknown): [unknown, unknown][] {
  if (isFields(value)) return Object.entries(value).sort(([a], [b]) => compareText(a, b));
  if (Array.isArray(value)) return [...value.entries()];
  return refuse("reads the items of something that is no list or map");
}

export const isTrue = (value: unknown): boolean => (isScalar(value) ? Boolean(value) : entriesOf(value).length > 0);

/** The value as `%v` prints it. */
export function show(value: unknown): string {
  if (isNil(value)) return "<nil>";
  if (Array.isArray(value)) return `[${value.map(show).join(" ")}]`;
  if (isFields(value)) {
    const pairs = entriesOf(value).map((pair) => pair.map(show).join(":"));
    return `map[${pairs.join(" ")}]`;
  }
  // Go gives a large or tiny float an exponent.
  if (typeof value === "number" && !Number.isSafeInteger(value) && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-4)) {
    refuse("prints a number with an exponent");
  }
  return typeof value === "string" ? value : JSON.stringify(value);
}

function itemAt(value: unknown, key: unknown): unknown {
  if (isFields(value) && typeof key === "string") return Object.hasOwn(value, key) ? value[key] : undefined;
  if (Array.isArray(value) && typeof key === "number" && key in value) return value[key];
  return refuse("uses index on something that is missing or has no such item");
}

/** Go compares nil with anything, and otherwise only plain values of one type. */
function equals(a: unknown, b: unknown): boolean {
  if (isNil(a) || isNil(b)) return isNil(a) && isNil(b);
  const comparable = isScalar(a) && typeof a === typeof b && Number.isInteger(a) === Number.isInteger(b);
  return comparable ? a === b : refuse("compares values of different types");
}

/** JSON and Go quote alike only ASCII's printable characters, tabs and line ends, and letters. */
function quote(text: string): string {
  return /^[ -~\t\r\n\p{L}]*$/u.test(text) ? JSON.stringify(text) : refuse("quotes a special character");
}

function formatOne(verb: string, value: unknown): string {
  if (verb === "v") return show(value);
  if (isNil(value) && "sqdt".includes(verb)) return `%!${verb}(<nil>)`;
  if (typeof value === "string" && verb === "s") return value;
  if (typeof value === "string" && verb === "q") return quote(value);
  if ((verb === "d" && Number.isSafeInteger(value)) || (verb === "t" && typeof value === "boolean")) return show(value);
  return refuse("gives printf a verb that does not fit its value");
}

function printf(format: unknown, ...values: unknown[]): string {
  if (typeof format !== "string") refuse("gives printf no format");
  const text = format.replace(
    /%(?:%|(-?)([1-9]\d{0,2})?(.?))/gs,
    (all, left, width: string | undefined, verb: string) => {
      if (all === "%%") return "%";
      if (!/[a-z]/.test(verb) || values.length === 0) refuse("gives printf an unusual verb, or too few values");
      const value = values.shift();
      if (width && (isNil(value) || !isScalar(value))) refuse("pads something that is no plain value");
      const part = formatOne(verb, value);
      const padding = " ".repeat(Math.max(0, Number(width ?? 0) - Array.from(part).length));
      return left ? part + padding : padding + part;
    },
  );
  return values.length === 0 ? text : refuse("gives printf too many values");
}

/** `print` puts a space between two values only if neither is a string. */
function print(...values: unknown[]): string {
  const isSpaced = (at: number) => at > 0 && typeof values[at - 1] !== "string" && typeof values[at] !== "string";
  return values.map((value, at) => (isSpaced(at) ? " " : "") + show(value)).join("");
}

function base64decode(value: unknown): string {
  const isValid = typeof value === "string" && value.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(value);
  return isValid ? Buffer.from(value, "base64").toString() : refuse("decodes something that is not base64");
}

/** `and` and `or` return the first argument that decides, or else the last. */
const firstThatIs = (wanted: boolean) => (args: Argument[]) => {
  let value: unknown;
  for (const argument of args) if (isTrue((value = argument())) === wanted) break;
  return value;
};

const eager =
  (apply: (...values: unknown[]) => unknown) =>
  (args: Argument[]): unknown => {
    const result = apply(...args.map((argument) => argument()));
    return typeof result === "string" && result.length > MAX_TEXT_LENGTH ? refuse("builds too long a text") : result;
  };

export const FUNCTIONS = new Map<string, { least: number; most?: number; call: (args: Argument[]) => unknown }>(
  Object.entries({
    and: { least: 1, call: firstThatIs(false) },
    or: { least: 1, call: firstThatIs(true) },
    not: { least: 1, most: 1, call: eager((value) => !isTrue(value)) },
    eq: { least: 2, call: eager((value, ...others) => others.some((other) => equals(value, other))) },
    ne: { least: 2, most: 2, call: eager((a, b) => !equals(a, b)) },
    index: { least: 2, call: eager((value, ...keys) => keys.reduce(itemAt, value)) },
    len: {
      least: 1,
      most: 1,
      call: eager((value) => (typeof value === "string" ? Buffer.byteLength(value) : entriesOf(value).length)),
    },
    print: { least: 0, call: eager(print) },
    println: { least: 0, call: eager((...values) => `${values.map(show).join(" ")}\n`) },
    printf: { least: 1, call: eager(printf) },
    base64decode: { least: 1, most: 1, call: eager(base64decode) },
  }),
);
