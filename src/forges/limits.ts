export const REQUEST_SECONDS = 15;
export const ATTEMPTS = 3;
/** A rate limit that lasts longer is not waited for. */
export const LONGEST_WAIT_SECONDS = 10;
export const COMMENTS_PER_PAGE = 100;
export const COMMENT_PAGES = 50;
