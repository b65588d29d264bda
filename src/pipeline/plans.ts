import { packedFolderOf } from "../discovery/bootstrap.js";
import { readExisting } from "../config/existing.js";
import { DEFAULT_KUBE_VERSION, detectFluxVersion, NEWEST_FLUX } from "../discovery/flux-version.js";
import type { Variant } from "../config/variant.js";
import { formatRef } from "../kube/object.js";
import { breakageOf } from "../model/breakage.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import { emptyPlan, planBase, planHead } from "../plan/planner.js";
import { rootExists, rootPath } from "../controllers/flux/root.js";
import type { VariantInputs } from "../plan/unit-renderer.js";
import type { RenderFailure } from "../render/contract.js";
import { CheckError } from "../support/errors.js";
import type { ConfiguredSnapshot, Run } from "./run.js";

/** One variant before and after. */
export interface Plans {
  base: Plan;
  head: Plan;
  headInputs: VariantInputs;
}

/**
 * `versions` is the side whose Kubernetes and Flux versions apply. Both sides of a rehearsal use the head's, so that
 * a Flux upgrade alone does not make every unit look touched.
 */
export async function inputsOf(run: Run, revision: ConfiguredSnapshot, variant: Variant, versions?: VariantInputs): Promise<VariantInputs> {
  const { snapshot, configuration } = revision;
  const { kubeVersion = DEFAULT_KUBE_VERSION, fluxVersion } = run.head.configuration.config;
  const own = await readExisting(snapshot.tree, variant.existing, { strict: !versions });
  run.services.secrets.addSecrets(own);
  run.services.secrets.plain.add(variant.name);
  const stated = versions?.fluxVersion ?? fluxVersion ?? (await detectFluxVersion(snapshot.tree, variant));
  return {
    variant,
    snapshot,
    // What lives outside Git was there before the change that tells us of it.
    existing: [...own, ...(versions?.existing ?? [])],
    sourceMap: withFallback(configuration.config.sources, { ...versions?.sourceMap, ...packedFolderOf(variant.root) }),
    kubeVersion,
    fluxVersion: stated ?? NEWEST_FLUX,
    fluxVersionAssumed: versions?.fluxVersionAssumed ?? stated === undefined,
    services: run.services,
  };
}

function withFallback(own: Record<string, string>, fallback: Record<string, string> = {}): Record<string, string> {
  return { ...own, ...fallback, ...own };
}

function requireRoot({ head: { configuration } }: Run, { variant: { name, root }, snapshot }: VariantInputs): void {
  if (rootExists(root, snapshot.tree)) return;
  throw new CheckError(
    `the ${root.kind} ${rootPath(root)} of variant "${name}" does not exist in the head (${snapshot.label})\n` +
      "fix: correct it, or remove the variant if its cluster is gone",
    { file: configuration.file, line: configuration.lineOf("variants") },
  );
}

export async function planBoth(run: Run, older: ConfiguredSnapshot, old: Variant | undefined, headInputs: VariantInputs): Promise<Plans> {
  requireRoot(run, headInputs);
  const base = old ? await planBase(await inputsOf(run, older, old, headInputs)) : emptyPlan();
  return { base, head: await planHead(headInputs, base), headInputs };
}

/** Ends the run if the root does not render for a reason that is no finding, since nothing can then be checked. */
export function requireRenderedRoot(plans: Plans): void {
  const { root } = plans.head;
  if (root?.failure && !breakageOf(root, plans.base, plans.head)) throw unrendered(root, root.failure, plans);
}

/** For the commands that have no findings: also ends the run if the head breaks a unit. */
export function requireRenderedHead(plans: Plans): void {
  requireRenderedRoot(plans);
  for (const unit of plans.head.units.values()) {
    const failure = breakageOf(unit, plans.base, plans.head);
    if (failure) throw unrendered(unit, failure, plans);
  }
}

function unrendered({ ref }: PlannedUnit, { message, details }: RenderFailure, { headInputs }: Plans): CheckError {
  const where = `variant "${headInputs.variant.name}", head (${headInputs.snapshot.label})`;
  const reason = `${formatRef(ref)} does not render in ${where}: ${message}`;
  return new CheckError(details.remedy ? `${reason}\nfix: ${details.remedy}` : reason, details.location);
}
