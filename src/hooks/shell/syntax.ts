// Questions about the syntax tree of a script.
import { forEachChild, type Redirection, type SyntaxNode } from "unbash";
import { BUNDLED_TOOLS } from "./bundled-tools.js";

/** Names that stand for a program, and hardly ever for a function that sets variables. */
const PROGRAMS = new Set([...BUNDLED_TOOLS, ..."bash cut envsubst flux jq kubectl sh sort xargs".split(" ")]);

/** Variables that the rewritten script gets in another way. */
const SUPPLIED = /^(RANDOM|SECONDS|BASH_SOURCE)$/;

/** The variables that a statement surely reads, and that `set -u` in just-bash would not miss. */
export function overlookedVariables(statement: SyntaxNode, script: string): string[] {
  const command = statement.type === "AndOr" ? (statement.commands[0] ?? statement) : statement;
  if (command.type === "TestCommand") {
    const [, name] = /^\[\[[^$'&|]*\$(?:\{(?=\w+\}))?(\w+)/.exec(script.slice(command.pos, command.end)) ?? [];
    return name ? [name] : [];
  }
  if (command.type !== "Command") return [];
  // Such a command is put into a subshell, but its arguments belong to this shell.
  if (expandsInputApart(command, script))
    return variablesIn(command.args, script).filter((name) => !SUPPLIED.test(name));
  return variablesIn([command], script).filter((name) => /^[1-9]$/.test(name));
}

/** bash expands a program's here-document in the new process, so an unset variable there ends only that. */
export function expandsInputApart(node: SyntaxNode, script: string): boolean {
  if (node.type !== "Command" || !PROGRAMS.has(nameOf(node))) return false;
  return node.redirects.some((redirect) =>
    redirect.type === "HereDoc"
      ? !redirect.delimiter?.quoted && redirect.body.text.includes("$")
      : redirect.type === "HereString" && script.slice(redirect.pos, redirect.end).includes("$"),
  );
}

/** The variables that these words surely read. */
function variablesIn(nodes: readonly SyntaxNode[], script: string): string[] {
  const names: string[] = [];
  const search = (node: SyntaxNode) => {
    if (!node.type.endsWith("Expansion")) forEachChild(node, search);
    else names.push(...(/^\$\{?(\w+)\}?$/.exec(script.slice(node.pos, node.end))?.slice(1) ?? []));
  };
  nodes.forEach(search);
  return names;
}

export function isProgramOnFile(node: SyntaxNode): boolean {
  if (node.type !== "Command" || !PROGRAMS.has(nameOf(node))) return false;
  return node.redirects.some((redirect) => redirect.operator === "<" && setsInput(redirect));
}

export function setsInput({ operator, descriptor }: Redirection): boolean {
  return operator.startsWith("<") && (!descriptor || (descriptor.type === "FileDescriptor" && descriptor.value === 0));
}

/** Whether a loop's condition has a `read` that takes the loop's standard input. */
export function readsLines(node: SyntaxNode): boolean {
  if (node.type === "Command") {
    const hasOwnInput = node.redirects.some(setsInput) || node.args.some(({ text }) => /^-\w*u/.test(text));
    return nameOf(node) === "read" && !hasOwnInput;
  }
  let found = false;
  forEachChild(node, (child) => {
    found ||= readsLines(child);
  });
  return found;
}

export function nameOf(node: SyntaxNode): string {
  return node.type === "Command" ? (node.name?.text ?? "") : "";
}

export function savesOutput(redirect: Redirection): boolean {
  if (redirect.type !== "Redirect" || !/^&?>[>|]?$/.test(redirect.operator)) return false;
  return !redirect.target?.value.startsWith("/dev/");
}
