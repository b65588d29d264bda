export const MAX_CONFIG_BYTES = 1024 * 1024;
/** Counts the combinations that `exclude` removes too, since they have to be made first. */
export const MAX_COMBINATIONS = 10_000;
export const MAX_VARIANTS = 1000;
export const MAX_ALIAS_COUNT = 1000;
/** Braces in one glob expand to no more alternatives than this. */
export const MAX_GLOB_ALTERNATIVES = 1000;
/** Files that are read at the same time. */
export const PARALLEL_READS = 128;
