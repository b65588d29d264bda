import { isDeepStrictEqual } from "node:util";
import { pickVariants } from "../changelog/description-variants.js";
import { CONFIG_FILE } from "../config/load.js";
import { matchesName } from "../config/pattern.js";
import type { Variant } from "../config/variant.js";
import { variantsOf } from "../config/variants.js";
import { rootPath } from "../rehearsal/root.js";
import { CheckError } from "../support/errors.js";
import type { Revision, Run } from "./run.js";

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

export async function selectVariants({ head, options }: Run): Promise<VariantSelection> {
  const all = await variantsOf(head.configuration, head.snapshot.tree);
  if (all.length === 0) {
    throw new CheckError(
      `found nothing to check in ${head.snapshot.label}: no flux bootstrap layout, FluxInstance or folder of Flux ` +
        `Kustomizations. Name the roots under "variants" in ${CONFIG_FILE}`,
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

/** Variants pair by name, and one that was only renamed pairs by its root. */
export async function pairVariants(older: Revision, heads: Variant[]): Promise<Pairing> {
  const olds = await variantsOf(older.configuration, older.snapshot.tree);
  const pairs = new Map(heads.map((head) => [head, olds.find(({ name }) => name === head.name)]));
  const unpaired = olds.filter((old) => !heads.some(({ name }) => name === old.name));
  for (const [head, counterpart] of pairs) {
    const index = counterpart ? -1 : unpaired.findIndex((old) => hasSameRoot(old, head));
    if (index >= 0) pairs.set(head, unpaired.splice(index, 1)[0]);
  }
  const madeOptional = heads.filter((head) => head.optional && pairs.get(head)?.optional === false);
  return { counterpartOf: (head) => pairs.get(head), dropped: [...unpaired, ...madeOptional].map(({ name }) => name) };
}

function hasSameRoot({ root: a }: Variant, { root: b }: Variant): boolean {
  return a.kind === "path" && b.kind === "path" ? rootPath(a) === rootPath(b) : isDeepStrictEqual(a, b);
}
