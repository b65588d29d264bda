const MIB = 1024 * 1024;

/** One download: an index, a chart or an artifact layer. */
export const MAX_DOWNLOAD_BYTES = 128 * MIB;
/** What one archive may expand to. */
export const MAX_ARCHIVE_BYTES = 128 * MIB;
export const MAX_ARCHIVE_ENTRIES = 100_000;
/** Sources that take files from sources that take files from ... */
export const MAX_SOURCE_DEPTH = 8;
