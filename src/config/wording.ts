import { nearest } from "../support/text.js";
import type { KeyPath } from "./document.js";

/** Such as `variants[0].matrix`. */
export function formatPath(path: KeyPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "") || "the configuration";
}

/** The nearest choice, or all of them when none is near. */
export function suggest(typed: string, choices: readonly string[]): string {
  const near = nearest(typed, choices);
  if (near !== undefined) return `did you mean "${near}"?`;
  return choices.length === 1 ? `the only choice is ${choices.join()}` : `the choices are ${choices.join(", ")}`;
}
