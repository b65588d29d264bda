// The one HTTP client: for sources, tool downloads and the forges' APIs.
import { unescape } from "node:querystring";
import { promisify } from "node:util";
import type { Dispatcher } from "undici";
import { getOrCreate } from "./collections.js";
import { textAt } from "./data.js";
import { formatBytes, MAX_REDIRECTS, MAX_SILENCE_MS } from "./limits.js";
import { proxyFor } from "./proxy.js";

export interface HttpRequest {
  method?: "GET" | "HEAD" | "POST" | "PATCH" | "PUT";
  headers?: Record<string, string | undefined>;
  body?: string;
  /** The answer may travel compressed. Not for an archive, whose own gzip some servers declare as the encoding. */
  compressible?: boolean;
  maxBytes: number;
  timeoutMs: number;
}

export interface Reply {
  url: URL;
  status: number;
  /** By names in lower case. */
  headers: Partial<Record<string, string>>;
  body: Buffer;
}

/** A request got no usable answer. The message quotes neither a header nor the server. */
export class HttpError extends Error {
  constructor(
    /** `passing`: another attempt may succeed. `silent`: time ran out. `lasting`: every attempt would end so. */
    readonly kind: "passing" | "silent" | "lasting",
    message: string,
    readonly details: { retryAfterMs?: number; remedy?: string } = {},
  ) {
    super(message);
  }
}

export const silence = (): HttpError => new HttpError("silent", "did not answer in time");

/** The resolver has answered that there is no such name, as it does for a host of a private network. */
export const unknownHost = (): HttpError => new HttpError("lasting", "is not a name that this machine knows");

export const basicAuthorization = (user: string, password: string): string =>
  `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;

/** The Authorization header for a login that is written into the URL. */
export function ownCredentials({ username, password }: URL): string | undefined {
  return username || password ? basicAuthorization(unescape(username), unescape(password)) : undefined;
}

/** Sends one request and follows no redirect. Any status is a reply; all else rejects with `HttpError`. */
export async function send(url: URL, request: HttpRequest): Promise<Reply> {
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
      headers: { "user-agent": "prunecheck", ...(compressible && { "accept-encoding": "gzip" }), ...request.headers },
      body: request.body,
      signal: controller.signal,
    });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of answer.body as AsyncIterable<Buffer>) {
      quiet.refresh();
      chunks.push(chunk);
      if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes);
    }
    const headers = Object.fromEntries(Object.entries(answer.headers).map(([name, value]) => [name, String(value)]));
    const received = Buffer.concat(chunks);
    const encoded = compressible && size > 0 && headers["content-encoding"] === "gzip";
    return { url, status: answer.statusCode, headers, body: encoded ? await expand(received, maxBytes) : received };
  } catch (error) {
    throw controller.signal.aborted ? silence() : classify(error, proxy !== undefined);
  } finally {
    clearTimeout(quiet);
    clearTimeout(deadline);
  }
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Asks `hop` for each address in turn, so that the caller decides what each may see. */
export async function followRedirects(start: URL, hop: (url: URL) => Promise<Reply>): Promise<Reply> {
  let url = start;
  for (let count = 0; count <= MAX_REDIRECTS; count++) {
    const reply = await hop(url);
    const { location } = reply.headers;
    if (!REDIRECTS.has(reply.status) || location === undefined) return reply;
    const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (!next || !/^https?:$/.test(next.protocol)) throw new HttpError("lasting", "redirects to no http(s) URL");
    url = next;
  }
  throw new HttpError("lasting", `redirects more than ${MAX_REDIRECTS} times`);
}

/** GitHub reports a rate limit with 403. */
export function isRateLimit({ status, headers }: Reply): boolean {
  return status === 429 || (status === 403 && ("retry-after" in headers || headers["x-ratelimit-remaining"] === "0"));
}

/** `Retry-After` holds seconds or a date. */
export function retryAfterMs({ headers }: Reply): number | undefined {
  const text = headers["retry-after"]?.trim() ?? "";
  const wait = /^\d+(?:\.\d+)?$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** Throws for a status that tells of the server's state, and not of what was asked for. */
export function requireService(reply: Reply): Reply {
  if (reply.status < 500 && reply.status !== 408 && !isRateLimit(reply)) return reply;
  throw new HttpError("passing", `HTTP ${reply.status}`, { retryAfterMs: retryAfterMs(reply) });
}

const tooLarge = (maxBytes: number) => new HttpError("lasting", `sends a file larger than ${formatBytes(maxBytes)}`);

async function expand(bytes: Buffer, maxOutputLength: number): Promise<Buffer> {
  const { gunzip } = await import("node:zlib");
  return promisify(gunzip)(bytes, { maxOutputLength }).catch((error: unknown) => {
    throw error instanceof RangeError ? tooLarge(maxOutputLength) : error;
  });
}

const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(?:VERIFY|GET_ISSUER)|CERT_(?:UNTRUSTED|ALTNAME_INVALID)|^UND_ERR_PRX_TLS$/;
/** The server speaks no TLS, or wants a client certificate. */
const NO_HANDSHAKE = /^ERR_SSL_.*(?:WRONG_VERSION|LENGTH_TOO_LONG|HANDSHAKE_FAILURE|CERTIFICATE)/;

/** Goes by the error's code, since its message can quote a header and so a credential. */
function classify(error: unknown, proxied: boolean): HttpError {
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

function proxyRefusal(status: number): HttpError {
  if (status !== 403 && status !== 407) return new HttpError("passing", `the proxy answered HTTP ${status}`);
  const remedy = status === 407 ? "put a login into the proxy's URL" : "list the host in NO_PROXY";
  return new HttpError("lasting", `is refused by the proxy (HTTP ${status})`, { remedy });
}

/** By proxy, so that connections are reused. */
const dispatchers = new Map<string | undefined, Promise<Dispatcher>>();

async function openDispatcher(proxy: string | undefined): Promise<Dispatcher> {
  const { Agent, Pool, ProxyAgent } = (await import("undici")).default;
  if (proxy === undefined) return new Agent();
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
    throw new HttpError("passing", "HTTPS_PROXY or HTTP_PROXY is not an http:// or https:// URL");
  }
  return new ProxyAgent({
    uri: proxy,
    token: ownCredentials(new URL(proxy)),
    // Most proxies open tunnels to port 443 alone.
    proxyTunnel: false,
    clientFactory: (origin, options) =>
      reportingTunnels(new Pool(origin, { ...options, headersTimeout: MAX_SILENCE_MS })),
  });
}

/** undici would reconnect without end to a proxy that hangs up on a request for a tunnel. */
function reportingTunnels(pool: Dispatcher): Dispatcher {
  const open = pool.connect.bind(pool);
  const connect = async (options: Dispatcher.ConnectOptions) => {
    const tunnel = await open(options).catch((error: unknown) => Promise.reject(classify(error, true)));
    if (tunnel.statusCode === 200) return tunnel;
    tunnel.socket.on("error", () => undefined).destroy();
    throw proxyRefusal(tunnel.statusCode);
  };
  return Object.assign(pool, { connect });
}
