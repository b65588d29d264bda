// Opens the page in Chromium, from a file, and uses it as a reviewer would.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../../scripts/browser.js";
import { prunecheck } from "../support/cli.js";
import { HOSTILE } from "../support/hostile-text.js";
import { configMap, dnsLeavesKubeadm, platform, secret } from "../support/manifests.js";
import { reportFullOf } from "../support/reports.js";
import { repository, scratchFolder } from "../support/repository.js";

const TEMPLATE = "charts/platform/templates/more.yaml";
const objects = (version) => [
  ...["a", "b", "c", "d", "e"].map((name) => configMap(`system/${name}`, { data: { size: `${name} is ${version}` } })),
  secret("system/login", { password: `password-number-${version}` }),
];
const MARKUP = [...HOSTILE, "</pre></script></title><script>alert(1)</script>", '" autofocus onfocus="alert(1)'].join(
  "\n",
);

let browser, folder, page, complaints;

beforeAll(async () => {
  folder = scratchFolder();
  const cwd = repository(
    { ...platform, [TEMPLATE]: objects("small") },
    { ...dnsLeavesKubeadm, [TEMPLATE]: objects("large") },
  );
  writeFileSync(join(folder, "hostile.json"), JSON.stringify(reportFullOf(MARKUP)));
  const write = (name, ...args) => prunecheck([...args, "--output", `html=${join(folder, name)}.html`], { cwd });
  const sides = ["--offline", "--base", "main"];
  [browser] = await Promise.all([
    launchBrowser(),
    write("check", "check", ...sides).then(() => write("diff", "diff", ...sides)),
    write("hostile", "merge", join(folder, "hostile.json")),
  ]);
});
afterAll(() => browser?.close());
afterEach(async () => {
  await page.close();
  expect(complaints).toEqual([]);
});

async function open(name, options) {
  const url = pathToFileURL(join(folder, `${name}.html`)).href;
  [page, complaints] = [await browser.newPage(options), []];
  page.setDefaultTimeout(10_000);
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (it) => complaints.push(it.text?.() ?? event));
  await page.goto(url);
}

const texts = (selector) => page.locator(selector).allTextContents();
const shownDiffs = () => texts(".diff:not([hidden]) .object");

test("shows the finding with its line, the cascade and the matrix, and no Secret", async () => {
  await open("check");
  expect(await texts("h1 > :last-child")).toEqual(["1 error · 1 removal, 1 blocked"]);
  expect(await page.locator("#findings .card").innerText()).toMatch(/values.yaml:4[^]*providers: \[rke2][^]*Fix/);
  expect(await texts(".tree .box")).toEqual([
    expect.stringContaining("providers: [rke2]"),
    "HelmReleasesystem/platform",
    expect.stringMatching(/blockedsystem\/dnsdenied by Kyverno/),
  ]);
  expect(await texts(".matrix tr > *")).toEqual([
    ...["Unit", "kubeadm", "rke2"],
    ...["Kustomization/system/dns", "⊘blocked", "unchanged"],
  ]);
  const source = readFileSync(join(folder, "check.html"), "utf8");
  expect(source).toContain("(secret, changed)");
  expect(source).not.toContain("password-number");
});

test("searches, opens and walks the diffs by keyboard alone", async () => {
  await open("check");
  await page.keyboard.press("/");
  await page.keyboard.type("data.size LARGE system/c");
  expect(await shownDiffs()).toEqual(["ConfigMap/system/c"]);
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await page.locator(".diff[open] .sides").waitFor();
  expect(await texts(".sides .field, .sides mark")).toEqual(["data.size", "small", "large"]);
  const [left, right] = await Promise.all(["del", "ins"].map((side) => page.locator(`.sides ${side}`).boundingBox()));
  expect([right.y, right.x > left.x + left.width]).toEqual([left.y, true]);

  await page.getByRole("button", { name: "Clear" }).press("Enter");
  for (const key of ["j", "j", "j", "k"]) await page.keyboard.press(key);
  expect(await texts("summary:focus .object")).toEqual([(await shownDiffs())[1]]);
});

test("filters the page of a diff, and a link shows what a filter hid", async () => {
  await open("diff");
  await page.getByLabel("Filter by variant").selectOption("rke2");
  expect(await shownDiffs()).toHaveLength(6);
  await page.getByLabel("Filter by kind").selectOption("Secret");
  expect(await shownDiffs()).toEqual(["Secret/system/login"]);
  await page.locator(".matrix a").click();
  expect(await shownDiffs()).toEqual(["Kustomization/system/dns", "ConfigMap/system/dns-config"]);
});

test("follows the system into the dark, can be switched back, and fits a narrow window", async () => {
  await open("check", { colorScheme: "dark", viewport: { width: 360, height: 640 } });
  const brightness = async () =>
    Number(/\d+/.exec(await page.evaluate("getComputedStyle(document.body).backgroundColor")));
  expect(await brightness()).toBeLessThan(50);
  await page.locator("#theme").press("Enter");
  expect(await brightness()).toBeGreaterThan(200);
  await page.locator(".tree .name a").click();
  await page.locator(".diff[open] .sides").waitFor();
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

test("can be read without its script", async () => {
  await open("check", { javaScriptEnabled: false });
  await page.locator(".diff summary", { hasText: "system/a" }).click();
  expect(await page.locator(".diff[open]").innerText()).toContain("+  size: a is large");
  expect(await page.locator("#filters").isVisible()).toBe(false);
});

test("keeps hostile text as text, and its policy would stop any other script", async () => {
  await open("hostile");
  await page.locator("#diffs").scrollIntoViewIfNeeded();
  await page.locator(".sides").waitFor();
  expect(await page.locator("img, [onerror], [onfocus], a[href]:not([href^='#'])").count()).toBe(0);
  expect(await page.locator("script").count()).toBe(1);
  for (const section of ["findings", "cascade", "matrix", "diffs", "notes"]) {
    expect(await page.locator(`#${section}`).textContent()).toContain("<script>alert(1)</script>");
  }
  expect(complaints).toEqual([]);
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow();
  expect(await page.title()).not.toBe("ran");
  page.removeAllListeners("console");
  complaints = [];
});
