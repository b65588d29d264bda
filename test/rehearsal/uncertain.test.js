// Where a verdict would rest on something unknown, there is none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { checkConfined } from "../support/confined.js";
import { hookObjects } from "../support/hook.js";
import { chart, configMap, fleet, GUARDED, helmRelease, kustomization, manifest } from "../support/manifests.js";
import { repository, scratchFolder } from "../support/repository.js";
import { rehearses } from "./cases.js";

const shop = (spec, fields) => ({ "apps/web/shop.yaml": helmRelease("web/shop", "charts/shop", spec, fields) });
const withShop = {
  ...fleet,
  ...chart("charts/shop", { "data.yaml": configMap("data", { labels: GUARDED }) }),
  ...shop(),
};

describe("a setting that comes from a variable", () => {
  const inner = (spec) => ({ "apps/web/inner.yaml": kustomization("inner", "./inner", spec) });
  const marked = (value) => ({
    "apps/web/marked.yaml": configMap("web/marked", {
      labels: GUARDED,
      annotations: { "kustomize.toolkit.fluxcd.io/prune": value },
    }),
  });
  const dropInnerMap = { "inner/guarded.yaml": null };
  const cases = [
    ["prune", inner({ prune: "${V}" }), dropInnerMap, "inner", "true"],
    ["suspend", inner({ suspend: "${V}" }), dropInnerMap, "inner", "false"],
    ["deletionPolicy", inner({ deletionPolicy: "${V}" }), { "apps/web/inner.yaml": null }, "inner", "Delete"],
    ["the opt-out", marked("${V}"), { "apps/web/marked.yaml": null }, "marked", "enabled"],
    ["releaseName", {}, shop({ releaseName: "${V}" }), "data", "store"],
  ];
  test.each(cases)("%s decides only once it is known", async (_, base, head, name, value) => {
    const outcomeWith = async (postBuild) => {
      const files = {
        ...withShop,
        "clusters/prod/web.yaml": kustomization("web", "./apps/web", { postBuild }),
        "inner/guarded.yaml": configMap("web/inner", { labels: GUARDED }),
        "inner/other.yaml": configMap("web/other"),
      };
      return (await checkChange({ ...files, ...base }, head)).removals[`prod ConfigMap/web/${name}`];
    };
    expect(await outcomeWith({ substituteFrom: [{ kind: "Secret", name: "outside" }] })).toBe("unknown");
    expect(await outcomeWith({ substitute: { V: value } })).toBe("blocked");
  });
});

describe("a new image for a Job", () => {
  const job = (name, image) => ({
    "charts/shop/templates/job.yaml": manifest("batch/v1", "Job", name, {
      spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "main", image }] } } },
    }),
  });
  const bump = (name, more) => ({ base: job(name, "migrate:1.1"), head: { ...job(name, "migrate:1.2"), ...more } });
  const opaqueHook = (resources) => ({
    "charts/shop/templates/hook.yaml": hookObjects("/opt/cleanup", {
      namespace: "web",
      rule: { apiGroups: ["batch"], resources },
    }),
  });
  const handsDown = (id) => ({
    "charts/shop/templates/unit.yaml": kustomization("web/jobs", "./jobs", { postBuild: { substitute: { ID: id } } }),
    "jobs/settings.yaml": configMap("web/job-settings"),
  });
  const below = (image) => ({ "jobs/job.yaml": Object.values(job("web/migrate-${ID}", image))[0] });
  const bumpBelow = (id) => ({ base: { ...handsDown(id), ...below("migrate:1.1") }, head: below("migrate:1.2") });
  const refused = { findings: ["immutable-change"] };
  rehearses(withShop, {
    "is refused under a fixed name": { ...bump("migrate-1"), ...refused },
    "is fine under a name with the revision": bump("migrate-{{ .Release.Revision }}"),
    "is fine under a random name": bump("migrate-{{ randAlpha 8 | lower }}"),
    "is fine under a name with a hash of the time": bump("migrate-{{ now | toString | sha256sum | trunc 6 }}"),
    "is refused under a fixed name beside chance": {
      base: { ...job("migrate-100", "migrate:1.1"), ...handsDown("{{ .Release.Revision }}{{ uuidv4 }}") },
      head: job("migrate-100", "migrate:1.2"),
      ...refused,
    },
    "is fine under a name that a chart above takes from its revision": bumpBelow("{{ .Release.Revision }}"),
    "is refused under a name that a chart above fixes": {
      ...bumpBelow("v{{ now.Year | toString | len }}00"),
      ...refused,
    },
    "may be fine after a hook that can delete it": bump("migrate", opaqueHook(["jobs"])),
    "is refused after one that cannot": { ...bump("migrate", opaqueHook(["cronjobs"])), ...refused },
  });

  test.each([
    ["not rendered again for a word that it spells out", "nightly", 1],
    ["rendered again for a word that it makes up", "{{ randAlpha 8 | lower }}", 2],
  ])("the chart above is %s", async (_, id, renders) => {
    const { base, head } = bumpBelow(id);
    const chance = { "charts/shop/templates/token.yaml": configMap("token", { data: { a: "{{ uuidv4 }}" } }) };
    const log = join(scratchFolder(), "renders");
    await checkConfined(repository({ ...withShop, ...chance, ...base }, head), { beforeHelm: `echo >> '${log}'` });
    expect(readFileSync(log)).toHaveLength(renders);
  });
});

describe("a HelmRelease that Flux only creates", () => {
  const once = { annotations: { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" } };
  rehearses(withShop, {
    "never gets its new release name": { base: shop({}, once), head: shop({ releaseName: "store" }, once) },
  });
});
