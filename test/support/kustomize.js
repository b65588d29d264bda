// Renders one Flux Kustomization from a few files, without a repository or a rehearsal.
import { ObjectStore } from "../../src/cluster/store.js";
import { folderSnapshot } from "../../src/git/folder-snapshot.js";
import { SecretMask } from "../../src/kube/redact.js";
import { RenderCache } from "../../src/render/cache.js";
import { prepareKustomization } from "../../src/render/kustomize/prepare.js";
import { Sources } from "../../src/sources/sources.js";
import { openToolchain } from "../../src/tools/toolchain.js";
import { configMap, kustomization } from "./manifests.js";
import { scratchFolder, writeFiles } from "./repository.js";

const toolchain = openToolchain({ offline: true });

/** The services of one run. `runs` lists each start of kustomize. */
export function renderServices({ cacheFolder, offline = true } = {}) {
  const runs = [];
  const progress = () => {};
  const get = async (name) => {
    const tool = await toolchain.get(name);
    return { ...tool, run: (args, options) => (runs.push(args), tool.run(args, options)) };
  };
  const sources = new Sources({ offline, remotes: [], progress });
  return { runs, progress, sources, tools: { get }, cache: new RenderCache(cacheFolder), secrets: new SecretMask() };
}

export const snapshotOf = (files) => folderSnapshot(writeFiles(scratchFolder(), files));

/** The job of a Kustomization with this spec, whose path is `./app` unless the spec says otherwise. */
export async function prepareUnit(files, spec = {}, { services = renderServices(), cluster = [], ...context } = {}) {
  const snapshot = context.snapshot ?? (await snapshotOf(files));
  const settings = { sourceMap: {}, kubeVersion: "1.34", fluxVersion: "2.8", ...context };
  const unit = kustomization("unit", "./app", spec);
  return prepareKustomization(unit, { ...settings, snapshot, cluster: new ObjectStore(cluster) }, services);
}

/** The rendering, or `{failure}`. */
export async function renderUnit(files, spec, options) {
  const job = await prepareUnit(files, spec, options);
  return job.run({}).catch((error) => {
    if (error.kind === undefined) throw error;
    return { failure: { kind: error.kind, message: error.message, ...error.details } };
  });
}

export const namesIn = ({ objects, failure }) =>
  failure ?? objects.map(({ kind, metadata }) => [kind, metadata.namespace, metadata.name].filter(Boolean).join("/"));

/** The folder `app` with this kustomization file and one manifest. */
export const listing = (text, files) => ({ "app/kustomization.yaml": text, "app/a.yaml": configMap("a"), ...files });

export const plugin = (kind, fields) => ({ apiVersion: "builtin", kind, metadata: { name: "p" }, ...fields });
