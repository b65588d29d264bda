// What a user would run instead of prunecheck.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments } from "yaml";
import { git, prunecheck, timed } from "./measure.js";

export function baseline({ repo, base, head, path, plain }, { scratch, cache }) {
  const [before, after] = [base, head].map((ref) => checkOut(repo, ref, scratch()));
  if (plain) return { name: "the plain command", ...timed(plain, [], { cwd: after, shell: true }) };
  if (path && !spawnSync("flux-local", ["--help"]).error) {
    const args = ["diff", "ks", "--all-namespaces", "--path", join(after, path), "--path-orig", join(before, path)];
    return { name: "flux-local", ...timed("flux-local", args, { cwd: after }) };
  }
  const { kustomize } = JSON.parse(prunecheck(["tools", "status", "--format", "json"], { cache }).stdout);
  const builds = [before, after]
    .flatMap((side) => unitFolders(side, cache))
    .map((folder) => timed(kustomize.path, ["build", "--load-restrictor", "LoadRestrictionsNone", folder]).seconds);
  return { name: `${builds.length} serial kustomize builds`, seconds: builds.reduce((sum, time) => sum + time, 0) };
}

function checkOut(repo, ref, folder) {
  git(repo, "clone", "--quiet", "--shared", "--no-checkout", ".", folder);
  git(folder, "checkout", "--quiet", git(repo, "rev-parse", `${ref}^{commit}`).trim());
  return folder;
}

function unitFolders(cwd, cache) {
  const { stdout } = prunecheck(["render", "--offline", "--kind", "Kustomization"], { cwd, cache });
  return parseAllDocuments(stdout)
    .map((unit) => join(cwd, unit.getIn(["spec", "path"]) ?? ""))
    .filter((folder) => existsSync(join(folder, "kustomization.yaml")));
}
