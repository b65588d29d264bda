import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { projectFile } from "../support/ci-jobs.js";

const action = parse(projectFile("action.yml"));
const component = parseAllDocuments(projectFile("templates/prunecheck.yml"))[0].toJS().spec;

test.each([
  ["docs/github.md", "Inputs", action.inputs],
  ["docs/github.md", "Outputs", action.outputs],
  ["docs/gitlab.md", "Inputs of the component", component.inputs],
])("%s lists what is declared, under %s", (page, heading, declared) => {
  const section = projectFile(page).split(`\n## ${heading}\n`)[1].split("\n## ")[0];
  const listed = section.match(/^\|[^|]+/gm).flatMap((cell) => cell.match(/(?<=`)[\w-]+(?=`)/g) ?? []);
  expect(listed).toEqual(Object.keys(declared));
});
