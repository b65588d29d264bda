import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundled, run } from "../support/cli.js";
import { configMap, GUARDED } from "../support/manifests.js";
import { documents, repository, scratchFolder, writeFiles } from "../support/repository.js";
import { DROP_GUARD, dropOld, fixChange, fixRepository, HOOK, lab, nativeGuard, renderedHook } from "./support.js";

const read = (cwd, file) => readFileSync(join(cwd, file), "utf8");

test("--dry-run prints the very file that a run writes, also for a ref", async () => {
  const cwd = repository(lab(), dropOld);
  const dry = await fixRepository(cwd, "--dry-run", "--head", "change");
  expect(dry).toMatchObject({ exitCode: 0, written: [] });
  expect(dry.stderr).toContain(
    `Would write ${HOOK}, which passed the rehearsal:\n  ConfigMap/system/old: ${DROP_GUARD}`,
  );
  await fixRepository(cwd);
  expect(read(cwd, HOOK)).toBe(dry.stdout);
});

test.each([
  [["--head", "change"], "fix cannot write into a ref"],
  [["--image", "kubectl` }}{{ fail"], "is not an image reference"],
])("%j is refused", async (flags, message) => {
  const { exitCode, stderr, written } = await fixChange(lab(), dropOld, ...flags);
  expect({ exitCode, written }).toEqual({ exitCode: 2, written: [] });
  expect(stderr).toContain(message);
});

test("a template of the same name stays, and the hook takes the next name", async () => {
  const { exitCode, written, cwd } = await fixChange({ ...lab(), [HOOK]: "# Mine.\n" }, dropOld);
  expect({ exitCode, written }).toEqual({ exitCode: 0, written: [HOOK.replace(".yaml", "-2.yaml")] });
  expect(read(cwd, HOOK)).toBe("# Mine.\n");
});

test("a file that git ignores is not overwritten either", async () => {
  const cwd = repository({ ...lab(), ".gitignore": "prunecheck-*\n", [HOOK]: "# Mine.\n" }, dropOld);
  const { exitCode, stderr } = await fixRepository(cwd);
  expect(stderr).toContain(`${HOOK}: already exists`);
  expect({ exitCode, content: read(cwd, HOOK) }).toEqual({ exitCode: 2, content: "# Mine.\n" });
});

test("nothing is written through a link", async () => {
  const [cwd, outside] = [repository(lab()), scratchFolder()];
  rmSync(join(cwd, "charts/platform/templates"), { recursive: true });
  symlinkSync(outside, join(cwd, "charts/platform/templates"));
  const { exitCode, stderr } = await fixRepository(cwd);
  expect(stderr).toContain("charts/platform/templates: is not a plain folder");
  expect({ exitCode, outside: readdirSync(outside) }).toEqual({ exitCode: 2, outside: [] });
});

test("the library writes into a head folder, and says what it did", async () => {
  const [baseDir, headDir] = [lab(), { ...lab(), ...dropOld }].map((files) => writeFiles(scratchFolder(), files));
  const script = `const { fix } = await import(process.argv[1]);
    console.log(JSON.stringify(await fix(JSON.parse(process.argv[2]))));`;
  const options = JSON.stringify({ baseDir, headDir, offline: true });
  const { stdout } = await run(process.execPath, ["--input-type=module", "-e", script, bundled("index.js"), options]);
  const object = { group: "", kind: "ConfigMap", namespace: "system", name: "old" };
  const edits = [{ field: "labels", key: "example.org/guarded", value: null }];
  expect(JSON.parse(stdout)).toEqual({
    hooks: [{ file: HOOK, content: read(headDir, HOOK), changes: [{ object, edits, variants: ["lab"] }], notes: [] }],
    manual: [],
    findings: [],
  });
  expect(existsSync(join(baseDir, HOOK))).toBe(false);
});

test("names and values from the change reach kubectl as they are, and run nothing", async () => {
  const name = '--all `}}{{ fail "ran" }}; $(HOME) $$ \\ #\u202e\u{1f600}';
  const value = "` }} $(id) {{ fail 1 }}";
  const guard = nativeGuard("confirm", `oldObject.metadata.?annotations.?yes.orValue('') == '${value}'`);
  const asText = (object) => documents(object).replaceAll("{{", "\\u007b\\u007b");
  const object = configMap("system/x", { labels: GUARDED, metadata: { name } });
  const base = { ...lab(asText(object), { config: "existing: [guard.yaml]" }), "guard.yaml": guard };
  const { exitCode, stdout, cwd } = await fixChange(base, dropOld);
  expect(exitCode, stdout).toBe(0);
  expect(read(cwd, HOOK)).toMatch(/^[\n -~]*$/);

  const job = (await renderedHook(cwd)).find(({ kind }) => kind === "Job");
  const patch = { metadata: { annotations: { yes: value }, labels: { "example.org/guarded": null } } };
  const words = ["kubectl", "patch", `configmaps/${name}`, "--namespace=system", "--type=merge"];
  // The kubelet turns $$ into $.
  const doubled = [...words, `--patch=${JSON.stringify(patch)}`].map((word) => word.replaceAll("$", () => "$$"));
  expect(job.spec.template.spec.containers.map(({ command }) => command)).toEqual([doubled]);
});
