// Real Helm releases on the server of api-server.js, with their hook Jobs run by kubelet.js.
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "../../support/cli.js";
import { manifest } from "../../support/manifests.js";
import { scratchFolder } from "../../support/repository.js";
import { eventually } from "./api-server.js";
import { runJob } from "./kubelet.js";

const FLUX_KINDS = [
  ["kustomize.toolkit.fluxcd.io", "v1", "Kustomization", "kustomizations", "ks"],
  ["helm.toolkit.fluxcd.io", "v2", "HelmRelease", "helmreleases", "hr"],
  ["source.toolkit.fluxcd.io", "v1", "GitRepository", "gitrepositories", "gitrepo"],
  ["source.toolkit.fluxcd.io", "v1", "HelmRepository", "helmrepositories", "helmrepo"],
];

/** Serves Flux's kinds, without their schemas. No controller acts on them, so nothing has a finalizer or cascades. */
export async function installFluxKinds(server) {
  for (const [group, version, kind, plural, shortName] of FLUX_KINDS) {
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    const spec = {
      group,
      scope: "Namespaced",
      names: { kind, plural, shortNames: [shortName] },
      versions: [{ name: version, served: true, storage: true, schema, subresources: { status: {} } }],
    };
    const definition = manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${plural}.${group}`, { spec });
    await server.request("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition);
  }
  for (const [group, version, kind, plural] of FLUX_KINDS) {
    await eventually(kind, async () => {
      const { body } = await server.request("GET", `/apis/${group}/${version}`);
      return body.resources?.some(({ name }) => name === plural);
    });
  }
}

/** A new policy takes a moment to come into force. This waits until a delete of the object at `path` is refused. */
export function untilGuarded(server, path) {
  const refused = async () => [403, 422].includes((await server.request("DELETE", `${path}?dryRun=All`)).status);
  return eventually(`a guard on ${path}`, refused);
}

/**
 * A release in a namespace of its own. `install(chart, ...flags)` throws if it fails. `upgrade(chart, ...flags)` gives
 * helm's `{exitCode, stdout, stderr}` and `jobs`, a `{name, succeeded, log}` for each hook Job that ran.
 */
export function realRelease(server, { name, namespace, program = "helm" }) {
  const env = { KUBECONFIG: server.kubeconfig, HOME: scratchFolder() };
  const seen = new Set();

  async function helm(action, chart, flags) {
    let result;
    const args = [action, name, chart, "--namespace", namespace, "--disable-openapi-validation", ...flags];
    const running = run(program, args, { env }).then((ended) => (result = ended));
    const jobs = [];
    while (!result) {
      const { body } = await server.request("GET", `/apis/batch/v1/namespaces/${namespace}/jobs`);
      for (const job of body.items.filter(({ metadata }) => !seen.has(metadata.uid))) {
        seen.add(job.metadata.uid);
        jobs.push(await runJob(server, job));
      }
      await Promise.race([running, sleep(200)]);
    }
    return { ...result, jobs };
  }

  return {
    async install(chart, ...flags) {
      const { exitCode, stderr } = await helm("install", chart, ["--create-namespace", ...flags]);
      if (exitCode !== 0) throw new Error(`helm install fails: ${stderr}`);
    },
    upgrade: (chart, ...flags) => helm("upgrade", chart, flags),
  };
}
