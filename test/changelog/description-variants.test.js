import { expect, test } from "vitest";
import { pickVariants } from "../../src/changelog/description-variants.ts";
import { variantsIn } from "../config/trees.js";
import { checkRepository } from "../support/cli.js";
import { configMap } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { repository, writeFiles } from "../support/repository.js";

const SETTINGS = { symbols: { "☁️": "infra", "🚀": "provider" }, aliases: { kadm: "kubeadm" } };
const files = {
  ".prunecheck.yaml": `variants:
  - path: envs/always
  - matrix:
      provider: [kubeadm, rke2]
      infra: [capd, capo]
    exclude: [{provider: rke2, infra: capd}]
    path: envs/\${provider}
    optional: true
descriptionVariants: ${JSON.stringify(SETTINGS)}
`,
  ...Object.fromEntries(["always", "kubeadm", "rke2"].map((name) => [`envs/${name}/a.yaml`, configMap(`web/${name}`)])),
};
const variants = await variantsIn(files);
const pick = (text) => pickVariants({ text }, SETTINGS, variants);

test.each([
  ["- [x] ☁️ capo 🚀 kadm 🐧 ubuntu", ["kubeadm-capo"]],
  ["* [X] ☁capo🚀\uFE0Fkadm🐧ubuntu", ["kubeadm-capo"]],
  ["1. [x] 🎬 preview 🚀 `RKE2` ☁️ **capo** <!-- 🚀 kadm -->", ["rke2-capo"]],
  ["Intro\r\n\r\n- Variants\r\n  - [x] 🚀 kubeadm\r\n", ["kubeadm-capd", "kubeadm-capo"]],
  ["- [x] 🚀 kadm, rke2 ☁️ capo", ["kubeadm-capo", "rke2-capo"]],
  ["- [ ] ☁️ capo 🚀 kadm\n- [x] I have read the guide 🎉", []],
  ["<!--\n- [x] 🚀 kadm\n-->\n```\n- [x] 🚀 kadm\n```\n> - [x] 🚀 kadm", []],
])("%j picks %j", async (text, names) => expect(await pick(text)).toEqual({ names, problems: [] }));

test("a line that names no variant gets the choices, and the others still count", async () => {
  expect(await pick("- [x] 🚀 rke3\n- [x] 🚀 rke2 ☁️ capd\n- [x] 🚀 rke2")).toEqual({
    names: ["rke2-capo"],
    problems: [
      { line: 1, message: 'unknown provider "rke3"; did you mean "rke2"? The choices are kubeadm, rke2.' },
      { line: 2, message: expect.stringMatching(/^no variant has provider rke2 and infra capd\. The variants are /) },
    ],
  });
});

test("any text picks the same with and without variation selectors", async () => {
  const random = seeded(3);
  const pieces = ["☁️", "🚀", "🐧", " ", "kadm", "capo", "rke2", ",", "\n- [x] ", "`", "<!--", "constructor", "\u200d"];
  let picked = 0;
  for (let round = 0; round < 500; round++) {
    const text = `- [x] ${random.text(pieces, 8)}`;
    const result = await pick(text);
    picked += result.names.length;
    expect(await pick(text.replaceAll("\uFE0F", "")), text).toEqual(result);
  }
  expect(picked).toBeGreaterThan(0);
});

test("a check adds the ticked variants to those that always run", async () => {
  const cwd = repository(files, { "envs/rke2/a.yaml": configMap("web/renamed") });
  const check = async (text) => {
    const args = ["--description-file", ".git/pr.md"];
    const { report, removals, findings } = await checkRepository(writeFiles(cwd, { ".git/pr.md": text }), { args });
    return { names: report.variants.map(({ name }) => name), removals, findings };
  };
  expect(await check("- [ ] 🚀 rke2")).toEqual({ names: ["always"], removals: {}, findings: [] });
  expect(await check("- [x] 🚀 rke2\n- [x] ☁️ aws")).toEqual({
    names: ["always", "rke2-capo"],
    removals: { "rke2-capo ConfigMap/web/rke2": "deleted" },
    findings: ["unknown-variant"],
  });
});
