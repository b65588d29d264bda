import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../../scripts/bundle.js";

/** Bundles the source once, outside the repository, so that tests run what ships and with no node_modules. */
export default async function setup() {
  const folder = mkdtempSync(join(tmpdir(), "prunecheck-tests-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  await bundle(join(folder, "dist")).catch(() =>
    console.warn("The bundle does not build, so tests of the CLI will fail."),
  );
  process.env.PRUNECHECK_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
