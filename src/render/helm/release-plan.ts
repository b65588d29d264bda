import { FileTree } from "../../git/file-tree.js";
import type { KubeObject } from "../../kube/object.js";
import { memoryFile } from "../../sources/archive.js";
import { type Fields, mergeFields } from "../../support/data.js";
import { printJson } from "../print-json.js";
import type { RenderServices } from "../services.js";
import type { Chart } from "./chart.js";
import { outsideRepository, type Place } from "./chart-files.js";
import type { PostRendering } from "./post-render.js";
import type { ReleaseIdentity } from "./release-identity.js";
import type { Stamp } from "./stamped-version.js";
import { joinTraits, type Traits } from "./traits.js";
import { finishValues, type Values } from "./values.js";

/** A release with all its inputs found. */
export interface ReleasePlan {
  identity: ReleaseIdentity;
  chart: Chart;
  overlays: Place[];
  values: Values;
  /** Of the chart, the overlays and the values. */
  traits: Traits;
  waitsForVersion: boolean;
  stamps: Stamp[];
  install: ActionOptions;
  upgrade: ActionOptions;
  preservesValues: boolean;
  runsTests: boolean;
  post?: { rendering: PostRendering; unit: KubeObject };
}

export interface ActionOptions {
  skipCrds: boolean;
  skipSchema: boolean;
}

/**
 * The upgrade that `upgrade.preserveValues` makes: the new values lie over the installed ones, and the installed
 * chart's defaults take the place of the new chart's.
 * https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go (`reuseValues`)
 */
export async function withPreservedValues(
  plan: ReleasePlan,
  installed: ReleasePlan,
  services: RenderServices,
): Promise<ReleasePlan> {
  const given = mergeFields(installed.values.given(), plan.values.given());
  const values = finishValues(given, installed.values.doubts.concat(plan.values.doubts));
  const chart =
    plan.chart.id === installed.chart.id
      ? plan.chart
      : plan.chart.withDefaults(asFile(await installed.chart.defaults(services)));
  return {
    ...plan,
    chart,
    values: { ...values, doubts: [...new Set(values.doubts)], unknown: values.unknown || plan.values.unknown },
    traits: joinTraits([plan.traits, installed.traits]),
  };
}

function asFile(defaults: Fields) {
  const file = memoryFile("values.yaml", Buffer.from(printJson(defaults)));
  return { artifact: outsideRepository(new FileTree([file])), path: file.path };
}
