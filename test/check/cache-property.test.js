import { expect, test } from "vitest";
import { checkRepository } from "../support/cli.js";
import { bootstrap, chart, configMap, GUARDED, guardPolicy, helmRelease, kustomization } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { commit, git, repository, scratchFolder } from "../support/repository.js";

const NAMES = ["a", "b", "c"];
const STEPS = 5;

const maps = (prefix, names) =>
  names.map((name) => configMap(`${prefix}-${name}`, { labels: name === "a" ? GUARDED : {} }));
const listing = (header, entries) => `${header}: ${JSON.stringify(entries)}\n`;

/** Each knob rewrites a file that some render reads from outside its own folder, or through the cluster. */
const KNOBS = {
  sharedBase: ({ some }) => ({ "shared/base/maps.yaml": maps("base", ["z", ...some(NAMES)]) }),
  component: ({ some }) => ({ "shared/part/maps.yaml": maps("part", ["z", ...some(NAMES)]) }),
  overlay: ({ chance }) => ({
    "apps/one/kustomization.yaml":
      listing("resources", ["../../shared/base", "own.yaml"]) +
      listing("components", chance(0.7) ? ["../../shared/part"] : []),
  }),
  ignoreFile: ({ some }) => ({
    ".sourceignore": some(NAMES)
      .map((name) => `apps/two/${name}.yaml\n`)
      .join(""),
  }),
  nestedIgnoreFile: ({ pick }) => ({ "apps/.sourceignore": pick([null, "a.yaml\n", "two/b.yaml\n"]) }),
  variable: ({ pick }) => ({
    "settings/variables.yaml": configMap("flux-system/variables", { data: { SUFFIX: pick(NAMES) } }),
  }),
  chartValues: ({ some }) => ({ "charts/shop/values.yaml": listing("own", some(NAMES)) }),
  valuesFrom: ({ some }) => ({
    "settings/values.yaml": configMap("two/values", { data: { "values.yaml": listing("extra", some(NAMES)) } }),
  }),
  lookedUp: ({ pick }) => ({ "settings/switch.yaml": configMap("two/switch", { data: { name: pick(NAMES) } }) }),
};

const FIXED = {
  ...bootstrap("prod"),
  "clusters/prod/units.yaml": [
    kustomization("one", "./apps/one", {
      targetNamespace: "one",
      postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "variables" }] },
    }),
    kustomization("two", "./apps/two", { targetNamespace: "two" }),
    kustomization("settings", "./settings"),
  ],
  "settings/guard.yaml": guardPolicy,
  "shared/base/kustomization.yaml": listing("resources", ["maps.yaml"]),
  "shared/part/kustomization.yaml": `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n${listing("resources", ["maps.yaml"])}`,
  "apps/one/own.yaml": configMap("own-${SUFFIX}"),
  ...Object.fromEntries(NAMES.map((name) => [`apps/two/${name}.yaml`, maps("loose", [name])])),
  "apps/two/shop.yaml": helmRelease("shop", "charts/shop", { valuesFrom: [{ kind: "ConfigMap", name: "values" }] }),
  ...chart("charts/shop", {
    "maps.yaml": `{{- $found := lookup "v1" "ConfigMap" "two" "switch" | dig "data" "name" "z" | print "found-" }}
{{- range concat .Values.own (.Values.extra | default list) (list $found) | uniq }}
---
{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "chart-{{ . }}"}}
{{- end }}
`,
  }),
};

test.each(process.env.PRUNECHECK_FULL === "1" ? [1, 2, 3] : [1])(
  "a warm cache gives the report of --no-cache, and no change gives no finding (seed %i)",
  async (seed) => {
    const random = seeded(seed);
    const turned = (knobs) => Object.assign({}, ...knobs.map((knob) => knob(random)));
    const cwd = repository({ ...FIXED, ...turned(Object.values(KNOBS)) });
    const env = { PRUNECHECK_CACHE_DIR: scratchFolder() };
    const check = async (...args) => {
      const { report, stderr } = await checkRepository(cwd, { env, args: ["--diffs", ...args] });
      expect(report, stderr).toBeDefined();
      return report;
    };
    let removals = 0;
    for (let step = 0; step < STEPS; step++) {
      commit(cwd, turned([0, 1, 2].map(() => random.pick(Object.values(KNOBS)))));
      const warm = await check();
      expect(warm).toEqual(await check("--no-cache"));
      removals += warm.removals.length;
      git(cwd, "branch", "--force", "main");
      expect(await check()).toMatchObject({ findings: [], removals: [], diffs: [] });
    }
    expect(removals).toBeGreaterThan(0);
  },
);
