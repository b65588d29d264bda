import type { KubeObject } from "../../kube/object.js";

export type Sender = "kustomize-controller" | "helm-client-side" | "helm-server-side";

export interface FieldProblem {
  /** The path of the field, such as ["spec", "ports", 0, "name"]. */
  path: (string | number)[];
  /** The server's own words, with the field's name. */
  message: string;
  /** `invalid` is a 422 Invalid answer, on which `force` recreates; `malformed` is any other refusal; `ignored` is a field that is dropped without a word. */
  effect: "invalid" | "malformed" | "ignored";
  fix?: string;
  /** The value is refused only as a change from the old one, so a new object could have it. */
  immutable?: boolean;
}

export interface Write {
  object: KubeObject;
  old?: KubeObject;
  sender: Sender;
  kubeVersion: string;
}
