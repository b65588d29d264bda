// Questions about the syntax tree of a script.
import { forEachChild, type Redirection, type SyntaxNode } from "unbash";

/** The variables that a statement surely reads, and that `set -u` in just-bash would not miss. */
export function overlookedVariables(statement: SyntaxNode, script: string): string[] {
  const command = statement.type === "AndOr" ? (statement.commands[0] ?? statement) : statement;
  if (command.type === "TestCommand") {
    const [, name] = /^\[\[[^$'&|]*\$(?:\{(?=\w+\}))?(\w+)/.exec(script.slice(command.pos, command.end)) ?? [];
    return name ? [name] : [];
  }
  const names: string[] = [];
  const search = (node: SyntaxNode) => {
    if (!node.type.endsWith("Expansion")) {
      forEachChild(node, search);
      return;
    }
    names.push(...(/^\$\{?([1-9])\}?$/.exec(script.slice(node.pos, node.end))?.slice(1) ?? []));
  };
  if (command.type === "Command") search(command);
  return names;
}

export function nameOf(node: SyntaxNode): string {
  return node.type === "Command" ? (node.name?.text ?? "") : "";
}

export function savesOutput(redirect: Redirection): boolean {
  if (redirect.type !== "Redirect" || !/^&?>[>|]?$/.test(redirect.operator)) return false;
  return !redirect.target?.value.startsWith("/dev/");
}
