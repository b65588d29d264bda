import { stringify } from "yaml";
import { isKind, type KubeObject } from "../../kube/object.js";
import { KUSTOMIZATION } from "../../kube/well-known.js";
import { valueAt } from "../../support/data.js";
import { NotSimulated } from "../program.js";
import { printGoTemplate } from "./go-template.js";
import type { Invocation } from "./invocation.js";
import { goJson } from "../json.js";
import { printJsonPath } from "./jsonpath.js";
import { objectName } from "./types.js";

export const OUTPUT_FLAGS = "output|o= template= show-managed-fields";
export const WRITE_FLAGS = `${OUTPUT_FLAGS} dry-run field-manager=`;

/** Fields that the API server and the controllers fill in. Of these, a rehearsal has only a unit's inventory. */
export const LIVE_FIELDS =
  /[./]status\b(?!.inventory)|\b(conditions|creationTimestamp|finalizers|generation|managedFields|observedGeneration|ownerReferences|resourceVersion|uid|clusterIP|volumeName)\b/;

/** Notes that the output is unsure if `reader`, a template or else the hook's scripts, mentions a live field. */
export function doubtLiveFields(call: Invocation, reader?: string, fields = LIVE_FIELDS): void {
  for (const text of reader === undefined ? call.trace.scripts : [reader]) {
    const [field] = fields.exec(text) ?? [];
    if (field) call.unsureOutput(`it reads "${field.replace(/^\W/, "")}", which only the live cluster has`);
  }
}

export function outputFormat({ args }: Invocation): { format: string; template: string } {
  const [format = "", inline] = (args.text("output") ?? "").split(/=(.*)/s);
  const template = inline ?? args.text("template") ?? "";
  return { format: format || (template && "go-template"), template };
}

/** Prints objects in the format of `-o`, other than a table. `single`: the one object stands outside a List. */
export function printObjects(call: Invocation, objects: KubeObject[], single: boolean): void {
  const { format, template } = outputFormat(call);
  if (format === "name") return call.print(objects.map((object) => `${objectName(object)}\n`).join(""));
  const data = single
    ? objects[0]
    : { apiVersion: "v1", items: objects, kind: "List", metadata: { resourceVersion: "" } };
  doubtLiveFields(call, template || undefined);
  if (objects.some((object) => isKind(object, KUSTOMIZATION) && !valueAt(object, "status", "inventory"))) {
    doubtLiveFields(call, template || undefined, /\.inventory\b/);
  }
  call.print(render(format, template, data));
}

function render(format: string, template: string, data: unknown): string {
  switch (format) {
    case "json":
      return `${goJson(data, 4)}\n`;
    case "yaml":
      return stringify(data, {
        lineWidth: 0,
        compat: "yaml-1.1",
        aliasDuplicateObjects: false,
        sortMapEntries: true,
        indentSeq: false,
      });
    case "jsonpath":
      return printJsonPath(template, data);
    case "go-template":
    case "template":
      return printGoTemplate(template, data);
    default:
      throw new NotSimulated(`it asks kubectl for the output format "${format}", which cannot be simulated`);
  }
}

export function dryRunSuffix({ dryRun }: Invocation): string {
  return dryRun ? ` (${dryRun === "server" ? "server " : ""}dry run)` : "";
}

/** What a writing command prints for one object. */
export function printResult(call: Invocation, object: KubeObject, action: string): void {
  if (outputFormat(call).format) printObjects(call, [object], true);
  else call.print(`${objectName(object)} ${action}${dryRunSuffix(call)}\n`);
}
