// Seeded jq programs, run by the real jq and by the simulated one. Errors are compared, their texts are not.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { compile } from "../../../src/hooks/jq/functions.js";
import { Unfollowable } from "../../../src/hooks/program.js";
import { seeded } from "../../support/random.js";

const PROGRAMS = 1500;
const INPUT = {
  items: [
    { name: "dns", labels: { "x.org/tier": "base" }, needs: null, count: 2, on: true },
    { name: "web-app", labels: {}, needs: [{ name: "dns" }, { name: "db" }], count: 0, on: false },
  ],
  kind: "List",
};

const STARTS = [".items", ".items[]", ".items[0]", ".items[].name", ".items[1].needs", ".kind", ".none", "."];
const STEPS =
  String.raw`.name  .labels  .needs  .count  .on  .[]  .[]?  .name?  .[0]  .[-1]  .[1:]  .["x.org/tier"]  .needs[].name
length  keys  type  not  values  add  sort  unique  first  last  any  all  tostring  tojson  to_entries  ascii_upcase
has("name")  index("dns")  contains("d")  contains(["dns"])  startswith("d")  test("^D|app$";"i")  split("-")  join(",")
sub("(?<x>[a-d])";"<\(.x)>")  IN("dns", 2)  sort_by(.count)  group_by(.on)  unique_by(.on)  min_by(.count)  del(.name)  del(.[0])
with_entries(select(.key != "on"))  @base64  @tsv  {name}  "dns"  1  null  []`.split(/\s\s|\n/);

function program(random, depth = 2) {
  const { pick } = random;
  if (depth === 0) return pick(STEPS);
  const inner = () => program(random, random.below(depth));
  const both = (sign) => `((${inner()}) ${sign} (${inner()}))`;
  return pick([
    inner,
    () => `${inner()} | ${inner()}`,
    // Not `any` or `all`, whose treatment of errors and empty results changed in jq 1.7.
    () => `${pick(["select", "map"])}(${inner()})`,
    () => both(pick(["==", "!=", "<", "+", "-", "and", "or", "//", ","])),
    () => `[${inner()}]`,
    () => `{a: (${inner()}), b: (${inner()})}`,
    () => `"<\\(${inner()})|\\(${inner()})>"`,
    () => `if ${inner()} then ${inner()} else ${inner()} end`,
    () => `((${inner()}) as $x | [$x, (${inner()})])`,
    () => `(${pick([".name", ".labels.new", ".needs[0].name"])} ${pick(["=", "+=", "//="])} (${inner()}))`,
  ])();
}

function simulated(text) {
  try {
    return Array.from(compile(text, {}, {}, () => {})(INPUT), ({ value }) => value)[0];
  } catch (error) {
    if (error instanceof Unfollowable) return "unknown";
    throw error;
  }
}

test("the simulated jq agrees with the real one", () => {
  const programs = Array.from({ length: PROGRAMS }, (_, seed) => {
    const random = seeded(seed);
    return `(try [${random.pick(STARTS)} | ${program(random)}] catch "error")`;
  });
  const options = { input: JSON.stringify(INPUT), encoding: "utf8" };
  const real = [];
  for (let start = 0; start < PROGRAMS; start += 100) {
    const batch = programs.slice(start, start + 100).join(",\n");
    real.push(...JSON.parse(execFileSync("jq", [`[${batch}]`], options)));
  }
  const answers = programs.map((text, index) => ({ text, ours: simulated(text), real: real[index] }));
  const decided = answers.filter(({ ours }) => ours !== "unknown");
  expect(decided.filter(({ ours, real }) => JSON.stringify(ours) !== JSON.stringify(real))).toEqual([]);
  expect(decided.length).toBeGreaterThan(PROGRAMS * 0.95);
  expect(real.filter((answer) => answer !== "error").length).toBeGreaterThan(PROGRAMS / 4);
});
