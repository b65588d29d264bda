// Times the page of a change to 1,000 objects in Chromium: `node bench/page.js [BUNDLE_FOLDER]`.
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stringify } from "yaml";
import { launchBrowser } from "../scripts/browser.js";
import { timed } from "./measure.js";

const [OBJECTS, RUNS] = [1000, 5];
const cli = resolve(process.argv[2] ?? join(import.meta.dirname, "../dist"), "cli.js");
const folder = mkdtempSync(join(tmpdir(), "prunecheck-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

function deployment(index, version) {
  const [name, labels] = [`app-${index}`, { app: `app-${index}` }];
  const env = Array.from({ length: 12 }, (_, at) => ({ name: `SETTING_${at}`, value: `v${at % 5 ? 0 : version}` }));
  const containers = [{ name: "app", image: `registry.example/${name}:${version}.0.0`, env }];
  const spec = {
    replicas: version,
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers } },
  };
  return stringify({ apiVersion: "apps/v1", kind: "Deployment", metadata: { name, namespace: "default" }, spec });
}

for (const version of [1, 2]) {
  const side = join(folder, `${version}`);
  mkdirSync(join(side, "apps"), { recursive: true });
  writeFileSync(join(side, ".prunecheck.yaml"), "variants: [{name: prod, path: apps}]\n");
  const objects = Array.from({ length: OBJECTS }, (_, index) => deployment(index, version));
  writeFileSync(join(side, "apps/all.yaml"), objects.join("---\n"));
}
const flags = ["--offline", "--base-dir", "1", "--head-dir", "2", "--output", "html=page.html"];
timed(process.execPath, [cli, "check", ...flags], { cwd: folder });
const file = join(folder, "page.html");

const browser = await launchBrowser();
const times = { open: [], search: [], "unfold all": [] };
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage();
  const time = async (step, act) => {
    const start = performance.now();
    await act();
    await page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))");
    times[step].push(performance.now() - start);
  };
  await time("open", async () => {
    await page.goto(pathToFileURL(file).href);
    await page.locator("#shown", { hasText: `${OBJECTS} of ${OBJECTS}` }).waitFor();
  });
  await time("search", () => page.locator("#filters input").fill("app-99"));
  await page.locator("#filters input").fill("");
  await time("unfold all", () => page.locator("#unfold").click());
  await page.close();
}
await browser.close();

console.log(`${OBJECTS} changed objects, ${(statSync(file).size / 1e6).toFixed(1)} MB, median of ${RUNS}`);
for (const [step, all] of Object.entries(times)) {
  const median = all.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  console.log(`${step.padEnd(12)} ${(median / 1000).toFixed(2)} s`);
}
