import { matchesName } from "../config/pattern.js";
import { formatRef, keyOf, type KubeObject, refOf } from "../kube/object.js";
import { labelFilter } from "../kube/selector.js";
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
  const refuse = () =>
    new CheckError(`"${selector ?? ""}" is not a label selector such as "tier=web,stage in (dev,test)"`);
  const chosen = named.filter(labelFilter(selector ?? "", refuse));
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
