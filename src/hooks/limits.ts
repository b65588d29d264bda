import { MIB } from "../support/limits.js";

/** Real time for one hook, with all its attempts. */
export const MAX_RUN_MILLISECONDS = 60_000;
/** Requests to the cluster from one hook. */
export const MAX_REQUESTS = 20_000;
/** Programs that one hook starts, shells included. */
export const MAX_PROGRAMS = 20_000;
/** Calls of `sleep` in a row while nothing in the cluster changes. */
export const MAX_IDLE_SLEEPS = 400;
/** Attempts of a Job, whatever its `backoffLimit`. More do not fit into Helm's timeout. */
export const MAX_ATTEMPTS = 7;
/** Shells inside shells. */
export const MAX_SHELL_DEPTH = 16;
export const MAX_SCRIPT_LENGTH = MIB;
/** A container's variable or argument after `$(VAR)` is expanded. */
export const MAX_VALUE_LENGTH = MIB;
export const MAX_FILE_SYSTEM_BYTES = 64 * MIB;
/** Real time for one run of jq. Its memory is limited to 256 MiB by its build. */
export const MAX_JQ_MILLISECONDS = 10_000;
/** The program and the variables of jq, which lie on its stack of 1 MiB. */
export const MAX_JQ_ARGUMENT_BYTES = MIB / 2;
/** All outputs of jq that are kept for a repeat of the same call. */
export const MAX_REMEMBERED_JQ_LENGTH = 16 * MIB;
/** Values visited by one JSONPath or Go template. */
export const MAX_FILTER_STEPS = 1_000_000;
export const MAX_TEXT_LENGTH = 32 * MIB;
/** `copy` operations in one JSON patch, each of which can double the object. */
export const MAX_PATCH_COPIES = 8;
/** A command or an error as the report quotes it. */
export const MAX_QUOTE_LENGTH = 600;

/** For each shell. */
export const SHELL_LIMITS = {
  maxCommandCount: 100_000,
  maxLoopIterations: 10_000,
  maxCallDepth: 100,
  maxAwkIterations: 100_000,
  maxSedIterations: 100_000,
  maxArrayElements: 100_000,
  maxBraceExpansionResults: 10_000,
  maxStringLength: MAX_TEXT_LENGTH,
  maxOutputSize: 8 * MAX_TEXT_LENGTH,
};
