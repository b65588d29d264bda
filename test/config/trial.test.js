import { expect, test } from "vitest";
import { parse } from "yaml";
import { matchesObject } from "../../src/config/pattern.ts";
import { patternProblem } from "../../src/config/pattern-problem.ts";
import { configSchema } from "../../src/config/schema.ts";
import { LOOSENINGS } from "../../src/rules/shared/loosened-settings.ts";

const schema = configSchema(["a"]);
const loosenings = (...texts) => {
  const [before, after] = texts.map((text) => schema.parse(parse(`{${text}}`)));
  return Object.values(LOOSENINGS).flatMap((compare) => compare(before, after).map(([message]) => message));
};
const waiver = (fields) => `ignore: [{rule: a, reason: b, ${fields}}]`;

test.each([
  ["", "sources: {GitRepository/a/b: skip}", "skips the source"],
  ["kubeVersion: '1.30'", "kubeVersion: '1.9'", "lowers kubeVersion"],
  ["fluxVersion: '2.8'", "fluxVersion: '2.7.9'", "lowers fluxVersion"],
  ["upgradeFrom: [v1, v2]", "upgradeFrom: [v2]", "upgrade from v1"],
  ["protect: [{objects: [A/b, A/c]}]", "protect: [{object: A/b, message: New.}]", "drops A/c"],
  ["protect: [{object: A/b}]", "protect: [{object: A/b, selector: {matchLabels: {a: b}}}]", "drops A/b"],
  ["expect: [{object: A/b, present: true}]", "", "entry of expect"],
  ["changelog: {sections: ['a:high']}", "changelog: {sections: [a]}", "lowers the impact"],
  ["changelog: {sections: [a]}", "changelog: {}", "any changelog section"],
  ["descriptionVariants: {aliases: {a: b}}", "descriptionVariants: {}", "no longer reads a"],
  [waiver("until: 2030-01-01"), waiver("until: 2031-01-01"), "waives a"],
  [waiver("object: A/b"), waiver(""), "waives a"],
  [waiver("variants: [x]"), waiver("variants: [x, y]"), "waives a"],
])("from {%s} to {%s} loosens the check, and the way back does not", (before, after, says) => {
  expect(loosenings(before, after)).toEqual([expect.stringContaining(says)]);
  expect(loosenings(after, before)).toEqual([]);
});

test.each([
  ["GitRepository/a/b: self", "", "no longer maps"],
  ["", "GitRepository/a/b: self", "maps the source GitRepository/a/b to self"],
  ["", "GitRepository/a/b: archive", "maps the source GitRepository/a/b to archive"],
  ["'**': x", "GitRepository/a/b: self, '**': x", "maps the source GitRepository/a/b to self"],
  ["GitRepository/a/b: self, '**': skip", "'**': skip, GitRepository/a/b: self", "reorders sources"],
])("sources from {%s} to {%s}", (before, after, says) => {
  expect(loosenings(`sources: {${before}}`, `sources: {${after}}`)).toEqual([expect.stringContaining(says)]);
});

const OBJECTS = [
  { group: "", kind: "PersistentVolumeClaim", namespace: "shop", name: "data" },
  { group: "", kind: "Namespace", name: "shop" },
  { group: "example.org", kind: "Database", namespace: "shop", name: "orders" },
];

test.each([
  ["PersistentVolumeClaim/*", ["data"]],
  ["PersistentVolumeClaim", ["data"]],
  ["pvc/shop/d*", ["data"]],
  ["pvc/mail/*", []],
  ["{PersistentVolumeClaim,Database}/*", ["data", "orders"]],
  ["{Namespace,PersistentVolumeClaim}/shop", ["shop"]],
  ["Endpoint/shop", []],
  ["Database/orders", ["orders"]],
  ["Database/shop", []],
  ["Database.example.org/**", ["orders"]],
  ["Database.example.com/**", []],
  ["Namespace/*/shop", ["shop"]],
  ["*/*", ["shop"]],
  ["*/shop/*", ["data", "orders"]],
  ["Database/shop/or(secret)", ["orders"]],
])("the pattern %s", (pattern, names) => {
  expect(patternProblem(pattern)).toBeUndefined();
  expect(OBJECTS.filter((ref) => matchesObject(pattern, ref)).map(({ name }) => name)).toEqual(names);
});

test.each([
  ["protect: [{objects: [PersistentVolumeClaim/shop]}]", '"PersistentVolumeClaim/shop/*"'],
  ["protect: [{object: PersistentVolumeClam/**}]", '"PersistentVolumeClaim/**"'],
  ["protect: [{object: Namespace/shop/*}]", '"*/shop/*"'],
  ["protect: [{object: Secret/shop/}]", '"Secret/shop/**"'],
  ["protect: [{object: Secret/.*}]", '"Secret/*"'],
  ["expect: [{object: apps/v1/Deployment/shop/web, absent: true}]", "Kind/namespace/name"],
  [waiver("object: shop/data"), "Kind/namespace/name"],
  ["sources: {flux-system: self}", "GitRepository"],
  ["sources: {GitRepository/flux-system: self}", '"GitRepository/*/flux-system"'],
])("%s is refused", (text, spelling) => {
  expect(schema.safeParse(parse(text)).error.issues).toMatchObject([{ message: expect.stringContaining(spelling) }]);
});
