import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/config/field-path.ts
var FIELD_PATH_HINT = 'a field path such as spec.replicas, Deployment:**.image or metadata.labels["example.org/team"]';
var STEP = /(?:^|\.)([^.[\]"'\s]+)|\.?\[(?:"([^"]+)"|'([^']+)'|([^[\]"']+))\]/gy;
function parseFieldPath(typed) {
  const [, kind, path = ""] = /^(?:([\w*?{},]+):)?(.*)$/s.exec(typed) ?? [];
  const matches = [...path.matchAll(STEP)];
  if (path === "" || matches.map(([text]) => text).join("") !== path) return void 0;
  return { kind, steps: matches.map((match) => match[1] ?? match[2] ?? match[3] ?? match[4] ?? "") };
}

export {
  FIELD_PATH_HINT,
  parseFieldPath
};
