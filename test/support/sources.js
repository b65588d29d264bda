// For tests of what is fetched: servers on loopback, archives, and `Sources` with a cluster to look things up in.
import { spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { beforeEach, onTestFinished, vi } from "vitest";
import { ObjectStore } from "../../src/cluster/store.js";
import { FileTree } from "../../src/git/file-tree.js";
import { refOf } from "../../src/kube/object.js";
import { memoryFile } from "../../src/sources/archive.js";
import { Sources } from "../../src/sources/sources.js";
import { chart, manifest } from "./manifests.js";
import { documents, scratchFolder, writeFiles } from "./repository.js";

export const source = (kind, name, spec) =>
  manifest("source.toolkit.fluxcd.io/v1", kind, name.includes("/") ? name : `flux-system/${name}`, {
    spec: { interval: "5m", ...spec },
  });

const bytesOf = (content) =>
  Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : documents(content));

/** `{ type: "symlink" }` or `{ type: "submodule" }` in place of a content makes such an entry. */
export const treeOf = (files) =>
  new FileTree(
    Object.entries(files).map(([path, content]) =>
      content.type ? { ...memoryFile(path, Buffer.alloc(0)), type: content.type } : memoryFile(path, bytesOf(content)),
    ),
  );

export const pathsIn = (tree) => tree.walk().map(({ path }) => path);

export const sourcesWith = (options) => new Sources({ offline: false, remotes: [], progress() {}, ...options });

export const contextWith = ({ files = {}, objects = [], ...rest } = {}) => ({
  snapshot: { tree: treeOf(files), label: "head" },
  cluster: new ObjectStore(objects),
  sourceMap: {},
  ...rest,
});

/** The artifact of one source object, in a run of its own. */
export const artifactOf = (object, { options, objects = [], ...context } = {}) =>
  sourcesWith(options).artifact(refOf(object), contextWith({ objects: [object, ...objects], ...context }));

/** The failure of a promise, as plain data. */
export const failureOf = (promise) =>
  promise.then(
    () => ({ kind: "none" }),
    (error) => ({ kind: error.kind, message: error.message, ...error.details }),
  );

/** Hides the logins of whoever runs the tests. */
export function withoutLogins() {
  beforeEach(() => {
    useLogins({});
    return () => vi.unstubAllEnvs();
  });
}

/** Takes files among `repositories.yaml`, `registry.json`, `config.json` (Docker's) and `gitconfig`. */
export function useLogins(files) {
  const folder = writeFiles(scratchFolder(), { gitconfig: "", ...files });
  vi.stubEnv("HELM_REPOSITORY_CONFIG", join(folder, "repositories.yaml"));
  vi.stubEnv("HELM_REGISTRY_CONFIG", join(folder, "registry.json"));
  vi.stubEnv("DOCKER_CONFIG", folder);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(folder, "gitconfig"));
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  return folder;
}

export const basic = (login) => `Basic ${Buffer.from(login).toString("base64")}`;

export const sha256 = (bytes) => `sha256:${hash("sha256", bytes)}`;

/** A gzipped tar archive. `{ type, linkpath }` in place of a content makes a link. */
export function archive(files) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = content.type ? Buffer.alloc(0) : bytesOf(content);
    const header = new Header({ path, type: "File", mode: 0o644, size: body.length, ...(content.type && content) });
    header.encode();
    return [header.block, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

export const chartArchive = (name, version, templates = {}) => archive(chart(name, templates, { version }));

export const versionIn = async (tree) => /^version: (.*)$/m.exec(await tree.readText("Chart.yaml"))[1];

/** Serves until the test ends. `answer` returns a body, or `{ status, headers, body }`; undefined is a 404. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, authorization: request.headers.authorization });
    const reply = (await answer(request, response)) ?? { status: 404 };
    const {
      status = 200,
      headers,
      body,
    } = typeof reply === "string" || Buffer.isBuffer(reply) ? { body: reply } : reply;
    if (!response.headersSent) response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}`, requests, server };
}

export const redirect = (location) => ({ status: 302, headers: { location } });

/** Lets only requests with this login through to `answer`. */
export const guarded = (login, answer) => (request) =>
  request.headers.authorization === basic(login)
    ? answer(request)
    : { status: 401, headers: { "www-authenticate": 'Basic realm="test"' } };

/** An answer for `serve`: Git's smart HTTP protocol, with the repository in `folder` at /team/app.git. */
export const gitBackend = (folder) => async (request) => {
  const [path, query = ""] = request.url.split("?");
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: dirname(folder),
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: request.headers["git-protocol"],
    PATH_INFO: path.replace(/^\/team\/app(\.git)?/, `/${basename(folder)}`),
    QUERY_STRING: query,
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers["content-type"],
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
  };
  const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  request.pipe(backend.stdin.on("error", () => {}));
  const output = await buffer(backend.stdout);
  const split = output.indexOf("\r\n\r\n");
  const lines = output.toString("latin1", 0, split).split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: parseInt(Status), headers, body: output.subarray(split + 4) };
};
