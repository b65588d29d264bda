// Helm stores each revision in one Secret, as JSON that is compressed and then encoded.
// https://github.com/helm/helm/blob/v4.2.4/pkg/storage/driver/util.go
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { FileEntry } from "../../git/file-tree.js";
import type { KubeObject } from "../../kube/object.js";
import { parseYaml, printYaml } from "../../kube/yaml.js";
import { pathMatcher } from "../../sources/wildcard.js";
import { decodeText } from "../../support/text.js";
import { MAX_RELEASE_BYTES } from "./limits.js";
import type { ReleasePlan } from "./release-plan.js";

/** Subcharts are not stored at all, and these three files are stored as parsed. */
const NOT_STORED_AS_FILE = /^(?:charts\/|(?:Chart|values)\.yaml$|Chart\.lock$)/;

/** About how many bytes the Secret holds. For a release far below the limit, the figure is only rough. */
export async function storedSize({ chart, values }: ReleasePlan, manifest: KubeObject[]): Promise<number> {
  const asJson = JSON.stringify(manifest);
  const uncompressed = 2 * (chart.bytes + values.json.length + asJson.length);
  if (uncompressed < MAX_RELEASE_BYTES / 2) return uncompressed;

  const all = await chart.files();
  const textOf = async (name: string) =>
    decodeText((await all.find(({ path }) => path === name)?.read()) ?? Buffer.of());
  const isIgnored = helmIgnore(await textOf(".helmignore"));
  const stored = all.filter(({ path }) => !NOT_STORED_AS_FILE.test(path) && !isIgnored(path));
  const files = await Promise.all(stored.map(asStoredFile));
  const defaults = parseYaml(await textOf("values.yaml"), "values.yaml");
  const sizeWith = async (text: string) => {
    const release = `${JSON.stringify([files, defaults, text])}${values.json}`;
    return Math.ceil((await promisify(gzip)(release, { level: 9 })).length / 3) * 4;
  };
  // Printing YAML is slow, and changes the figure by far less than half.
  const rough = await sizeWith(asJson);
  if (rough < MAX_RELEASE_BYTES / 2) return rough;
  return sizeWith(manifest.map((object) => printYaml(object, { sortKeys: true })).join("---\n"));
}

async function asStoredFile(file: FileEntry) {
  return { name: file.path, data: (await file.read()).toString("base64") };
}

/**
 * A rule with `!` ignores all that it does not match, unlike Git's.
 * https://github.com/helm/helm/blob/v4.2.4/pkg/ignore/rules.go
 */
function helmIgnore(text: string): (path: string) => boolean {
  const lines = text.split("\n").map((line) => line.trim());
  const rules = lines
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const pattern = line.replace(/^!|\/$/g, "");
      const matches = pattern.includes("/")
        ? pathMatcher(pattern.replace(/^\//, "").split("/"))
        : pathMatcher(["**", pattern]);
      return (parts: string[], isFolder: boolean) =>
        ((isFolder || !line.endsWith("/")) && matches(parts)) !== line.startsWith("!");
    });
  return (path) => {
    const parts = path.split("/");
    return parts.some((_, index) => rules.some((rule) => rule(parts.slice(0, index + 1), index < parts.length - 1)));
  };
}
