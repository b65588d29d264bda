import { configData } from "../../kube/config-data.js";
import { fluxIsAtLeast } from "../../kube/flux-version.js";
import type { GroupKind, KubeObject } from "../../kube/object.js";
import { holdsUnknown, placeholder } from "../../kube/placeholder.js";
import type { ClusterView } from "../../kube/view.js";
import { FLUX_INSTANCE, HELM_RELEASE } from "../../kube/well-known.js";
import { toLabels } from "../../kube/yaml.js";
import { getOrCreate } from "../../support/collections.js";
import { fieldsAt, flagAt, listAt, textAt } from "../../support/data.js";
import { digest } from "../../support/digest.js";
import type { RenderContext } from "../services.js";

/** The variables of a Kustomization's `postBuild`. */
export interface Variables {
  key: string;
  /** Undefined for a variable that is not set. */
  valueOf(name: string): string | undefined;
  /** Whether its value comes from a Secret. */
  isSecret(name: string): boolean;
  /** What a variable that is not set gives where the expression has no default. Undefined fails the build. */
  whenUnset(name: string): string | undefined;
  /** A key that is no variable name, which fails the build whether it is used or not. */
  invalidName?: string;
  /** A source that Git lacks may be in the cluster all the same, so no failure that a value causes is certain. */
  partial: boolean;
}

interface Layer {
  values: Map<string, string>;
  isSecret: boolean;
  key: string;
  invalidName?: string;
}

const EXTERNAL_SECRET: GroupKind = { group: "external-secrets.io", kind: "ExternalSecret" };
const SECRET_MAKERS: GroupKind[] = [
  EXTERNAL_SECRET,
  { group: "bitnami.com", kind: "SealedSecret" },
  { group: "onepassword.com", kind: "OnePasswordItem" },
];

/** Annotations that leave an object's entries to someone other than Git. */
const FILLED_ELSEWHERE =
  /^(reflector\.v1\.k8s\.emberstack\.com\/reflects|replicator\.v1\.mittwald\.de\/replicate-from|secret-generator\.v1\.mittwald\.de\/autogenerate)=|^kustomize\.toolkit\.fluxcd\.io\/ssa=(merge|IfNotPresent)$/i;

const layers = new WeakMap<KubeObject, Layer>();

/** Undefined where Flux substitutes nothing at all. */
export function variablesOf(unit: KubeObject, context: RenderContext): Variables | undefined {
  const postBuild = fieldsAt(unit, "spec", "postBuild");
  if (Object.keys(postBuild).length === 0) return undefined;
  const { found, open, someAbsent } = readSources(listAt(postBuild, "substituteFrom"), unit, context.cluster);
  const inline = toLayer(new Map(Object.entries(toLabels(fieldsAt(postBuild, "substitute")))));
  const all = [...found, inline].reverse();
  const always = postBuild.substituteStrategy === "Always";
  if (!always && !open && all.every(({ values }) => values.size === 0)) return undefined;

  const unset = !isStrict(context) ? "empty" : someAbsent ? "unknown" : "fails";
  return {
    key: digest(all.map(({ key }) => key).join(), open, someAbsent, unset),
    partial: someAbsent,
    valueOf: (name) =>
      all.find(({ values }) => values.has(name))?.values.get(name) ?? (open ? placeholder(name) : undefined),
    isSecret: (name) => all.find(({ values }) => values.has(name))?.isSecret ?? false,
    whenUnset: (name) => ({ empty: "", unknown: placeholder(name), fails: undefined })[unset],
    invalidName: all.find(({ invalidName }) => invalidName !== undefined)?.invalidName,
  };
}

/** `open`: there are variables that cannot be read offline. */
function readSources(entries: unknown[], { metadata: { namespace } }: KubeObject, cluster: ClusterView) {
  const result = { found: [] as Layer[], open: false, someAbsent: false };
  for (const entry of entries) {
    const kind = textAt(entry, "kind") ?? "";
    const name = textAt(entry, "name") ?? "";
    const source = cluster.get({ group: "", kind, namespace, name });
    if (source) {
      result.found.push(getOrCreate(layers, source, () => toLayer(configData(source), kind === "Secret")));
      result.open ||= isFilledElsewhere(source);
      result.open ||= kind === "Secret" && cluster.get({ ...EXTERNAL_SECRET, namespace, name }) !== undefined;
    } else {
      result.someAbsent = true;
      result.open ||= !flagAt(entry, "optional") || holdsUnknown(name);
      result.open ||= kind === "Secret" && isMadeInCluster(name, namespace, cluster);
    }
  }
  return result;
}

function toLayer(entries: Map<string, string>, isSecret = false): Layer {
  const values = new Map([...entries].map(([name, value]) => [name, value.replaceAll("\n", "")]));
  const invalidName = [...values.keys()].find((name) => !/^[_a-z]\w*$/i.test(name) && !holdsUnknown(name));
  return { values, isSecret, key: digest([...values], isSecret), invalidName };
}

function isFilledElsewhere(source: KubeObject): boolean {
  const marks = Object.entries(source.metadata.annotations ?? {});
  // `data: ${ALL}` with an unknown variable leaves a placeholder where the entries would be.
  const hidden = [source.data, source.stringData].some((entries) => typeof entries === "string");
  return hidden || marks.some(([key, value]) => FILLED_ELSEWHERE.test(`${key}=${value}`));
}

function isMadeInCluster(name: string, namespace: string | undefined, cluster: ClusterView): boolean {
  return (
    SECRET_MAKERS.some((type) => cluster.get({ ...type, namespace, name })) ||
    cluster.list(EXTERNAL_SECRET, namespace).some((maker) => textAt(maker, "spec", "target", "name") === name)
  );
}

/** Follows the feature gate where the repository sets it, else the default of a Flux version that is known for sure. */
function isStrict({ cluster, bootstrapSource, fluxVersion, fluxVersionAssumed }: RenderContext): boolean {
  const namespace = bootstrapSource?.namespace ?? "flux-system";
  const installers = [
    cluster.get({ group: "apps", kind: "Deployment", namespace, name: "kustomize-controller" }),
    cluster.get({ ...FLUX_INSTANCE, namespace, name: "flux" }),
    cluster.get({ ...HELM_RELEASE, namespace, name: "flux-instance" }),
  ];
  const gate = installers.map((installer) => installer && strictGateIn(installer)).find(Boolean);
  if (gate === "true" || gate === "false") return gate === "true";
  return !fluxVersionAssumed && fluxIsAtLeast(fluxVersion, 9);
}

const gates = new WeakMap<KubeObject, string>();

function strictGateIn(installer: KubeObject): string {
  return getOrCreate(gates, installer, () => {
    const settings = JSON.stringify(installer.spec ?? "").matchAll(/StrictPostBuildSubstitutions=(true|false)/g);
    return [...settings].at(-1)?.[1] ?? "";
  });
}
