import { isDeepStrictEqual } from "node:util";
import type { Objection } from "../../admission/request.js";
import type { ManifestWrite, Refusal, Response, Write } from "../../cluster/request.js";
import type { Applier } from "../../cluster/validation/problem.js";
import { isHook } from "../../kube/helm-hooks.js";
import {
  formatRef,
  isKind,
  keyOf,
  type KubeObject,
  NOT_TEXT,
  type ObjectRef,
  refKey,
  refOf,
} from "../../kube/object.js";
import type { User } from "../../kube/user.js";
import { HELM_RELEASE, SECRET } from "../../kube/well-known.js";
import type { ControllerContext } from "../../model/controller.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../model/plan.js";
import type { FailedApply, UndecidedWrite } from "../../model/rehearsal.js";
import { flagAt, listAt, textAt } from "../../support/data.js";
import { podCreationOf } from "../kubernetes/pods.js";
import { appliersOf } from "./appliers.js";
import { hasMarker } from "./markers.js";

/** One of a unit's objects on its way to the API server. */
export interface Outgoing {
  object: KubeObject;
  /** Absent for a create. */
  live?: KubeObject;
  /** Neither stores anything, and a preview is not even a request. */
  mode?: "dry run" | "preview";
  /** The base has the very same manifest. */
  untouched?: boolean;
  afterDelete?: boolean;
}

const IMPERSONATED = /^system:serviceaccount:[^:]*:(?!(kustomize-controller|helm-controller|flux-operator)$)/;
const WAYS = { "helm-client-side": "client-side", "helm-server-side": "server-side", "kustomize-controller": "" };

/** Sends the objects of one unit of the head, and records what comes of each. */
export class UnitWriter {
  private readonly appliers: Applier[];
  readonly user: User;
  readonly checkRbac: boolean;
  private readonly onBase?: PlannedUnit;

  constructor(
    private readonly before: PlannedUnit | undefined,
    readonly owner: PlannedUnit,
    readonly context: ControllerContext,
  ) {
    this.appliers = appliersOf(owner.unit, before !== undefined, {
      base: context.base,
      inputs: context.head.inputs,
      home: context.after(HOME_CLUSTER),
    });
    this.user = context.userOf(owner.unit, context.after(HOME_CLUSTER));
    this.checkRbac = IMPERSONATED.test(this.user.username);
    this.onBase = context.head.counterpartIn(context.base, owner);
  }

  isUntouched(old: KubeObject | undefined, object: KubeObject): boolean {
    if (!old || !this.before || old === object) return old === object;
    return isDeepStrictEqual(asRendered(old, this.before), asRendered(object, this.owner));
  }

  /** Whether the change alters anything by which an untouched object is judged. */
  mayAnswerOtherwise(object: KubeObject): boolean {
    return !this.owner.suspended && !this.owner.failure && this.alterationFor(refOf(object)) !== undefined;
  }

  async write(outgoing: Outgoing): Promise<void> {
    const refusal = await this.send(outgoing);
    if (refusal) this.fail(outgoing, refusal);
  }

  /** Gives the refusal, which is the caller's to record. */
  async send(outgoing: Outgoing): Promise<Refusal | undefined> {
    const { object, untouched } = outgoing;
    const answers: { applier: Applier; response: Response }[] = [];
    for (const applier of this.appliers) {
      const mode = answers.length > 0 ? "preview" : outgoing.mode;
      answers.push({ applier, response: await this.ask({ ...outgoing, mode }, applier) });
    }
    const refused = answers.flatMap(({ applier, response }) => (response.ok ? [] : { applier, refusal: response }));
    const [first] = refused;
    if (first && refused.length === answers.length) {
      return { ...first.refusal, doubt: refused.find(({ refusal }) => refusal.doubt)?.refusal.doubt };
    }
    if (first) {
      const settle = `spec.${this.before ? "upgrade" : "install"}.serverSideApply would settle it`;
      const doubt = `only a ${WAYS[first.applier]} apply is refused, and Git does not show which way Helm takes; ${settle}`;
      return { ...first.refusal, doubt: first.refusal.doubt ?? doubt };
    }
    const ref = refOf(object);
    const problems = answers.flatMap(({ response }) => (response.ok ? response.ignored : []));
    const setOffBy = untouched ? this.alterationFor(ref, "Invalid") : undefined;
    if (problems.length > 0) this.context.ignoreFields({ ref, owner: this.owner, problems, setOffBy });
    const doubts = answers.flatMap(({ response }) => (response.ok ? response.doubts : []));
    this.noteDoubts({ ref }, doubts, untouched);
    await this.judgePods(outgoing);
    return undefined;
  }

  /** Whether a hook of the unit that cannot be followed may have deleted the object. */
  mayBeClearedByHook(ref: ObjectRef): boolean {
    return this.context
      .hooks()
      .some(({ release, run, mayClear }) => release === this.owner && run.result === "unknown" && mayClear?.(ref));
  }

  /** What stays the same has passed its guards before, unless the change alters the guard. */
  private noteDoubts(write: Pick<UndecidedWrite, "ref" | "podsOnly">, doubts: Objection[], isSame = false): void {
    const { context, owner } = this;
    if (doubts.length === 0) return;
    const changed = new Set(isSame ? context.alterations(owner.clusterId).policiesFor(write.ref).map(refKey) : []);
    for (const objection of doubts) {
      const { policy } = objection;
      if (isSame && !(policy && changed.has(refKey(policy)))) continue;
      context.doubtWrite({ ...write, owner, objection, setOffBy: isSame ? policy : undefined });
    }
  }

  fail(
    { object, untouched, afterDelete }: Outgoing,
    refusal: Refusal,
    when?: Pick<FailedApply, "beforeRevision" | "inStoredManifest">,
  ): void {
    const { owner, before } = this;
    const ref = refOf(object);
    const waits = untouched && isKind(owner.ref, HELM_RELEASE) && before?.job.key === owner.job.key;
    const doubt = refusal.doubt ?? (waits ? "Helm sends it only with the release's next upgrade" : this.doubtOfUnit());
    const setOffBy = untouched ? this.causeOf(ref, refusal) : undefined;
    this.context.failApply({ ref, owner, refusal, doubt, setOffBy, afterDelete, ...when });
  }

  private ask({ object, live, mode, untouched }: Outgoing, applier: Applier): Promise<Response> {
    const { context, owner, user } = this;
    // Client-side, Helm sends no patch for an object that is the same. It still needs the version to be served.
    const isSent = !untouched || applier !== "helm-client-side";
    const sender = { user, checkRbac: this.checkRbac && isSent, skipAdmission: !isSent };
    const precedent = this.precedentOf(object);
    const manifest = asRendered(object, owner);
    const isPartial = this.addsToForeignObject(object, live);
    const apply = { applier, manifest, isPartial, precedent: precedent && { ...precedent, applier } };
    const change = () => (live?.status === undefined ? object : { ...object, status: live.status });
    const request: Write = live
      ? { verb: "update", ref: refOf(object), change, apply }
      : { verb: "create", object, apply };
    if (mode === "preview") return context.preview(owner.clusterId, sender, request, live);
    return context.send(owner.clusterId, sender, { ...request, dryRun: mode === "dry run" });
  }

  /** Flux can lay a few fields over an object that something else has made, such as a distribution's CoreDNS. */
  private addsToForeignObject(object: KubeObject, live: KubeObject | undefined): boolean {
    const isForeign = live && this.context.base.ownersOf(this.owner.clusterId, refOf(object)).length === 0;
    const isAddOn = object.metadata.namespace === "kube-system" && hasMarker(object, "prune", "disabled");
    return Boolean(isForeign) || isAddOn || hasMarker(object, "ssa", "merge");
  }

  /** The base's write of the same object or, where it has a new name, of the one that it replaces. */
  private precedentOf(object: KubeObject): ManifestWrite | undefined {
    const { context, owner } = this;
    const isCreated = isHook(object) && owner.hooks.includes(object);
    const unit = (isCreated ? undefined : context.base.ownersOf(owner.clusterId, refOf(object))[0]) ?? this.onBase;
    if (!unit) return undefined;
    const [old, now] = isCreated ? [unit.hooks, owner.hooks] : [unit.objects, owner.objects];
    const alike = old.filter(
      ({ kind, metadata }) => kind === object.kind && metadata.namespace === object.metadata.namespace,
    );
    const isReplaced = ({ kind, metadata }: KubeObject) =>
      !now.some((one) => one.metadata.name === metadata.name && one.kind === kind);
    const found = alike.find((one) => keyOf(one) === keyOf(object)) ?? alike.find(isReplaced);
    return (
      found && {
        manifest: asRendered(found, unit),
        live: isCreated ? undefined : found,
        user: context.userOf(unit.unit),
      }
    );
  }

  /** A workload is stored whatever becomes of its Pods. */
  private async judgePods({ object, live, untouched }: Outgoing): Promise<void> {
    const { context, owner } = this;
    const creation = podCreationOf(object);
    if (!creation || this.addsToForeignObject(object, live)) return;
    const old = this.precedentOf(object)?.manifest;
    const precedent = old && podCreationOf(old);
    const { manifest, user } = creation;
    const apply = { manifest, precedent, workload: live ? undefined : object };
    const refusal = await context.preview(owner.clusterId, { user }, { verb: "create", object: manifest, apply });
    const ref = refOf(object);
    const keepsPods = live !== undefined && isDeepStrictEqual(precedent?.manifest, manifest);
    if (refusal.ok) {
      this.noteDoubts({ ref, podsOnly: true }, refusal.doubts, keepsPods);
      return;
    }
    const doubt =
      refusal.doubt ??
      (keepsPods ? "its running Pods stay, and only their successors are refused" : this.doubtOfUnit());
    const setOffBy = untouched || keepsPods ? this.causeOf(ref, refusal) : undefined;
    const awaited = !keepsPods && object.kind !== "CronJob" && this.waitsFor(object);
    context.failApply({ ref, owner, refusal, doubt, setOffBy, podsOnly: true, awaited });
  }

  private waitsFor(object: KubeObject): boolean {
    const { unit } = this.owner;
    if (isKind(unit, HELM_RELEASE))
      return isHook(object) || !flagAt(unit, "spec", this.before ? "upgrade" : "install", "disableWait");
    const names = (check: unknown) =>
      textAt(check, "kind") === object.kind && textAt(check, "name") === object.metadata.name;
    return flagAt(unit, "spec", "wait") || listAt(unit, "spec", "healthChecks").some(names);
  }

  private causeOf(ref: ObjectRef, refusal: Refusal): ObjectRef | undefined {
    const changed = new Set(this.context.alterations(this.owner.clusterId).policiesFor(ref).map(refKey));
    const policies = refusal.reason === "Denied" ? refusal.denials.flatMap(({ policy }) => policy ?? []) : [];
    return policies.find((policy) => changed.has(refKey(policy))) ?? this.alterationFor(ref, refusal.reason);
  }

  /** The changed object that bears on this one, as far as it can lead to that sort of refusal. */
  private alterationFor(ref: ObjectRef, reason?: Refusal["reason"]): ObjectRef | undefined {
    const { context, owner, onBase, user } = this;
    const alterations = context.alterations(owner.clusterId);
    const hasNewUser = onBase && context.userOf(onBase.unit).username !== user.username;
    const ofRights = this.checkRbac ? (hasNewUser ? owner.ref : alterations.rightsOf(user)) : undefined;
    if (reason === "Forbidden") return ofRights;
    const [ofPolicy] = alterations.policiesFor(ref);
    return (reason === "Denied" ? undefined : alterations.schemaOf(ref)) ?? ofPolicy ?? ofRights;
  }

  /** Why the unit may not send what it was rendered to send. */
  private doubtOfUnit(): string | undefined {
    const { owner, onBase, context } = this;
    const { base, head } = context;
    const hasNewSpec = !isDeepStrictEqual(onBase?.unit.spec, owner.unit.spec);
    const suspended = (hasNewSpec ? head.chainOf(owner) : [owner]).find((unit) => unit.suspended);
    if (suspended) return `${formatRef(suspended.ref)} is suspended, so this happens only once it is resumed`;
    const [unknown] = owner.rendering?.doubts ?? [];
    if (unknown) return `${formatRef(owner.ref)} was rendered without all its inputs: ${unknown}`;
    const [unread] = owner.rendering?.unseen ?? [];
    if (unread) return `its chart looks up ${unread}, for which the cluster may have another answer`;
    const [old, release] = [onBase?.rendering?.release, owner.rendering?.release];
    if (
      release?.waitsForVersion &&
      release.chartVersion === old?.chartVersion &&
      release.settingsKey === old.settingsKey
    ) {
      return `the chart's version stays ${release.chartVersion}, so this waits for the next version bump`;
    }
    const unseen = head.chainOf(owner).find((unit) => {
      const earlier = head.counterpartIn(base, unit);
      return earlier?.failure && earlier.failure.kind !== "broken" && !earlier.rendering;
    });
    return (
      unseen && `${formatRef(unseen.ref)} was not rendered on the base, so the cluster may have this object already`
    );
  }
}

/** A planned object is in its stored form, which shows neither a Secret's `stringData` nor a label that is no text. */
function asRendered(object: KubeObject, { objects, hooks, rendering }: PlannedUnit): KubeObject {
  const rendered = rendering?.objects[objects.indexOf(object)] ?? rendering?.release?.hooks[hooks.indexOf(object)];
  if (rendered?.metadata.name !== object.metadata.name) return object;
  const { [NOT_TEXT]: notText, ...content } = rendered;
  const metadata = { ...object.metadata };
  for (const [field, key] of listAt(notText) as ["labels" | "annotations", string][]) {
    const text = metadata[field]?.[key];
    if (text !== undefined && /^(true|false|-?\d+(\.\d+)?)$/.test(text)) {
      metadata[field] = { ...metadata[field], [key]: JSON.parse(text) as string };
    }
  }
  return { ...(isKind(object, SECRET) ? content : object), metadata };
}
