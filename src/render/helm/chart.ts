import { posix } from "node:path";
import { type FileEntry, FileTree, treePath } from "../../git/file-tree.js";
import { memoryFile } from "../../sources/archive.js";
import { RenderFailure } from "../../sources/artifact.js";
import { uniqueBy } from "../../support/collections.js";
import { type Fields, mergeFields } from "../../support/data.js";
import { digest } from "../../support/digest.js";
import { printJson } from "../print-json.js";
import type { RenderServices } from "../services.js";
import { chartFacts, type ChartFacts, type Dependency, valuesFileTraits } from "./chart-facts.js";
import {
  below,
  brokenAt,
  idOf,
  isFile,
  moved,
  openChart,
  outsideRepository,
  type Place,
  readMap,
  repositoryPathOf,
} from "./chart-files.js";
import { joinTraits, type Traits } from "./traits.js";

interface Part {
  place: Place;
  facts: ChartFacts;
}

/** A chart as source-controller would build it: with its missing dependencies, and its values files as defaults. */
export class Chart {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly bytes: number;

  private constructor(
    private readonly main: Part,
    private readonly added: Part[],
    private readonly valuesFiles: Place[],
    readonly traits: Traits,
  ) {
    const parts = [main, ...added];
    this.id = digest(
      parts.map((part) => idOf(part.place)),
      valuesFiles.map(idOf),
    );
    this.name = main.facts.name;
    this.version = main.facts.version;
    this.bytes = parts.reduce((sum, part) => sum + part.facts.bytes, 0);
  }

  /** Adds each file and folder that the chart is made of to `read`, also when it fails. */
  static async build(place: Place, valuesFiles: Place[], services: RenderServices, read: Place[]): Promise<Chart> {
    read.push(place, ...valuesFiles);
    const main = { place, facts: await chartFacts(place, services) };
    const found: Part[] = [];
    for (const dependency of isFile(place) ? [] : main.facts.missing) {
      const source = await findDependency(dependency, place, services);
      read.push(source);
      found.push({ place: source, facts: await chartFacts(source, services) });
    }
    const added = uniqueBy(found, (part) => idOf(part.place) ?? "");
    const traits = await Promise.all(valuesFiles.map((file) => valuesFileTraits(file, services)));
    return new Chart(main, added, valuesFiles, joinTraits([...traits, ...[main, ...added].map((p) => p.facts.traits)]));
  }

  async files(version?: string): Promise<FileEntry[]> {
    const artifact = await openChart(this.main.place);
    const { tree } = artifact;
    const files = new Map(tree.walk().map((entry) => [entry.path, entry]));
    for (const [index, { place }] of this.added.entries()) {
      for (const entry of (await openChart(place)).tree.walk()) {
        const path = `charts/dependency-${index}/${entry.path}`;
        files.set(path, moved(entry, path));
      }
    }
    const replace = (path: string, text: string) => files.set(path, memoryFile(path, Buffer.from(text)));
    // Flux adds dependencies after it has applied .helmignore, so no rule may hide them.
    if (this.added.length > 0 && tree.isFile(".helmignore")) {
      replace(".helmignore", (await tree.readText(".helmignore")).replace(/^\/?charts(?:\/\**)?[ \t\r]*$/gm, ""));
    }
    if (version) replace("Chart.yaml", printJson({ ...(await readMap({ artifact, path: "Chart.yaml" })), version }));
    const [first, second] = this.valuesFiles;
    if (first && !second) replace("values.yaml", await first.artifact.tree.readText(first.path));
    if (second)
      replace("values.yaml", printJson((await Promise.all(this.valuesFiles.map(readMap))).reduce(mergeFields)));
    return [...files.values()];
  }

  /** This chart with another values.yaml. */
  withDefaults(file: Place): Chart {
    return new Chart(this.main, this.added, [file], this.traits);
  }

  /** The default values, with those of each subchart under its name. */
  async defaults(services: RenderServices): Promise<Fields> {
    const root = { artifact: outsideRepository(new FileTree(await this.files())), path: "" };
    return defaultsOf(root, services);
  }

  /** Where a file that Helm calls `NAME/templates/...` or `NAME/charts/ALIAS/...` stands in the repository. */
  repositoryPath(helmPath: string): string | undefined {
    const [, alias, rest = ""] = /^[^/]+\/(?:charts\/([^/]+)\/)?(.*)$/.exec(helmPath) ?? [];
    const chart = alias === undefined ? this.main.place : this.subchart(alias);
    const file = chart && below(chart, rest);
    return file && isFile(file) ? repositoryPathOf(file) : undefined;
  }

  /** The file that gives the chart's defaults, if there is just one. */
  defaultsPath(): string | undefined {
    const [first, second] = this.valuesFiles;
    return first ? (second ? undefined : repositoryPathOf(first)) : this.repositoryPath(`${this.name}/values.yaml`);
  }

  get place(): Place {
    return this.main.place;
  }

  /** Each subchart under every name that `.Subcharts` may have for it. */
  subcharts(): [name: string, place: Place][] {
    const { aliases, vendored } = this.main.facts;
    const names = [...[...aliases, ...vendored].map(([name]) => name), ...this.added.map(({ facts }) => facts.name)];
    return [...new Set(names)].flatMap((name) => {
      const place = this.subchart(name);
      return place ? [[name, place]] : [];
    });
  }

  private subchart(alias: string): Place | undefined {
    const { place, facts } = this.main;
    const name = new Map(facts.aliases).get(alias) ?? alias;
    const vendored = new Map(facts.vendored).get(name);
    return vendored ? below(place, vendored) : this.added.find((part) => part.facts.name === name)?.place;
  }
}

async function defaultsOf(chart: Place, services: RenderServices): Promise<Fields> {
  const { vendored, aliases } = await chartFacts(chart, services);
  const root = { artifact: await openChart(chart), path: "" };
  const inherited: [string, Fields][] = [];
  for (const [name, path] of vendored) {
    const defaults = await defaultsOf(below(root, path), services);
    const keys = aliases.filter(([, target]) => target === name).map(([alias]) => alias);
    for (const key of keys.length > 0 ? keys : [name]) inherited.push([key, defaults]);
  }
  const file = below(root, "values.yaml");
  return mergeFields(Object.fromEntries(inherited), isFile(file) ? await readMap(file) : {});
}

async function findDependency(dependency: Dependency, parent: Place, services: RenderServices): Promise<Place> {
  const { name, version, repository } = dependency;
  if (/^(?:https?|oci):\/\//.test(repository)) {
    return { artifact: outsideRepository(await services.sources.chartAt(repository, name, version)), path: "" };
  }
  const fault = (reason: string) => brokenAt(below(parent, "Chart.yaml"), `the dependency "${name}" ${reason}`);
  if (repository === "") throw fault("is not in charts/ and names no repository");
  if (!repository.startsWith("file://")) {
    throw new RenderFailure("unreachable", `the dependency "${name}" names no https, oci or file repository`, {
      remedy: "give the repository's URL in Chart.yaml, or vendor the dependency in charts/",
    });
  }
  const path = treePath(posix.join(parent.path || ".", repository.slice("file://".length)));
  if (path === undefined) throw fault("lies outside the chart's source");
  const place = { artifact: parent.artifact, path };
  if (idOf(place) === undefined) throw fault(`is not at ${repository}`);
  const { version: present } = await chartFacts(place, services);
  if (present !== version && version !== "*") {
    const { default: semver } = await import("semver");
    const range = semver.validRange(version.replaceAll(",", " "), { loose: true });
    const exact = semver.valid(present, { loose: true });
    if (range && exact && !semver.satisfies(exact, range)) throw fault(`is version ${present}, not ${version}`);
  }
  return place;
}
