import type { Objection, Verdict } from "../admission/request.js";
import { bindingsOf } from "../cluster/rbac.js";
import type { ManifestWrite, Standards } from "../cluster/request.js";
import { ClusterStandards } from "../cluster/standards.js";
import { type FieldProblem, isAboutType, shapeOf } from "../cluster/validation/problem.js";
import { servingOf } from "../cluster/validation/served.js";
import { DEFAULT_KUBE_VERSION, NEWEST_FLUX } from "../discovery/flux-version.js";
import { formatRef, groupOf, type KubeObject, refOf } from "../kube/object.js";
import { placeholder } from "../kube/placeholder.js";
import type { User } from "../kube/user.js";
import { CRD, SERVICE_ACCOUNT } from "../kube/well-known.js";
import type { Controllers } from "../model/controller.js";
import { HOME_CLUSTER, PATH_ROOT, type PlannedUnit } from "../model/plan.js";
import { controllerOf } from "../plan/unit-renderer.js";
import { getOrCreate } from "../support/collections.js";
import { isFields, listAt, mapTexts, valueAt } from "../support/data.js";
import type { Sides } from "./alterations.js";
import { CrdFolders } from "./crd-folders.js";

/** The oldest and newest releases that a cluster is taken to run where nothing names its version. */
const LIKELY = { kubeVersion: ["1.31", "1.36"], fluxVersion: ["2.0", "2.3", "2.6", NEWEST_FLUX] };
const PRODUCTS = { kubeVersion: "Kubernetes", fluxVersion: "Flux" };
const MAX_WITNESSES = 20;
const VARIABLE = /\$\{[A-Za-z_][^${}]*\}/g;

/**
 * Holds a manifest to the cluster as it is once the whole merge has arrived, since the controllers retry. The base is
 * taken to work, so whatever the same checks have against the base is left out.
 */
export class ChangeOnTrial implements Standards {
  private readonly versions;
  private readonly onBase: Standards;
  private readonly onHead: Standards;
  private readonly crdFolders: CrdFolders;
  private readonly hasUnseenRights = new Map<string, boolean>();

  constructor(
    private readonly sides: Sides,
    private readonly controllers: Controllers,
  ) {
    const { base, head, before, after } = sides;
    const { kubeVersion = DEFAULT_KUBE_VERSION, fluxVersion = NEWEST_FLUX } = head.inputs ?? {};
    this.versions = { kubeVersion, fluxVersion };
    this.onBase = new ClusterStandards(before, { kubeVersion, fluxVersion: base.inputs?.installedFlux ?? fluxVersion });
    this.onHead = new ClusterStandards(after, this.versions, before);
    this.crdFolders = new CrdFolders(sides, this.onHead, this.versions);
  }

  authorize(write: ManifestWrite): Objection | undefined {
    const { user } = write;
    const objection = this.onHead.authorize(write);
    if (!objection || getOrCreate(this.hasUnseenRights, user.username, () => this.actsBeyondItsRoles(user))) return;
    const isBound = [this.sides.before, this.sides.after].some(
      (side) => bindingsOf(side, { ...user, groups: [] }).length > 0,
    );
    const [, , namespace, name = ""] = user.username.split(":");
    const account = { ...SERVICE_ACCOUNT, namespace, name };
    const wasRemoved = this.sides.before.get(account) && !this.sides.after.get(account);
    // An account that is not there is a fault of its own.
    if (wasRemoved || (!isBound && !this.sides.after.get(account))) return undefined;
    const doubt = `nothing rendered binds a role to ${formatRef(account)}; if the cluster does, put that binding under "existing"`;
    return isBound ? objection : { ...objection, doubt };
  }

  async validate(sent: ManifestWrite): Promise<FieldProblem[]> {
    const write = this.withUnseenVariables(sent);
    const found = await this.crdFolders.validate(write);
    if (found.length === 0 || (found.some(isAboutType) && this.fitsOlderCluster(write.manifest))) return [];
    const old = write.precedent ? await this.onBase.validate(this.withUnseenVariables(write.precedent)) : [];
    const known = new Set(old.map(signatureOf));
    const fresh: FieldProblem[] = [];
    for (const problem of found) {
      if (!known.has(signatureOf(problem)) && !(await this.worksOnBase(problem, write))) fresh.push(problem);
    }
    if (fresh.length === 0) return [];
    const staleSchema = this.doubtOfSchema(write.manifest);
    const ofVersion = await this.doubtsOfVersions(write, fresh);
    return fresh.map((problem) => ({ ...problem, doubt: problem.doubt ?? staleSchema(problem) ?? ofVersion }));
  }

  async admit(write: ManifestWrite): Promise<Verdict> {
    const verdict = await this.onHead.admit(write);
    if (verdict.denials.length === 0) return verdict;
    const old = write.precedent && (await this.onBase.admit(write.precedent));
    const known = new Set(old?.denials.map(({ guard }) => guard));
    const denials = verdict.denials
      .filter(({ guard }) => !known.has(guard))
      .map((denial) => {
        const owners = denial.policy ? this.sides.head.ownersOf(this.sides.clusterId, denial.policy) : [];
        return { ...denial, doubt: denial.doubt ?? mayReplace(owners.find(this.changesUnseen), "the policy") };
      });
    return { ...verdict, denials };
  }

  /** A root that only stands for a folder has an unknown name, and may have and hand down a `postBuild`. */
  private withUnseenVariables(write: ManifestWrite): ManifestWrite {
    if (!this.sides.head.rootIsSynthetic) return write;
    const unknown = (text: string) => (text === PATH_ROOT ? placeholder(text) : text.replace(VARIABLE, placeholder));
    const fill = (object: KubeObject) => mapTexts(object, unknown) as KubeObject;
    return { ...write, manifest: fill(write.manifest), live: write.live && fill(write.live) };
  }

  private workingUnits(): PlannedUnit[] {
    const { base, clusterId } = this.sides;
    return [...base.units.values()].filter((unit) => unit.clusterId === clusterId && !unit.suspended);
  }

  /** Whether the base has the user apply something that no rendered role allows. */
  private actsBeyondItsRoles(user: User): boolean {
    const userOf = ({ unit }: PlannedUnit) => controllerOf(this.controllers, unit).userOf(unit, this.sides.base.store);
    return this.workingUnits()
      .filter((unit) => userOf(unit).username === user.username)
      .some(({ objects }) => objects.some((manifest) => this.onBase.authorize({ manifest, live: manifest, user })));
  }

  /** A version or a field that the base gets through with is one that the cluster knows, whatever our schemas say. */
  private async worksOnBase(problem: FieldProblem, { manifest, user }: ManifestWrite): Promise<boolean> {
    const isOfSchema = isAboutType(problem) || problem.message.endsWith("field not declared in schema");
    const isBundled = this.sides.after.kinds.find(refOf(manifest))?.origin === "flux";
    if (problem.effect === "ignored" || !(isOfSchema || isBundled)) return false;
    // Helm may have sent its objects client-side, which proves a version and no field.
    const witnesses = this.workingUnits()
      .filter(({ ref }) => isAboutType(problem) || !this.controllers.of(ref)?.runsHelm)
      .flatMap(({ objects }) => objects)
      .filter(
        (one) => one.kind === manifest.kind && one.apiVersion === manifest.apiVersion && holds(one, problem.path),
      );
    for (const witness of witnesses.slice(0, MAX_WITNESSES)) {
      const old = await this.onBase.validate({ manifest: witness, user, applier: "kustomize-controller" });
      const isAlike = (one: FieldProblem) =>
        isOfSchema ? shapeOf(one.path) === shapeOf(problem.path) : signatureOf(one) === signatureOf(problem);
      if (old.some((one) => one.effect === problem.effect && isAlike(one))) return true;
    }
    return false;
  }

  /** The cluster is older than is assumed if the base uses an API that was removed no later than this one. */
  private fitsOlderCluster(manifest: KubeObject): boolean {
    const removalOf = (object: KubeObject) => servingOf(object, this.versions)?.removedIn;
    const removal = removalOf(manifest) ?? "";
    const key = removal.startsWith(PRODUCTS.fluxVersion) ? "fluxVersion" : "kubeVersion";
    if (!removal || !this.sides.head.inputs?.[`${key}Assumed`]) return false;
    const isNoLater = (other?: string) =>
      other?.startsWith(PRODUCTS[key]) === true && other.localeCompare(removal, "en", { numeric: true }) <= 0;
    return this.workingUnits().some(({ objects }) => objects.map(removalOf).some(isNoLater));
  }

  /** The unit is new or changed, and what it now applies is not known. */
  private readonly changesUnseen = (unit: PlannedUnit): boolean =>
    (unit.failure ?? unit.rendering?.omitted) !== undefined &&
    this.sides.head.counterpartIn(this.sides.base, unit)?.job.key !== unit.job.key;

  private doubtOfSchema(manifest: KubeObject): (problem: FieldProblem) => string | undefined {
    const { head, after, clusterId } = this.sides;
    const { origin, plural, group } = after.kinds.describe(refOf(manifest));
    const units = [...head.units.values()].filter((unit) => unit.clusterId === clusterId);
    let doubt: string | undefined;
    if (origin === "crd") {
      const owners = head.ownersOf(clusterId, { ...CRD, name: `${plural}.${group}` });
      doubt = mayReplace((owners.length > 0 ? owners : units).find(this.changesUnseen), "its CRD");
    } else if (origin === "assumed" && groupOf(manifest.apiVersion).includes(".")) {
      const unseen = units.find(({ failure, rendering }) => failure ?? rendering?.omitted);
      const ofKind = unseen && `${formatRef(unseen.ref)} was not rendered, and may bring the kind's CRD`;
      return (problem) => (problem.path[0] === "kind" ? ofKind : undefined);
    }
    return ({ path }) => (path[0] === "metadata" ? undefined : doubt);
  }

  /** That an API is not served is certain only if it holds on every version that the cluster may run. */
  private async doubtsOfVersions(write: ManifestWrite, found: FieldProblem[]): Promise<string | undefined> {
    if (!found.some(isAboutType)) return undefined;
    const { head, clusterId, before, after } = this.sides;
    for (const key of ["kubeVersion", "fluxVersion"] as const) {
      if (clusterId === HOME_CLUSTER && !head.inputs?.[`${key}Assumed`]) continue;
      for (const version of LIKELY[key]) {
        const problems = await new ClusterStandards(after, { ...this.versions, [key]: version }, before).validate(
          write,
        );
        const settle = clusterId === HOME_CLUSTER ? `; set "${key}" to the cluster's version` : "";
        if (!problems.some(isAboutType)) return `${PRODUCTS[key]} ${version} serves it${settle}`;
      }
    }
    return undefined;
  }
}

const mayReplace = (unit: PlannedUnit | undefined, what: string) =>
  unit && `${formatRef(unit.ref)} changes too and was not rendered, so it may replace ${what}`;

/** A problem stays the same when an item is put in front of it in a list. */
const signatureOf = ({ path, message }: FieldProblem) =>
  `${shapeOf(path)} ${message.replace(/\[\d+\]|element \d+/g, "")}`;

/** Whether there is a value at the path, under any index. */
function holds(value: unknown, [step, ...rest]: FieldProblem["path"]): boolean {
  if (step === undefined) return value !== undefined;
  if (typeof step === "number") return listAt(value).some((item) => holds(item, rest));
  return isFields(value) && holds(valueAt(value, step), rest);
}
