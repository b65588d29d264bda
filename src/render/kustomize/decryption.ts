// kustomize-controller applies nothing of a unit that holds an encrypted Secret and has no `spec.decryption`. The
// controller's `--sops-age-secret` only stands in for `decryption.secretRef`, so it changes nothing here.
// https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go#L947-L953
import type { FileTree } from "../../git/file-tree.js";
import type { KubeObject } from "../../kube/object.js";
import { KUSTOMIZATION } from "../../kube/well-known.js";
import { RenderFailure } from "../../sources/artifact.js";
import type { SourceLocation } from "../../support/errors.js";

export function needsDecryption(object: KubeObject): boolean {
  const optsOut = object.metadata.annotations?.[`${KUSTOMIZATION.group}/decrypt`]?.toLowerCase() === "disabled";
  return object.apiVersion === "v1" && object.kind === "Secret" && "sops" in object && !optsOut;
}

/** `inputs` are the paths in `tree` that the unit builds from. */
export async function missingDecryption(secret: string, inputs: string[], tree: FileTree): Promise<RenderFailure> {
  return new RenderFailure("broken", `Secret "${secret}" is encrypted with SOPS, but spec.decryption is not set`, {
    location: await locate(secret, inputs, tree),
    remedy: 'give the Kustomization "decryption: {provider: sops}", with a secretRef to the key if it needs one',
  });
}

/** The build may add a prefix or a suffix to a name, so the longest written name that is a part of it is the best. */
async function locate(secret: string, inputs: string[], tree: FileTree): Promise<SourceLocation | undefined> {
  let best: { length: number; location: SourceLocation } | undefined;
  for (const file of inputs.filter((path) => tree.isFile(path))) {
    const text = await tree.readText(file);
    if (!/\bsops"?:/.test(text) || !/\bkind"?: *["']?Secret\b/.test(text)) continue;
    best ??= { length: 0, location: { file, line: 1 } };
    for (const [index, line] of text.split("\n").entries()) {
      const name = /\bname"?: *["']?([\w.-]+)/.exec(line)?.[1] ?? "";
      if (secret.includes(name) && name.length > best.length) {
        best = { length: name.length, location: { file, line: index + 1 } };
      }
    }
  }
  return best?.location;
}
