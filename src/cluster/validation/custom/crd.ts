// What the API server answers to a create or update of a CustomResourceDefinition.
// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apis/apiextensions/validation/validation.go
import { isDeepStrictEqual } from "node:util";
import { withLazyModules } from "../../../expressions/lazy.js";
import type { KubeObject } from "../../../kube/object.js";
import { isUnknown } from "../../../kube/placeholder.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, valueAt } from "../../../support/data.js";
import { Field, type Format } from "../field.js";
import { all, dns1035Label, dnsSubdomain, rule } from "../formats.js";
import type { FieldProblem, Write } from "../problem.js";
import { kindName } from "./extensions.js";
import { type FieldError, invalid, Place, withFix } from "../field-errors.js";
import { schemaOfVersion, versionsOf } from "./schema.js";
import { StructuralValidator } from "./structural.js";
import { hasUnknownPart } from "./unknown.js";

const APPROVAL = "api-approved.kubernetes.io";
const COLUMN_TYPES = ["boolean", "date", "integer", "number", "string"];
const COLUMN_FORMATS = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];

const domain = all(
  dnsSubdomain,
  rule((text) => text.includes("."), "should be a domain with at least one dot"),
);
const oneOf = (choices: string[]) => rule((text) => choices.includes(text), `must be one of ${choices.join()}`);
const jsonPath = rule((text) => text.startsWith("."), "must be a simple json path starting with .");

/** The types of its fields and its `metadata` are checked as for any built-in kind, and are left out here. */
export async function validateCrd({ object, old, kubeVersion }: Write): Promise<FieldProblem[]> {
  if (object.apiVersion !== "apiextensions.k8s.io/v1" || isDeepStrictEqual(object, old)) return [];
  const ofSpec = Field.problemsOf(object, kubeVersion, (crd) => {
    checkNames(crd);
    checkVersions(crd.at("spec", "versions"));
    checkConversion(crd.at("spec", "conversion"));
    if (old?.metadata.annotations?.[APPROVAL] !== object.metadata.annotations?.[APPROVAL] || !old) checkApproval(crd);
    const preserves = crd.at("spec", "preserveUnknownFields");
    if (preserves.is(true) && valueAt(old, "spec", "preserveUnknownFields") !== true) {
      preserves.invalid(
        "cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead",
      );
    }
  });
  const errors = await withLazyModules(() => schemaProblems(object, old, kubeVersion));
  const ofSchemas = errors.map(({ blocksRules, ...problem }) => problem);
  return [...ofSpec, ...ofSchemas, ...(old ? [...immutableFields(object, old), ...droppedVersions(object, old)] : [])];
}

function requireFormat(field: Field, format: Format): void {
  field.required();
  field.optional?.check(format);
}

function checkNames(crd: Field): void {
  const [name, group, names] = [crd.at("metadata", "name"), crd.at("spec", "group"), crd.at("spec", "names")];
  const [plural, kind, listKind] = [names.at("plural"), names.at("kind"), names.at("listKind")];
  if (!plural.unknown && !group.unknown && name.text !== `${plural.text}.${group.text}`) {
    name.invalid('must be spec.names.plural+"."+spec.group');
  }
  requireFormat(group, domain);
  crd.at("spec", "scope").required();
  crd.at("spec", "scope").optional?.oneOf("Cluster", "Namespaced");
  requireFormat(plural, dns1035Label);
  requireFormat(kind, kindName);
  names.at("singular").optional?.check(dns1035Label);
  listKind.optional?.check(kindName);
  if (kind.isSet && listKind.is(kind.text)) listKind.invalid("kind and listKind may not be the same");
  for (const alias of [...names.at("shortNames").items, ...names.at("categories").items]) alias.check(dns1035Label);
}

function checkVersions(versions: Field): void {
  const { items } = versions;
  const names = items.map((version) => version.at("name").text);
  // The server's message repeats every schema in full.
  const refuse = (detail: string) => versions.invalid(detail, { shown: names });
  if (new Set(names).size < names.length) refuse("must contain unique version names");
  const storage = items.map((version) => version.at("storage"));
  if (!storage.some(({ unknown }) => unknown) && storage.filter((flag) => flag.is(true)).length !== 1) {
    refuse("must have exactly one version marked as storage version");
  }
  items.forEach(checkVersion);
}

function checkVersion(version: Field): void {
  version.at("name").check(dns1035Label);
  const schema = version.at("schema", "openAPIV3Schema");
  if (schema.value === null) schema.missing();
  else schema.required();
  const [deprecated, warning] = [version.at("deprecated"), version.at("deprecationWarning")];
  if (warning.isSet && deprecated.isNot(true)) warning.invalid("can only be set for deprecated versions");
  for (const column of version.at("additionalPrinterColumns").items) {
    column.at("name").required();
    requireFormat(column.at("type"), oneOf(COLUMN_TYPES));
    column.at("format").optional?.check(oneOf(COLUMN_FORMATS));
    requireFormat(column.at("jsonPath"), jsonPath);
  }
  const scale = version.at("subresources", "scale");
  if (!isFields(scale.value)) return;
  for (const part of ["spec", "status"]) {
    const under = rule((text) => text.startsWith(`.${part}.`), `should be a json path under .${part}`);
    requireFormat(scale.at(`${part}ReplicasPath`), under);
  }
}

function checkConversion(conversion: Field): void {
  const [strategy, webhook] = [conversion.at("strategy"), conversion.at("webhook")];
  const [client, reviewVersions] = [webhook.at("clientConfig"), webhook.at("conversionReviewVersions")];
  strategy.optional?.oneOf("None", "Webhook");
  if (strategy.is("Webhook")) {
    client.required("required when strategy is set to Webhook");
    reviewVersions.required();
  } else if (strategy.is("None") && isFields(client.value)) {
    client.forbidden("should not be set when strategy is not set to Webhook");
  }
}

function checkApproval(crd: Field): void {
  if (!/(^|\.)(k8s|kubernetes)\.io$/.test(crd.at("spec", "group").text)) return;
  const approval = crd.at("metadata", "annotations").entry(APPROVAL);
  const demand = `protected groups must have approval annotation "${APPROVAL}"`;
  approval.required(demand);
  const isApproval = (text: string) => /^(unapproved|[a-z][a-z\d+.-]*:\/\/[^/])/i.test(text);
  approval.optional?.check(rule(isApproval, `${demand} with either a URL or a reason starting with "unapproved"`));
}

function schemaProblems(crd: KubeObject, old: KubeObject | undefined, kubeVersion: string): FieldError[] {
  const versions = listAt(crd, "spec", "versions");
  const schemaOf = (version: unknown) => fieldsAt(version, "schema", "openAPIV3Schema");
  // The server holds one schema under the name of v1beta1 where all versions have the same.
  const isShared = versions.every((version) => isDeepStrictEqual(schemaOf(version), schemaOf(versions[0])));
  const validator = new StructuralValidator(kubeVersion);
  const problemsOf = (version: Fields | undefined, place: Place) => {
    const schema = schemaOfVersion(version);
    return schema ? validator.validate(schema, place, isFields(valueAt(version, "subresources", "status"))) : [];
  };
  return (isShared ? versions.slice(0, 1) : versions).flatMap((version, index) => {
    if (!isFields(version)) return [];
    const { path, name } = Place.root.child("spec", "versions").at(index).child("schema", "openAPIV3Schema");
    const place = new Place(path, isShared ? "spec.validation.openAPIV3Schema" : name);
    const problems = problemsOf(version, place);
    if (problems.length === 0 || !old) return problems;
    // The server lets a CRD keep several faults that it had before they were checked.
    const previous = versionsOf(old).find((other) => other.name === version.name);
    const kept = new Set(problemsOf(previous, place).map(({ message }) => message));
    return problems.filter(({ message }) => !kept.has(message));
  });
}

function immutableFields(crd: KubeObject, old: KubeObject): FieldProblem[] {
  return [["scope"], ["names", "kind"], ["group"], ["names", "plural"]].flatMap((keys) => {
    const [from, to] = [textAt(old, "spec", ...keys), textAt(crd, "spec", ...keys)];
    if (!from || !to || from === to || isUnknown(from) || isUnknown(to)) return [];
    return [{ ...invalid(Place.root.child("spec", ...keys), to, "field is immutable"), immutable: true }];
  });
}

/** The old storage version is surely in `status.storedVersions`. Only the cluster knows of earlier ones. */
function droppedVersions(crd: KubeObject, old: KubeObject): FieldProblem[] {
  const stored = textAt(
    versionsOf(old).find(({ storage }) => storage === true),
    "name",
  );
  const names = versionsOf(crd).map(({ name }) => name);
  if (!stored || names.length === 0 || names.includes(stored) || hasUnknownPart([stored, names])) return [];
  const problem = invalid(
    new Place(["spec", "versions"], "status.storedVersions[0]"),
    stored,
    `missing from spec.versions; ${stored} was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in ${stored} and removes ${stored} from status.storedVersions`,
  );
  return [withFix(problem, `Keep ${stored} in spec.versions, with storage: false, until its objects are migrated.`)];
}
