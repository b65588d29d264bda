import { hash } from "node:crypto";
import { lstatSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import { formatBytes } from "../support/limits.js";
import { CATALOG } from "./catalog.js";
import { DOWNLOAD_TIMEOUT_MS, MAX_DOWNLOAD_BYTES } from "./limits.js";
import type { ToolName } from "./toolchain.js";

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
  const { username, password } = new URL(address);
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  const url = withoutLogin(address);
  try {
    const headers = username ? { authorization: `Basic ${login}` } : undefined;
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_DOWNLOAD_BYTES) throw new Error(`it is larger than ${formatBytes(MAX_DOWNLOAD_BYTES)}`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw new CheckError(`cannot download ${url}: ${messageOf((error as Error).cause ?? error)}`);
  }
}
