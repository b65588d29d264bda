import { getOrCreate } from "../../support/collections.js";
import type { Rendering } from "../rendering.js";
import type { RenderServices } from "../services.js";
import type { KnownClosure } from "./closure.js";
import type { Failure } from "./failure.js";
import type { BuiltDocument } from "./output.js";
import type { Stage } from "./stage.js";

/** What the sides and variants of one run share. */
interface Memory {
  slots: Map<string, { known: KnownClosure[]; turn: Promise<void> }>;
  /** By the key of their closure, from the gathering until the build. */
  stages: Map<string, Stage>;
  builds: Map<string, Promise<BuiltDocument[] | Failure>>;
  renderings: Map<string, Promise<Rendering | Failure>>;
}

const memories = new WeakMap<RenderServices, Memory>();

export function memoryOf(services: RenderServices): Memory {
  return getOrCreate(memories, services, () => ({
    slots: new Map(),
    stages: new Map(),
    builds: new Map(),
    renderings: new Map(),
  }));
}
