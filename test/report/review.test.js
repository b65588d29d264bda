// What a reviewer sees first, in the terminal and in Markdown.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { formatReport } from "../../src/report/formats.js";
import { bundled, checkChange, checkRepository, prunecheck } from "../support/cli.js";
import { configMap, fleet, GUARDED, kustomization, manifest } from "../support/manifests.js";
import { finding, ref, report, variant } from "../support/reports.js";
import { repository, scratchFolder } from "../support/repository.js";

const both = (some) => ["text", "markdown"].map((format) => formatReport(format, some));
const count = (text, part) => text.split(part).length - 1;
const inOrder = (...parts) => new RegExp(parts.join("[^]*"), "i");

const claim = (name) =>
  manifest("v1", "PersistentVolumeClaim", `web/${name}`, {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });
const web = (image) =>
  manifest("apps/v1", "Deployment", "web/web", {
    spec: {
      selector: { matchLabels: { app: "web" } },
      template: { metadata: { labels: { app: "web" } }, spec: { containers: [{ name: "app", image }] } },
    },
  });

describe("a change that destroys, is blocked and breaks", () => {
  const base = {
    ...fleet,
    "clusters/prod/shop.yaml": kustomization("shop", "./apps/shop"),
    "clusters/prod/mail.yaml": kustomization("mail", "./apps/mail", { dependsOn: [{ name: "shop" }] }),
    "clusters/prod/news.yaml": kustomization("news", "./apps/news", { dependsOn: [{ name: "mail" }] }),
    "apps/shop/all.yaml": [configMap("web/a"), claim("orders"), claim("photos")],
    "apps/mail/all.yaml": configMap("web/mail"),
    "apps/news/all.yaml": configMap("web/news"),
    "apps/web/also.yaml": configMap("web/also", { labels: GUARDED }),
  };
  const head = { "clusters/prod/shop.yaml": null, "apps/web/guarded.yaml": null, "apps/web/also.yaml": null };
  let cwd, checked;
  beforeAll(async () => void (checked = (await checkRepository((cwd = repository(base, head)))).report));

  test("names each under the verdict, worst first", () => {
    const [text, markdown] = both(checked);
    const rows = [
      "destroyed: PersistentVolumeClaim/web/orders and PersistentVolumeClaim/web/photos",
      "delete blocked: ConfigMap/web/also and ConfigMap/web/guarded",
      "fails: Kustomization/flux-system/mail",
      "held up: Kustomization/flux-system/news",
    ];
    const plain = (lines) =>
      lines.map((line) =>
        line
          .replace(/^- |[*`]/g, "")
          .replace(/ +/g, " ")
          .trim()
          .replace(/^./, (it) => it.toLowerCase()),
      );
    expect(plain(text.split("\n").slice(1, 5))).toEqual(rows);
    expect(plain(markdown.split("\n").slice(2, 6))).toEqual(rows);
    for (const output of [text, markdown]) {
      expect(output).toMatch(inOrder("to do", "data-loss", "blocked-removal", "dangling-dependency", "6 removals:"));
    }
  });

  test("says each cause once, while the JSON and --verbose keep a finding for each object", () => {
    for (const output of both(checked)) expect(count(output, "This object is guarded")).toBe(1);
    expect(count(formatReport("text", checked, { verbose: true }), "This object is guarded")).toBe(2);
    expect(checked.findings.filter(({ rule }) => rule === "blocked-removal")).toHaveLength(2);
  });

  test("groups the removals under the unit that takes them along, also from a report of the first release", () => {
    const first = {
      ...checked,
      removals: checked.removals.map(({ variant, outcome, object, owners }) => ({ variant, outcome, object, owners })),
      findings: checked.findings.map((it) => ({ ...it, explanation: undefined })),
    };
    for (const some of [checked, first]) {
      expect(formatReport("text", some)).toContain(
        "  by Kustomization/flux-system/flux-system:\n    - Kustomization/flux-system/shop (deleted), with PersistentVolumeClaim/web/orders (destroyed)",
      );
    }
  });

  test("prints lines that, pasted, accept every object of an entry, which is still named as destroyed", async () => {
    const input = formatReport("text", checked)
      .match(/^ *Prunecheck-Accept: data-loss.*/gm)
      .join("\n");
    const { report: accepted } = await checkRepository(cwd, { args: ["--description-file", "-"], input });
    expect(accepted.ignored.map(({ object }) => object.name)).toEqual(["orders", "photos"]);
    expect(formatReport("text", accepted)).toMatch(/destroyed on purpose: +PersistentVolumeClaim\/web\/orders and/);
  });
});

test("a version bump fits five lines, and its diff names the field", async () => {
  const files = (tag) => ({ "apps/web/web.yaml": web(`registry.example/web:${tag}`) });
  const { report: bump } = await checkChange({ ...fleet, ...files("1.0.0") }, files("1.0.1"), { args: ["--diffs"] });
  for (const output of both(bump)) {
    expect(output.split("<details")[0].split("\n").filter(Boolean).length).toBeLessThanOrEqual(5);
    expect(output).toContain("registry.example/web:1.0.0 -> 1.0.1");
  }
  expect(bump.diffs.map(({ fields }) => fields)).toEqual([["spec.template.spec.containers[app].image"]]);
});

test("an object that force makes anew is replaced, and not named as deleted", async () => {
  const annotations = { "kustomize.toolkit.fluxcd.io/force": "enabled" };
  const frozen = (a) => ({
    "apps/web/frozen.yaml": configMap("web/frozen", { annotations, immutable: true, data: { a } }),
  });
  const checked = await checkChange({ ...fleet, ...frozen("1") }, { ...frozen("2"), "apps/web/plain.yaml": null });
  expect(formatReport("text", checked.report)).toContain(
    "  deleted:  ConfigMap/web/plain\n  replaced: ConfigMap/web/frozen\n",
  );
  for (const output of both(checked.report)) expect(output).toContain("2 removals: 1 deleted, 1 replaced");
  expect(formatReport("markdown", checked.report)).toContain("| `ConfigMap/web/frozen` | 🔄 replaced |");
});

describe("the lines under the verdict", () => {
  const [a, b] = ["a", "b"].map((name) => ref("PersistentVolumeClaim", "web", name));
  const loss = (object, fields) => finding({ rule: "data-loss", object, variants: ["lab", "prod"], ...fields });
  const rows = (findings, outcome = "deleted") => {
    const removals = [a, b].map((object) => ({ variant: "prod", object, owners: [], outcome }));
    const text = formatReport("text", report({ findings, removals, variants: [variant("lab"), variant("prod")] }));
    return text.split("\n\n")[0].replace(/ +/g, " ").replaceAll("PersistentVolumeClaim/web/", "");
  };

  test("do not name as deleted only what they named as destroyed", () => {
    expect(rows([loss(a), loss(b)])).not.toContain("deleted:");
    expect(rows([loss(a)])).toContain("destroyed: a\n deleted: a and b");
  });

  test("put the doubt on the data, where the delete is certain", () => {
    expect(rows([loss(a, { severity: "warning" })])).toContain("data at risk: a\n deleted: a and b");
  });

  test("name the variants only where they hold for the whole line", () => {
    const onProd = { variants: ["prod"] };
    expect(rows([loss(a, onProd), loss(b, onProd)])).toContain("destroyed: a and b, on prod");
    expect(rows([loss(a, onProd), loss(b)])).not.toContain(", on ");
  });

  test("name what stays behind", () => {
    expect(rows([], "orphaned")).toContain("orphaned: a and b");
    expect(rows([])).not.toContain("orphaned");
  });
});

describe("folding", () => {
  const about = (name, why, fields) =>
    finding({
      rule: "not-rendered",
      object: ref("HelmRelease", "web", name),
      message: `HelmRelease/web/${name} is new\nwhy: OCIRepository/web/${name}: ${why}\nfix: mend it`,
      location: { file: `${name}.yaml`, line: 1 },
      ...fields,
    });
  const headlines = (...findings) =>
    formatReport("text", report({ findings })).match(/(?<=(error|warning): ).*(?= \[)/g);

  test("joins findings that differ only in names", () => {
    expect(headlines(about("a", "no login"), about("a-b", "no login"))).toEqual(["each of 2 HelmReleases is new"]);
  });

  test.each([
    ["reason", about("b", "no such tag")],
    ["severity", about("b", "no login", { severity: "warning" })],
    ["rule", about("b", "no login", { rule: "broken-build" })],
  ])("keeps apart another %s", (_, other) => {
    expect(headlines(about("a", "no login"), other)).toHaveLength(2);
  });

  test("keeps what holds for one object alone", () => {
    const special = about("b", "no login", { variants: ["lab"] });
    special.message = special.message.replace("mend it", "ask the owner");
    const findings = [about("a", "no login"), special];
    const text = formatReport("text", report({ findings, variants: [variant("lab"), variant("prod")] }));
    expect(text).toContain("  - HelmRelease/web/b, on lab, at b.yaml:1\n    fix: ask the owner\n");
  });
});

describe("two thousand removals", () => {
  const unit = (name) => ref("Kustomization", "system", name);
  const loss = (object, owner) => {
    const name = `${object.kind}/${object.namespace}/${object.name}`;
    const explanation = {
      headline: `${name} is deleted`,
      details: [],
      fixes: [],
      acceptWith: [`Prunecheck-Accept: data-loss ${name}`],
    };
    return finding({ rule: "data-loss", object, owners: [owner], explanation, location: undefined });
  };
  const huge = (ownerOf) => {
    const objects = Array.from({ length: 2000 }, (_, index) => [
      ref("Volume", `team-${index % 4}`, `v${index}`),
      unit(ownerOf(index)),
    ]);
    return report({
      removals: objects.map(([object, by]) => ({ variant: "prod", outcome: "deleted", object, owners: [by], by })),
      findings: objects.map(([object, owner]) => loss(object, owner)),
      diffs: objects.map(([object]) => ({
        object,
        variants: ["prod"],
        change: "removed",
        patch: "-a: b\n".repeat(10),
      })),
    });
  };

  test.each([
    ["one unit", () => "apps"],
    ["a unit each", (index) => `app-${index}`],
  ])("by %s give a summary", (_, ownerOf) => {
    const [text, markdown] = both(huge(ownerOf));
    expect(text.split("\n").length).toBeLessThan(120);
    expect(markdown.length).toBeLessThan(25_000);
    for (const output of [text, markdown]) expect(output).toContain("2000 removals: 2000 deleted");
  });

  test("are accepted by patterns, but by none that would accept another entry's object", () => {
    const toPaste = (some) => formatReport("markdown", some).match(/(?<=^Prunecheck-Accept: data-loss ).*/gm);
    expect(toPaste(huge(() => "apps"))).toEqual([0, 1, 2, 3].map((team) => `Volume/team-${team}/*`));
    const lines = toPaste(huge((index) => (index === 0 ? "other" : "apps")));
    expect(lines).not.toContain("Volume/team-0/*");
    expect(lines).toEqual(expect.arrayContaining(["Volume/team-0/v4", "Volume/team-1/*"]));
  });
});

test("--page-url links the Markdown to the page, and takes only a web address", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "report.json"), JSON.stringify(report()));
  const merge = (url) => prunecheck(["merge", "report.json", "--format", "markdown", "--page-url", url], { cwd });
  expect((await merge("https://ci.example/a b>.html")).stdout).toContain("(<https://ci.example/a%20b%3E.html>)");
  expect(await merge("javascript:alert(1)")).toMatchObject({ exitCode: 2, stdout: "" });
});

test("the page's code is a chunk that nothing imports at its start", () => {
  const files = readdirSync(bundled(""), { recursive: true }).filter((file) => file.endsWith(".js"));
  const sources = new Map(files.map((file) => [file, readFileSync(bundled(file), "utf8")]));
  const [page, ...others] = files.filter((file) => sources.get(file).includes("require-trusted-types-for"));
  expect([page, others]).toEqual([expect.stringMatching(/^chunks.page-/), []]);
  const uses = [...sources.values()].flatMap((source) =>
    source.split("\n").filter((line) => /\/page-\w+\.js/.test(line)),
  );
  expect(uses.filter((line) => !line.includes("await import("))).toEqual([]);
});
