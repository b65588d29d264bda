// The proxy variables, read as curl and Go read them. undici's own reader knows neither subdomains nor address ranges.
import { BlockList, isIP } from "node:net";

const VARIABLES = ["http_proxy", "https_proxy", "no_proxy"];

const setting = (name: string) => process.env[name] || process.env[name.toUpperCase()] || undefined;

/** The proxy variables in both letter cases, for other programs: git ignores `HTTP_PROXY`. */
export function proxyEnvironment(): Record<string, string> {
  const environment: Record<string, string> = {};
  for (const name of VARIABLES) {
    const value = setting(name);
    if (value !== undefined) environment[name] = environment[name.toUpperCase()] = value;
  }
  return environment;
}

/** The address of the proxy through which `url` is reached, if any. */
export function proxyFor(url: URL): string | undefined {
  const proxy = setting(url.protocol === "https:" ? "https_proxy" : "http_proxy");
  const exemptions = (setting("no_proxy") ?? "").toLowerCase().match(/[^\s,]+/g) ?? [];
  if (proxy === undefined || exemptions.some((entry) => exempts(entry, url))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

const withoutBrackets = (host: string) => host.replace(/^\[|\]$/g, "");

function exempts(entry: string, url: URL): boolean {
  if (entry === "*") return true;
  const host = withoutBrackets(url.hostname);
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network !== undefined) return isInRange(host, network, Number(bits));
  const [, name = entry, port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const domain = withoutBrackets(name).replace(/^\*?\./, "");
  return host === domain || (!isIP(host) && host.endsWith(`.${domain}`));
}

function isInRange(address: string, network: string, bits: number): boolean {
  const version = isIP(address);
  if (version === 0 || version !== isIP(network) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const range = new BlockList();
  range.addSubnet(network, bits, family);
  return range.check(address, family);
}
