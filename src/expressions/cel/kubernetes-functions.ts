// Quantities, versions, name formats and ServiceAccount names.
import { parseQuantity, QUANTITY_UNIT } from "../../kube/quantity.js";
import { compare } from "../go-strings.js";
import { unsupported } from "../logic.js";
import { Unknown } from "../unknown.js";
import { compareVersions, isVersion } from "../version.js";
import { fail, type Overloads } from "./overloads.js";
import { fromJson, Optional, Quantity, Typed, type Value } from "./values.js";

type Text = Typed<string>;

const quantity = (text: string) =>
  new Quantity(
    parseQuantity(text) ?? fail("quantity() cannot read its text"),
    /^[-+]?(\d{1,12}|\d{1,5}[kKMG]i?)$/.test(text),
  );

function sum(a: Quantity, b: Quantity | bigint, sign: bigint): Quantity {
  const other = typeof b === "bigint" ? quantity(String(b)) : b;
  return new Quantity(a.content + sign * other.content, a.plain && other.plain, true);
}

/** Kubernetes answers by how it stores the number, so `1000m` is no integer. */
function isInteger({ content, plain }: Quantity): boolean {
  if (!plain && content % QUANTITY_UNIT === 0n) throw unsupported("whether a quantity in this notation is an integer");
  return plain;
}

function ordered<T extends Typed>(type: string, order: (a: T, b: T) => number): Overloads {
  return {
    [`.compareTo(${type}, ${type})`]: (a: T, b: T) => BigInt(order(a, b)),
    [`.isGreaterThan(${type}, ${type})`]: (a: T, b: T) => order(a, b) > 0,
    [`.isLessThan(${type}, ${type})`]: (a: T, b: T) => order(a, b) < 0,
  };
}

const versionPart =
  (index: number) =>
  ({ content }: Text) =>
    BigInt(content.split(/[-+.]/)[index] ?? 0);

/** Drops a leading `v` and leading zeros, and fills in a missing minor or patch number. */
function normalized(text: string, wanted: boolean): string {
  if (!wanted) return text;
  const [major = "", minor = "0", ...rest] = text.replace(/^v/, "").split(".");
  return [major, minor, rest.join(".") || "0"].map((part) => part.replace(/^0+(?=\d)/, "")).join(".");
}

const version = (text: string) => (isVersion(text) ? new Typed("semver", text) : fail("semver() cannot read its text"));

const LABEL = /^[a-z\d]([a-z\d-]*[a-z\d])?$/;
const isLabel = (text: string) => text.length <= 63 && LABEL.test(text);
const isSubdomain = (text: string) => text.length <= 253 && text.split(".").every((part) => LABEL.test(part));
const isName = (text: string) => text.length <= 63 && /^[a-z\d]([\w.-]*[a-z\d])?$/i.test(text);

const FORMATS = new Map<string, (text: string) => boolean>([
  ["dns1123Label", isLabel],
  ["dns1035Label", (text) => isLabel(text) && !/^\d/.test(text)],
  ["dns1123Subdomain", isSubdomain],
  ["labelValue", (text) => text === "" || isName(text)],
  [
    "qualifiedName",
    (text) => isName(text.replace(/^([^/]*)\//, (all, prefix: string) => (isSubdomain(prefix) ? "" : all))),
  ],
]);

const COMPLAINTS = new Unknown("prunecheck cannot evaluate the wording of a format's complaints");

function validate(format: Text, text: string): Optional {
  const isValid = FORMATS.get(format.content);
  return isValid?.(text) ? Optional.none : new Optional(COMPLAINTS);
}

function namedFormat(name: string): Optional {
  if (!FORMATS.has(name)) throw unsupported("format.named() with this name");
  return new Optional(new Typed("format", name));
}

function parseServiceAccount(username: string): Value {
  const [, Namespace, Name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? [];
  if (!Name) throw unsupported("parseServiceAccount() for a user who is none");
  return fromJson({ Namespace, Name }) as Value;
}

export const KUBERNETES_FUNCTIONS: Overloads = {
  "isQuantity(string)": (text: string) => parseQuantity(text) !== undefined,
  "quantity(string)": quantity,
  ...ordered<Quantity>("quantity", (a, b) => compare(a.content, b.content)),
  ".sign(quantity)": ({ content }: Quantity) => BigInt(compare(content, 0n)),
  ".isInteger(quantity)": isInteger,
  ".asInteger(quantity)": (value: Quantity) =>
    isInteger(value) ? value.content / QUANTITY_UNIT : fail("a quantity is no integer"),
  ".asApproximateFloat(quantity)": ({ content }: Quantity) => Number(content) / Number(QUANTITY_UNIT),
  ".add(quantity, quantity)": (a: Quantity, b: Quantity) => sum(a, b, 1n),
  ".add(quantity, int)": (a: Quantity, b: bigint) => sum(a, b, 1n),
  ".sub(quantity, quantity)": (a: Quantity, b: Quantity) => sum(a, b, -1n),
  ".sub(quantity, int)": (a: Quantity, b: bigint) => sum(a, b, -1n),

  "isSemver(string)": isVersion,
  "isSemver(string, bool)": (text: string, normalize: boolean) => isVersion(normalized(text, normalize)),
  "semver(string)": version,
  "semver(string, bool)": (text: string, normalize: boolean) => version(normalized(text, normalize)),
  ...ordered<Text>("semver", (a, b) => compareVersions(a.content, b.content)),
  ".major(semver)": versionPart(0),
  ".minor(semver)": versionPart(1),
  ".patch(semver)": versionPart(2),

  ...Object.fromEntries([...FORMATS.keys()].map((name) => [`format.${name}()`, () => new Typed("format", name)])),
  "format.named(string)": namedFormat,
  ".validate(format, string)": validate,

  "parseServiceAccount(string)": parseServiceAccount,
};
