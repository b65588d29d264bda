import { describe, expect, test } from "vitest";
import { checkRepository, prunecheck } from "../support/cli.js";
import { fleet } from "../support/manifests.js";
import { repository, scratchFolder, writeFiles } from "../support/repository.js";
import { block, ENTRY, PARSED } from "./descriptions.js";

const configured = {
  ".prunecheck.yaml": "changelog:\n  sections: [web]\n  sectionsFrom: modules/*\n  exempt: {labels: [skip]}\n",
  "modules/042-dns/README": "",
};

describe("changelog", () => {
  test("reads a file, by the work tree's configuration", async () => {
    const cwd = writeFiles(repository({}), {
      ...configured,
      "pr.md": block(ENTRY) + block(ENTRY.replace("dns", "dsn")),
    });
    expect(await prunecheck(["changelog", "pr.md"], { cwd })).toEqual({
      exitCode: 1,
      stdout:
        'pr.md:11: error: unknown section "dsn"; did you mean "dns"? The choices are web, dns. [changelog-invalid]\n\n1 error.\n',
      stderr: "",
    });
  });

  test("reads standard input, and needs neither a repository nor a configuration", async () => {
    expect(await prunecheck(["changelog"], { cwd: scratchFolder(), input: block(ENTRY) })).toEqual({
      exitCode: 0,
      stdout: "dns (fix): Shorten the cache.\n\nThe changelog is valid.\n",
      stderr: "",
    });
  });

  test("takes the configuration of a plain folder, and prints JSON", async () => {
    const cwd = writeFiles(scratchFolder(), configured);
    const { stdout } = await prunecheck(["changelog", "-", "--format", "json"], { cwd, input: block(ENTRY) });
    expect(JSON.parse(stdout)).toEqual({ status: "valid", entries: [PARSED], problems: [], sections: ["web", "dns"] });
  });

  test("offers an entry to fill in, unless the change is exempt", async () => {
    const options = { cwd: repository(configured), input: "Prose." };
    expect(await prunecheck(["changelog", "-"], options)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("```changes\n# Sections: web, dns\nsection: web\n"),
    });
    expect(await prunecheck(["changelog", "-", "--label", "skip"], options)).toMatchObject({
      exitCode: 0,
      stdout: 'No changelog entry is needed: the label "skip" is exempt.\n',
    });
  });

  test("takes the description of a CI job", async () => {
    const env = { GITLAB_CI: "true", CI_MERGE_REQUEST_IID: "1", CI_MERGE_REQUEST_DESCRIPTION: block(ENTRY) };
    const result = await prunecheck(["changelog", "--offline"], { cwd: repository(configured), env });
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("The changelog is valid.") });
  });

  test("cannot check a file that is missing", async () => {
    const result = await prunecheck(["changelog", "none.md"], { cwd: scratchFolder() });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/^prunecheck: none\.md: cannot read/) });
  });
});

test("check drafts a missing entry from the rendered change, and accepts its own draft", async () => {
  const cwd = repository(
    { ...fleet, ...configured },
    { "infra/namespace.yaml": null, "infra/guard.yaml": null, "infra/.keep": "" },
  );
  const withDescription = (text) =>
    checkRepository(writeFiles(cwd, { ".git/pr.md": text }), { args: ["--description-file", ".git/pr.md"] });
  const missing = await withDescription("Prose.");
  const { message } = missing.report.findings.find(({ rule }) => rule === "changelog-missing");
  const draft = message.slice(message.lastIndexOf("```changes"));
  expect(draft).toContain("summary: Update infra.\nimpact_level: high\nimpact: The upgrade removes ");
  const drafted = await withDescription(draft);
  expect(drafted.report.changelog.status).toBe("valid");
  expect(drafted.findings).toEqual(missing.findings.filter((finding) => finding !== "changelog-missing"));
});
