import { getOrCreate } from "../../support/collections.js";
import { isFields } from "../../support/data.js";
import { spend } from "../budget.js";
import { every, ExpressionError, some, Undecided, unsupported } from "../logic.js";
import {
  assertAbsent,
  INCOMPLETE,
  known,
  knownText,
  type PartialFields,
  sameText,
  sameValue,
  Unknown,
} from "../unknown.js";

/** An int is a bigint, and a double is a number. */
export type Value = null | boolean | bigint | number | string | Item[] | CelMap | Optional | Typed;

/** What a list, a map or an optional holds. */
export type Item = Value | Unknown;
export type Key = string | bigint | boolean;

export class CelMap {
  constructor(
    readonly entries: Map<Key, Item>,
    readonly incomplete?: PartialFields[typeof INCOMPLETE],
  ) {}

  /** Undefined if the key is certainly missing. */
  get(key: Value): Item | undefined {
    const item = this.entries.get((typeof key === "number" && Number.isInteger(key) ? BigInt(key) : key) as Key);
    if (item === undefined && typeof key === "string") assertAbsent(key, this.entries.keys(), this.incomplete);
    return item;
  }

  keys(): Key[] {
    assertAbsent("*", [], this.incomplete);
    spend(this.entries.size);
    return [...this.entries.keys()];
  }
}

/** Lists that a CRD declares to be sets or maps. On the left of `==`, their order does not count. */
export const unorderedLists = new WeakSet<Item[]>();

/** An expression reads a field or an index that is not there. */
export class MissingKey extends ExpressionError {
  constructor(
    source: string,
    readonly key: Value,
  ) {
    super(`${source} does not exist`);
  }
}

/** An operator or function is given a type that it does not take. */
export class NoOverload extends ExpressionError {}

export class Optional {
  static readonly none = new Optional(undefined);
  constructor(readonly item: Item | undefined) {}
}

/** A value of one of the further types. Two of a type are equal when their contents are. */
export class Typed<Content extends bigint | string = bigint | string> {
  constructor(
    readonly type:
      "type" | "bytes" | "duration" | "timestamp" | "quantity" | "semver" | "url" | "ip" | "cidr" | "format",
    readonly content: Content,
  ) {}
}

/** A quantity remembers how it was made, because Kubernetes' answers depend on that. */
export class Quantity extends Typed<bigint> {
  constructor(
    amount: bigint,
    /** Only small whole numbers went into it. */
    readonly plain: boolean,
    /** A sum or difference, which Kubernetes 1.34 fails to compare on the right of `==`. */
    readonly computed = false,
  ) {
    super("quantity", amount);
  }
}

export function typeOf(value: Value): string {
  if (value === null) return "null_type";
  if (value instanceof Typed) return value.type;
  if (value instanceof CelMap) return "map";
  if (value instanceof Optional) return "optional_type";
  if (Array.isArray(value)) return "list";
  if (typeof value === "string") return "string";
  return typeof value === "bigint" ? "int" : typeof value === "number" ? "double" : "bool";
}

export function noOverload(operation: string, ...operands: Value[]): Error {
  // A placeholder may stand for a value of another type.
  for (const operand of operands) if (typeof operand === "string") knownText(operand);
  return new NoOverload(`${operation} does not apply to ${operands.map(typeOf).join(" and ")}`);
}

export const isNumeric = (value: Item) => typeof value === "bigint" || typeof value === "number";

const converted = new WeakMap<object, Item>();

export function fromJson(value: unknown): Item {
  if (value instanceof Unknown || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isInteger(value) ? BigInt(value) : value;
  if (Array.isArray(value)) return getOrCreate(converted, value, () => value.map(fromJson));
  if (!isFields(value)) return null;
  return getOrCreate(converted, value, () => {
    const present = Object.entries(value).filter(([, item]) => item !== undefined);
    return new CelMap(
      new Map(present.map(([key, item]) => [key, fromJson(item)])),
      (value as PartialFields)[INCOMPLETE],
    );
  });
}

export function equal(left: Item, right: Item): boolean {
  spend(1);
  if (left === right) return true;
  if (left === null || right === null) return false;
  const [a, b] = [known(left), known(right)];
  if (isNumeric(a) && isNumeric(b)) return a == b;
  if (typeof a === "string" && typeof b === "string") return sameText(a, b);
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    if (unorderedLists.has(a)) return every(b, (item) => some(a, (other) => equal(other, item)));
    return every(a.entries(), ([index, item]) => equal(item, b[index] ?? null));
  }
  if (a instanceof CelMap && b instanceof CelMap) return equalMaps(a, b);
  if (a instanceof Optional && b instanceof Optional) {
    return a.item === undefined || b.item === undefined ? a.item === b.item : equal(a.item, b.item);
  }
  if (b instanceof Quantity && b.computed) throw unsupported("== with a computed quantity on its right");
  if (a instanceof Typed && b instanceof Typed) return a.type === b.type && a.content === b.content;
  if (typeof a === "object" || typeof b === "object") return false;
  return sameValue(typeof a === "bigint" ? Number(a) : a, typeof b === "bigint" ? Number(b) : b);
}

function equalMaps(a: CelMap, b: CelMap): boolean {
  const reason = !a.incomplete !== !b.incomplete && (a.incomplete ?? b.incomplete)?.("*");
  if (reason) throw new Undecided(reason);
  return (
    a.entries.size === b.entries.size &&
    every(a.entries, ([key, item]) => {
      const other = b.get(key);
      return other !== undefined && equal(item, other);
    })
  );
}
