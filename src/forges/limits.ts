import { MIB } from "../support/limits.js";

export const REQUEST_SECONDS = 15;
export const MAX_ANSWER_BYTES = 128 * MIB;
export const ATTEMPTS = 3;
/** A rate limit that lasts longer is not waited for. */
export const LONGEST_WAIT_SECONDS = 10;
export const COMMENTS_PER_PAGE = 100;
export const COMMENT_PAGES = 50;
/** For how many commits of a push the forge is asked which request brought them. */
export const MAX_PUSHED_COMMITS = 100;
