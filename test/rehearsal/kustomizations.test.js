import { describe } from "vitest";
import {
  configMap,
  fleet,
  GUARDED,
  guardPolicy,
  kustomization,
  manifest,
  namespace,
  secret,
} from "../support/manifests.js";
import { rehearses } from "./cases.js";

const [GUARDED_MAP, PLAIN, WEB] = ["ConfigMap/web/guarded", "ConfigMap/web/plain", "Kustomization/flux-system/web"];
const dropGuarded = { "apps/web/guarded.yaml": null };
const dropUnit = { "clusters/prod/web.yaml": null };
const web = (spec) => ({ "clusters/prod/web.yaml": kustomization("web", "./apps/web", spec) });
const marked = (field, name, value) => ({
  "apps/web/guarded.yaml": configMap("web/guarded", {
    labels: GUARDED,
    [field]: { ...(field === "labels" && GUARDED), [`kustomize.toolkit.fluxcd.io/${name}`]: value },
  }),
});
const flux = (version) => ({ ".prunecheck.yaml": `fluxVersion: "${version}"\n` });

const blocked = { removals: { [GUARDED_MAP]: "blocked" }, findings: ["blocked-removal"] };
const orphaned = { removals: { [GUARDED_MAP]: "orphaned" }, findings: ["orphaned-object"] };
const undecided = { removals: { [GUARDED_MAP]: "unknown" }, findings: ["undecided-removal"] };

describe("pruning", () => {
  rehearses(fleet, {
    "an unguarded object is deleted": { head: { "apps/web/plain.yaml": null }, removals: { [PLAIN]: "deleted" } },
    "Flux 2.9 retries a denied prune": {
      base: flux("2.9"),
      head: dropGuarded,
      ...blocked,
      says: ["retries without end"],
    },
    "Flux 2.8 forgets a denied prune": { base: flux("2.8"), head: dropGuarded, ...blocked, says: ["silent orphan"] },
    "prune: false sends no delete": { base: web({ prune: false }), head: dropGuarded, ...orphaned },
    "a suspended unit sends no delete": { base: web({ suspend: true }), head: dropGuarded, ...orphaned },
    "prune: false in the same change comes too late": {
      head: { ...dropGuarded, ...web({ prune: false }) },
      ...blocked,
      findings: ["blocked-removal", "notable-change"],
      says: ["Merge that setting first"],
    },
    "the opt-out works as an annotation": {
      base: marked("annotations", "prune", "disabled"),
      head: dropGuarded,
      ...orphaned,
    },
    "the opt-out works as a label, in any case": {
      base: marked("labels", "prune", "Disabled"),
      head: dropGuarded,
      ...orphaned,
    },
    "another value is no opt-out": { base: marked("annotations", "prune", "false"), head: dropGuarded, ...blocked },
    "a manifest that Flux never applied may not show the live object": {
      base: marked("annotations", "reconcile", "disabled"),
      head: dropGuarded,
      ...undecided,
    },
    "a policy that leaves in the same change still denies": {
      head: { ...dropGuarded, "infra/guard.yaml": null },
      ...blocked,
      removals: { ...blocked.removals, "ClusterPolicy/guard": "deleted" },
      says: ["a retry succeeds and the object is deleted"],
    },
    "a policy stays while its unit waits for the denied prune": {
      base: { "clusters/prod/infra.yaml": kustomization("infra", "./infra", { dependsOn: [{ name: "web" }] }) },
      head: { ...dropGuarded, "infra/guard.yaml": null },
      ...blocked,
      removals: { ...blocked.removals, "ClusterPolicy/guard": "deleted" },
      says: ["retries without end"],
    },
    "a policy that arrives in the same change may or may not be in time": {
      base: { "infra/guard.yaml": null },
      head: { ...dropGuarded, "infra/guard.yaml": guardPolicy },
      ...undecided,
    },
    "a new API version is the same object": {
      base: { "apps/web/thing.yaml": manifest("example.org/v1alpha1", "Thing", "web/a", { labels: GUARDED }) },
      head: { "apps/web/thing.yaml": manifest("example.org/v1", "Thing", "web/a", { labels: GUARDED }) },
    },
    "the policies of this cluster do not guard another": {
      base: web({ kubeConfig: { secretRef: { name: "edge" } } }),
      head: dropGuarded,
      removals: { [GUARDED_MAP]: "deleted" },
    },
  });
});

describe("deleting a Kustomization", () => {
  const cascade = {
    removals: { [WEB]: "deleted", [PLAIN]: "deleted", [GUARDED_MAP]: "blocked" },
    findings: ["blocked-removal"],
  };
  const left = {
    removals: { [WEB]: "deleted", [PLAIN]: "orphaned", [GUARDED_MAP]: "orphaned" },
    findings: ["orphaned-object", "orphaned-object"],
  };
  const account = manifest("v1", "ServiceAccount", "flux-system/deployer");
  rehearses(fleet, {
    "deletes its inventory": { head: dropUnit, ...cascade, says: ["stuck in Terminating"] },
    "mirrors prune: false": { base: web({ prune: false }), head: dropUnit, ...left },
    "follows deletionPolicy: Orphan": { base: web({ deletionPolicy: "Orphan" }), head: dropUnit, ...left },
    "follows deletionPolicy: Delete": {
      base: web({ prune: false, deletionPolicy: "Delete" }),
      head: dropUnit,
      ...cascade,
    },
    "leaves everything while suspended": { base: web({ suspend: true }), head: dropUnit, ...left },
    "sends the deletes as its ServiceAccount": {
      base: { ...web({ serviceAccountName: "deployer" }), "infra/account.yaml": account },
      head: dropUnit,
      ...cascade,
      says: ["system:serviceaccount:flux-system:deployer"],
    },
    "ends on a cycle of units": {
      base: {
        "apps/web/loop.yaml": kustomization("loop", "./loop"),
        "loop/web.yaml": kustomization("web", "./apps/web"),
      },
      head: dropGuarded,
      ...blocked,
    },
  });
});

describe("an object that moves", () => {
  const move = { ...dropGuarded, "apps/next/guarded.yaml": fleet["apps/web/guarded.yaml"] };
  const next = {
    "clusters/prod/next.yaml": kustomization("next", "./apps/next"),
    "apps/next/a.yaml": configMap("web/a"),
  };
  rehearses(fleet, {
    "is deleted before a new unit applies it": { head: { ...move, ...next }, ...blocked },
    "races between two units": { base: next, head: move, ...undecided },
    "stays where the old owner waits for the new one": {
      base: { ...next, ...web({ dependsOn: [{ name: "next" }] }) },
      head: move,
    },
    "stays with an opt-out": {
      base: { ...next, ...marked("annotations", "prune", "disabled") },
      head: {
        ...dropGuarded,
        "apps/next/guarded.yaml": marked("annotations", "prune", "disabled")["apps/web/guarded.yaml"],
      },
    },
  });
});

describe("what a delete takes along", () => {
  const definition = manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "things.example.org", {
    spec: {
      group: "example.org",
      scope: "Namespaced",
      names: { kind: "Thing", plural: "things" },
      versions: [{ name: "v1" }],
    },
  });
  rehearses(fleet, {
    "a Namespace's contents meet the policies": {
      head: { "infra/namespace.yaml": null },
      removals: { "Namespace/web": "deleted", [PLAIN]: "deleted", [GUARDED_MAP]: "blocked" },
      findings: ["blocked-removal", "data-loss"],
      says: ["Namespace/web is stuck in Terminating", "takes along"],
    },
    "the default Namespace cannot be deleted": {
      base: { "infra/default.yaml": namespace("default") },
      head: { "infra/default.yaml": null },
      removals: { "Namespace/default": "blocked" },
      findings: ["blocked-removal"],
    },
    "a CRD's instances go past the policies": {
      base: {
        "infra/crd.yaml": definition,
        "apps/web/thing.yaml": manifest("example.org/v1", "Thing", "web/a", { labels: GUARDED }),
      },
      head: { "infra/crd.yaml": null },
      removals: { "CustomResourceDefinition/things.example.org": "deleted", "Thing/web/a": "deleted" },
      findings: ["dangling-dependency", "data-loss"],
      says: ["Thing/web/a"],
    },
  });
});

describe("an immutable object", () => {
  const frozen = (value, labels) => ({
    "apps/web/frozen.yaml": secret("web/frozen", { password: value }, { immutable: true, labels }),
  });
  const CREATE_ONLY = { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" };
  const FROZEN = "Secret/web/frozen";
  rehearses(fleet, {
    "refuses the update": { base: frozen("first-value"), head: frozen("second-value"), findings: ["immutable-change"] },
    "gets no update under IfNotPresent": { base: frozen("first-value"), head: frozen("second-value", CREATE_ONLY) },
    "gets the update once the manifest drops IfNotPresent": {
      base: frozen("first-value", CREATE_ONLY),
      head: frozen("second-value"),
      findings: ["immutable-change"],
    },
    "is deleted under force": {
      base: { ...frozen("first-value"), ...web({ force: true }) },
      head: frozen("second-value"),
      removals: { [FROZEN]: "deleted" },
    },
    "is judged by the policies under force": {
      base: { ...frozen("first-value", GUARDED), ...web({ force: true }) },
      head: frozen("second-value", GUARDED),
      removals: { [FROZEN]: "blocked" },
      findings: ["blocked-removal"],
    },
  });
});
