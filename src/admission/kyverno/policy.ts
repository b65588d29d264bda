// Policy and ClusterPolicy: from the results of rules to a denial.
import { allHold, attempt, orError, some, Undecided, where } from "../../expressions/logic.js";
import { knownText, sameText } from "../../expressions/unknown.js";
import type { KubeObject } from "../../kube/object.js";
import { getOrCreate } from "../../support/collections.js";
import { type Fields, fieldsAt, flagAt, isFields, listAt, textAt, textsAt } from "../../support/data.js";
import { celInputs, conditionsHold } from "../cel-checks.js";
import { type Guard, named, type Review } from "../review.js";
import { isEnforced, ownAction } from "./action.js";
import { generatedRules } from "./autogen.js";
import type { Installation } from "./installation.js";
import { type KindSelector, mayMatchKind, parseKind } from "./kinds.js";
import { filtersOf, matchesRule } from "./match.js";
import { runRule } from "./rule.js";
import { throughKyverno } from "./webhook.js";

interface Rule {
  name: string;
  fields: Fields;
  /** The requests that the rule makes the API server send to Kyverno. No operations means all. */
  subscriptions: { kind: KindSelector; operations: string[] }[];
}

const compiled = new WeakMap<KubeObject, Rule[]>();

function compile(policy: KubeObject): Rule[] {
  const written = listAt(policy, "spec", "rules").filter(isFields);
  return [...written, ...generatedRules(policy, written)]
    .filter((rule) => isFields(rule.validate))
    .map((fields) => ({
      name: textAt(fields, "name") ?? "",
      fields,
      subscriptions: filtersOf(fields.match).flatMap((filter) =>
        textsAt(filter, "resources", "kinds").map((kind) => ({
          kind: parseKind(kind),
          operations: textsAt(filter, "resources", "operations"),
        })),
      ),
    }));
}

function subscribes({ subscriptions }: Rule, { request }: Review): boolean {
  return subscriptions.some(
    ({ kind, operations }) =>
      (operations.length === 0 || operations.includes(request.operation)) &&
      attempt(() => mayMatchKind(kind, request.ref)) !== false,
  );
}

export function policyGuards(policy: KubeObject, review: Review, kyverno: Installation): Guard[] {
  const spec = fieldsAt(policy, "spec");
  if (spec.admission === false) return [];
  const rules = getOrCreate(compiled, policy, () => compile(policy));
  const run = new PolicyRun(policy, spec, rules, review, kyverno);
  return rules
    .filter((rule) => subscribes(rule, review))
    .map((rule) => ({
      name: `Kyverno ${named(policy)}, rule "${rule.name}"`,
      policy,
      objection: () => run.judge(rule),
    }));
}

class PolicyRun {
  private readonly matchConditions: unknown[];

  constructor(
    private readonly policy: KubeObject,
    private readonly spec: Fields,
    private readonly rules: Rule[],
    private readonly review: Review,
    private readonly kyverno: Installation,
  ) {
    this.matchConditions = listAt(spec, "webhookConfiguration", "matchConditions");
  }

  judge(rule: Rule): string | undefined {
    const { matchConditions, failsClosed } = this;
    const objection = () =>
      where(
        () =>
          allHold(
            () => this.applies(rule),
            () => matchConditions.length > 0 || this.isEnforced(rule),
            () => this.passesSecondLook(),
            () => !this.isPreempted(rule),
          ),
        () => this.denial(rule),
      );
    const denial = throughKyverno({ matchConditions, failsClosed }, this.review, this.kyverno, objection);
    if (denial !== undefined || !this.mayGenerateNativePolicy(rule) || objection() === undefined) return denial;
    throw new Undecided(
      "Kyverno's filters leave the request out, but the rule would deny it and asks for a ValidatingAdmissionPolicy, " +
        `which has no such filters; if "cpol-${this.policy.metadata.name}" exists in the cluster, it denies`,
    );
  }

  private mayGenerateNativePolicy({ fields }: Rule): boolean {
    return (
      flagAt(fields, "validate", "cel", "generate") &&
      this.policy.kind === "ClusterPolicy" &&
      listAt(this.spec, "rules").length === 1 &&
      this.kyverno.generatesNativePolicies
    );
  }

  private readonly failsClosed = (): boolean => {
    const policy = textAt(this.spec, "webhookConfiguration", "failurePolicy") ?? textAt(this.spec, "failurePolicy");
    return knownText(policy ?? "Fail") === "Fail" && !this.kyverno.ignoresFailures;
  };

  private applies({ fields }: Rule): boolean {
    const { kind, metadata } = this.policy;
    return allHold(
      () => kind === "ClusterPolicy" || sameText(metadata.namespace ?? "default", this.review.namespace),
      () => matchesRule(fields, this.review),
    );
  }

  private isEnforced({ fields }: Rule): boolean {
    // Up to 1.13, the first action in a policy with a webhook of its own holds for all its rules.
    const leader = this.matchConditions.length > 0 ? this.rules.find((rule) => ownAction(rule.fields)) : undefined;
    return isEnforced(this.spec, leader && this.kyverno.minorVersion <= 13 ? leader.fields : fields, this.review);
  }

  /** Kyverno tests the match conditions once more, and on DELETE it does so with less of the request. */
  private passesSecondLook(): boolean {
    const { review, matchConditions } = this;
    if (review.request.operation !== "DELETE") return true;
    const inputs = celInputs(review, () => {
      const { name, namespace, ...request } = review.attributes;
      return { request, object: { apiVersion: review.subject.apiVersion, kind: review.subject.kind } };
    });
    if (orError(() => conditionsHold(matchConditions, inputs)) === true) return true;
    throw new Undecided(
      "its match conditions hold in the API server, but Kyverno tests them again without request.name and request.namespace and with an object that is not null; read oldObject and request.operation instead",
    );
  }

  /** With `applyRules: One`, the first rule that passes or fails is the only one. */
  private isPreempted(rule: Rule): boolean {
    if (this.spec.applyRules !== "One") return false;
    return some(this.rules.slice(0, this.rules.indexOf(rule)), (earlier) =>
      allHold(
        () => this.applies(earlier),
        () => this.matchConditions.length > 0 || this.isEnforced(earlier),
        () => ["pass", "fail"].includes(this.run(earlier).status),
      ),
    );
  }

  private run({ fields }: Rule) {
    return runRule({ policy: this.policy, rule: fields, review: this.review, kyverno: this.kyverno });
  }

  private denial(rule: Rule): string | undefined {
    const result = this.run(rule);
    if (result.status === "error") {
      return this.failsClosed()
        ? `the rule fails with an error, and its failure policy is Fail: ${result.message}`
        : undefined;
    }
    return result.status === "fail" && this.isEnforced(rule) ? result.message : undefined;
  }
}
