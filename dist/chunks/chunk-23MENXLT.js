import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/report/inert-json.ts
function inertJson(value) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]|#(?=#\[)/gu, escape)}
`;
}

export {
  inertJson
};
