import { sortedBy } from "../../support/collections.js";
import { plural } from "../../support/text.js";

/** What one item of each section is called, in the order in which the sections get room. */
const BY_IMPORTANCE = [
  "summary line",
  "error",
  "warning",
  "note",
  "accepted finding",
  "cascade",
  "change",
  "notice",
  "removal",
  "unit change",
  "unrendered unit",
  "waived finding",
  "image change",
  "diff",
] as const;

export interface Section {
  noun: (typeof BY_IMPORTANCE)[number];
  /** Each piece is whole Markdown with its own line ends, so that any item can be left out. */
  opening: string;
  items: string[];
  closing: string;
}

/** Keeps the first few items of a folded section, and counts the others. */
export function atMost(most: number, { items, closing, ...section }: Section): Section {
  const rest =
    items.length > most ? `\nAnd ${items.length - most} more, which the page and the JSON report hold.\n\n` : "";
  return { ...section, items: items.slice(0, most), closing: rest + closing };
}

const bytes = (text: string) => Buffer.byteLength(text);

function omissionNotice(omitted: Section[]): string {
  const counts = omitted.map(({ items, noun }) => plural(items.length, noun));
  return `> Left out for lack of room: ${counts.join(", ")}. The page and the JSON report hold everything.\n\n`;
}

function join(sections: Section[]): string {
  return sections.map(({ opening, items, closing }) => opening + items.join("") + closing).join("");
}

/** Joins the sections within `limit` bytes. Once one loses an item, all that matter less are left out. */
export function fitSections(all: Section[], limit: number): string {
  const sections = all.filter(({ items }) => items.length > 0);
  const whole = join(sections);
  if (bytes(whole) <= limit) return whole;

  let room = limit - bytes(omissionNotice(sections));
  const kept = new Map<Section, Section>();
  const omitted: Section[] = [];
  for (const section of sortedBy(sections, ({ noun }) => BY_IMPORTANCE.indexOf(noun).toString(36))) {
    room = omitted.length > 0 ? 0 : room - bytes(section.opening + section.closing);
    const [fitting, others]: [string[], string[]] = [[], []];
    for (const item of section.items) {
      const fits = bytes(item) <= room;
      if (fits) room -= bytes(item);
      (fits ? fitting : others).push(item);
    }
    if (fitting.length > 0) kept.set(section, { ...section, items: fitting });
    if (others.length > 0) omitted.push({ ...section, items: others });
  }
  return join(sections.flatMap((section) => kept.get(section) ?? [])) + omissionNotice(omitted);
}
