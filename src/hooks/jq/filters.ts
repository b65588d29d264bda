// The pieces that a jq program is put together from.
import { Unfollowable } from "../program.js";
import { OPERATORS } from "./operators.js";
import { bounded, entriesOf, indexInto, isTrue, JqError, withoutPaths, withPath } from "./values.js";

export interface Item {
  value: unknown;
  /** Where the value stands in the input. It is kept only under `path`, `del` and assignments. */
  path?: unknown[];
}

export type Filter = (input: Item, scope: Scope) => Iterable<Item>;
export type Callable = (...args: Filter[]) => Filter;

export interface Scope {
  /** By `name/arity`. A variable is a function without arguments whose name starts with `$`. */
  names: ReadonlyMap<string, Callable>;
  /** Counts a step against the limits. */
  step: () => void;
}

export const identity: Filter = (input) => [input];

export function constant(value: unknown): Filter {
  return () => [{ value }];
}

export function withName(scope: Scope, name: string, callable: Callable): Scope {
  return { ...scope, names: new Map(scope.names).set(name, callable) };
}

export const withVariable = (scope: Scope, name: string, value: unknown): Scope =>
  withName(scope, `${name}/0`, () => constant(value));

/** Runs `next` on each result of `first`, with the input that `first` had. */
export function forEach(first: Filter, next: (result: Item, input: Item, scope: Scope) => Iterable<Item>): Filter {
  return function* (input, scope) {
    for (const result of first(input, scope)) {
      scope.step();
      yield* next(result, input, scope);
    }
  };
}

export const pipe = (left: Filter, right: Filter): Filter => forEach(left, (result, _, scope) => right(result, scope));

export function sequence(left: Filter, right: Filter): Filter {
  return function* (input, scope) {
    yield* left(input, scope);
    yield* right(input, scope);
  };
}

export function valuesOf(filter: Filter, value: unknown, scope: Scope): unknown[] {
  return Array.from(filter({ value }, scope), (item) => item.value);
}

export function collect(filter: Filter): Filter {
  return ({ value }, scope) => [{ value: bounded(valuesOf(filter, value, scope)) }];
}

/** Computes a value from each combination of the operands' results. The first operand varies slowest. */
export function combine(operands: Filter[], compute: (values: unknown[], input: unknown) => unknown): Filter {
  const from = (chosen: unknown[]): Filter => {
    const operand = operands[chosen.length];
    if (!operand) return ({ value }) => [{ value: bounded(compute(chosen, value)) }];
    return forEach(operand, ({ value }, input, scope) => from([...chosen, value])(input, scope));
  };
  return from([]);
}

export function child({ value, path }: Item, key: unknown): Item {
  return { value: indexInto(value, key), path: path && [...path, key] };
}

export const children: Filter = (input) => entriesOf(input.value).map(([key]) => child(input, key));

export function choose(condition: Filter, yes: Filter, no: Filter): Filter {
  return forEach(condition, ({ value }, input, scope) => (isTrue(value) ? yes : no)(input, scope));
}

export function attempt(body: Filter, handler: Filter = () => []): Filter {
  return function* (input, scope) {
    try {
      yield* body(input, scope);
    } catch (error) {
      if (!(error instanceof JqError)) throw error;
      yield* handler({ value: error.value }, scope);
    }
  };
}

export function pathsOf(filter: Filter, value: unknown, scope: Scope): unknown[][] {
  return Array.from(filter({ value, path: [] }, scope), ({ path }) => {
    if (!path) throw new Unfollowable("jq changes or deletes something that is not a plain path");
    return path;
  });
}

function update(target: Filter, change: Filter): Filter {
  return ({ value }, scope) => {
    const dropped: unknown[][] = [];
    const changed = pathsOf(target, value, scope).reduce((whole, path) => {
      scope.step();
      const [result] = change({ value: path.reduce(indexInto, whole) }, scope);
      if (!result) dropped.push(path);
      return result ? withPath(whole, path, result.value) : whole;
    }, value);
    return [{ value: bounded(withoutPaths(changed, dropped)) }];
  };
}

function alternative(left: Filter, right: Filter): Filter {
  return (input, scope) => {
    const found = [...left(input, scope)].filter(({ value }) => isTrue(value));
    return found.length > 0 ? found : right(input, scope);
  };
}

export function binary(sign: string, left: Filter, right: Filter): Filter {
  const operator = OPERATORS.get(sign);
  if (operator) return combine([right, left], ([b, a]) => operator(a, b));
  const truth = combine([right], ([value]) => isTrue(value));
  switch (sign) {
    case "//":
      return alternative(left, right);
    case "and":
      return choose(left, truth, constant(false));
    case "or":
      return choose(left, constant(true), truth);
    case "|=":
      return update(left, right);
    default:
      // `=`, or an operator followed by `=`.
      return forEach(right, ({ value }, input, scope) => {
        const change = sign === "=" ? constant(value) : binary(sign.slice(0, -1), identity, constant(value));
        return update(left, change)(input, scope);
      });
  }
}
