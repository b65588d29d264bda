import { type Fields, isFields, textAt, valueAt } from "../../support/data.js";

/** How kustomize treats an entry. */
export type Role =
  /** A file of objects, a folder with a kustomization file, or a remote one of either. */
  | "resource"
  /** Like a resource, but the objects configure plugins. It may also be such an object in place. */
  | "plugin"
  | "file"
  /** A file of a Secret's generator. */
  | "secret"
  | "patch"
  /** A file with a patch, or the patch itself. */
  | "patch-or-text";

export interface Reference {
  field: string;
  entry: string;
  role: Role;
  /** The `target` of a patch. */
  target?: unknown;
}

/** Gives the entry to write in place of the reference's own, or undefined to leave the item out. */
export type Follow = (reference: Reference) => Promise<string | undefined>;

/** Text that Go's YAML reader could take for more than a string. */
export const looksInline = (entry: string): boolean => /[\n\r\u0085\u2028\u2029]|:(\s|$)|^\s*[{[]/.test(entry);

const LISTS: Record<string, Role> = {
  resources: "resource",
  bases: "resource",
  components: "resource",
  crds: "file",
  configurations: "file",
  patchesStrategicMerge: "patch-or-text",
  generators: "plugin",
  transformers: "plugin",
  validators: "plugin",
};

/** Visits every entry of a normalized kustomization file that makes kustomize open something, and rewrites it. */
export async function followKustomization(original: Fields, follow: Follow): Promise<Fields> {
  const file = structuredClone(original);
  for (const field of ["generators", "transformers", "validators"]) inlineFirst(file, field);
  await Promise.all([
    ...Object.entries(LISTS).map(([field, role]) => followList(file, field, role, follow)),
    followItems(file, "patches", (patch) => followField(patch, "path", "patch", follow, "patches")),
    followItems(file, "patchesJson6902", (patch) => followField(patch, "path", "patch", follow, "patchesJson6902")),
    followItems(file, "configMapGenerator", (generator) => followGenerator(generator, "file", follow)),
    followItems(file, "secretGenerator", (generator) => followGenerator(generator, "secret", follow)),
    followReplacements(file, follow),
    isFields(file.openapi) && followField(file.openapi, "path", "file", follow, "openapi"),
  ]);
  return file;
}

/** The same for the configuration of a built-in plugin. Undefined leaves the plugin out. */
export async function followPlugin(original: Fields, follow: Follow): Promise<Fields | undefined> {
  const config = structuredClone(original);
  switch (config.kind) {
    case "PatchTransformer":
    case "PatchJson6902Transformer":
      return (await followField(config, "path", "patch", follow)) ? config : undefined;
    case "PatchStrategicMergeTransformer":
      await followList(config, "paths", "patch-or-text", follow);
      break;
    case "ConfigMapGenerator":
    case "SecretGenerator":
      await followGenerator(config, config.kind === "SecretGenerator" ? "secret" : "file", follow);
      break;
    case "ReplacementTransformer":
      await followReplacements(config, follow);
      break;
    case "ValueAddTransformer":
      await followField(config, "targetFilePath", "file", follow);
  }
  return config;
}

/** kustomize runs the plugins that stand in place before those in files, and here they all become files. */
function inlineFirst(file: Fields, field: string): void {
  const entries = file[field];
  const rank = (entry: unknown) => (typeof entry === "string" && looksInline(entry) ? 0 : 1);
  if (Array.isArray(entries)) entries.sort((a, b) => rank(a) - rank(b));
}

// A value of the wrong type stays as it is in all of these, for kustomize to refuse in its own words.

async function mapList(owner: Fields, field: string, change: (item: unknown) => Promise<unknown>): Promise<void> {
  const items = owner[field];
  if (Array.isArray(items)) owner[field] = (await Promise.all(items.map(change))).filter((item) => item !== undefined);
}

function followList(owner: Fields, field: string, role: Role, follow: Follow): Promise<void> {
  // Go reads a null in a list of strings as an empty string, which names the folder itself.
  return mapList(owner, field, (entry) =>
    typeof entry === "string" || entry === null ? follow({ field, role, entry: entry ?? "" }) : Promise.resolve(entry),
  );
}

function followItems(owner: Fields, field: string, visit: (item: Fields) => Promise<boolean>): Promise<void> {
  return mapList(owner, field, async (item) => (!isFields(item) || (await visit(item)) ? item : undefined));
}

/** Says whether the owner stays. */
async function followField(owner: Fields, key: string, role: Role, follow: Follow, field = key): Promise<boolean> {
  const entry = textAt(owner, key);
  if (entry === undefined) return true;
  owner[key] = await follow({ field, entry, role, target: valueAt(owner, "target") });
  return owner[key] !== undefined;
}

function followReplacements(owner: Fields, follow: Follow): Promise<void> {
  return followItems(owner, "replacements", (item) => followField(item, "path", "file", follow, "replacements"));
}

async function followGenerator(generator: Fields, role: Role, follow: Follow): Promise<boolean> {
  const followKeyed: Follow = async (reference) => {
    const { entry } = reference;
    const split = entry.indexOf("=");
    const key = split < 0 ? entry.slice(entry.lastIndexOf("/") + 1) : entry.slice(0, split);
    return `${key}=${(await follow({ ...reference, entry: entry.slice(split + 1) })) ?? ""}`;
  };
  await Promise.all([
    followList(generator, "files", role, followKeyed),
    followList(generator, "envs", role, follow),
    followField(generator, "env", role, follow),
  ]);
  return true;
}
