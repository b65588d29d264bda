import { listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import type { Reply } from "../../support/http.js";
import { broken, unreachable } from "../failure.js";
import { MAX_TAG_PAGES } from "../limits.js";
import { DOCKER_HUB, registryHost, registryLogin, type RegistryLogin } from "./credentials.js";
import { bodyOf, type Download, hasDigest, httpGet, httpUrl, postForm } from "./http.js";
import type { Network } from "./network.js";

const MANIFEST_TYPES = [
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json",
].join(", ");

const LOG_IN = "log in with `docker login` or `helm registry login`";

export interface Layer {
  mediaType: string;
  digest: string;
}

/** One repository of an OCI registry. */
export class Registry {
  /** Ends in `/v2/<repository>/`. */
  readonly root: URL;
  private readonly repository: string;

  constructor(
    private readonly network: Network,
    private readonly url: string,
    insecure: boolean,
  ) {
    const [, host, path] = /^oci:\/\/(?:[^/]*@)?([\w.:[\]-]+)((?:\/+\w[\w.-]*)+)\/?$/.exec(url) ?? [];
    if (host === undefined || path === undefined) throw unreachable(`"${url}" is not the oci:// URL of a repository`);
    const server = registryHost(host.toLowerCase());
    const parts = path.split("/").filter((part) => part !== "");
    this.repository = (server === DOCKER_HUB && parts.length === 1 ? ["library", ...parts] : parts).join("/");
    this.root = httpUrl(`${insecure ? "http" : "https"}://${server}/v2/${this.repository}/`);
    network.requireAllowed(this.root);
  }

  tags(): Promise<string[]> {
    return this.network.once(["tags", this.root.href], async () => {
      const pages: string[][] = [];
      let next: string | undefined = "tags/list?n=1000";
      while (next) {
        if (pages.length === MAX_TAG_PAGES) throw unreachable(`${this.url} has over ${MAX_TAG_PAGES} pages of tags`);
        const reply = await this.get(next, { damage: cutJson, compressible: true });
        pages.push(textsAt(jsonIn(bodyOf(reply, LOG_IN)), "tags"));
        const link = /<([^<>]+)>\s*;\s*rel="?next/.exec(reply.headers.link ?? "")?.[1];
        next = link === undefined ? undefined : httpUrl(link, reply.url).href;
      }
      return pages.flat();
    });
  }

  /** Of an index, the manifest that source-controller would take. */
  async manifest(reference: string): Promise<Buffer> {
    const bytes = await this.oneManifest(reference);
    const choices = listAt(jsonIn(bytes), "manifests");
    const chosen = choices.find((one) => textAt(one, "platform", "architecture") === "amd64") ?? choices[0];
    return chosen === undefined ? bytes : this.oneManifest(textAt(chosen, "digest") ?? "");
  }

  /** Whether the registry is sure to have no such tag or digest. A HEAD request does not count as a pull. */
  async lacks(reference: string): Promise<boolean> {
    const { status } = await this.get(`manifests/${reference}`, { method: "HEAD", accept: MANIFEST_TYPES });
    if (status !== 404) return false;
    // A registry gives the same answer for a repository that it hides. One that knows no logins hides nothing.
    const tags = await this.get("tags/list?n=1", {});
    if (tags.status !== 404) return tags.status === 200 && valueAt(jsonIn(tags.body), "tags") !== undefined;
    const isUnknown = textAt(jsonIn(tags.body), "errors", 0, "code") === "NAME_UNKNOWN";
    return isUnknown && (await httpGet(this.network, new URL("/v2/", tags.url))).status === 200;
  }

  async blob(digest: string): Promise<Buffer> {
    if (!isDigest(digest)) throw unreachable(`${this.url} names a layer without a valid digest`);
    return bodyOf(await this.get(`blobs/${digest}`, { damage: otherThan(digest) }), LOG_IN);
  }

  private async oneManifest(reference: string): Promise<Buffer> {
    if (!isDigest(reference) && !/^\w[\w.-]{0,127}$/.test(reference)) {
      throw broken(`"${reference}" is neither a tag nor a digest`);
    }
    const damage = isDigest(reference) ? otherThan(reference) : cutJson;
    const reply = await this.get(`manifests/${reference}`, { accept: MANIFEST_TYPES, damage, compressible: true });
    if (reply.status === 404 && textAt(jsonIn(reply.body), "errors", 0, "code") === "MANIFEST_UNKNOWN") {
      // A registry gives the same answer for a repository that it hides from us, but then lists no tags either.
      await this.tags();
      throw broken(`${this.url} has no "${reference}"`);
    }
    return bodyOf(reply, LOG_IN);
  }

  private async get(address: string, download: Download): Promise<Reply> {
    const session = await this.network.once(["session", this.root.href], () => this.openSession());
    const url = httpUrl(address, session.root);
    const authorize = (hop: URL) => (hop.origin === session.root.origin ? session.authorization : undefined);
    const reply = await httpGet(this.network, url, { ...download, authorize });
    if (reply.status !== 401 || reply.url.origin !== session.root.origin) return reply;
    session.authorization = await this.answer(reply);
    return session.authorization === undefined ? reply : httpGet(this.network, url, { ...download, authorize });
  }

  /** As for docker and Flux, a registry on this machine need not speak TLS. */
  private async openSession(): Promise<{ root: URL; authorization?: string }> {
    const root = new URL(this.root);
    if (root.protocol === "https:" && isLoopback(root)) {
      await httpGet(this.network, new URL("/v2/", root)).catch(() => (root.protocol = "http:"));
    }
    return { root };
  }

  /** The Authorization header that meets the registry's challenge. */
  private async answer({ url, headers }: Reply): Promise<string | undefined> {
    const challenge = headers["www-authenticate"] ?? "";
    if (!/^bearer\b/i.test(challenge)) return (await this.loginFor(url, url))?.basic;
    const field = (name: string) => new RegExp(`\\b${name}="([^"]*)"`, "i").exec(challenge)?.[1];
    const realm = httpUrl(field("realm") ?? "");
    const service = field("service");
    const wanted = { ...(service !== undefined && { service }), scope: `repository:${this.repository}:pull` };

    const login = await this.loginFor(url, realm);
    let reply = await this.requestToken(realm, wanted, login);
    // A login that has expired should not stand in the way of what is public.
    if (reply.status !== 200 && login) reply = await this.requestToken(realm, wanted);
    const grant = jsonIn(bodyOf(reply, LOG_IN));
    const token = textAt(grant, "token") ?? textAt(grant, "access_token");
    return token && `Bearer ${token}`;
  }

  private requestToken(realm: URL, wanted: Record<string, string>, login: RegistryLogin = {}): Promise<Reply> {
    if (login.identityToken !== undefined) {
      const grant = { grant_type: "refresh_token", refresh_token: login.identityToken, client_id: "prunecheck" };
      return postForm(this.network, realm, { ...grant, ...wanted });
    }
    const url = new URL(realm);
    for (const [name, value] of Object.entries(wanted)) url.searchParams.set(name, value);
    const authorize = (hop: URL) => (hop.origin === realm.origin ? login.basic : undefined);
    return httpGet(this.network, url, { authorize, damage: cutJson, compressible: true });
  }

  /**
   * As with helm and docker, the registry's login goes to the token service that the registry itself names. Neither
   * the name nor the login may cross a network in the clear, since a change can set `insecure`.
   */
  private async loginFor(registry: URL, receiver: URL): Promise<RegistryLogin | undefined> {
    const { host } = this.root;
    const isSafe = (url: URL) => url.protocol === "https:" || (isLoopback(url) && isLoopback(registry));
    if (!isSafe(registry) || !isSafe(receiver)) return undefined;
    const login = await this.network.once(["registry login", host], () => registryLogin(host));
    if (login) this.network.loggedIn.add(host);
    return login;
  }

  /** None of the user's logins was used so far. */
  readonly isPublic = (): boolean => !this.network.loggedIn.has(this.root.host);
}

const otherThan = (digest: string) => (bytes: Buffer) =>
  hasDigest(bytes, digest) ? undefined : `what was downloaded does not have the digest ${digest}`;

function cutJson(bytes: Buffer): string | undefined {
  const text = bytes.toString();
  try {
    if (/^\s*(?:\{|$)/.test(text)) JSON.parse(text);
    return undefined;
  } catch {
    return "the download is incomplete";
  }
}

const isLoopback = ({ hostname }: URL) => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

export const isDigest = (reference: string): boolean => /^sha(?:256|512):[\da-f]+$/.test(reference);

export function layersIn(manifest: Buffer): Layer[] {
  const layers = listAt(jsonIn(manifest), "layers");
  if (layers.length === 0) throw unreachable("the registry's answer is not a manifest with layers");
  return layers.map((layer) => ({
    mediaType: textAt(layer, "mediaType") ?? "",
    digest: textAt(layer, "digest") ?? "",
  }));
}

function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw unreachable("the registry's answer is not JSON");
  }
}
