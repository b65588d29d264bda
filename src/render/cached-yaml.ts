import { parseYaml } from "../kube/yaml.js";
import { getOrCreate } from "../support/collections.js";
import type { RenderCache } from "./cache.js";

/**
 * `parseYaml` for the YAML inside ConfigMaps and Secrets, which would otherwise take most of a warm run. The result has
 * been through JSON, and is the caller's own copy.
 */
export function cachedYamlParser(cache: RenderCache): typeof parseYaml {
  const parsed = cache.once("parsed YAML", () => new Map<string, string>());
  return (text, file) => {
    const json = getOrCreate(parsed, text, () => {
      const key = `yaml ${text}`;
      const kept = cache.read(key) as string | undefined;
      const found = kept ?? JSON.stringify([parseYaml(text, file)]);
      if (kept === undefined) cache.write(key, found);
      return found;
    });
    return (JSON.parse(json) as unknown[])[0] ?? undefined;
  };
}
