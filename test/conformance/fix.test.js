// Hooks written by `fix`, run by the real kubectl during a real `helm upgrade`. No Kyverno controller runs here, so a
// ValidatingAdmissionPolicy stands in for the example's policy.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { nativeGuard } from "../fix/support.js";
import { prunecheck, run } from "../support/cli.js";
import { chart, configMap, kustomization, manifest, namespace } from "../support/manifests.js";
import { documents, scratchFolder, writeFiles } from "../support/repository.js";
import { startApiServer } from "./support/api-server.js";
import { installFluxKinds, realRelease, untilGuarded } from "./support/helm-upgrade.js";
import { apply, applyAll, objectPath } from "./support/resources.js";

const EXAMPLE = join(import.meta.dirname, "../../examples/coredns");
const ESSENTIAL = { "example.org/essential": "true" };
const guard = nativeGuard("essential", "false", {
  resource: "*",
  binding: { objectSelector: { matchLabels: ESSENTIAL } },
});

let server;
beforeAll(async () => {
  server = await startApiServer();
  await installFluxKinds(server);
  await applyAll(server, guard);
});
afterAll(() => server?.stop());

async function fixed(baseDir, headDir) {
  const { exitCode, stdout, stderr } = await prunecheck([
    "fix",
    "--base-dir",
    baseDir,
    "--head-dir",
    headDir,
    "--offline",
  ]);
  expect(exitCode, stdout + stderr).toBe(0);
  return headDir;
}

async function stateOf(object) {
  const { status, body } = await server.request("GET", objectPath(object));
  if (status === 404) return "gone";
  return "example.org/essential" in (body.metadata.labels ?? {}) ? "protected" : "unprotected";
}

const outcome = ({ exitCode, jobs }) => ({ exitCode, jobs: jobs.map(({ succeeded, log }) => succeeded || log) });

describe.each([
  ["Helm 4", "helm"],
  ["Helm 3", process.env.HELM3 ?? "helm3"],
])("with %s", (title, program) => {
  const prefix = title.replace(" ", "").toLowerCase();
  const helm = (...args) => run(program, args, { env: { KUBECONFIG: server.kubeconfig, HOME: scratchFolder() } });

  test("the hook for examples/coredns removes the unit on kubeadm, and does nothing elsewhere", async () => {
    const place = "platform";
    const head = scratchFolder();
    cpSync(join(EXAMPLE, "without-hook"), head, { recursive: true });
    const before = join(EXAMPLE, "before");
    const [old, hooked] = [before, await fixed(before, head)].map((folder) => join(folder, "charts/units"));
    const coredns = kustomization(`${place}/coredns`, "");
    const release = realRelease(server, { name: "units", namespace: place, program });
    onTestFinished(() => helm("uninstall", "units", "--namespace", place));
    const on = (bootstrap) => `--set=bootstrap=${bootstrap}`;
    const upgrade = async (...args) => ({ ...outcome(await release.upgrade(...args)), unit: await stateOf(coredns) });

    await release.install(old, on("rke2"));
    await untilGuarded(server, objectPath(coredns));
    expect(await upgrade(hooked, on("rke2"))).toEqual({ exitCode: 0, jobs: [], unit: "protected" });

    // An upgrade that fails after its hooks makes the next one run the Job a second time.
    writeFiles(hooked, { "templates/invalid.yaml": configMap("NOT_A_NAME") });
    expect(await upgrade(hooked, on("kubeadm"))).toEqual({ exitCode: 1, jobs: [true], unit: "unprotected" });
    writeFiles(hooked, { "templates/invalid.yaml": null });
    expect(await upgrade(hooked, on("kubeadm"))).toEqual({ exitCode: 0, jobs: [true], unit: "gone" });
    expect(await upgrade(hooked, on("kubeadm"))).toEqual({ exitCode: 0, jobs: [], unit: "gone" });

    const { body: accounts } = await server.request("GET", `/api/v1/namespaces/${place}/serviceaccounts`);
    expect(accounts.items).toEqual([]);
  });

  test("a hook reaches inner objects in other scopes, from a Pod that the restricted profile admits", async () => {
    const [home, away] = [`${prefix}-home`, `${prefix}-away`];
    const owner = { "kustomize.toolkit.fluxcd.io/name": "dns", "kustomize.toolkit.fluxcd.io/namespace": home };
    const labels = { ...ESSENTIAL, ...owner };
    const unit = kustomization(`${home}/dns`, "./dns", {}, { labels: ESSENTIAL });
    const inner = [
      configMap(`${away}/zones`, { labels }),
      manifest("scheduling.k8s.io/v1", "PriorityClass", `${prefix}-dns`, { value: 1, labels }),
    ];
    const base = {
      ".prunecheck.yaml": `variants: [{name: lab, chart: units, namespace: ${home}}]\nexisting: [guard.yaml]`,
      "guard.yaml": guard,
      "dns/objects.yaml": inner,
      ...chart("units", { "dns.yaml": unit, "spare.yaml": `{{- if .Values.spare }}\n${documents(unit)}{{- end }}` }),
    };
    const [before, head] = [base, { ...base, "units/templates/dns.yaml": null }].map((files) =>
      writeFiles(scratchFolder(), files),
    );
    const hooked = join(await fixed(before, head), "units");

    const restricted = namespace(home, { labels: { "pod-security.kubernetes.io/enforce": "restricted" } });
    await applyAll(server, [restricted, namespace(away)]);
    await applyAll(server, inner);
    const release = realRelease(server, { name: "units", namespace: home, program });
    await release.install(join(before, "units"));
    await untilGuarded(server, objectPath(unit));
    const states = () => Promise.all([unit, ...inner].map(stateOf));

    expect(outcome(await release.upgrade(hooked, "--set=spare=true"))).toEqual({ exitCode: 0, jobs: [] });
    expect(await states()).toEqual(["protected", "protected", "protected"]);

    const dropping = await release.upgrade(hooked, "--set=spare=false");
    expect(outcome(dropping), dropping.stderr).toEqual({ exitCode: 0, jobs: [true] });
    // No controller runs here to delete the inventory.
    expect(await states()).toEqual(["gone", "unprotected", "unprotected"]);

    const { stdout } = await helm("get", "hooks", "units", "--namespace", home);
    const { spec } = parseAllDocuments(stdout)
      .map((document) => document.toJS())
      .find((object) => object?.kind === "Job").spec.template;
    const admit = async (name, fields) =>
      (await apply(server, manifest("v1", "Pod", `${home}/${name}`, { spec: { ...spec, ...fields } }))).status;
    expect([await admit("hook"), await admit("loose", { securityContext: {} })]).toEqual([201, 403]);
  });
});
