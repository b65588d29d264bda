// The formats of k8s.io/apimachinery/pkg/util/validation, with its messages.
import { isIP } from "node:net";
import type { Format } from "./field.js";

export const maxLength =
  (most: number): Format =>
  (text) =>
    Buffer.byteLength(text) > most ? [`must be no more than ${most} characters`] : [];

export const all =
  (...formats: Format[]): Format =>
  (text) =>
    formats.flatMap((format) => format(text));

export const rule =
  (holds: (text: string) => boolean, message: string): Format =>
  (text) =>
    holds(text) ? [] : [message];

export function pattern(source: string, message: string, ...examples: string[]): Format {
  const expression = new RegExp(`^(?:${source})$`);
  const shown = examples.map((example) => `'${example}', `).join(" or ");
  return rule((text) => expression.test(text), `${message} (e.g. ${shown}regex used for validation is '${source}')`);
}

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const SUBDOMAIN = `${LABEL}(\\.${LABEL})*`;
const QUALIFIED = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const ALPHANUMERIC_ENDS = "must start and end with an alphanumeric character";

const subdomainShape = pattern(
  SUBDOMAIN,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ALPHANUMERIC_ENDS}`,
  "example.com",
);
export const dnsSubdomain = all(maxLength(253), subdomainShape);

const labelShape = pattern(
  LABEL,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ALPHANUMERIC_ENDS}`,
  "my-name",
  "123-abc",
);
export const dnsLabel = all(maxLength(63), (text) =>
  text.includes(".") && subdomainShape(text).length === 0 ? ["must not contain dots"] : labelShape(text),
);

export const dns1035Label = all(
  maxLength(63),
  pattern(
    "[a-z]([-a-z0-9]*[a-z0-9])?",
    "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
    "my-name",
    "abc-123",
  ),
);

const wildcardSubdomain = all(
  maxLength(253),
  pattern(
    `\\*\\.${SUBDOMAIN}`,
    "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
    "*.example.com",
  ),
);
export const hostPattern: Format = (text) => (text.includes("*") ? wildcardSubdomain : dnsSubdomain)(text);

const nameShape = pattern(
  QUALIFIED,
  `must consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`,
  "MyName",
  "my.name",
  "123-abc",
);
const nonEmpty = rule((text) => text !== "", "must be non-empty");

export const qualifiedName: Format = (text) => {
  const [name = "", prefix, ...more] = text.split("/").reverse();
  if (more.length > 0) {
    const suffix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
    return nameShape(text).map((detail) => `a qualified name ${detail} ${suffix}`);
  }
  const ofPrefix = prefix === undefined ? [] : (prefix ? dnsSubdomain : nonEmpty)(prefix);
  return [
    ...ofPrefix.map((detail) => `prefix part ${detail}`),
    ...all(nonEmpty, maxLength(63), nameShape)(name).map((detail) => `name part ${detail}`),
  ];
};

export const labelValue = all(
  maxLength(63),
  pattern(
    `(${QUALIFIED})?`,
    `a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`,
    "MyValue",
    "my_value",
    "12345",
  ),
);

export const pathSegment: Format = (text) =>
  text === "." || text === ".."
    ? [`may not be '${text}'`]
    : ["/", "%"].filter((sign) => text.includes(sign)).map((sign) => `may not contain '${sign}'`);

export const configKey = all(
  maxLength(253),
  pattern(
    "[-._a-zA-Z0-9]+",
    "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
    "key.name",
    "KEY_NAME",
    "key-name",
  ),
  (text) => (text === "." || text === ".." ? [`must not be '${text}'`] : []),
  rule((text) => !/^\.\../.test(text), "must not start with '..'"),
);

export const portName = all(
  maxLength(15),
  rule((text) => /^[-a-z0-9]+$/.test(text), "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"),
  rule((text) => /[a-z]/.test(text), "must contain at least one letter (a-z)"),
  rule((text) => !text.includes("--"), "must not contain consecutive hyphens"),
  rule((text) => !/^-|-$/.test(text), "must not begin or end with a hyphen"),
);

export const percent = pattern(
  "[0-9]+%",
  "a valid percent string must be a numeric string followed by an ending '%'",
  "1%",
  "93%",
);

/** Kubernetes still reads octets with leading zeros, which Node refuses. */
export const ipVersion = (text: string): number =>
  text.includes("%") ? 0 : isIP(text.includes(".") ? text.replace(/(?<=^|[.:])0+(?=\d)/g, "") : text);

export const ipAddress = rule(
  (text) => ipVersion(text) !== 0,
  "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)",
);

export function parseCidr(text: string): { address: string; family: "ipv4" | "ipv6"; length: number } | undefined {
  const [, address = "", length = ""] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const version = ipVersion(address);
  if (version === 0 || Number(length) > (version === 4 ? 32 : 128)) return undefined;
  return { address, family: version === 4 ? "ipv4" : "ipv6", length: Number(length) };
}

export const cidr = rule(
  (text) => parseCidr(text) !== undefined,
  "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)",
);

export const noBacksteps = rule((text) => !text.split("/").includes(".."), "must not contain '..'");

export const descendingPath = all(
  rule((text) => !text.startsWith("/"), "must be a relative path"),
  noBacksteps,
);

export const domainPrefixedPath: Format = (text) => {
  const [, domain] = /^([^/]+)\/./.exec(text) ?? [];
  return domain ? dnsSubdomain(domain) : ['must be a domain-prefixed path (such as "acme.io/foo")'];
};

export const csiDriverName: Format = (text) => all(maxLength(63), dnsSubdomain)(text.toLowerCase());
