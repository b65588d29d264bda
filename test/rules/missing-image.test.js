import { expect, test } from "vitest";
import { checkRepository } from "../support/cli.js";
import { deployment, fleet, kustomization, secret } from "../support/manifests.js";
import { repository } from "../support/repository.js";
import { serve, withoutLogins } from "../support/sources.js";

withoutLogins();

const DIGEST = `sha256:${"0".repeat(64)}`;
const UNKNOWN = { status: 404, body: JSON.stringify({ errors: [{ code: "NAME_UNKNOWN" }] }) };

/** Has `app:1`. With `guarded`, it wants a token and hides what it does not show to everyone. */
async function registry({ guarded } = {}) {
  const asked = [];
  const server = await serve(({ url, method, headers }) => {
    if (url.startsWith("/token")) return JSON.stringify({ token: "anonymous" });
    if (guarded && !headers.authorization) {
      return { status: 401, headers: { "www-authenticate": `Bearer realm="${server.url}/token"` } };
    }
    const [, , name, route, reference] = url.split("/");
    if (route === "manifests") asked.push(`${method} ${name}:${reference}`);
    const refusal = { private: 401, limited: 429, faulty: 500 }[name];
    if (refusal) return { status: refusal };
    if (name === "" || (name === "app" && reference === "1")) return "{}";
    return name === "app" && route === "tags" ? JSON.stringify({ tags: ["1"] }) : UNKNOWN;
  });
  return { ...server, asked };
}

const using = (images) => ({
  "apps/web/all.yaml": Object.entries(images).map(([name, image]) =>
    deployment(`web/${name}`, { container: { image } }),
  ),
});
const online = (cwd) => checkRepository(cwd, { offline: false });

test("only new images are asked for, once each, and only a sure answer is a finding", async () => {
  const [open, guarded] = [await registry(), await registry({ guarded: true })];
  const at = (name) => `${open.host}/${name}`;
  const postBuild = { substituteFrom: ["login", "outside"].map((name) => ({ kind: "Secret", name })) };
  const base = {
    ...fleet,
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", { postBuild }),
    "clusters/prod/login.yaml": secret("flux-system/login", { TOKEN: "hunter-two-three" }),
    ...using({ old: at("app:gone") }),
  };
  const head = using({
    ...{ old: at("app:gone"), copy: at("app:gone"), there: at("app:1"), tag: at("app:2"), twice: at("app:2") },
    ...{ digest: at(`app:1@${DIGEST}`), name: at("ap:1"), unknown: at("app:${TAG}"), secret: at("app:${TOKEN}") },
    ...{ private: at("private:1"), limited: at("limited:1"), faulty: at("faulty:1") },
    ...{ shown: `${guarded.host}/app:2`, hidden: `${guarded.host}/hidden:1` },
  });
  const { findings, exitCode } = await online(repository(base, head));
  expect(findings.filter((it) => it.startsWith("missing-image"))).toEqual(
    ["digest", "name", "shown", "tag"].map((name) => `missing-image Deployment/web/${name}`),
  );
  expect(exitCode).toBe(0);
  expect(open.asked.sort()).toEqual(
    ["ap:1", "app:1", "app:2", `app:${DIGEST}`, "faulty:1", "limited:1", "private:1"].map((it) => `HEAD ${it}`),
  );
});

test("nothing is asked under --offline or outside allowedHosts", async () => {
  const [allowed, other] = [await registry(), await registry()];
  const base = { ...fleet, ".prunecheck.yaml": `allowedHosts: ["${allowed.host}"]\n` };
  const cwd = repository(base, using({ allowed: `${allowed.host}/app:2`, other: `${other.host}/app:2` }));
  expect((await checkRepository(cwd)).findings).toEqual([]);
  expect(allowed.requests).toEqual([]);
  expect((await online(cwd)).findings).toEqual(["missing-image Deployment/web/allowed"]);
  expect(other.requests).toEqual([]);
});
