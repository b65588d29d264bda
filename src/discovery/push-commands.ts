// Reads the `flux push artifact` commands of a script without running it. A value that is not known stays `${NAME}`.
import { posix } from "node:path";

/** Both parts may hold a `${NAME}`. */
export interface Push {
  url: string;
  path: string;
}

export type Variables = ReadonlyMap<string, string>;

const MAX_VALUE_LENGTH = 1_000;
const MAX_NESTING = 8;
const MAX_COMMANDS = 100;

const REFERENCE = /\$\{([\w.-]+)([^{}]*)\}|\$(\w+)/g;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"';|&)]+)+/g;
const ASSIGNMENT = /^\s*(?:(?:export|local|readonly)\s+)?(\w+)\s*[:?]?=\s*(.*)/;
const FUNCTION = /^\s*(?:function\s+)?([\w-]+)\s*\(\)/;
const PUSH = /\bflux\S*\s+push\s+artifact\s/i;

export const mayPush = (text: string): boolean => /push\s+artifact|\/actions\/push@/.test(text);

/** The text with each known variable filled in. A GitHub expression counts as a variable of that name. */
export function expand(text: string, variables: Variables, depth = 0): string {
  const plain = text
    .slice(0, MAX_VALUE_LENGTH)
    .replace(/\$\{\{([^{}]*)\}\}/g, (_, expression: string) => `\${${nameFor(expression).replace(/^env\./, "")}}`);
  return plain
    .replace(REFERENCE, (_, braced: string | undefined, operator: string | undefined, bare: string) => {
      const name = braced ?? bare;
      // Only a default and a change of case leave the value as it is.
      if (operator && !/^(:?[-=?]|,,$|@L$)/.test(operator)) return `\${${nameFor(name + operator)}_part}`;
      const value = variables.get(name) ?? /^:?[-=](.+)/.exec(operator ?? "")?.[1];
      if (value === undefined || depth === MAX_NESTING) return `\${${name}}`;
      return expand(value, new Map([...variables].filter(([other]) => other !== name)), depth + 1);
    })
    .slice(0, MAX_VALUE_LENGTH);
}

const nameFor = (expression: string) => expression.trim().replace(/[^\w.-]+/g, "_");

export function pushesIn(script: string, given: Variables): Push[] {
  const lines = script
    .replace(/\\\r?\n/g, " ")
    .split(/\r?\n/)
    .filter((line) => line.length <= MAX_VALUE_LENGTH && !/^\s*#/.test(line))
    .map((line) => line.replace(/\$\(git rev-parse --show-toplevel\)|\$\(pwd\)/g, "."))
    .map((line) => line.replace(/\$\{\{[^{}]*\}\}/g, (it) => expand(it, new Map())));
  const commands = [...lines.keys()].filter((index) => PUSH.test(lines[index] ?? "")).slice(0, MAX_COMMANDS);
  return commands.flatMap((index) => {
    const command = lines[index]?.split(PUSH)[1] ?? "";
    const start = lines.slice(0, index).findLastIndex((line) => FUNCTION.test(line));
    const isInFunction = start >= 0 && !lines.slice(start, index).some((line) => line.startsWith("}"));
    if (!isInFunction) return pushOf(command, variablesAfter(lines.slice(0, index), given));
    const name = FUNCTION.exec(lines[start] ?? "")?.[1];
    const calls = [...lines.keys()].filter((at) => at > index && wordsOf(lines[at] ?? "")[0] === name);
    return calls.slice(0, MAX_COMMANDS).flatMap((at) => {
      const outer = variablesAfter(lines.slice(0, at), given);
      for (const [position, word] of wordsOf(lines[at] ?? "").entries()) outer.set(`${position}`, expand(word, outer));
      return pushOf(command, variablesAfter(lines.slice(start, index), outer));
    });
  });
}

const wordsOf = (line: string) => Array.from(line.matchAll(WORD), ([word]) => word.replace(/["']/g, ""));

/** `PWD` holds the folder that the lines end in. */
function variablesAfter(lines: string[], given: Variables): Map<string, string> {
  const variables = new Map(given);
  for (const line of lines) {
    const [first, name = "", , ...items] = wordsOf(line);
    const [, assigned, value = ""] = ASSIGNMENT.exec(line) ?? [];
    if (first === "cd") variables.set("PWD", posix.join(variables.get("PWD") ?? ".", expand(name, variables)));
    if (first === "for") {
      const glob = items.find((item) => item.includes("*"));
      if (glob) variables.set(name, expand(glob, variables).replace("*", `\${${name}_item}`));
      else variables.delete(name);
    }
    if (assigned === undefined) continue;
    const inner = /^"?\$\(basename\s+(\S+)\)/.exec(value)?.[1];
    if (inner) variables.set(assigned, posix.basename(expand(wordsOf(inner)[0] ?? "", variables)));
    else if (/\$\(|`/.test(value)) variables.delete(assigned);
    else variables.set(assigned, expand(wordsOf(value)[0] ?? "", variables));
  }
  return variables;
}

function pushOf(command: string, variables: Variables): Push[] {
  const words = wordsOf(command.replace(/\$\([^()]*\)/g, "${output}")).flatMap((word) => word.split(/(?<=^--path)=/));
  const values = words.map((word) => expand(word, variables));
  const url = values.find((word) => word.startsWith("oci://")) ?? (values[0]?.startsWith("$") && `oci://${values[0]}`);
  const flag = words.findIndex((word) => word === "--path" || word === "-f");
  const path = flag < 0 ? undefined : values[flag + 1];
  return url && path ? [{ url, path: posix.join(variables.get("PWD") ?? ".", path) }] : [];
}
