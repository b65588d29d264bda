import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  serviceAccountUser
} from "./chunk-TJ73TSVN.js";
import {
  typeKey
} from "./chunk-DLRS737V.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  getOrCreate,
  groupBy,
  sortedBy,
  uniqueBy
} from "./chunk-KYHRI3RB.js";
import {
  isFields
} from "./chunk-BVYZP7JV.js";

// src/render/helm/capabilities.ts
var PLAIN = /^[\w.-]*$/;
var groupVersion = (group, version) => group ? `${group}/${version}` : version;
function servedKinds(kinds) {
  const plain = ({ group, kind, plural, versions }) => PLAIN.test([group, kind, plural, ...versions].join(""));
  return kinds.all().filter((kind) => kind.origin !== "assumed" && plain(kind));
}
var lists = /* @__PURE__ */ new WeakMap();
function visibleApiVersions(kinds, asked) {
  if (asked.length === 0) return [];
  const all = getOrCreate(lists, kinds, () => {
    const names = servedKinds(kinds).flatMap(
      ({ group, kind, versions }) => versions.flatMap((version) => [groupVersion(group, version), `${groupVersion(group, version)}/${kind}`])
    );
    return [...new Set(names)].sort();
  });
  return asked === "any" ? all : all.filter((name) => asked.includes(name));
}
function discoveryDocument(kinds, core) {
  const served = servedKinds(kinds).filter(({ group }) => group === "" === core);
  const items = Array.from(groupBy(served, ({ group }) => group).entries(), ([group, members]) => ({
    metadata: { name: group },
    versions: [...new Set(members.flatMap(({ versions }) => versions))].map((version) => ({
      version,
      freshness: "Current",
      resources: members.filter(({ versions }) => versions.includes(version)).map(({ kind, plural, namespaced }) => ({
        resource: plural,
        responseKind: { group, version, kind },
        scope: namespaced ? "Namespaced" : "Cluster",
        verbs: ["get", "list"]
      }))
    }))
  }));
  return { apiVersion: "apidiscovery.k8s.io/v2", kind: "APIGroupDiscoveryList", items };
}
function fullKubeVersion(version) {
  return version.replace(/^v?/, "v").replace(/^v\d+\.\d+(?![.\d])/, "$&.0");
}

// src/render/helm/questions.ts
var HELM = { user: serviceAccountUser("flux-system", "helm-controller") };
function kindsOfGroup(cluster, group) {
  const inUse = cluster.view.types().map((type) => cluster.kinds.describe(type));
  const kinds = [...cluster.kinds.all(), ...inUse].filter((kind) => kind.group === group);
  return sortedBy(uniqueBy(kinds, typeKey), typeKey);
}
async function findObjects(cluster, question) {
  const { group, kind, namespace, name } = question;
  const response = await cluster.request(
    HELM,
    name === void 0 ? { verb: "list", type: { group, kind }, namespace } : { verb: "get", ref: { group, kind, namespace, name } }
  );
  return response.ok ? response.objects : [];
}
function digestKinds(kinds) {
  return kinds.length === 0 ? null : digest(kinds.map(({ kind, namespaced }) => [kind, namespaced]));
}
var contentDigests = /* @__PURE__ */ new WeakMap();
function digestObjects(objects) {
  const inKeyOrder = (_key, value) => isFields(value) ? Object.fromEntries(sortedBy(Object.entries(value), ([key]) => key)) : value;
  const contents = objects.map(
    (object) => getOrCreate(contentDigests, object, () => digest(JSON.stringify(object, inKeyOrder)))
  );
  return contents.length === 0 ? null : digest(contents);
}
async function answersHold(asked, cluster) {
  for (const [question, before] of asked) if (await answerTo(question, cluster) !== before) return false;
  return true;
}
async function answerTo(question, cluster) {
  return question.kind === void 0 ? digestKinds(kindsOfGroup(cluster, question.group)) : digestObjects(await findObjects(cluster, question));
}

export {
  groupVersion,
  visibleApiVersions,
  discoveryDocument,
  fullKubeVersion,
  kindsOfGroup,
  findObjects,
  digestKinds,
  digestObjects,
  answersHold,
  answerTo
};
