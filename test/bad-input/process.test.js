import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundled, checkChange, prunecheck, run, testEnvironment } from "../support/cli.js";
import { checkConfined } from "../support/confined.js";
import { cleanupHook } from "../support/hook.js";
import { dnsLeavesKubeadm, fleet, kustomization, platform } from "../support/manifests.js";
import { documents, repository, scratchFolder, writeFiles } from "../support/repository.js";

const CHECK = [bundled("cli.js"), "check", "--base", "main", "--offline"];
const blockedChange = () => repository(platform, dnsLeavesKubeadm);

describe("a wrong command line ends with exit 2", () => {
  test.each([
    [["chek"], "Did you mean check?"],
    [["check", "--format", "xml"], "Allowed choices"],
    [["check", "--shard", "3/2"], "I/N"],
    [["check", "--jobs", "0"], "whole number"],
    [["check", "--output", "report.json"], "FORMAT=FILE"],
    [["check", "--base", "main", "--variant", "k3s"], "the variants are kubeadm, rke2"],
    [["check", "--base", "main", "--description-file", "absent.md"], "absent.md: cannot read the description"],
  ])("%j", async (args, message) => {
    const result = await prunecheck(args, { cwd: blockedChange() });
    expect(result).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("output that cannot be written", () => {
  const inShell = (line) => run("bash", ["-c", line, "bash", process.execPath, ...CHECK], { cwd: blockedChange() });

  test("a closed pipe leaves the verdict", async () => {
    expect(await inShell('set -o pipefail; "$@" | true')).toMatchObject({
      exitCode: 1,
      stderr: expect.not.stringContaining("EPIPE"),
    });
  });

  test.runIf(existsSync("/dev/full")).each(['"$@" >/dev/full', '"$@" --output json=/dev/full'])(
    "a full disk: %s",
    async (line) => {
      const { exitCode, stderr } = await inShell(line);
      expect({ exitCode, last: stderr.trim().split("\n").at(-1) }).toEqual({
        exitCode: 2,
        last: expect.stringContaining("no space left"),
      });
    },
  );
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s stops helm and leaves no folder", async (signal, exitCode) => {
  const [temporary, tools] = [scratchFolder(), scratchFolder()];
  const [helm, started] = [join(tools, "helm"), join(tools, "started")];
  writeFiles(tools, {
    helm: `#!/bin/sh\n[ "$1" = version ] && exec echo v4.2.0\necho $$ >>'${started}'\nexec sleep 300\n`,
  });
  await run("chmod", ["+x", helm]);
  const env = testEnvironment({ TMPDIR: temporary, PRUNECHECK_HELM: helm, PRUNECHECK_CACHE_DIR: scratchFolder() });
  const child = spawn(process.execPath, CHECK, { cwd: blockedChange(), env, stdio: "ignore" });
  await expect.poll(() => existsSync(started), { timeout: 60_000 }).toBe(true);
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([exitCode, null]);
  expect(readdirSync(temporary)).toEqual([]);
  const running = () =>
    readFileSync(started, "utf8")
      .trim()
      .split("\n")
      .filter((pid) => existsSync(`/proc/${pid}/exe`));
  await expect.poll(running, { timeout: 10_000 }).toEqual([]);
});

describe("work without end", () => {
  test("units that nest", async () => {
    const nested = (name) => kustomization(name, "./nest", { postBuild: { substitute: { NAME: name } } });
    const head = { "clusters/prod/nest.yaml": nested("n"), "nest/next.yaml": nested("${NAME}x") };
    expect(await checkConfined(repository(fleet, head))).toMatchObject({
      exitCode: 2,
      error: expect.stringContaining("units nest more than 32 deep"),
    });
  });

  test.each(["while true; do :; done", "while true; do echo flood flood flood; done", "f() { f; }; f"])(
    "a hook: %s",
    async (script) => {
      const { removals } = await checkConfined(repository(platform, { ...dnsLeavesKubeadm, ...cleanupHook(script) }));
      expect(removals).toEqual({ "kubeadm Kustomization/system/dns": "unknown" });
    },
  );
});

test("files with CRLF, a BOM and empty documents give the report of clean ones", async () => {
  const saved = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => {
        const text = typeof content === "string" ? content : `${documents(content)}---\n# Désactivé.\n---\n`;
        return [path, (path.includes("/templates/") ? "" : "\uFEFF") + text.replaceAll("\n", "\r\n")];
      }),
    );
  const essence = ({ report: { variants, removals, findings } }) => ({ variants, removals, findings });
  const clean = essence(await checkChange(platform, dnsLeavesKubeadm));
  expect(clean.findings).toHaveLength(1);
  expect(essence(await checkChange(saved(platform), saved(dnsLeavesKubeadm)))).toEqual(clean);
});
