// This file is plain JavaScript because Node.js starts it as it is, in the source as in the bundle.
import { parentPort } from "node:worker_threads";
import { loadJq } from "jq-wasm/inline";

parentPort.on("message", async ({ input, program, flags }) => {
  // Each run gets its own instance, as it would get its own process.
  const jq = await loadJq();
  parentPort.postMessage(jq.raw(input, program, flags));
});
parentPort.postMessage("ready");
