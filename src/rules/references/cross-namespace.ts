// https://fluxcd.io/flux/installation/configuration/multitenancy/
import { isKind, type KubeObject, refKey } from "../../kube/object.js";
import { FLUX_INSTANCE, HELM_RELEASE } from "../../kube/well-known.js";
import type { Plan } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { flagAt, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { touchedUnits } from "../shared/touched.js";
import { type Need, needsOf } from "./needs.js";

const FLAG = /--no-cross-namespace-refs(?!=false)/;

/** The sources that a unit names in another namespace, where its controller refuses that and the base has no such fault. */
export function forbiddenNeeds(rehearsal: Rehearsal): Need[] {
  const { base, head } = rehearsal;
  const touched = touchedUnits(rehearsal);
  if (touched.length === 0) return [];
  return ["kustomize-controller", "helm-controller"].flatMap((controller) => {
    if (!forbids(controller, head)) return [];
    const forbadeBefore = forbids(controller, base);
    return (forbadeBefore ? touched : head.realUnits())
      .filter(({ unit }) => isKind(unit, HELM_RELEASE) === (controller === "helm-controller"))
      .flatMap((unit) => needsOf(unit, head))
      .filter(({ sort, ref, unit }) => sort === "source" && ref.namespace !== unit.ref.namespace)
      .filter(({ ref, unit }) => {
        const before = forbadeBefore ? base.unitOf(unit.ref) : undefined;
        return !before?.requirements.some((old) => refKey(old.ref) === refKey(ref));
      });
  });
}

function forbids(controller: string, { store }: Plan): boolean {
  const deployment = store
    .list({ group: "apps", kind: "Deployment" })
    .find(({ metadata }) => metadata.name === controller);
  if (deployment) {
    const containers = listAt(deployment, "spec", "template", "spec", "containers");
    return FLAG.test(
      containers
        .flatMap((container) => textsAt(container, "args"))
        .findLast((it) => it.startsWith("--no-cross-namespace-refs")) ?? "",
    );
  }
  const instanceIn = (release: KubeObject) => valueAt(release, "spec", "values", "instance") ?? [];
  const instances = [
    ...store.list(FLUX_INSTANCE).map(({ spec }) => spec),
    ...store.list(HELM_RELEASE).flatMap(instanceIn),
  ];
  return instances.some(
    (instance) =>
      flagAt(instance, "cluster", "multitenant") ||
      listAt(instance, "kustomize", "patches").some(
        (patch) =>
          FLAG.test(textAt(patch, "patch") ?? "") &&
          (textAt(patch, "target", "name") ?? controller).includes(controller),
      ),
  );
}
