// `self` and `oldSelf` take their CEL types from the schema.
import {
  CelMap,
  fromJson,
  type Item,
  type Key,
  Typed,
  unorderedLists,
  type Value,
} from "../../../expressions/cel/values.js";
import { parseInstant } from "../../../expressions/time.js";
import { known, Unknown, UNKNOWN_TEXT } from "../../../expressions/unknown.js";
import { isUnknown } from "../../../kube/placeholder.js";
import { getOrCreate } from "../../../support/collections.js";
import { type Fields, isFields, valueAt } from "../../../support/data.js";
import { parseLooseDuration } from "./formats.js";
import type { Schema } from "./schema.js";
import { hasUnknownKey, hasUnknownPart } from "./unknown.js";

const UNKNOWN = new Unknown(UNKNOWN_TEXT);
const ESCAPES: Record<string, string> = { underscores: "__", dot: ".", dash: "-", slash: "/" };

/** The property that a rule means by `max__dash__size` or `__namespace__`. */
export function unescapeName(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => (Object.hasOwn(ESCAPES, word) && ESCAPES[word]) || word);
}

/** An object with properties. One that is null counts as absent, and one that is unknown may be. */
class CelObject extends CelMap {
  override get(key: Value): Item | undefined {
    const isEscaped = typeof key === "string" && !this.entries.has(key);
    const item = super.get(isEscaped ? unescapeName(key) : key);
    return item === undefined ? undefined : known(item);
  }
}

/** Converts each part of an object once, however many rules read it. */
export class RuleValues {
  private readonly converted = new WeakMap<object, Item>();

  of(value: unknown, schema: Schema | undefined): Item {
    if (!schema || !(schema.type ?? schema.isIntOrString)) return hasUnknownPart(value) ? UNKNOWN : fromJson(value);
    if (value === null) return schema.flag("nullable") ? null : UNKNOWN;
    if (typeof value !== "object") return isUnknown(value) ? UNKNOWN : (scalar(value, schema) ?? UNKNOWN);
    return getOrCreate(this.converted, value, () => {
      if (Array.isArray(value)) return schema.type === "array" ? this.list(value, schema) : UNKNOWN;
      return schema.type === "object" && isFields(value) && !hasUnknownKey(value) ? this.map(value, schema) : UNKNOWN;
    });
  }

  private list(values: unknown[], schema: Schema): Item[] {
    const items = values.map((value) => this.of(value, schema.items));
    if (schema.listType !== "atomic") unorderedLists.add(items);
    return items;
  }

  private map(fields: Fields, schema: Schema): CelMap {
    const isMap = schema.additionalProperties !== undefined;
    const entries = Object.entries(fields)
      .filter(([, value]) => isMap || value !== null)
      .map(([key, value]): [Key, Item] => {
        if (schema.isRoot && key === "metadata") return [key, this.of(namesIn(value), undefined)];
        return [key, this.of(value, schema.isResource && key === "metadata" ? undefined : schema.field(key))];
      });
    return isMap ? new CelMap(new Map(entries)) : new CelObject(new Map(entries));
  }
}

/** A rule sees no more of the object's own metadata. */
const namesIn = (metadata: unknown) => ({
  name: valueAt(metadata, "name"),
  generateName: valueAt(metadata, "generateName"),
});

/** Undefined for a value of another type than the schema's, which ratcheting may have let through. */
function scalar(value: unknown, schema: Schema): Value | undefined {
  const may = (type: string) => schema.isIntOrString || schema.type === type;
  if (typeof value === "boolean") return schema.type === "boolean" ? value : undefined;
  if (typeof value === "string") return may("string") ? text(value, schema) : undefined;
  if (typeof value !== "number") return undefined;
  if (schema.type === "number") return value;
  return may("integer") && Number.isSafeInteger(value) ? BigInt(value) : undefined;
}

function text(value: string, schema: Schema): Value | undefined {
  const typed = (type: Typed["type"], content?: bigint) =>
    content === undefined ? undefined : new Typed(type, content);
  switch (schema.isIntOrString ? undefined : schema.text("format")) {
    case "duration":
      return typed("duration", parseLooseDuration(value));
    case "date":
      return typed("timestamp", parseInstant(`${value}T00:00:00Z`));
    case "date-time":
      return typed("timestamp", parseInstant(value));
    case "byte":
      // The server reads these as URL-safe base64, and fails on the two other characters.
      return /[+/]/.test(value) ? undefined : new Typed("bytes", Buffer.from(value, "base64").toString("latin1"));
    default:
      return value;
  }
}
