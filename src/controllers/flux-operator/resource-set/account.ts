import type { KubeObject, ObjectRef } from "../../../kube/object.js";
import { serviceAccountUser, type User } from "../../../kube/user.js";
import type { ClusterView } from "../../../kube/view.js";
import { FLUX_INSTANCE, FLUX_NAMESPACE, HELM_RELEASE, SERVICE_ACCOUNT } from "../../../kube/well-known.js";
import { flagAt, listAt, textAt, textsAt, valueAt } from "../../../support/data.js";

const OPERATOR = "flux-operator";
const DEFAULT_ACCOUNT_FLAG = "--default-service-account=";
const DEPLOYMENT = { group: "apps", kind: "Deployment" };

const isOperator = ({ metadata }: KubeObject) => metadata.name === OPERATOR;

/** The user as which the operator acts for a set. */
export function operatorUserOf(set: KubeObject, home: ClusterView): User {
  const account = accountOf(set, home);
  if (account) return serviceAccountUser(account.namespace ?? "", account.name);
  const deployment = home.list(DEPLOYMENT).find(isOperator);
  const namespace = (deployment ?? home.list(FLUX_INSTANCE)[0])?.metadata.namespace ?? FLUX_NAMESPACE;
  return serviceAccountUser(
    namespace,
    textAt(deployment, "spec", "template", "spec", "serviceAccountName") ?? OPERATOR,
  );
}

/** The account that the operator impersonates for a set, if any. */
export function accountOf(set: KubeObject, home: ClusterView): ObjectRef | undefined {
  const name = textAt(set, "spec", "serviceAccountName") ?? defaultAccount(home);
  return name ? { ...SERVICE_ACCOUNT, namespace: set.metadata.namespace, name } : undefined;
}

function defaultAccount(home: ClusterView): string | undefined {
  const deployment = home.list(DEPLOYMENT).find(isOperator);
  if (!deployment) {
    // The operator's chart may be out of reach, while its values are in Git.
    const settings = valueAt(home.list(HELM_RELEASE).find(isOperator), "spec", "values", "multitenancy");
    return flagAt(settings, "enabled") ? (textAt(settings, "defaultServiceAccount") ?? OPERATOR) : undefined;
  }
  const container = valueAt(deployment, "spec", "template", "spec", "containers", 0);
  const flag = textsAt(container, "args").findLast((argument) => argument.startsWith(DEFAULT_ACCOUNT_FLAG));
  const variable = listAt(container, "env").find((entry) => textAt(entry, "name") === "DEFAULT_SERVICE_ACCOUNT");
  return flag?.slice(DEFAULT_ACCOUNT_FLAG.length) ?? textAt(variable, "value");
}
