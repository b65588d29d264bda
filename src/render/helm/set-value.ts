import { type Fields, isFields, valueAt } from "../../support/data.js";
import { MAX_LIST_INDEX, MAX_PATH_DEPTH } from "./limits.js";

/** Its message quotes nothing, because the text may be a Secret's. */
export class SetSyntaxError extends Error {}

/**
 * Applies assignments in the grammar of `helm --set` (or `--set-string`) to `values`, in place.
 * Integers become bigints: templates tell them from the floats that a values file gives.
 */
export function applySet(values: Fields, assignments: string, { strings = false } = {}): void {
  const parser = new SetParser(assignments, strings);
  while (parser.assign(values, 0));
}

/** Makes a text stand for itself in a key or a value of an assignment. */
export function escapeForSet(text: string): string {
  return text.replace(/[\\,.=[\]{}]/g, "\\$&");
}

/** Helm stops short where the text ends before a value, so each step says whether to go on. */
class SetParser {
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly strings: boolean,
  ) {}

  assign(map: Fields, depth: number): boolean {
    const [key, stop] = this.readUntil("=[,.");
    if (stop === undefined && key === "") return false;
    if (stop === undefined || stop === ",") throw new SetSyntaxError("a key has no value (escape commas as \\,)");
    if (stop === "=") {
      const more = this.position < this.text.length;
      put(map, key, this.readValue());
      return more;
    }
    const present = valueAt(map, key);
    if (stop === "[") {
      const index = this.readIndex();
      const list = present === undefined ? [] : asList(present);
      const more = this.assignItem(list, index, depth);
      put(map, key, list);
      return more;
    }
    const inner = present === undefined ? {} : present;
    if (!isFields(inner)) throw new SetSyntaxError("the path leads through a value that is not a map");
    const more = this.assign(inner, deeper(depth));
    if (Object.keys(inner).length > 0) put(map, key, inner);
    else if (more) throw new SetSyntaxError("a key is empty");
    return more;
  }

  private assignItem(list: unknown[], index: number, depth: number): boolean {
    const [stray, stop] = this.readUntil("[.=");
    if (stray !== "") throw new SetSyntaxError("unexpected text after a list index");
    if (stop === undefined) return false;
    let item = list[index];
    if (stop === "=") {
      item = this.readValue();
    } else if (stop === "[") {
      const inner = (item = asList(item ?? []));
      if (!this.assignItem(inner, this.readIndex(), deeper(depth))) return false;
    } else {
      const inner = (item = isFields(item) ? item : {});
      if (index < list.length) list[index] = inner;
      if (!this.assign(inner, depth)) return false;
    }
    while (list.length < index) list.push(null);
    list[index] = item;
    return true;
  }

  private readIndex(): number {
    const [digits, stop] = this.readUntil("]");
    const index = /^[-+]?\d+$/.test(digits) ? Number(digits) : -1;
    if (stop === undefined || index < 0 || index > MAX_LIST_INDEX) {
      throw new SetSyntaxError(`a list index must be a number from 0 to ${MAX_LIST_INDEX}`);
    }
    return index;
  }

  private readValue(): unknown {
    if (this.text[this.position] !== "{") return this.typed(this.readUntil(",")[0]);
    this.position++;
    const items: unknown[] = [];
    for (;;) {
      const [item, stop] = this.readUntil(",}");
      if (stop === undefined) throw new SetSyntaxError("a list must end with }");
      items.push(this.typed(item));
      if (stop === "}") break;
    }
    if (this.text[this.position] === ",") this.position++;
    return items;
  }

  private typed(text: string): unknown {
    if (this.strings) return text;
    if (/^(?:true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
    if (!/^(?:0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
    const integer = BigInt(text);
    return BigInt.asIntN(64, integer) === integer ? integer : text;
  }

  private readUntil(stops: string): [text: string, stop: string | undefined] {
    let text = "";
    while (this.position < this.text.length) {
      const character = this.text.charAt(this.position++);
      if (stops.includes(character)) return [text, character];
      text += character === "\\" ? this.text.charAt(this.position++) : character;
    }
    return [text, undefined];
  }
}

function put(map: Fields, key: string, value: unknown): void {
  // Defined rather than assigned, so that `__proto__` is a key like any other.
  if (key !== "") Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

function asList(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new SetSyntaxError("the path indexes a value that is not a list");
  return value;
}

function deeper(depth: number): number {
  if (depth >= MAX_PATH_DEPTH) throw new SetSyntaxError(`the path is more than ${MAX_PATH_DEPTH} levels deep`);
  return depth + 1;
}
