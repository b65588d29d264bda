import { matchesObject } from "../config/pattern.js";
import { formatRef, type KubeObject, type ObjectRef, refKey } from "../kube/object.js";
import { textAt } from "../support/data.js";
import { repositoryName } from "./address.js";
import type { Artifact, SourceContext } from "./artifact.js";
import { unreachable } from "./failure.js";

export type PlacementContext = Pick<SourceContext, "cluster" | "bootstrapSource" | "sourceMap">;

const REF_FIELDS = ["branch", "tag", "semver", "name", "commit", "digest"];

/**
 * `self`, `skip` or a folder for a source that is not fetched; undefined for one that is.
 * `remotes` holds the `repositoryName` of each remote of the repository under check.
 */
export function placementOf(source: ObjectRef, context: PlacementContext, remotes: Set<string>): string | undefined {
  return mappingOf(source, context.sourceMap) ?? (isSelf(source, context, remotes) ? "self" : undefined);
}

function isSelf(source: ObjectRef, { cluster, bootstrapSource }: PlacementContext, remotes: Set<string>): boolean {
  if (bootstrapSource && refKey(bootstrapSource) === refKey(source)) return true;
  const object = cluster.get(source);
  if (!object) return source.kind === "GitRepository";
  const url = textAt(object, "spec", "url");
  if (url === undefined) return false;
  if (source.kind === "GitRepository" && followsBranch(object) && remotes.has(repositoryName(url))) return true;
  const bootstrap = bootstrapSource?.kind === source.kind ? cluster.get(bootstrapSource) : undefined;
  return (
    bootstrap !== undefined &&
    repositoryName(textAt(bootstrap, "spec", "url") ?? "") === repositoryName(url) &&
    revisionOf(bootstrap) === revisionOf(object)
  );
}

/**
 * A path that this repository lacks is no error where the source is only taken for it by its URL, and follows a branch
 * of its own, as a tenant's may. Throws for such a path.
 */
export function doubtAbsence(source: ObjectRef, artifact: Artifact, path: string, context: SourceContext): void {
  const { cluster, bootstrapSource, sourceMap } = context;
  const object = cluster.get(source);
  if (!object || artifact.repositoryPath("") === undefined || artifact.tree.id(path) !== undefined) return;
  if (source.kind !== "GitRepository" || mappingOf(source, sourceMap) !== undefined) return;
  const bootstrap = bootstrapSource && cluster.get(bootstrapSource);
  const branch = revisionOf(object);
  if (bootstrap ? revisionOf(bootstrap) === branch : /^(main|master|)$/.test(branch)) return;
  const message = `${formatRef(source)} follows the branch "${branch}", and this commit has no "${path}"`;
  throw unreachable(message, "if that branch has files of its own, map the source to a folder under `sources`");
}

function mappingOf(source: ObjectRef, sourceMap: SourceContext["sourceMap"]): string | undefined {
  return Object.entries(sourceMap).find(([pattern]) => matchesObject(pattern, source))?.[1];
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
