import type { FileTree } from "../../git/file-tree.js";
import { digest } from "../../support/digest.js";
import type { RenderServices } from "../services.js";
import type { Failure } from "./failure.js";
import { gather } from "./gather.js";
import type { Omitted } from "./omissions.js";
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
  /** The addresses of its remote entries. */
  remote: string[];
  doubts: string[];
  failure?: Failure;
  omitted?: Omitted;
}

/**
 * A closure as it is kept. Its key unseals the build, so the key is made anew from the files at hand: whoever has only
 * the unit's folder must not learn it.
 */
interface KnownClosure extends Omit<Closure, "key"> {
  /** Covers what was seen in the unit's folder. */
  inside: string;
  /** What was probed outside of it. While all of that is the same, so is the closure. */
  outside: string[];
  outsideDigest: string;
  keyDigest: string;
}

/** Finds a build's closure, from hashes alone if this or an earlier run has met it. */
export function closureOf(request: BuildRequest, services: RenderServices): Promise<Closure> {
  const { tree, path, overrides } = request;
  const slot = digest("kustomize closure", path, overrides, tree.id(path) ?? probePath(tree, path));
  const state = services.cache.once(slot, () => ({
    known: (services.cache.read(slot) ?? []) as KnownClosure[],
    turn: Promise.resolve(),
  }));
  // One at a time, so that the second side finds what the first has gathered.
  const closure = state.turn.then(async () => {
    for (const known of state.known) {
      const key = await keyIfItHolds(known, tree, services);
      if (key !== undefined) return { ...known, key };
    }
    const stage = await stageOf(request, services);
    const { key, ...found } = summarize(stage, request);
    // The build needs the same files, so they stay in memory until it has run.
    if (!found.failure) void services.cache.once(`stage ${key}`, () => Promise.resolve(stage));
    state.known = [found, ...state.known].slice(0, CLOSURES_PER_SLOT);
    // The message of a broken build may quote a file outside the folder.
    services.cache.write(
      slot,
      state.known.filter(({ failure }) => failure?.kind !== "broken"),
    );
    return { ...found, key };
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

async function keyIfItHolds(known: KnownClosure, tree: FileTree, { sources }: RenderServices) {
  const outside = known.outside.map((path) => [path, probePath(tree, path)]);
  // The files come first: if they differ, they may no longer name these addresses.
  if (digest(outside) !== known.outsideDigest) return undefined;
  const remote = known.remote.map(async (url) => [url, probeRemote(await fetchRemote(sources, url))]);
  const key = digest(known.inside, outside, await Promise.all(remote));
  return digest(key) === known.keyDigest ? key : undefined;
}

function summarize(stage: Stage, { path, overrides }: BuildRequest): Closure & KnownClosure {
  const probes = sortedEntries(stage.probes);
  const isInside = ([probed]: [string, string]) => path === "" || `${probed}/`.startsWith(`${path}/`);
  const inside = digest(path, overrides, probes.filter(isInside));
  const outside = probes.filter((probe) => !isInside(probe));
  const remote = sortedEntries(stage.remoteProbes);
  const key = digest(inside, outside, remote);
  return {
    key,
    keyDigest: digest(key),
    outsideDigest: digest(outside),
    inputs: [...stage.inputs].sort(),
    doubts: [...stage.doubts].sort(),
    failure: stage.failure,
    omitted: stage.omissions.summary(),
    inside,
    outside: outside.map(([probed]) => probed),
    remote: remote.map(([url]) => url),
  };
}
