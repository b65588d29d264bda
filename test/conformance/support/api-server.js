// A real etcd and kube-apiserver on loopback, with RBAC. There is no kubelet, and a controller manager only on request.
import { spawn } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request as httpsRequest } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 150_000;

/** Asks again until the answer is truthy, and returns it. */
export async function eventually(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

function launch(folder, program, flags) {
  const logFile = join(folder, `${program}.log`);
  const log = openSync(logFile, "w");
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const child = spawn(program, args, { stdio: ["ignore", log, log] });
  closeSync(log);
  let failure;
  child.on("error", (error) => (failure = error));
  const closed = new Promise((resolve) => child.on("close", resolve)).then(() => {
    failure ??= new Error(`${program} ended:\n${readFileSync(logFile, "utf8").slice(-2000)}`);
  });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  return {
    assertRunning() {
      if (failure) throw failure;
    },
    async stop() {
      process.off("exit", kill);
      kill();
      await closed;
    },
  };
}

/**
 * `kubeconfig` and `kubeconfigFor` give the paths of files: for an administrator, and for a ServiceAccount, which has
 * the rights of its bindings whether it exists or not. `request` resolves to `{status, body}`; `as` is a user name to
 * impersonate, and a PATCH without a `patchType` is a JSON patch when its body is a list, else a merge patch.
 * `controllers` names those that a kube-controller-manager is to run.
 */
export async function startApiServer({ controllers = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "prunecheck-api-server-"));
  const write = (name, content) => {
    writeFileSync(join(folder, name), content, { mode: 0o600 });
    return join(folder, name);
  };
  const [clientPort, peerPort, port] = await freePorts(3);
  const [store, peer] = [clientPort, peerPort].map((number) => `http://127.0.0.1:${number}`);
  const server = `https://127.0.0.1:${port}`;
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const signingKey = write("signing.key", privateKey.export({ type: "pkcs1", format: "pem" }));

  const programs = [
    launch(folder, "etcd", {
      "data-dir": join(folder, "etcd"),
      "listen-client-urls": store,
      "advertise-client-urls": store,
      "listen-peer-urls": peer,
      "initial-advertise-peer-urls": peer,
      "initial-cluster": `default=${peer}`,
      "unsafe-no-fsync": true,
    }),
    launch(folder, "kube-apiserver", {
      "etcd-servers": store,
      "bind-address": "127.0.0.1",
      "advertise-address": "127.0.0.1",
      "secure-port": port,
      "cert-dir": join(folder, "certificates"),
      "token-auth-file": write("tokens.csv", `${token},admin,admin,system:masters\n`),
      "authorization-mode": "RBAC",
      "service-account-issuer": server,
      "service-account-key-file": signingKey,
      "service-account-signing-key-file": signingKey,
      "service-cluster-ip-range": "10.96.0.0/16",
      "endpoint-reconciler-type": "none",
      "allow-privileged": true,
      // It waits for the `default` ServiceAccount, which only the controller manager makes.
      "disable-admission-plugins": "ServiceAccount",
    }),
  ];

  // The server signs its own certificate as it starts.
  const agent = new Agent({ keepAlive: true, maxSockets: 16, rejectUnauthorized: false });

  async function request(method, path, body, options = {}) {
    const { as, patchType = Array.isArray(body) ? "json-patch+json" : "merge-patch+json" } = options;
    const payload = JSON.stringify(body) ?? "";
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": `application/${method === "PATCH" ? patchType : "json"}`,
      "content-length": Buffer.byteLength(payload),
      ...(as && { "impersonate-user": as }),
    };
    const [response] = await once(httpsRequest(server + path, { method, headers, agent }).end(payload), "response");
    const content = await text(response);
    const isJson = response.headers["content-type"]?.includes("json");
    return { status: response.statusCode, body: isJson ? JSON.parse(content) : content };
  }

  function writeKubeconfig(name, namespace, user) {
    const config = {
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name: "test", cluster: { server, "insecure-skip-tls-verify": true } }],
      users: [{ name: "test", user: { token, ...user } }],
      contexts: [{ name: "test", context: { cluster: "test", user: "test", namespace } }],
      "current-context": "test",
    };
    return write(`${name}.kubeconfig`, JSON.stringify(config));
  }

  async function stop() {
    agent.destroy();
    await Promise.all(programs.map((program) => program.stop()));
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    for (const path of ["/readyz", "/api/v1/namespaces/default"]) {
      await eventually("the API server", async () => {
        for (const program of programs) program.assertRunning();
        return (await request("GET", path).catch(() => undefined))?.status === 200;
      });
    }
  } catch (error) {
    await stop();
    throw error;
  }

  const kubeconfig = writeKubeconfig("admin", "default");
  if (controllers.length > 0) {
    const flags = { kubeconfig, controllers: controllers.join(), "leader-elect": false, "secure-port": 0 };
    programs.push(launch(folder, "kube-controller-manager", { ...flags, "kube-api-qps": 200, "kube-api-burst": 400 }));
  }

  return {
    kubeconfig,
    kubeconfigFor: (namespace, serviceAccount) =>
      writeKubeconfig(`${namespace}.${serviceAccount}`, namespace, {
        as: `system:serviceaccount:${namespace}:${serviceAccount}`,
      }),
    request,
    stop,
  };
}
