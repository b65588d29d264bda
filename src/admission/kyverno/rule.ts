// One rule on one request that it matches.
import { isDeepStrictEqual } from "node:util";
import { matchesAnyGlob } from "../../expressions/glob.js";
import {
  allHold,
  attempt,
  ExpressionError,
  firstOf,
  orError,
  some,
  Undecided,
  unsupported,
} from "../../expressions/logic.js";
import type { KubeObject } from "../../kube/object.js";
import { podTemplateOf } from "../../kube/pods.js";
import { toLabels } from "../../kube/yaml.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { behindConditions, celInputs, firstViolation, withParams } from "../cel-checks.js";
import { POLICY_EXCEPTION } from "../guard-kinds.js";
import { findParams } from "../params.js";
import { ENFORCE, podSecurityDenial } from "../pod-security/denial.js";
import { Review } from "../review.js";
import { enforcesByDefault } from "./action.js";
import { holds } from "./conditions.js";
import { Context } from "./context.js";
import type { Installation } from "./installation.js";
import { matchesFilters, matchesRule } from "./match.js";
import { PASS, type RuleResult, SKIP, validate } from "./validate.js";

interface RuleRun {
  policy: KubeObject;
  rule: Fields;
  review: Review;
  kyverno: Installation;
}

const NOBODY = { username: "kyverno:kyverno-invalid-controller", groups: ["kyverno:invalidgroup"] };

function contextFor({ policy, rule, review, kyverno }: RuleRun): Context {
  return Context.of(review, policy, kyverno).withEntries(rule.context);
}

export function runRule(run: RuleRun): RuleResult {
  const context = contextFor(run);
  // Preconditions come first: an exception does not cure an error in them.
  const wanted = attempt(() => orError(() => holds(run.rule.preconditions, context)));
  if (wanted instanceof ExpressionError) return { status: "error", message: wanted.message };
  const excepted = wanted !== false && attempt(() => isExcepted(run, context));
  if (wanted === false || excepted === true) return SKIP;
  const result = runBody(run, context);
  const doubt = [wanted, excepted].find((answer) => answer instanceof Undecided);
  if (doubt && (result.status === "fail" || result.status === "error")) throw doubt;
  return result;
}

function isExcepted({ policy, rule, review, kyverno }: RuleRun, context: Context): boolean {
  const policyName = [policy.metadata.namespace, policy.metadata.name].filter(Boolean).join("/");
  const namesRule = (entry: unknown) =>
    textAt(entry, "policyName") === policyName &&
    matchesAnyGlob(textsAt(entry, "ruleNames"), textAt(rule, "name") ?? "");
  return some(review.cluster.list(POLICY_EXCEPTION), (exception) =>
    allHold(
      () => some(listAt(exception, "spec", "exceptions"), namesRule),
      () => matchesFilters(valueAt(exception, "spec", "match"), review, { forException: true }),
      () => orError(() => holds(valueAt(exception, "spec", "conditions"), context)) === true,
      () => kyverno.honours(exception),
    ),
  );
}

function runBody(run: RuleRun, context: Context): RuleResult {
  const body = fieldsAt(run.rule, "validate");
  if (isFields(body.cel)) return runCel(run, body.cel);
  if (body.assert && run.kyverno.minorVersion < 19) throw unsupported("an assert rule");
  if (body.podSecurity ?? body.manifests) {
    if (run.review.request.operation === "DELETE") return SKIP;
    if (body.manifests) throw unsupported("a manifests rule");
    return runPodSecurity(run, fieldsAt(body, "podSecurity"));
  }
  const result = attempt(() => validate(body, context));
  const mayFail = result instanceof Undecided || result.status === "fail";
  if (mayFail && allowsExistingViolations(run)) {
    if (result instanceof Undecided ? looksTheSame(run) : failedBefore(run)) return SKIP;
  }
  if (result instanceof Undecided) throw result;
  return result;
}

/** Kyverno fails to read preconditions in its replay, so a rule that has any makes no allowance. */
function allowsExistingViolations({ policy, rule, review }: RuleRun): boolean {
  return (
    review.request.operation === "UPDATE" &&
    !rule.preconditions &&
    valueAt(rule, "validate", "allowExistingViolations") !== false &&
    enforcesByDefault(fieldsAt(policy, "spec"), rule)
  );
}

/** Kyverno replays the rule as a CREATE of the old object, by nobody in particular. */
function replayOf({ review: { request, cluster }, ...run }: RuleRun): RuleRun | undefined {
  const creation = { ...request, operation: "CREATE", object: request.oldObject, oldObject: null } as const;
  const matched = matchesRule(run.rule, new Review({ ...creation, user: NOBODY }, cluster));
  return matched ? { ...run, review: new Review(creation, cluster) } : undefined;
}

function failedBefore(run: RuleRun): boolean {
  const replay = replayOf(run);
  if (!replay) return false;
  // The rule's context entries keep the values that they have for the real request.
  const context = contextFor(run).forRequest(replay.review);
  return validate(fieldsAt(run.rule, "validate"), context).status === "fail";
}

/** Whether the replay reads nothing that differs, so that the rule fails in both runs or in neither, whatever is unknown. */
function looksTheSame(run: RuleRun): boolean {
  const { object, oldObject } = run.review.request;
  const { context, validate: body } = run.rule;
  const text = JSON.stringify([context, { ...fieldsAt(body), message: undefined }]);
  const readsMetadata =
    /"metadata"|\(metadata\)|request\.(?!object\.(spec|metadata\.name(space)?)\b|name(space)?\b)/.test(text);
  const withoutMetadata = (one: KubeObject | null) => ({ ...one, metadata: undefined });
  return (
    !readsMetadata &&
    isDeepStrictEqual(withoutMetadata(object), withoutMetadata(oldObject)) &&
    replayOf(run) !== undefined
  );
}

function runPodSecurity(run: RuleRun, { level, version = "latest", exclude }: Fields): RuleResult {
  const { object, oldObject } = run.review.request;
  const labels = toLabels({ [ENFORCE]: level, [`${ENFORCE}-version`]: version });
  const denialOf = (one: KubeObject | null) =>
    one && podSecurityDenial(podTemplateOf(one), labels, run.review.kubeVersion);
  const denial = denialOf(object);
  if (!denial) return PASS;
  const hasExclusions = listAt(exclude).length > 0;
  if (allowsExistingViolations(run) && (hasExclusions ? looksTheSame(run) : replayOf(run) && denialOf(oldObject))) {
    return SKIP;
  }
  if (hasExclusions) throw unsupported("a podSecurity rule with exclusions");
  return { status: "fail", message: denial.message };
}

/** An error in an expression is a failure here, whatever the failure policy says. */
function runCel({ rule, review }: RuleRun, cel: Fields): RuleResult {
  const params = orError(() => findParams(cel.paramKind, cel.paramRef, review));
  if (params instanceof ExpressionError) return { status: "error", message: params.message };
  const fallback = textAt(rule, "validate", "message");
  const validations = listAt(cel, "expressions").map((entry) => ({ message: fallback, ...fieldsAt(entry) }));
  const message = firstOf(params, (param) => {
    const inputs = withParams(celInputs(review), param, review);
    return behindConditions(listAt(rule, "celPreconditions"), inputs, always, () =>
      firstViolation({ validations, variables: cel.variables }, inputs, review, always),
    );
  });
  return message === undefined ? PASS : { status: "fail", message };
}

const always = () => true;
