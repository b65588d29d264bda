import { formatRef, keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { textAt, textsAt } from "../../support/data.js";
import type { FieldProblem } from "./problem.js";

/** `None`, and a value that is unknown offline, are no addresses. */
const ADDRESS = /^[\da-f]*[.:][\da-f.:]+$/i;

export function clusterIpsOf(service: KubeObject): string[] {
  if (textAt(service, "spec", "type") === "ExternalName") return [];
  const written = [textAt(service, "spec", "clusterIP") ?? "", ...textsAt(service, "spec", "clusterIPs")];
  return [...new Set(written.filter((text) => ADDRESS.test(text)))];
}

/** The cluster IPs that a Service newly asks for and that one of `services` holds. */
export function validateClusterIps(
  service: KubeObject,
  old: KubeObject | undefined,
  services: KubeObject[],
): FieldProblem[] {
  const all = clusterIpsOf(service);
  return all.flatMap((address): FieldProblem[] => {
    const holder = services.find((other) => keyOf(other) !== keyOf(service) && clusterIpsOf(other).includes(address));
    if (!holder || (old && clusterIpsOf(old).includes(address))) return [];
    const reason = `failed to allocate IP ${address}: provided IP is already allocated`;
    return [
      {
        path: ["spec", textAt(service, "spec", "clusterIP") === address ? "clusterIP" : "clusterIPs"],
        message: `spec.clusterIPs: Invalid value: ${JSON.stringify(all)}: ${reason}`,
        effect: "invalid",
        fix: `Choose another address: ${formatRef(refOf(holder))} has this one.`,
      },
    ];
  });
}
