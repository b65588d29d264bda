import { actionsOf } from "./actions.js";
import { CHANCE_FUNCTIONS } from "./pin-calls.js";

/** What a chart or its values depend on besides their own text. Each errs towards "yes". */
export interface Traits {
  looksUp: boolean;
  /** The API versions and kinds that it asks `.Capabilities` about; "any" where they are computed. */
  asksKinds: string[] | "any";
  /** It can tell an install from an upgrade. */
  readsAction: boolean;
  readsRevision: boolean;
  /** It reads the chart's own version. */
  readsVersion: boolean;
  /** It calls a function whose result differs from run to run. */
  usesChance: boolean;
  readsClock: boolean;
  /** A values schema refers to another document, which Helm would fetch. */
  foreignSchema: boolean;
}

export const NO_TRAITS: Traits = {
  looksUp: false,
  asksKinds: [],
  readsAction: false,
  readsRevision: false,
  readsVersion: false,
  usesChance: false,
  readsClock: false,
  foreignSchema: false,
};

// A name stands alone unless it is part of a field, a variable or a longer name. In quoted YAML it may follow `\n`.
const call = (names: string) => new RegExp(String.raw`(?:(?<![\w.$-])|(?<=\\[nt]))(?:${names})(?![\w-])`);
const LOOKUP = call("lookup");
const CHANCE = call([...CHANCE_FUNCTIONS].join("|"));
const CLOCK = call("now|ago");
const REVISION = /\.Revision\b|"Revision\\?"/;
const VERSION = /\.Version\b|"Version\\?"|\.Chart(?![.\w])/;
const ACTION = /IsUpgrade|IsInstall|\.Release(?![.\w])/;
const KIND_QUESTION = /APIVersions(?:\.Has\s+"([\w./-]+)")?/g;

const PLAIN_STRING = /"[^"\\{\n]*"/g;
const FOREIGN_REFERENCE = /"\$(?:ref|dynamicRef|recursiveRef)"\s*:\s*"(?!#)/;
const FOREIGN_DIALECT =
  /"\$schema"\s*:\s*"(?!https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?")/;
const ESCAPED_LETTER = /\\u00(?:24|[4-7])/;

/** The traits of a template, or of any text that may be passed to `tpl`. */
export function templateTraits(text: string): Traits {
  const actions = actionsOf(text).map(({ code }) => code);
  const code = actions.join("\n");
  const bare = actions.map((action) => (action.includes('\\"') ? action : action.replace(PLAIN_STRING, '""')));
  const asked = Array.from(code.matchAll(KIND_QUESTION), (match) => match[1]);
  return {
    ...NO_TRAITS,
    looksUp: bare.some((action) => LOOKUP.test(action)),
    asksKinds: asked.every((kind) => kind !== undefined) ? asked : "any",
    readsAction: ACTION.test(code),
    readsRevision: REVISION.test(code),
    readsVersion: VERSION.test(code),
    usesChance: bare.some((action) => CHANCE.test(action)),
    readsClock: bare.some((action) => CLOCK.test(action)),
  };
}

export function schemaTraits(text: string): Traits {
  return {
    ...NO_TRAITS,
    foreignSchema: [FOREIGN_REFERENCE, FOREIGN_DIALECT, ESCAPED_LETTER].some((r) => r.test(text)),
  };
}

export function joinTraits(all: readonly Traits[]): Traits {
  const asked = all.map((traits) => traits.asksKinds);
  return {
    looksUp: all.some((traits) => traits.looksUp),
    asksKinds: asked.includes("any") ? "any" : [...new Set(asked.flat())].sort(),
    readsAction: all.some((traits) => traits.readsAction),
    readsRevision: all.some((traits) => traits.readsRevision),
    readsVersion: all.some((traits) => traits.readsVersion),
    usesChance: all.some((traits) => traits.usesChance),
    readsClock: all.some((traits) => traits.readsClock),
    foreignSchema: all.some((traits) => traits.foreignSchema),
  };
}
