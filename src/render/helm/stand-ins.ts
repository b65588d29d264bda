// Go templates that stand in for Sprig's functions of chance and of the clock.
// A template can only print text. So each stand-in gets a map that describes the call, and puts its result under "out".

/** What the stand-ins' results follow from, besides the call. */
export interface Sample {
  /** Tells releases apart, and one upgrade from the next. */
  salt: string;
  /** In RFC 3339 form. */
  time: string;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS = "1234567890";

const arg = (index: number) => `(index .args ${index})`;
const characters = (count: number | string, alphabet = LETTERS + DIGITS) =>
  `(include "prunecheck.characters" (list $seed ${count} "${alphabet}"))`;

/** The real function is called too, so that a wrong argument still fails. */
const randomText = (name: string, alphabet: string) => `(and (${name} ${arg(0)}) ${characters(arg(0), alphabet)})`;

const bcryptOf = (password: string) => `(print "$2a$10$" (trunc 0 ${password}) ${characters(53)})`;

// An Ed25519 key is a fixed header and any 32 bytes. A certificate ends in its signature, which no parser verifies.
const KEY_HEADER = "MC4CAQAwBQYDK2VwBCIEIA";
const CERTIFICATE_START = [
  "MIHTMIGGAgEBMAUGAytlcDAVMRMwEQYDVQQDDApwcnVuZWNoZWNrMCAXDTI2MTIz",
  "MDAyMzEwNFoYDzIxMjYxMjA2MDIzMTA0WjAVMRMwEQYDVQQDDApwcnVuZWNoZWNr",
  "MCowBQYDK2VwAyEA6d9/H7yPMRam/iFZMpvg0MEewRYaSrMVaUY3WASnU30wBQYD",
  "K2VwA0EA",
].join("\\n");
const pem = (label: string, body: string) =>
  `(print "-----BEGIN ${label}-----\\n" ${body} "\\n-----END ${label}-----\\n")`;
const KEY = pem("PRIVATE KEY", `"${KEY_HEADER}" ${characters(42)}`);
const CERTIFICATE = pem("CERTIFICATE", `"${CERTIFICATE_START}" ${characters(56)} "\\n" ${characters(29)} "w=="`);

/** `days` is the place of that argument. It and the common name must have the types that Sprig demands. */
const certificate = (days: number, key = KEY) =>
  `(and (list (trim ${arg(0)}) (trunc ${arg(days)} "")) (dict "Cert" ${CERTIFICATE} "Key" ${key}))`;

/** For each function: actions to run first, if any, and then the expression of its result. */
const STAND_INS: Record<string, string[]> = {
  now: ["$now"],
  ago: [
    `$then := ${arg(0)}`,
    'if typeIs "int" $then | or (typeIs "int64" $then)',
    '$then = dateInZone "2006-01-02T15:04:05Z" $then "UTC" | toDate "2006-01-02T15:04:05Z"',
    "end",
    '(($now.Sub (ternary $then $now (typeIs "time.Time" $then))).Round 1000000000).String',
  ],
  randAlpha: [randomText("randAlpha", LETTERS)],
  randAlphaNum: [randomText("randAlphaNum", LETTERS + DIGITS)],
  randAscii: [randomText("randAscii", `${LETTERS}${DIGITS}+-./=_`)],
  randNumeric: [randomText("randNumeric", DIGITS)],
  randBytes: [`(b64enc ${randomText("randBytes", LETTERS + DIGITS)})`],
  randInt: [
    `$_ := randInt ${arg(0)} ${arg(1)}`,
    `(mod (print "0x" (trunc 15 $seed)) (sub ${arg(1)} ${arg(0)}) | add ${arg(0)} | int)`,
  ],
  uuidv4: ['(regexReplaceAll "(.{8})(.{4})(...)(...)(.{12}).*" $seed "${1}-${2}-4${3}-a${4}-${5}")'],
  shuffle: [
    "$ranked := list",
    `range $place, $character := splitList "" ${arg(0)}`,
    "$ranked = append $ranked (print (print $seed $place | sha256sum) $character)",
    "end",
    '$text := ""',
    "range sortAlpha $ranked",
    "$text = print $text (substr 64 -1 .)",
    "end",
    "$text",
  ],
  bcrypt: [bcryptOf(arg(0))],
  htpasswd: [`(print (trimPrefix "" ${arg(0)}) ":" ${bcryptOf(arg(1))})`],
  encryptAES: [
    `$size := encryptAES ${arg(0)} ${arg(1)} | b64dec | len`,
    `$cipher := b64enc ${characters("$size")}`,
    `$_ := set $memory (print ${arg(0)} $cipher) ${arg(1)}`,
    "$cipher",
  ],
  decryptAES: [`(or (get $memory (print ${arg(0)} ${arg(1)})) (decryptAES ${arg(0)} ${arg(1)}))`],
  genPrivateKey: [KEY],
  genCA: [certificate(1)],
  genCAWithKey: [certificate(1, arg(2))],
  genSelfSignedCert: [certificate(3)],
  genSelfSignedCertWithKey: [certificate(3, arg(4))],
  genSignedCert: [certificate(3)],
  genSignedCertWithKey: [certificate(3, arg(5))],
  values: [
    `$map := ${arg(0)}`,
    "$items := list",
    "range keys $map | sortAlpha",
    "$items = append $items (index $map .)",
    "end",
    "$items",
  ],
};

export const STAND_IN_NAMES = Object.keys(STAND_INS);

const define = (name: string, actions: string[]) =>
  [`define "prunecheck.${name}"`, ...actions, "end"].map((action) => `{{- ${action} -}}\n`).join("");

/** The first character is a letter, or a digit other than 0, so that YAML reads every sample as the same type. */
const CHARACTERS = define("characters", [
  "$seed := index . 0",
  "$alphabet := index . 2",
  "range $place := until (index . 1)",
  `$choices := ternary (min ${LETTERS.length} (sub (len $alphabet) 1)) (len $alphabet) (eq $place 0)`,
  '$choice := mod (print "0x" (print $seed $place | sha256sum | trunc 8)) $choices',
  "substr (int $choice) (add1 $choice | int) $alphabet",
  "end",
]);

/**
 * A call's seed follows from its place, its arguments, the names of the items that it is made for, and the template
 * file. Calls that agree in all that are counted. The count is kept in `.Template`, which Helm makes anew for each file,
 * and which is found in `$` or one level below it.
 */
const seedOf = (salt: string) =>
  define("seed", [
    "$template := dict",
    "$contexts := list .root",
    'if kindIs "map" .root | or (kindIs "slice" .root)',
    "range .root",
    "$contexts = append $contexts .",
    "end",
    "end",
    "range $contexts",
    'if and (kindIs "map" .) (kindIs "map" (index . "Template")) (index . "Template" "BasePath")',
    '$template = index . "Template"',
    "break",
    "end",
    "end",
    '$memory := get $template "prunecheck" | default dict',
    '$_ := list (set $template "prunecheck" $memory) (set . "memory" $memory)',
    "$names := list",
    "range append .items .root",
    "$name := .",
    'if kindIs "map" .',
    '$name = index . "name"',
    "end",
    'if kindIs "string" $name',
    "$names = append $names $name",
    "end",
    "end",
    `$call := list ${JSON.stringify(salt)} (get $template "Name") .place .args $names | toJson | sha256sum`,
    "$_ := set $memory $call (get $memory $call | add1)",
    "print $call (get $memory $call) | sha256sum",
  ]);

/** Only those that `texts` name: `tpl` copies every named template each time that it is called. */
export function standInTemplates(texts: Buffer[], { salt, time }: Sample): string {
  const needed = Object.entries(STAND_INS).filter(([name]) =>
    texts.some((text) => text.includes(`prunecheck.${name}`)),
  );
  const standIns = needed.map(([name, steps]) => {
    const uses = (variable: string) => steps.some((step) => step.includes(variable));
    return define(name, [
      ...(uses("$now") ? [`$now := toDate "2006-01-02T15:04:05Z07:00" "${time}"`] : []),
      ...(uses("$seed") || uses("$memory") ? ['$seed := include "prunecheck.seed" .', "$memory := .memory"] : []),
      ...steps.slice(0, -1),
      `$_ := set . "out" ${steps.at(-1)}`,
      '"out"',
    ]);
  });
  return [CHARACTERS, seedOf(salt), ...standIns].join("");
}

const ACTION = JSON.stringify(/\{\{(?:-?\s*\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|[\s\S])*?\}\}/.source);

const longestWord = (text: string) => text.split(/\s+/).reduce((a, b) => (b.length > a.length ? b : a));

/**
 * Swaps actions in a text on its way into `tpl`. Values and files stay as they are, since the chart may also print
 * them for some other program. `toYaml` folds long lines, so each run of white space counts as one blank.
 */
export function swapTemplate(swaps: Map<string, string>): string {
  // Most texts hold none of the actions, which a search for the longest word of each tells at little cost.
  const words = new Set([...swaps.keys()].map(longestWord));
  const table = [...swaps].flatMap(([action, pinned]) => [action.replace(/[ \t\r\n]+/g, " "), pinned]);
  return define("swap", [
    '$text := trimPrefix "" .',
    `if or ${Array.from(words, (word) => `(contains ${JSON.stringify(word)} $text)`).join(" ")}`,
    `$swaps := dict ${table.map((text) => JSON.stringify(text)).join(" ")}`,
    `$between := regexSplit ${ACTION} $text -1`,
    `range $place, $action := regexFindAll ${ACTION} $text -1`,
    "index $between $place",
    'get $swaps (regexReplaceAll "\\\\s+" $action " ") | default $action',
    "end",
    "last $between",
    "else",
    "$text",
    "end",
  ]);
}
