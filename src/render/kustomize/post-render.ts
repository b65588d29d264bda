import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { KubeObject } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { toObjects } from "../../kube/yaml.js";
import { listAt, textAt, valueAt } from "../../support/data.js";
import { scratchFolder } from "../../support/scratch.js";
import { RenderFailure, type RenderServices } from "../contract.js";
import { parseBlockYaml } from "./block-yaml.js";
import { errorIn } from "./explain.js";
import { printJson } from "./fields.js";
import { MAX_MESSAGE_LENGTH } from "./limits.js";
import { splitDocuments } from "./output.js";
import { applyOverrides, inlinePatches } from "./overrides.js";
import { redact, secretValues } from "./redact.js";
import { runKustomize } from "./run.js";
import { EMPTY_SCHEMA, needsSchema } from "./schema.js";

/** The `kustomize` of a HelmRelease's post-renderer. */
export interface KustomizePostRenderer {
  patches?: unknown;
  images?: unknown;
  patchesStrategicMerge?: unknown;
  patchesJson6902?: unknown;
}

/** Runs a post-renderer over a chart's objects, which keep their order. Rejects with `RenderFailure`. */
export async function applyKustomizePatches(
  objects: KubeObject[],
  renderer: KustomizePostRenderer,
  services: RenderServices,
): Promise<KubeObject[]> {
  const files = filesFor(objects, renderer);
  if (!files) return objects;
  const kustomize = await services.tools.get("kustomize");
  const scratch = scratchFolder();
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch, name), text);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, "");
    if (exitCode === 0) return splitDocuments(stdout).flatMap((text) => toObjects(parseBlockYaml(text, "an object")));
    const said = errorIn(stderr).replaceAll(`${scratch}/`, "");
    const secrets = Object.values(files).flatMap((text) => secretValues(text, { wholly: false }));
    const message = `post-renderer: ${redact(said, secrets).slice(0, MAX_MESSAGE_LENGTH)}`;
    throw new RenderFailure(holdsUnknown(said) ? "unreachable" : "broken", message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Undefined where the post-renderer asks for nothing. */
function filesFor(objects: KubeObject[], renderer: KustomizePostRenderer): Record<string, string> | undefined {
  const { patches = [], patchesJson6902 = [], patchesStrategicMerge = [] } = inlinePatches(renderer);
  const images = listAt(renderer, "images");
  if ([patches, patchesJson6902, patchesStrategicMerge, images].every((list) => list.length === 0)) return undefined;
  // In files, because kustomize takes an entry of this field that does not parse for a path.
  const merges = patchesStrategicMerge.map((patch, index) => [`merge-${index}.yaml`, String(patch)] as const);
  const builtIn = patches.some((patch) => needsSchema(textAt(patch, "patch") ?? "", valueAt(patch, "target")));
  const base = {
    resources: ["objects.yaml"],
    sortOptions: { order: "fifo" },
    patchesStrategicMerge: merges.map(([name]) => name),
    ...(!builtIn && merges.length === 0 && { openapi: { path: "schema.json" } }),
  };
  return {
    "kustomization.yaml": printJson(applyOverrides(base, { appended: { patches, patchesJson6902 }, images })),
    "objects.yaml": objects.map((object) => `---\n${printJson(object)}\n`).join(""),
    "schema.json": EMPTY_SCHEMA,
    ...Object.fromEntries(merges),
  };
}
