import type { GroupKind } from "../../kube/object.js";
import { matchesGlob } from "../../expressions/glob.js";
import { allHold, Undecided } from "../../expressions/logic.js";
import { servesVersion } from "../resource-rules.js";
import type { Review } from "../review.js";

/** Each part is a glob. */
export interface KindSelector extends GroupKind {
  version: string;
  subresource: string;
}

const isVersion = (part: string) => /^(\*|v\d((alpha|beta)\d)?)$/.test(part);

/** Reads an entry of `kinds`. Note that `apps/Deployment` is the subresource `Deployment` of a kind `apps`. */
export function parseKind(text: string): KindSelector {
  const parts = text.split("/");
  parts.push(...(parts.pop() ?? "").split("."));
  const [first = "", second = ""] = parts;
  const any = { group: "*", version: "*" };
  if (parts.length === 1) return { ...any, kind: first, subresource: "" };
  if (parts.length === 2 && first === "*" && second === second.toLowerCase())
    return { ...any, kind: "*", subresource: second };
  const lead = parts.length < 4 && isVersion(first) ? ["*"] : parts.length === 2 ? ["*", "*"] : [];
  const [group = "", version = "", kind = "", subresource = ""] = [...lead, ...parts];
  return { group, version, kind, subresource };
}

/** Whether the selector may match this kind in some version. */
export function mayMatchKind(selector: KindSelector, { group, kind }: GroupKind): boolean {
  return (
    (selector.subresource === "" || selector.subresource === "*") &&
    allHold(
      () => matchesGlob(selector.kind, kind),
      () => matchesGlob(selector.group, group),
    )
  );
}

export function matchesKind(text: string, review: Review): boolean {
  const selector = parseKind(text);
  return allHold(
    () => mayMatchKind(selector, review.request.ref),
    () => matchesGlob(selector.version, review.version) || inOtherVersion(selector.version, review),
  );
}

/** The API server converts the request for the webhook, and which of the two versions Kyverno then goes by is not established. */
function inOtherVersion(version: string, review: Review): boolean {
  if (!servesVersion(review, version)) return false;
  throw new Undecided(
    `it names version ${version} of ${review.subject.kind}, and the request is for ${review.version}`,
  );
}
