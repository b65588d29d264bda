import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  countChanges
} from "./chunk-JUQI3346.js";
import {
  countByKind,
  countRemovals,
  describeVariants,
  fateOf,
  firstFew,
  glanceAt,
  imageStep,
  inWords,
  isGrave,
  onlyReplaces,
  reviewOf,
  stepsOf,
  unquoted,
  withAllAlong
} from "./chunk-JPAIFDMW.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  HOW_TO_ACCEPT,
  addressOf,
  countFindings,
  countRendered,
  explanationOf,
  findingsOf,
  foldNotes,
  formatRef,
  getOrCreate,
  groupBy,
  harmOf,
  indexByObject,
  membersShown,
  objectsIn,
  plural,
  refKey,
  sortedBy,
  stopsUnit,
  uniqueBy
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import {
  formatLocation
} from "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/report/html/markup.ts
var VOID_ELEMENTS = ["meta", "input", "wbr"];
var escape = (text) => inert(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
function print(content) {
  if (content === false || content === void 0) return "";
  if (typeof content === "string") return escape(content);
  return "source" in content ? content.source : content.map(print).join("");
}
function element(selector, attributes, ...content) {
  const [tag2 = "", ...classes] = selector.split(".");
  const className = [...classes, attributes.class].filter(Boolean).join(" ") || void 0;
  const pairs = Object.entries({ ...attributes, class: className }).map(([name, value]) => {
    if (typeof value === "string") return ` ${name}="${escape(value)}"`;
    return value ? ` ${name}` : "";
  });
  const opening = `<${tag2}${pairs.join("")}>`;
  return { source: VOID_ELEMENTS.includes(tag2) ? opening : `${opening}${print(content)}</${tag2}>` };
}
var tag = (selector, ...content) => element(selector, {}, content);

// src/report/html/parts.ts
var CODE = /(`[^`\n]+`|\b[A-Z][A-Za-z\d]+(?:\/[\w.:-]*\w){1,2})/;
function prose(text) {
  return text.split(CODE).map((part, index) => index % 2 === 0 ? part : tag("code", part.replace(/^`|`$/g, "")));
}
var capitalized = (text) => text.replace(/^[a-z](?=[a-z]*(?: |$))/, (it) => it.toUpperCase());
var badge = (word, tone = word) => element("span.badge", { "data-tone": tone }, word);
function objectName(object, { diffOf }) {
  const [name, id] = [tag("code", formatRef(object)), diffOf(object)];
  return id ? element("a", { href: `#${id}` }, name) : name;
}
function place(location, { addressOf: addressOf2 }) {
  const [href, name] = [addressOf2(location), formatLocation(location)];
  return tag("span.place", href ? element("a", { href }, name) : name, location.side && " (in the base)");
}
function sourceLine(location, context) {
  const { line, text, side } = location;
  const quoted = text !== void 0 && element("code.line", { "data-side": side }, tag("span", `${line}`), text.trim());
  return tag("div.source", place(location, context), quoted);
}
function onVariants(some, { variants }) {
  if (!some?.length || variants.length < 2) return void 0;
  return element("span.variants", { title: some.join(", ") }, `on ${describeVariants(some, variants, unquoted)}`);
}
var fold = (summary, ...content) => tag("details.more", tag("summary", summary), content);
function fewThenFolded(items, most, wrap = (it) => it) {
  const [shown, others] = firstFew(items, most);
  return [wrap(shown), others.length > 0 && fold(`${others.length} more`, wrap(others))];
}
function table(header, rows) {
  const head = tag(
    "thead",
    tag(
      "tr",
      header.map((title) => element("th", { scope: "col" }, title))
    )
  );
  const body = tag(
    "tbody",
    rows.map(
      (cells) => tag(
        "tr",
        cells.map((cell2) => tag("td", cell2))
      )
    )
  );
  return element("div.scrolls", { tabindex: "0" }, tag("table.list", head, body));
}

// src/report/html/cascade.ts
var OPEN_DRAWINGS = 6;
var OPEN_BRANCHES = 5;
var LOOSE_LEAVES = 2;
function cascadeSection(report, cascades, context) {
  const canvas = { ...context, about: indexByObject(report.findings) };
  const isGraveCascade = ({ branches }) => withAllAlong(branches).some(isGrave);
  const drawings = [
    ...cascades.filter(isGraveCascade).map((cascade) => drawRemovals(cascade, canvas)),
    ...drawDestructiveEdits(report, canvas),
    ...drawFailures(report, canvas),
    ...cascades.filter((it) => !isGraveCascade(it) && !onlyReplaces(it)).map((it) => drawRemovals(it, canvas)),
    ...drawReplacements(cascades.filter(onlyReplaces), canvas)
  ].map((root) => element("div.drawing", { tabindex: "0" }, tag("ul.tree", root)));
  return { id: "cascade", title: "Cascade", count: drawings.length, content: fewThenFolded(drawings, OPEN_DRAWINGS) };
}
var limb = (box, next = []) => tag("li", box, next.length > 0 && tag("ul", next));
function objectBox(object, canvas, state, ...remarks) {
  const [id, name] = [canvas.diffOf(object), object.namespace ? `${object.namespace}/${object.name}` : object.name];
  return element(
    "div.box",
    { "data-tone": state },
    tag("p.kind", tag("span", object.kind), state !== void 0 && badge(state)),
    tag("p.name", id ? element("a", { href: `#${id}` }, name) : name),
    remarks.filter(Boolean).map((remark) => tag("p.remark", remark))
  );
}
function leadIn(lines, owners, rest, canvas, remark) {
  const chain = owners.reduceRight((next, owner) => [limb(objectBox(owner, canvas), next)], rest);
  const [first, ...others] = uniqueBy(lines, formatLocation);
  const box = tag(
    "div.box.start",
    tag("p.kind", first ? "Changed line" : "The change"),
    first && sourceLine(first, canvas),
    others.length > 0 && fold(
      plural(others.length, "more line"),
      others.map((line) => sourceLine(line, canvas))
    ),
    remark && tag("p.remark", remark)
  );
  return limb(box, chain);
}
function drawRemovals({ by, owners, from, variants, branches }, canvas) {
  const lines = branches.flatMap((branch) => withAllAlong([branch]).find(({ location }) => location)?.location ?? []);
  const remark = [onVariants(variants, canvas), from !== void 0 && ` upgrading from ${from}`];
  return leadIn(lines, by ? [...owners, by] : owners, drawBranches(branches, variants, canvas), canvas, remark);
}
function drawReplacements(cascades, canvas) {
  const objects = uniqueBy(
    withAllAlong(cascades.flatMap(({ branches }) => branches)).map(({ object }) => object),
    refKey
  );
  if (cascades.length <= 1) return cascades.map((cascade) => drawRemovals(cascade, canvas));
  return [leadIn([], [], [limb(heapBox(objects, "replaced", canvas, "deleted and made anew"))], canvas)];
}
function drawBranches(branches, among, canvas) {
  const scope = ({ variants }) => variants.length < among.length && onVariants(variants, canvas);
  const isPlain = (branch) => branch.along.length === 0 && !isGrave(branch) && remarksOn(branch, canvas).length === 0;
  const draw = (branch) => limb(
    objectBox(branch.object, canvas, fateOf(branch), ...remarksOn(branch, canvas), scope(branch)),
    drawBranches(branch.along, branch.variants, canvas)
  );
  const [shown, others] = firstFew(
    branches.filter((branch) => !isPlain(branch)),
    OPEN_BRANCHES
  );
  const heaps = groupBy(branches.filter(isPlain), (it) => `${fateOf(it)} ${it.variants.join()}`);
  const counted = inWords(countByKind(others.map(({ object }) => object)));
  return [
    ...shown.map(draw),
    ...others.length > 0 ? [tag("li.rest", fold(`${others.length} more: ${counted}`, tag("ul", others.map(draw))))] : [],
    ...[...heaps.values()].flatMap(
      (heap) => heap.length > LOOSE_LEAVES ? limb(
        heapBox(
          heap.map(({ object }) => object),
          fateOf(heap[0]),
          canvas,
          scope(heap[0])
        )
      ) : heap.map(draw)
    )
  ];
}
function heapBox(objects, state, canvas, remark) {
  return element(
    "div.box.heap",
    { "data-tone": state },
    tag("p.kind", tag("span", plural(objects.length, "object")), badge(state)),
    fold(
      inWords(countByKind(objects)),
      objects.map((object) => tag("p", objectName(object, canvas)))
    ),
    remark && tag("p.remark", remark)
  );
}
function remarksOn({ object, outcome, destroyed, atRisk }, { about }) {
  const isUnseen = outcome === "deleted" && about(object).some((finding) => harmOf(finding) === "unchecked");
  return [
    ...outcome === "blocked" ? guardsOf(about(object)) : [],
    ...atRisk && !destroyed ? [badge("may destroy data", "warning")] : [],
    ...isUnseen ? ["contents not known"] : []
  ];
}
function guardsOf(findings) {
  const denials = findings.flatMap((it) => explanationOf(it).details.filter(({ label }) => label === "denied by"));
  return [...new Set(denials.map(({ text }) => `denied by ${text.split(": ", 1).join("")}`))].map(prose);
}
function drawDestructiveEdits({ findings, removals }, canvas) {
  const removed = new Set(removals.map(({ object }) => refKey(object)));
  return findings.flatMap((finding) => {
    const { object, location, owners = [], variants, severity } = finding;
    if (!object || harmOf(finding) !== "destroyed" || removed.has(refKey(object))) return [];
    const box = objectBox(object, canvas, severity === "error" ? "destroyed" : "at risk");
    return [leadIn(location ? [location] : [], owners, [limb(box)], canvas, onVariants(variants, canvas))];
  });
}
function drawFailures({ variants }, canvas) {
  const stops = variants.flatMap(({ name, stopped = [] }) => stopped.map((stop) => ({ name, ...stop })));
  return Array.from(groupBy(stops, ({ unit }) => refKey(unit)).values(), (same) => {
    const [{ unit }] = same;
    const [over = [], waiting = []] = ["over", "waiting"].map(
      (key) => uniqueBy(
        same.flatMap((it) => it[key]),
        refKey
      )
    );
    const reasons = (object) => canvas.about(object).filter(stopsUnit);
    const drawCause = (object) => {
      const [first] = reasons(object);
      const line = over.length > 1 && first?.location && place(first.location, canvas);
      return limb(objectBox(object, canvas, first ? harmOf(first) : "fails", ...guardsOf(reasons(object)), line));
    };
    const [shown, others] = firstFew(
      over.filter((object) => refKey(object) !== refKey(unit)),
      OPEN_BRANCHES
    );
    const next = [
      ...shown.map(drawCause),
      ...others.length > 0 ? [limb(heapBox(others, "refused", canvas))] : [],
      ...(waiting.length > LOOSE_LEAVES ? [heapBox(waiting, "held up", canvas)] : waiting.map((it) => objectBox(it, canvas, "held up"))).map((box) => limb(box))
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
        canvas
      )
    );
  });
}

// src/report/html/diffs.ts
var OPEN_DIFFS = 5;
var NAMED_FIELDS = 2;
var CHANGES = ["changed", "removed", "added"];
var diffId = (index) => `diff-${index + 1}`;
function inReadingOrder(diffs, named) {
  const first = new Set(named.map(refKey));
  return sortedBy(diffs, ({ object, change }) => `${first.has(refKey(object)) ? 0 : 1}${CHANGES.indexOf(change)}`);
}
function diffSection(diffs, context) {
  const items = diffs.map(
    (diff, index) => diffItem(diff, { id: diffId(index), open: diffs.length <= OPEN_DIFFS }, context)
  );
  const none = element("p.quiet", { id: "no-diffs", hidden: true }, "No object matches.");
  return {
    id: "diffs",
    title: "Diffs",
    count: diffs.length,
    content: [filters(diffs, context), tag("div.diffs", items), none]
  };
}
var asData = (value) => JSON.stringify(value, (_, item) => typeof item === "string" ? inert(item) : item);
var unitsOf = ({ owner, previousOwner }) => [owner, previousOwner].flatMap((unit) => unit ? formatRef(unit) : []);
function filters(diffs, { variants }) {
  const choice = (name, values) => {
    const options = [...new Set(values)].sort().map((value) => element("option", { value }, value));
    const any = element("option", { value: "" }, `Any ${name}`);
    return element("select", { name, "aria-label": `Filter by ${name}`, hidden: options.length < 2 }, any, options);
  };
  const search = {
    type: "search",
    name: "search",
    "aria-label": "Search the diffs",
    placeholder: "Search names, fields and values  ( / )"
  };
  return element(
    "form.filters.scripted",
    { id: "filters", role: "search" },
    element("input", search),
    choice(
      "change",
      diffs.map(({ change }) => change)
    ),
    choice(
      "kind",
      diffs.map(({ object }) => object.kind)
    ),
    choice("unit", diffs.flatMap(unitsOf)),
    choice("variant", variants),
    element("button", { type: "reset" }, "Clear"),
    element("button", { type: "button", id: "unfold" }, "Unfold all"),
    element("output", { id: "shown" })
  );
}
function diffItem(diff, attributes, context) {
  const { object, owner, previousOwner, change, variants, patch, fields = [] } = diff;
  const facets = {
    change: [change],
    kind: [object.kind],
    unit: [...unitsOf(diff), formatRef(object)],
    variant: variants
  };
  const [named, others] = firstFew([...new Set(fields)], NAMED_FIELDS);
  const count = (sign) => `${patch.split("\n").filter((line) => line.startsWith(sign)).length}`;
  const facts = [
    owner && tag("span", "rendered by ", tag("code", formatRef(owner))),
    previousOwner && tag("span", "moved from ", tag("code", formatRef(previousOwner)))
  ];
  return element(
    "details.diff",
    { ...attributes, "data-facets": asData(facets), "data-fields": asData(fields) },
    tag(
      "summary",
      badge(patch ? change : "moved", change),
      tag("code.object", formatRef(object)),
      tag("span.fields", named.join(", "), others.length > 0 && ` and ${others.length} more`),
      onVariants(variants, context),
      tag("span.counts", tag("ins", "+", count("+")), " ", tag("del", "\u2212", count("-")))
    ),
    facts.some(Boolean) && tag("p.facts", facts),
    patch !== "" && tag("pre.patch", patch)
  );
}

// src/report/html/document.ts
import { createHash } from "node:crypto";

// inline:src/report/html/browser/main.ts
var main_default = '"use strict";(()=>{function k(e,t){let n=e.querySelector("input"),s=[...e.querySelectorAll("select")],[u,o,c]=["shown","unfold","no-diffs"].map(i=>document.getElementById(i)),l=t.map(i=>({diff:i,facets:JSON.parse(i.dataset.facets??"{}"),text:`${i.textContent} ${i.dataset.fields??""}`.toLowerCase()})),r=()=>t.filter(({hidden:i})=>!i),a=()=>r().length>0&&r().every(({open:i})=>i);function d(){let i=n?.value.toLowerCase().split(/\\s+/)??[],m=s.filter(({value:g})=>g!=="");for(let{diff:g,facets:p,text:T}of l){let N=m.every(({name:v,value:B})=>p[v]?.includes(B));g.hidden=!N||!i.every(v=>T.includes(v))}u&&(u.textContent=`${r().length} of ${t.length}`),c&&(c.hidden=r().length>0),o&&(o.textContent=a()?"Fold all":"Unfold all")}function h(){for(let i of n?[n,...s]:s)i.value="";d()}function E(i){h();let m=s.find(({name:p})=>p==="unit"),g=m&&!m.hidden&&[...m.options].some(({value:p})=>p===i)?m:n;g&&(g.value=i),d()}return e.addEventListener("input",d),e.addEventListener("reset",h),e.addEventListener("submit",i=>i.preventDefault()),n?.addEventListener("keydown",i=>{i.key==="Enter"&&(i.preventDefault(),r()[0]?.querySelector("summary")?.focus())}),o?.addEventListener("click",()=>{let i=!a();for(let m of r())m.open=i;d()}),d(),{clear:h,showUnit:E}}function L(e){let t=e.querySelector("pre.patch");if(!t)return;let n=JSON.parse(e.getAttribute("data-fields")??"[]"),{blocks:s,remarks:u}=$(t.textContent),o=["left","right"].filter(r=>s.some(a=>a[r].length>0)),c=f("table",o.length>1?"sides":"sides single"),l=(r,a)=>{let d=f("th",r,a);d.colSpan=o.length*2,c.append(f("tr","note",d))};c.append(f("colgroup","",...o.flatMap(()=>[f("col","numbers"),f("col","")]))),s.forEach((r,a)=>{r.afterGap&&a>0&&l("gap","\\u22EF");let d=r.isChanged&&n.shift();d&&l("field",d);for(let h=0;h<Math.max(r.left.length,r.right.length);h++)c.append(f("tr","",...o.flatMap(E=>q(r,E,h))))});for(let r of u)l("gap",r);t.replaceWith(c)}function $(e){let[t,n]=[[],[]],[s,u]=[0,0],o;for(let c of e.replace(/\\n$/,"").split(`\n`)){let[l,r]=[c.charAt(0),c.slice(1)],a=/^@@ -(\\d+),\\d+ \\+(\\d+),\\d+ @@/.exec(c);if(a)[s,u,o]=[Number(a[1]),Number(a[2]),void 0];else if(l==="\\\\")n.push(r);else{let d=l==="+"||l==="-";o?.isChanged!==d&&t.push(o={isChanged:d,afterGap:!o,left:[],right:[]}),l!=="+"&&o.left.push({number:s++,text:r}),l!=="-"&&o.right.push({number:u++,text:r})}}return{blocks:t,remarks:n}}function q(e,t,n){let[s,u]=[e[t][n],e[t==="left"?"right":"left"][n]],o=`${t} ${s?e.isChanged?"changed":"same":"absent"}`;if(!s)return[f("td",`number ${o}`),f("td",o)];let c=e.isChanged?f(t==="left"?"del":"ins","",...F(s.text,u?.text)):s.text;return[f("td",`number ${o}`,String(s.number)),f("td",o,c)]}function F(e,t){let[n=[],s=[]]=[e,t??""].map(a=>a.match(/\\w+|\\W/gu)??[]),u=Math.min(n.length,s.length),[o,c]=[0,0];for(;o<u&&n[o]===s[o];)o++;for(;o+c<u&&n.at(-1-c)===s.at(-1-c);)c++;let[l,r]=[n.slice(0,o).join(""),n.slice(n.length-c).join("")];return/\\w/.test(l+r)?[l,f("mark","",n.slice(o,n.length-c).join("")),r]:[e]}function f(e,t,...n){let s=document.createElement(e);return s.className=t,s.append(...n),s}var y=document.documentElement,x=[...document.querySelectorAll("details.diff")],w=document.querySelector("#filters"),C=w?k(w,x):void 0;y.classList.add("with-script");var b=new IntersectionObserver(e=>e.forEach(({target:t,isIntersecting:n})=>n&&L(t)),{rootMargin:"800px"});for(let e of x)e.addEventListener("toggle",()=>e.open?b.observe(e):b.unobserve(e)),e.open&&b.observe(e);function M(e){let t=document.getElementById(e.slice(1));if(t){t.hidden&&C?.clear();for(let n=t.closest("details");n;n=n.parentElement?.closest("details")??null)n.open=!0;t.scrollIntoView()}}function A(){let e=y.dataset.theme?y.dataset.theme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;y.dataset.theme=e?"light":"dark"}async function H(e){let t=e.previousElementSibling;if(t){getSelection()?.selectAllChildren(t);try{await navigator.clipboard.writeText(t.textContent),e.textContent="Copied"}catch{e.textContent="Selected"}}}function S(e){let t=x.filter(({hidden:s})=>!s),n=t.findIndex(s=>s.contains(document.activeElement));t[n<0?0:n+e]?.querySelector("summary")?.focus()}document.addEventListener("click",({target:e})=>{let t=e instanceof Element?e.closest("a, button"):null;if(!t)return;let n=t.getAttribute("href");t.dataset.unit!==void 0&&C?.showUnit(t.dataset.unit),n?.startsWith("#")&&M(n),t.id==="theme"&&A(),t.dataset.copy!==void 0&&H(t)});var D=new Map([["/",()=>w?.querySelector("input")?.focus()],["j",()=>S(1)],["k",()=>S(-1)]]);document.addEventListener("keydown",e=>{let t=e.target instanceof Element&&e.target.matches("input, select"),n=D.get(e.key);!n||t||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),n())});M(location.hash);})();\n';

// inline:src/report/html/browser/page.css
var page_default = ':root{color-scheme:light dark;--page: light-dark(#f5f6f8, #0f1217);--sheet: light-dark(#fff, #181c23);--inset: light-dark(#f0f2f5, #222730);--rule: light-dark(#d9dde3, #323945);--wire: light-dark(#8b94a1, #687384);--ink: light-dark(#1b2028, #e4e8ee);--faint: light-dark(#59626f, #9da7b5);--link: light-dark(#0b57c2, #7db4ff);--red: light-dark(#b91c25, #ff8d8a);--red-wash: light-dark(#fdeceb, #3a1e22);--amber: light-dark(#855400, #eebb55);--amber-wash: light-dark(#fdf3d7, #362b14);--green: light-dark(#176c34, #69d38a);--green-wash: light-dark(#e3f6e8, #163021);--blue-wash: light-dark(#e7f0fd, #182a44);--tone: var(--faint);--wash: var(--inset);--mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;scroll-padding-top:7rem}:root[data-theme=light]{color-scheme:light}:root[data-theme=dark]{color-scheme:dark}[data-tone]{--tone: var(--faint);--wash: var(--inset)}[data-tone=error],[data-tone=destroyed],[data-tone=blocked],[data-tone=refused],[data-tone=fails],[data-tone=removed]{--tone: var(--red);--wash: var(--red-wash)}[data-tone=warning],[data-tone=unknown],[data-tone="held up"],[data-tone="at risk"]{--tone: var(--amber);--wash: var(--amber-wash)}[data-tone=good],[data-tone=added],[data-tone=cleaned-up]{--tone: var(--green);--wash: var(--green-wash)}[data-tone=notice],[data-tone=changed],[data-tone=orphaned]{--tone: var(--link);--wash: var(--blue-wash)}*{box-sizing:border-box}body{margin:0;background:var(--page);color:var(--ink);font:14px/1.5 system-ui,Segoe UI,Liberation Sans,sans-serif;overflow-wrap:anywhere}h1,h2,h3,h4,p,dl,dd,ul,pre{margin:0}ul{padding:0;list-style:none}a{color:var(--link);text-decoration:none}a:hover{text-decoration:underline}code,pre{font-family:var(--mono);font-size:.9em}summary{cursor:pointer}:focus-visible{outline:2px solid var(--link);outline-offset:-2px}button,select,input{padding:.3rem .6rem;border:1px solid var(--rule);border-radius:6px;background:var(--sheet);color:inherit;font:inherit;white-space:nowrap}button{cursor:pointer}button:hover{background:var(--inset)}:root:not(.with-script) .scripted{display:none}nav{position:sticky;top:0;z-index:4;display:flex;align-items:center;height:2.75rem;padding:0 max(.5rem,50% - 41.5rem);overflow-x:auto;border-bottom:1px solid var(--rule);background:var(--sheet);white-space:nowrap}nav a{padding:.4rem .65rem;color:var(--ink)}nav .brand{font-weight:700}nav .count{padding:0 .4em;border-radius:1em;background:var(--inset);color:var(--faint);font-size:.85em}nav button{margin-left:auto;padding-block:.1rem}main{max-width:84rem;margin:0 auto;padding:1.25rem 1.15rem 4rem}h1{display:flex;align-items:center;gap:.65rem;font-size:1.55rem;line-height:1.25}.sign{flex:none;width:2rem;border-radius:50%;background:var(--tone);color:var(--sheet);font-size:1.1rem;line-height:2rem;text-align:center}header>.facts{margin:.15rem 0 0 2.65rem}section{margin-top:1.4rem}h2{margin-bottom:.5rem;color:var(--faint);font-size:.78rem;letter-spacing:.06em;text-transform:uppercase}.facts{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 1.1rem;color:var(--faint)}.quiet,.variants,.place{color:var(--faint)}.variants,.place{font-size:.9em}.badge{display:inline-block;padding:0 .5em;border-radius:4px;background:var(--wash);color:var(--tone);font-size:.8rem;font-weight:600;line-height:1.6;white-space:nowrap}.badge[data-tone=error],.badge[data-tone=destroyed],.badge[data-tone=blocked],.badge[data-tone=refused],.badge[data-tone=fails]{background:var(--tone);color:var(--sheet)}.more>summary{width:fit-content;padding:.1rem .2rem;color:var(--link)}.summary>div,.card,.drawing,.scrolls,.diffs,p.note{border:1px solid var(--rule);border-radius:8px;background:var(--sheet)}p.note{margin-bottom:.5rem;padding:.5rem 1rem}.summary{display:flex;flex-wrap:wrap;gap:.75rem;margin-top:.9rem}.summary>div{flex:2 1 22rem;padding:.75rem 1rem}.summary>div:first-child{flex-grow:3;flex-basis:32rem}.glance{display:grid;grid-template-columns:max-content minmax(0,1fr);gap:.35rem .75rem}.glance>div{display:contents}.steps{display:grid;gap:.35rem;padding-left:1.1rem;list-style:disc}.card{margin-bottom:.75rem;padding:.8rem 1rem;border-left:4px solid var(--tone)}.card h3{font-size:1.05rem}.card h3 .badge{vertical-align:.1em}.card h4{margin-top:.6rem;font-size:1em}.card>.source,.card>.parts,.card>.members{margin-top:.5rem}.card>h4+.members{margin-top:0}.source .place{font-family:var(--mono);font-size:.82em}.line{display:flex;gap:.9em;padding:.2rem .6rem;border-radius:4px;background:var(--inset)}.line[data-side=base]{background:var(--red-wash)}.line span{flex:none;color:var(--faint);user-select:none}.members>li{padding:.15rem 0 .15rem .75rem;border-left:2px solid var(--rule)}.member{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 1rem}.parts>div{display:grid;grid-template-columns:6.5rem minmax(0,1fr);padding:.12rem .6rem}.parts dt{color:var(--faint)}.parts dd{white-space:pre-wrap}.parts .fix{margin-block:.3rem;padding-block:.35rem;border-radius:6px;background:var(--green-wash)}.parts .fix dt{color:var(--green);font-weight:700}.paste{display:flex;align-items:start;gap:.5rem;margin-top:.25rem}.paste pre{flex:1;max-height:14rem;padding:.4rem .6rem;overflow:auto;border-radius:6px;background:var(--inset)}.drawing{margin-bottom:.75rem;padding:.6rem .9rem;overflow-x:auto}.tree li{position:relative;display:flex;align-items:start}.tree ul{flex:none}.tree li li{padding-left:1.6rem}.tree li li:before{content:"";position:absolute;top:1.3rem;left:.65rem;width:.95rem;border-top:1.5px solid var(--wire)}.tree li>ul>li:first-child:before{left:0;width:1.6rem}.tree li li:not(:last-child):after{content:"";position:absolute;top:1.3rem;left:.65rem;height:100%;border-left:1.5px solid var(--wire)}.tree .rest>details{margin-block:.5rem}.box{position:relative;flex:none;width:12rem;margin-block:.2rem;padding:.35rem .55rem;border:1px solid var(--wire);border-radius:6px;font-size:.9em;line-height:1.35}.box:only-child{width:17rem}.box:not([data-tone],.start){width:auto;max-width:11rem;border-color:var(--rule)}.box[data-tone]{border-color:var(--tone);background:var(--wash)}.box[data-tone=deleted],.box[data-tone=replaced]{border-color:var(--wire)}.badge[data-tone=deleted]{--tone: var(--red)}.box[data-tone=orphaned],.box[data-tone=unknown]{border-style:dashed}.box.start{width:15rem;border-color:var(--link)}.tree li li>.box:before{content:"";position:absolute;top:calc(1.1rem - 4.5px);left:-7px;border:4px solid transparent;border-right:0;border-left:6px solid var(--wire)}.kind{display:flex;flex-wrap:wrap;align-items:baseline;justify-content:space-between;gap:0 .5rem;color:var(--faint)}.box .badge{font-size:.72rem}.name{font-weight:600}.name a{color:inherit}.remark{color:var(--tone)}.box.start .remark{color:var(--faint)}.box .place{display:block;line-height:1.4}.box .line{margin-block:.2rem}table{border-spacing:0}.scrolls{position:relative;max-height:75vh;overflow:auto}.scrolls.fits{width:fit-content;max-width:100%}.scrolls th,.scrolls td{padding:.3rem .8rem;border-bottom:1px solid var(--rule);text-align:left}.scrolls tbody tr:last-child>*{border-bottom:0}.scrolls thead th{position:sticky;top:0;z-index:1;background:var(--inset);vertical-align:bottom}.list{width:100%;min-width:40rem}.list td{vertical-align:top}.list th,.list td:nth-child(2){overflow-wrap:normal}.matrix{white-space:nowrap}.matrix tbody th{position:sticky;left:0;background:var(--sheet);font-weight:400}.matrix tbody tr:hover>*{background:var(--inset)}.matrix td{position:relative}.matrix td .quiet{font-size:.8rem}.badge b{display:inline-block;width:1.2em}.dense thead th:not(:first-child),.matrix.dense td{padding-inline:.2rem;border-left:1px solid var(--rule);text-align:center}.dense thead th span{display:inline-block;font-weight:400;rotate:180deg;writing-mode:vertical-rl}.dense td .badge{padding-inline:.3em}.dense td .badge span,.dense td .quiet{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.legend{display:flex;flex-wrap:wrap;gap:.4rem;margin-bottom:.5rem}.filters{position:sticky;top:2.75rem;z-index:3;display:flex;flex-wrap:wrap;align-items:center;gap:.4rem;padding-block:.4rem;background:var(--page)}.filters input{flex:1 1 16rem}.filters select{max-width:11rem}.filters output{color:var(--faint);white-space:nowrap}.diffs{overflow:clip}.diff{margin-bottom:-1px;border-bottom:1px solid var(--rule);content-visibility:auto;contain-intrinsic-size:auto 2.1rem}.diff>summary{display:flex;align-items:baseline;gap:0 .6rem;padding:.35rem .8rem}.diff>summary:hover,.diff[open]>summary{background:var(--inset)}.diff>summary:before{content:"\\25b8";color:var(--faint)}.diff[open]>summary:before{content:"\\25be"}.diff>summary .badge{flex:none;width:4.8rem;text-align:center}.diff .object{font-weight:600}.diff .fields{flex:1 1 0;min-width:0;overflow:hidden;color:var(--faint);font-size:.9em;text-overflow:ellipsis;white-space:nowrap}.diff .counts{font-size:.85em;white-space:nowrap}ins,del{text-decoration:none}.counts ins{color:var(--green)}.counts del{color:var(--red)}.diff>.facts,.patch{padding:.3rem .8rem}.patch{white-space:pre-wrap}.sides{width:100%;margin-bottom:.4rem;font-family:var(--mono);font-size:.86em;table-layout:fixed}.sides .numbers{width:3.6rem}.sides td{padding:0 .5rem 0 1.4rem;vertical-align:top;white-space:pre-wrap}.sides td.number{padding:0 .2rem;color:var(--faint);text-align:right;user-select:none}.sides .left.changed{background:var(--red-wash)}.sides .right.changed{background:var(--green-wash)}.sides .absent{background:var(--inset)}.sides del:before,.sides ins:before{display:inline-block;width:1rem;margin-left:-1rem}.sides del:before{content:"\\2212";color:var(--red)}.sides ins:before{content:"+";color:var(--green)}.sides mark{border-radius:2px;color:inherit}.sides del mark{background:light-dark(#f9bfbc,#732d33)}.sides ins mark{background:light-dark(#a9e6b9,#22603a)}.sides th{padding:.1rem .8rem;text-align:left}.sides .field{background:var(--blue-wash);color:var(--link)}.sides .gap{color:var(--faint);font-weight:400}@media(width<48rem){main{padding-inline:.6rem}h1{font-size:1.2rem}.glance,.parts>div{grid-template-columns:minmax(0,1fr)}.tree li{display:block;padding-top:.3rem}.tree li li{padding-left:1.2rem}.tree li li:before,.tree li>ul>li:first-child:before{top:0;left:.4rem;width:.8rem;height:1.45rem;border-top:0;border-bottom:1.5px solid var(--wire);border-left:1.5px solid var(--wire)}.tree li li:not(:last-child):after{top:0;left:.4rem}.tree li .box,.tree li .box:not([data-tone],.start){width:auto;min-width:10rem;max-width:none;margin:0}.filters,.matrix tbody th{position:static}.diff>summary{flex-wrap:wrap}.sides,.sides th{display:block}.sides tr:not(.note){display:grid;grid-template-columns:2.6rem minmax(0,1fr)}.sides tr.note{display:block}.sides colgroup,.sides .absent,.sides .left.same{display:none}}\n';

// src/report/html/document.ts
var SIGNS = { error: "\u2715", warning: "!", good: "\u2713", plain: "\xB1" };
var hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
var POLICY = [
  "default-src 'none'",
  `script-src ${hashOf(main_default)}`,
  `style-src ${hashOf(page_default)}`,
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'"
].join("; ");
function printPage({ verdict, tone, facts, summary, sections: all }) {
  const sections = all.filter(({ count }) => count > 0);
  const head = tag(
    "head",
    element("meta", { charset: "utf-8" }),
    element("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { name: "referrer", content: "no-referrer" }),
    tag("title", `prunecheck: ${verdict}`),
    tag("style", { source: page_default })
  );
  const bar = tag(
    "nav",
    element("a.brand", { href: "#top" }, "prunecheck"),
    sections.map(({ id, title, count }) => element("a", { href: `#${id}` }, title, " ", tag("span.count", `${count}`))),
    element("button.scripted", { type: "button", id: "theme", "aria-label": "Switch between light and dark" }, "\u25D0")
  );
  const main = tag(
    "main",
    element(
      "header",
      { "data-tone": tone },
      tag("h1", element("span.sign", { "aria-hidden": "true" }, SIGNS[tone]), tag("span", verdict)),
      tag("p.facts", facts),
      summary
    ),
    sections.map(({ id, title, content }) => element("section", { id }, tag("h2", title), content))
  );
  const body = tag("body", bar, main, tag("script", { source: main_default }));
  return `<!doctype html>
${element("html", { lang: "en" }, head, body).source}
`;
}

// src/report/html/findings.ts
function findingCard(entry, id, context) {
  const { severity, rule, from, variants, location, explanation, statements } = entry;
  return element(
    "article.card",
    { id, "data-tone": severity },
    tag("h3", badge(severity), " ", prose(capitalized(explanation.headline))),
    tag(
      "p.facts",
      tag("code", rule),
      onVariants(variants, context),
      from !== void 0 && tag("span", `upgrading from ${from}`)
    ),
    location && sourceLine(location, context),
    statements.map((statement) => statementList(statement, membersShown(entry), context)),
    partList(explanation, context)
  );
}
function statementList({ headline, members }, most, context) {
  const items = members.map((member) => memberItem(member, context));
  return [
    headline !== void 0 && tag("h4", prose(capitalized(headline))),
    fewThenFolded(items, most, (some) => tag("ul.members", some))
  ];
}
function memberItem({ object, headline, location, variants, details, fixes }, context) {
  return tag(
    "li",
    tag(
      "p.member",
      tag("span", headline === void 0 ? objectName(object, context) : prose(headline)),
      onVariants(variants, context),
      location && place(location, context)
    ),
    partList({ details, fixes }, context)
  );
}
function partList({ details, fixes, acceptWith }, context) {
  const said = ({ label, text, variants }) => [
    prose(label === "owners" || label === "set off by" ? text.replaceAll(" > ", " \u2192 ") : text),
    variants && [" ", onVariants(variants, context)]
  ];
  const row = (selector, label, ...content) => tag(selector, tag("dt", capitalized(label)), tag("dd", content));
  const fix = (part) => row("div.fix", "fix", said(part), part.snippet !== void 0 && toPaste(part.snippet));
  const rows = [
    ...details.map((part) => row("div", part.label ?? "detail", said(part))),
    ...fixes.map(fix),
    ...acceptWith ? [row("div", "accept", capitalized(HOW_TO_ACCEPT), toPaste(acceptWith.join("\n")))] : []
  ];
  return rows.length > 0 && tag("dl.parts", rows);
}
function toPaste(text) {
  return tag(
    "div.paste",
    element("pre", { tabindex: "0" }, text),
    element("button.scripted", { type: "button", "data-copy": true }, "Copy")
  );
}

// src/report/html/matrix.ts
var SIGNS2 = {
  blocked: "\u2298",
  fails: "\u2715",
  removed: "\u2212",
  added: "+",
  changed: "~",
  "held up": "\u2026"
};
var STATES = Object.keys(SIGNS2);
var WIDE_COLUMNS = 6;
function matrixSection(report) {
  const rows = rowsOf(report);
  const names = report.variants.map(({ name }) => name);
  const isDense = names.length > WIDE_COLUMNS;
  const used = STATES.filter((state) => rows.some(({ cells }) => [...cells.values()].includes(state)));
  const header = names.map((name) => element("th", { scope: "col" }, tag("span", name)));
  const body = rows.map(
    ({ unit, cells }) => tag(
      "tr",
      element(
        "th",
        { scope: "row" },
        element("a", { href: "#diffs", "data-unit": formatRef(unit) }, tag("code", formatRef(unit)))
      ),
      names.map((name) => {
        const state = cells.get(name);
        return element(
          "td",
          { title: state && `${state} on ${name}` },
          state ? cell(state) : tag("span.quiet", "unchanged")
        );
      })
    )
  );
  const grid = element(
    "table.matrix",
    { class: isDense ? "dense" : void 0 },
    tag("thead", tag("tr", element("th", { scope: "col" }, "Unit"), header)),
    tag("tbody", body)
  );
  const content = [isDense && tag("p.legend", used.map(cell)), element("div.scrolls.fits", { tabindex: "0" }, grid)];
  return { id: "matrix", title: "Units by variant", count: rows.length, content };
}
function cell(state) {
  return element(
    "span.badge",
    { "data-tone": state },
    element("b", { "aria-hidden": "true" }, SIGNS2[state]),
    tag("span", state)
  );
}
function rowsOf({ variants, removals = [] }) {
  const rows = /* @__PURE__ */ new Map();
  const mark = (state, variant, units) => {
    for (const unit of units)
      getOrCreate(rows, refKey(unit), () => ({ unit, cells: /* @__PURE__ */ new Map() })).cells.set(variant, state);
  };
  for (const { name, units, stopped = [] } of variants) {
    for (const state of ["changed", "added", "removed"]) mark(state, name, units[state]);
    mark(
      "held up",
      name,
      stopped.flatMap(({ waiting }) => waiting)
    );
    mark(
      "fails",
      name,
      stopped.map(({ unit }) => unit)
    );
  }
  for (const { variant, object, owners, outcome, from } of removals) {
    if (outcome === "blocked" && from === void 0)
      mark("blocked", variant, rows.has(refKey(object)) ? [object] : owners.slice(-1));
  }
  const worst = (cells) => Math.min(...Array.from(cells.values(), (state) => STATES.indexOf(state)));
  return sortedBy(rows.values(), ({ unit, cells }) => `${worst(cells)} ${refKey(unit)}`);
}

// src/report/html/page.ts
var OPEN_CARDS = 8;
var OPEN_ROWS = 8;
function reportPage(report, blobUrl) {
  const review = reviewOf(report);
  const entries = [...review.grave, ...review.unchecked, ...review.notices];
  const ids = new Map(entries.map((entry, index) => [entry, `finding-${index + 1}`]));
  const named = review.grave.flatMap(({ findings }) => findings.flatMap(objectsIn));
  const diffs = inReadingOrder(report.diffs ?? [], named);
  const context = {
    ...contextOf(report, diffs),
    addressOf: (location) => addressOf(location, report, blobUrl)
  };
  const cards = (id, title, some) => ({
    id,
    title,
    count: some.reduce((sum, { findings }) => sum + findings.length, 0),
    content: fewThenFolded(
      some.map((entry) => findingCard(entry, ids.get(entry) ?? "", context)),
      OPEN_CARDS
    )
  });
  const worst = ["error", "warning"].find((severity) => findingsOf(report, severity).length > 0);
  const shard = report.shard && tag("span", `shard ${report.shard.index} of ${report.shard.count}`);
  const unrendered = report.variants.flatMap(
    ({ name, coverage }) => coverage.notRendered.map((unit) => ({ ...unit, variants: [name] }))
  );
  return printPage({
    verdict: `${capitalized(countFindings(report))} \xB7 ${countRemovals(report)}`,
    tone: worst ?? (report.partlyChecked ? "warning" : "good"),
    facts: [runFacts(report), shard, report.changelog && tag("span", `changelog: ${report.changelog.status}`)],
    summary: review.needsGlance && summaryOf(report, review, ids),
    sections: [
      cards("findings", "Findings", review.grave),
      ignoredSection(report, context),
      cascadeSection(report, review.cascades, context),
      cards("unchecked", "Not checked", review.unchecked),
      matrixSection(report),
      cards("notices", "Notices", review.notices),
      imageSection(report, context),
      diffSection(diffs, context),
      unrenderedSection("Not rendered", unrendered, context, { isFolded: true }),
      noteSection({ notes: [...report.notes, ...foldNotes(report.folded)] })
    ]
  });
}
function diffPage(report) {
  const diffs = inReadingOrder(report.diffs, []);
  const context = contextOf(report, diffs);
  const gaps = report.gaps.map((gap) => ({ ...gap, reason: `on the ${gap.side}: ${gap.reason}` }));
  return printPage({
    verdict: countChanges(report),
    tone: gaps.length > 0 ? "warning" : "plain",
    facts: runFacts(report),
    sections: [
      unrenderedSection("Not compared", gaps, context),
      matrixSection(report),
      imageSection(report, context),
      diffSection(diffs, context),
      noteSection(report)
    ]
  });
}
function contextOf({ variants }, diffs) {
  const ids = new Map(diffs.map(({ object }, index) => [refKey(object), diffId(index)]).reverse());
  return {
    variants: variants.map(({ name }) => name),
    addressOf: () => void 0,
    diffOf: (object) => ids.get(refKey(object))
  };
}
function runFacts({ base, head, variants }) {
  const side = ({ label, commit }) => element("code", { title: label }, commit?.slice(0, 8) ?? label);
  const only = variants.length === 1 ? `the variant "${variants[0]?.name ?? ""}"` : void 0;
  return [tag("span", side(base), " \u2192 ", side(head)), tag("span", countRendered({ variants }, only))];
}
function summaryOf(report, review, ids) {
  const rows = glanceAt(report, unquoted).map(
    ({ label, tone, text }) => tag("div", tag("dt", badge(label, tone)), tag("dd", prose(text)))
  );
  const steps = stepsOf(review, unquoted).map(
    ({ entry, subject, fix }) => tag("li", "For ", element("a", { href: `#${ids.get(entry) ?? ""}` }, prose(subject)), ": ", prose(fix))
  );
  return tag(
    "div.summary",
    rows.length > 0 && tag("div", tag("h2", "What happens"), tag("dl.glance", rows)),
    steps.length > 0 && tag("div", tag("h2", "What to do"), tag("ul.steps", steps))
  );
}
function tableSection(id, title, header, rows) {
  return { id, title, count: rows.length, content: fewThenFolded(rows, OPEN_ROWS, (some) => table(header, some)) };
}
function ignoredSection({ ignored }, context) {
  const rows = ignored.map((finding) => [
    [prose(capitalized(explanationOf(finding).headline)), " ", onVariants(finding.variants, context)],
    tag("code", finding.rule),
    [finding.acceptedIn ? "" : "waived: ", finding.reason, finding.until !== void 0 && ` (until ${finding.until})`]
  ]);
  return tableSection("ignored", "Accepted or waived", ["Finding", "Rule", "Reason"], rows);
}
function imageSection({ images = [] }, context) {
  const rows = images.map((image) => [
    [objectName(image.object, context), " ", onVariants(image.variants, context)],
    image.container,
    tag("code", imageStep(image).replace(" -> ", " \u2192 "))
  ]);
  return tableSection("images", "Images", ["Object", "Container", "Image"], rows);
}
function unrenderedSection(title, units, context, { isFolded = false } = {}) {
  const key = ({ object, reason }) => `${refKey(object)} ${reason}`;
  const rows = Array.from(groupBy(units, key).values(), (same) => [
    [
      tag("code", formatRef(same[0].object)),
      " ",
      onVariants(
        same.flatMap(({ variants }) => variants),
        context
      )
    ],
    prose(same[0].reason),
    prose(same[0].remedy ?? "")
  ]);
  const header = ["Unit", "Reason", "Fix"];
  const section = tableSection("unrendered", title, header, rows);
  return isFolded ? { ...section, content: fold("Every unit that could not be rendered, changed or not", table(header, rows)) } : section;
}
function noteSection({ notes }) {
  return { id: "notes", title: "Notes", count: notes.length, content: notes.map((note) => tag("p.note", prose(note))) };
}
export {
  diffPage,
  reportPage
};
