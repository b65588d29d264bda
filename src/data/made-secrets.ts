// The Secrets that operators make from their own objects.
import { groupOf, type KubeObject, type ObjectRef } from "../kube/object.js";
import { SECRET } from "../kube/well-known.js";
import { textAt } from "../support/data.js";

/** The Secret of an object whose operator is known to make exactly one. */
export function secretMadeFrom(object: KubeObject): ObjectRef | undefined {
  const { name, namespace } = object.metadata;
  const named = (secret = name) => ({ ...SECRET, namespace, name: secret });
  switch (`${object.kind}.${groupOf(object.apiVersion)}`) {
    case "ExternalSecret.external-secrets.io":
      return named(textAt(object, "spec", "target", "name"));
    case "Certificate.cert-manager.io":
      return named(textAt(object, "spec", "secretName"));
    case "SealedSecret.bitnami.com":
    case "OnePasswordItem.onepassword.com":
      return named();
    default:
      return undefined;
  }
}

/** Whether the Secret has the object as its owner, and so goes with it. cert-manager leaves its Secrets behind. */
export function ownsItsSecret(object: KubeObject): boolean {
  return object.kind !== "Certificate" && (textAt(object, "spec", "target", "creationPolicy") ?? "Owner") === "Owner";
}
