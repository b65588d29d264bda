import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { newestMatch } from "../../src/sources/version-range.js";
import { chart } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { scratchFolder, writeFiles } from "../support/repository.js";

const newest = (versions, range) => newestMatch(versions, range, (version) => version);

test("takes the exact spelling, else the newest in the range", () => {
  const versions = ["1.2.0", "v1.10.0", "1.9.0", "2.0.0-rc.1", "latest", "3.0"];
  expect(["", "1.x", "<1.10", ">=1.0.0-0", "latest", "1.10.0", "4"].map((range) => newest(versions, range))).toEqual([
    "v1.10.0",
    "v1.10.0",
    "1.9.0",
    "2.0.0-rc.1",
    "latest",
    "v1.10.0",
    undefined,
  ]);
  expect(() => newest(versions, "newest")).toThrow('"newest" is not a version range');
});

test("a version may have leading zeros", () => {
  const versions = ["2025.02.03", "v2025.10.01", "2025.9.0", "2026.01.00-rc.1"];
  const ranges = ["", "<2025.03", "2025.2.3", ">=2025.1.0-0"];
  expect(ranges.map((range) => newest(versions, range))).toEqual([1, 0, 0, 3].map((index) => versions[index]));
});

test("agrees with Helm's semverCompare on generated ranges", () => {
  const random = seeded(3);
  const number = () => random.below(3);
  const full = () => `${number()}.${number()}.${number()}${random.pick(["", "", "", "-0", "-rc.1"])}`;
  const loose = () =>
    random.pick([
      full(),
      full(),
      `v${full()}`,
      `${number()}`,
      `${number()}.${number()}`,
      `${number()}.x`,
      `${number()}.${number()}.*`,
    ]);
  const bound = () => random.pick(["", "=", "!=", ">", "<", ">=", "<=", "=>", "~", "~>", "^", ">= "]) + loose();
  const group = () =>
    random.pick([
      bound(),
      bound(),
      `${bound()}, ${bound()}`,
      `${bound()} ${bound()}`,
      `${loose()} - ${loose()}`,
      "*",
      "x.x",
      "*-0",
    ]);
  const cases = Array.from({ length: 3000 }, () => [random.chance(0.8) ? group() : `${group()} || ${group()}`, full()]);

  const template = `answers: "{{ range .Values.cases }}{{ if semverCompare (index . 0) (index . 1) }}y{{ else }}n{{ end }}{{ end }}"`;
  const cwd = writeFiles(
    scratchFolder(),
    chart("probe", { "a.yaml": template }, { values: JSON.stringify({ cases }) }),
  );
  const [, answers] = /answers: "(\w+)"/.exec(execFileSync("helm", ["template", "probe"], { cwd, encoding: "utf8" }));
  expect(cases.filter(([range, version], index) => (newest([version], range) ? "y" : "n") !== answers[index])).toEqual(
    [],
  );
});
