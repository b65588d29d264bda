import { type Command, Option } from "commander";
import type { UnitChoice } from "../diff/choose-units.js";
import type { ObjectFilter } from "../diff/filter.js";

export interface FilterFlags {
  unit?: string[];
  selector?: string;
  kind?: string[];
  namespace?: string[];
  skipKind?: string[];
  renderedBy?: ObjectFilter["renderedBy"];
}

/** For a flag that may be repeated and may list several globs. A comma inside braces belongs to its glob. */
export function globList(typed: string, earlier: string[] = []): string[] {
  const globs = typed.split(/,(?![^{]*\})/).map((glob) => glob.trim());
  return [...earlier, ...globs.filter(Boolean)];
}

/** The flags of every command that prints objects. */
export function withFilterFlags(command: Command): Command {
  return command
    .option("--unit <globs>", "only these units and what they render, as name, ns/name or Kind/ns/name", globList)
    .option("-l, --selector <labels>", "only the units with these labels, and what they render")
    .option("--kind <globs>", "only objects of these kinds", globList)
    .option("-n, --namespace <globs>", "only objects in these namespaces", globList)
    .option("--skip-kind <globs>", "leave out objects of these kinds", globList)
    .addOption(
      new Option("--rendered-by <program>", "only the output of one program").choices([
        "kustomize",
        "helm",
        "flux-operator",
      ]),
    );
}

export function unitChoice({ unit, selector }: FilterFlags): UnitChoice {
  return { globs: unit, selector };
}

export function objectFilter({ kind, namespace, skipKind, renderedBy }: FilterFlags): ObjectFilter {
  return { kinds: kind, namespaces: namespace, skipKinds: skipKind, renderedBy };
}
