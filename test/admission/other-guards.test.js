import { describe, expect, test } from "vitest";
import { configMap, GUARDED, helmRelease, manifest, namespace } from "../support/manifests.js";
import { judge, outcome } from "./judge.js";
import { kyvernoPolicy, resourceRule, webhookConfiguration } from "./policies.js";

const guarded = configMap("shop/settings", { labels: GUARDED });
const plain = configMap("shop/settings");

test("three Namespaces can never be deleted", async () => {
  const names = ["default", "kube-system", "kube-public", "kube-node-lease"];
  const outcomes = await Promise.all(names.map((name) => outcome([], namespace(name))));
  expect(outcomes).toEqual(["denied", "denied", "denied", "allowed"]);
});

describe("a Gatekeeper constraint", () => {
  const constraint = (spec) => manifest("constraints.gatekeeper.sh/v1beta1", "K8sKeep", "keep", { spec });
  const webhook = (...operations) =>
    webhookConfiguration({ name: "validation.gatekeeper.sh", rules: [resourceRule({ operations })] });
  const release = (values) => helmRelease("gatekeeper-system/gatekeeper", "gatekeeper", { values });

  test("that sees the DELETE makes it unknown, and is named", async () => {
    expect(await judge([constraint(), webhook("DELETE")], plain)).toEqual({
      outcome: "unknown",
      guard: 'Gatekeeper constraint K8sKeep "keep"',
      message: expect.stringMatching(/^it gets to see this DELETE.*"protect"$/),
    });
  });

  test("sees no DELETE unless the webhook or the chart's values say so", async () => {
    const shop = namespace("shop");
    expect(await outcome([constraint(), shop, webhook("CREATE", "UPDATE")], plain)).toBe("allowed");
    expect(await outcome([constraint(), shop, release({})], plain)).toBe("allowed");
    expect(await outcome([constraint(), shop, release({ enableDeleteOperations: true })], plain)).toBe("unknown");
    expect(await outcome([constraint(), shop, release({})], guarded, { becomes: plain })).toBe("unknown");
  });

  test.each([
    [{ enforcementAction: "deny" }, { enforcementAction: "dryrun" }],
    [{ match: { kinds: [{ apiGroups: [""], kinds: ["ConfigMap"] }] } }, { match: { kinds: [{ kinds: ["Pod"] }] } }],
    [{ match: { namespaces: ["sh*"] } }, { match: { excludedNamespaces: ["shop"] } }],
    [{ match: { labelSelector: { matchLabels: GUARDED } } }, { match: { scope: "Cluster" } }],
  ])("applies with %j and not with %j", async (fitting, other) => {
    expect(await outcome([constraint(fitting), webhook("DELETE")], guarded)).toBe("unknown");
    expect(await outcome([constraint(other), webhook("DELETE")], guarded)).toBe("allowed");
  });
});

describe("another validating webhook", () => {
  const selecting = (fields) => webhookConfiguration({ objectSelector: { matchLabels: GUARDED }, ...fields });

  test("that selects the object by label makes its delete unknown, and is named", async () => {
    expect(await judge([selecting()], guarded)).toMatchObject({
      outcome: "unknown",
      guard: 'ValidatingWebhookConfiguration "hooks", webhook "keep.example.org"',
    });
    expect(await outcome([selecting()], plain)).toBe("allowed");
    expect(await outcome([selecting({ rules: [resourceRule({ operations: ["UPDATE"] })] })], guarded)).toBe("allowed");
  });

  test("may also refuse the removal of that label", async () => {
    expect(await outcome([selecting()], guarded, { becomes: plain })).toBe("unknown");
    expect(await outcome([selecting()], guarded, { becomes: { ...guarded, data: {} } })).toBe("allowed");
  });

  test("that takes a whole kind makes its deletes unknown, and no update", async () => {
    expect(await judge([webhookConfiguration()], plain)).toMatchObject({
      outcome: "unknown",
      message: expect.stringContaining("is asked before a ConfigMap is deleted"),
    });
    expect(await outcome([webhookConfiguration()], guarded, { becomes: plain })).toBe("allowed");
    expect(await outcome([webhookConfiguration({ rules: [resourceRule({ resources: ["pods"] })] })], plain)).toBe(
      "allowed",
    );
  });

  test("is no guard if it is a well-known operator's", async () => {
    const database = manifest("postgresql.cnpg.io/v1", "Cluster", "shop/ledger");
    const named = (name, object) => outcome([webhookConfiguration({ name })], object);
    expect(await named("vcluster.cnpg.io", database)).toBe("allowed");
    expect(await named("vcluster.kb.io", database)).toBe("allowed");
    expect(await named("keep.example.org", database)).toBe("unknown");
    expect(await named("vconfigmap.kb.io", plain)).toBe("unknown");
  });

  test("is no guard if a published chart brings it to check the writes of a custom kind", async () => {
    const queue = manifest("mq.example.org/v1", "Queue", "shop/orders");
    const labels = { "helm.toolkit.fluxcd.io/name": "broker", "helm.toolkit.fluxcd.io/namespace": "shop" };
    const from = (kind, webhook) => [
      { ...webhookConfiguration(webhook), metadata: { name: "hooks", labels } },
      helmRelease("shop/broker", "", { chart: { spec: { chart: "broker", sourceRef: { kind, name: "charts" } } } }),
    ];
    expect(await outcome(from("HelmRepository"), queue)).toBe("allowed");
    expect(await outcome(from("GitRepository"), queue)).toBe("unknown");
    expect(await outcome(from("HelmRepository", { rules: [resourceRule({ operations: ["DELETE"] })] }), queue)).toBe(
      "unknown",
    );
  });

  test("is no guard if it is Kyverno's own", async () => {
    expect(await outcome([selecting({ name: "validate.kyverno.svc-fail" })], guarded)).toBe("allowed");
  });

  test("does not put a certain denial in doubt", async () => {
    expect(await outcome([selecting(), kyvernoPolicy()], guarded)).toBe("denied");
  });
});

describe("an entry of protect", () => {
  const selector = { matchLabels: GUARDED };

  test.each([
    [{ objects: ["ConfigMap/shop/*"] }, plain, "denied"],
    [{ objects: ["ConfigMap/lab/*"] }, plain, "allowed"],
    [{ selector }, guarded, "denied"],
    [{ selector }, plain, "allowed"],
    [{ selector, objects: ["Secret/*/*"] }, guarded, "allowed"],
  ])("%j", async (entry, object, expected) => {
    expect(await outcome([], object, { protect: [entry] })).toBe(expected);
  });

  test("lets its label be removed", async () => {
    expect(await outcome([], guarded, { protect: [{ selector }], becomes: plain })).toBe("allowed");
  });
});
