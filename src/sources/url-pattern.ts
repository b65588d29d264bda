// Keys of `sources` that are URLs. What their wildcards match may be used in the folder, as `$1`.
import { CAPTURE, WILDCARDS } from "../config/pattern.js";
import { hostAndPath } from "./address.js";

/** A capture comes from a manifest of the change, so it may hold only names: no `..`, no backslash, no drive. */
const NAMES = /^[\w+~-][\w.+~-]*(?:\/[\w+~-][\w.+~-]*)*$/;

const isOci = (url: string) => url.toLowerCase().startsWith("oci://");

/** The folder with its captures filled in, or undefined for a URL that the pattern does not match. */
export function folderForUrl(pattern: string, folder: string, url: string): string | undefined {
  const captures = isOci(pattern) === isOci(url) ? match(hostAndPath(pattern), hostAndPath(url)) : undefined;
  if (!captures) return undefined;
  const captured = (number = "") => captures[Number(number) - 1] ?? "";
  if (![...folder.matchAll(CAPTURE)].every(([, number]) => NAMES.test(captured(number)))) return undefined;
  return folder.replace(CAPTURE, (_, number: string) => captured(number));
}

/** A regular expression could backtrack for hours on a pattern of many stars; this tries each position once. */
function match(pattern: string, text: string): string[] | undefined {
  const literals = pattern.toLowerCase().split(WILDCARDS);
  const stars = pattern.match(WILDCARDS) ?? [];
  const failed = new Set<string>();
  const from = (index: number, at: number): string[] | undefined => {
    const literal = literals[index] ?? "";
    const start = at + literal.length;
    if (failed.has(`${index} ${at}`) || text.slice(at, start).toLowerCase() !== literal) return undefined;
    if (index === stars.length) return start === text.length ? [] : undefined;
    for (let end = start + 1; end <= text.length && (stars[index] !== "*" || text[end - 1] !== "/"); end++) {
      const rest = from(index + 1, end);
      if (rest) return [text.slice(start, end), ...rest];
    }
    failed.add(`${index} ${at}`);
    return undefined;
  };
  return from(0, 0);
}
