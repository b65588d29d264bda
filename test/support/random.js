/** A small seeded generator (a 32-bit xorshift), so that a failing case can be run again. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  const pick = (choices) => choices[below(choices.length)];
  return {
    below,
    pick,
    chance: (probability = 0.5) => next() < probability,
    some: (choices) => choices.filter(() => next() < 0.5),
    /** Up to `longest` of the pieces, joined. */
    text: (pieces, longest) => Array.from({ length: below(longest + 1) }, () => pick(pieces)).join(""),
  };
}
