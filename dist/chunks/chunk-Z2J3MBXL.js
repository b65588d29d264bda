import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  folderSnapshot
} from "./chunk-ELAYK3PN.js";
import {
  Repository
} from "./chunk-LOVOGVWH.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

// src/git/sides.ts
import { resolve } from "node:path";
async function openSides(options) {
  const { cwd = process.cwd(), baseDir, headDir, offline } = options;
  refuseRefWithFolder(options);
  const folder = (path) => folderSnapshot(resolve(cwd, path), path);
  if (baseDir !== void 0 && headDir !== void 0) {
    return { base: await folder(baseDir), head: await folder(headDir), root: resolve(cwd, headDir) };
  }
  const repository = await Repository.open(resolve(cwd), { offline });
  const [base, head] = await Promise.all([
    baseDir === void 0 ? baseFromGit(repository, options) : folder(baseDir),
    headDir === void 0 ? headFromGit(repository, options) : folder(headDir)
  ]);
  return { base, head, repository, root: repository.root };
}
async function openHead(options, folderFlag = "--head-dir") {
  const { cwd = process.cwd(), headDir, offline } = options;
  refuseRefWithFolder(options);
  if (headDir !== void 0) {
    const head2 = await folderSnapshot(resolve(cwd, headDir), headDir);
    return { base: head2, head: head2, root: resolve(cwd, headDir) };
  }
  const repository = await Repository.open(resolve(cwd), { offline, otherwise: `name a folder with ${folderFlag}` });
  const head = await headFromGit(repository, options);
  return { base: head, head, repository, root: repository.root };
}
function refuseRefWithFolder(options) {
  for (const side of ["base", "head"]) {
    if (options[side] !== void 0 && options[`${side}Dir`] !== void 0) {
      throw new CheckError(`give either --${side} or --${side}-dir, not both`);
    }
  }
}
async function baseFromGit(repository, { base, exactBase, head, headDir }) {
  const ref = base ?? await repository.defaultBranch();
  if (exactBase || headDir !== void 0) return repository.snapshot(ref);
  const heads = head === void 0 ? repository.workTreeHeads() : [head];
  return repository.snapshot(await repository.mergeBase(ref, heads[0], ...heads.slice(1)), ref);
}
function headFromGit(repository, { head }) {
  return head === void 0 ? repository.workTreeSnapshot() : repository.snapshot(head);
}

export {
  openSides,
  openHead
};
