// Reads a jq program into a filter. What it cannot read may be valid in the real jq, so it is never an error.
import { Unfollowable } from "../program.js";
import { attempt, binary, child, children, choose, collect, combine, constant, forEach } from "./filters.js";
import { type Callable, type Filter, identity, pipe, type Scope, sequence, valuesOf } from "./filters.js";
import { withName, withVariable } from "./filters.js";
import { asText, indexInto, sliceOf, toText } from "./values.js";

const TOKEN = /(?:\s|#.*)*([$@.]?[A-Za-z_]\w*|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|\.\.|\/\/=?|[-+*/%|=!<>]=|[^]|$)/y;
const STRING_PART = /(?:[^"\\]+|\\[^(])*/y;
const NAME = /^[A-Za-z_]\w*$/;
/** From the loosest to the tightest. */
const PRECEDENCE = ["//", "= |= += -= *= /= %= //=", "or", "and", "== != < <= > >=", "+ -", "* / %"].map((signs) =>
  signs.split(" "),
);

type Binding = (scope: Scope, value: unknown) => Scope;

const index = (target: Filter, key: Filter): Filter =>
  forEach(key, ({ value }, input, scope) => pipe(target, (item) => [child(item, value)])(input, scope));

/** `known` holds the `name/arity` of what is defined outside the program. */
export function parseProgram(source: string, known: Iterable<string>): Filter {
  const parser = new Parser(source, new Set(known));
  return parser.closedBy("");
}

class Parser {
  private position = 0;

  constructor(
    private readonly source: string,
    private readonly declared: Set<string>,
  ) {}

  closedBy(closer: string): Filter {
    const filter = this.pipeline();
    this.expect(closer);
    return filter;
  }

  private pipeline(): Filter {
    if (this.accept("def")) return this.definition();
    let left = this.operation();
    while (this.accept(",")) left = sequence(left, this.operation());
    return this.accept("|") ? pipe(left, this.pipeline()) : left;
  }

  private operation(level = 0): Filter {
    const signs = PRECEDENCE[level];
    if (!signs) return this.operand();
    let left = this.operation(level + 1);
    while (signs.includes(this.peek())) left = binary(this.next(), left, this.operation(level + 1));
    return left;
  }

  private operand(): Filter {
    if (this.accept("-")) return binary("-", constant(0), this.operand());
    const term = this.term();
    if (!this.accept("as")) return term;
    const bind = this.pattern();
    this.expect("|");
    const body = this.pipeline();
    return forEach(term, ({ value }, input, scope) => body(input, bind(scope, value)));
  }

  private pattern(): Binding {
    const token = this.next();
    if (token.startsWith("$")) {
      this.declared.add(`${token}/0`);
      return (scope, value) => withVariable(scope, token, value);
    }
    if (token !== "[") throw this.unreadable(token);
    const parts = this.list(",", "]", () => this.pattern());
    return (scope, value) => parts.reduce((inner, bind, place) => bind(inner, indexInto(value, place)), scope);
  }

  private term(): Filter {
    let term = this.primary();
    for (;;) {
      const step = this.suffix();
      if (step) {
        // A `?` forgives only the step before it.
        const target = term;
        term = this.accept("?")
          ? forEach(target, (item, input, scope) => attempt(step(() => [item]))(input, scope))
          : step(target);
      } else if (this.accept("?")) term = attempt(term);
      else return term;
    }
  }

  private suffix(): ((target: Filter) => Filter) | undefined {
    const by = (key: Filter) => (target: Filter) => index(target, key);
    if (/^\.\w/.test(this.peek())) return by(constant(this.next().slice(1)));
    if (this.accept(".")) return this.accept('"') ? by(this.text()) : this.suffix();
    if (!this.accept("[")) return undefined;
    if (this.accept("]")) return (target) => pipe(target, children);
    const from = this.peek() === ":" ? constant(null) : this.pipeline();
    if (this.accept("]")) return by(from);
    this.expect(":");
    const to = this.accept("]") ? constant(null) : this.closedBy("]");
    return (target) => combine([from, to, target], ([start, end, value]) => sliceOf(value, start, end));
  }

  private primary(): Filter {
    if (/^\.\w*$/.test(this.peek())) return identity;
    const token = this.next();
    if (/^(\d|true$|false$|null$)/.test(token)) return constant(/^\d/.test(token) ? Number(token) : JSON.parse(token));
    switch (token) {
      case '"':
        return this.text();
      case "(":
        return this.closedBy(")");
      case "[":
        return this.accept("]") ? constant([]) : collect(this.closedBy("]"));
      case "{":
        return this.object();
      case "..":
        return this.call("recurse");
      case "if":
        return this.condition();
      case "try":
        return attempt(this.term(), this.accept("catch") ? this.term() : undefined);
      case "reduce":
        return this.reduction();
      default:
        return this.call(token, NAME.test(token) && this.accept("(") ? this.list(";", ")", () => this.pipeline()) : []);
    }
  }

  /** Reads on from an opening quote. */
  private text(): Filter {
    const parts: Filter[] = [];
    for (;;) {
      STRING_PART.lastIndex = this.position;
      const [literal = ""] = STRING_PART.exec(this.source) ?? [];
      parts.unshift(constant(JSON.parse(`"${literal.replaceAll("\n", "\\n").replaceAll("\t", "\\t")}"`)));
      this.position += literal.length;
      if (this.accept('"')) return combine(parts, (values) => values.map(toText).reverse().join(""));
      this.expect("\\");
      this.expect("(");
      parts.unshift(this.closedBy(")"));
    }
  }

  private object(): Filter {
    const pairs = this.accept("}") ? [] : this.list(",", "}", () => this.field());
    return combine(pairs.flat(), (values) =>
      Object.fromEntries(pairs.map((_, place) => [asText(values[2 * place]), values[2 * place + 1]])),
    );
  }

  private field(): [Filter, Filter] {
    const token = this.next();
    if (token.startsWith("$")) return [constant(token.slice(1)), this.call(token)];
    if (!NAME.test(token) && token !== '"' && token !== "(") throw this.unreadable(token);
    const key = token === '"' ? this.text() : token === "(" ? this.closedBy(")") : constant(token);
    if (!this.accept(":")) return [key, index(identity, key)];
    let value = this.operation();
    while (this.accept("|")) value = pipe(value, this.operation());
    return [key, value];
  }

  private condition(): Filter {
    const test = this.closedBy("then");
    const yes = this.pipeline();
    if (this.accept("elif")) return choose(test, yes, this.condition());
    if (this.accept("else")) return choose(test, yes, this.closedBy("end"));
    this.expect("end");
    return choose(test, yes, identity);
  }

  private reduction(): Filter {
    const source = this.term();
    this.expect("as");
    const bind = this.pattern();
    this.expect("(");
    const [start, change] = [this.closedBy(";"), this.closedBy(")")];
    return forEach(start, ({ value }, input, scope) => {
      const fold = (state: unknown, item: unknown) => valuesOf(change, state, bind(scope, item)).at(-1) ?? null;
      return [{ value: valuesOf(source, input.value, scope).reduce(fold, value) }];
    });
  }

  private definition(): Filter {
    const name = this.next();
    const parameters = this.accept("(") ? this.list(";", ")", () => this.next()) : [];
    const key = `${name}/${parameters.length}`;
    for (const declared of [key, ...parameters.map((parameter) => `${parameter}/0`)]) this.declared.add(declared);
    this.expect(":");
    const [body, rest] = [this.closedBy(";"), this.pipeline()];
    return (input, outer) => {
      const callable: Callable =
        (...args) =>
        (item, caller) => {
          let scopes = [{ ...caller, names: home.names }];
          args.forEach((arg, place) => {
            const parameter = parameters[place] ?? "";
            scopes = scopes.flatMap((scope) =>
              parameter.startsWith("$")
                ? valuesOf(arg, item.value, caller).map((value) => withVariable(scope, parameter, value))
                : withName(scope, `${parameter}/0`, () => (inner) => arg(inner, caller)),
            );
          });
          return scopes.flatMap((scope) => [...body(item, scope)]);
        };
      const home: Scope = withName(outer, key, callable);
      return rest(input, home);
    };
  }

  private call(name: string, args: Filter[] = []): Filter {
    const key = `${name}/${args.length}`;
    if (!this.declared.has(key)) throw this.unreadable(name);
    return (input, scope) => {
      const callable = scope.names.get(key);
      if (!callable) throw this.unreadable(name);
      scope.step();
      return callable(...args)(input, scope);
    };
  }

  private list<T>(separator: string, closer: string, read: () => T): T[] {
    const items = [read()];
    while (this.accept(separator)) items.push(read());
    this.expect(closer);
    return items;
  }

  private peek(): string {
    TOKEN.lastIndex = this.position;
    return TOKEN.exec(this.source)?.[1] ?? "";
  }

  private next(): string {
    const token = this.peek();
    this.position = TOKEN.lastIndex;
    return token;
  }

  private accept(token: string): boolean {
    return this.peek() === token && this.next() === token;
  }

  private expect(token: string): void {
    if (!this.accept(token)) throw this.unreadable(this.peek());
  }

  private unreadable(token: string): Unfollowable {
    return new Unfollowable(`its jq program cannot be simulated at ${token ? `"${token}"` : "its end"}`);
  }
}
