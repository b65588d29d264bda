// The string formats that the server checks. Where Go's parser has odd corners, they pass here.
// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apiserver/validation/formats.go
import { isIPv6 } from "node:net";
import { parseDuration, SECOND } from "../../../expressions/time.js";
import { dnsLabel, dnsSubdomain, ipVersion } from "../formats.js";
import { hasFeature } from "./features.js";

type Test = (text: string) => boolean;

const matching = (pattern: RegExp) => (text: string) => pattern.test(text);

const uuid = (version: string, variant: string) =>
  matching(new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, "i"));

const UNITS: [RegExp, bigint][] = [
  [/^(ns$|nano)/, 1n],
  [/^(us$|µs$|micro)/, 1_000n],
  [/^(ms$|milli)/, 1_000_000n],
  [/^(s$|sec)/, SECOND],
  [/^(m$|min)/, 60n * SECOND],
  [/^(hr?$|hour)/, 3600n * SECOND],
  [/^(d$|day)/, 24n * 3600n * SECOND],
  [/^(wk?$|week)/, 7n * 24n * 3600n * SECOND],
];

/** Takes what Go takes, and any text that holds a number with a unit, such as `1d` or `every 3 weeks`. */
export function parseLooseDuration(text: string): bigint | undefined {
  const parts = [...text.matchAll(/(?<!\d)(\d{1,19})\s*([a-zµ]+)/gi)].flatMap(([, count = "", unit = ""]) =>
    UNITS.filter(([names]) => names.test(unit.toLowerCase())).map(([, length]) => BigInt(count) * length),
  );
  return parseDuration(text) ?? (parts.length > 0 ? parts.reduce((sum, part) => sum + part) : undefined);
}

function isDate(text: string): boolean {
  const date = new Date(`${text}T00:00:00Z`);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}

function isDateTime(text: string): boolean {
  const [date = "", time = ""] = text.toLowerCase().split("t");
  return isDate(date) && /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/.test(time);
}

const isDottedQuad = (text: string) => ipVersion(text) === 4;
const isColonAddress = (text: string) => isIPv6(text) && !text.includes("%");
const isPaddedColonAddress = (text: string) => isColonAddress(text.replace(/\b0+\B/g, ""));

function isCidr(text: string): boolean {
  const [, address = "", length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  return isDottedQuad(address) ? Number(length) <= 32 : isPaddedColonAddress(address) && Number(length) <= 128;
}

function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (Buffer.byteLength(text) > 255 || labels.some((label) => Buffer.byteLength(label) > 63)) return false;
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  const topLevel = labels.pop() ?? "";
  return /^\p{L}{2,}$/u.test(topLevel) && labels.every(matching(/^(?!-)[\d\p{S}\p{L}-]+(?<!-)$/u));
}

/** An absolute URI or an absolute path. */
function isRequestUri(text: string): boolean {
  const [start = ""] = text.split("?");
  const [, scheme, rest = ""] = /^([a-z][a-z\d+.-]*:)?(.*)$/is.exec(start) ?? [];
  if (/(?=\p{ASCII})\p{Cc}/u.test(text)) return false;
  if (!rest.startsWith("/")) return scheme !== undefined || text === "*";
  if (/%(?![\da-f]{2})/i.test(rest)) return false;
  const host = (scheme && /^\/\/([^/]*)/.exec(rest)?.[1]?.split("@").at(-1)) ?? "";
  return !/[ \\^`{|}#]/.test(host) && (host.startsWith("[") || !/:[^:]*$/.test(host) || /:\d*$/.test(host));
}

/** An address may come with a name, in angle brackets or with a comment. Only a bare one is read closely. */
function isEmail(text: string): boolean {
  if (/["<(:[]/.test(text)) return text.includes("@");
  const parts = text.trim().split(/@[ \t]*/);
  return parts.length === 2 && parts.every((part) => part.split(".").every(matching(/^[^ \t,;>)\]\\]+$/)));
}

function isMac(text: string): boolean {
  const digits = text.replace(/[:.-]/g, "");
  const isGrouped = /^([\da-f]{2}([:-])([\da-f]{2}\2)+[\da-f]{2}|([\da-f]{4}\.)+[\da-f]{4}|[\da-f]+)$/i.test(text);
  return isGrouped && [12, 16, 40].includes(digits.length);
}

function isIsbn(text: string, shape: RegExp, weight: (index: number) => number, modulus: number): boolean {
  const digits = text.replace(/[\s-]/g, "");
  if (!shape.test(digits)) return false;
  const values = Array.from(digits, (digit, index) => (digit === "X" ? 10 : Number(digit)) * weight(index));
  return values.reduce((sum, value) => sum + value) % modulus === 0;
}

const isIsbn10 = (text: string) => isIsbn(text, /^\d{9}[\dX]$/, (index) => index + 1, 11);
const isIsbn13 = (text: string) => isIsbn(text, /^\d{13}$/, (index) => (index % 2 === 0 ? 1 : 3), 10);

const FORMATS = new Map<string, Test>(
  Object.entries<Test>({
    bsonobjectid: matching(/^[\da-f]{24}$/i),
    uri: isRequestUri,
    email: isEmail,
    hostname: isHostname,
    ipv4: (text) => isDottedQuad(text) || (text.includes(".") && isPaddedColonAddress(text)),
    ipv6: isColonAddress,
    cidr: isCidr,
    mac: isMac,
    uuid: uuid("[\\da-f]", "[\\da-f]"),
    uuid3: uuid("3", "[\\da-f]"),
    uuid4: uuid("4", "[89ab]"),
    uuid5: uuid("5", "[89ab]"),
    isbn: (text) => isIsbn10(text) || isIsbn13(text),
    isbn10: isIsbn10,
    isbn13: isIsbn13,
    creditcard: (text) => /^\d{13,19}$/.test(text.replace(/\D/g, "")),
    ssn: matching(/^\d{3}[- ]\d\d[- ]\d{4}$/),
    hexcolor: matching(/^#?([\da-f]{3}|[\da-f]{6})$/i),
    rgbcolor: (text) =>
      /^rgb\((\s*(0|[1-9]\d*)\s*,){2}\s*(0|[1-9]\d*)\s*\)$/.test(text) &&
      text.split(/\D+/).every((part) => +part < 256),
    byte: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text),
    password: () => true,
    date: isDate,
    duration: (text) => parseLooseDuration(text) !== undefined,
    datetime: isDateTime,
  }),
);

const NAME_FORMATS = new Map<string, Test>([
  ["k8sshortname", (text) => dnsLabel(text).length === 0],
  ["k8slongname", (text) => dnsSubdomain(text).length === 0],
]);

/** Undefined for a format that the server ignores. */
export function formatTest(format: string, kubeVersion: string): Test | undefined {
  const name = format.replaceAll("-", "");
  return FORMATS.get(name) ?? (hasFeature(kubeVersion, "nameFormats") ? NAME_FORMATS.get(name) : undefined);
}
