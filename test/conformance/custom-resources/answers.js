// Puts mutated custom resources and CRDs to a real API server, and records what it answers.
import { isDeepStrictEqual } from "node:util";
import { isFields } from "../../../src/support/data.ts";
import { eventually } from "../support/api-server.js";
import { apply, applyAll } from "../support/resources.js";
import { laxCrd, mutatedCrd, mutatedObject } from "./mutations.js";

const SENDERS = ["kustomize-controller", "helm-server-side", "helm-client-side"];

const renamed = (object, name) => ({ ...object, metadata: { ...object.metadata, name } });
const answerOf = ({ status, body }) => ({ status, message: status < 300 ? undefined : body.message });

function mergePatch(from, to) {
  if (!isFields(from) || !isFields(to)) return to;
  const changed = Object.keys({ ...from, ...to }).filter((key) => !isDeepStrictEqual(from[key], to[key]));
  return Object.fromEntries(changed.map((key) => [key, mergePatch(from[key], to[key] ?? null)]));
}

/** Sends a write as its sender does. */
export function send(server, { object, old, sender, crd }, dryRun = true) {
  const { namespace, name } = object.metadata;
  const collection = `/apis/${object.apiVersion}${namespace ? `/namespaces/${namespace}` : ""}/${crd.spec.names.plural}`;
  const query = `?fieldManager=test${dryRun ? "&dryRun=All" : ""}`;
  if (sender !== "helm-client-side") {
    const body = sender === "kustomize-controller" ? { ...object, status: undefined } : object;
    return server.request("PATCH", `${collection}/${name}${query}&force=true`, body, { patchType: "apply-patch+yaml" });
  }
  if (!old) return server.request("POST", collection + query, object);
  const patch = mergePatch(old, object);
  return Object.keys(patch).length > 0
    ? server.request("PATCH", `${collection}/${name}${query}`, patch)
    : { status: 200 };
}

/** Waits until the server goes by these CRDs, which shows in whether it knows the field `lax`. */
async function install(server, crds, subjects, isLax) {
  await applyAll(server, crds);
  const waits = subjects.map(({ object, crd }) =>
    eventually(`the CRD of ${object.kind}`, async () => {
      const { status, body } = await send(server, { object: { ...object, lax: 1 }, sender: "helm-server-side", crd });
      return status !== 404 && body.message.includes(isLax ? ".lax: expected boolean" : ".lax: field not declared");
    }),
  );
  await Promise.all(waits);
}

/** Half of the writes are updates, of objects that were stored under a laxer CRD and may be invalid by now. */
export async function recordResourceAnswers(server, crds, objects, count, random) {
  const laxCrds = crds.map(laxCrd);
  const subjects = objects.map((object) => {
    const [group, version] = object.apiVersion.split("/");
    const index = crds.findIndex(({ spec }) => spec.group === group && spec.names.kind === object.kind);
    const { schema } = crds[index].spec.versions.find(({ name }) => name === version);
    const mutate = (original) => mutatedObject(original, schema.openAPIV3Schema, random);
    return { object, crd: crds[index], oldCrd: laxCrds[index], mutate };
  });
  const candidates = Array.from({ length: Math.ceil(count / 6) }, (_, index) => {
    const subject = subjects[index % subjects.length];
    const object = renamed(subject.object, `web-${index}`);
    return { ...subject, object: random.chance(0.6) ? subject.mutate(object) : object, sender: random.pick(SENDERS) };
  });
  await install(server, laxCrds, subjects, true);
  const created = await Promise.all(candidates.map((write) => send(server, write, false)));
  const stored = candidates.filter((_, index) => created[index].status < 300);
  await install(server, crds, subjects, false);

  const writes = Array.from({ length: count }, (_, index) => {
    const isUpdate = index % 2 === 1;
    const { object, crd, oldCrd, mutate, sender = random.pick(SENDERS) } = random.pick(isUpdate ? stored : subjects);
    return {
      object: random.chance(0.95) ? mutate(object) : object,
      sender,
      crd,
      ...(isUpdate && { old: object, oldCrd }),
    };
  });
  return Promise.all(writes.map(async (write) => ({ ...write, real: answerOf(await send(server, write)) })));
}

/** The CRDs must be established. Half of the writes update one, and the others create its like in another group. */
export function recordCrdAnswers(server, crds, count, random) {
  const writes = Array.from({ length: count }, (_, index) => {
    const old = random.pick(crds);
    if (index % 2 === 1) return { old, object: mutatedCrd(old, random) };
    const group = random.chance(0.95) ? "new.example.com" : "new.k8s.io";
    const like = renamed({ ...old, spec: { ...old.spec, group } }, `${old.spec.names.plural}.${group}`);
    return { object: mutatedCrd(like, random) };
  });
  const ask = async (write) => answerOf(await apply(server, write.object, { dryRun: true }));
  return Promise.all(writes.map(async (write) => ({ ...write, sender: "helm-server-side", real: await ask(write) })));
}
