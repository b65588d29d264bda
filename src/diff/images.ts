import type { KubeObject } from "../kube/object.js";
import { isFields, textAt } from "../support/data.js";

/**
 * The images that an object names, by container. Custom resources and the values of a release whose chart is out of
 * reach name images too; there the path of the field stands for the container.
 */
export function imagesOf(object: KubeObject | undefined): Map<string, string> {
  const images = new Map<string, string>();
  const search = (value: unknown, path: string[]) => {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) search(item, [...path, textAt(item, "name") ?? String(index)]);
    } else if (isFields(value)) {
      const image = textAt(value, "image") ?? textAt(value, "imageName") ?? composedImage(value.image);
      if (image !== undefined) {
        const container = /containers$/i.test(path.at(-2) ?? "") ? path.at(-1) : undefined;
        images.set(container !== undefined && !images.has(container) ? container : path.join("."), image);
      }
      for (const [field, item] of Object.entries(value)) search(item, [...path, field]);
    }
  };
  if (object?.kind !== "CustomResourceDefinition") search(object?.spec, ["spec"]);
  return images;
}

/** The `{registry, repository, tag, digest}` form of chart values. */
function composedImage(image: unknown): string | undefined {
  const repository = textAt(image, "repository");
  if (!isFields(image) || repository === undefined) return undefined;
  const tag = typeof image.tag === "number" ? String(image.tag) : textAt(image, "tag");
  const name = [textAt(image, "registry"), repository].filter(Boolean).join("/");
  return [[name, tag].filter(Boolean).join(":"), textAt(image, "digest")].filter(Boolean).join("@");
}
