import { typeKey } from "../../kube/kinds.js";
import { type KubeObject, refOf } from "../../kube/object.js";
import { isUnit } from "../../kube/well-known.js";
import { groupBy } from "../../support/collections.js";
import { CommandError } from "../arguments.js";
import type { Invocation } from "./invocation.js";
import { plainText } from "../json.js";
import { queryJsonPath } from "./jsonpath.js";
import { doubtLiveFields } from "./output.js";
import { objectName } from "./types.js";

type Column = [title: string, cell: (object: KubeObject) => string];

/** Signs that a script reads more of a default table than the names. */
const LIVE_CELLS = /\b(True|False|Ready|Running|Active|Terminating|Bound|Completed?|Applied)\b|\$[2-9]\b|-f ?[2-9]/;

export function layOut(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 3),
  );
  const line = (row: string[]) =>
    row.map((cell, column) => (column < row.length - 1 ? cell.padEnd((widths[column] ?? 0) + 3) : cell));
  return rows.map((row) => `${line(row).join("")}\n`).join("");
}

function table({ args }: Invocation, columns: Column[], objects: KubeObject[]): string {
  const rows = objects.map((object) => columns.map(([, cell]) => cell(object)));
  return layOut(args.flag("no-headers") ? rows : [columns.map(([title]) => title), ...rows]);
}

export function printCustomColumns(call: Invocation, specification: string, objects: KubeObject[]): void {
  const columns = specification.split(",").map((column): Column => {
    const [title = "", path] = column.split(/:(.*)/s);
    if (path === undefined) throw new CommandError(`error: unexpected custom-columns spec: ${column}`);
    return [title, (object) => queryJsonPath(path, object).map(plainText).join(",") || "<none>"];
  });
  doubtLiveFields(call, specification);
  call.print(table(call, columns, objects));
}

/** Names and labels are exact. The other cells come from live state, and stand for a healthy object. */
export function printDefaultTables(call: Invocation, objects: KubeObject[], withKinds: boolean): void {
  const { args } = call;
  const tables = [...groupBy(objects, (object) => typeKey(refOf(object))).values()].map((group) => {
    const [first] = group;
    const columns: Column[] = [
      ["NAME", (object) => (withKinds ? objectName(object) : object.metadata.name)],
      ["AGE", () => "1d"],
    ];
    if (args.flag("all-namespaces") && first.metadata.namespace) {
      columns.unshift(["NAMESPACE", (object) => object.metadata.namespace ?? ""]);
    }
    if (isUnit(first)) columns.push(["READY", () => "True"], ["STATUS", () => "Reconciled"]);
    if (args.flag("show-labels")) columns.push(["LABELS", labelsCell]);
    return table(call, columns, group);
  });
  doubtLiveFields(call, undefined, LIVE_CELLS);
  call.print(tables.join(args.flag("no-headers") ? "" : "\n"));
}

function labelsCell({ metadata }: KubeObject): string {
  const labels = Object.entries(metadata.labels ?? {}).map(([key, value]) => `${key}=${value}`);
  return labels.sort().join(",") || "<none>";
}
