import { hash } from "node:crypto";
import { unescape } from "node:querystring";
import { textAt } from "../../../support/data.js";
import { messageOf } from "../../../support/errors.js";
import { formatBytes } from "../../../support/limits.js";
import { RenderFailure } from "../../contract.js";
import { MAP_TO_FOLDER, unreachable } from "../failure.js";
import { MAX_DOWNLOAD_BYTES, MAX_DOWNLOAD_MS, MAX_REDIRECTS, MAX_SILENCE_MS } from "../limits.js";
import { type Network, PassingFault, Silence } from "./network.js";

export interface Reply {
  /** Where the answer came from, after redirects. */
  url: URL;
  status: number;
  headers: Headers;
  body: Buffer;
}

interface Request {
  accept?: string;
  /** The Authorization header for an address. It is asked again at each redirect. */
  authorize?: (url: URL) => string | undefined;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);

export function httpUrl(text: string, base?: URL): URL {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw unreachable(`"${text}" is not an http:// or https:// URL`);
}

export const basicAuthorization = (user: string, password: string): string =>
  `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;

/** Follows redirects itself, so that each hop is checked and gets only its own credentials. */
export async function httpGet(network: Network, start: URL, request: Request = {}): Promise<Reply> {
  let url = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const reply = await network.connect(url, () => exchange(url, request));
    const location = reply.headers.get("location");
    if (!REDIRECTS.has(reply.status) || location === null) return reply;
    url = httpUrl(location, url);
  }
  throw unreachable(`${start.href} redirects more than ${MAX_REDIRECTS} times`);
}

/** The body of a successful reply. A server may hide what is private behind any status, so no other is certain. */
export function bodyOf({ url, status, body }: Reply, logIn?: string): Buffer {
  if (status === 200) return body;
  const remedy = logIn && [401, 403, 404].includes(status) ? `${logIn}, or ${MAP_TO_FOLDER}` : MAP_TO_FOLDER;
  throw unreachable(`${url.origin}${url.pathname} answered with status ${status}`, remedy);
}

/** `expected` is `sha256:…` or `sha512:…`. */
export function verified(bytes: Buffer, expected: string): Buffer {
  const [, algorithm, value] = /^(sha256|sha512):([\da-f]+)$/.exec(expected) ?? [];
  if (algorithm !== undefined && hash(algorithm, bytes) === value) return bytes;
  throw unreachable(`what was downloaded does not have the digest ${expected}`);
}

async function exchange(url: URL, { accept = "*/*", authorize }: Request): Promise<Reply> {
  const authorization = authorize?.(url) ?? ownCredentials(url);
  const controller = new AbortController();
  const silence = setTimeout(() => controller.abort(), MAX_SILENCE_MS);
  const deadline = setTimeout(() => controller.abort(), MAX_DOWNLOAD_MS);
  try {
    const { status, headers, body } = await fetch(url.origin + url.pathname + url.search, {
      headers: { accept, "user-agent": "prunecheck", ...(authorization && { authorization }) },
      redirect: "manual",
      signal: controller.signal,
    });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      silence.refresh();
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_DOWNLOAD_BYTES) {
        throw unreachable(`${url.origin}${url.pathname} is larger than ${formatBytes(MAX_DOWNLOAD_BYTES)}`);
      }
    }
    if (PASSING_STATUSES.has(status)) throw new PassingFault(`status ${status}`);
    return { url, status, headers, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof RenderFailure || error instanceof PassingFault) throw error;
    const cause = error instanceof Error ? error.cause : undefined;
    const code = textAt(cause, "code");
    if (controller.signal.aborted || code === "UND_ERR_CONNECT_TIMEOUT") throw new Silence();
    // The error's own message can quote a header, and so a credential.
    throw new PassingFault(code ?? (cause ? messageOf(cause) : "the request could not be sent"));
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }
}

/** Those written into the URL. */
export function ownCredentials({ username, password }: URL): string | undefined {
  return username || password ? basicAuthorization(unescape(username), unescape(password)) : undefined;
}
