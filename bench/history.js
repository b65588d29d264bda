// Checks the newest commits of some clones, each against its parent, and keeps the reports.
// Usage: history.js --out FOLDER [--count N] [--head REF] [--variant GLOB]... [--render-all] [--library FILE] CLONE...
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const { values: options, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string" },
    count: { type: "string", default: "50" },
    head: { type: "string", default: "HEAD" },
    variant: { type: "string", multiple: true },
    "render-all": { type: "boolean" },
    library: { type: "string", default: "dist/index.js" },
  },
});
if (!options.out) throw new Error("--out names the folder for the reports");
const { check } = await import(pathToFileURL(resolve(options.library)).href);

/** The first-parent commits, newest first, that change a YAML file with a `kind` outside the hidden folders. */
function manifestCommits(cwd, count) {
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  const log = git("log", "--first-parent", "--min-parents=1", "--format=%H", options.head);
  const commits = [];
  for (const commit of log.split("\n").filter(Boolean)) {
    const changed = git("diff-tree", "-r", "-z", "--name-only", `${commit}^`, commit).split("\0");
    const files = changed.filter((path) => /^[^.].*\.ya?ml$/.test(path));
    const search = ["--literal-pathspecs", "grep", "-q", "^kind:", commit, `${commit}^`, "--", ...files];
    if (files.length > 0 && spawnSync("git", search, { cwd }).status === 0) commits.push(commit);
    if (commits.length === count) break;
  }
  return commits;
}

mkdirSync(options.out, { recursive: true });
for (const cwd of clones) {
  for (const commit of manifestCommits(cwd, Number(options.count))) {
    const name = `${basename(cwd)}@${commit.slice(0, 10)}`;
    const file = join(options.out, `${name}.json`);
    if (existsSync(file)) continue;
    const sides = { cwd, base: `${commit}^`, head: commit };
    const settings = { offline: true, variants: options.variant, renderAll: options["render-all"] };
    const report = await check({ ...sides, ...settings }).catch((error) => ({ failure: error.message }));
    writeFileSync(file, JSON.stringify(report));
    console.log(name, report.findings?.map(({ severity, rule }) => `${severity}:${rule}`).join(" ") ?? "not checked");
  }
}
