import { posix } from "node:path";
import { type FileTree, treePath } from "../git/file-tree.js";
import { isKind } from "../kube/object.js";
import { HELM_RELEASE, KUSTOMIZATION } from "../kube/well-known.js";
import { textAt } from "../support/data.js";
import { searchedFolders } from "./layout.js";
import { buildInputs, documentsIn, filesBuiltFrom, isYaml, kustomizationFile, objectsIn } from "./scan.js";

/** The outermost kustomize overlays of a release whose chart lies in the repository and makes Flux Kustomizations. */
export async function releaseOverlays(tree: FileTree): Promise<string[]> {
  const charts = await chartsOfUnits(tree);
  if (charts.size === 0) return [];
  const overlays: string[] = [];
  for (const folder of searchedFolders(tree)) {
    const file = kustomizationFile(tree, folder);
    if (!file || textAt((await documentsIn(file))[0], "kind") === "Component") continue;
    const objects = (await Promise.all((await filesBuiltFrom(tree, folder)).map(objectsIn))).flat();
    const installed = objects
      .filter((object) => isKind(object, HELM_RELEASE))
      .map((release) => treePath(textAt(release, "spec", "chart", "spec", "chart") ?? "/"));
    if (installed.some((chart) => chart !== undefined && charts.has(chart))) overlays.push(folder);
  }
  // The first input of a build is its own folder.
  const inner = await Promise.all(overlays.map(async (folder) => (await buildInputs(tree, folder)).slice(1)));
  return overlays.filter((folder) => !inner.flat().includes(folder));
}

async function chartsOfUnits(tree: FileTree): Promise<Set<string>> {
  const charts = searchedFolders(tree)
    .flatMap((folder) => tree.children(folder).folders)
    .filter((folder) => tree.isFile(`${folder}/Chart.yaml`));
  const found = charts.map(async (chart) => {
    const templates = tree.walk(posix.join(chart, "templates")).filter(isYaml);
    const texts = await Promise.all(templates.map(({ path }) => tree.readText(path)));
    return texts.some((text) => text.includes(`${KUSTOMIZATION.group}/v`)) ? [chart] : [];
  });
  return new Set((await Promise.all(found)).flat());
}
