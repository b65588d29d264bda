import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  validateChangelog
} from "./chunk-GAPGRE23.js";
import "./chunk-YGZMSSJE.js";
import {
  openHead
} from "./chunk-Z2J3MBXL.js";
import {
  folderSnapshot
} from "./chunk-ELAYK3PN.js";
import "./chunk-BQQ7F547.js";
import {
  RULE_IDS
} from "./chunk-7AKPU2Q5.js";
import "./chunk-W6IPGL2K.js";
import "./chunk-2C4HDZFO.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-YM3NFQEI.js";
import "./chunk-6ZOEIREX.js";
import {
  NoRepository
} from "./chunk-LOVOGVWH.js";
import "./chunk-VETKAAJE.js";
import "./chunk-HRQQRD57.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import {
  FileTree
} from "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-CHK3TH64.js";
import {
  CONFIG_FILE,
  loadConfig
} from "./chunk-FTY53APB.js";
import "./chunk-NP63Z55J.js";
import "./chunk-VNADRZLH.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/pipeline/changelog.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
var ANY_SECTION = { sections: [], sectionsFrom: [], exempt: { authors: [], labels: [] } };
async function validateAlone(description, options) {
  const { cwd = ".", config } = options;
  const tree = await headTree(options);
  const file = resolve(cwd, config ?? CONFIG_FILE);
  const source = config !== void 0 || !tree && existsSync(file) ? { path: file } : tree && { tree };
  const settings = (source && await loadConfig(source, RULE_IDS))?.config.changelog ?? ANY_SECTION;
  const folders = tree ?? (settings.sectionsFrom.length > 0 ? (await folderSnapshot(cwd)).tree : new FileTree([]));
  return validateChangelog(description, settings, folders);
}
async function headTree(options) {
  try {
    return (await openHead(options)).head.tree;
  } catch (error) {
    if (error instanceof NoRepository && options.head === void 0) return void 0;
    throw error;
  }
}
export {
  validateAlone
};
