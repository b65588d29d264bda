type Step = "any run" | ((character: string) => boolean);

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
      step === "any run"
        ? Array.from({ length: text.length - shortest + 1 }, (_, extra) => shortest + extra)
        : lengths.filter((length) => length < text.length && step(text[length] ?? "")).map((length) => length + 1);
  }
  return lengths;
}

function compile(pattern: string[]): Step[] | undefined {
  const rest = pattern.toReversed();
  const steps: Step[] = [];
  for (let next = rest.pop(); next !== undefined; next = rest.pop()) {
    const step = stepFor(next, rest);
    if (!step) return undefined;
    steps.push(step);
  }
  return steps;
}

/** `rest` holds the remainder of the pattern, last character first. */
function stepFor(symbol: string, rest: string[]): Step | undefined {
  if (symbol === "*") return "any run";
  if (symbol === "?") return () => true;
  if (symbol === "[") return characterClass(rest);
  const literal = symbol === "\\" ? rest.pop() : symbol;
  return literal === undefined ? undefined : (character) => character === literal;
}

function characterClass(rest: string[]): Step | undefined {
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
