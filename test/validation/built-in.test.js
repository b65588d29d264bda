// The conformance suite compares thousands of writes with a real server. These are the answers that it cannot give.
import { expect, test } from "vitest";
import { podSecurityDenial } from "../../src/admission/pod-security/denial.js";
import { validateBuiltIn, validateFuturePods } from "../../src/cluster/validation/built-in.js";
import { validateClaimUpdate } from "../../src/cluster/validation/claims.js";
import { fluxCrds } from "../../src/cluster/validation/flux-crds.js";
import { validateMetadata } from "../../src/cluster/validation/metadata.js";
import { servingOf } from "../../src/cluster/validation/served.js";
import { placeholder } from "../../src/kube/placeholder.js";
import { podTemplateOf } from "../../src/kube/pods.js";
import { mergeFields } from "../../src/support/data.js";
import { configMap, manifest, secret } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { mutate, placesIn, problemsOf, replaced, VALID } from "./objects.js";
import { RESTRICTED_POD } from "./pods.js";

const SENDERS = ["kustomize-controller", "helm-client-side", "helm-server-side"];

const valid = (kind, name) => VALID.find((object) => object.kind === kind && object.metadata.name === name);
const write = (object, fields) => ({ object, sender: "helm-server-side", kubeVersion: "1.34", ...fields });
const effectsOf = async (...args) => (await problemsOf(write(...args))).map(({ effect }) => effect).join() || "none";

const PLAIN = valid("Deployment", "plain");
const deployment = (spec) => mergeFields(PLAIN, { spec });
const withPod = (spec, workload = PLAIN) => mergeFields(workload, { spec: { template: { spec } } });
const withContainer = (fields, workload) => withPod({ containers: [{ name: "a", image: "a", ...fields }] }, workload);
const RECREATED = deployment({ strategy: { type: "Recreate" } });

test.each([
  ["an unknown field", deployment({ replica: 3 }), undefined, "ignored ignored malformed"],
  [
    "an unknown field in a Role",
    mergeFields(valid("Role", "web:read"), { rule: [] }),
    undefined,
    "malformed ignored malformed",
  ],
  [
    "an unknown field beside a wrong type",
    deployment({ replica: 3, paused: "no" }),
    undefined,
    "malformed,malformed ignored,malformed malformed,malformed",
  ],
  [
    "a repeated variable",
    withContainer({ env: [{ name: "A" }, { name: "A" }] }),
    undefined,
    "malformed none malformed",
  ],
  ["a null", deployment({ replicas: null }), undefined, "none none none"],
  ["a number as an annotation", configMap("a/a", { annotations: { a: 1 } }), undefined, "none malformed malformed"],
  ["a number as a label", configMap("a/a", { labels: { a: 1 } }), undefined, "ignored malformed malformed"],
  ["no namespace", configMap("a"), undefined, "malformed none none"],
  ["Recreate over a default", RECREATED, PLAIN, "invalid none invalid"],
  [
    "Recreate over a written rollingUpdate",
    RECREATED,
    deployment({ strategy: { rollingUpdate: { maxSurge: 1 } } }),
    "none none none",
  ],
])("the answer to %s depends on the sender", async (_, object, old, effects) => {
  expect(await Promise.all(SENDERS.map((sender) => effectsOf(object, { old, sender })))).toEqual(effects.split(" "));
});

test("a problem has its path, the server's words and a fix", async () => {
  expect(await validateBuiltIn(write(withContainer({ imagePullPolicy: "always" })))).toEqual([
    {
      path: ["spec", "template", "spec", "containers", 0, "imagePullPolicy"],
      message:
        'spec.template.spec.containers[0].imagePullPolicy: Unsupported value: "always": supported values: "Always", "IfNotPresent", "Never"',
      effect: "invalid",
      fix: 'Did you mean "Always"?',
    },
  ]);
});

test.each([placeholder("a"), "ENC[AES256_GCM,data:AA==,type:str]"])(
  "no field has a problem when it is %s",
  async (unknown) => {
    const found = [];
    for (const object of VALID) {
      for (const { path } of placesIn(object).filter(
        (place) => place.path.length > 0 && place.path.join() !== "metadata",
      )) {
        const problems = await problemsOf(write(replaced(object, path, unknown)));
        found.push(...problems.map(({ message }) => `${object.kind} ${path.join(".")}: ${message}`));
      }
    }
    expect(found).toEqual([]);
  },
);

test("no problem shows a Secret's value", async () => {
  const random = seeded(1);
  const leaky = [
    secret("a/a", { password: 31337 }),
    secret("a/a", "31337"),
    secret("a/a", undefined, { data: { password: "31337!" } }),
    secret("a/a", { ".dockerconfigjson": "31337" }, { type: "kubernetes.io/dockerconfigjson" }),
  ];
  for (const object of leaky) {
    for (const sender of SENDERS) expect(await effectsOf(object, { sender })).not.toBe("none");
    const variants = [object, ...Array.from({ length: 20 }, () => mutate(JSON.parse(JSON.stringify(object)), random))];
    for (const variant of variants) expect(JSON.stringify(await problemsOf(write(variant)))).not.toContain("31337");
  }
});

test("sizes count keys of annotations, and only the values of a ConfigMap", async () => {
  const annotated = (length) => configMap("a/a", { annotations: { a: "x".repeat(length) } });
  const filled = (length) => configMap("a/a", { data: { a: "é".repeat(length) } });
  const objects = [annotated(262_143), annotated(262_144), filled(524_288), filled(524_289)];
  expect(await Promise.all(objects.map((object) => effectsOf(object)))).toEqual(["none", "invalid", "none", "invalid"]);
});

test("a kind that is not built in has only its metadata checked", async () => {
  const widget = (name) => write(manifest("example.org/v1", "Deployment", `a/${name}`, { spec: 1 }));
  expect(await validateBuiltIn(widget("a"))).toBeUndefined();
  expect(validateMetadata(widget("a"))).toEqual([]);
  expect(validateMetadata(widget("A"))).toMatchObject([{ path: ["metadata", "name"], effect: "invalid" }]);
});

test.each([
  ["a field of a later version", withPod({ schedulingGroup: {} }), "1.34", "none"],
  ["an unknown field", withPod({ novelty: 1 }), "1.36", "malformed"],
  ["an unknown field", withPod({ novelty: 1 }), "1.40", "none"],
  ["a misspelt field", deployment({ replica: 1 }), "1.40", "malformed"],
  ["a colon in a variable's name", withContainer({ env: [{ name: "a:b" }] }), "v1.31.2+k3s1", "invalid"],
  ["a colon in a variable's name", withContainer({ env: [{ name: "a:b" }] }), "1.32", "none"],
])("%s is judged by the version of Kubernetes (%#)", async (_, object, kubeVersion, effect) => {
  expect(await effectsOf(object, { kubeVersion })).toBe(effect);
});

test("a field that the server drops is no change to an immutable field", async () => {
  const old = valid("Job", "migrate");
  const sent = { old, sender: "kustomize-controller" };
  expect(await effectsOf(withPod({ hostName: "a" }, old), sent)).toBe("ignored");
  expect(await effectsOf(withPod({ hostname: "a" }, old), sent)).toBe("invalid");
});

test("a StatefulSet can be stored although its Pods are refused", async () => {
  const set = valid("StatefulSet", "cache");
  const named = (length) => write(mergeFields(set, { metadata: { name: "x".repeat(length) } }));
  const unmounted = write(withContainer({ volumeMounts: [{ name: "a", mountPath: "/a" }] }, set), {
    kubeVersion: "1.33",
  });
  for (const stored of [named(53), unmounted]) {
    expect(await problemsOf(stored)).toEqual([]);
    expect(await validateFuturePods(stored)).toHaveLength(1);
  }
  expect(await validateFuturePods(named(52))).toEqual([]);
});

test("a claim that gains a class is in doubt where Git shows no default class", () => {
  const old = valid("PersistentVolumeClaim", "clone");
  const changed = (spec) => mergeFields(old, { spec });
  expect(validateClaimUpdate(old, changed({ storageClassName: "a" }), [])).toMatchObject([
    { doubt: expect.any(String) },
  ]);
  expect(validateClaimUpdate(old, changed({ resources: { requests: { storage: "1Ti" } } }), [])).toEqual([]);
});

test.each([
  ["batch/v1beta1 CronJob", "1.24", "2.8", { served: true, versions: ["batch/v1", "batch/v1beta1"] }],
  ["batch/v1beta1 CronJob", "1.25", "2.8", { served: false, versions: ["batch/v1"], removedIn: "Kubernetes 1.25" }],
  ["app/v1 Deployment", "1.34", "2.8", { served: false, versions: ["apps/v1"] }],
  ["apps/v1 Deploymnet", "1.34", "2.8", { served: false, versions: [] }],
  ["apps/v1 Novelty", "1.40", "2.8", undefined],
  ["admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicy", "1.34", "2.8", undefined],
  ["example.org/v1 Deployment", "1.34", "2.8", undefined],
  [
    "helm.toolkit.fluxcd.io/v2beta2 HelmRelease",
    "1.34",
    "2.8.1",
    { served: false, versions: ["helm.toolkit.fluxcd.io/v2"], removedIn: "Flux 2.8" },
  ],
  [
    "source.toolkit.fluxcd.io/v1 OCIRepository",
    "1.34",
    "2.5",
    { served: false, versions: ["source.toolkit.fluxcd.io/v1beta2"], addedIn: "Flux 2.6" },
  ],
])("whether %s is served by Kubernetes %s and Flux %s", (type, kubeVersion, fluxVersion, serving) => {
  const [apiVersion, kind] = type.split(" ");
  expect(servingOf({ apiVersion, kind }, { kubeVersion, fluxVersion })).toEqual(serving);
});

test("Flux's CRDs follow its version", async () => {
  const versionsIn = async (flux) => (await fluxCrds(flux, "kustomize.toolkit.fluxcd.io"))[0].spec.versions;
  const specIn = async (flux) => (await versionsIn(flux))[0].schema.openAPIV3Schema.properties.spec;
  expect((await versionsIn("2.6")).map(({ name }) => name)).toEqual(["v1", "v1beta2", "v1beta1"]);
  expect((await specIn("2.8")).properties).not.toHaveProperty("buildMetadata");
  expect((await specIn("2.9")).properties).toHaveProperty("buildMetadata");
  expect(await specIn("2.9")).not.toHaveProperty("x-kubernetes-preserve-unknown-fields");
  expect(await specIn("2.10")).toHaveProperty("x-kubernetes-preserve-unknown-fields");
});

const enforcing = (level) => ({ "pod-security.kubernetes.io/enforce": level });

test("Pod Security judges a workload's template by the namespace's level", () => {
  const template = podTemplateOf(valid("CronJob", "backup"));
  expect(podSecurityDenial(template, enforcing("baseline"), "1.34")).toBeUndefined();
  expect(podSecurityDenial(template, { "pod-security.kubernetes.io/warn": "restricted" }, "1.34")).toBeUndefined();
  expect(podSecurityDenial(template, enforcing("restricted"), "1.34").violations[0]).toEqual({
    reason: "allowPrivilegeEscalation != false",
    detail: 'container "run" must set securityContext.allowPrivilegeEscalation=false',
    path: ["spec", "containers", 0, "securityContext", "allowPrivilegeEscalation"],
  });
});

test("an unknown value violates no Pod Security Standard", () => {
  for (const { path } of placesIn(RESTRICTED_POD, "any").slice(1)) {
    expect(
      podSecurityDenial(replaced(RESTRICTED_POD, path, placeholder("a")), enforcing("restricted"), "1.34"),
    ).toBeUndefined();
  }
});
