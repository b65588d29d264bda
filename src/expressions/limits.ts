/** Steps for one rule or policy on one request. A step is one node of an expression or one item of a list. */
export const MAX_STEPS = 2_000_000;

/** Reading or writing this many characters is one step. It also bounds the size of a computed text. */
export const CHARACTERS_PER_STEP = 10;
export const STEPS_PER_ERROR = 50;
export const STEPS_PER_TIME_ZONE = 1_000;

export const MAX_EXPRESSION_LENGTH = 100_000;
export const MAX_REGEX_LENGTH = 2_000;

/** How many compiled expressions of each language are kept. */
export const MAX_COMPILED = 2_000;
