// A merge is no deployment for a cluster that follows a tag, or another branch than the merge's target.
import { isWithin } from "../discovery/scan.js";
import type { KubeObject } from "../kube/object.js";
import type { Plan } from "../model/plan.js";
import { textAt } from "../support/data.js";
import { changedFiles } from "./gaps.js";
import { isVariable } from "./own-sources.js";
import { sourceUseOf } from "./recognition.js";
import { mountIn, sourceObjectIn } from "./source-places.js";

export interface Promotion {
  /** Such as `the tag "stable"`. */
  follows: string;
  /** No part of the change reaches the cluster with the merge itself. */
  isWhole: boolean;
}

/** Undefined where the cluster gets the change with the merge. Without a `target`, that is `main` or `master`. */
export function promotionOf(base: Plan, head: Plan, target: string | undefined): Promotion | undefined {
  const changed = changedFiles(base, head);
  const followed = [base, head].flatMap((plan) =>
    [...plan.units.values()].flatMap(({ unit, job }) => {
      const { ref } = sourceUseOf(plan, unit);
      const isTouched = changed.some((path) => job.inputs.some((input) => isWithin(path, input)));
      if (!ref || !isTouched || mountIn(plan, ref) === undefined) return [];
      // The source that runs decides when the change arrives, also where the change edits it.
      return [laterRef(sourceObjectIn(base, ref) ?? sourceObjectIn(head, ref), target)];
    }),
  );
  const later = [...new Set(followed)].filter((ref) => ref !== undefined).sort();
  return later.length > 0 ? { follows: later.join(" and "), isWhole: !followed.includes(undefined) } : undefined;
}

function laterRef(source: KubeObject | undefined, target: string | undefined): string | undefined {
  const [field, written] =
    ["commit", "digest", "name", "semver", "tag", "branch"]
      .map((key) => [key, textAt(source, "spec", "ref", key)] as const)
      .find(([, value]) => value !== undefined) ?? [];
  if (written === undefined || isVariable(written)) return undefined;
  const name = written.replace(/^refs\/(heads|tags)\//, "");
  const isTarget = target === undefined ? /^(main|master)$/.test(name) : name === target;
  // A pipeline pushes these tags of an artifact on every merge.
  if (source?.kind === "OCIRepository" && field === "tag" && (isTarget || name === "latest")) return undefined;
  if (field === "semver") return `the releases "${name}"`;
  if (field !== "branch" && field !== "name") return `the ${field} "${name}"`;
  if (written.startsWith("refs/tags/")) return `the tag "${name}"`;
  return isTarget ? undefined : `the branch "${name}"`;
}
