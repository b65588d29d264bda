// Each hook runs twice: in `prunecheck check`, and by real bash and kubectl during a real `helm upgrade`.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkChange } from "../../support/cli.js";
import { hookObjects } from "../../support/hook.js";
import { chart, GUARDED, kustomization, manifest } from "../../support/manifests.js";
import { documents, scratchFolder, writeFiles } from "../../support/repository.js";
import { startApiServer } from "../support/api-server.js";
import { installFluxKinds, realRelease, untilGuarded } from "../support/helm-upgrade.js";
import { upgradeCases } from "./upgrade-cases.js";

const ADMISSION = "admissionregistration.k8s.io/v1";
const DROPPED = ["dns", "proxy"];
const cases = upgradeCases();
const names = Object.keys(cases);

const rule = { apiGroups: ["kustomize.toolkit.fluxcd.io"], apiVersions: ["*"], resources: ["kustomizations"] };
const guard = {
  validatingadmissionpolicies: manifest(ADMISSION, "ValidatingAdmissionPolicy", "guard", {
    spec: {
      matchConstraints: {
        resourceRules: [{ ...rule, operations: ["DELETE"] }],
        objectSelector: { matchLabels: GUARDED },
      },
      validations: [{ expression: "false" }],
    },
  }),
  validatingadmissionpolicybindings: manifest(ADMISSION, "ValidatingAdmissionPolicyBinding", "guard", {
    spec: { policyName: "guard", validationActions: ["Deny"] },
  }),
};

const unit = (name, tier) =>
  kustomization(`{{ .Release.Namespace }}/${name}`, "./empty", {}, { labels: { ...GUARDED, tier } });

/** Each case is a variant, and on the real server a namespace, of its own name. */
function hookTemplate(name) {
  const [script, options = {}] = [cases[name]].flat();
  const text = documents(hookObjects(script, { ...options, namespace: name }), options.objects ?? []);
  return [`${name}.yaml`, `{{- if eq .Release.Namespace "${name}" }}\n${text}{{- end }}\n`];
}

const variant = { matrix: { hook: names }, chart: "chart", release: "units", namespace: "${hook}" };
const common = {
  ".prunecheck.yaml": JSON.stringify({ variants: [variant], existing: ["guard.yaml"] }),
  "guard.yaml": Object.values(guard),
  "empty/kustomization.yaml": "resources: []\n",
};
const web = unit("web", "apps");
const base = { ...common, ...chart("chart", { "units.yaml": [web, ...DROPPED.map((name) => unit(name, "base"))] }) };
const head = { ...common, ...chart("chart", { "units.yaml": web, ...Object.fromEntries(names.map(hookTemplate)) }) };
const [baseChart, headChart] = [base, head].map((files) => join(writeFiles(scratchFolder(), files), "chart"));

let server;
let checked;

beforeAll(async () => {
  [server, checked] = await Promise.all([startApiServer(), checkChange(base, head)]);
  expect(checked.exitCode, checked.stderr).toBe(1);
  await installFluxKinds(server);
  for (const [resource, object] of Object.entries(guard)) {
    await server.request("POST", `/apis/${ADMISSION}/${resource}`, object);
  }
});
afterAll(() => server?.stop());

/** An `unknown` is in neither list, and so is a disagreement. */
function ourAnswer(name) {
  const found = (id) => checked.report.findings.some(({ rule, variants }) => rule === id && variants.includes(name));
  const outcomes = DROPPED.map((unit) => checked.removals[`${name} Kustomization/${name}/${unit}`]);
  const having = (...wanted) => DROPPED.filter((_, index) => wanted.includes(outcomes[index]));
  if (found("failing-hook")) return { hookFails: true, upgradeFails: true };
  return {
    hookFails: false,
    upgradeFails: found("blocked-removal"),
    gone: having("cleaned-up", "deleted"),
    left: having("blocked", "orphaned"),
    remakesKeptUnit: found("hook-deletes-kept-object"),
  };
}

async function realAnswer(name) {
  const path = `/apis/kustomize.toolkit.fluxcd.io/v1/namespaces/${name}/kustomizations`;
  const uids = async () => {
    const { body } = await server.request("GET", path);
    return Object.fromEntries(body.items.map(({ metadata }) => [metadata.name, metadata.uid]));
  };
  const release = realRelease(server, { name: "units", namespace: name });
  await release.install(baseChart);
  await untilGuarded(server, `${path}/dns`);
  const before = await uids();
  const { exitCode, stderr, jobs } = await release.upgrade(headChart);
  const after = await uids();
  const answer = { hookFails: jobs.some((job) => !job.succeeded), upgradeFails: exitCode !== 0 };
  const fate = {
    gone: DROPPED.filter((unit) => !after[unit]),
    left: DROPPED.filter((unit) => after[unit]),
    remakesKeptUnit: after.web !== before.web,
  };
  return { answer: answer.hookFails ? answer : { ...answer, ...fate }, log: jobs.map((job) => job.log) + stderr };
}

test.concurrent.for(names)("%s", async (name, { expect }) => {
  const { answer, log } = await realAnswer(name);
  expect(ourAnswer(name), log).toEqual(answer);
});
