import { posix } from "node:path";
import type { FileEntry } from "../../git/file-tree.js";
import { listAt, textAt, valueAt } from "../../support/data.js";
import { decodeText } from "../../support/text.js";
import type { RenderServices } from "../services.js";
import { below, brokenAt, idOf, isFile, openChart, type Place, readMap, screenFile } from "./chart-files.js";
import { MAX_CHART_BYTES, MAX_SUBCHART_DEPTH } from "./limits.js";
import { recall } from "./recall.js";
import { joinTraits, NO_TRAITS, schemaTraits, templateTraits, type Traits } from "./traits.js";

export interface Dependency {
  name: string;
  /** A range, or the version that the lock file holds. */
  version: string;
  repository: string;
}

/** All that preparing a release needs to know of a chart, so that a cached one is never read. */
export interface ChartFacts {
  name: string;
  version: string;
  /** Of the chart and all that it vendors. */
  traits: Traits;
  bytes: number;
  /** The path of each vendored subchart, by its name. */
  vendored: [name: string, path: string][];
  aliases: [alias: string, name: string][];
  missing: Dependency[];
}

export function chartFacts(chart: Place, services: RenderServices): Promise<ChartFacts> {
  // A failure names the chart's place, so the place is part of the key.
  const place = chart.artifact.repositoryPath(chart.path);
  return recall(services, ["chart", idOf(chart), place], () => inspect(chart, 0, { bytes: 0 }));
}

export function valuesFileTraits(file: Place, services: RenderServices): Promise<Traits> {
  return recall(services, ["values", idOf(file)], async () => {
    await screenFile(file);
    return templateTraits(await file.artifact.tree.readText(file.path));
  });
}

async function inspect(chart: Place, depth: number, total: { bytes: number }): Promise<ChartFacts> {
  if (depth > MAX_SUBCHART_DEPTH) throw brokenAt(chart, `subcharts are nested more than ${MAX_SUBCHART_DEPTH} deep`);
  const root = { artifact: await openChart(chart), path: "" };
  if (!isFile(below(root, "Chart.yaml"))) throw brokenAt(chart, "is not a chart: it has no Chart.yaml");
  const metadata = await readMap(below(root, "Chart.yaml"));
  const name = scalarAt(metadata, "name");
  // Helm writes its output below a folder of this name.
  if (/^\.{0,2}$|[/\\]/.test(name)) throw brokenAt(below(root, "Chart.yaml"), "the chart needs a plain name");

  const own = root.artifact.tree.walk().filter((entry) => !entry.path.startsWith("charts/"));
  const traits = await Promise.all(own.map(async (entry) => traitsOf(entry, await counted(entry, chart, total))));
  const yaml = own.filter(({ path }) => /^(?:values|(?:crds|templates)\/.*)\.ya?ml$/.test(path));
  await Promise.all(yaml.map(({ path }) => screenFile(below(root, path))));
  const vendored: ChartFacts["vendored"] = [];
  for (const path of subchartPaths(root)) {
    const subchart = await inspect(below(root, path), depth + 1, total);
    traits.push(subchart.traits);
    vendored.push([subchart.name, path]);
  }

  const declared = await dependenciesIn(root, "requirements.yaml", "Chart.yaml");
  const locked = await dependenciesIn(root, "Chart.lock", "requirements.lock");
  const absent = (dependency: { name: string }) => !vendored.some(([present]) => present === dependency.name);
  const wanted = declared.flatMap((dependency) => {
    const pins = locked.filter((pin) => pin.name === dependency.name);
    return pins.length > 0 ? pins : [dependency];
  });
  return {
    name,
    version: scalarAt(metadata, "version"),
    traits: joinTraits(traits),
    bytes: total.bytes,
    vendored,
    aliases: declared.flatMap(({ alias, name }) => (alias ? [[alias, name] as [string, string]] : [])),
    missing: wanted.filter(absent).map(({ alias, ...dependency }) => dependency),
  };
}

async function counted(entry: FileEntry, chart: Place, total: { bytes: number }): Promise<Buffer> {
  const content = await entry.read();
  total.bytes += content.length;
  if (total.bytes > MAX_CHART_BYTES) throw brokenAt(chart, `the chart is larger than ${MAX_CHART_BYTES / 2 ** 20} MiB`);
  return content;
}

/** Any file can reach `tpl` through `.Files`; only the documentation is taken not to. */
function traitsOf({ path }: FileEntry, content: Buffer): Traits {
  const text = decodeText(content);
  if (path === "values.schema.json") return schemaTraits(text);
  const inert =
    !path.startsWith("templates/") && (/^crds\/|^[^/]*\.md(?:\.gotmpl)?$/i.test(path) || text.includes("\0"));
  return inert ? NO_TRAITS : templateTraits(text);
}

export function subchartPaths(root: Place): string[] {
  const { files, folders } = root.artifact.tree.children("charts");
  return [
    ...files.map((file) => file.path).filter((path) => path.endsWith(".tgz")),
    ...folders.filter((folder) => isFile(below(root, `${folder}/Chart.yaml`))),
  ].filter((path) => !/^[._]/.test(posix.basename(path)));
}

async function dependenciesIn(root: Place, ...names: string[]): Promise<(Dependency & { alias?: string })[]> {
  const file = names.map((name) => below(root, name)).find(isFile);
  return listAt(file && (await readMap(file)), "dependencies").map((entry) => ({
    name: scalarAt(entry, "name"),
    version: scalarAt(entry, "version") || "*",
    repository: scalarAt(entry, "repository"),
    alias: textAt(entry, "alias"),
  }));
}

export function scalarAt(root: unknown, key: string): string {
  const value = valueAt(root, key);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
