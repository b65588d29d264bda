import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A new empty folder that is removed when the test run ends. */
export function scratchFolder() {
  return mkdtempSync(join(process.env.PRUNECHECK_TEST_FOLDER, "scratch-"));
}

export function git(cwd, ...args) {
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false", "tag.gpgsign=false"];
  const flags = settings.flatMap((setting) => ["-c", setting]);
  return execFileSync("git", [...flags, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Takes `{path: content}`. Objects and lists of them are written as YAML documents; `null` deletes the file. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    if (content === null) {
      rmSync(file, { force: true, recursive: true });
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : documents(content));
    }
  }
  return folder;
}

export function documents(...objects) {
  return objects
    .flat()
    .map((object) => `---\n${JSON.stringify(object, null, 2)}\n`)
    .join("");
}

/** Commits the files and returns the commit's id. */
export function commit(folder, files, message = "Change") {
  writeFiles(folder, files);
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message", message);
  return git(folder, "rev-parse", "HEAD");
}

/** A repository with `base` on main and, checked out, a branch `change` that lays `head` over it. */
export const repository = (base, head) => released({}, base, head);

/** The same, with earlier commits on main: `releases` maps each tag to all of its files. */
export function released(releases, base, head = {}) {
  const folder = scratchFolder();
  git(folder, "init", "--quiet", "--initial-branch", "main");
  for (const [tag, files] of Object.entries(releases)) {
    commit(folder, files, tag);
    git(folder, "tag", tag);
    git(folder, "rm", "-r", "--quiet", ".");
  }
  commit(folder, base, "Base");
  git(folder, "checkout", "--quiet", "-b", "change");
  commit(folder, head);
  return folder;
}
