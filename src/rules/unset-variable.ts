import { configData } from "../kube/config-data.js";
import { isKind, type KubeObject, refOf } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { actorName, type Plan, type PlannedUnit } from "../model/plan.js";
import type { Rehearsal } from "../model/rehearsal.js";
import type { UnfilledVariable } from "../render/rendering.js";
import { groupBy } from "../support/collections.js";
import { fieldsAt, listAt, textAt, valueAt } from "../support/data.js";
import { isTypoOf } from "../support/text.js";
import { detail, explain, toFix } from "./explanation.js";
import { isNamedAfter } from "./references/operators.js";
import { heldUpByAll } from "./references/wording.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { chainsOf, unitsWithNewObjects } from "./shared/touched.js";
import { listNames, nameOf } from "./shared/wording.js";

type Slip = UnfilledVariable & { unit: PlannedUnit };

export const unsetVariable: Rule = {
  id: "unset-variable",
  severity: "warning",
  summary: "A `${NAME}` that was meant to be filled stays as it is, or becomes blank.",
  explanation:
    "Flux substitutes only in a Kustomization whose `postBuild` has variables, and there it turns each unset " +
    "`${NAME}` into an empty text. Set the variable, give it a default as in `${NAME:=value}`, or write `$${NAME}` " +
    "to keep the text. The variables of shell scripts and dashboards are not reported, nor is anything where a source " +
    "of variables cannot be read offline.",

  ofRehearsal(context) {
    const slips = newSlips(context.rehearsal).sort((a, b) => Number(isIdentity(b)) - Number(isIdentity(a)));
    // All that stays in one unit has one cause: the unit has no variables.
    const causeOf = (slip: Slip) =>
      slip.becomesBlank ? `blank ${slip.name}` : `stays ${slips.find(({ unit }) => unit === slip.unit)?.name ?? ""}`;
    return Promise.all(Array.from(groupBy(slips, causeOf).values(), (group) => draftOf(group, context)));
  },
};

const unfilledOf = (unit: PlannedUnit | undefined): Slip[] =>
  unit?.rendering?.unfilled?.map((it) => ({ ...it, unit })) ?? [];
const placeOf = ({ name, becomesBlank, object, path }: Slip) => [name, becomesBlank, object.kind, ...path].join(" ");
const isIdentity = ({ path }: Slip) => path[0] === "metadata" && path[1] !== "annotations";

/** RBAC's objects may have nearly any name. */
const isRefused = (slip: Slip) => isIdentity(slip) && !slip.becomesBlank && !slip.object.apiVersion.startsWith("rbac.");

function newSlips(rehearsal: Rehearsal): Slip[] {
  const { base, head } = rehearsal;
  const fresh = unitsWithNewObjects(rehearsal).flatMap((unit) => {
    const unfilled = unfilledOf(unit).filter((slip) => !isForeign(slip));
    // The patches that the real root gives its units, such as `postBuild`, are out of sight.
    if (unfilled.length === 0 || (head.rootIsSynthetic && unit === head.root)) return [];
    const old = new Set(
      unfilledOf(head.counterpartIn(base, unit)).map(({ name, becomesBlank }) => `${name} ${becomesBlank}`),
    );
    return unfilled.filter(
      (slip) => !old.has(`${slip.name} ${slip.becomesBlank}`) || (isIdentity(slip) && isNewObject(slip, rehearsal)),
    );
  });
  if (fresh.length === 0) return [];
  const known = new Set(
    [base, head].flatMap((plan) => [...plan.units.values()].flatMap((unit) => variablesOf(unit, plan))),
  );
  const meant = fresh.filter((slip) => wasMeantToBeFilled(slip, known));
  if (meant.length === 0) return [];
  // The base works with these: the blank is wanted, or the cluster has a value that Git does not show.
  const inBase = [...base.units.values()].flatMap(unfilledOf);
  const tolerated = new Set(inBase.map(placeOf));
  const fromOutside = new Set(
    inBase.filter((slip) => absentSourcesOf(slip.unit, base).length > 0).map(({ name }) => name),
  );
  return meant.filter((slip) => {
    if (fromOutside.has(slip.name) && absentSourcesOf(slip.unit, head).length > 0) return false;
    const isFilledElsewhere = !slip.becomesBlank && known.has(slip.name);
    return !tolerated.has(placeOf(slip)) || isFilledElsewhere || (isRefused(slip) && !head.rootIsSynthetic);
  });
}

function isNewObject({ unit, object, name }: Slip, { base, head }: Rehearsal): boolean {
  return !unfilledOf(head.counterpartIn(base, unit)).some(
    (old) => old.name === name && nameOf(old.object) === nameOf(object),
  );
}

const SCRIPT_KEY = /^(command|args|cmd|source|run)$|\.(ba)?sh$|(?<!de)script/i;
const SHELL = /^#!|^\s*(set -[a-z]+|export \w+=|(if|while) \[|for \w+ in |echo |exec |fi$|done$)/m;
const DASHBOARD = /"(panels|templating|datasource)" *:/;

/** No shell reads an argument such as `--domain=${DOMAIN}`, and Kubernetes writes its own variables as `$(NAME)`. */
const isOption = (text: string, name: string) => /^--?[\w.-]+=\S*$/.test(text) && name === name.toUpperCase();

/** Whether the expression belongs to a shell, to Grafana or to a later substitution. */
function isForeign({ name, object, path, text, becomesBlank }: Slip): boolean {
  if (path[0] !== "metadata" && SCRIPT_KEY.test(path.at(-1) ?? "") && !isOption(text, name)) return true;
  if (
    SHELL.test(text) ||
    DASHBOARD.test(text) ||
    /^(DS_|__)/.test(name) ||
    /Dashboard$|^CustomResourceDefinition$/.test(object.kind)
  )
    return true;
  if (
    !becomesBlank &&
    isKind(object, KUSTOMIZATION) &&
    /^(patches|images|targetNamespace|name(Pre|Suf)fix)$/.test(path[1] ?? "")
  )
    return true;
  // A password may have the look of an expression, and must not be quoted.
  return object.kind === "Secret" && path[0] !== "metadata" && !(text === `\${${name}}` && /^[A-Z_]+$/.test(name));
}

const ADDRESS_KEY =
  /^(hosts?|hostnames?|dnsNames|commonName|image|storage|storageClass(Name)?|namespace|claimName|secretName)$/;

function wasMeantToBeFilled(slip: Slip, known: Set<string>): boolean {
  const { name, object, path, text, becomesBlank, unit } = slip;
  if (isIdentity(slip) || becomesBlank) return true;
  if (/^\d+$/.test(name)) return false;
  // A program may expand its own configuration from the environment, which the unit then sets.
  const isDocument = text.trimEnd().includes("\n");
  if (isDocument && unit.objects.some((other) => setsInEnvironment(other, name))) return false;
  if (known.has(name)) return true;
  if (isDocument) return false;
  return (
    valueAt(unit.unit, "spec", "postBuild") !== undefined ||
    (ADDRESS_KEY.test(path.at(-1) ?? "") && object.kind !== "ConfigMap" && path[1] !== "values")
  );
}

const setsInEnvironment = (object: KubeObject, name: string) => JSON.stringify(object).includes(`"${name}"`);

function sourcesOf({ unit, ref: { namespace } }: PlannedUnit) {
  return listAt(unit, "spec", "postBuild", "substituteFrom").map((entry) => ({
    group: "",
    kind: textAt(entry, "kind") ?? "",
    namespace,
    name: textAt(entry, "name") ?? "",
  }));
}

const absentSourcesOf = (unit: PlannedUnit, { store }: Plan) => sourcesOf(unit).filter((ref) => !store.get(ref));

function variablesOf(unit: PlannedUnit, { store }: Plan): string[] {
  const sources = sourcesOf(unit).flatMap((ref) => store.get(ref) ?? []);
  return [
    ...Object.keys(fieldsAt(unit.unit, "spec", "postBuild", "substitute")),
    ...sources.flatMap((source) => [...configData(source).keys()]),
  ];
}

async function draftOf(slips: [Slip, ...Slip[]], { rehearsal, locator }: RehearsalContext): Promise<Draft> {
  const { base, head } = rehearsal;
  const [slip] = slips;
  const { name, object, path, becomesBlank, unit } = slip;
  const expression = `\${${name}}`;
  const owner = actorName(unit.ref);
  const others = [...new Set(slips.map((other) => actorName(other.unit.ref)))].filter((other) => other !== owner);
  const [, ...otherNames] = new Set(slips.map((other) => `\${${other.name}}`));
  const set = variablesOf(unit, head);
  const dashed = (text: string) => text.replaceAll("_", "-");
  const meant =
    set.find((other) => isTypoOf(name, other)) ?? set.find((other) => isNamedAfter(dashed(other), dashed(name)));
  const units = [...chainsOf(base, [head.counterpartIn(base, unit) ?? []].flat()), ...chainsOf(head, [unit])];
  const result = becomesBlank
    ? "Flux puts an empty text in its place"
    : `it reaches the cluster as it is${isRefused(slip) ? ", and the API server refuses it there" : ""}`;
  const keep = becomesBlank
    ? `; write \`${expression.replace("}", ":=}")}\` for a blank, or \`$${expression}\` to keep the text`
    : "";
  return {
    object: unit.ref,
    location: await locator.changedLine({
      object: unit.ref,
      fields: [name, "postBuild", "components"],
      quotedIn: name,
      units,
    }),
    explanation: explain(
      `${expression} is not set in ${owner}`,
      detail("at", `${path.join(".")} of ${nameOf({ ...object, metadata: { name: refOf(object).name } })}`),
      detail(
        "why",
        becomesBlank
          ? "its postBuild has no such variable"
          : "it has no postBuild variables, so Flux substitutes nothing",
      ),
      meant && detail("note", `Did you mean \`${meant}\`?`),
      [otherNames, others].map(
        (names) => names.length > 0 && detail("note", `The same holds for ${listNames(names)}.`),
      ),
      detail(isRefused(slip) ? "why" : "result", result),
      isRefused(slip) &&
        heldUpByAll(
          slips.filter(isRefused).map((other) => other.unit),
          rehearsal,
        ),
      toFix(
        `set ${name} under its postBuild.substitute${keep}${absentSourcesOf(unit, head).length > 0 ? "; if an optional source in the cluster sets it, list that under `existing`" : ""}`,
      ),
    ),
  };
}
