import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isFields,
  textAt
} from "./chunk-XHGJUXA6.js";

// src/diff/images.ts
function imagesOf(object) {
  const images = /* @__PURE__ */ new Map();
  const search = (value, path) => {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) search(item, [...path, textAt(item, "name") ?? String(index)]);
    } else if (isFields(value)) {
      const image = textAt(value, "image") ?? textAt(value, "imageName") ?? composedImage(value.image);
      if (image !== void 0) {
        const container = /containers$/i.test(path.at(-2) ?? "") ? path.at(-1) : void 0;
        images.set(container !== void 0 && !images.has(container) ? container : path.join("."), image);
      }
      for (const [field, item] of Object.entries(value)) search(item, [...path, field]);
    }
  };
  if (object?.kind !== "CustomResourceDefinition") search(object?.spec, ["spec"]);
  return images;
}
function composedImage(image) {
  const repository = textAt(image, "repository");
  if (!isFields(image) || repository === void 0) return void 0;
  const tag = typeof image.tag === "number" ? String(image.tag) : textAt(image, "tag");
  const name = [textAt(image, "registry"), repository].filter(Boolean).join("/");
  return [[name, tag].filter(Boolean).join(":"), textAt(image, "digest")].filter(Boolean).join("@");
}

export {
  imagesOf
};
