import { RE2JS } from "re2js";
import { messageOf } from "../../support/errors.js";
import { Unfollowable } from "../program.js";
import { type Callable, combine, constant, forEach, valuesOf } from "./filters.js";
import { split } from "./operators.js";
import { asList, asText, checkSize, itemsOf, parseJson, refuse, toText } from "./values.js";

/** Computes one value from the input and the arguments. */
export type Plain = (input: unknown, ...args: unknown[]) => unknown;

const TSV_ESCAPES: Record<string, string> = { "\t": "\\t", "\n": "\\n", "\r": "\\r", "\\": "\\\\" };

function joined(values: unknown[], separator: string, quote = (text: string) => text, nothing = ""): string {
  checkSize(values.length * separator.length);
  const cells = values.map((value) => {
    if (value === null) return nothing;
    if (typeof value === "object") return refuse("join", value);
    return typeof value === "string" ? quote(value) : toText(value);
  });
  return cells.join(separator);
}

/** Of a regular expression, only what RE2 reads as Oniguruma does. */
function matchesOf(input: unknown, pattern: unknown, flags: unknown = null) {
  const [text, source, letters] = [asText(input), asText(pattern), asText(flags ?? "")];
  if (/[^gi]/.test(letters)) throw new Unfollowable(`jq matches with the flags "${letters}"`);
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(source, letters.includes("i") ? RE2JS.CASE_INSENSITIVE : 0);
  } catch (error) {
    throw new Unfollowable(`a regular expression for jq cannot be simulated (${messageOf(error)})`);
  }
  const matcher = expression.matcher(text);
  const matches = [];
  while ((matches.length === 0 || letters.includes("g")) && matcher.find()) {
    const captures = Object.keys(expression.namedGroups()).map((name) => [name, matcher.group(name)] as const);
    matches.push({ start: matcher.start(), end: matcher.end(), captures: Object.fromEntries(captures) });
  }
  return matches;
}

const substitute: Callable = (pattern, replacement, flags = constant(null)) =>
  forEach(
    combine([pattern, flags], (values) => values),
    (args, { value }, scope) => {
      const [source, letters] = asList(args.value);
      let done = 0;
      let result = "";
      for (const { start, end, captures } of matchesOf(value, source, letters)) {
        const [text, more] = valuesOf(replacement, captures, scope);
        if (text === undefined || more !== undefined) throw new Unfollowable("jq substitutes several ways at once");
        result += asText(value).slice(done, start) + asText(text ?? "");
        checkSize(result.length);
        done = end;
      }
      return [{ value: result + asText(value).slice(done) }];
    },
  );

const trimming = (trim: (text: string, affix: string) => string): Plain => {
  return (text, affix) => (typeof text === "string" && typeof affix === "string" && affix ? trim(text, affix) : text);
};

export const TEXT_FUNCTIONS: Record<string, Plain> = {
  "tostring/0": toText,
  "tojson/0": (value) => JSON.stringify(value),
  "fromjson/0": parseJson,
  "ascii_downcase/0": (text) => asText(text).replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  "ascii_upcase/0": (text) => asText(text).replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  "startswith/1": (text, start) => asText(text).startsWith(asText(start)),
  "endswith/1": (text, end) => asText(text).endsWith(asText(end)),
  "ltrimstr/1": trimming((text, start) => (text.startsWith(start) ? text.slice(start.length) : text)),
  "rtrimstr/1": trimming((text, end) => (text.endsWith(end) ? text.slice(0, -end.length) : text)),
  "split/1": split,
  "join/1": (values, separator) => joined(itemsOf(values), asText(separator)),
  "test/2": (text, pattern, flags) => matchesOf(text, pattern, flags).length > 0,
  "_captures/1": (text, pattern) => matchesOf(text, pattern).map(({ captures }) => captures),
  "@base64/0": (value) => Buffer.from(toText(value)).toString("base64"),
  "@base64d/0": (value) => Buffer.from(toText(value), "base64").toString(),
  "@uri/0": (value) => encodeURIComponent(toText(value)),
  "@tsv/0": (row) => joined(asList(row), "\t", (text) => text.replace(/[\t\n\r\\]/g, (c) => TSV_ESCAPES[c] ?? c)),
  "@csv/0": (row) => joined(asList(row), ",", (text) => `"${text.replaceAll('"', '""')}"`),
  "@sh/0": (words) => joined([words].flat(), " ", (text) => `'${text.replaceAll("'", `'\\''`)}'`, "null"),
};

export const TEXT_FILTERS: Record<string, Callable> = { "sub/2": substitute, "sub/3": substitute };
