// The rules under `x-kubernetes-validations`.
// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apiserver/schema/cel/validation.go
import { isDeepStrictEqual } from "node:util";
import { type Item, MissingKey, NoOverload, Optional } from "../../../expressions/cel/values.js";
import type { ExpressionError } from "../../../expressions/logic.js";
import { Unknown } from "../../../expressions/unknown.js";
import { holdsUnknown, isUnknown } from "../../../kube/placeholder.js";
import { type Fields, flagAt, textAt, valueAt } from "../../../support/data.js";
import type { Evaluator } from "./evaluator.js";
import { hasFeature } from "./features.js";
import type { Correlated } from "./correlated.js";
import { duplicate, type FieldError, forbidden, invalid, type Place, required } from "../field-errors.js";
import { cel, isTransitionRule, keysOfFieldPath } from "./rule-syntax.js";
import { RuleValues } from "./rule-values.js";
import type { Schema } from "./schema.js";

type DeclaredField = Correlated & { schema: Schema };

const MAX_MESSAGE_BYTES = 5 * 1024;

export class RuleValidator {
  private readonly values = new RuleValues();
  private readonly ratchets: boolean;

  constructor(
    private readonly kubeVersion: string,
    private readonly evaluator: Evaluator,
    /** The old object is known to meet the rules, so one that reads nothing new is not evaluated. */
    private readonly trustsOld = false,
  ) {
    this.ratchets = hasFeature(kubeVersion, "ratcheting");
  }

  validate(root: Correlated): FieldError[] {
    if (!hasFeature(this.kubeVersion, "rules")) return [];
    const present = [...root.declared()].filter(({ value }) => value !== null && !isUnknown(value));
    return present.flatMap((field) => field.schema.rules.flatMap((rule) => this.check(rule, field) ?? []));
  }

  private check(rule: Fields, field: DeclaredField): FieldError | undefined {
    const source = textAt(rule, "rule");
    if (!source || holdsUnknown(source)) return undefined;
    if (this.trustsOld && readsNothingNew(source, field)) return undefined;
    const { value, schema, old } = field;
    const isTransition = this.evaluator.run(() => isTransitionRule(source));
    if (typeof isTransition !== "boolean") return undefined;
    const oldSelf = isTransition && old !== undefined && old !== null ? this.values.of(old, schema) : undefined;
    const isOptional = this.ratchets && flagAt(rule, "optionalOldSelf");
    if (oldSelf instanceof Unknown || (isTransition && oldSelf === undefined && !isOptional)) return undefined;

    const program = (previous: Item | undefined) => {
      const inputs = new Map([["self", this.values.of(value, schema)]]);
      if (previous !== undefined) inputs.set("oldSelf", previous);
      return new (cel().Program)({}, [], inputs);
    };
    const holds = this.evaluator.run(() => program(isOptional ? new Optional(oldSelf) : oldSelf).test(source));
    if (holds === true || holds === undefined) return undefined;
    const written = textAt(rule, "message")?.trim();
    if (holds !== false) return evaluationError(holds, field, written ?? source.trim());
    if (this.ratchets && !isTransition && isRatcheted(field)) return undefined;

    const template = textAt(rule, "messageExpression");
    const computed = template && this.evaluator.run(() => program(oldSelf).text(template).trim());
    const error = failure(rule, field, isUsable(computed) ? computed : (written ?? `failed rule: ${source.trim()}`));
    if (oldSelf === undefined) return error;
    const holdsOnCreate = !isOptional || this.evaluator.run(() => program(Optional.none).test(source)) === true;
    return holdsOnCreate ? { ...error, immutable: true } : error;
  }
}

/** Goes by the rule's text, since loading CEL would take a tenth of a warm check. */
function readsNothingNew(source: string, { value, old }: Correlated): boolean {
  if (old === undefined || source.includes("oldSelf")) return false;
  const rest = source.replace(/\bhas\(self\.([a-zA-Z\d]+)\)/g, (test, key: string) =>
    (valueAt(value, key) === undefined) === (valueAt(old, key) === undefined) ? "" : test,
  );
  return !rest.includes("self") || isDeepStrictEqual(value, old);
}

/** A value with no old counterpart, such as an item of a plain list, is forgiven if the list is unchanged. */
function isRatcheted(field: Correlated): boolean {
  return field.old === undefined && field.parent ? isRatcheted(field.parent) : field.unchanged;
}

const isUsable = (message: unknown): message is string =>
  typeof message === "string" && /^[^\n]+$/.test(message) && Buffer.byteLength(message) <= MAX_MESSAGE_BYTES;

function evaluationError(
  error: ExpressionError,
  { place, schema }: DeclaredField,
  rule: string,
): FieldError | undefined {
  if (error instanceof NoOverload) {
    // The server has checked the rule's types, so with a fixed type it is prunecheck that lacks the overload.
    if (!schema.isIntOrString) return undefined;
    const detail = "'no such overload': call arguments did not match a supported operator, function or macro signature";
    return invalid(place, schema.type, `${detail} for rule: ${rule}`);
  }
  return invalid(place, schema.type, `${causeOf(error)} evaluating rule: ${rule}`);
}

function causeOf(error: ExpressionError): string {
  if (!(error instanceof MissingKey)) return error.message;
  if (typeof error.key === "bigint") return `index out of bounds: ${error.key}`;
  return typeof error.key === "string" ? `no such key: ${error.key}` : error.message;
}

function placeOf(rule: Fields, { place, schema }: DeclaredField): Place {
  let [target, own]: [Place, Schema | undefined] = [place, schema];
  for (const key of keysOfFieldPath(textAt(rule, "fieldPath") ?? "")) {
    target = own?.additionalProperties ? target.at(key) : target.child(key);
    own = own?.field(key);
  }
  return target;
}

function failure(rule: Fields, field: DeclaredField, message: string): FieldError {
  const place = placeOf(rule, field);
  switch (rule.reason) {
    case "FieldValueForbidden":
      return forbidden(place, message);
    case "FieldValueRequired":
      return required(place, message);
    case "FieldValueDuplicate":
      return duplicate(place, field.schema.type);
    default:
      return invalid(place, field.schema.type, message);
  }
}
