import { parseYaml } from "../../kube/yaml.js";
import { isFields, listAt, textAt, valueAt } from "../../support/data.js";
import { unreachable } from "../failure.js";

export interface IndexEntry {
  version: string;
  /** All fields of the entry. */
  details(): unknown;
}

/**
 * The versions of one chart in a Helm repository's index.yaml. An index can hold tens of megabytes, so where it is
 * laid out as Helm writes it, the entries are cut out as text and only the chosen one is parsed.
 */
export function chartVersions(index: string, chart: string): IndexEntry[] {
  return cutEntries(index, chart) ?? parsedEntries(index, chart);
}

function cutEntries(index: string, chart: string): IndexEntry[] | undefined {
  const start = /^entries:[ \r]*\n(?=( +)[\w"'])/m.exec(index);
  if (!start) return undefined;
  const [, indent = ""] = start;
  const found = [chart, `"${chart}"`, `'${chart}'`]
    .map((key) => `\n${indent}${key}:`)
    .find((key) => index.includes(key));
  if (found === undefined) return [];

  const rest = index.slice(index.indexOf(found) + found.length);
  const section = rest.slice(0, new RegExp(`\\n {0,${indent.length}}[^ \\r\\n#-]`).exec(rest)?.index);
  const dash = /^[ \r]*(\n +- )(?=\w)/.exec(section)?.[1];
  if (dash === undefined) return undefined;

  const margin = " ".repeat(dash.length - 1);
  const versionLine = new RegExp(`^${margin}version: ["']?([\\w.+-]+)["']?[ \\r]*$`, "m");
  const entries = section.split(dash).slice(1);
  const versions = entries.map((entry) => versionLine.exec(margin + entry)?.[1]);
  if (!versions.every((version) => version !== undefined)) return undefined;
  return versions.map((version, position) => ({
    version,
    details() {
      try {
        return parseYaml(`${margin}${entries[position] ?? ""}\n`, "index.yaml");
      } catch {
        // The entry may use an anchor that another one sets.
        return parsedEntries(index, chart)[position]?.details();
      }
    },
  }));
}

function parsedEntries(index: string, chart: string): IndexEntry[] {
  let entries: unknown;
  try {
    entries = valueAt(index.startsWith('{"') ? JSON.parse(index) : parseYaml(index, "index.yaml"), "entries");
  } catch {
    // The parser's message could quote a login page or the like.
  }
  if (!isFields(entries)) throw unreachable("its index.yaml is not the index of a Helm repository");
  return listAt(entries, chart).map((entry) => ({ version: textAt(entry, "version") ?? "", details: () => entry }));
}
