import { posix } from "node:path";
import { configData } from "../kube/config-data.js";
import { type GroupKind, type KubeObject, type ObjectRef } from "../kube/object.js";
import { placeholder } from "../kube/placeholder.js";
import { CONFIG_MAP, SECRET, SERVICE_ACCOUNT } from "../kube/well-known.js";
import { type Fields, fieldsAt, flagAt, isFields, listAt, textAt, valueAt } from "../support/data.js";
import { MAX_VALUE_LENGTH } from "./limits.js";
import { NotSimulated } from "./program.js";
import type { Trace } from "./trace.js";

export const SERVICE_ACCOUNT_FOLDER = "/var/run/secrets/kubernetes.io/serviceaccount";

/** The kubelet would never start the Pod. */
export class CannotStart extends Error {}

export interface Pod {
  namespace: string;
  name: string;
  serviceAccount: string;
  metadata: Fields;
  spec: Fields;
}

/** By path inside the volume. */
export type VolumeFiles = Map<string, string>;

/** What the kubelet fetches for a Pod: its ServiceAccount, variables and volumes. */
export class PodInputs {
  constructor(
    private readonly pod: Pod,
    private readonly trace: Trace,
    private readonly arrivesLater: (ref: ObjectRef) => boolean,
  ) {}

  /** The files of the ServiceAccount's volume, unless the Pod goes without. */
  serviceAccountFiles(): VolumeFiles | undefined {
    const { serviceAccount, namespace, spec } = this.pod;
    const account = this.fetch(SERVICE_ACCOUNT, serviceAccount, serviceAccount === "default");
    if ((spec.automountServiceAccountToken ?? account?.automountServiceAccountToken) === false) return undefined;
    return new Map(Object.entries({ namespace, token: placeholder("token"), "ca.crt": placeholder("ca.crt") }));
  }

  environment(container: unknown): Map<string, string> {
    const variables = new Map([
      ["KUBERNETES_SERVICE_HOST", "kubernetes.default.svc"],
      ["KUBERNETES_SERVICE_PORT", "443"],
    ]);
    for (const source of listAt(container, "envFrom")) {
      const { secretRef, configMapRef } = fieldsAt(source);
      for (const [key, value] of this.entries(secretRef ? SECRET : CONFIG_MAP, secretRef ?? configMapRef) ?? []) {
        variables.set((textAt(source, "prefix") ?? "") + key, value);
      }
    }
    for (const entry of listAt(container, "env")) {
      const source = valueAt(entry, "valueFrom");
      const value = isFields(source) ? this.valueFrom(source) : expand(textAt(entry, "value") ?? "", variables);
      if (value !== undefined) variables.set(textAt(entry, "name") ?? "", value);
    }
    return variables;
  }

  /** Undefined for a volume whose content is out of sight, such as a claim. */
  volumeFiles(volume: unknown): VolumeFiles | undefined {
    const { name, emptyDir, projected, ...source } = fieldsAt(volume);
    if (projected) return new Map(listAt(projected, "sources").flatMap((part) => [...(this.project(part) ?? [])]));
    return Object.keys(source).length === 0 ? new Map() : this.project(source);
  }

  private project(source: unknown): VolumeFiles | undefined {
    const { configMap, secret, downwardAPI, serviceAccountToken } = fieldsAt(source);
    if (serviceAccountToken) return new Map([[pathOf(serviceAccountToken), placeholder("token")]]);
    if (downwardAPI) return new Map(listAt(downwardAPI, "items").map((item) => [pathOf(item), this.field(item)]));
    if (!configMap && !secret) return undefined;
    const [type, reference] = secret ? [SECRET, secret] : [CONFIG_MAP, configMap];
    const items = listAt(reference, "items");
    if (items.length === 0) return this.entries(type, reference) ?? new Map();
    return new Map(
      items.flatMap((item) => {
        const value = this.entry(type, reference, textAt(item, "key"));
        return value === undefined ? [] : [[pathOf(item), value]];
      }),
    );
  }

  private valueFrom(source: Fields): string | undefined {
    const reference = source.secretKeyRef ?? source.configMapKeyRef;
    if (!reference) return this.field(source);
    return this.entry(source.secretKeyRef ? SECRET : CONFIG_MAP, reference, textAt(reference, "key"));
  }

  private field(source: unknown): string {
    const path = textAt(source, "fieldRef", "fieldPath") ?? "";
    const [, map, key] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(path) ?? [];
    if (map && key) return textAt(this.pod.metadata, map, key) ?? "";
    if (path === "metadata.namespace") return this.pod.namespace;
    if (path === "metadata.name") return this.pod.name;
    return path === "spec.serviceAccountName" ? this.pod.serviceAccount : placeholder(path);
  }

  private entry(type: GroupKind, reference: unknown, key = ""): string | undefined {
    const entries = this.entries(type, reference);
    if (!entries || entries.has(key) || flagAt(reference, "optional")) return entries?.get(key);
    // Controllers fill in Secrets that are rendered empty, such as a ServiceAccount's token.
    const problem = `${type.kind} "${nameOf(reference)}" has no key "${key}"`;
    throw entries.size === 0 ? new NotSimulated(`${problem} in Git`) : new CannotStart(problem);
  }

  private entries(type: GroupKind, reference: unknown): Map<string, string> | undefined {
    const name = nameOf(reference);
    if (type === CONFIG_MAP && name === "kube-root-ca.crt") return new Map([["ca.crt", placeholder("ca.crt")]]);
    const object = this.fetch(type, name, flagAt(reference, "optional"));
    if (!object) {
      this.trace.guess ??= { reason: `the optional ${type.kind} "${name}" is not in Git, but may be in the cluster` };
      return undefined;
    }
    this.trace.secrets.addSecrets([object]);
    return configData(object);
  }

  private fetch(type: GroupKind, name: string, optional: boolean): KubeObject | undefined {
    const ref = { ...type, namespace: this.pod.namespace, name };
    const object = this.trace.cluster.view.get(ref);
    if (object || optional) return object;
    const subject = `its ${type.kind} "${ref.namespace}/${name}"`;
    if (this.arrivesLater(ref)) {
      throw new CannotStart(`${subject} does not exist yet; the release creates it only after this hook`);
    }
    throw new NotSimulated(`${subject} is not in Git; if the cluster has it, add it to "existing"`);
  }
}

const nameOf = (reference: unknown) => textAt(reference, "name") ?? textAt(reference, "secretName") ?? "";
const pathOf = (item: unknown) => posix.normalize(textAt(item, "path") ?? "");

/** The kubelet's own substitution: `$(NAME)` of a defined variable, and `$$` for `$`. */
export function expand(text: string, variables: Map<string, string>): string {
  let length = text.length;
  return text.replace(/\$\$|\$\(([^)]{0,1000})\)/g, (match, name?: string) => {
    const value = name === undefined ? "$" : (variables.get(name) ?? match);
    length += value.length - match.length;
    if (length > MAX_VALUE_LENGTH) throw new NotSimulated(`a value grows beyond ${MAX_VALUE_LENGTH} characters`);
    return value;
  });
}
