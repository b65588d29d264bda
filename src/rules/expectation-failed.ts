import type { LoadedConfig } from "../config/load.js";
import { matchesMatrix, matchesObject } from "../config/pattern.js";
import type { Expectation } from "../config/schema.js";
import { formatRef, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { HOME_CLUSTER, type Plan } from "../model/plan.js";
import { CheckError } from "../support/errors.js";
import { detail, type Detail, explain, toFix } from "./explanation.js";
import type { Draft, Rule } from "./rule.js";
import { listRefs } from "./shared/wording.js";

interface Breach {
  object?: ObjectRef;
  details: (Detail | string)[];
  unsure?: boolean;
}

export const expectationFailed: Rule = {
  id: "expectation-failed",
  severity: "error",
  summary: "An `expect` entry does not hold at the head.",
  explanation:
    "An entry under `expect` promises that, for some matrix values, an object is present, absent, or satisfies a CEL " +
    "expression. The finding shows the values that the expression read. Mend the change, or the expectation if the " +
    "promise itself has changed.\n\n" +
    "- An entry that matches no variant, or whose `assert` finds no object, fails too, since it would check nothing.\n" +
    "- It is a warning where a unit that was not rendered may hold the object, or a value is unknown offline.\n" +
    "- `absent` judges the rendered units alone.",

  ofChange: ({ configuration, variants }) =>
    configuration.config.expect.flatMap((expectation, index) =>
      variants.some(({ matrix }) => matchesMatrix(expectation.when, matrix))
        ? []
        : {
            location: placeOf(configuration, index, "when"),
            explanation: explain(
              `${titleOf(expectation)} matches no variant`,
              detail("when", JSON.stringify(expectation.when)),
              toFix(
                `use the matrix values of a variant: ${[...new Set(variants.map((v) => JSON.stringify(v.matrix)))].slice(0, 8).join(", ")}`,
              ),
            ),
          },
    ),

  async ofVariant({ configuration, variant, rehearsal: { head }, locator }) {
    const drafts: Draft[] = [];
    for (const [index, expectation] of configuration.config.expect.entries()) {
      if (!matchesMatrix(expectation.when, variant.matrix)) continue;
      for (const { object, details, unsure } of await breaches(
        expectation,
        head,
        placeOf(configuration, index, "assert"),
      )) {
        const units = object ? head.chainOf(head.ownersOf(HOME_CLUSTER, object)[0]) : [];
        const fields = expectation.assert?.match(/\w+/g) ?? [];
        const changed = object && (await locator.changedLine({ object, fields, units }));
        const location = changed ?? placeOf(configuration, index);
        const title = titleOf(expectation);
        const headline = unsure ? `cannot tell whether ${title} holds` : `${title} does not hold`;
        drafts.push({ object, location, unsure, explanation: explain(headline, details) });
      }
    }
    return drafts;
  },
};

async function breaches(expectation: Expectation, head: Plan, assertAt: ReturnType<typeof placeOf>): Promise<Breach[]> {
  const rendered = [...head.units.values()].flatMap(({ objects, hooks, untracked }) =>
    [objects, hooks, untracked].flat(),
  );
  const found = [...new Set(rendered)].filter((object) => matchesObject(expectation.object, refOf(object)));
  if (expectation.absent) return found.map((object) => ({ object: refOf(object), details: ["it is rendered"] }));
  if (found.length === 0) {
    const unrendered = [...head.units.values()].filter(({ failure }) => failure).map(({ ref }) => ref);
    const unsure = unrendered.length > 0;
    const gap = unsure
      ? [detail("unknown", `it may belong to a unit that was not rendered: ${listRefs(unrendered)}`)]
      : [];
    const details = [`no object matches ${expectation.object}`, ...gap];
    return [{ object: exactRef(expectation.object, head), details, unsure }];
  }
  const { assert } = expectation;
  if (assert === undefined) return [];
  const results = await Promise.all(found.map((object) => testAssertion(assert, object, assertAt)));
  return results.flat();
}

async function testAssertion(assert: string, object: KubeObject, at: ReturnType<typeof placeOf>): Promise<Breach[]> {
  const { evaluateAssertion } = await import("../expressions/cel/assertion.js");
  const outcome = await evaluateAssertion(assert, { object });
  if ("error" in outcome && outcome.syntax) throw new CheckError(`"assert" is not valid CEL: ${outcome.error}`, at);
  if ("result" in outcome && outcome.result) return [];
  const shown = (value: unknown) =>
    value === undefined ? "missing" : holdsUnknown(value) ? "unknown offline" : JSON.stringify(value);
  const unsure = "error" in outcome ? outcome.undecided : outcome.found.some(({ value }) => holdsUnknown(value));
  const evidence =
    "error" in outcome
      ? [unsure ? detail("unknown", outcome.error) : `error: ${outcome.error}`]
      : outcome.found.map(({ path, value }) => detail("found", `${path} is ${shown(value)}`));
  const details = [`expected of ${formatRef(refOf(object))}: ${assert}`, ...evidence];
  return [{ object: refOf(object), details, unsure }];
}

/** The one object that a pattern without wildcards names. */
function exactRef(pattern: string, { store }: Plan): ObjectRef | undefined {
  const [, kind, namespace, name] = /^(\w+)\/(?:([\w.-]+)\/)?([\w.:-]+)$/.exec(pattern) ?? [];
  if (!kind || !name) return undefined;
  const group = [...store.types(), ...store.kinds.all()].find((type) => type.kind === kind)?.group ?? "";
  return { group, kind, ...(namespace && { namespace }), name };
}

function titleOf({ name, object }: Expectation): string {
  return name ? `expectation "${name}"` : `the expectation on ${object}`;
}

function placeOf(configuration: LoadedConfig, index: number, ...key: string[]) {
  return { file: configuration.file, line: configuration.lineOf("expect", index, ...key) };
}
