import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { bundle } from "../../scripts/bundle.js";

/** Bundles the source once, outside the repository, so that tests run what ships and with no node_modules. */
export default async function setup() {
  const folder = mkdtempSync(join(tmpdir(), "prunecheck-tests-"));
  const cleanUp = () => rmSync(folder, { recursive: true, force: true });
  try {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    await bundle(join(folder, "dist"));
    provideTools(join(folder, "dist", "cli.js"), join(folder, "bin"));
  } catch (error) {
    cleanUp();
    throw error;
  }
  process.env.PRUNECHECK_TEST_FOLDER = folder;
  process.env.XDG_STATE_HOME = join(folder, "state");
  return cleanUp;
}

/** Installs helm and kustomize if they are missing. Each test has its own cache folder, so they go on PATH. */
function provideTools(cli, bin) {
  const tools = (...args) =>
    execFileSync(process.execPath, [cli, "tools", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  tools("install");
  mkdirSync(bin);
  for (const [name, { path }] of Object.entries(JSON.parse(tools("status", "--format", "json")))) {
    symlinkSync(path, join(bin, name));
  }
  process.env.PATH = bin + delimiter + process.env.PATH;
}
