// Decides where the files of a source are, unless they have to be fetched.
import { isUrlPattern, matchesObject } from "../config/pattern.js";
import { treePath } from "../git/file-tree.js";
import { sourceOf } from "../kube/flux-refs.js";
import { formatRef, type KubeObject, type ObjectRef, refKey } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { textAt } from "../support/data.js";
import { repositoryName } from "./address.js";
import { type Artifact, clusterTreeOf, type Recognition, type SourceContext } from "./artifact.js";
import { unreachable } from "./failure.js";
import { folderForUrl } from "./url-pattern.js";

export type Placement =
  /** `repository` is the one under check. An `outside` folder lies beside it. */
  | { in: "repository" | "fleet" | "outside"; folder: string; by: "configuration" | "convention" | Recognition }
  | { in: "nowhere"; by: "configuration" | "fleet" };

const REF_FIELDS = ["branch", "tag", "semver", "name", "commit", "digest"];

/** Undefined for a source that is fetched. `remotes` holds the `repositoryName` of each remote of the repository. */
export function placementOf(source: ObjectRef, context: SourceContext, remotes: Set<string>): Placement | undefined {
  const { cluster, fleet, bootstrapSource } = context;
  const configured = mappingOf(source, context.sourceMap, context);
  if (configured) return configured;
  const isBootstrap = bootstrapSource !== undefined && refKey(bootstrapSource) === refKey(source);
  if (!isBootstrap) {
    const object = cluster.get(source);
    const recognised = context.recognised?.get(addressKey(source, object));
    if (recognised) return { in: recognised.in, folder: recognised.folder, by: recognised };
    const isClone = source.kind === "GitRepository" && object && remotes.has(repositoryName(urlOf(object) ?? ""));
    if (isClone && followsBranch(object)) return { in: "repository", folder: "", by: "convention" };
  }
  const ofFleet = fleet && mappingOf(source, fleet.sourceMap, context);
  if (ofFleet?.in === "repository") return { ...ofFleet, in: "fleet" };
  if (ofFleet?.in === "nowhere") return { in: "nowhere", by: "fleet" };
  const home = fleet ? "fleet" : "repository";
  if (isBootstrap) return { in: home, folder: context.bootstrapFolder ?? "", by: "convention" };
  if (bootstrapSource && repeats(source, bootstrapSource, context)) {
    const original = placementOf(bootstrapSource, context, remotes);
    // The `skip` of one source says nothing about another.
    return original?.in === "nowhere" ? { in: home, folder: "", by: "convention" } : original;
  }
  return isMadeByHand(source, context) ? { in: home, folder: "", by: "convention" } : undefined;
}

function mappingOf(source: ObjectRef, map: Record<string, string>, context: SourceContext): Placement | undefined {
  for (const [pattern, value] of Object.entries(map)) {
    const folder = isUrlPattern(pattern)
      ? folderForUrl(pattern, value, urlOf(context.cluster.get(source)) ?? "")
      : matchesObject(pattern, source) && value;
    if (!folder) continue;
    if (value === "skip") return { in: "nowhere", by: "configuration" };
    const inside = value === "self" ? "" : treePath(folder);
    return { in: inside === undefined ? "outside" : "repository", folder: inside ?? folder, by: "configuration" };
  }
  return undefined;
}

function repeats(source: ObjectRef, other: ObjectRef, { cluster }: SourceContext): boolean {
  if (source.kind !== other.kind) return false;
  const [object, original] = [cluster.get(source), cluster.get(other)];
  return urlOf(object) !== undefined && addressKey(source, object) === addressKey(other, original);
}

/** A GitRepository that nothing defines, or that is applied from its own files, was there before Flux read any. */
function isMadeByHand(source: ObjectRef, context: SourceContext): boolean {
  if (source.kind !== "GitRepository") return false;
  const { cluster } = context;
  const object = cluster.get(source);
  if (!object) return !context.isNewlyNamed?.(source);
  const chain = new Set([object]);
  for (const { metadata } of chain) {
    const [name, namespace] = ["name", "namespace"].map((key) => metadata.labels?.[`${KUSTOMIZATION.group}/${key}`]);
    const owner = name === undefined ? undefined : cluster.get({ ...KUSTOMIZATION, namespace, name });
    if (!owner) return false;
    const from = sourceOf(owner)?.ref;
    const path = treePath(`./${textAt(owner, "spec", "path") ?? ""}`);
    if (from && refKey(from) === refKey(source)) return !!path && clusterTreeOf(context).isFolder(path);
    chain.add(owner);
  }
  return false;
}

/** Throws for a path that the artifact lacks, where that may only show that the artifact has other files than ours. */
export function doubtAbsence(
  source: ObjectRef,
  placement: Placement | undefined,
  artifact: Artifact,
  path: string,
  { cluster, bootstrapSource }: SourceContext,
): void {
  if (artifact.tree.id(path) !== undefined || placement?.in !== "repository") return;
  const { by, folder } = placement;
  if (typeof by === "object" && !by.publishedBy && by.paths && !by.paths.includes(path)) {
    throw unreachable(
      `${formatRef(source)} is only taken for ${folder || "this repository"} by its paths, and that has no "${path}"`,
      `under \`sources\` in .prunecheck.yaml, add \`${formatRef(source)}: ${folder || "self"}\` if that is right`,
    );
  }
  const object = cluster.get(source);
  if (!object || source.kind !== "GitRepository" || by !== "convention") return;
  // A tenant's source may follow a branch with files of its own.
  const bootstrap = bootstrapSource && cluster.get(bootstrapSource);
  const branch = revisionOf(object);
  if (bootstrap ? revisionOf(bootstrap) === branch : /^(main|master|)$/.test(branch)) return;
  const message = `${formatRef(source)} follows the branch "${branch}", and this commit has no "${path}"`;
  throw unreachable(message, "if that branch has files of its own, map the source to a folder under `sources`");
}

export const urlOf = (source: KubeObject | undefined): string | undefined => textAt(source, "spec", "url");

/** Equal for sources that serve the same files. A source without a URL is known by its name. */
export function addressKey(ref: ObjectRef, source: KubeObject | undefined): string {
  const url = urlOf(source);
  if (source && url !== undefined) return `${ref.kind} ${repositoryName(url)} ${revisionOf(source)}`;
  return `${formatRef(ref)} ${textAt(source, "spec", "bucketName") ?? ""}`;
}

function followsBranch(source: KubeObject): boolean {
  const ref = (field: string) => textAt(source, "spec", "ref", field);
  return !ref("commit") && (ref("name")?.startsWith("refs/heads/") ?? !(ref("semver") ?? ref("tag")));
}

/** A FluxInstance writes `name: refs/heads/main` where others write `branch: main`. */
export function revisionOf(source: KubeObject): string {
  return REF_FIELDS.map((field) => textAt(source, "spec", "ref", field)?.replace(/^refs\/(?:heads|tags)\//, ""))
    .filter((value) => value !== undefined)
    .join(" ");
}
