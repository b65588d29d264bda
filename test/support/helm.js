// Prepares and renders releases with the real helm, and counts what that takes.
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { ApiServer } from "../../src/cluster/api-server.js";
import { ObjectStore } from "../../src/cluster/store.js";
import { asStored } from "../../src/cluster/stored-form.js";
import { FileTree } from "../../src/git/file-tree.js";
import { SecretMask } from "../../src/kube/redact.js";
import { RenderCache } from "../../src/render/cache.js";
import { prepareHelmRelease, prepareRootChart } from "../../src/render/helm/prepare.js";
import { memoryFile } from "../../src/sources/archive.js";
import { RenderFailure } from "../../src/sources/artifact.js";
import { Sources } from "../../src/sources/sources.js";
import { openToolchain } from "../../src/tools/toolchain.js";
import { chart, helmRelease, manifest } from "./manifests.js";
import { documents } from "./repository.js";

export const toolchain = openToolchain({ offline: true });

const bytesOf = (content) =>
  Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : documents(content));

export const clusterOf = (...objects) => new ApiServer(new ObjectStore(objects.map(asStored)));
export const release = (spec) => helmRelease("web/app", "charts/app", spec);
export const appChart = (templates, options) => chart("charts/app", templates, options);
export const names = (objects) => objects.map((object) => `${object.kind}/${object.metadata.name}`);

/** The HelmRelease with these fields added to its chart's spec. */
export function releaseOf(chartSpec, spec) {
  const unit = release(spec);
  Object.assign(unit.spec.chart.spec, chartSpec);
  return unit;
}

/** A template whose one object carries the value of an expression. `shown` reads it back. */
export const showing = (expression) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: shown}\ndata:\n  json: {{ ${expression} | toJson | b64enc | quote }}\n`;

export function shown({ objects }) {
  const { data } = objects.find((object) => object.metadata.name === "shown");
  return JSON.parse(Buffer.from(data.json, "base64").toString());
}

export const definition = (group, kind, scope = "Namespaced") =>
  manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${kind.toLowerCase()}s.${group}`, {
    spec: { group, scope, names: { kind, plural: `${kind.toLowerCase()}s` }, versions: [{ name: "v1", served: true }] },
  });

export function packed(files) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = bytesOf(content);
    const header = Buffer.alloc(512);
    new Header({ path, type: "File", size: body.length, mode: 0o644, mtime: new Date(0) }).encode(header);
    return [header, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

export async function failureOf(rendering) {
  const error = await rendering.then(
    () => new Error("The render succeeded."),
    (reason) => reason,
  );
  if (!(error instanceof RenderFailure)) throw error;
  return { kind: error.kind, message: error.message, ...error.details };
}

/** One run of the tool. `runs` holds the arguments of each start of helm, and `reads` each file that was read. */
export function session({ cacheFolder, offline = true } = {}) {
  const runs = [];
  const reads = [];
  const get = async (name) => {
    const tool = await toolchain.get(name);
    const run = (args, options) => (runs.push(args), tool.run(args, options));
    return name === "helm" ? { ...tool, run } : tool;
  };
  const progress = () => {};
  const sources = new Sources({ offline, remotes: [], progress });
  const services = {
    tools: { get },
    cache: new RenderCache(cacheFolder),
    secrets: new SecretMask(),
    sources,
    progress,
  };

  const prepare = (files, unit = release(), { cluster = clusterOf(), commit, ...context } = {}) => {
    const entries = Object.entries(files).map(([path, content]) => {
      const entry = memoryFile(path, bytesOf(content));
      return { ...entry, read: () => (reads.push(path), entry.read()) };
    });
    const snapshot = { tree: new FileTree(entries), label: "head", commit };
    const full = {
      snapshot,
      cluster: cluster.view,
      sourceMap: {},
      kubeVersion: "1.33",
      fluxVersion: "2.8",
      ...context,
    };
    return (unit.kind === "chart" ? prepareRootChart : prepareHelmRelease)(unit, full, services);
  };
  const render = async (files, unit, { cluster = clusterOf(), upgrade = false, ...context } = {}) =>
    (await prepare(files, unit, { cluster, ...context })).run({ cluster, upgrade });
  return { prepare, render, runs, reads };
}

export const render = (...args) => session().render(...args);
export const prepare = (...args) => session().prepare(...args);
