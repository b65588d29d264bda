import type { FileTree } from "../../git/file-tree.js";
import { type Fields, flagAt, textAt } from "../../support/data.js";
import { readArchive } from "../archive.js";
import { asUnreachable, broken } from "../failure.js";
import { isVersion, newestMatch } from "../version-range.js";
import type { ChartRequest, PublishedChart } from "./helm-repository.js";
import type { Network } from "./network.js";
import { isDigest, layersIn, Registry } from "./registry.js";

const CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];

// A tag cannot hold the `+` of a version, so Helm and Flux write `_`.
const versionOfTag = (tag: string) => tag.replace("_", "+");
const tagOfVersion = (version: string) => version.replace("+", "_");

/** The files of an OCIRepository. */
export async function ociArtifact(network: Network, spec: Fields): Promise<FileTree> {
  const url = textAt(spec, "url") ?? "";
  const registry = new Registry(network, url, flagAt(spec, "insecure"));
  const ref = (field: string) => textAt(spec, "ref", field);
  const range = ref("semver");
  const reference =
    ref("digest") ??
    (range === undefined ? (ref("tag") ?? "latest") : await newestTag(registry, range, ref("semverFilter")));

  const lifetime = isDigest(reference) ? "immutable" : isVersion(versionOfTag(reference)) ? "pinned" : "moving";
  const key = ["manifest", registry.root.href, reference];
  const layers = await network.kept(key, lifetime, () => registry.manifest(reference), layersIn, registry.isPublic);
  const wanted = textAt(spec, "layerSelector", "mediaType");
  const layer = layers.find(({ mediaType }) => wanted === undefined || mediaType === wanted);
  if (!layer) throw broken(`${url}:${reference} has no layer of type "${wanted ?? ""}"`);

  const download = () => {
    network.announce(`${url}:${reference}`);
    return registry.blob(layer.digest);
  };
  const open = (bytes: Buffer) => readArchive(bytes).catch(asUnreachable);
  return network.kept(["layer", registry.root.href, layer.digest], "immutable", download, open, registry.isPublic);
}

async function newestTag(registry: Registry, range: string, filter?: string): Promise<string> {
  const tags = await registry.tags();
  const tag = newestMatch(filter === undefined ? tags : await matching(tags, filter), range, versionOfTag);
  if (tag === undefined) throw broken(`no tag is in the range "${range || "*"}"`);
  return tag;
}

async function matching(tags: string[], filter: string): Promise<string[]> {
  const { RE2JS } = await import("re2js");
  try {
    const expression = RE2JS.compile(filter);
    return tags.filter((tag) => expression.matcher(tag).find());
  } catch {
    throw broken(`the semverFilter "${filter}" is not a regular expression`);
  }
}

/** A chart of an OCI Helm repository, where each chart is a repository of its own below the URL. */
export function ociChart(network: Network, { url, chart, insecure }: ChartRequest): PublishedChart {
  const registry = new Registry(network, `${url.replace(/\/$/, "")}/${chart}`, insecure);
  return {
    isPublic: registry.isPublic,
    resolve: async (range) => versionOfTag(await newestTag(registry, range)),
    async download(version) {
      const layers = layersIn(await registry.manifest(tagOfVersion(version)));
      const layer = layers.find(({ mediaType }) => CHART_LAYERS.includes(mediaType));
      if (!layer) throw broken(`version ${version} of "${chart}" is not a Helm chart`);
      return registry.blob(layer.digest);
    },
  };
}
