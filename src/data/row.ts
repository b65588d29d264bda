// What a row of the table of kinds can say.
import type { KubeObject, ObjectRef } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import type { ClusterView } from "../kube/view.js";
import type { Removal } from "../model/rehearsal.js";
import { listAt, valueAt } from "../support/data.js";

/** What a delete or an edit destroys. */
export interface Stake {
  /** Such as "its messages". */
  lost: string;
  /** The claims or resources in which that lies, where their names are known. */
  parts?: string[];
  /** Why it may survive, as a clause. Absent where it is sure to go. */
  doubt?: string;
  /** What to do beforehand, so that it survives. */
  keep?: string;
  /** A whole sentence on a circumstance that the user should know. */
  note?: string;
}

export interface EditStake extends Stake {
  /** The edit, as a clause. */
  why: string;
  /** The name of the field that is edited. */
  field: string;
}

/** The cluster around an object, as it was before the change. */
export interface Site {
  cluster: ClusterView;
  /** The delete of another object, if the change sends one or may. */
  removalOf(ref: ObjectRef): Removal | undefined;
  /** What the delete of an object that this one makes would destroy. */
  stakeOfPart(object: KubeObject): Stake | undefined;
}

/** A PersistentVolumeClaim, which a controller may have made. */
export interface Claim {
  name?: string;
  storageClassName?: unknown;
  volumeName?: unknown;
}

export interface Setting {
  /** As the user would write it. */
  text: string;
  isOn(object: KubeObject, site: Site): boolean | "unknown";
}

export type EditRule = (before: KubeObject | undefined, after: KubeObject, site: Site) => EditStake | undefined;

export interface Row {
  /** A glob over `Kind.group`, or a test for kinds that share no name. */
  kind: string | ((object: KubeObject, site: Site) => boolean);
  /** What a delete destroys. Absent where only edits do. */
  holds?: string;
  /** The claims on which that lies. Their volumes decide whether the bytes go, and a Namespace always takes them. */
  claims?: (object: KubeObject) => Claim[];
  /** It goes through `ownerReferences`, so a delete that orphans its dependents spares it. */
  owned?: true;
  /** A delete destroys nothing without this. */
  onlyWith?: Setting;
  /** A delete destroys nothing with one of these. The first is the one to advise. */
  keptBy?: Setting[];
  /** What else decides: amends the stake, or gives nothing where the delete is harmless. */
  judge?: (object: KubeObject, site: Site) => Partial<Stake> | undefined;
  /** The edits that destroy without a delete. */
  edits?: EditRule[];
}

/** The values at a dotted path, in which `*` stands for each item of a list. The key of a label may hold dots. */
export function valuesAt(root: unknown, path: string): unknown[] {
  const [, map, key] = /^metadata\.(annotations|labels)\.(.+)$/.exec(path) ?? [];
  const steps = map && key ? ["metadata", map, key] : path.split(".");
  let values = [root];
  for (const step of steps) values = values.flatMap((it) => (step === "*" ? listAt(it) : [valueAt(it, step) ?? null]));
  return values.filter((value) => value !== null);
}

/** The field has one of these values or, if it is a list, holds one. */
export function field(path: string, ...wanted: [Scalar, ...Scalar[]]): Setting {
  return {
    text: `${path}: ${wanted[0]}`,
    isOn(object) {
      const found = valuesAt(object, path).flat();
      if (found.some((value) => wanted.some((one) => String(one) === String(value)))) return true;
      return holdsUnknown(found) && "unknown";
    },
  };
}
type Scalar = string | number | boolean;

export const annotation = (key: string, ...wanted: [string, ...string[]]): Setting => ({
  ...field(`metadata.annotations.${key}`, ...wanted),
  text: `the annotation ${key}: "${wanted[0]}"`,
});

export const anyOf = (first: Setting, ...others: Setting[]): Setting => ({
  text: first.text,
  isOn(object, site) {
    const answers = [first, ...others].map((setting) => setting.isOn(object, site));
    return answers.includes(true) || (answers.includes("unknown") && "unknown");
  },
});

export const UNKNOWN_VALUE = 'hangs on a value that is unknown offline; give that value in "existing"';

/** The edit that turns a setting on. A new object that has it may find nothing to destroy. */
export function turningOn(path: string, value: Scalar, lost: string): EditRule {
  const setting = field(path, value);
  return (before, after, site) => {
    const [was, is] = [before && setting.isOn(before, site), setting.isOn(after, site)];
    if (!is || was === true || String(valuesAt(before, path)) === String(valuesAt(after, path))) return undefined;
    const ifNew = before ? undefined : "the object is new, so there may be nothing to destroy yet";
    const doubt = is === "unknown" ? `${path} ${UNKNOWN_VALUE}` : ifNew;
    return { lost, doubt, why: `it gets ${setting.text}`, field: path.split(".").at(-1) ?? path };
  };
}
