import { configData } from "../../kube/config-data.js";
import { fluxIsAtLeast } from "../../kube/flux-version.js";
import { formatRef, type KubeObject } from "../../kube/object.js";
import { holdsUnknown, placeholder } from "../../kube/placeholder.js";
import { type parseYaml, YamlLimitError } from "../../kube/yaml.js";
import { RenderFailure } from "../../sources/artifact.js";
import { type Fields, flagAt, isFields, listAt, mergeFields, textAt, valueAt } from "../../support/data.js";
import { CheckError } from "../../support/errors.js";
import { isLfsPointer } from "../../support/git-lfs.js";
import { printJson } from "../print-json.js";
import type { RenderContext } from "../services.js";
import { applySet, escapeForSet, SetSyntaxError } from "./set-value.js";

/** What a release lays over its chart's defaults. */
export interface Values {
  json: string;
  /** `--set` assignments that turn numbers of `json`, which Helm reads as floats, back into integers. */
  integers: string[];
  /** Some value is a placeholder, or a whole file of them is missing. */
  unknown: boolean;
  doubts: string[];
  /** The values as the release gives them. A function stays out of keys that are made from JSON. */
  given: () => Fields;
}

type ValuesContext = Pick<RenderContext, "cluster" | "fluxVersion">;

const ENCRYPTED = "ENC[AES256_GCM,";

// Charts switch whole objects with keys like these, and any placeholder counts as true.
const SWITCH = /^(?:enabled?|disabled?|create|install)$|[a-z]Enabled$/;

/** Joins `valuesFrom` and `values` as helm-controller does. Throws a `broken` RenderFailure where it would fail. */
export function composeValues(unit: KubeObject, context: ValuesContext, parse: typeof parseYaml): Values {
  const doubts: string[] = [];
  const inline = structuredClone(asValues(valueAt(unit, "spec", "values"), "spec.values", doubts));
  let values: Fields = {};
  for (const reference of listAt(unit, "spec", "valuesFrom")) {
    const { label, text } = readReference(reference, unit, context);
    const path = textAt(reference, "targetPath");
    if (text === undefined) continue;
    if (path === undefined) {
      values = mergeFields(values, asValues(parseReference(text, label, parse), label, doubts));
      continue;
    }
    // From Flux 2.4 the assignment edits the inline maps that this merge shares, and so outlives the last merge.
    if (fluxIsAtLeast(context.fluxVersion, 4)) values = mergeFields(values, inline);
    try {
      setAtPath(values, path, text, flagAt(reference, "literal"));
    } catch (error) {
      if (!(error instanceof SetSyntaxError)) throw error;
      throw new RenderFailure("broken", `${label} cannot be set at the targetPath "${path}": ${error.message}`);
    }
  }
  return finishValues(mergeFields(values, inline), doubts);
}

export function finishValues(values: Fields, missing: string[] = []): Values {
  const integers: string[] = [];
  const doubts = [...missing];
  const settle = (value: unknown, path: string, key: string): unknown => {
    if (typeof value === "bigint") {
      integers.push(`${path}=${value}`);
      return 0;
    }
    if (Array.isArray(value)) return value.map((item, index) => settle(item, `${path}[${index}]`, ""));
    if (isFields(value)) {
      const prefix = path === "" ? "" : `${path}.`;
      const entries = Object.keys(value).sort();
      return Object.fromEntries(entries.map((name) => [name, settle(value[name], prefix + escapeForSet(name), name)]));
    }
    if (typeof value !== "string") return value;
    if (SWITCH.test(key) && holdsUnknown(value)) doubts.push(`the value ${path} is not known offline`);
    // Keyed by place: encrypting again changes the ciphertext of an unchanged value.
    return value.startsWith(ENCRYPTED) ? placeholder(path) : value;
  };
  const json = printJson(settle(values, "", ""));
  return { json, integers, unknown: doubts.length > 0 || holdsUnknown(json), doubts, given: () => values };
}

/** `text` is undefined for an optional entry that is absent, and a placeholder for one that lives outside Git. */
function readReference(reference: unknown, unit: KubeObject, context: ValuesContext): { label: string; text?: string } {
  const kind = textAt(reference, "kind");
  const name = textAt(reference, "name");
  if ((kind !== "ConfigMap" && kind !== "Secret") || name === undefined) {
    throw new RenderFailure("broken", "each entry of spec.valuesFrom needs a name and the kind ConfigMap or Secret");
  }
  const ref = { group: "", kind, namespace: unit.metadata.namespace, name };
  const key = textAt(reference, "valuesKey") ?? "values.yaml";
  const label = `the key "${key}" of ${formatRef(ref)}`;
  const source = context.cluster.get(ref);
  const entries = source ? configData(source) : new Map<string, string>();
  if (entries.has(key) || flagAt(reference, "optional")) return { label, text: entries.get(key) };
  // An object with no data at all is a stub that some controller fills.
  if (entries.size === 0) return { label, text: placeholder(`${name}/${key}`) };
  throw new RenderFailure("broken", `${label} does not exist; its keys are ${[...entries.keys()].join(", ")}`);
}

function parseReference(text: string, label: string, parse: typeof parseYaml): unknown {
  try {
    return parse(text, label);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (holdsUnknown(text)) return text;
    if (error instanceof YamlLimitError || isLfsPointer(text))
      throw new RenderFailure("broken", `${label} ${error.reason}`);
    // The parser's own words may quote a Secret.
    throw new RenderFailure("broken", `${label} holds invalid YAML at line ${error.location?.line ?? 1}`);
  }
}

function asValues(value: unknown, label: string, doubts: string[]): Fields {
  if (value === undefined || value === null) return {};
  if (isFields(value)) {
    const { sops, ...decrypted } = value;
    return textAt(sops, "mac") === undefined ? value : decrypted;
  }
  if (!holdsUnknown(value)) throw new RenderFailure("broken", `${label} must hold a map of values`);
  doubts.push(`the values in ${label} are not known offline`);
  return {};
}

function setAtPath(values: Fields, path: string, text: string, literal: boolean): void {
  if (text.startsWith(ENCRYPTED)) applySet(values, `${path}=${placeholder(path)}`);
  else if (literal) applySet(values, `${path}=${escapeForSet(text)}`, { strings: true });
  else if (!/^["']/.test(text) || !text.endsWith(text.charAt(0))) applySet(values, `${path}=${text}`);
  else applySet(values, `${path}=${text.replace(/^["']+|(?<!["'])["']+$/g, "")}`, { strings: true });
}
