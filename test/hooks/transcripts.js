// A transcript file holds scripts (`$ `, continued by `> `), each with what the real programs print for it and, unless
// it is 0, `[its status]`. The main tests hold the simulation to them, and the conformance tests the real programs.
import { readFileSync } from "node:fs";
import { configMap, helmRelease, kustomization, manifest, secret } from "../support/manifests.js";

export function readTranscripts(name) {
  const text = readFileSync(new URL(`transcripts/${name}.txt`, import.meta.url), "utf8").replace(/^## .*\n/gm, "");
  return Array.from(text.matchAll(/^\$ (.*(?:\n> .*|\n>$)*)\n((?:(?!\$ ).*\n)*)/gm), ([, script, output]) => ({
    script: script.replace(/\n> ?/g, "\n"),
    output: output.trimEnd(),
  }));
}

/** What the cluster holds as each script of kubectl.txt starts. */
export function objectsIn(namespace) {
  const pod = { containers: [{ name: "app", image: "app:1", env: [{ name: "A", value: "1" }] }] };
  const app = { app: "web" };
  return [
    kustomization(`${namespace}/dns`, "./dns", {}, { labels: { tier: "base", "example.org/team": "net" } }),
    kustomization(
      `${namespace}/web`,
      "./web",
      { prune: false, dependsOn: [{ name: "dns" }, { name: "db", namespace: "data" }] },
      { labels: { tier: "apps" }, annotations: { note: "a <b> é" } },
    ),
    helmRelease(`${namespace}/cache`, "redis", { values: { replicas: 2 } }),
    configMap(`${namespace}/settings`, { labels: app, data: { mode: "on", "app.conf": "a\nb\n" } }),
    secret(`${namespace}/login`, { user: "admin" }),
    manifest("apps/v1", "Deployment", `${namespace}/web`, {
      spec: { replicas: 2, selector: { matchLabels: app }, template: { metadata: { labels: app }, spec: pod } },
    }),
  ];
}
