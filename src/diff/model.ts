import type { ObjectRef } from "../kube/object.js";

/** One change to one rendered object, with every variant in which it is the same. */
export interface ObjectDiff {
  object: ObjectRef;
  /** The unit that renders the object; absent for a root. */
  owner?: ObjectRef;
  variants: string[];
  change: "added" | "removed" | "changed";
  /** The hunks of a unified diff, without file headers. */
  patch: string;
}

export interface ImageChange {
  object: ObjectRef;
  container: string;
  variants: string[];
  from?: string;
  to?: string;
}
