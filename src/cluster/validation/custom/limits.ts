/** Steps for all patterns and CEL rules of one object. Those that are left when the steps run out pass. */
export const MAX_STEPS_PER_OBJECT = 10_000_000;

/** Defaults may hold lists whose items have defaults in turn, so a small CRD can ask for a huge object. */
export const MAX_DEFAULTED_VALUES = 200_000;
