// What the API server answers to a create or update of a custom resource.
// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/registry/customresource/strategy.go
import { isDeepStrictEqual } from "node:util";
import { withLazyModules } from "../../../expressions/lazy.js";
import { groupOf, type KubeObject } from "../../../kube/object.js";
import { uniqueBy } from "../../../support/collections.js";
import { type Fields, isFields, textAt, valueAt } from "../../../support/data.js";
import type { FieldProblem, Applier, Write } from "../problem.js";
import { applyDefaults } from "./defaults.js";
import { Evaluator } from "./evaluator.js";
import { duplicateItems, embeddedResourceErrors, scaleErrors } from "./extensions.js";
import { Correlated } from "./correlated.js";
import { type FieldError, withFix } from "../field-errors.js";
import { afterApply, afterMergePatch } from "./merge.js";
import { OpenApiValidator } from "./openapi.js";
import { prune } from "./pruning.js";
import { RuleValidator } from "./rules.js";
import { type Schema, schemaFor, schemaOfVersion, versionFor, versionsOf } from "./schema.js";
import { typedPatchProblems } from "./typed-patch.js";
import { hasUnknownPart, IN_CLUSTER } from "./unknown.js";

/**
 * `write.old` is the old manifest, without defaults. `oldCrd` is the CRD under which it was stored, whose defaults it
 * keeps. The object's own `metadata` is checked only as far as the CRD speaks of it.
 */
export async function validateCustomResource(write: Write, crd: KubeObject, oldCrd = crd): Promise<FieldProblem[]> {
  const { object, old, sender, kubeVersion } = write;
  const version = versionFor(object, crd);
  if (!version || version.served === false) return notServed(object, crd);
  const schema = schemaOfVersion(version);
  if (!schema || valueAt(crd, "spec", "preserveUnknownFields") === true) return [];
  const isClientSide = sender === "helm-client-side";
  // Helm sends no patch for an object that is the same, but the server reads the stored one by today's schema.
  if (isClientSide && isDeepStrictEqual(object, old)) return prune(withoutStatus(object), schema).dropped;

  const applied = asSent(object, sender);
  const malformed = isClientSide ? [] : typedPatchProblems(applied, schema);
  if (malformed.length > 0) return malformed;

  const stored = old && asStored(old, write, schema, crd, oldCrd);
  const versions = { applied, previous: old && asSent(old, sender), stored };
  const merged = (isClientSide ? afterMergePatch(versions) : afterApply(versions, schema, kubeVersion)) as Fields;
  // A server-side apply is validated as it is, and pruned only on its way to storage.
  const written = applyDefaults(isClientSide ? prune(merged, schema).pruned : merged, schema);

  const hasSubresource = isFields(valueAt(version, "subresources", "status"));
  const ownsStatus = sender !== "kustomize-controller" && !hasSubresource;
  const root =
    stored === undefined
      ? new Correlated(hasSubresource ? withoutStatus(written) : written, schema)
      : new Correlated(withLiveStatus(written, ownsStatus), schema, withLiveStatus(stored, ownsStatus));
  // Flux's own rules are as old as the fields that they read, so no stored object breaks one.
  const trustsOld = crd === oldCrd && groupOf(object.apiVersion).endsWith(".toolkit.fluxcd.io");
  const errors = await withLazyModules(() => validate(root, version, kubeVersion, trustsOld));
  const { dropped } = prune(hasSubresource ? withoutStatus(applied) : applied, schema);
  return [...errors.map(({ blocksRules, ...problem }) => problem), ...dropped];
}

function validate(root: Correlated, version: Fields, kubeVersion: string, trustsOld: boolean): FieldError[] {
  const evaluator = new Evaluator();
  const duplicates = duplicateItems(root);
  const hadDuplicates = duplicates.length > 0 && duplicateItems(new Correlated(root.old, root.schema)).length > 0;
  const errors = [
    ...new OpenApiValidator(kubeVersion, evaluator).validate(root),
    ...scaleErrors(root.value, version),
    ...embeddedResourceErrors(root, kubeVersion),
    ...(hadDuplicates ? [] : duplicates),
  ];
  const isBlocked = errors.some(({ blocksRules }) => blocksRules);
  const ofRules = isBlocked ? [] : new RuleValidator(kubeVersion, evaluator, trustsOld).validate(root);
  return uniqueBy([...errors, ...ofRules], ({ message }) => message);
}

function notServed({ apiVersion, kind }: KubeObject, crd: KubeObject): FieldProblem[] {
  const served = versionsOf(crd).filter((version) => version.served !== false);
  const names = served.flatMap((version) => textAt(version, "name") ?? []);
  if (versionsOf(crd).length === 0 || hasUnknownPart([apiVersion, names])) return [];
  const message = `no matches for kind "${kind}" in version "${apiVersion}"`;
  const choices = names.map((name) => `${groupOf(apiVersion)}/${name}`).join(" or ");
  return [withFix({ path: ["apiVersion"], message, effect: "malformed" }, choices ? `Use ${choices}.` : undefined)];
}

const withoutStatus = ({ status, ...rest }: Fields): Fields => rest;

/** kustomize-controller removes the status, and the `sops` block of a file that it decrypts. */
function asSent(object: KubeObject, sender: Applier): Fields {
  if (sender !== "kustomize-controller") return object;
  const { sops, ...decrypted } = object;
  return withoutStatus(valueAt(sops, "mac") === undefined ? object : decrypted);
}

/** The server reads a stored object by today's schema. What a conversion webhook makes of it is unknown. */
function asStored(old: KubeObject, write: Write, schema: Schema, crd: KubeObject, oldCrd: KubeObject): unknown {
  const { apiVersion } = write.object;
  if (old.apiVersion !== apiVersion && textAt(crd, "spec", "conversion", "strategy") === "Webhook") return IN_CLUSTER;
  const read = (object: Fields, by: Schema) => applyDefaults(prune(object, by).pruned, by);
  return { ...read(read(asSent(old, write.sender), schemaFor(old, oldCrd) ?? schema), schema), apiVersion };
}

/** A controller has written a status since the object was made, unless the manifest sets one that counts. */
function withLiveStatus(object: unknown, ownsStatus: boolean): unknown {
  return isFields(object) && !(ownsStatus && "status" in object) ? { ...object, status: IN_CLUSTER } : object;
}
