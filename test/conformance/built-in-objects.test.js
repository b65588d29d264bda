// prunecheck's answers to writes of built-in objects, beside those of a real API server.
import pLimit from "p-limit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fluxSchemas, kubernetesSchemas } from "../../scripts/schemas.js";
import { podSecurityDenial } from "../../src/admission/pod-security/denial.js";
import { quotaDenials } from "../../src/cluster/quota.js";
import { ObjectStore } from "../../src/cluster/store.js";
import { validateClaimUpdate } from "../../src/cluster/validation/claims.js";
import { validateClusterIps } from "../../src/cluster/validation/cluster-ips.js";
import { fluxCrds } from "../../src/cluster/validation/flux-crds.js";
import { validateNodePorts } from "../../src/cluster/validation/node-ports.js";
import bundled from "../../src/cluster/validation/schemas/kubernetes.json" with { type: "json" };
import { servingOf } from "../../src/cluster/validation/served.js";
import { mergeFields } from "../../src/support/data.js";
import { manifest, namespace } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { problemsOf, VALID } from "../validation/objects.js";
import { randomPod } from "../validation/pods.js";
import { SEED } from "./support/agreement.js";
import { eventually, startApiServer } from "./support/api-server.js";
import { apply, applyAll, collectionPath } from "./support/resources.js";
import { recordWrites } from "./support/writes.js";

const FULL = process.env.PRUNECHECK_FULL === "1";
const VERSIONS = { kubeVersion: "1.34", fluxVersion: "2.8" };

let server;
beforeAll(async () => {
  server = await startApiServer();
});
afterAll(() => server?.stop());

test("nothing is refused that the server takes, and nearly all that it refuses is caught", async () => {
  const records = await recordWrites(server, { count: FULL ? 6000 : 450, seed: SEED });
  const classes = VALID.filter(({ kind }) => kind === "StorageClass");
  for (const record of records) {
    const problems = await problemsOf({ ...record.write, ...VERSIONS }, classes);
    record.ours = problems.filter(({ effect }) => effect !== "ignored");
  }
  const refused = records.filter(({ status }) => status >= 300);
  const caught = refused.filter(({ ours }) => ours.length > 0);
  const verbatim = caught.filter(({ ours, message }) => ours.some((problem) => message.includes(problem.message)));
  const sameEffect = caught.filter(
    ({ ours, status }) => ours.every(({ effect }) => effect === "invalid") === (status === 422),
  );
  const wrong = records.filter(({ status, ours }) => status < 300 && ours.length > 0);
  console.log(
    `Built-in kinds: ${records.length} writes, ${refused.length} refused, ${caught.length} caught, ` +
      `${verbatim.length} word for word, ${sameEffect.length} with the same status, ${wrong.length} falsely refused`,
  );
  expect(wrong.slice(0, 5).map((record) => JSON.stringify(record))).toEqual([]);
  expect(caught.length / refused.length).toBeGreaterThanOrEqual(0.95);
  expect(sameEffect.length / caught.length).toBeGreaterThanOrEqual(0.95);
  expect(verbatim.length / caught.length).toBeGreaterThanOrEqual(0.75);
  // Agreement means little if nearly all writes have the same answer.
  expect(Math.min(refused.length, records.length - refused.length) / records.length).toBeGreaterThan(0.25);
}, 600_000);

test("Pod Security denies the same Pods in the same words", async () => {
  const namespaces = ["baseline", "restricted"].flatMap((level) =>
    ["latest", "v1.18", "v1.22", "v1.28", "v1.31"].map((version) =>
      namespace(`${level}-${version.replace(".", "-")}`, {
        labels: { "pod-security.kubernetes.io/enforce": level, "pod-security.kubernetes.io/enforce-version": version },
      }),
    ),
  );
  await applyAll(server, namespaces);
  const random = seeded(SEED);
  const cases = Array.from({ length: FULL ? 2000 : 150 }, () => ({
    ...random.pick(namespaces).metadata,
    pod: randomPod(random),
  }));
  const answers = await pLimit(4).map(cases, async ({ name, labels, pod }) => {
    const object = mergeFields(manifest("v1", "Pod", `${name}/a`), pod);
    const { status, body } = await server.request("POST", `${collectionPath(object)}?dryRun=All`, object);
    const ours = podSecurityDenial(object, labels, VERSIONS.kubeVersion)?.message;
    return { status, pod, ours, real: body.message?.replace('pods "a" is forbidden: ', "") };
  });
  // An invalid Pod never reaches admission.
  const judged = answers.filter(({ status }) => status !== 422);
  const denied = judged.filter(({ real }) => real).length;
  console.log(`Pod Security: ${judged.length} Pods, ${denied} denied`);
  expect(
    judged
      .filter(({ real, ours }) => real !== ours)
      .slice(0, 5)
      .map((one) => JSON.stringify(one)),
  ).toEqual([]);
  expect(Math.min(denied, judged.length - denied) / cases.length).toBeGreaterThan(0.15);
}, 600_000);

test("a claim that got the default class cannot name another, and a node port has one holder", async () => {
  const annotations = { "storageclass.kubernetes.io/is-default-class": "true" };
  const standard = manifest("storage.k8s.io/v1", "StorageClass", "standard", { annotations, provisioner: "a" });
  const claim = (storageClassName) =>
    manifest("v1", "PersistentVolumeClaim", "default/a", {
      spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
    });
  const service = (name, nodePort, protocol) =>
    manifest("v1", "Service", `default/${name}`, {
      spec: { type: "NodePort", ports: [{ port: 80, nodePort, protocol }] },
    });
  await applyAll(server, [standard]);
  // Admission reads the classes from a cache.
  await eventually(
    "the default class",
    async () => (await apply(server, claim(), { dryRun: true })).body.spec.storageClassName,
  );
  await applyAll(server, [claim(), service("a", 30001)]);

  const cases = [
    ...[claim("other"), claim("standard")].map((object) => [object, validateClaimUpdate(claim(), object, [standard])]),
    ...[service("b", 30001, "UDP"), service("b", 30002)].map((object) => [
      object,
      validateNodePorts(object, undefined, [service("a", 30001)]),
    ]),
  ];
  expect(cases.map(([, problems]) => problems.length)).toEqual([1, 0, 1, 0]);
  for (const [object, [problem]] of cases) {
    const { status, body } = await apply(server, object, { dryRun: true });
    if (problem) expect(body.message).toContain(problem.message);
    else expect(status, body.message).toBeLessThan(300);
  }
});

test("a cluster IP has one holder", async () => {
  const service = (name, clusterIP) =>
    manifest("v1", "Service", `default/${name}`, { spec: { clusterIP, ports: [{ port: 80 }] } });
  const [holder, rival] = [service("holder", "10.96.7.7"), service("rival", "10.96.7.7")];
  await applyAll(server, [holder]);
  const [{ message }] = validateClusterIps(rival, undefined, [holder]);
  expect((await apply(server, rival)).body.message).toContain(message);
});

test("a quota demands of a Pod the amounts that no LimitRange fills in", async () => {
  const amounts = { cpu: "1", memory: "1Gi" };
  const quotas = [
    { hard: { "limits.cpu": "9", memory: "9Gi", "requests.cpu": "9" } },
    { hard: { "limits.memory": "9Gi" }, scopes: ["NotBestEffort"] },
    { hard: { cpu: "9" }, scopes: ["Terminating"] },
    { hard: { pods: "9", "requests.ephemeral-storage": "9Gi" } },
  ];
  const ranges = [undefined, { max: amounts }, { min: { cpu: "1" } }, { defaultRequest: amounts }];
  const container = (resources, name = "main") => [{ name, image: "a", resources }];
  const pods = [
    { containers: container() },
    { containers: container(), activeDeadlineSeconds: 5 },
    { containers: container(), resources: { limits: amounts } },
    { containers: container({ requests: amounts }) },
    { containers: container({ limits: amounts }) },
    { containers: container({ limits: amounts }), initContainers: container({}, "first") },
  ];
  const verdicts = [];
  for (const [index, [spec, range]] of quotas.flatMap((it) => ranges.map((range) => [it, range])).entries()) {
    const place = `quota-${index}`;
    const limits = [{ type: "Container", ...range }];
    const objects = [
      ...(range ? [manifest("v1", "LimitRange", `${place}/a`, { spec: { limits } })] : []),
      manifest("v1", "ResourceQuota", `${place}/a`, { spec }),
    ];
    await applyAll(server, [namespace(place), ...objects]);
    // Admission goes by the status, which the quota controller would write.
    const status = { hard: spec.hard, used: Object.fromEntries(Object.keys(spec.hard).map((key) => [key, "0"])) };
    await server.request("PATCH", `/api/v1/namespaces/${place}/resourcequotas/a/status`, { status });
    for (const podSpec of pods) {
      const pod = manifest("v1", "Pod", `${place}/a`, { spec: podSpec });
      const [denial] = quotaDenials(pod, new ObjectStore(objects), new ObjectStore());
      // Admission reads quotas from a cache.
      await expect
        .poll(async () => (await apply(server, pod, { dryRun: true })).body.message, { timeout: 10_000 })
        .toBe(denial && `pods "a" is forbidden: ${denial.message}`);
      verdicts.push(denial !== undefined);
    }
  }
  expect(new Set(verdicts).size).toBe(2);
}, 120_000);

test("the bundled schemas are those of this server, and each of their kinds counts as served", async () => {
  expect(bundled).toEqual(await kubernetesSchemas(server));
  const types = Object.keys(bundled.kinds).map((key) => key.split(" "));
  expect(types.filter(([apiVersion, kind]) => !servingOf({ apiVersion, kind }, VERSIONS)?.served)).toEqual([]);
});

test("the CRDs of Flux 2.8 have the versions and the schemas that flux installs", async () => {
  const schemasOf = (crds) =>
    Object.fromEntries(
      crds.flatMap(({ metadata, spec }) =>
        spec.versions.map(({ name, schema }) => [`${metadata.name} ${name}`, schema]),
      ),
    );
  expect(schemasOf(await fluxCrds("2.8"))).toEqual(schemasOf(Object.values(fluxSchemas()).flat()));
});
