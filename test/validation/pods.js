// Pods on both sides of the Pod Security Standards.
import { mergeFields } from "../../src/support/data.js";

const context = (securityContext) => ({ securityContext });
const container = (name) => ({
  name,
  image: "app:1",
  ...context({ allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } }),
});

export const RESTRICTED_POD = {
  metadata: {},
  spec: {
    containers: [container("web")],
    ...context({ runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } }),
  },
};

const OF_EITHER = [
  ...[true, false, undefined].map((runAsNonRoot) => ({ runAsNonRoot })),
  ...[0, 1000].map((runAsUser) => ({ runAsUser })),
  ...["Unconfined", "RuntimeDefault"].flatMap((type) => [{ seccompProfile: { type } }, { appArmorProfile: { type } }]),
  { seccompProfile: undefined },
  ...[{ type: "spc_t" }, { type: "container_engine_t" }, { user: "root" }, { role: "r" }, { level: "s0" }].map(
    (seLinuxOptions) => ({ seLinuxOptions }),
  ),
].map(context);

const OF_CONTAINER = [
  ...OF_EITHER,
  ...[
    undefined,
    { privileged: true, allowPrivilegeEscalation: undefined },
    { privileged: false },
    { allowPrivilegeEscalation: true },
    { capabilities: { drop: ["all"] } },
    ...[["NET_ADMIN", "CHOWN"], ["NET_BIND_SERVICE"], ["SETUID"]].map((add) => ({ capabilities: { add } })),
  ].map(context),
  ...[0, 8080].map((hostPort) => ({ ports: [{ containerPort: 8080, hostPort }] })),
];

const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/web";

const OF_POD = [
  ...[
    ...OF_EITHER,
    ...["hostNetwork", "hostPID", "hostIPC"].map((field) => ({ [field]: true })),
    { hostUsers: false },
    ...["net.core.somaxconn", "net.ipv4.tcp_rmem", "net.ipv4.tcp_keepalive_time", "net.ipv4.tcp_syncookies"].map(
      (name) => context({ sysctls: [{ name, value: "1" }] }),
    ),
    ...[{ hostPath: { path: "/" } }, { nfs: { server: "a", path: "/" } }, { emptyDir: {} }, {}].map((source) => ({
      volumes: [{ name: "data", ...source }],
    })),
  ].map((spec) => ({ spec })),
  ...["unconfined", "runtime/default"].flatMap((profile) =>
    [APP_ARMOR, "seccomp.security.alpha.kubernetes.io/pod"].map((key) => ({
      metadata: { annotations: { [key]: profile } },
    })),
  ),
];

export function randomPod(random) {
  const varied = (base, changes) =>
    Array.from({ length: random.below(3) }, () => random.pick(changes)).reduce(mergeFields, base);
  const probed = random.chance(0.1) ? { livenessProbe: { tcpSocket: { port: 80, host: "192.0.2.1" } } } : {};
  const containers = [varied({ ...container("web"), ...probed }, OF_CONTAINER)];
  const initContainers = random.chance(0.3) ? [varied(container("setup"), OF_CONTAINER)] : [];
  return varied(mergeFields(RESTRICTED_POD, { spec: { containers, initContainers } }), OF_POD);
}
