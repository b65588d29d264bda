// What the findings on creates and updates have in common.
import { type FieldProblem, shapeOf } from "../../cluster/validation/problem.js";
import { formatRef } from "../../kube/object.js";
import { HOME_CLUSTER, PATH_ROOT } from "../../model/plan.js";
import type { Applied, FailedApply, Rehearsal } from "../../model/rehearsal.js";
import { uniqueBy } from "../../support/collections.js";
import { detail, type Detail, type Explanation } from "../explanation.js";
import type { Draft, RehearsalContext } from "../rule.js";
import { heldUpBy } from "./held-up.js";

const MAX_SHOWN_PROBLEMS = 5;

export interface Fault {
  /** What is wrong, in words that hold no value and name no object. Equal faults from one line are one finding. */
  key: string;
  /** The path of the field, where it is known. */
  path?: FieldProblem["path"];
  /** The server's words, which may quote a value of the line. */
  message: string;
}

export const faultOf = ([first]: FieldProblem[]): Fault => ({
  key: shapeOf(first?.path ?? []),
  path: first?.path,
  message: first?.message ?? "",
});

export async function draftOf(
  { ref, owner, setOffBy, doubt }: Applied & { doubt?: string },
  { key, path = [], message }: Fault,
  explanation: Explanation,
  { rehearsal: { base, head }, locator }: RehearsalContext,
): Promise<Draft> {
  const holders = [head, base].flatMap((plan) =>
    setOffBy ? [owner.clusterId, HOME_CLUSTER].flatMap((id) => plan.chainOf(plan.ownersOf(id, setOffBy)[0])) : [],
  );
  const fields = path.filter((step) => typeof step === "string").slice(-1);
  const units = holders.length > 0 ? holders : head.chainOf(owner);
  const location = await locator.changedLine({ object: setOffBy ?? ref, fields, units, quotedIn: message });
  const place = setOffBy ? formatRef(setOffBy) : location && `${location.file}:${location.line}`;
  return {
    object: ref,
    owners: head.chainOf(owner).flatMap((unit) => (unit.ref.name === PATH_ROOT ? [] : unit.ref)),
    location,
    cause: place && `${place} ${key}`,
    unsure: doubt !== undefined,
    explanation,
  };
}

export const would = ({ doubt }: FailedApply): string => (doubt === undefined ? "would" : "may");

export function listProblems(problems: { message: string }[]): Detail[] {
  const all = uniqueBy(problems, ({ message }) => message);
  const rest = all.length - MAX_SHOWN_PROBLEMS;
  const lines = all.slice(0, MAX_SHOWN_PROBLEMS).map(({ message }) => detail("why", message));
  return rest > 0 ? [...lines, detail("why", `and ${rest} more`)] : lines;
}

/** The validators' own advice, as one clause. */
export function adviceOf(problems: { fix?: string }[]): string | undefined {
  const fixes = new Set(problems.slice(0, MAX_SHOWN_PROBLEMS).flatMap(({ fix }) => fix ?? []));
  const clauses = [...fixes].map((fix) => fix.charAt(0).toLowerCase() + fix.slice(1).replace(/\.$/, ""));
  return clauses.length > 0 ? clauses.join("; ") : undefined;
}

export const setOff = ({ setOffBy }: Applied): Detail[] =>
  setOffBy ? [detail("set off by", `the change to ${formatRef(setOffBy)}`)] : [];

export function consequenceOf(failure: FailedApply, rehearsal: Rehearsal): Detail[] {
  const { owner, doubt, podsOnly, awaited, afterDelete } = failure;
  const heldUp = heldUpBy(owner, rehearsal);
  const result = !podsOnly
    ? heldUp
    : detail("result", `the object is stored, and no new Pod starts${awaited ? `; that ${heldUp.text}` : ""}`);
  return [
    ...setOff(failure),
    result,
    ...(afterDelete ? [detail("note", "With force, the old object is deleted before this create fails.")] : []),
    ...(doubt === undefined ? [] : [detail("unknown", doubt)]),
  ];
}
