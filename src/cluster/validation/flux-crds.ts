// Flux's own CRDs, for repositories that do not hold them. scripts/schemas.js takes them from Flux 2.8.
import { type KubeObject, versionOf } from "../../kube/object.js";
import { getOrCreate } from "../../support/collections.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, textsAt } from "../../support/data.js";
import { fluxMinorOf, fluxVersionsOf, NEWEST_KNOWN_FLUX_MINOR } from "./served.js";

const BUNDLED_MINOR = 8;

const GROUPS: Record<string, () => Promise<{ default: KubeObject[] }>> = {
  "helm.toolkit.fluxcd.io": () => import("./schemas/helm.toolkit.fluxcd.io.json", { with: { type: "json" } }),
  "image.toolkit.fluxcd.io": () => import("./schemas/image.toolkit.fluxcd.io.json", { with: { type: "json" } }),
  "kustomize.toolkit.fluxcd.io": () => import("./schemas/kustomize.toolkit.fluxcd.io.json", { with: { type: "json" } }),
  "notification.toolkit.fluxcd.io": () =>
    import("./schemas/notification.toolkit.fluxcd.io.json", { with: { type: "json" } }),
  "source.extensions.fluxcd.io": () => import("./schemas/source.extensions.fluxcd.io.json", { with: { type: "json" } }),
  "source.toolkit.fluxcd.io": () => import("./schemas/source.toolkit.fluxcd.io.json", { with: { type: "json" } }),
};

type Edit = (schema: Fields) => Fields;

const ANYTHING = { "x-kubernetes-preserve-unknown-fields": true };

const gains =
  (...names: string[]): Edit =>
  (schema) => ({
    ...schema,
    properties: { ...fieldsAt(schema, "properties"), ...Object.fromEntries(names.map((name) => [name, ANYTHING])) },
  });
const allows =
  (...values: string[]): Edit =>
  (schema) => ({ ...schema, enum: [...listAt(schema, "enum"), ...values] });
const makesOptional =
  (name: string): Edit =>
  (schema) => ({ ...schema, required: textsAt(schema, "required").filter((one) => one !== name) });
const drops =
  (...keywords: string[]): Edit =>
  (schema) =>
    Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));

const OPERATOR_KINDS = allows("FluxInstance", "ResourceSet", "ResourceSetInputProvider");

/** Where Flux 2.9 takes more than 2.8, by kind and path. `[]` stands for the items of a list. */
const RELAXED_IN_NEXT: [string, Edit][] = [
  ["Alert.spec.eventSources.[].kind", OPERATOR_KINDS],
  ["ArtifactGenerator.spec", gains("commonMetadata", "pathPattern")],
  ["ArtifactGenerator.spec.artifacts.[].name", drops("pattern")],
  ["GitRepository.spec", drops("x-kubernetes-validations")],
  ["GitRepository.spec.provider", allows("aws")],
  ["HelmRelease.spec", gains("postRenderStrategy")],
  ["HelmRelease.spec.healthCheckExprs.[]", makesOptional("kind")],
  ["HelmRelease.spec.upgrade", gains("chartNameChangeStrategy")],
  ["HelmRelease.spec.valuesFrom.[]", gains("literal")],
  ["ImageUpdateAutomation.spec.git.commit.signingKey", gains("type")],
  ["Kustomization.spec", gains("buildMetadata", "ignore")],
  ["Kustomization.spec.healthCheckExprs.[]", makesOptional("kind")],
  ["Kustomization.spec.postBuild", gains("substituteStrategy")],
  ["OCIRepository.spec.verify", gains("trustedRootSecretRef")],
  ["Receiver.spec", gains("oidcProviders")],
  ["Receiver.spec", makesOptional("secretRef")],
  ["Receiver.spec.resources.[]", gains("filter")],
  ["Receiver.spec.resources.[].kind", OPERATOR_KINDS],
  ["Receiver.spec.type", allows("generic-oidc")],
];

function edited(schema: Fields, path: string, editsAt: (path: string) => Edit[]): Fields {
  const { properties, items } = schema;
  const inner = (child: unknown, step: string) => edited(fieldsAt(child), `${path}.${step}`, editsAt);
  const copy = { ...schema };
  if (isFields(items)) copy.items = inner(items, "[]");
  if (isFields(properties)) {
    copy.properties = Object.fromEntries(Object.entries(properties).map(([name, child]) => [name, inner(child, name)]));
  }
  return editsAt(path).reduce((result, edit) => edit(result), copy);
}

/** Of a release that is not known, only the types and the defaults can be trusted. */
const opens: Edit = (schema) => ({
  ...drops("enum", "pattern", "required", "x-kubernetes-validations")(schema),
  ...(schema.properties !== undefined && ANYTHING),
});

function schemaFor(kind: string, bundled: Fields, minor: number): Fields {
  if (minor <= BUNDLED_MINOR) return bundled;
  if (minor > NEWEST_KNOWN_FLUX_MINOR) return edited(bundled, kind, () => [opens]);
  return edited(bundled, kind, (path) => RELAXED_IN_NEXT.filter(([where]) => where === path).map(([, edit]) => edit));
}

function forVersion(crd: KubeObject, fluxVersion: string): KubeObject[] {
  const kind = textAt(crd, "spec", "names", "kind") ?? "";
  const versions = fluxVersionsOf(kind, fluxVersion).map((apiVersion, index) => {
    const name = versionOf(apiVersion);
    const bundled = listAt(crd, "spec", "versions").find((version) => textAt(version, "name") === name);
    const openAPIV3Schema = bundled
      ? schemaFor(kind, fieldsAt(bundled, "schema", "openAPIV3Schema"), fluxMinorOf(fluxVersion))
      : { type: "object", ...ANYTHING };
    return { ...fieldsAt(bundled), name, served: true, storage: index === 0, schema: { openAPIV3Schema } };
  });
  return versions.length > 0 ? [{ ...crd, spec: { ...fieldsAt(crd, "spec"), versions } }] : [];
}

const loaded = new Map<string, Promise<KubeObject[]>>();

/**
 * The CRDs of this Flux, or only those of one API group, which loads less. They have the versions that it serves.
 * A version that Flux 2.8 no longer has takes any content.
 */
export async function fluxCrds(fluxVersion: string, group?: string): Promise<KubeObject[]> {
  const wanted = Object.entries(GROUPS).filter(([name]) => group === undefined || name === group);
  const crds = wanted.map(([name, load]) =>
    getOrCreate(loaded, `${name} ${fluxVersion}`, async () =>
      (await load()).default.flatMap((crd) => forVersion(crd, fluxVersion)),
    ),
  );
  return (await Promise.all(crds)).flat();
}
