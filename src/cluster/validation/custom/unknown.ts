import { placeholder, isUnknown } from "../../../kube/placeholder.js";
import { type Fields, isFields } from "../../../support/data.js";

/** Stands for a part of the object that only the cluster knows. */
export const IN_CLUSTER = placeholder("in the cluster");

export const hasUnknownKey = (fields: Fields) => Object.keys(fields).some(isUnknown);

export function hasUnknownPart(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(hasUnknownPart);
  return isFields(value) ? hasUnknownKey(value) || Object.values(value).some(hasUnknownPart) : isUnknown(value);
}
