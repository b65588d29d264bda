import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readArchive } from "../../src/sources/archive.js";
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES } from "../../src/sources/limits.js";
import { seeded } from "../support/random.js";
import { archive, failureOf, pathsIn } from "../support/sources.js";

const sound = archive({
  "./a/b.yaml": "b: 1\n",
  "a/": { type: "Directory" },
  "a/empty": "",
  "é.txt": "x".repeat(2000),
});

test("gives the files of an archive", async () => {
  const tree = await readArchive(sound);
  expect(pathsIn(tree)).toEqual(["a/b.yaml", "a/empty", "é.txt"]);
  expect(await tree.readText("a/b.yaml")).toBe("b: 1\n");
});

test.each([
  ["..", { "a/../../b": "" }, "outside its folder"],
  ["an absolute path", { "/b": "" }, "outside its folder"],
  ["backslashes", { "..\\b": "" }, "outside its folder"],
  ["a symlink", { a: { type: "SymbolicLink", linkpath: "b" } }, "a link"],
  ["a hard link", { b: "", a: { type: "Link", linkpath: "b" } }, "a link"],
  ["a file that is also a folder", { a: "", "a/b": "" }, "both a file and a folder"],
])("refuses %s", async (_name, files, reason) => {
  await expect(readArchive(archive(files))).rejects.toThrow(reason);
});

test("refuses what expands hugely, also in two layers or as many entries", async () => {
  const piece = gzipSync(Buffer.alloc(MAX_ARCHIVE_BYTES / 32));
  const bomb = Buffer.concat(Array(1000).fill(piece));
  await expect(readArchive(bomb)).rejects.toThrow("expands to more than 128 MiB");
  await expect(readArchive(gzipSync(bomb))).rejects.toThrow("compressed twice");
  const header = gunzipSync(archive({ a: "" })).subarray(0, 512);
  const many = gzipSync(Buffer.alloc(512 * (MAX_ARCHIVE_ENTRIES + 1), header), { level: 1 });
  await expect(readArchive(many)).rejects.toThrow("entries");
});

test("a damaged archive is read or refused, and nothing else", async () => {
  const random = seeded(1);
  const kinds = new Set();
  for (let round = 0; round < 300; round++) {
    const tar = gunzipSync(sound);
    tar[random.below(tar.length)] = random.below(256);
    const bytes = gzipSync(random.chance() ? tar : tar.subarray(0, random.below(tar.length)));
    kinds.add((await failureOf(readArchive(random.chance(0.9) ? bytes : bytes.subarray(0, 40)))).kind);
  }
  expect([...kinds].sort()).toEqual(["broken", "none"]);
});
