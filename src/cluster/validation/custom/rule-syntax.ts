import type { ASTNode } from "@marcbachmann/cel-js";
import { lazy } from "../../../expressions/lazy.js";
import { getOrCreate } from "../../../support/collections.js";

export const cel = lazy(() => import("../../../expressions/cel/program.js"));

const flattened = new WeakMap<ASTNode, ASTNode[]>();

const flatten = (node: ASTNode): ASTNode[] => [node, ...cel().childrenOf(node.args).flatMap(flatten)];

/** Every node of a rule, or none if the parser cannot read it. */
export function nodesOf(source: string): ASTNode[] {
  const tree = cel().parse(source);
  return tree instanceof Error ? [] : getOrCreate(flattened, tree, () => flatten(tree));
}

export const isTransitionRule = (source: string) =>
  source.includes("oldSelf") && nodesOf(source).some(({ op, args }) => op === "id" && args === "oldSelf");

/** The keys of a rule's `fieldPath`, such as `.tls['ca.crt']`. */
export function keysOfFieldPath(fieldPath: string): string[] {
  const steps = fieldPath.matchAll(/\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/g);
  return Array.from(steps, ([, plain, quoted = ""]) => plain ?? quoted.replace(/\\(.)/g, "$1"));
}
