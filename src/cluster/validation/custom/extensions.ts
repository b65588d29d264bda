// What the server checks beside the OpenAPI keywords: list keys, embedded resources and the scale subresource.
import { isUnknown } from "../../../kube/placeholder.js";
import { type Fields, isFields, textAt, valueAt } from "../../../support/data.js";
import { Field, type Format } from "../field.js";
import { dns1035Label, dnsLabel, pathSegment } from "../formats.js";
import { checkAnnotations, checkLabels } from "../metadata.js";
import type { Correlated } from "./correlated.js";
import { below, duplicate, type FieldError, invalid, Place, required } from "../field-errors.js";
import { identityOf, repeatedItems } from "./list-keys.js";
import { metaTypeProblems } from "./typed-patch.js";
import { hasUnknownKey, hasUnknownPart } from "./unknown.js";

const MAX_REPLICAS = 2 ** 31 - 1;

export function duplicateItems(root: Correlated): FieldError[] {
  return [...root.declared()].flatMap(({ value, schema, place }) => {
    if (!Array.isArray(value)) return [];
    return repeatedItems(value, schema).flatMap((index) => {
      const identity = identityOf(value[index], schema);
      return isUnknown(value[index]) || hasUnknownPart(identity) ? [] : [duplicate(place.at(index), identity)];
    });
  });
}

export const kindName: Format = (text) =>
  dns1035Label(text.toLowerCase()).map((reason) => `may have mixed case, but should otherwise match: ${reason}`);

const groupVersion: Format = (text) => (text.split("/").length > 2 ? [`unexpected GroupVersion string: ${text}`] : []);

export function embeddedResourceErrors(root: Correlated, kubeVersion: string): FieldError[] {
  return [...root.declared()].flatMap(({ value, schema, place }) => {
    if (!schema.isEmbeddedResource || !isFields(value) || hasUnknownKey(value)) return [];
    const malformed = metaTypeProblems(value, place);
    if (malformed.length > 0) return malformed;
    const ofMetadata = Field.problemsOf(value, kubeVersion, (resource) => checkMetadata(resource.at("metadata")));
    return [
      ...checkTypeField(value.apiVersion, place.child("apiVersion"), groupVersion),
      ...checkTypeField(value.kind, place.child("kind"), kindName),
      ...ofMetadata.map((problem) => below(place, problem)),
    ];
  });
}

function checkMetadata(metadata: Field): void {
  metadata.at("name").optional?.check(pathSegment);
  metadata.at("namespace").optional?.check(dnsLabel);
  checkLabels(metadata.at("labels"));
  checkAnnotations(metadata.at("annotations"));
}

function checkTypeField(value: unknown, place: Place, format: Format): FieldError[] {
  if (value === undefined) return [required(place)];
  if (typeof value !== "string") return [invalid(place, value, "must be a string")];
  const details = value === "" ? ["must not be empty"] : format(value);
  return isUnknown(value) ? [] : details.map((detail) => invalid(place, value, detail));
}

export function scaleErrors(object: unknown, version: Fields): FieldError[] {
  const name = textAt(version, "subresources", "scale", "specReplicasPath") ?? "";
  const path = name.split(".").slice(1);
  const replicas = valueAt(object, ...path);
  if (typeof replicas !== "number" || (replicas >= 0 && replicas <= MAX_REPLICAS)) return [];
  const demand = replicas < 0 ? "a non-negative integer" : `less than or equal to ${MAX_REPLICAS}`;
  return [invalid(new Place(path, name), replicas, `should be ${demand}`)];
}
