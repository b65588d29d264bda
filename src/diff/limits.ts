/** Beyond this many differing lines an object is shown as replaced whole, since the search is quadratic in them. */
export const MAX_EDIT_LENGTH = 2000;
