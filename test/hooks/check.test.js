import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { cleanupHook, earlyHook, REMOVE, UNGUARD } from "../support/hook.js";
import { dnsLeavesKubeadm, platform, secret } from "../support/manifests.js";

const UNIT = "kubeadm Kustomization/system/dns";
const CONTENT = "kubeadm ConfigMap/system/dns-config";
const checkHook = (script, options, args = []) =>
  checkChange(platform, { ...dnsLeavesKubeadm, ...cleanupHook(script, options) }, { args });

test("a script sees the inventory of a unit, and what the unit's finalizer does", async () => {
  const { removals, findings } = await checkHook(
    `set -euo pipefail
ids=$(kubectl get ks dns -o json | jq -r '.status.inventory.entries[].id')
${UNGUARD}
${REMOVE}
while IFS=_ read -r namespace name _ kind; do
  until [ -z "$(kubectl -n "$namespace" get "$kind" "$name" --ignore-not-found)" ]; do sleep 1; done
done <<<"$ids"`,
    { rules: [{ apiGroups: [""], resources: ["configmaps"], verbs: ["get"] }] },
  );
  expect({ removals, findings }).toEqual({ removals: { [UNIT]: "cleaned-up", [CONTENT]: "deleted" }, findings: [] });
});

test("a name from a Secret appears neither in the report nor in the timeline", async () => {
  const { stdout, stderr, report, findings } = await checkHook(
    `kubectl label ks "$UNIT" example.org/guarded- || true`,
    {
      container: { envFrom: [{ secretRef: { name: "target" } }] },
      objects: [secret("target", { UNIT: "battery-staple" }, { annotations: earlyHook() })],
    },
    ["--verbose"],
  );
  expect(findings).toEqual(["blocked-removal Kustomization/system/dns"]);
  expect(report.variants[0].timeline).toContain(
    "hook Job/system/cleanup: get Kustomization/system/(secret) -> not found",
  );
  expect(stdout + stderr).not.toContain("staple");
});

test("a hook whose write does not pass validation is unknown", async () => {
  const patching = (spec) =>
    checkHook(`set -e; kubectl patch ks dns --type=merge -p '{"spec":${spec}}'; ${UNGUARD}; ${REMOVE}`);
  const invalid = await patching('{"suspend":"no"}');
  expect(invalid.removals[UNIT]).toBe("unknown");
  expect(invalid.stdout).toContain("the API server may refuse its patch: spec.suspend");
  expect((await patching('{"suspend":false}')).removals[UNIT]).toBe("cleaned-up");
});
