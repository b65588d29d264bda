// A container's variables, and the references to its Pod's fields that volumes share with them.
import { QUANTITY_UNIT } from "../../../kube/quantity.js";
import type { Field, Format } from "../field.js";
import { configKey, dnsSubdomain, pattern, qualifiedName, rule } from "../formats.js";

const strictEnvName = pattern(
  "[-._a-zA-Z][-._a-zA-Z0-9]*",
  "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  "my.env-name",
  "MY_ENV.NAME",
  "MyEnvName1",
);
const relaxedEnvName = rule(
  (text) => /^[ -<>-~]*$/.test(text),
  "a valid environment variable name must consist only of printable ASCII characters other than '='",
);
const envName = (minor: number): Format => (minor >= 32 ? relaxedEnvName : strictEnvName);

const ENV_FIELDS = [
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
const RESOURCE_FIELDS = ["limits", "requests"].flatMap((side) =>
  ["cpu", "ephemeral-storage", "memory"].map((name) => `${side}.${name}`),
);

export function checkFieldRef(reference: Field, supported: string[]): void {
  const path = reference.at("fieldPath").required();
  if (!path) return;
  const version = reference.at("apiVersion");
  if (version.isNot("", "v1"))
    return path.invalid(`error converting fieldPath: unsupported pod version: ${version.text}`);
  const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(path.text) ?? [];
  if (map) return path.check(() => qualifiedName(map === "labels" ? key : key.toLowerCase()));
  // `spec.host` is an old name of `spec.nodeName`.
  if (path.is("spec.host") && supported.includes("spec.nodeName")) return;
  if (
    path.is(
      ...ENV_FIELDS,
      "metadata.labels",
      "metadata.annotations",
      "spec.restartPolicy",
      "spec.schedulerName",
      "status.phase",
    )
  ) {
    path.oneOf(...supported);
  } else path.invalid(`error converting fieldPath: field label not supported: ${path.text}`);
}

export function checkResourceFieldRef(reference: Field): void {
  const resource = reference.at("resource").required();
  if (!resource || /^(limits|requests)\.hugepages-/.test(resource.text)) return;
  resource.oneOf(...RESOURCE_FIELDS);
  const divisor = reference.at("divisor");
  if (!divisor.quantity) return;
  const sizes = [1000n, 1024n].flatMap((base) =>
    [0n, 1n, 2n, 3n, 4n, 5n, 6n].map((power) => base ** power * QUANTITY_UNIT),
  );
  if (resource.text.endsWith(".cpu")) {
    if (![QUANTITY_UNIT, QUANTITY_UNIT / 1000n].includes(divisor.quantity)) {
      divisor.invalid("only divisor's values 1m and 1 are supported with the cpu resource");
    }
  } else if (!sizes.includes(divisor.quantity)) {
    const name = resource.text.endsWith(".memory") ? "memory" : "local ephemeral storage";
    divisor.invalid(
      `only divisor's values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported with the ${name} resource`,
    );
  }
}

export function checkEnv(variable: Field): void {
  variable.at("name").required()?.check(envName(variable.minor));
  const from = variable.at("valueFrom").written;
  if (!from) return;
  if (from.at("fieldRef").isPresent) checkFieldRef(from.at("fieldRef"), ENV_FIELDS);
  if (from.at("resourceFieldRef").isPresent) checkResourceFieldRef(from.at("resourceFieldRef"));
  for (const reference of from.members(["configMapKeyRef", "secretKeyRef"]).present) {
    reference.at("name").check(dnsSubdomain);
    reference.at("key").required()?.check(configKey);
  }
  const { present, none } = from.members(["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef"]);
  // Where its feature gate is off, the server drops `fileKeyRef`.
  if (!from.at("fileKeyRef").isAbsent) return;
  const shown = { shown: "" };
  if (none)
    from.invalid("must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`", shown);
  else if (variable.at("value").isSet) from.invalid("may not be specified when `value` is not empty", shown);
  else if (present.length > 1) from.invalid("may not have more than one field specified at a time", shown);
}

export function checkEnvFrom(list: Field): void {
  for (const source of list.items) {
    source.at("prefix").optional?.check(envName(source.minor));
    const { present, none } = source.members(["configMapRef", "secretRef"]);
    // The server checks these names as if they were prefixes, so a dash may end them.
    for (const reference of present)
      reference
        .at("name")
        .required()
        ?.check((text) => dnsSubdomain(text.replace(/.-$/, "a")));
    if (none) source.called(list.name).invalid("must specify one of: `configMapRef` or `secretRef`", { shown: "" });
    if (present.length > 1)
      source.called(list.name).invalid("may not have more than one field specified at a time", { shown: "" });
  }
}
