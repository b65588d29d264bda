import { posix } from "node:path";
import { matchesName } from "../config/pattern.js";
import type { ChangelogConfig } from "../config/schema.js";
import { treePath, type FileTree } from "../git/file-tree.js";
import { CheckError } from "../support/errors.js";
import type { ChangelogEntry } from "./result.js";
import { quote } from "./wording.js";

export type ImpactLevel = ChangelogEntry["impactLevel"];
export const IMPACT_LEVELS: readonly ImpactLevel[] = ["default", "low", "high"];

/** The valid sections, each with the impact level that it forces, if any. */
export type Sections = Map<string, ImpactLevel | undefined>;

export function knownSections({ sections, sectionsFrom }: ChangelogConfig, tree: FileTree): Sections {
  const known: Sections = new Map();
  for (const definition of sections) {
    const [names = "", level] = definition.split(":");
    const forced = IMPACT_LEVELS.find((choice) => choice === level?.trim());
    for (const name of splitNames(names)) known.set(name, forced ?? known.get(name));
  }
  for (const folder of matchingFolders(sectionsFrom, tree)) {
    const name = posix
      .basename(folder)
      .replace(/^\d+[-_](?=.)/, "")
      .normalize();
    if (!known.has(name)) known.set(name, undefined);
  }
  // With no section known, every name would pass.
  if (known.size === 0 && sectionsFrom.length > 0) {
    throw new CheckError(`changelog.sectionsFrom matches no folder: ${sectionsFrom.map(quote).join(", ")}`);
  }
  return known;
}

export function splitNames(text: string): string[] {
  const names = text.split(",").map((name) => name.trim().normalize());
  return [...new Set(names.filter(Boolean))];
}

function matchingFolders(globs: string[], tree: FileTree): string[] {
  if (globs.length === 0) return [];
  const patterns = globs.map((glob) => treePath(glob) ?? glob);
  const folders = [...tree.children("").folders];
  for (const folder of folders) for (const child of tree.children(folder).folders) folders.push(child);
  return folders.filter((folder) => patterns.some((pattern) => matchesName(pattern, folder))).sort();
}
