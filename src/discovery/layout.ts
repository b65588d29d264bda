// What the names in a path suggest. Names order and narrow the search; only content makes a cluster.
import { posix } from "node:path";
import type { FileEntry, FileTree } from "../git/file-tree.js";
import { getOrCreate } from "../support/collections.js";
import { folderOf, isYaml } from "./scan.js";

const CLUSTER_LIST = /^(clusters?|envs?|environments?|fleet|sites|stages)$/i;
const ASIDE =
  /^(docs?|examples?|samples?|tests?|e2e|testdata|fixtures?|__\w+__|node_modules|vendor|hack|_?archived?|deprecated|disabled|_?templates?|\.(?!flux).*)$/i;
const SHARED = /^_?(apps|bases?|common|shared|components|flux-system)$/i;
const LAYER =
  /^_?(apps?|applications|bases?|common|shared|components|infra|infrastructure|tenants|services|workloads|addons|modules|namespaces|flux-system)$/i;

const nameOf = (path: string) => posix.basename(path);
const searched = new WeakMap<FileTree, string[]>();

/** Such as `clusters/prod`, but not `clusters/base`. */
export function isListedCluster(folder: string): boolean {
  return CLUSTER_LIST.test(nameOf(folderOf(folder))) && !isLayer(folder) && !isInsideLayer(folder);
}

/** Such as `clusters/prod` and `clusters/eu/prod`. */
export function isInClusterList(folder: string): boolean {
  return folder !== "" && (isListedCluster(folder) || isInClusterList(folderOf(folder)));
}

/** Such as `kubernetes/main/flux` or `kubernetes/flux/cluster`. */
export function isFluxFolder(folder: string): boolean {
  return /(^|\/)flux(\/(cluster|config))?$/.test(folder) && !isInsideLayer(folder);
}

/** A part of a cluster, such as `apps` or `base`. */
export function isLayer(folder: string): boolean {
  // A cluster may be named after what it runs, as `clusters/infra` is.
  return (nameOf(folderOf(folder)) === "clusters" ? SHARED : LAYER).test(nameOf(folder));
}

/** Such as `apps/shop`, but not `infra/clusters/prod`. */
export function isInsideLayer(folder: string): boolean {
  const above = folder.split("/").slice(0, -1);
  const list = above.findIndex((name) => /^clusters$/i.test(name));
  return above.slice(list + 1).some((name) => LAYER.test(name));
}

/** Every folder but those of charts, documentation and test data, shallowest first. */
export function searchedFolders(tree: FileTree): string[] {
  return getOrCreate(searched, tree, () => {
    const folders = [""];
    for (const parent of folders) {
      // A cluster may well be called "test".
      const listsClusters = CLUSTER_LIST.test(nameOf(parent));
      for (const folder of tree.children(parent).folders.toSorted()) {
        const name = nameOf(folder);
        const bootstrapped = () => tree.isFile(`${folder}/flux-system/gotk-sync.yaml`);
        const aside = ASIDE.test(name) && !(listsClusters && /^[a-z]/i.test(name) && !/^(templ|archiv)/i.test(name));
        if (!tree.isFile(`${folder}/Chart.yaml`) && (!aside || bootstrapped())) folders.push(folder);
      }
    }
    return folders;
  });
}

export function yamlFilesIn(tree: FileTree, folders: readonly string[]): FileEntry[] {
  return folders.flatMap((folder) => tree.children(folder).files.filter(isYaml));
}

/** Where people keep what installs Flux. */
export function isLikelyBootstrap({ path }: FileEntry): boolean {
  return /(^|\/)(flux-?(system|instance|operator)|bootstrap)\/|(^|\/)flux(cd)?\/[^/]*$|(gotk|flux|instance)[^/]*$/i.test(
    path,
  );
}
