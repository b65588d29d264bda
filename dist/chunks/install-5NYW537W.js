import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CATALOG,
  DOWNLOAD_TIMEOUT_MS,
  MAX_DOWNLOAD_BYTES,
  Retries,
  askVersion,
  executable,
  findOnPath,
  followRedirects,
  installedPath,
  ownCredentials,
  proxyEnvironment,
  requireService,
  runProcess,
  scratchFolder,
  send
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import {
  CheckError,
  messageOf
} from "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/tools/install.ts
import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";

// src/tools/download.ts
import { hash } from "node:crypto";
import { lstatSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
var GO_NAMES = { win32: "windows", x64: "amd64", ppc64: "ppc64le" };
var goName = (name) => GO_NAMES[name] ?? name;
async function downloadRelease(name, address, work) {
  if (!URL.canParse(address)) throw new CheckError(`${CATALOG[name].mirrorVariable} is not a URL`);
  const { archive, checksums, member } = CATALOG[name].release(
    CATALOG[name].pinned,
    goName(process.platform),
    goName(process.arch)
  );
  const get = (path) => download(`${address.replace(/\/+$/, "")}/${path}`);
  const file = posix.basename(archive);
  const expected = (await get(checksums)).toString().split("\n").map((line) => line.trim().split(/\s+\*?/)).find(([, listed]) => listed === file)?.[0];
  if (!expected) throw new CheckError(`${posix.basename(checksums)} has no checksum for ${file}`);
  const bytes = await get(archive);
  const actual = hash("sha256", bytes);
  if (actual !== expected.toLowerCase()) throw new CheckError(`the checksum of ${file} is ${actual}, not ${expected}`);
  const program = join(work, posix.basename(member));
  if (file.endsWith(".zip")) {
    const { unzipSync } = await import("./esm-SAPH4FWI.js");
    const content = unzipSync(bytes, { filter: (entry) => entry.name === member })[member];
    if (content) writeFileSync(program, content);
  } else {
    const { extract } = await import("./index.min-42FKFHWA.js");
    writeFileSync(join(work, file), bytes);
    await extract({ file: join(work, file), cwd: work, strip: member.split("/").length - 1, strict: true }, [member]);
  }
  if (!lstatSync(program, { throwIfNoEntry: false })?.isFile()) throw new CheckError(`${file} holds no ${member}`);
  return program;
}
function withoutLogin(address) {
  return address.replace(/\/\/[^/]*@/, "//");
}
async function download(address) {
  const start = new URL(address);
  const retries = new Retries();
  const attempt = (url) => {
    const authorization = url.origin === start.origin ? ownCredentials(start) : void 0;
    return send(url, { headers: { authorization }, maxBytes: MAX_DOWNLOAD_BYTES, timeoutMs: DOWNLOAD_TIMEOUT_MS });
  };
  try {
    const hop = (url) => retries.run(url.host, () => attempt(url).then(requireService));
    const { status, body } = await followRedirects(start, hop);
    if (status !== 200) throw new Error(`HTTP ${status}`);
    return body;
  } catch (error) {
    throw new CheckError(`cannot download ${withoutLogin(address)}: ${messageOf(error)}`);
  }
}

// src/tools/install.ts
async function install(name, progress) {
  const { pinned, mirrorVariable, downloads, variable } = CATALOG[name];
  const mirror = process.env[mirrorVariable];
  const conda = mirror ? void 0 : ["micromamba", "mamba", "conda"].map(findOnPath).find(Boolean);
  const address = mirror || downloads;
  const path = installedPath(name);
  const work = scratchFolder();
  try {
    progress?.(
      `Installing ${name} ${pinned} from ${conda ? "conda-forge" : withoutLogin(address)} into ${dirname(path)}`
    );
    const program = await (conda ? fromCondaForge(name, conda, work) : downloadRelease(name, address, work));
    await putInPlace(name, program, path);
    return { path, version: pinned, source: "tools folder" };
  } catch (error) {
    const remedy = `Put ${name} on PATH, name it in ${variable}, or set ${mirrorVariable} to an address with its releases.`;
    throw new CheckError(`cannot install ${name} ${pinned}: ${messageOf(error)}
${remedy}`);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
async function fromCondaForge(name, conda, work) {
  const { condaPackage, pinned } = CATALOG[name];
  const prefix = join2(work, "environment");
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, `${condaPackage}==${pinned}`];
  const env = { ...process.env, ...proxyEnvironment() };
  const { exitCode, stdout, stderr } = await runProcess(conda, args, { cwd: work, env });
  if (exitCode !== 0) throw new CheckError(`${basename(conda)} failed: ${(stderr || stdout.toString()).trim()}`);
  const program = ["bin", "Library/bin"].map((folder) => join2(prefix, folder, executable(name))).find(existsSync);
  if (!program) throw new CheckError(`the package ${condaPackage} holds no ${name}`);
  return program;
}
async function putInPlace(name, program, path) {
  chmodSync(program, 493);
  mkdirSync(dirname(path), { recursive: true });
  const staging = mkdtempSync(join2(dirname(path), "incoming-"));
  const cleanUp = () => rmSync(staging, { recursive: true, force: true });
  process.once("exit", cleanUp);
  try {
    const staged = join2(staging, basename(path));
    copyFileSync(program, staged);
    const version = await askVersion(name, staged);
    if (version !== CATALOG[name].pinned) throw new CheckError(`the program that arrived is version ${version}`);
    renameSync(staged, path);
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}
export {
  install
};
