import { imagesOf } from "../diff/images.js";
import { type ImageRef, parseImage } from "../kube/image.js";
import { formatRef, isKind, type KubeObject, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { podOf } from "../kube/pods.js";
import { isUnit, POD } from "../kube/well-known.js";
import type { PlannedUnit } from "../model/plan.js";
import { listAt, textAt } from "../support/data.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Draft, Rule } from "./rule.js";
import { editsOf } from "./shared/edits.js";
import { ownerRefs } from "./shared/wording.js";

export const missingImage: Rule = {
  id: "missing-image",
  severity: "warning",
  summary: "An image that the change introduces is not in its registry.",
  explanation:
    "The registry says that it has no such tag or digest, so the Pods cannot start. Only images that the base does " +
    "not use are looked up, never under --offline, and only on the `allowedHosts`. A registry that wants a login, " +
    "limits the rate or fails gives no finding. Waive it where the image is pushed after the merge, or where the " +
    "cluster pulls through a mirror that has it.",

  async ofVariant({ rehearsal, locator }) {
    const { base, head } = rehearsal;
    const services = head.inputs?.services;
    if (!services || services.sources.isOffline) return [];
    const uses = editsOf(rehearsal, withHooks).flatMap(({ before, after, owner }) => {
      const kept = before ? pulledBy(before) : [];
      return pulledBy(after).flatMap((image) => (kept.includes(image) ? [] : { image, object: refOf(after), owner }));
    });
    if (uses.length === 0) return [];
    const known = new Set([...base.units.values()].flatMap(withHooks).flatMap(pulledBy));
    const redact = await services.secrets.readyFor(uses.map(({ image }) => image));
    const drafts = uses.map(async ({ image, object, owner }): Promise<Draft[]> => {
      // A name that holds a Secret's value must not travel to a host that the change chooses.
      const ref = known.has(image) || holdsUnknown(image) || redact(image) !== image ? undefined : parseImage(image);
      if (!ref || isReserved(ref) || !(await services.sources.lacksImage(ref))) return [];
      const units = head.chainOf(owner);
      const fields = [ref.digest ?? ref.tag ?? ref.repository, "image"];
      const explanation = explain(
        `${formatRef(object)} uses the image ${image}, which is not in its registry`,
        detail("result", "its new Pods stay in ImagePullBackOff"),
        toFix(`correct the ${ref.digest ? "digest" : "name or tag"}, or push the image before the merge`),
      );
      const location = await locator.changedLine({ object, fields, units });
      return [{ object, cause: image, owners: ownerRefs({ owners: units }), location, explanation }];
    });
    return (await Promise.all(drafts)).flat();
  },
};

const withHooks = ({ objects, hooks }: PlannedUnit) => [...objects, ...hooks];

function pulledBy(object: KubeObject): string[] {
  const pod = isKind(object, POD) ? object : podOf(object);
  if (pod) {
    const containers = ["initContainers", "containers"].flatMap((field) => listAt(pod, "spec", field));
    const pulling = containers.filter((container) => textAt(container, "imagePullPolicy") !== "Never");
    return [...new Set(pulling.flatMap((container) => textAt(container, "image") ?? []))];
  }
  // A chart or an operator may complete a name, so only a custom resource's full reference is taken at its word.
  return [...new Set(isUnit(object) ? [] : imagesOf(object).values())].filter((image) => {
    const { registry, tag, digest } = parseImage(image) ?? {};
    return registry !== undefined && (tag ?? digest) !== undefined;
  });
}

/** These names are kept for examples or resolve only inside a cluster. */
const isReserved = ({ registry = "" }: ImageRef) =>
  /(?:^|\.)(?:example(?:\.(?:com|net|org))?|invalid|test|svc|cluster\.local)(?::\d+)?$/i.test(registry);
