import { beforeAll, expect, test } from "vitest";
import { prunecheck } from "../support/cli.js";
import { configMap, deployment, fleet } from "../support/manifests.js";
import { repository } from "../support/repository.js";

const side = (n) => ({
  "apps/web/all.yaml": [
    deployment("web/web", {
      container: { image: `web:1.${n}` },
      spec: { replicas: n },
      fields: { labels: { "helm.sh/chart": `web-${n}`, "example.org/team": `t${n}` } },
    }),
    configMap("web/dashboard", { data: { a: `${n}` } }),
  ],
});

let cwd;
beforeAll(() => {
  const config = "diff:\n  skipKinds: [ConfigMap]\n  skipFields: [Deployment:spec.replicas, Service:metadata]\n";
  cwd = repository({ ...fleet, ".prunecheck.yaml": config, ...side(1) }, side(2));
});

const run = (...args) => prunecheck([...args, "--base", "main", "--offline"], { cwd });

async function shown(...args) {
  const { diffs, folded = [] } = JSON.parse((await run(...args, "--format", "json")).stdout);
  const keys = diffs.flatMap(({ patch }) => patch.match(/(?<=^\+[ -]*)[\w./]+(?=:)/gm));
  return { keys, folded: folded.reduce((sum, { changes }) => sum + changes, 0) };
}

test.each([
  [["diff"], ["example.org/team", "image"], 3],
  [["diff", "--no-fold"], ["a", "example.org/team", "helm.sh/chart", "replicas", "image"], 0],
  [["diff", "--field", "**.containers[web].image,spec.replicas"], ["replicas", "image"], 0],
  [["check", "--diffs", "--skip-kind", "ConfigMap", "--skip-field", '**.labels["example.org/*"]'], ["image"], 3],
])("%j shows %j and folds %i", async (args, keys, folded) => {
  expect(await shown(...args)).toEqual({ keys, folded });
});

test("the reader is told what is folded and how to see it", async () => {
  const words = /3 changes in 2 objects are folded; \S*no\S+fold\S* shows them/;
  expect((await run("diff")).stdout).toMatch(words);
  expect((await run("check", "--format", "markdown")).stdout).toMatch(words);
});

test("a path that cannot be read is refused", async () => {
  const { exitCode, stderr } = await run("diff", "--skip-field", "spec..replicas");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("a field path such as")]);
});
