import { packedFolderOf } from "../config/discover-bootstrap.js";
import { readExisting } from "../config/existing.js";
import { DEFAULT_KUBE_VERSION, detectFluxVersion, NEWEST_FLUX } from "../config/flux-version.js";
import type { Variant } from "../config/variant.js";
import { formatRef, refOf } from "../kube/object.js";
import { HOME, type Plan, type UnitPlan } from "../rehearsal/plan.js";
import { emptyPlan, planBase, planHead } from "../rehearsal/planner.js";
import { rootExists, rootPath } from "../rehearsal/root.js";
import type { Side } from "../rehearsal/unit-renderer.js";
import { RenderFailure } from "../render/contract.js";
import { flagAt } from "../support/data.js";
import { CheckError } from "../support/errors.js";
import type { Revision, Run } from "./run.js";

/** One variant before and after. */
export interface Plans {
  base: Plan;
  head: Plan;
  headSide: Side;
}

/**
 * `versions` is the side whose Kubernetes and Flux versions apply. Both sides of a rehearsal use the head's, so that
 * a Flux upgrade alone does not make every unit look touched.
 */
export async function sideOf(run: Run, revision: Revision, variant: Variant, versions?: Side): Promise<Side> {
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

function requireRoot({ head: { configuration } }: Run, { variant: { name, root }, snapshot }: Side): void {
  if (rootExists(root, snapshot.tree)) return;
  throw new CheckError(
    `the ${root.kind} ${rootPath(root)} of variant "${name}" does not exist in the head (${snapshot.label})\n` +
      "fix: correct it, or remove the variant if its cluster is gone",
    { file: configuration.file, line: configuration.lineOf("variants") },
  );
}

export async function planBoth(run: Run, older: Revision, old: Variant | undefined, headSide: Side): Promise<Plans> {
  requireRoot(run, headSide);
  const base = old ? await planBase(await sideOf(run, older, old, headSide)) : emptyPlan();
  return { base, head: await planHead(headSide, base), headSide };
}

/** Ends the run if nothing could be checked, or if the head breaks a unit. */
export function requireRenderedHead({ base, head, headSide }: Plans): void {
  for (const unit of head.units.values()) {
    const before = head.counterpartIn(base, unit);
    // What stands below a unit that failed on the base is not new, only newly seen.
    const wasVisible = head.chainOf(unit).every((above) => !head.counterpartIn(base, above)?.failure || above === unit);
    const blamesTheHead = wasVisible && before?.failure?.kind !== "broken" && !flagAt(unit.unit, "spec", "suspend");
    const failure = unit.failure ?? (before?.objects === unit.objects ? undefined : missingNamespace(unit, base, head));
    if (!failure || (unit !== head.root && !(failure.kind === "broken" && blamesTheHead))) continue;
    const { location, remedy } = failure.details;
    const where = `variant "${headSide.variant.name}", head (${headSide.snapshot.label})`;
    const reason = `${formatRef(unit.ref)} does not render in ${where}: ${failure.message}`;
    throw new CheckError(remedy ? `${reason}\nfix: ${remedy}` : reason, location);
  }
}

/** kustomize-controller gives no default namespace. One that the base lacks too must come from somewhere unseen. */
function missingNamespace(unit: UnitPlan, base: Plan, head: Plan): RenderFailure | undefined {
  if (unit.site !== HOME || head.counterpartIn(base, unit)?.failure) return undefined;
  const homeless = unit.objects.find((object) => {
    const kind = object.metadata.namespace ? undefined : head.store.kinds.find(refOf(object));
    return kind?.namespaced && kind.origin !== "assumed" && !base.store.get(refOf(object));
  });
  if (!homeless || base.units.size === 0) return undefined;
  return new RenderFailure("broken", `${formatRef(refOf(homeless))} has no namespace, so Flux cannot apply it`, {
    remedy: "set metadata.namespace, the kustomization file's namespace, or the unit's targetNamespace",
  });
}
