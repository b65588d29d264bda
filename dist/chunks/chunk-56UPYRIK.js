import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/render/sources/wildcard.ts
function matchesSteps(steps, items) {
  let step = 0;
  let retry;
  for (let item = 0; item < items.length; ) {
    const test = steps[step];
    if (test === "any") {
      retry = { step: ++step, item };
    } else if (test?.(items[item])) {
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
var hasWildcard = (pattern) => /[*?[\\]/.test(pattern);
function nameMatcher(pattern) {
  if (!hasWildcard(pattern)) return (name) => name === pattern;
  const ending = pattern.slice(1);
  if (pattern.startsWith("*") && !hasWildcard(ending)) return (name) => name.endsWith(ending);
  const steps = Array.from(pattern.matchAll(/\[(?:\\.|[^\]\\])+\]|\\.|./gsu), ([token]) => characterStep(token));
  return (name) => matchesSteps(steps, Array.from(name));
}
function characterStep(token) {
  if (token === "*") return "any";
  if (token === "?") return () => true;
  if (token === "[" || token === "\\") return () => false;
  if (!token.startsWith("[")) return (character) => character === token.replace(/^\\/, "");
  const negated = token.startsWith("[^");
  const ranges = Array.from(token.slice(negated ? 2 : 1, -1).matchAll(/\\?(.)(?:-\\?(.))?/gsu));
  return (character) => ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== negated;
}
function pathMatcher(parts) {
  const steps = parts.map((part) => part === "**" ? "any" : nameMatcher(part));
  return (path) => matchesSteps(steps, path);
}

export {
  nameMatcher,
  pathMatcher
};
