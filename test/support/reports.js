// Reports made by hand, for tests of the formats.

export const ref = (kind, namespace, name) => ({ group: "example.org", kind, namespace, name });

export const variant = (name, units, coverage) => ({
  name,
  units: { added: [], removed: [], changed: [], ...units },
  coverage: { units: 4, rendered: 4, notRendered: [], ...coverage },
});

export const finding = (fields) => ({
  rule: "blocked-removal",
  severity: "error",
  variants: ["prod"],
  object: ref("ConfigMap", "web", "guarded"),
  message: "removing ConfigMap/web/guarded would be denied\nthe policy guard objects\nfix: keep it",
  location: { file: "apps/web/kustomization.yaml", line: 7 },
  ...fields,
});

export const report = (fields) => ({
  version: 1,
  base: { label: "main", commit: "a".repeat(40) },
  head: { label: "change", commit: "b".repeat(40) },
  variants: [variant("prod")],
  removals: [],
  findings: [],
  ignored: [],
  notes: [],
  ...fields,
});

/** A report with `text` in every place that a change can fill. */
export function reportFullOf(text) {
  const object = ref(text, text, text);
  const variants = [text];
  const message = `${text}\n${text}\n  ${text}\nfix: ${text}`;
  const found = finding({
    object,
    variants,
    message,
    owners: [object, object],
    from: text,
    location: { file: text, line: 1 },
  });
  return report({
    base: { label: text },
    variants: [
      variant(text, { removed: [object] }, { notRendered: [{ object, reason: text, remedy: text }] }),
      variant("other"),
    ],
    removals: [{ variant: text, outcome: "blocked", object, owners: [object], from: text }],
    findings: [found],
    ignored: [{ ...found, reason: text, until: text }],
    notes: [text],
    diffs: [{ object, owner: object, variants, change: "changed", patch: text }],
    images: [{ object, container: text, variants, from: text, to: text }],
  });
}
