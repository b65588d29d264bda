import { treePath } from "../../git/file-tree.js";
import { formatRef, type KubeObject, type ObjectRef } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { SOURCE_GROUP } from "../../kube/well-known.js";
import { type Artifact, RenderFailure } from "../../sources/artifact.js";
import { doubtAbsence } from "../../sources/placement.js";
import { type Fields, fieldsAt, flagAt, isFields, textAt, textsAt, valueAt } from "../../support/data.js";
import type { RenderContext, RenderServices } from "../services.js";
import { scalarAt } from "./chart-facts.js";
import { brokenAt, idOf, isFile, outsideRepository, type Place } from "./chart-files.js";
import { hasFeatureGate } from "./feature-gates.js";
import type { Stamp } from "./stamped-version.js";

export interface ChartSource {
  chart: Place;
  /** Merged in order, these replace the chart's values.yaml. */
  valuesFiles: Place[];
  waitsForVersion: boolean;
  /** What Flux puts behind a `+` in the chart's version. */
  stamps: Stamp[];
}

/** Where a HelmRelease takes its chart from: the spec of a HelmChart, or a source that holds nothing but the chart. */
export type ChartOrder = { source: ObjectRef; spec?: Fields };

export function chartOrder(unit: KubeObject, context: RenderContext): ChartOrder {
  const spec = valueAt(unit, "spec", "chart", "spec");
  const chartRef = valueAt(unit, "spec", "chartRef");
  if (isFields(spec) === isFields(chartRef)) {
    throw new RenderFailure("broken", "a HelmRelease needs exactly one of spec.chart and spec.chartRef");
  }
  if (isFields(spec)) return orderOf(spec, unit);
  const source = sourceOf(chartRef, unit, ["OCIRepository", "HelmChart", "ExternalArtifact"]);
  if (source.kind !== "HelmChart") return { source };
  const helmChart = context.cluster.get(source);
  if (helmChart) return orderOf(fieldsAt(helmChart, "spec"), helmChart);
  throw new RenderFailure("unreachable", `nothing defines ${formatRef(source)}`, { remedy: 'add it to "existing"' });
}

function orderOf({ interval, sourceRef, ...spec }: Fields, owner: KubeObject): ChartOrder {
  return { source: sourceOf(sourceRef, owner, ["GitRepository", "HelmRepository", "Bucket"]), spec };
}

function sourceOf(reference: unknown, owner: KubeObject, kinds: string[]): ObjectRef {
  const kind = textAt(reference, "kind") ?? "";
  const name = textAt(reference, "name");
  if (name === undefined || !kinds.includes(kind)) {
    const reason = `the chart's source needs a name and one of the kinds ${kinds.join(", ")}`;
    throw new RenderFailure(holdsUnknown(reference) ? "unreachable" : "broken", reason);
  }
  return { group: SOURCE_GROUP, kind, namespace: textAt(reference, "namespace") ?? owner.metadata.namespace, name };
}

export async function findChart(
  { source, spec }: ChartOrder,
  context: RenderContext,
  { sources }: RenderServices,
): Promise<ChartSource> {
  if (!spec) {
    const chart = soleChart(await sources.artifact(source, context), source);
    const stamps: Stamp[] = hasFeatureGate("DisableChartDigestTracking", context) ? [] : ["digest"];
    return { chart, valuesFiles: [], waitsForVersion: false, stamps };
  }
  const name = textAt(spec, "chart");
  if (name === undefined) throw new RenderFailure("broken", "the chart's spec names no chart");
  const packaged = source.kind === "HelmRepository";
  const version = scalarAt(spec, "version") || "*";
  // `valuesFile` is the older, single form, and goes first.
  const files = [textAt(spec, "valuesFile") ?? [], textsAt(spec, "valuesFiles")].flat();
  if (holdsUnknown([name, files, packaged && version])) {
    throw new RenderFailure("unreachable", "the chart is chosen by a variable that is not known offline", {
      remedy: 'add the ConfigMap or Secret that defines it to "existing"',
    });
  }
  if (packaged) requireMatchingType(source, context);
  const artifact = packaged
    ? outsideRepository(await sources.repositoryChart(source, name, version, context))
    : await sources.artifact(source, context);
  const chart = placeIn(artifact, packaged ? "" : name);
  doubtAbsence(source, sources.placementOf(source, context), artifact, chart.path, context);
  if (idOf(chart) === undefined) throw brokenAt(chart, `there is no such chart in ${formatRef(source)}`);
  // The values files of an archive in Git stand beside it, like those of a folder.
  const valuesFiles = files.map((file) => placeIn(artifact, file));
  const absent = valuesFiles.find((file) => !isFile(file));
  if (absent && !flagAt(spec, "ignoreMissingValuesFiles")) throw brokenAt(absent, "this values file does not exist");
  const waitsForVersion = !packaged && textAt(spec, "reconcileStrategy") !== "Revision";
  const stamps: Stamp[] = packaged || waitsForVersion ? [] : ["commit"];
  if (files.length > 0) stamps.push("generation");
  return { chart, valuesFiles: valuesFiles.filter(isFile), waitsForVersion, stamps };
}

/** source-controller goes by `spec.type`, and fetches nothing from a URL of the other sort. The base is taken to work. */
function requireMatchingType(source: ObjectRef, { cluster, before }: RenderContext): void {
  const mismatch = mismatchIn(cluster.get(source));
  if (!mismatch || !before || mismatchIn(before.get(source))) return;
  const { type, scheme } = mismatch;
  throw new RenderFailure("broken", `${formatRef(source)} has the type "${type}", which takes no ${scheme}:// URL`, {
    remedy: scheme === "oci" ? "give it spec.type: oci" : "drop its spec.type, or give it an oci:// URL",
  });
}

function mismatchIn(repository: KubeObject | undefined): { type: string; scheme: string } | undefined {
  const [url = "", type = "default"] = ["url", "type"].map((field) => textAt(repository, "spec", field));
  const scheme = /^(oci|https?):\/\//.exec(url)?.[1];
  const fits = (scheme === "oci") === (type === "oci");
  return scheme && !fits && ["oci", "default"].includes(type) ? { type, scheme } : undefined;
}

/** As in source-controller, a leading slash means the root of the source. */
function placeIn(artifact: Artifact, written: string): Place {
  const path = treePath(written.replace(/^\/+/, ""));
  if (path === undefined) throw new RenderFailure("broken", `the path "${written}" leads out of the chart's source`);
  return { artifact, path };
}

function soleChart(artifact: Artifact, source: ObjectRef): Place {
  const { tree } = artifact;
  if (tree.isFile("Chart.yaml")) return { artifact, path: "" };
  const { files, folders } = tree.children("");
  const [path, another] = [
    ...folders.filter((folder) => tree.isFile(`${folder}/Chart.yaml`)),
    ...files.map((file) => file.path).filter((file) => file.endsWith(".tgz")),
  ];
  if (path !== undefined && another === undefined) return { artifact, path };
  // This repository may stand in for an artifact that a pipeline packs from some part of it.
  throw new RenderFailure("unreachable", `${formatRef(source)} does not hold exactly one chart at its top`, {
    remedy: `map it to the chart's folder in "sources"`,
    identity: tree.id(""),
  });
}
