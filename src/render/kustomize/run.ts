import type { Tool, ToolResult } from "../../tools/toolchain.js";
import { LEAST_MEMORY_GOAL, MEMORY_PER_INPUT_BYTE } from "./limits.js";

/** Builds a folder below `scratch` with the options that Flux uses. */
export function runKustomize(
  kustomize: Tool,
  scratch: string,
  folder: string,
  inputBytes: number,
): Promise<ToolResult> {
  return kustomize.run(["build", "--load-restrictor", "LoadRestrictionsNone", `./${folder}`], {
    cwd: scratch,
    memoryGoal: Math.max(LEAST_MEMORY_GOAL, inputBytes * MEMORY_PER_INPUT_BYTE),
    // No remote entry is left for kustomize to clone, and git would refuse if one were.
    env: { GIT_ALLOW_PROTOCOL: "none" },
  });
}
