// Checks the change in examples/coredns without its cleanup hook, then with it.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const STEPS = [
  { title: "A change takes the protected unit coredns off kubeadm.", head: "without-hook", exitCode: 1 },
  { title: "The same change, with a pre-upgrade hook that cleans the unit up.", head: "with-hook", exitCode: 0 },
];

for (const { title, head, exitCode } of STEPS) {
  const args = ["check", "--base-dir", "before", "--head-dir", head];
  console.log(`# ${title}\n$ prunecheck ${args.join(" ")}\n`);
  const options = { cwd: inRepository("examples/coredns"), stdio: "inherit" };
  const { status } = spawnSync(process.execPath, [inRepository("dist/cli.js"), ...args], options);
  console.log(`(exit code ${status})\n`);
  if (status !== exitCode) process.exit(1);
}
