import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fieldsAt,
  listAt,
  textAt,
  textsAt
} from "./chunk-XHGJUXA6.js";

// src/kube/selector.ts
function matchesSelector(selector, labels = {}) {
  const labelValue = (key) => Object.hasOwn(labels, key) ? labels[key] : void 0;
  return Object.entries(fieldsAt(selector, "matchLabels")).every(([key, value]) => labelValue(key) === (value ?? "")) && listAt(selector, "matchExpressions").every((expression) => {
    const value = labelValue(textAt(expression, "key") ?? "");
    const listed = value !== void 0 && textsAt(expression, "values").includes(value);
    switch (textAt(expression, "operator")) {
      case "In":
        return listed;
      case "NotIn":
        return !listed;
      case "Exists":
        return value !== void 0;
      case "DoesNotExist":
        return value === void 0;
      default:
        return false;
    }
  });
}

// src/cluster/request.ts
var InvalidChange = class extends Error {
};

export {
  matchesSelector,
  InvalidChange
};
