import { readExisting } from "../config/existing.js";
import { rootExists, rootPath, type Variant } from "../config/variant.js";
import { CONTROLLERS } from "../controllers/all.js";
import { Demand } from "../coverage/demand.js";
import { leadsOf } from "../coverage/recognition.js";
import { packedFolderOf } from "../discovery/bootstrap.js";
import { DEFAULT_KUBE_VERSION, detectFluxVersion, NEWEST_FLUX } from "../discovery/flux-version.js";
import { formatRef } from "../kube/object.js";
import { breakageOf } from "../model/breakage.js";
import { Plan, type PlannedUnit, type VariantInputs } from "../model/plan.js";
import { MAX_UNIT_DEPTH } from "../plan/limits.js";
import { planBase, planHead } from "../plan/planner.js";
import { clusterTreeOf, type RenderFailure } from "../sources/artifact.js";
import { CheckError } from "../support/errors.js";
import type { ConfiguredSnapshot, Run } from "./run.js";

/** One variant before and after. */
export interface Plans {
  base: Plan;
  head: Plan;
  headInputs: VariantInputs;
}

export async function headInputsOf({ head, fleet, services }: Run, variant: Variant): Promise<VariantInputs> {
  const { snapshot, configuration } = head;
  const settings = { ...fleet?.configuration.config, ...configuration.config };
  const { kubeVersion, fluxVersion, sources } = settings;
  const holdsData = [...configuration.config.holdsData, ...(fleet?.configuration.config.holdsData ?? [])];
  const existing = [
    ...(await readExisting(snapshot.tree, variant.existing, { strict: true })),
    ...(fleet ? await readExisting(fleet.tree, variant.existingInFleet ?? []) : []),
  ];
  const stated = fluxVersion ?? (await detectFluxVersion((fleet ?? snapshot).tree, variant));
  const versions = {
    kubeVersion: kubeVersion ?? DEFAULT_KUBE_VERSION,
    kubeVersionAssumed: kubeVersion === undefined,
    fluxVersion: stated ?? NEWEST_FLUX,
    fluxVersionAssumed: stated === undefined,
  };
  return {
    variant,
    snapshot,
    existing,
    holdsData,
    sourceMap: sources,
    bootstrapFolder: packedFolderOf(variant.root),
    fleet: fleet && { tree: fleet.tree, urls: fleet.urls, sourceMap: fleet.configuration.config.sources },
    ...versions,
    services,
  };
}

/** Uses the head's Kubernetes and Flux versions, so that an upgrade of Flux alone changes no unit. */
export async function baseInputsOf(
  { snapshot, configuration }: ConfiguredSnapshot,
  variant: Variant,
  head: VariantInputs,
): Promise<VariantInputs> {
  // What lives outside Git was there before the change that tells us of it.
  const existing = [...(await readExisting(snapshot.tree, variant.existing, { strict: false })), ...head.existing];
  const sourceMap = withFallback(configuration.config.sources, head.sourceMap);
  // A tenant's change cannot upgrade the Flux of its fleet.
  const installedFlux = head.fleet
    ? head.fluxVersion
    : (configuration.config.fluxVersion ?? (await detectFluxVersion(snapshot.tree, variant)));
  const bootstrapFolder = packedFolderOf(variant.root);
  return { ...head, variant, snapshot, existing, sourceMap, bootstrapFolder, installedFlux };
}

/** The first pattern that matches decides, so the side's own patterns come first. */
function withFallback(own: Record<string, string>, fallback: Record<string, string>): Record<string, string> {
  const added = Object.entries(fallback).filter(([pattern]) => !Object.hasOwn(own, pattern));
  return { ...own, ...Object.fromEntries(added) };
}

function requireRoot({ head: { configuration } }: Run, inputs: VariantInputs): void {
  const { name, root } = inputs.variant;
  if (rootExists(root, clusterTreeOf(inputs))) return;
  const where = inputs.fleet ? "the fleet" : `the head (${inputs.snapshot.label})`;
  throw new CheckError(
    `the ${root.kind} ${rootPath(root)} of variant "${name}" does not exist in ${where}\n` +
      "fix: correct it, or remove the variant if its cluster is gone",
    { file: configuration.file, line: configuration.lineOf("variants") },
  );
}

export async function planBoth(
  run: Run,
  older: ConfiguredSnapshot,
  old: Variant | undefined,
  headInputs: VariantInputs,
): Promise<Plans> {
  requireRoot(run, headInputs);
  const exists = old && rootExists(old.root, (run.fleet ?? older.snapshot).tree);
  const base = exists
    ? await planRecognising(await baseInputsOf(older, old, headInputs), (inputs) => planBase(inputs, CONTROLLERS))
    : new Plan();
  // The base decides for the sources that it has, so that a change cannot pass a folder off as one of them.
  const head = await planRecognising(
    { ...headInputs, recognised: base.inputs?.recognised },
    (inputs) => planHead(inputs, CONTROLLERS, base),
    await leadsOf(base),
  );
  return { base, head, headInputs: head.inputs ?? headInputs };
}

/** Plans again as long as sources turn out to be folders. Those with a key in `decided` are left as they are. */
export async function planRecognising(
  inputs: VariantInputs,
  plan: (inputs: VariantInputs) => Promise<Plan>,
  decided: ReadonlyMap<string, unknown> = new Map(),
): Promise<Plan> {
  const recognised = new Map(inputs.recognised);
  for (let round = 1; ; round++) {
    const planned = await plan({ ...inputs, recognised: new Map(recognised) });
    const before = recognised.size;
    for (const [key, { recognition }] of await leadsOf(planned)) {
      if (recognition && !decided.has(key) && !recognised.has(key)) recognised.set(key, recognition);
    }
    if (recognised.size === before || round === MAX_UNIT_DEPTH) return planned;
  }
}

/** Plans with as few units as the change asks for. Undefined where it asks for all. */
export async function planOnDemand(
  run: Run,
  old: Variant | undefined,
  headInputs: VariantInputs,
): Promise<Plans | undefined> {
  const { expect, upgradeFrom } = run.head.configuration.config;
  // An expectation may speak of any object, and an older release differs in most units.
  const mayDefer = !run.options.renderAll && !run.fleet && expect.length === 0 && upgradeFrom.length === 0;
  const demand = mayDefer ? Demand.of(run.base.snapshot.tree, headInputs) : undefined;
  while (demand) {
    const plans = await planBoth(run, run.base, old, { ...headInputs, deferral: demand });
    const need = await demand.widen(plans.base, plans.head);
    if (need === "all") break;
    if (need === "enough") return plans;
  }
  return undefined;
}

/** Ends the run if the root does not render for a reason that is no finding, since nothing can then be checked. */
export function requireRenderedRoot(plans: Plans): void {
  const { root } = plans.head;
  if (!root?.failure || breakageOf(root, plans.base, plans.head)) return;
  const skip = `mend it; until then, --variant '!${plans.headInputs.variant.name}' checks any other cluster`;
  throw unrendered(root, root.failure, plans, skip);
}

/** For the commands that have no findings: also ends the run if the head breaks a unit. */
export function requireRenderedHead(plans: Plans): void {
  requireRenderedRoot(plans);
  for (const unit of plans.head.units.values()) {
    const failure = breakageOf(unit, plans.base, plans.head);
    if (failure) throw unrendered(unit, failure, plans);
  }
}

function unrendered(
  { ref }: PlannedUnit,
  { message, details }: RenderFailure,
  { headInputs }: Plans,
  otherwise?: string,
): CheckError {
  const where = `variant "${headInputs.variant.name}", head (${headInputs.snapshot.label})`;
  const reason = `${formatRef(ref)} does not render in ${where}: ${message}`;
  const remedy = details.remedy ?? otherwise;
  return new CheckError(remedy ? `${reason}\nfix: ${remedy}` : reason, details.location);
}
