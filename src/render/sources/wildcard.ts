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
  const steps = Array.from(pattern.matchAll(/\[(?:\\.|[^\]\\])+\]|\\.|./gsu), ([token]) => characterStep(token));
  return (name) => matchesSteps(steps, Array.from(name));
}

function characterStep(token: string): Step<string> {
  if (token === "*") return "any";
  if (token === "?") return () => true;
  // An unclosed class or a dangling escape makes the pattern malformed, and so match nothing.
  if (token === "[" || token === "\\") return () => false;
  if (!token.startsWith("[")) return (character) => character === token.replace(/^\\/, "");
  const negated = token.startsWith("[^");
  const ranges = Array.from(token.slice(negated ? 2 : 1, -1).matchAll(/\\?(.)(?:-\\?(.))?/gsu));
  return (character) => ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== negated;
}

/** Tests a whole path, split at its slashes. A part `**` stands for any number of parts. */
export function pathMatcher(parts: readonly string[]): (path: readonly string[]) => boolean {
  const steps = parts.map((part): Step<string> => (part === "**" ? "any" : nameMatcher(part)));
  return (path) => matchesSteps(steps, path);
}
