import type { KubeObject } from "../kube/object.js";
export declare const FIELDS: readonly ["labels", "annotations"];
export interface Edit {
    field: (typeof FIELDS)[number];
    key: string;
    /** Null drops the key. */
    value: string | null;
}
export declare const slotOf: ({ field, key }: Edit) => string;
export declare function withEdits(object: KubeObject, edits: Edit[]): KubeObject;
/** The `metadata` of a JSON merge patch. */
export declare function metadataPatch(edits: Edit[]): Record<string, Record<string, string | null>>;
export declare function describeEdits(edits: Edit[]): string;
