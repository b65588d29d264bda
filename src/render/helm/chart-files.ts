import { type FileEntry, FileTree } from "../../git/file-tree.js";
import { parseYaml, screenYaml } from "../../kube/yaml.js";
import { readArchive } from "../../sources/archive.js";
import { type Artifact, RenderFailure } from "../../sources/artifact.js";
import { getOrCreate } from "../../support/collections.js";
import { type Fields, isFields } from "../../support/data.js";
import { CheckError } from "../../support/errors.js";
import { decodeText } from "../../support/text.js";

/** A file or folder of an artifact. A chart is a folder or an archive. */
export interface Place {
  artifact: Artifact;
  path: string;
}

/** A chart's files, with Chart.yaml at the root. */
export type ChartFiles = Artifact;

export function outsideRepository(tree: FileTree): Artifact {
  return { tree, repositoryPath: () => undefined };
}

export function below({ artifact, path }: Place, name: string): Place {
  return { artifact, path: path === "" ? name : `${path}/${name}` };
}

export const idOf = ({ artifact, path }: Place) => artifact.tree.id(path);
export const isFile = ({ artifact, path }: Place) => artifact.tree.isFile(path);
export const repositoryPathOf = ({ artifact, path }: Place) => artifact.repositoryPath(path);

export function brokenAt(place: Place, reason: string, line?: number): RenderFailure {
  const file = repositoryPathOf(place);
  const message = `${(file ?? place.path) || "."}: ${reason}`;
  return new RenderFailure("broken", message, file ? { location: line ? { file, line } : { file } } : {});
}

export async function openChart(chart: Place): Promise<ChartFiles> {
  if (!isFile(chart)) {
    return { tree: subtree(chart), repositoryPath: (path) => repositoryPathOf(below(chart, path)) };
  }
  const tree = await readArchive(await chart.artifact.tree.read(chart.path)).catch((error: unknown) => {
    throw error instanceof RenderFailure ? brokenAt(chart, error.message) : error;
  });
  const [top = ""] = tree.children("").folders;
  return outsideRepository(subtree({ artifact: outsideRepository(tree), path: top }));
}

/** Regular files only: source-controller drops links, and Helm would follow them out of the snapshot. */
function subtree({ artifact, path }: Place): FileTree {
  const start = path === "" ? 0 : path.length + 1;
  const files = artifact.tree.walk(path).filter((entry) => entry.type === "file");
  return new FileTree(files.map((entry) => moved(entry, entry.path.slice(start))));
}

export function moved(entry: FileEntry, path: string): FileEntry {
  return { path, type: entry.type, id: entry.id, read: () => entry.read() };
}

/** Refuses at once, and by name, what Helm would choke on. */
export async function screenFile(file: Place): Promise<void> {
  const text = await file.artifact.tree.readText(file.path);
  try {
    screenYaml(text, file.path);
  } catch (error) {
    throw error instanceof CheckError ? brokenAt(file, error.reason, error.location?.line) : error;
  }
}

const maps = new WeakMap<FileEntry, Promise<Fields>>();

/** Each render of a chart asks for its values files again, so the result is shared and must not be changed. */
export function readMap(file: Place): Promise<Fields> {
  const entry = file.artifact.tree.entry(file.path);
  return entry ? getOrCreate(maps, entry, () => parseMap(file)) : parseMap(file);
}

async function parseMap(file: Place): Promise<Fields> {
  try {
    const value = parseYaml(decodeText(await file.artifact.tree.read(file.path)), file.path) ?? {};
    if (!isFields(value)) throw brokenAt(file, "must hold a map");
    return value;
  } catch (error) {
    throw error instanceof CheckError && error.location ? brokenAt(file, error.reason, error.location.line) : error;
  }
}
