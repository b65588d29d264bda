import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { locate } from "../../src/tools/locate.ts";
import { openToolchain } from "../../src/tools/toolchain.ts";
import { installed, machine, PINNED, program } from "./machine.js";

/** A machine, and what a search for helm finds on it with these further variables. */
function searchOn(files) {
  const { home, enter } = machine(files, []);
  const helm = (variables) => {
    enter(variables);
    return locate("helm");
  };
  return { home, helm };
}

describe("the order of lookup", () => {
  const own = { [installed("helm")]: program(PINNED.helm) };

  test("is the variable, then PATH, then the tools folder", async () => {
    const { home, helm } = searchOn({ ...own, "bin/helm": program("3.19.0"), "bin/helm3": program("3.16.1") });
    const found = (path, version, source) => ({ path: join(home, path), version, source });
    expect(await helm({ PRUNECHECK_HELM: "helm3" })).toEqual(found("bin/helm3", "3.16.1", "variable"));
    expect(await helm({ PRUNECHECK_HELM: `${home}/bin/helm3` })).toEqual(found("bin/helm3", "3.16.1", "variable"));
    expect(await helm()).toEqual(found("bin/helm", "3.19.0", "PATH"));
    expect(await helm({ PATH: "" })).toEqual(found(installed("helm"), PINNED.helm, "tools folder"));
  });

  test("passes over a wrong version on PATH, but never over the variable", async () => {
    const { helm } = searchOn({ ...own, "bin/helm": program("2.17.0") });
    expect((await helm()).source).toBe("tools folder");
    expect((await helm({ PRUNECHECK_HELM: "helm" })).problem).toMatch(/2\.17\.0, .*unset PRUNECHECK_HELM$/);
    expect((await helm({ PRUNECHECK_HELM: "/no/helm" })).problem).toBe(
      'PRUNECHECK_HELM names "/no/helm", which is not an executable file',
    );
  });

  test("leaves out relative entries of PATH, which would run the change's own files", async () => {
    const { home, helm } = searchOn({ "bin/helm": program("4.0.0") });
    expect(await helm({ PATH: relative(".", join(home, "bin")) })).toBeUndefined();
  });
});

test("status exits with 1 until both programs are usable", async () => {
  const { home, run } = machine({ "bin/helm": program("4.0.0"), "other/kustomize": program("5.4.0") }, []);
  expect(await run(["tools", "status"])).toEqual({
    exitCode: 1,
    stdout: `helm 4.0.0: ${home}/bin/helm (PATH)\nkustomize: not found; run "prunecheck tools install"\n`,
    stderr: "",
  });
  expect((await run(["tools", "status"], { env: { PRUNECHECK_KUSTOMIZE: "other/kustomize" } })).exitCode).toBe(0);
});

test("a version is asked once, and again when the program is replaced", async () => {
  const { home, helm } = searchOn({ "bin/helm": '#!/bin/sh\necho v4.0.0\nprintf . >> "$0.asked"\n' });
  await helm();
  await helm();
  expect(readFileSync(join(home, "bin/helm.asked"), "utf8")).toBe(".");
  writeFileSync(join(home, "bin/helm"), program("4.1.0"));
  expect((await helm()).version).toBe("4.1.0");
});

test.each([
  ["missing", {}, 'helm was not found, and --offline forbids installing it; run "prunecheck tools install" first'],
  ["too old", { "bin/helm": program("3.15.4") }, "is helm 3.15.4, but version 3.16 or newer, or 4 is needed; run "],
  ["too new", { "bin/helm": program("5.0.0") }, "is helm 5.0.0, but version"],
  ["another program", { "bin/helm": "#!/bin/sh\necho Hello\n" }, 'helm version --short" printed no version: Hello'],
])("a helm that is %s is an expected error", async (_, files, message) => {
  machine(files, []).enter();
  const helm = openToolchain({ offline: true }).get("helm");
  await expect(helm).rejects.toMatchObject({ name: "CheckError", message: expect.stringContaining(message) });
});
