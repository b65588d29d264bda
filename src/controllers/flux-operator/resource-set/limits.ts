/** The operator's own limits. */
export const MAX_PERMUTATIONS = 10_000;
export const MAX_STEPS = 20;
export const DEFAULT_PROVIDER_LIMIT = 100;

/** Parentheses within parentheses, in one action of a template. */
export const MAX_PIPELINE_DEPTH = 200;

/** Characters of an action, and of helm's words about it, that a failure quotes. */
export const MAX_QUOTED_LENGTH = 200;
