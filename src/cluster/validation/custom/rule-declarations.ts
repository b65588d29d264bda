// What the server demands of the CEL rules in a CRD. Of its type check, only the fields read from `self` are imitated.
import type { ASTNode } from "@marcbachmann/cel-js";
import { type Fields, textAt } from "../../../support/data.js";
import type { Evaluator } from "./evaluator.js";
import {
  didYouMean,
  type FieldError,
  invalid,
  type Place,
  required,
  unsupportedValue,
  withFix,
} from "../field-errors.js";
import { cel, isTransitionRule, keysOfFieldPath, nodesOf } from "./rule-syntax.js";
import { unescapeName } from "./rule-values.js";
import { META_FIELDS, type Schema } from "./schema.js";
import { hasUnknownPart } from "./unknown.js";

const REASONS = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];

/** `plainList` is a list without keys that lies above the schema. */
export function ruleDeclarationErrors(
  schema: Schema,
  place: Place,
  plainList: Place | undefined,
  evaluator: Evaluator,
): FieldError[] {
  return schema.rules.flatMap((rule, index) => {
    if (hasUnknownPart(rule)) return [];
    const at = place.child("x-kubernetes-validations").at(index);
    const compiled = evaluator.run(() => [...compilationErrors(rule, schema, at, plainList)]);
    return [...formErrors(rule, schema, at), ...(Array.isArray(compiled) ? compiled : [])];
  });
}

function* formErrors(rule: Fields, schema: Schema, place: Place): Generator<FieldError> {
  const [message, reason, fieldPath] = ["message", "reason", "fieldPath"].map((key) => textAt(rule, key));
  if (!textAt(rule, "rule")?.trim()) yield required(place.child("rule"), "rule is not specified");
  if (message?.trim().includes("\n")) yield invalid(place.child("message"), message, "must not contain line breaks");
  if (!message && textAt(rule, "rule")?.trim().includes("\n")) {
    yield required(place.child("message"), "message must be specified if rule contains line breaks");
  }
  if (reason && !REASONS.includes(reason)) yield unsupportedValue(place.child("reason"), reason, REASONS);
  if (!fieldPath) return;
  const target = keysOfFieldPath(fieldPath).reduce<Schema | undefined>((own, key) => own?.field(key), schema);
  if (!target || !/^[.[]/.test(fieldPath)) yield invalid(place.child("fieldPath"), fieldPath, "must be a valid path");
}

function* compilationErrors(rule: Fields, schema: Schema, place: Place, plainList?: Place): Generator<FieldError> {
  const source = textAt(rule, "rule") ?? "";
  if (!source.trim()) return;
  const refuse = (detail: string) => invalid(place.child("rule"), source, detail);
  if (cel().parse(source) instanceof Error) {
    if (isSurelyMalformed(source)) yield refuse("compilation failed: Syntax error");
    return;
  }
  for (const node of nodesOf(source)) {
    if (node.op !== ".") continue;
    const [holder, name] = [schemaOf(node.args[0], schema), node.args[1]];
    if (!holder || !lacksField(holder, name)) continue;
    yield withFix(refuse(`compilation failed: undefined field '${name}'`), didYouMean(name, holder.propertyNames));
  }
  if (!isTransitionRule(source)) {
    const detail = "may not be set if oldSelf is not used in rule";
    if (rule.optionalOldSelf === true) yield invalid(place.child("optionalOldSelf"), true, detail);
  } else if (plainList) {
    yield refuse(`oldSelf cannot be used on the uncorrelatable portion of the schema within ${plainList.name}`);
  }
}

/** The parser here lacks some of CEL, so its word counts only for a slip that no dialect takes. */
function isSurelyMalformed(source: string): boolean {
  if (/\\|'''|"""|\/\/|`/.test(source)) return false;
  const code = source.replace(/'[^']*'|"[^"]*"/g, "text");
  const isUnbalanced = code.split(/[([{]/).length !== code.split(/[)\]}]/).length;
  return isUnbalanced || /['"]|[^=!<>]=[^=]|===|[-+*/<>=&|.?:]\s*$|\w\s+(and|or)\s/.test(code);
}

/** The schema of `self` or of a chain of fields from it. */
function schemaOf(node: ASTNode, self: Schema): Schema | undefined {
  if (node.op === "id") return node.args === "self" ? self : undefined;
  if (node.op !== ".") return undefined;
  const [holder, name] = [schemaOf(node.args[0], self), node.args[1]];
  return holder?.isResource && META_FIELDS.includes(name) ? undefined : holder?.field(unescapeName(name));
}

function lacksField(holder: Schema, name: string): boolean {
  if (holder.type !== "object" || holder.isIntOrString || holder.keywords.additionalProperties !== undefined)
    return false;
  return (
    !(holder.isResource && META_FIELDS.includes(name)) && !holder.property(unescapeName(name)) && !holder.property(name)
  );
}
