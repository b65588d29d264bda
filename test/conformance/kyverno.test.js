// Generated Kyverno policies, judged by the real `kyverno` program and by prunecheck.
import { beforeAll, expect, test } from "vitest";
import { asStored } from "../../src/cluster/stored-form.js";
import { withMetadata } from "../../src/kube/object.js";
import { clusterOf, FLUX } from "../admission/judge.js";
import { kyvernoDeployment, kyvernoPolicy, resourceRule, validatingPolicy } from "../admission/policies.js";
import { manifest } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { expectAgreement, SEED } from "./support/agreement.js";
import { generateValidation, KYVERNO_CEL_GRAMMAR } from "./support/cel-grammar.js";
import { kyvernoApply, kyvernoVersion } from "./support/kyverno-cli.js";
import { GENERATORS } from "./support/kyverno-rules.js";
import { generateSubject, NAMESPACES, WIDGET_CRD } from "./support/subjects.js";

const VALIDATING_POLICIES = 100;

const binding = (kind, place, role) =>
  manifest("rbac.authorization.k8s.io/v1", `${kind}Binding`, place, {
    roleRef: { kind, name: role },
    subjects: [{ kind: "User", name: FLUX.username }],
  });

const BINDINGS = [binding("ClusterRole", "flux", "cluster-admin"), binding("Role", "shop/flux", "cleaner")];
const USER_INFO = { userInfo: FLUX, clusterRoles: ["cluster-admin"], roles: ["shop:cleaner"] };

/** The program has no flag for the old object, but its variables can add to it. So each update removes these. */
const REMOVED_LABELS = { "example.org/keep": "true" };

const random = seeded(SEED);

/** With a uid, prunecheck takes an object as it is, with no defaults, and so does the program. */
const SUBJECTS = ["Secret", "CronJob", "ClusterRole", "Namespace"]
  .concat(...Array(2).fill(["ConfigMap", "Pod", "Deployment", "Widget"]))
  .map((kind, index) => asStored(generateSubject(random, index, { kind }).subject))
  .map((object) => ({ ...object, metadata: { ...object.metadata, uid: object.metadata.name } }));

const CASES = [...GENERATORS].flatMap(([generate, count]) =>
  Array.from({ length: count }, (_, index) => generate(random, `${generate.name}-${index}`)),
);

let installation;
beforeAll(async () => {
  installation = kyvernoDeployment(await kyvernoVersion(), "--enablePolicyException=true", "--exceptionNamespace=*");
});

function askKyverno(cases, objects, { globalValues, flags }) {
  const settings = (kind, fields) => [manifest("cli.kyverno.io/v1alpha1", kind, "test", fields)];
  const namespaceSelector = NAMESPACES.map(asStored).map(({ metadata: { name, labels } }) => ({ name, labels }));
  const exceptions = cases.flatMap((guards) => guards.slice(1));
  const inputs = {
    policies: cases.map(([policy]) => policy),
    resource: objects,
    ...(exceptions.length > 0 && { exceptions }),
    userinfo: settings("UserInfo", USER_INFO),
    "values-file": settings("Values", { globalValues, namespaceSelector }),
  };
  return kyvernoApply(inputs, flags);
}

/** Of a denial's message, only a value that the rule shows in angle brackets is compared. */
function denial(isError, message) {
  return { outcome: "denied", shows: isError ? "error" : /^<.*>$/s.exec(message)?.[0].replace(/\s+/g, " ") };
}

async function compare(title, cases, objects, { send, errors, ...options }) {
  const { refused, resultOf } = await askKyverno(cases, objects, options);
  const accepted = cases.filter(([policy]) => !refused.includes(policy.metadata.name));
  expect(accepted.length / cases.length).toBeGreaterThan(0.95);
  const comparisons = [];
  for (const guards of accepted) {
    const ask = clusterOf([installation, WIDGET_CRD, ...NAMESPACES, ...BINDINGS, ...guards]);
    for (const object of objects) {
      const [{ result, message } = {}, answer] = [resultOf(guards[0], object), await send(ask, object)];
      // Most policies are about other kinds. Counting those pairs would flatter the figures.
      if (!result && answer.outcome === "allowed") continue;
      const real =
        result === "fail" || result === "error" ? denial(result === "error", message) : { outcome: "allowed" };
      const ours = answer.outcome === "denied" ? denial(errors.test(answer.message), answer.message) : answer;
      comparisons.push({ real, ours, said: [message, answer.message], guards, object });
    }
  }
  expectAgreement(`${accepted.length} ${title}`, comparisons);
}

/** The flag tells Audit from Enforce, but would turn every failure of a ValidatingPolicy into a warning. */
function sampleOf(cases, share) {
  const sample = seeded(SEED);
  return process.env.PRUNECHECK_FULL === "1" ? cases : cases.filter(() => sample.chance(share));
}

const FOR_RULES = { flags: ["--audit-warn"], errors: /^the rule fails with an error/ };

test("rules decide on a DELETE as they do in Kyverno", () =>
  compare("Kyverno rules on DELETE", sampleOf(CASES, 0.4), SUBJECTS, {
    globalValues: { "request.operation": "DELETE" },
    send: (ask, object) => ask(object),
    ...FOR_RULES,
  }));

test("rules decide on an UPDATE as they do in Kyverno", () =>
  compare("Kyverno rules on UPDATE", sampleOf(CASES, 0.4), SUBJECTS, {
    globalValues: { "request.operation": "UPDATE", "request.oldObject.metadata.labels": REMOVED_LABELS },
    send: (ask, object) => ask(withMetadata(object, { labels: REMOVED_LABELS }), { becomes: object }),
    ...FOR_RULES,
  }));

test("rules decide on a CREATE as they do in Kyverno", () => {
  // On a CREATE the webhook gets `oldObject: null`, while the program has no such key. So the rules read the new object.
  const all = JSON.parse(JSON.stringify(CASES).replace(/\(object == null \?.*?\)|oldObject/g, "object"));
  const cases = sampleOf(all, 0.15);
  const levels = ["baseline", "restricted"].map((level) => [
    kyvernoPolicy(
      { match: { any: [{ resources: { kinds: ["Pod"] } }] }, validate: { podSecurity: { level } } },
      {},
      level,
    ),
  ]);
  return compare("Kyverno rules on CREATE", [...cases, ...levels], SUBJECTS, {
    globalValues: { "request.operation": "CREATE" },
    send: (ask, object) => ask(object, { verb: "create" }),
    ...FOR_RULES,
  });
});

// The program shows a ValidatingPolicy only a CREATE.
test("ValidatingPolicies decide as they do in Kyverno", () => {
  const matchConstraints = { resourceRules: [resourceRule({ operations: ["CREATE"] })] };
  const cases = Array.from({ length: VALIDATING_POLICIES }, (_, index) => {
    const validations = [generateValidation(random, KYVERNO_CEL_GRAMMAR)];
    const spec = JSON.stringify({ matchConstraints, validations }).replace(
      /\(object == null \?.*?\)|oldObject/g,
      "object",
    );
    return [validatingPolicy("", JSON.parse(spec), `policy-${index}`)];
  });
  const deployment = SUBJECTS.find(({ kind }) => kind === "Deployment");
  return compare("ValidatingPolicies", cases, [deployment], {
    send: (ask, object) => ask(object, { verb: "create" }),
    errors: /^an error in its expression/,
  });
});
