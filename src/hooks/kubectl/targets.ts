import type { KindInfo } from "../../kube/kinds.js";
import { inNamespace, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { labelFilter } from "../../kube/selector.js";
import { isUnit } from "../../kube/well-known.js";
import { parseObjects } from "../../kube/yaml.js";
import { valueAt } from "../../support/data.js";
import { CheckError } from "../../support/errors.js";
import { CommandError } from "../arguments.js";
import { NotSimulated } from "../program.js";
import type { Invocation } from "./invocation.js";
import { expandCategories, findKind, givenObject } from "./types.js";

export const SELECTION_FLAGS = "filename|f= selector|l= field-selector= all all-namespaces|A";

/** The objects that a command line names, or the types that it selects from. */
export interface Selection {
  refs: ObjectRef[];
  types: KindInfo[];
}

/** `listsByDefault`: a bare type means all of its objects, as for `get`. */
export async function select(call: Invocation, words: string[], { listsByDefault = false } = {}): Promise<Selection> {
  const { args } = call;
  if (args.text("filename")) return { refs: (await readManifests(call)).map(refOf), types: [] };
  const [first, ...names] = words;
  if (!first) throw new CommandError("error: You must provide one or more resources by argument or filename.");
  const selects = Boolean(args.text("selector") || args.text("field-selector")) || args.flag("all");
  const pairs = first.includes("/")
    ? words.map(splitTypeAndName)
    : expandCategories(first).flatMap((type) => names.map((name) => ({ type, name })));

  if (pairs.length === 0) {
    const types = expandCategories(first).flatMap((type) => resolveKind(call, type) ?? []);
    if (selects || listsByDefault || call.failed) return { refs: [], types };
    throw new CommandError("error: resource(s) were provided, but no name was specified");
  }
  if (selects) throw new CommandError("error: name cannot be provided when a selector is specified");
  if (!first.includes("/") && names.some((name) => name.includes("/"))) {
    throw new CommandError(
      "error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form",
    );
  }
  const refs = pairs.flatMap(({ type, name }) => {
    const info = resolveKind(call, type);
    if (!name) throw new CommandError("error: resource name may not be empty");
    if (info?.namespaced && args.flag("all-namespaces")) {
      throw new CommandError("error: a resource cannot be retrieved by name across all namespaces");
    }
    return info
      ? [{ group: info.group, kind: info.kind, ...(info.namespaced && { namespace: call.namespace }), name }]
      : [];
  });
  return { refs, types: [] };
}

function splitTypeAndName(word: string): { type: string; name: string } {
  const [type, name, extra] = word.split("/");
  if (type && name && extra === undefined) return { type, name };
  throw new CommandError("error: arguments in resource/name form must have a single resource and name");
}

function resolveKind(call: Invocation, type: string): KindInfo | undefined {
  const info = findKind(call.trace.cluster.view, type);
  const unsure = `it uses the resource type "${type}", which no CRD in Git defines`;
  if (!info) call.fail(`error: the server doesn't have a resource type "${type}"`, unsure);
  return info;
}

/** Gets each named object and lists each type. What is refused fails the command and is left out. */
export async function fetch(
  call: Invocation,
  selection: Selection,
  { ignoreNotFound = false } = {},
): Promise<KubeObject[]> {
  const objects: KubeObject[] = [];
  for (const ref of selection.refs) objects.push(...(await fetchOne(call, ref, ignoreNotFound)));
  for (const type of selection.types) objects.push(...(await list(call, type)));
  return objects;
}

async function fetchOne(call: Invocation, ref: ObjectRef, ignoreNotFound: boolean): Promise<KubeObject[]> {
  const request = { verb: "get", ref } as const;
  const response = await call.send(request);
  if (response.ok) return response.objects;
  const { cluster, caller } = call.trace;
  const missing = response.reason === "NotFound";
  const given = missing && !call.trace.isSurelyAbsent(ref) && givenObject(cluster.view, ref, caller.hook?.namespace);
  if (given) return [given];
  if (missing && ignoreNotFound) call.doubtAbsence(request);
  else call.refused(request, response);
  return [];
}

async function list(call: Invocation, type: KindInfo): Promise<KubeObject[]> {
  const { args } = call;
  const selector = args.text("selector") ?? "";
  const terms = fieldTerms(args.text("field-selector") ?? "");
  if (holdsUnknown([selector, terms])) throw new NotSimulated("it selects by a value that cannot be known offline");
  if (/[<>]/.test(selector)) throw new NotSimulated("it compares labels as numbers");
  const refuse = (requirement: string) =>
    new CommandError(`Error from server (BadRequest): unable to parse requirement: "${requirement}"`);
  const filters = [labelFilter(selector, refuse), fieldFilter(terms)];
  const unsupported = terms.find(({ path }) => path !== "metadata.name" && path !== "metadata.namespace");
  if (unsupported && type.origin === "flux") {
    throw new CommandError(`Error from server (BadRequest): field label not supported: ${unsupported.path}`);
  }
  const objects = await call.attempt({
    verb: "list",
    type: { group: type.group, kind: type.kind },
    namespace: type.namespaced && !args.flag("all-namespaces") ? call.namespace : undefined,
    name: terms.find(({ path, equal }) => path === "metadata.name" && equal)?.value,
  });
  if (!isUnit(type)) call.unsureOutput(`it lists ${type.plural}, of which the cluster may have more than Git`);
  return (objects ?? []).filter((object) => filters.every((filter) => filter(object)));
}

/** The objects in the files of `-f`, each in the namespace that it would go to. */
export async function readManifests(call: Invocation): Promise<KubeObject[]> {
  const objects: KubeObject[] = [];
  for (const file of call.args.texts("filename")) {
    try {
      objects.push(...parseObjects(await call.surroundings.read(file), file));
    } catch (error) {
      if (error instanceof CheckError) throw new NotSimulated(`it passes kubectl a manifest with ${error.reason}`);
      throw error;
    }
  }
  return objects.map((object) => {
    if (!call.trace.cluster.kinds.describe(refOf(object)).namespaced) return inNamespace(object, undefined);
    const { namespace = call.namespace } = object.metadata;
    if (namespace !== call.namespace && call.args.text("namespace")) {
      throw new CommandError(
        `error: the namespace from the provided object "${namespace}" does not match the namespace "${call.namespace}"`,
      );
    }
    return inNamespace(object, namespace);
  });
}

interface FieldTerm {
  path: string;
  equal: boolean;
  value: string;
}

/** Reads the argument of `--field-selector`. */
function fieldTerms(selector: string): FieldTerm[] {
  return selector
    .split(",")
    .filter(Boolean)
    .map((term) => {
      const [, path, operator, value = ""] = /^([^!=]*)(!=|==|=)([^=]*)$/.exec(term) ?? [];
      if (path === undefined) throw new CommandError(`Error from server (BadRequest): invalid selector: '${selector}'`);
      return { path, equal: operator !== "!=", value };
    });
}

function fieldFilter(terms: FieldTerm[]): (object: KubeObject) => boolean {
  return (object) =>
    terms.every(({ path, equal, value }) => ((valueAt(object, ...path.split(".")) ?? "") === value) === equal);
}
