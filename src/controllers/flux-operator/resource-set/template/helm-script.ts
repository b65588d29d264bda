// Runs template actions in a throwaway chart. Those that are asked for at the same moment share one run of helm.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { recall } from "../../../../render/helm/recall.js";
import type { RenderServices } from "../../../../render/services.js";
import { getOrCreate } from "../../../../support/collections.js";
import { scratchFolder } from "../../../../support/scratch.js";
import type { Tool } from "../../../../tools/toolchain.js";
import { HELPERS } from "./functions.js";

export interface ScriptFailure {
  /** Helm's last words. They may hold Secret values. */
  problem: string;
  /** The index of the action that fails. Absent where helm fails for another reason than the script's. */
  index?: number;
}

type Result = string[] | ScriptFailure;

/** An action that hands back the text of a pipeline. Helm would otherwise erase `<no value>` and split documents. */
export const output = (pipeline: string): string => `${pipeline} | b64enc | printf "%s,"`;

/** Gives the text of each `output`. No action may print anything else, or hold a line break. */
export async function runScript(actions: string[], services: RenderServices): Promise<Result> {
  const helm = await services.tools.get("helm");
  const script = actions.map((action) => `{{ ${action} -}}\n`).join("");
  return recall(services, ["script", helm.version, HELPERS, script], () => runWithOthers(script, helm));
}

const batches = new WeakMap<Tool, { scripts: string[]; results: Promise<Result[]> }>();

async function runWithOthers(script: string, helm: Tool): Promise<Result> {
  const batch = getOrCreate(batches, helm, () => {
    const scripts: string[] = [];
    const results = setImmediate().then(() => {
      batches.delete(helm);
      return runAll(scripts, helm);
    });
    return { scripts, results };
  });
  const index = batch.scripts.push(script) - 1;
  return (await batch.results)[index] as Result;
}

/** One failing script ends the whole run, so the halves are then run apart. */
async function runAll(scripts: string[], helm: Tool): Promise<Result[]> {
  const { exitCode, stdout, stderr } = await runHelm(scripts, helm);
  if (exitCode === 0) {
    const printed = new Map(Array.from(stdout.matchAll(/^script(\d+): "(.*)"/gm), ([, at, all]) => [Number(at), all]));
    const outputsOf = (index: number) => printed.get(index)?.split(",").slice(0, -1) ?? [];
    return scripts.map((_, index) => outputsOf(index).map((text) => Buffer.from(text, "base64").toString()));
  }
  if (scripts.length === 1) return [failureIn(stderr)];
  const halves = [scripts.slice(0, scripts.length >> 1), scripts.slice(scripts.length >> 1)];
  return (await Promise.all(halves.map((half) => runAll(half, helm)))).flat();
}

async function runHelm(scripts: string[], helm: Tool) {
  const folder = scratchFolder();
  const files = {
    "Chart.yaml": "apiVersion: v2\nname: sets\nversion: 1.0.0\n",
    "templates/_helpers.tpl": HELPERS,
    ...Object.fromEntries(scripts.map((script, at) => [`templates/${at}.yaml`, `script${at}: "${script}"\n`])),
  };
  try {
    await mkdir(join(folder, "templates"));
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    return await helm.run(["template", "sets", "."], { cwd: folder });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Helm names each include on the way to the failure. The last place in the script, and the last message, count. */
function failureIn(stderr: string): ScriptFailure {
  const said = stderr.replace(/\s*Use --debug flag.*/s, "").trim();
  const line = [...said.matchAll(/sets\/templates\/0\.yaml:(\d+)/g)].at(-1)?.[1];
  const problem = /^Error: (?:parse|execution) error at \(.*?\): (.*)/ms.exec(said)?.[1] ?? said.split(/>:\s+/).at(-1);
  return { problem: (problem ?? said).replace(/\s+/g, " "), index: line === undefined ? undefined : Number(line) - 1 };
}
