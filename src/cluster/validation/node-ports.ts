import { formatRef, keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { listAt, textAt, valueAt } from "../../support/data.js";
import type { FieldProblem } from "./problem.js";

function nodePortsOf(service: KubeObject): { port: number; path: FieldProblem["path"]; name: string }[] {
  if (!["NodePort", "LoadBalancer"].includes(textAt(service, "spec", "type") ?? "")) return [];
  const places = [
    ...listAt(service, "spec", "ports").map((_, index) => ({
      path: ["spec", "ports", index, "nodePort"],
      name: `spec.ports[${index}].nodePort`,
    })),
    { path: ["spec", "healthCheckNodePort"], name: "spec.healthCheckNodePort" },
  ];
  return places.flatMap((place) => {
    const port = valueAt(service, ...place.path);
    return typeof port === "number" && port !== 0 ? [{ ...place, port }] : [];
  });
}

/**
 * The node ports that a Service newly asks for and that another holds, under any protocol. `services` are those that
 * the cluster ends up with, since a port that is given up is only a delay.
 */
export function validateNodePorts(
  service: KubeObject,
  old: KubeObject | undefined,
  services: KubeObject[],
): FieldProblem[] {
  const holds = (one: KubeObject, port: number) => nodePortsOf(one).some((held) => held.port === port);
  return nodePortsOf(service).flatMap(({ port, path, name }): FieldProblem[] => {
    const holder = services.find((other) => keyOf(other) !== keyOf(service) && holds(other, port));
    if (!holder || (old && holds(old, port))) return [];
    const message = `${name}: Invalid value: ${port}: provided port is already allocated`;
    return [
      { path, message, effect: "invalid", fix: `Choose another port: ${formatRef(refOf(holder))} has this one.` },
    ];
  });
}
