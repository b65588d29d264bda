import { isDeepStrictEqual } from "node:util";
import { isUnknown } from "../../../kube/placeholder.js";
import { isFields, valueAt } from "../../../support/data.js";
import { Place } from "../field-errors.js";
import { identityOf, itemsByKey, keyOfItem } from "./list-keys.js";
import type { Schema } from "./schema.js";
import { hasUnknownKey, hasUnknownPart, IN_CLUSTER } from "./unknown.js";

/** A value of the object that is written, with its schema and the stored value that it replaces. */
export class Correlated {
  private cachedChildren: Correlated[] | undefined;
  private cachedUnchanged: boolean | undefined;

  /** `old` is undefined where the server can tell no old value: on a create, and in a list without keys. */
  constructor(
    readonly value: unknown,
    readonly schema: Schema | undefined,
    readonly old?: unknown,
    readonly place = Place.root,
    readonly parent?: Correlated,
  ) {}

  get key(): string | number | undefined {
    return this.place.path.at(-1);
  }

  get children(): Correlated[] {
    return (this.cachedChildren ??= Array.isArray(this.value) ? this.items(this.value) : this.entries());
  }

  /** This field and all below it that have a schema. */
  *declared(): Generator<Correlated & { schema: Schema }> {
    if (!this.schema) return;
    yield this as Correlated & { schema: Schema };
    for (const child of this.children) yield* child.declared();
  }

  /** Whether ratcheting forgives the errors of this value. Where unknown values leave that open, it does. */
  get unchanged(): boolean {
    return (this.cachedUnchanged ??= this.compare());
  }

  private entries(): Correlated[] {
    const { value, schema, old, place } = this;
    if (!isFields(value)) return [];
    const oldIsOpen = isUnknown(old) || (isFields(old) && hasUnknownKey(old));
    return Object.entries(value).map(([key, item]) => {
      const stored = valueAt(old, key);
      const isOpen = stored === undefined && old !== undefined && (oldIsOpen || isUnknown(key));
      const at = schema?.additionalProperties ? place.at(key) : place.child(key);
      return new Correlated(item, schema?.field(key), isOpen ? IN_CLUSTER : stored, at, this);
    });
  }

  private items(items: unknown[]): Correlated[] {
    const findOld = this.oldItemFinder();
    return items.map(
      (item, index) => new Correlated(item, this.schema?.items, findOld(item), this.place.at(index), this),
    );
  }

  private oldItemFinder(): (item: unknown) => unknown {
    const { schema, old } = this;
    if (schema?.listType !== "map" || old === undefined) return () => undefined;
    if (!Array.isArray(old)) return () => (isUnknown(old) ? IN_CLUSTER : undefined);
    const hasOpenKey = (item: unknown) => isUnknown(item) || hasUnknownPart(identityOf(item, schema));
    const [stored, someAreOpen] = [itemsByKey(old, schema), old.some(hasOpenKey)];
    return (item) => stored.get(keyOfItem(item, schema)) ?? (someAreOpen || hasOpenKey(item) ? IN_CLUSTER : undefined);
  }

  /** To the server a field without a schema has always changed, and so has each map around it, the root included. */
  private compare(): boolean {
    const { value, old, schema } = this;
    if (old === undefined || !schema || schema.isRoot) return false;
    if (isUnknown(value) || isUnknown(old)) return true;
    const isCorrelated = isFields(value) ? isFields(old) : Array.isArray(value) && schema.listType === "map";
    if (!isCorrelated) return mayBeEqual(value, old);
    const sameSize = typeof old === "object" && old !== null && Object.keys(old).length === this.children.length;
    return sameSize && this.children.every((child) => child.unchanged);
  }
}

function mayBeEqual(a: unknown, b: unknown): boolean {
  if (isUnknown(a) || isUnknown(b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => mayBeEqual(item, b[index]));
  }
  if (!isFields(a) || !isFields(b)) return isDeepStrictEqual(a, b);
  if (hasUnknownKey(a) || hasUnknownKey(b)) return true;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => mayBeEqual(a[key], valueAt(b, key)));
}
