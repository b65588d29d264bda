// Requests and limits, and the resource names that quotas and autoscalers share with them.
import { isUnknown } from "../../../kube/placeholder.js";
import type { Field } from "../field.js";
import { qualifiedName } from "../formats.js";
import { checkNonNegativeQuantity } from "./validator.js";

const isHugePages = (name: string) => name.startsWith("hugepages-");
const isExtended = (name: string) => name.includes("/") && !name.includes("kubernetes.io/");

export function checkContainerResourceName(name: Field): void {
  name.check(qualifiedName);
  if (name.text.includes("/")) {
    if (isExtended(name.text) && name.text.startsWith("requests."))
      name.invalid("doesn't follow extended resource name standard");
  } else if (name.isNot("cpu", "memory", "ephemeral-storage") && !isHugePages(name.text)) {
    name.invalid("must be a standard resource for containers");
  }
}

export function checkResourceAmount(name: string, amount: Field): void {
  checkNonNegativeQuantity(amount);
  const isCount =
    isExtended(name) ||
    /^(pods|secrets|configmaps|services(\..*)?|persistentvolumeclaims|replicationcontrollers|resourcequotas)$/.test(
      name,
    );
  // The server rounds up to thousandths first.
  const thousandths = ((amount.quantity ?? 0n) + 999_999n) / 1_000_000n;
  if (isCount && thousandths % 1000n !== 0n) amount.invalid("must be an integer");
}

export function checkResourceList(list: Field): void {
  for (const name of list.keys) {
    checkContainerResourceName(list.key(name));
    checkResourceAmount(name, list.entry(name));
  }
}

export function checkResources(resources: Field, pod: Field): void {
  const [limits, requests] = [resources.at("limits"), resources.at("requests")];
  [limits, requests].forEach(checkResourceList);
  for (const name of requests.keys.filter((key) => !isUnknown(key))) {
    const [request, limit] = [requests.entry(name), limits.entry(name)];
    const isExact = isExtended(name) || isHugePages(name);
    if (isExact && !limits.mayHold(name)) limits.missing("Limit must be set for non overcommitable resources");
    if (request.quantity === undefined || limit.quantity === undefined) continue;
    if (isExact ? request.quantity === limit.quantity : request.quantity <= limit.quantity) continue;
    const detail = `must be ${isExact ? "" : "less than or "}equal to ${name} limit of ${String(limit.value)}`;
    request.called(requests.name).invalid(detail, { shown: String(request.value) });
  }
  const hasBasics = [limits, requests].some((list) => list.mayHold("cpu") || list.mayHold("memory"));
  if ([...limits.keys, ...requests.keys].some(isHugePages) && !hasBasics)
    resources.forbidden("HugePages require cpu or memory");

  const declared = pod.at("resourceClaims").items.map((claim) => claim.at("name"));
  if (resources.minor < 34 || pod.at("resourceClaims").unknown || declared.some((name) => name.unknown)) return;
  for (const claim of resources.at("claims").items) {
    const name = claim.at("name").called(claim.name).required();
    if (name && !declared.some((one) => one.is(name.text))) name.notFound(declared.map((one) => one.text));
  }
}
