import type { ApiServer } from "../../cluster/api-server.js";
import { uniqueBy } from "../../support/collections.js";
import type { RenderServices } from "../services.js";
import { idOf } from "./chart-files.js";
import { isRepeatable } from "./failure.js";
import { MAX_RENDERS_PER_KEY } from "./limits.js";
import { answersHold, answerTo, type Asked, type Question } from "./questions.js";
import { cacheKey } from "./recall.js";
import { type Invocation, runTemplate, type TemplateResult } from "./template.js";

/** The outcomes of one invocation in this run: one for each set of answers to `lookup`. */
interface Series {
  outcomes: TemplateResult[];
  /** Requests take turns, since the render under way may serve the next one too. */
  turn: Promise<unknown>;
}

/** Runs Helm unless this run or the cache has the outcome. */
export async function outcomeOf(
  invocation: Invocation,
  cluster: ApiServer,
  services: RenderServices,
): Promise<TemplateResult> {
  const helm = await services.tools.get("helm");
  const { chart, overlays, values, ...flags } = invocation;
  const key = cacheKey(helm.version, chart.id, overlays.map(idOf), values.json, values.integers, flags);
  const series = services.cache.once(key, (): Series => ({ outcomes: [], turn: Promise.resolve() }));

  const render = async () => {
    services.progress(`Rendering the chart ${chart.name} for ${flags.namespace}/${flags.name}`);
    const outcome = await runTemplate(helm, invocation, cluster);
    if (outcome.error === undefined ? !outcome.byChance : isRepeatable(outcome.error)) store(key, outcome, services);
    return outcome;
  };
  const result = series.turn.then(async () => {
    for (const known of series.outcomes) if (await answersHold(known.asked, cluster)) return known;
    const outcome = (await load(key, cluster, services)) ?? (await render());
    series.outcomes.push(outcome);
    return outcome;
  });
  series.turn = result.catch(() => undefined);
  return result;
}

// The cache holds a short list of questions under the invocation's key, and each outcome apart from it. The list has
// no answers, since they unseal an outcome that may hold a Secret which the chart looked up.

function readIndex(key: string, { cache }: RenderServices): Question[][] {
  return (cache.read(key) as Question[][] | undefined) ?? [];
}

async function load(key: string, cluster: ApiServer, services: RenderServices): Promise<TemplateResult | undefined> {
  for (const questions of [[], ...readIndex(key, services)]) {
    const asked: Asked[] = [];
    for (const question of questions) asked.push([question, await answerTo(question, cluster)]);
    const outcome = services.cache.read(cacheKey(key, asked));
    if (outcome) return outcome as TemplateResult;
  }
  return undefined;
}

function store(key: string, outcome: TemplateResult, services: RenderServices): void {
  services.cache.write(cacheKey(key, outcome.asked), outcome);
  if (outcome.asked.length === 0) return;
  const lists = [outcome.asked.map(([question]) => question), ...readIndex(key, services)];
  services.cache.write(key, uniqueBy(lists, (list) => JSON.stringify(list)).slice(0, MAX_RENDERS_PER_KEY));
}
