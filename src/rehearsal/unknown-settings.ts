// Settings that decide whether a delete is sent may come from variables that are unknown offline.
import { formatRef, type KubeObject, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { valueAt } from "../support/data.js";

export const UNKNOWN_SETTING = 'hangs on a value that is unknown offline; give that value in "existing"';

export function unknownSwitch(unit: KubeObject, ...fields: string[]): string | undefined {
  const field = fields.find((name) => holdsUnknown(valueAt(unit, "spec", name)));
  return field && `spec.${field} of ${formatRef(refOf(unit))} ${UNKNOWN_SETTING}`;
}

export function unknownMarker({ metadata }: KubeObject, ...keys: string[]): string | undefined {
  const key = keys.find((name) => holdsUnknown([metadata.labels?.[name], metadata.annotations?.[name]]));
  return key && `its ${key} ${UNKNOWN_SETTING}`;
}
