// Decides which untouched units a check can do without. A unit is deferred only while the change is a plain edit, and
// while nothing in the unit's own text could answer a question that the edit raises.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CONFIG_FILE } from "../config/load.js";
import { folderOf } from "../discovery/scan.js";
import { changedPaths } from "../git/changed-paths.js";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { configData } from "../kube/config-data.js";
import { sourceOf } from "../kube/flux-refs.js";
import { keyOf, type KubeObject } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import type { Deferral, Plan, PlannedUnit, VariantInputs } from "../model/plan.js";
import { listAt, textAt } from "../support/data.js";
import { ACTS_ON_OTHERS, type Evidence, mayAnswer, questionsOf, READ_BY_NAME } from "./questions.js";

/** A chart from one of these may lie in this repository, where it can hold anything. */
const CHART_IN_GIT = /\b(GitRepository|Bucket|ExternalArtifact|HelmChart)\b/;
/** The demand of one variant. It only ever grows. */
export class Demand implements Deferral {
  private readonly needed = new Set<string>();
  private readonly evidence = new Map<string, Evidence>();
  private readonly changed: Set<string>;
  private hasEnded = false;
  private mappedChartsAct?: Promise<boolean>;

  private constructor(
    private readonly tree: FileTree,
    private readonly sourceMap: Record<string, string>,
    changed: string[],
  ) {
    this.changed = new Set(changed);
  }

  /** Undefined where the changed files alone show that everything is needed. */
  static of(base: FileTree, { snapshot: { tree: head }, sourceMap }: VariantInputs): Demand | undefined {
    const changed = changedPaths(base, head);
    const isInChart = (path: string): boolean =>
      path !== "" && (base.isFile(posix.join(folderOf(path), "Chart.yaml")) || isInChart(folderOf(path)));
    const isPlain = (path: string) =>
      path !== CONFIG_FILE && !path.endsWith(".tgz") && !isInChart(path) && (head.isFile(path) || path.endsWith(".md"));
    return changed.every(isPlain) ? new Demand(base, sourceMap, changed) : undefined;
  }

  async mayDefer(unit: KubeObject, cluster: ClusterView, build?: Pick<PlannedUnit, "job" | "reads">): Promise<boolean> {
    const key = keyOf(unit);
    if (this.hasEnded || this.needed.has(key) || (build && !build.job.readsOnlyInputs)) return false;
    const inputs = build?.job.inputs ?? [];
    if (inputs.some((path) => this.changed.has(path))) return false;
    const texts = inputs.filter((path) => this.tree.isFile(path)).map((path) => this.withoutComments(path));
    const variables = build?.reads.objects().filter(({ kind }) => READ_BY_NAME.has(kind)) ?? [];
    const spec = JSON.stringify(unit.spec ?? {});
    const source = sourceOf(unit)?.ref;
    // A Kustomization's patches may add anything. Of a release, only its spec and its chart's address are known.
    const own = build
      ? JSON.stringify(listAt(unit, "spec", "patches"), (field, value: unknown) =>
          field === "target" ? undefined : value,
        )
      : [unit.kind, unit.metadata.name, spec, textAt(source && cluster.get(source), "spec", "url")].join(" ");
    const files = [...(await Promise.all(texts)), own].join("\n");
    const settings = [spec, ...variables.map((object) => JSON.stringify(configData(object)))].join("\n");
    this.evidence.set(key, { files, settings });
    if (ACTS_ON_OTHERS.test(files)) return false;
    if (!files.includes("HelmRelease")) return true;
    return !CHART_IN_GIT.test(files) && !(await (this.mappedChartsAct ??= this.searchMappedFolders()));
  }

  end(): void {
    this.hasEnded = true;
  }

  /** Takes in what these plans ask. `more`: plan again. `all`: the change is no plain edit. */
  widen(base: Plan, head: Plan): "enough" | "more" | "all" {
    const deferred = [...base.units.values()].filter((unit) => unit.deferred);
    if (deferred.length === 0) return "enough";
    const questions = questionsOf(base, head);
    if (!questions) return "all";
    const due = deferred.filter((before) => {
      const after = head.units.get(before.key);
      const evidence = this.evidence.get(before.key);
      const isTouched = before.job.key !== after?.job.key || !isDeepStrictEqual(before.unit, after.unit);
      return isTouched || !evidence || mayAnswer(evidence, questions);
    });
    for (const { key } of due) this.needed.add(key);
    return due.length > 0 ? "more" : "enough";
  }

  /** In a template, a comment that holds an action can print further lines. */
  private async withoutComments(path: string): Promise<string> {
    return (await this.tree.readText(path)).replace(/^[ \t]*#(?!.*\{\{).*/gm, "");
  }

  /** Any release may take its chart from a folder that `sources` names. */
  private async searchMappedFolders(): Promise<boolean> {
    const folders = Object.values(this.sourceMap).flatMap((folder) => (folder === "skip" ? [] : [treePath(folder)]));
    if (folders.some((folder) => !folder || !this.tree.isFolder(folder))) return true;
    const files = folders.flatMap((folder) => this.tree.walk(folder)).filter(({ type }) => type === "file");
    const acts = async ({ path }: FileEntry) =>
      path.endsWith(".tgz") || (/\.(ya?ml|tpl)$/.test(path) && ACTS_ON_OTHERS.test(await this.withoutComments(path)));
    return (await Promise.all(files.map(acts))).includes(true);
  }
}
