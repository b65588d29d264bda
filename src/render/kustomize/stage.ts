import { posix } from "node:path";
import type { FileEntry, FileTree } from "../../git/file-tree.js";
import { screenYaml } from "../../kube/yaml.js";
import { compareText, sortedBy } from "../../support/collections.js";
import { CheckError } from "../../support/errors.js";
import { decodeText } from "../../support/text.js";
import { artifactPath, type Failure } from "./failure.js";
import { MAX_PARSED_FILE_BYTES } from "./limits.js";
import { Omissions } from "./omissions.js";
import { probePath } from "./probe.js";

/** The folder of a stage that holds the unit's own source. Each remote entry gets another beside it. */
export const SOURCE_FOLDER = "source";

/** A tree, and the folder of the stage in which its files stand. */
export interface Mount {
  tree: FileTree;
  folder: string;
  /** Absent for the unit's own source. */
  url?: string;
}

export interface Place {
  mount: Mount;
  path: string;
}

export const stagedPath = ({ mount, path }: Place): string => posix.join(mount.folder, path);

/** How a message names the place. */
export function describePlace({ mount, path }: Place): string {
  return mount.url === undefined ? artifactPath(path) : `${path || "."} (of ${mount.url})`;
}

export function inFile(file: Place, line: number | undefined, failure: Failure): Failure {
  if (file.mount.url === undefined) return { ...failure, location: { file: file.path, line } };
  return { ...failure, message: `${describePlace(file)}: ${failure.message}` };
}

/** The files that one run of kustomize gets to see, and what was learnt while they were gathered. */
export class Stage {
  /** By staged path. */
  readonly copies = new Map<string, FileEntry>();
  /** By staged path. These take the place of copies. */
  readonly rewritten = new Map<string, string>();
  /** By staged path. Screening may parse a file whole, so for resources it waits until a build is due. */
  readonly unscreened = new Map<string, Place>();
  /** The staged paths of the files that generators of Secrets read. */
  readonly secretFiles = new Set<string>();
  /** The place that each rewritten entry names. */
  readonly entries = new Map<string, Place>();
  /** What was seen at each path of the source that the build names, and at each remote address. */
  readonly probes = new Map<string, string>();
  readonly remoteProbes = new Map<string, string>();
  /** The paths of the source on which the build depends, for people to read. */
  readonly inputs = new Set<string>();
  readonly doubts = new Set<string>();
  readonly omissions = new Omissions();
  needsSchema = false;
  private readonly failures: Failure[] = [];

  /** The same whatever the order in which files arrived. One that Flux would meet too comes first. */
  get failure(): Failure | undefined {
    const line = ({ location }: Failure) => String(location?.line ?? 0).padStart(9);
    return sortedBy(this.failures, (it) => `${it.kind} ${it.location?.file ?? ""} ${line(it)} ${it.message}`)[0];
  }

  fail(failure: Failure): void {
    this.failures.push(failure);
  }

  /** Notes a `CheckError` as the failure of the build. */
  async parsing<T>(file: Place, action: () => Promise<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      this.fail(inFile(file, error.location?.line, { kind: "broken", message: error.reason }));
      return undefined;
    }
  }

  /** Notes a failure for YAML that kustomize must not be given. */
  async passesScreen(file: Place): Promise<boolean | undefined> {
    const text = await file.mount.tree.readText(file.path);
    return this.parsing(file, () => {
      screenYaml(text, file.path);
      return Promise.resolve(true);
    });
  }

  /** Records that the build depends on what is, or is not, at this place. */
  probe({ mount, path }: Place): void {
    if (mount.url !== undefined) return;
    this.probes.set(path, probePath(mount.tree, path));
    if (!mount.tree.isFolder(path)) this.inputs.add(path);
  }

  copy(place: Place): void {
    const entry = place.mount.tree.entry(place.path);
    if (entry) this.copies.set(stagedPath(place), entry);
  }

  async readText({ mount, path }: Place): Promise<string> {
    const bytes = await mount.tree.read(path);
    if (bytes.length <= MAX_PARSED_FILE_BYTES) return decodeText(bytes);
    throw new CheckError(`is larger than the limit of ${MAX_PARSED_FILE_BYTES / 2 ** 20} MiB`, { file: path });
  }
}

export const sortedEntries = (probes: Map<string, string>): [string, string][] =>
  [...probes].sort(([a], [b]) => compareText(a, b));
