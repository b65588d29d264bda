import { getOrCreate } from "../../support/collections.js";
import { digest } from "../../support/digest.js";
import type { RenderServices } from "../services.js";

/** Gives a table that lasts as long as one run's services. */
export function perRun<V>(): (services: RenderServices) => Map<string, V> {
  const tables = new WeakMap<RenderServices, Map<string, V>>();
  return (services) => getOrCreate(tables, services, () => new Map<string, V>());
}

/** Raised whenever the meaning of a cached entry changes. */
const FORMAT = 2;

export function cacheKey(...parts: unknown[]): string {
  return digest("helm", FORMAT, parts);
}

const facts = perRun<Promise<unknown>>();

/** A JSON value that follows from `inputs` alone, worked out once and then kept in the cache. */
export function recall<T>(services: RenderServices, inputs: unknown[], find: () => Promise<T>): Promise<T> {
  const key = cacheKey(inputs);
  return getOrCreate(facts(services), key, async () => {
    const known = services.cache.read(key);
    if (known !== undefined) return known;
    const found = await find();
    services.cache.write(key, found);
    return found;
  }) as Promise<T>;
}
