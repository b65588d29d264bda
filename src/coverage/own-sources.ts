// Recognises a source that may be this repository, although neither its URL nor `sources` says so.
import { posix } from "node:path";

import type { FileTree } from "../git/file-tree.js";
import type { KubeObject } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { repositoryName } from "../sources/address.js";
import { getOrCreate } from "../support/collections.js";
import { fieldsAt, textAt } from "../support/data.js";
import { foldersMeantBy } from "./reach.js";

/** What a unit takes from a source. */
export interface SourceUse {
  kind: string;
  source?: KubeObject;
  /** The path or the chart's name; empty for the whole artifact. */
  path: string;
  isChart: boolean;
}

/** The folders that could stand for the source: "" is the whole repository. `ownUrls` are the repository's addresses. */
export function likelyMounts(tree: FileTree, use: SourceUse, ownUrls: string[]): string[] {
  const url = textAt(use.source, "spec", "url") ?? textAt(use.source, "spec", "bucketName") ?? "";
  const words = repositoryName(url).toLowerCase().split("/");
  const hasName = (folder: string) => words.includes(posix.basename(folder).toLowerCase());
  const isNamesake = ownUrls.some((own) => hasName(repositoryName(own))) || isVariable(url);
  const fits = (mount: string) =>
    foldersMeantBy(tree, mount, use.path).some((folder) => use.isChart === tree.isFile(`${folder}/Chart.yaml`));
  const isWhole = posix.join("/", use.path, "/") === "/";
  const whole = (isWhole ? isNamesake && !use.isChart : fits("")) ? [""] : [];
  // A Git repository is served from its root, while a pipeline may pack any folder into an artifact.
  if (use.kind === "GitRepository" || (!isWhole && whole.length > 0)) return whole;
  const folders = foldersOf(tree);
  if (isWhole) {
    const named = folders.filter((folder) => posix.basename(folder).toLowerCase() === words.at(-1) && fits(folder));
    return named.length > 0 ? named : whole;
  }
  const fitting = folders.filter(fits);
  return fitting.length === 1 ? fitting : fitting.filter(hasName);
}

/** A pinned source takes a change only after a later merge moves the pin. */
export function isPinned(source: KubeObject | undefined, chartVersion: string | undefined): boolean {
  const { commit, digest, tag } = fieldsAt(source, "spec", "ref");
  const pin = source?.kind === "HelmRepository" ? chartVersion : (commit ?? digest ?? tag);
  return typeof pin === "string" && !isVariable(pin) && /^(v?\d+\.\d+\.\d+\S*|(sha256:)?[0-9a-f]{40,})$/.test(pin);
}

const isVariable = (text: string) => holdsUnknown(text) || text.includes("${");

const folderLists = new WeakMap<FileTree, string[]>();

function foldersOf(tree: FileTree): string[] {
  return getOrCreate(folderLists, tree, () => {
    const folders = [""];
    for (const parent of folders) folders.push(...tree.children(parent).folders);
    return folders.slice(1).sort();
  });
}
