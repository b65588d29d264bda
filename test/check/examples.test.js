import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { prunecheck } from "../support/cli.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const check = (example, head, ...args) =>
  prunecheck(["check", "--offline", "--base-dir", "before", "--head-dir", head, ...args], {
    cwd: inRepository(`examples/${example}`),
  });

test("the README shows the real output for coredns without the hook", async () => {
  const { exitCode, stdout } = await check("coredns", "without-hook");
  expect(exitCode).toBe(1);
  expect(readFileSync(inRepository("README.md"), "utf8")).toContain(`\`\`\`text\n${stdout}\`\`\``);
});

test("with the hook, coredns is cleaned up, and --verbose shows how", async () => {
  const { exitCode, stdout } = await check("coredns", "with-hook", "--verbose");
  expect(exitCode).toBe(0);
  expect(stdout).toContain("- Kustomization/platform/coredns (cleaned-up)");
  expect(stdout).toContain("hook Job/platform/remove-coredns: patch Kustomization/platform/coredns -> ok");
});

test.each([
  ["too-early", 1, "found: object.spec.replicas is 2"],
  ["after", 0, "No findings."],
])("bootstrap-ha/%s exits %i", async (head, exitCode, says) => {
  const result = await check("bootstrap-ha", head, "--description-file", "description.md");
  expect(result).toMatchObject({ exitCode, stdout: expect.stringContaining(says) });
});
