import { fieldsAt, listAt, textAt, textsAt } from "../support/data.js";
import type { Labels } from "./object.js";

/** Tests labels against a `metav1.LabelSelector`. An absent or empty selector matches everything. */
export function matchesSelector(selector: unknown, labels: Labels = {}): boolean {
  const labelValue = (key: string) => (Object.hasOwn(labels, key) ? labels[key] : undefined);
  return (
    Object.entries(fieldsAt(selector, "matchLabels")).every(([key, value]) => labelValue(key) === (value ?? "")) &&
    listAt(selector, "matchExpressions").every((expression) => {
      const value = labelValue(textAt(expression, "key") ?? "");
      const listed = value !== undefined && textsAt(expression, "values").includes(value);
      switch (textAt(expression, "operator")) {
        case "In":
          return listed;
        case "NotIn":
          return !listed;
        case "Exists":
          return value !== undefined;
        case "DoesNotExist":
          return value === undefined;
        default:
          return false;
      }
    })
  );
}
