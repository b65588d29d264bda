// One written hook, put before clusters and later changes that `fix` never rehearsed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { configMap, GUARDED, kustomization } from "../support/manifests.js";
import { documents, repository } from "../support/repository.js";
import { fixChange, HOOK, lab, renderedHook } from "./support.js";

const TEMPLATES = "charts/platform/templates";
const unit = kustomization("system/dns", "./units/dns", {}, { labels: GUARDED });
const when = (condition, object) => `{{- if ${condition} }}\n${documents(object)}{{- end }}\n`;

const base = {
  ...lab(unit),
  [`${TEMPLATES}/legacy.yaml`]: when(".Values.legacy", unit),
  [`${TEMPLATES}/list.yaml`]: when(".Values.listed", { apiVersion: "v1", kind: "List", items: [unit] }),
  "units/dns/zones.yaml": configMap("system/zones", { labels: GUARDED }),
};

let hook;
beforeAll(async () => {
  const { cwd } = await fixChange(base, { [`${TEMPLATES}/old.yaml`]: null });
  hook = { [HOOK]: readFileSync(join(cwd, HOOK), "utf8") };
});

async function patched(before, after) {
  const objects = await renderedHook(repository({ ...base, ...before }, { ...hook, ...after }));
  return objects.flatMap(({ rules = [] }) => rules.flatMap(({ resourceNames }) => resourceNames));
}

const dropped = { [`${TEMPLATES}/old.yaml`]: null };
const values = (text) => ({ "charts/platform/values.yaml": text });
const outsideGit = (object) => ({ ...lab("", { config: "existing: [live.yaml]" }), "live.yaml": object });
const releasedBy = (name) => ({
  ...unit,
  metadata: {
    ...unit.metadata,
    annotations: { "meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": "system" },
  },
});

test.each([
  ["the unit is dropped", {}, dropped, ["dns", "zones"]],
  ["an unrelated template is deleted", {}, { ...dropped, [`${TEMPLATES}/legacy.yaml`]: null }, ["dns", "zones"]],
  ["the deleted template is back", {}, {}, []],
  ["other values render the unit from another template", {}, { ...dropped, ...values("legacy: true") }, []],
  ["other values render the unit in a List", {}, { ...dropped, ...values("listed: true") }, []],
  ["the cluster never had the unit", dropped, {}, []],
  ["another release owns the unit", outsideGit(releasedBy("other")), {}, []],
  [
    "another unit owns the inner object",
    { "units/dns/zones.yaml": "", [`${TEMPLATES}/zones.yaml`]: base["units/dns/zones.yaml"] },
    dropped,
    ["dns"],
  ],
])("when %s", async (_, before, after, names) => {
  expect(await patched(before, after)).toEqual(names);
});

test("renaming the template that keeps the object stops the render, so that the object never looks dropped", async () => {
  const template = when("not .Values.gone", unit);
  const before = { ...base, [`${TEMPLATES}/old.yaml`]: template };
  const { cwd } = await fixChange(before, values("gone: true"));
  const renamed = { ...dropped, [`${TEMPLATES}/new.yaml`]: template, [HOOK]: readFileSync(join(cwd, HOOK)) };
  const { findings, report } = await checkChange(before, renamed);
  expect(findings).toEqual(["broken-build HelmRelease/system/platform"]);
  expect(report.findings[0].message).toContain('no template "platform/templates/old.yaml"');
});
