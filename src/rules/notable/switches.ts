// Single fields whose edit changes how an object is reconciled, guarded or reached.
import { ENFORCE } from "../../admission/pod-security/denial.js";
import { isKind, type KubeObject, refOf } from "../../kube/object.js";
import { KUSTOMIZATION, NAMESPACE, PERSISTENT_VOLUME, SERVICE, SOURCE_GROUP } from "../../kube/well-known.js";
import { flagAt, listAt, textAt, valueAt } from "../../support/data.js";
import type { Edit } from "../shared/edits.js";
import type { Remark } from "./remark.js";

interface Switch {
  field: string;
  /** Undefined for an object that has no such switch. */
  isOn(object: KubeObject): boolean | undefined;
  on?: [what: string, result: string];
  off?: [what: string, result: string];
}

const isOfFlux = (object: KubeObject) => /(?:\.toolkit\.fluxcd|^fluxcd\.controlplane)\.io$/.test(refOf(object).group);
const specFlag = (field: string) => (object: KubeObject) =>
  isKind(object, KUSTOMIZATION) ? flagAt(object, "spec", field) : undefined;
const marker = ({ metadata }: KubeObject, key: string) =>
  (metadata.annotations?.[key] ?? metadata.labels?.[key])?.toLowerCase();

const SWITCHES: Switch[] = [
  {
    field: "suspend",
    isOn: (object) =>
      isOfFlux(object)
        ? flagAt(object, "spec", "suspend") || marker(object, "fluxcd.controlplane.io/reconcile") === "disabled"
        : undefined,
    on: ["is suspended", "Flux stops reconciling it, so later merges do not reach it"],
    off: ["is resumed", "all that was merged while it was suspended takes effect now, and edits by hand are undone"],
  },
  {
    field: "suspend",
    isOn: (object) => (object.kind === "CronJob" ? flagAt(object, "spec", "suspend") : undefined),
    on: ["is suspended", "it starts no more Jobs"],
    off: ["is resumed", "a run that it has missed may start at once"],
  },
  {
    field: "prune",
    isOn: specFlag("prune"),
    on: ["has pruning switched on", "from now on, what leaves Git is deleted from the cluster"],
    off: ["has pruning switched off", "from now on, what leaves Git stays in the cluster"],
  },
  {
    field: "force",
    isOn: specFlag("force"),
    on: ["has force switched on", "from now on, an edit of an immutable field deletes the object and makes it anew"],
  },
  {
    field: "prune",
    isOn: (object) =>
      marker(object, `${KUSTOMIZATION.group}/prune`) === "disabled" ||
      marker(object, "helm.sh/resource-policy") === "keep",
    off: ["loses the marker that keeps it from being deleted", "it is deleted once it leaves Git"],
  },
  {
    field: "persistentVolumeReclaimPolicy",
    isOn: (object) =>
      isKind(object, PERSISTENT_VOLUME)
        ? textAt(object, "spec", "persistentVolumeReclaimPolicy") === "Delete"
        : undefined,
    on: ["is no longer retained", "its data is destroyed once its claim goes"],
  },
  {
    field: "serviceAccountName",
    isOn: (object) => (isOfFlux(object) ? textAt(object, "spec", "serviceAccountName") !== undefined : undefined),
    off: ["no longer names a service account", "it acts as the controller's default, which is often cluster-admin"],
  },
  {
    field: "verify",
    isOn: (object) => (refOf(object).group === SOURCE_GROUP ? Boolean(valueAt(object, "spec", "verify")) : undefined),
    off: ["no longer verifies signatures", "Flux takes whatever is published at its address"],
  },
  {
    field: "type",
    isOn: (object) =>
      isKind(object, SERVICE) ? ["LoadBalancer", "NodePort"].includes(textAt(object, "spec", "type") ?? "") : undefined,
    on: ["is opened to the outside", "it can be reached from outside the cluster"],
  },
  { field: "failureAction", isOn: enforces, off: ["no longer enforces", "what it denied is only reported"] },
];

function enforces(object: KubeObject): boolean | undefined {
  if (!/^(?:(?:policies\.)?kyverno\.io|admissionregistration\.k8s\.io)$/.test(refOf(object).group)) return undefined;
  const fallback = textAt(object, "spec", "validationFailureAction");
  const ofRules = listAt(object, "spec", "rules").map((rule) => textAt(rule, "validate", "failureAction") ?? fallback);
  return [...ofRules, ...listAt(object, "spec", "validationActions")].some((it) =>
    /^(?:enforce|deny)$/i.test(String(it)),
  );
}

export function flippedSwitches({ before, after, owner }: Edit): Remark[] {
  if (!before) return [];
  return SWITCHES.flatMap((entry) => {
    const [was, is] = [entry.isOn(before), entry.isOn(after)];
    const words = was === is ? undefined : is ? entry.on : entry.off;
    return words
      ? [{ object: refOf(after), what: words[0], result: words[1], unit: owner, fields: [entry.field] }]
      : [];
  });
}

const LEVELS = ["privileged", "baseline", "restricted"];

export function laxerPodSecurity({ before, after, owner }: Edit): Remark[] {
  if (!before || !isKind(after, NAMESPACE)) return [];
  const [from = "privileged", to = "privileged"] = [before, after].map(({ metadata }) => metadata.labels?.[ENFORCE]);
  if (!LEVELS.includes(to) || LEVELS.indexOf(to) >= LEVELS.indexOf(from)) return [];
  const what = `lowers its Pod Security level from ${from} to ${to}`;
  return [{ object: refOf(after), what, result: "it admits Pods that it refused", unit: owner, fields: ["enforce"] }];
}
