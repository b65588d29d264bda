import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MAX_REDIRECTS,
  MAX_SILENCE_MS,
  formatBytes
} from "./chunk-V45CDERN.js";
import {
  getOrCreate
} from "./chunk-KYHRI3RB.js";
import {
  textAt
} from "./chunk-BVYZP7JV.js";

// src/support/proxy.ts
import { BlockList, isIP } from "node:net";
var VARIABLES = ["http_proxy", "https_proxy", "no_proxy"];
var setting = (name) => process.env[name] || process.env[name.toUpperCase()] || void 0;
function proxyEnvironment() {
  const environment = {};
  for (const name of VARIABLES) {
    const value = setting(name);
    if (value !== void 0) environment[name] = environment[name.toUpperCase()] = value;
  }
  return environment;
}
function proxyFor(url) {
  const proxy = setting(url.protocol === "https:" ? "https_proxy" : "http_proxy");
  const exemptions = (setting("no_proxy") ?? "").toLowerCase().match(/[^\s,]+/g) ?? [];
  if (proxy === void 0 || exemptions.some((entry) => exempts(entry, url))) return void 0;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}
var withoutBrackets = (host) => host.replace(/^\[|\]$/g, "");
function exempts(entry, url) {
  if (entry === "*") return true;
  const host = withoutBrackets(url.hostname);
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network !== void 0) return isInRange(host, network, Number(bits));
  const [, name = entry, port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
  if (port !== void 0 && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const domain = withoutBrackets(name).replace(/^\*?\./, "");
  return host === domain || !isIP(host) && host.endsWith(`.${domain}`);
}
function isInRange(address, network, bits) {
  const version = isIP(address);
  if (version === 0 || version !== isIP(network) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const range = new BlockList();
  range.addSubnet(network, bits, family);
  return range.check(address, family);
}

// src/support/http.ts
import { unescape } from "node:querystring";
import { promisify } from "node:util";
var HttpError = class extends Error {
  constructor(kind, message, details = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
  kind;
  details;
};
var silence = () => new HttpError("silent", "did not answer in time");
var unknownHost = () => new HttpError("lasting", "is not a name that this machine knows");
var basicAuthorization = (user, password) => `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
function ownCredentials({ username, password }) {
  return username || password ? basicAuthorization(unescape(username), unescape(password)) : void 0;
}
async function send(url, request) {
  const { method = "GET", compressible, maxBytes } = request;
  const proxy = proxyFor(url);
  const dispatcher = await getOrCreate(dispatchers, proxy, () => openDispatcher(proxy));
  const controller = new AbortController();
  const quiet = setTimeout(() => controller.abort(), MAX_SILENCE_MS);
  const deadline = setTimeout(() => controller.abort(), request.timeoutMs);
  try {
    const answer = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers: { "user-agent": "prunecheck", ...compressible && { "accept-encoding": "gzip" }, ...request.headers },
      body: request.body,
      signal: controller.signal
    });
    const chunks = [];
    let size = 0;
    for await (const chunk of answer.body) {
      quiet.refresh();
      chunks.push(chunk);
      if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes);
    }
    const headers = Object.fromEntries(Object.entries(answer.headers).map(([name, value]) => [name, String(value)]));
    const received = Buffer.concat(chunks);
    const encoded = compressible && size > 0 && headers["content-encoding"] === "gzip";
    return { url, status: answer.statusCode, headers, body: encoded ? await expand(received, maxBytes) : received };
  } catch (error) {
    throw controller.signal.aborted ? silence() : classify(error, proxy !== void 0);
  } finally {
    clearTimeout(quiet);
    clearTimeout(deadline);
  }
}
var REDIRECTS = /* @__PURE__ */ new Set([301, 302, 303, 307, 308]);
async function followRedirects(start, hop) {
  let url = start;
  for (let count = 0; count <= MAX_REDIRECTS; count++) {
    const reply = await hop(url);
    const { location } = reply.headers;
    if (!REDIRECTS.has(reply.status) || location === void 0) return reply;
    const next = URL.canParse(location, url.href) ? new URL(location, url) : void 0;
    if (!next || !/^https?:$/.test(next.protocol)) throw new HttpError("lasting", "redirects to no http(s) URL");
    url = next;
  }
  throw new HttpError("lasting", `redirects more than ${MAX_REDIRECTS} times`);
}
function isRateLimit({ status, headers }) {
  return status === 429 || status === 403 && ("retry-after" in headers || headers["x-ratelimit-remaining"] === "0");
}
function retryAfterMs({ headers }) {
  const text = headers["retry-after"]?.trim() ?? "";
  const wait = /^\d+(?:\.\d+)?$/.test(text) ? Number(text) * 1e3 : Date.parse(text) - Date.now();
  return Number.isNaN(wait) ? void 0 : Math.max(0, wait);
}
function requireService(reply) {
  if (reply.status < 500 && reply.status !== 408 && !isRateLimit(reply)) return reply;
  throw new HttpError("passing", `HTTP ${reply.status}`, { retryAfterMs: retryAfterMs(reply) });
}
var tooLarge = (maxBytes) => new HttpError("lasting", `sends a file larger than ${formatBytes(maxBytes)}`);
async function expand(bytes, maxOutputLength) {
  const { gunzip } = await import("node:zlib");
  return promisify(gunzip)(bytes, { maxOutputLength }).catch((error) => {
    throw error instanceof RangeError ? tooLarge(maxOutputLength) : error;
  });
}
var UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(?:VERIFY|GET_ISSUER)|CERT_(?:UNTRUSTED|ALTNAME_INVALID)|^UND_ERR_PRX_TLS$/;
var NO_HANDSHAKE = /^ERR_SSL_.*(?:WRONG_VERSION|LENGTH_TOO_LONG|HANDSHAKE_FAILURE|CERTIFICATE)/;
function classify(error, proxied) {
  if (error instanceof HttpError) return error;
  const code = textAt(error, "code") ?? "the request could not be sent";
  if (code.endsWith("_TIMEOUT")) return silence();
  if (code === "ENOTFOUND" && !proxied) return unknownHost();
  if (UNTRUSTED.test(code)) {
    const remedy = "name its certificate authority in NODE_EXTRA_CA_CERTS";
    return new HttpError("lasting", `has a certificate that this machine does not trust (${code})`, { remedy });
  }
  if (NO_HANDSHAKE.test(code)) return new HttpError("lasting", `refuses the TLS handshake (${code})`);
  if (textAt(error, "message")?.startsWith("Proxy Authentication Required")) return proxyRefusal(407);
  return new HttpError("passing", proxied ? `${code}, through the proxy` : code);
}
function proxyRefusal(status) {
  if (status !== 403 && status !== 407) return new HttpError("passing", `the proxy answered HTTP ${status}`);
  const remedy = status === 407 ? "put a login into the proxy's URL" : "list the host in NO_PROXY";
  return new HttpError("lasting", `is refused by the proxy (HTTP ${status})`, { remedy });
}
var dispatchers = /* @__PURE__ */ new Map();
async function openDispatcher(proxy) {
  const { Agent, Pool, ProxyAgent } = (await import("./undici-CWYVZU6A.js")).default;
  if (proxy === void 0) return new Agent();
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
    throw new HttpError("passing", "HTTPS_PROXY or HTTP_PROXY is not an http:// or https:// URL");
  }
  return new ProxyAgent({
    uri: proxy,
    token: ownCredentials(new URL(proxy)),
    // Most proxies open tunnels to port 443 alone.
    proxyTunnel: false,
    clientFactory: (origin, options) => reportingTunnels(new Pool(origin, { ...options, headersTimeout: MAX_SILENCE_MS }))
  });
}
function reportingTunnels(pool) {
  const open = pool.connect.bind(pool);
  const connect = async (options) => {
    const tunnel = await open(options).catch((error) => Promise.reject(classify(error, true)));
    if (tunnel.statusCode === 200) return tunnel;
    tunnel.socket.on("error", () => void 0).destroy();
    throw proxyRefusal(tunnel.statusCode);
  };
  return Object.assign(pool, { connect });
}

export {
  proxyEnvironment,
  HttpError,
  silence,
  unknownHost,
  basicAuthorization,
  ownCredentials,
  send,
  followRedirects,
  isRateLimit,
  retryAfterMs,
  requireService
};
