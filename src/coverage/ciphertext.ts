// An encrypted value renders the same whatever it holds, so only its file shows that it was edited.
import { isDeepStrictEqual } from "node:util";
import { isWithin } from "../discovery/scan.js";
import { type KubeObject, refOf } from "../kube/object.js";
import { configData } from "../kube/config-data.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../model/plan.js";
import { mentions } from "../support/text.js";

/** SOPS rewrites its `mac` at each save, but keeps the ciphertext of a value that stays. */
const CIPHERTEXT = /(?<!mac"?[:= ]+"?)ENC\[AES256_GCM,[^\]]*\]/g;

/** The changed files with an edited ciphertext that goes into the unit's values or variables. */
export async function editedCiphertexts(
  unit: PlannedUnit,
  { base, head, changed }: { base: Plan; head: Plan; changed: string[] },
): Promise<string[]> {
  const holders = [...unit.reads.objects().filter(holdsEncryptedData), ...(holdsUnknown(unit.unit) ? [unit.unit] : [])];
  const files = new Set<string>();
  for (const holder of holders) {
    const inputs = head.ownersOf(HOME_CLUSTER, refOf(holder)).flatMap(({ job }) => job.inputs);
    for (const path of changed.filter((file) => inputs.some((input) => isWithin(file, input)))) {
      if ((await editsCiphertext(path, base, head)) && mayGoInto(holder, await textIn(head, path))) files.add(path);
    }
  }
  return [...files].sort();
}

export async function editsCiphertext(path: string, base: Plan, head: Plan): Promise<boolean> {
  const [before, after] = await Promise.all([textIn(base, path), textIn(head, path)]);
  return before !== "" && after !== "" && !isDeepStrictEqual(before.match(CIPHERTEXT), after.match(CIPHERTEXT));
}

const holdsEncryptedData = (object: KubeObject) =>
  object.apiVersion === "v1" && [...configData(object).values()].some(holdsUnknown);

async function textIn({ inputs }: Plan, path: string): Promise<string> {
  const tree = inputs?.snapshot.tree;
  return tree?.isFile(path) ? tree.readText(path) : "";
}

/** A file that is no readable manifest may be a generator's. A build may add a prefix or a suffix to a name. */
function mayGoInto({ kind, metadata }: KubeObject, text: string): boolean {
  if (!/^[\s{]*"?kind"?: *"?(?!ENC\[)\w/m.test(text)) return true;
  const names = Array.from(text.matchAll(/\bname"?: *["']?([\w.-]+)/g), ([, name = ""]) => name);
  return mentions(text, kind) && names.some((name) => metadata.name.includes(name));
}
