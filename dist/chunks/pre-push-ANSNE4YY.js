import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  attempt,
  commitOrNothing
} from "./chunk-OGFTERNP.js";
import "./chunk-LOVOGVWH.js";
import {
  Git
} from "./chunk-VETKAAJE.js";
import "./chunk-HRQQRD57.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-V62VZZNX.js";
import "./chunk-E7VT4ZCL.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/forges/pre-push.ts
import { text } from "node:stream/consumers";
async function readUpdates(env, stdin) {
  const pushed = env.PRE_COMMIT_TO_REF || env.PRE_COMMIT_LOCAL_BRANCH;
  if (pushed) return [{ name: env.PRE_COMMIT_REMOTE_BRANCH || pushed, pushed, previous: env.PRE_COMMIT_FROM_REF }];
  if (env.PRE_COMMIT || stdin.isTTY) return [{ name: "HEAD", pushed: "HEAD", previous: void 0 }];
  const lines = (await text(stdin)).split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.map(parseUpdate);
}
function parseUpdate(line) {
  const [, pushed, name, previous] = / ([0-9a-f]{40,64}) (\S+) ([0-9a-f]{40,64})$/.exec(line) ?? [];
  if (name === void 0) throw new CheckError(`standard input is not what git gives a pre-push hook: ${line}`);
  return { name, pushed: commitOrNothing(pushed), previous: commitOrNothing(previous) };
}
async function planPush(repository, updates, options) {
  const target = options.target ?? await attempt(repository.defaultBranch(options.remote));
  const planned = /* @__PURE__ */ new Map();
  const steps = [];
  for (const update of updates) {
    const { name } = update;
    const pair = await pairFor(repository, update, target, options.remote);
    if (typeof pair === "string") {
      steps.push({ name, skipped: pair });
      continue;
    }
    const same = planned.get(pair.base + pair.head);
    if (same === void 0) planned.set(pair.base + pair.head, name);
    steps.push(same === void 0 ? { name, ...pair } : { name, skipped: `it is the same change as ${same}` });
  }
  return steps;
}
async function pairFor(repository, { name, pushed, previous }, target, remote = "origin") {
  if (pushed === void 0) return "it is being deleted";
  const git = new Git(repository.root, true);
  const head = await git.answer(["rev-parse", "--verify", "--quiet", "--end-of-options", `${pushed}^{commit}`]);
  if (head === void 0) return "it does not name a commit";
  const branch = name.replace(/^refs\/heads\//, "");
  const movesTarget = target instanceof CheckError || [name, branch, `${remote}/${branch}`, `origin/${branch}`].includes(target);
  const tip = movesTarget && previous !== void 0 ? await attempt(repository.resolve(previous)) : void 0;
  if (typeof tip === "string") return { base: tip, head };
  if (target instanceof CheckError) return target.reason;
  const base = await attempt(repository.mergeBase(await repository.resolve(target), head));
  if (base === head) return `it adds nothing to ${target}`;
  if (typeof base === "string") return { base, head };
  if (await git.answer(["rev-parse", "--is-shallow-repository"]) === "true") throw base;
  return `it shares no history with ${target}`;
}
export {
  planPush,
  readUpdates
};
