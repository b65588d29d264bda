// Runs each rule's example, and holds `explain` and docs/rules.md to the real output. `npm test -- -u` rewrites both.
import { once } from "node:events";
import { createServer } from "node:http";
import { beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { formatFindingText } from "../../src/report/text.ts";
import { RULES } from "../../src/rules/all.ts";
import { checkRepository, prunecheck } from "../support/cli.js";
import { git, released } from "../support/repository.js";
import { EXAMPLES } from "./examples.js";

const asYaml = (content) =>
  [content]
    .flat()
    .map((object) => stringify(object))
    .join("---\n");
const readable = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [path, it && typeof it === "object" ? asYaml(it) : it]));

/** Puts a registry on loopback in the place of the example's host, and the host back into the result. */
async function runWithRegistry({ registry: { host, tags }, ...example }) {
  const server = createServer(({ url }, response) => {
    const isMissing = url.includes("/manifests/") && !tags.includes(url.split("/").at(-1));
    response.writeHead(isMissing ? 404 : 200).end(JSON.stringify({ tags }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const local = `127.0.0.1:${server.address().port}`;
  const swap = (value, from, to) => JSON.parse(JSON.stringify(value).replaceAll(from, to));
  try {
    return swap(await run({ ...swap(example, host, local), offline: false }), local, host);
  } finally {
    server.close();
  }
}

async function run(example) {
  if (example.registry) return runWithRegistry(example);
  const { tags = {}, base, head, description, offline } = example;
  const releases = Object.fromEntries(Object.entries(tags).map(([tag, files]) => [tag, readable(files)]));
  const cwd = released(releases, readable(base), readable(head));
  const args = description === undefined ? [] : ["--description-file", "-"];
  const { report, stderr } = await checkRepository(cwd, { args, input: description, offline });
  if (!report) throw new Error(stderr);
  const diff = git(cwd, "diff", "--unified=1", "--no-prefix", "--find-renames", "main", "HEAD");
  return {
    report,
    diff: diff.replace(/^(diff --git|index|new file|deleted file|similarity) .*\n|(?<=^@@ .* @@).*/gm, ""),
  };
}

const results = new Map();

beforeAll(async () => {
  for (const [id, example] of Object.entries(EXAMPLES)) results.set(id, await run(example));
});

function exampleOf(id) {
  const { given, description } = EXAMPLES[id];
  const { report, diff } = results.get(id);
  const findings = report.findings.filter(({ rule }) => rule === id);
  const output = findings.map(formatFindingText).join("\n\n");
  return { given, diff: diff || undefined, description: description?.trimEnd(), output };
}

describe.each(RULES.map(({ id }) => id))("%s", (id) => {
  test("is reported for its example", () => {
    const rules = results.get(id).report.findings.map(({ rule }) => rule);
    expect(rules.sort()).toEqual([id, ...(EXAMPLES[id].also ?? [])].sort());
  });

  test("is silent on the twin", async () => {
    const { report } = await run({ ...EXAMPLES[id], ...EXAMPLES[id].twin });
    expect(report.findings).toEqual([]);
  });
});

test("the examples that explain prints are the real output", async () => {
  const examples = Object.fromEntries(RULES.map(({ id }) => [id, exampleOf(id)]));
  await expect(`${JSON.stringify(examples, null, 2)}\n`).toMatchFileSnapshot("../../src/rules/examples.json");
});

test("docs/rules.md is the rule list with the real output", async () => {
  const fenced = (language, text) => text && `\`\`\`\`${language}\n${text}\n\`\`\`\``;
  const sections = RULES.flatMap(({ id, explanation }) => {
    const { given, diff, description, output } = exampleOf(id);
    const told = description && `The description:\n\n${fenced("markdown", description)}`;
    return [
      `## ${id}`,
      explanation,
      `**Example.** ${given ?? ""}`.trim(),
      fenced("diff", diff),
      told,
      fenced("text", output),
    ];
  });
  const rows = RULES.map(({ id, severity, summary }) => `| [\`${id}\`](#${id}) | ${severity} | ${summary} |`);
  const page = [
    "# Rules",
    "<!-- Written by test/rules/examples.test.js from src/rules/. -->",
    "`prunecheck explain RULE` prints a rule's section. [`rules` and `ignore`](configuration.md#rules-and-ignore) change a severity or waive a finding.",
    ["| Rule | Default | Finds |", "| --- | --- | --- |", ...rows].join("\n"),
    ...sections,
  ];
  await expect(`${page.filter(Boolean).join("\n\n")}\n`).toMatchFileSnapshot("../../docs/rules.md");
});

test("explain prints a rule with its example, lists the rules, and suggests the nearest", async () => {
  const { stdout } = await prunecheck(["explain", "Data-Loss"]);
  expect(stdout).toContain("data-loss (error)");
  expect(stdout).toContain("apps/web/uploads.yaml");
  expect((await prunecheck(["explain"])).stdout.match(/^\S+/gm)).toEqual(RULES.map(({ id }) => id));
  expect(await prunecheck(["explain", "dataloss"])).toMatchObject({
    exitCode: 2,
    stderr: 'prunecheck: there is no rule "dataloss"; did you mean "data-loss"?\n',
  });
});
