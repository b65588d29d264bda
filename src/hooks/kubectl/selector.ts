import type { KubeObject } from "../../kube/object.js";
import { matchesSelector } from "../../kube/selector.js";
import { valueAt } from "../../support/data.js";
import { CommandError } from "../arguments.js";
import { NotSimulated } from "../program.js";

export type Filter = (object: KubeObject) => boolean;

const NAME = /^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/;
const PREFIX = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\//;
const REQUIREMENT = /^(!?) ?([^\s!=(),]+) ?(?:(==?|!=) ?(\S*)| (in|notin) ?\(([^()]*)\))?$/;

export const isLabelKey = (key: string): boolean => NAME.test(key.replace(PREFIX, ""));
export const isLabelValue = (value: string): boolean => value === "" || NAME.test(value);

/** Reads the argument of `-l`. */
export function labelFilter(selector: string): Filter {
  if (/[<>]/.test(selector)) throw new NotSimulated("it compares labels as numbers");
  const text = selector.replace(/\s+/g, " ").trim();
  const matchExpressions = (text ? splitRequirements(text) : []).map((requirement) => {
    const [, negated, key = "", comparison, value = "", membership, list] = REQUIREMENT.exec(requirement.trim()) ?? [];
    const operator = comparison ?? membership;
    const values = (list ?? value).split(",").map((item) => item.trim());
    if (!isLabelKey(key) || (negated && operator) || !values.every(isLabelValue)) {
      throw new CommandError(`Error from server (BadRequest): unable to parse requirement: "${requirement}"`);
    }
    if (!operator) return { key, operator: negated ? "DoesNotExist" : "Exists" };
    return { key, operator: operator === "!=" || operator === "notin" ? "NotIn" : "In", values };
  });
  return (object) => matchesSelector({ matchExpressions }, object.metadata.labels);
}

function splitRequirements(text: string): string[] {
  const requirements: string[] = [];
  let open = false;
  for (const piece of text.split(",")) {
    requirements.push(open ? `${requirements.pop() ?? ""},${piece}` : piece);
    if (/[()]/.test(piece)) open = !piece.includes(")");
  }
  return requirements;
}

export interface FieldTerm {
  path: string;
  equal: boolean;
  value: string;
}

/** Reads the argument of `--field-selector`. */
export function fieldTerms(selector: string): FieldTerm[] {
  return selector
    .split(",")
    .filter(Boolean)
    .map((term) => {
      const [, path, operator, value = ""] = /^([^!=]*)(!=|==|=)([^=]*)$/.exec(term) ?? [];
      if (path === undefined) throw new CommandError(`Error from server (BadRequest): invalid selector: '${selector}'`);
      return { path, equal: operator !== "!=", value };
    });
}

export function fieldFilter(terms: FieldTerm[]): Filter {
  return (object) =>
    terms.every(({ path, equal, value }) => ((valueAt(object, ...path.split(".")) ?? "") === value) === equal);
}
