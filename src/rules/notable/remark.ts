import type { ObjectRef } from "../../kube/object.js";
import type { PlannedUnit } from "../../model/plan.js";

/** Something that a reviewer should see. */
export interface Remark {
  object: ObjectRef;
  /** Completes a sentence that starts with the object's name. */
  what: string;
  /** What follows from it. */
  result: string;
  /** The unit whose files hold the edit. */
  unit: PlannedUnit;
  /** Words that the edited line is likely to have. */
  fields: string[];
  /** Remarks with the same cause are one finding. */
  cause?: string;
}
