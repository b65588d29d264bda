import { Undecided, unsupported } from "../logic.js";
import { knownText, wholly } from "../unknown.js";
import { ARITHMETIC_FUNCTIONS } from "./arithmetic-functions.js";
import { KYVERNO_FUNCTIONS } from "./kyverno-functions.js";
import { fail, Reference, typeOf } from "./signatures.js";
import { STANDARD_FUNCTIONS } from "./standard-functions.js";
import { TIME_FUNCTIONS } from "./time-functions.js";

const FUNCTIONS = new Map(
  Object.entries({ ...STANDARD_FUNCTIONS, ...KYVERNO_FUNCTIONS, ...ARITHMETIC_FUNCTIONS, ...TIME_FUNCTIONS }).map(
    ([signature, run]) => {
      const [name = "", ...types] = signature.split(/[(), ]+|\.\.\./).filter(Boolean);
      return [name, { types, variadic: signature.includes("..."), run: run as (...args: unknown[]) => unknown }];
    },
  ),
);

export function callFunction(name: string, args: unknown[]): unknown {
  if (name === "random") throw new Undecided("it depends on chance");
  const definition = FUNCTIONS.get(name);
  if (!definition) throw unsupported(`the JMESPath function ${name}()`);
  const { types, variadic, run } = definition;
  if (variadic ? args.length < types.length : args.length !== types.length)
    fail(`${name}() gets a wrong number of arguments`);
  for (const [index, value] of args.entries()) {
    const type = types[index] ?? types.at(-1) ?? "";
    if (
      !type
        .replace("~", "")
        .split("|")
        .some((choice) => choice === "any" || choice === typeOf(value))
    ) {
      // A placeholder may stand for a value of another type.
      if (typeof value === "string") knownText(value);
      fail(`${name}() does not take ${typeOf(value)} as argument ${index + 1}`);
    }
    if (!type.endsWith("~") && !(value instanceof Reference)) wholly(value);
  }
  return run(...args);
}
