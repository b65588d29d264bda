import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/pipeline/options.ts
function parseShard(typed) {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(typed)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : void 0;
}

export {
  parseShard
};
