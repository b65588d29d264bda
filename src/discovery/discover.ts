import type { PathRoot, Variant } from "../config/variant.js";
import { type FileTree, treePath } from "../git/file-tree.js";
import { isKind, type KubeObject } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { getOrCreate, groupBy, sortedBy } from "../support/collections.js";
import { textAt } from "../support/data.js";
import { asApplied, type Bootstrap, bootstrapsIn } from "./bootstrap.js";
import { isLikelyBootstrap, isListedCluster, searchedFolders, yamlFilesIn } from "./layout.js";
import { releaseOverlays } from "./release-overlays.js";
import {
  buildInputs,
  filesBuiltFrom,
  folderOf,
  foldersAt,
  hintsOf,
  isWithin,
  kustomizationFile,
  objectsIn,
} from "./scan.js";
import { topmostFolders } from "./topmost.js";

export const NOTHING_DISCOVERED = `found no cluster: no flux bootstrap layout, FluxInstance or folder of Flux Kustomizations
name the roots in .prunecheck.yaml, each a folder or a chart:
  variants:
    - path: clusters/prod
    - chart: charts/platform
or, if the clusters of another repository apply this one, name that:
  fleet:
    url: https://git.example/team/fleet`;

const likely = new WeakMap<FileTree, Promise<Bootstrap[]>>();

/** One variant for each cluster that the repository bootstraps. */
export async function discoverVariants(tree: FileTree): Promise<Variant[]> {
  const bootstraps = await likelyBootstraps(tree);
  const known = bootstraps.map(({ path }) => path);
  const roots = [...known, ...(await topmostFolders(tree, known))];
  // A gotk-sync.yaml that another root applies makes a part of that cluster, whatever its Kustomization is called.
  const isPart = ({ path, file }: Bootstrap) =>
    file.endsWith("/gotk-sync.yaml") && !isWithin(file, path) && roots.some((root) => root && isWithin(file, root));
  // A root that would build another cluster's gotk-sync.yaml beside its own is left over from an earlier layout.
  const own = bootstraps.filter(({ path, file }) => file.endsWith("gotk-sync.yaml") && isWithin(file, path));
  const isStale = ({ path }: Bootstrap) =>
    !kustomizationFile(tree, path) && own.some((other) => other.path !== path && isWithin(other.path, path));
  const dropped = new Set([...bootstraps.filter(isPart), ...own.filter(isStale)].map(({ path }) => path));
  let paths = roots.filter((root) => !dropped.has(root));
  if (paths.length === 0) {
    // The last resort reads every manifest.
    paths = (await bootstrapsIn(tree, yamlFilesIn(tree, searchedFolders(tree)))).map(({ path }) => path);
  }
  if (paths.length === 0) paths = await releaseOverlays(tree);
  const variants = Array.from(namesFor([...new Set(paths)]), ([path, name]): Variant => {
    return { name, matrix: {}, root: { kind: "path", path }, existing: [], optional: false };
  });
  return sortedBy(variants, ({ name }) => name);
}

/** The root with the Kustomization that applies it, so that naming a folder and discovering it come to the same. */
export async function rootAt(tree: FileTree, path: string): Promise<PathRoot> {
  const sync = (await bootstrapOf(tree, path))?.sync ?? (await syncWithin(tree, path));
  return { kind: "path", path, ...(sync && { sync }) };
}

export async function bootstrapOf(tree: FileTree, path: string): Promise<Bootstrap | undefined> {
  const candidates = (await likelyBootstraps(tree)).filter((bootstrap) => bootstrap.path === path);
  if (candidates.length < 2) return candidates[0];
  // After a move to flux-operator, the files of `flux bootstrap` often stay behind, commented out of `resources`.
  const built = new Set(await buildInputs(tree, path));
  return candidates.find(({ file }) => built.has(file) || !isWithin(file, path)) ?? candidates[0];
}

function likelyBootstraps(tree: FileTree): Promise<Bootstrap[]> {
  return getOrCreate(likely, tree, () => {
    const files = yamlFilesIn(tree, searchedFolders(tree));
    const isExplained = (folder: string) => tree.isFile(`${folder}/flux-system/gotk-sync.yaml`);
    return bootstrapsIn(
      tree,
      files.filter((file) => {
        const folder = folderOf(file.path);
        return isLikelyBootstrap(file) || (isListedCluster(folder) && !isExplained(folder));
      }),
    );
  });
}

/** A Kustomization, or a FluxInstance's, that the folder's own build holds and that applies the folder. */
async function syncWithin(tree: FileTree, root: string): Promise<KubeObject | undefined> {
  const files = await filesBuiltFrom(tree, root);
  const bootstrap = (await bootstrapsIn(tree, files)).find(({ path }) => path === root);
  if (bootstrap || root === "") return bootstrap?.sync;
  // A cluster that was bootstrapped by hand may keep that Kustomization beside Flux itself, in a folder of its own.
  const targets = (await hintsOf(files)).flatMap(({ paths }) => paths.flatMap((path) => foldersAt(tree, path)));
  const below = [...new Set(targets)].filter((folder) => folder !== root && isWithin(folder, root));
  const applied = (await Promise.all(below.map((folder) => filesBuiltFrom(tree, folder)))).flat();
  for (const { file, paths } of await hintsOf([...files, ...applied])) {
    // Clusters that share one such Kustomization set its path with a patch of their own.
    const shared = !isWithin(file.path, root);
    const mayApplyRoot = paths.some((path) => foldersAt(tree, path).includes(root));
    for (const object of mayApplyRoot ? await objectsIn(file) : []) {
      if (!isKind(object, KUSTOMIZATION)) continue;
      const sync = await asApplied(tree, shared ? root : folderOf(file.path), object);
      if (treePath(textAt(sync, "spec", "path") ?? "") === root) return sync;
    }
  }
  return undefined;
}

/** The last part of each path, with as many parts before it as tell it from the others. */
function namesFor(paths: string[], parts = 1): Map<string, string> {
  const nameOf = (path: string) => path.split("/").slice(-parts).join("-") || "root";
  const names = new Map<string, string>();
  for (const [name, alike] of groupBy(paths, nameOf)) {
    if (alike.length === 1) names.set(alike[0], name);
    else if (alike.every((path) => path.split("/").length <= parts))
      for (const path of alike) names.set(path, path || ".");
    else for (const [path, longer] of namesFor(alike, parts + 1)) names.set(path, longer);
  }
  if (parts > 1) return names;
  // A lengthened name can meet a folder that is really called so, as eu/prod meets eu-prod.
  for (const alike of groupBy(names, ([, name]) => name).values()) {
    if (alike.length > 1) for (const [path] of alike) names.set(path, path);
  }
  return names;
}
