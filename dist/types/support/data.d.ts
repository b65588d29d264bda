export type Fields = Record<string, unknown>;
type Path = readonly (string | number)[];
export declare function isFields(value: unknown): value is Fields;
export declare function valueAt(root: unknown, ...path: Path): unknown;
/** An empty string counts as unset, as it does in Go structs. */
export declare function textAt(root: unknown, ...path: Path): string | undefined;
export declare function flagAt(root: unknown, ...path: Path): boolean;
export declare function listAt(root: unknown, ...path: Path): unknown[];
export declare function textsAt(root: unknown, ...path: Path): string[];
export declare function fieldsAt(root: unknown, ...path: Path): Fields;
/** Maps merge key by key; everything else in `overlay`, lists included, replaces. Neither input changes. */
export declare function mergeFields(base: Fields, overlay: Fields): Fields;
/** A copy with each text changed, keys included. */
export declare function mapTexts(value: unknown, change: (text: string) => string): unknown;
export {};
