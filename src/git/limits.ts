import { MIB } from "../support/limits.js";

/** A larger file is listed, but reading it is an error. */
export const MAX_FILE_BYTES = 64 * MIB;
export const MAX_FILES = 500_000;
/** How many more commits a shallow clone gets on each try, before it gets them all. */
export const DEEPEN_STEPS = [50, 500, 5000];
export const LIST_REMOTE_TIMEOUT_MS = 60_000;
