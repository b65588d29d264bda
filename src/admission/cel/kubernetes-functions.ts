// Quantities, times, versions, URLs and addresses.
import { BlockList, isIP } from "node:net";
import { parseQuantity, QUANTITY_UNIT } from "../../kube/quantity.js";
import { compare } from "../evaluation/go-strings.js";
import { unsupported } from "../evaluation/logic.js";
import { parseDuration, parseInstant, SECOND, toDate } from "../evaluation/time.js";
import { compareVersions, isVersion } from "../evaluation/version.js";
import { fail, type Overloads } from "./overloads.js";
import { Typed } from "./values.js";

type Amount = Typed<bigint>;
type Text = Typed<string>;

const quantity = (amount: bigint) => new Typed("quantity", amount);
const isInteger = ({ content }: Amount) =>
  content % QUANTITY_UNIT === 0n && BigInt.asIntN(64, content / QUANTITY_UNIT) === content / QUANTITY_UNIT;

function ordered<T extends Typed>(type: string, order: (a: T, b: T) => number): Overloads {
  return {
    [`.compareTo(${type}, ${type})`]: (a: T, b: T) => BigInt(order(a, b)),
    [`.isGreaterThan(${type}, ${type})`]: (a: T, b: T) => order(a, b) > 0,
    [`.isLessThan(${type}, ${type})`]: (a: T, b: T) => order(a, b) < 0,
  };
}

/** The constructor of a type that is kept as its text, and its test. */
function textType(type: Typed["type"], testName: string, isValid: (text: string) => boolean): Overloads {
  return {
    [`${testName}(string)`]: isValid,
    [`${type}(string)`]: (text: string) =>
      isValid(text) ? new Typed(type, text) : fail(`${type}() cannot read its text`),
  };
}

const dateField = (read: (date: Date) => number) => (time: Amount) => BigInt(read(toDate(time.content)));
const versionPart = (index: number) => (version: Text) => BigInt(version.content.split(/[-+.]/)[index] ?? 0);

const URL_PARTS = /^(?:([a-z][a-z\d+.-]*):\/\/(?:[^/?#@]*@)?(([\w.-]*)(?::(\d*))?))?(\/[\w.~/-]*)?(?:\?[^#\s]*)?$/;

/** Only plain URLs are read: on the others, Go's parser is a dialect of its own. */
function isUrl(text: string): boolean {
  if (!/^(\/|\*$|[a-z][a-z\d+.-]*:)/i.test(text)) return false;
  if (!URL_PARTS.test(text)) throw unsupported("a URL of this form");
  return true;
}

const urlPart = (index: number) => (url: Text) => URL_PARTS.exec(url.content)?.[index] ?? "";

const isAddress = (text: string) => isIP(text) !== 0 && !/%|^::ffff:/i.test(text);
const family = (address: string) => (isIP(address) === 4 ? "ipv4" : "ipv6");

function network(cidr: string): { address: string; length: number } {
  const [address = "", length] = cidr.split("/");
  return { address, length: Number(length) };
}

function isNetwork(text: string): boolean {
  const { address, length } = network(text);
  return /^[^/]+\/(0|[1-9]\d*)$/.test(text) && isAddress(address) && length <= (isIP(address) === 4 ? 32 : 128);
}

function containsAddress({ content }: Text, candidate: string): boolean {
  const { address, length } = network(content);
  const list = new BlockList();
  list.addSubnet(address, length, family(address));
  return isIP(candidate) === isIP(address) && list.check(candidate, family(candidate));
}

function containsNetwork(outer: Text, inner: string): boolean {
  return network(inner).length >= network(outer.content).length && containsAddress(outer, network(inner).address);
}

export const KUBERNETES_FUNCTIONS: Overloads = {
  "isQuantity(string)": (text: string) => parseQuantity(text) !== undefined,
  "quantity(string)": (text: string) => quantity(parseQuantity(text) ?? fail("quantity() cannot read its text")),
  ...ordered<Amount>("quantity", (a, b) => compare(a.content, b.content)),
  ".sign(quantity)": ({ content }: Amount) => BigInt(compare(content, 0n)),
  ".isInteger(quantity)": isInteger,
  ".asInteger(quantity)": (value: Amount) =>
    isInteger(value) ? value.content / QUANTITY_UNIT : fail("a quantity is no integer"),
  ".asApproximateFloat(quantity)": ({ content }: Amount) => Number(content) / Number(QUANTITY_UNIT),
  ".add(quantity, quantity)": (a: Amount, b: Amount) => quantity(a.content + b.content),
  ".add(quantity, int)": (a: Amount, b: bigint) => quantity(a.content + b * QUANTITY_UNIT),
  ".sub(quantity, quantity)": (a: Amount, b: Amount) => quantity(a.content - b.content),
  ".sub(quantity, int)": (a: Amount, b: bigint) => quantity(a.content - b * QUANTITY_UNIT),

  "duration(duration)": (value: Amount) => value,
  "duration(string)": (text: string) =>
    new Typed("duration", parseDuration(text) ?? fail("duration() cannot read its text")),
  "timestamp(timestamp)": (value: Amount) => value,
  "timestamp(int)": (seconds: bigint) => new Typed("timestamp", seconds * SECOND),
  "timestamp(string)": (text: string) =>
    new Typed("timestamp", parseInstant(text) ?? fail("timestamp() cannot read its text")),
  ".getHours(duration)": ({ content }: Amount) => content / (3600n * SECOND),
  ".getMinutes(duration)": ({ content }: Amount) => content / (60n * SECOND),
  ".getSeconds(duration)": ({ content }: Amount) => content / SECOND,
  ".getFullYear(timestamp)": dateField((date) => date.getUTCFullYear()),
  ".getMonth(timestamp)": dateField((date) => date.getUTCMonth()),
  ".getDate(timestamp)": dateField((date) => date.getUTCDate()),
  ".getDayOfWeek(timestamp)": dateField((date) => date.getUTCDay()),
  ".getHours(timestamp)": dateField((date) => date.getUTCHours()),
  ".getMinutes(timestamp)": dateField((date) => date.getUTCMinutes()),
  ".getSeconds(timestamp)": dateField((date) => date.getUTCSeconds()),

  ...textType("semver", "isSemver", isVersion),
  ...ordered<Text>("semver", (a, b) => compareVersions(a.content, b.content)),
  ".major(semver)": versionPart(0),
  ".minor(semver)": versionPart(1),
  ".patch(semver)": versionPart(2),

  ...textType("url", "isURL", isUrl),
  ".getScheme(url)": urlPart(1),
  ".getHost(url)": urlPart(2),
  ".getHostname(url)": urlPart(3),
  ".getPort(url)": urlPart(4),
  ".getEscapedPath(url)": urlPart(5),

  ...textType("ip", "isIP", isAddress),
  ...textType("cidr", "isCIDR", isNetwork),
  ".family(ip)": ({ content }: Text) => BigInt(isIP(content)),
  ".ip(cidr)": ({ content }: Text) => new Typed("ip", network(content).address),
  ".prefixLength(cidr)": ({ content }: Text) => BigInt(network(content).length),
  ".containsIP(cidr, ip)": (cidr: Text, { content }: Text) => containsAddress(cidr, content),
  ".containsIP(cidr, string)": (cidr: Text, text: string) =>
    isAddress(text) ? containsAddress(cidr, text) : fail("containsIP() cannot read its text"),
  ".containsCIDR(cidr, cidr)": (cidr: Text, { content }: Text) => containsNetwork(cidr, content),
  ".containsCIDR(cidr, string)": (cidr: Text, text: string) =>
    isNetwork(text) ? containsNetwork(cidr, text) : fail("containsCIDR() cannot read its text"),
};
