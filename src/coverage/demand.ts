// Decides which untouched units a check can do without. A unit is deferred only while the change is a plain edit, and
// while nothing in the unit's own text could answer a question that the edit raises.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CONFIG_FILE } from "../config/load.js";
import { folderOf } from "../discovery/scan.js";
import { changedPaths } from "../git/changed-paths.js";
import type { FileTree } from "../git/file-tree.js";
import { configData } from "../kube/config-data.js";
import { sourceOf } from "../kube/flux-refs.js";
import { keyOf, type KubeObject } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import type { Deferral, Plan, PlannedUnit, VariantInputs } from "../model/plan.js";
import { listAt, textAt } from "../support/data.js";
import { mentions } from "../support/text.js";
import { editsCiphertext } from "./ciphertext.js";
import { LocalCharts } from "./local-charts.js";
import { ACTS_ON_OTHERS, type Evidence, mayAnswer, questionsOf, READ_BY_NAME, withoutComments } from "./questions.js";
import { foldersNamedInValues } from "./reach.js";
import { renderedFiles } from "./rendered-files.js";

/** A chart from one of these may lie in this repository, where it can hold anything. */
const CHART_IN_GIT = /\b(GitRepository|Bucket|ExternalArtifact|HelmChart)\b/;

/** The demand of one variant. It only ever grows. */
export class Demand implements Deferral {
  private readonly needed = new Set<string>();
  private readonly evidence = new Map<string, Evidence>();
  private readonly changed: Set<string>;
  private hasEnded = false;

  private constructor(
    private readonly tree: FileTree,
    private readonly charts: LocalCharts,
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
    return changed.every(isPlain) ? new Demand(base, new LocalCharts(base, sourceMap), changed) : undefined;
  }

  async mayDefer(unit: KubeObject, cluster: ClusterView, build?: Pick<PlannedUnit, "job" | "reads">): Promise<boolean> {
    const key = keyOf(unit);
    if (this.hasEnded || this.needed.has(key) || (build && !build.job.readsOnlyInputs)) return false;
    const inputs = build?.job.inputs ?? [];
    if (inputs.some((path) => this.changed.has(path))) return false;
    const read = inputs.filter((path) => this.tree.isFile(path)).map((path) => this.tree.readText(path));
    const variables = build?.reads.objects().filter(({ kind }) => READ_BY_NAME.has(kind)) ?? [];
    const spec = JSON.stringify(unit.spec ?? {});
    const source = sourceOf(unit)?.ref;
    // A Kustomization's patches may add anything. Of a release, only its spec and its chart's address are known.
    const own = build
      ? JSON.stringify(listAt(unit, "spec", "patches"), (field, value: unknown) =>
          field === "target" ? undefined : value,
        )
      : [unit.kind, unit.metadata.name, spec, textAt(source && cluster.get(source), "spec", "url")].join(" ");
    const texts = [...(await Promise.all(read)).map(withoutComments), own];
    const files = texts.join("\n");
    if (ACTS_ON_OTHERS.test(files) || texts.some((text) => this.mayMakeKustomization(text))) return false;
    const hasRelease = files.includes("HelmRelease");
    if (hasRelease && CHART_IN_GIT.test(files)) return false;
    const charts = hasRelease ? await this.charts.textsFor(files) : [];
    if (!charts) return false;
    this.evidence.set(key, { files: [files, ...charts], settings: [spec, ...variables.map(dataOf)].join("\n") });
    return true;
  }

  end(): void {
    this.hasEnded = true;
  }

  /** Takes in what these plans ask. `more`: plan again. `all`: the change is no plain edit. */
  async widen(base: Plan, head: Plan): Promise<"enough" | "more" | "all"> {
    const deferred = [...base.units.values()].filter((unit) => unit.deferred);
    if (deferred.length === 0) return "enough";
    const questions = questionsOf(base, head);
    if (!questions) return "all";
    // No rendering shows an edit of an encrypted value, and any release may read it.
    for (const path of [...this.changed].filter(renderedFiles(head))) {
      if (await editsCiphertext(path, base, head)) return "all";
    }
    const due = deferred.filter((before) => {
      const after = head.units.get(before.key);
      const evidence = this.evidence.get(before.key);
      const isTouched = before.job.key !== after?.job.key || !isDeepStrictEqual(before.unit, after.unit);
      if (isTouched || !evidence) return true;
      const values = valuesFor(evidence, base);
      const whole = { ...evidence, files: [...evidence.files, ...values] };
      return values.some((text) => ACTS_ON_OTHERS.test(text)) || mayAnswer(whole, questions);
    });
    for (const { key } of due) this.needed.add(key);
    return due.length > 0 ? "more" : "enough";
  }

  /** What a chart such as flux2-sync makes from these values may read the changed files. */
  private mayMakeKustomization(text: string): boolean {
    return text.includes("HelmRelease") && foldersNamedInValues(this.tree, text).length > 0;
  }
}

/** A release's values may stand in a ConfigMap or Secret of any unit. */
function valuesFor({ files: [own = ""] }: Evidence, { store }: Plan): string[] {
  if (!own.includes("valuesFrom")) return [];
  const holders = [...READ_BY_NAME].flatMap((kind) => store.list({ group: "", kind }));
  return holders.filter(({ metadata }) => mentions(own, metadata.name)).map((it) => withoutComments(dataOf(it)));
}

const dataOf = (holder: KubeObject) => [...configData(holder)].flat().join("\n");
