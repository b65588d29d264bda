import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isVersion,
  newestMatch
} from "./chunk-HBBXEWR2.js";
import "./chunk-DV4EAZU4.js";
import {
  readChartArchive,
  subtree,
  unreachable
} from "./chunk-CSLUE3O4.js";
import "./chunk-VJHXH6A3.js";
import "./chunk-YMJRZZ3Y.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import {
  parseYaml
} from "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import {
  textAt
} from "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/render/sources/chart-folder.ts
import { posix } from "node:path";
async function chartInFolder(tree, name, range) {
  const found = await Promise.all(tree.walk().map(({ path }) => candidateAt(tree, path, name)));
  const candidates = found.filter((candidate) => candidate !== void 0).sort((a, b) => a.depth - b.depth);
  const chosen = newestMatch(candidates, range, ({ version }) => version) ?? candidates.find((one) => !one.packaged);
  if (chosen) return chosen.load();
  throw unreachable(`its folder holds no chart "${name}" for "${range || "*"}"`, "correct its entry under `sources`");
}
async function candidateAt(tree, path, name) {
  const { dir, base } = posix.parse(path);
  const depth = path.split("/").length;
  if (!tree.isFile(path)) return void 0;
  if (base.startsWith(`${name}-`) && base.endsWith(".tgz")) {
    const version = base.slice(name.length + 1, -".tgz".length);
    const load2 = async () => readChartArchive(await tree.read(path));
    return isVersion(version) ? { version, depth, load: load2, packaged: true } : void 0;
  }
  if (base !== "Chart.yaml") return void 0;
  const text = await tree.readText(path);
  const metadata = text.includes(name) ? parseYaml(text, path) : void 0;
  if (textAt(metadata, "name") !== name) return void 0;
  const load = () => Promise.resolve(subtree(tree, dir));
  return { version: textAt(metadata, "version") ?? "", depth, load, packaged: false };
}
export {
  chartInFolder
};
