import { describe, expect, test } from "vitest";
import { appChart, clusterOf, definition, names, release, render, session, showing, shown } from "../support/helm.js";
import { chart, configMap, manifest } from "../support/manifests.js";

test("a release is on its first revision at install, and on a later one in every template of an upgrade", async () => {
  const files = { ...appChart({}), ...chart("charts/app/charts/sub", { "a/b.yaml": showing(".Release.Revision") }) };
  expect(shown(await render(files))).toBe(1);
  expect(shown(await render(files, release(), { upgrade: true }))).toBe(100);
});

test("a chart sees the served API versions, and none of the retired ones that Helm knows", async () => {
  const versions = ["policy/v1", "authorization.k8s.io/v1", "policy/v1beta1", "extensions/v1beta1"];
  const questions = versions.map((version) => `(.Capabilities.APIVersions.Has "${version}")`).join(" ");
  const files = appChart({ "a.yaml": showing(`list ${questions} .Capabilities.KubeVersion.GitVersion`) });
  expect(shown(await render(files))).toEqual([true, true, false, false, "v1.33.0"]);
});

describe("upgrade.preserveValues", () => {
  const version = (own, sub) => ({
    ...appChart({ "a.yaml": showing(".Values") }),
    ...chart("charts/app/charts/sub", {}),
    "charts/app/values.yaml": own,
    "charts/app/charts/sub/values.yaml": sub,
  });
  const upgraded = async (preserveValues) => {
    const { prepare } = session();
    const unit = (values) => release({ upgrade: { preserveValues }, values });
    const installed = await prepare(version("default: old\n", "a: old\n"), unit({ map: { dropped: 1, set: 1 } }));
    const job = await prepare(version("default: new\nadded: new\n", "a: new\nb: new\n"), unit({ map: { set: 2 } }));
    return shown(await job.run({ cluster: clusterOf(), upgrade: true, installed }));
  };

  test("keeps the installed values and defaults below the new values", async () => {
    const sub = { a: "old", b: "new", global: {} };
    expect(await upgraded(true)).toEqual({ default: "old", map: { dropped: 1, set: 2 }, sub });
  });

  test("keeps nothing when it is off", async () => {
    const sub = { a: "new", b: "new", global: {} };
    expect(await upgraded(false)).toEqual({ default: "new", added: "new", map: { set: 2 }, sub });
  });
});

test.each([
  ["2.8.8", []],
  ["2.7", ["ConfigMap/stray"]],
])("Flux %s applies the CRDs of crds/, and %j", async (fluxVersion, others) => {
  const files = {
    ...appChart({}),
    "charts/app/crds/all.yaml": [definition("example.org", "Widget"), configMap("stray")],
  };
  const { crds } = (await render(files, release(), { fluxVersion })).release;
  expect(names(crds)).toEqual(["CustomResourceDefinition/widgets.example.org", ...others]);
});

test("a test hook counts only where the release enables tests", async () => {
  const hook = (name, events) => manifest("v1", "Pod", name, { annotations: { "helm.sh/hook": events } });
  const files = appChart({ "a.yaml": [hook("test", "test"), hook("both", "test,pre-upgrade")] });
  const hooksOf = async (spec) => names((await render(files, release(spec))).release.hooks).sort();
  expect(await hooksOf({})).toEqual(["Pod/both"]);
  expect(await hooksOf({ test: { enable: true } })).toEqual(["Pod/both", "Pod/test"]);
});
