import { BlockList, isIP } from "node:net";
import type { Field } from "../field.js";
import {
  cidr,
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  domainPrefixedPath,
  hostPattern,
  ipVersion,
  parseCidr,
  pathSegment,
  portName,
} from "../formats.js";
import { checkPort, checkPortOrName, checkSelector, type Validator } from "./validator.js";

function checkTypedReference(reference: Field): void {
  reference.at("apiGroup").written?.check(dnsSubdomain);
  for (const key of ["kind", "name"]) reference.at(key).required()?.check(pathSegment);
}

function checkBackend(backend: Field): void {
  const { present, none } = backend.members(["service", "resource"]);
  if (none) backend.invalid("resource or service backend is required", { shown: "" });
  if (present.length > 1) backend.invalid("cannot set both resource and service backends", { shown: "" });
  if (backend.at("resource").isPresent) checkTypedReference(backend.at("resource"));
  const service = backend.at("service").written;
  if (!service) return;
  service
    .at("name")
    .required()
    ?.check(backend.minor >= 36 ? dnsLabel : dns1035Label);
  const [name, number] = [service.at("port", "name"), service.at("port", "number")];
  if (name.isSet && number.number) backend.invalid("cannot set both port name & port number", { shown: "" });
  else if (name.isUnset && number.is("", 0)) backend.missing("port name or number is required");
  name.optional?.check(portName);
  if (number.number) checkPort(number);
}

function checkPath(entry: Field): void {
  const [type, path] = [entry.at("pathType"), entry.at("path")];
  if (type.isAbsent) type.missing("pathType must be specified");
  else type.oneOf("Exact", "ImplementationSpecific", "Prefix");
  const isStrict = type.is("Exact", "Prefix");
  if ((isStrict || path.isSet) && !path.text.startsWith("/")) path.invalid("must be an absolute path");
  if (isStrict) {
    for (const part of ["//", "/./", "/../", "%2f", "%2F"])
      if (path.text.includes(part)) path.invalid(`must not contain '${part}'`);
    for (const end of ["/..", "/."]) if (path.text.endsWith(end)) path.invalid(`cannot end with '${end}'`);
  }
  checkBackend(entry.at("backend"));
}

export const validateIngress: Validator = (object, update) => {
  const spec = object.at("spec");
  const [rules, fallback, className] = [spec.at("rules"), spec.at("defaultBackend"), spec.at("ingressClassName")];
  if (rules.isUnset && fallback.isAbsent)
    spec.invalid("either `defaultBackend` or `rules` must be specified", { shown: null });
  if (fallback.isPresent) checkBackend(fallback);
  for (const rule of rules.items) {
    const host = rule.at("host");
    if (ipVersion(host.text) !== 0) host.invalid("must be a DNS name, not an IP address");
    host.optional?.check(hostPattern);
    rule.at("http").written?.at("paths").required()?.items.forEach(checkPath);
  }
  for (const tls of spec.at("tls").items) {
    for (const host of tls.at("hosts").items) host.check(hostPattern);
    tls.at("secretName").optional?.check(dnsSubdomain);
  }
  className.written?.check(dnsSubdomain);
  const annotation = object
    .at("metadata", "annotations", "kubernetes.io/ingress.class")
    .called("annotations.kubernetes.io/ingress.class");
  if (!update && className.isPresent && annotation.isNot(className.value)) {
    annotation.written?.invalid("must match `ingressClassName` when both are specified");
  }
};

export const validateIngressClass: Validator = (object) => {
  object.at("spec", "controller").required()?.check(domainPrefixedPath);
  const parameters = object.at("spec", "parameters").written;
  if (!parameters) return;
  checkTypedReference(parameters);
  const [scope, namespace] = [parameters.at("scope"), parameters.at("namespace")];
  scope.written?.oneOf("Cluster", "Namespace");
  if (scope.is("Namespace")) namespace.required("`parameters.scope` is set to 'Namespace'")?.check(dnsLabel);
  if (scope.is("", "Cluster")) namespace.written?.forbidden("`parameters.scope` is set to 'Cluster'");
};

function checkIpBlock(block: Field): void {
  block.at("cidr").required()?.check(cidr);
  const whole = parseCidr(block.at("cidr").text);
  for (const exception of block.at("except").items) {
    exception.check(cidr);
    const part = parseCidr(exception.text);
    if (!whole || !part || !isIP(whole.address) || !isIP(part.address)) continue;
    const range = new BlockList();
    range.addSubnet(whole.address, whole.length, whole.family);
    if (part.family !== whole.family || part.length <= whole.length || !range.check(part.address, part.family)) {
      exception.invalid("must be a strict subset of `cidr`");
    }
  }
}

function checkPeer(peer: Field): void {
  const { present, none } = peer.members(["podSelector", "namespaceSelector", "ipBlock"]);
  if (none) peer.missing("must specify a peer");
  checkSelector(peer.at("podSelector"));
  checkSelector(peer.at("namespaceSelector"));
  if (!peer.at("ipBlock").isPresent) return;
  checkIpBlock(peer.at("ipBlock"));
  if (present.length > 1) peer.forbidden("may not specify both ipBlock and another peer");
}

function checkPolicyPort(entry: Field): void {
  const [port, end] = [entry.at("port"), entry.at("endPort")];
  entry.at("protocol").written?.oneOf("TCP", "UDP", "SCTP");
  if (port.isPresent) checkPortOrName(port);
  if (!end.isPresent) return;
  checkPort(end);
  if (port.isAbsent) end.invalid("may not be specified when `port` is not specified");
  else if (port.text) end.invalid("may not be specified when `port` is non-numeric");
  else end.atLeast(port.number ?? 0, "must be greater than or equal to `port`");
}

export const validateNetworkPolicy: Validator = (object) => {
  const spec = object.at("spec");
  checkSelector(spec.at("podSelector"));
  for (const rule of [...spec.at("ingress").items, ...spec.at("egress").items]) {
    rule.at("ports").items.forEach(checkPolicyPort);
    [...rule.at("from").items, ...rule.at("to").items].forEach(checkPeer);
  }
  const types = spec.at("policyTypes");
  if (types.items.length > 2) types.invalid("may not specify more than two policyTypes");
  for (const type of types.items) type.oneOf("Ingress", "Egress");
};
