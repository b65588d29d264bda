import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  KUSTOMIZATION,
  NAMESPACE,
  SECRET,
  isUnit
} from "./chunk-ORKUVNDJ.js";
import {
  fluxIsAtLeast
} from "./chunk-YM3NFQEI.js";
import {
  treePath
} from "./chunk-74OFKGUP.js";
import {
  fieldsAt,
  flagAt,
  textAt,
  textsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  compareText,
  remember
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  groupOf,
  inNamespace,
  isKind,
  keyOf,
  refKey,
  refOf,
  withMetadata
} from "./chunk-6HSAKR7D.js";
import {
  formatLocation
} from "./chunk-BYAKE7AR.js";

// src/rehearsal/record.ts
function origin(removal) {
  return removal.cause.after ? origin(removal.cause.after) : removal;
}

// src/rehearsal/root.ts
var FLUX_NAMESPACE = "flux-system";
var PATH_ROOT = "(root)";
function rootPath(root) {
  return root.kind === "path" ? root.path : root.chart;
}
function rootExists(root, tree) {
  return tree.id(rootPath(root)) !== void 0;
}
function syntheticRoot(root) {
  if (root.kind === "chart") {
    return {
      apiVersion: "helm.toolkit.fluxcd.io/v2",
      kind: "HelmRelease",
      metadata: { name: root.release, namespace: root.namespace },
      spec: { releaseName: root.release }
    };
  }
  return {
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata: { name: PATH_ROOT, namespace: FLUX_NAMESPACE },
    spec: { path: root.path, prune: true, sourceRef: { kind: "GitRepository", name: FLUX_NAMESPACE } }
  };
}
function selfManagingUnit({ path }, objects) {
  return objects.find((object) => {
    const applied = textAt(object, "spec", "path");
    return isKind(object, KUSTOMIZATION) && applied !== void 0 && treePath(applied.replace(/^\/+/, "")) === path;
  });
}

// src/rules/wording.ts
var NAMES_IN_A_LIST = 5;
function lines(...parts) {
  return parts.flatMap((part) => part || []).join("\n");
}
var nameOf = (object) => formatRef(refOf(object));
function listRefs(refs) {
  const shown = refs.slice(0, NAMES_IN_A_LIST).map(formatRef).join(", ");
  return refs.length > NAMES_IN_A_LIST ? `${shown} and ${refs.length - NAMES_IN_A_LIST} more` : shown;
}
var ownerRefs = ({ owners }) => owners.map(({ ref }) => ref).filter(({ name }) => name !== PATH_ROOT);
var actorName = (ref) => ref.name === PATH_ROOT ? "the root Kustomization" : formatRef(ref);
function describeCause(removal) {
  const { cause, sender } = removal;
  const start = origin(removal);
  const steps = [];
  for (let step = cause.after; step; step = step.cause.after) steps.unshift(formatRef(step.ref));
  const notes = /* @__PURE__ */ new Set([...start.cause.notes ?? [], ...cause.notes ?? []]);
  return [
    `why: ${describeStep(removal)}${sender ? `, as ${sender.username}` : ""}`,
    ...start === removal ? [] : [`set off by: ${steps.join(" > ")} (${describeStep(start)})`],
    ...ownerRefs(removal).length > 1 ? [`owners: ${ownerRefs(removal).map(formatRef).join(" > ")}`] : [],
    ...[...notes].map((note) => `note: ${note}`)
  ];
}
function describeStep({ cause: { step, by } }) {
  const name = actorName(by);
  switch (step) {
    case "prune":
      return `${name} no longer renders it, so kustomize-controller prunes it`;
    case "force":
      return `${name} applies it with force, so kustomize-controller deletes it to create it anew`;
    case "finalize":
      return `${name} is deleted, so kustomize-controller deletes its inventory`;
    case "upgrade":
      return `${name} no longer renders it, so Helm deletes it in the upgrade`;
    case "uninstall":
      return `${name} is deleted, so helm-controller uninstalls the release`;
    case "reinstall":
      return `helm-controller uninstalls the release of ${name}`;
    case "hook":
      return `hook ${name} deletes it`;
    case "hook-replace":
      return `${name} makes it a hook, so Helm deletes it by its hook-delete-policy`;
    case "namespace":
      return `${name} is deleted, and Kubernetes deletes everything in it`;
    case "crd":
      return `${name} is deleted, and Kubernetes deletes all its instances`;
    case "operator":
      return "the FluxInstance no longer names it, so flux-operator prunes it";
  }
}

// src/rules/consequence.ts
function consequenceOf({ cause: { step, by }, owners }, fluxVersion) {
  const name = actorName(by);
  const flux = `with Flux ${fluxVersion}`;
  switch (step) {
    case "upgrade":
      return fluxIsAtLeast(fluxVersion, 8) ? `${flux} (Helm 4) the upgrade of ${name} fails${remediation(owners.at(-1)?.unit)}` : `${flux} (Helm 3) the upgrade reports success, and the object stays behind for good as a silent orphan`;
    case "prune":
      return fluxIsAtLeast(fluxVersion, 9) ? `${flux} ${name} retries without end and stays not Ready, which holds up every unit that depends on it` : `${flux} ${name} fails once with PruneFailed, and the object then stays behind for good as a silent orphan`;
    case "force":
    case "hook-replace":
      return `${name} fails, and fails again at each retry`;
    case "reinstall":
      return `the uninstall is retried without end, and ${name} is never installed anew`;
    case "operator":
      return "flux-operator retries without end";
    default:
      return `${name} is stuck in Terminating`;
  }
}
function remediation(unit) {
  const settings = valueAt(unit, "spec", "upgrade", "remediation");
  if (!Number(valueAt(settings, "retries") ?? 0)) return "";
  return textAt(settings, "strategy") === "uninstall" ? ", and its remediation then uninstalls the whole release" : " and is rolled back";
}

// src/cluster/stored-form.ts
function asStored(object) {
  if (isKind(object, NAMESPACE)) {
    const labels = { ...object.metadata.labels, "kubernetes.io/metadata.name": object.metadata.name };
    return { ...object, metadata: { ...object.metadata, labels } };
  }
  if (!isKind(object, SECRET)) return object;
  const { stringData, ...secret } = object;
  const encoded = Object.entries(fieldsAt(stringData)).map(([key, value]) => {
    const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
    return [key, Buffer.from(text).toString("base64")];
  });
  const data = { ...fieldsAt(object, "data"), ...Object.fromEntries(encoded) };
  return { type: "Opaque", ...secret, ...Object.keys(data).length > 0 && { data } };
}

// src/render/helm/install-order.ts
var KINDS = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret SecretList ConfigMap StorageClass PersistentVolume PersistentVolumeClaim
  CustomResourceDefinition ClusterRole ClusterRoleList ClusterRoleBinding ClusterRoleBindingList Role RoleList
  RoleBinding RoleBindingList Service DaemonSet Pod ReplicationController ReplicaSet Deployment HorizontalPodAutoscaler
  StatefulSet Job CronJob IngressClass Ingress APIService MutatingWebhookConfiguration
  ValidatingWebhookConfiguration`.split(/\s+/);
var RANKS = new Map(KINDS.map((kind, rank) => [kind, rank]));
function byInstallOrder(a, b) {
  return (RANKS.get(a.kind) ?? KINDS.length) - (RANKS.get(b.kind) ?? KINDS.length) || compareText(a.kind, b.kind);
}

// src/render/helm/hooks.ts
var EVENT = /^(?:(?:pre|post)-(?:install|upgrade|rollback|delete)|test)$/;
function wordsOf(object, annotation) {
  return object.metadata.annotations?.[annotation]?.split(",").map((word) => word.trim().toLowerCase());
}
function isHook(object) {
  return wordsOf(object, "helm.sh/hook") !== void 0;
}
function hookEvents(object) {
  const events = wordsOf(object, "helm.sh/hook")?.map((word) => word === "test-success" ? "test" : word) ?? [];
  return events.every((event) => EVENT.test(event)) ? events : [];
}
function hooksFor(hooks, event) {
  return hooks.filter((hook) => hookEvents(hook).includes(event)).sort((a, b) => weightOf(a) - weightOf(b) || compareText(a.metadata.name, b.metadata.name) || byInstallOrder(a, b));
}
function hookDeletePolicies(object) {
  return wordsOf(object, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"];
}
function weightOf(hook) {
  const weight = hook.metadata.annotations?.["helm.sh/hook-weight"] ?? "";
  return /^[-+]?\d+$/.test(weight) ? Number(weight) : 0;
}

// src/rehearsal/placement.ts
var FLUX_FINALIZER = "finalizers.fluxcd.io";
function ownerLabels(unit) {
  const group = groupOf(unit.apiVersion);
  return { [`${group}/name`]: unit.metadata.name, [`${group}/namespace`]: unit.metadata.namespace ?? "" };
}
function isWorkload(hook) {
  return hook.kind === "Job" || hook.kind === "Pod";
}
function place(unit, rendering, kinds, fallbackNamespace) {
  const release = rendering?.release;
  const scopes = /* @__PURE__ */ new Map();
  const settle = (object) => {
    const { namespaced } = remember(
      scopes,
      object.apiVersion + object.kind,
      () => kinds.describe({ group: groupOf(object.apiVersion), kind: object.kind })
    );
    const namespace = object.metadata.namespace ?? release?.namespace ?? fallbackNamespace;
    return asStored(inNamespace(object, namespaced ? namespace : void 0));
  };
  const added = release ? {
    labels: { ...ownerLabels(unit), "app.kubernetes.io/managed-by": "Helm" },
    annotations: { "meta.helm.sh/release-name": release.name, "meta.helm.sh/release-namespace": release.namespace }
  } : { labels: ownerLabels(unit) };
  const objects = (rendering?.objects ?? []).map((object) => withFinalizer(withMetadata(settle(object), added)));
  const hooks = release?.hooks.map(settle) ?? [];
  const leftovers = [...release?.crds.map(settle) ?? [], ...hooks.filter(outlivesItsRelease)];
  return { objects, children: objects.filter(isUnit), hooks, leftovers, scopes: [...scopes.values()] };
}
function scopesHold({ scopes }, kinds) {
  return scopes.every((scope) => kinds.describe(scope).namespaced === scope.namespaced);
}
function withFinalizer(object) {
  if (!isUnit(object)) return object;
  const finalizers = [.../* @__PURE__ */ new Set([...textsAt(object.metadata, "finalizers"), FLUX_FINALIZER])];
  return { ...object, metadata: { ...object.metadata, finalizers } };
}
function outlivesItsRelease(hook) {
  return !isWorkload(hook) && hookEvents(hook).some((event) => /-(install|upgrade)$/.test(event)) && !hookDeletePolicies(hook).includes("hook-succeeded");
}

// src/rules/changed-lines.ts
var MAX_CHANGED_LINES = 5e3;
var isComment = (text) => /^\s*(#|\{\{-? *\/\*)/.test(text);
var indentOf = (text) => /^[\s-]*/.exec(text)?.[0].length ?? 0;
function mentions(text, name) {
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!/[\w-]/.test((text[at - 1] ?? "") + (text[at + name.length] ?? ""))) return true;
  }
  return false;
}
async function changedLines(baseText, headText) {
  const { diffArrays } = await import("./libesm-S4MA2QPM.js");
  const [base, head] = [baseText.split(/\r?\n/), headText.split(/\r?\n/)];
  const essence = (lines2) => lines2.map((line) => line.replace(/,?\s*$/, ""));
  const parts = diffArrays(essence(base), essence(head), { maxEditLength: MAX_CHANGED_LINES }) ?? [];
  const context = { base: surroundings(base), head: surroundings(head) };
  const changed = [];
  const take = (side, start, count, replaced) => {
    (side === "base" ? base : head).slice(start, start + count).forEach((text, offset) => {
      if (!/\w/.test(text) || isComment(text) && replaced.every(isComment)) return;
      const line = { side, number: start + offset + 1, text, replaced: replaced[offset] ?? replaced.join("\n") };
      const { parents, identity } = context[side](start + offset);
      changed.push({ ...line, parents: headText === "" ? "" : parents, identity });
    });
  };
  let [inBase, inHead] = [0, 0];
  parts.forEach(({ added, removed, count }, index) => {
    const previous = parts[index - 1];
    if (removed && count > (parts[index + 1]?.added ? parts[index + 1]?.count ?? 0 : 0))
      take("base", inBase, count, []);
    if (added) take("head", inHead, count, previous?.removed ? previous.value : []);
    if (!added) inBase += count;
    if (!removed) inHead += count;
  });
  return changed;
}
function surroundings(lines2) {
  const parents = [];
  const identities = [];
  let open = [];
  let identity = { text: "" };
  for (const text of lines2) {
    if (text.startsWith("---")) [open, identity] = [[], { text: "" }];
    if (/^ {0,4}"?(kind|name)"?:|^metadata: *\{/.test(text) && identity.text.length < 500) identity.text += `${text}
`;
    const counts = /^[\s-]*["'\w]/.test(text);
    const isItem = /^\s*- /.test(text);
    const indent = indentOf(text) - (isItem ? 1 : 0);
    while (counts && (open.at(-1)?.indent ?? -1) >= indent) open.pop();
    parents.push(
      open.slice(-8).map((parent) => parent.text).join("\n")
    );
    identities.push(identity);
    if (counts) open.push({ indent, text: text.slice(0, 200) });
  }
  return (index) => ({ parents: parents[index] ?? "", identity: identities[index]?.text ?? "" });
}

// src/rules/hook-advice.ts
async function whyHooksMiss(removal, { rehearsal, locator }) {
  const { base, head } = rehearsal;
  const names = [removal.ref.name, origin(removal).ref.name];
  const advice = [];
  for (const before of removal.owners.filter(({ rendering }) => rendering?.release)) {
    const release = base.counterpartIn(head, before) ?? before;
    const old = new Set(before.hooks.map(keyOf));
    for (const hook of release.hooks.filter(isWorkload)) {
      const record = rehearsal.hooks.find((candidate) => keyOf(candidate.hook) === keyOf(hook));
      const isNear = !old.has(keyOf(hook)) || names.some((name) => mentions(JSON.stringify(hook.spec ?? {}).replaceAll("\\n", " "), name)) || record?.run.calls.some((call) => isAbout(call, removal.ref));
      if (!isNear) continue;
      const { why, source } = record ? whyRunMisses(record, removal) : whyNotRun(hook, release, removal);
      const location = await locator.hookLine(release, hook, source);
      advice.push(`hook ${nameOf(hook)}${location ? ` (${formatLocation(location)})` : ""} ${why}`);
    }
    for (const location of await locator.unrenderedHooks(release, names)) {
      advice.push(`the hook in ${formatLocation(location)} is not rendered for this variant`);
    }
  }
  return advice;
}
function whyNotRun(hook, { ref, unit }, removal) {
  const { step } = origin(removal).cause;
  const event = step === "upgrade" || step === "hook" ? "pre-upgrade" : "pre-delete";
  const events = hookEvents(hook).join(", ");
  if (!hookEvents(hook).includes(event)) {
    return { why: `runs on ${events}; only a ${event} hook runs before this delete`, source: "helm.sh/hook" };
  }
  const action = event === "pre-upgrade" ? "upgrade" : "uninstall";
  if (flagAt(unit, "spec", action, "disableHooks")) {
    return { why: `does not run: ${formatRef(ref)} has ${action}.disableHooks` };
  }
  return event === "pre-delete" ? { why: "does not run: an uninstall runs the hooks that were stored with the installed release" } : { why: "does not run: an earlier hook fails" };
}
function whyRunMisses({ run }, removal) {
  if (run.result === "failed") return { why: `fails, and so clears nothing: ${run.reason}`, source: run.place?.source };
  if (run.opaque) return { why: `cannot be read, but its RBAC allows neither patching nor deleting the object` };
  const own = run.calls.filter((call) => isAbout(call, removal.ref));
  const writes = own.filter(({ request }) => request.verb !== "get");
  const at = (call, why) => ({ why, source: call.source });
  const forbidden = run.calls.find(({ response }) => !response.ok && response.reason === "Forbidden");
  if (forbidden && !forbidden.response.ok) return at(forbidden, `lacks a right: ${forbidden.response.message}`);
  const refused = writes.find(({ response }) => !response.ok);
  if (refused && !refused.response.ok) {
    return refused.request.verb === "delete" ? at(refused, "deletes the object while it is still protected, and ignores the denial") : at(refused, `cannot change the object: ${refused.response.message}`);
  }
  const [write] = writes;
  if (write && writes.every(({ request }) => "dryRun" in request && request.dryRun))
    return at(write, "only does a dry run");
  if (write) return at(write, "changes the object, but the policy still denies its delete");
  const outer = removal.cause.after;
  const outerWrite = outer && run.calls.find((call) => isAbout(call, outer.ref) && call.request.verb !== "get");
  if (outerWrite) return at(outerWrite, `clears ${formatRef(outer.ref)}, but forgets this object inside it`);
  for (const call of run.calls) {
    const { request, response } = call;
    if ("ref" in request && request.ref.kind === removal.ref.kind && !response.ok) {
      const differs = request.ref.name === removal.ref.name ? "namespace" : "name";
      return at(call, `looks for ${formatRef(request.ref)}, which has the wrong ${differs}`);
    }
  }
  return { why: "succeeds without changing the object", source: own[0]?.source };
}
function isAbout({ request }, ref) {
  return "ref" in request && refKey(request.ref) === refKey(ref);
}

// src/rules/blocked-removal.ts
var blockedRemoval = {
  id: "blocked-removal",
  severity: "error",
  summary: "A delete that a policy denies.",
  explanation: "The change removes an object, a policy of the base cluster denies the delete, and no hook clears the way. Depending on who sends the delete and on the Flux version, the result is a failed upgrade, a unit stuck in Terminating or a silent orphan. Dropping the protecting label or the policy in the same change does not help: the live object keeps its label, and the policy is still in force when the delete arrives.\n\nWhere a Helm upgrade starts the removal, `prunecheck fix` writes a pre-upgrade hook that lifts the protection. Otherwise lift it in an earlier merge, or keep the object.",
  ofRehearsal: (context) => Promise.all(
    context.rehearsal.removals.filter(({ outcome }) => outcome === "blocked").map(async (removal) => ({
      object: removal.ref,
      owners: ownerRefs(removal),
      location: await context.locator.causeOf(removal, context.rehearsal),
      message: lines(
        `deleting ${formatRef(removal.ref)} would be denied`,
        removal.denials.map(({ guard, message }) => `denied by ${guard}: ${message.trim()}`),
        describeCause(removal),
        `result: ${consequenceOf(removal, context.fluxVersion)}`,
        await whyHooksMiss(removal, context),
        `fix: ${remedy(removal)}`
      )
    }))
  )
};
function remedy(removal) {
  const { step } = origin(removal).cause;
  if (step === "upgrade" || step === "hook") {
    return "lift the protection in a pre-upgrade hook (`prunecheck fix` writes one), or keep the object";
  }
  return removal.kept ? "keep the object from being deleted, or lift its protection, in an earlier merge (`prunecheck fix` lists the steps)" : "lift the protection in an earlier merge (`prunecheck fix` lists the steps), or keep the object";
}

export {
  origin,
  FLUX_NAMESPACE,
  rootPath,
  rootExists,
  syntheticRoot,
  selfManagingUnit,
  lines,
  nameOf,
  listRefs,
  ownerRefs,
  describeCause,
  describeStep,
  asStored,
  byInstallOrder,
  isHook,
  hookEvents,
  hooksFor,
  hookDeletePolicies,
  weightOf,
  FLUX_FINALIZER,
  ownerLabels,
  isWorkload,
  place,
  scopesHold,
  withFinalizer,
  mentions,
  changedLines,
  blockedRemoval
};
