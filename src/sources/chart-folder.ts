import { posix } from "node:path";
import type { FileTree } from "../git/file-tree.js";
import { parseYaml } from "../kube/yaml.js";
import { textAt } from "../support/data.js";
import { readChartArchive } from "./archive.js";
import { subtree } from "./assembly.js";
import { unreachable } from "./failure.js";
import { isVersion, newestMatch } from "./version-range.js";

interface Candidate {
  version: string;
  depth: number;
  load(): Promise<FileTree>;
  packaged: boolean;
}

/**
 * The chart of that name among chart folders and `name-version.tgz` packages. A folder serves even outside the range:
 * it is the working copy, whose version is often set only when it is published.
 */
export async function chartInFolder(tree: FileTree, name: string, range: string): Promise<FileTree> {
  const found = await Promise.all(tree.walk().map(({ path }) => candidateAt(tree, path, name)));
  const candidates = found.filter((candidate) => candidate !== undefined).sort((a, b) => a.depth - b.depth);
  const chosen = newestMatch(candidates, range, ({ version }) => version) ?? candidates.find((one) => !one.packaged);
  if (chosen) return chosen.load();
  throw unreachable(`its folder holds no chart "${name}" for "${range || "*"}"`, "correct its entry under `sources`");
}

async function candidateAt(tree: FileTree, path: string, name: string): Promise<Candidate | undefined> {
  const { dir, base } = posix.parse(path);
  const depth = path.split("/").length;
  if (!tree.isFile(path)) return undefined;
  if (base.startsWith(`${name}-`) && base.endsWith(".tgz")) {
    const version = base.slice(name.length + 1, -".tgz".length);
    const load = async () => readChartArchive(await tree.read(path));
    return isVersion(version) ? { version, depth, load, packaged: true } : undefined;
  }
  if (base !== "Chart.yaml") return undefined;
  const text = await tree.readText(path);
  const metadata = text.includes(name) ? parseYaml(text, path) : undefined;
  if (textAt(metadata, "name") !== name) return undefined;
  const load = () => Promise.resolve(subtree(tree, dir));
  return { version: textAt(metadata, "version") ?? "", depth, load, packaged: false };
}
