import { printYaml } from "../kube/yaml.js";
import type { Variant } from "./variant.js";

/** Where npm puts the schema. A pointer to a file that is not there would be an error in the editor. */
export const INSTALLED_SCHEMA = "./node_modules/prunecheck/dist/prunecheck.schema.json";

const OPENING = `version: 1

# The clusters to rehearse. While this list is here, a new cluster has to be added to it.
`;

const SUGGESTIONS = `
# Objects that live in the cluster but not in Git, such as policies and variables.
# existing: [ci/cluster-state/*.yaml]

# Objects that must never be deleted, whether or not a policy guards them.
# protect:
#   - objects: [PersistentVolumeClaim/**]
#     message: Back the volume up first.

# Releases that clusters still upgrade from.
# upgradeFrom: ["v1.*"]

# rules:
#   orphaned-object: warning
`;

export interface SourceEntry {
  key: string;
  /** "" is the whole repository. */
  folder: string;
  why: string;
  /** It is written as a comment. */
  isOff?: boolean;
}

function sourcesSection(entries: readonly SourceEntry[]): string {
  if (entries.length === 0) return "";
  const lines = entries.map(({ key, folder, why, isOff }) => {
    const value = /^(self|skip)$/.test(folder) ? `./${folder}` : folder || "self";
    const line = `${printYaml({ [key]: value }).trim()} # ${why}`.replace(/\s+/g, " ");
    return `  ${isOff ? "# " : ""}${line}\n`;
  });
  return `\n# The Flux sources that are this repository, or folders of it.\nsources:\n${lines.join("")}`;
}

/** A configuration that names the discovered clusters, and the sources that are their own folders. */
export function starterConfig(
  discovered: readonly Variant[],
  { hasSchema = false, sources = [] }: { hasSchema?: boolean; sources?: readonly SourceEntry[] } = {},
): string {
  const literal = (text: string) => text.replace(/\$\{[^{}]*\}/g, (reference) => `$${reference}`);
  const variants = discovered.map(({ name, root }) => ({
    name: literal(name),
    [root.kind]: literal(root.kind === "path" ? root.path : root.chart) || ".",
  }));
  const pointer = hasSchema ? `# yaml-language-server: $schema=${INSTALLED_SCHEMA}\n` : "";
  return pointer + OPENING + printYaml({ variants }) + sourcesSection(sources) + SUGGESTIONS;
}
