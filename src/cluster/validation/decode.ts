// How the API server reads an object into its Go type, before it validates anything.
import { minorOf } from "../../kube/kube-version.js";
import { isUnknown } from "../../kube/placeholder.js";
import { parseQuantity } from "../../kube/quantity.js";
import { type Fields, isFields, valueAt } from "../../support/data.js";
import { nearest } from "../../support/text.js";
import { type FieldProblem, printPath, type Write } from "./problem.js";

/**
 * The fields of each named type. A field's type is a named type, a scalar, `{}T` for a map, or `[KEYS]T` for a list.
 * KEYS is empty for a plain list, `.` for a set, or such as `port,protocol=TCP` for keys and their defaults.
 */
export type Types = Record<string, Record<string, string>>;

/** The last version of Kubernetes whose fields are all in the bundled schemas or in NEWER_FIELDS. */
export const NEWEST_KNOWN_MINOR = 36;

/** Fields that came after the bundled schemas, or that only versions before them have. */
const NEWER_FIELDS: Record<string, string[]> = {
  PodSpec: ["schedulingGroup", "workloadRef"],
  PodCertificateProjection: ["userAnnotations"],
  PodResourceClaim: ["source"],
  VolumeResourceRequirements: ["claims"],
  "resource.v1.Device": ["nodeAllocatableResourceMappings"],
  "resource.v1.DeviceAttribute": ["bools", "ints", "strings", "versions"],
  "storage.v1.CSIDriverSpec": ["preventPodSchedulingIfMissing", "serviceAccountTokenInSecrets"],
};

/**
 * `unknown`: the type has no such field. `list`: it breaks only the merge of a server-side apply.
 * `type` and `value`: it does not fit the Go type, by its JSON type or by its content.
 */
interface Misfit {
  kind: "unknown" | "list" | "type" | "value";
  path: FieldProblem["path"];
  message: string;
  fix?: string;
}

interface Place {
  path: FieldProblem["path"];
  /** The path as server-side apply prints it, such as `.spec.containers[name="web"]`. */
  name: string;
  /** The Go struct that holds the field. */
  struct: string;
}

const NUMBERS = ["int32", "int64", "number"];
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[-+]\d\d:\d\d)$/;

const jsonType = (value: unknown) =>
  Array.isArray(value) ? "array" : typeof value === "boolean" ? "bool" : typeof value;

function base64Error(text: string): string | undefined {
  const packed = text.replace(/[\r\n]/g, "");
  if (packed.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(packed)) return undefined;
  const stray = text.search(/[^A-Za-z0-9+/\r\n]/);
  return `illegal base64 data at input byte ${stray < 0 ? text.length - (packed.length % 4) : stray}`;
}

function quantityError(text: string): string | undefined {
  if (parseQuantity(text) !== undefined) return undefined;
  return /^[-+]?\d*\.?\d*[eEinumkKMGTP]+[-+]?\d*$/.test(text)
    ? "unable to parse quantity's suffix"
    : "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
}

class Decoder {
  readonly misfits: Misfit[] = [];

  constructor(
    private readonly types: Types,
    private readonly write: Write,
  ) {}

  read(value: unknown, type: string, place: Place): unknown {
    if (type === "any" || isUnknown(value)) return value;
    if (value === null) return this.zero(type);
    if (type.startsWith("[")) {
      return Array.isArray(value) ? this.list(value, type, place) : this.wrongType(value, "list", type, place);
    }
    const fields = this.types[type];
    if (!fields && !type.startsWith("{}")) return this.scalar(value, type, place);
    if (!isFields(value)) return this.wrongType(value, "map", type, place);
    return fields ? this.struct(value, type, fields, place) : this.map(value, type.slice(2), place);
  }

  private zero(type: string): unknown {
    if (type.startsWith("[")) return [];
    if (type in this.types) return {};
    return NUMBERS.includes(type) || type === "quantity" ? 0 : "";
  }

  private struct(value: Fields, type: string, fields: Record<string, string>, place: Place): Fields {
    const decoded: Fields = {};
    for (const [key, item] of Object.entries(value)) {
      const inner = { path: [...place.path, key], name: `${place.name}.${key}`, struct: type };
      const fieldType = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (fieldType === undefined) {
        if (NEWER_FIELDS[type]?.includes(key)) decoded[key] = item;
        else this.unknownField(key, fields, inner);
      } else if (item !== null && item !== undefined) decoded[key] = this.read(item, fieldType, inner);
    }
    return decoded;
  }

  private unknownField(key: string, fields: Record<string, string>, { path, name, struct }: Place): void {
    if (isUnknown(key)) return;
    const near = nearest(key, Object.keys(fields));
    // On a later Kubernetes, only a field that differs from a known one by case or by a plural is surely a slip.
    const stem = (text = "") => text.toLowerCase().replace(/s$/, "");
    if (minorOf(this.write.kubeVersion) > NEWEST_KNOWN_MINOR && stem(near) !== stem(key)) return;
    const home = this.otherSecurityContextOf(key, struct) ?? this.homeOf(key, fields);
    const fix = home ?? (near ? `Did you mean "${near}"?` : "Remove it, or check its indentation.");
    this.misfits.push({ kind: "unknown", path, message: `${name}: field not declared in schema`, fix });
  }

  /** A Pod and its containers each have a `securityContext`, with fields of its own. */
  private otherSecurityContextOf(key: string, struct: string | undefined): string | undefined {
    if (struct !== "SecurityContext" && struct !== "PodSecurityContext") return undefined;
    const [other, owner] =
      struct === "SecurityContext" ? ["PodSecurityContext", "Pod"] : ["SecurityContext", "container"];
    return valueAt(this.types, other, key) === undefined
      ? undefined
      : `It belongs in the ${owner}'s "securityContext".`;
  }

  /** A field that is indented too little belongs to one of its siblings. */
  private homeOf(key: string, fields: Record<string, string>): string | undefined {
    const homes = Object.entries(fields)
      .filter(([, type]) => valueAt(this.types, type.replace(/^\[.*\]/, ""), key) !== undefined)
      .map(([name]) => `"${name}"`);
    return homes.length > 0 && homes.length <= 3 ? `It belongs under ${homes.join(" or ")}.` : undefined;
  }

  private map(value: Fields, type: string, place: Place): Fields {
    const entries = Object.entries(value).map(([key, item]) => {
      const inner = { ...place, path: [...place.path, key], name: `${place.name}.${key}` };
      return [key, this.read(item, type, inner)] as const;
    });
    return Object.fromEntries(entries);
  }

  private list(items: unknown[], type: string, place: Place): unknown[] {
    const [keys = "", itemType = ""] = type.slice(1).split(/\](.*)/);
    const seen = new Set<string>();
    return items.map((item, index) => {
      const path = [...place.path, index];
      const key = keys === "" ? undefined : listKey(item, keys);
      if (key && seen.has(key) && !isUnknown(key)) {
        const message = `${place.name}: duplicate entries for key [${key}]`;
        this.misfits.push({ kind: "list", path, message, fix: "Keep one of the entries." });
      }
      if (key) seen.add(key);
      if (this.lacksKey(item, keys, itemType)) {
        const message = `${place.name}: element ${index}: associative list with keys has an element that omits all key fields ["${keys}"]`;
        this.misfits.push({ kind: "list", path, message, fix: `Give the entry a ${keys}.` });
      }
      return this.read(item, itemType, { ...place, path, name: `${place.name}[${key ?? index}]` });
    });
  }

  private lacksKey(item: unknown, keys: string, itemType: string): boolean {
    if (!/^\w+$/.test(keys) || !isFields(item) || keys in item || Object.keys(item).some(isUnknown)) return false;
    // The name of a pull secret has a default. Flux's conversion writes out an empty key, except in a reference.
    if (itemType === "LocalObjectReference") return false;
    return (
      itemType === "ObjectReference" ||
      (this.write.sender !== "kustomize-controller" && minorOf(this.write.kubeVersion) >= 34)
    );
  }

  private scalar(value: unknown, type: string, place: Place): unknown {
    const refuse = (error: string | undefined, fix: string) => {
      if (error)
        this.misfits.push({ kind: "value", path: place.path, message: `${place.name.slice(1)}: ${error}`, fix });
      return value;
    };
    if (type === "boolean") return typeof value === "boolean" ? value : this.wrongType(value, "boolean", "bool", place);
    if (typeof value === "number" && (NUMBERS.includes(type) || type === "int-or-string")) {
      if (type === "number") return value;
      const overflows = type !== "int64" && value !== (value | 0);
      // Only the JSON decoder notices an overflow; the conversion behind server-side apply cuts the number off.
      const decodesJson = this.write.sender === "helm-client-side" || type === "int-or-string";
      if (Number.isInteger(value) && !(overflows && decodesJson)) return overflows ? value | 0 : value;
      const goType = type === "int64" ? type : "int32";
      const error = decodesJson
        ? `cannot unmarshal number ${value} into Go value of type ${goType}`
        : `cannot convert float64 to ${goType}`;
      return refuse(error, overflows && Number.isInteger(value) ? "Use a smaller number." : "Use a whole number.");
    }
    if (NUMBERS.includes(type)) return this.wrongType(value, "numeric (int or float)", type, place);
    if (type === "quantity" && (typeof value === "number" || typeof value === "string")) {
      return refuse(quantityError(String(value).trim()), "Write a quantity such as 500m, 512Mi or 1G.");
    }
    // Go also reads bytes from a list of numbers.
    if (type === "bytes" && Array.isArray(value) && this.write.sender !== "helm-server-side") {
      if (value.every((byte) => typeof byte === "number")) return Buffer.from(value).toString("base64");
    }
    if (typeof value !== "string") return this.wrongType(value, "string", "string", place);
    if (type === "bytes") return refuse(base64Error(value), "Encode the value in base64.");
    if (type !== "time" || RFC_3339.test(value)) return value;
    return refuse(
      `parsing time "${value}" as "2006-01-02T15:04:05Z07:00"`,
      "Write a time such as 2026-01-31T12:00:00Z.",
    );
  }

  private wrongType(value: unknown, expected: string, goType: string, { path, name, struct }: Place): unknown {
    const isScalar = typeof value !== "object";
    const isShown = isScalar && this.write.object.kind !== "Secret";
    const printed =
      expected === "string" ? `&value.valueUnstructured{Value:${JSON.stringify(value)}}` : `&{${String(value)}}`;
    const got = isShown && !expected.startsWith("numeric") ? printed : jsonType(value);
    const field = `${struct.replace(/.*\./, "")}.${path.filter((step) => typeof step === "string").join(".")}`;
    const message =
      this.write.sender === "helm-client-side"
        ? `json: cannot unmarshal ${jsonType(value)} into Go struct field ${field} of type ${goType.replace(/^\[.*?\]/, "[]").replace("{}", "map[string]")}`
        : `${name}: expected ${expected}, got ${got}`;
    const isQuoted = typeof value === "string" && /^(-?\d+|true|false)$/.test(value) && !/list|map/.test(expected);
    const fix =
      expected === "string" && isScalar ? "Put the value in quotes." : isQuoted ? "Remove the quotes." : undefined;
    this.misfits.push({ kind: "type", path, message, ...(fix && { fix }) });
    return undefined;
  }
}

function listKey(item: unknown, keys: string): string | undefined {
  if (keys === ".") return `=${JSON.stringify(item)}`;
  if (!isFields(item)) return undefined;
  const parts = keys.split(",").map((key) => {
    const [name = "", fallback = ""] = key.split("=");
    return `${name}=${JSON.stringify(item[name] || fallback || (item[name] ?? ""))}`;
  });
  return parts.join();
}

export interface Decoded {
  /** The value without nulls and unknown fields. Undefined if the server cannot read it, and so validates nothing. */
  value?: unknown;
  problems: FieldProblem[];
}

/**
 * Reads `value`, which lies at `path` in the written object. With `converted`, kustomize-controller first passes the
 * object through its Go type. That drops unknown fields, unless the conversion fails and the object is sent as it is.
 */
export function decode(
  write: Write,
  source: { value: unknown; type: string; types: Types; path?: string[]; converted: boolean },
): Decoded {
  const { path = [] } = source;
  const decoder = new Decoder(source.types, write);
  const place = { path, name: path.map((step) => `.${step}`).join(""), struct: source.type };
  const value = decoder.read(source.value, source.type, place);
  const fits = decoder.misfits.every(({ kind }) => kind === "unknown" || kind === "list");
  const clientSide = write.sender === "helm-client-side";
  const drops = clientSide || (write.sender === "kustomize-controller" && source.converted && fits);
  const problems = decoder.misfits.flatMap(({ kind, ...problem }): FieldProblem[] => {
    if (kind === "list" && clientSide) return [];
    if (kind !== "unknown" || !drops) return [{ ...problem, effect: "malformed" }];
    return [{ ...problem, message: `unknown field "${printPath(problem.path)}"`, effect: "ignored" }];
  });
  return problems.some(({ effect }) => effect === "malformed") ? { problems } : { value, problems };
}
