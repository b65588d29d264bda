import { keyOf, type KubeObject } from "../../kube/object.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";
import { unpackedFiles } from "../../render/helm/pinned-chart.js";
import type { RenderJob } from "../../render/rendering.js";
import { getOrCreate } from "../../support/collections.js";

const namesakeIn = (objects: KubeObject[], { kind, metadata }: KubeObject) =>
  objects.find((object) => object.kind === kind && object.metadata.name === metadata.name);

/** Shorter words, such as the parts of a time, are too common to say where a name comes from. */
const wordsIn = (text: string) => new Set(text.toLowerCase().match(/[a-z\d]{3,}/g));
const wordsOf = (value: unknown) => wordsIn(JSON.stringify(value));

const chartWords = new WeakMap<RenderJob, Promise<Set<string>>>();

/** A word that stands in the chart or its values comes from no function. A number may be a revision or a time anyway. */
async function mayBeMadeUp(word: string, job: RenderJob): Promise<boolean> {
  if (/^\d+$/.test(word)) return true;
  const inChart = await getOrCreate(chartWords, job, async () => {
    const files = await unpackedFiles((await job.chart?.files()) ?? []);
    return wordsIn(files.map(({ content }) => content).join("\n"));
  });
  return !inChart.has(word) && !wordsOf((await job.values?.()) ?? {}).has(word);
}

/** The name without the parts that the next upgrade changes, or nothing if that keeps the name. */
async function lastingNameOf(owner: PlannedUnit, object: KubeObject): Promise<string | undefined> {
  const next = await owner.rendering?.nextUpgrade?.();
  if (!next || namesakeIn(next, object)) return undefined;
  const partsOf = ({ metadata }: KubeObject) => metadata.name.split(/[-.]/);
  const lasting = new Set(next.filter(({ kind }) => kind === object.kind).flatMap(partsOf));
  const parts = partsOf(object).map((part) => (lasting.has(part) ? part : "*"));
  return [object.kind, object.metadata.namespace, ...parts].join(" ");
}

/**
 * Leaves out each stale object that every upgrade replaces, where the head still makes its successor. Their stand-ins
 * differ once the template is moved or gets a further call.
 */
export async function withoutReplaced(
  stale: KubeObject[],
  before: PlannedUnit,
  after: PlannedUnit,
): Promise<KubeObject[]> {
  if (stale.length === 0 || !before.rendering?.nextUpgrade || !after.rendering?.nextUpgrade) return stale;
  const known = new Set(before.objects.map(keyOf));
  const added = after.objects.filter((object) => !known.has(keyOf(object)));
  const successors: (string | undefined)[] = [];
  for (const object of added) {
    if (stale.some(({ kind }) => kind === object.kind)) successors.push(await lastingNameOf(after, object));
  }
  if (!successors.some(Boolean)) return stale;
  const dropped = [];
  for (const object of stale) {
    const name = await lastingNameOf(before, object);
    if (name !== undefined && successors.includes(name)) successors.splice(successors.indexOf(name), 1);
    else dropped.push(object);
  }
  return dropped;
}

/**
 * Whether each upgrade makes the object under a new name, as with a migration Job, and so never updates it. The name
 * comes from chance, the clock or the revision, in the object's own chart or in one that hands it down through a unit.
 */
export async function isNamedAnew(plan: Plan, owner: PlannedUnit, object: KubeObject): Promise<boolean> {
  const own = await owner.rendering?.nextUpgrade?.();
  if (own && !namesakeIn(own, object)) return true;
  const chain = plan.chainOf(owner);
  for (const [index, { unit }] of chain.slice(1).entries()) {
    const { job, rendering } = chain[index] as PlannedUnit;
    const now = rendering?.nextUpgrade && namesakeIn(rendering.objects, unit);
    const handedDown = wordsOf(now ?? "");
    const suspects: string[] = [];
    for (const word of wordsIn(object.metadata.name)) {
      if (handedDown.has(word) && (await mayBeMadeUp(word, job))) suspects.push(word);
    }
    // The chart above may be slow to render, so it is asked only about a word that can change.
    const next = suspects.length > 0 ? await rendering?.nextUpgrade?.() : undefined;
    if (!next) continue;
    const lasting = wordsOf(namesakeIn(next, unit) ?? next);
    if (suspects.some((word) => !lasting.has(word))) return true;
  }
  return false;
}
