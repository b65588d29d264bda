/** How deep units may nest. Real repositories stay under ten. */
export const MAX_UNIT_DEPTH = 32;
export const MAX_UNITS = 5_000;
/** How often one unit may be rendered because its variables or values changed again. */
export const MAX_RENDERS_PER_UNIT = 25;
