import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { chart, configMap, fleet, GUARDED, helmRelease } from "../support/manifests.js";
import { documents } from "../support/repository.js";

const template = {
  "data.yaml": `{{- if .Values.enabled }}\n${documents(configMap("data", { labels: GUARDED }))}{{- end }}\n`,
};
const shopChart = (values, version) => chart("charts/shop", template, { values, version });
const shop = (spec) => ({ "apps/web/shop.yaml": helmRelease("web/shop", "charts/shop", spec) });
const listing = (...files) => ({
  "apps/web/kustomization.yaml": `resources:\n${files.map((file) => `  - ${file}\n`).join("")}`,
});
const base = { ...fleet, ...shopChart("enabled: true\n"), ...shop() };

test.each([
  ["a version bump", {}, shopChart("enabled: false\n", "2.0.0"), "charts/shop/values.yaml", "enabled: false"],
  ["a new interval", {}, shop({ interval: "1h", releaseName: "store" }), "apps/web/shop.yaml", "releaseName"],
  [
    "another manifest",
    { ...listing("plain.yaml", "x.yaml"), "apps/web/x.yaml": configMap("web/held", { labels: GUARDED }) },
    { ...listing("plain.yaml"), "apps/web/plain.yaml": configMap("web/plain", { data: { b: "2" } }) },
    "apps/web/kustomization.yaml",
    "x.yaml",
  ],
  ["nothing", {}, { ".sourceignore": "guarded.yaml\n" }, ".sourceignore", undefined],
])("the cause is found beside %s", async (_, before, head, file, text) => {
  const [{ location }] = (await checkChange({ ...base, ...before }, head)).report.findings;
  expect(location).toMatchObject({ file, ...(text && { text: expect.stringContaining(text) }) });
});

test.each([
  ["password", "password: (secret)"],
  ["mode", "mode: hunter22"],
])("a source line with the key %s", async (key, text) => {
  const gated = { "data.yaml": template["data.yaml"].replace(".Values.enabled", `not .Values.${key}`) };
  const at = (values) => chart("charts/shop", gated, { values });
  const { report } = await checkChange({ ...base, ...at("") }, at(`${key}: hunter22\n`));
  expect(report.findings[0].location.text).toBe(text);
});

test("Helm's complaint about an unquoted password does not quote it", async () => {
  const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  p: {{ .Values.pw }}\n";
  const { exitCode, stdout } = await checkChange(
    base,
    chart("charts/shop", { "s.yaml": secret }, { values: "pw: '*hunter22'\n" }),
  );
  expect([exitCode, stdout.includes("hunter22"), stdout.includes("needs quotes")]).toEqual([1, false, true]);
});

test.each([
  ["units", "  off: true"],
  ["stringData", undefined],
])("a line under %s, in a values file that describes a Secret", async (key, text) => {
  const gated = { "data.yaml": template["data.yaml"].replace(".Values.enabled", `eq (len .Values.${key}) 1`) };
  const at = (more) => chart("charts/shop", gated, { values: `${key}:\n  a: 1\n${more}extra:\n  - {kind: Secret}\n` });
  const { report } = await checkChange({ ...base, ...at("") }, at("  off: true\n"));
  expect(report.findings[0].location).toEqual({ file: "charts/shop/values.yaml", line: 3, text });
});
