/** Subcharts within subcharts. An archive can hold itself. */
export const MAX_SUBCHART_DEPTH = 10;

/** The files of a chart with all its subcharts, unpacked. Helm has the same limit for one archive. */
export const MAX_CHART_BYTES = 100 * 2 ** 20;

/** What one chart renders. */
export const MAX_OUTPUT_BYTES = 64 * 2 ** 20;

/** Helm's own limits on a `--set` path. */
export const MAX_PATH_DEPTH = 30;
export const MAX_LIST_INDEX = 65_536;

/** How many renders of one chart and values the cache keeps, each for other answers to `lookup`. */
export const MAX_RENDERS_PER_KEY = 8;

/** The revision of a release that has run for long. Both sides get it: what every upgrade changes is no change. */
export const LATER_REVISION = 100;

/** Characters of Helm's message that a failure quotes. */
export const MAX_MESSAGE_LENGTH = 2000;

/** From this many characters, the output of a template is read without the YAML library where that is possible. */
export const LARGE_OUTPUT = 256 * 1024;

/** The API server's limit on the data of a Secret, and so on a stored release. */
export const MAX_RELEASE_BYTES = 2 ** 20;
