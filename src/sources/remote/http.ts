import { hash } from "node:crypto";
import {
  followRedirects,
  HttpError,
  type HttpRequest,
  ownCredentials,
  type Reply,
  requireService,
  send,
} from "../../support/http.js";
import { MAP_TO_FOLDER, unreachable } from "../failure.js";
import { MAX_DOWNLOAD_BYTES, MAX_DOWNLOAD_MS, MAX_IMAGE_ANSWER_MS } from "../limits.js";
import type { Network } from "./network.js";

export interface Download extends Pick<HttpRequest, "compressible"> {
  method?: "GET" | "HEAD";
  accept?: string;
  /** The Authorization header for an address. It is asked again at each redirect. */
  authorize?: (url: URL) => string | undefined;
  /** What shows that a body did not arrive as it was published. Such a download is tried again. */
  damage?: (body: Buffer, headers: Reply["headers"]) => string | undefined | Promise<string | undefined>;
}

const limitsOf = ({ isHasty }: Network) => ({
  maxBytes: MAX_DOWNLOAD_BYTES,
  timeoutMs: isHasty ? MAX_IMAGE_ANSWER_MS : MAX_DOWNLOAD_MS,
});

export function httpUrl(text: string, base?: URL): URL {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw unreachable(`"${text}" is not an http:// or https:// URL`);
}

/** Each hop of a redirect is checked, and gets only its own credentials. */
export function httpGet(network: Network, start: URL, download: Download = {}): Promise<Reply> {
  const { method, accept = "*/*", authorize, compressible, damage } = download;
  const attempt = async (url: URL) => {
    const headers = { accept, authorization: authorize?.(url) ?? ownCredentials(url) };
    const reply = requireService(await send(url, { method, headers, compressible, ...limitsOf(network) }));
    const found = reply.status === 200 ? await damage?.(reply.body, reply.headers) : undefined;
    if (found !== undefined) throw new HttpError("passing", found);
    return reply;
  };
  return followRedirects(start, (url) => network.connect(url, () => attempt(url))).catch((error: unknown) => {
    throw error instanceof HttpError ? unreachable(`${start.href} ${error.message}`) : error;
  });
}

/** Follows no redirect, since the form holds a credential. */
export function postForm(network: Network, url: URL, form: Record<string, string>): Promise<Reply> {
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const body = new URLSearchParams(form).toString();
  return network.connect(url, () =>
    send(url, { method: "POST", headers, body, ...limitsOf(network) }).then(requireService),
  );
}

/** The body of a successful reply. A server may hide what is private behind any status, so no other is certain. */
export function bodyOf({ url, status, body }: Reply, logIn?: string): Buffer {
  if (status === 200) return body;
  const remedy = logIn && [401, 403, 404].includes(status) ? `${logIn}, or ${MAP_TO_FOLDER}` : MAP_TO_FOLDER;
  throw unreachable(`${url.origin}${url.pathname} answered with status ${status}`, remedy);
}

/** `digest` is `sha256:…` or `sha512:…`. */
export function hasDigest(bytes: Buffer, digest: string): boolean {
  const [, algorithm, value] = /^(sha256|sha512):([\da-f]+)$/.exec(digest) ?? [];
  return algorithm !== undefined && hash(algorithm, bytes) === value;
}
