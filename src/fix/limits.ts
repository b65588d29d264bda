/** Sets of edits that are tried for one object. */
export const MAX_TRIALS = 3_000;

/** A longer literal of a policy is prose or code, not a value to set. */
export const MAX_VALUE_LENGTH = 253;
