// Stands in for the Job controller and the kubelet: it runs a Pod's commands on this host, with the real programs.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { run } from "../../support/cli.js";
import { scratchFolder, writeFiles } from "../../support/repository.js";

const DEFAULT_BACKOFF_LIMIT = 6;

class Missing extends Error {}

const expand = (text, env) => text.replace(/\$\$|\$\(([^)]*)\)/g, (match, name) => (name ? (env[name] ?? match) : "$"));

/** One home for all Pods, so that kubectl keeps what it has learnt from discovery. */
let home;

/** Runs a command with the rights of a ServiceAccount, in its namespace. Gives `{exitCode, stdout, stderr}`. */
export function runAs(server, { namespace, serviceAccount }, [program, ...args], env = {}) {
  home ??= scratchFolder();
  const KUBECONFIG = server.kubeconfigFor(namespace, serviceAccount);
  return run(program, args, { cwd: scratchFolder(), env: { HOME: home, LC_ALL: "C.UTF-8", ...env, KUBECONFIG } });
}

/** Runs a Job to its end and sets its status. Gives `{name, succeeded, log}`. */
export async function runJob(server, { metadata: { namespace, name }, spec }) {
  const startTime = new Date().toISOString();
  let result;
  let failed = 0;
  do result = await runPod(server, namespace, spec.template.spec);
  while (!result.succeeded && ++failed <= (spec.backoffLimit ?? DEFAULT_BACKOFF_LIMIT));

  const types = result.succeeded ? ["SuccessCriteriaMet", "Complete"] : ["FailureTarget", "Failed"];
  const conditions = types.map((type) => ({ type, status: "True" }));
  const completion = result.succeeded && { succeeded: 1, completionTime: new Date().toISOString() };
  const path = `/apis/batch/v1/namespaces/${namespace}/jobs/${name}/status`;
  const { status, body } = await server.request("PATCH", path, {
    status: { startTime, failed, conditions, ...completion },
  });
  if (status !== 200) throw new Error(`The status of Job ${name} is refused: ${body.message}`);
  return { name, ...result };
}

async function runPod(server, namespace, spec) {
  const { serviceAccountName: serviceAccount = "default", initContainers = [], containers } = spec;
  const pod = { server, namespace, volumes: spec.volumes, emptied: new Set() };
  let log = "";
  try {
    if (serviceAccount !== "default") await read(pod, "serviceaccounts", serviceAccount);
    for (const container of [...initContainers, ...containers]) {
      const env = await environment(pod, container);
      for (const volumeMount of container.volumeMounts ?? []) await mount(pod, volumeMount);
      // An image without a command is taken to be one whose entry point is kubectl.
      const argv = [...(container.command ?? ["kubectl"]), ...(container.args ?? [])].map((word) => expand(word, env));
      const { exitCode, stdout, stderr } = await runAs(server, { namespace, serviceAccount }, argv, env);
      log += stdout + stderr;
      if (exitCode !== 0) return { succeeded: false, log };
    }
    return { succeeded: true, log };
  } catch (error) {
    if (error instanceof Missing) return { succeeded: false, log: log + error.message };
    throw error;
  }
}

async function read({ server, namespace }, resource, name) {
  const { status, body } = await server.request("GET", `/api/v1/namespaces/${namespace}/${resource}/${name}`);
  if (status !== 200) throw new Missing(body.message);
  return body;
}

async function entries(pod, configMap, secret) {
  if (configMap) return (await read(pod, "configmaps", configMap.name)).data;
  const { data } = await read(pod, "secrets", secret.name ?? secret.secretName);
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, Buffer.from(value, "base64").toString()]));
}

async function environment(pod, { envFrom = [], env = [] }) {
  const variables = {};
  for (const { prefix = "", configMapRef, secretRef } of envFrom) {
    for (const [key, value] of Object.entries(await entries(pod, configMapRef, secretRef))) {
      variables[prefix + key] = value;
    }
  }
  for (const { name, value = "", valueFrom } of env) {
    variables[name] = valueFrom ? await valueOf(pod, valueFrom) : expand(value, variables);
  }
  return variables;
}

async function valueOf(pod, { fieldRef, configMapKeyRef, secretKeyRef }) {
  if (fieldRef?.fieldPath === "metadata.namespace") return pod.namespace;
  if (fieldRef) throw new Error(`The stand-in kubelet has no value for ${fieldRef.fieldPath}.`);
  const { key } = configMapKeyRef ?? secretKeyRef;
  const value = (await entries(pod, configMapKeyRef, secretKeyRef))[key];
  if (value === undefined) throw new Missing(`couldn't find key ${key}`);
  return value;
}

/** Nothing can be mounted here, so a volume with content needs a `mountPath` that `scratchFolder` made. */
async function mount(pod, { name, mountPath }) {
  const { configMap, secret, emptyDir } = pod.volumes.find((volume) => volume.name === name);
  if (!mountPath.startsWith(join(process.env.PRUNECHECK_TEST_FOLDER, "scratch-"))) {
    if (emptyDir) return;
    throw new Error(`The stand-in kubelet cannot mount ${mountPath}.`);
  }
  if (!pod.emptied.has(name)) rmSync(mountPath, { recursive: true, force: true });
  pod.emptied.add(name);
  writeFiles(mountPath, emptyDir ? { ".keep": "" } : await entries(pod, configMap, secret));
}
