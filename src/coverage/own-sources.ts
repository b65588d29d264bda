// Finds the folder behind a source that may be this repository, although neither its URL nor `sources` says so.
import { posix } from "node:path";
import { searchedFolders } from "../discovery/layout.js";
import { type Publication, publicationsIn } from "../discovery/publications.js";
import { folderOf, isWithin } from "../discovery/scan.js";
import type { FileTree } from "../git/file-tree.js";
import type { KubeObject } from "../kube/object.js";
import { holdsUnknown, PLACEHOLDERS } from "../kube/placeholder.js";
import { repositoryName, withScheme } from "../sources/address.js";
import { folderForUrl } from "../sources/url-pattern.js";
import { getOrCreate, groupBy, uniqueBy } from "../support/collections.js";
import { fieldsAt, textAt } from "../support/data.js";
import { foldersMeantBy } from "./reach.js";

/** What a unit takes from a source. */
export interface SourceUse {
  /** The path or the chart's name, in the form of `treePath`; empty for the whole artifact. */
  path: string;
  isChart: boolean;
}

/** A source that would be fetched, with all that is taken from it. */
export interface Suspect {
  kind: string;
  source?: KubeObject;
  uses: SourceUse[];
}

/** A repository whose folders may stand behind a source. */
export interface Home {
  tree: FileTree;
  /** The addresses under which it is known. */
  urls: string[];
  /** The folder from which the cluster is bootstrapped, if it is in this repository. */
  root?: string;
  /** The configuration says that a fleet applies this repository, so one of that fleet's sources must be it. */
  isTenant: boolean;
  /** Whether a unit reads the folder from another source. */
  isRead(folder: string): boolean;
}

export interface Guess {
  /** "" is the whole repository. */
  folder: string;
  /** Why the folder can be taken for the source. Absent where the evidence is only enough for advice. */
  evidence?: string;
  publishedBy?: string;
}

/** Folders of these names are found in any repository. */
const COMMON_NAME =
  /^(apps?|bases?|charts?|clusters?|components|configs?|controllers|crds?|default|deploy(ments?)?|dev(elopment)?|envs?|environments|flux|helm|infra(structure)?|install|k8s|kubernetes|kustomize|local|manifests|overlays?|prod(uction)?|stag(e|ing)|test)$/;

/** In these registries, the first folder is the publisher's name. */
const SHARED_REGISTRY =
  /^(ghcr\.io|(\S+\.)?docker\.io|quay\.io|registry\.gitlab\.com|registry\.k8s\.io|codeberg\.org)\//;

/** The folders that could stand for the source. One with `evidence` is the only one. */
export async function guessFolders(suspect: Suspect, home: Home): Promise<Guess[]> {
  // Most sources are other people's charts at a version, and those need no pipeline to be read.
  const isReleasedChart = isPinned(suspect.source) && suspect.uses.every(({ isChart }) => isChart) && !home.isTenant;
  const published = isReleasedChart ? undefined : await publishedFolder(suspect, home);
  if (published) return [published];
  const folders = likelyFolders(suspect, home);
  const fitting = folders.filter((folder) => suspect.uses.every((use) => fits(home.tree, folder, use)));
  const [only, second] = fitting;
  const evidence = only !== undefined && second === undefined ? evidenceFor(only, suspect, home) : undefined;
  return (fitting.length > 0 ? fitting : folders).map((folder) => ({ folder, evidence }));
}

const publications = new WeakMap<FileTree, Map<string, Promise<Publication[]>>>();

/** The folders that the repository's pipelines push to the source's URL. */
export async function publicationsTo(source: KubeObject | undefined, { tree, urls }: Pick<Home, "tree" | "urls">) {
  if (source?.kind !== "OCIRepository") return [];
  const known = getOrCreate(publications, tree, () => new Map<string, Promise<Publication[]>>());
  const projects = projectsOf(urls);
  const found = (projects.length > 0 ? projects : [undefined]).map((project) =>
    getOrCreate(known, project ?? "", () => publicationsIn(tree, project)),
  );
  return (await Promise.all(found)).flat().flatMap((publication) => {
    const folder = folderForUrl(publication.pattern, publication.folder, addressOf(source));
    return folder === undefined ? [] : [{ ...publication, folder }];
  });
}

async function publishedFolder({ source, uses }: Suspect, home: Home): Promise<Guess | undefined> {
  const { tree } = home;
  const matching = (await publicationsTo(source, home)).filter(({ folder, pattern, isExact }) => {
    if (isExact) return uses.some((use) => fits(tree, folder, use));
    if (isOfAnotherOwner(source, home.urls)) return false;
    // Such a pattern also matches the artifacts of others, and every folder fits the path "./".
    const tells = /\w$/.test(pattern) || uses.some(({ path }) => path !== "") || isNamedIn(source, folder);
    return tells && uses.every((use) => fits(tree, folder, use) && !home.isRead(posix.join(folder, use.path)));
  });
  const exact = matching.filter(({ isExact }) => isExact);
  const [only, second] = uniqueBy(exact.length > 0 ? exact : matching, ({ folder }) => folder);
  if (!only || second) return undefined;
  return {
    folder: only.folder,
    evidence: `${only.file} publishes the artifact`,
    publishedBy: only.isExact ? only.file : undefined,
  };
}

function likelyFolders({ kind, source, uses }: Suspect, { tree, urls }: Home): string[] {
  const found = uses.flatMap((use) => {
    const isWhole = use.path === "";
    const mayBeOurs = isNamesake(source, urls) || isVariable(addressOf(source));
    const whole = (isWhole ? mayBeOurs && !use.isChart : fits(tree, "", use)) ? [""] : [];
    // A Git repository is served from its root, while a pipeline may pack any folder into an artifact.
    if (kind === "GitRepository" || (!isWhole && whole.length > 0)) return whole;
    if (isWhole) {
      const named = foldersNamed(tree, segmentsOf(source).at(-1) ?? "").filter((it) => fits(tree, it, use));
      return named.length > 0 ? closest(named, source) : whole;
    }
    const fitting = foldersHolding(tree, use.path).filter((folder) => fits(tree, folder, use));
    const fitsAll = fitting.filter((folder) => uses.every((other) => fits(tree, folder, other)));
    return fitsAll.length === 1 ? fitsAll : fitting.filter((it) => fitting.length === 1 || isNamedIn(source, it));
  });
  return [...new Set(found)];
}

/** The folders whose paths end like the URL for the longest. */
function closest(folders: string[], source: KubeObject | undefined): string[] {
  const longest = Math.max(...folders.map((folder) => sharedEnd(folder, source)));
  return folders.filter((folder) => sharedEnd(folder, source) === longest);
}

function sharedEnd(folder: string, source: KubeObject | undefined): number {
  const [names, segments] = [folder.toLowerCase().split("/").reverse(), segmentsOf(source).reverse()];
  return [...names, undefined].findIndex((name, index) => name === undefined || name !== segments[index]);
}

/** Paths fit by chance too, as `./deploy` does, so something more has to speak for the folder. */
function evidenceFor(folder: string, { kind, source, uses }: Suspect, home: Home): string | undefined {
  // A chart repository serves many charts, each at a version of its own.
  if (kind === "HelmRepository") return undefined;
  const address = addressOf(source);
  if (home.urls.some((url) => repositoryName(url) === repositoryName(address)) && kind === "GitRepository") {
    return "the URL is this repository's";
  }
  const paths = [...new Set(uses.map(({ path }) => path))].filter((path) => path !== "" && !isVariable(path));
  const isAside = !searchedFolders(home.tree).includes(uses.some((it) => it.isChart) ? folderOf(folder) : folder);
  if (isAside || uses.every(({ path }) => home.isRead(posix.join(folder, path)))) return undefined;
  const isOurs = isNamesake(source, home.urls);
  if (paths.length === 0) return folder !== "" && isOurs ? "the URL names this repository and the folder" : undefined;
  const fit = `${paths.slice(0, 3).join(", ")}${paths.length > 3 ? " and more" : ""} ${paths.length > 1 ? "fit" : "fits"}`;
  const isNameKnown = projectsOf(home.urls).length > 0;
  if (kind === "GitRepository") {
    const mayBeOurs = isOurs || !isNameKnown || isVariable(segmentsOf(source).at(-1) ?? address);
    if (isVariable(address) && mayBeOurs) return `the URL is not known, and ${fit}`;
    // A tenant's clone may be a fork or a mirror.
    return home.isTenant && mayBeOurs ? fit : undefined;
  }
  if (!isOurs && isOfAnotherOwner(source, home.urls)) return undefined;
  const isRare = (path: string) => path.includes("/") && path.split("/").some((name) => !COMMON_NAME.test(name));
  const holdsRoot = !source && home.root !== undefined && isWithin(home.root, folder);
  const isKin = isOurs || holdsRoot || isNamedIn(source, folder) || isVariable(segmentsOf(source).at(-1) ?? "");
  return isKin || paths.some(isRare) ? `${fit} no other folder` : undefined;
}

/** A pinned source takes a change only after a later merge moves the pin. */
export function isPinned(source: KubeObject | undefined, chartVersion?: string): boolean {
  const { commit, digest, tag, name } = fieldsAt(source, "spec", "ref");
  const pin = source?.kind === "HelmRepository" ? chartVersion : (commit ?? digest ?? name ?? tag);
  return (
    typeof pin === "string" &&
    !holdsUnknown(pin) &&
    !pin.includes("${") &&
    /^((refs\/tags\/)?v?\d+\.\d+\.\d+\S*|(sha256:)?[0-9a-f]{40,})$/.test(pin)
  );
}

/** A word in capitals, such as `REPO_URL`, is filled in by a script. */
export const isVariable = (text: string): boolean =>
  holdsUnknown(text) || /\$\{|\{\{/.test(text) || /^[A-Z_][A-Z\d_]+$/.test(text);

const addressOf = (source: KubeObject | undefined) =>
  textAt(source, "spec", "url") ?? textAt(source, "spec", "bucketName") ?? "";

/** The names between the slashes, without the host. */
function segmentsOf(source: KubeObject | undefined): string[] {
  const address = addressOf(source);
  const names = repositoryName(address).replace(PLACEHOLDERS, "${unknown}").split("/");
  return hasHost(address) ? names.slice(1) : names;
}

const hasHost = (url: string) => /^(?!file:)[a-z+]+:\/\//i.test(withScheme(url));

/** The paths that the repository has on its forges, such as `team/fleet`. */
function projectsOf(urls: string[]): string[] {
  const paths = urls.filter(hasHost).map((url) => repositoryName(url).replace(/^[^/]*\/?/, ""));
  return [...new Set(paths.filter((path) => path !== "" && !isVariable(path)))];
}

function isNamesake(source: KubeObject | undefined, urls: string[]): boolean {
  return projectsOf(urls).some((project) => segmentsOf(source).includes(posix.basename(project)));
}

function isOfAnotherOwner(source: KubeObject | undefined, urls: string[]): boolean {
  const [publisher = ""] = segmentsOf(source);
  const owners = projectsOf(urls).map((project) => project.split("/")[0]);
  const isShared = SHARED_REGISTRY.test(repositoryName(addressOf(source)));
  return isShared && owners.length > 0 && !isVariable(publisher) && !owners.includes(publisher);
}

function isNamedIn(source: KubeObject | undefined, folder: string): boolean {
  return folder !== "" && segmentsOf(source).includes(posix.basename(folder).toLowerCase());
}

function fits(tree: FileTree, folder: string, { path, isChart }: SourceUse): boolean {
  return foldersMeantBy(tree, folder, path).some((found) => isChart === tree.isFile(posix.join(found, "Chart.yaml")));
}

const folderIndexes = new WeakMap<FileTree, Map<string, string[]>>();

/** Every folder but the root, sorted, by its name in lower case. */
function foldersByName(tree: FileTree): Map<string, string[]> {
  return getOrCreate(folderIndexes, tree, () => {
    const folders = [""];
    for (const parent of folders) folders.push(...tree.children(parent).folders);
    return groupBy(folders.slice(1).sort(), (folder) => posix.basename(folder).toLowerCase());
  });
}

const foldersNamed = (tree: FileTree, name: string) => foldersByName(tree).get(name.toLowerCase()) ?? [];

/** The folders, other than the root, below which the path may lie. */
function foldersHolding(tree: FileTree, path: string): string[] {
  if (holdsUnknown(path) || /[{<]/.test(path)) return [...foldersByName(tree).values()].flat().sort();
  const found = foldersNamed(tree, posix.basename(path)).filter((folder) => folder.endsWith(`/${path}`));
  return found.map((folder) => folder.slice(0, -path.length - 1)).sort();
}
