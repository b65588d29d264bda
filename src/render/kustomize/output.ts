import { parseBlockYaml } from "../../kube/block-yaml.js";
import { groupOf, type KubeObject } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import type { Substituted } from "../../kube/redact.js";
import { toObjects } from "../../kube/yaml.js";
import { needsDecryption } from "./decryption.js";
import { decryptObject } from "./sops.js";

/** One document of a build. */
export interface BuiltDocument {
  objects: KubeObject[];
  doubt?: string;
  /** The names of the Secrets that kustomize-controller applies only after it has decrypted them. */
  encryptedSecrets?: string[];
  /** As kustomize printed it, which is the text in which Flux substitutes. Kept only where that can change anything. */
  text?: string;
  /** What substitution put in that is, or may be, made from a Secret. */
  made?: Substituted[];
}

export function splitDocuments(output: string): string[] {
  return output.split(/^---\n/m).filter((text) => text !== "");
}

/** The objects that kustomize-controller takes from a document. */
export function readDocument(text: string): BuiltDocument {
  const built = toObjects(parseBlockYaml(text, "a built object"));
  const encryptedSecrets = built.filter(needsDecryption).map(({ metadata }) => metadata.name);
  const objects = built.map(decryptObject);
  const typed = objects.filter(({ apiVersion, kind }) => !holdsUnknown(`${apiVersion} ${kind}`));
  return {
    objects: typed.filter(({ apiVersion }) => groupOf(apiVersion) !== "kustomize.config.k8s.io"),
    ...(encryptedSecrets.length > 0 && { encryptedSecrets }),
    ...(typed.length < objects.length && {
      doubt: "the kind of an object is encrypted or comes from an unknown variable",
    }),
  };
}
