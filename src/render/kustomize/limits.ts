/** Remote bases and files that one build may pull in, counting those that they name in turn. */
export const MAX_REMOTE_ENTRIES = 200;
/** A kustomization file, patch, plugin configuration or encrypted file, all of which are parsed here. */
export const MAX_PARSED_FILE_BYTES = 8 * 1024 * 1024;
/** `${a:=${b:=...}}` within one another. */
export const MAX_EXPRESSION_DEPTH = 100;
/** Characters that the expressions of one Kustomization may read and produce, with the steps of their patterns. */
export const MAX_SUBSTITUTION_WORK = 64 * 1024 * 1024;
export const MAX_MESSAGE_LENGTH = 2000;
/** kustomize holds about this much for each byte of dense YAML, such as a CRD. The rest of its heap is garbage. */
export const MEMORY_PER_INPUT_BYTE = 40;
/** An ordinary build stays below this even though it hardly collects garbage. */
export const LEAST_MEMORY_GOAL = 288 * 1024 * 1024;
