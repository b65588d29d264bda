// Times the committed bundle. docs/performance.md describes the options.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { baseline } from "./baseline.js";
import { CLUSTER, generate, OBJECTS_PER_UNIT } from "./generate.js";
import { median, prunecheck, startUp } from "./measure.js";

const RUNS = 5;
const SLOW_SECONDS = 10;

const text = { type: "string" };
const { values: options } = parseArgs({
  options: {
    repo: text,
    base: { ...text, default: "HEAD^" },
    head: { ...text, multiple: true, default: ["HEAD"] },
    path: text,
    plain: text,
  },
});

const folder = mkdtempSync(join(tmpdir(), "prunecheck-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const scratch = () => mkdtempSync(join(folder, "part-"));

// Each empty cache would otherwise need helm and kustomize anew.
process.env.PRUNECHECK_TOOLS_DIR ??= scratch();
prunecheck(["tools", "install"], { cache: scratch() });

function show(what, { seconds, mebibytes }, ...ratios) {
  const memory = mebibytes ? `${mebibytes.toFixed(0)} MiB` : "";
  const compared = ratios.map(([other, name]) => `${(seconds / other.seconds).toFixed(3)} x ${name}`);
  console.log(`${what.padEnd(52)} ${seconds.toFixed(3).padStart(8)} s ${memory.padStart(9)}  ${compared.join(", ")}`);
}

const checker = (cwd, base, cache) => (head) =>
  prunecheck(["check", "--offline", "--base", base, "--head", head], { cwd, cache });

/** The first run fills `cache`. A slow one is steady enough, and a quick one is repeated. */
function checkCold(cwd, base, head, cache) {
  const first = checker(cwd, base, cache)(head);
  return first.seconds > SLOW_SECONDS ? first : median(RUNS, () => checker(cwd, base, scratch())(head));
}

function benchGenerated(units, smaller) {
  const [repo, cache] = [scratch(), scratch()];
  generate(repo, units, RUNS + 1);
  const check = checker(repo, "main", cache);
  const cold = checkCold(repo, "main", `change-${RUNS}`, cache);
  const warm = median(RUNS, (index) => check(`change-${index}`));
  const title = `${units} units, ${units * OBJECTS_PER_UNIT} objects`;
  const other = smaller ?? baseline({ repo, base: "main", head: "change-0", path: CLUSTER }, { scratch, cache });
  if (!smaller) show(other.name, other);
  show(`${title}, empty cache`, cold, [other.cold ?? other, other.name]);
  show(`${title}, warm, one file changed`, warm, [other.warm ?? other, other.name]);
  return { name: `${units} units`, cold, warm };
}

function benchReal({ base, head: heads, ...rest }) {
  const [repo, cache] = [resolve(process.env.INIT_CWD ?? ".", rest.repo), scratch()];
  const check = checker(repo, base, cache);
  const rows = heads.flatMap((head, index) => [
    index === 0 ? [`${head}, empty cache`, checkCold(repo, base, head, cache)] : [`${head}, base cached`, check(head)],
    [`${head} again`, median(RUNS, () => check(head))],
  ]);
  const other = baseline({ ...rest, repo, base, head: heads[0] }, { scratch, cache });
  show(other.name, other);
  for (const [what, result] of rows) show(what, result, [other, other.name]);
}

if (options.repo) {
  benchReal(options);
} else {
  const { bare, version } = startUp();
  show("node -e 0", bare);
  show("--version", version, [bare, "node -e 0"]);
  benchGenerated(1000, benchGenerated(100));
}
