import { distance } from "fastest-levenshtein";
import { secretMadeFrom } from "../../data/made-secrets.js";
import { formatRef, isKind, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { RESOURCE_SET } from "../../kube/well-known.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { isTypoOf } from "../../support/text.js";
import { listNames } from "../shared/wording.js";
import { reliedOnBy } from "./needs.js";
import { isNamedAfter, possibleMakers } from "./operators.js";

export interface NearMiss {
  /** A whole sentence. */
  hint: string;
  /** So near that a slip is likelier than an object which is out of sight. */
  isClose: boolean;
}

const SIBLINGS = [
  /^(ConfigMap|Secret)$/,
  /^(Kustomization|HelmRelease)$/,
  /Repository$|^(Bucket|HelmChart|ExternalArtifact)$/,
  /^(Deployment|StatefulSet|DaemonSet)$/,
];

/** A copy that flux-operator makes of the target cannot be what was meant in its place. */
const isCopyOf = ({ namespace = "", name }: ObjectRef, { metadata }: KubeObject) =>
  metadata.annotations?.[`${RESOURCE_SET.group}/copyFrom`] === `${namespace}/${name}`;

/** What the author most likely meant by a name that leads nowhere. `holder` cannot have meant itself. */
export function nearMissOf(target: ObjectRef, holder: ObjectRef, { base, head }: Rehearsal): NearMiss | undefined {
  const family = SIBLINGS.find((kinds) => kinds.test(target.kind));
  const isKin = ({ kind }: { kind: string }) => kind === target.kind || family?.test(kind) === true;
  const existing = [
    ...head.store
      .types()
      .filter(isKin)
      .flatMap((type) => head.store.list(type))
      .filter((object) => !isCopyOf(target, object))
      .map(refOf),
    ...possibleMakers(head).flatMap((maker) => secretMadeFrom(maker) ?? []),
    ...Array.from(reliedOnBy(base).values(), ({ ref }) => ref).filter((ref) => !base.store.get(ref)),
  ].filter(
    (ref) => isKin(ref) && ![holder, target].some((it) => it.group === ref.group && formatRef(it) === formatRef(ref)),
  );
  const namesakes = existing.filter(({ name }) => name === target.name);

  const elsewhere = [...new Set(namesakes.filter((ref) => isKind(ref, target)).map(({ namespace = "" }) => namespace))];
  if (elsewhere.length > 0) return { hint: `It exists in ${listNames(elsewhere)}.`, isClose: true };

  const neighbours = existing
    .filter((ref) => isKind(ref, target) && ref.namespace === target.namespace)
    .map(({ name }) => name)
    .sort((a, b) => distance(a, target.name) - distance(b, target.name));
  const meant = (name: string, isClose: boolean) => ({ hint: `Did you mean \`${name}\`?`, isClose });
  const typo = neighbours.find((name) => isTypoOf(target.name, name));
  if (typo) return meant(typo, true);

  const other =
    namesakes.find(({ namespace }) => namespace === target.namespace) ??
    (target.group === "" ? undefined : namesakes[0]);
  if (other) {
    const group = other.kind === target.kind ? `, in the API group "${other.group}"` : "";
    return { hint: `There is ${formatRef(other)}${group}, but the reference is to a ${target.kind}.`, isClose: true };
  }
  const longer = neighbours.find((name) => isNamedAfter(name, target.name));
  const shorter = neighbours.find((name) => isNamedAfter(target.name, name));
  return longer ? meant(longer, true) : shorter ? meant(shorter, false) : undefined;
}
