// Says which field a line of printed YAML belongs to. It relies on the regular form of `printYaml`.

interface Frame {
  column: number;
  parent?: Frame;
  /** The key of a map's entry, or the position of a list's item. */
  step: string | number;
  /** The `name` of a list's item, which says more than its position. */
  name?: string;
  items: number;
}

const KEY = /^("(?:[^"\\]|\\.)*"|'[^']*'|[^"'].*?):(?: (.*))?$/;

/** The steps to each line, such as `["spec", ".ports", "[http]"]`. */
function pathsIn(yaml: string): (line: number) => string[] {
  let frame: Frame | undefined;
  let textBelow = Infinity;
  const frames = yaml.split("\n").map((line) => {
    let column = line.search(/\S/);
    if (column < 0 || column > textBelow) return frame;
    while (frame && frame.column >= column) frame = frame.parent;
    for (; line.startsWith("- ", column); column += 2) {
      frame = { column, parent: frame, step: frame ? frame.items++ : 0, items: 0 };
    }
    const [, key, value = key ? "" : line.slice(column)] = KEY.exec(line.slice(column)) ?? [];
    if (key === "name" && typeof frame?.step === "number") frame.name = value;
    if (key !== undefined) frame = { column, parent: frame, step: key, items: 0 };
    // Whatever is indented below a value is the rest of that value.
    textBelow = value === "" ? Infinity : (frame?.column ?? Infinity);
    return frame;
  });
  const stepsTo = (last?: Frame): string[] => {
    if (!last) return [];
    const { parent, step, name } = last;
    return [...stepsTo(parent), typeof step === "number" ? `[${name ?? step}]` : `${parent ? "." : ""}${step}`];
  };
  return (line) => stepsTo(frames[line - 1]);
}

/** For each run of changed lines, the innermost field that holds all of them; or else the fields that it spans. */
export function changedFields(
  from: string,
  to: string,
  hunks: { oldStart: number; newStart: number; lines: string[] }[],
  redact: (text: string) => string,
): string[] {
  const [before, after] = [pathsIn(from), pathsIn(to)];
  const runs: string[][][] = [];
  for (const { lines, ...starts } of hunks) {
    let { oldStart, newStart } = starts;
    let run: string[][] | undefined;
    for (const line of lines) {
      const [left, right] = [line.startsWith("+") ? 0 : oldStart++, line.startsWith("-") ? 0 : newStart++];
      if (left && right) run = undefined;
      else if (run) run.push(left ? before(left) : after(right));
      else runs.push((run = [left ? before(left) : after(right)]));
    }
  }
  return runs.map((paths) => {
    const [first = []] = paths;
    const fork = first.findIndex((step, depth) => paths.some((path) => path[depth] !== step));
    const tops = [...new Set(paths.map(([top]) => top))];
    return redact(fork === 0 ? tops.join(", ") : first.slice(0, fork < 0 ? undefined : fork).join(""));
  });
}
