// URLs, IP addresses and networks.
import { BlockList, isIP } from "node:net";
import { unsupported } from "../logic.js";
import { fail, type Overloads } from "./overloads.js";
import { Typed } from "./values.js";

type Text = Typed<string>;

/** The constructor of a type that is kept as its text, and its test. */
function textType(type: Typed["type"], testName: string, isValid: (text: string) => boolean): Overloads {
  return {
    [`${testName}(string)`]: isValid,
    [`${type}(string)`]: (text: string) =>
      isValid(text) ? new Typed(type, text) : fail(`${type}() cannot read its text`),
  };
}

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

function containsAddress({ content }: Pick<Text, "content">, candidate: string): boolean {
  const { address, length } = network(content);
  const list = new BlockList();
  list.addSubnet(address, length, family(address));
  return isIP(candidate) === isIP(address) && list.check(candidate, family(candidate));
}

function containsNetwork(outer: Text, inner: string): boolean {
  return network(inner).length >= network(outer.content).length && containsAddress(outer, network(inner).address);
}

const inRanges =
  (...ranges: string[]) =>
  (ip: Text) =>
    ranges.some((content) => containsAddress({ content }, ip.content));

const isSpecial = inRanges(
  ...["0.0.0.0/32", "255.255.255.255/32", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/4"],
  ...["::/127", "fe80::/10", "ff00::/8"],
);

/** A URL holds an IPv6 address in the shortest form, which is the canonical one. */
const isCanonical = (address: string) => isIP(address) === 4 || new URL(`http://[${address}]`).host === `[${address}]`;

export const NETWORK_FUNCTIONS: Overloads = {
  ...textType("url", "isURL", isUrl),
  ".getScheme(url)": urlPart(1),
  ".getHost(url)": urlPart(2),
  ".getHostname(url)": urlPart(3),
  ".getPort(url)": urlPart(4),
  ".getEscapedPath(url)": urlPart(5),

  ...textType("ip", "isIP", isAddress),
  ...textType("cidr", "isCIDR", isNetwork),
  ".family(ip)": ({ content }: Text) => BigInt(isIP(content)),
  ".isLoopback(ip)": inRanges("127.0.0.0/8", "::1/128"),
  ".isUnspecified(ip)": inRanges("0.0.0.0/32", "::/128"),
  ".isLinkLocalUnicast(ip)": inRanges("169.254.0.0/16", "fe80::/10"),
  ".isGlobalUnicast(ip)": (ip: Text) => !isSpecial(ip),
  "ip.isCanonical(string)": (text: string) =>
    isAddress(text) ? isCanonical(text) : fail("isCanonical() cannot read its text"),
  ".ip(cidr)": ({ content }: Text) => new Typed("ip", network(content).address),
  ".prefixLength(cidr)": ({ content }: Text) => BigInt(network(content).length),
  ".containsIP(cidr, ip)": (cidr: Text, { content }: Text) => containsAddress(cidr, content),
  ".containsIP(cidr, string)": (cidr: Text, text: string) =>
    isAddress(text) ? containsAddress(cidr, text) : fail("containsIP() cannot read its text"),
  ".containsCIDR(cidr, cidr)": (cidr: Text, { content }: Text) => containsNetwork(cidr, content),
  ".containsCIDR(cidr, string)": (cidr: Text, text: string) =>
    isNetwork(text) ? containsNetwork(cidr, text) : fail("containsCIDR() cannot read its text"),
};
