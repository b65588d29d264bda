import { expect, test } from "vitest";
import { refOf } from "../../src/kube/object.js";
import { labelFilter } from "../../src/kube/selector.js";
import { seeded } from "../support/random.js";
import { dns, EVERYTHING, runHook } from "./support.js";
import { objectsIn } from "./transcripts.js";

const objects = objectsIn("system");
const words = (text) => text.split(/\s+/);

/** A fault in the simulation ends as `unknown` too, but says so. */
async function expectAnAnswer(command) {
  const run = await runHook("", { container: { command }, objects, rule: EVERYTHING });
  expect(run.reason ?? "", JSON.stringify(command)).not.toMatch(/broke off/);
  return run;
}

async function resultsOf(count, makeCommand) {
  const results = new Set();
  for (let seed = 0; seed < count; seed++) results.add((await expectAnAnswer(makeCommand(seeded(seed)))).result);
  return [...results].sort();
}

const EVERY_RESULT = ["failed", "succeeded", "unknown"];
const VERBS = words("get label annotate patch delete wait apply create replace scale rollout auth describe");
const TARGETS = [["ks", "dns"], ["cm/settings"], ["ks"], ["deploy", "web"], ["ks,hr"], []];
const ARGUMENTS = [
  "",
  ...words(`dns ks/ / , - -- -n -A -l --all -f -o -ojson -oyaml -oname -owide -ojsonpath -ocustom-columns=: a=b tier- =
    __proto__=x constructor- é --overwrite --type=json --type=merge -p -p{} -p[] -p[1] -p[null] -pnull -p[{}]
    -p{"metadata":null} -p{"metadata":{"labels":[]}} -p{"kind":1} -p[{"op":"remove","path":""}] --wait=x --for=delete
    --for=jsonpath= --replicas=1 --field-selector== --sort-by=[ --timeout=1 --template={{ --ignore-not-found can-i restart`),
];
const kubectlCommand = ({ pick, below }) => [
  "kubectl",
  pick(VERBS),
  ...pick(TARGETS),
  ...Array.from({ length: below(4) }, () => pick(ARGUMENTS)),
];

test("any kubectl arguments get an answer", async () => {
  expect(await resultsOf(1200, kubectlCommand)).toEqual(EVERY_RESULT);
});

test("a dry run changes nothing", async () => {
  for (let seed = 0; seed < 400; seed++) {
    const random = seeded(seed);
    const { cluster } = await expectAnAnswer(kubectlCommand(random).toSpliced(2, 0, "--dry-run=server"));
    expect(objects.map((object) => cluster.view.get(refOf(object))?.metadata)).toEqual(objects.map((o) => o.metadata));
  }
});

test("any JSONPath gets an answer", async () => {
  const pieces =
    words(String.raw`.items .spec .metadata .name .__proto__ . .. * [*] [0] [-9] [1:] ['a'] [?(@.spec.prune==true)]
    [?(@.kind>1)] [?( ) [ ] } { }{ }{range }{end}{ " ' \ $ @ ,`);
  const command = ({ text }) => ["kubectl", "get", "ks", "-o", `jsonpath={${text(pieces, 5)}}`];
  expect(await resultsOf(600, command)).toEqual(EVERY_RESULT);
});

test("any Go template gets an answer", async () => {
  const pieces = [" ", ...words(`}}{{ }}{{end}}{{ range if else index len eq printf .items . $ $x := ( ) | "a" " 0 -`)];
  const command = ({ text }) => ["kubectl", "get", "ks", "--template", `{{${text(pieces, 6)}}}`];
  expect(await resultsOf(400, command)).toEqual(["succeeded", "unknown"]);
});

test("any selector gets an answer", async () => {
  const pieces = [" ", " in ", " notin ", ...words("tier base a/b = == != ! ( ) , < é - __proto__")];
  const command = ({ text, pick }) => ["kubectl", "get", "ks", pick(["-l", "--field-selector"]), text(pieces, 6)];
  expect(await resultsOf(600, command)).toEqual(EVERY_RESULT);
});

test("a selector holds when each of its requirements does", () => {
  for (let seed = 0; seed < 500; seed++) {
    const { pick, some } = seeded(seed);
    const labels = Object.fromEntries(some(["a", "x.org/b"]).map((key) => [key, pick(["1", "2", ""])]));
    const key = () => pick(["a", "x.org/b", "constructor"]);
    const requirement = (name = key(), value = new Map(Object.entries(labels)).get(name)) =>
      pick([
        [name, value !== undefined],
        [`!${name}`, value === undefined],
        [`${name}=1`, value === "1"],
        [`${name} != 1`, value !== "1"],
        [`${name}=`, value === ""],
        [`${name} in (1, 2)`, value === "1" || value === "2"],
        [`${name} notin (2,3)`, value !== "2"],
      ]);
    const parts = [requirement(), requirement()];
    const selector = parts.map(([text]) => text).join(pick([",", ", "]));
    expect(labelFilter(selector, Error)({ ...dns, metadata: { labels } }), selector).toBe(
      parts.every(([, holds]) => holds),
    );
  }
});
