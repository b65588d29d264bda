import { matchesName } from "../config/pattern.js";
import { CommandError } from "../hooks/arguments.js";
import { labelFilter } from "../hooks/kubectl/selector.js";
import { NotSimulated } from "../hooks/program.js";
import { formatRef, keyOf, type KubeObject, refOf } from "../kube/object.js";
import { CheckError } from "../support/errors.js";
import { nearest } from "../support/text.js";

export interface UnitChoice {
  /** Over `name`, `namespace/name` or `Kind/namespace/name`. One must match. */
  globs?: string[];
  /** Over the unit's labels, as `kubectl -l` takes it. */
  selector?: string;
}

/** The keys of the chosen units; undefined for all. A choice of nothing is an error, as it would pass for "no change". */
export function chooseUnits(all: KubeObject[], { globs = [], selector }: UnitChoice): Set<string> | undefined {
  if (globs.length === 0 && selector === undefined) return undefined;
  const named = globs.length === 0 ? all : globs.flatMap((glob) => unitsNamed(all, glob));
  const chosen = selector === undefined ? named : named.filter(readSelector(selector));
  if (chosen.length === 0) throw new CheckError(`no unit has the labels "${selector ?? ""}"`);
  return new Set(chosen.map(keyOf));
}

function unitsNamed(all: KubeObject[], glob: string): KubeObject[] {
  const found = all.filter((unit) => {
    const { name, namespace = "" } = unit.metadata;
    return [name, `${namespace}/${name}`, formatRef(refOf(unit))].some((form) => matchesName(glob, form));
  });
  if (found.length > 0) return found;
  const names = all.map(({ metadata }) => metadata.name);
  const near = nearest(glob, names);
  throw new CheckError(`no unit matches "${glob}"${near === undefined ? "" : `; did you mean "${near}"?`}`);
}

function readSelector(selector: string): (unit: KubeObject) => boolean {
  try {
    return labelFilter(selector);
  } catch (error) {
    if (!(error instanceof CommandError || error instanceof NotSimulated)) throw error;
    throw new CheckError(`"${selector}" is not a label selector such as "tier=web,stage in (dev,test)"`);
  }
}
