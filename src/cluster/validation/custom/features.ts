import { minorOf } from "../../../kube/kube-version.js";

/**
 * The minor version of Kubernetes from which each feature is on by default. 1.34 has the name formats already, but a
 * server checks only the formats that the release before it knew.
 */
const SINCE = { rules: 25, ratcheting: 30, nameFormats: 35, numberFormats: 36 };

export const hasFeature = (kubeVersion: string, feature: keyof typeof SINCE) => minorOf(kubeVersion) >= SINCE[feature];
