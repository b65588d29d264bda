import { MIB } from "../support/limits.js";

/** One download: an index, a chart or an artifact layer. */
export const MAX_DOWNLOAD_BYTES = 128 * MIB;
/** What one archive may expand to. Helm's own limit for a chart is 100 MiB. */
export const MAX_ARCHIVE_BYTES = 128 * MIB;
export const MAX_ARCHIVE_ENTRIES = 100_000;
export const MAX_PATH_LENGTH = 4096;
/** The files of one commit of another Git repository. */
export const MAX_CHECKOUT_BYTES = 256 * MIB;
export const MAX_CACHE_BYTES = 2048 * MIB;

export const MAX_TAG_PAGES = 200;
export const MAX_PARALLEL_DOWNLOADS = 8;
export const MAX_DOWNLOAD_MS = 180_000;

/** The sources that go into one artifact, through `include` and ArtifactGenerators. */
export const MAX_SOURCES_PER_ARTIFACT = 200;
export const MAX_ASSEMBLED_FILES = 500_000;
export const MAX_GLOB_ALTERNATIVES = 100;

/** Asking about images is a side matter, which must not hold up a check. */
export const MAX_IMAGE_QUESTIONS = 100;
export const MAX_IMAGE_ANSWER_MS = 4000;
