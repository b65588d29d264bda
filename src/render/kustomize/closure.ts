import type { FileTree } from "../../git/file-tree.js";
import { remember } from "../../support/collections.js";
import { digest } from "../../support/digest.js";
import type { RenderServices } from "../contract.js";
import type { Failure } from "./failure.js";
import { gather } from "./gather.js";
import { memoryOf } from "./memory.js";
import type { Overrides } from "./overrides.js";
import { fetchRemote, probePath, probeRemote } from "./probe.js";
import { sortedEntries, type Stage } from "./stage.js";

/** Closures kept for one folder, which differ in what lies outside it: the two sides, and a few other branches. */
const CLOSURES_PER_SLOT = 6;

export interface BuildRequest {
  tree: FileTree;
  path: string;
  overrides: Overrides;
}

/** Everything that a build depends on. */
export interface Closure {
  key: string;
  inputs: string[];
  doubts: string[];
  failure?: Failure;
  /** What was seen outside the unit's folder. While all of it is the same, so is the closure. */
  outside: [path: string, seen: string][];
  remote: [url: string, seen: string][];
}

/** Finds a build's closure, from hashes alone if this or an earlier run has met it. */
export function closureOf(request: BuildRequest, services: RenderServices): Promise<Closure> {
  const { tree, path, overrides } = request;
  const slot = digest("kustomize closure", path, overrides, tree.id(path) ?? probePath(tree, path));
  const { slots } = memoryOf(services);
  const state = remember(slots, slot, () => ({
    known: (services.cache.read(slot) ?? []) as Closure[],
    turn: Promise.resolve(),
  }));
  // One at a time, so that the second side finds what the first has gathered.
  const closure = state.turn.then(async () => {
    for (const known of state.known) if (await stillHolds(known, tree, services)) return known;
    const stage = await stageOf(request, services);
    const found = summarize(stage, request);
    if (!found.failure) memoryOf(services).stages.set(found.key, stage);
    state.known = [found, ...state.known].slice(0, CLOSURES_PER_SLOT);
    services.cache.write(slot, state.known);
    return found;
  });
  state.turn = closure.then(
    () => undefined,
    () => undefined,
  );
  return closure;
}

export async function stageOf({ tree, path, overrides }: BuildRequest, { sources }: RenderServices): Promise<Stage> {
  return gather(tree, path, overrides, sources);
}

async function stillHolds({ outside, remote }: Closure, tree: FileTree, { sources }: RenderServices): Promise<boolean> {
  if (!outside.every(([path, seen]) => probePath(tree, path) === seen)) return false;
  const same = await Promise.all(
    remote.map(async ([url, seen]) => probeRemote(await fetchRemote(sources, url)) === seen),
  );
  return same.every(Boolean);
}

function summarize(stage: Stage, { path, overrides }: BuildRequest): Closure {
  const probes = sortedEntries(stage.probes);
  const remote = sortedEntries(stage.remoteProbes);
  return {
    key: digest(path, overrides, probes, remote),
    inputs: [...stage.inputs].sort(),
    doubts: [...stage.doubts].sort(),
    failure: stage.failure,
    outside: path === "" ? [] : probes.filter(([probed]) => !`${probed}/`.startsWith(`${path}/`)),
    remote,
  };
}
