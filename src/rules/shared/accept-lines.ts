// The line with which an author accepts a finding for one change: how it is read, matched and written.
import { visibleLines } from "../../changelog/visible-lines.js";
import { matchesObject } from "../../config/pattern.js";
import { formatRef } from "../../kube/object.js";
import { PLACEHOLDERS } from "../../kube/placeholder.js";
import { MASK } from "../../kube/redact.js";
import type { Finding } from "../finding.js";

const KEY = "Prunecheck-Accept";
const ACCEPT_LINE = new RegExp(`^(?:\\[x\\] +)?${KEY}\\s*:(.*)$`, "i");
const MENTION = new RegExp(`${KEY}\\s*:.*`, "gi");

/** The longest kind, namespace and name fit in. */
const MAX_PATTERN_LENGTH = 512;
const MAX_LINES = 2000;

/** A description or a commit message of the change. */
export interface ChangeText {
  /** As a sentence names it, such as `commit 1a2b3c4d`. */
  place: string;
  text: string;
}

export interface AcceptLine {
  rule: string;
  /** Absent in a line for a finding that is about no object. */
  object?: string;
  place: string;
}

/** `setAside` are the lines that do not count, as they are hidden or quoted. */
export async function readAcceptLines({ place, text }: ChangeText) {
  const mentions = text.match(MENTION) ?? [];
  const parse = (lines: string[]) => lines.flatMap((line) => parseLine(line, place)).slice(0, MAX_LINES);
  // `git merge --squash` indents the messages that it joins, which Markdown would take for code.
  const own = text.startsWith("Squashed commit of the following:") ? text.replace(/^ {4}/gm, "") : text;
  const lines = mentions.length > 0 ? parse(await visibleLines(own)) : [];
  const counting = new Set(lines.map(printLine));
  return { lines, setAside: parse(mentions).filter((line) => !counting.has(printLine(line))) };
}

/** Several patterns may follow the rule, and after them a reason in words. */
function parseLine(line: string, place: string): AcceptLine[] {
  const rest = ACCEPT_LINE.exec(line)?.[1];
  if (rest === undefined) return [];
  const [rule = "", first, ...more] = rest
    .replaceAll("`", "")
    .trim()
    .split(/\s+/)
    .map((word) => word.slice(0, MAX_PATTERN_LENGTH).replace(/^["']|["']?[.,;:]?$/g, ""));
  const reason = more.findIndex((word) => !/^[\w*.{},]+\//.test(word));
  const objects = [first, ...(reason < 0 ? more : more.slice(0, reason))];
  return objects.map((object) => ({ rule: rule.toLowerCase(), object, place }));
}

export const printLine = ({ rule, object }: Omit<AcceptLine, "place">): string =>
  [`${KEY}:`, rule, object].filter(Boolean).join(" ");

export function accepts({ rule, object: pattern }: AcceptLine, { rule: id, object: subject }: Finding): boolean {
  if (rule !== id) return false;
  if (!subject) return !pattern?.includes("/");
  if (pattern === undefined) return false;
  // Only the names of roles and their bindings can have capitals.
  return [pattern, pattern.replace(/\/.*/, (place) => place.toLowerCase())].some((it) => matchesObject(it, subject));
}

/** A star stands for what is unknown or secret, and a question mark for a character that would not survive a paste. */
export function lineToAccept({ rule, object: subject }: Finding, hide: (text: string) => string): string {
  const object =
    subject &&
    hide(formatRef(subject))
      .replace(/ENC\[AES256_GCM,[^\]]*\]/g, "*")
      .replace(PLACEHOLDERS, "*")
      .replaceAll(MASK, "*")
      .replace(/\*+/g, "*")
      .replace(/[^\w.:/*-]|[.:]$/g, "?");
  return printLine({ rule, object });
}
