import { MAX_FILTER_STEPS, MAX_TEXT_LENGTH } from "./limits.js";
import { NotSimulated } from "./program.js";

/** Bounds the work and the output of one template, whose loops can multiply. */
export class Budget {
  private steps = 0;
  private length = 0;

  step(count = 1): void {
    this.steps += count;
    if (this.steps > MAX_FILTER_STEPS) {
      throw new NotSimulated(`a template takes more than ${MAX_FILTER_STEPS} steps`);
    }
  }

  write(text: string): string {
    this.step();
    this.length += text.length;
    if (this.length > MAX_TEXT_LENGTH) {
      throw new NotSimulated(`a template prints more than ${MAX_TEXT_LENGTH} characters`);
    }
    return text;
  }
}
