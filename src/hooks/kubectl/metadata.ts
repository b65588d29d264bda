import type { KubeObject, Labels } from "../../kube/object.js";
import { isLabelValue } from "../../kube/selector.js";
import { valueAt } from "../../support/data.js";
import { CommandError } from "../arguments.js";
import { change } from "./change.js";
import type { Invocation, Subcommand } from "./invocation.js";
import { mergePatch } from "./merge.js";
import { printResult, WRITE_FLAGS } from "./output.js";
import { fetch, select, SELECTION_FLAGS } from "./targets.js";

type Noun = "label" | "annotation";

/** New values by key; null removes the key. */
type Updates = Map<string, string | null>;

const isUpdate = (word: string) => /^[^=]+=/.test(word) || /.-$/s.test(word);

function readUpdates(noun: Noun, words: string[]): Updates {
  if (words.length === 0) throw new CommandError(`error: at least one ${noun} update is required`);
  const updates: Updates = new Map();
  for (const word of words) {
    if (!isUpdate(word))
      throw new CommandError(`error: all resources must be specified before ${noun} changes: ${word}`);
    const [key = "", value = null] = word.includes("=") ? word.split(/=(.*)/s) : [word.slice(0, -1)];
    if (noun === "label" && value && !isLabelValue(value))
      throw new CommandError(`error: invalid label value: "${word}"`);
    if (updates.has(key) && (updates.get(key) === null) !== (value === null)) {
      throw new CommandError(`error: can not both modify and remove a ${noun} in the same command`);
    }
    updates.set(key, value);
  }
  return updates;
}

async function update(call: Invocation, noun: Noun, object: KubeObject, updates: Updates): Promise<void> {
  const field = `${noun}s` as const;
  const before: Labels = object.metadata[field] ?? {};
  const changes = [...updates].filter(([key, value]) => (valueAt(before, key) ?? null) !== value);
  const [taken] = changes.find(([key, value]) => value !== null && Object.hasOwn(before, key)) ?? [];
  if (taken !== undefined && !call.args.flag("overwrite")) {
    call.fail(`error: '${taken}' already has a value (${before[taken] ?? ""}), and --overwrite is false`);
    return;
  }
  for (const [key, value] of updates) {
    if (noun === "label" && value === null && !Object.hasOwn(before, key)) call.print(`label "${key}" not found.\n`);
  }
  // kubectl sends the patch even when it is empty.
  const changed = await change(call, object, (live) =>
    mergePatch(live, { metadata: { [field]: Object.fromEntries(changes) } }),
  );
  if (!changed) return;
  const growth = Object.keys(changed.metadata.labels ?? {}).length - Object.keys(before).length;
  const labeled = changes.length === 0 ? "not labeled" : growth < 0 ? "unlabeled" : "labeled";
  printResult(call, changed, noun === "label" ? labeled : "annotated");
}

const subcommand = (noun: Noun): Subcommand => ({
  flags: `${SELECTION_FLAGS} ${WRITE_FLAGS} overwrite`,
  async run(call, words) {
    const firstUpdate = words.some(isUpdate) ? words.findIndex(isUpdate) : words.length;
    const updates = readUpdates(noun, words.slice(firstUpdate));
    const objects = await fetch(call, await select(call, words.slice(0, firstUpdate)));
    for (const object of objects) await update(call, noun, object, updates);
  },
});

export const label = subcommand("label");
export const annotate = subcommand("annotation");
