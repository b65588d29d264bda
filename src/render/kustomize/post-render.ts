import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseBlockYaml } from "../../kube/block-yaml.js";
import type { KubeObject } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { secretValuesIn } from "../../kube/secret-text.js";
import { toObjects } from "../../kube/yaml.js";
import { RenderFailure } from "../../sources/artifact.js";
import { textAt, valueAt } from "../../support/data.js";
import { scratchFolder } from "../../support/scratch.js";
import { printJson } from "../print-json.js";
import type { RenderServices } from "../services.js";
import { withoutSecrets } from "./dumps.js";
import { errorIn } from "./explain.js";
import { MAX_MESSAGE_LENGTH } from "./limits.js";
import { splitDocuments } from "./output.js";
import { applyOverrides, inlinePatches } from "./overrides.js";
import { EMPTY_SCHEMA, needsSchema, refusalOfPatch } from "./patches.js";
import { runKustomize } from "./run.js";

/** The `kustomize` of a HelmRelease's post-renderer. */
interface KustomizePostRenderer {
  patches: unknown[];
  images: unknown[];
}

/** Runs a post-renderer over a chart's objects, which keep their order. Rejects with `RenderFailure`. */
export async function applyKustomizePatches(
  objects: KubeObject[],
  renderer: KustomizePostRenderer,
  services: RenderServices,
): Promise<KubeObject[]> {
  const files = filesFor(objects, renderer);
  const kustomize = await services.tools.get("kustomize");
  const scratch = scratchFolder();
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch, name), text);
    const bytes = Object.values(files).reduce((sum, text) => sum + text.length, 0);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, "", bytes);
    if (exitCode === 0) return splitDocuments(stdout).flatMap((text) => toObjects(parseBlockYaml(text, "an object")));
    const said = errorIn(stderr).replaceAll(`${scratch}/`, "");
    const secrets = Object.values(files).flatMap((text) => secretValuesIn(text, { wholly: false }));
    const message = `post-renderer: ${(await withoutSecrets(said, secrets, services.secrets)).slice(0, MAX_MESSAGE_LENGTH)}`;
    throw new RenderFailure(holdsUnknown(said) ? "unreachable" : "broken", message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function filesFor(objects: KubeObject[], { patches, images }: KustomizePostRenderer): Record<string, string> {
  const refusal = patches.map((patch) => refusalOfPatch(textAt(patch, "patch") ?? "")).find(Boolean);
  if (refusal) throw new RenderFailure("broken", `post-renderer: ${refusal}`);
  const builtIn = patches.some((patch) => needsSchema(textAt(patch, "patch") ?? "", valueAt(patch, "target")));
  const base = {
    resources: ["objects.yaml"],
    sortOptions: { order: "fifo" },
    ...(!builtIn && { openapi: { path: "schema.json" } }),
  };
  return {
    "kustomization.yaml": printJson(applyOverrides(base, { appended: inlinePatches({ patches }), images })),
    "objects.yaml": objects.map((object) => `---\n${printJson(object)}\n`).join(""),
    "schema.json": EMPTY_SCHEMA,
  };
}
