// The library parses. Evaluation is ours, because it has to count steps, carry unknown values,
// and tell an error of the expression from a gap in prunecheck.
import { type ASTNode, Environment, ParseError } from "@marcbachmann/cel-js";
import { getOrCreate } from "../../support/collections.js";
import { type Fields, isFields, valueAt } from "../../support/data.js";
import { compiler, spend } from "../budget.js";
import { attempt, type ExpressionError, orError, Undecided, unsupported } from "../logic.js";
import { known, knownText } from "../unknown.js";
import { KUBERNETES_FUNCTIONS } from "./kubernetes-functions.js";
import { MACROS } from "./macros.js";
import { NETWORK_FUNCTIONS } from "./network-functions.js";
import { anyTrue, asBoolean, BINARY_OPERATORS, negate } from "./operators.js";
import { Library } from "./overloads.js";
import { STANDARD_FUNCTIONS } from "./standard-functions.js";
import { TIME_FUNCTIONS } from "./time-functions.js";
import {
  CelMap,
  fromJson,
  type Item,
  type Key,
  MissingKey,
  noOverload,
  Optional,
  Typed,
  type Value,
} from "./values.js";

type Selection = Extract<ASTNode, { op: "." | ".?" | "[]" | "[?]" }>;
/** An input under a name such as `resource.Get`. It returns JSON. */
type Reader = (...args: Value[]) => unknown;
type Scope = { name: string; item: Item; outer: Scope } | undefined;

const parser = new Environment({ enableOptionalTypes: true, unlistedVariablesAreDyn: true });
const library = new Library({
  ...STANDARD_FUNCTIONS,
  ...KUBERNETES_FUNCTIONS,
  ...TIME_FUNCTIONS,
  ...NETWORK_FUNCTIONS,
});

const TYPE_NAMES = ["bool", "int", "double", "string", "list", "map", "null_type", "type", "optional_type"];
const LIVE_LIBRARIES = ["resource", "http", "globalContext", "image"];

export const parse = compiler((source): ASTNode | ParseError => {
  try {
    return parser.parse(source).ast;
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
});

export const sourceOf = ({ input, start, end }: ASTNode) => input.slice(start, end).replace(/\s+/g, " ");

const isName = (node: ASTNode, name: string) => node.op === "id" && node.args === name;

export function childrenOf(args: unknown): ASTNode[] {
  if (Array.isArray(args)) return args.flatMap(childrenOf);
  return isFields(args) && "op" in args ? [args as unknown as ASTNode] : [];
}

/** Evaluates expressions over one set of inputs. Throws `ExpressionError` and `Undecided`. */
export class Program {
  private readonly definitions: Map<string, string>;
  private readonly variables = new Map<string, Value | Undecided | ExpressionError>();

  /**
   * `definitions` are the names and expressions behind `variables.NAME`, each evaluated on first use.
   * `converted` are inputs whose types come from a schema, and cannot be told from their JSON.
   */
  constructor(
    private readonly inputs: Fields,
    definitions: (readonly [string, string])[] = [],
    private readonly converted = new Map<string, Item>(),
  ) {
    this.definitions = new Map(definitions);
  }

  test(source: string): boolean {
    return asBoolean(this.run(source));
  }

  text(source: string): string {
    const value = this.run(source);
    if (typeof value !== "string") throw noOverload("a message", value);
    return value;
  }

  private run(source: string): Value {
    const tree = parse(source);
    if (tree instanceof ParseError) throw unsupported(`the syntax of this CEL expression (${tree.summary})`);
    return this.evaluate(tree, undefined);
  }

  private evaluate(node: ASTNode, scope: Scope): Value {
    spend(1);
    const value = (child: ASTNode) => this.evaluate(child, scope);
    switch (node.op) {
      case "value":
        if (typeof node.args === "object" && node.args !== null) throw unsupported("CEL's bytes and uint");
        return node.args;
      case "id":
        return known(this.resolve(node.args, scope));
      case ".":
      case ".?":
      case "[]":
      case "[?]":
        return this.select(node, scope);
      case "list":
        return node.args.map(value);
      case "map":
        return new CelMap(new Map(node.args.map(([key, item]) => [value(key) as Key, value(item)])));
      case "?:":
        return value(node.args[asBoolean(value(node.args[0])) ? 1 : 2]);
      case "||":
        return anyTrue(node.args, (side) => asBoolean(value(side)));
      case "&&":
        return !anyTrue(node.args, (side) => !asBoolean(value(side)));
      case "!_":
        return !asBoolean(value(node.args));
      case "-_":
        return negate(value(node.args));
      case "call":
        if (node.args[0] === "has" && node.args[1][0]) return this.has(node.args[1][0], scope);
        return this.call(node.args[0], node.args[1], scope);
      case "rcall":
        return this.callMethod(...node.args, scope);
      default:
        return BINARY_OPERATORS[node.op](value(node.args[0]), value(node.args[1]));
    }
  }

  private resolve(name: string, scope: Scope): Item {
    for (let link = scope; link; link = link.outer) if (link.name === name) return link.item;
    const converted = this.converted.get(name);
    if (converted !== undefined) return converted;
    if (valueAt(this.inputs, name) !== undefined) return fromJson(this.inputs[name]);
    if (TYPE_NAMES.includes(name)) return new Typed("type", name);
    if (LIVE_LIBRARIES.includes(name)) throw new Undecided(`it reads live data through "${name}"`);
    if (name === "time") throw new Undecided("it depends on the clock");
    throw unsupported(`the CEL name "${name}"`);
  }

  private variable(name: string): Value {
    const source = this.definitions.get(name);
    if (source === undefined) throw unsupported(`the undefined variable "${name}"`);
    const result = getOrCreate(this.variables, name, () => attempt(() => orError(() => this.run(source))));
    if (result instanceof Error) throw result;
    return result;
  }

  private select(node: Selection, scope: Scope): Value {
    const [operand, field] = node.args;
    if (isName(operand, "variables") && typeof field === "string") {
      return node.op === "." ? this.variable(field) : new Optional(this.variable(field));
    }
    const holder = this.evaluate(operand, scope);
    const key = typeof field === "string" ? field : this.evaluate(field, scope);
    // After one optional step, all further ones are optional too.
    if (holder instanceof Optional) {
      return holder.item === undefined ? holder : new Optional(lookUp(known(holder.item), key));
    }
    const item = lookUp(holder, key);
    if (node.op === ".?" || node.op === "[?]") return new Optional(item);
    if (item === undefined) throw new MissingKey(sourceOf(node), key);
    return known(item);
  }

  private has(node: ASTNode, scope: Scope): boolean {
    if (node.op !== ".") throw unsupported("has() of anything but a field");
    const [operand, field] = node.args;
    if (isName(operand, "variables")) return this.definitions.has(field);
    const holder = this.evaluate(operand, scope);
    const content = holder instanceof Optional ? holder.item : holder;
    return content !== undefined && lookUp(known(content), field) !== undefined;
  }

  private call(name: string, args: ASTNode[], scope: Scope, ...receiver: Value[]): Value {
    // Checked before the arguments, whose errors must not pass for those of a function that is not understood.
    if (!library.has(name, receiver.length + args.length))
      throw unsupported(`the CEL function ${name.replace(/^\./, "")}()`);
    return library.call(name, [...receiver, ...args.map((arg) => this.evaluate(arg, scope))]);
  }

  private callMethod(name: string, target: ASTNode, args: ASTNode[], scope: Scope): Value {
    const [first, second, third] = args;
    if (target.op === "id" && library.has(`${target.args}.${name}`, args.length)) {
      return this.call(`${target.args}.${name}`, args, scope);
    }
    const reader = target.op === "id" && valueAt(this.inputs, `${target.args}.${name}`);
    if (typeof reader === "function") {
      return known(fromJson((reader as Reader)(...args.map((arg) => this.evaluate(arg, scope)))));
    }
    if (isName(target, "cel") && name === "bind" && first?.op === "id" && second && third) {
      return this.evaluate(third, { name: first.args, item: this.evaluate(second, scope), outer: scope });
    }
    const receiver = this.evaluate(target, scope);
    if ((name === "or" || name === "orValue") && first && !second) {
      // Some versions of CEL let this pass and others fail.
      if (!(receiver instanceof Optional)) throw unsupported(`${name}() on a value that is not optional`);
      if (receiver.item === undefined) return this.evaluate(first, scope);
      return name === "or" ? receiver : known(receiver.item);
    }
    const macro = MACROS[`${name}/${args.length}`];
    if (!macro) return this.call(`.${name}`, args, scope, receiver);
    const names = args.slice(0, macro.variables).map((arg) => (arg.op === "id" ? arg.args : ""));
    const bind = (items: Item[]) =>
      names.reduce<Scope>((outer, variable, index) => ({ name: variable, item: items[index] ?? null, outer }), scope);
    const bodies = args.slice(macro.variables) as [ASTNode, ASTNode?];
    return macro.apply(receiver, bodies, (body, items) => this.evaluate(body, bind(items)));
  }
}

/** Undefined where there is no such field or index, which includes every field of a value that has none. */
function lookUp(holder: Value, key: Value): Item | undefined {
  if (holder instanceof CelMap) return holder.get(key);
  if (typeof holder === "string") knownText(holder);
  if (!Array.isArray(holder)) return undefined;
  if (typeof key !== "bigint" && typeof key !== "number") throw noOverload("an index", holder, key);
  return holder[Number(key)];
}
