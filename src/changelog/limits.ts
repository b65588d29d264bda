/** As much as GitLab lets a description hold; GitHub allows less. */
export const MAX_DESCRIPTION_LENGTH = 1024 * 1024;
/** For all `changes` blocks together. */
export const MAX_ENTRIES_LENGTH = 64 * 1024;
export const MAX_PROBLEMS = 20;
/** How many choices or names a message lists, and how much of a value it quotes. */
export const MAX_LISTED = 30;
export const MAX_QUOTED_LENGTH = 80;
