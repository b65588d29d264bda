import { posix } from "node:path";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { inNamespace, isKind, type KubeObject } from "../kube/object.js";
import { CONFIG_MAP, FLUX_INSTANCE, FLUX_NAMESPACE, HELM_RELEASE, KUSTOMIZATION } from "../kube/well-known.js";
import { toObjects } from "../kube/yaml.js";
import { fieldsAt, isFields, listAt, mergeFields, textAt, valueAt } from "../support/data.js";
import { decodeText } from "../support/text.js";
import { withPatches } from "./root-patches.js";
import {
  documentsIn,
  folderOf,
  foldersAt,
  hintsOf,
  isWithin,
  kustomizationFile,
  objectsIn,
  parseLeniently,
} from "./scan.js";
import type { Variant } from "../config/variant.js";

/** A folder that Flux is told to apply, and the file that says so. */
export interface Bootstrap {
  path: string;
  sync: KubeObject;
  file: string;
}

export interface Instance {
  namespace: string;
  /** A FluxInstance's `spec`, or the chart values that become it. */
  spec: unknown;
  file: string;
}

export async function bootstrapsIn(tree: FileTree, files: readonly FileEntry[]): Promise<Bootstrap[]> {
  const written = (await hintsOf(files)).filter(
    ({ file, units, paths }) =>
      units &&
      (isSyncFile(file) || paths.some((path) => foldersAt(tree, path).some((folder) => isWithin(file.path, folder)))),
  );
  const found = [
    ...(await Promise.all(written.map(({ file }) => writtenByBootstrap(tree, file)))).flat(),
    ...(await instancesIn(files)).flatMap((instance) => madeByOperator(tree, instance)),
  ];
  // Where a stale copy names the same folder, the one that the folder itself holds is in force.
  return found.sort((a, b) => Number(isWithin(b.file, b.path)) - Number(isWithin(a.file, a.path)));
}

const isSyncFile = (file: FileEntry) => posix.basename(file.path) === "gotk-sync.yaml";

async function writtenByBootstrap(tree: FileTree, file: FileEntry): Promise<Bootstrap[]> {
  const found: Bootstrap[] = [];
  for (const object of await objectsIn(file)) {
    // `flux bootstrap` names the Kustomization and its source after Flux's namespace.
    const { name, namespace = FLUX_NAMESPACE } = object.metadata;
    const conventional = name === namespace && textAt(object, "spec", "sourceRef", "name") === name;
    if (!isKind(object, KUSTOMIZATION) || !(conventional || isSyncFile(file))) continue;
    const sync = await asApplied(tree, folderOf(file.path), object);
    for (const path of foldersAt(tree, textAt(sync, "spec", "path") ?? "")) {
      // A tenant's Kustomization is named after its namespace too, and applies the root of another repository.
      const isTenant = path === "" && !isSyncFile(file) && namespace !== FLUX_NAMESPACE && folderOf(file.path) !== name;
      if (isTenant) continue;
      if (isWithin(file.path, path) || (conventional && isSyncFile(file))) found.push({ path, sync, file: file.path });
    }
  }
  return found;
}

/** The Kustomization with the namespace and patches of the folder's kustomization file. */
export async function asApplied(tree: FileTree, folder: string, object: KubeObject): Promise<KubeObject> {
  const neighbour = kustomizationFile(tree, folder);
  const [kustomization] = neighbour ? await documentsIn(neighbour) : [];
  const entries = [
    ...listAt(kustomization, "patchesStrategicMerge").map((patch) => ({ path: patch, patch })),
    ...listAt(kustomization, "patches"),
  ];
  const patches = entries.filter(isFields).map(async (entry) => {
    const source = tree.entry(treePath(folder, textAt(entry, "path") ?? "") ?? "");
    return source?.type === "file" ? { ...entry, patch: decodeText(await source.read()) } : entry;
  });
  const namespace = textAt(kustomization, "namespace") ?? object.metadata.namespace ?? FLUX_NAMESPACE;
  return withPatches(inNamespace(object, namespace), await Promise.all(patches));
}

export async function instancesIn(files: readonly FileEntry[]): Promise<Instance[]> {
  const found = (await hintsOf(files))
    .filter(({ instance }) => instance)
    .map(async ({ file }) =>
      (await documentsIn(file)).flatMap(describedInstances).map((instance) => ({ ...instance, file: file.path })),
    );
  return (await Promise.all(found)).flat();
}

function describedInstances(document: unknown): Omit<Instance, "file">[] {
  const [object] = toObjects(document);
  const namespace = textAt(object, "spec", "targetNamespace") ?? object?.metadata.namespace ?? FLUX_NAMESPACE;
  if (object && isKind(object, FLUX_INSTANCE)) return [{ namespace, spec: object.spec }];
  return chartValuesIn(document, object)
    .map((values) => valueAt(values, "instance"))
    .filter((spec) => textAt(spec, "sync", "url") ?? textAt(spec, "sync", "path") ?? valueAt(spec, "distribution"))
    .map((spec) => ({ namespace, spec }));
}

function chartValuesIn(document: unknown, object: KubeObject | undefined): unknown[] {
  if (!object) return [document];
  if (isKind(object, HELM_RELEASE)) return [valueAt(object, "spec", "values")];
  const entries = isKind(object, CONFIG_MAP) ? Object.values(fieldsAt(object, "data")) : [];
  return entries.filter((entry) => typeof entry === "string").flatMap(parseLeniently);
}

/** flux-operator makes the root Kustomization from `sync`; it is nowhere in Git. */
function madeByOperator(tree: FileTree, { namespace, spec, file }: Instance): Bootstrap[] {
  if (!isFields(valueAt(spec, "sync"))) return [];
  const name = textAt(spec, "sync", "name") ?? namespace;
  const kind = textAt(spec, "sync", "kind") ?? "GitRepository";
  const multitenant = valueAt(spec, "cluster", "multitenant") === true;
  const generated = {
    apiVersion: `${KUSTOMIZATION.group}/v1`,
    kind: KUSTOMIZATION.kind,
    metadata: { name, namespace, labels: { "app.kubernetes.io/managed-by": "flux-operator" } },
    spec: {
      interval: "10m0s",
      path: textAt(spec, "sync", "path") ?? "",
      prune: true,
      sourceRef: { kind, name },
      ...(multitenant && { serviceAccountName: "kustomize-controller" }),
    },
  };
  const sync = withPatches(generated, listAt(spec, "kustomize", "patches"));
  const written = textAt(sync, "spec", "path") ?? "";
  // A template whose whole path is a variable, as Terraform's may be, says nothing about where clusters are.
  if (written.includes("${") && !/\w/.test(written.replace(/\$\{[^}]*\}/g, ""))) return [];
  return (
    (kind === "GitRepository" ? foldersAt(tree, written) : foldersInArtifact(tree, written, file))
      // The root of an artifact is whichever folder was pushed, which nothing here tells.
      .filter((path) => path !== "" || (kind === "GitRepository" && written !== ""))
      .filter((path) => !written.includes("${") || !/(^|\/)_?(base|common|shared|template)s?$/.test(path))
      .map((path) => ({
        path,
        sync: written.includes("${") ? { ...sync, spec: mergeFields(fieldsAt(sync, "spec"), { path }) } : sync,
        file,
      }))
  );
}

/** A pipeline may pack any folder into the artifact, most likely one above the file that speaks of it. */
function foldersInArtifact(tree: FileTree, written: string, file: string): string[] {
  let found = foldersAt(tree, written);
  for (let above = folderOf(file); found.length === 0 && above !== ""; above = folderOf(above)) {
    found = foldersAt(tree, `${above}/${written}`);
  }
  return found;
}

/** The folder that the root's artifact holds, where that is not the whole repository. */
export function packedFolderOf(root: Variant["root"]): string | undefined {
  if (root.kind !== "path" || !root.sync) return undefined;
  const inArtifact = treePath((textAt(root.sync, "spec", "path") ?? "").replace(/^\/+/, ""));
  if (inArtifact === "") return root.path || undefined;
  return inArtifact && root.path.endsWith(`/${inArtifact}`) ? root.path.slice(0, -inArtifact.length - 1) : undefined;
}
