import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MAX_PUSHED_COMMITS,
  allPages,
  isRefusal,
  withRetries
} from "./chunk-F6IWDMI2.js";
import {
  formatOutput
} from "./chunk-SOXDMUO6.js";
import {
  GITHUB_COMMENT_BYTES
} from "./chunk-JPAIFDMW.js";
import {
  Repository,
  digest,
  flagAt,
  listAt,
  textAt,
  valueAt
} from "./chunk-6WIIXXND.js";
import {
  CheckError,
  messageOf
} from "./chunk-3PIFTTRJ.js";

// src/forges/github/forge.ts
import { readFileSync } from "node:fs";

// src/forges/merged-texts.ts
function listOf(api, path, filter) {
  return withRetries(async () => {
    const items = [];
    for await (const item of allPages(api, path, filter)) items.push(item);
    return items;
  });
}
async function readMerged(api, requests) {
  const texts = [];
  const seen = /* @__PURE__ */ new Set();
  try {
    for await (const request of requests) {
      if (seen.has(request.name)) continue;
      seen.add(request.name);
      texts.push({ place: `the description of ${request.name}`, text: request.description });
      texts.push(...await messagesOf(api, request));
    }
    return { texts };
  } catch (failure) {
    return { texts, failure };
  }
}
async function messagesOf(api, { name, commitsPath }) {
  const commits = await listOf(api, commitsPath).catch((error) => {
    if (isRefusal(error)) return [];
    throw error;
  });
  return commits.map((commit) => ({
    place: `commit ${(textAt(commit, "sha") ?? textAt(commit, "id") ?? "").slice(0, 8)} of ${name}`,
    text: textAt(commit, "commit", "message") ?? textAt(commit, "message") ?? ""
  }));
}

// src/forges/github/merged-requests.ts
async function* queuedRequests(api, repository, group, commits) {
  const numbers = [
    /\/pr-(\d+)-[0-9a-f]+$/.exec(textAt(group, "head_ref") ?? "")?.[1],
    ...commits.map(({ message }) => /^(?:Merge pull request #|.*\(#(?=\d+\)(?:\n|$)))(\d+)/.exec(message)?.[1])
  ];
  for (const number of new Set(numbers.filter((it) => it !== void 0))) {
    const { data } = await withRetries(() => api("GET", `/repos/${repository}/pulls/${number}`));
    yield requestOf(repository, number, data);
  }
}
async function* pushedRequests(api, repository, commits) {
  for (const { id } of commits) {
    for (const pull of await listOf(api, `/repos/${repository}/commits/${id}/pulls`)) {
      if (textAt(pull, "merged_at")) yield requestOf(repository, String(Number(valueAt(pull, "number"))), pull);
    }
  }
}
var requestOf = (repository, number, pull) => ({
  name: `pull request ${number}`,
  description: textAt(pull, "body") ?? "",
  commitsPath: `/repos/${repository}/pulls/${number}/commits`
});

// src/forges/refs.ts
async function refsOf(forge, { cwd, offline }) {
  const repository = await Repository.open(cwd, { offline });
  try {
    const refs = await forge.refs(repository);
    return refs && { target: forge.target, ...refs };
  } finally {
    repository.close();
  }
}
function commitOrNothing(id) {
  return id && !/^0+$/.test(id) ? id : void 0;
}
function attempt(work) {
  return work.catch((error) => {
    if (error instanceof CheckError) return error;
    throw error;
  });
}
async function exactPair(repository, base, head, advice) {
  const found = await attempt(repository.resolve(base));
  if (found instanceof CheckError) throw new CheckError(`${found.reason}
${advice}`);
  return { base: found, head, exactBase: true };
}
async function pushRefs(repository, push, { warn }) {
  const { after: head, branch, defaultBranch } = push;
  const before = commitOrNothing(push.before);
  const isDefault = defaultBranch === void 0 || branch === defaultBranch;
  if (before && branch !== void 0 && (isDefault || push.isProtected)) {
    const base2 = await attempt(repository.resolve(before));
    if (!(base2 instanceof CheckError)) return { base: base2, head, exactBase: true };
    const [parent = head] = await repository.parents(head);
    warn(`Only the last commit of the push is checked: ${base2.reason}`);
    return { base: parent, head, exactBase: true };
  }
  const base = defaultBranch === void 0 ? await repository.defaultBranch() : `origin/${defaultBranch}`;
  return { base, head, exactBase: false };
}

// src/forges/github/refs.ts
var ADVICE = 'Give actions/checkout "fetch-depth: 0", so that nothing has to be fetched afterwards.';
async function githubRefs(repository, env, event, context) {
  const tip = textAt(event, "pull_request", "head", "sha");
  if (tip) return pullRequestRefs(repository, tip, env, event);
  const [base, head] = ["base_sha", "head_sha"].map((side) => textAt(event, "merge_group", side));
  if (base && head) return exactPair(repository, base, head, ADVICE);
  const after = textAt(event, "after");
  if (env.GITHUB_EVENT_NAME !== "push" || !after) return void 0;
  if (flagAt(event, "deleted")) return { base: "HEAD", head: "HEAD", exactBase: true };
  const ref = textAt(event, "ref") ?? env.GITHUB_REF ?? "";
  const push = {
    before: textAt(event, "before"),
    after,
    branch: ref.startsWith("refs/tags/") ? void 0 : ref.replace(/^refs\/heads\//, ""),
    defaultBranch: textAt(event, "repository", "default_branch"),
    isProtected: env.GITHUB_REF_PROTECTED === "true"
  };
  return pushRefs(repository, push, context);
}
async function pullRequestRefs(repository, tip, env, event) {
  const checkedOut = await repository.resolve("HEAD");
  const [target, merged] = await repository.parents(checkedOut);
  const retargeted = valueAt(event, "changes", "base") !== void 0;
  if (target && merged === tip && !retargeted) return exactPair(repository, target, checkedOut, ADVICE);
  const [from, into] = ["head", "base"].map((side) => textAt(event, "pull_request", side, "repo", "full_name"));
  if (env.GITHUB_EVENT_NAME !== "pull_request" && from !== into && checkedOut !== tip && merged !== tip) {
    const name = env.GITHUB_EVENT_NAME ?? "this event";
    throw new CheckError(`a fork's change is not fetched on ${name}, where the job has secrets; run on pull_request`);
  }
  const branch = textAt(event, "pull_request", "base", "ref") ?? env.GITHUB_BASE_REF;
  const base = branch ? `origin/${branch}` : await repository.defaultBranch();
  const found = await attempt(repository.resolve(base));
  if (found instanceof CheckError) throw new CheckError(`${found.reason}
${ADVICE}`);
  return { base, head: tip, exactBase: false };
}

// src/forges/github/thread.ts
function githubThread(api, repository, pullRequest) {
  const path = `/repos/${repository}/issues/${pullRequest}/comments`;
  return {
    limit: GITHUB_COMMENT_BYTES,
    permission: "The job needs `pull-requests: write`, which a pull request from a fork or from Dependabot never gets.",
    async *comments() {
      for await (const comment of allPages(api, path)) {
        const isOwn = () => isTokenHolder(api, valueAt(comment, "user"));
        yield { id: Number(valueAt(comment, "id")), body: textAt(comment, "body") ?? "", isOwn };
      }
    },
    create: (body) => api("POST", path, { body }),
    update: (id, body) => api("PATCH", `/repos/${repository}/issues/comments/${id}`, { body })
  };
}
async function isTokenHolder(api, author) {
  try {
    const login = textAt((await api("GET", "/user")).data, "login");
    return login !== void 0 && login === textAt(author, "login");
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return textAt(author, "type") === "Bot";
  }
}

// src/forges/github/forge.ts
var NO_TOKEN = "there is no token (the Action's `token` input, or GITHUB_TOKEN for the command)";
var adviceOn = (error) => isRefusal(error) ? " The job needs `pull-requests: read`." : "";
function githubForge(env, context, token) {
  const { GITHUB_REPOSITORY: repository = "" } = env;
  const event = readEvent(env);
  const pullRequest = valueAt(event, "pull_request");
  const number = valueAt(pullRequest, "number") ?? valueAt(event, "number");
  const connect = async (secret) => (await import("./client-RGKZRW3S.js")).githubApi(env.GITHUB_API_URL, secret);
  return {
    job: `${env.GITHUB_WORKFLOW ?? ""}/${env.GITHUB_JOB ?? ""}`,
    blobUrl: githubBlobUrl(env),
    target: textAt(pullRequest, "base", "ref") ?? textAt(event, "merge_group", "base_ref") ?? (env.GITHUB_REF_PROTECTED === "true" ? env.GITHUB_REF_NAME : void 0),
    refs: (clone) => githubRefs(clone, env, event, context),
    async description() {
      if (pullRequest === void 0) return void 0;
      if (context.offline || !token || typeof number !== "number") return describe(pullRequest);
      try {
        const api = await connect(token);
        const { data } = await withRetries(() => api("GET", `/repos/${repository}/pulls/${number}`));
        if (valueAt(data, "body") === void 0) throw new Error("the API did not answer with a pull request");
        return describe(data);
      } catch (error) {
        context.warn(`Using the description as it was when the run started: ${messageOf(error)}.${adviceOn(error)}`);
        return describe(pullRequest);
      }
    },
    async mergedTexts(commits) {
      const group = valueAt(event, "merge_group");
      if (context.offline || group === void 0 && env.GITHUB_EVENT_NAME !== "push") return [];
      const unread = "Prunecheck-Accept lines of the merged pull request could not be read";
      if (!token) {
        context.warn(`${unread}: ${NO_TOKEN}.`);
        return [];
      }
      const api = await connect(token);
      const recent = commits.slice(0, MAX_PUSHED_COMMITS);
      const requests = group ? queuedRequests(api, repository, group, recent) : pushedRequests(api, repository, recent);
      const { texts, failure } = await readMerged(api, requests);
      if (failure !== void 0) context.warn(`${unread}: ${messageOf(failure)}.${adviceOn(failure)}`);
      return texts;
    },
    async thread() {
      if (pullRequest === void 0 || typeof number !== "number") return void 0;
      if (!token) throw new Error(NO_TOKEN);
      return githubThread(await connect(token), repository, number);
    }
  };
}
function githubBlobUrl({
  GITHUB_SERVER_URL: server,
  GITHUB_REPOSITORY: repository
}) {
  return server && repository ? `${server}/${repository}/blob` : void 0;
}
function describe(pullRequest) {
  return {
    text: textAt(pullRequest, "body") ?? "",
    author: textAt(pullRequest, "user", "login"),
    labels: listAt(pullRequest, "labels").flatMap((label) => textAt(label, "name") ?? [])
  };
}
function readEvent({ GITHUB_EVENT_PATH: file }) {
  if (!file) return {};
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new CheckError(`cannot read the event in GITHUB_EVENT_PATH: ${messageOf(error)}`);
  }
}

// src/report/write.ts
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
async function writeOutputs(report, outputs, options, cwd = ".") {
  for (const { format, file } of outputs) await writeText(file, await formatOutput(format, report, options), cwd);
}
async function writeText(file, content, cwd = ".") {
  try {
    await mkdir(dirname(resolve(cwd, file)), { recursive: true });
    await writeFile(resolve(cwd, file), content);
  } catch (error) {
    throw new CheckError(`cannot write ${file}: ${messageOf(error)}`);
  }
}

// src/forges/comment.ts
async function postComment(forge, post, { offline, warn }) {
  if (offline) {
    warn("The report was not posted as a comment, because the check runs offline.");
    return;
  }
  let thread;
  try {
    const found = thread = await forge.thread();
    if (!found) return;
    const marker = `<!-- prunecheck ${digest(forge.job, post.key).slice(0, 16)} -->

`;
    const body = marker + post.text(found.limit - marker.length);
    await withRetries(async () => {
      const earlier = await findOwn(found, marker.trim());
      if (!earlier && !post.onlyUpdate) await found.create(body);
      else if (earlier && earlier.body.trim() !== body.trim()) await found.update(earlier.id, body);
    });
  } catch (error) {
    const advice = thread && isRefusal(error) ? ` ${thread.permission}` : "";
    warn(`The report was not posted as a comment: ${messageOf(error)}.${advice}`);
  }
}
async function findOwn(thread, marker) {
  for await (const comment of thread.comments()) {
    if (comment.body.startsWith(marker) && await comment.isOwn()) return comment;
  }
  return void 0;
}

// src/pipeline/options.ts
function parseShard(typed) {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(typed)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : void 0;
}

export {
  postComment,
  listOf,
  readMerged,
  refsOf,
  commitOrNothing,
  attempt,
  exactPair,
  pushRefs,
  githubForge,
  githubBlobUrl,
  parseShard,
  writeOutputs,
  writeText
};
