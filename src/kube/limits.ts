/** Maps and lists within one another. */
export const MAX_YAML_DEPTH = 200;
/** Keys, values and marks in one text, each of which costs the parser a few hundred bytes. A line has about eight. */
export const MAX_YAML_TOKENS = 3_000_000;
/** The keys and values that all aliases of one text may stand for. A long string counts as several. */
export const MAX_ALIASED_VALUES = 250_000;
export const CHARACTERS_PER_ALIASED_VALUE = 100;
/** Characters that may be read again and again to indent the loose lines of one text. */
export const MAX_REINDENT_WORK = 10_000_000;
