import { readBlockStyle } from "../../kube/block-yaml.js";
import type { KubeObject } from "../../kube/object.js";
import { isTooDeep, parseYamlDocuments, toObjects } from "../../kube/yaml.js";
import { CheckError } from "../../support/errors.js";
import { splitDocuments } from "../kustomize/output.js";
import { LARGE_OUTPUT } from "./limits.js";
import { type RepeatedKey, repeatedKeysIn } from "./repeats.js";

/**
 * Gives what `parseObjects` gives. The YAML library needs about a hundred bytes for each character, and a large output
 * is mostly generated CRDs, which are JSON or in the style that kustomize prints.
 * Keys that a map has twice are added to `repeated`.
 */
export function parseManifests(text: string, name: string, repeated: RepeatedKey[] = []): KubeObject[] {
  const parse = (part: string) =>
    parseYamlDocuments(part, name).flatMap((document) => {
      for (const key of repeatedKeysIn(document, name)) repeated.push(key);
      return toObjects(document.value);
    });
  if (text.length < LARGE_OUTPUT) return parse(text);
  try {
    return splitDocuments(text).flatMap((document) => {
      const value = readBlockStyle(document, name) ?? readJson(document);
      return value ? toObjects(value) : parse(document);
    });
  } catch (error) {
    // Only an error in the whole text has the right line.
    if (error instanceof CheckError) return parse(text);
    throw error;
  }
}

/** Helm puts a comment before each document. */
function readJson(document: string): unknown {
  try {
    const value: unknown = JSON.parse(document.replace(/^(?:#.*\n)+/, ""));
    return isTooDeep(value, 0) ? undefined : value;
  } catch {
    return undefined;
  }
}
