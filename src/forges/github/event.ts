import { readFileSync } from "node:fs";
import { CheckError, messageOf } from "../../support/errors.js";
import type { Environment } from "../forge.js";

/** The payload of the event that started the workflow. */
export function readEvent({ GITHUB_EVENT_PATH: file }: Environment): unknown {
  if (!file) return {};
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new CheckError(`cannot read the event in GITHUB_EVENT_PATH: ${messageOf(error)}`);
  }
}
