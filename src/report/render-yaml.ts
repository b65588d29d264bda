import type { OwnedObject } from "../diff/model.js";
import { formatRef } from "../kube/object.js";
import { printYaml } from "../kube/yaml.js";
import { inert } from "../support/terminal.js";
import { inertJson } from "./inert-json.js";

/** A YAML stream that is safe in a terminal or a job log and still parses to the same objects. */
export function formatObjects(objects: OwnedObject[]): string {
  return objects
    .map(({ object, owner }) => {
      const source = owner ? `# Rendered by ${inert(formatRef(owner)).replaceAll("\n", " ")}\n` : "";
      const yaml = printYaml(object);
      // JSON is YAML too, and has an escape for everything.
      return `---\n${source}${inert(yaml) === yaml ? yaml : inertJson(object)}`;
    })
    .join("");
}
