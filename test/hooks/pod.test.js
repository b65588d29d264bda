import { describe, expect, test } from "vitest";
import { placeholder } from "../../src/kube/placeholder.js";
import { REMOVE, UNGUARD } from "../support/hook.js";
import { configMap, secret } from "../support/manifests.js";
import { dns, EVERYTHING, outcomeOf, runHook, transcript } from "./support.js";

const settings = configMap("system/settings", { data: { UNIT: "dns", "run.sh": `#!/bin/bash\n${UNGUARD}\n` } });
const login = secret("system/login", { PASSWORD: "correct-horse-battery" });
const objects = [dns, settings, login];
const step = (name, script, fields) => ({ name, image: "tools", command: ["sh", "-c", script], ...fields });
const mounting = (source, mount, container) => ({
  objects,
  pod: { volumes: [{ name: "files", ...source }] },
  container: { volumeMounts: [{ name: "files", mountPath: "/files", ...mount }], ...container },
});

describe("variables", () => {
  test("come from env and envFrom, and env wins", async () => {
    const container = {
      envFrom: [{ configMapRef: { name: "settings" } }, { prefix: "DB_", secretRef: { name: "login" } }],
      env: [
        { name: "COPY", valueFrom: { configMapKeyRef: { name: "settings", key: "UNIT" } } },
        { name: "UNIT", value: "$(UNIT)-2 $(LATER) $$(COPY)" },
        { name: "LATER", valueFrom: { fieldRef: { fieldPath: "metadata.namespace" } } },
        { name: "MAYBE", valueFrom: { secretKeyRef: { name: "login", key: "none", optional: true } } },
      ],
    };
    expect(await transcript('echo "$COPY|$UNIT|$LATER|$DB_PASSWORD|${MAYBE-unset}"', { objects, container })).toBe(
      "dns|dns-2 $(LATER) $(COPY)|system|correct-horse-battery|unset\n",
    );
  });

  test("are put into the arguments without a shell", async () => {
    const command = UNGUARD.replace("dns", "$(UNIT)").split(" ");
    const container = { command, envFrom: [{ configMapRef: { name: "settings" } }] };
    expect(await outcomeOf("", { objects, container })).toEqual({ result: "succeeded", dns: "unguarded" });
  });

  test("a missing key keeps the Pod from starting", async () => {
    const env = [{ name: "A", valueFrom: { configMapKeyRef: { name: "settings", key: "unit" } } }];
    expect(await outcomeOf(UNGUARD, { objects, container: { env } })).toEqual({
      result: "failed",
      reason: 'ConfigMap "settings" has no key "unit"',
      dns: "guarded",
    });
  });

  test.for([
    [true, "failed", "does not exist yet; the release creates it only after this hook"],
    [false, "unknown", 'is not in Git; if the cluster has it, add it to "existing"'],
  ])("a missing ConfigMap that the release makes later (%s) gives %s", async ([later, result, reason]) => {
    const container = { envFrom: [{ configMapRef: { name: "new" } }] };
    expect(await outcomeOf(UNGUARD, { container, arrivesLater: () => later })).toEqual({
      result,
      reason: `its ConfigMap "system/new" ${reason}`,
      dns: "guarded",
    });
  });

  test("an unknown value matters only if it decides about a write", async () => {
    const container = { env: [{ name: "MODE", value: placeholder("mode") }] };
    expect((await runHook(`echo $MODE; ${UNGUARD}`, { container })).result).toBe("succeeded");
    expect((await runHook(`[ $MODE = off ] || ${UNGUARD}`, { container })).result).toBe("unknown");
    expect((await runHook(`if [ $MODE = on ]; then ${UNGUARD}; fi`, { container })).result).toBe("unknown");
  });
});

describe("volumes", () => {
  const scripts = { configMap: { name: "settings", defaultMode: 0o555 } };
  test.for([
    ["run by a shell", mounting(scripts, {}, { command: ["bash", "/files/run.sh"] })],
    ["run directly", mounting(scripts, {}, { command: ["./run.sh"], workingDir: "/files" })],
    ["mounted alone", mounting(scripts, { mountPath: "/opt/job", subPath: "run.sh" }, { command: ["/opt/job"] })],
    [
      "projected",
      mounting(
        { projected: { defaultMode: 0o555, sources: [{ configMap: { name: "settings" } }] } },
        {},
        { command: ["/files/run.sh"] },
      ),
    ],
    [
      "renamed",
      mounting(
        { configMap: { name: "settings", items: [{ key: "run.sh", path: "a/b", mode: 0o555 }] } },
        {},
        { command: ["/files/a/b"] },
      ),
    ],
    [
      "sourced under a read-only root",
      mounting(
        scripts,
        {},
        { command: ["sh", "-c", ". /files/run.sh"], securityContext: { readOnlyRootFilesystem: true } },
      ),
    ],
  ])("a script from a ConfigMap is followed when %s", async ([, options]) => {
    expect(await outcomeOf("", options)).toEqual({ result: "succeeded", dns: "unguarded" });
  });

  test("the ServiceAccount's namespace can be read", async () => {
    expect(await transcript("cat /var/run/secrets/kubernetes.io/serviceaccount/namespace")).toBe("system");
  });

  test("kubectl fails without the token", async () => {
    const { result, reason } = await runHook(UNGUARD, { pod: { automountServiceAccountToken: false } });
    expect([result, reason]).toEqual(["failed", expect.stringContaining("token is not mounted")]);
  });

  test("a read-only root needs a volume for what the script writes", async () => {
    const container = { securityContext: { readOnlyRootFilesystem: true } };
    const script = "kubectl get ks >/files/list 2>/dev/null";
    expect((await runHook(script, mounting({ emptyDir: {} }, {}, container))).result).toBe("succeeded");
    expect((await runHook(script, { container })).reason).toBe(
      "it writes /files/list, but has readOnlyRootFilesystem and no volume there",
    );
  });
});

describe("containers", () => {
  test("init containers run first and hand files on", async () => {
    const options = mounting({ emptyDir: {} });
    options.pod.initContainers = [step("prepare", `${UNGUARD} -o name >/files/unit`, options.container)];
    expect(await outcomeOf('kubectl delete "$(cat /files/unit)"', options)).toEqual({
      result: "succeeded",
      dns: "gone",
    });
  });

  test("nothing runs after an init container that fails", async () => {
    expect(await outcomeOf(UNGUARD, { pod: { initContainers: [step("check", "echo not today; exit 3")] } })).toEqual({
      result: "failed",
      reason: "it exits with status 3 after printing: not today",
      dns: "guarded",
    });
  });

  test.for([
    ["registry.k8s.io/kubectl:v1.34.0", "succeeded"],
    ["images.example.org/migrate:1", "unknown"],
  ])("the entry point of %s gives %s", async ([image, result]) => {
    const container = { image, command: undefined, args: UNGUARD.split(" ").slice(1) };
    expect((await runHook("", { container })).result).toBe(result);
  });

  test.for([
    [0, "failed", "unguarded"],
    [1, "succeeded", "gone"],
  ])("with backoffLimit %i, a script that works the second time has %s", async ([backoffLimit, result, state]) => {
    const script = `${REMOVE} || { ${UNGUARD}; exit 1; }`;
    expect(await outcomeOf(script, { job: { backoffLimit } })).toMatchObject({ result, dns: state });
  });

  test("a Job that waits beyond its deadline fails", async () => {
    const { result, reason } = await runHook(`until ${REMOVE}; do sleep 10; done`, {
      job: { activeDeadlineSeconds: 60 },
    });
    expect([result, reason]).toEqual(["failed", expect.stringMatching(/deadline of 60 s, after: .*it is guarded/)]);
  });
});

describe("the record", () => {
  test("ties each request to its line, through wrappers", async () => {
    const { calls } = await runHook('k() { kubectl "$@"; }\nunit=dns\n  k get ks $unit\nk delete ks $unit');
    expect(calls.map(({ request, response, command, source }) => [request.verb, response.ok, command, source])).toEqual(
      [
        ["get", true, "kubectl get ks dns", "k get ks $unit"],
        ["delete", false, "kubectl delete ks dns", "k delete ks $unit"],
      ],
    );
  });

  test.for([
    'kubectl get ks "$PASSWORD"',
    'kubectl get ks "${PASSWORD#*-}"',
    'kubectl label ks dns "a=$(kubectl get secret login -o jsonpath={.data.PASSWORD}) x"',
    "echo $PASSWORD | rev; exit 1",
    "$PASSWORD",
    'jq -n ".a | $PASSWORD"',
  ])("holds no Secret value after %s", async (script) => {
    const container = { envFrom: [{ secretRef: { name: "login" } }] };
    const { result, reason, place, calls } = await runHook(script, { objects, container, rule: EVERYTHING });
    expect(result).not.toBe("succeeded");
    expect(
      JSON.stringify([
        reason,
        place,
        calls.map(({ command, request, response }) => [command, request.ref, response.message]),
      ]),
    ).not.toMatch(/correct|horse|esroh|Y29ycm/);
  });
});

test.each([
  [["/scripts/run.sh"], undefined, "failed"],
  [["bash", "-c", "/scripts/run.sh"], undefined, "failed"],
  [["/scripts/run.sh"], 0o555, "succeeded"],
  [["sh", "/scripts/run.sh"], undefined, "succeeded"],
])("%j from a ConfigMap with the mode %s has %s", async (command, defaultMode, result) => {
  const run = await runHook("", {
    objects: [configMap("system/scripts", { data: { "run.sh": "#!/bin/sh\ntrue\n" } })],
    container: { command, volumeMounts: [{ name: "scripts", mountPath: "/scripts" }] },
    pod: { volumes: [{ name: "scripts", configMap: { name: "scripts", defaultMode } }] },
  });
  expect(run).toMatchObject({ result, ...(result === "failed" && { reason: expect.stringContaining("defaultMode") }) });
});
