import { join, resolve } from "node:path";
import { loadConfig, type LoadedConfig, NO_CONFIG } from "../config/load.js";
import type { ProtectEntry } from "../config/schema.js";
import type { Snapshot } from "../git/file-tree.js";
import type { Repository } from "../git/repository.js";
import { openSides } from "../git/sides.js";
import { PlainText } from "../kube/plain-text.js";
import { SecretMask } from "../kube/redact.js";
import { RenderCache } from "../render/cache.js";
import { cachedYamlParser } from "../render/cached-yaml.js";
import type { RenderServices } from "../render/services.js";
import { RULE_IDS } from "../rules/all.js";
import { Sources } from "../sources/sources.js";
import { cacheFolder } from "../support/cache-folder.js";
import { CheckError } from "../support/errors.js";
import { paced } from "../support/progress.js";
import { openToolchain } from "../tools/toolchain.js";
import { type Fleet, openFleet } from "./fleet.js";
import type { CheckOptions } from "./options.js";
import { readPlainFiles } from "./plain-files.js";
import { maskedProgress, redactError, redactResult } from "./redaction.js";

/** A ref with the configuration by which it is rendered. */
export interface ConfiguredSnapshot {
  snapshot: Snapshot;
  configuration: LoadedConfig;
  /** The file that it has itself, if any; without one it is rendered by the head's. */
  ownConfiguration?: LoadedConfig;
}

/** What every stage of one run shares. */
export interface Run {
  options: CheckOptions;
  base: ConfiguredSnapshot;
  head: ConfiguredSnapshot;
  repository?: Repository;
  /** For a tenant: the repository that holds its clusters. */
  fleet?: Fleet;
  /** The repository's root, or else the head folder. */
  root: string;
  services: RenderServices;
  notes: string[];
}

/** Opens both sides, does the work, masks Secret values in all that comes of it, and leaves no process behind. */
export async function withRun<T>(options: CheckOptions, work: (run: Run) => Promise<T>, open = openSides): Promise<T> {
  const { base, head, repository, root } = await open(options);
  const folder = (name: string) => (options.cache === false ? undefined : join(cacheFolder(), name));
  const cache = new RenderCache(folder("renders"));
  const trees = [head.tree, base.tree];
  const plain = new PlainText(() => readPlainFiles(trees));
  const secrets = new SecretMask("report", plain, cachedYamlParser(cache));
  const lines = maskedProgress(options.progress, secrets);
  const pace = paced(lines.say);
  let fleet: Fleet | undefined;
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
    const services = {
      tools: openToolchain({ offline, jobs, progress: options.progress }),
      cache,
      secrets,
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
    fleet = await openFleet(headRevision.configuration, { options, root, sources: services.sources });
    if (fleet) notes.push(`The clusters are those of the fleet ${fleet.label}.`);
    const sides = { base: baseRevision, head: headRevision };
    const result = await work({ options, ...sides, repository, fleet, root, services, notes });
    const shown = await redactResult(result, secrets, trees);
    cache.trim();
    return shown;
  } catch (error) {
    throw await redactError(error, secrets);
  } finally {
    pace.stop();
    await lines.said();
    repository?.close();
    fleet?.close();
  }
}

/** What a fleet protects is protected from its tenants too. */
export const protectedIn = ({ head, fleet }: Run): ProtectEntry[] => [
  ...head.configuration.config.protect,
  ...(fleet?.configuration.config.protect ?? []),
];

/** The branch that the change is merged into. A base that is a commit or a tag is taken to lie on the default one. */
export async function targetBranch({ options, repository }: Run): Promise<string | undefined> {
  if (options.target !== undefined || !repository || options.baseDir !== undefined) return options.target;
  const named = options.base === undefined ? undefined : await repository.branchNamed(options.base);
  return named ?? repository.branchNamed("refs/remotes/origin/HEAD");
}

/** The base, or a release to upgrade from. */
export async function olderRevision(
  snapshot: Snapshot,
  run: Pick<Run, "options" | "head" | "notes">,
): Promise<ConfiguredSnapshot> {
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
    // One slip in the file must not lift what the rest of it forbids.
    const ownConfiguration = await loadConfig(snapshot, RULE_IDS, { skipInvalid: true }).catch(() => undefined);
    return { snapshot, configuration: run.head.configuration, ownConfiguration };
  }
}
