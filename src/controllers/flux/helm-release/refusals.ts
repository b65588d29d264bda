// What ends an install or upgrade, although the API server would take each of its manifests.
import { isDeepStrictEqual } from "node:util";
import { fluxIsAtLeast } from "../../../kube/flux-version.js";
import { kindDefinedBy } from "../../../kube/kinds.js";
import { formatRef, isKind, keyOf, type KubeObject, refOf, versionOf } from "../../../kube/object.js";
import { CRD, PERSISTENT_VOLUME_CLAIM } from "../../../kube/well-known.js";
import type { ControllerContext, HeadRendering } from "../../../model/controller.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../../model/plan.js";
import { MAX_RELEASE_BYTES } from "../../../render/helm/limits.js";
import { hookStrategyOf } from "../../../render/helm/post-render.js";
import type { Rendering } from "../../../render/rendering.js";
import { RenderFailure } from "../../../sources/artifact.js";
import { uniqueBy } from "../../../support/collections.js";
import { flagAt, textAt } from "../../../support/data.js";
import { appliersOf } from "../appliers.js";
import { UnitWriter } from "../unit-writer.js";
import { ONLY_SERVER_SIDE, replaceCrds } from "./crds.js";

/** The base is taken to work, so a repeat in it shows that something unseen mends the chart's output. */
export function refuseRepeats({
  unit,
  rendering,
  root,
  base,
  inputs,
}: HeadRendering): Promise<RenderFailure> | undefined {
  const flux = { fluxVersion: inputs.fluxVersion, cluster: base.store, bootstrapSource: root.source };
  const strategy = inputs.fluxVersionAssumed ? "nohooks" : hookStrategyOf(unit, flux);
  const repeatIn = (side?: Rendering) => side?.release?.repeats.find(({ under }) => under.includes(strategy));
  const repeat = repeatIn(rendering);
  if (!repeat || repeatIn(base.units.get(keyOf(unit))?.rendering)) return undefined;
  const { reason, file, remedy } = repeat;
  const message = `${reason}; Helm lets that pass, but helm-controller's post-renderer does not`;
  const kind = rendering.doubts.length > 0 ? "unreachable" : "broken";
  return Promise.resolve(new RenderFailure(kind, message, { location: file ? { file } : undefined, remedy }));
}

/** The steps of an install or, given the installed release, an upgrade that come before its hooks, in Helm's order. */
export async function prepareAction(
  before: PlannedUnit | undefined,
  after: PlannedUnit,
  context: ControllerContext,
): Promise<void> {
  if (after.failure) return;
  const writer = new UnitWriter(before, after, context);
  await replaceCrds(writer);
  if (before) await readStoredManifest(before, writer);
  if (!before?.failure) requireOwnership(before, writer);
  await storeRelease(before, writer);
}

/**
 * Client-side, `upgrade.force` replaces each object whole, and a bound claim may not lose the `volumeName` that the
 * cluster gave it. The base is taken to work, so this counts only where the change turns that on.
 */
export function refuseReplacedClaims(before: PlannedUnit, after: PlannedUnit, context: ControllerContext): void {
  const isForced = ({ unit }: PlannedUnit) => flagAt(unit, "spec", "upgrade", "force");
  if (!isForced(after) || isForced(before) || after.failure) return;
  const { base, head } = context;
  const appliers = appliersOf(after.unit, true, { base, inputs: head.inputs, home: context.after(HOME_CLUSTER) });
  if (!appliers.includes("helm-client-side")) return;
  const message = "spec: Forbidden: spec is immutable after creation; upgrade.force sends it without its volumeName";
  const problems = [{ path: ["spec"], message, effect: "invalid" as const, fix: "Drop spec.upgrade.force." }];
  const doubt = "it passes if the claim is not bound, or if Helm applies the release server-side";
  for (const object of after.objects.filter((one) => isKind(one, PERSISTENT_VOLUME_CLAIM))) {
    if (textAt(object, "spec", "volumeName") || !context.before(after.clusterId).get(refOf(object))) continue;
    new UnitWriter(before, after, context).fail({ object }, { ok: false, reason: "Invalid", message, problems, doubt });
  }
}

/** An upgrade resolves every kind of the stored manifest first, and so fails even if the new manifest is right. */
async function readStoredManifest(before: PlannedUnit, writer: UnitWriter): Promise<void> {
  const typeOf = ({ apiVersion, kind }: KubeObject) => `${apiVersion} ${kind}`;
  // What the new manifest still has is judged as its own write.
  const kept = new Set(writer.owner.objects.map(typeOf));
  for (const object of uniqueBy(before.objects, typeOf).filter((old) => !kept.has(typeOf(old)))) {
    const loss = await lossOfApi(object, before, writer);
    if (!loss) continue;
    const { apiVersion, kind } = object;
    const message = `unable to build kubernetes objects from current release manifest: no matches for kind "${kind}" in version "${apiVersion}"`;
    const problems = [{ path: ["apiVersion"], message, effect: "malformed" as const, fix: loss.fix }];
    writer.fail(
      { object },
      { ok: false, reason: "Invalid", message, problems, doubt: loss.doubt },
      { beforeRevision: true, inStoredManifest: true },
    );
  }
}

const RELEASE_FIRST = "Merge the release's change first, and drop the API in a later merge.";

async function lossOfApi(
  object: KubeObject,
  before: PlannedUnit,
  { owner, context }: UnitWriter,
): Promise<{ fix: string; doubt?: string } | undefined> {
  const { base, head } = context;
  const { clusterId } = owner;
  const version = versionOf(object.apiVersion);
  const type = context.before(clusterId).kinds.find(refOf(object));
  if (type?.origin !== "crd") return clusterId === HOME_CLUSTER ? lossOfBuiltInApi(object, context) : undefined;

  const crd = { ...CRD, name: `${type.plural}.${type.group}` };
  const now = context.after(clusterId).get(crd);
  // A CRD that leaves Git stays in the cluster unless it has been pruned.
  const isServed = now ? kindDefinedBy(now)?.versions.includes(version) : context.live(clusterId).get(crd);
  const holders = [head, base].flatMap((plan) => plan.ownersOf(clusterId, crd));
  // A CRD among the release's own templates changes only after Helm has read the manifest.
  if (isServed || !type.versions.includes(version) || holders.some(({ key }) => key === before.key)) return undefined;

  const isOwn = now !== undefined && owner.untracked.includes(now);
  if (isOwn && (owner.crdPolicy === "create" || owner.crdPolicy === "skip")) return undefined;
  if (isOwn) return { fix: RELEASE_FIRST, doubt: owner.crdPolicy === "unknown" ? ONLY_SERVER_SIDE : undefined };
  // The upgrade comes with a new spec, whose unit has applied the CRD by then or waits for the one that does.
  const [holder] = head.ownersOf(clusterId, crd);
  const comesLater =
    holder &&
    !holder.rendering?.release &&
    head
      .chainOf(owner)
      .slice(-2, -1)
      .some((parent) => head.withDependents(holder).has(parent));
  const isOrdered = comesLater && before.job.chart?.id === owner.job.chart?.id;
  const race = `nothing orders the upgrade and the change to ${formatRef(crd)}, and the upgrade passes if it comes first`;
  return { fix: RELEASE_FIRST, doubt: isOrdered ? undefined : race };
}

/** Only a version that the configuration or the repository states says that an API of Kubernetes or Flux is gone. */
async function lossOfBuiltInApi(object: KubeObject, { head: { inputs } }: ControllerContext) {
  const { servingOf } = await import("../../../cluster/validation/served.js");
  const removedIn = inputs && servingOf(object, inputs)?.removedIn;
  if (!removedIn || (removedIn.startsWith("Flux") ? inputs.fluxVersionAssumed : inputs.kubeVersionAssumed)) return;
  return {
    fix: "Upgrade the release before the cluster, or rewrite the stored manifest with helm-mapkubeapis.",
    doubt: `${removedIn} removed that API, and Git does not show whether the cluster runs that version yet`,
  };
}

/**
 * Helm refuses a new object that exists, unless it is marked as the release's own. Flux 2.4 always takes it over, and
 * later versions do unless told not to.
 * https://github.com/helm/helm/blob/v4.2.4/pkg/action/validate.go
 */
function requireOwnership(before: PlannedUnit | undefined, writer: UnitWriter): void {
  const { owner, context } = writer;
  const { fluxVersion = "" } = context.head.inputs ?? {};
  const isDisabled = flagAt(owner.unit, "spec", before ? "upgrade" : "install", "disableTakeOwnership");
  if (fluxIsAtLeast(fluxVersion, 4) && !(isDisabled && fluxIsAtLeast(fluxVersion, 5))) return;
  const stored = new Set(before?.objects.map(keyOf));
  for (const object of owner.objects.filter((one) => !stored.has(keyOf(one)))) {
    const ref = refOf(object);
    const live = context.before(owner.clusterId).get(ref) && context.live(owner.clusterId).get(ref);
    // The unit that holds the object may hand it over in this same merge.
    const others = context.head.ownersOf(owner.clusterId, ref).filter((other) => other !== owner);
    const forms = others.flatMap(({ objects }) => objects.filter((one) => keyOf(one) === keyOf(object)));
    if (!live || [live, ...forms].some((form) => isDeepStrictEqual(releaseMarks(form), releaseMarks(object)))) continue;
    const marks = Object.entries(releaseMarks(object)).map(([key, value = ""]) => `${key}: ${value}`);
    const message = `it exists and cannot be imported into the current release, which needs ${marks.join(", ")}`;
    writer.fail({ object }, { ok: false, reason: "AlreadyExists", message }, { beforeRevision: true });
  }
}

function releaseMarks({ metadata: { labels, annotations } }: KubeObject) {
  const [manager, name, namespace] = [
    "app.kubernetes.io/managed-by",
    "meta.helm.sh/release-name",
    "meta.helm.sh/release-namespace",
  ] as const;
  return { [manager]: labels?.[manager], [name]: annotations?.[name], [namespace]: annotations?.[namespace] };
}

/** How far the estimate of a release's size may be off, and how much growth is worth a word near the limit. */
const [MARGIN, NOTABLE_GROWTH] = [0.05 * MAX_RELEASE_BYTES, 0.01 * MAX_RELEASE_BYTES];

async function storeRelease(before: PlannedUnit | undefined, writer: UnitWriter): Promise<void> {
  const sizeOf = async ({ job, rendering }: PlannedUnit) =>
    (await job.storedBytes?.([...(rendering?.objects ?? []), ...(rendering?.release?.hooks ?? [])])) ?? 0;
  const release = writer.owner.rendering?.release;
  const size = await sizeOf(writer.owner);
  if (!release || size < MAX_RELEASE_BYTES - 2 * MARGIN) return;
  const old = before ? await sizeOf(before) : 0;
  const crossesLimit = old <= MAX_RELEASE_BYTES && size > MAX_RELEASE_BYTES;
  // The base is taken to work, so an estimate that is far too high there is wrong.
  if (old > MAX_RELEASE_BYTES + MARGIN || (size - old < NOTABLE_GROWTH && !crossesLimit)) return;
  const share = `about ${Math.round((100 * size) / MAX_RELEASE_BYTES)}%`;
  const message = `data: Too long: may not be more than ${MAX_RELEASE_BYTES} bytes; the release, with its chart's files and manifest, takes ${share} of that`;
  const fix = "List what no template reads in .helmignore, or move large files and CRDs to a chart of their own.";
  const isCertain = size - Math.max(old, MAX_RELEASE_BYTES) > MARGIN;
  const doubt = isCertain ? undefined : "the size is an estimate, and it is near the limit";
  const metadata = { name: `sh.helm.release.v1.${release.name}`, namespace: release.storageNamespace };
  const problems = [{ path: ["data"], message, effect: "invalid" as const, fix }];
  writer.fail(
    { object: { apiVersion: "v1", kind: "Secret", metadata } },
    { ok: false, reason: "Invalid", message, problems, doubt },
    { beforeRevision: true },
  );
}
