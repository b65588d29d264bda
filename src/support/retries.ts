import { setTimeout as sleep } from "node:timers/promises";
import { getOrCreate } from "./collections.js";
import { HttpError } from "./http.js";
import { FIRST_RETRY_MS, MAX_ATTEMPTS, MAX_RETRY_AFTER_MS } from "./limits.js";

/** Repeats requests that meet a passing fault. A host's `Retry-After` holds back every request to it. */
export class Retries {
  private readonly pauses = new Map<string, { until: number; total: number }>();

  /** The message of the `HttpError` that ends the attempts completes a sentence about the host. */
  async run<T>(host: string, attempt: () => Promise<T>): Promise<T> {
    const pause = getOrCreate(this.pauses, host, () => ({ until: 0, total: 0 }));
    for (let count = 1; ; count++) {
      while (pause.until > Date.now()) await sleep(pause.until - Date.now());
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof HttpError) || error.kind !== "passing") throw error;
        if (count === MAX_ATTEMPTS) throw new HttpError("passing", `failed ${count} times: ${error.message}`);
        const { retryAfterMs = 0 } = error.details;
        const now = Date.now();
        const added = Math.max(0, now + retryAfterMs - Math.max(now, pause.until));
        if (pause.total + added > MAX_RETRY_AFTER_MS) {
          const wait = `asks for a pause of ${Math.ceil(retryAfterMs / 1000)} s`;
          throw new HttpError("passing", `answered ${error.message} and ${wait}, which is not waited for`);
        }
        pause.total += added;
        pause.until = Math.max(pause.until, now + retryAfterMs);
      }
      await sleep(FIRST_RETRY_MS * count ** 2);
    }
  }
}
