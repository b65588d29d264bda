import { isKind } from "../kube/object.js";
import type { Controllers } from "../model/controller.js";
import { xrdInstances } from "./crossplane/definition.js";
import { helmController } from "./flux/helm-release/controller.js";
import { kustomizeController } from "./flux/kustomization/controller.js";
import { findRoot } from "./flux/root.js";
import { deleteReplacedRoot } from "./flux-operator/instance.js";
import { resourceSetController } from "./flux-operator/resource-set/controller.js";
import { crdInstances, namespaceContents } from "./kubernetes/contents.js";
import { garbageCollector } from "./kubernetes/garbage-collector.js";

const UNIT_CONTROLLERS = [kustomizeController, helmController, resourceSetController];

/** The one list of what acts in a rehearsed cluster. A kind is a unit if a controller stands here for it. */
export const CONTROLLERS: Controllers = {
  of: (subject) => UNIT_CONTROLLERS.find(({ kind }) => isKind(subject, kind)),
  deleteHandlers: [namespaceContents, crdInstances, xrdInstances, garbageCollector],
  findRoot,
  reconcileRoot: deleteReplacedRoot,
};
