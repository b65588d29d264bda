import { join, resolve } from "node:path";
import { type LoadedConfig, loadConfig, NO_CONFIG } from "../config/load.js";
import type { Snapshot } from "../git/file-tree.js";
import type { Repository } from "../git/repository.js";
import { openSides } from "../git/sides.js";
import { RenderCache } from "../render/cache.js";
import type { RenderServices } from "../render/contract.js";
import { Sources } from "../render/sources/sources.js";
import { RULE_IDS } from "../rules/all.js";
import { cacheFolder } from "../support/cache-folder.js";
import { CheckError } from "../support/errors.js";
import { paced } from "../support/progress.js";
import { openToolchain } from "../tools/toolchain.js";
import type { CheckOptions } from "./options.js";

/** A ref with the configuration by which it is rendered. */
export interface Revision {
  snapshot: Snapshot;
  configuration: LoadedConfig;
  /** The file that it has itself, if any; without one it is rendered by the head's. */
  ownConfiguration?: LoadedConfig;
}

/** What every stage of one run shares. */
export interface Run {
  options: CheckOptions;
  base: Revision;
  head: Revision;
  repository?: Repository;
  /** The repository's root, or else the head folder. */
  root: string;
  services: RenderServices;
  notes: string[];
}

/** Opens both sides, does the work, and leaves no process behind. */
export async function withRun<T>(options: CheckOptions, work: (run: Run) => Promise<T>, open = openSides): Promise<T> {
  const { base, head, repository, root } = await open(options);
  const pace = paced(options.progress);
  try {
    const file = options.config === undefined ? undefined : resolve(options.cwd ?? ".", options.config);
    const [own, remotes = []] = await Promise.all([
      loadConfig(file === undefined ? head : { path: file }, RULE_IDS),
      repository?.remoteUrls(),
    ]);
    const headRevision = { snapshot: head, configuration: own ?? NO_CONFIG, ownConfiguration: own };
    const notes: string[] = [];
    const baseRevision = await olderRevision(base, { options, head: headRevision, notes });
    const { offline = false, jobs } = options;
    const progress = pace.say;
    const folder = (name: string) => (options.cache === false ? undefined : join(cacheFolder(), name));
    const services = {
      tools: openToolchain({ offline, jobs, progress: options.progress }),
      cache: new RenderCache(folder("renders")),
      sources: new Sources({
        offline,
        allowedHosts: own?.config.allowedHosts,
        baseAllowedHosts: baseRevision.ownConfiguration?.config.allowedHosts,
        remotes,
        outsideRoot: file === undefined ? undefined : root,
        cacheFolder: folder("sources"),
        progress,
      }),
      progress,
    };
    const result = await work({ options, base: baseRevision, head: headRevision, repository, root, services, notes });
    services.cache.trim();
    return result;
  } finally {
    pace.stop();
    repository?.close();
  }
}

/** The base, or a release to upgrade from. */
export async function olderRevision(
  snapshot: Snapshot,
  run: Pick<Run, "options" | "head" | "notes">,
): Promise<Revision> {
  if (run.options.config !== undefined) return { ...run.head, snapshot };
  try {
    const own = await loadConfig(snapshot, RULE_IDS);
    return { snapshot, configuration: own ?? run.head.configuration, ownConfiguration: own };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    // Otherwise the change that repairs the file could never pass.
    run.notes.push(
      `${snapshot.label} is rendered by the head's configuration, as its own is invalid: ${error.message}`,
    );
    return { snapshot, configuration: run.head.configuration };
  }
}
