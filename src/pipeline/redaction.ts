// Results, errors and progress are masked here as they leave a run, after rules and waivers have seen the true names.
import type { FileTree } from "../git/file-tree.js";
import { type ObjectRef, refKey } from "../kube/object.js";
import type { SecretMask } from "../kube/redact.js";
import { maskCredential, maskPassword } from "../kube/secret-text.js";
import { getOrCreate, groupBy, sortedBy, uniqueBy } from "../support/collections.js";
import { type Fields, isFields } from "../support/data.js";
import type { Progress } from "../support/progress.js";
import { readPlainFiles } from "./plain-files.js";

export type Redactor = (text: string) => string;

/** Fields that programs read and no Secret reaches, and those that were masked as they were made. */
const UNTOUCHED = new Set([
  ...["rule", "severity", "outcome", "change", "side", "group", "renderer", "until", "base", "head", "changelog"],
  ...["patch", "content"],
]);

/** A copy of a command's result without Secret values. Objects that differ only in a masked name stay apart. */
export async function redactResult<T>(result: T, secrets: SecretMask, trees: FileTree[]): Promise<T> {
  const texts = new Set<string>();
  const refs: ObjectRef[] = [];
  const quotedFiles = new Set<string>();
  mapResult(
    result,
    (text) => (texts.add(text), text),
    (fields) => {
      if (isRef(fields)) refs.push(fields);
      if (isSourceLine(fields)) quotedFiles.add(fields.file);
      return {};
    },
  );
  const plain = quotedFiles.size > 0 ? await readPlainFiles(trees, quotedFiles) : "";
  const redact = await secrets.readyFor(texts);
  const masked = new Map<string, string>();
  const hide = (text: string) => getOrCreate(masked, text, () => redact(text));
  const names = distinctNames(refs, hide);
  return mapResult(result, hide, (fields) => {
    if (isSourceLine(fields)) {
      // The mask does not know the values of a Secret whose unit did not build, so only a plain line is quoted.
      const isPlain = plain.includes(maskPassword(fields.text).trim());
      return { text: isPlain ? hide(maskCredential(fields.text)) : undefined };
    }
    const name = isRef(fields) ? names.get(refKey(fields)) : undefined;
    return name === undefined ? {} : { name };
  }) as T;
}

/** Masks an error in place, so that it keeps its class. */
export async function redactError(error: unknown, secrets: SecretMask): Promise<unknown> {
  if (!(error instanceof Error)) return error;
  for (const field of ["stack", "message", "reason"]) {
    const text: unknown = Reflect.get(error, field);
    if (typeof text === "string") Reflect.set(error, field, await secrets.hide(text));
  }
  return error;
}

/** `said` ends once every line has been passed on. */
export function maskedProgress(progress: Progress | undefined, secrets: SecretMask) {
  let turn = Promise.resolve();
  const say = (line: string) => {
    // A line that cannot be masked is dropped. The result meets the same fault, and reports it.
    if (progress) turn = turn.then(() => secrets.hide(line)).then(progress, () => undefined);
  };
  return { say, said: () => turn };
}

function isSourceLine(fields: Fields): fields is Fields & { file: string; text: string } {
  return typeof fields.file === "string" && typeof fields.text === "string";
}

function isRef(fields: Fields): fields is Fields & ObjectRef {
  return [fields.group, fields.kind, fields.name].every((part) => typeof part === "string");
}

/** Numbers the objects that look alike once masked, by `refKey`. A hash would let a reader test guesses. */
function distinctNames(refs: ObjectRef[], hide: Redactor): Map<string, string> {
  const alike = groupBy(uniqueBy(refs, refKey), ({ namespace, name, ...type }) =>
    refKey({ ...type, namespace: namespace && hide(namespace), name: hide(name) }),
  );
  return new Map(
    [...alike.values()]
      .filter((group) => group.length > 1)
      .flatMap((group) => sortedBy(group, refKey).map((ref, index) => [refKey(ref), `${hide(ref.name)}#${index + 1}`])),
  );
}

/** Passes each text through `change`, and lays what `overrides` gives over each map. */
function mapResult(value: unknown, change: Redactor, overrides: (fields: Fields) => Fields): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapResult(item, change, overrides));
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, item]): [string, unknown] => {
    const isUntouched = UNTOUCHED.has(key) && (typeof item === "string" || key === "changelog" || hasLabel(item));
    return [key, isUntouched ? item : mapResult(item, change, overrides)];
  });
  return { ...Object.fromEntries(entries), ...overrides(value) };
}

/** A variant may be called `base` or `head` too, and the details under its name are masked. */
const hasLabel = (item: unknown) => isFields(item) && typeof item.label === "string";
