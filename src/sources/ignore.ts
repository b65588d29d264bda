import { type FileEntry, FileTree } from "../git/file-tree.js";
import { compareText } from "../support/collections.js";
import { decodeText } from "../support/text.js";
import { nameMatcher } from "./wildcard.js";

interface Rule {
  keeps: boolean;
  /** `folder` holds the parts of the path that lead to `name`. */
  matches(folder: readonly string[], name: string, isFolder: boolean): boolean;
}

const dropping = (names: RegExp, folders: RegExp): Rule => ({
  keeps: false,
  matches: (_folder, name, isFolder) => names.test(name) || (isFolder && folders.test(name)),
});

const GIT_FILES = dropping(/^\.git(?:ignore|modules|attributes)$/, /^\.git$/);

/** Flux applies these only while the user has no pattern at all. */
const CLUTTER = dropping(
  /\.(?:jpe?g|gif|png|wmv|flv|tar\.gz|zip)$|^(?:\.(?:travis|gitlab-ci|drone|goreleaser)\.yml|\.(?:sops|flux)\.yaml|appveyor\.yml|cloudbuild\.yaml|codeship-(?:services|steps)\.yml)$/,
  /^\.(?:github|circleci)$/,
);

/**
 * The files that source-controller would archive. Unlike git, it judges each file alone, by the last rule that matches
 * the file or a folder above it, so `!` can bring back a file from an ignored folder; hence no gitignore library.
 * Submodules stay, so that a path inside one can be told from a missing one.
 */
export async function withoutIgnored(tree: FileTree, specIgnore = ""): Promise<FileTree> {
  const own = [...(await ignoreFileRules(tree)), ...parseRules(specIgnore, [])];
  const rules = [GIT_FILES, ...(own.length > 0 ? own : [CLUTTER])];
  const kept: FileEntry[] = [];
  let dropped = 0;

  const visit = (path: string, parts: string[], inherited: number): void => {
    const start = path === "" ? 0 : path.length + 1;
    const before = kept.length;
    const { files, folders } = tree.children(path);
    for (const file of files) {
      const rule = lastMatch(rules, inherited, parts, file.path.slice(start), file.type === "submodule");
      if (file.type !== "symlink" && rules[rule]?.keeps !== false) kept.push(file);
      else dropped++;
    }
    for (const folder of folders) {
      const name = folder.slice(start);
      visit(folder, [...parts, name], lastMatch(rules, inherited, parts, name, true));
    }
    if (kept.length === before && path !== "" && rules[inherited]?.keeps !== false) kept.push(emptyFolder(path));
  };

  visit("", [], -1);
  return dropped === 0 ? tree : new FileTree(kept);
}

function lastMatch(rules: Rule[], inherited: number, folder: string[], name: string, isFolder: boolean): number {
  let index = rules.length - 1;
  while (index > inherited && !rules[index]?.matches(folder, name, isFolder)) index--;
  return index;
}

/** A folder that lost all its files is still archived: a Kustomization on it prunes everything instead of failing. */
function emptyFolder(path: string): FileEntry {
  return { path: `${path}/.gitkeep`, type: "file", id: "empty", read: () => Promise.resolve(Buffer.alloc(0)) };
}

/** Outer files first, so that inner ones win. */
async function ignoreFileRules(tree: FileTree): Promise<Rule[]> {
  const found: FileEntry[] = [];
  const folders = [""];
  for (const folder of folders) {
    const entry = tree.entry(folder === "" ? ".sourceignore" : `${folder}/.sourceignore`);
    if (entry?.type === "file") found.push(entry);
    for (const child of tree.children(folder).folders) folders.push(child);
  }
  const homes = found.map((entry) => ({ entry, home: entry.path.split("/").slice(0, -1) }));
  homes.sort((a, b) => a.home.length - b.home.length || compareText(a.entry.path, b.entry.path));
  const rules = await Promise.all(
    homes.map(async ({ entry, home }) => parseRules(decodeText(await entry.read()), home)),
  );
  return rules.flat();
}

function parseRules(text: string, home: string[]): Rule[] {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "" && !line.startsWith("#"))
    .map((line) => parseRule(line, home));
}

function parseRule(line: string, home: string[]): Rule {
  const keeps = line.startsWith("!");
  const pattern = (line.endsWith("\\ ") ? line : line.trimEnd()).slice(keeps ? 1 : 0);
  const foldersOnly = pattern.endsWith("/");
  const test = placeMatcher(foldersOnly ? pattern.slice(0, -1) : pattern, home.length);
  return {
    keeps,
    matches: (folder, name, isFolder) =>
      (isFolder || !foldersOnly) && home.every((part, index) => folder[index] === part) && test(folder, name),
  };
}

function placeMatcher(pattern: string, depth: number): (folder: readonly string[], name: string) => boolean {
  if (!pattern.includes("/")) {
    const matchesName = nameMatcher(pattern);
    return (_folder, name) => matchesName(name);
  }
  const parts = pattern.split("/").filter((part) => part !== "");
  if (parts.some((part) => part !== "**" && part.includes("**"))) return () => false;
  // As in go-git, `**` skips to the first name that fits and tries no later one, and at the end it adds nothing.
  const steps = parts.flatMap((part, index) =>
    part === "**" ? [] : [{ skips: parts[index - 1] === "**", matches: nameMatcher(part) }],
  );
  return (folder, name) => {
    let at = depth;
    for (const { skips, matches } of steps) {
      while (skips && at < folder.length && !matches(folder[at] ?? "")) at++;
      if (at > folder.length || !matches(folder[at++] ?? name)) return false;
    }
    return at > folder.length;
  };
}
