import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { REMOVE, UNGUARD } from "../support/hook.js";
import { scratchFolder } from "../support/repository.js";
import { EVERYTHING, outcomeOf, runHook, transcript } from "./support.js";

const unknown = (reason) => ({ result: "unknown", opaque: true, reason: expect.stringContaining(reason) });

describe("what cannot be followed is unknown, and is named", () => {
  test.for([
    ["helm uninstall dns", "it runs helm"],
    ["yq . </dev/null 2>/dev/null || true", "it runs yq"],
    ['tool=python3; echo "$($tool -V)"', "it runs python3"],
    ["echo dns | xargs cleanup", "it runs cleanup"],
    ["/scripts/cleanup.sh", "it runs /scripts/cleanup.sh"],
    ["source /lib/common.sh", "it needs /lib/common.sh"],
    ["kubectl exec web -- true", "it runs kubectl exec"],
    [`${REMOVE} --as=admin`, "kubectl delete with --as"],
    [`KUBECONFIG=/other ${REMOVE}`, "it sets KUBECONFIG"],
    ["kubectl get ks -o jsonpath-as-json={.items}", "jsonpath-as-json"],
    [`kubectl get ks dns --template '{{printf "%x" .kind}}'`, "a verb that does not fit"],
    [`kubectl get ks dns --template '{{eq .spec.prune "true"}}'`, "values of different types"],
    ["kubectl get ks dns --template '{{.kind.name}}'", "something that is no map"],
    ["kubectl get ks dns --template '{{if false}}{{upper .kind}}{{end}}'", '"upper .kind" in its Go template'],
    ["flux create kustomization x", "it runs flux create"],
    ["jq -n 'no_such_function'", "its jq program does not compile"],
    ["seq 3 | head -n -1", "its use of head"],
    ["echo a | grep -P '(?<=a)'", "its use of grep"],
    ["echo a >/tmp/state/seen", "it writes /tmp/state/seen"],
    ["echo a | tee -a /work/log", "it writes /work/log"],
    ["seq 3 | while read n; do rest=$(cat); done", "cat reads standard input inside `while read`"],
    ["f() { jq .; }; while read n; do f; done < <(seq 3)", "jq reads standard input inside `while read`"],
    ["seq 3 | while read n; do sh -c 'grep 2'; done", "grep reads standard input inside `while read`"],
    ["if true; then", "its script cannot be parsed"],
    [`set -e\r\n${UNGUARD}\r\n`, "Windows line endings"],
    [`trap '${UNGUARD}' ERR; ${REMOVE}; true`, "ERR trap"],
    [`trap '${UNGUARD}' ERR; grep -q a /dev/null; true`, "ERR trap"],
  ])("%s", async ([script, reason]) => {
    expect(await runHook(script)).toMatchObject(unknown(reason));
  });

  test("a branch that is not taken does not count", async () => {
    const script = `if false; then helm uninstall dns; fi; ${UNGUARD}`;
    expect(await outcomeOf(script)).toEqual({ result: "succeeded", dns: "unguarded" });
  });
});

describe("what only the live cluster knows", () => {
  const run = (script) => runHook(script, { rule: EVERYTHING });

  test.for([
    ["kubectl get secret issued", "whether Secret/system/issued exists"],
    [`if kubectl get cm marker; then ${UNGUARD}; fi`, "whether ConfigMap/system/marker exists"],
    [`if ! kubectl get cm marker; then ${UNGUARD}; fi`, "whether ConfigMap/system/marker exists"],
    [`kubectl get cm marker && exit 0; ${UNGUARD}`, "whether ConfigMap/system/marker exists"],
    ["for pod in $(kubectl get pods -o name); do kubectl delete $pod; done", "it lists pods"],
    [`[ "$(kubectl get ks dns -o jsonpath={.status.conditions})" ] && ${UNGUARD}`, 'it reads "status"'],
    [`kubectl wait --for=condition=Ready ks/dns || ${UNGUARD}`, "it waits for condition=Ready"],
    [`if [ -f /etc/alpine-release ]; then ${UNGUARD}; fi`, "it looks for /etc/alpine-release"],
    ["kubectl get ks dns -o json | jq '.status.inventory.entries[]'", 'it reads "inventory"'],
    ["kubectl get widgets", 'the resource type "widgets"'],
  ])("decides %s", async ([script, reason]) => {
    expect(await run(script)).toMatchObject(unknown(reason));
  });

  test.for([
    ["kubectl get ks gone", "failed"],
    ["kubectl label ks dns a=b --ignore-not-found", "failed"],
    [`if kubectl get ks gone; then ${UNGUARD}; fi`, "succeeded"],
    [`kubectl get pods | wc -l; ${UNGUARD}`, "succeeded"],
    [`kubectl get pods; kubectl get secret issued || true; ${UNGUARD}`, "succeeded"],
    [`${UNGUARD}; kubectl delete cm marker --ignore-not-found`, "succeeded"],
    [`set -e; kubectl wait --for=condition=Ready ks/dns; ${UNGUARD}`, "succeeded"],
  ])("does not decide %s", async ([script, result]) => {
    expect((await run(script)).result).toBe(result);
  });

  test("a guard that cannot be evaluated leaves the request in doubt", async () => {
    const admit = async () => ({ denials: [], doubts: [{ guard: "a webhook", message: "it is not called" }] });
    expect(await outcomeOf(REMOVE, { behaviour: { admission: { judge: admit } } })).toEqual({
      result: "unknown",
      reason: "a webhook may refuse its delete: it is not called",
      dns: "gone",
    });
  });
});

describe("a script without an end stops at a limit", () => {
  test.for([
    ["while :; do :; done", "cannot be followed to the end"],
    ["exec 2>/dev/null; while :; do :; done", "cannot be followed to the end"],
    ["(while :; do :; done) 2>/dev/null || true", "cannot be followed to the end"],
    ["f() { f; }; f", "cannot be followed to the end"],
    ["x=a; while :; do x=$x$x; done", "cannot be followed to the end"],
    ["yes", "prints without end"],
    ["seq 1000000000", "seq"],
    ["awk 'BEGIN { while (1) print }'", "awk"],
    ["echo 'sh /tmp/s' >/tmp/s; sh /tmp/s", "it nests more than 16 shells"],
    [`until ${REMOVE}; do sleep 5; done`, "it keeps waiting while nothing in the cluster changes"],
    [
      `kubectl get ks -o go-template='${"{{range $}}".repeat(12)}${"{{end}}".repeat(12)}'`,
      "a template takes more than",
    ],
  ])("%s", async ([script, reason]) => {
    expect(await runHook(script)).toMatchObject(unknown(reason));
  });
});

describe("the host is out of reach", () => {
  test("its files are neither read nor written", async () => {
    const folder = scratchFolder();
    const [kept, made] = [join(folder, "kept"), join(folder, "made")];
    writeFileSync(kept, "private");
    expect(await transcript(`cat ${kept}; echo changed >${kept}; rm ${kept}; touch ${made}; echo end`)).toBe("end\n");
    expect([readFileSync(kept, "utf8"), existsSync(made)]).toEqual(["private", false]);
  });

  test("its variables are not seen", async () => {
    const script = 'echo "<$PRUNECHECK_TEST_FOLDER>"; jq -n env.PRUNECHECK_TEST_FOLDER';
    expect(await transcript(script)).toBe("<>\nnull\n");
  });

  test("its programs are not started", async () => {
    const made = join(scratchFolder(), "made");
    const script = `${process.execPath} -e 'require("fs").writeFileSync("${made}", "")'`;
    expect([(await runHook(script)).result, existsSync(made)]).toEqual(["unknown", false]);
  });

  test("no connection is opened", async () => {
    let connections = 0;
    const server = createServer((_, response) => response.end()).on("connection", () => connections++);
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    const url = `http://127.0.0.1:${port}`;
    const scripts = [`curl ${url}`, `kubectl apply -f ${url}`, `kubectl --server=${url} get ks`];
    scripts.push(`echo >/dev/tcp/127.0.0.1/${port}`);
    const results = await Promise.all(scripts.map(async (script) => (await runHook(script)).result));
    server.close();
    expect([new Set(results), connections]).toEqual([new Set(["unknown"]), 0]);
  });
});
