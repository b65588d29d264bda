import { formatRef, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { actorName, PATH_ROOT } from "../../model/plan.js";
import { origin, type Removal } from "../../model/rehearsal.js";
import { detail, type Detail } from "../explanation.js";

const NAMES_IN_A_LIST = 5;

export const nameOf = (object: KubeObject): string => formatRef(refOf(object));

export function listNames(names: string[]): string {
  const shown = names.slice(0, NAMES_IN_A_LIST).join(", ");
  return names.length > NAMES_IN_A_LIST ? `${shown} and ${names.length - NAMES_IN_A_LIST} more` : shown;
}

export const listRefs = (refs: ObjectRef[]): string => listNames(refs.map(formatRef));

export const ownerRefs = ({ owners }: Pick<Removal, "owners">): ObjectRef[] =>
  owners.map(({ ref }) => ref).filter(({ name }) => name !== PATH_ROOT);

/** Who sends the delete and why, back to the edit that starts it. */
export function describeCause(removal: Removal): Detail[] {
  const { cause, sender } = removal;
  const start = origin(removal);
  const steps = [];
  for (let step = cause.after; step; step = step.cause.after) steps.unshift(formatRef(step.ref));
  const notes = new Set([...(start.cause.notes ?? []), ...(cause.notes ?? [])]);
  return [
    detail("why", `${describeStep(removal)}${sender ? `, as ${sender.username}` : ""}`),
    ...(start === removal ? [] : [detail("set off by", `${steps.join(" > ")} (${describeStep(start)})`)]),
    ...(ownerRefs(removal).length > 1 ? [detail("owners", ownerRefs(removal).map(formatRef).join(" > "))] : []),
    ...[...notes].map((note) => detail("note", note)),
  ];
}

export const describeStep = ({ cause: { step, by } }: Removal): string => step.why(actorName(by));
