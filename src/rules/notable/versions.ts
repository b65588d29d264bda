// Major versions of charts, sources and images. They are read from the specs, so a unit need not be rendered.
import { imagesOf } from "../../diff/images.js";
import { sourceOf } from "../../kube/flux-refs.js";
import { parseImage } from "../../kube/image.js";
import { isKind, type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { HELM_RELEASE } from "../../kube/well-known.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { scalarAt } from "../../render/helm/chart-facts.js";
import { isFields, textAt, valueAt } from "../../support/data.js";
import type { Edit } from "../shared/edits.js";
import type { Remark } from "./remark.js";

interface Versioned {
  name: string;
  version: string;
}

export function majorSource(before: PlannedUnit, after: PlannedUnit, { base, head }: Rehearsal): Remark[] {
  const [old, now] = [before.job.chart, after.job.chart];
  const [from, to] = old && now ? [old, now] : [orderedBy(before, base), orderedBy(after, head)];
  const step = majorStep(from, to);
  if (!step || !to) return [];
  const noun = isKind(after.ref, HELM_RELEASE) ? "chart" : "source";
  return [{ ...worded(noun, to, step), object: after.ref, unit: after }];
}

export function majorImages({ before, after, owner }: Edit): Remark[] {
  if (!before) return [];
  const earlier = versionedImages(before);
  return [...versionedImages(after)].flatMap(([place, to]) => {
    // A container may be renamed in the same change.
    const namesakes = [...earlier.values()].filter(({ name }) => name === to.name);
    const step = majorStep(earlier.get(place) ?? (namesakes.length === 1 ? namesakes[0] : undefined), to);
    return step ? [{ ...worded("image", to, step), object: refOf(after), unit: owner }] : [];
  });
}

function worded(noun: string, { name, version }: Versioned, { from, isBack }: { from: string; isBack: boolean }) {
  const what = `moves ${isBack ? "back to an older" : "to a new"} major version of the ${noun} ${name}: ${from} to ${version}`;
  const result = isBack
    ? "the older version may not read what the newer one has stored"
    : "it may need other settings or a migration; read its release notes";
  return { what, result, fields: [version], cause: what };
}

/** The chart or artifact that a unit asks for. */
function orderedBy({ unit }: PlannedUnit, plan: Plan): Versioned | undefined {
  const sourceFor = (object: KubeObject) => {
    const ref = sourceOf(object)?.ref;
    return ref && plan.store.get(ref);
  };
  const named = sourceFor(unit);
  const isHelmChart = named?.kind === "HelmChart";
  const source = isHelmChart ? sourceFor(named) : named;
  const chart = isHelmChart ? named.spec : valueAt(unit, "spec", "chart", "spec");
  const name = textAt(chart, "chart") ?? textAt(source, "spec", "url");
  const ref = valueAt(source, "spec", "ref");
  const isPackaged = textAt(chart, "sourceRef", "kind") === "HelmRepository";
  const version = isPackaged ? scalarAt(chart, "version") : scalarAt(ref, "semver") || scalarAt(ref, "tag");
  return name === undefined ? undefined : { name: lastPart(name), version };
}

const lastPart = (address: string) => address.replace(/(?:\.git)?\/?$/, "").replace(/^.*\//, "");

/** By container or path. A release's values often give a tag alone, and leave the image's name to the chart. */
function versionedImages(object: KubeObject): Map<string, Versioned> {
  const images = new Map<string, Versioned>();
  const search = (value: unknown, path: string[]) => {
    if (!isFields(value)) return;
    const isBare = /image$/i.test(path.at(-1) ?? "") && (path.at(-1) !== "image" || !textAt(value, "repository"));
    const version = (isBare && scalarAt(value, "tag")) || scalarAt(value, "imageTag");
    const name = textAt(value, "repository") ?? `at ${path.join(".")}`;
    if (version) images.set(path.join("."), { name: lastPart(name), version: version.replace(/@.*/, "") });
    for (const [key, item] of Object.entries(value)) search(item, [...path, key]);
  };
  if (isKind(object, HELM_RELEASE)) search(valueAt(object, "spec", "values"), ["values"]);
  for (const [place, image] of imagesOf(object)) {
    const { repository, tag } = parseImage(image) ?? {};
    if (repository && tag) images.set(place, { name: lastPart(repository), version: tag });
  }
  return images;
}

/** A step within 0.x is none: projects that stay there take one with every release. */
function majorStep(from: Versioned | undefined, to: Versioned | undefined) {
  if (!from || from.name !== to?.name || from.version === to.version) return undefined;
  const [old, now] = [numbersOf(from.version), numbersOf(to.version)];
  if (!old || old.prefix !== now?.prefix || old.major === now.major) return undefined;
  // A calendar version such as 25.12 is followed by 26.1, where a major version would start at 26.0.
  const turnsYear =
    old.major >= 20 && now.major === old.major + 1 && [10, 11, 12].includes(old.minor) && [1, 2].includes(now.minor);
  return turnsYear ? undefined : { from: from.version, isBack: now.major < old.major };
}

/** Undefined for what has no major version: a date, a commit, a build number, or a range that spans several. */
function numbersOf(version: string) {
  if (holdsUnknown(version) || /\|\||^\s*<|^\s*>[^<]*$/.test(version)) return undefined;
  const [, prefix = "", major, minor] =
    /^[\s>=^~]*([a-z][a-z_-]*?)??v?(\d{1,3})(?:\.(\d+|[x*]))?(?![\da-z])/i.exec(version) ?? [];
  if (major === undefined || /^0\d/.test(minor ?? "")) return undefined;
  const isCounter = minor === undefined && (major.length > 2 || /[_-]$/.test(prefix) || /^(?:r|b|build)$/.test(prefix));
  return isCounter ? undefined : { prefix, major: Number(major), minor: Number(minor) };
}
