/** What a chart or its values depend on besides their own text. Each errs towards "yes". */
export interface Traits {
  looksUp: boolean;
  /** The API versions and kinds that it asks `.Capabilities` about; "any" where they are computed. */
  asksKinds: string[] | "any";
  /** It can tell an install from an upgrade. */
  readsAction: boolean;
  readsRevision: boolean;
  noisy: boolean;
  /** A values schema refers to another document, which Helm would fetch. */
  foreignSchema: boolean;
}

export const NO_TRAITS: Traits = {
  looksUp: false,
  asksKinds: [],
  readsAction: false,
  readsRevision: false,
  noisy: false,
  foreignSchema: false,
};

// A name stands alone unless it is part of a field, a variable or a longer name. In quoted YAML it may follow `\n`.
const call = (names: string) => new RegExp(String.raw`(?:(?<![\w.$-])|(?<=\\[nt]))(?:${names})(?![\w-])`);
const LOOKUP = call("lookup");
const NOISE = call(
  String.raw`rand[A-Z]\w*|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)(?:WithKey)?|now|ago|uuidv4|htpasswd|bcrypt|encryptAES|shuffle`,
);
// These two list a map in an order that differs from run to run.
const MAP_ORDER = call("keys|values");
const ACTION = /IsUpgrade|IsInstall|\.Release(?![.\w])/;
const KIND_QUESTION = /APIVersions(?:\.Has\s+"([\w./-]+)")?/g;

const PLAIN_STRING = /"[^"\\{\n]*"/g;
const FOREIGN_REFERENCE = /"\$(?:ref|dynamicRef|recursiveRef)"\s*:\s*"(?!#)/;
const FOREIGN_DIALECT =
  /"\$schema"\s*:\s*"(?!https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?")/;
const ESCAPED_LETTER = /\\u00(?:24|[4-7])/;

/** The traits of a template, or of any text that may be passed to `tpl`. */
export function templateTraits(text: string): Traits {
  const actions = actionsOf(text);
  const code = actions.join("\n");
  const bare = actions.map((action) => (action.includes('\\"') ? action : action.replace(PLAIN_STRING, '""')));
  const asked = Array.from(code.matchAll(KIND_QUESTION), (match) => match[1]);
  return {
    ...NO_TRAITS,
    looksUp: bare.some((action) => LOOKUP.test(action)),
    asksKinds: asked.every((kind) => kind !== undefined) ? asked : "any",
    readsAction: ACTION.test(code),
    readsRevision: code.includes("Release.Revision"),
    noisy: bare.some((action) => NOISE.test(action) || (MAP_ORDER.test(action) && !action.includes("sortAlpha"))),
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
    noisy: all.some((traits) => traits.noisy),
    foreignSchema: all.some((traits) => traits.foreignSchema),
  };
}

/** What stands between `{{` and `}}`, comments aside. A `}}` in a string does not end an action. */
function actionsOf(text: string): string[] {
  const actions: string[] = [];
  const comment = /-?\s*\/\*/y;
  const token = /"(?:[^"\\\n]|\\.){0,2000}"|`[^`]{0,20000}`|\}\}/g;
  for (let start = text.indexOf("{{"); start >= 0;) {
    comment.lastIndex = token.lastIndex = start + 2;
    let end: number;
    if (comment.test(text)) {
      end = text.indexOf("*/", comment.lastIndex);
      if (end < 0) return [...actions, text.slice(start)];
    } else {
      let match = token.exec(text);
      while (match && match[0] !== "}}") match = token.exec(text);
      end = match ? match.index : text.length;
      actions.push(text.slice(start + 2, end));
    }
    start = text.indexOf("{{", end);
  }
  return actions;
}
