import type { ApiServer } from "../../cluster/api-server.js";
import type { Caller } from "../../cluster/request.js";
import { type KindInfo, typeKey } from "../../kube/kinds.js";
import type { GroupKind, KubeObject } from "../../kube/object.js";
import { serviceAccountUser } from "../../kube/user.js";
import { getOrCreate, sortedBy, uniqueBy } from "../../support/collections.js";
import { isFields } from "../../support/data.js";
import { digest } from "../../support/digest.js";

/** What `lookup` asks of a cluster: first the kinds of a group, then one object or a list. */
export type Question = { group: string; kind?: undefined } | ObjectQuestion;
export type ObjectQuestion = GroupKind & { namespace?: string; name?: string };

/** A question with the digest of its answer, which is null where nothing was found. */
export type Asked = [question: Question, answer: string | null];

const HELM: Caller = { user: serviceAccountUser("flux-system", "helm-controller") };

/** Includes kinds of which the cluster holds objects but no definition. */
export function kindsOfGroup(cluster: ApiServer, group: string): KindInfo[] {
  const inUse = cluster.view.types().map((type) => cluster.kinds.describe(type));
  const kinds = [...cluster.kinds.all(), ...inUse].filter((kind) => kind.group === group);
  return sortedBy(uniqueBy(kinds, typeKey), typeKey);
}

export async function findObjects(cluster: ApiServer, question: ObjectQuestion): Promise<KubeObject[]> {
  const { group, kind, namespace, name } = question;
  const response = await cluster.request(
    HELM,
    name === undefined
      ? { verb: "list", type: { group, kind }, namespace }
      : { verb: "get", ref: { group, kind, namespace, name } },
  );
  return response.ok ? response.objects : [];
}

export function digestKinds(kinds: KindInfo[]): string | null {
  return kinds.length === 0 ? null : digest(kinds.map(({ kind, namespaced }) => [kind, namespaced]));
}

const contentDigests = new WeakMap<KubeObject, string>();

export function digestObjects(objects: KubeObject[]): string | null {
  const inKeyOrder = (_key: string, value: unknown) =>
    isFields(value) ? Object.fromEntries(sortedBy(Object.entries(value), ([key]) => key)) : value;
  const contents = objects.map((object) =>
    getOrCreate(contentDigests, object, () => digest(JSON.stringify(object, inKeyOrder))),
  );
  return contents.length === 0 ? null : digest(contents);
}

/** Whether this cluster would give a render the same answers that it got before. */
export async function answersHold(asked: readonly Asked[], cluster: ApiServer): Promise<boolean> {
  for (const [question, before] of asked) if ((await answerTo(question, cluster)) !== before) return false;
  return true;
}

export async function answerTo(question: Question, cluster: ApiServer): Promise<Asked[1]> {
  return question.kind === undefined
    ? digestKinds(kindsOfGroup(cluster, question.group))
    : digestObjects(await findObjects(cluster, question));
}
