import type { FileTree } from "../../git/file-tree.js";
import { formatRef, type ObjectRef } from "../../kube/object.js";
import { remember } from "../../support/collections.js";
import { textAt, valueAt } from "../../support/data.js";
import type { Progress } from "../../support/progress.js";
import type { Artifact, RenderContext } from "../contract.js";
import { repositoryName } from "./address.js";
import { describing, unreachable } from "./failure.js";
import { withoutIgnored } from "./ignore.js";
import { placementOf } from "./placement.js";

export interface SourcesOptions {
  offline: boolean;
  /** Host globs to which a change may make us connect. Undefined allows all. */
  allowedHosts?: string[];
  /** The URLs of the remotes of the repository under check. */
  remotes: string[];
  /** Where a `sources` folder outside the repository is resolved from. Set only under `--config`. */
  outsideRoot?: string;
  /** Where downloads are kept between runs. */
  cacheFolder?: string;
  progress: Progress;
}

/** Gets the files behind Flux sources, each once per run. Every method rejects with `RenderFailure`. */
export class Sources {
  private readonly trees = new WeakMap<FileTree, Map<string, Promise<Artifact>>>();

  constructor(private readonly options: SourcesOptions) {}

  /** A GitRepository, OCIRepository, Bucket or ExternalArtifact: no symlinks, ignore rules applied. */
  async artifact(source: ObjectRef, context: RenderContext): Promise<Artifact> {
    const spec = valueAt(context.cluster.get(source), "spec");
    if (placementOf(source, context, new Set(this.options.remotes.map(repositoryName))) !== "self") {
      return this.offline(formatRef(source), [valueAt(spec, "url"), valueAt(spec, "ref")]);
    }
    const { tree } = context.snapshot;
    const ignore = textAt(spec, "ignore") ?? "";
    return remember(
      remember(this.trees, tree, () => new Map<string, Promise<Artifact>>()),
      ignore,
      async () => ({
        tree: await withoutIgnored(tree, ignore),
        repositoryPath: (path: string) => path,
      }),
    );
  }

  /** A packaged chart of a HelmRepository (HTTP or OCI), with Chart.yaml at the tree's root. */
  async repositoryChart(source: ObjectRef, chart: string, range: string, context: RenderContext): Promise<FileTree> {
    return this.offline(formatRef(source), [valueAt(context.cluster.get(source), "spec", "url"), chart, range]);
  }

  /** The same by address (`https://` or `oci://`), for a chart's dependencies. */
  async chartAt(repositoryUrl: string, chart: string, range: string): Promise<FileTree> {
    return this.offline(repositoryUrl, [repositoryUrl, chart, range]);
  }

  /** A remote entry of a kustomization file: the fetched files, and the file or folder in them that it names. */
  async remoteBase(url: string): Promise<{ tree: FileTree; path: string }> {
    return this.offline(url, url);
  }

  private offline(subject: string, identity: unknown): Promise<never> {
    return describing(subject, identity, () => Promise.reject(unreachable("it is not fetched")));
  }
}
