import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  blockedRemoval,
  describeCause,
  lines,
  listRefs,
  nameOf,
  ownerRefs
} from "./chunk-W6IPGL2K.js";
import {
  dependenciesOf,
  requiredDataOf,
  sourceOf
} from "./chunk-2C4HDZFO.js";
import {
  CRD,
  HELM_RELEASE,
  KUSTOMIZATION,
  NAMESPACE,
  RESOURCE_SET,
  isUnit
} from "./chunk-ORKUVNDJ.js";
import {
  matchesMatrix,
  matchesObject
} from "./chunk-6ZOEIREX.js";
import {
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  NO_CONFIG
} from "./chunk-FTY53APB.js";
import {
  flagAt,
  textAt
} from "./chunk-XHGJUXA6.js";
import {
  remember,
  uniqueBy
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  isKind,
  keyOf,
  refKey,
  refOf
} from "./chunk-6HSAKR7D.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

// src/rules/changelog-invalid.ts
var changelogInvalid = {
  id: "changelog-invalid",
  severity: "error",
  summary: "A changelog entry in the description is wrong.",
  explanation: "Each entry needs `section`, `type` and `summary`, and `impact` when `impact_level` is high. The finding gives the line in the description, the valid choices and the nearest one. Edit the description and run the job again.",
  ofChange: ({ changelog }) => (changelog?.problems ?? []).filter(({ kind }) => kind === "invalid").map(({ line, message }) => ({ message: line ? `line ${line} of the description: ${message}` : message }))
};

// src/rules/changelog-missing.ts
var changelogMissing = {
  id: "changelog-missing",
  severity: "error",
  summary: "The description has no changelog entry.",
  explanation: "With a `changelog` key in the configuration, the description of each change needs a fenced `changes` block. The finding comes with a draft made from the rendered change: paste it, reword it, and run the job again. Authors and labels under `changelog.exempt` need no entry.",
  ofChange: ({ changelog }) => (changelog?.problems ?? []).filter(({ kind }) => kind === "missing").map(({ message }) => ({ message }))
};

// src/rehearsal/outcome.ts
function isReallyDeleted({ outcome }) {
  return outcome === "deleted" || outcome === "cleaned-up";
}

// src/rules/data-loss.ts
var HOLDERS = [{ group: "", kind: "PersistentVolumeClaim" }, { group: "", kind: "PersistentVolume" }, NAMESPACE, CRD];
function holdsData(ref) {
  return HOLDERS.some((type) => isKind(ref, type));
}
function losesData(removal) {
  return isReallyDeleted(removal) && holdsData(removal.ref);
}
var dataLoss = {
  id: "data-loss",
  severity: "warning",
  summary: "A PersistentVolumeClaim, PersistentVolume, Namespace or CRD is really deleted.",
  explanation: "Nothing stops this delete, and reverting the commit does not bring back what the object held. A Namespace takes everything in it along, and a CRD all its instances, whatever opt-outs those carry. To keep the object, annotate it in an earlier merge: `kustomize.toolkit.fluxcd.io/prune: disabled` under a Kustomization, `helm.sh/resource-policy: keep` in a chart. If the loss is meant, waive the finding.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.removals.filter(losesData).map(async (removal) => {
      const contents = rehearsal.removals.filter(({ cause }) => refKey(cause.by) === refKey(removal.ref));
      return {
        object: removal.ref,
        owners: ownerRefs(removal),
        location: await locator.causeOf(removal, rehearsal),
        message: lines(
          `${formatRef(removal.ref)} is deleted, with ${whatItHolds(removal)}`,
          contents.length > 0 && `takes along: ${listRefs(contents.map(({ ref }) => ref))}`,
          describeCause(removal),
          removal.kept && "note: It is made again afterwards, empty.",
          `fix: ${remedy(removal)}; or waive this finding if the loss is meant`
        )
      };
    })
  )
};
function whatItHolds({ ref, object }) {
  if (isKind(ref, NAMESPACE)) return "everything in it, in Git or not";
  if (isKind(ref, CRD)) return `every ${textAt(object, "spec", "names", "kind") ?? "instance"} in the cluster`;
  return "its data, unless the volume's reclaim policy is Retain";
}
function remedy({ cause: { step, by } }) {
  if (step === "prune" || step === "finalize") {
    return "annotate it with kustomize.toolkit.fluxcd.io/prune: disabled in an earlier merge";
  }
  if (step === "upgrade" || step === "uninstall" || step === "reinstall") {
    return "annotate it with helm.sh/resource-policy: keep in an earlier release";
  }
  if (step === "force") return "undo the edit, or move the data to an object with a new name";
  return step === "namespace" ? `keep ${formatRef(by)}` : "keep the object from being deleted";
}

// src/rules/changelog-understated.ts
function isProtected({ outcome, denials }) {
  return denials.length > 0 && (outcome === "blocked" || outcome === "cleaned-up");
}
var changelogUnderstated = {
  id: "changelog-understated",
  severity: "error",
  summary: "A protected object is removed, or data is lost, and no entry has `impact_level: high`.",
  explanation: "Those who run the clusters read the high-impact entries before they upgrade. Set `impact_level: high` on the entry and say under `impact` what goes away and what they must do about it.",
  ofVariant({ changelog, rehearsal, locator }) {
    const { status, entries = [] } = changelog?.result ?? {};
    if (status !== "valid" || changelog?.note || entries.some(({ impactLevel }) => impactLevel === "high")) return [];
    return Promise.all(
      rehearsal.removals.filter((removal) => isProtected(removal) || losesData(removal)).map(async (removal) => ({
        object: removal.ref,
        owners: ownerRefs(removal),
        location: await locator.causeOf(removal, rehearsal),
        message: lines(
          `${formatRef(removal.ref)} is ${isProtected(removal) ? "protected and removed" : "deleted with its data"}, but no changelog entry has a high impact`,
          "fix: set impact_level: high on the entry, and say under impact what operators must know"
        )
      }))
    );
  }
};

// src/rehearsal/plan.ts
var HOME = "";
var Plan = class {
  constructor(units, parents, store, rootIsSynthetic) {
    this.units = units;
    this.parents = parents;
    this.store = store;
    this.rootIsSynthetic = rootIsSynthetic;
  }
  units;
  parents;
  store;
  rootIsSynthetic;
  owners;
  get root() {
    return this.units.values().next().value;
  }
  /** The units that are objects of the cluster. */
  realUnits() {
    return [...this.units.values()].slice(this.rootIsSynthetic ? 1 : 0);
  }
  unitOf(ref) {
    return this.units.get(refKey(ref));
  }
  parentOf(unit) {
    return this.units.get(this.parents.get(unit.key) ?? "");
  }
  /** The unit and those above it, outermost first. */
  chainOf(unit) {
    return unit ? [...this.chainOf(this.parentOf(unit)), unit] : [];
  }
  /** The units whose manifests hold the object. */
  ownersOf(site, ref) {
    if (!this.owners) {
      const owners = this.owners = /* @__PURE__ */ new Map();
      for (const unit of this.units.values()) {
        for (const object of unit.objects) remember(owners, `${unit.site} ${keyOf(object)}`, () => []).push(unit);
      }
    }
    return this.owners.get(`${site} ${refKey(ref)}`) ?? [];
  }
  /** The same unit in another plan. Synthetic roots pair with whatever root the other has. */
  counterpartIn(other, unit) {
    const pairsRoots = unit === this.root && (this.rootIsSynthetic || other.rootIsSynthetic);
    return pairsRoots ? other.root : other.units.get(unit.key);
  }
};

// src/rules/dangling-dependency.ts
var danglingDependency = {
  id: "dangling-dependency",
  severity: "error",
  summary: "The change leaves a `dependsOn` or `sourceRef` pointing at something it removes.",
  explanation: "A unit that stays still names a dependency, a source, or a required ConfigMap or Secret that the change deletes. It then stops reconciling, and so does every unit that depends on it. Remove the reference in the same change, or keep what it points at.",
  async ofRehearsal({ rehearsal, locator }) {
    const deleted = rehearsal.removals.filter((r) => isReallyDeleted(r) && !r.kept && r.site === HOME);
    const gone = new Map(deleted.map((removal) => [refKey(removal.ref), removal]));
    if (gone.size === 0) return [];
    const drafts = [];
    for (const { ref, unit } of rehearsal.head.realUnits()) {
      if (flagAt(unit, "spec", "suspend")) continue;
      const source = sourceOf(unit);
      const data = requiredDataOf(unit).filter((need) => gone.has(refKey(need.ref)) && !mayBeMade(need.ref, rehearsal));
      const needs = [...dependenciesOf(unit), ...source ? [source] : [], ...data];
      for (const need of needs) {
        const removal = gone.get(refKey(need.ref));
        if (!removal) continue;
        drafts.push({
          object: ref,
          location: await locator.causeOf(removal, rehearsal),
          message: lines(
            `${formatRef(ref)} still needs ${formatRef(need.ref)}, which the change deletes`,
            `result: its ${need.field} is never met, so it stops reconciling`,
            `fix: remove that entry from its ${need.field}, or keep ${formatRef(need.ref)}`
          )
        });
      }
    }
    return drafts;
  }
};
function mayBeMade({ name }, { head: { store } }) {
  return store.types().filter((type) => !isUnit(type)).flatMap((type) => store.list(type)).some((object) => {
    const makes = [textAt(object, "spec", "target", "name"), textAt(object, "spec", "secretName")];
    return object.metadata.name === name || makes.includes(name);
  });
}

// src/rules/expectation-failed.ts
var expectationFailed = {
  id: "expectation-failed",
  severity: "error",
  summary: "An `expect` entry does not hold at the head.",
  explanation: "An entry under `expect` promises that, for some matrix values, an object is present, absent, or satisfies a CEL expression. The finding shows the values that the expression read. An entry that matches no variant, or whose `assert` finds no object, fails too, since it would otherwise pass without checking anything. Mend the change, or the expectation if the promise itself has changed.",
  ofChange: ({ configuration, variants }) => configuration.config.expect.flatMap(
    (expectation, index) => variants.some(({ matrix }) => matchesMatrix(expectation.when, matrix)) ? [] : {
      location: placeOf(configuration, index, "when"),
      message: lines(
        `${titleOf(expectation)} matches no variant`,
        `when: ${JSON.stringify(expectation.when)}`,
        `fix: use the matrix values of a variant: ${[...new Set(variants.map((v) => JSON.stringify(v.matrix)))].slice(0, 8).join(", ")}`
      )
    }
  ),
  async ofVariant({ configuration, variant, rehearsal: { head }, locator }) {
    const drafts = [];
    for (const [index, expectation] of configuration.config.expect.entries()) {
      if (!matchesMatrix(expectation.when, variant.matrix)) continue;
      for (const { object, details } of await breaches(expectation, head, placeOf(configuration, index, "assert"))) {
        const units = object ? head.chainOf(head.ownersOf(HOME, object)[0]) : [];
        const fields = expectation.assert?.match(/\w+/g) ?? [];
        const changed = object && await locator.changedLine({ object, fields, units });
        const location = changed ?? placeOf(configuration, index);
        drafts.push({ object, location, message: lines(`${titleOf(expectation)} does not hold`, details) });
      }
    }
    return drafts;
  }
};
async function breaches(expectation, head, assertAt) {
  const rendered = [...head.units.values()].flatMap(
    ({ objects, hooks, leftovers }) => [objects, hooks, leftovers].flat()
  );
  const found = [...new Set(rendered)].filter((object) => matchesObject(expectation.object, refOf(object)));
  if (expectation.absent) return found.map((object) => ({ object: refOf(object), details: ["it is rendered"] }));
  if (found.length === 0) {
    const unrendered = [...head.units.values()].filter(({ failure }) => failure).map(({ ref }) => ref);
    const gap = unrendered.length > 0 ? [`note: It may belong to a unit that was not rendered: ${listRefs(unrendered)}.`] : [];
    return [
      { object: exactRef(expectation.object, head), details: [`no object matches ${expectation.object}`, ...gap] }
    ];
  }
  const { assert } = expectation;
  if (assert === void 0) return [];
  const results = await Promise.all(found.map((object) => testAssertion(assert, object, assertAt)));
  return results.flat();
}
async function testAssertion(assert, object, at) {
  const { evaluateAssertion } = await import("./assertion-EMBLOF5V.js");
  const outcome = await evaluateAssertion(assert, { object });
  if ("error" in outcome && outcome.syntax) throw new CheckError(`"assert" is not valid CEL: ${outcome.error}`, at);
  if ("result" in outcome && outcome.result) return [];
  const shown = (value) => value === void 0 ? "missing" : holdsUnknown(value) ? "unknown offline" : JSON.stringify(value);
  const evidence = "error" in outcome ? [`error: ${outcome.error}`] : outcome.found.map(({ path, value }) => `found: ${path} is ${shown(value)}`);
  return [{ object: refOf(object), details: [`expected of ${formatRef(refOf(object))}: ${assert}`, ...evidence] }];
}
function exactRef(pattern, { store }) {
  const [, kind, namespace, name] = /^(\w+)\/(?:([\w.-]+)\/)?([\w.:-]+)$/.exec(pattern) ?? [];
  if (!kind || !name) return void 0;
  const group = [...store.types(), ...store.kinds.all()].find((type) => type.kind === kind)?.group ?? "";
  return { group, kind, ...namespace && { namespace }, name };
}
function titleOf({ name, object }) {
  return name ? `expectation "${name}"` : `the expectation on ${object}`;
}
function placeOf(configuration, index, ...key) {
  return { file: configuration.file, line: configuration.lineOf("expect", index, ...key) };
}

// src/rules/expired-waiver.ts
function hasExpired({ until }, today) {
  return until !== void 0 && until < today;
}
function describeWaiver({ rule, object, variants }) {
  return `${rule}${object ? ` on ${object}` : ""}${variants ? ` in ${variants.join(", ")}` : ""}`;
}
var expiredWaiver = {
  id: "expired-waiver",
  severity: "warning",
  summary: "An `ignore` entry is past its `until` date.",
  explanation: "The waiver no longer applies, so the findings that it covered are reported again. Delete the entry, or move the date if its reason still holds. Dates are in UTC, and a waiver holds through its last day.",
  ofChange: ({ configuration, today }) => configuration.config.ignore.flatMap(
    (waiver, index) => hasExpired(waiver, today) ? {
      location: { file: configuration.file, line: configuration.lineOf("ignore", index, "until") },
      message: lines(
        `the waiver of ${describeWaiver(waiver)} expired after ${waiver.until}`,
        `its reason was: ${waiver.reason}`,
        "fix: delete the entry, or move its date"
      )
    } : []
  )
};

// src/rules/failing-hook.ts
var failingHook = {
  id: "failing-hook",
  severity: "error",
  summary: "A pre-upgrade or pre-delete hook that would certainly fail, and so abort the release.",
  explanation: "The hook's script was run against the rehearsed cluster, under its own ServiceAccount, and ended in failure. Common causes: it deletes before it lifts the protection, its Role lacks a verb, its ServiceAccount is an ordinary object of the same release and so arrives too late, or it assumes an object that this variant never had. `check --verbose` shows each request and its answer. A hook that fails the same way on the base is not reported.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.hooks.filter(({ run, standing }) => run.result === "failed" && !standing).map(async ({ hook, release, event, run }) => ({
      object: refOf(hook),
      location: await locator.hookLine(release, hook, run.place?.source),
      message: lines(
        `${event} hook ${nameOf(hook)} would fail`,
        run.place && `at: ${run.place.command}`,
        `cause: ${run.reason}`,
        event === "pre-upgrade" ? `result: the upgrade of ${formatRef(release.ref)} is aborted before anything is applied` : `result: the uninstall of ${formatRef(release.ref)} is retried without end`,
        "fix: make the hook succeed on this variant; `check --verbose` shows its requests and their answers"
      )
    }))
  )
};

// src/rules/hook-deletes-kept-object.ts
var hookDeletesKeptObject = {
  id: "hook-deletes-kept-object",
  severity: "error",
  summary: "A hook that unprotects and deletes an object which the head still renders.",
  explanation: "A cleanup hook also runs on a variant that keeps the object. The object is made again afterwards, but everything that it owns is deleted in between. Render the hook under the same condition that drops the object.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.removals.filter(({ outcome, cause, kept, denials }) => {
      return outcome === "cleaned-up" && cause.step === "hook" && kept && denials.length > 0;
    }).map(async (removal) => {
      const record = rehearsal.hooks.find(({ hook }) => keyOf(hook) === refKey(removal.cause.by));
      const call = record?.run.calls.find(
        ({ request }) => request.verb === "delete" && refKey(request.ref) === refKey(removal.ref)
      );
      return {
        object: removal.ref,
        owners: ownerRefs(removal),
        location: record && await locator.hookLine(record.release, record.hook, call?.source),
        message: lines(
          `hook ${formatRef(removal.cause.by)} deletes ${formatRef(removal.ref)}, which the head still renders`,
          removal.denials.map(({ guard }) => `it gets past ${guard}`),
          "result: the object and all that it owns are deleted in the upgrade, and only then made again",
          "fix: render the hook only where the object is dropped"
        )
      };
    })
  )
};

// src/rules/immutable-change.ts
var immutableChange = {
  id: "immutable-change",
  severity: "error",
  summary: "An update that the API server refuses.",
  explanation: "The change edits a field that cannot change once the object exists, such as a workload's selector, a Job's template, a binding's `roleRef` or a claim's `storageClassName`. The apply fails, and the unit with it. Give the object a new name, or have it deleted first: by `force` under a Kustomization, by a pre-upgrade hook in a chart. Under `force` the update becomes a delete, which policies and `data-loss` then judge.",
  ofRehearsal: ({ rehearsal: { refusedUpdates, head }, locator }) => Promise.all(
    refusedUpdates.map(async ({ ref, owner, changes }) => {
      const chain = head.chainOf(owner);
      const fields = changes.flatMap(({ field }) => field.split(".").slice(-1));
      return {
        object: ref,
        owners: chain.map((unit) => unit.ref),
        location: await locator.changedLine({ object: ref, fields, units: chain }),
        message: lines(
          `the API server would refuse the update of ${formatRef(ref)}`,
          changes.map(({ field, from, to }) => {
            const values = from === void 0 && to === void 0 ? "" : `: ${from ?? "unset"} -> ${to ?? "unset"}`;
            return `${field} cannot be changed${values}`;
          }),
          `result: ${formatRef(owner.ref)} fails, and deletes nothing until that is mended`,
          isKind(owner.ref, KUSTOMIZATION) ? "fix: give the object a new name, or annotate it with kustomize.toolkit.fluxcd.io/force: enabled to have it deleted and made anew" : "fix: give the object a new name, or delete it in a pre-upgrade hook"
        )
      };
    })
  )
};

// src/rules/not-rendered.ts
import { isDeepStrictEqual } from "node:util";

// src/render/helm/release-identity.ts
import { hash } from "node:crypto";
var LONGEST_NAME = 53;
function releaseIdentity(unit) {
  const { name: own, namespace: home = "default" } = unit.metadata;
  const target = textAt(unit, "spec", "targetNamespace");
  const name = textAt(unit, "spec", "releaseName") ?? (target ? `${target}-${own}` : own);
  return {
    name: name.length > LONGEST_NAME ? `${name.slice(0, 40)}-${hash("sha256", name).slice(0, 12)}` : name,
    namespace: target ?? home,
    storageNamespace: textAt(unit, "spec", "storageNamespace") ?? home
  };
}

// src/rehearsal/reinstall.ts
var IDENTITY = { name: "release name", namespace: "release namespace", storageNamespace: "storage namespace" };
function needsReinstall(base, head) {
  if (!isKind(base.unit, HELM_RELEASE) || !isKind(head.unit, HELM_RELEASE)) return void 0;
  const [before, after] = [releaseIdentity(base.unit), releaseIdentity(head.unit)];
  const changes = (what, from, to) => from && to && from !== to ? `its ${what} changes from "${from}" to "${to}"` : void 0;
  for (const field of ["name", "namespace", "storageNamespace"]) {
    const change = changes(IDENTITY[field], before[field], after[field]);
    if (change) return change;
  }
  if (textAt(head.unit, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate") return void 0;
  return changes("chart's name", base.rendering?.release?.chartName, head.rendering?.release?.chartName);
}

// src/rules/not-rendered.ts
var RESOURCE_SETS_UNREAD = "a ResourceSet is expanded by flux-operator, and not by prunecheck";
var notRendered = {
  id: "not-rendered",
  severity: "warning",
  summary: "The change touches or removes a unit that could not be rendered.",
  explanation: "What such a unit deletes is not known. Its source is out of reach (offline, credentials, a host that is not allowed), it is a ResourceSet, some of its values are encrypted, or it was already broken on the base. Its objects never count as removed. The finding names the setting that would let it render. Units that the change leaves alone only count in the coverage line; a unit that the change itself breaks ends the check with exit 2.",
  async ofRehearsal(context) {
    const { base, head } = context.rehearsal;
    const drafts = [];
    const report = async (unit, plan, message) => {
      if (message === void 0) return;
      const location = await context.locator.changedLine({ object: unit.ref, units: plan.chainOf(unit) });
      drafts.push({ object: unit.ref, message, location });
    };
    for (const after of head.units.values()) await report(after, head, gapIn(head.counterpartIn(base, after), after));
    for (const before of base.units.values()) {
      if (!before.failure || base.counterpartIn(head, before)) continue;
      const headline = `${formatRef(before.ref)} is removed, but what it takes along is not known`;
      await report(before, base, explain(headline, before));
    }
    return [...drafts, ...await touchedResourceSets(context)];
  }
};
function gapIn(before, after) {
  const name = formatRef(after.ref);
  const doubts = after.rendering?.doubts ?? [];
  const inputsDiffer = () => !isDeepStrictEqual(before?.reads.objects(), after.reads.objects());
  const touched = before?.job.key !== after.job.key || doubts.length > 0 && inputsDiffer();
  if (!touched) return void 0;
  if (after.failure) {
    const reinstall = before && needsReinstall(before, after);
    const unseen = before ? "changes, but could not be rendered, so what it deletes is not known" : "is new, but could not be rendered";
    const headline = `${name} ${after.failure.kind === "broken" ? "fails to render" : unseen}`;
    return explain(headline, after, reinstall && `note: The whole release is uninstalled first, because ${reinstall}.`);
  }
  if (before?.failure) return explain(`${name} does not render on the base, so what it deletes is not known`, before);
  if (!before || doubts.length === 0) return void 0;
  return lines(
    `${name} changes, but was rendered without all its inputs`,
    doubts.map((doubt) => `why: ${doubt}`),
    'fix: give the objects with those values under "existing"'
  );
}
function explain(headline, { failure }, note) {
  const remedy2 = failure?.details.remedy;
  return lines(headline, `why: ${failure?.message ?? ""}`, note, remedy2 && `fix: ${remedy2}`);
}
function touchedResourceSets({ rehearsal, locator }) {
  const { base, head } = rehearsal;
  const touched = uniqueBy([...head.store.list(RESOURCE_SET), ...base.store.list(RESOURCE_SET)], keyOf).filter(
    (set) => !isDeepStrictEqual(base.store.get(refOf(set))?.spec, head.store.get(refOf(set))?.spec)
  );
  return Promise.all(
    touched.map(async (set) => ({
      object: refOf(set),
      location: await locator.changedLine({ object: refOf(set), units: ownersOnEitherSide(rehearsal, set) }),
      message: lines(`${nameOf(set)} changes, and what it deletes is not known`, `why: ${RESOURCE_SETS_UNREAD}`)
    }))
  );
}
function ownersOnEitherSide({ base, head }, object) {
  return [base, head].flatMap((plan) => plan.chainOf(plan.ownersOf(HOME, refOf(object))[0]));
}

// src/rules/orphaned-object.ts
var orphanedObject = {
  id: "orphaned-object",
  severity: "notice",
  summary: "An object that leaves Git but stays in the cluster.",
  explanation: "No delete is sent: pruning is off, the object opts out, Helm is told to keep it, or its unit is suspended. Nothing manages it from then on. If it should go, delete it by hand, or lift the opt-out in an earlier merge.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.removals.filter(({ outcome }) => outcome === "orphaned").map(async (removal) => ({
      object: removal.ref,
      owners: ownerRefs(removal),
      location: await locator.causeOf(removal, rehearsal),
      message: lines(
        `${formatRef(removal.ref)} stays in the cluster, unmanaged`,
        removal.reasons.map((reason) => `why: ${reason}`)
      )
    }))
  )
};

// src/rules/stale-hook.ts
var staleHook = {
  id: "stale-hook",
  severity: "notice",
  summary: "A cleanup hook whose target exists at no supported starting point.",
  explanation: "With `upgradeFrom`, every pre-upgrade hook is rehearsed from the base and from each supported release. This one looks for a unit that none of them has, in any variant, and changes nothing. It can be deleted. A hook that `lookup` keeps from being rendered is not seen, and the rule is silent under `--variant`.",
  async ofVariant({ rehearsal, supported, locator }) {
    if (!supported) return [];
    const rehearsals = [rehearsal, ...supported.map((start) => start.rehearsal)];
    const needed = new Set(neededHooks(rehearsals).map(refKey));
    const idle = rehearsal.hooks.filter(({ hook, event }) => event === "pre-upgrade" && !needed.has(keyOf(hook)));
    const starts = ["the base", ...supported.map(({ label }) => label)].join(", ");
    const drafts = [];
    for (const record of idle.filter(isCleanup)) {
      const targets = missingUnits(record);
      if (targets.length === 0) continue;
      drafts.push({
        object: refOf(record.hook),
        location: await locator.hookLine(record.release, record.hook),
        message: lines(
          `hook ${nameOf(record.hook)} has nothing left to clean up`,
          `${listRefs(targets)} exists at no supported starting point (${starts})`,
          "fix: delete the hook"
        )
      });
    }
    return drafts;
  }
};
function neededHooks(rehearsals) {
  const acts = ({ run }) => run.result === "unknown" || run.calls.some(({ request, response }) => {
    const missing = !response.ok && response.reason === "NotFound";
    return request.verb !== "get" && request.verb !== "list" && !missing;
  });
  const unrendered = rehearsals.flatMap(
    ({ base, head }) => [...base.units.values(), ...head.units.values()].filter(({ failure }) => failure)
  );
  const untried = new Set(unrendered.map(({ key }) => key));
  const records = rehearsals.flatMap(
    ({ hooks }) => hooks.filter((record) => acts(record) || untried.has(record.release.key))
  );
  return uniqueBy(
    records.map(({ hook }) => refOf(hook)),
    refKey
  );
}
function isCleanup({ hook, release }) {
  const scripts = [hook.spec, ...release.hooks.map(({ data }) => data)];
  return /\b(delete|label|annotate|patch)\s/.test(JSON.stringify(scripts).replaceAll('",', " "));
}
function missingUnits({ run }) {
  const missing = run.calls.flatMap(
    ({ request, response }) => "ref" in request && !response.ok && response.reason === "NotFound" ? [request.ref] : []
  );
  return uniqueBy(missing.filter(isUnit), refKey);
}

// src/rules/undecided-removal.ts
var undecidedRemoval = {
  id: "undecided-removal",
  severity: "warning",
  summary: "A removal whose outcome depends on something that cannot be known offline.",
  explanation: "A policy needs live data, a hook cannot be read, two controllers race, or a value is encrypted. The finding gives the reason and what would settle it: usually an object under `existing`, the `prunecheck/cleans-up` annotation on a hook, or splitting the change into two merges.",
  ofRehearsal: ({ rehearsal, locator }) => Promise.all(
    rehearsal.removals.filter(({ outcome, reasons }) => outcome === "unknown" && reasons.length > 0).map(async (removal) => {
      const following = rehearsal.removals.filter(
        (other) => other.outcome === "unknown" && follows(other, removal)
      );
      return {
        object: removal.ref,
        owners: ownerRefs(removal),
        location: await locator.causeOf(removal, rehearsal),
        message: lines(
          `cannot tell whether ${formatRef(removal.ref)} will be deleted`,
          removal.reasons.map((reason) => `unknown: ${reason}`),
          removal.denials.map(({ guard, message }) => `guarded by ${guard}: ${message.trim()}`),
          describeCause(removal),
          following.length > 0 && `also undecided, as it goes along: ${listRefs(following.map(({ ref }) => ref))}`
        )
      };
    })
  )
};
function follows({ cause: { after } }, earlier) {
  return after !== void 0 && (after === earlier || follows(after, earlier));
}

// src/rules/unknown-variant.ts
var unknownVariant = {
  id: "unknown-variant",
  severity: "warning",
  summary: "A ticked line in the description names a variant that does not exist.",
  explanation: "With `descriptionVariants`, ticked task-list lines add variants to the run. This line has a value that no variant has, so it added nothing. Use one of the listed choices, or add an alias or a variant to the configuration.",
  ofChange: ({ unknownVariants }) => unknownVariants.map(({ line, message }) => ({ message: `line ${line} of the description: ${message}` }))
};

// src/rules/weakened-check.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var WEAKENED_CHECK = "weakened-check";
var STRICTNESS = ["off", "notice", "warning", "error"];
var weakenedCheck = (rules) => ({
  id: WEAKENED_CHECK,
  severity: "notice",
  summary: "The change adds a waiver, lowers a severity or drops a variant.",
  explanation: "The configuration comes from the change itself, so a change can silence the check that judges it. This finding shows reviewers where it does: a new waiver, a lower severity, a skipped source, or a dropped variant, expectation, guard, starting point or changelog requirement. It cannot be waived, and the stricter of the two sides' severities applies, so `weakened-check: error` on the main branch makes such edits need a deliberate override.",
  ofChange({ configuration, baseConfiguration = NO_CONFIG, droppedVariants }) {
    const [before, after] = [baseConfiguration.config, configuration.config];
    const notes = [
      ...droppedVariants.map((name) => [`drops the variant "${name}", so it is no longer checked`, "variants"]),
      ...after.ignore.flatMap(
        (waiver, index) => includes(before.ignore, waiver) ? [] : [[`waives ${describeWaiver(waiver)}: ${waiver.reason}`, "ignore", index]]
      ),
      ...rules().flatMap((rule) => loweredSeverity(rule, before, after)),
      ...droppedSettings(before, after)
    ];
    return notes.map((note) => draftOf(note, configuration));
  }
});
function loweredSeverity({ id, severity }, before, after) {
  const [from, to] = [before.rules[id] ?? severity, after.rules[id] ?? severity];
  return STRICTNESS.indexOf(to) < STRICTNESS.indexOf(from) ? [[`lowers ${id} from ${from} to ${to}`, "rules", id]] : [];
}
function droppedSettings(before, after) {
  const dropped = (key) => {
    const entries = before[key];
    const gone = entries.filter((entry) => !includes(after[key], entry));
    return gone.map((entry) => [`drops or edits an entry of ${key}: ${JSON.stringify(entry)}`, key]);
  };
  const skipped = Object.keys(after.sources).filter(
    (key) => after.sources[key] === "skip" && before.sources[key] !== "skip"
  );
  return [
    ...dropped("expect"),
    ...dropped("protect"),
    ...dropped("upgradeFrom"),
    ...skipped.map((key) => [`skips the source ${key}`, "sources", key]),
    ...before.changelog && !after.changelog ? [["no longer asks for changelog entries"]] : []
  ];
}
function includes(list, entry) {
  return list.some((other) => isDeepStrictEqual2(other, entry));
}
function draftOf([message, ...key], configuration) {
  const location = configuration === NO_CONFIG ? void 0 : { file: configuration.file, line: configuration.lineOf(...key) };
  return { message: `this change ${message}`, location };
}

// src/rules/all.ts
var RULES = [
  blockedRemoval,
  undecidedRemoval,
  failingHook,
  hookDeletesKeptObject,
  staleHook,
  orphanedObject,
  dataLoss,
  immutableChange,
  danglingDependency,
  notRendered,
  expectationFailed,
  changelogMissing,
  changelogInvalid,
  changelogUnderstated,
  unknownVariant,
  expiredWaiver,
  weakenedCheck(() => RULES)
];
var RULE_IDS = RULES.map(({ id }) => id);

export {
  changelogMissing,
  isReallyDeleted,
  holdsData,
  isProtected,
  HOME,
  Plan,
  hasExpired,
  releaseIdentity,
  needsReinstall,
  RESOURCE_SETS_UNREAD,
  notRendered,
  staleHook,
  neededHooks,
  WEAKENED_CHECK,
  STRICTNESS,
  RULES,
  RULE_IDS
};
