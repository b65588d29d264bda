// Offline, a policy engine's chart is often out of reach. Its HelmRelease still tells how it is set up.
import { configData } from "../kube/config-data.js";
import type { KubeObject } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import { parseYaml } from "../kube/yaml.js";
import { getOrCreate } from "../support/collections.js";
import { type Fields, fieldsAt, flagAt, isFields, listAt, mergeFields, textAt } from "../support/data.js";
import { CheckError } from "../support/errors.js";

export interface EngineRelease {
  /** Where the chart is installed. */
  namespace: string;
  chartVersion?: string;
  values: Fields;
  /** False if some of `valuesFrom` could not be read. */
  complete: boolean;
}

const chartSourceOf = (release: KubeObject, cluster: ClusterView) =>
  cluster.get({
    group: "source.toolkit.fluxcd.io",
    kind: textAt(release, "spec", "chartRef", "kind") ?? "",
    namespace: textAt(release, "spec", "chartRef", "namespace") ?? release.metadata.namespace,
    name: textAt(release, "spec", "chartRef", "name") ?? "",
  });

const chartNames = new WeakMap<KubeObject, string>();

function chartNameOf(release: KubeObject, cluster: ClusterView): string {
  return getOrCreate(chartNames, release, () => {
    const source = chartSourceOf(release, cluster);
    const path =
      textAt(release, "spec", "chart", "spec", "chart") ??
      textAt(source, "spec", "chart") ??
      textAt(source, "spec", "url");
    return path?.split("/").findLast(Boolean) ?? release.metadata.name;
  });
}

const parsedValues = new WeakMap<KubeObject, Map<string, Fields | null>>();

function valuesIn(holder: KubeObject, key: string): Fields | null {
  return getOrCreate(
    getOrCreate(parsedValues, holder, () => new Map<string, Fields | null>()),
    key,
    () => {
      try {
        const values = parseYaml(configData(holder).get(key) ?? "", key);
        return isFields(values) ? values : null;
      } catch (error) {
        if (error instanceof CheckError) return null;
        throw error;
      }
    },
  );
}

export function findRelease(chart: string, cluster: ClusterView): EngineRelease | undefined {
  const release = cluster.list(HELM_RELEASE).find((candidate) => chartNameOf(candidate, cluster) === chart);
  if (!release) return undefined;
  const { namespace = "" } = release.metadata;
  const layers = listAt(release, "spec", "valuesFrom").map((entry) => {
    const holder = cluster.get({
      group: "",
      kind: textAt(entry, "kind") ?? "",
      namespace,
      name: textAt(entry, "name") ?? "",
    });
    if (!holder) return flagAt(entry, "optional") ? {} : null;
    return textAt(entry, "targetPath") ? null : valuesIn(holder, textAt(entry, "valuesKey") ?? "values.yaml");
  });
  return {
    namespace: textAt(release, "spec", "targetNamespace") ?? namespace,
    chartVersion:
      textAt(release, "spec", "chart", "spec", "version") ??
      textAt(chartSourceOf(release, cluster), "spec", "ref", "tag"),
    values: [...layers.filter(isFields), fieldsAt(release, "spec", "values")].reduce(mergeFields),
    complete: !layers.includes(null),
  };
}
