import { posix } from "node:path";
import type { FileEntry, FileTree } from "../git/file-tree.js";
import { getOrCreate } from "../support/collections.js";
import { valueAt } from "../support/data.js";
import { instancesIn } from "./bootstrap.js";
import { bootstrapOf } from "./discover.js";
import { isLikelyBootstrap, searchedFolders, yamlFilesIn } from "./layout.js";
import { folderOf, isWithin } from "./scan.js";
import type { Variant } from "../config/variant.js";

export const NEWEST_FLUX = "2.9";
export const DEFAULT_KUBE_VERSION = "1.34";

interface Mention {
  file: string;
  /** Undefined for a range that follows new releases. */
  version: string | undefined;
}

const STATED_VERSION = [
  /^# Flux Version: v?(\d+\.\d+\.\d+)/m,
  /app\.kubernetes\.io\/part-of"?: "?flux"?,?\s+"?app\.kubernetes\.io\/version"?: "?v?(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/manifests\/install\?ref=v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/releases\/download\/v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux-manifests\s+ref:\s+tag: "?v(\d+\.\d+\.\d+)/,
];

const mentionsByTree = new WeakMap<FileTree, Promise<Mention[]>>();
const statedByFile = new Map<string, Promise<string | undefined>>();

/** The Flux version that the repository installs on this cluster: major and minor, and the patch where it is pinned. */
export async function detectFluxVersion(tree: FileTree, { root }: Variant): Promise<string | undefined> {
  const mentions = await getOrCreate(mentionsByTree, tree, () => findMentions(tree));
  const start = root.kind === "path" ? root.path : root.chart;
  const bootstrap = root.kind === "path" ? await bootstrapOf(tree, start) : undefined;
  const own = mentions.filter(({ file }) => file === bootstrap?.file);
  // The nearest mentions decide. Where they disagree they belong to other clusters.
  for (let folder = start; ; folder = folderOf(folder)) {
    const near = own.length > 0 ? own : mentions.filter(({ file }) => isWithin(file, folder));
    if (near.length > 0 || folder === "") {
      return new Set(near.map(({ version }) => version)).size === 1 ? near[0]?.version : undefined;
    }
  }
}

async function findMentions(tree: FileTree): Promise<Mention[]> {
  const files = yamlFilesIn(tree, searchedFolders(tree)).filter(isLikelyBootstrap);
  const instances = (await instancesIn(files)).map(({ file, spec }) => ({
    file,
    version: pinnedBy(valueAt(spec, "distribution", "version")),
  }));
  const installers = files.filter(({ path }) => /^(gotk-comp|flux|install|kustomization)/.test(posix.basename(path)));
  const stated = await Promise.all(
    installers.map(async (file) => ({ file: file.path, version: await statedIn(file) })),
  );
  return [...instances, ...stated.filter(({ version }) => version !== undefined)];
}

function statedIn(file: FileEntry): Promise<string | undefined> {
  return getOrCreate(statedByFile, file.id, async () => {
    const text = (await file.read()).toString("latin1");
    for (const pattern of STATED_VERSION) {
      const version = pattern.exec(text)?.[1];
      if (version) return version;
    }
    return undefined;
  });
}

/** "2.7.x" and "~2.7.1" fix the minor version; "2.x" and ">=2.7" do not. */
function pinnedBy(range: unknown): string | undefined {
  if (typeof range !== "string" && typeof range !== "number") return undefined;
  const [, tilde, minor, patch = ""] = /^(~?)=?v?(\d+\.\d+)(?:(\.\d+)|\.[x*])?(?:-\w+)?$/.exec(String(range)) ?? [];
  return minor && (tilde ? minor : minor + patch);
}
