import examples from "../examples.json" with { type: "json" };
import type { Rule } from "../rule.js";

interface Example {
  given?: string;
  diff?: string;
  description?: string;
  output: string;
}

/** The rule's section of the manual, for a terminal. */
export function manualOf({ id, severity, summary, explanation }: Rule): string {
  const { given, diff, description, output } = (examples as Record<string, Example>)[id] ?? { output: "" };
  const block = (title: string, text?: string) => text && `${title}\n${text.replace(/^(?=.)/gm, "    ")}`;
  const parts = [
    `${id} (${severity})\n${summary}`,
    explanation,
    `Example. ${given ?? ""}`.trim(),
    block("The change:", diff),
    block("The description:", description),
    block("The finding:", output),
  ];
  return parts.filter(Boolean).join("\n\n");
}
