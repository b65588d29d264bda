import { formatRef, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { origin, type Removal } from "../../model/rehearsal.js";
import { PATH_ROOT } from "../../controllers/flux/root.js";

const NAMES_IN_A_LIST = 5;

/** The first line stands alone; absent lines are left out. */
export function lines(...parts: (string | false | undefined | string[])[]): string {
  return parts.flatMap((part) => part || []).join("\n");
}

export const nameOf = (object: KubeObject): string => formatRef(refOf(object));

export function listNames(names: string[]): string {
  const shown = names.slice(0, NAMES_IN_A_LIST).join(", ");
  return names.length > NAMES_IN_A_LIST ? `${shown} and ${names.length - NAMES_IN_A_LIST} more` : shown;
}

export const listRefs = (refs: ObjectRef[]): string => listNames(refs.map(formatRef));

export const ownerRefs = ({ owners }: Removal): ObjectRef[] =>
  owners.map(({ ref }) => ref).filter(({ name }) => name !== PATH_ROOT);

export const actorName = (ref: ObjectRef): string =>
  ref.name === PATH_ROOT ? "the root Kustomization" : formatRef(ref);

/** Who sends the delete and why, back to the edit that starts it. */
export function describeCause(removal: Removal): string[] {
  const { cause, sender } = removal;
  const start = origin(removal);
  const steps = [];
  for (let step = cause.after; step; step = step.cause.after) steps.unshift(formatRef(step.ref));
  const notes = new Set([...(start.cause.notes ?? []), ...(cause.notes ?? [])]);
  return [
    `why: ${describeStep(removal)}${sender ? `, as ${sender.username}` : ""}`,
    ...(start === removal ? [] : [`set off by: ${steps.join(" > ")} (${describeStep(start)})`]),
    ...(ownerRefs(removal).length > 1 ? [`owners: ${ownerRefs(removal).map(formatRef).join(" > ")}`] : []),
    ...[...notes].map((note) => `note: ${note}`),
  ];
}

export function describeStep({ cause: { step, by } }: Removal): string {
  const name = actorName(by);
  switch (step) {
    case "prune":
      return `${name} no longer renders it, so kustomize-controller prunes it`;
    case "force":
      return `${name} applies it with force, so kustomize-controller deletes it to create it anew`;
    case "finalize":
      return `${name} is deleted, so kustomize-controller deletes its inventory`;
    case "upgrade":
      return `${name} no longer renders it, so Helm deletes it in the upgrade`;
    case "uninstall":
      return `${name} is deleted, so helm-controller uninstalls the release`;
    case "reinstall":
      return `helm-controller uninstalls the release of ${name}`;
    case "hook":
      return `hook ${name} deletes it`;
    case "hook-replace":
      return `${name} makes it a hook, so Helm deletes it by its hook-delete-policy`;
    case "namespace":
      return `${name} is deleted, and Kubernetes deletes everything in it`;
    case "crd":
      return `${name} is deleted, and Kubernetes deletes all its instances`;
    case "operator":
      return "the FluxInstance no longer names it, so flux-operator prunes it";
  }
}
