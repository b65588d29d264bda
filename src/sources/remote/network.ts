import pLimit from "p-limit";
import { holdsUnknown } from "../../kube/placeholder.js";
import { getOrCreate } from "../../support/collections.js";
import { HttpError, silence } from "../../support/http.js";
import { Retries } from "../../support/retries.js";
import { redact } from "../address.js";
import { fault, MAP_TO_FOLDER, unreachable } from "../failure.js";
import { MAX_PARALLEL_DOWNLOADS } from "../limits.js";
import type { SourcesOptions } from "../options.js";
import { nameMatcher } from "../wildcard.js";
import { DownloadCache } from "./download-cache.js";

/** `immutable` content is downloaded once. `pinned` content is asked for anew, but serves from the cache offline. */
export type Lifetime = "immutable" | "pinned" | "moving";

export function requireKnown(...values: unknown[]): void {
  if (!holdsUnknown(values)) return;
  throw unreachable(
    "its address or version holds a value that is unknown offline",
    `supply the variable under \`existing\`, or ${MAP_TO_FOLDER}`,
  );
}

/** What every download passes through: the rules on where to connect, retries, and the memory of the run and on disk. */
export class Network {
  /** The registries and chart repositories for which one of the user's logins was used, by address. */
  readonly loggedIn = new Set<string>();
  private readonly cache: DownloadCache;
  private readonly results = new Map<string, Promise<unknown>>();
  private readonly retries = new Retries();
  /** These are not asked again in this run. */
  private readonly silentHosts = new Set<string>();
  private readonly limit = pLimit(MAX_PARALLEL_DOWNLOADS);

  constructor(
    private readonly options: SourcesOptions,
    /** Each request gets one short attempt. */
    readonly isHasty = false,
  ) {
    this.cache = new DownloadCache(options.cacheFolder);
  }

  get restrictsHosts(): boolean {
    return (this.options.allowedHosts ?? this.options.baseAllowedHosts) !== undefined;
  }

  /** Also asked before the cache is, so that a warm cache does not change which sources are rendered. */
  requireAllowed({ hostname, host }: URL): void {
    const allows = (patterns: string[] | undefined) =>
      patterns?.some((pattern) =>
        [hostname, host].some((it) => nameMatcher(pattern.toLowerCase())(it.toLowerCase())),
      ) ?? true;
    const remedy = `add "${hostname}" to \`allowedHosts\``;
    if (!allows(this.options.baseAllowedHosts)) {
      throw unreachable(`${host} is not among the allowed hosts of the base`, `${remedy} in an earlier merge`);
    }
    if (!allows(this.options.allowedHosts)) throw unreachable(`${host} is not among the allowed hosts`, remedy);
  }

  requireOnline({ host }: URL): void {
    if (!this.options.offline) return;
    throw unreachable(`${host} is not contacted under --offline`, `run without --offline, or ${MAP_TO_FOLDER}`);
  }

  /** Runs `attempt`, which connects to `url` alone, and repeats it after a passing `HttpError`. */
  async connect<T>(url: URL, attempt: () => Promise<T>): Promise<T> {
    this.requireAllowed(url);
    this.requireOnline(url);
    const { host } = url;
    const unlessSilent = () => (this.silentHosts.has(host) ? Promise.reject(silence()) : attempt());
    try {
      const queued = () => this.limit(unlessSilent);
      return await (this.isHasty ? queued() : this.retries.run(host, queued));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      if (error.kind === "silent") this.silentHosts.add(host);
      const { remedy = `make ${host} reachable from this machine` } = error.details;
      throw (error.kind === "lasting" ? unreachable : fault)(
        `${host} ${error.message}`,
        `${remedy}, or ${MAP_TO_FOLDER}`,
      );
    }
  }

  announce(what: string): void {
    if (!this.options.offline) this.options.progress(`Fetching ${redact(what)}`);
  }

  /** One answer per run, success or failure, so that both sides of the change see the same. */
  once<T>(key: unknown[], work: () => Promise<T>): Promise<T> {
    return getOrCreate(this.results, JSON.stringify(key), work) as Promise<T>;
  }

  /** A download through the cache. Only what `open` accepts is kept. `isPublic` is asked after the download. */
  kept<T>(
    key: unknown[],
    lifetime: Lifetime,
    download: () => Promise<Buffer>,
    open: (bytes: Buffer) => T | Promise<T>,
    isPublic: () => boolean = () => false,
  ): Promise<T> {
    return this.once(key, async () => {
      const mayServe = lifetime === "immutable" || (lifetime === "pinned" && this.options.offline);
      const stored = mayServe ? await this.cache.read(key) : undefined;
      const bytes = stored ?? (await download());
      const result = await open(bytes);
      if (!stored && lifetime !== "moving") await this.cache.write(key, bytes, isPublic());
      return result;
    });
  }
}
