// Services and their endpoints.
import { textAt, valueAt } from "../../../support/data.js";
import { type Field, repeated, uniqueNames } from "../field.js";
import { cidr, dnsLabel, dnsSubdomain, ipAddress, ipVersion, qualifiedName } from "../formats.js";
import { checkLabels } from "../metadata.js";
import { checkPort, checkPortOrName, PROTOCOLS, type Validator } from "./validator.js";

function checkRoutableAddress(address: Field): void {
  address.check(ipAddress);
  if (address.is("0.0.0.0", "::")) address.invalid(`may not be unspecified (${address.text})`);
  if (/^127\.|^::1$/.test(address.text)) address.invalid("may not be in the loopback range (127.0.0.0/8, ::1/128)");
  if (/^169\.254\.|^fe80:/.test(address.text))
    address.invalid("may not be in the link-local range (169.254.0.0/16, fe80::/10)");
}

function checkPorts(ports: Field[], namesAreRequired = ports.length > 1): void {
  for (const port of ports) {
    if (namesAreRequired) port.at("name").required();
    port.at("name").optional?.check(dnsLabel);
    checkPort(port.at("port"));
    port.at("protocol").optional?.oneOf(...PROTOCOLS);
    port.at("appProtocol").written?.check(qualifiedName);
  }
}

function checkServicePorts(spec: Field, changesType: boolean): void {
  const ports = spec.at("ports").items;
  checkPorts(ports);
  uniqueNames(ports);
  for (const port of ports) {
    if (port.at("targetPort").isNot("", 0)) checkPortOrName(port.at("targetPort"));
    const nodePort = port.at("nodePort");
    // On an update the server clears the node ports that a Service had before it became ClusterIP.
    if (!changesType && nodePort.number && spec.at("type").is("", "ClusterIP"))
      nodePort.forbidden("may not be used when `type` is 'ClusterIP'");
  }
  for (const key of ["port", "nodePort"]) {
    const numbered = ports.filter((port) => port.at(key).number);
    const withProtocol = (port: Field) =>
      `${String(port.at(key).value)}/${(port.at("protocol").value as string | undefined) || "TCP"}`;
    for (const port of repeated(numbered, withProtocol)) port.at(key).duplicate();
  }
}

function checkAddresses(spec: Field): void {
  const [address, addresses, families, policy] = [
    spec.at("clusterIP"),
    spec.at("clusterIPs"),
    spec.at("ipFamilies"),
    spec.at("ipFamilyPolicy"),
  ];
  const primary = address.called("spec.clusterIPs[0]");
  if (address.isNot("", "None")) primary.check(ipAddress);
  if (address.is("None") && spec.at("type").is("LoadBalancer", "NodePort")) {
    primary.invalid(`may not be set to 'None' for ${spec.at("type").text} services`);
  }
  for (const one of addresses.items) if (one.isNot("None")) one.check(ipAddress);
  policy.written?.oneOf("PreferDualStack", "RequireDualStack", "SingleStack");
  for (const family of families.items) family.oneOf("IPv4", "IPv6");
  for (const family of repeated(families.items)) family.duplicate();
  if (families.items.length > 1 && policy.is("SingleStack")) {
    policy.invalid("must be 'RequireDualStack' or 'PreferDualStack' when multiple IP families are specified");
  }
}

export const validateService: Validator = (object, update) => {
  const spec = object.at("spec");
  const type = spec.at("type");
  // When the type changes, the server drops the unchanged fields that only the old type can have.
  const changesType = update !== undefined && type.isNot(textAt(update.old, "spec", "type") ?? "");
  type.optional?.oneOf("ClusterIP", "ExternalName", "LoadBalancer", "NodePort");
  const staysHeadless = textAt(update?.old, "spec", "clusterIP") === "None";
  if (type.isNot("ExternalName") && spec.at("clusterIP").isNot("None") && !staysHeadless) spec.at("ports").required();
  checkServicePorts(spec, changesType);
  checkLabels(spec.at("selector"));
  if (type.is("ExternalName")) {
    spec
      .at("externalName")
      .required()
      ?.check((text) => dnsSubdomain(text.replace(/\.$/, "")));
    for (const key of changesType ? [] : ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]) {
      spec.at(key).disallow("may not be set for ExternalName services");
    }
  } else if (!type.unknown) checkAddresses(spec);
  spec.at("externalIPs").items.forEach(checkRoutableAddress);
  spec.at("sessionAffinity").optional?.oneOf("ClientIP", "None");
  if (spec.at("sessionAffinity").is("ClientIP")) {
    spec
      .at("sessionAffinityConfig", "clientIP", "timeoutSeconds")
      .written?.between(1, 86400, "must be greater than 0 and less than 86400");
  }
  spec.at("internalTrafficPolicy").written?.oneOf("Cluster", "Local");
  if (spec.minor >= 31)
    spec.at("trafficDistribution").written?.oneOf("PreferClose", "PreferSameZone", "PreferSameNode");

  const [ranges, external, healthPort] = [
    spec.at("loadBalancerSourceRanges"),
    spec.at("externalTrafficPolicy"),
    spec.at("healthCheckNodePort"),
  ];
  for (const range of ranges.items) range.check((text) => cidr(text.trim()));
  if (type.is("LoadBalancer", "NodePort")) external.optional?.oneOf("Cluster", "Local");
  if (type.is("LoadBalancer")) spec.at("loadBalancerClass").written?.check(qualifiedName);
  const onlyLoadBalancers = "may only be used when `type` is 'LoadBalancer'";
  if (type.isNot("LoadBalancer")) ranges.called("spec.LoadBalancerSourceRanges").disallow(onlyLoadBalancers);
  if (changesType) return;
  if (type.isNot("LoadBalancer")) {
    for (const key of ["allocateLoadBalancerNodePorts", "loadBalancerClass"])
      spec.at(key).written?.forbidden(onlyLoadBalancers);
  }
  if (type.is("ExternalName") || (type.is("", "ClusterIP") && spec.at("externalIPs").isUnset)) {
    external.optional?.invalid("may only be set for externally-accessible services");
  }
  if (
    !valueAt(update?.old, "spec", "externalTrafficPolicy") &&
    healthPort.number &&
    (type.isNot("LoadBalancer") || external.isNot("Local"))
  ) {
    healthPort.invalid("may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'");
  }
};

export const validateEndpoints: Validator = (object) => {
  for (const subset of object.at("subsets").items) {
    const lists = [subset.at("addresses"), subset.at("notReadyAddresses")];
    if (lists.every((list) => list.isUnset)) subset.missing("must specify `addresses` or `notReadyAddresses`");
    for (const address of lists.flatMap((list) => list.items)) {
      checkRoutableAddress(address.at("ip"));
      address.at("hostname").optional?.check(dnsLabel);
      address.at("nodeName").written?.check(dnsSubdomain);
    }
    checkPorts(subset.at("ports").items);
  }
};

export const validateEndpointSlice: Validator = (object) => {
  const type = object.at("addressType");
  type.required()?.oneOf("FQDN", "IPv4", "IPv6");
  for (const endpoint of object.at("endpoints").items) {
    for (const address of endpoint.at("addresses").required("must contain at least 1 address")?.items ?? []) {
      if (!type.is("IPv4", "IPv6")) continue;
      if (`IPv${ipVersion(address.text)}` === type.text) checkRoutableAddress(address);
      else if (ipVersion(address.text) === 0) address.check(ipAddress);
      else address.invalid(`must be an ${type.text} address`);
    }
    endpoint.at("hostname").written?.check(dnsLabel);
    endpoint.at("nodeName").written?.check(dnsSubdomain);
  }
  const ports = object.at("ports").items;
  for (const name of repeated(ports.map((port) => port.at("name")))) name.duplicate();
  for (const port of ports) {
    port.at("name").optional?.check(dnsLabel);
    port.at("protocol").written?.oneOf(...PROTOCOLS);
    port.at("appProtocol").written?.check(qualifiedName);
  }
};
