// The parts that all CEL-based policies share: match conditions, variables and validations.
import { isKind, type KubeObject } from "../kube/object.js";
import { SECRET } from "../kube/well-known.js";
import { type Fields, listAt, textAt } from "../support/data.js";
import { lazy } from "../expressions/lazy.js";
import { attempt, every, ExpressionError, firstOf, orError, where } from "../expressions/logic.js";
import { Unknown } from "../expressions/unknown.js";
import { liveForm } from "./live-form.js";
import type { Review } from "./review.js";

const cel = lazy(() => import("../expressions/cel/program.js"));

export interface CelInputs {
  /** The top-level names, as JSON. Made on demand, since most requests reach no expression. */
  values(): Fields;
  holdsSecret: boolean;
}

const AUTHORIZER = new Unknown("it asks the cluster's authorizer, which prunecheck does not rehearse");

export function celInputs(review: Review, overrides: () => Fields = () => ({})): CelInputs {
  const values = () => ({
    object: review.object,
    oldObject: review.oldObject,
    request: review.attributes,
    params: null,
    namespaceObject: null,
    authorizer: AUTHORIZER,
    ...overrides(),
  });
  return { values, holdsSecret: review.isSecret };
}

export function withParams(inputs: CelInputs, params: KubeObject | null, { cluster }: Review): CelInputs {
  if (!params) return inputs;
  return {
    values: () => ({ ...inputs.values(), params: liveForm(params, cluster) }),
    holdsSecret: inputs.holdsSecret || isKind(params, SECRET),
  };
}

const expressionOf = (entry: unknown) => textAt(entry, "expression") ?? "";

/** One false condition outweighs an error in another. Otherwise the error is thrown. */
export function conditionsHold(conditions: unknown[], inputs: CelInputs): boolean {
  if (conditions.length === 0) return true;
  const program = new (cel().Program)(inputs.values());
  const errors: ExpressionError[] = [];
  const hold = every(conditions, (condition) => {
    const result = orError(() => program.test(expressionOf(condition)));
    if (!(result instanceof ExpressionError)) return result;
    errors.push(new ExpressionError(`match condition "${textAt(condition, "name") ?? ""}" fails: ${result.message}`));
    return true;
  });
  if (hold && errors[0]) throw errors[0];
  return hold;
}

/** The objection, if the match conditions hold. An error in them is itself a denial where the guard fails closed. */
export function behindConditions(
  conditions: unknown[],
  inputs: CelInputs,
  failsClosed: () => boolean,
  objection: () => string | undefined,
): string | undefined {
  const result = orError(() => where(() => conditionsHold(conditions, inputs), objection));
  if (!(result instanceof ExpressionError)) return result;
  return failsClosed() ? `${result.message}, and its failure policy is Fail` : undefined;
}

/** The message of the first of `validations` that does not hold, given the `variables` beside them. */
export function firstViolation(
  { validations, variables }: Fields,
  inputs: CelInputs,
  review: Review,
  errorsDeny: () => boolean,
): string | undefined {
  const definitions = listAt(variables).map((entry) => [textAt(entry, "name") ?? "", expressionOf(entry)] as const);
  const program = new (cel().Program)({ ...inputs.values(), namespaceObject: review.namespaceObject }, definitions);
  return firstOf(listAt(validations), (validation) => {
    const holds = orError(() => program.test(expressionOf(validation)));
    if (holds === true) return undefined;
    if (holds !== false) return errorsDeny() ? `an error in its expression denies: ${holds.message}` : undefined;
    const template = inputs.holdsSecret ? undefined : textAt(validation, "messageExpression");
    const computed = template && attempt(() => orError(() => program.text(template)));
    if (typeof computed === "string" && computed.trim()) return computed;
    return textAt(validation, "message") ?? `failed expression: ${expressionOf(validation)}`;
  });
}
