// The `${NAME}` expressions of a build that get no value.
import type { KubeObject } from "../../kube/object.js";
import { isFields } from "../../support/data.js";
import type { UnfilledVariable } from "../rendering.js";
import { isDefaultOperator, type Part, parseTemplate, SubstitutionError } from "./envsubst-parse.js";
import type { Variables } from "./variables.js";

/** `templates` are the objects before substitution. Without `variables` Flux substitutes nothing. */
export function unfilledIn(templates: KubeObject[], variables: Variables | undefined): UnfilledVariable[] {
  const isUnfilled = (name: string) => variables?.valueOf(name) === undefined && !variables?.whenUnset(name);
  const namesIn = (parts: Part[]): string[] =>
    parts.flatMap((part) => {
      if (typeof part === "string" || !isUnfilled(part.name)) return [];
      return variables && isDefaultOperator(part.operator) ? namesIn(part.operands) : part.name;
    });
  return templates.flatMap((object) =>
    textsIn(object, []).flatMap(({ path, text }) =>
      namesIn(partsOf(text)).map((name) => ({ name, object, path, text, becomesBlank: variables !== undefined })),
    ),
  );
}

function textsIn(value: unknown, path: string[]): { path: string[]; text: string }[] {
  if (typeof value === "string") return value.includes("${") ? [{ path, text: value }] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, path));
  if (!isFields(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => [...textsIn(key, path), ...textsIn(child, [...path, key])]);
}

/** A text that Flux could not parse is written in some other language. */
function partsOf(text: string): Part[] {
  try {
    return parseTemplate(text);
  } catch (error) {
    if (error instanceof SubstitutionError) return [];
    throw error;
  }
}
