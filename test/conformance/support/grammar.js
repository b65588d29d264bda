export const lines = (text) => text.trim().split(/\s*\n\s*/);

/**
 * Expands a grammar. Each symbol has `leaves` and `forms`, in which `<symbol>` is expanded in turn.
 * Only leaves are picked once `depth` is used up.
 */
export function expander(grammar, random) {
  return function expand(symbol, depth) {
    const { leaves, forms = [] } = grammar[symbol];
    const deeper = depth > 0 && forms.length > 0 && random.chance(0.8);
    return random.pick(deeper ? forms : leaves).replace(/<(\w+)>/g, (_, inner) => expand(inner, depth - 1));
  };
}
