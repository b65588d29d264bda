// Mutated custom resources and CRDs, put to prunecheck and to a real API server. PRUNECHECK_FULL=1 tries many more.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { validateCrd } from "../../src/cluster/validation/custom/crd.js";
import { validateCustomResource } from "../../src/cluster/validation/custom/resource.js";
import { parseObjects } from "../../src/kube/yaml.js";
import { seeded } from "../support/random.js";
import { recordCrdAnswers, recordResourceAnswers } from "./custom-resources/answers.js";
import { SEED } from "./support/agreement.js";
import { startApiServer } from "./support/api-server.js";

const [RESOURCES, CRDS] = process.env.PRUNECHECK_FULL === "1" ? [5000, 1000] : [300, 150];
const PATIENCE_MS = 600_000;

const read = (file) => parseObjects(readFileSync(new URL(`custom-resources/${file}`, import.meta.url), "utf8"), file);
const [ownCrds, objects] = [read("crds.yaml"), read("objects.yaml")];

let server, kubeVersion, resourceAnswers, crdAnswers;
beforeAll(async () => {
  const starting = startApiServer();
  const flux = execFileSync("flux", ["install", "--export"], { encoding: "utf8" });
  const fluxCrds = parseObjects(flux, "flux").filter(({ spec }) =>
    objects.some(({ kind }) => kind === spec?.names?.kind),
  );
  server = await starting;
  kubeVersion = (await server.request("GET", "/version")).body.gitVersion;
  const random = seeded(SEED);
  resourceAnswers = await recordResourceAnswers(server, [...ownCrds, ...fluxCrds], objects, RESOURCES, random);
  crdAnswers = await recordCrdAnswers(server, ownCrds, CRDS, random);
}, PATIENCE_MS);
afterAll(() => server?.stop());

async function compare(title, answers, validate) {
  const results = [];
  for (const { real, crd, oldCrd, ...write } of answers) {
    const problems = await validate({ ...write, kubeVersion }, crd, oldCrd);
    results.push({ write, real, ours: problems.filter(({ effect }) => effect !== "ignored") });
  }
  const refused = results.filter(({ real }) => real.status >= 300);
  const caught = refused.filter(({ ours }) => ours.length > 0);
  const wrong = results.filter(({ real, ours }) => real.status < 300 && ours.length > 0);
  console.log(
    `${title}: ${results.length} writes, ${refused.length} refused, ${caught.length} caught, ${wrong.length} false`,
  );
  expect(wrong.slice(0, 5).map((one) => JSON.stringify(one))).toEqual([]);
  // Agreement means little if nearly all writes have the same answer.
  expect(Math.min(refused.length, results.length - refused.length) / results.length).toBeGreaterThan(0.25);
  expect(caught.length / refused.length).toBeGreaterThanOrEqual(0.95);
  return caught;
}

test(
  "custom resources are refused where the server refuses them, in its words",
  async () => {
    const caught = await compare("Custom resources", resourceAnswers, validateCustomResource);
    const share = (agrees) => caught.filter(agrees).length / caught.length;
    // The server shows a value of the wrong type as Go's own data, which is not imitated.
    const inWords = ({ real, ours }) => ours.some(({ message }) => real.message.includes(message.split(", got ")[0]));
    expect(share(inWords)).toBeGreaterThan(0.9);
    expect(share(({ real, ours }) => (real.status === 422) === (ours[0].effect === "invalid"))).toBeGreaterThan(0.98);
  },
  PATIENCE_MS,
);

test("CRDs are refused where the server refuses them", () => compare("CRDs", crdAnswers, validateCrd), PATIENCE_MS);
