import { sortedBy } from "../../support/collections.js";
import { NotSimulated } from "../program.js";
import type { Invocation, Subcommand } from "./invocation.js";
import { layOut } from "./table.js";
import { apiVersionOf, findKind, servedKinds } from "./types.js";

export const auth: Subcommand = {
  flags: "all-namespaces|A quiet|q subresource=",
  run(call, [action, verb = "", target = ""]) {
    const { cluster, caller } = call.trace;
    const [type = "", name] = target.split("/");
    const info = findKind(cluster.view, type);
    if (action !== "can-i" || !info) throw new NotSimulated("its use of kubectl auth cannot be simulated");
    const namespace = call.args.flag("all-namespaces") ? undefined : call.namespace;
    const subresource = call.args.text("subresource");
    const allowed = cluster.can(caller.user, verb, {
      group: info.group,
      kind: info.kind,
      namespace,
      name,
      subresource,
    });
    if (!call.args.flag("quiet")) call.print(allowed ? "yes\n" : "no\n");
    if (allowed === "unknown") call.unsureStatus("it asks about a role that is not in Git");
    if (!allowed) call.exitWith(1);
  },
};

/** Scripts search these lists for one API. The answer is sure only when that is one of Flux's, which are all here. */
function doubtDiscovery(call: Invocation): void {
  const line = `${call.surroundings.place.command} ${call.surroundings.place.source ?? ""}`;
  if (!/kustomiz|helmrelease|(source|helm)\.toolkit/i.test(line)) {
    call.unsureOutput("it lists the cluster's APIs, of which there may be more than Git defines");
  }
}

export const apiResources: Subcommand = {
  flags: "api-group= namespaced output|o= no-headers verbs= cached",
  run(call) {
    const { args } = call;
    const kinds = sortedBy(servedKinds(call.trace.cluster.view), (info) => `${info.group} ${info.plural}`).filter(
      (info) =>
        info.group === (args.text("api-group") ?? info.group) &&
        info.namespaced === args.flag("namespaced", info.namespaced),
    );
    doubtDiscovery(call);
    if (args.text("output") === "name") {
      call.print(kinds.map(({ plural, group }) => (group ? `${plural}.${group}\n` : `${plural}\n`)).join(""));
      return;
    }
    const rows = kinds.map((info) => [
      info.plural,
      info.shortNames.join(),
      apiVersionOf(info),
      `${info.namespaced}`,
      info.kind,
    ]);
    call.print(
      layOut(args.flag("no-headers") ? rows : [["NAME", "SHORTNAMES", "APIVERSION", "NAMESPACED", "KIND"], ...rows]),
    );
  },
};

export const apiVersions: Subcommand = {
  flags: "",
  run(call) {
    const versions = new Set(servedKinds(call.trace.cluster.view).map((info) => `${apiVersionOf(info)}\n`));
    doubtDiscovery(call);
    call.print([...versions].sort().join(""));
  },
};

const aboutTheLiveCluster = (flags: string, text: string): Subcommand => ({
  flags,
  run(call) {
    call.print(text);
    call.unsureOutput("it reads a version or an address, which only the live cluster knows");
  },
});

export const version = aboutTheLiveCluster("client output|o=", "Client Version: unknown\n");
export const clusterInfo = aboutTheLiveCluster("", "Kubernetes control plane is running\n");
