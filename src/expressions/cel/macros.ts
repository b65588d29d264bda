import type { ASTNode } from "@marcbachmann/cel-js";
import { spend } from "../budget.js";
import { known } from "../unknown.js";
import { anyTrue, asBoolean, order } from "./operators.js";
import { fail } from "./overloads.js";
import { CelMap, type Item, type Key, noOverload, Optional, type Value } from "./values.js";

/** Evaluates an argument of the macro with its variables set to these items. */
type Run = (body: ASTNode, items: Item[]) => Value;

interface Macro {
  /** How many leading arguments are names of variables. */
  variables: number;
  apply(receiver: Value, bodies: [ASTNode, ASTNode?], run: Run): Value;
}

/** The variables' items for each round: an element or key alone, or an index or key with its value. */
function rounds(receiver: Value, variables: number): Item[][] {
  if (Array.isArray(receiver)) return receiver.map((item, index) => (variables === 1 ? [item] : [BigInt(index), item]));
  if (receiver instanceof CelMap) return receiver.keys().map((key) => [key, receiver.get(key) ?? null]);
  throw noOverload("a loop", receiver);
}

type Test = (items: Item[]) => boolean;

const quantifier = (variables: number, decide: (all: Item[][], test: Test) => Value): Macro => ({
  variables,
  apply: (receiver, [body], run) => decide(rounds(receiver, variables), (items) => asBoolean(run(body, items))),
});

/** Where the macro has two expressions, the first filters the items and the second transforms them. */
const transform = (variables: number, collect: (results: [Item, Value][]) => Value): Macro => ({
  variables,
  apply: (receiver, [first, second], run) =>
    collect(
      rounds(receiver, variables)
        .filter((items) => !second || asBoolean(run(first, items)))
        .map((items) => [items[0] ?? null, run(second ?? first, items)]),
    ),
});

const onOptional = (wrap: (result: Value) => Value): Macro => ({
  variables: 1,
  apply(receiver, [body], run) {
    if (!(receiver instanceof Optional)) throw noOverload("optMap", receiver);
    return receiver.item === undefined ? receiver : wrap(run(body, [receiver.item]));
  },
});

const all = (items: Item[][], test: Test) => !anyTrue(items, (item) => !test(item));
const exactlyOne = (items: Item[][], test: Test) => items.filter(test).length === 1;
const toList = (results: [Item, Value][]) => results.map(([, value]) => value);
const toMap = (results: [Item, Value][]) =>
  new CelMap(new Map(results.map(([key, value]) => [known(key) as Key, value])));

function mergeEntries(results: [Item, Value][]): CelMap {
  const entries = results.flatMap(([, map]) => {
    if (!(map instanceof CelMap)) throw noOverload("transformMapEntry", map);
    return map.keys().map((key) => [key, map.get(key) ?? null] as const);
  });
  const merged = new Map(entries);
  return merged.size < entries.length ? fail("transformMapEntry makes a key twice") : new CelMap(merged);
}

function sortByResult(results: [Item, Value][]): Item[] {
  spend(results.length * Math.log2(results.length + 1));
  return results.sort(([, a], [, b]) => order(a, b)).map(([item]) => item);
}

/** By name and number of arguments. */
export const MACROS: Record<string, Macro> = {
  "all/2": quantifier(1, all),
  "all/3": quantifier(2, all),
  "exists/2": quantifier(1, anyTrue),
  "exists/3": quantifier(2, anyTrue),
  "exists_one/2": quantifier(1, exactlyOne),
  "exists_one/3": quantifier(2, exactlyOne),
  "existsOne/3": quantifier(2, exactlyOne),
  "filter/2": quantifier(1, (items, test) => items.filter(test).map(([item]) => item ?? null)),
  "map/2": transform(1, toList),
  "map/3": transform(1, toList),
  "transformList/3": transform(2, toList),
  "transformList/4": transform(2, toList),
  "transformMap/3": transform(2, toMap),
  "transformMap/4": transform(2, toMap),
  "transformMapEntry/3": transform(2, mergeEntries),
  "transformMapEntry/4": transform(2, mergeEntries),
  "sortBy/2": transform(1, sortByResult),
  "optMap/2": onOptional((result) => new Optional(result)),
  "optFlatMap/2": onOptional((result) => result),
};
