import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  runProcess,
  scratchFolder
} from "./chunk-MDBMYU2W.js";
import {
  MIB
} from "./chunk-V45CDERN.js";
import {
  CheckError
} from "./chunk-3PIFTTRJ.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";

// src/tools/catalog.ts
import { join as join2, resolve as resolve2 } from "node:path";

// src/support/cache-folder.ts
import { homedir } from "node:os";
import { join, resolve } from "node:path";
function cacheFolder() {
  const { PRUNECHECK_CACHE_DIR: chosen, XDG_CACHE_HOME: caches } = process.env;
  return chosen ? resolve(chosen) : join(caches || join(homedir(), ".cache"), "prunecheck");
}

// src/tools/catalog.ts
var extension = (os) => os === "windows" ? "zip" : "tar.gz";
var CATALOG = {
  helm: {
    pinned: "4.2.0",
    variable: "PRUNECHECK_HELM",
    versionArgs: ["version", "--short"],
    // 3.16 brought `--skip-schema-validation`.
    supported: "3.16 or newer, or 4",
    supports: (major, minor) => major === 4 || major === 3 && minor >= 16,
    condaPackage: "kubernetes-helm",
    downloads: "https://get.helm.sh",
    mirrorVariable: "PRUNECHECK_HELM_MIRROR",
    release(version, os, arch) {
      const archive = `helm-v${version}-${os}-${arch}.${extension(os)}`;
      return { archive, checksums: `${archive}.sha256sum`, member: `${os}-${arch}/${executable("helm")}` };
    }
  },
  kustomize: {
    pinned: "5.8.1",
    variable: "PRUNECHECK_KUSTOMIZE",
    versionArgs: ["version"],
    supported: "5",
    supports: (major) => major === 5,
    condaPackage: "kustomize",
    downloads: "https://github.com/kubernetes-sigs/kustomize/releases/download",
    mirrorVariable: "PRUNECHECK_KUSTOMIZE_MIRROR",
    release: (version, os, arch) => ({
      archive: `kustomize%2Fv${version}/kustomize_v${version}_${os}_${arch}.${extension(os)}`,
      checksums: `kustomize%2Fv${version}/checksums.txt`,
      member: executable("kustomize")
    })
  }
};
var TOOL_NAMES = Object.keys(CATALOG);
function executable(name) {
  return process.platform === "win32" ? `${name}.exe` : name;
}
function installedPath(name) {
  const folder = process.env.PRUNECHECK_TOOLS_DIR || join2(cacheFolder(), "tools");
  return resolve2(folder, `${name}-${CATALOG[name].pinned}`, executable(name));
}

// src/tools/version.ts
import { mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join as join4 } from "node:path";

// src/tools/environment.ts
import { join as join3 } from "node:path";
var home;
function scrubbedEnvironment() {
  home ??= scratchFolder();
  return {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    TMPDIR: home,
    TMP: home,
    TZ: "UTC",
    KUBECONFIG: join3(home, "no-kubeconfig"),
    HELM_CACHE_HOME: join3(home, "helm-cache"),
    HELM_CONFIG_HOME: join3(home, "helm-config"),
    HELM_DATA_HOME: join3(home, "helm-data"),
    HELM_PLUGINS: join3(home, "no-plugins"),
    HELM_NO_PLUGINS: "1",
    KUSTOMIZE_PLUGIN_HOME: join3(home, "no-plugins")
  };
}

// src/tools/limits.ts
var RENDER_TIMEOUT_SECONDS = 600;
var RENDER_MEMORY_MIB = 4096;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var MAX_RENDER_OUTPUT_BYTES = 64 * MIB;
var VERSION_TIMEOUT_MS = 3e4;
var DOWNLOAD_TIMEOUT_MS = 10 * 6e4;
var MAX_DOWNLOAD_BYTES = 256 * MIB;
function renderLimits() {
  return {
    limitAdvice: "; PRUNECHECK_RENDER_TIMEOUT (seconds) and PRUNECHECK_RENDER_MEMORY (MiB) set the limits",
    timeoutMs: Math.min(
      LONGEST_TIMER_MS,
      1e3 * setting("PRUNECHECK_RENDER_TIMEOUT", "seconds", RENDER_TIMEOUT_SECONDS)
    ),
    maxMemoryBytes: MIB * setting("PRUNECHECK_RENDER_MEMORY", "MiB", RENDER_MEMORY_MIB)
  };
}
function setting(variable, unit, fallback) {
  const text = process.env[variable];
  if (!text) return fallback;
  if (Number(text) > 0) return Number(text);
  throw new CheckError(`${variable} must be a positive number of ${unit}, not "${text}"`);
}

// src/tools/version.ts
async function versionOf(name, path) {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  const note = join4(cacheFolder(), "tools", "versions", digest(name, path, realpathSync(path), size, mtimeMs, ctimeMs));
  const remembered = recall(note);
  if (remembered) return remembered;
  const version = await askVersion(name, path);
  try {
    mkdirSync(dirname(note), { recursive: true, mode: 448 });
    writeFileSync(note, `${version}
`);
  } catch {
  }
  return version;
}
function recall(note) {
  try {
    return /^\d+\.\d+\.\d+(?=\n$)/.exec(readFileSync(note, "latin1"))?.[0];
  } catch {
    return void 0;
  }
}
async function askVersion(name, path) {
  const env = scrubbedEnvironment();
  const { versionArgs } = CATALOG[name];
  const { stdout, stderr } = await runProcess(path, versionArgs, { cwd: env.HOME, env, timeoutMs: VERSION_TIMEOUT_MS });
  const version = /\d+\.\d+\.\d+/.exec(stdout.toString())?.[0];
  if (version) return version;
  const said = `${stdout.toString()}${stderr}`.trim().split("\n", 1)[0]?.slice(0, 200);
  throw new CheckError(`"${path} ${versionArgs.join(" ")}" printed no version${said ? `: ${said}` : ""}`);
}

// src/tools/locate.ts
import { accessSync, constants, statSync as statSync2 } from "node:fs";
import { delimiter, isAbsolute, join as join5, resolve as resolve3 } from "node:path";
async function locate(name) {
  const { variable } = CATALOG[name];
  const chosen = process.env[variable];
  if (chosen) {
    const path2 = /[/\\]/.test(chosen) ? resolve3(chosen) : findOnPath(chosen);
    if (path2 && isExecutable(path2)) return examine(name, path2, "variable");
    return { problem: `${variable} names "${chosen}", which is not an executable file`, source: "variable" };
  }
  const path = findOnPath(name);
  const onPath = path === void 0 ? void 0 : await examine(name, path, "PATH");
  if (onPath && "path" in onPath) return onPath;
  return isExecutable(installedPath(name)) ? examine(name, installedPath(name), "tools folder") : onPath;
}
function findOnPath(program) {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder)).map((folder) => join5(folder, executable(program))).find(isExecutable);
}
async function examine(name, path, source) {
  const facts = CATALOG[name];
  const remedy = source === "variable" ? `change or unset ${facts.variable}` : `run "prunecheck tools install", or set ${facts.variable} to another program`;
  try {
    const version = await versionOf(name, path);
    const [major = 0, minor = 0] = version.split(".").map(Number);
    if (facts.supports(major, minor)) return { path, version, source };
    return { problem: `${path} is ${name} ${version}, but version ${facts.supported} is needed; ${remedy}`, source };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    return { problem: `${error.message}; ${remedy}`, source };
  }
}
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync2(path).isFile();
  } catch {
    return false;
  }
}

export {
  cacheFolder,
  scrubbedEnvironment,
  MAX_RENDER_OUTPUT_BYTES,
  DOWNLOAD_TIMEOUT_MS,
  MAX_DOWNLOAD_BYTES,
  renderLimits,
  CATALOG,
  TOOL_NAMES,
  executable,
  installedPath,
  askVersion,
  locate,
  findOnPath
};
