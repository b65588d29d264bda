import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Each entry of `inputs` is a flag and the objects of its file. The exit code is 1 whenever a rule fails. */
async function kyverno(args, inputs = {}) {
  const folder = mkdtempSync(join(tmpdir(), "prunecheck-kyverno-"));
  const files = Object.entries(inputs).flatMap(([flag, objects], index) => {
    const path = join(folder, `${index}.yaml`);
    writeFileSync(path, objects.map((object) => JSON.stringify(object)).join("\n---\n"));
    return flag === "policies" ? [path] : [`--${flag}`, path];
  });
  const options = { env: { PATH: process.env.PATH, HOME: folder }, maxBuffer: 2 ** 28 };
  return new Promise((resolve, reject) => {
    execFile("kyverno", [...args, ...files], options, (error, stdout, stderr) => {
      rmSync(folder, { recursive: true });
      if (typeof error?.code === "string") reject(error);
      else resolve(stdout + stderr);
    });
  });
}

export const kyvernoVersion = async () => /^Version: v?(.*)$/m.exec(await kyverno(["version"]))[1];

/** Gives the names of the policies that Kyverno takes for invalid, and the result of a policy on an object. */
export async function kyvernoApply(inputs, flags = []) {
  const output = await kyverno(["apply", "--policy-report", "--output-format=json", ...flags], inputs);
  const [report] = /^\{"kind".*/m.exec(output) ?? [];
  if (!report) throw new Error(`Kyverno gives no report:\n${output.slice(0, 3000)}`);
  const results = new Map(JSON.parse(report).results.map((one) => [`${one.policy} ${one.resources[0].name}`, one]));
  return {
    refused: Array.from(output.matchAll(/^\d+\. (.*)$/gm), ([, name]) => name),
    resultOf: (policy, object) => results.get(`${policy.metadata.name} ${object.metadata.name}`),
  };
}
