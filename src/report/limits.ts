/** GitHub refuses a longer comment. It is the tightest limit of any forge, and so the default for Markdown. */
export const GITHUB_COMMENT_BYTES = 65_536;
export const GITHUB_SUMMARY_BYTES = 1024 * 1024;
export const GITLAB_NOTE_BYTES = 1_000_000;

/** GitHub's runner cuts an annotation at 4,096 characters. */
export const ANNOTATION_CHARACTERS = 4_000;

/** In the terminal and in Markdown, further entries are only counted. */
export const ENTRIES = 20;
/** A folded entry lists so many statements, and so many parts with one label. */
export const STATEMENTS = 8;
export const PARTS_OF_A_LABEL = 3;
/** Beyond this many `Prunecheck-Accept:` lines, patterns replace them. */
export const LINES_TO_PASTE = 20;
/** The most items in a folded list in the Markdown of a check. */
export const FOLDED_ITEMS = 50;

// In Markdown, so that no single item takes the room of all the others.
export const MESSAGE_CHARACTERS = 6_000;
export const CELL_CHARACTERS = 400;
export const PATCH_CHARACTERS = 20_000;
/** Forges draw each graph in a frame of its own, which is slow. */
export const GRAPHS = 5;
