// The operator's template functions, in terms of Helm's. A name that is not listed here never reaches helm.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/builder/resourceset.go
import { groupBy } from "../../../../support/collections.js";
import { isFields } from "../../../../support/data.js";

/** Go's built-in functions, then those of slim-sprig's hermetic set that Helm has unchanged. */
const SHARED = new Set(
  `and call html index slice js len not or print printf println urlquery eq ge gt le lt ne
  hello duration durationRound must_date_modify mustDateModify mustToDate toDate unixEpoch
  trunc trim upper lower title substr repeat trimall trimAll trimSuffix trimPrefix contains hasPrefix hasSuffix quote
  squote cat indent nindent replace plural sha1sum sha256sum adler32sum toString atoi int64 int float64 seq toDecimal
  split splitList splitn toStrings until untilStep add1 add sub div mod mul biggest max min maxf minf ceil floor round
  join sortAlpha default empty coalesce all any compact mustCompact toJson toPrettyJson toRawJson mustFromJson
  mustToJson mustToPrettyJson mustToRawJson ternary typeOf typeIs typeIsLike kindOf kindIs deepEqual
  base dir clean ext isAbs osBase osClean osDir osExt osIsAbs b64enc b64dec b32enc b32dec
  tuple list dict get set unset hasKey pluck pick omit append push mustAppend mustPush prepend mustPrepend first
  mustFirst rest mustRest last mustLast initial mustInitial reverse mustReverse uniq mustUniq without mustWithout has
  mustHas mustSlice concat dig chunk mustChunk fail regexMatch mustRegexMatch regexFindAll mustRegexFindAll regexFind
  mustRegexFind regexReplaceAll mustRegexReplaceAll regexReplaceAllLiteral mustRegexReplaceAllLiteral regexSplit
  mustRegexSplit regexQuoteMeta urlParse urlJoin`.split(/\s+/),
);

/** Holds the input set in each translated template. */
export const INPUTS = "$prunecheckInputs";

const toYaml = (args: string) => `toYaml ${args} | printf "%s\\n"`;

/** From the arguments of a call to a pipeline. Chance, the clock and the order of a map are pinned. */
const REWRITTEN = new Map<string, (args: string) => string>([
  ["inputs", (args) => `${INPUTS} ${args}`],
  ["slugify", (args) => `include "slugify" (trim ${args})`],
  ["toYaml", toYaml],
  ["mustToYaml", toYaml],
  // Helm's own fromJson reads only maps, and does not give nil for a mistake.
  ["fromJson", (args) => `trim ${args} | printf "[0,%s]" | fromJsonArray | rest | first`],
  ["keys", (args) => `keys ${args} | sortAlpha`],
  ["values", (args) => `or (include "values" ($prunecheckBox := dict "map" ${args})) $prunecheckBox.values`],
  ["randInt", (args) => `and (list (randInt ${args})) (min ${args} | int)`],
  ["ago", (args) => `and (ago ${args}) "0s"`],
]);

export const isFunction = (name: string): boolean => SHARED.has(name) || REWRITTEN.has(name);

/** A pipeline that calls the function. `piped` is the pipeline whose result is its last argument. */
export function callOf(name: string, args: string[], piped?: string): string {
  const rewrite = REWRITTEN.get(name);
  if (rewrite) return rewrite([...args, ...(piped === undefined ? [] : [`(${piped})`])].join(" "));
  return [...(piped === undefined ? [] : [piped, "|"]), name, ...args].join(" ");
}

/** Reads a field as `missingkey=error` does. A failure starts with the number of the action, in brackets. */
export function fieldOf(operand: string, field: string, action: number): string {
  return `(or (include "key" (list ($prunecheckMap := ${operand}) "${field}" ${action})) $prunecheckMap.${field})`;
}

export const goString = (text: string): string => JSON.stringify(Buffer.from(text).toString());

/** An expression for a JSON value. A values file would turn whole numbers into floats. */
export function goValue(value: unknown): string {
  if (typeof value === "string") return goString(value);
  if (Array.isArray(value)) return `(list ${value.map(goValue).join(" ")})`;
  if (isFields(value)) return `(dict ${Object.entries(value).flat().map(goValue).join(" ")})`;
  if (typeof value === "boolean") return String(value);
  if (typeof value !== "number" || !Number.isFinite(value)) return "nil";
  return Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? `(int64 ${value})` : value.toExponential();
}

export const NOT_TRANSLITERATED = "slugify gets letters that prunecheck does not transliterate";

const LATIN_LETTERS = Array.from({ length: 0x180 - 0xc0 }, (_, index) => String.fromCharCode(0xc0 + index));
const WITHOUT_ACCENTS = [...groupBy(LATIN_LETTERS, (letter) => letter.normalize("NFD").charAt(0).toLowerCase())]
  .filter(([plain]) => /[a-z]/.test(plain))
  .map(([plain, letters]) => `$slug = regexReplaceAll "[${letters.join("")}]" $slug "${plain}"`);

const define = (name: string, actions: string[]) =>
  [`define "${name}"`, ...actions, "end"].map((action) => `{{ ${action} -}}\n`).join("");

/** The named templates that the rewritten calls include. */
export const HELPERS = [
  define("key", [
    "$map := index . 0",
    'if typeIs "map[string]string" $map',
    "$map = toJson $map | fromJson",
    "end",
    'if kindIs "invalid" $map',
    'printf "[%d] nil data; no entry for key %q" (index . 2) (index . 1) | fail',
    'else if and (kindIs "map" $map) (not (hasKey $map (index . 1)))',
    'printf "[%d] map has no entry for key %q" (index . 2) (index . 1) | fail',
    "end",
  ]),
  define("values", [
    "$values := list",
    "range .map",
    "$values = append $values .",
    "end",
    '$_ := set . "values" $values',
  ]),
  define("slugify", [
    `$slug := regexReplaceAll "[\\"'’]" . "" | replace "&" "and" | replace "@" "at"`,
    'if regexMatch "[^[:ascii:]]" $slug',
    ...WITHOUT_ACCENTS,
    '$slug = regexReplaceAll "[‒–—―]" $slug "-" | replace "ß" "ss"',
    'if regexMatch "[^[:ascii:]]" $slug',
    `fail "${NOT_TRANSLITERATED}"`,
    "end",
    "end",
    '$slug = regexReplaceAll "[^a-z0-9_]+" (lower $slug) "-" | trimAll "-_"',
    "if gt (len $slug) 63",
    '$slug = regexReplaceAll "-[^-]*$" (trunc 64 $slug) "" | trunc 63',
    "end",
    "$slug",
  ]),
].join("");
