// Waits that close no circle and still never end, since what is awaited never becomes ready.
import { readyDependenciesOf, sourceOf } from "../../kube/flux-refs.js";
import { isKind, keyOf, type KubeObject, refKey, refOf } from "../../kube/object.js";
import { KUSTOMIZATION, RESOURCE_SET, SOURCE_GROUP } from "../../kube/well-known.js";
import type { Plan } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { flagAt, textAt } from "../../support/data.js";
import { wasHidden } from "../shared/touched.js";
import { nameOf } from "../shared/wording.js";
import { MAY_BE_MOUNTED, pendingClaims } from "./claims.js";
import { reliedOnBy } from "./needs.js";
import { healthWaitersOf, type Waiter } from "./readiness.js";

export interface DeadEnd {
  awaited: KubeObject;
  waiters: Waiter[];
  /** Why it never becomes ready, as a clause. */
  why: string;
  /** Words of the line that causes this. */
  words: string[];
  remedy: string;
  /** Why it is not certain, as a whole sentence. */
  doubt?: string;
}

const HELM_REPOSITORY = { group: SOURCE_GROUP, kind: "HelmRepository" };

export async function newDeadEnds(rehearsal: Rehearsal): Promise<DeadEnd[]> {
  const all = [...suspendedUnits(rehearsal), ...stalledRepositories(rehearsal), ...(await unusedClaims(rehearsal))];
  return all.map((it) => ({ ...it, waiters: it.waiters.filter(({ unit }) => !wasHidden(unit, rehearsal)) }));
}

/** A unit that is suspended from the start gets no Ready condition. One that ran before keeps the status it has. */
function suspendedUnits(rehearsal: Rehearsal): DeadEnd[] {
  const { base, head } = rehearsal;
  return head.realUnits().flatMap((unit): DeadEnd[] => {
    if (!unit.suspended || isKind(unit.unit, RESOURCE_SET) || base.store.get(unit.ref)) return [];
    if (base.unitOf(unit.ref) || wasHidden(unit, rehearsal) || reliedOnBy(base).has(unit.key)) return [];
    const dependents = [...head.units.values()]
      .filter((other) => !other.suspended && readyDependenciesOf(other.unit).some((it) => refKey(it.ref) === unit.key))
      .map((other): Waiter => ({ unit: other, field: "dependsOn" }));
    // helm-controller marks a suspended release as observed, which passes a health check. kustomize-controller does not.
    // https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
    const waiters = [...dependents, ...(isKind(unit.unit, KUSTOMIZATION) ? healthWaitersOf(unit.unit, head) : [])];
    const stopsRunningUnit = waiters.some((it) => head.counterpartIn(base, it.unit)?.suspended === false);
    return [
      {
        awaited: unit.unit,
        waiters,
        why: "it is created with `suspend: true`, so it never runs",
        words: ["suspend"],
        remedy: "create it without `suspend`, or add the wait in the merge that resumes it",
        doubt: stopsRunningUnit ? undefined : "Only new units wait for it, which may be meant until it is resumed.",
      },
    ];
  });
}

/**
 * source-controller stalls on such a repository whether or not a chart uses it. One of type `oci` is never looked at.
 * https://github.com/fluxcd/source-controller/blob/v1.9.1/internal/controller/helmrepository_controller.go
 */
const isStalled = (repository: KubeObject) =>
  textAt(repository, "spec", "url")?.startsWith("oci://") === true &&
  (textAt(repository, "spec", "type") ?? "default") === "default" &&
  !flagAt(repository, "spec", "suspend");

function stalledRepositories({ base, head }: Rehearsal): DeadEnd[] {
  return head.store
    .list(HELM_REPOSITORY)
    .filter(isStalled)
    .flatMap((repository): DeadEnd[] => {
      const old = base.store.get(refOf(repository));
      const wasStalled = old !== undefined && isStalled(old);
      if (!wasStalled && breaksARelease(repository, head)) return [];
      const known = new Set(wasStalled ? healthWaitersOf(old, base).map(({ unit }) => unit.key) : []);
      return [
        {
          awaited: repository,
          waiters: healthWaitersOf(repository, head).filter(({ unit }) => !known.has(unit.key)),
          why: "'oci' URL scheme cannot be used with 'default' HelmRepository type",
          words: ["url", "type"],
          remedy: "give it spec.type: oci",
        },
      ];
    });
}

/** `broken-build` reports that cause. */
const breaksARelease = (repository: KubeObject, head: Plan) =>
  [...head.units.values()].some(({ unit, failure }) => {
    const source = sourceOf(unit)?.ref;
    return failure?.kind === "broken" && source !== undefined && refKey(source) === keyOf(repository);
  });

async function unusedClaims(rehearsal: Rehearsal): Promise<DeadEnd[]> {
  return (await pendingClaims(rehearsal))
    .filter(({ consumers }) => consumers.length === 0)
    .map(({ claim, storageClass }) => ({
      awaited: claim,
      waiters: healthWaitersOf(claim, rehearsal.head),
      why: `${nameOf(storageClass)} binds a claim only once a Pod mounts it, and nothing in Git does`,
      words: ["storageClassName"],
      remedy: "add the claim together with its workload, or do not wait for it",
      doubt: MAY_BE_MOUNTED,
    }));
}
