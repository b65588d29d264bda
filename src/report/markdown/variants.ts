import { code } from "./escape.js";

const LISTED = 3;

/** Names some of the variants in few words, and never inexactly: `all 20`, `all but a`, a glob, or a list. */
export function describeVariants(chosen: string[], all: string[]): string {
  const names = new Set(chosen);
  const others = all.filter((name) => !names.has(name));
  if (names.size + others.length !== all.length || names.size === 1) return list([...names]);
  if (others.length === 0) return `all ${all.length}`;
  if (names.size <= LISTED) return list([...names]);
  const glob = exactGlob([...names], others);
  if (glob) return `${code(glob)} (${names.size} of ${all.length})`;
  const excluded = others.length <= LISTED ? others : [exactGlob(others, [...names]) ?? []].flat();
  return excluded.length > 0 ? `all but ${list(excluded)}` : list([...names]);
}

function list(names: string[]): string {
  return names.map((name) => code(name)).join(", ");
}

/** Matrix variants are words joined by dashes: keeps the words in which all of `names` agree, if that tells them apart. */
function exactGlob(names: string[], others: string[]): string | undefined {
  const [first = [], ...rest] = names.map((name) => name.split("-"));
  if (rest.some((words) => words.length !== first.length)) return undefined;
  const pattern = first.map((word, index) => (rest.every((words) => words[index] === word) ? word : "*"));
  const matchesAnother = others.some((name) => {
    const words = name.split("-");
    // With more words, a star could stand for several of them.
    if (words.length > pattern.length) return pattern.every((word) => word === "*" || words.includes(word));
    return words.length === pattern.length && pattern.every((word, index) => word === "*" || word === words[index]);
  });
  return matchesAnother ? undefined : pattern.join("-");
}
