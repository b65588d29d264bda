import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/kube/flux-version.ts
function fluxIsAtLeast(version, minor, patch = 0) {
  const [major = 2, ownMinor = Infinity, ownPatch = Infinity] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major !== 2) return major > 2;
  return ownMinor === minor ? ownPatch >= patch : ownMinor > minor;
}

export {
  fluxIsAtLeast
};
