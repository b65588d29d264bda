import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/kube/kube-version.ts
var minorOf = (kubeVersion) => Number(/^v?1\.(\d+)/.exec(kubeVersion)?.[1] ?? Infinity);

// src/cluster/validation/problem.ts
var printPath = (path) => path.map((step, index) => typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step).join("");
var shapeOf = (path) => path.filter((step) => typeof step === "string").join(".");
var isAboutType = ({ path }) => path[0] === "apiVersion" || path[0] === "kind";

export {
  minorOf,
  printPath,
  shapeOf,
  isAboutType
};
