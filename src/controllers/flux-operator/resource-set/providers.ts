// What a ResourceSetInputProvider exports, as far as Git tells.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/controller/resourcesetinputprovider_controller.go
import { isDeepStrictEqual } from "node:util";
import { formatRef, type GroupKind, keyOf, type KubeObject, refOf } from "../../../kube/object.js";
import { holdsUnknown, placeholder } from "../../../kube/placeholder.js";
import { matchesSelector } from "../../../kube/selector.js";
import type { ClusterView } from "../../../kube/view.js";
import { RESOURCE_SET } from "../../../kube/well-known.js";
import type { RenderContext, RenderServices } from "../../../render/services.js";
import { RenderFailure } from "../../../sources/artifact.js";
import { ARTIFACT_GENERATOR, artifactsMadeBy, EXTERNAL_ARTIFACT } from "../../../sources/generator.js";
import { sortedBy, uniqueBy } from "../../../support/collections.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, valueAt } from "../../../support/data.js";
import { inputId } from "./input-id.js";
import { DEFAULT_PROVIDER_LIMIT } from "./limits.js";
import { isSuspended } from "./markers.js";

export const INPUT_PROVIDER: GroupKind = { group: RESOURCE_SET.group, kind: "ResourceSetInputProvider" };

/** The keys that a forge or a registry supplies, and that `defaultValues` therefore cannot set. */
const SUPPLIED = new Set(["id", "sha", "branch", "tag", "digest", "author", "title", "labels"]);

/** The fields that decide what a provider finds. */
const QUERY_FIELDS = ["type", "url", "filter", "skip", "selectors"];

/** The providers that a set names or selects, each once and sorted by name. */
export function providersOf(set: KubeObject, cluster: ClusterView): KubeObject[] {
  const { namespace } = set.metadata;
  const found = listAt(set, "spec", "inputsFrom").flatMap((entry) => {
    const name = textAt(entry, "name");
    if (name) return cluster.get({ ...INPUT_PROVIDER, namespace, name }) ?? [];
    const selector = valueAt(entry, "selector");
    return cluster.list(INPUT_PROVIDER, namespace).filter(({ metadata }) => matchesSelector(selector, metadata.labels));
  });
  return sortedBy(uniqueBy(found, keyOf), ({ metadata }) => metadata.name);
}

/** The provider's input sets, or why they are not known. */
export async function exportsOf(
  provider: KubeObject,
  context: RenderContext,
  services: RenderServices,
): Promise<Fields[] | RenderFailure> {
  const previous = context.before?.get(refOf(provider));
  // A suspended provider goes on serving what it exported last.
  if (previous && previous !== provider && isSuspended(provider)) {
    return exportsOf(previous, { ...context, before: undefined }, services);
  }
  const samples = samplesOf(provider, context);
  const defaults = fieldsAt(provider, "spec", "defaultValues");
  const type = textAt(provider, "spec", "type");
  if (type === "Static") return [{ ...defaults, id: samples?.[0]?.id ?? placeholder(`id of ${keyOf(provider)}`) }];

  const found = type === "ExternalArtifact" ? await artifactInputs(provider, context, services) : undefined;
  if (Array.isArray(found)) return found.map((inputs) => ({ ...defaults, ...inputs }));
  if (!samples) return found ?? unknown(provider, `which has the type ${type ?? '""'}`);
  if (previous && samplesAreOutdated(provider, previous))
    return unknown(provider, "whose samples predate its new spec");
  // A sample from the cluster holds the defaults of its day.
  const current = Object.entries(defaults).filter(([key]) => type !== "ExternalService" && !SUPPLIED.has(key));
  return samples.map((sample) => ({ ...defaults, ...sample, ...Object.fromEntries(current) }));
}

function unknown(provider: KubeObject, clause: string): RenderFailure {
  const name = formatRef(refOf(provider));
  return new RenderFailure("unreachable", `the inputs from ${name}, ${clause}`, {
    remedy: `give samples in status.exportedInputs of ${name}, in its manifest or under "existing"`,
    identity: [queryOf(provider), valueAt(provider, "spec", "defaultValues")],
  });
}

const queryOf = (provider: KubeObject) => QUERY_FIELDS.map((field) => valueAt(provider, "spec", field));
const exported = (provider: KubeObject | undefined) => valueAt(provider, "status", "exportedInputs");

function samplesOf(provider: KubeObject, { existing }: RenderContext): Fields[] | undefined {
  const key = keyOf(provider);
  const samples = exported(provider) ?? exported(existing.find((object) => keyOf(object) === key));
  return Array.isArray(samples) ? samples.filter(isFields) : undefined;
}

function samplesAreOutdated(provider: KubeObject, previous: KubeObject): boolean {
  return (
    !isDeepStrictEqual(queryOf(provider), queryOf(previous)) &&
    isDeepStrictEqual(exported(provider), exported(previous))
  );
}

async function artifactInputs(
  provider: KubeObject,
  context: RenderContext,
  services: RenderServices,
): Promise<Fields[] | RenderFailure> {
  const { cluster, before } = context;
  const selected: KubeObject[] = [];
  for (const selector of listAt(provider, "spec", "selectors")) {
    if (holdsUnknown(selector)) return unknown(provider, "whose selector holds a value that is unknown offline");
    const scope = textAt(selector, "namespace") ?? provider.metadata.namespace;
    const namespace = scope === "*" ? undefined : scope;
    const hasArtifacts = (view?: ClusterView) =>
      [ARTIFACT_GENERATOR, EXTERNAL_ARTIFACT].some((type) => view?.list(type, namespace).length);
    if (![cluster, before].some(hasArtifacts)) return unknown(provider, "whose artifacts nothing in Git makes");
    const artifacts = [...cluster.list(EXTERNAL_ARTIFACT, namespace)];
    for (const generator of cluster.list(ARTIFACT_GENERATOR, namespace)) {
      try {
        artifacts.push(...(await artifactsMadeBy(generator, (source) => services.sources.artifact(source, context))));
      } catch (error) {
        if (!(error instanceof RenderFailure)) throw error;
        const { message, details } = unknown(provider, `since ${error.message}`);
        const identity = [details.identity, generator.spec, error.details.identity];
        return new RenderFailure("unreachable", message, { ...details, ...error.details, identity });
      }
    }
    const name = textAt(selector, "name");
    const isSelected = ({ metadata }: KubeObject) =>
      name ? metadata.name === name : matchesSelector(selector, metadata.labels);
    selected.push(...artifacts.filter(isSelected));
  }
  const limit = Number(valueAt(provider, "spec", "filter", "limit")) || DEFAULT_PROVIDER_LIMIT;
  return sortedBy(uniqueBy(selected, keyOf), ({ metadata: { namespace = "", name } }) => `${namespace} ${name}`)
    .slice(0, limit)
    .map(({ metadata: { labels, namespace = "", name } }) => ({
      ...labels,
      id: inputId(`${namespace}/${name}`),
      name,
      namespace,
      revision: placeholder(`revision of ${namespace}/${name}`),
    }));
}
