import { MAX_FILTER_STEPS, MAX_TEXT_LENGTH } from "./limits.js";
import { Unfollowable } from "./program.js";

/** Bounds the work and the output of one template or jq program, whose loops can multiply. */
export class Budget {
  private steps = 0;
  private length = 0;

  constructor(
    private readonly subject = "a template",
    private readonly deadline = Infinity,
  ) {}

  step(count = 1): void {
    this.steps += count;
    if (this.steps > MAX_FILTER_STEPS) {
      throw new Unfollowable(`${this.subject} takes more than ${MAX_FILTER_STEPS} steps`);
    }
    if (Date.now() > this.deadline) throw new Unfollowable(`${this.subject} takes too long`);
  }

  write(text: string): string {
    this.step();
    this.length += text.length;
    if (this.length > MAX_TEXT_LENGTH) {
      throw new Unfollowable(`${this.subject} prints more than ${MAX_TEXT_LENGTH} characters`);
    }
    return text;
  }
}
