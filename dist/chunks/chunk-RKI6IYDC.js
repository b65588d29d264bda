import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// package.json
var package_default = {
  name: "prunecheck",
  version: "0.2.0",
  description: "Rehearses a merge to a Flux repository, and says what would fail, hang or be destroyed",
  license: "Apache-2.0",
  type: "module",
  engines: {
    node: ">=20.20"
  },
  bin: {
    prunecheck: "dist/cli.js"
  },
  exports: {
    ".": {
      types: "./dist/types/index.d.ts",
      default: "./dist/index.js"
    },
    "./schema.json": "./dist/prunecheck.schema.json"
  },
  files: [
    "dist"
  ],
  scripts: {
    bundle: "node scripts/dist.js",
    test: "vitest run --project main",
    conformance: "vitest run --project conformance",
    lint: "eslint . && prettier --check .",
    typecheck: "tsc && tsc -p src/report/html/browser",
    format: "prettier --write .",
    demo: "node scripts/demo.js",
    picture: "node scripts/picture.js",
    bench: "node bench/run.js"
  },
  devDependencies: {
    "@actions/core": "3.0.1",
    "@actions/github": "9.1.1",
    "@eslint/js": "10.0.1",
    "@exodus/bytes": "1.16.0",
    "@jmespath-community/jmespath": "1.3.0",
    "@marcbachmann/cel-js": "8.0.0",
    "@microsoft/sarif-multitool-ts": "5.7.0",
    "@types/node": "20.19.43",
    "@types/semver": "7.8.0",
    ajv: "8.20.0",
    "ajv-formats": "3.0.1",
    commander: "14.0.3",
    diff: "10.0.1",
    esbuild: "0.28.2",
    eslint: "10.17.0",
    "fast-json-patch": "3.1.3",
    "fastest-levenshtein": "1.0.16",
    fflate: "0.8.4",
    "jq-wasm": "3.0.0-jq-1.8.2",
    "just-bash": "3.6.0",
    "markdown-it": "15.0.3",
    micromark: "4.0.3",
    "micromark-extension-gfm": "3.0.0",
    minimatch: "11.0.22",
    "p-limit": "7.3.3",
    "playwright-core": "1.66.1",
    prettier: "3.10.3",
    re2js: "2.10.0",
    saxes: "6.0.0",
    semver: "7.8.6",
    tar: "7.5.24",
    typescript: "6.0.3",
    "typescript-eslint": "8.77.0",
    unbash: "6.0.6",
    undici: "6.29.2",
    vitest: "4.1.12",
    yaml: "2.9.1",
    zod: "4.6.7"
  }
};

export {
  package_default
};
