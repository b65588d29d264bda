// Generated ValidatingAdmissionPolicies, judged by a real API server and by prunecheck.
import { afterAll, beforeAll, expect, test } from "vitest";
import { refOf } from "../../src/kube/object.js";
import { judge, outcome } from "../admission/judge.js";
import { nativePolicy, resourceRule } from "../admission/policies.js";
import { configMap, manifest, namespace } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { expectAgreement, SEED } from "./support/agreement.js";
import { eventually, startApiServer } from "./support/api-server.js";
import { CEL_GRAMMAR, generateValidation } from "./support/cel-grammar.js";
import { expander } from "./support/grammar.js";
import { apply, applyAll, collectionPath, objectPath, pluralOf } from "./support/resources.js";
import { generateSelector, generateSubject, NAMESPACES, someEntries, USERS, WIDGET_CRD } from "./support/subjects.js";

const POLICIES = 150;
const EXPRESSIONS = 400;
const EXPRESSIONS_PER_POLICY = 25;

const PARAMS = NAMESPACES.flatMap(({ metadata: { name } }, index) => [
  configMap(`${name}/limits`, { labels: { role: "params" }, data: { tier: ["gold", "silver", ""][index] } }),
  configMap(`${name}/more-limits`, { labels: { role: "params" }, data: index === 0 ? { tier: "gold" } : {} }),
]);

const EVERYONE_MAY = manifest("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "everyone-may", {
  roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "cluster-admin" },
  subjects: [{ kind: "Group", name: "system:serviceaccounts" }],
});

let server;
beforeAll(async () => {
  server = await startApiServer();
  await applyAll(server, [WIDGET_CRD, EVERYONE_MAY, ...NAMESPACES]);
  await applyAll(server, PARAMS);
  await eventually("the CRD", async () => (await server.request("GET", "/apis/example.org/v1/widgets")).status === 200);
});
afterAll(() => server?.stop());

function generateRule(random, subject) {
  const mostly = (fitting, others) => [random.pick(random.chance(0.93) ? [fitting, "*"] : others)];
  const plural = pluralOf(subject);
  return {
    operations: random.pick([["*"], ["*"], ["DELETE", "UPDATE"], ["DELETE"], ["CREATE", "UPDATE"]]),
    apiGroups: mostly(refOf(subject).group, ["", "apps"]),
    apiVersions: mostly("v1", ["v1beta1"]),
    resources: mostly(plural, ["*/*", `${plural}/*`, `${plural}/status`, "configmaps"]),
    ...someEntries(random, { scope: ["Cluster", "Namespaced"], resourceNames: [[subject.metadata.name], ["x"]] }, 0.15),
  };
}

function generateMatch(random, subject) {
  const choices = {
    matchPolicy: ["Exact", "Equivalent"],
    namespaceSelector: [generateSelector(random)],
    objectSelector: [generateSelector(random)],
    excludeResourceRules: [[generateRule(random, subject)]],
  };
  return { resourceRules: [generateRule(random, subject)], ...someEntries(random, choices, 0.12) };
}

function generateParams(random, { validations }) {
  const expression = "params == null || params.data.tier == oldObject.metadata.?labels.tier.orValue('gold')";
  const choice = random.chance(0.05) ? { name: "absent" } : { name: "limits" };
  const paramRef = {
    ...(random.chance(0.6) ? choice : { selector: { matchLabels: { role: "params" } } }),
    ...someEntries(random, { namespace: ["shop", "lab"] }),
    parameterNotFoundAction: random.pick(["Allow", "Deny"]),
  };
  return [
    { paramKind: { apiVersion: "v1", kind: "ConfigMap" }, validations: [{ expression }, ...validations] },
    random.chance(0.9) && { paramRef },
  ];
}

/** Every field of a policy and a binding varies, around small expressions. */
function generatePolicy(random, subject) {
  const expand = expander(CEL_GRAMMAR, random);
  const conditions = ["one", "two"].map((name) => ({ name, expression: expand("bool", 0) }));
  const spec = {
    matchConstraints: generateMatch(random, subject),
    variables: [
      { name: "text", expression: expand("string", 1) },
      { name: "test", expression: `variables.text != '' && ${expand("bool", 1)}` },
    ],
    validations: [
      { expression: expand("bool", 1), message: "First." },
      { expression: "variables.test == true", message: "Second.", messageExpression: "'Is ' + string(variables.text)" },
    ].slice(random.below(2)),
    ...someEntries(random, { failurePolicy: ["Fail", "Ignore"], matchConditions: [conditions, [conditions[0]]] }, 0.35),
  };
  const [withParams, paramRef] = random.chance(0.3) ? generateParams(random, spec) : [];
  const validationActions = random.chance(0.85) ? ["Deny"] : random.pick([["Warn"], ["Audit"], ["Deny", "Audit"]]);
  const matchResources = random.chance(0.25) ? generateMatch(random, subject) : {};
  return [
    { ...spec, ...withParams },
    { validationActions, matchResources, ...paramRef },
  ];
}

/** The label `case` keeps the binding to its own object. */
function policyCase(random, id) {
  const objects = generateSubject(random, id, { labels: { case: id } });
  const [spec, { matchResources, ...binding }] = generatePolicy(random, objects.subject);
  const selector = matchResources.objectSelector;
  const objectSelector = { ...selector, matchLabels: { ...selector?.matchLabels, case: id } };
  const guards = nativePolicy("", spec, { ...binding, matchResources: { ...matchResources, objectSelector } }, id);
  // The server goes through several params in no fixed order, so the first message varies.
  return { ...objects, guards, source: guards, anyMessage: Boolean(binding.paramRef?.selector) };
}

/** A policy costs the server far more than an expression, so many share one. */
function expressionCases(random, batch) {
  const ids = Array.from({ length: EXPRESSIONS_PER_POLICY }, (_, index) => `${batch}-${index}`);
  const validations = ids
    .map((id) => [id, generateValidation(random, CEL_GRAMMAR)])
    .map(([id, own]) => ({ ...own, expression: `oldObject.metadata.labels.case != '${id}' || ${own.expression}` }));
  const guards = nativePolicy(
    "",
    { validations },
    { matchResources: { objectSelector: { matchLabels: { batch } } } },
    batch,
  );
  return ids.map((id, index) => ({
    ...generateSubject(random, id, { labels: { case: id, batch } }),
    guards,
    source: validations[index],
  }));
}

/** The server takes up policies and bindings in order, so all are in force once the last one is. */
async function enforce(cases, id) {
  const probe = configMap(`lab/${id}`);
  const matchConstraints = { resourceRules: [resourceRule({ resourceNames: [id] })] };
  await applyAll(server, [probe, ...cases.map(({ subject }) => subject)]);
  await applyAll(server, [...new Set(cases.flatMap(({ guards }) => guards))]);
  await applyAll(server, nativePolicy("false", { matchConstraints }, {}, id));
  await eventually("the policies", async () => (await askServer({ subject: probe })).outcome === "denied");
}

function send({ subject, becomes, user, collection }) {
  const as = user?.username;
  if (becomes) return apply(server, becomes, { dryRun: true, as });
  const path = collection
    ? `${collectionPath(subject)}?labelSelector=case%3D${subject.metadata.labels.case}&`
    : `${objectPath(subject)}?`;
  return server.request("DELETE", `${path}dryRun=All`, undefined, { as });
}

/** Errors are worded differently on the two sides, and prunecheck fills no value of a Secret into a message. */
function comparable({ outcome, message }, { subject, anyMessage }) {
  if (outcome === "denied" && anyMessage) return { outcome };
  if (outcome !== "denied") return outcome === "unknown" ? { outcome, message } : { outcome };
  const isError = /resulted in error|failed to configure|an error in its|is misconfigured|^match condition/.test(
    message,
  );
  return { outcome, message: isError ? "error" : subject.kind === "Secret" ? "" : message.replace(/\s+/g, " ") };
}

async function askServer(request) {
  const { status, body } = await send(request);
  if (status < 300) return { outcome: "allowed" };
  const [, message] = /ValidatingAdmissionPolicy .* denied request: (.*)/s.exec(body.message) ?? [];
  if (message === undefined) throw new Error(`${JSON.stringify(request)}: ${body.message}`);
  return comparable({ outcome: "denied", message }, request);
}

async function compare(cases, random) {
  await enforce(cases, `after-${cases[0].subject.metadata.name}`);
  const requests = cases.flatMap(({ updated, ...request }) => [
    { ...request, user: random.pick(USERS), collection: random.chance(0.15) && request.subject.kind !== "Namespace" },
    { ...request, user: random.pick(USERS), becomes: updated },
  ]);
  const answer = async ({ guards, ...request }) => {
    const ours = await judge([WIDGET_CRD, ...NAMESPACES, ...PARAMS, ...guards], request.subject, request);
    return { real: await askServer(request), ours: comparable(ours, request), request };
  };
  return Promise.all(requests.map(answer));
}

test("CEL expressions have the values that they have in the API server", async () => {
  const random = seeded(SEED);
  const cases = Array.from({ length: EXPRESSIONS / EXPRESSIONS_PER_POLICY }, (_, n) =>
    expressionCases(random, `e${n}`),
  );
  expectAgreement(`${EXPRESSIONS} CEL expressions`, await compare(cases.flat(), random));
});

test("policies and bindings decide as they do in the API server", async () => {
  const random = seeded(SEED);
  const cases = Array.from({ length: POLICIES }, (_, index) => policyCase(random, `p${index}`));
  expectAgreement(`${POLICIES} native policies`, await compare(cases, random));
});

test.each(["default", "kube-system", "kube-public", "kube-node-lease"])("the delete of Namespace %s", async (name) => {
  const { status } = await send({ subject: namespace(name) });
  expect(await outcome([], namespace(name))).toBe({ 200: "allowed", 403: "denied" }[status]);
});
