import { minimatch } from "minimatch";
import { describe, expect, test } from "vitest";
import { formatMarkdown, formatMarkdownFailure } from "../../src/report/markdown.js";
import { describeVariants } from "../../src/report/variants.js";
import { HOSTILE, TERMINAL_CONTROL, workflowCommands } from "../support/hostile-text.js";
import { seeded } from "../support/random.js";
import { html, withoutCode } from "../support/report-readers.js";
import { finding, ref, report, reportFullOf, variant } from "../support/reports.js";

const firstLine = (text) => text.split("\n")[0];
const unit = (name) => ref("Kustomization", "system", name);

describe("the verdict", () => {
  const removal = (outcome, name, where = "prod") => ({ variant: where, outcome, object: unit(name), owners: [] });

  test.each([
    [{}, "✅ prunecheck: no findings · nothing is removed"],
    [{ findings: [finding({ severity: "notice" })] }, "✅ prunecheck: 1 notice · nothing is removed"],
    [
      { findings: [finding({ severity: "warning" })], removals: [removal("unknown", "a")] },
      "⚠️ prunecheck: 1 warning · 1 removal, 1 unknown",
    ],
    [
      {
        findings: [finding(), finding({ severity: "warning" })],
        removals: [removal("blocked", "a"), removal("blocked", "a", "lab"), removal("deleted", "b")],
        shard: { index: 2, count: 3 },
      },
      "❌ prunecheck (shard 2/3): 1 error, 1 warning · 2 removals, 1 blocked",
    ],
    [
      { variants: [variant("prod", {}, { rendered: 3, notRendered: [{ object: unit("a"), reason: "offline" }] })] },
      "✅ prunecheck: no findings · nothing is removed from the rendered units",
    ],
  ])("is the first line (%#)", (fields, verdict) => {
    expect(firstLine(formatMarkdown(report(fields)))).toBe(`### ${verdict}`);
  });
});

test("a finding shows its place, its reasons, its fix and the chain of owners", () => {
  const findings = [finding({ owners: [unit("root"), unit("web")] })];
  const markdown = formatMarkdown(report({ findings }), { blobUrl: "https://git.example/o/r/blob" });
  expect(markdown).toContain("#### ❌ Removing `ConfigMap/web/guarded` would be denied");
  expect(markdown).toContain(`(https://git.example/o/r/blob/${"b".repeat(40)}/apps/web/kustomization.yaml#L7)`);
  expect(markdown).toContain("- The policy guard objects\n- **Fix:** keep it");
  expect(markdown).toMatch(/```mermaid\n[^`]*n0 -->\|owns\| n1\n {2}n1 --x\|delete denied\| n2/);
  expect(markdown).toContain("Rendered 4 of 4 units in `prod`");
});

test("a line that only the base has links to the base", () => {
  const findings = [finding({ location: { file: "a (1).yaml", line: 2, side: "base" } })];
  expect(formatMarkdown(report({ findings }), { blobUrl: "https://git.example" })).toContain(
    `(https://git.example/${"a".repeat(40)}/a%20%281%29.yaml#L2) in the base`,
  );
});

test("a block to paste keeps its fence and its lines", () => {
  const draft = "```changes\nsection: dns\n\ntype: fix\n```";
  const markdown = formatMarkdown(report({ findings: [finding({ message: `no entry\nfix: add this\n${draft}` })] }));
  expect(html(markdown)).toContain(`<pre><code class="language-text">${draft}\n</code></pre>`);
});

describe("with 20 variants, a unit takes one row", () => {
  const names = ["kubeadm", "rke2", "k3s", "okd"].flatMap((b) => ["a", "b", "c", "d", "e"].map((i) => `${b}-${i}`));

  test.each([
    [/./, "all 20"],
    [/^kubeadm/, "`kubeadm-*` (5 of 20)"],
    [/-c$/, "`*-c` (4 of 20)"],
    [/^(?!okd-a)/, "all except `okd-a` (19 of 20)"],
    [/^(?!okd)/, "all except `okd-*` (15 of 20)"],
    [/^okd-[a-d]/, "`okd-*` except `okd-e` (4 of 20)"],
    [/^okd-[a-c]/, "`okd-a`, `okd-b`, `okd-c`"],
    [/^kubeadm|^k3s-a/, "`kubeadm-*`, `k3s-a` (6 of 20)"],
    [/^okd|-b$/, "`*-b`, `okd-*` (8 of 20)"],
  ])("for those matching %s", (pattern, described) => {
    const variants = names.map((name) => variant(name, { changed: pattern.test(name) ? [unit("dns")] : [] }));
    const lines = formatMarkdown(report({ variants })).split("\n");
    expect(lines.filter((line) => line.includes("system/dns"))).toEqual([
      `- **Changed:** \`Kustomization/system/dns\`, on ${described}`,
      `| \`Kustomization/system/dns\` | changed | ${described} |`,
    ]);
  });
});

test("the words for some variants always mean exactly those", () => {
  const random = seeded(7);
  const names = ["a", "b", "c"].flatMap((x) => [x, ...["a", "b", "c"].flatMap((y) => [`${x}-${y}`, `${x}-${y}-d`])]);
  for (let round = 0; round < 500; round++) {
    const [pool, word] = [random.pick([/./, /^\w-\w$/, /-d$/]), random.pick(["a", "b-", "-c"])];
    const all = names.filter((name) => pool.test(name));
    const chosen = all.filter((name) => name.includes(word) !== random.chance(0.15));
    if (chosen.length === 0) continue;
    const words = describeVariants(chosen, all, (name) => `\`${name}\``);
    const [wanted, excepted = []] = words
      .split(" except ")
      .map((part) => (part.startsWith("all") ? ["*"] : Array.from(part.matchAll(/`(.+?)`/g), ([, glob]) => glob)));
    const among = (globs, name) => globs.some((glob) => minimatch(name, glob));
    expect(
      all.filter((name) => among(wanted, name) && !among(excepted, name)),
      words,
    ).toEqual(chosen);
  }
});

test("a message is laid out for reading", () => {
  const message = [
    "it is denied. This follows.",
    "set off by: A/a > B/b (pruned)",
    "owners: Kustomization/system/root > Kustomization/system/web",
    "replicas > 1 fails (on lab)",
    "fix: add helm.sh/resource-policy: keep, then merge",
  ].join("\n");
  const findings = [finding({ message, variants: ["lab", "prod"], owners: [unit("root"), unit("web")] })];
  const markdown = formatMarkdown(report({ findings, variants: [variant("lab"), variant("prod")] }));
  expect(markdown.split("\n\n").slice(1, 4)).toEqual([
    "#### ❌ It is denied",
    "`blocked-removal` · `apps/web/kustomization.yaml:7` · on both variants",
    [
      "- This follows.",
      "- **Set off by:** `A/a` → `B/b` (pruned)",
      "- Replicas `>` 1 fails · on `lab`",
      "- **Fix:** add `helm.sh/resource-policy: keep`, then merge",
    ].join("\n"),
  ]);
});

test("an object that only changes its owner has no empty diff", () => {
  const moved = { object: unit("a"), owner: unit("new"), previousOwner: unit("old"), change: "changed", patch: "" };
  expect(formatMarkdown(report({ diffs: [{ ...moved, variants: ["prod"] }] }))).toContain(
    "moved</summary>\n\nOn `prod` · rendered by `Kustomization/system/new` · moved from `Kustomization/system/old`\n\n</details>",
  );
});

describe("a size limit", () => {
  const many = (make) => Array.from({ length: 20 }, (_, index) => make(`é${index}`));
  const diff = (name, patch) => ({ object: unit(name), variants: ["prod"], change: "changed", patch });
  const large = report({
    variants: [variant("prod", { changed: many((name) => unit(`unit-${name}`)) })],
    findings: ["error", "warning"].flatMap((severity) =>
      many((name) => finding({ severity, object: undefined, message: `${severity}-${name}` })),
    ),
    diffs: many((name) => diff("x", `+diff-${name}\n`)),
  });
  const count = (text, part) => text.split(part).length - 1;

  test("is kept at every size, by dropping diffs first and errors last", () => {
    const seen = new Set();
    for (let limit = 600; limit < 12_000; limit += 97) {
      const markdown = formatMarkdown(large, { limit });
      const kept = ["error-é", "warning-é", "` | changed", "diff-é"].map((part) => count(markdown, part));
      const firstCut = kept.findIndex((items) => items < 20);
      seen.add(firstCut);
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(limit);
      expect(firstLine(markdown)).toContain("20 errors, 20 warnings");
      expect(count(markdown, "<details")).toBe(count(markdown, "</details>"));
      expect(markdown.includes("Left out for lack of room")).toBe(firstCut >= 0);
      if (firstCut >= 0) expect(kept.slice(firstCut + 1).filter(Boolean)).toEqual([]);
    }
    expect([...seen]).toEqual([0, 1, 2, 3, -1]);
  });

  test("is not used up by one huge message or diff", () => {
    const findings = [finding({ message: `denied\n${"why ".repeat(50_000)}\nfix: keep it` })];
    const diffs = [diff("huge", "+line\n".repeat(100_000)), diff("small", "+small")];
    const markdown = formatMarkdown(report({ findings, diffs }));
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_536);
    expect(markdown).toContain("**Fix:** keep it");
    expect(markdown).toContain("+small");
  });
});

describe("text stays text", () => {
  const tags = (page) => page.match(/<\/?\w+/g);
  const frame = (page) => tags(withoutCode(page)).filter((tag) => !/^<\/?(ul|li|pre)$/.test(tag));
  const harmless = frame(html(formatMarkdown(reportFullOf("word"))));

  function expectInert(text) {
    const markdown = formatMarkdown(reportFullOf(text));
    const page = html(markdown);
    expect(frame(page), text).toEqual(harmless);
    const outsideCode = withoutCode(page).replace(/<[^>]*>|&quot;/g, " ");
    expect(outsideCode, text).not.toMatch(/[@#!~%$&\\`*_[]|GH-\d|:\w+:/);
    for (const line of /```mermaid\n([^]*?)\n```/.exec(markdown)[1].split("\n").slice(1, 3)) {
      expect(line).toMatch(/^ {2}n\d\["([\p{L}\p{N}./-]|#\d+;|<br>)*"\]$/u);
    }
    for (const output of [markdown, formatMarkdownFailure(text)]) {
      expect(output).not.toMatch(/^\//m);
      expect(output).not.toMatch(TERMINAL_CONTROL);
      expect(workflowCommands(output)).toEqual([]);
    }
  }

  test.each(HOSTILE)("%j", expectInert);

  test("in random mixtures", () => {
    const random = seeded(5);
    const pieces = [..."`` \n\n|\\()\"'.:-<>@#[/1a", "```", "::", "<b>", "\t"];
    for (let round = 0; round < 150; round++) expectInert(`${random.text(pieces, 12)}x${random.text(pieces, 12)}`);
  });
});
