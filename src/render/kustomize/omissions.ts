// A resource that is out of reach is left out, so that the rest of its Kustomization can still be checked.
import { parseYamlDocuments } from "../../kube/yaml.js";
import { getOrCreate, sortedBy } from "../../support/collections.js";
import { type Fields, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { digest } from "../../support/digest.js";
import { CheckError } from "../../support/errors.js";
import { printJson } from "../print-json.js";
import type { Failure } from "./failure.js";
import { looksInline } from "./references.js";

/** The resources that a build goes without. Equal keys mean that they would come out the same. */
export interface Omitted {
  failure: Failure;
  key: string;
}

/** Tracks, by staged folder, what is left out and which kustomization files would have edited it. */
export class Omissions {
  private readonly entries: { folder: string; failure: Failure }[] = [];
  private readonly links: { parent: string; child: string; isComponent: boolean }[] = [];
  private readonly edits = new Map<string, string[]>();

  omit(folder: string, failure: Failure): void {
    this.entries.push({ folder, failure });
  }

  link(parent: string, child: string, isComponent: boolean): void {
    this.links.push({ parent, child, isComponent });
  }

  /** Records a field or a file by which the folder's kustomization changes its resources. */
  noteEdit(folder: string, edit: string): void {
    getOrCreate(this.edits, folder, () => []).push(edit);
  }

  noteFields(folder: string, content: Fields): void {
    const { apiVersion, kind, resources, bases, configMapGenerator, secretGenerator, ...transformers } = content;
    this.noteEdit(folder, digest(transformers));
  }

  /** The folders whose patches and transformers would reach a resource that is left out. */
  affectedFolders(): Set<string> {
    const folders = new Set(this.entries.map(({ folder }) => folder));
    for (const folder of folders) {
      for (const { parent, child, isComponent } of this.links) {
        if (child === folder) folders.add(parent);
        else if (parent === folder && isComponent) folders.add(child);
      }
    }
    return folders;
  }

  summary(): Omitted | undefined {
    const failures = sortedBy(this.entries, ({ failure }) => failure.message).map(({ failure }) => failure);
    const [failure] = failures;
    if (!failure) return undefined;
    const edits = [...this.affectedFolders()].flatMap((folder) => this.edits.get(folder) ?? []).sort();
    const identities = failures.map(({ identity, message }) => identity ?? message);
    return { failure, key: digest(identities, edits) };
  }
}

/**
 * Gives each strategic merge patch an explicit target. kustomize refuses a patch whose own object is absent, but lets
 * one with a target match nothing.
 */
export async function withPatchTargets(
  content: Fields,
  read: (entry: string) => Promise<string | undefined>,
): Promise<Fields> {
  const { patchesStrategicMerge, ...rest } = content;
  const older = textsAt(content, "patchesStrategicMerge").map((entry) =>
    looksInline(entry) ? { patch: entry } : { path: entry },
  );
  const patches = [...older, ...listAt(content, "patches")].map(async (entry) => {
    const text = valueAt(entry, "target")
      ? undefined
      : (textAt(entry, "patch") ?? (await read(textAt(entry, "path") ?? "")));
    return (text === undefined ? undefined : targeted(text)) ?? [entry];
  });
  return { ...rest, patches: (await Promise.all(patches)).flat() };
}

/** Undefined leaves the patch as it is written, for kustomize to judge. */
function targeted(text: string): Fields[] | undefined {
  try {
    const patches = parseYamlDocuments(text, "").map(({ value }) => ({
      patch: printJson(value),
      target: {
        kind: textAt(value, "kind"),
        name: textAt(value, "metadata", "name"),
        namespace: textAt(value, "metadata", "namespace"),
      },
      isEncrypted: valueAt(value, "sops") !== undefined,
    }));
    const arePlain = patches.every(({ target, isEncrypted }) => target.kind && target.name && !isEncrypted);
    return arePlain ? patches.map(({ patch, target }) => ({ patch, target })) : undefined;
  } catch (error) {
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}
