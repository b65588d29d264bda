import { posix } from "node:path";
import { type FileTree, treePath } from "../git/file-tree.js";
import { type Fields, isFields } from "../support/data.js";
import { CheckError } from "../support/errors.js";
import { discoverVariants, rootAt } from "./discover.js";
import type { KeyPath } from "../config/document.js";
import { MAX_COMBINATIONS, MAX_VARIANTS } from "../config/limits.js";
import type { LoadedConfig } from "../config/load.js";
import { matchesMatrix } from "../config/pattern.js";
import type { VariantEntry } from "../config/schema.js";
import type { Variant } from "../config/variant.js";
import { formatPath, suggest } from "../config/wording.js";

type Point = Variant["matrix"];
/** An error at this place, told from the entry of `variants` or from the top of the file. */
type Fault = (path: KeyPath, problem: string) => CheckError;

const REFERENCE = /\$(\$?)\{([^{}]*)\}/g;

/** The configured variants, or else the discovered ones. Empty when there are neither. */
export async function variantsOf(loaded: LoadedConfig, tree: FileTree): Promise<Variant[]> {
  const { config, file } = loaded;
  const fault: Fault = (path, problem) =>
    new CheckError(`${formatPath(path)} ${problem}`, { file, line: loaded.lineOf(...path) });
  const existing = config.existing.map((glob, index) => insideRepository(glob, ["existing", index], fault));
  const variants = config.variants.length > 0 ? expandAll(config.variants, fault) : await discoverVariants(tree);
  return Promise.all(
    variants.map(async (variant) => ({
      ...variant,
      root: variant.root.kind === "path" ? await rootAt(tree, variant.root.path) : variant.root,
      existing: [...existing, ...variant.existing],
    })),
  );
}

function expandAll(entries: VariantEntry[], faultAt: Fault): Variant[] {
  const variants = new Map<string, Variant>();
  for (const [index, entry] of entries.entries()) {
    const fault: Fault = (path, problem) => faultAt(["variants", index, ...path], problem);
    for (const point of pointsOf(entry, fault)) {
      const variant = variantAt(entry, point, fault);
      if (variants.has(variant.name)) {
        const remedy = Object.keys(point).length > 0 ? 'put every ${axis} in "name"' : 'give it another "name"';
        throw fault(entry.name === undefined ? [] : ["name"], `makes a second variant "${variant.name}"; ${remedy}`);
      }
      if (variants.size === MAX_VARIANTS) throw fault([], `makes more than ${MAX_VARIANTS} variants`);
      variants.set(variant.name, variant);
    }
  }
  return [...variants.values()];
}

function pointsOf({ matrix, exclude }: VariantEntry, fault: Fault): Point[] {
  let points: Point[] = [{}];
  for (const [axis, values] of Object.entries(matrix)) {
    if (points.length * values.length > MAX_COMBINATIONS) {
      throw fault(["matrix"], `has more than ${MAX_COMBINATIONS} combinations`);
    }
    points = points.flatMap((point) => values.map((value) => ({ ...point, [axis]: value })));
  }
  for (const [index, excluded] of exclude.entries()) {
    for (const [axis, value] of Object.entries(excluded)) {
      const place = ["exclude", index, axis];
      if (!Object.hasOwn(matrix, axis)) throw fault(place, unknownAxis(axis, matrix));
      const choices = matrix[axis]?.map(String) ?? [];
      if (!choices.includes(String(value))) {
        throw fault(place, `cannot be "${value}"; ${suggest(String(value), choices)}`);
      }
    }
    points = points.filter((point) => !matchesMatrix(excluded, point));
  }
  if (points.length === 0) throw fault(["exclude"], "leaves no variant");
  return points;
}

function variantAt(entry: VariantEntry, point: Point, fault: Fault): Variant {
  const text = (template: string, ...place: KeyPath) => fillText(template, point, place, fault);
  const path = (template: string, ...place: KeyPath) => insideRepository(text(template, ...place), place, fault);
  const folder = entry.chart === undefined ? path(entry.path ?? "", "path") : path(entry.chart, "chart");
  const folderName = posix.basename(folder) || "root";
  return {
    name: text(entry.name ?? "", "name") || Object.values(point).join("-") || folderName,
    matrix: point,
    root:
      entry.chart === undefined
        ? { kind: "path", path: folder }
        : {
            kind: "chart",
            chart: folder,
            release: text(entry.release ?? "", "release") || folderName,
            namespace: text(entry.namespace ?? "", "namespace") || "default",
            valuesFiles: entry.valuesFiles.map((file, index) => path(file, "valuesFiles", index)),
            values: fillFields(entry.values, point, ["values"], fault),
          },
    existing: entry.existing.map((glob, index) => path(glob, "existing", index)),
    optional: entry.optional,
  };
}

function fillText(template: string, point: Point, place: KeyPath, fault: Fault): string {
  return template.replace(REFERENCE, (whole, escape: string, axis: string) => {
    if (escape) return whole.slice(1);
    if (Object.hasOwn(point, axis)) return String(point[axis]);
    throw fault(place, `${unknownAxis(axis, point)} (write $${whole} for the text itself)`);
  });
}

function fillFields(fields: Fields, point: Point, place: KeyPath, fault: Fault): Fields {
  const fill = (value: unknown, at: KeyPath): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => fill(item, [...at, index]));
    if (isFields(value)) return fillFields(value, point, at, fault);
    if (typeof value !== "string") return value;
    const alone = Object.keys(point).find((axis) => value === `\${${axis}}`);
    return alone === undefined ? fillText(value, point, at, fault) : point[alone];
  };
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      fillText(key, point, [...place, key], fault),
      fill(value, [...place, key]),
    ]),
  );
}

function unknownAxis(axis: string, matrix: Fields): string {
  const axes = Object.keys(matrix);
  return `names an unknown axis "${axis}"; ${axes.length > 0 ? suggest(axis, axes) : "this variant has no matrix"}`;
}

function insideRepository(path: string, place: KeyPath, fault: Fault): string {
  const inside = treePath(path);
  if (inside === undefined) throw fault(place, `leaves the repository: "${path}"; write it from the repository's root`);
  return inside;
}
