// What the validators of the built-in kinds have in common.
import type { KubeObject } from "../../../kube/object.js";
import type { Field } from "../field.js";
import { labelValue, percent, portName, qualifiedName } from "../formats.js";
import { checkLabels } from "../metadata.js";
import type { Write } from "../problem.js";

export type Update = Write & { old: KubeObject };

/** `update` is undefined for a create. */
export type Validator = (object: Field, update: Update | undefined) => void;

export const PROTOCOLS = ["SCTP", "TCP", "UDP"];

export function checkPort(port: Field): void {
  port.between(1, 65535);
}

export function checkPortOrName(port: Field): void {
  if (typeof port.value === "string") port.check(portName);
  else checkPort(port);
}

/** Checks a count or a percentage, and gives its number. */
export function checkCountOrPercent(field: Field, atMostAll = false): number | undefined {
  if (!field.isPresent) return undefined;
  field.atLeast(0);
  if (typeof field.value !== "string") return field.number;
  field.check(percent);
  const share = /^\d+%$/.test(field.text) ? parseInt(field.text) : undefined;
  if (atMostAll && share !== undefined && share > 100) field.invalid("must not be greater than 100%");
  return share;
}

export function checkNonNegativeQuantity(field: Field): void {
  if ((field.quantity ?? 0n) < 0n) field.invalid("must be greater than or equal to 0", { shown: String(field.value) });
}

export function checkPositiveQuantity(field: Field): void {
  if ((field.quantity ?? 1n) <= 0n) field.invalid("must be greater than zero", { shown: String(field.value) });
}

/** With `anyValues`, the values of expressions need not be valid label values. */
export function checkSelector(selector: Field, anyValues = false): void {
  checkLabels(selector.at("matchLabels"));
  for (const expression of selector.at("matchExpressions").items) {
    const [operator, values] = [expression.at("operator"), expression.at("values")];
    if (operator.is("In", "NotIn")) values.required("must be specified when `operator` is 'In' or 'NotIn'");
    else if (operator.is("Exists", "DoesNotExist")) {
      values.disallow("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
    } else operator.invalid("not a valid selector operator");
    expression.at("key").check(qualifiedName);
    if (!anyValues) for (const value of values.items) value.check(labelValue);
  }
}

function isEmptyMap(map: Field): boolean {
  return !map.unknown && map.keys.length === 0;
}

export function isEmptySelector(selector: Field): boolean {
  return isEmptyMap(selector.at("matchLabels")) && selector.at("matchExpressions").isUnset;
}

export function requireAll(holder: Field, ...keys: string[]): void {
  for (const key of keys) holder.at(key).required();
}
