// Runs a hook's Job on an in-memory cluster, with no chart around it.
import { ApiServer } from "../../src/cluster/api-server.js";
import { ObjectStore } from "../../src/cluster/store.js";
import { asStored } from "../../src/cluster/stored-form.js";
import { runWorkload } from "../../src/hooks/workload.js";
import { refOf } from "../../src/kube/object.js";
import { toObjects } from "../../src/kube/yaml.js";
import { hookObjects } from "../support/hook.js";
import { GUARDED, kustomization } from "../support/manifests.js";

export const EVERYTHING = { apiGroups: ["*"], resources: ["*"], verbs: ["*"] };
export const dns = kustomization("system/dns", "./dns", {}, { labels: GUARDED });

const isGuarded = (object) => "example.org/guarded" in (object.metadata.labels ?? {});

/** Denies the delete of a guarded object. */
async function admit({ operation, oldObject }) {
  const denied = operation === "DELETE" && isGuarded(oldObject);
  return { denials: denied ? [{ guard: "guard", message: "it is guarded" }] : [], doubts: [] };
}

export function clusterOf(objects, behaviour = { admission: { judge: admit } }) {
  const stored = JSON.parse(JSON.stringify(objects)).flatMap(toObjects).map(asStored);
  return new ApiServer(new ObjectStore(stored), behaviour);
}

/** Takes the options of `hookObjects`, the cluster's `objects` and its `behaviour`. Gives the run and the cluster. */
export async function runHook(script, { objects = [dns], behaviour, arrivesLater, ...options } = {}) {
  const hook = hookObjects(script, options);
  const job = hook.pop();
  const cluster = clusterOf([...hook, ...objects], behaviour);
  return { ...(await runWorkload(job, cluster, { arrivesLater })), cluster };
}

/** What a script prints, followed by `[N]` unless its status is 0; or else why it cannot be followed. */
export async function transcript(script, { namespace = "system", container, ...options } = {}) {
  const wrapper = `bash -c "$0" >/tmp/.out || echo "[$?]" >>/tmp/.out; kubectl create cm transcript --from-file=text=/tmp/.out`;
  // Doubled, because the kubelet turns `$$` into `$`.
  const command = ["bash", "-c", wrapper, script.replaceAll("$$", "$$$$$$$$")];
  const run = await runHook("", { rule: EVERYTHING, namespace, container: { command, ...container }, ...options });
  const saved = run.cluster.view.get({ group: "", kind: "ConfigMap", namespace, name: "transcript" });
  return saved ? saved.data.text : `${run.result}: ${run.reason}`;
}

/** The verdict on a script, and what it leaves of the unit `dns`. */
export async function outcomeOf(script, options) {
  const { result, reason, cluster } = await runHook(script, options);
  const unit = cluster.view.get(refOf(dns));
  return { result, reason, dns: !unit ? "gone" : isGuarded(unit) ? "guarded" : "unguarded" };
}
