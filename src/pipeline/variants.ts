import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { pickVariants } from "../changelog/description-variants.js";
import { CONFIG_FILE } from "../config/load.js";
import { matchesName } from "../config/pattern.js";
import { rootExists, rootPath, type Variant } from "../config/variant.js";
import { bootstrapOf, discoverVariants } from "../discovery/discover.js";
import { isYaml, objectsIn } from "../discovery/scan.js";
import { variantsOf } from "../discovery/variants.js";
import type { FileTree } from "../git/file-tree.js";
import { sortedBy } from "../support/collections.js";
import { CheckError } from "../support/errors.js";
import type { Fleet } from "./fleet.js";
import type { ConfiguredSnapshot, Run } from "./run.js";

export interface VariantSelection {
  /** All of the head's. */
  all: Variant[];
  /** Those that all shards together rehearse. */
  wanted: Variant[];
  /** Those that this run, or this shard of it, rehearses. */
  chosen: Variant[];
  /** Ticked lines of the description that name no variant. */
  unknown: { line: number; message: string }[];
}

/** A tenant's clusters are its fleet's, unless it lists some itself. Their paths are the fleet's either way. */
async function variantsIn({ configuration, snapshot }: ConfiguredSnapshot, fleet?: Fleet): Promise<Variant[]> {
  if (!fleet) return variantsOf(configuration, snapshot.tree);
  const { variants, existing } = configuration.config;
  if (variants.length > 0) {
    const existingInFleet = fleet.configuration.config.existing;
    return (await variantsOf(configuration, fleet.tree)).map((variant) => ({ ...variant, existingInFleet }));
  }
  const ofFleet = await variantsOf(fleet.configuration, fleet.tree);
  return ofFleet.map((variant) => ({ ...variant, existing, existingInFleet: variant.existing }));
}

/** A cluster is still there when the change only makes the file unreadable by which it was discovered. */
async function withBrokenBootstraps(found: Variant[], { base, head, fleet }: Run): Promise<Variant[]> {
  if (fleet || [base, head].some(({ configuration }) => configuration.config.variants.length > 0)) return found;
  const { existing } = head.configuration.config;
  const kept: Variant[] = [];
  for (const old of await discoverVariants(base.snapshot.tree)) {
    if (found.some((it) => it.name === old.name || hasSameRoot(it, old))) continue;
    const bootstrap = await bootstrapOf(base.snapshot.tree, rootPath(old.root));
    const file = bootstrap && head.snapshot.tree.entry(bootstrap.file);
    if (file && (await objectsIn(file)).length === 0) kept.push({ ...old, existing });
  }
  return sortedBy([...found, ...kept], ({ name }) => name);
}

export async function selectVariants(run: Run): Promise<VariantSelection> {
  const { head, fleet, options } = run;
  const all = await withBrokenBootstraps(await variantsIn(head, fleet), run);
  if (all.length === 0) {
    throw new CheckError(
      `found nothing to check in ${fleet ? `the fleet ${fleet.label}` : head.snapshot.label}: no flux bootstrap ` +
        `layout, FluxInstance or folder of Flux Kustomizations. Name the roots under "variants" in ${CONFIG_FILE}` +
        (fleet
          ? ""
          : "\nif the clusters of another repository apply this one, add `fleet: {url: ITS_GIT_URL}` instead"),
    );
  }
  const { descriptionVariants } = head.configuration.config;
  const picked =
    descriptionVariants && options.description
      ? await pickVariants(options.description, descriptionVariants, all)
      : { names: [], problems: [] };
  const globs = options.variants ?? [];
  const unmatched = globs.find((glob) => !all.some(({ name }) => matchesName(glob, name)));
  if (unmatched !== undefined) {
    throw new CheckError(
      `no variant matches "${unmatched}"; the variants are ${all.map(({ name }) => name).join(", ")}`,
    );
  }
  const wanted = all.filter(({ name, optional }) => {
    const selected = globs.length > 0 ? globs.some((glob) => matchesName(glob, name)) : !optional;
    return selected || picked.names.includes(name);
  });
  if (wanted.length === 0) throw new CheckError("every variant is optional and none is ticked or given with --variant");
  const { index = 1, count = 1 } = options.shard ?? {};
  return {
    all,
    wanted,
    chosen: wanted.filter((_, position) => position % count === index - 1),
    unknown: picked.problems,
  };
}

/** How the head's variants stand to those of an older revision. */
export interface Pairing {
  /** Absent for a cluster that is new. */
  counterpartOf(variant: Variant): Variant | undefined;
  dropped: string[];
}

/** Variants pair by name. One that was renamed pairs by its root, and one whose folder moved by that folder's files. */
export async function pairVariants(run: Run, older: ConfiguredSnapshot, heads: Variant[]): Promise<Pairing> {
  const headTree = run.head.snapshot.tree;
  const wasTenant = run.options.fleet !== undefined || older.ownConfiguration?.config.fleet !== undefined;
  const olds = await variantsIn(older, wasTenant ? run.fleet : undefined);
  if (run.fleet) {
    // The fleet is the same on both sides, so each of its clusters already runs.
    const isKept = (old: Variant) => heads.some((head) => hasSameRoot(old, head) && (old.optional || !head.optional));
    const dropped = olds.filter((old) => (wasTenant ? !isKept(old) : rootExists(old.root, older.snapshot.tree)));
    return { counterpartOf: (head) => head, dropped: dropped.map(({ name }) => name) };
  }
  const pairs = new Map(heads.map((head) => [head, olds.find(({ name }) => name === head.name)]));
  const unpaired = olds.filter((old) => !heads.some(({ name }) => name === old.name));
  for (const [head, counterpart] of pairs) {
    const index = counterpart ? -1 : unpaired.findIndex((old) => hasSameRoot(old, head));
    if (index >= 0) pairs.set(head, unpaired.splice(index, 1)[0]);
  }
  const moves = heads.flatMap((head) =>
    (pairs.get(head) ? [] : unpaired).map(async (old) => {
      const likeness = await likenessOf(old, older.snapshot.tree, head, headTree);
      return { head, old, likeness };
    }),
  );
  for (const { head, old, likeness } of (await Promise.all(moves)).sort((a, b) => b.likeness - a.likeness)) {
    if (likeness < MOVED_FOLDER_LIKENESS || pairs.get(head) || !unpaired.includes(old)) continue;
    pairs.set(head, unpaired.splice(unpaired.indexOf(old), 1)[0]);
  }
  const madeOptional = heads.filter((head) => head.optional && pairs.get(head)?.optional === false);
  return { counterpartOf: (head) => pairs.get(head), dropped: [...unpaired, ...madeOptional].map(({ name }) => name) };
}

/** The likeness at which git, too, takes a delete and an add for a rename. */
const MOVED_FOLDER_LIKENESS = 0.5;

/** The share of names and paths that two roots have in common, apart from their own. All clusters share the rest. */
async function likenessOf(old: Variant, oldTree: FileTree, head: Variant, headTree: FileTree): Promise<number> {
  if (old.root.kind !== head.root.kind) return 0;
  const namesIn = async ({ root }: Variant, tree: FileTree) => {
    const folder = rootPath(root);
    const files = tree.walk(folder).filter((file) => isYaml(file) && !file.path.includes("/flux-system/"));
    const texts = await Promise.all(files.map(({ path }) => tree.readText(path)));
    const values = texts.flatMap((text) => text.match(/(?<=\b(name|path)"?: *"?|- )[\w./-]+(?=[\s",}])/g) ?? []);
    const withoutOwn = (value: string) => value.split("/").filter((part) => part !== posix.basename(folder));
    return new Set(values.filter((value) => value !== "flux-system").map((value) => withoutOwn(value).join("/")));
  };
  const [before, after] = await Promise.all([namesIn(old, oldTree), namesIn(head, headTree)]);
  return [...before].filter((name) => after.has(name)).length / Math.max(1, Math.min(before.size, after.size));
}

function hasSameRoot({ root: a }: Variant, { root: b }: Variant): boolean {
  return a.kind === "path" && b.kind === "path" ? rootPath(a) === rootPath(b) : isDeepStrictEqual(a, b);
}
