// The charts in this repository that a release may install although its source is a registry.
import { posix } from "node:path";
import { folderOf, isWithin } from "../discovery/scan.js";
import { type FileTree, treePath } from "../git/file-tree.js";
import { getOrCreate } from "../support/collections.js";
import { ACTS_ON_OTHERS, withoutComments } from "./questions.js";

/** The last part of an address, or the value of `chart` or `name`. */
const CHART_NAME = /(?:oci:\/\/[^\s"']*\/|\b(?:chart|name)"?: *["']?)([\w.-]+)/g;

export class LocalCharts {
  private readonly texts = new Map<string, Promise<string | undefined>>();
  private readonly mapped: (string | undefined)[];
  private folders?: string[];

  constructor(
    private readonly tree: FileTree,
    sourceMap: Record<string, string>,
  ) {
    this.mapped = Object.values(sourceMap).flatMap((folder) => (folder === "skip" ? [] : [treePath(folder)]));
  }

  /**
   * The text of each chart that `sources` names, or that is called like something in `files`. Undefined where one of
   * them cannot be read as text, or may act on other units.
   */
  async textsFor(files: string): Promise<string[] | undefined> {
    const { tree, mapped } = this;
    if (mapped.some((folder) => !folder || !tree.isFolder(folder))) return undefined;
    this.folders ??= this.findCharts();
    if (this.folders.length === 0) return [];
    const names = new Set(Array.from(files.matchAll(CHART_NAME), ([, name]) => name));
    const found = this.folders.filter((chart) => this.isMapped(chart) || names.has(posix.basename(chart)));
    const texts = await Promise.all(found.map((chart) => getOrCreate(this.texts, chart, () => this.read(chart))));
    return texts.every((text) => text !== undefined) ? texts : undefined;
  }

  private isMapped(path: string): boolean {
    return this.mapped.some((folder) => folder !== undefined && isWithin(path, folder));
  }

  /** The folders of charts, without their subcharts, and packed charts. */
  private findCharts(): string[] {
    const all = this.tree.walk().flatMap(({ path }) => {
      if (path.endsWith(".tgz")) return path;
      return posix.basename(path) === "Chart.yaml" ? folderOf(path) : [];
    });
    const isInner = (chart: string) => all.some((other) => other !== chart && isWithin(chart, other));
    return all.filter((chart) => this.isMapped(chart) || !isInner(chart));
  }

  private async read(chart: string): Promise<string | undefined> {
    const files = [this.tree.entry(chart) ?? this.tree.walk(chart)].flat().filter(({ type }) => type === "file");
    if (files.some(({ path }) => path.endsWith(".tgz"))) return undefined;
    const texts = files.filter(({ path }) => /\.(ya?ml|tpl)$/.test(path)).map(({ path }) => this.tree.readText(path));
    const text = withoutComments((await Promise.all(texts)).join("\n"));
    return ACTS_ON_OTHERS.test(text) ? undefined : text;
  }
}
