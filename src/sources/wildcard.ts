// Patterns come from the change. They are matched without backtracking regular expressions, so none can stall a run.

/** One step of a pattern: a test of a single item, or "any" for a run of any length. */
type Step<Item> = "any" | ((item: Item) => boolean);

function matchesSteps<Item>(steps: readonly Step<Item>[], items: readonly Item[]): boolean {
  let step = 0;
  let retry: { step: number; item: number } | undefined;
  for (let item = 0; item < items.length;) {
    const test = steps[step];
    if (test === "any") {
      retry = { step: ++step, item };
    } else if (test?.(items[item] as Item)) {
      step++;
      item++;
    } else if (retry) {
      step = retry.step;
      item = ++retry.item;
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === "any");
}

const hasWildcard = (pattern: string): boolean => /[*?[\\]/.test(pattern);

/** Tests one file name against `*`, `?`, `[a-z]`, `[^a-z]` and backslash escapes, as Go's `path.Match` does. */
export function nameMatcher(pattern: string): (name: string) => boolean {
  if (!hasWildcard(pattern)) return (name) => name === pattern;
  const ending = pattern.slice(1);
  if (pattern.startsWith("*") && !hasWildcard(ending)) return (name) => name.endsWith(ending);
  const steps = compile(Array.from(pattern));
  return (name) => steps !== undefined && matchesSteps(steps, Array.from(name));
}

/** Tests a whole path, split at its slashes. A part `**` stands for any number of parts. */
export function pathMatcher(parts: readonly string[]): (path: readonly string[]) => boolean {
  const steps = parts.map((part): Step<string> => (part === "**" ? "any" : nameMatcher(part)));
  return (path) => matchesSteps(steps, path);
}

/**
 * The lengths, in rising order, of the prefixes of `text` that a pattern of Go's `path.Match` matches, with the one
 * change that Flux made to it: a slash is a character like any other. A malformed pattern matches nothing.
 */
export function matchingPrefixes(pattern: string[], text: string[]): number[] {
  const steps = compile(pattern);
  if (!steps) return [];
  let lengths = [0];
  for (const step of steps) {
    const [shortest] = lengths;
    if (shortest === undefined) break;
    lengths =
      step === "any"
        ? Array.from({ length: text.length - shortest + 1 }, (_, extra) => shortest + extra)
        : lengths.filter((length) => length < text.length && step(text[length] ?? "")).map((length) => length + 1);
  }
  return lengths;
}

function compile(pattern: string[]): Step<string>[] | undefined {
  const rest = pattern.toReversed();
  const steps: Step<string>[] = [];
  for (let next = rest.pop(); next !== undefined; next = rest.pop()) {
    const step = stepFor(next, rest);
    if (!step) return undefined;
    steps.push(step);
  }
  return steps;
}

/** `rest` holds the remainder of the pattern, last character first. */
function stepFor(symbol: string, rest: string[]): Step<string> | undefined {
  if (symbol === "*") return "any";
  if (symbol === "?") return () => true;
  if (symbol === "[") return characterClass(rest);
  const literal = symbol === "\\" ? rest.pop() : symbol;
  return literal === undefined ? undefined : (character) => character === literal;
}

function characterClass(rest: string[]): Step<string> | undefined {
  const skip = (symbol: string) => rest.at(-1) === symbol && rest.pop() !== undefined;
  const bound = () => {
    const symbol = rest.pop();
    return (symbol === "\\" ? rest.pop() : symbol === "-" || symbol === "]" ? undefined : symbol)?.codePointAt(0);
  };
  const negated = skip("^");
  const ranges: [number, number][] = [];
  do {
    const low = bound();
    const high = skip("-") ? bound() : low;
    if (low === undefined || high === undefined) return undefined;
    ranges.push([low, high]);
  } while (!skip("]"));
  return (character) => {
    const code = character.codePointAt(0) ?? 0;
    return ranges.some(([low, high]) => low <= code && code <= high) !== negated;
  };
}
