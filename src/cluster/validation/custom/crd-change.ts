import type { KubeObject } from "../../../kube/object.js";
import type { FieldProblem, Write } from "../problem.js";
import { prune } from "./pruning.js";
import { validateCustomResource } from "./resource.js";
import { schemaFor } from "./schema.js";

/**
 * What a changed CRD does to an object that the change does not touch: the refusals of its next apply, and the fields
 * that the server stops returning. Whatever the old CRD had against the object too is left out.
 */
export async function effectsOfCrdChange(
  { object, sender, kubeVersion }: Omit<Write, "old">,
  oldCrd: KubeObject,
  newCrd: KubeObject,
): Promise<FieldProblem[]> {
  const write = { object, old: object, sender, kubeVersion };
  const problemsUnder = async (crd: KubeObject) => {
    const problems = await validateCustomResource(write, crd, oldCrd);
    const schema = schemaFor(object, crd);
    // Helm's client-side update sends nothing, but the stored object loses its fields all the same.
    const { status, ...content } = object;
    return problems.length === 0 && schema && sender === "helm-client-side" ? prune(content, schema).dropped : problems;
  };
  const after = await problemsUnder(newCrd);
  if (after.length === 0) return [];
  const before = new Set((await problemsUnder(oldCrd)).map(({ message }) => message));
  return after.filter(({ message }) => !before.has(message));
}
