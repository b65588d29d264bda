import { groupBy } from "../../support/collections.js";
import { spend } from "../budget.js";
import { ExpressionError } from "../logic.js";
import { knownText } from "../unknown.js";
import { noOverload, typeOf, type Value } from "./values.js";

/**
 * Functions by signature. `.name(a, b)` is a method of its first argument, and `name(a)` or `space.name(a)` is global.
 * A `string` must be wholly known, while a `text` may hold a placeholder.
 */
export type Overloads = Record<string, (...args: never[]) => Value>;

export function fail(message: string): never {
  throw new ExpressionError(message);
}

const fits = (type: string, value: Value) => type === "any" || (type === "text" ? "string" : type) === typeOf(value);

export class Library {
  private readonly functions;

  constructor(overloads: Overloads) {
    const entries = Object.entries(overloads).map(([signature, run]) => {
      const [name = "", ...types] = signature.split(/[(), ]+/).filter(Boolean);
      return { name, types, run: run as (...args: Value[]) => Value };
    });
    this.functions = groupBy(entries, ({ name, types }) => `${name}/${types.length}`);
  }

  has(name: string, arity: number): boolean {
    return this.functions.has(`${name}/${arity}`);
  }

  call(name: string, args: Value[]): Value {
    const candidates = this.functions.get(`${name}/${args.length}`);
    const overload = candidates?.find(({ types }) => args.every((value, index) => fits(types[index] ?? "", value)));
    if (!overload) throw noOverload(`${name.replace(/^\./, "")}()`, ...args);
    for (const [index, value] of args.entries()) {
      if (typeof value === "string" && overload.types[index] === "string") knownText(value);
      if (Array.isArray(value) && !name.endsWith("size")) spend(value.length);
    }
    return overload.run(...args);
  }
}
