import { hash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { create } from "tar";
import { describe, expect, onTestFinished, test } from "vitest";
import { install } from "../../src/tools/install.ts";
import { fleet } from "../support/manifests.js";
import { repository, scratchFolder, writeFiles } from "../support/repository.js";
import { installed, machine, PINNED, program, realPath } from "./machine.js";

const [os, arch] = [process.platform, process.arch.replace("x64", "amd64")];
const HELM = `/helm/helm-v${PINNED.helm}-${os}-${arch}.tar.gz`;
const KUSTOMIZE_FOLDER = `/kustomize/kustomize%2Fv${PINNED.kustomize}`;
const KUSTOMIZE = `kustomize_v${PINNED.kustomize}_${os}_${arch}.tar.gz`;

const archive = (files) =>
  create({ gzip: true, sync: true, cwd: writeFiles(scratchFolder(), files) }, Object.keys(files)).read();
const checksumLine = (bytes, path) => `${hash("sha256", bytes)}  ${path.split("/").at(-1)}\n`;

function helmRelease(files = { [`${os}-${arch}/helm`]: program(PINNED.helm), [`${os}-${arch}/LICENSE`]: "" }) {
  const bytes = archive(files);
  return { [HELM]: bytes, [`${HELM}.sha256sum`]: checksumLine(bytes, HELM) };
}

function kustomizeRelease() {
  const bytes = archive({ kustomize: program(PINNED.kustomize, `exec '${realPath("kustomize")}' "$@"`) });
  return {
    [`${KUSTOMIZE_FOLDER}/${KUSTOMIZE}`]: bytes,
    [`${KUSTOMIZE_FOLDER}/checksums.txt`]: checksumLine("other", "other.tar.gz") + checksumLine(bytes, KUSTOMIZE),
  };
}

/** Serves both releases, with `changed` laid over them, as the two projects lay theirs out. */
async function mirror(changed = {}, login = "") {
  const files = { ...helmRelease(), ...kustomizeRelease(), ...changed };
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, authorization: headers.authorization });
    response.writeHead(files[url] ? 200 : 404).end(files[url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const address = `http://${login}127.0.0.1:${server.address().port}`;
  return {
    requests,
    env: { PRUNECHECK_HELM_MIRROR: `${address}/helm`, PRUNECHECK_KUSTOMIZE_MIRROR: `${address}/kustomize/` },
  };
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : []));

describe("tools install", () => {
  test("puts both programs into the tools folder, once", async () => {
    const { env, requests } = await mirror();
    const { home, run } = machine();
    const stdout = Object.keys(PINNED)
      .map((name) => `${name} ${PINNED[name]}: ${join(home, installed(name))} (tools folder)\n`)
      .join("");
    const first = await run(["tools", "install"], { env });
    expect(first).toMatchObject({ exitCode: 0, stdout });
    expect(first.stderr).toContain(`Installing helm ${PINNED.helm} from ${env.PRUNECHECK_HELM_MIRROR} into ${home}`);
    expect(await run(["tools", "install"], { env })).toEqual({ exitCode: 0, stdout, stderr: "" });
    expect(requests).toHaveLength(4);
    expect(readdirSync(join(home, "tmp"))).toEqual([".keep"]);
  });

  test("keeps a usable program unless forced, and replaces one that is too old", async () => {
    const { env } = await mirror();
    const { run } = machine({ "bin/helm": program("3.19.0"), "bin/kustomize": program("4.5.7") });
    const sources = async (...flags) => (await run(["tools", "install", ...flags], { env })).stdout.match(/\(.*\)/g);
    expect(await sources()).toEqual(["(PATH)", "(tools folder)"]);
    expect(await sources("--force")).toEqual(["(tools folder)", "(tools folder)"]);
  });

  test("is safe when two runs install at once", async () => {
    const { env } = await mirror();
    const { home, run } = machine();
    const folder = { ...env, PRUNECHECK_TOOLS_DIR: join(home, "shared") };
    const results = await Promise.all([1, 2].map(() => run(["tools", "install"], { env: folder })));
    expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
    expect(filesIn(join(home, "shared")).sort()).toEqual(["helm", "kustomize"]);
  });

  test("sends a mirror's login, and never prints it", async () => {
    const { env, requests } = await mirror({ [`${KUSTOMIZE_FOLDER}/checksums.txt`]: undefined }, "ci:p%40ssword@");
    const { stderr } = await machine().run(["tools", "install"], { env });
    expect(new Set(requests.map(({ authorization }) => authorization))).toEqual(
      new Set([`Basic ${btoa("ci:p@ssword")}`]),
    );
    expect(stderr).toContain("HTTP 404");
    expect(stderr).not.toContain("ssword");
  });

  test.each([
    [
      "a wrong checksum",
      () => ({ [`${HELM}.sha256sum`]: checksumLine("other", HELM) }),
      /the checksum of .* is \w+, not/,
    ],
    ["no checksum", () => ({ [`${HELM}.sha256sum`]: "<html>Log in</html>" }), /has no checksum for helm-/],
    ["no archive", () => ({ [HELM]: undefined }), /cannot download http:.*\.tar\.gz: HTTP 404/],
    ["an archive without the program", () => helmRelease({ README: "" }), /holds no .*\/helm/],
    ["another version", () => helmRelease({ [`${os}-${arch}/helm`]: program("4.0.1") }), /is version 4\.0\.1/],
  ])("installs nothing from a mirror with %s", async (_, changed, message) => {
    const { env } = await mirror(changed());
    const { home, enter } = machine();
    enter(env);
    const failure = install("helm");
    await expect(failure).rejects.toThrow(message);
    await expect(failure).rejects.toThrow(
      "Put helm on PATH, name it in PRUNECHECK_HELM, or set PRUNECHECK_HELM_MIRROR",
    );
    expect(filesIn(home)).toEqual([".keep", ".keep"]);
  });

  test("passes on what a package manager says when it fails", async () => {
    const { run } = machine({ "bin/conda": '#!/bin/sh\necho "no route for $*" >&2\nexit 1\n' });
    const { exitCode, stderr } = await run(["tools", "install"]);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/conda failed: no route for create .* --override-channels --channel conda-forge /);
  });
});

test("a check installs only the program that it needs, and nothing under --offline", async () => {
  const { env, requests } = await mirror();
  const { run } = machine();
  const check = (...flags) => run(["check", "--base", "main", ...flags], { cwd: repository(fleet), env });
  expect(await check("--offline")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("tools install") });
  expect(requests).toEqual([]);
  const { exitCode, stderr } = await check();
  expect(exitCode).toBe(0);
  expect(stderr.match(/Installing \w+/g)).toEqual(["Installing kustomize"]);
});
