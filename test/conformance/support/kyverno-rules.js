// Generators of Kyverno policies. Each takes the generator of chance and a name, and gives a list of objects.
import { condition, denyingWhen, kyvernoPolicy, policyException } from "../../admission/policies.js";
import { CEL_GRAMMAR } from "./cel-grammar.js";
import { expander } from "./grammar.js";
import { JMESPATH_GRAMMAR } from "./jmespath-grammar.js";
import { generateSelector, someEntries } from "./subjects.js";

const ORDERINGS = ["GreaterThan", "GreaterThanOrEquals", "LessThan", "LessThanOrEquals"];
const SETS = ["AnyIn", "AllIn", "AnyNotIn", "AllNotIn", "In", "NotIn"];
const OPERATORS = [
  ...["Equals", "NotEquals"].flatMap((operator) => [operator, operator, operator]),
  ...SETS,
  ...SETS,
  ...ORDERINGS,
  ...ORDERINGS.map((operator) => `Duration${operator}`),
];

const TEXTS = ["gold", "g*", "?eb", "", "true", "0", "1", "3", "1.5", "1Gi", "1024Mi", "90m", "1.5h", "1.2.3", "1-10"];
const OPERANDS = [...TEXTS, 0, 1, 3, 1.5, 5400, true, false, '["gold","1"]'];
const LISTS = [[], ["gold"], ["1", "3"], ["g*", "web"], ["gold", "silver", "true"]];

const several = (random, most, make) => Array.from({ length: 1 + random.below(most) }, make);
const operand = (random) => random.pick(random.chance(0.3) ? LISTS : OPERANDS);

/** Kyverno refuses a variable that names nothing of the request. */
const braced = (expression) => `{{ ${expression.includes("request.") ? "" : "request.operation && "}${expression} }}`;
const variable = (random, type, depth) => braced(expander(JMESPATH_GRAMMAR, random)(type, depth));

const forKinds = (...kinds) => ({ match: { any: [{ resources: { kinds } }] } });

const forSome = (random) => forKinds(random.pick(["Widget", "Deployment", "ConfigMap"]));

function generateCondition(random, key = variable(random, "any", 1)) {
  return condition(key, random.pick(OPERATORS), random.chance(0.15) ? variable(random, "any", 1) : operand(random));
}

function generateConditions(random, make = () => generateCondition(random)) {
  const list = () => several(random, 2, make);
  return random.pick([list, () => ({ any: list() }), () => ({ all: list() }), () => ({ any: list(), all: list() })])();
}

const KINDS = [
  ...["ConfigMap", "v1/Secret", "Pod", "Deployment", "apps/v1/Deployment", "apps/*/Deployment", "Namespace"],
  ...["example.org/v1/Widget", "example.org/v1/*", "*Role", "C*", "batch/v1/CronJob"],
];

function generateFilter(random, kinds) {
  const resources = {
    names: [["db-*"], ["web-?", "*-db-*"]],
    namespaces: [["shop"], ["shop*", "web-*"]],
    operations: [["DELETE"], ["CREATE", "UPDATE"], ["UPDATE", "DELETE"]],
    annotations: [{ size: "*i" }, { "t*": "?0m" }],
    selector: [generateSelector(random), generateSelector(random), { matchLabels: { "example.org/*": "t*" } }],
    namespaceSelector: [generateSelector(random)],
  };
  const users = {
    subjects: [
      [{ kind: "ServiceAccount", namespace: "flux-system", name: random.pick(["helm-controller", "kustomize-*"]) }],
      [{ kind: "User", name: "system:serviceaccount:shop:*" }],
      [{ kind: "Group", name: random.pick(["system:serviceaccounts:flux-*", "system:masters"]) }],
    ],
    clusterRoles: [["cluster-admin"], ["view"]],
    roles: [["shop:cleaner"], ["lab:cleaner"]],
  };
  return { resources: { kinds, ...someEntries(random, resources, 0.15) }, ...someEntries(random, users, 0.08) };
}

function generateMatch(random) {
  const kinds = random.chance(0.3) ? ["*"] : [...new Set(several(random, 4, () => random.pick(KINDS)))];
  const filter = () => generateFilter(random, kinds);
  return random.pick([
    filter,
    () => ({ any: several(random, 2, filter) }),
    () => ({ all: several(random, 2, filter) }),
  ])();
}

function matches(random, name) {
  const rule = { match: generateMatch(random), exclude: random.chance(0.3) ? generateMatch(random) : undefined };
  const validate = { deny: {}, allowExistingViolations: random.chance(0.3) };
  const policy = kyvernoPolicy({ ...rule, validate }, {}, name);
  return [
    policy,
    ...(random.chance(0.2)
      ? [policyException(`lab/${name}`, name, { match: { any: [generateFilter(random, ["*"])] } })]
      : []),
  ];
}

function actions(random, name) {
  const action = () => random.pick(["Audit", "Enforce"]);
  const overrides = () => [{ action: action(), namespaces: [random.pick(["shop", "shop*", "lab"])] }];
  const validate = { deny: {}, allowExistingViolations: false };
  const rule = forKinds("ConfigMap", "Widget", "Deployment");
  return random.chance()
    ? [
        kyvernoPolicy(
          { ...rule, validate },
          { validationFailureAction: action(), validationFailureActionOverrides: overrides() },
          name,
        ),
      ]
    : [
        kyvernoPolicy(
          { ...rule, validate: { ...validate, failureAction: action(), failureActionOverrides: overrides() } },
          {},
          name,
        ),
      ];
}

/** The operands go through variables, since Kyverno refuses some of them as literals. */
function operators(random, name) {
  const [key, value] = [operand(random), operand(random)].map((one) => braced(`\`${JSON.stringify(one)}\``));
  const { validate } = denyingWhen(condition(key, random.pick(OPERATORS), value));
  return [
    kyvernoPolicy({ ...forKinds("Secret"), validate: { ...validate, allowExistingViolations: false } }, {}, name),
  ];
}

/** The message shows the exact value of the expression. */
function values(random, name) {
  const message = `<${variable(random, "any", 3)}>`;
  const { validate } = denyingWhen(condition(message, "NotEquals", ""));
  return [
    kyvernoPolicy({ ...forSome(random), validate: { ...validate, message, allowExistingViolations: false } }, {}, name),
  ];
}

function conditions(random, name) {
  const jmesPath = expander(JMESPATH_GRAMMAR, random)("any", 1);
  const context = [{ name: "found", variable: { jmesPath, ...someEntries(random, { default: ["gold", 1] }) } }];
  const make = () => generateCondition(random, random.chance(0.3) ? "{{ found }}" : undefined);
  const rule = {
    ...forSome(random),
    context,
    preconditions: random.chance(0.3) ? generateConditions(random, make) : undefined,
    validate: { deny: { conditions: generateConditions(random, make) }, allowExistingViolations: random.chance() },
  };
  return [kyvernoPolicy(rule, {}, name)];
}

const anchored = (random, key) => random.pick([key, key, `(${key})`, `=(${key})`, `=(${key})`, `<(${key})`]);

function anchoredFields(random, choices, probability) {
  const entries = Object.entries(someEntries(random, choices, probability));
  return Object.fromEntries(entries.map(([key, value]) => [anchored(random, key), value]));
}

function containerPattern(random) {
  const choices = {
    image: ["*:*", "!*:latest", "nginx* | busybox"],
    securityContext: [{ [anchored(random, "runAsNonRoot")]: random.pick([true, "false"]) }, { "X(runAsUser)": "null" }],
    ports: [[{ containerPort: random.pick([">=80", "1-100", "53!-80", 80]) }]],
    resources: [{ limits: { memory: random.pick(["<=1Gi", "?*", ">1G"]) } }],
  };
  return { name: random.pick(["*", "*", "app"]), ...anchoredFields(random, choices, 0.4) };
}

function generatePattern(random) {
  const labels = anchoredFields(random, { tier: ["gold", "?*", "*"], "example.org/*": ["true", "!false"] }, 0.4);
  const annotations = anchoredFields(random, { size: ["<1Gi", ">=3"], ttl: [">1h", "0"] }, 0.25);
  const key = random.pick(["containers", "containers", "^(containers)"]);
  return {
    metadata: { labels, annotations },
    ...(random.chance(0.7) && { spec: { [key]: [containerPattern(random)] } }),
  };
}

/** Rules about Pods also reach Deployments and CronJobs. */
function patterns(random, name) {
  const body = random.chance(0.7)
    ? { pattern: generatePattern(random) }
    : { anyPattern: [generatePattern(random), generatePattern(random)] };
  return [
    kyvernoPolicy({ ...forKinds("Pod"), validate: { ...body, allowExistingViolations: random.chance(0.3) } }, {}, name),
  ];
}

function loops(random, name) {
  const keys = ["element.name", "element.image", "elementIndex", "element.securityContext.runAsUser"];
  const test = () => generateCondition(random, `{{ ${random.pick(keys)} }}`);
  const ports = {
    list: "element.ports",
    deny: { conditions: [condition("{{ element1.containerPort }}", "LessThan", 60)] },
  };
  const body = random.pick([
    { deny: { conditions: { any: [test(), test()] } } },
    { pattern: containerPattern(random) },
    { foreach: [ports] },
  ]);
  const loop = {
    list: `request.${random.pick(["object", "oldObject", "oldObject"])}.spec.containers${random.pick(["", "[]"])}`,
    preconditions: random.chance(0.3) ? { all: [test()] } : undefined,
    ...body,
  };
  return [
    kyvernoPolicy(
      { ...forKinds("Pod"), validate: { foreach: [loop], allowExistingViolations: random.chance(0.3) } },
      {},
      name,
    ),
  ];
}

function images(random, name) {
  const message = `<{{ images.containers.${random.pick(["app", "sidecar"])} || 'none' }}>`;
  const match = { any: [{ resources: { kinds: ["Pod", "Deployment", "CronJob", "Widget"], operations: ["UPDATE"] } }] };
  return [kyvernoPolicy({ match, validate: { message, deny: {} } }, {}, name)];
}

function cel(random, name) {
  const expand = expander(CEL_GRAMMAR, random);
  const rule = {
    ...forSome(random),
    celPreconditions: random.chance(0.3) ? [{ name: "wanted", expression: expand("bool", 0) }] : undefined,
    validate: { cel: { expressions: [{ expression: expand("bool", 1) }] } },
  };
  return [kyvernoPolicy(rule, {}, name)];
}

/** How many policies each generator makes. */
export const GENERATORS = new Map([
  [matches, 80],
  [actions, 10],
  [operators, 250],
  [values, 200],
  [conditions, 80],
  [patterns, 60],
  [loops, 30],
  [images, 2],
  [cel, 15],
]);
