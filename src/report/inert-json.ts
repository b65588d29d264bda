/**
 * JSON that is safe to print in a terminal or a job log and still parses to the same value: control characters,
 * bidirectional marks and the `##[` of a workflow command are written as escapes.
 */
export function inertJson(value: unknown): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]|#(?=#\[)/gu, escape)}\n`;
}
