import type { RenderServices } from "../../../../render/services.js";
import type { Fields } from "../../../../support/data.js";
import { goValue, NOT_TRANSLITERATED } from "./functions.js";
import { output, runScript, type ScriptFailure } from "./helm-script.js";
import { TemplateError } from "./scan.js";
import { translate, type Translation } from "./translate.js";
import { actionsOnUnknowns, steers } from "./unknown-inputs.js";

export interface Evaluation {
  /** For each template, its text for each input set. */
  texts: string[][];
  /** A condition or a loop hangs on an input that is unknown offline. */
  isUncertain: boolean;
}

/**
 * Runs each template over all input sets. A template is a text, or an entry of `resources`. With no input set, the
 * templates are only parsed. Rejects with `TemplateError`.
 */
export async function evaluate(
  templates: unknown[],
  inputSets: Fields[],
  services: RenderServices,
): Promise<Evaluation> {
  const translation = translate(await asTexts(templates, services));
  if (templates.length === 0 || inputSets.length === 0) return { texts: templates.map(() => []), isUncertain: false };
  const calls = translation.names.flatMap((name) => ["range $sets", output(`include "${name}" (list . nil)`), "end"]);
  const script = [...translation.lines.map(({ code }) => code), `$sets := ${goValue(inputSets)}`, ...calls];
  const result = await runScript(script, services);
  if (!Array.isArray(result)) throw errorOf(result, translation, inputSets);
  return {
    texts: templates.map((_, index) => result.slice(index * inputSets.length, (index + 1) * inputSets.length)),
    isUncertain: actionsOnUnknowns(translation.actions, inputSets).some(steers),
  };
}

/** The operator prints an entry as YAML first. Helm has the same printer, whose quotes and folds decide the result. */
async function asTexts(templates: unknown[], services: RenderServices): Promise<string[]> {
  const script = templates.flatMap((entry) => (typeof entry === "string" ? [] : output(`toYaml ${goValue(entry)}`)));
  const printed = script.length > 0 ? await runScript(script, services) : [];
  if (!Array.isArray(printed)) throw new TemplateError(printed.problem, { isUncertain: true });
  let next = 0;
  return templates.map((entry) => (typeof entry === "string" ? entry : `${printed[next++] ?? ""}\n`));
}

function errorOf({ problem, index }: ScriptFailure, { lines, actions }: Translation, inputSets: Fields[]) {
  const [, number, missingKey] = /^\[(\d+)\] (.*)/.exec(problem) ?? [];
  const action = number === undefined ? lines[index ?? -1]?.action : actions[Number(number)];
  const affected = actionsOnUnknowns(actions, inputSets);
  // An unknown value is a text here, and may be of another type, or take another branch, in the cluster.
  const mayBeOurs = affected.some((other) => steers(other) || (other === action && missingKey === undefined));
  const isUncertain = index === undefined || problem === NOT_TRANSLITERATED || mayBeOurs;
  const message = (missingKey ?? problem).replace(/"[0-9a-f]{16}\.\d+:/g, '"');
  return new TemplateError(message, { action: action?.source, isUncertain });
}
