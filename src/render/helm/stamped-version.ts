// Flux writes build metadata into a chart's version, so that a new commit, digest or values file is a new version.
// https://github.com/fluxcd/source-controller/blob/v1.9.1/internal/controller/helmchart_controller.go
// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_controller.go
import { digest } from "../../support/digest.js";
import type { Chart } from "./chart.js";
import type { Traits } from "./traits.js";

/** The first 12 digits of a Git commit or of an artifact's digest, or the generation of the HelmChart. */
export type Stamp = "commit" | "digest" | "generation";

/** Both sides get the same commit: what every commit changes is no change, and the cache holds from one to the next. */
const COMMIT = "0a1b2c3d4e5f";
export const NEXT_COMMIT = "f5e4d3c2b1a0";

const VERSION = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[^+]+)?(?:\+.*)?$/;

/** The version that the chart sees. Undefined where that is its own, or where it does not look. */
export function stampedVersion(
  { chart, stamps, traits }: { chart: Chart; stamps: Stamp[]; traits: Traits },
  commit = COMMIT,
): string | undefined {
  const [, major, minor = "0", patch = "0", prerelease = ""] = VERSION.exec(chart.version) ?? [];
  if (major === undefined || stamps.length === 0 || !traits.readsVersion) return undefined;
  // Like the real digest, this one changes with the chart's files and with nothing else.
  const standIns = { commit, digest: digest("stamp", chart.id).slice(0, 12), generation: "1" };
  return `${major}.${minor}.${patch}${prerelease}+${stamps.map((stamp) => standIns[stamp]).join(".")}`;
}
