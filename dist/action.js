import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  githubForge,
  parseShard,
  postComment,
  refsOf,
  writeOutputs
} from "./chunks/chunk-XP2YRSDS.js";
import {
  require_tunnel
} from "./chunks/chunk-NTI7MWDB.js";
import "./chunks/chunk-F6IWDMI2.js";
import {
  require_undici
} from "./chunks/chunk-H2OR66DV.js";
import {
  FORMATS,
  annotation,
  formatGithub,
  formatHtml,
  formatMarkdown,
  formatMarkdownFailure,
  formatText,
  inertJson,
  mergeReports,
  parseOutput,
  parsePageUrl,
  readReport
} from "./chunks/chunk-SOXDMUO6.js";
import {
  GITHUB_SUMMARY_BYTES
} from "./chunks/chunk-JPAIFDMW.js";
import {
  inert
} from "./chunks/chunk-TN2PGPBE.js";
import {
  FIELD_PATH_HINT,
  SEVERITIES,
  check,
  countObjects,
  fails,
  findingsOf,
  parseFieldPath,
  scratchFolder
} from "./chunks/chunk-6WIIXXND.js";
import "./chunks/chunk-DV4EAZU4.js";
import {
  CheckError,
  messageOf
} from "./chunks/chunk-3PIFTTRJ.js";
import "./chunks/chunk-ZSLUKU5O.js";
import {
  __toESM
} from "./chunks/chunk-F77TCMC6.js";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step2(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step2(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step2(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step2((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name, options) {
  const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs;
  }
  return inputs.map((input) => input.trim());
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}

// src/action/inputs.ts
import { resolve } from "node:path";
function readInputs() {
  return {
    cwd: resolve(getInput("working-directory")),
    base: optional("base"),
    head: optional("head"),
    config: optional("config"),
    variants: globs("variants"),
    shard: shard(optional("shard")),
    offline: choice("offline", ["false", "true"]) === "true",
    renderAll: choice("render-all", ["false", "true"]) === "true",
    failOn: choice("fail-on", ["error", "warning", "never"]),
    comment: choice("comment", ["true", "false", "on-findings"]),
    commentKey: optional("comment-key"),
    annotations: choice("annotations", ["true", "false"]) === "true",
    diffs: choice("diffs", ["true", "false"]) === "true",
    diffFilter: {
      skipKinds: globs("diff-skip-kinds"),
      skipFields: globs("diff-skip-fields")?.map(fieldPath),
      fold: choice("diff-fold", ["true", "false"]) === "true"
    },
    outputs: getMultilineInput("output").filter(Boolean).map(output),
    pageUrl: pageUrl(choice("page", ["false", "true"]) === "true", optional("page-url")),
    reports: getMultilineInput("reports").filter(Boolean),
    token: optional("token")
  };
}
function optional(name) {
  return getInput(name) || void 0;
}
function choice(name, choices) {
  const typed = optional(name) ?? choices[0];
  const chosen = choices.find((value) => value === typed.toLowerCase());
  if (chosen === void 0)
    throw new CheckError(`the input "${name}" is "${typed}"; choose from ${choices.join(", ")}`);
  return chosen;
}
function globs(name) {
  return getInput(name).match(/(?:\{[^}]*\}|[^,\n])+/g)?.map((glob) => glob.trim()).filter(Boolean);
}
function fieldPath(typed) {
  if (parseFieldPath(typed)) return typed;
  throw new CheckError(`the input "diff-skip-fields" has "${typed}"; write ${FIELD_PATH_HINT}`);
}
function shard(typed) {
  if (typed === void 0) return void 0;
  const parsed = parseShard(typed);
  if (parsed) return parsed;
  throw new CheckError(`the input "shard" is "${typed}"; write I/N, such as 2/4`);
}
function pageUrl(isAsked, typed) {
  const { GITHUB_SERVER_URL: server = "", GITHUB_REPOSITORY: repository = "", GITHUB_RUN_ID: run2 = "" } = process.env;
  if (typed === void 0) return isAsked ? `${server}/${repository}/actions/runs/${run2}#artifacts` : void 0;
  const url = parsePageUrl(typed);
  if (url) return url;
  throw new CheckError(`the input "page-url" is "${typed}"; give an address that starts with https:// or http://`);
}
function output(typed) {
  const parsed = parseOutput(typed);
  if (parsed) return parsed;
  throw new CheckError(`the input "output" has "${typed}"; write FORMAT=FILE with one of ${FORMATS.join(", ")}`);
}

// src/action/publish.ts
import { appendFileSync as appendFileSync2, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
var CHANGELOG_VALID = { valid: true, exempt: true, invalid: false, missing: false, skipped: "", off: "" };
function setOutputs(report) {
  const changelog = report.changelog?.status ?? "off";
  for (const severity of SEVERITIES) setOutput(`${severity}s`, findingsOf(report, severity).length);
  setOutput("removals", countObjects(report.removals));
  setOutput("blocked", countObjects(report.removals.filter(({ outcome }) => outcome === "blocked")));
  setOutput("changelog", changelog);
  setOutput("changelog-valid", CHANGELOG_VALID[changelog]);
  setOutput("report", save(report.shard ? `shard-${report.shard.index}.json` : "report.json", inertJson(report)));
}
function save(name, content) {
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "prunecheck-report-")), name);
  writeFileSync(file, content);
  return file;
}
function writeSummary(text, { warn: warn2 }) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync2(file, text(GITHUB_SUMMARY_BYTES));
  } catch (error) {
    warn2(`The step summary was not written: ${messageOf(error)}`);
  }
}
async function comment({ forge, inputs, context }, text, { hasNews }) {
  if (inputs.comment === "false" || inputs.offline) return;
  const key = [inputs.shard, inputs.variants, inputs.config, relative(".", inputs.cwd), inputs.commentKey];
  await postComment(forge, { key, text, onlyUpdate: inputs.comment === "on-findings" && !hasNews }, context);
}

// src/action/report.ts
import { readdirSync, statSync } from "node:fs";
import { join as join2, resolve as resolve2 } from "node:path";
async function checkEvent(inputs, forge, context) {
  const { cwd, base, head, config, variants, shard: shard2, offline, renderAll, diffs, diffFilter } = inputs;
  const target = process.env.GITHUB_BASE_REF ? `origin/${process.env.GITHUB_BASE_REF}` : void 0;
  const refs = base === void 0 && head === void 0 ? await refsOf(forge, context) : { base: base ?? target, head };
  const description = await forge.description();
  const { mergedTexts } = forge;
  const progress = (line) => console.log(inert(line));
  return check({
    cwd,
    ...refs,
    config,
    variants,
    shard: shard2,
    offline,
    renderAll,
    diffs,
    diffFilter,
    description,
    mergedTexts,
    progress
  });
}
async function mergeShards({ cwd, reports }) {
  const files = reports.flatMap((path) => reportFiles(resolve2(cwd, path)));
  return mergeReports(await Promise.all(files.map(readReport)));
}
function reportFiles(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new CheckError(`there is no report at ${path}; did the shards fail?`);
  if (!found.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => join2(path, name));
}

// src/action/workspace.ts
import { existsSync as existsSync2, realpathSync, writeFileSync as writeFileSync2 } from "node:fs";
import { homedir } from "node:os";
import { dirname, join as join3, sep } from "node:path";
function trustWorkspace(cwd) {
  const { GITHUB_WORKSPACE, GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  if (!GITHUB_WORKSPACE || !existsSync2(cwd)) return;
  const usual = [join3(XDG_CONFIG_HOME || join3(homedir(), ".config"), "git", "config"), join3(homedir(), ".gitconfig")];
  const lines = [
    ...(GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : usual).map((path) => `[include] path = ${quoted(path)}`),
    ...foldersUpTo(realpathSync(GITHUB_WORKSPACE), realpathSync(cwd)).map(
      (path) => `[safe] directory = ${quoted(path)}`
    )
  ];
  const file = join3(scratchFolder(), "gitconfig");
  writeFileSync2(file, `${lines.join("\n")}
`);
  process.env.GIT_CONFIG_GLOBAL = file;
}
function foldersUpTo(workspace, folder) {
  if (folder === workspace) return [folder];
  return folder.startsWith(workspace + sep) ? [folder, ...foldersUpTo(workspace, dirname(folder))] : [];
}
var quoted = (path) => JSON.stringify(path.replaceAll(sep, "/"));

// src/action/main.ts
var warn = (message) => void process.stdout.write(annotation("warning", message, { title: "prunecheck" }));
function start() {
  const inputs = readInputs();
  trustWorkspace(inputs.cwd);
  const context = { cwd: inputs.cwd, offline: inputs.offline, warn };
  return { inputs, context, forge: githubForge(process.env, context, inputs.token) };
}
async function run(step2) {
  const { inputs, forge, context } = step2;
  const report = inputs.reports.length > 0 ? await mergeShards(inputs) : await checkEvent(inputs, forge, context);
  process.stdout.write(formatText(report, { color: !process.env.NO_COLOR }));
  if (inputs.annotations) process.stdout.write(formatGithub(report));
  const links = { blobUrl: forge.blobUrl, pageUrl: inputs.pageUrl };
  await writeOutputs(report, inputs.outputs, links, inputs.cwd);
  const failed = fails(report, inputs.failOn);
  setOutputs(report);
  if (inputs.pageUrl) setOutput("page", save("prunecheck.html", await formatHtml(report, links)));
  setOutput("verdict", failed ? "fail" : "pass");
  process.exitCode = failed ? 1 : 0;
  const text = (limit) => formatMarkdown(report, { limit, ...links });
  writeSummary(text, context);
  await comment(step2, text, { hasNews: report.findings.length > 0 });
}
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(2));
var step;
try {
  await run(step = start());
} catch (error) {
  process.exitCode = 2;
  const location = error instanceof CheckError ? error.location : void 0;
  process.stdout.write(annotation("error", messageOf(error), { title: "prunecheck could not check", ...location }));
  if (error instanceof Error && !(error instanceof CheckError)) console.error(inert(error.stack ?? ""));
  setOutput("verdict", "error");
  const text = () => formatMarkdownFailure(messageOf(error));
  writeSummary(text, { warn });
  if (step) await comment(step, text, { hasNews: true });
}
