import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/report/limits.ts
var GITHUB_COMMENT_BYTES = 65536;
var GITHUB_SUMMARY_BYTES = 1024 * 1024;
var GITLAB_NOTE_BYTES = 1e6;
var ANNOTATION_CHARACTERS = 4e3;
var MESSAGE_CHARACTERS = 6e3;
var CELL_CHARACTERS = 400;
var PATCH_CHARACTERS = 2e4;
var GRAPHS = 5;

export {
  GITHUB_COMMENT_BYTES,
  GITHUB_SUMMARY_BYTES,
  GITLAB_NOTE_BYTES,
  ANNOTATION_CHARACTERS,
  MESSAGE_CHARACTERS,
  CELL_CHARACTERS,
  PATCH_CHARACTERS,
  GRAPHS
};
