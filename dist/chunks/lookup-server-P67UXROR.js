import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  digestKinds,
  digestObjects,
  discoveryDocument,
  findObjects,
  getOrCreate,
  groupVersion,
  kindsOfGroup
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/render/helm/lookup-server.ts
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
var reply = (value, status = 200, type = "application/json") => ({
  status,
  type,
  body: Buffer.from(JSON.stringify(value))
});
var refusal = (code, reason) => reply({ apiVersion: "v1", kind: "Status", status: "Failure", reason, message: reason, code }, code);
var NOT_FOUND = refusal(404, "NotFound");
var AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList";
async function serveLookups(cluster, kubeVersion) {
  const api = new Api(cluster, kubeVersion);
  const prefix = `/${randomUUID()}/`;
  const faults = [];
  const answer = async ({ method, url = "", headers }) => {
    if (!url.startsWith(prefix)) return refusal(401, "Unauthorized");
    if (method !== "GET") return refusal(405, "MethodNotAllowed");
    const [path = ""] = url.slice(prefix.length).split("?");
    return api.get(path, headers.accept?.includes("APIGroupDiscoveryList") ?? false);
  };
  const server = createServer((request, response) => {
    void answer(request).catch((error) => {
      faults.push(error);
      return refusal(500, "InternalError");
    }).then(({ status, type, body }) => response.writeHead(status, { "content-type": type }).end(body));
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const name = "rehearsal";
  return {
    kubeconfig: JSON.stringify({
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name, cluster: { server: `http://127.0.0.1:${port}${prefix}` } }],
      contexts: [{ name, context: { cluster: name } }],
      "current-context": name
    }),
    asked: api.asked,
    close() {
      server.close().closeAllConnections();
      if (faults.length > 0) throw faults[0];
    }
  };
}
var Api = class {
  constructor(cluster, kubeVersion) {
    this.cluster = cluster;
    this.kubeVersion = kubeVersion;
  }
  cluster;
  kubeVersion;
  asked = [];
  replies = /* @__PURE__ */ new Map();
  groups = /* @__PURE__ */ new Map();
  /**
   * Helm builds `.Capabilities` from aggregated discovery, while `lookup` asks for one group at a time.
   * So the latter can offer kinds that have no definition, and none of them shows in `.Capabilities`.
   */
  async get(path, aggregated) {
    if (path === "version") {
      const [major, minor] = this.kubeVersion.match(/\d+/g) ?? [];
      return reply({ major, minor, gitVersion: this.kubeVersion });
    }
    if (aggregated) return reply(discoveryDocument(this.cluster.kinds, path === "api"), 200, AGGREGATED);
    return getOrCreate(this.replies, path, () => this.route(path.split("/").map(decodeURIComponent)));
  }
  async route([root, ...segments]) {
    const [group, version, ...rest] = root === "api" ? ["", ...segments] : segments;
    if (group === void 0 || version === void 0 || root === "api" && version !== "v1") return NOT_FOUND;
    const apiVersion = groupVersion(group, version);
    const kinds = this.kindsOf(group);
    if (rest.length === 0) {
      const resources = kinds.map(({ kind: kind2, plural: plural2, namespaced }) => ({ name: plural2, kind: kind2, namespaced }));
      return reply({ apiVersion: "v1", kind: "APIResourceList", groupVersion: apiVersion, resources });
    }
    const [namespace, plural, name] = rest[0] === "namespaces" && rest.length > 2 ? rest.slice(1) : [void 0, ...rest];
    const kind = kinds.find((candidate) => candidate.plural === plural)?.kind;
    return kind === void 0 ? NOT_FOUND : this.objects({ group, kind, namespace, name }, apiVersion);
  }
  kindsOf(group) {
    return getOrCreate(this.groups, group, () => {
      const kinds = kindsOfGroup(this.cluster, group);
      this.asked.push([{ group }, digestKinds(kinds)]);
      return kinds;
    });
  }
  async objects(question, apiVersion) {
    const found = await findObjects(this.cluster, question);
    this.asked.push([question, digestObjects(found)]);
    const items = found.map((object) => ({ ...object, apiVersion }));
    if (question.name === void 0) return reply({ apiVersion, kind: `${question.kind}List`, metadata: {}, items });
    return items[0] ? reply(items[0]) : NOT_FOUND;
  }
};
export {
  serveLookups
};
