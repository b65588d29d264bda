// Scripts that make an object which no manifest holds.
import type { FileEntry } from "../../git/file-tree.js";
import type { ObjectRef } from "../../kube/object.js";
import type { Plan } from "../../model/plan.js";
import { mentions } from "../../support/text.js";
import { filesReadBy } from "../shared/touched.js";

const SUBCOMMANDS = new Map([
  ["ConfigMap", /^(configmap|cm)$/],
  ["Secret", /^secret$/],
  ["Namespace", /^(namespace|ns)$/],
  ["ServiceAccount", /^(serviceaccount|sa)$/],
]);
const CREATE = /\bcreate\s+(\w+)\s+(?:(?:generic|tls|docker-registry|git|helm|oci)\s+)?["']?([\w.-]+)/g;
const NAMESPACE_FLAG = /(?:\s-n|--namespace)[\s=]+["']?([a-z\d][a-z\d-]*)/;

const PROGRAM = /\.(sh|bash|ps1|py|mk|just)$|(^|\/)(Makefile|\.?[jJ]ustfile)$/;
/** What a test or an example makes is in no cluster. */
const IS_TRIAL = /(^|[/._-])(tests?|e2e|examples?|ci|github)([/._-]|$)/i;

/** Whether the text has a `kubectl create` or `flux create` of the object, in no other namespace. */
export function hasCreateCommand(text: string, { kind, namespace, name }: ObjectRef): boolean {
  const commands = text.replace(/\\\r?\n/g, " ").split("\n");
  return commands.some((line) => {
    const makes = Array.from(line.matchAll(CREATE)).some(
      ([, word = "", made]) => made === name && SUBCOMMANDS.get(kind)?.test(word),
    );
    const place = makes ? NAMESPACE_FLAG.exec(line)?.[1] : undefined;
    return makes && !/^\s*#/.test(line) && (!place || !namespace || place === namespace);
  });
}

/** Whether a program carries the object's manifest as text. */
function hasManifest(text: string, { kind, namespace, name }: ObjectRef): boolean {
  return text.split(/^\s*apiVersion: /m).some((part) => {
    const valueOf = (key: string) => new RegExp(String.raw`^\s*${key}: *["']?([\w.-]+)`, "m").exec(part)?.[1];
    return valueOf("kind") === kind && valueOf("name") === name && (valueOf("namespace") ?? namespace) === namespace;
  });
}

/** A file of the repository that somebody runs by hand, such as a bootstrap script or an Ansible task. */
export async function scriptMaking(target: ObjectRef, head: Plan): Promise<string | undefined> {
  const tree = head.inputs?.snapshot.tree;
  if (!tree || !SUBCOMMANDS.has(target.kind)) return undefined;
  const read = filesReadBy(head.units.values());
  const isScript = ({ type, path }: FileEntry) =>
    type === "file" && (PROGRAM.test(path) || /\.ya?ml$/.test(path)) && !IS_TRIAL.test(path) && !read.has(path);
  const making = tree
    .walk()
    .filter(isScript)
    .map(async ({ path }) => {
      const text = await tree.readText(path);
      if (!mentions(text, target.name)) return [];
      // A Job that no unit reads is run by nobody.
      const makes = PROGRAM.test(path)
        ? hasCreateCommand(text, target) || hasManifest(text, target)
        : !/^"?apiVersion|^ *"apiVersion"/m.test(text) && hasCreateCommand(text, target);
      return makes ? [path] : [];
    });
  return (await Promise.all(making)).flat()[0];
}
