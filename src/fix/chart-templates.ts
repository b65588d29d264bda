import { posix } from "node:path";
import { isKind, type KubeObject, type ObjectRef } from "../kube/object.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { Chart } from "../render/helm/chart.js";
import { openChart } from "../render/helm/chart-files.js";
import type { RenderServices } from "../render/services.js";
import type { Host } from "./host.js";

export const HOOK_STEM = "prunecheck-unprotect";

/** A template, by the subcharts that lead to it and its path below `templates/`. */
export interface TemplatePath {
  subcharts?: string[];
  file: string;
  /** It may be the one that keeps an object. If it is renamed, rendering must fail rather than find the object gone. */
  required?: true;
}

/** What the rehearsals showed. Templates are repository paths. */
interface Sightings {
  kinds: string[];
  ofTheKinds: Set<string>;
  ofTheObjects: Set<string>;
}

const PLAIN_KIND = /^kind: *["']?\w+["']? *\r?$/gm;
const ANY_KIND = /^kind:/gm;

/** The templates of a chart that may render one of these objects, now or once a deleted template is back. */
export async function templatesFor(
  { chart, folder }: Host,
  objects: ObjectRef[],
  rehearsals: Rehearsal[],
  services: RenderServices,
): Promise<TemplatePath[]> {
  const units = rehearsals.flatMap(({ base, head }) => [...base.units.values(), ...head.units.values()]);
  const rendered = units.flatMap(({ rendering }) => [...(rendering?.templates ?? [])]);
  const templatesOf = (matches: (object: KubeObject, wanted: ObjectRef) => boolean) =>
    new Set(rendered.flatMap(([object, template]) => (objects.some((ref) => matches(object, ref)) ? template : [])));
  const sightings = {
    kinds: objects.map(({ kind }) => kind),
    ofTheKinds: templatesOf(isKind),
    ofTheObjects: templatesOf((object, ref) => isKind(object, ref) && object.metadata.name === ref.name),
  };
  const present = await presentTemplates(chart, sightings, services);
  const deleted = [...sightings.ofTheObjects]
    .map((template) => posix.relative(posix.join(folder, "templates"), template))
    .filter((file) => !file.startsWith("../") && !present.some((other) => !other.subcharts && other.file === file));
  return [...present, ...deleted.sort().map((file) => ({ file }))];
}

/** Subcharts first, then by falling name, which is about the order in which Helm renders them. */
async function presentTemplates(chart: Chart, seen: Sightings, services: RenderServices): Promise<TemplatePath[]> {
  const found: TemplatePath[] = [];
  for (const [name, place] of chart.subcharts()) {
    const inner = await presentTemplates(await Chart.build(place, [], services, []), seen, services);
    found.push(...inner.map(({ subcharts = [], ...rest }) => ({ subcharts: [name, ...subcharts], ...rest })));
  }
  const files = await openChart(chart.place);
  for (const { path } of files.tree.walk("templates").toReversed()) {
    const name = posix.basename(path);
    // Helm renders no partial and skips hidden files.
    if (/^[_.]|NOTES\.txt$/.test(name) || name.startsWith(HOOK_STEM)) continue;
    const known = files.repositoryPath(path);
    if (!seen.ofTheKinds.has(known ?? "") && !mayRender(await files.tree.readText(path), seen.kinds)) continue;
    const required = known === undefined || seen.ofTheObjects.has(known);
    found.push({ file: posix.relative("templates", path), ...(required && { required }) });
  }
  return found;
}

/** Only a template that spells out its kinds, and names none of ours, is ruled out. */
function mayRender(text: string, kinds: string[]): boolean {
  const plain = text.match(PLAIN_KIND)?.length;
  return !plain || plain !== text.match(ANY_KIND)?.length || kinds.some((kind) => text.includes(kind));
}
