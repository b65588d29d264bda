import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fieldsAt,
  listAt,
  textAt,
  textsAt
} from "./chunk-BVYZP7JV.js";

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
var NAME = /^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/;
var PREFIX = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\//;
var REQUIREMENT = /^(!?) ?([^\s!=(),]+) ?(?:(==?|!=) ?(\S*)| (in|notin) ?\(([^()]*)\))?$/;
var isLabelKey = (key) => NAME.test(key.replace(PREFIX, ""));
var isLabelValue = (value) => value === "" || NAME.test(value);
function labelFilter(selector, refuse) {
  const text = selector.replace(/\s+/g, " ").trim();
  const matchExpressions = (text ? splitRequirements(text) : []).map((requirement) => {
    const [, negated, key = "", comparison, value = "", membership, list] = REQUIREMENT.exec(requirement.trim()) ?? [];
    const operator = comparison ?? membership;
    const values = (list ?? value).split(",").map((item) => item.trim());
    if (!isLabelKey(key) || negated && operator || !values.every(isLabelValue)) throw refuse(requirement);
    if (!operator) return { key, operator: negated ? "DoesNotExist" : "Exists" };
    return { key, operator: operator === "!=" || operator === "notin" ? "NotIn" : "In", values };
  });
  return (object) => matchesSelector({ matchExpressions }, object.metadata.labels);
}
function splitRequirements(text) {
  const requirements = [];
  let open = false;
  for (const piece of text.split(",")) {
    requirements.push(open ? `${requirements.pop() ?? ""},${piece}` : piece);
    if (/[()]/.test(piece)) open = !piece.includes(")");
  }
  return requirements;
}

export {
  matchesSelector,
  isLabelKey,
  isLabelValue,
  labelFilter
};
