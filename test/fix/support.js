import { parse } from "yaml";
import { checkRepository, prunecheck } from "../support/cli.js";
import { chart, configMap, GUARDED, guardPolicy, manifest } from "../support/manifests.js";
import { git, repository } from "../support/repository.js";

export const HOOK = "charts/platform/templates/prunecheck-unprotect.yaml";
export const DROP_GUARD = 'drop the label "example.org/guarded"';
export const WAIT = "wait until that has reached every cluster, then merge this change";

/** Runs `fix` against main. `written` lists what git sees as new or changed afterwards. */
export async function fixRepository(cwd, ...args) {
  const result = await prunecheck(["fix", "--base", "main", "--offline", ...args], { cwd });
  const status = git(cwd, "status", "--porcelain", "--untracked-files=all");
  return { ...result, cwd, written: status.split("\n").flatMap((line) => line.slice(3) || []) };
}

export const fixChange = (base, head, ...args) => fixRepository(repository(base, head), ...args);

/** The objects that the written hook renders for the upgrade from main, each with its `variants`. */
export async function renderedHook(cwd) {
  const { report } = await checkRepository(cwd, { args: ["--diffs"] });
  return report.diffs
    .filter(({ object }) => object.name.startsWith("prunecheck-"))
    .map(({ patch, variants }) => ({ ...parse(patch.replace(/^@@.*|^\+/gm, "")), variants }));
}

export const wrote = (...changes) => [`Wrote ${HOOK}, which passed the rehearsal:`, ...changes].join("\n  ") + "\n";

/** One variant `lab`, whose root chart holds a guard and, in old.yaml, the objects that `dropOld` removes. */
export function lab(old = configMap("system/old", { labels: GUARDED }), { guards = guardPolicy, config = "" } = {}) {
  const root = "{name: lab, chart: charts/platform, release: platform, namespace: system}";
  return {
    ".prunecheck.yaml": `variants: [${root}]\n${config}`,
    ...chart("charts/platform", { "guard.yaml": guards, "old.yaml": old }),
  };
}

export const dropOld = { "charts/platform/templates/old.yaml": null };

/** A ValidatingAdmissionPolicy and its binding, which admit an operation on a resource only if `expression` holds. */
export function nativeGuard(name, expression, { operation = "DELETE", resource = "configmaps", binding } = {}) {
  const version = "admissionregistration.k8s.io/v1";
  const rule = { apiGroups: ["*"], apiVersions: ["*"], operations: [operation], resources: [resource] };
  return [
    manifest(version, "ValidatingAdmissionPolicy", name, {
      spec: { matchConstraints: { resourceRules: [rule] }, validations: [{ expression, message: "No." }] },
    }),
    manifest(version, "ValidatingAdmissionPolicyBinding", name, {
      spec: { policyName: name, validationActions: ["Deny"], matchResources: binding },
    }),
  ];
}
