import { isDeepStrictEqual } from "node:util";
import { isGuard, POLICY_EXCEPTION } from "../admission/guard-kinds.js";
import { readExisting } from "../config/existing.js";
import { type LoadedConfig, NO_CONFIG } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { rootExists, rootPath, type Variant } from "../config/variant.js";
import { detectFluxVersion } from "../discovery/flux-version.js";
import { variantsOf } from "../discovery/variants.js";
import type { FileTree } from "../git/file-tree.js";
import { keyOf, refOf } from "../kube/object.js";
import { CheckError } from "../support/errors.js";
import { explain } from "./explanation.js";
import type { ChangeContext, Draft, Rule } from "./rule.js";
import { type Loosening, LOOSENINGS, missing } from "./shared/loosened-settings.js";
import { nameOf } from "./shared/wording.js";

export const WEAKENED_CHECK = "weakened-check";
export const STRICTNESS = ["off", "notice", "warning", "error"] as const;

const CHART_INPUTS = ["release", "namespace", "valuesFiles", "values"] as const;

/** Takes the rule list late, as it stands in that list itself. */
export const weakenedCheck = (rules: () => readonly Rule[]): Rule => ({
  id: WEAKENED_CHECK,
  severity: "warning",
  neverAccepted: "it shows where a change silences its own check",
  summary: "The change loosens the configuration that judges it.",
  explanation:
    "The configuration comes from the change itself, so a change can silence the check that judges it. This finding " +
    "shows reviewers where it does:\n\n" +
    "- it deletes the file, adds or widens a waiver, or lowers a severity, `kubeVersion` or `fluxVersion`;\n" +
    "- it drops a variant, makes it optional, or renders it from another folder or with other values;\n" +
    "- it skips a source, maps it to a folder or drops its mapping, or allows a host;\n" +
    "- it drops from `protect`, `expect`, `upgradeFrom`, `existing` or `descriptionVariants`, or eases `changelog`;\n" +
    "- it edits a policy, or adds an exception, in the files of `existing`.\n\n" +
    "It cannot be waived or accepted, and the base sets its severity, so `weakened-check: error` on the main branch makes such " +
    "edits need a deliberate override.",

  async ofChange(context) {
    const { configuration, baseConfiguration = NO_CONFIG } = context;
    const olds = await baseVariantsOf(context);
    const before = { ...baseConfiguration.config, fluxVersion: await baseFluxVersion(context, olds) };
    const after = configuration.config;
    const byKey: Record<string, Loosening[]> = {
      variants: loosenedVariants(context, olds),
      existing: await loosenedExisting(context, olds),
      rules: rules().flatMap((rule) => loweredSeverity(rule, before, after)),
      ...Object.fromEntries(Object.entries(LOOSENINGS).map(([key, compare]) => [key, compare(before, after)])),
    };
    const isDeleted = configuration === NO_CONFIG && baseConfiguration !== NO_CONFIG;
    const draft = ([message, ...path]: Loosening): Draft => ({
      explanation: explain(`this change ${message}`),
      location: isDeleted ? { ...placeIn(baseConfiguration, path), side: "base" } : placeIn(configuration, path),
    });
    const drafts = Object.entries(byKey).flatMap(([key, all]) =>
      all.map(([message, ...place]) => draft([message, key, ...place])),
    );
    if (isDeleted) return [draft([`deletes ${baseConfiguration.file}, so the defaults judge it`]), ...drafts];
    return configuration === NO_CONFIG ? drafts.map(({ explanation }) => ({ explanation })) : drafts;
  },
});

const placeIn = (loaded: LoadedConfig, path: (string | number)[]) => ({
  file: loaded.file,
  line: loaded.lineOf(...path),
});

function loweredSeverity({ id, severity }: Rule, before: Config, after: Config): Loosening[] {
  const [from, to] = [before.rules[id] ?? severity, after.rules[id] ?? severity];
  return STRICTNESS.indexOf(to) < STRICTNESS.indexOf(from) ? [[`lowers ${id} from ${from} to ${to}`, id]] : [];
}

/** By the base's own file, or else by discovery. The head's stand for them where the keys that shape them are equal. */
async function baseVariantsOf(context: ChangeContext): Promise<Variant[]> {
  const { configuration, baseConfiguration = NO_CONFIG, trees, variants } = context;
  const shape = ({ config }: LoadedConfig) => [config.variants, config.existing];
  if (isDeepStrictEqual(shape(baseConfiguration), shape(configuration))) return variants;
  return orNone(variantsOf(baseConfiguration, trees.base));
}

/** A version that the change states for the first time takes the place of the one in the repository. */
async function baseFluxVersion(context: ChangeContext, [variant]: Variant[]): Promise<string | undefined> {
  const stated = context.baseConfiguration?.config.fluxVersion;
  if (stated !== undefined || context.configuration.config.fluxVersion === undefined || !variant) return stated;
  return detectFluxVersion(context.trees.base, variant);
}

function loosenedVariants({ variants, droppedVariants, trees }: ChangeContext, olds: Variant[]): Loosening[] {
  const drops = (name: string): Loosening => [`drops the variant "${name}", so it is no longer checked`];
  const edits = olds.flatMap(({ name, root, optional }): Loosening[] => {
    if (droppedVariants.includes(name) || olds === variants) return [];
    const heirs = variants.filter((it) => it.root.kind === root.kind && rootPath(it.root) === rootPath(root));
    const namesake = variants.find((it) => it.name === name);
    // A folder that is gone was moved, and the variant is rehearsed from the old one to the new.
    if (!rootExists(root, trees.head)) return [];
    if (namesake && !heirs.includes(namesake)) {
      return [
        [`points the variant "${name}" from ${rootPath(root)}, which is still there, to ${rootPath(namesake.root)}`],
      ];
    }
    if (heirs.every((it) => it.optional && !optional)) return [drops(name)];
    const now = namesake?.root;
    if (root.kind !== "chart" || now?.kind !== "chart") return [];
    const edited = CHART_INPUTS.filter((key) => !isDeepStrictEqual(root[key], now[key]));
    return edited.length > 0 ? [[`renders the variant "${name}" with other ${edited.join(" and ")}`]] : [];
  });
  return [...droppedVariants.map(drops), ...edits];
}

async function loosenedExisting({ variants, trees }: ChangeContext, olds: Variant[]): Promise<Loosening[]> {
  const globsOf = (all: Variant[]) => [...new Set(all.flatMap(({ existing }) => existing))];
  const dropped = olds.flatMap((old) => {
    const namesakes = variants.filter(({ name }) => name === old.name);
    return missing(old.existing, globsOf(namesakes.length > 0 ? namesakes : variants));
  });
  const guardsIn = async (tree: FileTree, globs: string[]) =>
    (await orNone(readExisting(tree, globs))).filter((object) => isGuard(refOf(object)));
  const before = await guardsIn(trees.base, globsOf(olds));
  const after = await guardsIn(trees.head, globsOf(variants));
  const known = new Set(before.map(keyOf));
  const eased = missing(after, before).filter((it) => known.has(keyOf(it)) || it.kind === POLICY_EXCEPTION.kind);
  const stays = new Set(after.map(keyOf));
  const gone = dropped.length > 0 ? [] : before.filter((object) => !stays.has(keyOf(object))).map(nameOf);
  return [
    ...[...new Set([...dropped, ...gone])].map((what): Loosening => [`drops ${what} from existing`]),
    ...eased.map((it): Loosening => [`${known.has(keyOf(it)) ? "edits" : "adds"} ${nameOf(it)} under existing`]),
  ];
}

/** The change that repairs a file must be able to pass, and a fault of the head's is reported where it is rendered. */
function orNone<T>(reading: Promise<T[]>): Promise<T[]> {
  return reading.catch((error: unknown) => {
    if (error instanceof CheckError) return [];
    throw error;
  });
}
