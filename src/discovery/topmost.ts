import type { FileTree } from "../git/file-tree.js";
import { isKind } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { textAt } from "../support/data.js";
import * as layout from "./layout.js";
import { Reach } from "./reach.js";
import { filesBuiltFrom, folderOf, foldersAt, hintsOf, isWithin, kustomizationFile, objectsIn } from "./scan.js";

/**
 * The folders of Flux Kustomizations that nothing else applies. Once a cluster is known by its bootstrap files or its
 * place, only a folder that is placed like a cluster can be one more; any other is an app that nothing references.
 */
export async function topmostFolders(tree: FileTree, bootstrapped: readonly string[]): Promise<string[]> {
  const reach = new Reach(tree, bootstrapped);
  const found: string[] = [];
  const consider = async (folders: string[]) => {
    for (const folder of folders) {
      if (reach.overlapsRoot(folder)) continue;
      const root = await rootOfUnitsIn(tree, folder);
      if (root === undefined || reach.overlapsRoot(root)) continue;
      // A cluster is seldom applied from deep inside another, so for one in `clusters/` the apps are left unread.
      if (await reach.applies(root, { deeply: !layout.isInClusterList(root) })) continue;
      found.push(root);
      reach.addRoot(root);
    }
  };
  const folders = layout.searchedFolders(tree).filter((folder) => folder !== "" && !layout.isInsideLayer(folder));
  const isPlaced = (folder: string) => layout.isInClusterList(folder) || layout.isFluxFolder(folder);
  const [layers, others] = [folders.filter(layout.isLayer), folders.filter((folder) => !layout.isLayer(folder))];
  await consider(others.filter(isPlaced));
  if (bootstrapped.length > 0) return reach.withoutApplied(found);
  if (!found.some(layout.isInClusterList)) await consider(others.filter((folder) => !isPlaced(folder)));
  if (found.length === 0) await consider(["", ...layers]);
  // Before its bootstrap, a repository may keep its Kustomizations where Flux will put its own files.
  if (found.length === 0) await consider(layout.searchedFolders(tree).filter((f) => isWithin(f, "flux-system")));
  return reach.withoutApplied(found);
}

/** The root to which the folder's Flux Kustomizations belong, if it has any that could make it a cluster. */
async function rootOfUnitsIn(tree: FileTree, folder: string): Promise<string | undefined> {
  const listed = layout.isInClusterList(folder);
  const files = kustomizationFile(tree, folder)
    ? await filesBuiltFrom(tree, folder)
    : layout.yamlFilesIn(tree, [folder, ...(listed ? tree.children(folder).folders.filter(layout.isLayer) : [])]);
  for (const { file, units } of await hintsOf(files)) {
    for (const object of units ? await objectsIn(file) : []) {
      if (!isKind(object, KUSTOMIZATION)) continue;
      // Any repository has a root, so that path says nothing about which one is meant.
      const target = foldersAt(tree, textAt(object, "spec", "path") ?? "").find((path) => path !== "");
      if (target === undefined) {
        if (listed || textAt(object, "spec", "sourceRef", "kind") === "ExternalArtifact") return folder;
      } else if (isWithin(folder, target) && (await filesBuiltFrom(tree, target)).includes(file)) {
        return target;
      } else if (listed || !isOneApp(folder, folderOf(file.path), target)) {
        return folder;
      }
    }
  }
  return undefined;
}

/** The common form `shop/ks.yaml`, which applies `shop/app`. */
function isOneApp(folder: string, unitFolder: string, target: string): boolean {
  return unitFolder === folder && (target === folder || target === `${folder}/app`);
}
