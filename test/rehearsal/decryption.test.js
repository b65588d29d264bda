import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { bootstrap, configMap, kustomization, secret } from "../support/manifests.js";

const CIPHERTEXT = "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]";
const encrypted = (name, fields) =>
  secret(`web/${name}`, { password: CIPHERTEXT }, { sops: { mac: CIPHERTEXT }, ...fields });
const decryption = { provider: "sops" };
const unit = (name, spec) => ({
  [`clusters/prod/${name}.yaml`]: kustomization(name, `./apps/${name}`, spec),
  [`apps/${name}/plain.yaml`]: configMap(`web/${name}`),
});
const login = { "apps/web/login.yaml": encrypted("login") };

test.each([
  ["arrives without decryption", unit("web"), login],
  [
    "arrives as a patch",
    unit("web"),
    {
      "apps/web/kustomization.yaml": "resources: [plain.yaml]\npatches: [{path: login.yaml}]\n",
      "apps/web/plain.yaml": secret("web/login", { user: "shop" }),
      ...login,
    },
  ],
  ["loses its decryption", { ...unit("web", { decryption }), ...login }, unit("web")],
])("an encrypted Secret that %s breaks its unit", async (_, base, head) => {
  const { report, stderr } = await checkChange({ ...bootstrap("prod"), ...base }, head);
  const said = stderr + JSON.stringify(report?.findings);
  expect(said).toContain("is encrypted with SOPS, but spec.decryption is not set");
  expect(said).toContain("apps/");
});

test("an encrypted Secret is no fault where the unit decrypts, or where that cannot be seen", async () => {
  const patch = JSON.stringify([{ op: "add", path: "/spec/decryption", value: decryption }]);
  const base = {
    ...bootstrap("prod"),
    ...unit("own", { decryption }),
    ...unit("parent", { patches: [{ patch, target: { kind: "Kustomization" } }] }),
    "apps/parent/child.yaml": kustomization("child", "./apps/child"),
    "apps/child/plain.yaml": configMap("web/child"),
    ...unit("proven"),
    "apps/proven/old.yaml": encrypted("old"),
    ...unit("exempt"),
  };
  const { report, removals } = await checkChange(base, {
    ...Object.fromEntries(["own", "child", "proven"].map((name) => [`apps/${name}/new.yaml`, encrypted(name)])),
    "apps/exempt/new.yaml": encrypted("exempt", { annotations: { "kustomize.toolkit.fluxcd.io/decrypt": "Disabled" } }),
    "apps/proven/plain.yaml": null,
  });
  expect(report.findings).toEqual([]);
  expect(removals).toEqual({ "prod ConfigMap/web/proven": "deleted" });
});

test("a root that is only a path may well decrypt", async () => {
  const base = {
    ".prunecheck.yaml": "variants: [{name: prod, path: apps/web}]\n",
    "apps/web/a.yaml": configMap("web/a"),
  };
  expect((await checkChange(base, login)).report.findings).toEqual([]);
});
