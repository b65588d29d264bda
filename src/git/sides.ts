import { resolve } from "node:path";
import { CheckError } from "../support/errors.js";
import type { Snapshot } from "./file-tree.js";
import { folderSnapshot } from "./folder-snapshot.js";
import { Repository } from "./repository.js";
import type { SideOptions } from "./side-options.js";

export interface Sides {
  base: Snapshot;
  head: Snapshot;
  /** Absent when both sides are folders. */
  repository?: Repository;
  /** The repository's root, or else the head folder. */
  root: string;
}

/** The two sides of a change. Each is a ref or a folder; the head defaults to the work tree. */
export async function openSides(options: SideOptions): Promise<Sides> {
  const { cwd = process.cwd(), baseDir, headDir, offline } = options;
  refuseRefWithFolder(options);
  const folder = (path: string) => folderSnapshot(resolve(cwd, path), path);
  if (baseDir !== undefined && headDir !== undefined) {
    return { base: await folder(baseDir), head: await folder(headDir), root: resolve(cwd, headDir) };
  }
  const repository = await Repository.open(resolve(cwd), { offline });
  const [base, head] = await Promise.all([
    baseDir === undefined ? baseFromGit(repository, options) : folder(baseDir),
    headDir === undefined ? headFromGit(repository, options) : folder(headDir),
  ]);
  return { base, head, repository, root: repository.root };
}

/** For commands that compare nothing: the head stands on both sides. */
export async function openHead(options: SideOptions, folderFlag = "--head-dir"): Promise<Sides> {
  const { cwd = process.cwd(), headDir, offline } = options;
  refuseRefWithFolder(options);
  if (headDir !== undefined) {
    const head = await folderSnapshot(resolve(cwd, headDir), headDir);
    return { base: head, head, root: resolve(cwd, headDir) };
  }
  const repository = await Repository.open(resolve(cwd), { offline, otherwise: `name a folder with ${folderFlag}` });
  const head = await headFromGit(repository, options);
  return { base: head, head, repository, root: repository.root };
}

function refuseRefWithFolder(options: SideOptions): void {
  for (const side of ["base", "head"] as const) {
    if (options[side] !== undefined && options[`${side}Dir`] !== undefined) {
      throw new CheckError(`give either --${side} or --${side}-dir, not both`);
    }
  }
}

async function baseFromGit(repository: Repository, { base, exactBase, head, headDir }: SideOptions): Promise<Snapshot> {
  const ref = base ?? (await repository.defaultBranch());
  // A folder has no history to find a merge base in.
  if (exactBase || headDir !== undefined) return repository.snapshot(ref);
  const heads = head === undefined ? repository.workTreeHeads() : ([head] as const);
  return repository.snapshot(await repository.mergeBase(ref, heads[0], ...heads.slice(1)), ref);
}

function headFromGit(repository: Repository, { head }: SideOptions): Promise<Snapshot> {
  return head === undefined ? repository.workTreeSnapshot() : repository.snapshot(head);
}
