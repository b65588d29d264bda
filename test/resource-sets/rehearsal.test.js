import { describe } from "vitest";
import { rehearses } from "../rehearsal/cases.js";
import { configMap, fleet, GUARDED, kustomization, manifest, namespace } from "../support/manifests.js";
import { named, OPERATOR, perInput, provider, resourceSet, staticProvider } from "./sets.js";

const sets = (...objects) => ({ "infra/sets.yaml": objects });
const marked = (name, value) => ({ annotations: { [`${OPERATOR}/${name}`]: value } });
const guarded = { labels: GUARDED };
const map = (name) => `ConfigMap/web/${name}`;
const unit = (name) => `Kustomization/flux-system/${name}`;
const set = (name) => `ResourceSet/flux-system/${name}`;
const times = (count, rule) => Array(count).fill(rule);

const inline = (name, inputs, fields, spec) =>
  resourceSet(name, { inputs: named(...inputs), resources: [perInput(name, fields)], ...spec });

const account = manifest("v1", "ServiceAccount", "flux-system/tenant");
const tenant = (fields) => [
  account,
  kustomization("tenant-<< inputs.name >>", "./tenant", { serviceAccountName: "tenant" }, fields),
];
const tenantFiles = { "tenant/map.yaml": configMap("web/of-tenant") };

describe("pruning", () => {
  const variety = (inputs, suspended) =>
    sets(
      inline("plain", inputs),
      inline("guarded", inputs, guarded, { serviceAccountName: "deployer" }),
      inline("kept", inputs, {}, { commonMetadata: marked("prune", "Disabled") }),
      inline("foreign", inputs, { annotations: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } }),
      resourceSet("paused", { inputs: named(...inputs), resources: [perInput("paused")] }, suspended),
    );
  const job = (image, fields) =>
    manifest("batch/v1", "Job", "web/<< inputs.name >>", {
      spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "run", image }] } } },
      ...fields,
    });
  const jobs = (image) =>
    sets(
      resourceSet("plain", { inputs: named("plain"), resources: [job(image)] }),
      resourceSet("by-object", { inputs: named("by-object"), resources: [job(image, marked("force", "enabled"))] }),
      resourceSet("by-set", { inputs: named("by-set"), resources: [job(image)] }, marked("force", "enabled")),
    );
  rehearses(fleet, {
    "a dropped input takes its objects along, but for the operator's own opt-outs": {
      base: variety(["a", "b"]),
      head: variety(["a"], marked("reconcile", "disabled")),
      removals: {
        [map("plain-b")]: "deleted",
        [map("guarded-b")]: "blocked",
        [map("kept-b")]: "orphaned",
        [map("foreign-b")]: "deleted",
        [map("paused-b")]: "orphaned",
      },
      findings: ["blocked-removal", "notable-change", ...times(2, "orphaned-object")],
      says: ["as system:serviceaccount:flux-system:deployer", "retries without end"],
    },
    "reordered inputs change nothing": { base: variety(["a", "b"]), head: variety(["b", "a"]) },
    "an immutable field fails the apply, unless the object or the set has force": {
      base: jobs("run:1.1"),
      head: jobs("run:1.2"),
      removals: { "Job/web/by-object": "deleted", "Job/web/by-set": "deleted" },
      findings: ["immutable-change"],
      says: ["Job/web/plain", `${OPERATOR}/force: enabled`],
    },
  });
});

describe("deleting a set", () => {
  const withTenant = (fields) => resourceSet("tenants", { inputs: named("a"), resources: tenant(fields) });
  const gone = { "infra/sets.yaml": null };
  rehearses(
    { ...fleet, ...tenantFiles },
    {
      "its units go before their account, and a suspended set leaves everything": {
        base: sets(
          withTenant(),
          resourceSet("paused", { resources: [configMap("web/p")] }, marked("reconcile", "disabled")),
        ),
        head: gone,
        removals: {
          [set("tenants")]: "deleted",
          [unit("tenant-a")]: "deleted",
          [map("of-tenant")]: "deleted",
          "ServiceAccount/flux-system/tenant": "deleted",
          [set("paused")]: "deleted",
          [map("p")]: "orphaned",
        },
        findings: ["orphaned-object"],
      },
      "a denial among its units stops the rest, and is never retried": {
        base: sets(withTenant(guarded)),
        head: gone,
        removals: {
          [set("tenants")]: "deleted",
          [unit("tenant-a")]: "blocked",
          "ServiceAccount/flux-system/tenant": "orphaned",
        },
        findings: ["blocked-removal", "orphaned-object"],
        says: ["silent orphan"],
      },
    },
  );
});

describe("providers", () => {
  const labelled = { labels: { for: "tenants" } };
  const selecting = (name, value, resources, spec) =>
    resourceSet(name, { inputsFrom: [{ selector: { matchLabels: { for: value } } }], resources, ...spec });
  const north = staticProvider("north", { name: "north" }, labelled);
  const naming = (name, spec) =>
    resourceSet(name, { inputsFrom: named("forge"), resources: [perInput(name)], ...spec });
  const forge = (filter, status) => provider("forge", { type: "GitHubPullRequest", filter }, { status });
  const samples = { exportedInputs: named("sample") };
  const eastern = staticProvider("east", { name: "north" }, labelled);
  const waits = {
    apiVersion: `${OPERATOR}/v1`,
    kind: eastern.kind,
    namespace: "flux-system",
    name: "east",
    ready: true,
  };
  const generated = sets(
    manifest("source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", "flux-system/apps", {
      spec: {
        sources: [{ alias: "repo", kind: "GitRepository", name: "flux-system" }],
        pathPattern: "@repo/services/{app}",
        artifacts: [{ name: "{app}", copy: [{ from: "@repo/services/{app}/**", to: "@artifact/" }] }],
      },
    }),
    provider("apps", {
      type: "ExternalArtifact",
      selectors: [{ matchExpressions: [{ key: "app", operator: "Exists" }] }],
    }),
    resourceSet("apps", {
      inputsFrom: named("apps"),
      resources: [
        kustomization("<< inputs.app >>", "./", { sourceRef: { kind: "ExternalArtifact", name: "<< inputs.name >>" } }),
      ],
    }),
  );
  rehearses(
    { ...fleet, ...tenantFiles },
    {
      "a selector that stops matching prunes even what uses no input": {
        base: sets(north, selecting("all", "tenants", [perInput("own"), configMap("web/shared")])),
        head: sets(north, selecting("all", "typo", [perInput("own"), configMap("web/shared")])),
        removals: { [map("own-north")]: "deleted", [map("shared")]: "deleted" },
      },
      "a set stalls, and prunes nothing, without its last input or a provider that it names": {
        base: sets(north, naming("named", { inputsFrom: named("north") }), inline("last", ["a"])),
        head: sets(naming("named", { inputsFrom: named("north") }), inline("last", [])),
        removals: { "ResourceSetInputProvider/flux-system/north": "deleted" },
        findings: times(2, "broken-build"),
        says: ["which nothing makes", "give it an input"],
      },
      "inputs from a forge make a changed template unchecked, and a removal unknown": {
        base: sets(forge(), naming("edited"), naming("untouched"), naming("mixed", { inputs: named("a", "b") })),
        head: sets(
          forge(),
          naming("edited", { resources: [perInput("renamed")] }),
          naming("untouched"),
          naming("mixed", { inputs: named("a") }),
        ),
        removals: { [map("mixed-b")]: "unknown" },
        findings: ["not-rendered", "undecided-removal"],
        says: [set("edited"), "status.exportedInputs"],
      },
      "samples do not vouch for a new filter": {
        base: sets(forge({ labels: ["old"] }, samples), naming("previews")),
        head: sets(forge({ labels: ["new"] }, samples), naming("previews")),
        removals: { [map("previews-sample")]: "unknown" },
        findings: ["not-rendered", "undecided-removal"],
      },
      "a renamed provider is empty at first, unless the set waits for it": {
        base: sets(
          north,
          ...["hasty", "patient"].map((name) => selecting(name, "tenants", [kustomization(name, `./${name}`)])),
        ),
        head: sets(
          eastern,
          selecting("hasty", "tenants", [kustomization("hasty", "./hasty")]),
          selecting("patient", "tenants", [kustomization("patient", "./patient")], { dependsOn: [waits] }),
        ),
        removals: { "ResourceSetInputProvider/flux-system/north": "deleted", [unit("hasty")]: "unknown" },
        findings: ["undecided-removal"],
      },
      "deleting a folder deletes the app that its artifact stands for": {
        base: {
          ...generated,
          "services/cart/map.yaml": configMap("web/cart"),
          "services/pay/map.yaml": configMap("web/pay"),
        },
        head: { "services/pay/map.yaml": null },
        removals: { [unit("pay")]: "deleted", [map("pay")]: "deleted" },
      },
    },
  );
});

describe("applying", () => {
  const service = (port) => manifest("v1", "Service", "web/<< inputs.name >>", { spec: { ports: [{ port }] } });
  const pullSecret = manifest("v1", "Secret", "web/pull-<< inputs.name >>", {
    type: "kubernetes.io/dockerconfigjson",
    ...marked("copyFrom", "flux-system/made-by-hand"),
  });
  const services = (...inputs) =>
    sets(resourceSet("services", { inputs, resources: [service("<< inputs.port >>"), pullSecret] }));
  rehearses(fleet, {
    "the API server judges what a new input makes, but not the unknown data of a copy": {
      base: services({ name: "a", port: 80 }),
      head: services({ name: "a", port: 80 }, { name: "b", port: 81 }, { name: "c", port: 70_000 }),
      findings: ["invalid-object"],
      says: ["Service/web/c"],
    },
  });
});

describe("what a set shares with other units", () => {
  const needs = { apiVersion: "v1", kind: "ConfigMap", namespace: "web", name: "plain" };
  const onWeb = (fields) => ({
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    name: "web",
    ...fields,
  });
  const installer = (name) => kustomization(name, `./${name}`);
  const inNamespaceOf = (name) => configMap(`${name}/settings`);
  const inSteps = (name, ...steps) =>
    resourceSet(name, { steps: steps.map((resources, index) => ({ name: `step-${index}`, resources })) });
  const withOperator = { ...fleet, "infra/first-set.yaml": resourceSet("first", {}) };
  rehearses(withOperator, {
    "a new dependency needs its namespace spelled out, and a new copy its original": {
      head: sets(
        resourceSet("right", { dependsOn: [onWeb({ namespace: "flux-system" })], resources: [configMap("web/r")] }),
        resourceSet("vague", { dependsOn: [onWeb()], resources: [configMap("web/v")] }),
        resourceSet("copies", { resources: [configMap("web/copy", marked("copyFrom", "web/absent"))] }),
      ),
      findings: times(2, "missing-reference"),
      says: [`${set("vague")} needs Kustomization/web`, `${set("copies")} needs ${map("absent")}`],
    },
    "steps let a set use what one of its own units makes": {
      head: {
        "early/namespace.yaml": namespace("early"),
        "late/namespace.yaml": namespace("late"),
        ...sets(
          resourceSet("in-steps", {
            steps: [
              { name: "install", resources: [installer("early")] },
              { name: "use", resources: [inNamespaceOf("early")] },
            ],
          }),
          resourceSet("at-once", { resources: [installer("late"), inNamespaceOf("late")] }),
        ),
      },
      findings: ["deadlock"],
      says: [set("at-once")],
    },
    "no step can wait for itself or for a later one, nor a set for what it makes": {
      head: {
        ...Object.fromEntries(["same", "next", "fine"].map((it) => [`${it}/namespace.yaml`, namespace(it)])),
        ...Object.fromEntries(["own", "first"].map((it) => [`${it}/map.yaml`, configMap(`web/${it}`)])),
        ...sets(
          inSteps("same", [installer("same"), inNamespaceOf("same")], [configMap("web/last")]),
          inSteps("later", [inNamespaceOf("later")], [namespace("later")]),
          inSteps(
            "next",
            [kustomization("first", "./first", { dependsOn: [{ name: "second" }] })],
            [kustomization("second", "./next")],
          ),
          inSteps("fine", [installer("fine")], [inNamespaceOf("fine")], [namespace("both"), inNamespaceOf("both")]),
          resourceSet("own", {
            dependsOn: [onWeb({ name: "own", namespace: "flux-system" })],
            resources: [kustomization("own", "./own")],
          }),
        ),
      },
      findings: times(4, "deadlock"),
      says: [...["same", "later", "next", "own"].map(set), "starts step 2 only when step 1 is ready"],
    },
    "its dependencies and the originals of its copies must stay": {
      base: {
        "apps/web/original.yaml": configMap("web/original"),
        ...sets(
          resourceSet("waits", { dependsOn: [needs], resources: [configMap("web/waiting")] }),
          resourceSet("copies", { resources: [configMap("flux-system/original", marked("copyFrom", "web/original"))] }),
        ),
      },
      head: { "apps/web/plain.yaml": null, "apps/web/original.yaml": null },
      removals: { [map("plain")]: "deleted", [map("original")]: "deleted" },
      findings: times(2, "dangling-dependency"),
    },
    "a move into a set is a race, and a move out of one is a delete": {
      base: sets(resourceSet("maps", { resources: [configMap("web/leaving")] })),
      head: {
        ...sets(resourceSet("maps", { resources: [configMap("web/plain")] })),
        "apps/web/plain.yaml": configMap("web/leaving"),
      },
      removals: { [map("plain")]: "unknown", [map("leaving")]: "deleted" },
      findings: ["undecided-removal"],
    },
  });
});
