import type { Description } from "../changelog/result.js";
import type { Progress } from "../support/progress.js";

export interface CheckOptions {
  /** Where relative paths start and git is asked. Default: the process's folder. */
  cwd?: string;
  /** Compared from its merge base with the head. Default: the remote's default branch. */
  base?: string;
  /** Compare from `base` itself: the caller already knows the right pair of commits. */
  exactBase?: boolean;
  /** Default: the work tree, with uncommitted and untracked files. */
  head?: string;
  baseDir?: string;
  headDir?: string;
  /** A configuration file that serves both sides instead of their own. */
  config?: string;
  /** Globs of variant names. */
  variants?: string[];
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
  offline?: boolean;
  description?: Description;
  /** How many helm and kustomize processes run at once. Default: the number of cores. */
  jobs?: number;
  /** Default: true. */
  cache?: boolean;
  /** Add `diffs` and `images` to the report. */
  diffs?: boolean;
  /** Add each variant's `timeline` to the report. */
  timeline?: boolean;
  progress?: Progress;
}

/** Reads `I/N`. */
export function parseShard(typed: string): CheckOptions["shard"] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(typed)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : undefined;
}
