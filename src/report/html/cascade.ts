// Draws the way from a changed line through each owner to what is deleted, denied or held up. The drawing is a nested
// list, so that it wraps in a narrow window and can be read aloud.
import { type ObjectRef, refKey } from "../../kube/object.js";
import { explanationOf } from "../../rules/explanation.js";
import type { Finding, Location } from "../../rules/finding.js";
import { groupBy, uniqueBy } from "../../support/collections.js";
import { formatLocation } from "../../support/errors.js";
import { plural } from "../../support/text.js";
import { indexByObject } from "../overview.js";
import type { Report } from "../report.js";
import { type Branch, type Cascade, fateOf, isGrave, onlyReplaces, withAllAlong } from "../review/cascades.js";
import { harmOf, stopsUnit } from "../review/harm.js";
import { countByKind, firstFew, inWords } from "../review/names.js";
import { type Content, element, type Markup, tag } from "./markup.js";
import {
  badge,
  fewThenFolded,
  fold,
  objectName,
  onVariants,
  type PageContext,
  place,
  prose,
  type Section,
  sourceLine,
} from "./parts.js";

const OPEN_DRAWINGS = 6;
const OPEN_BRANCHES = 5;
/** More plain objects than this, side by side, share a box. */
const LOOSE_LEAVES = 2;

interface Canvas extends PageContext {
  /** The findings about an object. */
  about: (object: ObjectRef) => Finding[];
}

export function cascadeSection(report: Report, cascades: Cascade[], context: PageContext): Section {
  const canvas = { ...context, about: indexByObject(report.findings) };
  const isGraveCascade = ({ branches }: Cascade) => withAllAlong(branches).some(isGrave);
  const drawings = [
    ...cascades.filter(isGraveCascade).map((cascade) => drawRemovals(cascade, canvas)),
    ...drawDestructiveEdits(report, canvas),
    ...drawFailures(report, canvas),
    ...cascades.filter((it) => !isGraveCascade(it) && !onlyReplaces(it)).map((it) => drawRemovals(it, canvas)),
    ...drawReplacements(cascades.filter(onlyReplaces), canvas),
  ].map((root) => element("div.drawing", { tabindex: "0" }, tag("ul.tree", root)));
  return { id: "cascade", title: "Cascade", count: drawings.length, content: fewThenFolded(drawings, OPEN_DRAWINGS) };
}

const limb = (box: Markup, next: Content[] = []): Markup => tag("li", box, next.length > 0 && tag("ul", next));

function objectBox(object: ObjectRef, canvas: Canvas, state?: string, ...remarks: Content[]): Markup {
  const [id, name] = [canvas.diffOf(object), object.namespace ? `${object.namespace}/${object.name}` : object.name];
  return element(
    "div.box",
    { "data-tone": state },
    tag("p.kind", tag("span", object.kind), state !== undefined && badge(state)),
    tag("p.name", id ? element("a", { href: `#${id}` }, name) : name),
    remarks.filter(Boolean).map((remark) => tag("p.remark", remark)),
  );
}

/** Puts the changed lines and the owners, outermost first, in front of the rest. */
function leadIn(lines: Location[], owners: ObjectRef[], rest: Content[], canvas: Canvas, remark?: Content): Content {
  const chain = owners.reduceRight<Content[]>((next, owner) => [limb(objectBox(owner, canvas), next)], rest);
  const [first, ...others] = uniqueBy(lines, formatLocation);
  const box = tag(
    "div.box.start",
    tag("p.kind", first ? "Changed line" : "The change"),
    first && sourceLine(first, canvas),
    others.length > 0 &&
      fold(
        plural(others.length, "more line"),
        others.map((line) => sourceLine(line, canvas)),
      ),
    remark && tag("p.remark", remark),
  );
  return limb(box, chain);
}

function drawRemovals({ by, owners, from, variants, branches }: Cascade, canvas: Canvas): Content {
  const lines = branches.flatMap((branch) => withAllAlong([branch]).find(({ location }) => location)?.location ?? []);
  const remark = [onVariants(variants, canvas), from !== undefined && ` upgrading from ${from}`];
  return leadIn(lines, by ? [...owners, by] : owners, drawBranches(branches, variants, canvas), canvas, remark);
}

/** Many units may each make one Job anew, so they share a drawing. */
function drawReplacements(cascades: Cascade[], canvas: Canvas): Content[] {
  const objects = uniqueBy(
    withAllAlong(cascades.flatMap(({ branches }) => branches)).map(({ object }) => object),
    refKey,
  );
  if (cascades.length <= 1) return cascades.map((cascade) => drawRemovals(cascade, canvas));
  return [leadIn([], [], [limb(heapBox(objects, "replaced", canvas, "deleted and made anew"))], canvas)];
}

function drawBranches(branches: Branch[], among: string[], canvas: Canvas): Content[] {
  const scope = ({ variants }: Branch) => variants.length < among.length && onVariants(variants, canvas);
  const isPlain = (branch: Branch) =>
    branch.along.length === 0 && !isGrave(branch) && remarksOn(branch, canvas).length === 0;
  const draw = (branch: Branch) =>
    limb(
      objectBox(branch.object, canvas, fateOf(branch), ...remarksOn(branch, canvas), scope(branch)),
      drawBranches(branch.along, branch.variants, canvas),
    );
  const [shown, others] = firstFew(
    branches.filter((branch) => !isPlain(branch)),
    OPEN_BRANCHES,
  );
  const heaps = groupBy(branches.filter(isPlain), (it) => `${fateOf(it)} ${it.variants.join()}`);
  const counted = inWords(countByKind(others.map(({ object }) => object)));
  return [
    ...shown.map(draw),
    ...(others.length > 0
      ? [tag("li.rest", fold(`${others.length} more: ${counted}`, tag("ul", others.map(draw))))]
      : []),
    ...[...heaps.values()].flatMap((heap) =>
      heap.length > LOOSE_LEAVES
        ? limb(
            heapBox(
              heap.map(({ object }) => object),
              fateOf(heap[0]),
              canvas,
              scope(heap[0]),
            ),
          )
        : heap.map(draw),
    ),
  ];
}

function heapBox(objects: ObjectRef[], state: string, canvas: Canvas, remark?: Content): Markup {
  return element(
    "div.box.heap",
    { "data-tone": state },
    tag("p.kind", tag("span", plural(objects.length, "object")), badge(state)),
    fold(
      inWords(countByKind(objects)),
      objects.map((object) => tag("p", objectName(object, canvas))),
    ),
    remark && tag("p.remark", remark),
  );
}

/** Who denies the delete, what is at risk, or that the contents are not known. */
function remarksOn({ object, outcome, destroyed, atRisk }: Branch, { about }: Canvas): Content[] {
  const isUnseen = outcome === "deleted" && about(object).some((finding) => harmOf(finding) === "unchecked");
  return [
    ...(outcome === "blocked" ? guardsOf(about(object)) : []),
    ...(atRisk && !destroyed ? [badge("may destroy data", "warning")] : []),
    ...(isUnseen ? ["contents not known"] : []),
  ];
}

function guardsOf(findings: Finding[]): Content[] {
  const denials = findings.flatMap((it) => explanationOf(it).details.filter(({ label }) => label === "denied by"));
  return [...new Set(denials.map(({ text }) => `denied by ${text.split(": ", 1).join("")}`))].map(prose);
}

function drawDestructiveEdits({ findings, removals }: Report, canvas: Canvas): Content[] {
  const removed = new Set(removals.map(({ object }) => refKey(object)));
  return findings.flatMap((finding) => {
    const { object, location, owners = [], variants, severity } = finding;
    if (!object || harmOf(finding) !== "destroyed" || removed.has(refKey(object))) return [];
    const box = objectBox(object, canvas, severity === "error" ? "destroyed" : "at risk");
    return [leadIn(location ? [location] : [], owners, [limb(box)], canvas, onVariants(variants, canvas))];
  });
}

function drawFailures({ variants }: Report, canvas: Canvas): Content[] {
  const stops = variants.flatMap(({ name, stopped = [] }) => stopped.map((stop) => ({ name, ...stop })));
  return Array.from(groupBy(stops, ({ unit }) => refKey(unit)).values(), (same) => {
    const [{ unit }] = same;
    const [over = [], waiting = []] = (["over", "waiting"] as const).map((key) =>
      uniqueBy(
        same.flatMap((it) => it[key]),
        refKey,
      ),
    );
    const reasons = (object: ObjectRef) => canvas.about(object).filter(stopsUnit);
    const drawCause = (object: ObjectRef) => {
      const [first] = reasons(object);
      const line = over.length > 1 && first?.location && place(first.location, canvas);
      return limb(objectBox(object, canvas, first ? harmOf(first) : "fails", ...guardsOf(reasons(object)), line));
    };
    const [shown, others] = firstFew(
      over.filter((object) => refKey(object) !== refKey(unit)),
      OPEN_BRANCHES,
    );
    const next = [
      ...shown.map(drawCause),
      ...(others.length > 0 ? [limb(heapBox(others, "refused", canvas))] : []),
      ...(waiting.length > LOOSE_LEAVES
        ? [heapBox(waiting, "held up", canvas)]
        : waiting.map((it) => objectBox(it, canvas, "held up"))
      ).map((box) => limb(box)),
    ];
    const own = limb(objectBox(unit, canvas, "fails", ...new Set(reasons(unit).map(({ rule }) => rule))), next);
    const lines = over.flatMap(reasons).flatMap(({ location }) => location ?? []);
    return leadIn(
      lines,
      [],
      [own],
      canvas,
      onVariants(
        same.map(({ name }) => name),
        canvas,
      ),
    );
  });
}
