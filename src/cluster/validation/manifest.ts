// All that the API server finds wrong with a manifest, whatever its kind.
import { kindDefinedBy } from "../../kube/kinds.js";
import { groupOf, isKind, type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import type { ClusterView } from "../../kube/view.js";
import { CRD, SERVICE } from "../../kube/well-known.js";
import { textAt } from "../../support/data.js";
import { isMisspelling, nearest } from "../../support/text.js";
import { validateBuiltIn } from "./built-in.js";
import { validateClaimUpdate } from "./claims.js";
import { validateClusterIps } from "./cluster-ips.js";
import { fluxCrds } from "./flux-crds.js";
import { validateMetadata } from "./metadata.js";
import { validateNodePorts } from "./node-ports.js";
import type { FieldProblem, Write } from "./problem.js";
import { type Serving, servingOf, type Versions } from "./served.js";

export { validateFuturePods } from "./built-in.js";

interface Setting {
  cluster: ClusterView;
  /** The cluster in which the old object was stored. */
  earlier: ClusterView;
  versions: Versions;
}

const CLAIM = { group: "", kind: "PersistentVolumeClaim" };
const STORAGE_CLASS = { group: "storage.k8s.io", kind: "StorageClass" };

export async function validateManifest(sent: Omit<Write, "kubeVersion">, setting: Setting): Promise<FieldProblem[]> {
  const write = { ...sent, object: withGeneratedName(sent.object), kubeVersion: setting.versions.kubeVersion };
  if (holdsUnknown(write.object.apiVersion + write.object.kind)) return [];
  const problems = await problemsOf(write, setting);
  if (!write.old || isKind(write.object, CRD) || !problems.some(({ effect }) => effect === "invalid")) return problems;
  // What a new object may have is refused only as a change.
  const ofCreate = new Set((await problemsOf({ ...write, old: undefined }, setting)).map(({ message }) => message));
  return problems.map((problem) =>
    problem.effect === "invalid" && !ofCreate.has(problem.message) ? { ...problem, immutable: true } : problem,
  );
}

/** A manifest that has only `generateName` goes by that prefix, to which the server adds five characters. */
function withGeneratedName(object: KubeObject): KubeObject {
  const { name, generateName } = object.metadata;
  return name === generateName
    ? { ...object, metadata: { ...object.metadata, name: `${name.slice(0, 58)}xxxxx` } }
    : object;
}

async function problemsOf(write: Write, setting: Setting): Promise<FieldProblem[]> {
  const { object } = write;
  const rendered = crdOf(object, setting.cluster);
  const serving = rendered ? undefined : servingOf(object, setting.versions);
  const unserved = serving ? notServed(object, serving) : rendered ? undefined : notInItsGroup(object, setting);
  if (unserved) return [unserved];
  const crd =
    rendered ?? (await fluxCrds(setting.versions.fluxVersion, groupOf(object.apiVersion))).find(defines(object));
  const ofContent = crd
    ? await (await import("./custom/resource.js")).validateCustomResource(write, crd, crdOf(object, setting.earlier))
    : await builtInProblems(write, setting.cluster);
  return [...validateMetadata(write), ...ofContent];
}

const defines = (object: KubeObject) => (crd: KubeObject) => textAt(crd, "spec", "names", "kind") === object.kind;

function crdOf(object: KubeObject, cluster: ClusterView): KubeObject | undefined {
  const type = cluster.kinds.find(refOf(object));
  return type?.origin === "crd" ? cluster.get({ ...CRD, name: `${type.plural}.${type.group}` }) : undefined;
}

async function builtInProblems(write: Write, cluster: ClusterView): Promise<FieldProblem[]> {
  const { object, old } = write;
  const problems = (await validateBuiltIn(write)) ?? [];
  if (problems.some(({ effect }) => effect === "malformed")) return problems;
  if (isKind(object, CRD)) return [...problems, ...(await (await import("./custom/crd.js")).validateCrd(write))];
  if (isKind(object, SERVICE)) {
    const services = cluster.list(SERVICE);
    return [...problems, ...validateClusterIps(object, old, services), ...validateNodePorts(object, old, services)];
  }
  if (isKind(object, CLAIM) && old)
    return [...problems, ...validateClaimUpdate(old, object, cluster.list(STORAGE_CLASS))];
  return problems;
}

function noMatches({ apiVersion, kind }: KubeObject, field: string, fix: string | undefined): FieldProblem {
  return {
    path: [field],
    message: `no matches for kind "${kind}" in version "${apiVersion}"`,
    effect: "malformed",
    fix,
  };
}

function notServed(object: KubeObject, { served, versions: [preferred], removedIn, addedIn }: Serving) {
  if (served) return undefined;
  const history = removedIn ? `${removedIn} removed it` : addedIn && `it comes with ${addedIn}`;
  const advice = preferred
    ? `Use ${preferred}`
    : removedIn
      ? "Remove the object"
      : addedIn
        ? "Upgrade first"
        : "Correct the kind or the apiVersion";
  return noMatches(object, "apiVersion", history ? `${advice}: ${history}.` : `${advice}.`);
}

/** A kind that the rendered CRDs of its group lack. One whose CRD the change removes is a dangling reference. */
function notInItsGroup(object: KubeObject, { cluster, earlier }: Setting): FieldProblem | undefined {
  const group = groupOf(object.apiVersion);
  if (crdOf(object, earlier) || cluster.kinds.describe(refOf(object)).origin !== "assumed") return undefined;
  const kinds = cluster
    .list(CRD)
    .flatMap((crd) => (textAt(crd, "spec", "group") === group ? (kindDefinedBy(crd)?.kind ?? []) : []));
  if (kinds.length === 0 || kinds.includes(object.kind)) return undefined;
  // A kind that the base uses without a CRD shows that Git holds only some of the group's CRDs.
  const unseen = earlier
    .types()
    .flatMap((type) => (type.group === group && earlier.kinds.describe(type).origin === "assumed" ? type.kind : []));
  if (unseen.includes(object.kind)) return undefined;
  const near = nearest(object.kind, [...kinds, ...unseen]);
  const problem = noMatches(object, "kind", near ? `Did you mean "${near}"?` : "Correct the kind, or add its CRD.");
  if (unseen.length === 0) return problem;
  const doubt = `the cluster has CRDs of ${group} that Git does not show; if this is one, put it under "existing"`;
  return near && isMisspelling(object.kind, near) ? { ...problem, doubt } : undefined;
}
