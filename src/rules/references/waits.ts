// Who waits for whom, and the circles in that.
import { secretMadeFrom } from "../../data/made-secrets.js";
import { healthChecksOf, readyDependenciesOf } from "../../kube/flux-refs.js";
import { hookEvents, isWorkload } from "../../kube/helm-hooks.js";
import { typeKey } from "../../kube/kinds.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../../kube/object.js";
import { podRequirementsOf } from "../../kube/pod-refs.js";
import { CRD, HELM_RELEASE } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { groupBy, uniqueBy } from "../../support/collections.js";
import { flagAt, valueAt } from "../../support/data.js";
import { touchedUnits, wasHidden } from "../shared/touched.js";
import { nameOf } from "../shared/wording.js";
import { creatorsOf, newNeeds } from "./absences.js";
import { MAY_BE_MOUNTED, type PendingClaim, pendingClaims } from "./claims.js";
import { definersOf, type KindUse, newKindUses } from "./kinds.js";
import { isPodNeed, type Need, reliedOnBy } from "./needs.js";
import { isBuiltIn, mayMake, possibleMakers } from "./operators.js";
import { healthWaitersOf, helmWaits } from "./readiness.js";
import { isNamedLikeGroup, unrenderedIn } from "./unrendered.js";

/**
 * A unit has `started` once it has built and sent what goes first: a Kustomization's CRDs and Namespaces, or a chart's
 * `crds/`. The rest is `applied` as a whole, and it is `ready` when its health checks pass. Each step of a ResourceSet
 * goes through all three phases.
 */
type Phase = "started" | "applied" | "ready";
type Point = [unit: PlannedUnit, phase: Phase, step: number];

export interface Wait {
  from: Point;
  to: Point;
  /** Absent for the order of one unit's own phases. */
  link?: {
    sort: "dependsOn" | "health" | "parent" | "step" | "kind" | "object" | "hook" | "claim";
    /** The rest of a sentence that starts with the name of the unit which waits. */
    predicate: string;
    /** The object whose manifest causes the wait, and words of that line. */
    holder: KubeObject;
    words: string[];
    /** Why it is not certain, as a whole sentence. */
    doubt?: string;
  };
}

const lastStepOf = ({ rendering }: PlannedUnit) => rendering?.steps?.at(-1) ?? 0;

/** Without an object of the unit, the point is that of the unit as a whole. */
function pointOf(unit: PlannedUnit, phase: Phase, object?: ObjectRef): Point {
  const steps = unit.rendering?.steps;
  const step = object && steps?.[unit.objects.findIndex((one) => keyOf(one) === refKey(object))];
  return [unit, phase, step ?? (phase === "started" ? 0 : lastStepOf(unit))];
}

const idOf = ([unit, phase, step]: Point) => `${phase} ${step} ${unit.key}`;
const edgeOf = ({ from, to }: Wait) => `${idOf(from)} ${idOf(to)}`;

/** Each circle starts with a wait that the base does not have. */
export async function newCircles(rehearsal: Rehearsal): Promise<Wait[][]> {
  const { base, head } = rehearsal;
  if (touchedUnits(rehearsal).length === 0) return [];
  const waits = inCircles([
    ...(await waitsForNewThings(rehearsal)),
    ...declaredWaits(head),
    ...waitsForParents(rehearsal),
  ]);
  if (waits.length === 0) return [];
  const old = new Set(declaredWaits(base).map(edgeOf));
  const outgoing = groupBy(waits, ({ from }) => idOf(from));
  const circles: Wait[][] = [];
  const reported = new Set<PlannedUnit>();
  for (const wait of waits) {
    const [unit] = wait.from;
    if (!wait.link || old.has(edgeOf(wait)) || reported.has(unit) || wasHidden(unit, rehearsal)) continue;
    const circle = circleThrough(wait, outgoing);
    // Circles that share a unit mostly share their cause.
    if (!circle || circle.some(({ from }) => reported.has(from[0]))) continue;
    circles.push(circle);
    for (const { from } of circle) reported.add(from[0]);
  }
  return circles;
}

/** Peels off the waits that come to an end, which is all of them in a sound cluster. */
function inCircles(waits: Wait[]): Wait[] {
  const incoming = groupBy(waits, ({ to }) => idOf(to));
  const open = new Map(
    Array.from(
      groupBy(waits, ({ from }) => idOf(from)),
      ([id, own]) => [id, own.length],
    ),
  );
  const reached = new Set([...incoming.keys()].filter((id) => !open.has(id)));
  for (const id of reached) {
    for (const waiter of (incoming.get(id) ?? []).map(({ from }) => idOf(from))) {
      open.set(waiter, (open.get(waiter) ?? 0) - 1);
      if (open.get(waiter) === 0) reached.add(waiter);
    }
  }
  return waits.filter(({ to }) => !reached.has(idOf(to)));
}

/** The shortest one. */
function circleThrough(first: Wait, outgoing: Map<string, Wait[]>): Wait[] | undefined {
  const paths = new Map([[idOf(first.to), [first]]]);
  for (const [id, path] of paths) {
    if (id === idOf(first.from)) return path;
    for (const next of outgoing.get(id) ?? []) if (!paths.has(idOf(next.to))) paths.set(idOf(next.to), [...path, next]);
  }
  return undefined;
}

/** A suspended unit waits for nothing, and keeps the status that it has. */
function declaredWaits(plan: Plan): Wait[] {
  return [...plan.units.values()]
    .filter(({ suspended }) => !suspended)
    .flatMap((unit): Wait[] => {
      const holder = unit.unit;
      const dependencies = readyDependenciesOf(holder).flatMap(({ ref }) => plan.unitOf(ref) ?? []);
      const waitsForAll = flagAt(holder, "spec", "wait");
      const watched = waitsForAll ? unit.children.map(refOf) : healthChecksOf(holder).map(({ ref }) => ref);
      const field = waitsForAll ? "wait" : "healthChecks";
      // Flux leaves a Kustomization out of its own health check.
      const checked =
        unit.clusterId === HOME_CLUSTER
          ? watched.flatMap((ref) => plan.unitOf(ref) ?? []).filter((other) => other !== unit)
          : [];
      return [
        ...dependencies.map((other): Wait => ({
          from: pointOf(unit, "started"),
          to: pointOf(other, "ready"),
          link: {
            sort: "dependsOn",
            predicate: `depends on ${formatRef(other.ref)}`,
            holder,
            words: ["dependsOn", other.ref.name],
          },
        })),
        ...checked.map((other): Wait => ({
          from: pointOf(unit, "ready"),
          to: pointOf(other, "ready"),
          link: {
            sort: "health",
            predicate: `is not ready before ${formatRef(other.ref)} is, because of its \`${field}\``,
            holder,
            words: [field],
          },
        })),
        ...ownOrder(unit, plan),
      ];
    });
}

/** A set waits for each step but the last to be ready, with or without `wait`. */
function ownOrder(unit: PlannedUnit, plan: Plan): Wait[] {
  const last = lastStepOf(unit);
  const link = (predicate: string): Wait["link"] => ({ sort: "step", predicate, holder: unit.unit, words: ["steps"] });
  const phases = Array.from({ length: last + 1 }, (_, step): Wait[] => [
    { from: [unit, "applied", step], to: [unit, "started", step] },
    { from: [unit, "ready", step], to: [unit, "applied", step] },
  ]);
  const steps = Array.from({ length: last }, (_, step): Wait => ({
    from: [unit, "started", step + 1],
    to: [unit, "ready", step],
    link: link(`starts step ${step + 2} only when step ${step + 1} is ready`),
  }));
  const children = (last > 0 ? unit.children : []).flatMap((child): Wait[] => {
    const [from, other] = [pointOf(unit, "ready", refOf(child)), plan.unitOf(refOf(child))];
    const predicate = `waits in step ${from[2] + 1} for ${nameOf(child)}`;
    return other && from[2] < last ? [{ from, to: pointOf(other, "ready"), link: link(predicate) }] : [];
  });
  return [...phases.flat(), ...steps, ...children];
}

function waitsForParents({ base, head }: Rehearsal): Wait[] {
  return head.realUnits().flatMap((unit): Wait[] => {
    const parent = base.unitOf(unit.ref) ? undefined : head.parentOf(unit);
    if (!parent || head.ownersOf(HOME_CLUSTER, unit.ref).length > 1) return [];
    const predicate = `does not exist before ${formatRef(parent.ref)} has applied it`;
    return [
      {
        from: pointOf(unit, "started"),
        to: pointOf(parent, "applied", unit.ref),
        link: { sort: "parent", predicate, holder: unit.unit, words: [] },
      },
    ];
  });
}

async function waitsForNewThings(rehearsal: Rehearsal): Promise<Wait[]> {
  const uses = uniqueBy(newKindUses(rehearsal), ({ unit, type }) => `${unit.key} ${typeKey(type)}`);
  const forKinds = await Promise.all(uses.map((use) => waitForKind(use, rehearsal)));
  const { head } = rehearsal;
  const waits = [
    ...forKinds.flat(),
    ...newNeeds(rehearsal).flatMap((need) => (isPodNeed(need) ? waitOfPods(need, head) : waitForObject(need, head))),
    ...touchedUnits(rehearsal).flatMap((unit) => waitsOfInstallHooks(unit, rehearsal)),
    ...(await pendingClaims(rehearsal)).flatMap((pending) => waitsForConsumer(pending, head)),
  ];
  // What a cluster is given by hand before its first reconcile is not in Git.
  const doubt = "A new cluster may get this from its bootstrap.";
  return rehearsal.base.units.size > 0
    ? waits
    : waits.map((wait) => ({ ...wait, link: wait.link && { ...wait.link, doubt } }));
}

async function waitForKind({ type, object, unit }: KindUse, { base, head }: Rehearsal): Promise<Wait[]> {
  const crd = { ...CRD, name: `${head.store.kinds.describe(type).plural}.${type.group}` };
  const wait = (definer: PlannedUnit, phase: Phase, doubt?: string): Wait => {
    const own = isKind(unit.unit, HELM_RELEASE) ? "is in the chart's own templates" : "it makes itself";
    const origin = definer === unit ? own : `comes from ${formatRef(definer.ref)}`;
    const predicate = `cannot apply ${nameOf(object)} without its CRD, which ${origin}`;
    return {
      from: pointOf(unit, "applied", refOf(object)),
      to: pointOf(definer, phase, crd),
      link: { sort: "kind", predicate, holder: object, words: ["kind", type.kind], doubt },
    };
  };
  const [definer, ...others] = definersOf(type, head);
  if (definer) {
    const comesFirst = definer.isUntracked || !isKind(definer.unit.unit, HELM_RELEASE);
    const isInPlace = others.length > 0 || head.inputs?.existing.some((it) => it.metadata.name === crd.name);
    // The CRD of a release that the base could not render may have been there all along.
    return isInPlace || base.unitOf(definer.unit.ref)?.failure
      ? []
      : [wait(definer.unit, comesFirst ? "started" : "applied")];
  }
  if (
    base.units.size === 0 ||
    head.store.kinds.describe(type).origin !== "assumed" ||
    base.store.types().some(({ group }) => group === type.group)
  )
    return [];
  const [likely, ...rivals] = (await unrenderedIn(head)).filter((other) => isNamedLikeGroup(other, type.group));
  if (!likely || rivals.length > 0 || likely.object !== likely.unit.unit || base.unitOf(likely.unit.ref)) return [];
  return [
    wait(
      likely.unit,
      "started",
      `${formatRef(likely.unit.ref)} was not rendered; only its name says that it brings the CRD.`,
    ),
  ];
}

/** A unit that waits for a workload is not ready before all that its Pods need is there. */
function waitOfPods({ sort, ref, unit, holder, field }: Need, head: Plan): Wait[] {
  const isAwaited = isKind(unit.unit, HELM_RELEASE)
    ? helmWaits(unit.unit)
    : flagAt(unit.unit, "spec", "wait") || healthChecksOf(unit.unit).some((it) => refKey(it.ref) === keyOf(holder));
  const hasPods = holder.kind !== "CronJob" && valueAt(holder, "spec", "replicas") !== 0;
  if (sort !== "pod" || !isAwaited || !hasPods) return [];
  const [origin, ...rivals] = possibleMakers(head).filter((it) => keyOf(it) !== refKey(ref) && mayMake(it, ref, head));
  if (rivals.length > 0 || (origin && (!secretMadeFrom(origin) || head.store.get(ref)))) return [];
  const made = origin ? refOf(origin) : ref;
  const [maker, ...others] = head.ownersOf(HOME_CLUSTER, made);
  if (!maker || maker === unit || others.length > 0) return [];
  const predicate = `is not ready before ${nameOf(holder)} has ${formatRef(ref)}, which comes from ${formatRef(maker.ref)}`;
  const doubt = `The cluster may have ${formatRef(ref)} from outside Git.`;
  return [
    {
      from: pointOf(unit, "ready", refOf(holder)),
      to: pointOf(maker, "applied", made),
      link: { sort: "object", predicate, holder, words: [field, ref.name], doubt },
    },
  ];
}

/** Any one consumer would end the wait, so it is a link only where there is no second. */
function waitsForConsumer({ claim, storageClass, consumers: [consumer, ...others] }: PendingClaim, head: Plan): Wait[] {
  if (!consumer || others.length > 0) return [];
  const predicate = `is not ready before ${nameOf(claim)} is bound, which ${nameOf(storageClass)} puts off until a Pod of ${formatRef(consumer.ref)} mounts it`;
  return healthWaitersOf(claim, head)
    .filter(({ unit }) => unit !== consumer)
    .map(({ unit }) => ({
      from: pointOf(unit, "ready", refOf(claim)),
      to: pointOf(consumer, "started"),
      link: { sort: "claim", predicate, holder: claim, words: ["storageClassName"], doubt: MAY_BE_MOUNTED },
    }));
}

/** Helm awaits the Pods of a new release's pre-install hooks before it creates any object of the manifest. */
function waitsOfInstallHooks(unit: PlannedUnit, { base, head }: Rehearsal): Wait[] {
  if (base.unitOf(unit.ref) || unit.clusterId !== HOME_CLUSTER || flagAt(unit.unit, "spec", "install", "disableHooks"))
    return [];
  const hooks = unit.hooks.filter((hook) => hookEvents(hook).includes("pre-install"));
  const workloads = hooks.filter(isWorkload);
  const comesOnlyAfter = (ref: ObjectRef) =>
    !base.store.get(ref) &&
    !isBuiltIn(ref) &&
    !reliedOnBy(base).has(refKey(ref)) &&
    !hooks.some((hook) => keyOf(hook) === refKey(ref)) &&
    head.ownersOf(HOME_CLUSTER, ref).length === 1 &&
    head.ownersOf(HOME_CLUSTER, ref).includes(unit);
  const doubt = workloads.length > 1 ? "Another hook may make it first." : undefined;
  return workloads.flatMap((holder) =>
    podRequirementsOf(holder)
      .filter(({ ref }) => comesOnlyAfter(ref))
      .map(({ field, ref }): Wait => {
        const predicate = `creates ${formatRef(ref)} only after its pre-install hook ${nameOf(holder)}, which needs that to start`;
        const link = { sort: "hook" as const, predicate, holder, words: [field, ref.name], doubt };
        return { from: pointOf(unit, "started"), to: pointOf(unit, "applied"), link };
      }),
  );
}

function waitForObject(need: Need, head: Plan): Wait[] {
  const { sort, ref, unit, holder, field } = need;
  // A dependency that need not be ready must still exist.
  const isDeclared = sort === "dependency" && readyDependenciesOf(holder).some((it) => refKey(it.ref) === refKey(ref));
  if (isDeclared || sort === "account" || (sort === "credential" && holder !== unit.unit)) return [];
  const owners = head.ownersOf(HOME_CLUSTER, ref);
  const [maker, ...others] = new Set([...owners, ...creatorsOf(ref, head)]);
  if (!maker || others.length > 0 || head.inputs?.existing.some((it) => nameOf(it) === formatRef(ref))) return [];
  const isNamespace = ref.kind === "Namespace";
  const from = pointOf(unit, field === "healthChecks" ? "ready" : isNamespace ? "applied" : "started", refOf(holder));
  const to = pointOf(maker, isNamespace && !isKind(maker.unit, HELM_RELEASE) ? "started" : "applied", ref);
  // Helm makes a namespace before its contents, but stores the release before either.
  const comesTooLate = to[2] > from[2] || (field === "storageNamespace" && owners.length > 0);
  if (isNamespace && maker === unit && !comesTooLate) return [];
  const doubt = owners.length === 0 ? "Only `createNamespace` makes it; it may exist already." : undefined;
  const predicate = `needs ${formatRef(ref)} for ${holder === unit.unit ? `its ${field}` : nameOf(holder)}, which ${maker === unit ? "only it makes itself" : `comes from ${formatRef(maker.ref)}`}`;
  return [
    {
      from,
      to,
      link: { sort: "object", predicate, holder, words: [...field.split("."), ref.name], doubt },
    },
  ];
}
