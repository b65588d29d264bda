import { Minimatch } from "minimatch";
import type { NamedCommit } from "./remotes.js";

const RELEASE_LINE =
  /(?:^|\/)(?:v|(?:release|stable|maint|support|lts)[a-z]*[-_/]v?|(?=\d+\.))(\d+(?:\.\d+)*)(?:\.x)?$/i;

/**
 * The highest version among the refs (given by full name) that match a glob, under its short name. A remote's branch
 * also matches without the remote's name, since CI checkouts have no local branches. On a tie, the earlier ref wins.
 * Where `target` names a release line, as `release-1.2` does, later lines are left out: nobody upgrades from them to it.
 */
export function highestVersion(refs: NamedCommit[], pattern: string, target = ""): NamedCommit | undefined {
  const glob = new Minimatch(pattern, { dot: true, nonegate: true, nocomment: true });
  const { compare } = new Intl.Collator("en", { numeric: true });
  const line = RELEASE_LINE.exec(target)?.[1];
  return refs
    .filter(({ name }) => !name.endsWith("/HEAD") && [name, shortName(name), bareName(name)].some((n) => glob.match(n)))
    .map(({ name, commit }) => ({ ref: { name: shortName(name), commit }, ...readVersion(bareName(name)) }))
    .filter(({ version }) => !line || compare(version.split(/\D/, line.split(".").length).join("."), line) <= 0)
    .sort((a, b) => Number(b.released) - Number(a.released) || compare(b.version, a.version) || compare(b.rest, a.rest))
    .at(0)?.ref;
}

const shortName = (name: string) => name.replace(/^refs\/(tags|heads|remotes)\//, "");
const bareName = (name: string) => name.replace(/^refs\/(tags|heads|remotes\/[^/]+)\//, "");

function readVersion(name: string): { version: string; rest: string; released: boolean } {
  const [, version = "", rest = name] = /(\d+(?:\.\d+)+)(.*)/.exec(name) ?? /(\d+(?:[-_]\d+)*)(.*)/.exec(name) ?? [];
  const semverPrerelease = version.split(".").length === 3 && rest.startsWith("-");
  return {
    version,
    rest,
    released: !semverPrerelease && !/^[-._]?(alpha|beta|rc|pre|dev|snapshot|nightly)/i.test(rest),
  };
}
