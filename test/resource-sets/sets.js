import { configMap, manifest } from "../support/manifests.js";

export const OPERATOR = "fluxcd.controlplane.io";

export const resourceSet = (name, spec, fields) =>
  manifest(`${OPERATOR}/v1`, "ResourceSet", `flux-system/${name}`, { spec, ...fields });

export const provider = (name, spec, fields) =>
  manifest(`${OPERATOR}/v1`, "ResourceSetInputProvider", `flux-system/${name}`, { spec, ...fields });

export const staticProvider = (name, defaultValues, fields) =>
  provider(name, { type: "Static", defaultValues }, fields);

export const named = (...names) => names.map((name) => ({ name }));

/** A template for one ConfigMap of each input. */
export const perInput = (prefix, fields) => configMap(`web/${prefix}-<< inputs.name >>`, fields);
