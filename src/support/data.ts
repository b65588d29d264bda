// Manifests come from the change and can have any shape. These readers give a typed value or nothing.

export type Fields = Record<string, unknown>;
type Path = readonly (string | number)[];

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, ...path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Fields)[step];
  }
  return value;
}

/** An empty string counts as unset, as it does in Go structs. */
export function textAt(root: unknown, ...path: Path): string | undefined {
  const value = valueAt(root, ...path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function flagAt(root: unknown, ...path: Path): boolean {
  return valueAt(root, ...path) === true;
}

export function listAt(root: unknown, ...path: Path): unknown[] {
  const value = valueAt(root, ...path);
  return Array.isArray(value) ? value : [];
}

export function textsAt(root: unknown, ...path: Path): string[] {
  return listAt(root, ...path).filter((item) => typeof item === "string");
}

export function fieldsAt(root: unknown, ...path: Path): Fields {
  const value = valueAt(root, ...path);
  return isFields(value) ? value : {};
}

/** Maps merge key by key; everything else in `overlay`, lists included, replaces. Neither input changes. */
export function mergeFields(base: Fields, overlay: Fields): Fields {
  const merged = Object.entries(overlay).map(([key, value]) => {
    const below = valueAt(base, key);
    return [key, isFields(value) && isFields(below) ? mergeFields(below, value) : value] as const;
  });
  return { ...base, ...Object.fromEntries(merged) };
}

/** A copy with each text changed, keys included. */
export function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]));
}
