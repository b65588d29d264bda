import { describe, expect, test } from "vitest";
import { draftEntry, templateEntry } from "../../src/changelog/draft.ts";
import { seeded } from "../support/random.js";
import { block, ENTRY, PARSED, validate } from "./descriptions.js";

const entriesOf = async (...given) => {
  const { result, problems } = await validate(...given);
  expect({ status: result.status, problems }).toEqual({ status: "valid", problems: [] });
  return result.entries;
};

describe("a valid entry", () => {
  test.each(
    Object.entries({
      "as it is": block(ENTRY),
      "with CRLF and a BOM": `\uFEFF\`\`\`changes\r\n${ENTRY.replaceAll("\n", "\r\n")}\r\n\`\`\``,
      "with no-break spaces": block(ENTRY.replaceAll(" ", "\u00a0")),
      "between tildes": `~~~changes\n${ENTRY}\n~~~`,
      "in a list item": `- Entry:\n${block(ENTRY).replace(/^/gm, "  ")}`,
      "in a folded part": `<details><summary>Entries</summary>\n\n${block(ENTRY)}\n</details>`,
      "without a closing fence": `\`\`\`changes\n${ENTRY}`,
      "with the older names": block("module: dns\ntype: fix\ndescription: Shorten the cache."),
      "with empty fields and documents": block(`---\n${ENTRY}\nimpact:\nimpact_level:\n---\n# Nothing.`),
      "with a key of another tool": block(`${ENTRY}\npull_request: 12`),
      "after a template in a comment": `<!--\n${block("section: <name>")}-->\n${block(ENTRY)}`,
    }),
  )("is read %s", async (_, text) => expect(await entriesOf(text)).toEqual([PARSED]));

  test("keeps every value as it was typed", async () => {
    expect(await entriesOf(block("section: no\ntype: docs\nsummary: 1.10\nnote: null"), { sections: [] })).toEqual([
      { sections: ["no"], type: "docs", summary: "1.10", impactLevel: "default", impact: "null" },
    ]);
  });

  test("may be one of several, in one block or more", async () => {
    const both = { ...PARSED, sections: ["dns", "dashboard"] };
    const text = block(`${ENTRY}\n---\n${ENTRY.replace("dns", "dns, dashboard")}`);
    expect(await entriesOf(text + block(ENTRY.replace("dns", "[dns, dashboard]")))).toEqual([PARSED, both, both]);
  });

  test("takes the level that each of its sections forces", async () => {
    expect(await entriesOf(block(`${ENTRY.replace("dns", "ci, dns")}\nimpact_level: high\nimpact: Restarts.`))).toEqual(
      [
        { ...PARSED, sections: ["ci"], impactLevel: "low", impact: "Restarts." },
        { ...PARSED, impactLevel: "high", impact: "Restarts." },
      ],
    );
  });
});

test.each([
  [
    ENTRY.replace("dns", "dashbord"),
    4,
    /^unknown section "dashbord"; did you mean "dashboard"\? The choices are dns, /,
  ],
  [ENTRY.replace("fix", "fix | feature"), 5, /^unknown type .* The choices are fix, feature, chore, docs\.$/],
  [ENTRY.replace("fix", "Fix"), 5, /did you mean "fix"/],
  [`${ENTRY}\nimpact_level: hihg`, 7, /did you mean "high"/],
  [`${ENTRY}\nimpact_level: high`, 7, /^impact_level is high, so the entry needs "impact"/],
  [ENTRY.replace("dns", "storage"), 4, /^the section "storage" forces impact_level high/],
  [`${ENTRY}\n---\nsection: dns\ntype: fix`, 8, /^the entry needs "summary"/],
  [ENTRY.replace("summary", "sumary"), 6, /^unknown key "sumary"; did you mean "summary"\?$/],
  [`${ENTRY}\n${ENTRY}`, 7, /^section is given twice; put "---" between entries$/],
  [`${ENTRY} Note: later`, 6, /^invalid YAML: .* Put quotes around/],
  [ENTRY.replace("Shorten the cache.", "[cache]"), 6, /^summary must be plain text/],
  [ENTRY.replace("Shorten the cache.", "<one line>"), 6, /placeholder/],
  ["- section: dns", 4, /^an entry is a set of "key: value" lines/],
  ["", 3, /^the block is empty/],
])("%j has one problem, on line %i", async (body, line, message) => {
  expect(await validate(block(body))).toMatchObject({
    result: { status: "invalid" },
    problems: [{ kind: "invalid", line, message: expect.stringMatching(message) }],
  });
});

test.each([
  ["Just prose.", "no changelog entry. An entry stands between"],
  [`Entries\n\n${ENTRY}`, "Line 3 looks like one, but it is not inside a fenced block"],
  [`<!--\n${block(ENTRY)}-->`, "is inside an HTML comment"],
  [block(ENTRY).replace("changes", "yaml"), 'whose language is not "changes"'],
  [`\`\`\`\`markdown\n${block(ENTRY)}\`\`\`\``, 'whose language is not "changes"'],
  [block(ENTRY).replace(/^/gm, "    "), "is indented"],
  [block(ENTRY).replace(/^/gm, "> "), "is inside a quotation"],
  [`<details>\n\`\`\`changes\n${ENTRY}\n\`\`\``, "leave an empty line before the fence"],
])("%j has no entry, and is told why", async (text, reason) => {
  expect(await validate(text)).toMatchObject({
    result: { status: "missing", entries: [] },
    problems: [{ kind: "missing", message: expect.stringContaining(reason) }],
  });
});

test("sections come from folders, without their numbers", async () => {
  const files = { "modules/002-dns/a": "", "modules/ci/a": "", "modules/README": "", "ee/x/modules/3scale/a": "" };
  const settings = { sections: ["ci:low"], sectionsFrom: ["./modules/*/", "ee/**/modules/*"] };
  expect(await validate(block(ENTRY), settings, files)).toMatchObject({
    result: { status: "valid" },
    sections: ["3scale", "dns", "ci"],
  });
  expect((await validate(block(ENTRY.replace("dns", "README")), settings, files)).result.status).toBe("invalid");
});

test("folder globs that match nothing do not let every section pass", async () => {
  await expect(validate(block(ENTRY), { sections: [], sectionsFrom: ["moduls/*"] })).rejects.toThrow(
    'changelog.sectionsFrom matches no folder: "moduls/*"',
  );
});

test.each([
  [{ text: "", author: "Renovate[bot]" }, "exempt"],
  [{ text: "", author: "release-robot" }, "exempt"],
  [{ text: "", author: "renovate" }, "missing"],
  [{ text: "", labels: ["bug", "no-changelog"] }, "exempt"],
  [{ text: "", labels: ["bug"] }, "missing"],
  [undefined, "skipped"],
  [{ text: "Prose that is cu", truncated: true }, "skipped"],
  [{ text: "```changes\nsection: d", truncated: true }, "skipped"],
  [{ text: `${block(ENTRY)}\`\`\`changes\nsection: d`, truncated: true }, "valid"],
])("%j is %s", async (description, status) => {
  const { result, note } = await validate(description);
  expect(result.status).toBe(status);
  expect(note === undefined).toBe(status === "missing");
});

describe("a draft", () => {
  const units = (names) => ({ added: [], removed: names.map((name) => ({ name })), changed: [{ name: "root" }] });

  test("names the section, the units and the impact", async () => {
    const draft = draftEntry({
      sections: ["dashboard", "dns"],
      units: units(["coredns"]),
      highImpact: ["Namespace/a"],
    });
    expect(await entriesOf(draft)).toEqual([
      {
        sections: ["dns"],
        type: "chore",
        summary: "Remove coredns; update root.",
        impactLevel: "high",
        impact: "The upgrade removes Namespace/a.",
      },
    ]);
  });

  test("is valid whatever the units are called", async () => {
    const random = seeded(1);
    const pieces = ["```", "\n", "---", ": ", "#", "'", '"', "a", "é", "*", "<", " ", ">", "\u00a0", "%"];
    for (let round = 0; round < 100; round++) {
      const [name, fact] = [`a${random.text(pieces, 6)}`, `a${random.text(pieces, 6)}`];
      const draft = draftEntry({ sections: [], units: units([name]), highImpact: [fact] });
      expect(await entriesOf(draft, { sections: [] }), draft).toHaveLength(1);
    }
  });

  test("respects the levels that sections force", async () => {
    const { sections, result } = await validate("");
    const draft = (name, highImpact) =>
      entriesOf(draftEntry({ ...result, sections, units: units([name]), highImpact }));
    expect(await draft("storage", [])).toMatchObject([{ sections: ["storage"], impactLevel: "high" }]);
    expect(await draft("ci", [])).toMatchObject([{ sections: ["ci"], impactLevel: "low" }]);
    expect(await draft("ci", ["Namespace/ci"])).toMatchObject([{ sections: ["dns"], impactLevel: "high" }]);
  });

  test("made from nothing is not valid until it is filled in", async () => {
    expect((await validate(templateEntry(["dns", "ci"]))).problems).toMatchObject([
      { message: expect.stringContaining("placeholder") },
    ]);
    await entriesOf(templateEntry(["dns", "ci"]).replace(/<.*>/, "Done."));
  });
});

describe("bad input", () => {
  const pieces = [
    ...["```changes\n", "```\n", "~~~", "---\n", "...\n", "<!--", "-->", "> ", "- ", "    ", "\n", "\r\n", "\t", "\0"],
    ...["section: ", "type: ", "summary: ", "impact_level: high\n", "dns", "fix", `${ENTRY}\n`, "__proto__: ", "? "],
    ...["&a ", "*a", "<<: ", "!!set ", "!!binary ", "[", "]", "{", "}", '"', "'", "|\n", "%YAML", "#", ",", "\ud800"],
  ];

  test("any text gets a verdict, with lines that it has, and the same one under CRLF", async () => {
    const random = seeded(7);
    const statuses = new Set();
    for (let round = 0; round < 1500; round++) {
      const text = random.pick(["", "```changes\n", `\`\`\`changes\n${ENTRY}`]) + random.text(pieces, 12);
      const verdict = await validate(text);
      statuses.add(verdict.result.status);
      expect(verdict.problems.length === 0, text).toBe(verdict.result.status === "valid");
      for (const { line = 1 } of verdict.problems) {
        expect(line >= 1 && line <= text.split("\n").length, text).toBe(true);
      }
      expect(await validate(text.replace(/\r?\n/g, "\r\n")), text).toEqual(verdict);
    }
    expect([...statuses].sort()).toEqual(["invalid", "missing", "valid"]);
  });

  test.each([
    ["deep nesting", block(`section: ${"[".repeat(20_000)}`), 1],
    ["an alias bomb", block(`a: &a [x, x]\nb: &b [*a, *a, *a]\nsection: *b\ntype: fix`), 1],
    ["deep nesting again and again", block(`section: ${"[{a: ".repeat(1500)}\n---\n`.repeat(8)), 1],
    ["a huge block", block("#".repeat(70_000)), 1],
    ["thousands of mistakes", block("type: x\n---\n".repeat(2000)), 20],
  ])("%s is invalid, in few words", async (_, text, count) => {
    const { result, problems } = await validate(text);
    expect([result.status, problems.length]).toEqual(["invalid", count]);
  });

  test("more text than any forge allows is refused", async () => {
    await expect(validate("a".repeat(2 ** 20 + 1))).rejects.toThrow("the description is longer than");
  });
});
