// Tells which actions work on an input that is unknown offline, judged by the names that they mention.
import { holdsUnknown } from "../../../../kube/placeholder.js";
import { isFields } from "../../../../support/data.js";
import type { Action } from "./scan.js";

const STEERING = new Set(["if", "else", "with", "range"]);

export function actionsOnUnknowns(actions: Action[], inputSets: unknown[]): Action[] {
  const names = new Set(unknownKeys(inputSets));
  return actions.filter(({ source, tokens }) => {
    const isAffected = holdsUnknown(source) || tokens.some(({ text }) => names.has(text.replace(/^[."]|"$/g, "")));
    const [first, second] = tokens;
    if (isAffected && first && second?.text.endsWith("=")) names.add(first.text);
    return isAffected;
  });
}

/** Whether the action decides what else is printed. */
export const steers = ({ tokens }: Action): boolean => STEERING.has(tokens[0]?.text ?? "");

function unknownKeys(value: unknown, key = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => unknownKeys(item, key));
  if (isFields(value)) return Object.entries(value).flatMap(([name, item]) => unknownKeys(item, name));
  return holdsUnknown(value) ? [key] : [];
}
