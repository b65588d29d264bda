// The three ways in which kustomize-controller deletes.
import { fluxIsAtLeast } from "../../../kube/flux-version.js";
import { KUSTOMIZATION } from "../../../kube/well-known.js";
import { REPLACE_BY_HAND, type Step, stuckInTerminating } from "../../../model/rehearsal.js";

const optOut = `${KUSTOMIZATION.group}/prune: disabled`;
const FROM_INVENTORY = {
  optOut,
  howToKeep: () => `annotate it with ${optOut} in an earlier merge`,
  releasesObject: true,
};

export const PRUNE: Step = {
  ...FROM_INVENTORY,
  why: (unit) => `${unit} no longer renders it, so kustomize-controller prunes it`,
  ifDenied: (unit, flux) =>
    fluxIsAtLeast(flux, 9)
      ? `with Flux ${flux} ${unit} retries without end and stays not Ready, which holds up every unit that depends on it`
      : `with Flux ${flux} ${unit} fails once with PruneFailed, and the object then stays behind for good as a silent orphan`,
  isRetried: (flux) => fluxIsAtLeast(flux, 9),
  followsApply: true,
};

export const FINALIZE: Step = {
  ...FROM_INVENTORY,
  why: (unit) => `${unit} is deleted, so kustomize-controller deletes its inventory`,
  ifDenied: stuckInTerminating,
};

export const FORCE: Step = {
  why: (unit) => `${unit} applies it with force, so kustomize-controller deletes it to create it anew`,
  ifDenied: (unit) => `${unit} fails, and fails again at each retry`,
  howToKeep: () => REPLACE_BY_HAND,
};
