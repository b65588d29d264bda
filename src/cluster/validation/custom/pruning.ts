// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apiserver/schema/pruning/algorithm.go
import { isUnknown } from "../../../kube/placeholder.js";
import { type Fields, isFields } from "../../../support/data.js";
import type { FieldProblem } from "../problem.js";
import { Place, withFix } from "../field-errors.js";
import { fixForUnknownField } from "./fixes.js";
import { META_FIELDS, Schema } from "./schema.js";

const NO_FIELDS = new Schema({});

/** Drops the fields that the schema lacks, which are reported, and the nulls that it does not allow. */
export function prune(object: Fields, schema: Schema): { pruned: Fields; dropped: FieldProblem[] } {
  const dropped: FieldProblem[] = [];

  /** A list that preserves unknown fields passes that on to its items, as `inherited`. */
  function visit(value: unknown, own: Schema, place: Place, inherited = false): unknown {
    const preserves = inherited || own.preservesUnknownFields;
    if (Array.isArray(value)) {
      return value.map((item, index) => visit(item, own.items ?? NO_FIELDS, place.at(index), preserves));
    }
    if (!isFields(value)) return value;
    const entries = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
      if (own.isResource && META_FIELDS.includes(key)) return [[key, item]];
      const field = own.field(key);
      if (field && item === null && !field.flag("nullable") && field.default === undefined) return [];
      if (field) return [[key, visit(item, field, place.child(key))]];
      if (own.flag("additionalProperties")) return [[key, visit(item, NO_FIELDS, place.child(key))]];
      if (preserves || isUnknown(key)) return [[key, item]];
      const { path, name } = place.child(key);
      const problem: FieldProblem = { path, message: `unknown field "${name}"`, effect: "ignored" };
      if (item !== null) dropped.push(withFix(problem, fixForUnknownField(key, value, own)));
      return [];
    });
    return Object.fromEntries(entries);
  }

  return { pruned: visit(object, schema, Place.root) as Fields, dropped };
}
