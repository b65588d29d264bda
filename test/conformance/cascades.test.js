// What a real controller manager deletes along with an object, against what prunecheck says is lost.
import { afterAll, beforeAll, expect, test } from "vitest";
import { claim, lossesIn, ownedBy, statefulSet } from "../data/objects.js";
import { checkChange } from "../support/cli.js";
import { bootstrap, configMap, namespace } from "../support/manifests.js";
import { eventually, startApiServer } from "./support/api-server.js";
import { apply, applyAll, objectPath } from "./support/resources.js";

const CONTROLLERS = ["statefulset", "garbagecollector", "namespace", "pvc-protection"];

let server;
beforeAll(async () => {
  server = await startApiServer({ controllers: CONTROLLERS });
});
afterAll(() => server?.stop());

// Without a kubelet no Pod gets ready, so the sets must not wait for that.
const set = (place, policy, replicas = 2) => statefulSet(place, policy, { replicas, podManagementPolicy: "Parallel" });
const SCALED = [
  ["web/scales-away", { whenScaled: "Delete" }],
  ["web/scales-and-keeps", { whenDeleted: "Delete" }],
];

async function list(path) {
  return (await server.request("GET", path)).body.items;
}

test("the claims that go are those that prunecheck reports", async () => {
  const namespaces = ["web", "lab"].map((name) => namespace(name));
  await applyAll(server, namespaces);
  const [going, staying] = await Promise.all(
    ["web/going", "web/staying"].map(async (place) => {
      const { uid } = (await apply(server, configMap(place))).body.metadata;
      return configMap(place, { metadata: { uid } });
    }),
  );
  const removed = [set("web/deletes", { whenDeleted: "Delete" }), set("web/keeps", { whenScaled: "Delete" })];
  const untouched = [
    claim("web/owned", {}, ownedBy(going)),
    claim("web/shared", {}, ownedBy(going, staying)),
    claim("lab/plain"),
    set("lab/retains"),
  ];
  const [large, small] = [2, 1].map((replicas) => SCALED.map(([place, policy]) => set(place, policy, replicas)));
  const predicted = checkChange(
    {
      ...bootstrap("prod"),
      "clusters/prod/all.yaml": [...namespaces, going, staying, ...removed, ...untouched, ...large],
    },
    { "clusters/prod/all.yaml": [namespaces[0], staying, ...untouched, ...small] },
  );

  await applyAll(server, [...removed, ...untouched, ...large]);
  const claims = () => list("/api/v1/persistentvolumeclaims");
  const namesOf = (objects) => objects.map(({ metadata }) => metadata.name).sort();
  const before = await eventually("the claims of each set, with their owners", async () => {
    const [found, pods] = [await claims(), await list("/api/v1/pods")];
    const unowned = found.filter(
      ({ metadata }) => metadata.name.startsWith("data-deletes") && !metadata.ownerReferences,
    );
    return pods.length === 10 && unowned.length === 0 && namesOf(found);
  });

  await applyAll(server, small);
  await Promise.all([going, ...removed, namespaces[1]].map((object) => server.request("DELETE", objectPath(object))));
  // The namespace controller waits five seconds before it starts, by when the other controllers are long done.
  await eventually(
    "the Namespace to be empty",
    async () => (await list("/api/v1/namespaces/lab/persistentvolumeclaims")).length === 0,
  );
  await eventually("the Pods to go", async () => (await list("/api/v1/pods")).length === SCALED.length);

  const { severities, messages } = lossesIn(await predicted);
  const reported = Object.entries(messages).flatMap(([object, message]) => {
    const [kind, name] = object.split("/");
    return kind === "StatefulSet" ? /^at stake: (.*)$/m.exec(message)[1].split(", ") : kind === "Namespace" ? [] : name;
  });
  // The garbage collector works in the background, and may lag behind the other controllers.
  const after = await eventually("as many claims to go as were reported", async () => {
    const left = namesOf((await claims()).filter(({ metadata }) => !metadata.deletionTimestamp));
    return before.length - left.length >= reported.length && left;
  });
  expect(before.filter((name) => !after.includes(name))).toEqual(reported.sort());
  expect(new Set(Object.values(severities))).toEqual(new Set(["error"]));
  expect([reported.length, after.length]).toEqual([7, 6]);
});
