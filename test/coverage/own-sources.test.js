// Sources that are folders of the repository: by a URL pattern, by a pipeline, or by their paths.
import { describe, expect, test } from "vitest";
import { publicationsIn } from "../../src/discovery/publications.ts";
import { folderForUrl } from "../../src/sources/url-pattern.ts";
import { load, treeOf } from "../config/trees.js";
import { checkChange, checkRepository, prunecheck } from "../support/cli.js";
import { configMap, fleet, kustomization } from "../support/manifests.js";
import { repository, writeFiles } from "../support/repository.js";
import { source } from "../support/sources.js";

const REGISTRY = "oci://registry.invalid";
const unit = (name, kind, spec, path) => ({
  [`clusters/prod/${name}.yaml`]: [
    source(kind, `flux-system/${name}`, spec),
    kustomization(name, path, { sourceRef: { kind, name } }),
  ],
});
const artifact = (name, url, path, ref) => unit(name, "OCIRepository", { url: `${REGISTRY}/${url}`, ref }, path);
const holding = (folder, name) => ({ [`${folder}/a.yaml`]: configMap(`web/${name}`) });
const workflow = (folder) => ({
  ".github/workflows/push.yaml": `
jobs:
  push:
    strategy: {matrix: {app: [mail, news]}}
    steps:
      - run: |
          flux push artifact ${REGISTRY}/acme/\${{ matrix.app }}:latest \\
            --source="$(git remote get-url origin)" --path="./${folder}/\${{ matrix.app }}"
`,
});

describe("a URL under sources", () => {
  test.each([
    ["oci://r.example/apps/*", "apps/$1", "oci://R.example/apps/shop/", "apps/shop"],
    ["oci://r.example/apps/*", "apps/$1", "oci://r.example/apps/shop/web", undefined],
    ["oci://*/**/v-*", "$3/$2", "oci://r.example:5000/a/b/v-Shop", "Shop/a/b"],
    ["https://git.example/team/*", "$1", "git@git.example:team/shop.git", "shop"],
    ["https://git.example/team/*", "$1", "oci://git.example/team/shop", undefined],
    ["oci://r.example/*", "apps/$1", "oci://r.example/..", undefined],
    ["oci://r.example/**", "apps/$1", "oci://r.example/a/../../../b", undefined],
    ["oci://r.example/*-*", "$1$2/a", "oci://r.example/.-.", undefined],
    ["oci://r.example/*", "apps/$1", "oci://r.example/a\\..\\..", undefined],
    [`oci://r.example/${"*a".repeat(40)}b`, "apps", `oci://r.example/${"a".repeat(100)}`, undefined],
  ])("%s: %s takes %s to %s", (pattern, folder, url, expected) => {
    expect(folderForUrl(pattern, folder, url)).toBe(expected);
  });

  test.each([
    ['"oci://r.example/*": apps/$2', "has no * for the $2"],
    ["OCIRepository/*/apps: apps/$1", "is no URL"],
    ['"oci://r.example/apps:latest": apps', 'write "oci://r.example/apps"'],
    ['"s3://bucket/apps": apps', "start it with oci://"],
  ])("is refused with its line: %s", async (entry, words) => {
    await expect(load(`sources:\n  ${entry}\n`)).rejects.toThrow(new RegExp(`:2: .*${words.replace(/[$*]/g, "\\$&")}`));
  });

  test("maps each artifact to its folder, and weakened-check judges an edit of it", async () => {
    const map = (folder) => ({ ".prunecheck.yaml": `sources: {"${REGISTRY}/x/*": ${folder}/$1}\n` });
    const base = { ...fleet, ...map("parts"), ...artifact("one", "x/skip", "./"), ...holding("parts/skip", "a") };
    const { removals, report } = await checkChange(base, { ...map("other"), ...holding("other/skip", "b") });
    expect(removals).toEqual({ "prod ConfigMap/web/a": "deleted" });
    expect(report.findings.map(({ message }) => message)).toEqual([
      `this change maps the source ${REGISTRY}/x/* to other/$1`,
    ]);
  });
});

test.each([
  [
    ".github/workflows/push.yml",
    `
env: {HOST: r.example}
jobs:
  all:
    strategy: {matrix: {app: "\${{ fromJSON(needs.list.outputs.apps) }}"}}
    steps:
      - uses: controlplaneio-fluxcd/distribution/actions/push@main
        with: {repository: "\${{ env.HOST }}/\${{ github.repository }}/\${{ matrix.app }}", path: "./apps/\${{ matrix.app }}"}
  one:
    defaults: {run: {working-directory: k8s}}
    strategy: {matrix: {include: [{name: base, dir: infra}]}}
    steps:
      - run: flux push artifact oci://$HOST/\${GITHUB_REPOSITORY_OWNER,,}/\${{ matrix.name }}:$(git rev-parse HEAD) -f \${{ matrix.dir }}
      - run: flux push artifact oci://$HOST/built:v1 --path "$RUNNER_TEMP/out"
      - run: flux push artifact oci://$HOST/beside:v1 --path ../../other
`,
    { "oci://r.example/acme/fleet/*": "apps/$1", "oci://r.example/acme/base": "k8s/infra" },
  ],
  [
    ".gitlab-ci.yml",
    `
.push:
  before_script: [!reference [.login, script]]
  script:
    - flux push artifact oci://$CI_REGISTRY_IMAGE/$NAME:$CI_COMMIT_SHA
        --path="$CI_PROJECT_DIR/deploy/$NAME"
push:
  extends: .push
  parallel: {matrix: [{NAME: [a, b]}]}
`,
    { "oci://**/acme/fleet/a": "deploy/a", "oci://**/acme/fleet/b": "deploy/b" },
  ],
  [
    "scripts/push.sh",
    [
      "host=localhost:5000",
      "# flux push artifact oci://r.example/old --path=old",
      "push() {\n  url=$1\n  flux push artifact oci://$url --path=$2\n}",
      'push "$host/infra:dev" k8s/infra',
      'for dir in apps/*; do\n  name=$(basename "$dir")\n  flux push artifact "oci://r.example/$name" --path="$dir"\ndone',
    ].join("\r\n"),
    { "oci://**/infra": "k8s/infra", "oci://r.example/*": "apps/$1" },
  ],
  [
    "deploy/Makefile",
    "URL ?= r.example/all\npush:\n\tflux push artifact oci://$(URL):latest --path=./\n",
    { "oci://r.example/all": "deploy" },
  ],
])("what %s publishes is read", async (file, text, expected) => {
  const found = await publicationsIn(treeOf({ [file]: text }), "acme/fleet");
  expect(Object.fromEntries(found.map(({ pattern, folder }) => [pattern, folder]))).toEqual(expected);
});

describe("without configuration", () => {
  const published = {
    ...fleet,
    ...workflow("parts"),
    ...artifact("mail", "acme/mail", "./", { tag: "stable" }),
    ...holding("parts/mail", "mail"),
  };
  const everyKind = {
    ...published,
    ...artifact("jobs", "fleet/bundle", "./nightly"),
    ...holding("batch/nightly", "jobs"),
    ...unit("shop", "GitRepository", { url: "https://${HOST}/${NAME}" }, "./deploy/shop"),
    ...holding("deploy/shop", "shop"),
  };

  test("a pipeline, paths and a variable URL each lead to their folder, and init writes the lines", async () => {
    const cwd = repository(everyKind, {
      ...holding("parts/mail", "a"),
      ...holding("batch/nightly", "b"),
      ...holding("deploy/shop", "c"),
    });
    const { removals, findings, report } = await checkRepository(cwd);
    expect(Object.keys(removals)).toEqual(["jobs", "mail", "shop"].map((name) => `prod ConfigMap/web/${name}`));
    expect(findings).toEqual([]);
    expect(report.notes.join("\n")).toMatch(/push.yaml publishes.*mail as parts\/mail.*nightly fits.*jobs as batch/s);
    expect(report.notes).toContain(
      'prod follows the tag "stable", so the change reaches it in full when it is promoted.',
    );

    writeFiles(cwd, { ...artifact("weak", "vendor/x", "./config"), ...holding("tools/config", "weak") });
    const { stdout } = await prunecheck(["init", "--dry-run"], { cwd });
    expect((await load(stdout)).config.sources).toEqual({
      "GitRepository/flux-system/shop": "self",
      "OCIRepository/flux-system/jobs": "batch",
      "OCIRepository/flux-system/mail": "parts/mail",
      "OCIRepository/flux-system/weak": "tools",
    });
    expect(stdout).toMatch(/weak: tools # a guess/);
  });

  test("a folder that fits by chance, or a pinned source's, is never built", async () => {
    const base = {
      ...published,
      ...artifact("news", "acme/news", "./", { tag: "v1.0.0" }),
      ...artifact("vendor", "vendor/x", "./config"),
      ...unit("upstream", "OCIRepository", { url: "oci://ghcr.io/upstream/agent" }, "./setup"),
      ...holding("parts/news", "news"),
      ...holding("tools/config", "tool"),
      ...holding("tools/agent/setup", "agent"),
    };
    const broken = "apiVersion: [\n";
    const head = { "parts/news/a.yaml": broken, "tools/config/a.yaml": broken, "parts/mail/a.yaml": broken };
    const { findings, report } = await checkChange(base, { ...head, "tools/agent/setup/a.yaml": broken });
    expect(findings).toEqual([
      "broken-build Kustomization/flux-system/mail",
      "not-rendered Kustomization/flux-system/news",
      "not-rendered Kustomization/flux-system/upstream",
      "not-rendered Kustomization/flux-system/vendor",
    ]);
    expect(report.findings[0].message).toContain("when it is promoted");
  });

  test("the base decides for both sides, whatever the change does to the folder or the pipeline", async () => {
    const base = { ...everyKind, ...artifact("news", "acme/news", "./"), ...holding("parts/news", "news") };
    const { findings, removals, report } = await checkChange(base, {
      ...workflow("moved"),
      "parts/mail": null,
      ...holding("moved/mail", "other"),
      "clusters/prod/more.yaml": kustomization("more", "./weekly", {
        sourceRef: { kind: "OCIRepository", name: "jobs" },
      }),
    });
    expect(removals).toEqual({});
    expect(findings).toEqual(
      ["Kustomization/flux-system/mail", "Kustomization/flux-system/more"]
        .concat("OCIRepository/flux-system/mail", "OCIRepository/flux-system/news")
        .map((object) => `not-rendered ${object}`),
    );
    expect(report.findings[3].message).toContain("now pushes moved/news");
  });

  test("a change cannot pass a folder off as a source that the base fetches, but brings its own new ones", async () => {
    const base = { ...fleet, ...artifact("mail", "acme/mail", "./"), ...holding("parts/mail", "mail") };
    const head = { ...workflow("parts"), ...artifact("news", "acme/news", "./"), ...holding("parts/news", "news") };
    const { report } = await checkChange(base, head);
    expect(report.variants[0].coverage.notRendered.map(({ object }) => object.name)).toEqual(["mail"]);
  });

  test("a change cannot hide a folder by calling its source the whole repository", async () => {
    const config = { ".prunecheck.yaml": "sources: {OCIRepository/*/jobs: self}\n" };
    const { exitCode, stderr } = await checkChange(everyKind, { ...config, ...holding("batch/nightly", "b") });
    expect(exitCode).toBe(2);
    expect(stderr).toContain("OCIRepository/flux-system/jobs: batch");
  });

  test("a GitRepository that is applied from its own files is this repository", async () => {
    const sourceRef = { kind: "GitRepository", name: "own" };
    const base = {
      "clusters/prod/flux.yaml": kustomization("flux", "./setup", { sourceRef }),
      "setup/source.yaml": source("GitRepository", "flux-system/own", { url: "https://git.invalid/any" }),
      ...holding("setup", "a"),
    };
    expect((await checkChange(base, holding("setup", "b"))).removals).toEqual({ "prod ConfigMap/web/a": "deleted" });
  });
});
