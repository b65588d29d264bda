import { distance } from "fastest-levenshtein";
import { Composer, type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter } from "yaml";
import { shallowTokens, YamlLimitError } from "../kube/yaml.js";
import type { ChangesBlock } from "./blocks.js";
import { quote } from "./wording.js";

export type FieldName = "section" | "type" | "summary" | "impact_level" | "impact";

/** One YAML document of a block. Lines count from the top of the description. */
export interface EntryFields {
  line: number;
  /** The fields that have a value. */
  fields: Partial<Record<FieldName, { value: string; line: number }>>;
}

export type Complain = (line: number, message: string) => void;

const KEYS = new Map<string, FieldName>([
  ["section", "section"],
  ["type", "type"],
  ["summary", "summary"],
  ["impact_level", "impact_level"],
  ["impact", "impact"],
  ["module", "section"],
  ["description", "summary"],
  ["note", "impact"],
]);

/** Reads every value as a string, so that `1.10` and `no` stay as they were typed. */
export function readFields(block: ChangesBlock, complain: Complain): EntryFields[] {
  const lineCounter = new LineCounter();
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
  let documents: Document.Parsed[];
  try {
    documents = Array.from(composer.compose(shallowTokens(block.text, "", lineCounter))).filter(
      ({ contents, errors }) => errors.length > 0 || (contents && !(isScalar(contents) && !contents.value)),
    );
  } catch (error) {
    if (!(error instanceof YamlLimitError)) throw error;
    complain(block.line + (error.location?.line ?? 0), `invalid YAML: it ${error.reason}`);
    return [];
  }
  const lineAt = (offset: number) => block.line + lineCounter.linePos(Math.min(offset, block.text.length - 1)).line;
  if (documents.length === 0) complain(block.line, "the block is empty; it needs section, type and summary");

  return documents.flatMap((document) => {
    const [error] = document.errors;
    if (!error) return readDocument(document, lineAt, complain) ?? [];
    const hint = block.closed
      ? 'Put quotes around a value that holds ": " or starts with a symbol.'
      : "The block has no closing fence.";
    complain(lineAt(error.pos[0]), `invalid YAML: ${error.message}. ${hint}`);
    return [];
  });
}

function readDocument(
  document: Document.Parsed,
  lineAt: (offset: number) => number,
  complain: Complain,
): EntryFields | undefined {
  const { contents } = document;
  const line = lineAt(contents?.range[0] ?? 0);
  if (!isMap(contents)) {
    complain(line, 'an entry is a set of "key: value" lines, and "---" stands between entries');
    return undefined;
  }
  const fields: EntryFields["fields"] = {};
  for (const pair of contents.items) {
    const key = isScalar(pair.key) ? String(pair.key.value) : "";
    const keyLine = isNode(pair.key) ? lineAt(pair.key.range[0]) : line;
    const name =
      KEYS.get(key) ??
      misspelt(key, (meant) => complain(keyLine, `unknown key ${quote(key)}; did you mean "${meant}"?`));
    if (!name) continue;
    const node = isAlias(pair.value) ? pair.value.resolve(document) : pair.value;
    const value = name === "section" && isSeq(node) ? textOfList(node.items) : textOf(node);
    if (value === "") continue;
    if (value === undefined || fields[name]) {
      const problem = fields[name]
        ? 'is given twice; put "---" between entries'
        : "must be plain text; put it in quotes";
      complain(keyLine, `${name} ${problem}`);
      return undefined;
    }
    fields[name] = { value, line: keyLine };
  }
  return { line, fields };
}

/** Other tools may keep keys of their own in an entry, so only a near miss is an error. */
function misspelt(key: string, report: (meant: string) => void): FieldName | undefined {
  const typed = key.toLowerCase().slice(0, 32);
  const meant = [...KEYS.keys()].find((known) => distance(typed, known) <= (known.length > 4 ? 2 : 1));
  if (meant === undefined) return undefined;
  report(meant);
  return KEYS.get(meant);
}

function textOf(node: unknown): string | undefined {
  return node === null ? "" : isScalar(node) ? String(node.value).trim() : undefined;
}

function textOfList(items: unknown[]): string | undefined {
  const texts = items.map(textOf);
  return texts.includes(undefined) ? undefined : texts.join(",");
}
