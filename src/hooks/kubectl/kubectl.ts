import { Arguments, CommandError } from "../arguments.js";
import { type CommandResult, NotSimulated } from "../program.js";
import { apply, replace } from "./apply.js";
import { create } from "./create.js";
import { remove } from "./delete.js";
import { describe, get } from "./get.js";
import { apiResources, apiVersions, auth, clusterInfo, version } from "./info.js";
import { Invocation, type Subcommand, type Surroundings } from "./invocation.js";
import { annotate, label } from "./metadata.js";
import { patch } from "./patch.js";
import { wait } from "./wait.js";
import { rollout, scale } from "./workloads.js";

const GLOBAL_FLAGS = "namespace|n= v|v= request-timeout= cache-dir= disable-compression";

const SUBCOMMANDS = new Map<string, Subcommand>(
  Object.entries({
    ...{ annotate, apply, auth, create, describe, get, label, patch, replace, rollout, scale, version, wait },
    "api-resources": apiResources,
    "api-versions": apiVersions,
    "cluster-info": clusterInfo,
    delete: remove,
  }),
);

export function runKubectl(words: string[], surroundings: Surroundings): Promise<CommandResult> {
  const { env, trace } = surroundings;
  // Inside a Pod, kubectl prefers this variable to the namespace of its ServiceAccount.
  const namespace = env.POD_NAMESPACE || (trace.caller.hook?.namespace ?? "default");
  return runClient({ name: "kubectl", flags: GLOBAL_FLAGS, subcommands: SUBCOMMANDS, namespace }, words, surroundings);
}

interface Client {
  name: string;
  flags: string;
  subcommands: Map<string, Subcommand>;
  /** Where it acts without `-n`. */
  namespace: string;
}

export async function runClient(client: Client, words: string[], surroundings: Surroundings): Promise<CommandResult> {
  try {
    // Flags may stand before the subcommand, and some of them are the subcommand's own.
    const name = words.find(
      (word, index) => !word.startsWith("-") && !/^(-[nvol]|--[a-z-]+)$/.test(words[index - 1] ?? ""),
    );
    const subcommand = client.subcommands.get(name ?? "");
    const title = `${client.name} ${name ?? words.join(" ")}`.trim();
    if (!subcommand) throw new NotSimulated(`it runs ${title}, which cannot be simulated`);
    // A frequent mistake, and the one flag that is known not to exist where it is not listed.
    if (words.some((word) => word.startsWith("--ignore-not-found")) && !subcommand.flags.includes("ignore-not-found")) {
      throw new CommandError(`error: unknown flag for ${title}: --ignore-not-found`);
    }
    const args = new Arguments(title, words, `${client.flags} ${subcommand.flags}`);
    const call = new Invocation(args, args.text("namespace") || client.namespace, surroundings);
    return await call.run(() => subcommand.run(call, args.positionals.slice(1)));
  } catch (error) {
    if (error instanceof CommandError) return { stdout: "", stderr: `${error.message}\n`, exitCode: 1 };
    throw error;
  }
}
