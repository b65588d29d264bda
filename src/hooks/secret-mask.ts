import { configData } from "../kube/config-data.js";
import type { KubeObject } from "../kube/object.js";

const MASK = "***";
const WORDS = /[\p{L}\p{N}_+-]{4,}/gu;

/** Keeps the values of the Secrets that a hook has seen out of what is said about it. */
export class SecretMask {
  private readonly values = new Set<string>();
  private readonly publicWords = new Set<string>();

  get inUse(): boolean {
    return this.values.size > 0;
  }

  addSecret(secret: KubeObject): void {
    for (const value of configData(secret).values()) {
      if (value.trim()) this.values.add(value.trim()).add(Buffer.from(value).toString("base64"));
    }
  }

  /** The words of a text that stands in the chart are no secret, even if a Secret holds them too. */
  addPublic(text: string): void {
    for (const [word] of text.matchAll(WORDS)) this.publicWords.add(word);
  }

  isPartOfSecret(text: string): boolean {
    return [...this.values].some((value) => value.includes(text.trim()));
  }

  /** Hides whole values, and the words that a script may have cut out of one. */
  apply(text: string): string {
    if (!this.inUse) return text;
    const whole = [...this.values].filter((value) => !this.publicWords.has(value)).sort((a, b) => b.length - a.length);
    return whole
      .reduce((masked, value) => hide(masked, value), text)
      .replace(WORDS, (word) => (!this.publicWords.has(word) && this.isPartOfSecret(word) ? MASK : word));
  }
}

/** A very short value is hidden only where it stands alone, or it would riddle every word. */
function hide(text: string, value: string): string {
  return /^\w{1,3}$/.test(value) ? text.replace(new RegExp(`\\b${value}\\b`, "g"), MASK) : text.replaceAll(value, MASK);
}
