// Holds the real programs to the transcripts that the simulation is held to.
import { afterAll, beforeAll, describe, test } from "vitest";
import { EVERYTHING } from "../../hooks/support.js";
import { objectsIn, readTranscripts } from "../../hooks/transcripts.js";
import { run } from "../../support/cli.js";
import { hookObjects } from "../../support/hook.js";
import { namespace as namespaceObject } from "../../support/manifests.js";
import { scratchFolder } from "../../support/repository.js";
import { eventually, startApiServer } from "../support/api-server.js";
import { installFluxKinds } from "../support/helm-upgrade.js";
import { runAs } from "../support/kubelet.js";

const transcriptOf = ({ stdout, exitCode }) => (stdout + (exitCode ? `[${exitCode}]` : "")).trimEnd();

async function create(server, object) {
  const { apiVersion, kind, metadata } = object;
  const root = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
  const scope = metadata.namespace ? `/namespaces/${metadata.namespace}` : "";
  const { status, body } = await server.request("POST", `${root}${scope}/${kind.toLowerCase()}s`, object);
  if (status !== 201) throw new Error(body.message);
}

let count = 0;

/** Runs a script of kubectl.txt in a new namespace, which its output then calls `system`. */
async function transcriptOnServer(server, script) {
  const namespace = `script-${++count}`;
  const access = hookObjects("", { namespace, rule: EVERYTHING }).slice(0, -1);
  for (const object of [namespaceObject(namespace), ...access, ...objectsIn(namespace)]) await create(server, object);
  const as = `system:serviceaccount:${namespace}:cleanup`;
  await eventually("the Role", async () => {
    return (await server.request("GET", `/api/v1/namespaces/${namespace}/pods`, undefined, { as })).status === 200;
  });
  const result = await runAs(server, { namespace, serviceAccount: "cleanup" }, ["bash", "-c", script], {
    NS: namespace,
  });
  return transcriptOf(result).replaceAll(namespace, "system");
}

describe.for(["shell", "tools", "jq"])("%s", (name) => {
  test.concurrent.for(readTranscripts(name))("$script", async ({ script, output }, { expect }) => {
    const result = await run("bash", ["-c", script], { cwd: scratchFolder(), env: { LC_ALL: "C.UTF-8" } });
    expect(transcriptOf(result), result.stderr).toBe(output);
  });
});

describe("kubectl", () => {
  let server;
  beforeAll(async () => installFluxKinds((server = await startApiServer())));
  afterAll(() => server?.stop());

  test.concurrent.for(readTranscripts("kubectl"))("$script", async ({ script, output }, { expect }) => {
    expect(await transcriptOnServer(server, script)).toBe(output);
  });
});
