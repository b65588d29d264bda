// What a chart and its subcharts declare and read.
import { FileTree } from "../../git/file-tree.js";
import type { Chart } from "../../render/helm/chart.js";
import { subchartPaths } from "../../render/helm/chart-facts.js";
import { below, isFile, openChart, outsideRepository, type Place, readMap } from "../../render/helm/chart-files.js";
import { recall } from "../../render/helm/recall.js";
import type { RenderServices } from "../../render/services.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { type Reads, readsOf, type ValuePath } from "./template-reads.js";

export interface ChartKnowledge {
  /** The chart and each subchart, with the key path under which it finds its values. */
  charts: { root: ValuePath; reads: Reads[]; lendsTemplates: boolean }[];
  /** All charts of a release share their named templates. */
  defined: [name: string, Reads][];
}

const MAX_SCHEMA_NODES = 50_000;

export function knowledgeOf(chart: Chart, services: RenderServices): Promise<ChartKnowledge> {
  return recall(services, ["known values", chart.id], async () =>
    inspect({ artifact: outsideRepository(new FileTree(await chart.files())), path: "" }),
  );
}

async function inspect(top: Place): Promise<ChartKnowledge> {
  const { tree } = top.artifact;
  const read = async (name: string): Promise<Fields> => (isFile(below(top, name)) ? readMap(below(top, name)) : {});
  const declared: Reads = { named: pathsIn(await read("values.yaml")), whole: [], calls: [] };
  if (tree.isFile("values.schema.json")) addSchema(await read("values.schema.json"), declared);

  // Any file can reach `tpl` through `.Files`, and so can the default values.
  const files = tree.walk().filter(({ path }) => !/^(?:charts|crds)\/|^[^/]*\.md(?:\.gotmpl)?$/i.test(path));
  const texts = await Promise.all(files.map(({ path }) => tree.readText(path)));
  const templates = texts.map(readsOf);
  const lendsTemplates = texts.some((text) => text.includes("Subcharts"));
  const charts = [{ root: [] as ValuePath, reads: [declared, ...templates.map((it) => it.top)], lendsTemplates }];
  const defined = templates.flatMap((it) => it.defined);

  const lists = [await read("Chart.yaml"), await read("requirements.yaml")];
  const dependencies = lists.flatMap((list) => listAt(list, "dependencies"));
  const keyOf = (dependency: unknown) => textAt(dependency, "alias") ?? textAt(dependency, "name") ?? "";
  for (const dependency of dependencies) {
    const conditions = textAt(dependency, "condition")?.split(",") ?? [];
    declared.named.push(...conditions.map((condition) => condition.trim().split(".")));
    declared.named.push(...textsAt(dependency, "tags").map((tag) => ["tags", tag]));
    const imported = listAt(dependency, "import-values").map((entry) => textAt(entry, "child") ?? "exports");
    declared.whole.push(...imported.map((child) => [keyOf(dependency), ...child.split(".")]));
  }
  const absent = new Set(dependencies);
  for (const path of subchartPaths(top)) {
    const place = { artifact: await openChart(below(top, path)), path: "" };
    const name = textAt(await readMap(below(place, "Chart.yaml")), "name") ?? "";
    const uses = dependencies.filter((dependency) => textAt(dependency, "name") === name);
    for (const use of uses) absent.delete(use);
    const subchart = await inspect(place);
    defined.push(...subchart.defined);
    for (const key of uses.length > 0 ? uses.map(keyOf) : [name]) {
      charts.push(...subchart.charts.map((chart) => ({ ...chart, root: [key, ...chart.root] })));
    }
  }
  declared.whole.push(...Array.from(absent, (dependency) => [keyOf(dependency)]));
  return { charts, defined };
}

function pathsIn(values: unknown, path: ValuePath = []): ValuePath[] {
  const entries = isFields(values) ? Object.entries(values) : [];
  return entries.length === 0 ? [path] : entries.flatMap(([key, value]) => pathsIn(value, [...path, key]));
}

/** A map whose keys the schema leaves to the user, or whose schema is out of sight, counts as read whole. */
function addSchema(schema: Fields, { named, whole }: Reads): void {
  let budget = MAX_SCHEMA_NODES;
  const visit = (node: unknown, path: ValuePath, refs: string[]): void => {
    if (!isFields(node)) return;
    const ref = textAt(node, "$ref");
    const isFollowed = ref?.startsWith("#/") && !refs.includes(ref);
    const target = ref && isFollowed ? valueAt(schema, ...ref.split("/").slice(1)) : undefined;
    const isOpen = isFields(node.additionalProperties) || isFields(node.patternProperties);
    if (isOpen || budget-- < 0 || (ref !== undefined && !target)) return void whole.push(path);
    if (ref) visit(target, path, [...refs, ref]);
    const branches = ["allOf", "anyOf", "oneOf"].flatMap((key) => listAt(node, key));
    for (const branch of [...branches, node.then, node.else]) visit(branch, path, refs);
    for (const [key, property] of Object.entries(fieldsAt(node, "properties"))) {
      named.push([...path, key]);
      visit(property, [...path, key], refs);
    }
  };
  visit(schema, [], []);
}
