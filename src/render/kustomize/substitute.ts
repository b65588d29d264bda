import { formatRef, type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { CheckError } from "../../support/errors.js";
import { Expander } from "./envsubst.js";
import { SubstitutionError } from "./envsubst-parse.js";
import type { Failure } from "./failure.js";
import { type BuiltDocument, readDocument } from "./output.js";
import type { Variables } from "./variables.js";

const REMEDY = 'add the ConfigMap or Secret that holds the variables to "existing"';

/**
 * Substitutes in each of `templates`, which are among the documents of `built`. It works on their text and reads that
 * again, so a value can turn into a number, a list or null.
 */
export function substitute(
  templates: BuiltDocument[],
  built: BuiltDocument[],
  variables: Variables,
): BuiltDocument[] | Failure {
  const expander = new Expander(variables);
  const changing = new Set(templates);
  const taken = new Set(built.flatMap((document) => (changing.has(document) ? [] : document.objects.map(idOf))));
  const results: BuiltDocument[] = [];
  for (const template of templates) {
    let result = substituteIn(template, expander, variables.partial);
    const ids = "objects" in result ? result.objects.map(idOf).filter((id) => !holdsUnknown(id)) : [];
    if (ids.some((id) => taken.has(id))) result = valueFailure("another object has the same name", variables.partial);
    if ("message" in result) {
      return { ...result, message: `postBuild substitution failed for ${subjectOf(template)}: ${result.message}` };
    }
    for (const id of ids) taken.add(id);
    results.push({ ...result, made: expander.made.splice(0) });
  }
  return results;
}

const idOf = ({ apiVersion, kind, metadata }: KubeObject) =>
  `${apiVersion} ${kind} ${metadata.namespace ?? ""} ${metadata.name}`;

const subjectOf = ({ objects: [object] }: BuiltDocument) => (object ? formatRef(refOf(object)) : "an object");

function substituteIn(template: BuiltDocument, expander: Expander, partial: boolean): BuiltDocument | Failure {
  const { text = "", objects } = template;
  let expanded = "";
  try {
    expanded = expander.expand(text);
    const result = readDocument(expanded);
    // Flux passes over an object without a name, and so prunes it.
    const named = result.objects.filter(({ metadata }) => metadata.name !== "");
    if (named.length === result.objects.length) return result;
    const doubt = `${subjectOf(template)} has a name only if an optional source of variables exists in the cluster`;
    return { objects: named, ...(partial && { doubt }) };
  } catch (error) {
    if (error instanceof SubstitutionError) {
      const quotable = objects.every(({ kind }) => kind !== "Secret");
      return { kind: "broken", message: describe(error, quotable ? text : undefined) };
    }
    if (!(error instanceof CheckError)) throw error;
    // The parser's own words may quote a value, and any value may come from a Secret.
    return valueFailure("it is not valid YAML", partial || holdsUnknown(expanded));
  }
}

function valueFailure(problem: string, uncertain: boolean): Failure {
  return uncertain
    ? { kind: "unreachable", message: `${problem} without the variables that are unknown offline`, remedy: REMEDY }
    : { kind: "broken", message: `${problem} afterwards` };
}

function describe({ message, offset }: SubstitutionError, text: string | undefined): string {
  if (text === undefined) return offset === undefined ? message.replace(/: ".*"$/, "") : message;
  if (offset === undefined) return message;
  const expression = /^[^}\n]{0,60}\}?/.exec(text.slice(offset, offset + 61))?.[0] ?? "";
  return `${message} in "${expression}"; write $\${ for a literal \${`;
}
