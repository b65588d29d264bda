import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  RenderFailure
} from "./chunk-YMJRZZ3Y.js";

// src/render/sources/submodule.ts
function submoduleFailure(tree, path) {
  const parts = path.split("/");
  const submodule = parts.map((_part, index) => tree.entry(parts.slice(0, index + 1).join("/"))).find((entry) => entry?.type === "submodule");
  if (!submodule) return void 0;
  return new RenderFailure("unreachable", `${submodule.path} is a Git submodule, whose files are not read`, {
    remedy: "give the submodule's repository a GitRepository of its own",
    identity: { submodule: submodule.id, path }
  });
}

export {
  submoduleFailure
};
