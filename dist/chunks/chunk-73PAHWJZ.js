import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/cluster/request.ts
var InvalidChange = class extends Error {
};
function verdictOf(response) {
  if (response.ok) return { denials: [], doubts: response.doubts };
  return response.reason === "Denied" ? response : { denials: [], doubts: [] };
}

export {
  InvalidChange,
  verdictOf
};
