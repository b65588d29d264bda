import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { ApiServer } from "../../cluster/api-server.js";
import type { KindInfo } from "../../kube/kinds.js";
import { getOrCreate } from "../../support/collections.js";
import { discoveryDocument, groupVersion } from "./capabilities.js";
import { type Asked, digestKinds, digestObjects, findObjects, kindsOfGroup, type ObjectQuestion } from "./questions.js";

export interface LookupServer {
  kubeconfig: string;
  /** What Helm has asked so far. */
  asked: Asked[];
  /** Throws what went wrong while answering, if anything did. */
  close(): void;
}

interface Reply {
  status: number;
  type: string;
  body: Buffer;
}

const reply = (value: unknown, status = 200, type = "application/json"): Reply => ({
  status,
  type,
  body: Buffer.from(JSON.stringify(value)),
});
const refusal = (code: number, reason: string) =>
  reply({ apiVersion: "v1", kind: "Status", status: "Failure", reason, message: reason, code }, code);

const NOT_FOUND = refusal(404, "NotFound");
const AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList";

/**
 * A read-only Kubernetes API on the loopback address, for one run of Helm. Client-go sends no token over plain HTTP,
 * so what keeps other local users out is a random first path segment, which only the private kubeconfig holds.
 */
export async function serveLookups(cluster: ApiServer, kubeVersion: string): Promise<LookupServer> {
  const api = new Api(cluster, kubeVersion);
  const prefix = `/${randomUUID()}/`;
  const faults: unknown[] = [];
  const answer = async ({ method, url = "", headers }: IncomingMessage): Promise<Reply> => {
    if (!url.startsWith(prefix)) return refusal(401, "Unauthorized");
    if (method !== "GET") return refusal(405, "MethodNotAllowed");
    const [path = ""] = url.slice(prefix.length).split("?");
    return api.get(path, headers.accept?.includes("APIGroupDiscoveryList") ?? false);
  };
  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: unknown) => {
        faults.push(error);
        return refusal(500, "InternalError");
      })
      .then(({ status, type, body }) => response.writeHead(status, { "content-type": type }).end(body));
  });
  // Helm may compute for long between two requests, and must not find its connection closing under it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const name = "rehearsal";
  return {
    kubeconfig: JSON.stringify({
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name, cluster: { server: `http://127.0.0.1:${port}${prefix}` } }],
      contexts: [{ name, context: { cluster: name } }],
      "current-context": name,
    }),
    asked: api.asked,
    close() {
      server.close().closeAllConnections();
      if (faults.length > 0) throw faults[0];
    },
  };
}

/** Gives each question one answer for the whole render, whatever happens to the cluster meanwhile. */
class Api {
  readonly asked: Asked[] = [];
  private readonly replies = new Map<string, Promise<Reply>>();
  private readonly groups = new Map<string, KindInfo[]>();

  constructor(
    private readonly cluster: ApiServer,
    private readonly kubeVersion: string,
  ) {}

  /**
   * Helm builds `.Capabilities` from aggregated discovery, while `lookup` asks for one group at a time.
   * So the latter can offer kinds that have no definition, and none of them shows in `.Capabilities`.
   */
  async get(path: string, aggregated: boolean): Promise<Reply> {
    if (path === "version") {
      const [major, minor] = this.kubeVersion.match(/\d+/g) ?? [];
      return reply({ major, minor, gitVersion: this.kubeVersion });
    }
    if (aggregated) return reply(discoveryDocument(this.cluster.kinds, path === "api"), 200, AGGREGATED);
    return getOrCreate(this.replies, path, () => this.route(path.split("/").map(decodeURIComponent)));
  }

  private async route([root, ...segments]: string[]): Promise<Reply> {
    const [group, version, ...rest] = root === "api" ? ["", ...segments] : segments;
    // Helm sends the lookup of a kind that its group lacks to /api or /api/NAME.
    if (group === undefined || version === undefined || (root === "api" && version !== "v1")) return NOT_FOUND;
    const apiVersion = groupVersion(group, version);
    const kinds = this.kindsOf(group);
    if (rest.length === 0) {
      const resources = kinds.map(({ kind, plural, namespaced }) => ({ name: plural, kind, namespaced }));
      return reply({ apiVersion: "v1", kind: "APIResourceList", groupVersion: apiVersion, resources });
    }
    const [namespace, plural, name] =
      rest[0] === "namespaces" && rest.length > 2 ? rest.slice(1) : [undefined, ...rest];
    const kind = kinds.find((candidate) => candidate.plural === plural)?.kind;
    return kind === undefined ? NOT_FOUND : this.objects({ group, kind, namespace, name }, apiVersion);
  }

  private kindsOf(group: string): KindInfo[] {
    return getOrCreate(this.groups, group, () => {
      const kinds = kindsOfGroup(this.cluster, group);
      this.asked.push([{ group }, digestKinds(kinds)]);
      return kinds;
    });
  }

  private async objects(question: ObjectQuestion, apiVersion: string): Promise<Reply> {
    const found = await findObjects(this.cluster, question);
    this.asked.push([question, digestObjects(found)]);
    const items = found.map((object) => ({ ...object, apiVersion }));
    if (question.name === undefined) return reply({ apiVersion, kind: `${question.kind}List`, metadata: {}, items });
    return items[0] ? reply(items[0]) : NOT_FOUND;
  }
}
