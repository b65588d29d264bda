// Combines a set's own inputs with those of its providers.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/inputs/combine.go
import { isDeepStrictEqual } from "node:util";
import { formatRef, type KubeObject, refOf } from "../../../kube/object.js";
import { holdsUnknown } from "../../../kube/placeholder.js";
import type { RenderContext, RenderServices } from "../../../render/services.js";
import { RenderFailure } from "../../../sources/artifact.js";
import { type Fields, fieldsAt, flagAt, isFields, listAt, textAt, valueAt } from "../../../support/data.js";
import { inputId } from "./input-id.js";
import { MAX_PERMUTATIONS } from "./limits.js";
import { exportsOf, INPUT_PROVIDER, providersOf } from "./providers.js";

export interface Inputs {
  /** Undefined where the set has no inputs and asks for none, so that its templates run once. */
  sets?: Fields[];
  /** Why the cluster may have more input sets than these. */
  unknowns: RenderFailure[];
}

/** The set itself, or a provider. */
interface Origin {
  name: string;
  sets: Fields[];
}

/** Rejects with `RenderFailure` where the set stalls. */
export async function inputsOf(set: KubeObject, context: RenderContext, services: RenderServices): Promise<Inputs> {
  const strategy = textAt(set, "spec", "inputStrategy", "name") ?? "Flatten";
  if (strategy !== "Flatten" && strategy !== "Permute") {
    throw new RenderFailure(holdsUnknown(strategy) ? "unreachable" : "broken", `"${strategy}" is no input strategy`);
  }
  requireProviders(set, context);
  const providers = providersOf(set, context.cluster);
  const origins = [originOf(set, listAt(set, "spec", "inputs").filter(isFields))];
  const unknowns = unknownsInSpec(set, providers, context);
  for (const provider of providers) {
    const exported = await exportsOf(provider, context, services);
    if (Array.isArray(exported)) origins.push(originOf(provider, exported));
    else unknowns.push(exported);
  }
  // Every permutation has a part from each origin.
  if (strategy === "Permute" && unknowns.length > 0) return { sets: [], unknowns };
  const keepsEmpty = flagAt(set, "spec", "inputStrategy", "includeEmptyProviders");
  const sets =
    strategy === "Permute"
      ? permute(origins.filter((origin) => keepsEmpty || origin.sets.length > 0))
      : origins.flatMap((origin) => origin.sets);
  const runsOnce = sets.length + unknowns.length + listAt(set, "spec", "inputsFrom").length === 0;
  return { sets: runsOnce ? undefined : sets, unknowns };
}

function requireProviders(set: KubeObject, { cluster }: RenderContext): void {
  for (const entry of listAt(set, "spec", "inputsFrom")) {
    const name = textAt(entry, "name");
    if (name === undefined && !isFields(valueAt(entry, "selector")) && !holdsUnknown(entry)) {
      throw new RenderFailure("broken", "an entry of spec.inputsFrom has neither a name nor a selector");
    }
    const ref = name && !holdsUnknown(name) && { ...INPUT_PROVIDER, namespace: set.metadata.namespace, name };
    if (!ref || cluster.get(ref)) continue;
    throw new RenderFailure("broken", `spec.inputsFrom names ${formatRef(ref)}, which nothing makes`, {
      remedy: 'take that entry out, or add the provider to Git or to "existing"',
    });
  }
}

function unknownsInSpec(set: KubeObject, providers: KubeObject[], { before }: RenderContext): RenderFailure[] {
  const { inputs, inputsFrom } = fieldsAt(set, "spec");
  const remedy = 'add what is missing to "existing"';
  const unknown = (message: string) => [new RenderFailure("unreachable", message, { remedy, identity: set.spec })];
  if (holdsUnknown([inputsFrom, [inputs].flat().filter((entry) => !isFields(entry))])) {
    return unknown("the inputs that hang on a variable which is unknown offline");
  }
  // A selector that stops matching prunes everything. One that has never matched may find providers outside Git.
  const previous = before?.get(refOf(set));
  if (!before || !previous || providers.length > 0 || listAt(inputsFrom).length === 0) return [];
  const hasNeverMatched =
    isDeepStrictEqual(valueAt(previous, "spec", "inputsFrom"), inputsFrom) &&
    providersOf(previous, before).length === 0;
  const isEdited = listAt(inputs).length === 0 && !isDeepStrictEqual(previous.spec, set.spec);
  return hasNeverMatched && isEdited ? unknown("the inputs from its selector, which no provider in Git matches") : [];
}

function originOf({ apiVersion, kind, metadata: { name, namespace = "" } }: KubeObject, sets: Fields[]): Origin {
  return { name, sets: sets.map((inputs) => ({ ...inputs, provider: { apiVersion, kind, name, namespace } })) };
}

/** The last origin varies fastest. */
function permute(origins: Origin[]): Fields[] {
  let rows: { picks: string[]; inputs: Fields }[] = origins.length > 0 ? [{ picks: [], inputs: {} }] : [];
  for (const { name, sets } of origins) {
    if (rows.length * sets.length > MAX_PERMUTATIONS) {
      throw new RenderFailure("broken", `the inputs have more than ${MAX_PERMUTATIONS} permutations`);
    }
    // The name of an object holds no other punctuation.
    const key = name.toLowerCase().split(/[-.]/).filter(Boolean).join("_");
    rows = rows.flatMap(({ picks, inputs }) =>
      sets.map((set, index) => ({ picks: [...picks, `${key}=${index}`], inputs: { ...inputs, [key]: set } })),
    );
  }
  return rows.map(({ picks, inputs }) => ({ ...inputs, id: inputId(picks.join("/")) }));
}
