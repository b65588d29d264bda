import { posix } from "node:path";
import { ownerLabels } from "../controllers/flux/unit.js";
import type { FileTree } from "../git/file-tree.js";
import { weightOf } from "../kube/helm-hooks.js";
import { formatRef } from "../kube/object.js";
import type { Rehearsal, Removal } from "../model/rehearsal.js";
import type { RenderServices } from "../render/services.js";
import { groupBy, sortedBy, uniqueBy } from "../support/collections.js";
import type { Cascade } from "./cascades.js";
import { HOOK_STEM, templatesFor } from "./chart-templates.js";
import { type Edit, metadataPatch } from "./edit.js";
import { type HookEntry, hookTemplate } from "./hook-template.js";
import type { Host } from "./host.js";
import type { FixHook } from "./model.js";

export type Hosted = Cascade & { host: Host };

interface Materials {
  tree: FileTree;
  image: string;
  /** The rehearsals of all variants. */
  rehearsals: Rehearsal[];
  services: RenderServices;
}

/** The first name that no template of the chart has, in any letter case. */
export function freeName(tree: FileTree, { folder }: Host): string {
  const { files, folders } = tree.children(posix.join(folder, "templates"));
  const taken = new Set(
    [...files.map(({ path }) => path), ...folders].map((path) => posix.basename(path).toLowerCase()),
  );
  let name = HOOK_STEM;
  for (let count = 2; taken.has(`${name}.yaml`); count++) name = `${HOOK_STEM}-${count}`;
  return name;
}

/** One hook for all the cascades that start in one chart. */
export async function draftHook(cascades: [Hosted, ...Hosted[]], materials: Materials): Promise<FixHook> {
  const { tree, image, rehearsals, services } = materials;
  const [{ host }] = cascades;
  const name = freeName(tree, host);
  const dropped = cascades.map(({ start }) => start.ref);
  const weights = cascades.flatMap((cascade) => cascade.host.unit.hooks.map(weightOf));
  const entries = sortedBy(cascades.flatMap(entriesOf), ({ order }) => order).map(({ entry }) => entry);
  const content = hookTemplate({
    name,
    image,
    // Before the chart's own hooks, one of which may send the delete.
    weight: Math.min(0, ...weights) - 1,
    objects: uniqueBy(entries, (entry) => JSON.stringify(entry)),
    templates: await templatesFor(host, dropped, rehearsals, services),
  });
  const file = posix.join(host.folder, "templates", `${name}.yaml`);
  return { file, content, changes: changesOf(cascades), notes: [...new Set(cascades.flatMap(versionNote))] };
}

const chainOf = (removal: Removal | undefined): Removal[] =>
  removal ? [...chainOf(removal.cause.after), removal] : [];

function entriesOf({ blocked, rehearsal }: Hosted): { order: string; entry: HookEntry }[] {
  const edits = new Map(blocked.map(({ removal, inHook }) => [formatRef(removal.ref), inHook?.edits]));
  return blocked
    .flatMap(({ removal }) => chainOf(removal))
    .map((removal) => ({
      order: chainOf(removal)
        .map(({ ref }) => formatRef(ref))
        .join("\0"),
      entry: entryOf(removal, edits.get(formatRef(removal.ref)), rehearsal),
    }));
}

function entryOf({ ref, object, cause }: Removal, edits: Edit[] | undefined, { base }: Rehearsal): HookEntry {
  const { group, kind, namespace, name } = ref;
  const unit = cause.after && base.unitOf(cause.after.ref);
  return {
    apiVersion: object.apiVersion,
    kind,
    namespace,
    name,
    goesWith: cause.after && formatRef(cause.after.ref),
    ownerLabels: unit && ownerLabels(unit.unit),
    unprotect: edits && { group, resource: base.store.kinds.describe(ref).plural, metadata: metadataPatch(edits) },
  };
}

function changesOf(cascades: Hosted[]): FixHook["changes"] {
  const all = cascades.flatMap(({ variant, blocked }) =>
    blocked.map(({ removal, inHook }) => ({ object: removal.ref, edits: inHook?.edits ?? [], variant })),
  );
  return Array.from(groupBy(all, ({ object, edits }) => JSON.stringify([object, edits])).values(), (group) => {
    const [{ object, edits }] = group;
    return { object, edits, variants: [...new Set(group.map(({ variant }) => variant))].sort() };
  });
}

/** Under `reconcileStrategy: ChartVersion`, an upgrade for new values still uses the chart as it was packed before. */
function versionNote({ host: { unit, release, folder }, start }: Hosted): string[] {
  const before = start.owners.at(-1)?.rendering?.release;
  if (!release.waitsForVersion || before?.chartVersion !== release.chartVersion) return [];
  const file = posix.join(folder, "Chart.yaml");
  return [`raise the version in ${file} in this same change, or ${formatRef(unit.ref)} will not see the hook`];
}
