import { configData } from "../../kube/config-data.js";
import type { ClusterView } from "../../kube/view.js";
import { SECRET } from "../../kube/well-known.js";
import { parseYaml } from "../../kube/yaml.js";
import { CheckError } from "../../support/errors.js";

const HIDDEN = "***";

/** Below this length a value is hidden only where it stands as a word, or it would eat letters all over the message. */
const SHORT = 6;

/**
 * Hides whatever a Secret of these clusters holds. That covers each way in which one reaches a chart: `valuesFrom`,
 * `lookup`, and a variable substituted into the HelmRelease.
 */
export function redactor(...clusters: ClusterView[]): (text: string) => string {
  const secrets = new Set(clusters.flatMap((cluster) => cluster.list(SECRET)));
  const pieces = new Set([...secrets].flatMap((secret) => [...configData(secret).values()].flatMap(piecesOf)));
  const forms = [...pieces].flatMap((piece) => [
    piece,
    JSON.stringify(piece).slice(1, -1),
    Buffer.from(piece).toString("base64"),
  ]);
  return (text) => {
    const lower = text.toLowerCase();
    const present = forms.filter((form) => form !== "" && lower.includes(form.toLowerCase()));
    const patterns = present
      .sort((a, b) => b.length - a.length)
      .map((form) => {
        const escaped = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
        return form.length < SHORT ? `(?<![a-z0-9])${escaped}(?![a-z0-9])` : escaped;
      });
    return patterns.length === 0 ? text : text.replace(new RegExp(patterns.join("|"), "gi"), HIDDEN);
  };
}

/** An entry may be used whole, by line, as a `--set` list, or as a values file. */
function piecesOf(entry: string): string[] {
  const texts = [entry, ...scalarsOf(parseIfYaml(entry))];
  const parts = texts.flatMap((text) => text.split("\n")).concat(/^\{.*\}$/.test(entry) ? entry.split(/[{,}]/) : []);
  return [...texts, ...parts]
    .map((text) => text.trim())
    .filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length > 3);
}

function parseIfYaml(text: string): unknown {
  try {
    return parseYaml(text, "");
  } catch (error) {
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}

function scalarsOf(value: unknown): string[] {
  if (typeof value === "string") return [value];
  // Go prints a large float with an exponent of at least two digits.
  if (typeof value === "number") return [String(value), value.toExponential().replace(/\+(\d)$/, "+0$1")];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(scalarsOf) : [];
}
