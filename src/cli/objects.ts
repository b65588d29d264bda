import { formatRef } from "../kube/object.js";
import { inertJson } from "../report/inert-json.js";
import type { UnrenderedUnit } from "../report/report.js";
import { inert } from "../support/terminal.js";
import { say } from "./output.js";

/** Each image once, for a script to pull or scan. */
export function printImages(images: string[], format: string): void {
  const sorted = [...new Set(images)].sort();
  const lines = () => sorted.map((image) => `${inert(image.replaceAll("\n", " "))}\n`).join("");
  process.stdout.write(format === "json" ? inertJson(sorted) : lines());
}

/** For output that has no place to say what it lacks. */
export function warnOfUnrendered(units: UnrenderedUnit[]): void {
  for (const { object, reason, remedy } of units) {
    say(`${formatRef(object)} is not rendered: ${reason}${remedy ? `\n  fix: ${remedy}` : ""}`);
  }
}
