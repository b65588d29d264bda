import type { RenderJob } from "../render/rendering.js";
import { MIB } from "../support/limits.js";

/** How deep units may nest. Real repositories stay under ten. */
export const MAX_UNIT_DEPTH = 32;
export const MAX_UNITS = 5_000;
/** How often one unit may be rendered because its variables or values changed again. */
export const MAX_RENDERS_PER_UNIT = 25;
/** How often a chart that looks at the cluster is rendered as an upgrade, while what it finds there keeps changing. */
export const MAX_SETTLING_ROUNDS = 2;

/** A chart of this size is too slow to render more often than it must be. Time would not give a repeatable result. */
export const isLarge = ({ chart }: RenderJob): boolean => (chart?.bytes ?? 0) >= MIB / 2;
