import type { FileTree } from "../git/file-tree.js";
import type { ImageRef } from "../kube/image.js";
import { formatRef, type ObjectRef } from "../kube/object.js";
import { flagAt, textAt, valueAt } from "../support/data.js";
import { digest } from "../support/digest.js";
import { redact } from "./address.js";
import type { Artifact, SourceContext } from "./artifact.js";
import { Artifacts } from "./artifacts.js";
import { describing, undefinedSource, withoutMapping } from "./failure.js";
import { LocalSources } from "./local.js";
import type { SourcesOptions } from "./options.js";
import type { Placement } from "./placement.js";
import { Remote } from "./remote/remote.js";

export type { SourcesOptions };

/** Gets the files behind Flux sources, each once per run. Every method rejects with `RenderFailure`. */
export class Sources {
  private readonly local: LocalSources;
  private readonly artifacts: Artifacts;
  private loaded?: Promise<Remote>;

  constructor(private readonly options: SourcesOptions) {
    this.local = new LocalSources(options);
    this.artifacts = new Artifacts(this.local, () => this.remote(), this.repositoryChart.bind(this));
  }

  /**
   * A GitRepository, OCIRepository, Bucket or ExternalArtifact: no symlinks, ignore rules applied.
   * Before calling a path of it missing, ask `submoduleFailure`.
   */
  artifact(source: ObjectRef, context: SourceContext): Promise<Artifact> {
    return this.artifacts.of(source, context);
  }

  /** Undefined for a source that is fetched. */
  placementOf(source: ObjectRef, context: SourceContext): Placement | undefined {
    return this.local.placementOf(source, context);
  }

  /** The URLs of the remotes of the repository under check. */
  get remotes(): string[] {
    return this.options.remotes;
  }

  /** A packaged chart of a HelmRepository (HTTP or OCI), with Chart.yaml at the tree's root. */
  repositoryChart(source: ObjectRef, chart: string, range: string, context: SourceContext): Promise<FileTree> {
    const spec = valueAt(context.cluster.get(source), "spec");
    const url = textAt(spec, "url");
    return describing(formatRef(source), [redact(url ?? formatRef(source)), chart, range], async () => {
      const folder = await this.local.find(source, context);
      if (folder) return this.local.chart(folder.tree, chart, range);
      if (url === undefined) throw undefinedSource();
      return (await this.remote()).chart({ url, chart, range, insecure: flagAt(spec, "insecure") });
    });
  }

  /** The same by address (`https://` or `oci://`), for a chart's dependencies. */
  chartAt(repositoryUrl: string, chart: string, range: string): Promise<FileTree> {
    return describing(`chart "${chart}"`, [redact(repositoryUrl), chart, range], async () =>
      (await this.remote()).chart({ url: repositoryUrl, chart, range, insecure: false }),
    ).catch(withoutMapping);
  }

  /** A remote entry of a kustomization file: the fetched files, and the file or folder in them that it names. */
  remoteBase(url: string): Promise<{ tree: FileTree; path: string }> {
    return describing(`remote base ${url}`, digest(url), async () => (await this.remote()).base(url)).catch(
      withoutMapping,
    );
  }

  /** A Git repository at a branch, tag or commit; by default at its `HEAD`. */
  async repository(url: string, ref: string | undefined): Promise<FileTree> {
    return (await this.remote()).repository(url, ref);
  }

  get isOffline(): boolean {
    return this.options.offline;
  }

  /** True only where the image's registry says so. It never rejects for a registry that will not say. */
  async lacksImage(image: ImageRef): Promise<boolean> {
    return (await this.remote()).lacksImage(image);
  }

  private remote(): Promise<Remote> {
    return (this.loaded ??= import("./remote/remote.js").then(({ Remote }) => new Remote(this.options)));
  }
}
