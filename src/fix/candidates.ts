// Guesses at what a policy looks for. A wrong guess costs one trial, so these err towards too many.
import { isGuard } from "../admission/guard-kinds.js";
import type { Objection } from "../admission/request.js";
import type { ProtectEntry } from "../config/schema.js";
import { keyOf, type KubeObject, refKey } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { isLabelKey, isLabelValue } from "../kube/selector.js";
import type { ClusterView } from "../kube/view.js";
import { CONFIG_MAP } from "../kube/well-known.js";
import { isFields } from "../support/data.js";
import { type Edit, FIELDS } from "./edit.js";
import { MAX_VALUE_LENGTH } from "./limits.js";

/** The controllers decide by these whether to send the delete at all. */
const CONTROL_KEY =
  /^((kustomize|helm)\.toolkit\.fluxcd\.io|(resourceset\.)?fluxcd\.controlplane\.io|(meta\.)?helm\.sh)\/|^app\.kubernetes\.io\/managed-by$/;

const METADATA_MAP = /^(=\()?(labels|annotations|matchLabels)\)?$/;
const OPERAND = /^(key|values?|default)$/;
const EXPRESSION = /^(expression|jmesPath|list)$/;
const WORD = /'([^']*)'|"([^"]*)"|\b(?:labels|annotations)\.\??(\w+)/g;
const OPERATION = /^(CREATE|UPDATE|DELETE|CONNECT|BACKGROUND)$/;

/** The parts of the cluster that make up a guard: its policy, the bindings and exceptions that name it, their params. */
export function sourcesOf({ policy }: Objection, cluster: ClusterView, protect: ProtectEntry[]): unknown[] {
  if (!policy) return protect.map(({ selector }) => ({ labelSelector: selector }));
  const names = (text: string, name: string) => text.includes(`"${name}"`) || text.includes(`/${name}"`);
  const specs = cluster
    .types()
    .filter(isGuard)
    .flatMap((type) => cluster.list(type))
    .filter((guard) => keyOf(guard) === refKey(policy) || names(JSON.stringify(guard.spec ?? {}), policy.name))
    .map(({ spec }) => spec);
  const text = JSON.stringify(specs);
  const params = cluster.list(CONFIG_MAP).filter(({ metadata }) => names(text, metadata.name));
  return [...specs, ...params.map(({ data }) => ({ values: Object.values(data ?? {}) }))];
}

export function allDrops({ metadata }: KubeObject): Edit[] {
  const drops = FIELDS.flatMap((field) =>
    Object.keys(metadata[field] ?? {}).map((key) => ({ field, key, value: null })),
  );
  return drops.filter(({ key }) => isEditable(key));
}

/** The edits that these sources give a hint of, drops first. */
export function hintedEdits(object: KubeObject, sources: unknown[]): Edit[] {
  const words = [...new Set(wordsIn(sources))].filter(
    (word) => word.length <= MAX_VALUE_LENGTH && !OPERATION.test(word) && !holdsUnknown(word),
  );
  const text = JSON.stringify(sources);
  const fields = FIELDS.filter((field) => (field === "labels" ? /label|selector/i : /annotation/i).test(text));
  const keys = words.filter((word) => isEditable(word) && !/^(true|false)$/.test(word));
  // Some policies want the object's name as a confirmation.
  const values = [...new Set(["true", ...words.filter((word) => !/[/*?]/.test(word)), object.metadata.name])];
  const sets = fields.flatMap((field) =>
    keys.flatMap((key) =>
      values
        .filter((value) => value !== object.metadata[field]?.[key] && (field !== "labels" || isLabelValue(value)))
        .map((value) => ({ field, key, value })),
    ),
  );
  return [...allDrops(object).filter(({ key }) => words.includes(key)), ...sets];
}

const isEditable = (key: string) => isLabelKey(key) && !CONTROL_KEY.test(key) && !holdsUnknown(key);

function wordsIn(node: unknown, name = ""): string[] {
  if (Array.isArray(node)) return node.flatMap((item) => wordsIn(item, name));
  if (isFields(node)) {
    return Object.entries(node).flatMap(([key, value]) =>
      METADATA_MAP.test(name) ? [key.replace(/^.?\((.*)\)$/, "$1"), ...wordsIn(value, "value")] : wordsIn(value, key),
    );
  }
  if (typeof node !== "string") return [];
  if (EXPRESSION.test(name) || (OPERAND.test(name) && node.includes("{{"))) {
    return Array.from(node.matchAll(WORD), ([, single, double, field]) => single ?? double ?? field ?? "");
  }
  return OPERAND.test(name) ? [node] : [];
}
