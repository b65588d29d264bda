// Keep settings that stand on the operator, or on another object than the one that is deleted.
import { configData } from "../kube/config-data.js";
import { type GroupKind, groupOf, isKind, type KubeObject } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { CONFIG_MAP, HELM_RELEASE, NAMESPACE, SECRET } from "../kube/well-known.js";
import { isFields, textAt } from "../support/data.js";
import { type Setting, valuesAt } from "./row.js";

/** What is rendered comes before the values that a release was given. */
const HOLDERS: GroupKind[] = [
  { group: "acid.zalan.do", kind: "OperatorConfiguration" },
  { group: "apps", kind: "Deployment" },
  CONFIG_MAP,
  SECRET,
  HELM_RELEASE,
];

const NAMES = ["metadata.name", "spec.chart.spec.chart", "spec.chartRef.name", "spec.template.spec.containers.*.image"];

/** One setting is spelt `deletionPolicy` in values, `DELETION_POLICY` in the environment and `--deletion-policy`. */
const plain = (key: string) => key.replace(/[-_]/g, "").toLowerCase();

function operatorSetting(cluster: ClusterView, operator: RegExp, key: string): string | undefined {
  for (const object of HOLDERS.flatMap((type) => cluster.list(type))) {
    const names = NAMES.flatMap((path) => valuesAt(object, path));
    if (object.kind !== "OperatorConfiguration" && !names.some((name) => operator.test(String(name)))) continue;
    const isData = isKind(object, CONFIG_MAP) || isKind(object, SECRET);
    const settings = settingsIn(isData ? Object.fromEntries(configData(object)) : object);
    const found = settings.find(([name, value]) => plain(name) === plain(key) && !value.startsWith("$("));
    if (found) return found[1];
  }
  return undefined;
}

function settingsIn(value: unknown): [string, string][] {
  if (Array.isArray(value)) {
    return value.flatMap((item: unknown, index): [string, string][] => {
      const [, flag, given] = /^--([\w-]+)(?:=(.*))?$/.exec(typeof item === "string" ? item : "") ?? [];
      return flag ? [[flag, given ?? String(value[index + 1])]] : settingsIn(item);
    });
  }
  if (!isFields(value)) return [];
  if (typeof value.name === "string" && typeof value.value === "string") return [[value.name, value.value]];
  return Object.entries(value).flatMap(([key, item]): [string, string][] =>
    typeof item === "string" || typeof item === "boolean" ? [[key, String(item)]] : settingsIn(item),
  );
}

export const namespaceAnnotation = ({ metadata }: KubeObject, cluster: ClusterView, key: string): string | undefined =>
  cluster.get({ ...NAMESPACE, name: metadata.namespace ?? "" })?.metadata.annotations?.[key];

const ZALANDO = /postgres-operator/;

export const zalandoSwitchedOff = (key: string): Setting => ({
  text: `the operator's ${key}: false`,
  isOn: (_, { cluster }) => operatorSetting(cluster, ZALANDO, key) === "false",
});

export const ZALANDO_DELETE_PROTECTION: Setting = {
  text: "the operator's delete_annotation_name_key",
  isOn({ metadata: { name, annotations = {} } }, { cluster }) {
    const setting = (key: string) => operatorSetting(cluster, ZALANDO, key);
    if (setting("enable_owner_references") === "true") return false;
    const [nameKey, dateKey] = [setting("delete_annotation_name_key"), setting("delete_annotation_date_key")];
    return Boolean(nameKey && annotations[nameKey] !== name) || Boolean(dateKey && !annotations[dateKey]);
  },
};

const ACK_POLICY = "services.k8s.aws/deletion-policy";

export const ACK_RETAINS: Setting = {
  text: `the annotation ${ACK_POLICY}: retain`,
  isOn(object, { cluster }) {
    const service = groupOf(object.apiVersion).replace(/\W.*/, "");
    const controller = new RegExp(`ack-${service}\\b|\\b${service}-(chart|controller)`);
    const policy =
      object.metadata.annotations?.[ACK_POLICY] ??
      namespaceAnnotation(object, cluster, `${service}.${ACK_POLICY}`) ??
      operatorSetting(cluster, controller, "deletion-policy");
    return policy === "retain";
  },
};

export const AZURE_POLICY = "serviceoperator.azure.com/reconcile-policy";
export const AZURE_KEEPS = ["detach-on-delete", "skip"];

export const AZURE_DETACHES: Setting = {
  text: `the annotation ${AZURE_POLICY}: detach-on-delete`,
  isOn({ metadata }, { cluster }) {
    const operator = /azure-?service-?operator|\baso2?\b/;
    const policy =
      metadata.annotations?.[AZURE_POLICY] ?? operatorSetting(cluster, operator, "DEFAULT_RECONCILE_POLICY");
    return AZURE_KEEPS.includes(policy ?? "");
  },
};

export const BROKER_KEEPS_TOPICS: Setting = {
  text: "the broker's delete.topic.enable: false",
  isOn({ metadata: { namespace, labels } }, { cluster }) {
    const name = labels?.["strimzi.io/cluster"];
    const named = cluster.list({ group: "kafka.strimzi.io", kind: "Kafka" }).filter((it) => it.metadata.name === name);
    const watches = (kafka: KubeObject) =>
      (textAt(kafka, "spec", "entityOperator", "topicOperator", "watchedNamespace") ?? kafka.metadata.namespace) ===
      namespace;
    const [config] = valuesAt(named.find(watches), "spec.kafka.config");
    return isFields(config) && String(config["delete.topic.enable"]) === "false";
  },
};
