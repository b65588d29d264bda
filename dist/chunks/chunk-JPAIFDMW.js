import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  HARMS,
  SEVERITIES,
  countObjects,
  explanationOf,
  formatRef,
  getOrCreate,
  groupBy,
  harmOf,
  indexByObject,
  isReallyDeleted,
  isReplaced,
  lineToAccept,
  objectsIn,
  plural,
  refKey,
  shorten,
  uniqueBy
} from "./chunk-6WIIXXND.js";
import {
  formatLocation
} from "./chunk-3PIFTTRJ.js";

// src/report/limits.ts
var GITHUB_COMMENT_BYTES = 65536;
var GITHUB_SUMMARY_BYTES = 1024 * 1024;
var GITLAB_NOTE_BYTES = 1e6;
var ANNOTATION_CHARACTERS = 4e3;
var ENTRIES = 20;
var STATEMENTS = 8;
var PARTS_OF_A_LABEL = 3;
var LINES_TO_PASTE = 20;
var FOLDED_ITEMS = 50;
var MESSAGE_CHARACTERS = 6e3;
var CELL_CHARACTERS = 400;
var PATCH_CHARACTERS = 2e4;
var GRAPHS = 5;

// src/report/review/names.ts
var unquoted = (name) => name;
var KINDS_BY_WEIGHT = [
  ...["Namespace", "CustomResourceDefinition", "PersistentVolume", "PersistentVolumeClaim", "Cluster", "StatefulSet"],
  ...["HelmRelease", "ResourceSet", "Kustomization", "DaemonSet", "Deployment", "CronJob", "Ingress", "Service"]
];
function rankOfKind({ kind }) {
  const rank = KINDS_BY_WEIGHT.indexOf(kind);
  return rank < 0 ? KINDS_BY_WEIGHT.length : rank;
}
var weightiestFirst = (refs) => uniqueBy(refs, refKey).sort((a, b) => rankOfKind(a) - rankOfKind(b));
function countObjectsByName(refs) {
  const kind = refs[0]?.kind ?? "";
  const noun = /^[A-Za-z][A-Za-z\d]*$/.test(kind) && refs.every((ref) => ref.kind === kind) ? kind : "object";
  if (refs.length === 1) return `1 ${noun}`;
  return `${refs.length} ${noun.replace(/(?<![aeiou])y$/, "ie").replace(/(?<=ss|x|ch)$/, "e").replace(/(?<!s)$/, "s")}`;
}
function countByKind(refs, mostKinds = 3) {
  const kinds = [...groupBy(weightiestFirst(refs), ({ kind }) => kind).values()].sort(
    (a, b) => rankOfKind(a[0]) - rankOfKind(b[0]) || b.length - a.length
  );
  if (kinds.length <= mostKinds + 1) return kinds.map(countObjectsByName);
  return [...kinds.slice(0, mostKinds).map(countObjectsByName), `${kinds.slice(mostKinds).flat().length} others`];
}
function inWords(parts) {
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1) ?? ""}` : parts.join("");
}
function nameSome(refs, most, quote) {
  const [named, others] = firstFew(refs, most);
  const rest = others.length > 0 ? [countObjectsByName(others).replace(" ", " more ")] : [];
  return inWords([...named.map((ref) => quote(formatRef(ref))), ...rest]);
}
function firstFew(items, most) {
  return items.length <= most + 1 ? [items, []] : [items.slice(0, most), items.slice(most)];
}

// src/report/review/cascades.ts
var OUTCOMES = ["blocked", "unknown", "deleted", "cleaned-up", "orphaned"];
var placeOf = (variant, from, object) => `${variant}\0${from ?? ""}\0${refKey(object)}`;
function cascadesOf({ removals: all, findings, ignored }) {
  const fromBase = ({ variant, object, outcome }) => placeOf(variant, void 0, object) + outcome;
  const known = new Set(all.filter(({ from }) => from === void 0).map(fromBase));
  const removals = all.filter((removal) => removal.from === void 0 || !known.has(fromBase(removal)));
  const parents = parentsOf(removals);
  const children = new Map(removals.map((removal) => [removal, []]));
  for (const [child, parent] of parents) children.get(parent)?.push(child);
  const about = indexByObject([...findings, ...ignored]);
  const grow = (siblings) => Array.from(groupBy(siblings, ({ object, outcome }) => `${refKey(object)} ${outcome}`).values(), (same) => {
    const [{ object, outcome, location }] = same;
    const variants = variantsOf(same);
    const own = about(object).filter((it) => it.variants.some((name) => variants.includes(name)));
    const losses = outcome === "orphaned" ? [] : own.filter((finding) => harmOf(finding) === "destroyed");
    return {
      object,
      outcome,
      variants,
      destroyed: losses.some(({ severity }) => severity === "error"),
      atRisk: losses.length > 0,
      replaced: same.every(({ replaced }) => replaced),
      location: own.find(({ owners }) => owners)?.location ?? location,
      along: grow(same.flatMap((removal) => children.get(removal) ?? []))
    };
  }).sort(worstFirst((branch) => [branch]));
  const starts = groupBy(
    removals.filter((removal) => !parents.has(removal)),
    (removal) => JSON.stringify([removal.from, starterOf(removal)])
  );
  const cascades = Array.from(starts.values(), (group) => {
    const [{ owners, from }] = group;
    const by = starterOf(group[0]);
    const own = owners.findIndex((owner) => by && refKey(owner) === refKey(by));
    return {
      by,
      owners: owners.slice(0, own < 0 ? void 0 : own),
      from,
      variants: variantsOf(group),
      branches: grow(group)
    };
  }).sort(worstFirst(({ branches }) => branches));
  return cascades.sort((a, b) => Number(a.from !== void 0) - Number(b.from !== void 0));
}
var starterOf = ({ by, owners }) => by ?? owners.at(-1);
var variantsOf = (removals) => [...new Set(removals.map(({ variant }) => variant))];
function parentsOf(removals) {
  const at = new Map(removals.map((removal) => [placeOf(removal.variant, removal.from, removal.object), removal]));
  const parents = /* @__PURE__ */ new Map();
  for (const removal of removals) {
    const after = removal.after ?? (removal.by ? void 0 : removal.owners.at(-1));
    const parent = after && at.get(placeOf(removal.variant, removal.from, after));
    let ancestor = parent;
    while (ancestor && ancestor !== removal) ancestor = parents.get(ancestor);
    if (parent && !ancestor) parents.set(removal, parent);
  }
  return parents;
}
var withAllAlong = (branches) => branches.flatMap((branch) => [branch, ...withAllAlong(branch.along)]);
function fateOf({ destroyed, replaced, outcome }) {
  if (!isReallyDeleted({ outcome })) return outcome;
  if (destroyed) return "destroyed";
  return replaced ? "replaced" : outcome;
}
var isGrave = (branch) => gravityOf(branch) < OUTCOMES.indexOf("deleted");
function gravityOf({ destroyed, atRisk, replaced, outcome }) {
  if (atRisk) return destroyed ? -2 : -1;
  return replaced && outcome === "deleted" ? OUTCOMES.length : OUTCOMES.indexOf(outcome);
}
var onlyReplaces = ({ branches }) => withAllAlong(branches).every((branch) => fateOf(branch) === "replaced");
function worstFirst(branchesOf) {
  const measures = /* @__PURE__ */ new Map();
  const measure = (item) => {
    const all = withAllAlong(branchesOf(item));
    const least = (of) => all.reduce((low, it) => Math.min(low, of(it)), Infinity);
    return [least(gravityOf), least(({ object }) => rankOfKind(object)), -all.length];
  };
  return (a, b) => {
    const [first = [], second = []] = [a, b].map((item) => getOrCreate(measures, item, () => measure(item)));
    return first.map((value, index) => value - (second[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
  };
}
function nameStarter({ by }, quote) {
  return by ? quote(formatRef(by)) : "the root Kustomization";
}

// src/report/review/paste.ts
var WIDENINGS = [
  (line) => line.replace(/\/[^/]+$/, "/*"),
  (line) => line.replace(/\/[^/]+\/[^/]+$/, "/*/*")
];
function linesToPaste(findings, all) {
  let lines = [...new Set(findings.flatMap((finding) => explanationOf(finding).acceptWith ?? []))];
  if (lines.length <= LINES_TO_PASTE) return lines.length > 0 ? lines : void 0;
  const own = new Set(findings);
  const others = all.filter((finding) => !own.has(finding));
  const foreign = others.flatMap((it) => objectsIn(it).map((object) => lineToAccept({ ...it, object }, String)));
  for (const widen of WIDENINGS) {
    if (lines.length <= LINES_TO_PASTE) break;
    const taken = new Set(foreign.map(widen));
    lines = [...groupBy(lines, widen)].flatMap(
      ([pattern, same]) => same.length > 1 && !taken.has(pattern) ? pattern : same
    );
  }
  return lines;
}

// src/report/review/entries.ts
var SELF = "\0";
var SUBJECT = /^[A-Z]\w*(?:\/[\w.-]+){1,2}: /;
var LEADING_HOST = /^[a-z\d-]+(?:\.[a-z\d-]+)+(?= is not (?:contacted|allowed))/;
var REASONS = [void 0, "why", "unknown", "cause"];
var ROUTES = ["owners", "set off by"];
var PREDICATES = {
  destroyed: ["would be destroyed", "may be destroyed"],
  blocked: ["must not be deleted", "must not be deleted"],
  refused: ["would be refused", "may be refused"],
  fails: ["would fail", "may fail"],
  unchecked: ["could not be checked", "could not be checked"]
};
function entriesOf(report, cascades) {
  const starters = startersOf(cascades);
  const kindOf = ({ rule, severity, from }) => JSON.stringify([rule, severity, from]);
  let alone = 0;
  const byReason = groupBy(report.findings, (it) => mayFold(it) ? kindOf(it) + causeOf(it, starters) : `${alone++}`);
  const byLine = groupBy(byReason.values(), (group) => {
    const line = mayFold(group[0]) && sharedLocation(group);
    return line ? kindOf(group[0]) + placeKey(line) : `${alone++}`;
  });
  const entries = Array.from(byLine.values(), ([first, ...others]) => {
    const findings = [...first, ...others.flat()];
    if (findings.length === 1) return singleEntry(findings[0]);
    return foldedEntry(findings, report);
  });
  const rank = (entry) => SEVERITIES.indexOf(entry.severity) * HARMS.length + HARMS.indexOf(harmOf(entry));
  return entries.sort((a, b) => rank(a) - rank(b));
}
var mayFold = (finding) => objectsIn(finding).length === 1;
function singleEntry(finding) {
  const { rule, severity, from, variants, location } = finding;
  return {
    rule,
    severity,
    from,
    variants,
    location,
    findings: [finding],
    explanation: explanationOf(finding),
    statements: []
  };
}
function countEntries(entries, quote) {
  const findings = entries.flatMap((entry) => entry.findings);
  const rules = inWords([...new Set(entries.map(({ rule }) => quote(rule)))]);
  const names = nameSome(objectsOf(findings), 3, quote);
  return `${findings.length} more findings of ${rules}${names && `, about ${names}`}`;
}
function startersOf(cascades) {
  return new Map(
    cascades.toReversed().flatMap(
      (cascade) => withAllAlong(cascade.branches).filter(({ outcome }) => outcome !== "orphaned").map(({ object }) => [refKey(object), nameStarter(cascade, unquoted)])
    )
  );
}
function causeOf(finding, starters) {
  const { headline, details } = explanationOf(finding);
  const guards = details.filter(({ label }) => label === "denied by").map(({ text }) => text.split(": ", 1)[0]);
  if (guards.length > 0) return `denied by ${[...new Set(guards)].join(" and ")}`;
  const starter = finding.owners && finding.object && starters.get(refKey(finding.object));
  if (starter) return `what ${starter} removes`;
  const reasons = details.filter(({ label }) => REASONS.includes(label)).map(({ text }) => generalized(text, finding));
  return [...new Set(reasons)].join("; ").replace(LEADING_HOST, "") || withoutName(headline, finding);
}
function withoutName(text, { object }) {
  if (!object) return text;
  return text.replaceAll(
    formatRef(object),
    (name, at) => /^(?:[\w-]|\.\w)/.test(text.slice(at + name.length, at + name.length + 2)) ? name : SELF
  );
}
var generalized = (text, finding) => withoutName(text.replace(SUBJECT, ""), finding);
var readable = (text) => text.replaceAll(SELF, "the object");
var placeKey = (location) => location ? `${formatLocation(location)} ${location.side ?? ""}` : "";
var objectsOf = (findings) => uniqueBy(findings.flatMap(objectsIn), refKey);
function subjectOf(findings, quote = unquoted) {
  const objects = objectsOf(findings);
  return objects.length > 1 ? countObjectsByName(objects) : nameSome(objects, 1, quote);
}
function jointHeadline(findings) {
  const [ofError, ofOthers] = PREDICATES[harmOf(findings[0])] ?? [];
  const predicate = findings[0].severity === "error" ? ofError : ofOthers;
  if (predicate) return `${subjectOf(findings)} ${predicate}`;
  return `${findings.length} findings about ${subjectOf(findings)} have one cause`;
}
function sharedLocation([{ location }, ...others]) {
  return others.every((other) => placeKey(other.location) === placeKey(location)) ? location : void 0;
}
function foldedEntry(findings, report) {
  const { rule, severity, from } = findings[0];
  const variants = [...new Set(findings.flatMap((finding) => finding.variants))].sort();
  const location = sharedLocation(findings);
  const details = divide(findings, ({ details: all }) => all.filter(({ label }) => !ROUTES.includes(label)));
  const fixes = divide(findings, (explanation) => explanation.fixes);
  const groups = [...groupBy(findings, (finding) => withoutName(explanationOf(finding).headline, finding))];
  const statements = groups.map(([pattern, group]) => {
    const objects = objectsOf(group);
    const isShared = objects.length > 1;
    const members = group.flatMap(
      (finding) => objectsOf([finding]).map((object) => ({
        object,
        headline: isShared ? void 0 : explanationOf(finding).headline,
        location: location ? void 0 : finding.location,
        variants: finding.variants.length < variants.length ? finding.variants : void 0,
        details: details.own.get(finding) ?? [],
        fixes: fixes.own.get(finding) ?? []
      }))
    );
    const headline = readable(pattern.replace(SELF, () => `each of ${countObjectsByName(objects)}`));
    return { headline: isShared ? headline : void 0, members };
  });
  const [only] = statements.length === 1 ? statements : [];
  return {
    rule,
    severity,
    from,
    variants,
    location,
    findings,
    explanation: {
      headline: only?.headline ?? jointHeadline(findings),
      details: details.shared,
      fixes: fixes.shared,
      acceptWith: linesToPaste(findings, report.findings)
    },
    statements: only ? [{ members: only.members }] : statements
  };
}
function divide(findings, partsOf) {
  const held = findings.flatMap((finding) => partsOf(explanationOf(finding)).map((part) => ({ finding, part })));
  const alike = groupBy(
    held,
    ({ finding, part }) => JSON.stringify({ ...part, text: generalized(part.text, finding) })
  );
  const shared = [];
  const own = new Map(findings.map((finding) => [finding, []]));
  for (const group of alike.values()) {
    const [{ finding, part }] = group;
    const holders = [...new Set(group.map((it) => it.finding))];
    if (holders.length === 1) {
      own.get(finding)?.push(...group.map((it) => it.part));
      continue;
    }
    const text = group.every((it) => it.part.text === part.text) ? part.text : readable(generalized(part.text, finding));
    const scope = holders.length < findings.length ? ` (for ${nameSome(objectsOf(holders), 1, unquoted)})` : "";
    shared.push({ ...part, text: text + scope });
  }
  return { shared: fewOfEachLabel(shared), own };
}
function fewOfEachLabel(parts) {
  return [...groupBy(parts, ({ label = "" }) => label).values()].flatMap((alike) => {
    const [kept, others] = firstFew(alike, PARTS_OF_A_LABEL);
    const [first] = others;
    return first ? [
      ...kept,
      { ...first, text: `${others.length} more, for other objects`, variants: void 0, snippet: void 0 }
    ] : kept;
  });
}

// src/report/variants.ts
var LISTED = 3;
var WORDS = 8;
function describeVariants(chosen, all, quote) {
  const list = (some) => some.map((name) => quote(name)).join(", ");
  const names = new Set(chosen);
  const others = all.filter((name) => !names.has(name));
  if (names.size + others.length !== all.length || names.size === 1) return list([...names]);
  if (others.length === 0) return all.length === 2 ? "both variants" : `all ${all.length}`;
  if (names.size <= LISTED) return list([...names]);
  const [inside, outside] = [[...names].map(split), others.map(split)];
  const count = `(${names.size} of ${all.length})`;
  const globs = cover(inside, outside);
  const scope = sharedPattern(inside);
  const exceptions2 = scope ? outside.filter((name) => matches(scope, name)) : outside;
  const excluded = cover(exceptions2, [...inside, ...outside.filter((name) => !exceptions2.includes(name))]);
  const isExact = !scope || outside.every((name) => matches(scope, name) || !mayMatch(scope, name));
  if (!isExact || globs.length <= excluded.length + (scope ? 1 : 0)) return `${list(globs)} ${count}`;
  return `${scope ? quote(scope.join("-")) : "all"} except ${list(excluded)} ${count}`;
}
var split = (name) => name.split("-");
function cover(names, others) {
  const globs = [];
  let left = names;
  for (let name = left[0]; name; name = left[0]) {
    const groups = widenings(name, others).map((pattern) => names.filter((other) => matches(pattern, other)));
    const gain = (group) => group.filter((member) => left.includes(member)).length;
    const best = groups.reduce((most, group) => gain(group) > gain(most) ? group : most, [name]);
    globs.push((sharedPattern(best) ?? name.map(() => "*")).join("-"));
    left = left.filter((member) => !best.includes(member));
  }
  return globs;
}
function widenings(name, others) {
  if (name.length > WORDS) return [];
  return name.map(
    (_, start) => name.reduce((pattern, _word, step) => {
      const wider = pattern.with((start + step) % name.length, "*");
      return others.some((other) => mayMatch(wider, other)) ? pattern : wider;
    }, name)
  );
}
function sharedPattern([first = [], ...rest]) {
  if (rest.some((name) => name.length !== first.length)) return void 0;
  const pattern = first.map((word, index) => rest.every((name) => name[index] === word) ? word : "*");
  return pattern.every((word) => word === "*") ? void 0 : pattern;
}
function matches(pattern, name) {
  return name.length === pattern.length && pattern.every((word, index) => word === "*" || word === name[index]);
}
function mayMatch(pattern, name) {
  if (name.length <= pattern.length) return matches(pattern, name);
  return pattern.every((word) => word === "*" || name.includes(word));
}

// src/report/review/glance.ts
var LABELS = [
  ["destroyed", "destroyed", "may be destroyed"],
  ["blocked", "delete blocked", "delete blocked"],
  ["refused", "refused", "may be refused"],
  ["fails", "fails", "may fail"]
];
var STEPS = 3;
var STEP_CHARACTERS = 300;
var NAMED = { error: 4, warning: 2, plain: 2 };
function glanceAt(report, quote) {
  const row = (label, tone, refs, lead = "") => refs.length > 0 ? [{ label, tone, text: lead + nameSome(weightiestFirst(refs), NAMED[tone], quote) }] : [];
  const countedRow = (label, some) => {
    const refs = weightiestFirst(some.map(({ object }) => object));
    return refs.length > NAMED.plain ? [{ label, tone: "plain", text: countDeleted(refs, quote) }] : row(label, "plain", refs);
  };
  const objects = (findings, harm) => findings.filter((it) => harmOf(it) === harm).flatMap(objectsIn);
  const harmRow = (label, tone, findings, harm) => {
    const some = findings.filter((it) => harmOf(it) === harm);
    const scope = scopeOf(some, report, quote);
    return row(label, tone, some.flatMap(objectsIn)).map((it) => ({ ...it, text: it.text + scope }));
  };
  const [errors, warnings] = [
    report.findings.filter(({ severity }) => severity === "error"),
    report.findings.filter(({ severity }) => severity === "warning")
  ];
  const removals = report.removals.filter(({ from }) => from === void 0);
  const deleted = removals.filter((removal) => isReallyDeleted(removal) && !removal.replaced);
  const gone = new Set(deleted.map(({ object }) => refKey(object)));
  const destroyed = new Set(objects(errors, "destroyed").map(refKey));
  const risksData = ({ rule }) => rule === "data-loss";
  const otherWarnings = warnings.filter((it) => !risksData(it));
  const unchecked = objects([...errors, ...warnings], "unchecked");
  const heldUp = report.variants.flatMap(({ stopped = [] }) => stopped.flatMap(({ waiting }) => waiting));
  const letPass = (severity) => objects(
    report.ignored.filter((it) => it.severity === severity),
    "destroyed"
  );
  return [
    ...LABELS.flatMap(([harm, label]) => harmRow(label, "error", errors, harm)),
    ...row("destroyed on purpose", "warning", letPass("error")),
    ...row("held up", "warning", heldUp),
    ...harmRow("data at risk", "warning", warnings.filter(risksData), "destroyed"),
    ...LABELS.flatMap(([harm, , label]) => harmRow(label, "warning", otherWarnings, harm)),
    ...row(
      "may be deleted",
      "warning",
      removals.filter(({ outcome }) => outcome === "unknown").map(({ object }) => object)
    ),
    ...[...gone].every((key) => destroyed.has(key)) ? [] : countedRow("deleted", deleted),
    ...row(
      "also deleted",
      "warning",
      unchecked.filter((it) => gone.has(refKey(it))),
      "the unknown contents of "
    ),
    ...countedRow(
      "replaced",
      removals.filter(({ replaced }) => replaced)
    ),
    ...countedRow(
      "orphaned",
      removals.filter(({ outcome }) => outcome === "orphaned")
    ),
    ...row(
      "not checked",
      "warning",
      unchecked.filter((it) => !gone.has(refKey(it)))
    )
  ];
}
function scopeOf(findings, report, quote) {
  const all = report.variants.map(({ name }) => name);
  const some = findings[0]?.variants ?? [];
  const isShared = findings.every(({ variants }) => variants.join() === some.join());
  return isShared && some.length > 0 && some.length < all.length ? `, on ${describeVariants(some, all, quote)}` : "";
}
function countDeleted(objects, quote) {
  const namespaces = [...new Set(objects.flatMap(({ namespace }) => namespace ?? []))];
  const kinds = countByKind(objects);
  const names = namespaces.length > 2 ? `${namespaces.length} namespaces` : inWords(namespaces.map((it) => quote(it)));
  const place = names && `${objects.every(({ namespace }) => namespace) ? "" : ", cluster-wide and"} in ${names}`;
  return kinds.length > 1 ? `${plural(objects.length, "object")}${place}: ${inWords(kinds)}` : inWords(kinds) + place;
}
function stepsOf({ grave, unchecked }, quote) {
  if (grave.length === 1 && unchecked.length === 0) return [];
  const steps = [...grave, ...unchecked].flatMap((entry) => {
    const [first] = entry.findings;
    const [shared, own] = [entry.explanation.fixes[0], explanationOf(first).fixes[0]];
    const subject = subjectOf(shared ? entry.findings : [first], quote) || quote(entry.rule);
    const fix = (shared ?? own)?.text.split("\n", 1).join("").replace(/(?:, such as|:)$/, "");
    return fix === void 0 ? [] : { entry, subject, fix: shorten(fix, STEP_CHARACTERS) };
  });
  return uniqueBy(steps, ({ entry, subject, fix }) => entry.severity === "error" ? subject + fix : fix).slice(
    0,
    STEPS
  );
}

// src/report/review/outline.ts
var CASCADES = 6;
var BRANCHES = 8;
var NAMED_UNITS = 3;
var CHANGE_LINES = 6;
var IMAGES = 3;
function tallyRemovals(removals) {
  const counts = [...OUTCOMES, "replaced"].flatMap((fate) => {
    const count = countObjects(removals.filter((it) => (isReplaced(it) ? "replaced" : it.outcome) === fate));
    return count > 0 ? `${count} ${fate}` : [];
  });
  return `${plural(countObjects(removals), "removal")}: ${counts.join(", ")}`;
}
function outlineRemovals(cascades, { variants }, quote) {
  const all = variants.map(({ name }) => name);
  const on = (some, among) => some.length < among.length ? `, on ${describeVariants(some, all, quote)}` : "";
  const [shown, others] = firstFew(
    cascades.filter((cascade) => !onlyReplaces(cascade)),
    CASCADES
  );
  const groups = shown.map((cascade) => {
    const [named, rest2] = firstFew(cascade.branches, Math.max(2, Math.floor(BRANCHES / shown.length)));
    const from = cascade.from === void 0 ? "" : `, upgrading from ${quote(cascade.from)}`;
    const where = all.length > 1 ? `, on ${describeVariants(cascade.variants, all, quote)}` : "";
    return {
      heading: `by ${nameStarter(cascade, quote)}${where}${from}`,
      lines: [
        ...named.map((branch) => describeBranch(branch, quote) + on(branch.variants, cascade.variants)),
        ...rest2.length > 0 ? [`and ${countBranches(rest2)}`] : []
      ]
    };
  });
  const rest = others.flatMap(({ branches }) => branches);
  if (others.length > 0) groups.push({ heading: `by ${others.length} other units`, lines: [countBranches(rest)] });
  const replaced = withAllAlong(cascades.filter(onlyReplaces).flatMap(({ branches }) => branches));
  const names = nameSome(weightiestFirst(replaced.map(({ object }) => object)), NAMED_UNITS, quote);
  return names ? [...groups, { heading: "deleted and made anew", lines: [names] }] : groups;
}
function describeBranch(branch, quote) {
  const name = (it) => quote(formatRef(it.object));
  const along = uniqueBy(withAllAlong(branch.along), ({ object }) => refKey(object));
  const grave = along.filter(isGrave).sort((a, b) => gravityOf(a) - gravityOf(b));
  const others = along.filter((it) => !isGrave(it)).sort((a, b) => rankOfKind(a.object) - rankOfKind(b.object));
  const [named, rest] = firstFew([...grave, ...others], grave.length > 1 ? 2 : 1);
  const parts = [
    ...named.map((it) => fateOf(it) === "deleted" ? name(it) : `${name(it)} (${fateOf(it)})`),
    ...rest.length > 0 ? [`${rest.length} more${exceptions(rest)}`] : []
  ];
  return `${name(branch)} (${fateOf(branch)})${parts.length > 0 ? `, with ${inWords(parts)}` : ""}`;
}
function countBranches(branches) {
  const all = uniqueBy(withAllAlong(branches), ({ object }) => refKey(object));
  const kinds = countByKind(all.map(({ object }) => object));
  if (kinds.length === 1) return inWords(kinds).replace(" ", " more ") + exceptions(all);
  return `${all.length} more${exceptions(all)}: ${inWords(kinds)}`;
}
function exceptions(branches) {
  const fates = [...groupBy(branches, fateOf)].filter(([fate]) => fate !== "deleted");
  return fates.length > 0 ? ` (${fates.map(([fate, same]) => `${same.length} ${fate}`).join(", ")})` : "";
}
function outlineChanges(report, quote, { whole = false } = {}) {
  const all = report.variants.map(({ name }) => name);
  const on = (some) => all.length > 1 ? `, on ${describeVariants(some, all, quote)}` : "";
  const listed = new Set(report.removals.map(({ variant, object }) => `${variant}\0${refKey(object)}`));
  const units = ["removed", "added", "changed"].flatMap((label) => {
    const entries = report.variants.flatMap(
      ({ name: name2, units: units2 }) => units2[label].filter((unit) => label !== "removed" || !listed.has(`${name2}\0${refKey(unit)}`)).map((unit) => ({ name: name2, unit }))
    );
    const spread = Array.from(groupBy(entries, ({ unit }) => refKey(unit)).values(), (same) => ({
      unit: same[0].unit,
      variants: same.map(({ name: name2 }) => name2)
    }));
    const alike = [...groupBy(spread, ({ unit, variants }) => variants.join() + (whole ? refKey(unit) : "")).values()];
    const [shown, others] = firstFew(alike, whole ? Infinity : CHANGE_LINES);
    const name = (some) => nameSome(
      some.map(({ unit }) => unit),
      NAMED_UNITS,
      quote
    );
    return [
      ...shown.map((group) => ({ label, text: name(group) + on(group[0].variants) })),
      ...others.length > 0 ? [{ label, text: `${name(others.flat())}, on some variants` }] : []
    ];
  });
  const roots = groupBy(
    report.variants.filter(({ changedRoot }) => changedRoot !== void 0),
    ({ changedRoot = "" }) => changedRoot
  );
  const [images, more] = firstFew(
    uniqueBy(
      (report.images ?? []).filter(({ from, to }) => from && to),
      imageStep
    ),
    whole ? Infinity : IMAGES
  );
  return [
    ...units,
    ...Array.from(roots, ([root, same]) => ({
      label: "changed",
      text: `the objects of ${quote(root)}${on(same.map(({ name }) => name))}`
    })),
    ...images.map((image) => ({ label: "image", text: quote(imageStep(image)) })),
    ...more.length > 0 ? [{ label: "image", text: `and ${more.length} more` }] : []
  ];
}
function imageStep({ from = "none", to = "none" }) {
  const name = /^[^@]*:(?![^@]*\/)/.exec(from)?.[0];
  const step = `${from} -> ${name && to.startsWith(name) ? to.slice(name.length) : to}`;
  return step.replace(/(@sha256:[0-9a-f]{12})[0-9a-f]{52}/g, "$1");
}

// src/report/review/review.ts
function reviewOf(report) {
  const cascades = cascadesOf(report);
  const parts = groupBy(entriesOf(report, cascades), (entry) => {
    if (entry.severity === "notice") return "notices";
    return entry.severity === "warning" && harmOf(entry) === "unchecked" ? "unchecked" : "grave";
  });
  const [grave = [], unchecked = [], notices = []] = ["grave", "unchecked", "notices"].map((name) => parts.get(name));
  const serious = [...grave, ...unchecked].flatMap(({ findings }) => findings).length;
  const needsGlance = serious > 1 || countObjects(report.removals) > 1 || report.variants.some(({ stopped = [] }) => stopped.some(({ waiting }) => waiting.length > 0)) || report.ignored.some((finding) => harmOf(finding) === "destroyed");
  return { grave, cascades, unchecked, notices, needsGlance };
}
function countRemovals({ removals, variants, partlyChecked }) {
  if (removals.length === 0) {
    const incomplete = partlyChecked ?? variants.some(({ coverage }) => coverage.notRendered.length > 0);
    return incomplete ? "nothing is removed from the rendered units" : "nothing is removed";
  }
  const byOutcome = groupBy(removals, ({ outcome }) => outcome);
  const troubled = ["blocked", "unknown"].flatMap((outcome) => {
    const some = byOutcome.get(outcome);
    return some ? `, ${countObjects(some)} ${outcome}` : [];
  });
  return plural(countObjects(removals), "removal") + troubled.join("");
}

export {
  GITHUB_COMMENT_BYTES,
  GITHUB_SUMMARY_BYTES,
  GITLAB_NOTE_BYTES,
  ANNOTATION_CHARACTERS,
  ENTRIES,
  STATEMENTS,
  FOLDED_ITEMS,
  MESSAGE_CHARACTERS,
  CELL_CHARACTERS,
  PATCH_CHARACTERS,
  GRAPHS,
  unquoted,
  rankOfKind,
  countByKind,
  inWords,
  nameSome,
  firstFew,
  withAllAlong,
  fateOf,
  isGrave,
  onlyReplaces,
  nameStarter,
  singleEntry,
  countEntries,
  describeVariants,
  glanceAt,
  stepsOf,
  tallyRemovals,
  outlineRemovals,
  outlineChanges,
  imageStep,
  reviewOf,
  countRemovals
};
