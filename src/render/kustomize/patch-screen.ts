import { screenYaml } from "../../kube/yaml.js";
import { CheckError } from "../../support/errors.js";

/** Why a patch that stands as text within other YAML must not reach kustomize. */
export function refusalOfPatch(patch: string): string | undefined {
  try {
    screenYaml(patch, "");
    return undefined;
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    return `a patch ${error.reason}`;
  }
}
