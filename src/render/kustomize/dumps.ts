import { MASK, type SecretMask } from "../../kube/redact.js";

/** Hides the values, and the dumps of patches and objects in which kustomize would show them cut short or encoded. */
export function withoutSecrets(message: string, values: string[], secrets: SecretMask): Promise<string> {
  // A patch may be meant for a Secret without saying so.
  const withoutDumps =
    values.length === 0
      ? message.replace(/\[patch: .*/s, "…")
      : message
          .replace(/(\[patch: |\bmap\[|map\[string\]|\{|\[\d+ \d+ |-- ?\n|\n(?! {2}line \d+:)).*/s, "…")
          .replace(/`[^`]*`/g, MASK);
  return secrets.forMessage([], values).hide(withoutDumps);
}
