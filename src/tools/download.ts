import { hash } from "node:crypto";
import { lstatSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import { followRedirects, ownCredentials, requireService, send } from "../support/http.js";
import { Retries } from "../support/retries.js";
import { CATALOG, type ToolName } from "./catalog.js";
import { DOWNLOAD_TIMEOUT_MS, MAX_DOWNLOAD_BYTES } from "./limits.js";

const GO_NAMES: Record<string, string> = { win32: "windows", x64: "amd64", ppc64: "ppc64le" };
const goName = (name: string) => GO_NAMES[name] ?? name;

/** Downloads the pinned release, verifies it against its published checksum, and unpacks the program into `work`. */
export async function downloadRelease(name: ToolName, address: string, work: string): Promise<string> {
  if (!URL.canParse(address)) throw new CheckError(`${CATALOG[name].mirrorVariable} is not a URL`);
  const { archive, checksums, member } = CATALOG[name].release(
    CATALOG[name].pinned,
    goName(process.platform),
    goName(process.arch),
  );
  const get = (path: string) => download(`${address.replace(/\/+$/, "")}/${path}`);
  const file = posix.basename(archive);
  const expected = (await get(checksums))
    .toString()
    .split("\n")
    .map((line) => line.trim().split(/\s+\*?/))
    .find(([, listed]) => listed === file)?.[0];
  if (!expected) throw new CheckError(`${posix.basename(checksums)} has no checksum for ${file}`);
  const bytes = await get(archive);
  const actual = hash("sha256", bytes);
  if (actual !== expected.toLowerCase()) throw new CheckError(`the checksum of ${file} is ${actual}, not ${expected}`);

  const program = join(work, posix.basename(member));
  if (file.endsWith(".zip")) {
    const { unzipSync } = await import("fflate");
    const content = unzipSync(bytes, { filter: (entry) => entry.name === member })[member];
    if (content) writeFileSync(program, content);
  } else {
    const { extract } = await import("tar");
    writeFileSync(join(work, file), bytes);
    await extract({ file: join(work, file), cwd: work, strip: member.split("/").length - 1, strict: true }, [member]);
  }
  if (!lstatSync(program, { throwIfNoEntry: false })?.isFile()) throw new CheckError(`${file} holds no ${member}`);
  return program;
}

export function withoutLogin(address: string): string {
  return address.replace(/\/\/[^/]*@/, "//");
}

async function download(address: string): Promise<Buffer> {
  const start = new URL(address);
  const retries = new Retries();
  const attempt = (url: URL) => {
    const authorization = url.origin === start.origin ? ownCredentials(start) : undefined;
    return send(url, { headers: { authorization }, maxBytes: MAX_DOWNLOAD_BYTES, timeoutMs: DOWNLOAD_TIMEOUT_MS });
  };
  try {
    const hop = (url: URL) => retries.run(url.host, () => attempt(url).then(requireService));
    const { status, body } = await followRedirects(start, hop);
    if (status !== 200) throw new Error(`HTTP ${status}`);
    return body;
  } catch (error) {
    throw new CheckError(`cannot download ${withoutLogin(address)}: ${messageOf(error)}`);
  }
}
