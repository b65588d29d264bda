// Mutated built-in objects, sent to the real API server as each sender would send them.
import pLimit from "p-limit";
import { isFields, valueAt } from "../../../src/support/data.js";
import { namespace } from "../../support/manifests.js";
import { seeded } from "../../support/random.js";
import { mutate, placesIn, replaced, VALID } from "../../validation/objects.js";
import { applyAll, collectionPath, objectPath } from "./resources.js";

const SERVER_SIDE = ["kustomize-controller", "helm-server-side"];

/** Stored objects of these kinds would change the answers to other writes. */
const NEVER_STORED = /Webhook|AdmissionPolicy|APIService|ResourceQuota|LimitRange/;

const create = (server, object, validation) =>
  server.request("POST", `${collectionPath(object)}?dryRun=All&fieldValidation=${validation}`, object);

/** The server itself tells which fields the object's Go type lacks, and whether the object fits that type at all. */
async function asKustomizeControllerSends(server, written) {
  const entries = (field) => Object.entries(isFields(written.metadata[field]) ? written.metadata[field] : {});
  const annotations = Object.fromEntries(entries("annotations").map(([key, value]) => [key, String(value)]));
  const isText = entries("labels").every(([, value]) => typeof value === "string" || value === null);
  const labels = Object.fromEntries(isText ? entries("labels") : []);
  const object = { ...written, metadata: { ...written.metadata, labels, annotations } };
  if (["Role", "ClusterRole", "APIService"].includes(object.kind)) return object;
  const { message = "" } = (await create(server, object, "Strict")).body;
  const unknown = [...message.matchAll(/unknown field ("(?:[^"\\]|\\.)*")/g)].map(([, field]) => JSON.parse(field));
  const print = (path) =>
    path
      .map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`))
      .join("")
      .slice(1);
  const isNullField = ({ value, path }) => value === null && typeof path.at(-1) === "string" && !isInMap(path);
  const isInMap = (path) =>
    places.some((one) => one.type.startsWith("{}") && print(one.path) === print(path.slice(0, -1)));
  const places = placesIn(object);
  const dropped = places.filter((place) => unknown.includes(print(place.path)) || isNullField(place));
  return dropped.reduce(
    (rest, { path }) => (valueAt(rest, ...path) === undefined ? rest : replaced(rest, path, undefined)),
    object,
  );
}

async function send(server, { object, sender }) {
  if (sender === "helm-client-side") return create(server, object, "Ignore");
  const sent = sender === "kustomize-controller" ? await asKustomizeControllerSends(server, object) : object;
  const path = `${collectionPath(object)}/${encodeURIComponent(object.metadata.name)}?fieldManager=test&force=true&dryRun=All`;
  return server.request("PATCH", path, sent, { patchType: "apply-patch+yaml" });
}

/** `count` writes, a third of them updates, each with the server's `status` and `message`. */
export async function recordWrites(server, { count, seed, objects = VALID }) {
  const random = seeded(seed);
  const limit = pLimit(4);
  // A larger object has more places for a slip.
  const weighted = (list) =>
    list.flatMap((object) => Array(Math.ceil(Math.sqrt(placesIn(object).length))).fill(object));
  const record = (writes) =>
    limit.map(writes, async (write) => {
      const { status, body } = await send(server, write);
      return { write, status, message: body.message };
    });

  await applyAll(server, [namespace("shop")]);
  const toCreate = weighted(objects);
  const creates = Array.from({ length: Math.ceil((count * 2) / 3) }, () => ({
    object: mutate(random.pick(toCreate), random),
    sender: random.pick([...SERVER_SIDE, "helm-client-side"]),
  }));
  const created = await record([...objects.map((object) => ({ object, sender: "helm-server-side" })), ...creates]);

  const stored = objects.filter(({ kind }) => !NEVER_STORED.test(kind));
  await applyAll(server, stored);
  for (const claim of stored.filter(({ kind }) => kind === "PersistentVolumeClaim")) {
    const status = { phase: "Bound", capacity: claim.spec.resources.requests };
    await server.request("PATCH", `${objectPath(claim)}/status`, { status });
  }
  const toUpdate = weighted(stored);
  const updates = [];
  while (updates.length < count - creates.length) {
    const old = random.pick(toUpdate);
    const object = mutate(old, random);
    // The stored objects were applied with their `stringData`, which only Helm sends.
    const sender = old.stringData ? "helm-server-side" : random.pick(SERVER_SIDE);
    if (object.metadata.name === old.metadata.name) updates.push({ old, object, sender });
  }
  return [...created, ...(await record(updates))];
}
