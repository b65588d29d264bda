import { listAt, textAt, textsAt } from "../../../support/data.js";
import { broken, unreachable } from "../failure.js";
import { MAX_TAG_PAGES } from "../limits.js";
import { DOCKER_HUB, registryHost, registryLogin } from "./credentials.js";
import { bodyOf, httpGet, httpUrl, type Reply, verified } from "./http.js";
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
        const reply = await this.get(next);
        pages.push(textsAt(jsonIn(bodyOf(reply, LOG_IN)), "tags"));
        const link = /<([^<>]+)>\s*;\s*rel="?next/.exec(reply.headers.get("link") ?? "")?.[1];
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

  async blob(digest: string): Promise<Buffer> {
    if (!isDigest(digest)) throw unreachable(`${this.url} names a layer without a valid digest`);
    return verified(bodyOf(await this.get(`blobs/${digest}`), LOG_IN), digest);
  }

  private async oneManifest(reference: string): Promise<Buffer> {
    if (!isDigest(reference) && !/^\w[\w.-]{0,127}$/.test(reference)) {
      throw broken(`"${reference}" is neither a tag nor a digest`);
    }
    const reply = await this.get(`manifests/${reference}`, MANIFEST_TYPES);
    if (reply.status === 404 && textAt(jsonIn(reply.body), "errors", 0, "code") === "MANIFEST_UNKNOWN") {
      // A registry gives the same answer for a repository that it hides from us, but then lists no tags either.
      await this.tags();
      throw broken(`${this.url} has no "${reference}"`);
    }
    const bytes = bodyOf(reply, LOG_IN);
    return isDigest(reference) ? verified(bytes, reference) : bytes;
  }

  private async get(address: string, accept?: string): Promise<Reply> {
    const session = await this.network.once(["session", this.root.href], () => this.openSession());
    const url = httpUrl(address, session.root);
    const authorize = (hop: URL) => (hop.origin === session.root.origin ? session.authorization : undefined);
    const reply = await httpGet(this.network, url, { accept, authorize });
    if (reply.status !== 401 || reply.url.origin !== session.root.origin) return reply;
    session.authorization = await this.answer(reply);
    return session.authorization === undefined ? reply : httpGet(this.network, url, { accept, authorize });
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
    const challenge = headers.get("www-authenticate") ?? "";
    if (!/^bearer\b/i.test(challenge)) return this.loginFor(url);
    const field = (name: string) => new RegExp(`\\b${name}="([^"]*)"`, "i").exec(challenge)?.[1];
    const realm = httpUrl(field("realm") ?? "");
    const service = field("service");
    if (service !== undefined) realm.searchParams.set("service", service);
    realm.searchParams.set("scope", `repository:${this.repository}:pull`);

    const login = await this.loginFor(realm);
    const authorize = (hop: URL) => (hop.origin === realm.origin ? login : undefined);
    let reply = await httpGet(this.network, realm, { authorize });
    // A login that has expired should not stand in the way of what is public.
    if (reply.status !== 200 && login !== undefined) reply = await httpGet(this.network, realm);
    const grant = jsonIn(bodyOf(reply, LOG_IN));
    const token = textAt(grant, "token") ?? textAt(grant, "access_token");
    return token && `Bearer ${token}`;
  }

  /** The registry's login, if `receiver` may see it. A token service on another site may not. */
  private async loginFor(receiver: URL): Promise<string | undefined> {
    const { host } = this.root;
    const sameSite =
      [receiver.host, `registry.${receiver.host}`].includes(host) ||
      (host === DOCKER_HUB && receiver.host === "auth.docker.io");
    // `insecure` in a change must not send a login over the network in the clear.
    const safe = receiver.protocol === "https:" || isLoopback(receiver);
    const login =
      sameSite && safe ? await this.network.once(["registry login", host], () => registryLogin(host)) : undefined;
    if (login) this.network.loggedIn.add(this.root.host);
    return login;
  }

  /** None of the user's logins was used so far. */
  readonly isPublic = (): boolean => !this.network.loggedIn.has(this.root.host);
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
