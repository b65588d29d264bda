// The functions of jq that hooks use. A program that calls any other cannot be followed.
import { type Fields, isFields } from "../../support/data.js";
import { Unfollowable } from "../program.js";
import {
  type Callable,
  child,
  combine,
  constant,
  type Filter,
  forEach,
  pathsOf,
  type Scope,
  valuesOf,
} from "./filters.js";
import { add } from "./operators.js";
import { parseProgram } from "./parser.js";
import { type Plain, TEXT_FILTERS, TEXT_FUNCTIONS } from "./text-functions.js";
import { asList, asNumber, asText, compare, entriesOf, isList, isTrue, itemsOf } from "./values.js";
import { JqError, refuse, typeOf, unique, withoutPaths, withPath } from "./values.js";

function contains(whole: unknown, part: unknown): boolean {
  if (typeOf(whole) !== typeOf(part)) return false;
  if (typeof whole === "string") return whole.includes(asText(part));
  if (isList(whole)) return asList(part).every((wanted) => whole.some((item) => contains(item, wanted)));
  if (!isFields(whole)) return whole === part;
  return entriesOf(part).every(([key, wanted]) => Object.hasOwn(whole, key) && contains(whole[key], wanted));
}

function has(value: unknown, key: unknown): boolean {
  if (value === null) return false;
  if (isFields(value)) return Object.hasOwn(value, asText(key));
  return asList(value).length > asNumber(key) && asNumber(key) >= 0;
}

function lengthOf(value: unknown): number {
  if (typeof value === "string") return Array.from(value).length;
  return typeof value === "number" ? Math.abs(value) : entriesOf(value ?? []).length;
}

function firstIndex(whole: unknown, part: unknown): number | null {
  if (whole === null) return null;
  if (isFields(whole)) throw new Unfollowable("jq searches an object with index");
  const run = [part].flat();
  const startsRun = (_: unknown, at: number, all: unknown[]) => compare(all.slice(at, at + run.length), run) === 0;
  const place = typeof whole === "string" ? whole.indexOf(asText(part)) : asList(whole).findIndex(startsRun);
  return place < 0 || run.length === 0 ? null : place;
}

const PLAIN: Record<string, Plain> = {
  ...TEXT_FUNCTIONS,
  "type/0": typeOf,
  "not/0": (value) => !isTrue(value),
  "length/0": lengthOf,
  "keys_unsorted/0": (value) => entriesOf(value).map(([key]) => key),
  "has/1": has,
  "contains/1": (a, b) => (typeOf(a) === typeOf(b) ? contains(a, b) : refuse("check containment of", a, b)),
  "index/1": firstIndex,
  "add/0": (values) => itemsOf(values).reduce(add, null),
  "sort/0": (values) => asList(values).toSorted(compare),
  "unique/0": (values) => unique(asList(values)),
  "reverse/0": (values) => asList(values ?? []).toReversed(),
  "flatten/0": (values) => itemsOf(values).flat(Infinity),
  "floor/0": (value) => Math.floor(asNumber(value)),
  "setpath/2": (value, path, replacement) => withPath(value, asList(path), replacement),
  "delpaths/1": (value, paths) => withoutPaths(value, asList(paths).map(asList)),
  "error/1": (_, message) => {
    throw new JqError(message);
  },
};

function groupBy(key: Filter): Filter {
  return ({ value }, scope) => {
    const keyed = asList(value).map((item) => ({ item, key: valuesOf(key, item, scope) }));
    const groups: unknown[][] = [];
    for (const [place, { item, key }] of keyed.sort((a, b) => compare(a.key, b.key)).entries()) {
      if (place === 0 || compare(key, keyed[place - 1]?.key) !== 0) groups.push([]);
      groups.at(-1)?.push(item);
    }
    return [{ value: groups }];
  };
}

function first(filter: Filter): Filter {
  return (input, scope) => {
    const [item] = filter(input, scope);
    return item ? [item] : [];
  };
}

const range: Callable = (...bounds) =>
  forEach(
    combine(bounds, (values) => values),
    function* ({ value }, _, scope) {
      const [from = 0, to = 0] = asList(value).map(asNumber);
      for (let count = from; count < to; count++) {
        scope.step();
        yield { value: count };
      }
    },
  );

const FILTERS: Record<string, Callable> = {
  ...TEXT_FILTERS,
  "empty/0": () => () => [],
  "first/1": first,
  "group_by/1": groupBy,
  "range/2": range,
  "getpath/1": (path) => forEach(path, ({ value }, input) => [asList(value).reduce(child, input)]),
  "path/1": (filter) => (input, scope) => pathsOf(filter, input.value, scope).map((value) => ({ value })),
};

const DERIVED = `
def select(condition): if condition then . else empty end;
def map(change): [.[] | change];
def map_values(change): .[] |= change;
def recurse: ., (.[]? | recurse);
def del(target): delpaths([path(target)]);
def error: error(.);
def range(count): range(0; count);
def first: .[0];
def last: .[-1];
def keys: keys_unsorted | sort;
def values: select(. != null);
def strings: select(type == "string");
def numbers: select(type == "number");
def arrays: select(type == "array");
def objects: select(type == "object");
def to_entries: . as $whole | keys_unsorted | map({key: ., value: $whole[.]});
def from_entries: map({(.key // .name): .value}) | add + {};
def with_entries(change): to_entries | map(change) | from_entries;
def any(source; condition): [first(source | select(condition))] != [];
def all(source; condition): any(source; condition | not) | not;
def any(condition): any(.[]; condition);
def all(condition): all(.[]; condition);
def any: any(.);
def all: all(.);
def IN(choices): . as $wanted | any(choices; . == $wanted);
def in($whole): . as $key | $whole | has($key);
def inside($whole): . as $part | $whole | contains($part);
def sort_by(key): group_by(key) | add + [];
def unique_by(key): group_by(key) | map(first);
def min: sort | first;
def max: sort | last;
def min_by(key): sort_by(key) | first;
def max_by(key): sort_by(key) | last;
def tonumber: if type == "number" then . else (fromjson | numbers) // error("Cannot parse the text as a number") end;
def test(pattern): test(pattern; null);
def capture(pattern): _captures(pattern)[];
def gsub(pattern; replacement): sub(pattern; replacement; "g");
def @json: tojson;
`;

const NATIVE = new Map<string, Callable>([
  ...Object.entries(FILTERS),
  ...Object.entries(PLAIN).map(([name, compute]): [string, Callable] => [
    name,
    (...args) => combine(args, (values, input) => compute(input, ...values)),
  ]),
]);

/** The native functions and the derived ones, which a program that ends in `_names` hands out. */
function readLibrary(): Scope["names"] {
  const names = new Map(NATIVE).set("_names/0", () => (_, scope) => [{ value: scope.names }]);
  const [library] = valuesOf(parseProgram(`${DERIVED} _names`, names.keys()), null, { names, step: () => undefined });
  return library as Scope["names"];
}

const LIBRARY = readLibrary();

/** `variables` are named without their `$`. `step` is called for each piece of work, and may throw. */
export function compile(program: string, env: Fields, variables: Fields, step: () => void) {
  const names = new Map(LIBRARY).set("env/0", () => constant(env));
  for (const [name, value] of Object.entries({ ENV: env, ...variables }))
    names.set(`$${name}/0`, () => constant(value));
  const filter = parseProgram(program, names.keys());
  return (value: unknown) => filter({ value }, { names, step });
}
