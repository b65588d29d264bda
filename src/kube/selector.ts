import { fieldsAt, listAt, textAt, textsAt } from "../support/data.js";
import type { KubeObject, Labels } from "./object.js";

/** Tests labels against a `metav1.LabelSelector`. An absent or empty selector matches everything. */
export function matchesSelector(selector: unknown, labels: Labels = {}): boolean {
  const labelValue = (key: string) => (Object.hasOwn(labels, key) ? labels[key] : undefined);
  return (
    Object.entries(fieldsAt(selector, "matchLabels")).every(([key, value]) => labelValue(key) === (value ?? "")) &&
    listAt(selector, "matchExpressions").every((expression) => {
      const value = labelValue(textAt(expression, "key") ?? "");
      return meetsRequirement(expression, value, (values) => value !== undefined && values.includes(value));
    })
  );
}

/** Tests a label's value against an entry of `matchExpressions`. Only `In` and `NotIn` call `isAmong`. */
export function meetsRequirement(
  requirement: unknown,
  value: unknown,
  isAmong: (values: string[]) => boolean,
): boolean {
  switch (textAt(requirement, "operator")) {
    case "In":
      return isAmong(textsAt(requirement, "values"));
    case "NotIn":
      return !isAmong(textsAt(requirement, "values"));
    case "Exists":
      return value !== undefined;
    case "DoesNotExist":
      return value === undefined;
    default:
      return false;
  }
}

const NAME = /^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/;
const PREFIX = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\//;
const REQUIREMENT = /^(!?) ?([^\s!=(),]+) ?(?:(==?|!=) ?(\S*)| (in|notin) ?\(([^()]*)\))?$/;

export const isLabelKey = (key: string): boolean => NAME.test(key.replace(PREFIX, ""));
export const isLabelValue = (value: string): boolean => value === "" || NAME.test(value);

/** Reads a selector as `kubectl -l` takes it, without `<` and `>`. `refuse` makes the error for a bad requirement. */
export function labelFilter(selector: string, refuse: (requirement: string) => Error): (object: KubeObject) => boolean {
  const text = selector.replace(/\s+/g, " ").trim();
  const matchExpressions = (text ? splitRequirements(text) : []).map((requirement) => {
    const [, negated, key = "", comparison, value = "", membership, list] = REQUIREMENT.exec(requirement.trim()) ?? [];
    const operator = comparison ?? membership;
    const values = (list ?? value).split(",").map((item) => item.trim());
    if (!isLabelKey(key) || (negated && operator) || !values.every(isLabelValue)) throw refuse(requirement);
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
