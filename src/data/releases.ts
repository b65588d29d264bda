// What a release destroys that its rendered objects do not show.
import { isKind, type KubeObject } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import { parseYaml } from "../kube/yaml.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import { composeValues } from "../render/helm/values.js";
import { RenderFailure } from "../sources/artifact.js";
import { type Fields, fieldsAt, flagAt, isFields, textAt, valueAt } from "../support/data.js";
import { sourceOf } from "../kube/flux-refs.js";
import type { ClusterView } from "../kube/view.js";
import type { EditStake, Stake } from "./row.js";

const STORAGE_KEY = /^(persistence|persistentVolume(Claim)?|pvc|(data)?storage)$|[a-z]Persistence$/i;
const DESCRIBES_A_CLAIM = ["size", "storageClass", "storageClassName", "accessMode", "accessModes"];
const NOT_RENDERED = "the chart was not rendered, so it is not known whether its claims go";
const LET_IT_RENDER = "let the release render, to see its claims";

/** `spec` is the HelmRelease as it is when the release is uninstalled. */
export function stakeOfUninstall(
  release: PlannedUnit,
  spec: KubeObject,
  base: Plan,
  cluster: ClusterView,
): Stake | undefined {
  const values = valuesOf(release, base);
  if (isLonghorn(release, base) && !flagAt(spec, "spec", "uninstall", "disableHooks")) {
    return longhornStake(release, values, cluster);
  }
  const parts = release.rendering ? [] : claimEvidence(values);
  if (parts.length === 0) return undefined;
  return { lost: "the claims that its values ask for", parts, doubt: NOT_RENDERED, keep: LET_IT_RENDER };
}

/** An upgrade that cannot be rendered, whose values no longer ask for a claim. */
export function stakeOfUnseenUpgrade(
  before: PlannedUnit,
  after: PlannedUnit,
  base: Plan,
  head: Plan,
): EditStake | undefined {
  if (!isKind(after.ref, HELM_RELEASE) || after.failure?.kind === "broken" || !after.failure) return undefined;
  if (before.job.key === after.job.key) return undefined;
  const staying = claimEvidence(valuesOf(after, head));
  const parts = claimEvidence(valuesOf(before, base)).filter((path) => !staying.includes(path));
  const [first] = parts;
  if (first === undefined) return undefined;
  const field = first.split(".").at(-1) ?? first;
  const why = "its values no longer ask for them";
  return { lost: "claims that its values asked for", parts, doubt: NOT_RENDERED, keep: LET_IT_RENDER, why, field };
}

function valuesOf({ unit }: PlannedUnit, { store, inputs }: Plan): Fields {
  try {
    return composeValues(unit, { cluster: store, fluxVersion: inputs?.fluxVersion ?? "" }, parseYaml).given();
  } catch (error) {
    if (error instanceof RenderFailure) return fieldsAt(unit, "spec", "values");
    throw error;
  }
}

/** The places in a release's values that ask for a claim of the chart's own, by the names that most charts use. */
function claimEvidence(values: Fields, path = "values", inStorage = false): string[] {
  if (values.enabled === false) return [];
  return Object.entries(values).flatMap(([key, value]) => {
    // A StatefulSet keeps the claims of its templates, unless its retention policy says otherwise.
    if (!isFields(value) || /^volumeClaimTemplates?$/.test(key) || value.enabled === false) return [];
    const place = `${path}.${key}`;
    if (/RetentionPolicy$/.test(key)) return value.whenDeleted === "Delete" ? place : [];
    const isStorage = STORAGE_KEY.test(key);
    if (!isStorage && !inStorage) return claimEvidence(value, place);
    if (bringsNoClaim(value)) return [];
    const asks =
      DESCRIBES_A_CLAIM.some((name) => value[name]) ||
      value.type === "persistentVolumeClaim" ||
      (isStorage && value.enabled === true);
    return asks ? place : claimEvidence(value, place, isStorage);
  });
}

function bringsNoClaim(storage: Fields): boolean {
  const type = textAt(storage, "type");
  return (
    Boolean(storage.existingClaim) ||
    storage.retain === true ||
    storage.resourcePolicy === "keep" ||
    textAt(storage, "annotations", "helm.sh/resource-policy") !== undefined ||
    (type !== undefined && !/^(pvc|persistentVolumeClaim|persistent-claim)$/i.test(type))
  );
}

function isLonghorn({ unit, rendering }: PlannedUnit, { store }: Plan): boolean {
  const source = sourceOf(unit)?.ref;
  const chart =
    rendering?.release?.chartName ??
    textAt(unit, "spec", "chart", "spec", "chart") ??
    textAt(source && store.get(source), "spec", "url");
  return /(^|\/)longhorn$/.test(chart ?? "");
}

/** Longhorn's pre-delete job deletes every volume once the flag is set, and fails until then. */
function longhornStake(release: PlannedUnit, values: Fields, cluster: ClusterView): Stake {
  const flag = "deleting-confirmation-flag";
  const setting = cluster
    .list({ group: "longhorn.io", kind: "Setting" })
    .find(({ metadata }) => metadata.name === flag);
  const isRendered = release.objects.some((object) =>
    new RegExp(`^\\s*${flag}: "?true`, "m").test(textAt(object, "data", "default-setting.yaml") ?? ""),
  );
  const given =
    setting?.value ?? valueAt(values, "defaultSettings", "deletingConfirmationFlag") ?? values.deletingConfirmationFlag;
  const lost = "every Longhorn volume of the cluster";
  if (given === true || given === "true" || isRendered)
    return { lost, keep: `turn ${flag} off, which fails the uninstall` };
  return { lost, doubt: `Git does not set ${flag}, so the uninstall fails, unless that was set in the cluster` };
}
