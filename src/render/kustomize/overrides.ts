import type { KubeObject } from "../../kube/object.js";
import { type Fields, fieldsAt, flagAt, isFields, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { fluxIsAtLeast } from "../../kube/flux-version.js";
import { normalizeKustomization } from "./fields.js";

/** What Flux writes into the kustomization file at a unit's path. */
export interface Overrides {
  /** Fields that take the place of the file's own. */
  replaced?: Fields;
  /** Lists that go after the file's own. */
  appended?: Record<string, unknown[]>;
  components?: string[];
  ignoreMissingComponents?: boolean;
  images?: unknown[];
  /** Whether an image's fields are laid over the file's entry of that name, which is otherwise replaced. */
  mergeImages?: boolean;
}

export function overridesOf(unit: KubeObject, fluxVersion: string): Overrides {
  const spec = fieldsAt(unit, "spec");
  const images = listAt(spec, "images");
  const buildMetadata = textsAt(spec, "buildMetadata");
  return {
    replaced: {
      namespace: textAt(spec, "targetNamespace"),
      namePrefix: valueAt(spec, "namePrefix") ?? undefined,
      nameSuffix: valueAt(spec, "nameSuffix") ?? undefined,
      buildMetadata: buildMetadata.length > 0 ? buildMetadata : undefined,
    },
    appended: inlinePatches(spec),
    components: textsAt(spec, "components"),
    ignoreMissingComponents: flagAt(spec, "ignoreMissingComponents"),
    images,
    mergeImages: images.length > 0 && fluxIsAtLeast(fluxVersion, 9, 4),
  };
}

/** The patches of a Kustomization or a post-renderer as a kustomization file has them. Flux's types have no `path`. */
export function inlinePatches(spec: unknown): Record<string, unknown[]> {
  const inline = (entry: unknown) => {
    const patch = valueAt(entry, "patch") ?? "";
    return { patch: typeof patch === "string" ? patch : JSON.stringify(patch), target: valueAt(entry, "target") };
  };
  return {
    patches: listAt(spec, "patches").map(inline),
    patchesJson6902: listAt(spec, "patchesJson6902").map(inline),
    patchesStrategicMerge: listAt(spec, "patchesStrategicMerge").map((patch) => JSON.stringify(patch)),
  };
}

export function applyOverrides(original: Fields, overrides: Overrides): Fields {
  const file = normalizeKustomization(original, { forgiving: true });
  // Flux adds this to keep kustomize from calling the file empty, and it shows on what components bring in.
  if (listAt(file, "resources").length === 0 && file.namespace !== EMPTY_FOLDER_NAMESPACE) {
    file.buildMetadata = ["originAnnotations"];
  }
  file.resources ??= [];
  for (const [field, value] of Object.entries(overrides.replaced ?? {})) file[field] = value ?? file[field];
  for (const [field, items] of Object.entries({ ...overrides.appended, components: overrides.components ?? [] })) {
    if (items.length > 0) file[field] = [...listAt(file, field), ...items];
  }
  for (const image of overrides.images ?? []) {
    file.images = withImage(listAt(file, "images"), image, overrides.mergeImages ?? false);
  }
  return normalizeKustomization(file, { forgiving: true });
}

/** The namespace in the file that Flux generates for a folder without manifests. */
export const EMPTY_FOLDER_NAMESPACE = "_placeholder";

function withImage(images: unknown[], image: unknown, merge: boolean): unknown[] {
  const fields = ["name", "newName", "newTag", "digest"].map((field) => [field, valueAt(image, field) ?? ""] as const);
  const added = Object.fromEntries(fields.filter(([, value]) => value !== ""));
  const index = images.findIndex((other) => valueAt(other, "name") === added.name);
  const existing = images[index];
  if (!isFields(existing)) return [...images, added];
  if (!merge) return images.with(index, added);
  // The tag and the digest both choose the version, so Flux lets either one clear the other.
  // https://github.com/fluxcd/pkg/blob/kustomize/v1.35.4/kustomize/kustomize_generator.go#L301-L322
  const { newTag, digest, ...unversioned } = existing;
  return images.with(index, { ...("newTag" in added || "digest" in added ? unversioned : existing), ...added });
}
