/** Maps and lists within one another. */
export const MAX_YAML_DEPTH = 200;
/** Keys, values and marks in one text, each of which costs the parser a few hundred bytes. A line has about eight. */
export const MAX_YAML_TOKENS = 3_000_000;
export const MAX_ALIAS_COUNT = 10_000;
/** Characters that may be read again and again to indent the loose lines of one text. */
export const MAX_REINDENT_WORK = 10_000_000;
