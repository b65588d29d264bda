// The three ways in which flux-operator deletes for a set.
import { REPLACE_BY_HAND, type Step } from "../../../model/rehearsal.js";
import { operatorKey } from "./markers.js";

export const OPT_OUT = `${operatorKey("prune")}: disabled`;

const FROM_INVENTORY = {
  optOut: OPT_OUT,
  howToKeep: () => `annotate it with ${OPT_OUT} in an earlier merge`,
  releasesObject: true,
  deletesUnitsFirst: true,
};

export const PRUNE: Step = {
  ...FROM_INVENTORY,
  why: (set) => `${set} no longer makes it, so flux-operator prunes it`,
  ifDenied: (set) => `${set} retries without end and stays not Ready`,
  followsApply: true,
};

export const FINALIZE: Step = {
  ...FROM_INVENTORY,
  why: (set) => `${set} is deleted, so flux-operator deletes its inventory`,
  ifDenied: (set) => `flux-operator only logs the denial and lets ${set} go, so the object stays as a silent orphan`,
  isRetried: () => false,
};

export const FORCE: Step = {
  why: (set) => `${set} applies it with force, so flux-operator deletes it to create it anew`,
  ifDenied: (set) => `${set} fails, and fails again at each retry`,
  howToKeep: () => REPLACE_BY_HAND,
};
