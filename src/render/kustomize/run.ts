import type { Tool, ToolResult } from "../../tools/toolchain.js";

/** Builds a folder below `scratch` with the options that Flux uses. */
export function runKustomize(kustomize: Tool, scratch: string, folder: string): Promise<ToolResult> {
  return kustomize.run(["build", "--load-restrictor", "LoadRestrictionsNone", `./${folder}`], {
    cwd: scratch,
    // No remote entry is left for kustomize to clone, and git would refuse if one were.
    env: { GIT_ALLOW_PROTOCOL: "none" },
  });
}
