import { formatRef, refKey, refOf } from "../kube/object.js";
import { groupBy } from "../support/collections.js";
import { isTypoOf } from "../support/text.js";
import { detail, explain, toFix } from "./explanation.js";
import { type Absence, absencesIn } from "./references/absences.js";
import { misspeltClasses } from "./references/classes.js";
import { forbiddenNeeds } from "./references/cross-namespace.js";
import { checksWithoutNamespace } from "./references/health-checks.js";
import { type AbsentKey, absentKeys } from "./references/keys.js";
import { type AbsentKind, absentKinds } from "./references/kinds.js";
import type { Need } from "./references/needs.js";
import { alsoHit, consequenceOf, heldUpByAll } from "./references/wording.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { chainsOf } from "./shared/touched.js";
import { listNames, nameOf } from "./shared/wording.js";

export const missingReference: Rule = {
  id: "missing-reference",
  severity: "error",
  summary: "The change adds a reference to something absent.",
  explanation:
    "A `dependsOn`, `sourceRef` or `chartRef` names nothing or crosses a namespace where Flux forbids that, or a " +
    "health check lacks its namespace: these are errors. A namespace, a CRD, a ConfigMap, a Secret, a claim, an " +
    "account, a misspelt class or a health check's target that nothing makes is a warning, since it may come from " +
    "outside Git; list it under `existing` if it does. It is a notice where a script of the repository makes it. " +
    "Nothing is reported where the base relies on the same thing, or where an operator or an " +
    "unrendered unit may make it.",

  async ofRehearsal(context) {
    const { rehearsal } = context;
    const [forbidden, ...alsoForbidden] = forbiddenNeeds(rehearsal);
    return Promise.all([
      ...(await absencesIn(rehearsal)).map((absence) => ofObject(absence, context)),
      ...(await misspeltClasses(rehearsal)).map((absence) => ofObject(absence, context)),
      ...checksWithoutNamespace(rehearsal).map((need) => ofHealthCheck(need, context)),
      ...(await absentKinds(rehearsal)).map((absence) => ofKind(absence, context)),
      ...Array.from(groupBy(absentKeys(rehearsal), ({ ref }) => refKey(ref)).values(), (uses) => ofKeys(uses, context)),
      ...(forbidden ? [ofForbidden([forbidden, ...alsoForbidden], context)] : []),
    ]);
  },
};

function lineOf({ holder, unit, field, ref }: Need, { rehearsal, locator }: RehearsalContext, ...words: string[]) {
  const fields = [field.split(".").at(-1) ?? field, ...words];
  return locator.changedLine({
    object: refOf(holder),
    fields,
    quotedIn: ref.name,
    units: chainsOf(rehearsal.head, [unit]),
  });
}

async function ofObject(
  { needs, isCertain, nearMiss, unreadFile, script }: Absence,
  context: RehearsalContext,
): Promise<Draft> {
  const [need] = needs;
  const { holder, field, ref } = need;
  if (script) return ofScripted(needs, script, context);
  const remedy = unreadFile
    ? `have a unit of this cluster apply ${formatRef(ref)}, or correct the reference`
    : `correct the reference, or add ${formatRef(ref)}`;
  return {
    object: refOf(holder),
    unsure: !isCertain,
    location: await lineOf(need, context),
    explanation: explain(
      `${nameOf(holder)} needs ${formatRef(ref)}, which nothing in Git makes`,
      detail("why", `its ${field} names it`),
      nearMiss && detail("note", nearMiss.hint),
      unreadFile && detail("note", `${unreadFile} defines it, but no unit of this cluster reads that file.`),
      alsoHit(needs.map((other) => other.holder)),
      need.outage ? detail("result", need.outage) : consequenceOf(needs, context.rehearsal),
      toFix(isCertain ? remedy : `${remedy}; if it comes from outside Git, list it under \`existing\``),
    ),
  };
}

async function ofScripted(needs: [Need, ...Need[]], script: string, context: RehearsalContext): Promise<Draft> {
  const [need] = needs;
  const { holder, field, ref } = need;
  return {
    object: refOf(holder),
    unchecked: true,
    location: await lineOf(need, context),
    explanation: explain(
      `${nameOf(holder)} needs ${formatRef(ref)}, which only a script makes`,
      detail("why", `its ${field} names it`),
      detail("unknown", `Git does not show whether ${script} has run on this cluster`),
      alsoHit(needs.map((other) => other.holder)),
      toFix("run it before you merge, and list the object under `existing`"),
    ),
  };
}

async function ofHealthCheck(need: Need, context: RehearsalContext): Promise<Draft> {
  const { holder, ref } = need;
  return {
    object: refOf(holder),
    location: await lineOf(need, context),
    explanation: explain(
      `${nameOf(holder)} checks the health of ${formatRef(ref)} in no namespace`,
      detail("why", `a ${ref.kind} is namespace scoped, and Flux gives an entry of healthChecks no default namespace`),
      consequenceOf([need], context.rehearsal),
      toFix("add `namespace` to that entry"),
    ),
  };
}

async function ofKind({ uses, isCertain, hint }: AbsentKind, { rehearsal, locator }: RehearsalContext): Promise<Draft> {
  const [{ object, unit }] = uses;
  const { apiVersion, kind } = object;
  const search = { object: refOf(object), fields: [apiVersion, kind], quotedIn: `${apiVersion} ${kind}` };
  return {
    object: refOf(object),
    unsure: !isCertain,
    location: await locator.changedLine({ ...search, units: chainsOf(rehearsal.head, [unit]) }),
    explanation: explain(
      `${nameOf(object)} is of a kind that nothing in Git provides`,
      detail("why", `no matches for kind "${kind}" in version "${apiVersion}"`),
      hint && detail("note", hint),
      alsoHit(uses.map((use) => use.object)),
      heldUpByAll(
        uses.map((use) => use.unit),
        rehearsal,
      ),
      toFix(
        isCertain
          ? "correct its apiVersion or kind"
          : "correct its apiVersion or kind, or install the CRD; if the cluster has the CRD, list it under `existing`",
      ),
    ),
  };
}

async function ofKeys(uses: [AbsentKey, ...AbsentKey[]], { rehearsal, locator }: RehearsalContext): Promise<Draft> {
  const [{ holder, unit, ref, key, keys, isRemoved }] = uses;
  const { head } = rehearsal;
  const meant = keys.find((other) => isTypoOf(key, other));
  const names = listNames([...new Set(uses.map((use) => use.key))]);
  const units = chainsOf(head, isRemoved ? head.ownersOf(unit.clusterId, ref) : [unit]);
  return {
    object: refOf(holder),
    unsure: true,
    location: await locator.changedLine({ object: isRemoved ? ref : refOf(holder), quotedIn: key, units }),
    explanation: explain(
      `${nameOf(holder)} reads a key that ${formatRef(ref)} ${isRemoved ? "no longer has" : "does not have"}`,
      detail("why", `couldn't find key ${names}`),
      meant && detail("note", `Did you mean \`${meant}\`?`),
      alsoHit(uses.map((use) => use.holder)),
      detail("result", "its new Pods cannot start, unless something outside Git adds the key"),
      toFix("correct the key, add it, or mark the reference `optional`"),
    ),
  };
}

async function ofForbidden(needs: [Need, ...Need[]], context: RehearsalContext): Promise<Draft> {
  const [need] = needs;
  return {
    object: need.unit.ref,
    location: await lineOf(need, context, "namespace", "--no-cross-namespace-refs", "multitenant"),
    explanation: explain(
      `${nameOf(need.holder)} may not use ${formatRef(need.ref)}, which is in another namespace`,
      detail("why", `its controller runs with --no-cross-namespace-refs, and refuses its ${need.field}`),
      alsoHit(needs.map(({ holder }) => holder)),
      consequenceOf(needs, context.rehearsal),
      toFix("define the source in the unit's own namespace"),
    ),
  };
}
