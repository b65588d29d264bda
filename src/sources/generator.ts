import type { FileTree } from "../git/file-tree.js";
import { formatRef, type GroupKind, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { SOURCE_GROUP } from "../kube/well-known.js";
import { groupBy } from "../support/collections.js";
import { listAt, textAt, textsAt } from "../support/data.js";
import type { Artifact } from "./artifact.js";
import { type CopyRule, fixedPart } from "./copy-rules.js";
import { broken, unreachable } from "./failure.js";

const ARTIFACT_GENERATOR: GroupKind = { group: "source.extensions.fluxcd.io", kind: "ArtifactGenerator" };
const CAPTURE = /\{(\w+)\}/g;

type Captures = Map<string, string>;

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
  artifactOf: (source: ObjectRef) => Promise<Artifact>,
): Promise<Recipe> {
  const generators = cluster.list(ARTIFACT_GENERATOR, namespace);
  const pathPattern = (generator: KubeObject) => textAt(generator, "spec", "pathPattern");
  // Those with a pattern come last, since their names are known only once a source is read.
  for (const generator of generators.toSorted((a, b) => Number(!!pathPattern(a)) - Number(!!pathPattern(b)))) {
    let matches: Captures[] = [new Map<string, string>()];
    const pattern = pathPattern(generator);
    if (pattern !== undefined) {
      const [alias, path] = splitAlias(pattern);
      matches = await capturesIn((await artifactOf(sourceOf(generator, alias))).tree, path);
    }
    for (const captures of matches) {
      const output = listAt(generator, "spec", "artifacts").find(
        (artifact) => fill(textAt(artifact, "name"), captures).toLowerCase() === name,
      );
      if (output) return recipeOf(generator, output, captures);
    }
  }
  throw unreachable("no ArtifactGenerator that was rendered makes it");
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
