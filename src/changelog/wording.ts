import { nearest } from "../support/text.js";
import { MAX_LISTED, MAX_QUOTED_LENGTH } from "./limits.js";

export function quote(value: string): string {
  return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}...` : value);
}

export function listed(items: readonly string[], most = MAX_LISTED): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

export function unknownChoice(what: string, typed: string, choices: readonly string[]): string {
  const near = nearest(typed.slice(0, MAX_QUOTED_LENGTH), choices);
  const hint = near === undefined ? "." : `; did you mean "${near}"?`;
  return `unknown ${what} ${quote(typed)}${hint} The choices are ${listed(choices)}.`;
}
