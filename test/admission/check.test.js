// Guards as a user meets them, in the report of `check`.
import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { fleet, GUARDED } from "../support/manifests.js";
import { nativePolicy, webhookConfiguration } from "./policies.js";

const dropBoth = { "apps/web/guarded.yaml": null, "apps/web/plain.yaml": null };
const base = {
  ...fleet,
  "apps/web/kept.yaml": { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "a", namespace: "web" } },
};
const removals = (guarded, plain) => ({ "prod ConfigMap/web/guarded": guarded, "prod ConfigMap/web/plain": plain });

test("a native policy blocks the removal that it denies", async () => {
  const policy = nativePolicy("request.operation != 'DELETE' || !oldObject.metadata.name.matches('(?i)^GUARD')");
  const result = await checkChange({ ...base, "infra/guard.yaml": policy }, dropBoth);
  expect(result).toMatchObject({ exitCode: 1, findings: ["blocked-removal ConfigMap/web/guarded"] });
  expect(result.removals).toEqual(removals("blocked", "deleted"));
  expect(result.report.findings[0].message).toContain('ValidatingAdmissionPolicy "keep"');
});

const webhook = { "infra/guard.yaml": webhookConfiguration({ objectSelector: { matchLabels: GUARDED } }) };

test("a webhook that selects by label leaves the removal undecided", async () => {
  const result = await checkChange({ ...base, ...webhook }, dropBoth);
  expect(result).toMatchObject({ exitCode: 0, findings: ["undecided-removal ConfigMap/web/guarded"] });
  expect(result.removals).toEqual(removals("unknown", "deleted"));
  expect(result.report.findings[0].message).toContain('webhook "keep.example.org"');
});

test("protect settles it", async () => {
  const config =
    'protect:\n  - selector: {matchLabels: {example.org/guarded: "true"}}\n    message: Ask the data team.\n';
  const result = await checkChange({ ...base, ...webhook, ".prunecheck.yaml": config }, dropBoth);
  expect(result).toMatchObject({ exitCode: 1, findings: ["blocked-removal ConfigMap/web/guarded"] });
  expect(result.removals).toEqual(removals("blocked", "deleted"));
  expect(result.report.findings[0].message).toContain("Ask the data team.");
});
