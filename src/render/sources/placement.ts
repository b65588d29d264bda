import { matchesObject } from "../../config/pattern.js";
import { type KubeObject, type ObjectRef, refKey } from "../../kube/object.js";
import { textAt } from "../../support/data.js";
import type { RenderContext } from "../contract.js";
import { repositoryName } from "./address.js";

const REF_FIELDS = ["branch", "tag", "semver", "name", "commit", "digest"];

/**
 * `self`, `skip` or a folder for a source that is not fetched; undefined for one that is.
 * `remotes` holds the `repositoryName` of each remote of the repository under check.
 */
export function placementOf(source: ObjectRef, context: RenderContext, remotes: Set<string>): string | undefined {
  const mapped = Object.entries(context.sourceMap).find(([pattern]) => matchesObject(pattern, source));
  return mapped?.[1] ?? (isSelf(source, context, remotes) ? "self" : undefined);
}

function isSelf(source: ObjectRef, { cluster, bootstrapSource }: RenderContext, remotes: Set<string>): boolean {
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

function followsBranch(source: KubeObject): boolean {
  const ref = (field: string) => textAt(source, "spec", "ref", field);
  return !ref("commit") && (ref("name")?.startsWith("refs/heads/") ?? !(ref("semver") ?? ref("tag")));
}

/** A FluxInstance writes `name: refs/heads/main` where others write `branch: main`. */
function revisionOf(source: KubeObject): string {
  return REF_FIELDS.map((field) => textAt(source, "spec", "ref", field)?.replace(/^refs\/(?:heads|tags)\//, ""))
    .filter((value) => value !== undefined)
    .join(" ");
}
