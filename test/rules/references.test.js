import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { chart, configMap, fleet, helmRelease, kustomization, manifest, namespace } from "../support/manifests.js";

const RULES = /missing-reference|dangling-dependency|deadlock|ownership-conflict|unset-variable|unused-file/;

/** The findings of these rules as `severity rule name`, their text, and the report. */
async function check(base, head) {
  const { report, stderr } = await checkChange({ ...fleet, ...base }, head);
  expect(report, stderr).toBeDefined();
  const own = report.findings.filter(({ rule }) => RULES.test(rule));
  const found = own.map(({ severity, rule, object }) => `${severity} ${rule} ${object?.name ?? ""}`.trim()).sort();
  return { found, text: own.map(({ message }) => message).join("\n"), findings: report.findings };
}

const unit = (name, spec, ...objects) => ({
  [`clusters/prod/${name}.yaml`]: kustomization(name, `./apps/${name}`, spec),
  [`apps/${name}/all.yaml`]: [configMap(`web/of-${name}`), ...objects],
});
const after = (...names) => ({ dependsOn: names.map((name) => ({ name })) });
const source = (kind, place) =>
  manifest("source.toolkit.fluxcd.io/v1", kind, place, {
    spec: { interval: "1h", url: "https://far.example.invalid" },
  });
const remote = (place, spec, name = "charts") =>
  helmRelease(place, "", {
    chart: { spec: { chart: place.split("/")[1], sourceRef: { kind: "HelmRepository", name, namespace: "web" } } },
    ...spec,
  });
const charts = { "infra/charts.yaml": source("HelmRepository", "web/charts") };
const workload = (name, container, pod) =>
  manifest("apps/v1", "Deployment", `web/${name}`, {
    spec: {
      selector: { matchLabels: { name } },
      template: { metadata: { labels: { name } }, spec: { containers: [{ name, image: "a", ...container }], ...pod } },
    },
  });
const reads = (kind, name, rest) => ({ envFrom: [{ [`${kind}Ref`]: { name, ...rest } }] });
const externalSecret = (name, target) =>
  manifest("external-secrets.io/v1", "ExternalSecret", `web/${name}`, { spec: { target: { name: target } } });
const crd = (kind) =>
  manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${kind.toLowerCase()}s.mq.example`, {
    spec: {
      group: "mq.example",
      scope: "Namespaced",
      names: { kind, plural: `${kind.toLowerCase()}s` },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
    },
  });
const resource = (kind, name, group = "mq.example") => manifest(`${group}/v1`, kind, `web/${name}`);

test("a reference between Flux objects that leads nowhere is an error, with the near miss", async () => {
  const { found, text, findings } = await check(
    { ...charts, ...unit("old", after("by-hand")) },
    {
      ...unit("mail", after("wbe")),
      ...unit("news", after("wbe")),
      ...unit("digest", after("mail")),
      ...unit("shop", { sourceRef: { kind: "GitRepository", name: "flux-sytem" } }),
      ...unit("vouched", after("by-hand", "web")),
      "apps/web/cache.yaml": [remote("web/cache", {}, "charts-oci"), remote("web/store")],
    },
  );
  expect(found).toEqual(["cache", "mail", "shop"].map((name) => `error missing-reference ${name}`));
  for (const name of ["web", "flux-system", "charts"]) expect(text).toContain(`Did you mean \`${name}\`?`);
  expect(text).toContain("Kustomization/flux-system/news, and the unit that depends on them");
  expect(findings.filter(({ rule }) => rule === "not-rendered").map(({ object }) => object.name)).toEqual(["store"]);
  expect(findings.find(({ object }) => object.name === "mail").location.text).toContain("wbe");
});

test("another repository that is out of reach may hold the unit", async () => {
  const far = { sourceRef: { kind: "GitRepository", name: "far" }, path: "./tenants" };
  const base = { "infra/far.yaml": [source("GitRepository", "flux-system/far"), kustomization("far", "", far)] };
  expect((await check(base, unit("mail", after("database")))).found).toEqual(["warning missing-reference mail"]);
});

test("what may come from outside Git is a warning, and what an operator makes is nothing", async () => {
  const { found, text } = await check(
    { "apps/web/old.yaml": [configMap("by-hand/old"), externalSecret("old")] },
    {
      "apps/web/new.yaml": [
        configMap("nowhere/lost"),
        configMap("by-hand/vouched"),
        externalSecret("token", "token-secret"),
        workload("served", reads("secret", "token-secret")),
        workload("mistaken", reads("secret", "token")),
        workload("optional", reads("configMap", "extra", { optional: true })),
        resource("Widget", "unknown", "widgets.example"),
        resource("Kustomization", "misplaced", "kustomization.toolkit.fluxcd.io"),
      ],
      ...unit("mail", { postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "plain" }] } }),
    },
  );
  const warnings = ["lost", "mail", "mistaken", "unknown"].map((name) => `warning missing-reference ${name}`);
  expect(found).toEqual(["error missing-reference misplaced", ...warnings]);
  for (const hint of ["`token-secret`?", "It exists in web.", "`kustomize.toolkit.fluxcd.io`"])
    expect(text).toContain(hint);
});

test("a Secret that a set copies out of flux-system comes from the bootstrap, and no copy is a near miss", async () => {
  const copy = (name, original) =>
    manifest("v1", "Secret", `web/${name}`, {
      annotations: { "fluxcd.controlplane.io/copyFrom": `${original}/${name}` },
    });
  const set = manifest("fluxcd.controlplane.io/v1", "ResourceSet", "flux-system/copies", {
    spec: { resources: [copy("sops-age", "flux-system"), copy("token", "vault")] },
  });
  const { text } = await check({}, { "infra/copies.yaml": set });
  expect(text).toContain("needs Secret/vault/token");
  expect(text).not.toMatch(/It exists in|sops-age/);
});

test("Flux's CRDs for image automation hold no data, unlike a CRD that is not known", async () => {
  const images = { ...crd("ImagePolicy"), metadata: { name: "imagepolicys.image.toolkit.fluxcd.io" } };
  images.spec.group = "image.toolkit.fluxcd.io";
  const { findings } = await check({ "infra/crds.yaml": [images, crd("Queue")] }, { "infra/crds.yaml": null });
  expect(findings.filter(({ rule }) => rule === "data-loss").map(({ object }) => object.name)).toEqual([
    "queues.mq.example",
  ]);
});

test("an unrendered chart may bring a kind or a Secret, and its values show what it needs", async () => {
  const { found } = await check(
    { ...charts, "infra/broker.yaml": remote("web/broker") },
    {
      "apps/web/new.yaml": [
        resource("Queue", "orders"),
        workload("client", reads("secret", "broker-password")),
        remote("web/files", { values: { persistence: { existingClaim: "uploads" } } }),
        remote("web/idle", { values: { persistence: { enabled: false, existingClaim: "spare" } } }),
      ],
    },
  );
  expect(found).toEqual(["warning missing-reference files"]);
});

test.each([
  ["true", ["error missing-reference shop"]],
  ["false", []],
])("a source in another namespace under --no-cross-namespace-refs=%s", async (value, expected) => {
  const controller = workload("kustomize-controller", { args: [`--no-cross-namespace-refs=${value}`] });
  const head = {
    "apps/web/shop.yaml": kustomization("web/shop", "./apps/shop"),
    "apps/shop/a.yaml": configMap("web/a"),
  };
  expect((await check({ "infra/flux.yaml": controller }, head)).found).toEqual(expected);
});

test("the change removes what is still used", async () => {
  const users = (image) => [
    workload("running", reads("configMap", "settings")),
    workload("rolling", { ...reads("secret", "token"), image }),
    workload("moved", reads("secret", "login")),
    workload("stale", reads("secret", "key")),
    resource("Queue", "orders"),
    configMap("lab/notes"),
  ];
  const login = manifest("v1", "Secret", "web/login");
  const needed = [configMap("web/settings"), externalSecret("token"), login, crd("Queue"), namespace("lab")];
  const { found } = await check(
    { "infra/needed.yaml": [...needed, externalSecret("key")], "apps/web/users.yaml": users("a") },
    {
      "infra/needed.yaml": [externalSecret("login"), externalSecret("key", "new-key")],
      "apps/web/users.yaml": users("b"),
    },
  );
  const errors = ["notes", "orders", "rolling"].map((name) => `error dangling-dependency ${name}`);
  expect(found).toEqual([...errors, "warning dangling-dependency running", "warning dangling-dependency stale"]);
});

test("circles are printed whole, and only the change's own count", async () => {
  const child = (name, parent) => kustomization(name, "./apps/empty", after(parent));
  const { found, text } = await check(
    {
      ...unit("a", after("b")),
      ...unit("b", after("c")),
      ...unit("c"),
      ...unit("old", after("old")),
      "apps/empty/.keep": "",
    },
    {
      ...unit("c", after("a")),
      ...unit("waits", { wait: true }, child("held", "waits")),
      ...unit("hurries", {}, child("free", "hurries")),
    },
  );
  expect(found).toEqual(["error deadlock c", "error deadlock waits"]);
  expect(text.match(/why: .* depends on/g)).toHaveLength(4);
});

test("a CRD or a namespace that comes only after its user", async () => {
  const { found } = await check(charts, {
    ...chart("charts/late", { "all.yaml": [crd("Topic"), resource("Topic", "late")] }),
    ...chart("charts/early", { "all.yaml": resource("Stream", "early") }),
    "charts/early/crds/crd.yaml": crd("Stream"),
    ...chart("charts/stored", { "all.yaml": namespace("vault") }),
    "apps/web/releases.yaml": [
      helmRelease("web/late", "charts/late"),
      helmRelease("web/early", "charts/early"),
      helmRelease("web/stored", "charts/stored", { storageNamespace: "vault" }),
      remote("web/made", { targetNamespace: "made", install: { createNamespace: true } }),
    ],
    ...unit("plain", {}, crd("Queue"), resource("Queue", "beside"), namespace("own"), configMap("own/a")),
    ...unit("certs", {}, remote("web/cert-manager"), resource("Issuer", "first", "cert-manager.io")),
  });
  expect(found).toEqual(["error deadlock late", "error deadlock stored", "warning deadlock first"]);
});

test("two units apply one object, unless one yields or it only moves", async () => {
  const yields = { annotations: { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" } };
  const { found } = await check(
    { "apps/web/moves.yaml": configMap("web/moves"), "apps/web/seed.yaml": configMap("web/seed") },
    {
      "apps/web/moves.yaml": null,
      ...unit("mail", {}, configMap("web/plain"), configMap("web/moves"), configMap("web/seed", yields)),
    },
  );
  expect(found).toEqual(["warning ownership-conflict plain"]);
});

test("a variable that nobody fills is a slip, and a script's or a dashboard's own is none", async () => {
  const data = (name, values) => configMap(`web/${name}`, { data: values });
  const own = { "run.sh": "cp a ${HOME}", "board.json": '{"datasource": "${source}"}' };
  const { found, text } = await check(
    {},
    {
      ...unit(
        "blank",
        { postBuild: { substitute: { DOMAIN: "a.example" } } },
        data("a", { ...own, host: "${DOMIAN}", port: "${PORT:=80}", kept: "$${KEPT}" }),
      ),
      ...unit("left", {}, data("b", { host: "www.${DOMAIN}" })),
      ...unit("program", {}, data("c", { ...own, url: "${DATABASE_URL}" })),
    },
  );
  expect(found).toEqual(["warning unset-variable blank", "warning unset-variable left"]);
  expect(text).toContain("Did you mean `DOMAIN`?");
});

test("a new manifest or folder that nothing lists", async () => {
  const list = (more) => ({ "apps/web/kustomization.yaml": `resources:\n  - plain.yaml\n  - guarded.yaml\n${more}` });
  const { found, text } = await check(list(""), {
    ...list("  - listed.yaml\n  # - later.yaml\n"),
    ...Object.fromEntries(
      ["listed", "later", "forgotten", "shared"].map((name) => [`apps/web/${name}.yaml`, configMap(`web/${name}`)]),
    ),
    "apps/web/values.yaml": "replicas: 1\n",
    "apps/web/mail/ks.yaml": kustomization("mail", "./apps/web/mail/app"),
    "apps/web/mail/app/kustomization.yaml": "resources: []\n",
    "overlays/staging/kustomization.yaml": "resources: [../../apps/web/shared.yaml]\n",
  });
  expect(found).toEqual(["warning unused-file"]);
  expect(text).toContain("apps/web/forgotten.yaml, apps/web/mail/ks.yaml are listed nowhere");
});

test("a webhook that fails closed needs its Service, and a workload its class", async () => {
  const service = (name) => manifest("v1", "Service", `web/${name}`, { spec: { ports: [{ port: 443 }] } });
  const webhook = (name, failurePolicy) =>
    manifest("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", name, {
      webhooks: [
        {
          name: "hook.mq.example",
          sideEffects: "None",
          admissionReviewVersions: ["v1"],
          clientConfig: { service: { namespace: "web", name } },
          failurePolicy,
        },
      ],
    });
  const priority = (name) => manifest("scheduling.k8s.io/v1", "PriorityClass", name, { value: 1 });
  const users = ["high", "by-hand"].map((name) => workload(name, {}, { priorityClassName: name }));
  const { found, text } = await check(
    {
      "infra/staying.yaml": [webhook("closed"), webhook("open", "Ignore"), ...users],
      "apps/web/going.yaml": [...["closed", "open", "along"].map(service), webhook("along"), priority("high")],
    },
    { "apps/web/going.yaml": null },
  );
  expect(found).toEqual(["closed", "high"].map((name) => `warning dangling-dependency ${name}`));
  expect(text).toContain("the webhook fails closed");
});

test("a Pod needs the very key that it reads", async () => {
  const map = (name, data) => configMap(`web/${name}`, { data });
  const reader = (name, target, key, optional) =>
    workload(name, { env: [{ name: "A", valueFrom: { configMapKeyRef: { name: target, key, optional } } }] });
  const { found, text } = await check(
    {
      "infra/maps.yaml": [map("kept", { host: "a" }), map("shell", {}), map("edited", { old: "a" })],
      "apps/web/old.yaml": [reader("loses", "edited", "old"), reader("as-before", "edited", "by-hand")],
    },
    {
      "infra/maps.yaml": [map("kept", { host: "a" }), map("shell", {}), map("edited", { new: "a" })],
      "apps/web/new.yaml": [
        ...[reader("typo", "kept", "hots"), reader("right", "kept", "host")],
        ...[reader("optional", "kept", "port", true), reader("filled", "shell", "token")],
      ],
    },
  );
  expect(found).toEqual(["loses", "typo"].map((name) => `warning missing-reference ${name}`));
  expect(text).toContain("Did you mean `host`?");
  expect(text).not.toMatch(/as-before|optional\./);
});

test("Pods that are awaited cannot use what comes after them", async () => {
  const job = (name, event) =>
    manifest("batch/v1", "Job", name, {
      annotations: { "helm.sh/hook": event },
      spec: {
        template: { spec: { restartPolicy: "Never", containers: [{ name, image: "a", ...reads("configMap", name) }] } },
      },
    });
  const hooked = (name, event) => ({
    ...chart(`charts/${name}`, {}),
    [`charts/${name}/templates/all.yaml`]: [configMap(name), job(name, event)],
    [`apps/web/${name}.yaml`]: helmRelease(`web/${name}`, `charts/${name}`),
  });
  const pair = (name, wait) => ({
    ...unit(name, { wait }, workload(name, reads("configMap", `of-${name}-next`))),
    ...unit(`${name}-next`, after(name)),
  });
  const { found } = await check(
    {},
    { ...hooked("pre", "pre-install"), ...hooked("post", "post-install"), ...pair("waits", true), ...pair("hurries") },
  );
  expect(found).toEqual(["error deadlock pre", "warning deadlock waits"]);
});

test("the type of a HelmRepository must fit its URL", async () => {
  const specs = {
    untyped: { url: "oci://far.example.invalid" },
    mistyped: { url: "https://far.example.invalid", type: "oci" },
    right: { url: "oci://far.example.invalid", type: "oci" },
  };
  const objects = Object.entries(specs).flatMap(([name, spec]) => [
    { ...source("HelmRepository", `web/${name}`), spec },
    remote(`web/${name}`, {}, name),
  ]);
  const { findings } = await check({}, { "apps/web/charts.yaml": objects });
  const broken = findings.filter(({ rule }) => rule === "broken-build");
  expect(broken.map(({ object }) => object.name).sort()).toEqual(["mistyped", "untyped"]);
});

const storageClass = (name, fields) =>
  manifest("storage.k8s.io/v1", "StorageClass", name, { provisioner: "csi.example", ...fields });
const claim = (name, storageClassName, spec) =>
  manifest("v1", "PersistentVolumeClaim", `web/${name}`, {
    spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } }, ...spec },
  });
const mounting = (name, claimName) =>
  workload(name, {}, { volumes: [{ name: "data", persistentVolumeClaim: { claimName } }] });

test("a class that is nearly one of the repository's is a slip, and any other comes from the cluster", async () => {
  const stateful = { ...workload("db"), kind: "StatefulSet" };
  stateful.spec.volumeClaimTemplates = [{ metadata: { name: "data" }, spec: claim("data", "longhron").spec }];
  const volume = manifest("v1", "PersistentVolume", "by-hand", { spec: { storageClassName: "longhorn-s" } });
  const { found, text } = await check(
    {
      ...charts,
      "infra/classes.yaml": [
        ...["longhorn", "gp2", "premium-rwx"].map((name) => storageClass(name)),
        manifest("scheduling.k8s.io/v1", "PriorityClass", "urgent", { value: 1 }),
        claim("old", "longhorn-x"),
      ],
    },
    {
      "infra/new.yaml": [volume, remote("web/driver", { values: { storageClass: { name: "longhorn-r" } } })],
      "apps/web/new.yaml": [
        claim("slip", "longhorm"),
        stateful,
        workload("hasty", {}, { priorityClassName: "urgnet" }),
        ...["longhorn", "standard", "gp3", "longhorn-x", "longhorn-s", "longhorn-r"].map((name) => claim(name, name)),
        claim("sibling", "premium-rwo"),
        claim("bound", "lonhorn", { volumeName: "disk" }),
      ],
    },
  );
  expect(found).toEqual(["db", "hasty", "slip"].map((name) => `warning missing-reference ${name}`));
  for (const name of ["longhorn", "urgent"]) expect(text).toContain(`Did you mean \`${name}\`?`);
});

test("a health check of a namespaced kind needs its namespace", async () => {
  const checks = (entry, spec) => ({ healthChecks: [{ kind: "Deployment", name: "shop", ...entry }], ...spec });
  const { found, text } = await check(
    { "apps/web/shop.yaml": workload("shop"), ...unit("old", checks()) },
    {
      ...unit("old", checks({}, { timeout: "1m" })),
      ...unit("bare", checks()),
      ...unit("placed", checks({ namespace: "web" })),
      ...unit("overruled", checks({}, { wait: true })),
      ...unit("wide", checks({ apiVersion: "v1", kind: "Namespace", name: "web" })),
      ...unit("unknown", checks({ apiVersion: "mq.example/v1", kind: "Broker" })),
    },
  );
  expect(found).toEqual(["error missing-reference bare"]);
  expect(text).toContain("Kustomization/flux-system/bare never becomes ready");
});

test("a unit that is created suspended never becomes ready", async () => {
  const suspend = { suspend: true };
  const { found, text } = await check(
    { ...charts, ...unit("mail"), ...unit("paused"), ...unit("parent", { wait: true }), ...unit("news") },
    {
      ...unit("db", suspend),
      ...unit("mail", after("db")),
      ...unit("staged", suspend),
      ...unit("later", after("staged")),
      ...unit("paused", suspend),
      ...unit("alone", suspend),
      ...unit("asleep", { ...suspend, ...after("alone") }),
      ...unit("news", { dependsOn: [{ name: "paused" }, { name: "alone", readyExpr: "true" }] }),
      "apps/parent/children.yaml": [kustomization("child", "./apps/child", suspend), remote("web/release", suspend)],
      "apps/child/a.yaml": configMap("web/of-child"),
    },
  );
  expect(found).toEqual(["error deadlock child", "error deadlock db", "warning deadlock staged"]);
  expect(text).toContain("Kustomization/flux-system/mail applies nothing, because of its `dependsOn`");
});

test("a claim that is bound only for a Pod holds up whoever waits for it", async () => {
  const wait = { wait: true };
  const late = { volumeBindingMode: "WaitForFirstConsumer" };
  const annotations = { "storageclass.kubernetes.io/is-default-class": "true" };
  const { found, text } = await check(
    {
      ...charts,
      "infra/classes.yaml": [storageClass("late", { ...late, annotations }), storageClass("prompt")],
      ...unit("old", {}, claim("old", "late")),
    },
    {
      ...unit("old", wait, claim("old", "late")),
      ...unit("unused", wait, claim("unused", "late"), claim("by-default")),
      ...unit("unawaited", {}, claim("unawaited", "late")),
      ...unit("fine", wait, claim("prompt", "prompt"), claim("static", "late", { volumeName: "disk" })),
      ...unit("used", wait, claim("used", "late"), mounting("user", "used"), claim("lent", "late")),
      ...unit("borrower", {}, mounting("borrower", "lent")),
      ...unit("valued", wait, claim("uploads", "late"), remote("web/files", { values: { existingClaim: "uploads" } })),
      ...unit("storage", wait, claim("early", "late")),
      ...unit("app", after("storage"), mounting("app", "early")),
      ...chart("charts/kept", { "claim.yaml": claim("of-chart", "late") }),
      ...chart("charts/hasty", { "claim.yaml": claim("of-hasty", "late") }),
      "apps/web/releases.yaml": [
        helmRelease("web/kept", "charts/kept"),
        helmRelease("web/hasty", "charts/hasty", { install: { disableWait: true } }),
      ],
    },
  );
  expect(found).toEqual(["by-default", "early", "of-chart", "unused"].map((name) => `warning deadlock ${name}`));
  expect(text).toContain("Kustomization/flux-system/storage and Kustomization/flux-system/app wait for each other");
});

test("a HelmRepository that stalls holds up whoever waits for it, though no chart uses it", async () => {
  const repository = (name, spec) => ({
    ...source("HelmRepository", `web/${name}`),
    spec: { url: "oci://far.example.invalid/charts", ...spec },
  });
  const wait = { wait: true };
  const annotations = { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" };
  const healthCheckExprs = [{ apiVersion: "source.toolkit.fluxcd.io/v1", kind: "HelmRepository", current: "true" }];
  const { found } = await check(
    { ...unit("old", wait, repository("old")), ...unit("stricter", {}, repository("newly-awaited")) },
    {
      ...unit("old", wait, repository("old", { interval: "2h" })),
      ...unit("stricter", wait, repository("newly-awaited")),
      ...unit("sources", wait, repository("untyped"), repository("typed", { type: "oci" })),
      ...unit("static", wait, repository("static", { type: "oci", url: "https://far.example.invalid" })),
      ...unit("unawaited", {}, repository("unawaited")),
      ...unit("skipped", wait, {
        ...repository("skipped"),
        metadata: { name: "skipped", namespace: "web", annotations },
      }),
      ...unit("own-test", { ...wait, healthCheckExprs }, repository("own-test")),
      ...unit("used", wait, repository("used"), remote("web/cache", {}, "used")),
    },
  );
  expect(found).toEqual(["error deadlock newly-awaited", "error deadlock untyped"]);
});

test("what a script of the repository makes is a notice, and what a Job makes is nothing", async () => {
  const job = manifest("batch/v1", "Job", "flux-system/seed", {
    spec: {
      template: {
        spec: {
          restartPolicy: "Never",
          containers: [
            { name: "a", image: "a", args: ["kubectl create cm of-job -n web\nkubectl get cm read -n web"] },
          ],
        },
      },
    },
  });
  const names = ["seeded", "embedded", "of-job", "read", "elsewhere", "of-test", "commented"];
  const { found, text } = await check(
    {
      "infra/job.yaml": job,
      "ansible/tasks.yml": "- shell: |\n    kubectl create configmap seeded \\\n      -n web\n",
      "scripts/init.py": 'TEXT = """\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: embedded\n"""\n',
      "scripts/up.sh": "kubectl create configmap elsewhere \\\n  -n lab\n# kubectl create configmap commented\n",
      "tests/up.sh": "kubectl create configmap of-test -n web\n",
    },
    { "apps/web/new.yaml": names.map((name) => workload(name, reads("configMap", name))) },
  );
  expect(found).toEqual([
    ...["embedded", "seeded"].map((name) => `notice missing-reference ${name}`),
    ...["commented", "elsewhere", "of-test", "read"].map((name) => `warning missing-reference ${name}`),
  ]);
  expect(text).toContain("whether ansible/tasks.yml has run");
});

test("a claim does not come back without its Namespace", async () => {
  const { findings } = await check(
    { "apps/web/claim.yaml": claim("data"), "apps/web/guarded.yaml": null },
    { "infra/namespace.yaml": null },
  );
  expect(findings.find(({ rule, object }) => rule === "data-loss" && object.name === "data").message).toContain(
    "It cannot come back without its Namespace.",
  );
});
