import type { KubeObject } from "../../kube/object.js";
/** Who sends a manifest, and how. The verdict depends on it. */
export type Applier = "kustomize-controller" | "helm-client-side" | "helm-server-side";
export interface FieldProblem {
    /** The path of the field, such as ["spec", "ports", 0, "name"]. */
    path: (string | number)[];
    /** The server's own words, with the field's name. */
    message: string;
    /** `invalid` is a 422 Invalid answer, on which `force` recreates; `malformed` is any other refusal; `ignored` is a field that is dropped without a word. */
    effect: "invalid" | "malformed" | "ignored";
    fix?: string;
    /** Why the refusal is likely, and not certain. */
    doubt?: string;
    /** The value is refused only as a change from the old one, so a new object could have it. */
    immutable?: boolean;
}
export interface Write {
    object: KubeObject;
    old?: KubeObject;
    sender: Applier;
    kubeVersion: string;
}
export declare const printPath: (path: FieldProblem["path"]) => string;
/** The path without the places of list items, which other edits can move. */
export declare const shapeOf: (path: FieldProblem["path"]) => string;
/** The server does not serve the object's kind or version. */
export declare const isAboutType: ({ path }: FieldProblem) => boolean;
