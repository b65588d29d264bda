// Turns a patch into a table with the base on the left and the head on the right, under the name of each field.

interface Line {
  number: number;
  text: string;
}

/** Either lines that both sides have, or one run of changed lines. */
interface Block {
  isChanged: boolean;
  /** It is the first of its hunk. */
  afterGap: boolean;
  left: Line[];
  right: Line[];
}

export function layOutSideBySide(diff: Element): void {
  const patch = diff.querySelector("pre.patch");
  if (!patch) return;
  const fields = JSON.parse(diff.getAttribute("data-fields") ?? "[]") as string[];
  const { blocks, remarks } = parse(patch.textContent);
  // An added or a removed object has one side only.
  const sides = (["left", "right"] as const).filter((side) => blocks.some((block) => block[side].length > 0));
  const table = make("table", sides.length > 1 ? "sides" : "sides single");
  const addNote = (className: string, text: string) => {
    const cell = make("th", className, text);
    cell.colSpan = sides.length * 2;
    table.append(make("tr", "note", cell));
  };
  table.append(make("colgroup", "", ...sides.flatMap(() => [make("col", "numbers"), make("col", "")])));
  blocks.forEach((block, position) => {
    if (block.afterGap && position > 0) addNote("gap", "⋯");
    const field = block.isChanged && fields.shift();
    if (field) addNote("field", field);
    for (let index = 0; index < Math.max(block.left.length, block.right.length); index++) {
      table.append(make("tr", "", ...sides.flatMap((side) => cells(block, side, index))));
    }
  });
  for (const remark of remarks) addNote("gap", remark);
  patch.replaceWith(table);
}

function parse(patch: string): { blocks: Block[]; remarks: string[] } {
  const [blocks, remarks]: [Block[], string[]] = [[], []];
  let [left, right] = [0, 0];
  let current: Block | undefined;
  for (const line of patch.replace(/\n$/, "").split("\n")) {
    const [sign, text] = [line.charAt(0), line.slice(1)];
    const hunk = /^@@ -(\d+),\d+ \+(\d+),\d+ @@/.exec(line);
    if (hunk) {
      [left, right, current] = [Number(hunk[1]), Number(hunk[2]), undefined];
    } else if (sign === "\\") {
      remarks.push(text);
    } else {
      const isChanged = sign === "+" || sign === "-";
      if (current?.isChanged !== isChanged)
        blocks.push((current = { isChanged, afterGap: !current, left: [], right: [] }));
      if (sign !== "+") current.left.push({ number: left++, text });
      if (sign !== "-") current.right.push({ number: right++, text });
    }
  }
  return { blocks, remarks };
}

function cells(block: Block, side: "left" | "right", index: number): HTMLElement[] {
  const [line, other] = [block[side][index], block[side === "left" ? "right" : "left"][index]];
  const className = `${side} ${!line ? "absent" : block.isChanged ? "changed" : "same"}`;
  if (!line) return [make("td", `number ${className}`), make("td", className)];
  const content = block.isChanged
    ? make(side === "left" ? "del" : "ins", "", ...marked(line.text, other?.text))
    : line.text;
  return [make("td", `number ${className}`, String(line.number)), make("td", className, content)];
}

/** Marks the words between the start and the end that two versions of a line share. */
function marked(text: string, other: string | undefined): (string | Node)[] {
  const [own = [], theirs = []] = [text, other ?? ""].map((it) => it.match(/\w+|\W/gu) ?? []);
  const most = Math.min(own.length, theirs.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === theirs[start]) start++;
  while (start + end < most && own.at(-1 - end) === theirs.at(-1 - end)) end++;
  const [before, after] = [own.slice(0, start).join(""), own.slice(own.length - end).join("")];
  if (!/\w/.test(before + after)) return [text];
  return [before, make("mark", "", own.slice(start, own.length - end).join("")), after];
}

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...content: (string | Node)[]) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...content);
  return element;
}
