import type { KubeObject } from "./object.js";
import { compareText } from "../support/collections.js";
import { byInstallOrder } from "../render/helm/install-order.js";

const EVENT = /^(?:(?:pre|post)-(?:install|upgrade|rollback|delete)|test)$/;

function wordsOf(object: KubeObject, annotation: string): string[] | undefined {
  return object.metadata.annotations?.[annotation]?.split(",").map((word) => word.trim().toLowerCase());
}

/** Whether Helm keeps the object out of the release's manifest, be its events valid or not. */
export function isHook(object: KubeObject): boolean {
  return wordsOf(object, "helm.sh/hook") !== undefined;
}

/** Empty for an ordinary object, and for a hook with an unknown event, which Helm drops altogether. */
export function hookEvents(object: KubeObject): string[] {
  const events = wordsOf(object, "helm.sh/hook")?.map((word) => (word === "test-success" ? "test" : word)) ?? [];
  return events.every((event) => EVENT.test(event)) ? events : [];
}

/** The hooks of one event, in the order in which Helm runs them. */
export function hooksFor(hooks: readonly KubeObject[], event: string): KubeObject[] {
  return hooks
    .filter((hook) => hookEvents(hook).includes(event))
    .sort((a, b) => weightOf(a) - weightOf(b) || compareText(a.metadata.name, b.metadata.name) || byInstallOrder(a, b));
}

export function hookDeletePolicies(object: KubeObject): string[] {
  return wordsOf(object, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"];
}

export function weightOf(hook: KubeObject): number {
  const weight = hook.metadata.annotations?.["helm.sh/hook-weight"] ?? "";
  return /^[-+]?\d+$/.test(weight) ? Number(weight) : 0;
}
