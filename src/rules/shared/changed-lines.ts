/** Files that differ in more lines than this are not searched for a cause. */
const MAX_CHANGED_LINES = 5_000;

export interface ChangedLine {
  side: "base" | "head";
  number: number;
  text: string;
  /** What this line replaces. */
  replaced: string;
  /** The YAML keys and list items around it. */
  parents: string;
  /** The `kind:` and `name:` lines of its document. */
  identity: string;
}

const isComment = (text: string) => /^\s*(#|\{\{-? *\/\*)/.test(text);
const indentOf = (text: string) => /^[\s-]*/.exec(text)?.[0].length ?? 0;

/** The lines that a review shows as added, and those that it shows as deleted with nothing in their place. */
export async function changedLines(baseText: string, headText: string): Promise<ChangedLine[]> {
  const { diffArrays } = await import("diff");
  const [base, head] = [baseText.split(/\r?\n/), headText.split(/\r?\n/)];
  // A comma that JSON needs before an added field is not the edit.
  const essence = (lines: string[]) => lines.map((line) => line.replace(/,?\s*$/, ""));
  const parts = diffArrays(essence(base), essence(head), { maxEditLength: MAX_CHANGED_LINES }) ?? [];
  const context = { base: surroundings(base), head: surroundings(head) };
  const changed: ChangedLine[] = [];
  const take = (side: "base" | "head", start: number, count: number, replaced: string[]) => {
    const lines = (side === "base" ? base : head).slice(start, start + count);
    const deleted = new Set(side === "base" ? lines : []);
    lines.forEach((text, offset) => {
      // A comment is a cause only where it takes the place of something else.
      if (!/\w/.test(text) || (isComment(text) && replaced.every(isComment))) return;
      const line = { side, number: start + offset + 1, text, replaced: replaced[offset] ?? replaced.join("\n") };
      const { parents, identity } = context[side](start + offset);
      // Where the keys around a line went along with it, the line is no more the cause than they are.
      const staying = parents.split("\n").filter((parent) => !deleted.has(parent));
      changed.push({ ...line, parents: staying.join("\n"), identity });
    });
  };
  let [inBase, inHead] = [0, 0];
  parts.forEach(({ added, removed, count }, index) => {
    const previous = parts[index - 1];
    if (removed && count > (parts[index + 1]?.added ? (parts[index + 1]?.count ?? 0) : 0))
      take("base", inBase, count, []);
    if (added) take("head", inHead, count, previous?.removed ? previous.value : []);
    if (!added) inBase += count;
    if (!removed) inHead += count;
  });
  return changed;
}

/** Goes by indentation alone, since templates are not YAML until they are rendered. */
function surroundings(lines: string[]): (index: number) => Pick<ChangedLine, "parents" | "identity"> {
  const parents: string[] = [];
  const identities: { text: string }[] = [];
  let open: { indent: number; text: string }[] = [];
  let identity = { text: "" };
  for (const text of lines) {
    if (text.startsWith("---")) [open, identity] = [[], { text: "" }];
    if (/^ {0,4}"?(kind|name)"?:|^metadata: *\{/.test(text) && identity.text.length < 500) identity.text += `${text}\n`;
    const counts = /^[\s-]*["'\w]/.test(text);
    const isItem = /^\s*- /.test(text);
    // The first line of a list item stays open for the item's other keys.
    const indent = indentOf(text) - (isItem ? 1 : 0);
    while (counts && (open.at(-1)?.indent ?? -1) >= indent) open.pop();
    parents.push(
      open
        .slice(-8)
        .map((parent) => parent.text)
        .join("\n"),
    );
    identities.push(identity);
    if (counts) open.push({ indent, text: text.slice(0, 200) });
  }
  return (index) => ({ parents: parents[index] ?? "", identity: identities[index]?.text ?? "" });
}
