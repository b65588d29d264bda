import type { FileTree } from "../git/file-tree.js";
import { formatRef, type GroupKind, keyOf, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import { placeholder } from "../kube/placeholder.js";
import type { ClusterView } from "../kube/view.js";
import { SOURCE_GROUP } from "../kube/well-known.js";
import { toLabels } from "../kube/yaml.js";
import { groupBy } from "../support/collections.js";
import { fieldsAt, listAt, textAt, textsAt } from "../support/data.js";
import type { Artifact } from "./artifact.js";
import { type CopyRule, fixedPart } from "./copy-rules.js";
import { broken, unreachable } from "./failure.js";

export const ARTIFACT_GENERATOR: GroupKind = { group: "source.extensions.fluxcd.io", kind: "ArtifactGenerator" };
export const EXTERNAL_ARTIFACT: GroupKind = { group: SOURCE_GROUP, kind: "ExternalArtifact" };
const CAPTURE = /\{(\w+)\}/g;

type Captures = Map<string, string>;
type ArtifactOf = (source: ObjectRef) => Promise<Artifact>;

export interface Recipe {
  generator: string;
  rules: CopyRule[];
  /** The sources that the rules read, with the paths below which they do. */
  inputs: { alias: string; source: ObjectRef; paths: string[] }[];
}

/** How an ArtifactGenerator of the cluster makes this ExternalArtifact. */
export async function findRecipe(
  { namespace, name }: ObjectRef,
  cluster: ClusterView,
  artifactOf: ArtifactOf,
): Promise<Recipe> {
  const generators = cluster.list(ARTIFACT_GENERATOR, namespace);
  const pathPattern = (generator: KubeObject) => textAt(generator, "spec", "pathPattern");
  // Those with a pattern come last, since their names are known only once a source is read.
  for (const generator of generators.toSorted((a, b) => Number(!!pathPattern(a)) - Number(!!pathPattern(b)))) {
    const found = (await outputsOf(generator, artifactOf)).find((output) => output.name === name);
    if (found) return recipeOf(generator, found.entry, found.captures);
  }
  throw unreachable("no ArtifactGenerator that was rendered makes it");
}

/** The ExternalArtifacts of a generator, with their metadata alone. */
export async function artifactsMadeBy(generator: KubeObject, artifactOf: ArtifactOf): Promise<KubeObject[]> {
  return (await outputsOf(generator, artifactOf)).map(({ name, captures }) => {
    const labels = {
      ...toLabels(fieldsAt(generator, "spec", "commonMetadata", "labels")),
      ...Object.fromEntries(Array.from(captures, ([key, value]) => [key, value.toLowerCase()])),
      "app.kubernetes.io/managed-by": "source-watcher",
      [`${ARTIFACT_GENERATOR.group}/generator`]: placeholder(`uid of ${keyOf(generator)}`),
    };
    const metadata = { name, namespace: generator.metadata.namespace, labels };
    return { apiVersion: `${SOURCE_GROUP}/v1`, kind: EXTERNAL_ARTIFACT.kind, metadata };
  });
}

/** Each entry of `artifacts`, once for each folder that `pathPattern` matches. */
async function outputsOf(generator: KubeObject, artifactOf: ArtifactOf) {
  let matches: Captures[] = [new Map<string, string>()];
  const pattern = textAt(generator, "spec", "pathPattern");
  if (pattern !== undefined) {
    const [alias, path] = splitAlias(pattern);
    matches = await capturesIn((await artifactOf(sourceOf(generator, alias))).tree, path);
  }
  return matches.flatMap((captures) =>
    listAt(generator, "spec", "artifacts").map((entry) => {
      return { name: fill(textAt(entry, "name"), captures).toLowerCase(), entry, captures };
    }),
  );
}

function recipeOf(generator: KubeObject, output: unknown, captures: Captures): Recipe {
  const rules = listAt(output, "copy").map((rule): CopyRule => {
    const [alias, from] = splitAlias(fill(textAt(rule, "from"), captures));
    const [target, to] = splitAlias(fill(textAt(rule, "to"), captures));
    if (target !== "artifact") throw broken(`a copy rule writes to "@${target}/" instead of "@artifact/"`);
    return { alias, from, to, exclude: textsAt(rule, "exclude"), strategy: textAt(rule, "strategy") ?? "Overwrite" };
  });
  const inputs = Array.from(
    groupBy(rules, ({ alias }) => alias),
    ([alias, own]) => ({ alias, source: sourceOf(generator, alias), paths: own.map(({ from }) => fixedPart(from)) }),
  );
  return { generator: formatRef(refOf(generator)), rules, inputs };
}

function sourceOf(generator: KubeObject, alias: string): ObjectRef {
  const source = listAt(generator, "spec", "sources").find((entry) => textAt(entry, "alias") === alias);
  if (!source) throw broken(`${formatRef(refOf(generator))} has no source with the alias "${alias}"`);
  return {
    group: SOURCE_GROUP,
    kind: textAt(source, "kind") ?? "",
    namespace: textAt(source, "namespace") ?? generator.metadata.namespace,
    name: textAt(source, "name") ?? "",
  };
}

function splitAlias(text: string): [alias: string, path: string] {
  const [, alias, path = ""] = /^@([^/]+)\/(.*)$/s.exec(text) ?? [];
  if (alias === undefined) throw broken(`"${text}" in an ArtifactGenerator does not have the form @alias/path`);
  return [alias, path];
}

function fill(text: string | undefined, captures: Captures): string {
  return (text ?? "").replace(CAPTURE, (whole, name: string) => captures.get(name) ?? whole);
}

/** What `{name}` stands for in each folder that matches a pattern such as `apps/{app}/envs/{env}`. */
async function capturesIn(tree: FileTree, pattern: string): Promise<Captures[]> {
  const { RE2JS } = await import("re2js");
  const pieces = pattern.split(CAPTURE);
  const names = pieces.filter((_piece, index) => index % 2 === 1);
  const expression = RE2JS.compile(pieces.map((piece, index) => (index % 2 ? "([^/]+)" : RE2JS.quote(piece))).join(""));
  const folders = pattern.split("/").reduce((level) => level.flatMap((path) => tree.children(path).folders), [""]);
  return folders
    .map((folder) => expression.matcher(folder))
    .filter((matcher) => matcher.matches())
    .map((matcher) => new Map(names.map((name, index) => [name, matcher.group(index + 1) ?? ""])));
}
