import { type KubeObject, versionOf } from "../../../kube/object.js";
import { type Fields, fieldsAt, flagAt, isFields, listAt, textAt, textsAt, valueAt } from "../../../support/data.js";

/** The fields that every resource has, whether its schema names them or not. */
export const META_FIELDS = ["apiVersion", "kind", "metadata"];

/** One node of a CRD's schema. It is read only where an object leads, so the size of the whole costs nothing. */
export class Schema {
  constructor(
    readonly keywords: Fields,
    readonly isRoot = false,
  ) {}

  static of(keywords: unknown): Schema | undefined {
    return isFields(keywords) ? new Schema(keywords) : undefined;
  }

  text(keyword: string): string | undefined {
    return textAt(this.keywords, keyword);
  }

  number(keyword: string): number | undefined {
    const value = this.keywords[keyword];
    return typeof value === "number" ? value : undefined;
  }

  flag(keyword: string): boolean {
    return flagAt(this.keywords, keyword);
  }

  branches(keyword: "allOf" | "anyOf" | "oneOf"): Schema[] {
    return listAt(this.keywords, keyword).flatMap((branch) => Schema.of(branch) ?? []);
  }

  get type(): string | undefined {
    return this.text("type");
  }

  get default(): unknown {
    return this.keywords.default ?? undefined;
  }

  get required(): string[] {
    return textsAt(this.keywords, "required");
  }

  get rules(): Fields[] {
    return listAt(this.keywords, "x-kubernetes-validations").filter(isFields);
  }

  get isIntOrString(): boolean {
    return this.flag("x-kubernetes-int-or-string");
  }

  get preservesUnknownFields(): boolean {
    return this.flag("x-kubernetes-preserve-unknown-fields");
  }

  get isEmbeddedResource(): boolean {
    return this.flag("x-kubernetes-embedded-resource");
  }

  get isResource(): boolean {
    return this.isRoot || this.isEmbeddedResource;
  }

  get listType(): string {
    return this.text("x-kubernetes-list-type") ?? "atomic";
  }

  get listKeys(): string[] {
    return textsAt(this.keywords, "x-kubernetes-list-map-keys");
  }

  get items(): Schema | undefined {
    return Schema.of(this.keywords.items);
  }

  get additionalProperties(): Schema | undefined {
    return Schema.of(this.keywords.additionalProperties);
  }

  get propertyNames(): string[] {
    return Object.keys(fieldsAt(this.keywords, "properties"));
  }

  property(name: string): Schema | undefined {
    const keywords = valueAt(this.keywords, "properties", name);
    return keywords === null ? new Schema({}) : Schema.of(keywords);
  }

  /** The schema of the value under a key, as a property or as an entry of a map. */
  field(name: string): Schema | undefined {
    return this.property(name) ?? this.additionalProperties;
  }
}

export const versionsOf = (crd: KubeObject): Fields[] => listAt(crd, "spec", "versions").filter(isFields);

/** The entry of `spec.versions` that the object names. */
export function versionFor({ apiVersion }: KubeObject, crd: KubeObject): Fields | undefined {
  return versionsOf(crd).find(({ name }) => name === versionOf(apiVersion));
}

export function schemaOfVersion(version: Fields | undefined): Schema | undefined {
  const keywords = valueAt(version, "schema", "openAPIV3Schema");
  return isFields(keywords) ? new Schema(keywords, true) : undefined;
}

export const schemaFor = (object: KubeObject, crd: KubeObject) => schemaOfVersion(versionFor(object, crd));
