import { join } from "node:path";
import { scratchFolder } from "../support/scratch.js";

let home: string | undefined;

/** All that helm and kustomize learn about this machine: no token, kubeconfig, plugin or user setting. */
export function scrubbedEnvironment(): NodeJS.ProcessEnv & { HOME: string } {
  home ??= scratchFolder();
  return {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    TMPDIR: home,
    TMP: home,
    TZ: "UTC",
    KUBECONFIG: join(home, "no-kubeconfig"),
    HELM_CACHE_HOME: join(home, "helm-cache"),
    HELM_CONFIG_HOME: join(home, "helm-config"),
    HELM_DATA_HOME: join(home, "helm-data"),
    HELM_PLUGINS: join(home, "no-plugins"),
    HELM_NO_PLUGINS: "1",
    KUSTOMIZE_PLUGIN_HOME: join(home, "no-plugins"),
  };
}
