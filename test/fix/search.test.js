import { expect, test } from "vitest";
import { configMap, GUARDED, manifest, secret } from "../support/manifests.js";
import { DROP_GUARD, dropOld, fixChange, lab, nativeGuard, wrote } from "./support.js";

const annotation = (key) => `oldObject.metadata.?annotations[?'${key}'].orValue('')`;
const hasLabel = (key, object = "oldObject") => `'${key}' in ${object}.metadata.labels`;

/** Each guard applies to the ConfigMap of its own name, so that one run can try them all. */
const only = (name, expression, options) =>
  nativeGuard(`${name}${options ? "-update" : ""}`, `oldObject.metadata.name != '${name}' || (${expression})`, options);

const kyverno = (name, conditions) =>
  manifest("kyverno.io/v1", "ClusterPolicy", name, {
    spec: {
      rules: [
        {
          name: "deny",
          match: { any: [{ resources: { kinds: ["ConfigMap"], names: [name], operations: ["DELETE"] } }] },
          validate: { failureAction: "Enforce", deny: { conditions } },
        },
      ],
    },
  });

const CASES = {
  "drop-annotation": {
    metadata: { annotations: { lock: "on", note: "stays" } },
    guards: only("drop-annotation", `${annotation("lock")} == ''`),
    edits: 'drop the annotation "lock"',
  },
  "kyverno-value": {
    guards: kyverno("kyverno-value", {
      all: [
        {
          key: "{{ request.oldObject.metadata.annotations.deletion || '' }}",
          operator: "NotEquals",
          value: "approved",
        },
      ],
    }),
    edits: 'set the annotation "deletion" to "approved"',
  },
  "own-name": {
    guards: only("own-name", `${annotation("example.org/confirm")} == oldObject.metadata.name`),
    edits: 'set the annotation "example.org/confirm" to "own-name"',
  },
  "binding-selector": {
    guards: nativeGuard("binding-selector", "oldObject.metadata.name != 'binding-selector'", {
      binding: { objectSelector: { matchExpressions: [{ key: "retired", operator: "DoesNotExist" }] } },
    }),
    edits: 'set the label "retired" to "true"',
  },
  "two-guards": {
    metadata: { labels: GUARDED },
    guards: only("two-guards", `${annotation("example.org/delete")} == 'yes'`),
    edits: `${DROP_GUARD} and set the annotation "example.org/delete" to "yes"`,
  },
  "two-in-one": {
    guards: only("two-in-one", `${annotation("a.org/first")} == 'one' && ${annotation("a.org/second")} == 'two'`),
    edits: 'set the annotation "a.org/first" to "one" and set the annotation "a.org/second" to "two"',
  },
  pattern: {
    metadata: { labels: { "lock.org/a": "1", team: "dns", "lock.org/b": "1" } },
    guards: only("pattern", "!oldObject.metadata.labels.exists(key, key.startsWith('lock.'))"),
    edits: 'drop the label "lock.org/a" and drop the label "lock.org/b"',
  },
  "fixed-label": {
    metadata: { labels: { locked: "true" } },
    guards: [
      only("fixed-label", `!(${hasLabel("locked")}) || ${annotation("override")} == 'true'`),
      only("fixed-label", hasLabel("locked", "object"), { operation: "UPDATE" }),
    ],
    edits: 'set the annotation "override" to "true"',
  },
  "approved-update": {
    metadata: { labels: { locked: "true" } },
    guards: [
      only("approved-update", `!(${hasLabel("locked")})`),
      only("approved-update", "object.metadata.?annotations.?ticket.hasValue()", { operation: "UPDATE" }),
    ],
    edits: 'drop the label "locked" and set the annotation "ticket" to "true"',
  },
  protect: { metadata: { labels: { tier: "core" } }, guards: [], edits: 'drop the label "tier"' },
};

test("finds the fewest edits that both the update and the delete are admitted with", async () => {
  const cases = Object.entries(CASES).sort(([a], [b]) => (a < b ? -1 : 1));
  const objects = cases.map(([name, { metadata }]) => configMap(`system/${name}`, metadata));
  const config = "existing: [guards.yaml]\nprotect: [{selector: {matchLabels: {tier: core}}}]";
  const base = { ...lab(objects, { config }), "guards.yaml": cases.flatMap(([, { guards }]) => guards).flat() };
  const { exitCode, stdout, stderr } = await fixChange(base, dropOld);
  expect(stdout, stderr).toBe(
    wrote(...cases.map(([name, { edits }]) => `ConfigMap/system/${name}: ${edits} (on lab)`)),
  );
  expect(exitCode).toBe(0);
});

test("never edits what the controllers go by, and never sets a Secret's value", async () => {
  const password = "correct-horse-9";
  const guards = [
    only("owned", `!(${hasLabel("helm.toolkit.fluxcd.io/name")})`),
    // A value that stands in a plain file is no secret, so the template puts it together.
    only("password", `${annotation("password")} == '${password.replace("horse", "{{ `horse` }}")}'`),
    secret("system/deletion", { password }),
  ];
  const base = lab([configMap("system/owned"), configMap("system/password")], { guards: guards.flat() });
  const { exitCode, stdout, stderr, written } = await fixChange(base, dropOld);
  expect({ exitCode, written }).toEqual({ exitCode: 1, written: [] });
  expect(stdout.match(/why: .*/g)).toEqual(
    ["owned", "password"].map(
      (name) => `why: no label or annotation was found that lets the delete of ConfigMap/system/${name} through`,
    ),
  );
  expect(stdout + stderr).not.toContain(password);
});
