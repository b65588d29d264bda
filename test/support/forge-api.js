// Loopback servers that follow the documented REST APIs of GitHub and GitLab, as far as prunecheck uses them.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const TOKEN = "test-token-0123456789";
export const JOB_TOKEN = "test-job-token-0123456789";

/**
 * `api.fault(request)` may return `[status, headers]` to answer in the server's stead. `api.requests` lists all
 * requests as `METHOD path`. `api.broughtBy` maps a commit to the pull or merge requests that hold it.
 */
async function serve(prefix, state, route) {
  const api = { comments: [], commits: [], broughtBy: {}, train: [], requests: [], fault: () => undefined, ...state };
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, api.url);
    const sent = await text(incoming);
    const line = `${incoming.method} ${url.pathname.replace(prefix, "")}`;
    const request = { line, url, headers: incoming.headers, body: sent && JSON.parse(sent).body };
    api.requests.push(line);
    const routed = () => (url.pathname.startsWith(prefix) && route(api, request)) || [404];
    const [status, headers, data = { message: "Refused" }] = api.fault(request) ?? routed();
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(data));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  api.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  api.stop = () => server.close().closeAllConnections();
  onTestFinished(api.stop);
  return api;
}

function page(items, url, defaultSize) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? defaultSize));
  const number = Number(url.searchParams.get("page") ?? 1);
  const link = (to, rel) => `<${url.origin}${url.pathname}?per_page=${size}&page=${to}>; rel="${rel}"`;
  const links = [link(1, "first"), ...(number * size < items.length ? [link(number + 1, "next")] : [])];
  return [200, { link: links.join(", ") }, items.slice((number - 1) * size, number * size)];
}

function add(api, comment) {
  api.comments.push({ id: 9000 + api.comments.length, ...comment });
  return [201, {}, api.comments.at(-1)];
}

function edit(api, id, body) {
  const comment = api.comments.find((candidate) => candidate.id === Number(id));
  return comment && [200, {}, Object.assign(comment, { body })];
}

/** Pull request 7 of acme/fleet, on a GitHub Enterprise Server. `user` is whom the token belongs to. */
export function githubApi(state) {
  const defaults = { user: { login: "github-actions[bot]", type: "Bot" }, pull: { body: null } };
  return serve("/api/v3", { ...defaults, ...state }, (api, { line, url, headers, body }) => {
    if (!headers.authorization?.endsWith(` ${TOKEN}`)) return [401];
    if (body.length > 65_536) return [422];
    const [, edited] = /^PATCH \/repos\/acme\/fleet\/issues\/comments\/(\d+)$/.exec(line) ?? [];
    if (edited) return edit(api, edited, body);
    if (line === "GET /user") return api.user.type === "Bot" ? [403] : [200, {}, api.user];
    if (line === "GET /repos/acme/fleet/pulls/7") return [200, {}, api.pull];
    if (line === "GET /repos/acme/fleet/pulls/7/commits") return page(api.commits, url, 30);
    const [, commit] = /^GET \/repos\/acme\/fleet\/commits\/(\w+)\/pulls$/.exec(line) ?? [];
    if (commit) return page(api.broughtBy[commit] ?? [], url, 30);
    if (line === "GET /repos/acme/fleet/issues/7/comments") return page(api.comments, url, 30);
    if (line === "POST /repos/acme/fleet/issues/7/comments") return add(api, { body, user: api.user });
  });
}

/** Merge request 7 of project 42, on a self-hosted GitLab below a path. A job's token can only read. */
export function gitlabApi(state) {
  const author = { id: 5, username: "project_42_bot" };
  return serve("/gitlab/api/v4", { mergeRequest: { description: null }, ...state }, (api, request) => {
    const { url, headers, body } = request;
    const line = request.line.replace("/projects/acme%2Ffleet/", "/projects/42/");
    const mayRead = headers["job-token"] === JOB_TOKEN && line.startsWith("GET /projects");
    if (headers["private-token"] !== TOKEN && !mayRead) return [401];
    const [, edited] = /^PUT \/projects\/42\/merge_requests\/7\/notes\/(\d+)$/.exec(line) ?? [];
    if (edited) return edit(api, edited, body);
    if (line === "GET /user") return [200, {}, author];
    if (line === "GET /projects/42/merge_requests/7") return [200, {}, api.mergeRequest];
    const [, commit] = /^GET \/projects\/42\/repository\/commits\/(\w+)\/merge_requests$/.exec(line) ?? [];
    if (commit) return page(api.broughtBy[commit] ?? [], url, 20);
    if (line === "GET /projects/42/merge_requests/7/commits") return mayRead ? [401] : page(api.commits, url, 20);
    if (line === "GET /projects/42/merge_trains/main") return mayRead ? [401] : page(api.train, url, 20);
    if (line === "GET /projects/42/merge_requests/7/notes") return page(api.comments, url, 20);
    if (line === "POST /projects/42/merge_requests/7/notes") return add(api, { body, author });
  });
}

export const chatter = (count) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    body: id % 2 ? "Looks good." : null,
    user: { login: "reviewer", type: "User" },
    author: { id: 99 },
  }));
