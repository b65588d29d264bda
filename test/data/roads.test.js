// The ways in which a change comes to delete what holds data, and what the advice says of them.
import { expect, test } from "vitest";
import { checkChange, prunecheck } from "../support/cli.js";
import {
  chart,
  configMap,
  fleet,
  GUARDED,
  helmRelease,
  kustomization,
  manifest,
  namespace,
} from "../support/manifests.js";
import { repository } from "../support/repository.js";
import { claim, lossesIn, ownedBy, pods, statefulSet } from "./objects.js";

const DELETES = { whenDeleted: "Delete" };
const STAYS = { annotations: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } };
const unit = (name, spec, path = name) => ({ [`clusters/prod/${name}.yaml`]: kustomization(name, `./${path}`, spec) });
const deployment = (place, app, volumes) => manifest("apps/v1", "Deployment", place, { spec: pods(app, volumes) });
const messagesOf = ({ report }, wanted) =>
  Object.fromEntries(report.findings.filter(({ rule }) => rule === wanted).map((it) => [it.object.name, it.message]));

test("cascades: a Namespace, an XRD and owners", async () => {
  const [first, second] = ["web/first", "web/second"].map((place) => configMap(place));
  const xrd = manifest("apiextensions.crossplane.io/v1", "CompositeResourceDefinition", "xstores.db.example", {
    spec: { group: "db.example", names: { kind: "XStore" } },
  });
  const bucket = (spec) =>
    manifest("s3.aws.m.upbound.io/v1beta1", "Bucket", "late/files", { spec: { forProvider: {}, ...spec } });
  const staying = [
    ...[second, statefulSet("full/store"), configMap("empty/notes"), manifest("db.example/v1", "XStore", "a")],
    claim("web/owned", {}, ownedBy(first)),
    claim("web/shared", {}, ownedBy(first, second)),
    claim("web/also-owned-outside-git", {}, ownedBy(first, configMap("unseen"))),
  ];
  const result = await checkChange(
    {
      ...fleet,
      "infra/staying.yaml": [...staying, bucket()],
      "apps/web/going.yaml": [first, xrd, ...["full", "empty", "late"].map((name) => namespace(name))],
    },
    { "infra/staying.yaml": [...staying, bucket({ managementPolicies: ["Observe"] })], "apps/web/going.yaml": null },
  );
  const { severities, messages } = lossesIn(result);
  expect(severities).toEqual({
    "PersistentVolumeClaim/owned": "error",
    "Namespace/full": "error",
    "StatefulSet/store": "error",
    "Namespace/empty": "warning",
    "Namespace/late": "error",
    "Bucket/files": "error",
    "CompositeResourceDefinition/xstores.db.example": "warning",
    "XStore/a": "warning",
  });
  expect(messages["StatefulSet/store"]).toContain("they go with Namespace/full");
  expect(messages["PersistentVolumeClaim/owned"]).toContain("its owner ConfigMap/web/first is deleted");
});

test("Kustomizations: renamed, suspended and forced", async () => {
  const mounts = [{ name: "data", persistentVolumeClaim: { claimName: "mounted" } }];
  const result = await checkChange(
    {
      ...fleet,
      ...unit("old", {}, "renamed"),
      "renamed/all.yaml": [claim("web/moved"), claim("web/moved-safely", {}, STAYS)],
      ...unit("paused", { suspend: true }),
      "paused/plain.yaml": configMap("web/paused"),
      "paused/going.yaml": [kustomization("inner", "./inner"), claim("web/opts-out", {}, STAYS)],
      "inner/claim.yaml": claim("web/below"),
      ...unit("forced", { force: true }),
      "forced/all.yaml": [
        claim("web/class", { storageClassName: "a" }),
        claim("web/gains"),
        claim("web/label"),
        claim("web/pinned"),
      ],
      "apps/web/web.yaml": deployment("web/web", "web", mounts),
      "apps/web/claim.yaml": claim("web/mounted"),
    },
    {
      "clusters/prod/old.yaml": null,
      ...unit("new", {}, "renamed"),
      "paused/going.yaml": null,
      "forced/all.yaml": [
        ...["class", "gains"].map((name) => claim(`web/${name}`, { storageClassName: "b" })),
        claim("web/pinned", { volumeName: "by-hand" }),
        claim("web/label", {}, { labels: { a: "b" } }),
      ],
      "apps/web/claim.yaml": claim("web/mounted-2"),
    },
  );
  const { severities, messages } = lossesIn(result);
  const of = (name) => messages[`PersistentVolumeClaim/${name}`];
  expect(severities).toEqual({
    "PersistentVolumeClaim/moved": "error",
    "PersistentVolumeClaim/below": "warning",
    "PersistentVolumeClaim/class": "error",
    "PersistentVolumeClaim/gains": "warning",
    "PersistentVolumeClaim/pinned": "warning",
    "PersistentVolumeClaim/mounted": "error",
  });
  expect(of("moved")).toContain("to move it with its data, first annotate it");
  expect(of("below")).toContain("waits behind suspend");
  expect(of("mounted")).toContain("still used by: Deployment/web/web");
  expect(of("mounted")).toContain("The head adds PersistentVolumeClaim/web/mounted-2");
});

test("releases: remediation, a reinstall, orphaned dependents and charts out of reach", async () => {
  const remedy = (remediation, rest) => ({ upgrade: { remediation, ...rest } });
  const UNINSTALL = { retries: 1, strategy: "uninstall" };
  const failing = {
    uninstalls: remedy(UNINSTALL),
    "rolls-back": remedy({ retries: 1 }),
    "never-retries": remedy({ strategy: "uninstall" }),
    "only-retries": remedy(UNINSTALL, { strategy: { name: "RetryOnFailure" } }),
  };
  const releases = (app, releaseName) => [
    ...Object.entries(failing).map(([name, spec]) =>
      helmRelease(`web/${name}`, "charts/app", { ...spec, values: { app } }),
    ),
    helmRelease("web/succeeds", "charts/app", { ...remedy(UNINSTALL), values: { app: "a", unused: app } }),
    helmRelease("web/denied", "charts/app", { ...remedy(UNINSTALL), values: { app: "a", guarded: app === "a" } }),
    helmRelease("web/renamed", "charts/app", { releaseName, values: { app: "a" } }),
  ];
  const source = manifest("source.toolkit.fluxcd.io/v1", "HelmRepository", "web/far", {
    spec: { url: "https://charts.example.invalid" },
  });
  const remote = (name, values, chartName = "app") =>
    helmRelease(`web/${name}`, "", {
      chart: { spec: { chart: chartName, sourceRef: { kind: "HelmRepository", name: "far" } } },
      values,
    });
  const NAME = "{{ .Release.Name }}";
  const result = await checkChange(
    {
      ...fleet,
      ...chart("charts/app", {
        "all.yaml": [claim(NAME), deployment(NAME, "{{ .Values.app }}")],
        "guarded.yaml": `{{ if .Values.guarded }}\n${JSON.stringify(configMap(NAME, { labels: GUARDED }))}\n{{ end }}`,
      }),
      ...chart("charts/set", { "set.yaml": statefulSet("set-{{ .Release.Name }}", DELETES, pods("set")) }),
      "apps/web/releases.yaml": [
        ...releases("a", "before"),
        source,
        remote("turned-off", { persistence: { enabled: true } }),
      ],
      "apps/web/going.yaml": [
        helmRelease("web/plain", "charts/set"),
        helmRelease("web/orphans", "charts/set", { uninstall: { deletionPropagation: "orphan" } }),
        remote("persistent", { server: { persistence: { size: "1Gi" } } }),
        remote("borrows", { persistence: { enabled: true, existingClaim: "other" } }),
        remote("longhorn", { defaultSettings: { deletingConfirmationFlag: true } }, "longhorn"),
      ],
    },
    {
      "apps/web/releases.yaml": [
        ...releases("b", "after"),
        source,
        remote("turned-off", { persistence: { enabled: false } }),
      ],
      "apps/web/going.yaml": null,
    },
  );
  const { severities, messages } = lossesIn(result);
  expect(severities).toEqual({
    "PersistentVolumeClaim/uninstalls": "error",
    "PersistentVolumeClaim/denied": "error",
    "PersistentVolumeClaim/before": "error",
    "StatefulSet/set-plain": "error",
    "HelmRelease/persistent": "warning",
    "HelmRelease/turned-off": "warning",
    "HelmRelease/longhorn": "error",
  });
  expect(messages["HelmRelease/persistent"]).toContain("at stake: values.server.persistence");
  expect(messages["PersistentVolumeClaim/denied"]).toContain("the delete of ConfigMap/web/denied is denied");
  expect(messages["PersistentVolumeClaim/uninstalls"]).toContain("the API server refuses Deployment/web/uninstalls");
});

test("no advice destroys data without saying so, and the changelog's draft names an edit", async () => {
  const sets = (size, app) => [
    statefulSet("web/deletes", DELETES, { size }),
    statefulSet("web/keeps", undefined, { size }),
    deployment("web/stateless", app),
  ];
  const terraform = (spec) => manifest("infra.contrib.fluxcd.io/v1alpha2", "Terraform", "web/network", { spec });
  const cwd = repository(
    {
      ...fleet,
      ".prunecheck.yaml": "changelog: {}\n",
      "apps/web/sets.yaml": sets("1Gi", "a"),
      "infra/network.yaml": terraform({}),
      "clusters/prod/db.yaml": kustomization("db", "./db", {}, { labels: GUARDED }),
      "db/claim.yaml": claim("web/behind"),
    },
    {
      "apps/web/sets.yaml": sets("2Gi", "b"),
      "infra/network.yaml": terraform({ destroy: true }),
      "clusters/prod/db.yaml": null,
      "apps/web/guarded.yaml": null,
    },
  );
  const flags = ["--base", "main", "--offline"];
  const { stdout } = await prunecheck(["check", ...flags, "--format", "json", "--description-file", "-"], {
    cwd,
    input: "No entry.",
  });
  const result = { report: JSON.parse(stdout) };
  const refused = messagesOf(result, "immutable-change");
  expect(refused.deletes).toContain("force destroys the data on its claims");
  expect(refused.keeps).toContain("would start with empty claims");
  expect(refused.stateless).toContain("force: enabled");
  const COST = "the delete destroys data: PersistentVolumeClaim/web/behind";
  expect(messagesOf(result, "blocked-removal").db).toContain(COST);
  expect(messagesOf(result, "blocked-removal").guarded).not.toContain("destroy");
  expect(stdout).toContain("upgrade destroys data of Terraform/web/network");
  expect((await prunecheck(["fix", ...flags, "--dry-run"], { cwd })).stderr).toContain(COST);
});

test("an object that changes owner is judged by its edit too", async () => {
  const store = (name, replicas) => statefulSet(`web/${name}`, { whenScaled: "Delete" }, { replicas });
  const result = await checkChange(
    {
      ...fleet,
      ...unit("keeps", { prune: false }),
      "keeps/plain.yaml": configMap("web/keeps"),
      "keeps/going.yaml": [store("shrinks", 3), store("same", 3), deployment("web/stays", "old")],
      "apps/web/going.yaml": [store("pruned", 3), deployment("web/anew", "old")],
    },
    {
      "keeps/going.yaml": null,
      "apps/web/going.yaml": null,
      "infra/stores.yaml": [store("shrinks", 1), store("same", 3), store("pruned", 1)],
      "infra/deployments.yaml": [deployment("web/stays", "new"), deployment("web/anew", "new")],
    },
  );
  expect(lossesIn(result).severities).toEqual({ "StatefulSet/shrinks": "error", "StatefulSet/pruned": "error" });
  expect(Object.keys(messagesOf(result, "immutable-change"))).toEqual(["stays"]);
});
