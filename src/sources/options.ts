import type { Progress } from "../support/progress.js";

export interface SourcesOptions {
  offline: boolean;
  /** Host globs to which a change may make us connect. Undefined allows all. */
  allowedHosts?: string[];
  /** The same of the base, which a change cannot widen: a host must be in both lists. */
  baseAllowedHosts?: string[];
  /** The URLs of the remotes of the repository under check. */
  remotes: string[];
  /** Where a `sources` folder outside the repository is resolved from. Set only under `--config`. */
  outsideRoot?: string;
  /** Where downloads are kept between runs. */
  cacheFolder?: string;
  progress: Progress;
}
