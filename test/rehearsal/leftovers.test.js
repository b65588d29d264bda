// What goes on after a unit has left Git or changed hands, and what one merge does before its last step.
import { describe, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { configMap, fleet, helmRelease, kustomization, manifest } from "../support/manifests.js";
import { source } from "../support/sources.js";
import { rehearses } from "./cases.js";

const [GUARDED_MAP, WEB] = ["ConfigMap/web/guarded", "Kustomization/flux-system/web"];
const STAYS = { "kustomize.toolkit.fluxcd.io/prune": "disabled" };
const dropGuarded = { "apps/web/guarded.yaml": null };
const dropUnit = { "clusters/prod/web.yaml": null };
const web = (spec, fields) => ({ "clusters/prod/web.yaml": kustomization("web", "./apps/web", spec, fields) });

describe("a unit that leaves Git but stays in the cluster", () => {
  const orphaned = { removals: { [WEB]: "orphaned" }, findings: ["orphaned-object"] };
  rehearses(
    { ...fleet, ...web({}, { annotations: STAYS }) },
    {
      "still prunes": {
        head: { ...dropUnit, ...dropGuarded },
        removals: { [WEB]: "orphaned", [GUARDED_MAP]: "blocked" },
        findings: ["blocked-removal", "orphaned-object"],
      },
      "prunes nothing while its files stay": { head: dropUnit, ...orphaned },
      "prunes nothing once its folder is gone": { head: { ...dropUnit, "apps/web": null }, ...orphaned },
    },
  );
});

describe("a unit that moves to another parent", () => {
  const moved = { ...dropUnit, "infra/web.yaml": kustomization("web", "./apps/web") };
  test.each([
    ["and drops a guarded object is blocked whoever wins the race", dropGuarded, "blocked"],
    ["and keeps it is undecided", {}, "unknown"],
  ])("%s", async (_, files, outcome) => {
    expect((await checkChange(fleet, { ...moved, ...files })).removals[`prod ${GUARDED_MAP}`]).toBe(outcome);
  });
});

describe("a claim that only the unit's new spec keeps", () => {
  const claim = (annotations) => manifest("v1", "PersistentVolumeClaim", "web/data", { annotations });
  const intoComponent = (annotations) => ({
    ...web({ components: ["../../storage"] }),
    "apps/web/claim.yaml": null,
    "storage/claim.yaml": claim(annotations),
    "storage/kustomization.yaml":
      "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [claim.yaml]\n",
  });
  rehearses(fleet, {
    "may be pruned under the old one": {
      base: { "apps/web/claim.yaml": claim() },
      head: intoComponent(),
      removals: { "PersistentVolumeClaim/web/data": "unknown" },
      findings: ["data-loss", "undecided-removal"],
    },
    "is safe with the opt-out": { base: { "apps/web/claim.yaml": claim(STAYS) }, head: intoComponent(STAYS) },
  });
});

describe("a FluxInstance", () => {
  const sync = { kind: "GitRepository", url: "https://git.example.invalid/fleet", path: "clusters/prod" };
  const instance = (spec) => ({
    "clusters/prod/flux.yaml": manifest("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system/flux", { spec }),
  });
  const files = Object.fromEntries(Object.entries(fleet).filter(([path]) => !path.includes("/flux-system/")));
  test.each([
    ["that loses its sync takes the root and its cascade along", { distribution: { version: "2.x" } }, "blocked"],
    ["that keeps it deletes nothing", { sync, distribution: { version: "2.x" } }, undefined],
  ])("%s", async (_name, spec, outcome) => {
    const { removals } = await checkChange({ ...files, ...instance({ sync }) }, instance(spec));
    expect(removals[`prod ${GUARDED_MAP}`]).toBe(outcome);
  });
});

describe("an object that changes its owner and an immutable field", () => {
  const sealed = (a) => configMap("web/sealed", { annotations: STAYS, immutable: true, data: { a } });
  const move = (a) => ({ "apps/web/sealed.yaml": null, "infra/sealed.yaml": sealed(a) });
  rehearses(
    { ...fleet, "apps/web/sealed.yaml": sealed("1") },
    {
      "is refused": { head: move("2"), findings: ["immutable-change"] },
      "but not without the edit": { head: move("1") },
    },
  );
});

test.each([
  ["still used", { chartRef: { kind: "HelmChart", name: "far" } }, true],
  ["no longer used", { chartRef: { kind: "OCIRepository", name: "far" } }, false],
])("the source of a HelmChart that is %s is deleted", async (_, spec, dangles) => {
  const sourceRef = { kind: "HelmRepository", name: "far" };
  const base = {
    ...fleet,
    "apps/web/repository.yaml": source("HelmRepository", "web/far", { url: "https://charts.example.invalid" }),
    "apps/web/chart.yaml": source("HelmChart", "web/far", { chart: "far", sourceRef }),
    "apps/web/far.yaml": helmRelease("web/far", "", { chart: undefined, ...spec }),
  };
  const { findings } = await checkChange(base, { "apps/web/repository.yaml": null });
  expect(findings.includes("dangling-dependency HelmRelease/web/far")).toBe(dangles);
});
