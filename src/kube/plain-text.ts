import { getOrCreate } from "../support/collections.js";

/** Lower case that keeps every offset, so that a match in the result is one in the text. */
export const fold = (text: string): string => text.replaceAll("İ", "I").toLowerCase().replaceAll("ς", "σ");

const isLetter = (text: string, at: number) => /[\p{L}\p{N}]/u.test(text.charAt(at));

/** The range, grown to the words that it cuts through. */
export function wordsAround(text: string, start: number, end: number): [start: number, end: number] {
  let [from, to] = [start, end];
  while (isLetter(text, from) && isLetter(text, from - 1)) from--;
  while (isLetter(text, to - 1) && isLetter(text, to)) to++;
  return [from, to];
}

/** Text that is no secret, whichever Secret holds it too. */
export class PlainText {
  private readonly added = new Set<string>();
  private files = "";
  private reading?: Promise<void>;
  private readonly answers = new Map<string, boolean>();

  constructor(private readonly readFiles: () => Promise<string> = () => Promise.resolve("")) {}

  add(text: string): void {
    if (this.added.size < this.added.add(fold(text)).size) this.answers.clear();
  }

  /** Until this has ended, only what was added counts. Most runs never need it. */
  read(): Promise<void> {
    return (this.reading ??= this.readFiles().then((text) => {
      this.files = fold(text);
      this.answers.clear();
    }));
  }

  /** Whether the folded text stands there as whole words. */
  has(words: string): boolean {
    return getOrCreate(this.answers, words, () => [...this.added, this.files].some((text) => standsIn(text, words)));
  }
}

function standsIn(text: string, words: string): boolean {
  const cuts = (at: number) => isLetter(text, at - 1) && isLetter(text, at);
  for (let at = text.indexOf(words); at >= 0 && at < text.length; at = text.indexOf(words, at + 1)) {
    if (!cuts(at) && !cuts(at + words.length)) return true;
  }
  return false;
}
