// A container's probes and lifecycle hooks.
import type { Field } from "../field.js";
import { pattern } from "../formats.js";
import { checkPortOrName } from "./validator.js";

const headerName = pattern(
  "[-A-Za-z0-9]+",
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  "X-Header-Name",
);

function checkHandler(holder: Field, types: string[]): void {
  const { present, none } = holder.members(types);
  if (none) holder.missing("must specify a handler type");
  const [handler, ...others] = present;
  for (const other of others) {
    if (other.minor >= 30 || other.path.at(-1) !== "sleep") other.forbidden("may not specify more than 1 handler type");
  }
  const type = handler?.path.at(-1);
  if (!handler || type === "sleep") return;
  if (type === "exec") handler.at("command").required();
  else checkPortOrName(handler.at("port"));
  handler.at("scheme").optional?.oneOf("HTTP", "HTTPS");
  for (const header of handler.at("httpHeaders").items)
    header.at("name").called(`${handler.name}.httpHeaders`).check(headerName);
}

export const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];

export function checkProbesAndHooks(container: Field, pod: Field): void {
  for (const probe of container.members(PROBES).present) {
    checkHandler(probe, ["exec", "httpGet", "tcpSocket", "grpc"]);
    for (const key of [
      "initialDelaySeconds",
      "timeoutSeconds",
      "periodSeconds",
      "successThreshold",
      "failureThreshold",
    ]) {
      probe.at(key).atLeast(0);
    }
    const grace = probe.at("terminationGracePeriodSeconds");
    grace.atLeast(1, "must be greater than 0");
    if (probe.path.at(-1) === "readinessProbe") grace.written?.invalid("must not be set for readinessProbes");
    else if (probe.at("successThreshold").isNot("", 0, 1)) probe.at("successThreshold").invalid("must be 1");
  }
  const grace = pod.at("terminationGracePeriodSeconds");
  for (const hook of container.at("lifecycle").members(["postStart", "preStop"]).present) {
    checkHandler(hook, ["exec", "httpGet", "tcpSocket", "sleep"]);
    const most = grace.number ?? 30;
    if (hook.minor < 30 || grace.unknown || !hook.at("sleep").isPresent) continue;
    const seconds = hook.at("sleep", "seconds").called(`${hook.name}.sleep`);
    seconds.between(0, most, `must be non-negative and less than terminationGracePeriodSeconds (${most})`);
  }
}
