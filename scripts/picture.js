// Makes the README's picture of the page from examples/coredns: `node scripts/picture.js [BUNDLE_FOLDER]`.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.js";
import { root } from "./bundle.js";

const { check, formatHtml } = await import(pathToFileURL(resolve(process.argv[2] ?? join(root, "dist"), "index.js")));
const cwd = join(root, "examples/coredns");
const report = await check({ cwd, baseDir: "before", headDir: "without-hook", offline: true, diffs: true });

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1080, height: 1000 }, colorScheme: "light" });
  await page.setContent(await formatHtml(report));
  await page.locator(".sides").first().waitFor();
  writeFileSync(join(root, "docs/page.png"), await page.screenshot());
} finally {
  await browser.close();
}
