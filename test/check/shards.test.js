import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { prunecheck } from "../support/cli.js";
import { cleanupHook } from "../support/hook.js";
import { platform, platformValues } from "../support/manifests.js";
import { repository, scratchFolder, writeFiles } from "../support/repository.js";

const configuration = `${platform[".prunecheck.yaml"].replace("kubeadm, rke2", "kubeadm, rke2, k3s, talos")}changelog:\n`;
const base = {
  ...platform,
  ".prunecheck.yaml": configuration,
  "charts/platform/values.yaml": platformValues("kubeadm, rke2, k3s, talos"),
};
// The hook makes the finding's details differ between variants.
const head = {
  "charts/platform/values.yaml": platformValues("rke2"),
  ...cleanupHook("true", { when: 'eq .Values.provider "k3s"' }),
};

let check, merge, folder;

beforeAll(async () => {
  const cwd = repository(base, head);
  folder = scratchFolder();
  const flags = ["--base", "main", "--offline", "--diffs", "--description-file", "-"];
  check = (...args) => prunecheck(["check", ...flags, ...args], { cwd, input: "No entry." });
  merge = (...args) => prunecheck(["merge", ...args], { cwd: folder });
  for (const index of [1, 2, 3, 4, 5])
    await check("--shard", `${index}/5`, "--output", `json=${join(folder, `${index}.json`)}`);
});

test.each(["json", "markdown"])("merged shards give the %s report of one run, in any order", async (format) => {
  const { exitCode, stdout } = await check("--format", format);
  expect(stdout).toContain("talos");
  const merged = await merge("--format", format, "4.json", "2.json", "5.json", "1.json", "3.json");
  expect(merged).toMatchObject({ exitCode, stdout });
  expect(exitCode).toBe(1);
});

test.each([
  [["1.json", "2.json", "3.json", "5.json"], "shard 4/5 is missing"],
  [["1.json", "1.json"], "shard 1/5 is given twice"],
  [["absent.json"], "absent.json: cannot read the report"],
  [["other.json"], "other.json: is not a JSON report of prunecheck"],
  [["newer.json"], "needs a newer prunecheck"],
])("merge %j ends with exit 2", async (files, message) => {
  writeFiles(folder, { "other.json": '{"version": 1}', "newer.json": '{"version": 2}' });
  expect(await merge(...files)).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("shards that divided different variants are not merged", async () => {
  await check("--shard", "1/5", "--variant", "k*", "--output", `json=${join(folder, "fewer.json")}`);
  const merged = await merge("fewer.json", "2.json", "3.json", "4.json", "5.json");
  expect(merged).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("different lists of variants") });
});
