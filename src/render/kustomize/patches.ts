import { Kinds } from "../../kube/kinds.js";
import { groupOf } from "../../kube/object.js";
import { parseYamlDocuments, screenYaml } from "../../kube/yaml.js";
import { textAt } from "../../support/data.js";
import { CheckError } from "../../support/errors.js";

/** Why a patch that stands as text within other YAML must not reach kustomize. */
export function refusalOfPatch(patch: string): string | undefined {
  try {
    screenYaml(patch, "");
    return undefined;
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    return `a patch ${error.reason}`;
  }
}

// The first strategic merge makes kustomize load Kubernetes' OpenAPI schema, which takes ten times as long as the rest
// of a small build. The schema says nothing of custom resources, so a build that merges only into those gets this one.
export const EMPTY_SCHEMA = '{"definitions":{}}';

const BUILT_IN_KINDS = new Set([
  "PodSecurityPolicy",
  ...new Kinds().all().flatMap(({ kind, origin }) => (origin === "kubernetes" ? [kind] : [])),
]);

const isCustomGroup = (group = "") => /^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(group) && !group.endsWith("k8s.io");
const isCustomKind = (kind = "") => /^\w+$/.test(kind) && !BUILT_IN_KINDS.has(kind);

/** Whether a patch may be a strategic merge into an object of a built-in kind. */
export function needsSchema(patch: string, target: unknown): boolean {
  if (isCustomGroup(textAt(target, "group")) || isCustomKind(textAt(target, "kind"))) return false;
  try {
    return parseYamlDocuments(patch, "").some(
      ({ value }) => !Array.isArray(value) && (!!target || !isCustomGroup(groupOf(textAt(value, "apiVersion") ?? ""))),
    );
  } catch {
    return true;
  }
}
