import { posix } from "node:path";
import { holdsUnknown } from "../kube/placeholder.js";
import { flagAt, listAt, textAt, textsAt } from "../support/data.js";
import { CannotStart, expand, type Pod, type PodInputs, SERVICE_ACCOUNT_FOLDER } from "./pod-inputs.js";
import { type CommandResult, NotSimulated } from "./program.js";
import type { CallSites } from "./shell/call-sites.js";
import { ContainerFiles, type Volume } from "./shell/file-system.js";
import { Machine } from "./shell/machine.js";
import { shell } from "./shell/shell.js";
import { SMALL_PROGRAMS } from "./shell/small-programs.js";
import type { Trace } from "./trace.js";

/** What the containers of one Pod share. */
export interface Sandbox {
  pod: Pod;
  inputs: PodInputs;
  volumes: Map<string, Volume>;
  trace: Trace;
  sites: CallSites;
  /** The simulated second at which the Pod is killed. */
  killedAt: number;
}

export async function runContainer(container: unknown, sandbox: Sandbox): Promise<CommandResult> {
  const { pod, inputs, trace, sites } = sandbox;
  const variables = inputs.environment(container);
  const argv = commandOf(container).map((word) => expand(word, variables));
  const files = new ContainerFiles();
  const account = inputs.serviceAccountFiles();
  if (account) await files.mount(SERVICE_ACCOUNT_FOLDER, { files: account });
  const mounts = listAt(container, "volumeMounts").map((mount) => mountOf(mount, sandbox, variables));
  for (const { path, volume, subPath } of mounts) await files.mount(path, volume, subPath);
  const cwd = posix.resolve("/", textAt(container, "workingDir") ?? "/");
  await files.mkdir(cwd, { recursive: true });

  const env = { PATH: "/usr/bin:/bin", HOME: "/tmp", HOSTNAME: pod.name, ...Object.fromEntries(variables) };
  const outcome = await new Machine(trace, sites, files, { shell, programs: SMALL_PROGRAMS }).start(argv, {
    env,
    cwd,
    stdin: () => "",
    killedAt: sandbox.killedAt,
  });

  for (const { path, volume, subPath } of mounts) await files.save(path, volume, subPath);
  if (flagAt(container, "securityContext", "readOnlyRootFilesystem")) {
    const path = files.writtenOutside(["/dev", SERVICE_ACCOUNT_FOLDER, ...mounts.map((mount) => mount.path)]);
    if (path) throw new NotSimulated(`it writes ${path}, but has readOnlyRootFilesystem and no volume there`);
  }
  if (files.writtenWithoutFolder) {
    throw new NotSimulated(`it writes ${files.writtenWithoutFolder}, which fails unless its image has that folder`);
  }
  const unseen = await files.firstUnseenPath();
  if (unseen) trace.guess ??= { reason: `it looks for ${unseen}, which only its image or volume could hold` };
  const scripts = [...trace.scripts].join("\n");
  const unknown = [...variables].find(([name, value]) => holdsUnknown(value) && scripts.includes(name));
  if (unknown) trace.guess ??= { reason: `the value of its variable ${unknown[0]} cannot be known offline` };
  if (holdsUnknown(scripts)) trace.guess ??= { reason: "its script holds a value that cannot be known offline" };
  return outcome;
}

function commandOf(container: unknown): string[] {
  const command = textsAt(container, "command");
  const args = textsAt(container, "args");
  if (command.length > 0) return [...command, ...args];
  const image = textAt(container, "image") ?? "";
  const name = posix.basename(image).replace(/[:@].*/, "");
  const [first = ""] = args;
  // A shell as the first argument shows that the image has no entry point of its own.
  if (/^(\/usr)?(\/bin\/)?(ba)?sh$/.test(first) && name !== "kubectl" && name !== "flux-cli") return args;
  if (first && first !== "kubectl" && /(^|-)kubectl$/.test(name)) return ["kubectl", ...args];
  if (first && name === "flux-cli") return ["flux", ...args];
  throw new NotSimulated(`it runs the entry point of the image ${image}, which cannot be read`);
}

function mountOf(mount: unknown, { volumes }: Sandbox, variables: Map<string, string>) {
  const name = textAt(mount, "name") ?? "";
  const volume = volumes.get(name);
  if (!volume) throw new CannotStart(`it mounts the volume "${name}", which its Pod does not define`);
  return {
    volume,
    path: posix.resolve("/", textAt(mount, "mountPath") ?? ""),
    subPath: textAt(mount, "subPath") ?? expand(textAt(mount, "subPathExpr") ?? "", variables),
  };
}
