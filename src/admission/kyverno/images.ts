// The variable `images`: the images of a workload's containers, taken apart.
import type { KubeObject } from "../../kube/object.js";
import { type Fields, listAt, textAt } from "../../support/data.js";
import { unsupported } from "../../expressions/logic.js";
import { knownText } from "../../expressions/unknown.js";
import { podSpecPath } from "./autogen.js";

const DEFAULT_REGISTRY = "docker.io";
const IMAGE = /^(?:(localhost|[^/.:]*[.:][^/]*)\/)?([a-z\d._/-]+)(?::([\w.-]+))?(?:@(\w+:[\da-f]+))?$/;

function parseImage(image: string, jsonPointer: string): Fields {
  const [, registry = DEFAULT_REGISTRY, path, given, digest] = IMAGE.exec(knownText(image)) ?? [];
  if (!path) throw unsupported("the name of one of the object's images");
  const tag = given ?? (digest ? "" : "latest");
  const referenceWithTag = `${registry}/${path}:${tag}`;
  const reference = digest ? `${registry}/${path}@${digest}` : referenceWithTag;
  const name = path.slice(path.lastIndexOf("/") + 1);
  return {
    registry,
    path,
    name,
    ...(tag && { tag }),
    ...(digest && { digest }),
    reference,
    referenceWithTag,
    jsonPointer,
  };
}

/** By the kind of container and its name. Undefined where there are none, as on every DELETE. */
export function imagesOf(object: KubeObject | null): Fields | undefined {
  const path = object && podSpecPath(object.kind)?.split(".");
  if (!path) return undefined;
  const groups = ["initContainers", "containers", "ephemeralContainers"].flatMap((group) => {
    const images = listAt(object, ...path, group).flatMap((container, index) => {
      const image = textAt(container, "image");
      const pointer = ["", ...path, group, index, "image"].join("/");
      return image ? [[textAt(container, "name") ?? "", parseImage(image, pointer)] as const] : [];
    });
    return images.length > 0 ? [[group, Object.fromEntries(images)] as const] : [];
  });
  return groups.length > 0 ? Object.fromEntries(groups) : undefined;
}
