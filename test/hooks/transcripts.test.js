import { describe, expect, test } from "vitest";
import { transcript } from "./support.js";
import { objectsIn, readTranscripts } from "./transcripts.js";

const container = { workingDir: "/tmp/work", env: [{ name: "NS", value: "system" }] };

describe.for(["shell", "tools", "jq", "kubectl"])("%s prints and exits like the real one", (name) => {
  test.for(readTranscripts(name))("$script", async ({ script, output }) => {
    expect((await transcript(script, { container, objects: objectsIn("system") })).trimEnd()).toBe(output);
  });
});
