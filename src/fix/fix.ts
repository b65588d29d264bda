import { resolve } from "node:path";
import { DEFAULT_KUBE_VERSION } from "../discovery/flux-version.js";
import { refKey } from "../kube/object.js";
import { requireRenderedHead } from "../pipeline/plans.js";
import { protectedIn, type Run, withRun } from "../pipeline/run.js";
import { selectVariants } from "../pipeline/variants.js";
import { fullKubeVersion } from "../render/helm/capabilities.js";
import { blockedRemoval } from "../rules/blocked-removal.js";
import { groupBy } from "../support/collections.js";
import { CheckError } from "../support/errors.js";
import { type Cascade, findCascades } from "./cascades.js";
import { draftHook, freeName, type Hosted } from "./draft.js";
import { hookUser } from "./hook-template.js";
import { manualFixes, warningFor } from "./manual.js";
import type { FixHook, FixOptions, FixResult } from "./model.js";
import { checked, type Checked, prove } from "./proof.js";
import { writeHook } from "./write.js";

const IMAGE_REFERENCE = /^[a-z0-9][\w.:/@-]*$/i;

/**
 * Writes a hook into each chart whose upgrade is blocked, once a rehearsal has proved it, and gives the steps for the
 * removals that no hook can help. Rejects with `CheckError` if it cannot check or write.
 */
export async function fix(options: FixOptions = {}): Promise<FixResult> {
  if (options.head !== undefined && !options.dryRun) {
    throw new CheckError("fix cannot write into a ref; check it out and leave --head away, or add --dry-run");
  }
  if (options.image !== undefined && !IMAGE_REFERENCE.test(options.image)) {
    throw new CheckError(`${JSON.stringify(options.image)} is not an image reference, such as example.org/kubectl:v1`);
  }
  return withRun(options, async (run) => {
    const { all, chosen } = await selectVariants(run);
    const isChosen = (variant: string) => chosen.some(({ name }) => name === variant);
    // A hook reaches every cluster that runs its chart, so naming variants must not narrow the proof.
    const usual = all.filter(({ optional }) => !optional).map(({ name }) => name);
    const variants = options.variants?.length ? [...options.variants, ...usual] : undefined;
    let state = await checked({ ...run, options: { ...options, variants, renderAll: true } });
    // A unit that does not build deletes nothing, so there would seem to be nothing to fix.
    for (const { rehearsal, headInputs } of state.results) requireRenderedHead({ ...rehearsal, headInputs });

    const cascades = await allCascades(state, isChosen);
    const hosted = cascades.filter((cascade): cascade is Hosted => cascade.host !== undefined && !cascade.obstacle);
    const materials = {
      tree: run.head.snapshot.tree,
      image: options.image ?? defaultImage(run),
      rehearsals: state.results.flatMap(({ rehearsals }) => rehearsals),
      services: run.services,
    };
    const hooks: FixHook[] = [];
    for (const group of groupBy(hosted, ({ host }) => host.folder).values()) {
      const hook = await draftHook(group, materials);
      run.services.progress(`Rehearsing with ${hook.file}`);
      const result = await prove(hook, group, state);
      if ("reason" in result) {
        for (const cascade of group) cascade.obstacle = result;
      } else {
        state = result;
        hooks.push({ ...hook, warning: await warningFor(group) });
      }
    }

    const root = options.headDir === undefined ? run.root : resolve(options.cwd ?? ".", options.headDir);
    for (const hook of options.dryRun ? [] : hooks) await writeHook(root, hook);
    const findings = state.report.findings.filter((f) => f.variants.length === 0 || f.variants.some(isChosen));
    return { hooks, manual: await manualFixes(cascades), findings };
  });
}

/** Kubernetes' own image, which holds kubectl and no shell. */
function defaultImage({ head }: Run): string {
  const version = fullKubeVersion(head.configuration.config.kubeVersion ?? DEFAULT_KUBE_VERSION);
  // A vendor's suffix, as in v1.34.1+k3s1, is no tag of that image.
  return `registry.k8s.io/kubectl:${version.replace(/[-+].*/, "")}`;
}

async function allCascades(
  { run, report, results }: Checked,
  isChosen: (variant: string) => boolean,
): Promise<Cascade[]> {
  const { snapshot } = run.head;
  const cascades: Cascade[] = [];
  for (const { summary, headInputs, rehearsals } of results.filter((result) => isChosen(result.summary.name))) {
    // A waived removal is the user's own affair.
    const reported = report.findings.flatMap(({ rule, variants, object }) =>
      rule === blockedRemoval.id && object && variants.includes(summary.name) ? refKey(object) : [],
    );
    for (const [startingPoint, rehearsal] of rehearsals.entries()) {
      const found = await findCascades(rehearsal, {
        side: headInputs,
        startingPoint,
        protect: protectedIn(run),
        isReported: ({ ref }) => reported.includes(refKey(ref)),
        hookUser: (host) => hookUser(freeName(snapshot.tree, host), host.release),
      });
      cascades.push(...found);
    }
  }
  return cascades;
}
