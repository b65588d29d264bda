import { expect, onTestFinished, test, vi } from "vitest";
import * as limits from "../../src/hooks/limits.js";
import { runHook, transcript } from "./support.js";

vi.mock("../../src/hooks/limits.js", async (original) => ({ ...(await original()) }));

const unknown = (reason) => ({ result: "unknown", reason: expect.stringContaining(reason) });

test("a jq program without an end is stopped, and the next one runs", async () => {
  const limit = vi.spyOn(limits, "MAX_JQ_MILLISECONDS", "get").mockReturnValue(200);
  onTestFinished(() => limit.mockRestore());
  expect(await runHook("jq -n 'def f: f; f' || true")).toMatchObject(unknown("jq takes more than"));
  limit.mockRestore();
  expect(await transcript("jq -n '[range(1e3)] | length'")).toBe("1000\n");
});

test("a jq program that outgrows its memory harms none that runs beside it", async () => {
  const doubling = (times) => `jq -n 'reduce range(${times}) as $i ("a"; . + .) | length'`;
  const [large, small] = await Promise.all([runHook(doubling(99)), transcript(doubling(9))]);
  expect([large, small]).toMatchObject([unknown("jq runs out of memory"), "512\n"]);
});

test("jq has the simulated clock", async () => {
  const script = "jq -nr 'now | todate'; sleep 90; jq -nr 'now | strflocaltime(\"%T\")'";
  expect(await transcript(script)).toBe("2030-01-01T00:00:00Z\n00:01:30\n");
});

test("an error of jq names types, and no values", async () => {
  expect(await transcript(`jq -n '"private" + 1' 2>&1; jq -n 'error("mine")' 2>&1; true`)).toBe(
    "jq: error: string cannot be added\njq: error: mine\n",
  );
});
