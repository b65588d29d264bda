// Hooks as people write them, right and wrong. The release drops the guarded units `dns` and `proxy`, and keeps `web`.
// A case is a script, or a script and the options of `hookObjects`. None has an expected answer: the cluster gives it.
import { earlyHook } from "../../support/hook.js";
import { configMap, secret } from "../../support/manifests.js";
import { scratchFolder } from "../../support/repository.js";

const LABEL = "example.org/guarded";
const UNGUARD = `kubectl label ks dns proxy ${LABEL}-`;
const REMOVE = "kubectl delete ks dns proxy";
const JSON_PATCH = `'[{"op":"remove","path":"/metadata/labels/example.org~1guarded"}]'`;
const MERGE_PATCH = `'{"metadata":{"labels":{"${LABEL}":null}}}'`;
const early = { annotations: earlyHook() };
const verbs = (list) => ({ rule: { verbs: list.split(" ") } });

function mounted(source) {
  const mountPath = scratchFolder();
  return { mountPath, volumeMounts: [{ name: "files", mountPath }], volumes: [{ name: "files", ...source }] };
}

function scriptInConfigMap() {
  const { mountPath, volumeMounts, volumes } = mounted({ configMap: { name: "scripts", defaultMode: 0o555 } });
  const data = {
    "lib.sh": `retire() { kubectl label ks "$1" ${LABEL}- && kubectl delete ks "$1"; }\n`,
    "run.sh": 'set -eu\nsource "$(dirname "$0")/lib.sh"\nfor unit; do retire "$unit"; done\n',
  };
  const container = { command: ["bash", `${mountPath}/run.sh`, "dns", "proxy"], volumeMounts };
  return ["", { container, pod: { volumes }, objects: [configMap("scripts", { ...early, data })] }];
}

function listFromInitContainer() {
  const { mountPath, volumeMounts, volumes } = mounted({ emptyDir: {} });
  const command = ["sh", "-c", `kubectl get ks -l tier=base -o name > ${mountPath}/units`];
  const pod = { volumes, initContainers: [{ name: "find", image: "tools", command, volumeMounts }] };
  return [`kubectl label $(cat ${mountPath}/units) ${LABEL}-`, { container: { volumeMounts }, pod }];
}

export const upgradeCases = () => ({
  "label-then-delete": `set -e\n${UNGUARD}\n${REMOVE}`,
  "one-of-two": `kubectl label kustomization/dns ${LABEL}-`,
  "wrong-order": `set -e\n${REMOVE}\n${UNGUARD}`,
  "denial-ignored": `${REMOVE} || echo "already gone"`,
  "label-set-to-false": `kubectl label ks dns proxy ${LABEL}=false --overwrite`,
  "no-overwrite": `kubectl label ks dns proxy ${LABEL}=false`,
  "annotation-for-label": `kubectl annotate ks dns proxy ${LABEL}-`,
  "keep-annotation": "kubectl annotate ks -l tier=base helm.sh/resource-policy=keep",
  "server-dry-run": `${UNGUARD} --dry-run=server`,
  "json-patch-twice": `set -e\nfor unit in dns proxy dns; do kubectl patch ks $unit --type=json -p ${JSON_PATCH}; done`,
  "merge-patch": `kubectl patch ks dns proxy --type merge -p ${MERGE_PATCH} && ${REMOVE} --wait=false`,
  "strategic-patch": `kubectl patch ks dns proxy -p ${MERGE_PATCH}`,
  "jq-and-xargs": `set -euo pipefail
kubectl get ks -o json | jq -r '.items[] | select(.metadata.labels.tier == "base") | .metadata.name' |
  xargs -r -I{} sh -c 'kubectl label ks {} ${LABEL}- && kubectl delete ks {}'`,
  "jq-and-replace": `kubectl get ks dns -o json | jq 'del(.metadata.labels["${LABEL}"])' | kubectl replace -f -`,
  "jsonpath-loop": `kubectl get ks -o jsonpath='{range .items[*]}{.metadata.name} {.metadata.labels.tier}{"\\n"}{end}' |
  while read -r name tier; do [ "$tier" = base ] || continue; kubectl label ks "$name" ${LABEL}-; done`,
  "table-and-awk": `kubectl get ks --no-headers | awk '$1 != "web" {print $1}' | xargs -n1 -I% kubectl label ks % ${LABEL}-`,
  "retry-wrapper": `retry() { local n=0; until "$@"; do n=$((n + 1)); [ $n -lt 2 ] || return 1; sleep 0.1; done; }
set -e\nretry ${UNGUARD}\nretry ${REMOVE}\nretry kubectl get ks gone`,
  "array-command": `k=(kubectl --request-timeout=30s); units=(dns proxy old)
for unit in "\${units[@]}"; do
  if "\${k[@]}" get ks "$unit" &>/dev/null; then "\${k[@]}" label ks "$unit" ${LABEL}-; fi
done`,
  "exit-trap": `trap '${UNGUARD}' EXIT\nkubectl get ks web`,
  "background-jobs": `for unit in dns proxy; do kubectl label ks $unit ${LABEL}- & done; wait\n${REMOVE}`,
  "wait-for-deletion": `set -e\n${UNGUARD}\n${REMOVE} --wait=false\nkubectl wait --for=delete ks/dns ks/proxy --timeout=30s`,
  "unset-variable": `set -u\n${UNGUARD} -n "$NAMESPACE"`,
  "selector-too-wide": `kubectl label ks --all ${LABEL}- && kubectl delete ks -l 'tier in (base,apps)'`,
  "flux-cli": [
    `set -e\n${UNGUARD}\nflux -n "$NS" suspend ks dns\nflux -n "$NS" delete ks dns --silent`,
    { container: { env: [{ name: "NS", valueFrom: { fieldRef: { fieldPath: "metadata.namespace" } } }] } },
  ],
  "other-namespace": `${UNGUARD} -n default`,
  "no-get-right": [UNGUARD, verbs("patch delete")],
  "no-list-right": [`kubectl label ks -l tier=base ${LABEL}-`, verbs("get patch delete")],
  "no-watch-right": [`${UNGUARD} && ${REMOVE} --timeout=20s`, verbs("get patch delete")],
  "resource-names": [`${UNGUARD} || true`, { rule: { resourceNames: ["proxy"] } }],
  "account-comes-later": [UNGUARD, { accessEvent: null }],
  "post-upgrade": [UNGUARD, { event: "post-upgrade" }],
  "second-attempt": [`${REMOVE}; status=$?; ${UNGUARD}; exit $status`, { job: { backoffLimit: 1 } }],
  "no-shell": [
    "",
    {
      container: {
        command: ["kubectl", "label", "ks", "-l", "$(SELECTOR)", "$(UNIT_label)-"],
        envFrom: [{ prefix: "UNIT_", configMapRef: { name: "settings" } }],
        env: [{ name: "SELECTOR", valueFrom: { secretKeyRef: { name: "settings", key: "selector" } } }],
      },
      objects: [
        configMap("settings", { ...early, data: { label: LABEL } }),
        secret("settings", { selector: "tier=base" }, early),
      ],
    },
  ],
  "script-in-configmap": scriptInConfigMap(),
  "init-container": listFromInitContainer(),
});
