import { FileTree } from "../../git/file-tree.js";
import type { ImageRef } from "../../kube/image.js";
import { type Fields, textAt } from "../../support/data.js";
import { isLfsPointer, LFS_POINTER } from "../../support/git-lfs.js";
import { memoryFile, readChartArchive } from "../archive.js";
import { RenderFailure } from "../artifact.js";
import { broken, unreachable } from "../failure.js";
import { MAX_IMAGE_QUESTIONS } from "../limits.js";
import type { SourcesOptions } from "../options.js";
import { isVersion } from "../version-range.js";
import { parseGitBase } from "./base-address.js";
import { GitRemote } from "./git.js";
import { type ChartRequest, httpChart } from "./helm-repository.js";
import { bodyOf, httpGet, httpUrl } from "./http.js";
import { Network, requireKnown } from "./network.js";
import { ociArtifact, ociChart } from "./oci.js";
import { Registry } from "./registry.js";

interface Base {
  tree: FileTree;
  path: string;
}

/** Everything that is fetched. Loaded only when a run needs something from elsewhere. */
export class Remote {
  private readonly network: Network;

  /** Its own, so that a slow answer about an image does not mark a host as silent for the sources. */
  private readonly imageNetwork: Network;
  private imageQuestions = 0;

  constructor(options: SourcesOptions) {
    this.network = new Network(options);
    this.imageNetwork = new Network(options, true);
  }

  lacksImage({ registry = "docker.io", repository, tag = "latest", digest }: ImageRef): Promise<boolean> {
    const [url, reference] = [`oci://${registry}/${repository}`, digest ?? tag];
    return this.imageNetwork.once(["image", url, reference], async () => {
      try {
        const client = new Registry(this.imageNetwork, url, false);
        return ++this.imageQuestions <= MAX_IMAGE_QUESTIONS && (await client.lacks(reference));
      } catch (error) {
        if (error instanceof RenderFailure) return false;
        throw error;
      }
    });
  }

  async gitRepository(spec: Fields): Promise<FileTree> {
    requireKnown(spec.url, spec.ref);
    const remote = new GitRemote(this.network, textAt(spec, "url") ?? "");
    return remote.files(await remote.commitOfSource(spec.ref));
  }

  async ociRepository(spec: Fields): Promise<FileTree> {
    requireKnown(spec.url, spec.ref);
    return ociArtifact(this.network, spec);
  }

  /** A published version counts as immutable, as it does for source-controller. */
  async chart(request: ChartRequest): Promise<FileTree> {
    const { url, chart, range } = request;
    requireKnown(request);
    const published = (url.startsWith("oci://") ? ociChart : httpChart)(this.network, request);
    const version = isVersion(range)
      ? range
      : await this.network.once(["version", request], () => published.resolve(range));
    const download = async () => {
      this.network.announce(`chart ${chart} ${version} from ${url}`);
      const bytes = await published.download(version);
      if (isLfsPointer(bytes)) throw broken(`what was downloaded ${LFS_POINTER}`);
      // A proxy's or a login page says nothing about what the cluster would get.
      if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw unreachable("what was downloaded is not a chart archive");
      return bytes;
    };
    const key = ["chart", url, request.insecure, chart, version];
    return this.network.kept(key, "immutable", download, readChartArchive, published.isPublic);
  }

  /** Like kustomize, takes a web address for a file if it can, and otherwise for a repository. */
  async base(entry: string): Promise<Base> {
    requireKnown(entry);
    if (!/^https?:\/\//i.test(entry)) return this.gitBase(entry);
    const url = httpUrl(entry);
    if (/\.(?:ya?ml|json)(?:\/raw)?$/i.test(url.pathname) || url.pathname === "/") return this.fileBase(url);
    if (parseGitBase(entry).explicit) return this.gitBase(entry);
    return this.fileBase(url).catch((error: unknown) => {
      if (!(error instanceof RenderFailure)) throw error;
      // Where a fault hid the file, it is no answer that the address is not a repository either.
      return this.gitBase(entry).catch((second: unknown) => {
        throw error.details.fault ? error : second;
      });
    });
  }

  async repository(url: string, ref: string | undefined): Promise<FileTree> {
    const remote = new GitRemote(this.network, url);
    return remote.files(await remote.commitOfName(ref));
  }

  private async gitBase(entry: string): Promise<Base> {
    const { url, ref, path } = parseGitBase(entry);
    return { tree: await this.repository(url, ref), path };
  }

  private fileBase(url: URL): Promise<Base> {
    this.network.requireAllowed(url);
    const pinned = url.pathname.split("/").some((part) => isVersion(part) || /^[\da-f]{40}$/.test(part));
    const download = async () => {
      this.network.announce(url.href);
      const bytes = bodyOf(await httpGet(this.network, url, { compressible: true }));
      if (/^\s*</.test(bytes.toString("utf8", 0, 1024))) throw unreachable("it is a web page, not a manifest");
      return bytes;
    };
    const path = "remote.yaml";
    const open = (bytes: Buffer) => ({ tree: new FileTree([memoryFile(path, bytes)]), path });
    // A file is fetched with no login but one in its address, which is part of the key.
    return this.network.kept(["file", url.href], pinned ? "pinned" : "moving", download, open, () => true);
  }
}
