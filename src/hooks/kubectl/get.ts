import { sortedBy } from "../../support/collections.js";
import type { Subcommand } from "./invocation.js";
import { plainText } from "../json.js";
import { queryJsonPath } from "./jsonpath.js";
import { doubtLiveFields, OUTPUT_FLAGS, outputFormat, printObjects } from "./output.js";
import { printCustomColumns, printDefaultTables } from "./table.js";
import { fetch, select } from "./targets.js";

const FLAGS = "filename|f= selector|l= all-namespaces|A chunk-size=";

export const get: Subcommand = {
  flags: `${FLAGS} ${OUTPUT_FLAGS} field-selector= ignore-not-found no-headers show-labels show-kind sort-by=`,
  async run(call, words) {
    const { args } = call;
    const ignoreNotFound = args.flag("ignore-not-found");
    const selection = await select(call, words, { listsByDefault: true });
    let objects = await fetch(call, selection, { ignoreNotFound });
    const order = args.text("sort-by");
    if (order) {
      doubtLiveFields(call, order);
      objects = sortedBy(objects, (object) => queryJsonPath(order, object).map(plainText).join());
    }
    const single = selection.refs.length === 1;
    if (objects.length === 0 && (ignoreNotFound || (call.failed && selection.types.length === 0))) return;

    const { format, template } = outputFormat(call);
    if (format === "custom-columns") {
      printCustomColumns(call, template, objects);
      return;
    }
    if (format !== "" && format !== "wide") {
      printObjects(call, objects, single);
      return;
    }
    const kinds = new Set([...selection.refs, ...selection.types].map(({ kind }) => kind));
    printDefaultTables(call, objects, kinds.size > 1 || args.flag("show-kind"));
    if (objects.length > 0 || call.failed) return;
    const everywhere = args.flag("all-namespaces") || selection.types.every((type) => !type.namespaced);
    call.warn(everywhere ? "No resources found" : `No resources found in ${call.namespace} namespace.`);
  },
};

/** Hooks use it for their log, so only its status is exact. */
export const describe: Subcommand = {
  flags: `${FLAGS} show-events`,
  async run(call, words) {
    const objects = await fetch(call, await select(call, words, { listsByDefault: true }));
    for (const { metadata } of objects) call.print(`Name:         ${metadata.name}\n`);
    call.unsureOutput("it reads the output of kubectl describe");
  },
};
