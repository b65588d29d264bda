import { type Document, isAlias, isCollection, isNode, isPair, isScalar } from "yaml";
import { CHARACTERS_PER_ALIASED_VALUE, MAX_ALIASED_VALUES } from "./limits.js";

export interface Excess {
  /** Where the alias stands that passes the limit. */
  offset: number;
  /** The alias stands within its own anchor. */
  circular: boolean;
}

/** Measures what the aliases of one text expand to, without expanding any. */
export function excessiveAlias(documents: readonly Document.Parsed[]): Excess | undefined {
  const sizes = new Map<string, number>();
  let aliased = 0;
  let excess: Excess | undefined;

  function sizeOf(node: unknown): number {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (excess || !isNode(node)) return 0;
    if (isAlias(node)) {
      const size = sizes.get(node.source) ?? 0;
      aliased += size;
      if (aliased > MAX_ALIASED_VALUES) excess = { offset: node.range?.[0] ?? 0, circular: size === Infinity };
      return size;
    }
    if (node.anchor) sizes.set(node.anchor, Infinity);
    let size = 1 + (isScalar(node) ? (node.source?.length ?? 0) / CHARACTERS_PER_ALIASED_VALUE : 0);
    if (isCollection(node)) for (const item of node.items) size += sizeOf(item);
    if (node.anchor) sizes.set(node.anchor, size);
    return size;
  }

  for (const { contents } of documents) sizeOf(contents);
  return excess;
}

/** A quick look that spares most texts the parser. It errs only towards true. */
export function mayUseAliases(text: string): boolean {
  if (!text.includes("&")) return false;
  const namesAfter = (mark: RegExp) => Array.from(text.matchAll(mark), ([, name]) => name);
  const anchors = new Set(namesAfter(/&([\w-]+)/g));
  return namesAfter(/\*([\w-]+)/g).some((name) => anchors.has(name));
}
