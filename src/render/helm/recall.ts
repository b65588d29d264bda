import { digest } from "../../support/digest.js";
import type { RenderServices } from "../services.js";

/** Raised whenever the meaning of a cached entry changes. */
const FORMAT = 3;

export function cacheKey(...parts: unknown[]): string {
  return digest("helm", FORMAT, parts);
}

/** A JSON value that follows from `inputs` alone, worked out once and then kept in the cache. */
export function recall<T>(services: RenderServices, inputs: unknown[], find: () => Promise<T>): Promise<T> {
  const key = cacheKey(inputs);
  return services.cache.once(key, async () => {
    const known = services.cache.read(key);
    if (known !== undefined) return known as T;
    const found = await find();
    services.cache.write(key, found);
    return found;
  });
}
