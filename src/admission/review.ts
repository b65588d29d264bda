import { isKind, type KubeObject, versionOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { NAMESPACE, SECRET } from "../kube/well-known.js";
import type { Fields } from "../support/data.js";
import { notRendered } from "../expressions/logic.js";
import { INCOMPLETE, type PartialFields, Unknown } from "../expressions/unknown.js";
import { liveForm, namespaceLabels, onlyLive } from "./live-form.js";
import type { AdmissionRequest } from "./request.js";

/** One thing that may object to a request: a rule, a binding, a webhook. */
export interface Guard {
  /** As a sentence names it. */
  name: string;
  policy?: KubeObject;
  /** The message of a denial, or nothing. Throws `Undecided`. */
  objection: () => string | undefined;
}

const USER_DETAILS = { uid: new Unknown(onlyLive("the user's uid")), extra: new Unknown(onlyLive("the user's token")) };
const OPTIONS = { CREATE: "CreateOptions", UPDATE: "UpdateOptions", DELETE: "DeleteOptions" };

/** A request as the API server presents it to policies. */
export class Review {
  /** The new object, or the old one on DELETE. */
  readonly subject: KubeObject;
  readonly version: string;
  readonly isNamespace: boolean;
  /** Messages about a Secret stay as the policy wrote them, with no value filled in. */
  readonly isSecret: boolean;
  /** `request.name`. */
  readonly name: string;
  /** `request.namespace`, which for a Namespace is its own name. */
  readonly namespace: string;

  constructor(
    readonly request: AdmissionRequest,
    readonly cluster: ClusterView,
    readonly kubeVersion = "latest",
  ) {
    const { ref } = request;
    this.subject = (request.object ?? request.oldObject) as KubeObject;
    this.version = versionOf(this.subject.apiVersion);
    this.isNamespace = isKind(ref, NAMESPACE);
    this.isSecret = isKind(ref, SECRET);
    this.name = request.collection ? "" : ref.name;
    this.namespace = this.isNamespace ? ref.name : (ref.namespace ?? "");
  }

  get object(): Fields | null {
    return this.request.object && liveForm(this.request.object, this.cluster);
  }

  get oldObject(): Fields | null {
    return this.request.oldObject && liveForm(this.request.oldObject, this.cluster);
  }

  /** The labels of the request's namespace. Of one that was not rendered, only the name is known. */
  get namespaceLabels(): PartialFields {
    if (this.namespace === "") return {};
    const namespace = this.isNamespace ? this.subject : this.cluster.get({ ...NAMESPACE, name: this.namespace });
    if (namespace) return namespaceLabels(namespace);
    return { ...namespaceLabels({ metadata: { name: this.namespace } }), [INCOMPLETE]: this.missingNamespace };
  }

  get namespaceObject(): PartialFields | null {
    if (this.namespace === "" || this.isNamespace) return null;
    const namespace = this.cluster.get({ ...NAMESPACE, name: this.namespace });
    if (namespace) return liveForm(namespace, this.cluster);
    const metadata = { name: this.namespace, labels: this.namespaceLabels, [INCOMPLETE]: this.missingNamespace };
    return { metadata, [INCOMPLETE]: this.missingNamespace };
  }

  /** `request` without the two objects. As in JSON from Go, an empty name or namespace is left out. */
  get attributes(): Fields {
    const { operation, resource, user, dryRun = false } = this.request;
    const kind = { group: resource.group, version: this.version, kind: resource.kind };
    const plural = { group: resource.group, version: this.version, resource: resource.plural };
    const options = { apiVersion: "meta.k8s.io/v1", kind: OPTIONS[operation] };
    return {
      uid: new Unknown(onlyLive("the request's uid")),
      kind,
      requestKind: kind,
      resource: plural,
      requestResource: plural,
      ...(this.name && { name: this.name }),
      ...(this.namespace && { namespace: this.namespace }),
      operation,
      userInfo: { username: user.username, groups: user.groups, ...USER_DETAILS },
      dryRun,
      options: { ...options, [INCOMPLETE]: () => onlyLive("the request's options") },
    };
  }

  private readonly missingNamespace = () => notRendered(`Namespace "${this.namespace}"`).message;
}

/** `Kind "namespace/name"` */
export function named({ kind, metadata: { namespace, name } }: KubeObject): string {
  return `${kind} "${namespace ? `${namespace}/` : ""}${name}"`;
}
