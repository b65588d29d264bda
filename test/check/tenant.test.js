// A tenant's change is rehearsed in the clusters of the fleet that applies it.
import { expect, test } from "vitest";
import { checkChange, checkRepository } from "../support/cli.js";
import { configMap, fleet, GUARDED, kustomization } from "../support/manifests.js";
import { git, repository, scratchFolder, writeFiles } from "../support/repository.js";
import { gitBackend, serve, source } from "../support/sources.js";

const URL = "https://git.invalid/team/shop";
const fleetFiles = (ref) => ({
  ...fleet,
  ".prunecheck.yaml":
    "existing: [vars.yaml]\nprotect: [{object: ConfigMap/web/kept}]\nsources: {GitRepository/*/shop: skip}\n",
  "vars.yaml": configMap("flux-system/vars", { data: { STAGE: "live" } }),
  "clusters/prod/shop.yaml": [
    source("GitRepository", "flux-system/shop", { url: URL, ref }),
    kustomization("shop", "./deploy", {
      sourceRef: { kind: "GitRepository", name: "shop" },
      targetNamespace: "web",
      commonMetadata: { labels: ref.branch === "main" ? GUARDED : {} },
      postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] },
    }),
  ],
});
const listing = (...names) => ({
  "deploy/kustomization.yaml": `resources:\n${names.map((it) => `- ${it}.yaml\n`).join("")}`,
});
const tenant = {
  ...listing("a", "b", "kept"),
  "deploy/a.yaml": configMap("a"),
  "deploy/b.yaml": configMap("b-${STAGE}"),
  "deploy/kept.yaml": configMap("kept"),
};

test("a fetched fleet brings its policies and variables, and the finding is at the tenant's line", async () => {
  const server = await serve(gitBackend(repository(fleetFiles({ branch: "main" }), {})));
  const config = `fleet:\n  url: ${server.url}/team/app.git\n  ref: main\n`;
  const cwd = repository({ ...tenant, ".prunecheck.yaml": config }, listing("a", "kept"));
  git(cwd, "remote", "add", "origin", "git@git.invalid:team/shop.git");
  const { findings, report } = await checkRepository(cwd, { offline: false });
  expect(findings).toEqual(["blocked-removal ConfigMap/web/b-live"]);
  expect(report.findings[0].location).toMatchObject({ file: "deploy/kustomization.yaml", line: 3 });
  expect(report.variants[0].promotedBy).toBeUndefined();

  const asked = server.requests.length;
  expect((await checkRepository(cwd)).stderr).toMatch(/\.prunecheck.yaml:1: cannot read the fleet.*--offline/s);
  writeFiles(cwd, { ".prunecheck.yaml": `${config}allowedHosts: [git.invalid]\n` });
  expect((await checkRepository(cwd, { offline: false })).stderr).toMatch(/cannot read the fleet.*allowedHosts/s);
  expect(server.requests.length).toBe(asked);
});

test("a local fleet serves through the flag or --config, and its pin is a later promotion", async () => {
  const clone = repository(fleetFiles({ tag: "v1.0.0" }), { "clusters/prod/shop.yaml": null });
  const cwd = repository(tenant, listing("a"));
  const config = { ".prunecheck.yaml": `fleet: {path: ${JSON.stringify(clone)}, ref: main}\n` };
  const file = `${writeFiles(scratchFolder(), config)}/.prunecheck.yaml`;
  const { removals, report } = await checkRepository(cwd, { args: ["--config", file] });
  expect(removals).toEqual({ "prod ConfigMap/web/b-live": "deleted", "prod ConfigMap/web/kept": "blocked" });
  expect(report.variants[0].promotedBy).toBe('the tag "v1.0.0"');

  // The clone's work tree has dropped the tenant.
  expect((await checkRepository(cwd, { args: ["--fleet", clone] })).stderr).toContain("no source of the fleet");
  writeFiles(cwd, config);
  expect((await checkRepository(cwd)).stderr).toContain("only a file given with --config");
});

test("a change that names another fleet weakens the check", async () => {
  const args = ["--fleet", writeFiles(scratchFolder(), fleetFiles({ branch: "main" }))];
  const naming = (ref) => ({ ".prunecheck.yaml": `fleet: {url: "https://git.invalid/fleet", ref: ${ref}}\n` });
  const { findings } = await checkChange({ ...tenant, ...naming("main") }, naming("old"), { args });
  expect(findings).toEqual(["weakened-check"]);
});
