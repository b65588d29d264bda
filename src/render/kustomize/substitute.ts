import { formatRef, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { CheckError } from "../../support/errors.js";
import { Expander } from "./envsubst.js";
import { SubstitutionError } from "./envsubst-parse.js";
import type { Failure } from "./failure.js";
import { type BuiltDocument, readDocument } from "./output.js";
import type { Variables } from "./variables.js";

/** Substitutes in each document as text and reads it again, so a value can turn into a number, a list or null. */
export function substitute(templates: BuiltDocument[], variables: Variables): BuiltDocument[] | Failure {
  const expander = new Expander(variables);
  const results: BuiltDocument[] = [];
  for (const template of templates) {
    const result = substituteIn(template, expander);
    if ("message" in result) {
      const [object] = template.objects;
      const subject = object ? formatRef(refOf(object)) : "an object";
      return { ...result, message: `postBuild substitution failed for ${subject}: ${result.message}` };
    }
    results.push(result);
  }
  return results;
}

function substituteIn({ text = "", objects }: BuiltDocument, expander: Expander): BuiltDocument | Failure {
  let expanded = "";
  try {
    expanded = expander.expand(text);
    const result = readDocument(expanded);
    const nameless = result.objects.some(({ metadata }) => metadata.name === "");
    return nameless ? { kind: "broken", message: "its name is empty afterwards" } : result;
  } catch (error) {
    if (error instanceof SubstitutionError) {
      const quotable = objects.every(({ kind }) => kind !== "Secret");
      return { kind: "broken", message: describe(error, quotable ? text : undefined) };
    }
    if (!(error instanceof CheckError)) throw error;
    // The parser's own words may quote a value, and any value may come from a Secret.
    if (!holdsUnknown(expanded)) return { kind: "broken", message: "it is not valid YAML afterwards" };
    return {
      kind: "unreachable",
      message: "it is not valid YAML without the values that are unknown offline",
      remedy: 'add the ConfigMap or Secret that holds them to "existing"',
    };
  }
}

function describe({ message, offset }: SubstitutionError, text: string | undefined): string {
  if (text === undefined) return offset === undefined ? message.replace(/: ".*"$/, "") : message;
  if (offset === undefined) return message;
  const expression = /^[^}\n]{0,60}\}?/.exec(text.slice(offset, offset + 61))?.[0] ?? "";
  return `${message} in "${expression}"; write $\${ for a literal \${`;
}
