import { isKind, type KubeObject, type ObjectRef } from "../../kube/object.js";
import { serviceAccountUser, type User } from "../../kube/user.js";
import type { ClusterView } from "../../kube/view.js";
import { FLUX_INSTANCE, FLUX_NAMESPACE, KUSTOMIZATION, SERVICE_ACCOUNT } from "../../kube/well-known.js";
import type { ControllerContext } from "../../model/controller.js";
import { flagAt, listAt, textAt, textsAt, valueAt } from "../../support/data.js";

const DEFAULT_ACCOUNT_FLAG = "--default-service-account=";

const controllerName = (unit: KubeObject): string =>
  isKind(unit, KUSTOMIZATION) ? "kustomize-controller" : "helm-controller";

/** The user as which a controller acts for a unit. */
export function fluxUserOf(unit: KubeObject, home: ClusterView): User {
  const account = impersonatedAccount(unit, home);
  if (account) return serviceAccountUser(account.namespace ?? "", account.name);
  if (valueAt(unit, "spec", "kubeConfig")) return { username: "kubeconfig-user", groups: ["system:authenticated"] };
  const installation = deploymentOf(unit, home) ?? home.list(FLUX_INSTANCE)[0];
  return serviceAccountUser(installation?.metadata.namespace ?? FLUX_NAMESPACE, controllerName(unit));
}

export function impersonatedAccount(unit: KubeObject, home: ClusterView): ObjectRef | undefined {
  const name = textAt(unit, "spec", "serviceAccountName") ?? defaultAccount(unit, home);
  return name ? { ...SERVICE_ACCOUNT, namespace: unit.metadata.namespace, name } : undefined;
}

function defaultAccount(unit: KubeObject, home: ClusterView): string | undefined {
  const [instance] = home.list(FLUX_INSTANCE);
  if (flagAt(instance, "spec", "cluster", "multitenant")) {
    // The operator exempts the root Kustomization's namespace by naming the controller's own account there.
    if (unit.metadata.name === (textAt(instance, "spec", "sync", "name") ?? instance?.metadata.namespace)) return;
    return textAt(instance, "spec", "cluster", "tenantDefaultServiceAccount") ?? "default";
  }
  return listAt(deploymentOf(unit, home), "spec", "template", "spec", "containers")
    .flatMap((container) => textsAt(container, "args"))
    .findLast((argument) => argument.startsWith(DEFAULT_ACCOUNT_FLAG))
    ?.slice(DEFAULT_ACCOUNT_FLAG.length);
}

const deployments = new WeakMap<ClusterView, KubeObject[]>();

function deploymentOf(unit: KubeObject, home: ClusterView): KubeObject | undefined {
  let controllers = deployments.get(home);
  if (!controllers) {
    controllers = home
      .list({ group: "apps", kind: "Deployment" })
      .filter((d) => d.metadata.name.endsWith("-controller"));
    deployments.set(home, controllers);
  }
  return controllers.find(({ metadata }) => metadata.name === controllerName(unit));
}

export const senderOf = (unit: KubeObject, context: ControllerContext): User => context.userOf(unit);
