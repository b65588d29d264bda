import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CommandError,
  Unfollowable,
  labelFilter
} from "./chunk-RHNTNRE5.js";
import {
  matchesName,
  matchesObject
} from "./chunk-6ZOEIREX.js";
import {
  keyOf,
  refOf
} from "./chunk-6HSAKR7D.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import {
  nearest
} from "./chunk-NZJVUTMA.js";

// src/diff/choose-units.ts
function chooseUnits(all, { globs = [], selector }) {
  if (globs.length === 0 && selector === void 0) return void 0;
  const named = globs.length === 0 ? all : globs.flatMap((glob) => unitsNamed(all, glob));
  const chosen = selector === void 0 ? named : named.filter(readSelector(selector));
  if (chosen.length === 0) throw new CheckError(`no unit has the labels "${selector ?? ""}"`);
  return new Set(chosen.map(keyOf));
}
function unitsNamed(all, glob) {
  const found = all.filter((unit) => {
    const { name, namespace = "" } = unit.metadata;
    return matchesName(glob, name) || matchesName(glob, `${namespace}/${name}`) || matchesObject(glob, refOf(unit));
  });
  if (found.length > 0) return found;
  const names = all.map(({ metadata }) => metadata.name);
  const near = nearest(glob, names);
  throw new CheckError(`no unit matches "${glob}"${near === void 0 ? "" : `; did you mean "${near}"?`}`);
}
function readSelector(selector) {
  try {
    return labelFilter(selector);
  } catch (error) {
    if (!(error instanceof CommandError || error instanceof Unfollowable)) throw error;
    throw new CheckError(`"${selector}" is not a label selector such as "tier=web,stage in (dev,test)"`);
  }
}

export {
  chooseUnits
};
