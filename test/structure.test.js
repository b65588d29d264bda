import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "..", "src");

/** The first circle in a map from each file to those that it imports. */
function circleIn(imports) {
  const cleared = new Set();
  const search = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    for (const next of cleared.has(file) ? [] : (imports.get(file) ?? [])) {
      const circle = search(next, [...path, file]);
      if (circle) return circle;
    }
    cleared.add(file);
  };
  return [...imports.keys()].reduce((circle, file) => circle ?? search(file, []), undefined);
}

test("no source file imports itself by way of others, not even for a type", () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const importsOf = (file) =>
    Array.from(readFileSync(join(SOURCE, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g), ([, path]) =>
      join(dirname(file), `${path}.ts`),
    );
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  expect(circleIn(imports)).toBeUndefined();
  expect(circleIn(imports.set("support/errors.ts", ["check.ts"]))).toContain("support/errors.ts");
});
