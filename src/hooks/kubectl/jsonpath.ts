// The JSONPath dialect of kubectl. Syntax that is not understood here may be valid there, so it is never an error.
import { compareText } from "../../support/collections.js";
import { isFields, valueAt } from "../../support/data.js";
import { CommandError } from "../arguments.js";
import { NotSimulated } from "../program.js";
import { Budget } from "../budget.js";
import { plainText, unquote } from "../json.js";

type Step = (value: unknown, budget: Budget) => unknown[];
type Piece = string | { path: Step[]; body?: Piece[] };

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const IS_QUOTED = new RegExp(`^(?:${QUOTED})$`, "s");
const ACTION = new RegExp(String.raw`([^{]+)|\{((?:${QUOTED}|[^}"'])*)\}`, "ys");
const STEP =
  /\s*(?:(\.\.)|(?:\.|(?<=\.\.))((?:\\.|[^\s.,[\]$@{}\\])*)|\[\?\(((?:"[^"]*"|'[^']*'|[^)"'])*)\)\]|\[([^\]]*)\]|[$@])/sy;

const unreadable = (text: string) => new NotSimulated(`its JSONPath "${text}" cannot be simulated`);

/** Prints a template such as `{range .items[*]}{.metadata.name}{"\n"}{end}`. Missing keys print nothing. */
export function printJsonPath(template: string, data: unknown): string {
  const budget = new Budget();
  const print = (pieces: Piece[], current: unknown): string =>
    pieces
      .map((piece) => {
        if (typeof piece === "string") return budget.write(piece);
        const { path, body } = piece;
        const values = follow(path, current, budget);
        if (body) return values.map((value) => print(body, value)).join("");
        return values.map((value) => budget.write(plainText(value))).join(" ");
      })
      .join("");
  return print(parseTemplate(template), data);
}

/** The values at one path, written with or without its braces and leading dot, as columns and `wait` take it. */
export function queryJsonPath(path: string, data: unknown): unknown[] {
  return follow(parsePath(path.replace(/^\{(.*)\}$/s, "$1").replace(/^(?=\w)/, ".")), data, new Budget());
}

function* tokens(pattern: RegExp, text: string): Generator<(string | undefined)[]> {
  for (let position = 0; position < text.length;) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (!match?.[0]) throw unreadable(text);
    position += match[0].length;
    yield match;
  }
}

function parseTemplate(template: string): Piece[] {
  const top: Piece[] = [];
  const open = [top];
  for (const [, text, inside = ""] of tokens(ACTION, template)) {
    const action = inside.trim();
    const pieces = open.at(-1) ?? top;
    if (text !== undefined) pieces.push(text);
    else if (IS_QUOTED.test(action)) pieces.push(unquote(action));
    else if (action === "end" && open.length > 1) open.pop();
    else if (/^range\b/.test(action)) {
      const body: Piece[] = [];
      pieces.push({ path: parsePath(action.slice("range".length)), body });
      open.push(body);
    } else pieces.push({ path: parsePath(action) });
  }
  if (open.length > 1) throw unreadable(template);
  return top;
}

function follow(path: Step[], start: unknown, budget: Budget): unknown[] {
  return path.reduce<unknown[]>(
    (values, step) =>
      values.flatMap((value) => {
        const next = step(value, budget);
        budget.step(next.length + 1);
        return next;
      }),
    [start],
  );
}

function parsePath(text: string): Step[] {
  return [...tokens(STEP, text.trim())].flatMap(([, descent, name, condition, subscript]): Step[] => {
    if (descent) return [descendants];
    if (name) return [name === "*" ? children : field(name.replaceAll("\\", ""))];
    if (condition !== undefined) return [filter(condition)];
    if (subscript === undefined) return [];
    const parts = subscript.split(",").map((part) => parseSubscript(part.trim()));
    return [(value, budget) => parts.flatMap((part) => follow(part, value, budget))];
  });
}

function parseSubscript(text: string): Step[] {
  // kubectl reads a quoted key as a path, so a dot inside it needs a backslash too.
  if (/^'[^']*'$/.test(text)) return parsePath(`.${text.slice(1, -1)}`);
  const match = /^(-?\d+)?(:(-?\d+)?)?$/.exec(text === "*" ? ":" : text);
  if (!match) throw unreadable(`[${text}]`);
  const [, from = "0", range, to] = match;
  const slice: Step = (value) => {
    if (value === null) return [];
    if (!Array.isArray(value))
      throw new CommandError("error: error executing jsonpath: the value is not array or slice");
    const place = (index: string) => Number(index) + (index.startsWith("-") ? value.length : 0);
    const start = place(from);
    const end = range ? (to ? place(to) : value.length) : start + 1;
    if (start !== end && (start < 0 || start > end || end > value.length)) {
      throw new CommandError(
        `error: error executing jsonpath: array index out of bounds: index ${start}, length ${value.length}`,
      );
    }
    return value.slice(start, end) as unknown[];
  };
  return [slice];
}

function field(name: string): Step {
  return (value) => (isFields(value) && valueAt(value, name) !== undefined ? [value[name]] : []);
}

function children(value: unknown): unknown[] {
  if (!isFields(value)) return Array.isArray(value) ? value : [];
  return Object.keys(value)
    .sort(compareText)
    .map((key) => value[key]);
}

function descendants(value: unknown): unknown[] {
  const below = children(value);
  return below.length === 0 ? [] : [value, ...below.flatMap(descendants)];
}

function filter(condition: string): Step {
  const [, left = condition, operator, right = ""] = /^([^!<>=]+)([!<>=]+)(.+)$/s.exec(condition) ?? [];
  if (operator && !/^([!=]=|[<>]=?)$/.test(operator)) throw unreadable(condition);
  const [first, second] = [operand(left.trim()), operand(right.trim())];
  return (value, budget) => {
    if (!Array.isArray(value))
      throw new CommandError("error: error executing jsonpath: the value is not array and cannot be filtered");
    return (value as unknown[]).filter((item) => {
      const [a] = follow(first, item, budget);
      const [b] = follow(second, item, budget);
      return a !== undefined && (!operator || (b !== undefined && compare(a, operator, b)));
    });
  };
}

function operand(text: string): Step[] {
  if (IS_QUOTED.test(text)) return [() => [unquote(text)]];
  return /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text) ? [() => [JSON.parse(text) as unknown]] : parsePath(text);
}

function compare(a: unknown, operator: string, b: unknown): boolean {
  if (typeof a !== typeof b)
    throw new CommandError("error: error executing jsonpath: incompatible types for comparison");
  const order = typeof a === "number" ? a - Number(b) : compareText(plainText(a), plainText(b));
  if (operator === "!=") return order !== 0;
  return operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
}
