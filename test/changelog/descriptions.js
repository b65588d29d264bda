import { validateChangelog } from "../../src/changelog/validate.ts";
import { treeOf } from "../config/trees.js";

export const ENTRY = "section: dns\ntype: fix\nsummary: Shorten the cache.";
export const PARSED = { sections: ["dns"], type: "fix", summary: "Shorten the cache.", impactLevel: "default" };

/** The body starts on line 4. */
export const block = (body) => `## Changes\n\n\`\`\`changes\n${body}\n\`\`\`\n`;

const SETTINGS = {
  sections: ["dns", "dashboard", "ci:low", "storage:high"],
  sectionsFrom: [],
  exempt: { authors: ["renovate[bot]", "*-robot"], labels: ["no-changelog"] },
};

/** Takes a text or a whole description. */
export function validate(description, settings = {}, files = {}) {
  const whole = typeof description === "string" ? { text: description } : description;
  return validateChangelog(whole, { ...SETTINGS, ...settings }, treeOf(files));
}
