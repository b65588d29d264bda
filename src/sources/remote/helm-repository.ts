import { textAt, textsAt } from "../../support/data.js";
import { ownCredentials } from "../../support/http.js";
import { decodeText } from "../../support/text.js";
import { isCutShort } from "../archive.js";
import { broken } from "../failure.js";
import { newestMatch } from "../version-range.js";
import { chartVersions, type IndexEntry } from "./chart-index.js";
import { helmLogins } from "./credentials.js";
import { bodyOf, type Download, hasDigest, httpGet, httpUrl } from "./http.js";
import type { Network } from "./network.js";

export interface ChartRequest {
  url: string;
  chart: string;
  range: string;
  insecure: boolean;
}

export interface PublishedChart {
  /** The newest version in the range, as the repository spells it. */
  resolve(range: string): Promise<string>;
  download(version: string): Promise<Buffer>;
  /** None of the user's logins was used so far. */
  isPublic: () => boolean;
}

/** A chart of a Helm repository that is served over HTTP. */
export function httpChart(network: Network, { url, chart }: ChartRequest): PublishedChart {
  const root = httpUrl(url);
  root.pathname = root.pathname.replace(/\/?$/, "/");
  network.requireAllowed(root);

  async function entryFor(range: string): Promise<IndexEntry> {
    const index = await network.once(["index", root.href], async () =>
      decodeText(await get(network, root, "index.yaml", { compressible: true, damage: cutIndex })),
    );
    const entries = chartVersions(index, chart);
    if (entries.length === 0) throw broken(`${root.href} has no chart "${chart}"`);
    const entry = newestMatch(entries, range, ({ version }) => version);
    if (!entry) throw broken(`${root.href} has no version "${range || "*"}" of chart "${chart}"`);
    return entry;
  }

  return {
    isPublic: () => !network.loggedIn.has(root.href),
    resolve: async (range) => (await entryFor(range)).version,
    async download(version) {
      const details = (await entryFor(version)).details();
      const [address] = textsAt(details, "urls");
      if (address === undefined) throw broken(`the index gives no URL for version ${version} of chart "${chart}"`);
      const digest = (textAt(details, "digest") ?? "").replace(/^(?:sha256:)?/, "sha256:");
      // Flux and Helm take a chart whatever digest the index gives, so one that differs proves nothing.
      const damage = async (bytes: Buffer) =>
        !hasDigest(bytes, digest) && (await isCutShort(bytes)) ? "the download is incomplete" : undefined;
      return get(network, root, address, { damage });
    },
  };
}

/** Without a length, chunks or gzip, a broken connection looks like the end. Helm writes `generated` after the entries. */
const cutIndex: Download["damage"] = (body, headers) => {
  const isFramed = ["content-length", "transfer-encoding", "content-encoding"].some((name) => name in headers);
  const isCut = !isFramed && /^\W*(?:apiVersion|$)/.test(body.toString("utf8", 0, 32));
  return isCut && !/(?:^|")generated"?:/m.test(body.toString()) ? "the download is incomplete" : undefined;
};

async function get(network: Network, root: URL, address: string, download: Download): Promise<Buffer> {
  const url = httpUrl(address, root);
  // Some repositories take a token in the query, which Helm hands on to relative addresses.
  if (!URL.canParse(address) && url.origin === root.origin) url.search ||= root.search;
  const stored = await network.once(["helm logins"], helmLogins);
  const authorize = (hop: URL) => {
    const login = (hop.origin === root.origin && ownCredentials(root)) || stored(hop);
    if (login) network.loggedIn.add(root.href);
    return login;
  };
  return bodyOf(await httpGet(network, url, { ...download, authorize }), "log in with `helm repo add --username`");
}
