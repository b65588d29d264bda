import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/render/contract.ts
var RenderFailure = class extends Error {
  constructor(kind, message, details = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
  kind;
  details;
};

export {
  RenderFailure
};
