import { blockedRemoval } from "./blocked-removal.js";
import { brokenBuild } from "./broken-build.js";
import { changelogInvalid } from "./changelog-invalid.js";
import { changelogMissing } from "./changelog-missing.js";
import { changelogUnderstated } from "./changelog-understated.js";
import { danglingDependency } from "./dangling-dependency.js";
import { dataLoss } from "./data-loss.js";
import { deadlock } from "./deadlock.js";
import { deniedChange } from "./denied-change.js";
import { expectationFailed } from "./expectation-failed.js";
import { expiredWaiver } from "./expired-waiver.js";
import { failingHook } from "./failing-hook.js";
import { hookDeletesKeptObject } from "./hook-deletes-kept-object.js";
import { ignoredField } from "./ignored-field.js";
import { immutableChange } from "./immutable-change.js";
import { invalidObject } from "./invalid-object.js";
import { missingImage } from "./missing-image.js";
import { missingReference } from "./missing-reference.js";
import { notRendered } from "./not-rendered.js";
import { notableChange } from "./notable-change.js";
import { orphanedObject } from "./orphaned-object.js";
import { ownershipConflict } from "./ownership-conflict.js";
import { removesFlux } from "./removes-flux.js";
import type { Rule } from "./rule.js";
import { staleHook } from "./stale-hook.js";
import { undecidedRemoval } from "./undecided-removal.js";
import { unknownVariant } from "./unknown-variant.js";
import { unsetVariable } from "./unset-variable.js";
import { unusedFile } from "./unused-file.js";
import { unusedValue } from "./unused-value.js";
import { unusedWaiver } from "./unused-waiver.js";
import { weakenedCheck } from "./weakened-check.js";

/** The one list behind the check, the configuration's schema, `explain`, docs/rules.md and SARIF. */
export const RULES: readonly Rule[] = [
  brokenBuild,
  invalidObject,
  deniedChange,
  removesFlux,
  blockedRemoval,
  undecidedRemoval,
  failingHook,
  hookDeletesKeptObject,
  staleHook,
  orphanedObject,
  dataLoss,
  immutableChange,
  ignoredField,
  missingReference,
  danglingDependency,
  deadlock,
  ownershipConflict,
  unsetVariable,
  unusedFile,
  unusedValue,
  missingImage,
  notableChange,
  notRendered,
  expectationFailed,
  changelogMissing,
  changelogInvalid,
  changelogUnderstated,
  unknownVariant,
  expiredWaiver,
  unusedWaiver(() => RULES),
  weakenedCheck(() => RULES),
];

export const RULE_IDS: readonly string[] = RULES.map(({ id }) => id);
