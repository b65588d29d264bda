import type { Quote } from "./review/names.js";

/** Up to this many variants are listed by name, which is clearer than any pattern. */
const LISTED = 3;
/** A name with more words than this is unlikely to come from a matrix, so no pattern is sought for it. */
const WORDS = 8;

/** A matrix variant's name is words joined by dashes. In a pattern, any of them may be a star. */
type Words = string[];

/** Names some of the variants in few words, and never inexactly: `all 20`, globs, or a glob with exceptions. */
export function describeVariants(chosen: string[], all: string[], quote: Quote): string {
  const list = (some: string[]) => some.map((name) => quote(name)).join(", ");
  const names = new Set(chosen);
  const others = all.filter((name) => !names.has(name));
  if (names.size + others.length !== all.length || names.size === 1) return list([...names]);
  if (others.length === 0) return all.length === 2 ? "both variants" : `all ${all.length}`;
  if (names.size <= LISTED) return list([...names]);

  const [inside, outside] = [[...names].map(split), others.map(split)];
  const count = `(${names.size} of ${all.length})`;
  const globs = cover(inside, outside);
  const scope = sharedPattern(inside);
  const exceptions = scope ? outside.filter((name) => matches(scope, name)) : outside;
  const excluded = cover(exceptions, [...inside, ...outside.filter((name) => !exceptions.includes(name))]);
  const isExact = !scope || outside.every((name) => matches(scope, name) || !mayMatch(scope, name));
  if (!isExact || globs.length <= excluded.length + (scope ? 1 : 0)) return `${list(globs)} ${count}`;
  return `${scope ? quote(scope.join("-")) : "all"} except ${list(excluded)} ${count}`;
}

const split = (name: string): Words => name.split("-");

/** Few globs that match all of `names` and none of `others`. */
function cover(names: Words[], others: Words[]): string[] {
  const globs: string[] = [];
  let left = names;
  for (let name = left[0]; name; name = left[0]) {
    const groups = widenings(name, others).map((pattern) => names.filter((other) => matches(pattern, other)));
    const gain = (group: Words[]) => group.filter((member) => left.includes(member)).length;
    const best = groups.reduce((most, group) => (gain(group) > gain(most) ? group : most), [name]);
    globs.push((sharedPattern(best) ?? name.map(() => "*")).join("-"));
    left = left.filter((member) => !best.includes(member));
  }
  return globs;
}

/** Beginning at each word in turn, stars every word that can be starred without matching one of `others`. */
function widenings(name: Words, others: Words[]): Words[] {
  if (name.length > WORDS) return [];
  return name.map((_, start) =>
    name.reduce((pattern, _word, step) => {
      const wider = pattern.with((start + step) % name.length, "*");
      return others.some((other) => mayMatch(wider, other)) ? pattern : wider;
    }, name),
  );
}

/** Keeps the words in which all the names agree. Absent when there is none. */
function sharedPattern([first = [], ...rest]: Words[]): Words | undefined {
  if (rest.some((name) => name.length !== first.length)) return undefined;
  const pattern = first.map((word, index) => (rest.every((name) => name[index] === word) ? word : "*"));
  return pattern.every((word) => word === "*") ? undefined : pattern;
}

function matches(pattern: Words, name: Words): boolean {
  return name.length === pattern.length && pattern.every((word, index) => word === "*" || word === name[index]);
}

/** In a longer name, a star could stand for several words. */
function mayMatch(pattern: Words, name: Words): boolean {
  if (name.length <= pattern.length) return matches(pattern, name);
  return pattern.every((word) => word === "*" || name.includes(word));
}
