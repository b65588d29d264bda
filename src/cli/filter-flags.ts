import { type Command, InvalidArgumentError, Option } from "commander";
import { FIELD_PATH_HINT, parseFieldPath } from "../config/field-path.js";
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

export interface FieldFlags {
  field?: string[];
  skipField?: string[];
  fold?: boolean;
}

function fieldList(typed: string, earlier?: string[]): string[] {
  const paths = globList(typed, earlier);
  if (!paths.every(parseFieldPath)) throw new InvalidArgumentError(`Write ${FIELD_PATH_HINT}.`);
  return paths;
}

/** The flags of every command that shows diffs. */
export function withFieldFlags(command: Command): Command {
  return command
    .option("--field <paths>", "diff only these fields, such as spec.replicas or **.image", fieldList)
    .option("--skip-field <paths>", "fold the changes to these fields", fieldList)
    .option("--no-fold", "show the changes that are folded, such as chart versions and checksums");
}

export function fieldFilter({ field, skipField, fold }: FieldFlags) {
  return { fields: field, skipFields: skipField, fold };
}

export function unitChoice({ unit, selector }: FilterFlags): UnitChoice {
  return { globs: unit, selector };
}

export function objectFilter({ kind, namespace, skipKind, renderedBy }: FilterFlags): ObjectFilter {
  return { kinds: kind, namespaces: namespace, skipKinds: skipKind, renderedBy };
}
