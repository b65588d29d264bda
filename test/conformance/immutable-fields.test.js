// The cases by which test/admission/immutable.test.js holds prunecheck, put to a real API server.
import { afterAll, beforeAll, expect, test } from "vitest";
import { IMMUTABLE_CASES } from "../admission/immutable-cases.js";
import { eventually, startApiServer } from "./support/api-server.js";
import { apply, applyAll, objectPath } from "./support/resources.js";

let server;
beforeAll(async () => {
  server = await startApiServer();
  await applyAll(
    server,
    IMMUTABLE_CASES.map(({ live }) => live),
  );
  // The scope of a CRD is fixed only once it is established.
  const { live } = IMMUTABLE_CASES.find(({ kind }) => kind === "CustomResourceDefinition");
  await eventually("the CRD", async () => {
    const { body } = await server.request("GET", objectPath(live));
    return body.status.conditions?.some(({ type, status }) => type === "Established" && status === "True");
  });
});
afterAll(() => server?.stop());

test.each(IMMUTABLE_CASES)(
  "the server refuses to change $field of a $kind, and takes the twin",
  async ({ refused, taken }) => {
    const [refusal, success] = await Promise.all([refused, taken].map((one) => apply(server, one, { dryRun: true })));
    expect(refusal.status).toBe(422);
    expect(refusal.body.message).toMatch(/immutable|forbidden|in tandem|(cannot|may not) (change|be changed)/i);
    expect(success.status, success.body.message).toBe(200);
  },
);
