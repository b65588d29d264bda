import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readArchive } from "../../src/sources/archive.js";
import { withoutIgnored } from "../../src/sources/ignore.js";
import { seeded } from "../support/random.js";
import { scratchFolder, writeFiles } from "../support/repository.js";
import { pathsIn, treeOf } from "../support/sources.js";

test("ignore patterns drop the same files as in `flux build artifact`", async () => {
  const folders = ["", "a/", "b/", "a/b/", "a/c/", "b/a/", "a/c/b/"];
  const files = Object.fromEntries(folders.flatMap((folder) => ["x.yaml", "y.md"].map((name) => [folder + name, ""])));
  const path = writeFiles(scratchFolder(), files);
  const output = join(scratchFolder(), "artifact.tgz");
  const random = seeded(5);
  const part = () => random.pick(["a", "b", "c", "*", "**", "x.yaml", "*.md", "[ab]", "?.yaml", "[^a]"]);
  const pattern = () =>
    random.pick(["", "", "!"]) +
    random.pick(["", "/"]) +
    Array.from({ length: 1 + random.below(3) }, part).join("/") +
    random.pick(["", "", "/"]);

  const differences = [];
  for (let round = 0; round < 120; round++) {
    const patterns = Array.from({ length: 1 + random.below(3) }, pattern);
    execFileSync("flux", ["build", "artifact", "--path", path, "--output", output, `--ignore-paths=${patterns}`], {
      stdio: "pipe",
    });
    const theirs = pathsIn(await readArchive(readFileSync(output)));
    const ours = pathsIn(await withoutIgnored(treeOf(files), patterns.join("\n"))).filter((file) => file in files);
    if (`${ours}` !== `${theirs}`)
      differences.push(
        `${patterns.join(" ")}: ${Object.keys(files).filter((file) => ours.includes(file) !== theirs.includes(file))}`,
      );
  }
  expect(differences).toEqual([]);
});
