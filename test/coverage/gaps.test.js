// Each changed manifest is followed, lies out of reach, or gets a finding.
import { describe, expect, test } from "vitest";
import { rehearses } from "../rehearsal/cases.js";
import { checkChange, checkRepository, prunecheck } from "../support/cli.js";
import * as m from "../support/manifests.js";
import { git, repository, scratchFolder } from "../support/repository.js";
import { source } from "../support/sources.js";

const { fleet, configMap, kustomization } = m;
const dropPlain = { "apps/web/plain.yaml": null };
const dropGuarded = { "apps/web/guarded.yaml": null };
const PLAIN = { "ConfigMap/web/plain": "deleted" };
const BLOCKED = { removals: { "ConfigMap/web/guarded": "blocked" }, findings: ["blocked-removal"] };
const REMOTE = "https://files.example.invalid/v1/all.yaml";

describe("a source that may be this repository", () => {
  const mail = (kind, spec, path) => ({
    ...fleet,
    "clusters/prod/mail.yaml": [
      source(kind, "flux-system/own", spec),
      kustomization("mail", path, { sourceRef: { kind, name: "own" } }),
    ],
    "deploy/mail/kustomization.yaml": "resources: [a.yaml, ../shared]\n",
    "deploy/mail/a.yaml": configMap("web/a"),
    "deploy/shared/kustomization.yaml": "resources: [b.yaml]\n",
    "deploy/shared/b.yaml": configMap("web/b"),
  });
  const edit = { "deploy/shared/b.yaml": configMap("web/c") };
  const byVariable = mail("GitRepository", { url: "https://${HOST}/mirror" }, "./deploy/mail");

  test.each([
    ["a URL with a variable and another name", byVariable, "GitRepository/flux-system/own: self"],
    [
      "an artifact that holds a folder",
      mail("OCIRepository", { url: "oci://registry.invalid/x" }, "./mail"),
      "OCIRepository/flux-system/own: deploy",
    ],
  ])("ends the check when it hides the whole change: %s", async (_, base, line) => {
    const { exitCode, stderr } = await checkChange(base, edit);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/Kustomization\/flux-system\/mail.*deploy\/shared\/b.yaml/s);
    expect(stderr).toContain(line);
    const { removals, report } = await checkChange({ ...base, ".prunecheck.yaml": `sources: {${line}}\n` }, edit);
    expect(removals).toEqual({ "prod ConfigMap/web/b": "deleted" });
    expect(report.partlyChecked).toBeUndefined();
  });

  rehearses(byVariable, {
    "is a warning beside a change that was followed": {
      head: { ...edit, ...dropPlain },
      removals: PLAIN,
      findings: ["not-rendered"],
    },
    "is no matter for prose, or for a manifest that it cannot reach": {
      head: { "deploy/mail/README.md": "Mail.\n", "docs/sample.yaml": configMap("web/sample") },
    },
    "is a warning where a pin holds the change back": {
      base: mail("GitRepository", { url: "https://git.invalid/fleet", ref: { tag: "v1.2.0" } }, "./deploy/mail"),
      head: edit,
      findings: ["not-rendered"],
      says: ["pinned"],
    },
    "is taken at the configuration's word": {
      base: { ".prunecheck.yaml": "sources: {GitRepository/flux-system/own: skip}\n" },
      head: edit,
    },
  });

  test("every format says that the change is partly checked, also with the rule off", async () => {
    const base = { ...byVariable, ".prunecheck.yaml": "rules: {not-rendered: off}\n" };
    const [cwd, out] = [repository(base, { ...edit, ...dropPlain }), scratchFolder()];
    const json = `${out}/report.json`;
    await checkRepository(cwd, { args: ["--output", `json=${json}`] });
    for (const format of ["text", "markdown", "github", "gitlab", "sarif", "junit"]) {
      const { stdout } = await prunecheck(["merge", json, "--format", format], { cwd });
      expect(stdout, format).toMatch(/partly checked/i);
      expect(stdout, format).not.toMatch(/no findings|✅/i);
    }
  });
});

describe("a Kustomization with a remote resource that is out of reach", () => {
  const listing = (more = "", remote = REMOTE, own = "guarded.yaml, plain.yaml") => ({
    "apps/web/kustomization.yaml": `resources: [${remote}, ${own}]\npatches: [{path: patch.yaml}]\n${more}`,
  });
  rehearses(
    { ...fleet, ...listing(), "apps/web/patch.yaml": configMap("web/from-remote") },
    {
      "is rendered without it": { head: listing("", REMOTE, "plain.yaml"), ...BLOCKED },
      "is a gap when the address changes": { head: listing("", REMOTE.replace("1", "2")), findings: ["not-rendered"] },
      "is a gap when a patch for it changes": {
        head: { "apps/web/patch.yaml": configMap("web/from-remote", { data: { a: "2" } }) },
        findings: ["not-rendered"],
      },
      "still breaks on bad YAML": { head: { "apps/web/plain.yaml": "a: [\n" }, findings: ["broken-build"] },
      "may get from a new address what it stops listing": {
        head: listing("", `${REMOTE}, ${REMOTE}.more`, "guarded.yaml"),
        removals: { "ConfigMap/web/plain": "unknown" },
        findings: ["not-rendered", "undecided-removal"],
      },
    },
  );
});

describe("a path with a variable", () => {
  const base = {
    ...fleet,
    "clusters/prod/units.yaml": kustomization("units", "./units", {
      postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] },
    }),
    "units/mail.yaml": kustomization("mail", "./mail/${STAGE}"),
    "mail/live/a.yaml": configMap("web/a"),
  };
  const edit = { "mail/live/a.yaml": configMap("web/b") };

  test("names the object that would settle it", async () => {
    const { exitCode, stderr } = await checkChange(base, edit);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/ConfigMap\/flux-system\/vars.*existing: \[vars.yaml\]/);
  });

  rehearses(base, {
    "is followed once that is given": {
      base: {
        ".prunecheck.yaml": "existing: [vars.yaml]\n",
        "vars.yaml": configMap("flux-system/vars", { data: { STAGE: "live" } }),
      },
      head: edit,
      removals: { "ConfigMap/web/a": "deleted" },
    },
    "hides nothing that another unit builds": { head: dropPlain, removals: PLAIN },
  });
});

test("a submodule in a unit's folder is a gap when it moves, and one elsewhere is none", async () => {
  const findingsFor = async (path) => {
    const folder = repository(fleet, {});
    git(folder, "update-index", "--add", "--cacheinfo", `160000,${"a".repeat(40)},${path}`);
    git(folder, "commit", "--quiet", "--message", "Bump");
    return (await checkRepository(folder, { args: ["--head", "HEAD"] })).findings;
  };
  expect(await findingsFor("apps/web/vendor")).toEqual(["not-rendered Kustomization/flux-system/web"]);
  expect(await findingsFor("tools/vendor")).toEqual([]);
});

describe("a release that is handed to another cluster", () => {
  const base = {
    ...fleet,
    "clusters/prod/spoke.yaml": kustomization("spoke", "./spoke", { kubeConfig: { secretRef: { name: "spoke" } } }),
    "spoke/shop.yaml": m.helmRelease("web/shop", "charts/shop"),
    ...m.chart("charts/shop", { "a.yaml": configMap("a") }),
  };

  test("is counted, and is a gap when its chart changes", async () => {
    const { report, findings } = await checkChange(base, { "charts/shop/templates/a.yaml": configMap("b") });
    expect(findings).toEqual(["not-rendered HelmRelease/web/shop"]);
    expect(report.findings[0].message).toContain("- path: spoke");
    expect(report.variants[0].coverage).toMatchObject({ units: 5, rendered: 4 });
  });

  rehearses(base, { "is no matter otherwise": { head: dropPlain, removals: PLAIN } });
});

describe("the bootstrap", () => {
  const sync = (spec) => ({
    "clusters/prod/flux-system/gotk-sync.yaml": [
      source("GitRepository", "flux-system/flux-system", { url: "https://git.example.invalid/fleet", ...spec }),
      kustomization("flux-system", "./clusters/prod"),
    ],
  });
  const gap = { findings: ["not-rendered"], says: ["is pointed elsewhere"] };
  rehearses(fleet, {
    "with another branch is a gap": { head: sync({ ref: { branch: "next" } }), ...gap },
    "with another URL is a gap": { head: sync({ url: "https://git.invalid/new", ref: { branch: "main" } }), ...gap },
    "in another spelling is none": {
      head: sync({ url: "ssh://git@git.example.invalid/fleet.git", ref: { name: "refs/heads/main" } }),
    },
  });

  const movedTo = (files) => ({ "clusters/prod": null, ...m.bootstrap("live"), ...files, ...dropGuarded });

  test("that moves to another folder hides no delete", async () => {
    const same = ["infra", "web"].map((name) => [`clusters/live/${name}.yaml`, fleet[`clusters/prod/${name}.yaml`]]);
    const { findings, report } = await checkChange(fleet, movedTo(Object.fromEntries(same)));
    expect(findings).toEqual([
      "blocked-removal ConfigMap/web/guarded",
      "broken-build Kustomization/flux-system/flux-system",
    ]);
    expect(report.findings[1].severity).toBe("warning");
  });

  test("of a different cluster is no move", async () => {
    const other = { "clusters/live/mail.yaml": kustomization("mail", "./mail"), "mail/a.yaml": configMap("web/a") };
    expect(await checkChange(fleet, movedTo(other))).toMatchObject({ exitCode: 0, removals: {} });
  });
});

describe("a delete beside a unit that was not rendered", () => {
  const release = (chart, values) => ({
    "infra/guard.yaml": null,
    "infra/charts.yaml": source("HelmRepository", "web/charts", { url: "https://charts.example.invalid" }),
    "infra/release.yaml": m.helmRelease("web/x", "", {
      chart: { spec: { chart, sourceRef: { kind: "HelmRepository", name: "charts" } } },
      values,
    }),
  });
  const undecided = { removals: { "ConfigMap/web/plain": "unknown" }, findings: ["undecided-removal"] };
  const mail = (files) => ({
    "clusters/prod/mail.yaml": kustomization("mail", "./mail"),
    "mail/kustomization.yaml": `resources: [a.yaml]\ncomponents: [https://git.example.invalid/x//part]\n`,
    "mail/a.yaml": configMap("web/a"),
    ...files,
  });
  rehearses(fleet, {
    "is unknown where its files name a policy": {
      base: { "infra/oops.yaml": "a: [\n" },
      head: dropPlain,
      ...undecided,
      says: ["infra/guard.yaml names one"],
    },
    "is unknown where it is a chart of policies": { base: release("kyverno-policies"), head: dropPlain, ...undecided },
    "is unknown where a chart's values hold a policy": {
      base: release("raw", { resources: [m.guardPolicy] }),
      head: dropPlain,
      ...undecided,
    },
    "is unknown where the object moves into a chart's values": {
      base: release("raw"),
      head: { ...dropPlain, ...release("raw", { resources: [configMap("web/plain")] }) },
      ...undecided,
      findings: ["not-rendered", "undecided-removal"],
    },
    "is certain where its policies are for image updates": {
      base: release("update-policies"),
      head: dropPlain,
      removals: PLAIN,
    },
    "is certain where it is any other chart": { base: release("redis"), head: dropPlain, removals: PLAIN },
    "is unknown where the object moves into it": {
      base: mail(),
      head: { ...dropPlain, "mail/a.yaml": [configMap("web/a"), configMap("web/plain")] },
      ...undecided,
      findings: ["not-rendered", "undecided-removal"],
    },
    "is certain where another object does": {
      base: mail(),
      head: { ...dropPlain, "mail/a.yaml": [configMap("web/a"), configMap("web/b")] },
      removals: PLAIN,
      findings: ["not-rendered"],
    },
  });
});

describe("an encrypted values file", () => {
  const cipher = (data) => `ENC[AES256_GCM,data:${data},iv:AAAA,tag:AAAA,type:str]`;
  const encrypted = (name, data, mac) => ({
    [`apps/web/${name}.yaml`]: m.secret(`web/${name}`, { "values.yaml": cipher(data) }, { sops: { mac: cipher(mac) } }),
  });
  const base = {
    ...fleet,
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", { decryption: { provider: "sops" } }),
    ...m.chart("charts/app", { "a.yaml": configMap("a") }),
    "apps/web/app.yaml": m.helmRelease("web/app", "charts/app", { valuesFrom: [{ kind: "Secret", name: "settings" }] }),
    ...encrypted("settings", "AAAA", "AAAA"),
    ...encrypted("login", "AAAA", "AAAA"),
  };
  rehearses(base, {
    "is a gap when it is edited": { head: encrypted("settings", "BBBB", "BBBB"), findings: ["not-rendered"] },
    "is none when it is only saved again, beside an edit of another Secret": {
      head: { ...encrypted("settings", "AAAA", "BBBB"), ...encrypted("login", "BBBB", "BBBB") },
    },
  });
});

test("a bootstrap file that no longer parses breaks its cluster's root, and deletes nothing", async () => {
  const broken = ["prod", "bare"].map((name) => [`clusters/${name}/flux-system/gotk-sync.yaml`, "a: [\n"]);
  const base = { ...fleet, ...m.bootstrap("bare"), ...m.bootstrap("sound") };
  const { report, removals } = await checkChange(base, Object.fromEntries(broken));
  expect(report.findings.flatMap(({ rule, variants }) => variants.map((name) => `${rule} ${name}`)).sort()).toEqual([
    "broken-build bare",
    "broken-build prod",
  ]);
  expect(removals).toEqual({});
});

describe("an object that each upgrade names anew", () => {
  const named = (stem) => configMap(`${stem}-{{ randAlpha 6 | lower }}`);
  const base = {
    ...fleet,
    ...m.chart("charts/app", { "a.yaml": [named("run"), named("job")] }),
    "apps/web/app.yaml": m.helmRelease("web/app", "charts/app"),
  };

  test("is no removal when its template moves, unlike one that loses its successor", async () => {
    const head = { "charts/app/templates/a.yaml": null, "charts/app/templates/b.yaml": [named("new"), named("run")] };
    const { removals } = await checkChange(base, head);
    expect(Object.keys(removals)).toEqual([expect.stringMatching(/^prod ConfigMap\/web\/job-[a-z]{6}$/)]);
  });
});

describe("a move along a chain of dependencies", () => {
  const chain = (link) => ({
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", { dependsOn: [{ name: "middle" }] }),
    "clusters/prod/more.yaml": [
      kustomization("middle", "./middle", { dependsOn: [{ name: "store", ...link }] }),
      kustomization("store", "./store"),
    ],
    "middle/a.yaml": configMap("web/middle"),
    "store/a.yaml": configMap("web/store"),
  });
  const head = { ...dropPlain, "store/plain.yaml": configMap("web/plain") };
  rehearses(fleet, {
    "deletes nothing": { base: chain(), head },
    "is a race where a readyExpr breaks the chain": {
      base: chain({ readyExpr: "true" }),
      head,
      removals: { "ConfigMap/web/plain": "unknown" },
      findings: ["undecided-removal"],
    },
  });
});

test("a head that does not build gives one finding for each unit, at the changed line, and hides nothing", async () => {
  const base = {
    ...fleet,
    "clusters/prod/more.yaml": ["mail", "news", "chat", "feed"].map((name) => kustomization(name, `./${name}`)),
    ...Object.fromEntries(["mail", "news", "chat", "feed"].map((name) => [`${name}/a.yaml`, configMap(`web/${name}`)])),
    "news/kustomization.yaml": "resources:\n  - a.yaml\n",
  };
  const { exitCode, report, removals } = await checkChange(base, {
    ...dropGuarded,
    "mail/a.yaml": "kind: ConfigMap\na: [\n",
    "news/a.yaml": null,
    "feed/a.yaml": configMap("feed"),
    "clusters/prod/more.yaml": ["mail", "news", "chat", "feed"].map((name) =>
      kustomization(name, `./${name.replace("chat", "caht")}`),
    ),
  });
  expect({ exitCode, removals }).toEqual({ exitCode: 1, removals: { "prod ConfigMap/web/guarded": "blocked" } });
  expect(report.findings.map(({ rule, object, location }) => `${rule} ${object.name} ${location.file}`)).toEqual([
    "broken-build chat clusters/prod/more.yaml",
    "broken-build feed feed/a.yaml",
    "broken-build mail mail/a.yaml",
    "broken-build news news/a.yaml",
    "blocked-removal guarded apps/web/guarded.yaml",
  ]);
  expect(report.findings[0].location.text).toContain("caht");
});

describe("a cluster that was broken before the change", () => {
  const staging = { ...m.bootstrap("staging"), "clusters/staging/oops.yaml": "a: [\n" };

  test("does not keep the others from being checked, and is a gap where the change touches it", async () => {
    expect(await checkChange({ ...fleet, ...staging }, dropPlain)).toMatchObject({ exitCode: 0, findings: [] });
    const { findings } = await checkChange({ ...fleet, ...staging }, { "clusters/staging/a.yaml": configMap("web/a") });
    expect(findings).toEqual(["not-rendered Kustomization/flux-system/flux-system"]);
  });

  test("ends the check where no other renders", async () => {
    const { exitCode, stderr } = await checkChange(
      { ...fleet, ...staging, "clusters/prod/oops.yaml": "a: [\n" },
      dropPlain,
    );
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("the root of no variant renders")]);
  });
});
