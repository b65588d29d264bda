import { posix } from "node:path";
import type { FileTree } from "../git/file-tree.js";
import { formatRef, type ObjectRef, refKey } from "../kube/object.js";
import { getOrCreate } from "../support/collections.js";
import { type Fields, fieldsAt, listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { redact } from "./address.js";
import type { Artifact, SourceContext } from "./artifact.js";
import { allParts, Assembly, foreign, type Part } from "./assembly.js";
import { copyAll } from "./copy-rules.js";
import { broken, describing, undefinedSource, unreachable } from "./failure.js";
import { findRecipe } from "./generator.js";
import { withoutIgnored } from "./ignore.js";
import { MAX_SOURCES_PER_ARTIFACT } from "./limits.js";
import type { LocalSources } from "./local.js";
import type { Remote } from "./remote/remote.js";

/** The fields of a source, besides its URL, that decide which files it serves. */
const CONTENT_FIELDS = [
  "ref",
  "ignore",
  "sparseCheckout",
  "include",
  "layerSelector",
  "endpoint",
  "bucketName",
  "prefix",
];

/** The way from the source that a unit names to one that goes into it. */
interface Trail {
  context: SourceContext;
  through: string[];
  visits: { count: number };
}

/** Makes artifacts as the source controllers do. Equal inputs give the very same `Artifact`. */
export class Artifacts {
  private readonly made = new Map<string, Promise<Artifact>>();
  private readonly numbers = new Map<FileTree, number>();

  constructor(
    private readonly local: LocalSources,
    private readonly remote: () => Promise<Remote>,
    private readonly chart: (
      source: ObjectRef,
      chart: string,
      range: string,
      context: SourceContext,
    ) => Promise<FileTree>,
  ) {}

  of(source: ObjectRef, context: SourceContext): Promise<Artifact> {
    return this.follow(source, { context, through: [], visits: { count: 0 } });
  }

  private follow(source: ObjectRef, { context, through, visits }: Trail): Promise<Artifact> {
    const spec = fieldsAt(context.cluster.get(source), "spec");
    const identity = [redact(textAt(spec, "url") ?? formatRef(source)), ...CONTENT_FIELDS.map((field) => spec[field])];
    return describing(formatRef(source), identity, async () => {
      if (through.includes(refKey(source))) throw broken("it is made from itself");
      if (++visits.count > MAX_SOURCES_PER_ARTIFACT) {
        throw unreachable(`more than ${MAX_SOURCES_PER_ARTIFACT} sources go into one artifact`);
      }
      return this.build(source, spec, { context, through: [...through, refKey(source)], visits });
    });
  }

  private async build(source: ObjectRef, spec: Fields, trail: Trail): Promise<Artifact> {
    const includes = listAt(spec, "include").map((include) => {
      const name = textAt(include, "repository", "name") ?? "";
      const from = confined(textAt(include, "fromPath") ?? "");
      const to = confined(textAt(include, "toPath") ?? name);
      return { name, from, to };
    });
    const [own, ...included] = await allParts([
      { artifact: this.files(source, spec, trail), paths: [""] },
      ...includes.map(({ name, from }) => ({ artifact: this.follow({ ...source, name }, trail), paths: [from] })),
    ]);
    const sparse = textsAt(spec, "sparseCheckout").map(confined);
    const ignore = textAt(spec, "ignore");
    // With `operation: copy`, source-controller serves the layer as it was pushed, and ignores no file.
    if (textAt(spec, "layerSelector", "operation") === "copy" && own.repositoryPath("") === undefined) return own;

    return this.once([own, ...included], [sparse, includes, ignore], async () => {
      let files = own;
      if (sparse.length > 0 || includes.length > 0) {
        const assembly = new Assembly();
        for (const path of sparse.length > 0 ? sparse : [""]) assembly.copy(own, path, path);
        for (const [index, { name, from, to }] of includes.entries()) {
          const other = included[index];
          if (!other || !assembly.copy(other, from, to)) throw broken(`it includes "${from}", which ${name} lacks`);
        }
        files = assembly.finish();
      }
      return { ...files, tree: await withoutIgnored(files.tree, ignore) };
    });
  }

  private async files(source: ObjectRef, spec: Fields, trail: Trail): Promise<Artifact> {
    const local = await this.local.find(source, trail.context);
    if (local) return local;
    if (source.kind === "ExternalArtifact") return this.generated(source, trail);
    if (!trail.context.cluster.get(source)) throw undefinedSource();
    switch (source.kind) {
      case "GitRepository":
        return foreign(await (await this.remote()).gitRepository(spec));
      case "OCIRepository":
        return foreign(await (await this.remote()).ociRepository(spec));
      case "HelmChart":
        return this.packagedChart(source, spec, trail.context);
      default:
        throw unreachable(`a ${source.kind} is not fetched`);
    }
  }

  private async generated(source: ObjectRef, trail: Trail): Promise<Artifact> {
    const follow = (input: ObjectRef) => this.follow(input, trail);
    const { generator, rules, inputs } = await findRecipe(source, trail.context.cluster, follow);
    return describing(generator, rules, async () => {
      const parts = inputs.map(({ source: input, paths }): Part => ({ artifact: follow(input), paths }));
      const artifacts = await allParts(parts);
      const byAlias = new Map(inputs.map(({ alias }, index) => [alias, artifacts[index]]));
      return this.once(artifacts, rules, () => copyAll(rules, byAlias));
    });
  }

  /** An ArtifactGenerator sees a HelmChart unpacked, in a folder named after the chart. */
  private async packagedChart(source: ObjectRef, spec: Fields, context: SourceContext): Promise<Artifact> {
    const name = textAt(spec, "chart") ?? "";
    if (textAt(spec, "sourceRef", "kind") !== "HelmRepository" || valueAt(spec, "valuesFiles")) {
      throw unreachable("only a chart of a HelmRepository, without `valuesFiles`, can go into an artifact");
    }
    const repository = { ...source, kind: "HelmRepository", name: textAt(spec, "sourceRef", "name") ?? "" };
    const chart = foreign(await this.chart(repository, name, textAt(spec, "version") ?? "", context));
    return this.once([chart], ["chart", name], () => {
      const assembly = new Assembly();
      assembly.copy(chart, "", confined(name));
      return Promise.resolve(assembly.finish());
    });
  }

  private once(inputs: Artifact[], rules: unknown, make: () => Promise<Artifact>): Promise<Artifact> {
    const trees = inputs.map(({ tree }) => getOrCreate(this.numbers, tree, () => this.numbers.size));
    return getOrCreate(this.made, JSON.stringify([trees, rules]), make);
  }
}

/** Flux joins such paths to the artifact's root in a way that cannot leave it. */
function confined(path: string): string {
  return posix.resolve("/", path).slice(1);
}
