import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { git } from "./measure.js";

export const OBJECTS_PER_UNIT = 20;
export const CLUSTER = "clusters/prod";

function write(folder, path, objects) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), objects.map((object) => stringify(object)).join("---\n"));
}

const unit = (name, path) => ({
  apiVersion: "kustomize.toolkit.fluxcd.io/v1",
  kind: "Kustomization",
  metadata: { name, namespace: "flux-system" },
  spec: { interval: "10m", path, prune: true, sourceRef: { kind: "GitRepository", name: "flux-system" } },
});

function workload(name) {
  const labels = { app: name };
  const containers = [{ name: "main", image: `images.example.org/${name}:1`, ports: [{ containerPort: 8080 }] }];
  const template = { metadata: { labels }, spec: { containers } };
  return [
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name },
      spec: { selector: { matchLabels: labels }, template },
    },
    { apiVersion: "v1", kind: "Service", metadata: { name }, spec: { selector: labels, ports: [{ port: 8080 }] } },
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name } },
    { apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data: { mode: "production" } },
  ];
}

const objectsOf = (app) => Array.from({ length: OBJECTS_PER_UNIT / 4 }, (_, i) => workload(`${app}-${i}`)).flat();

/** A `flux bootstrap` layout on main. Each of the branches change-0, change-1, ... drops one object from one file. */
export function generate(folder, units, changes) {
  const apps = Array.from({ length: units }, (_, index) => `app-${index}`);
  write(folder, `${CLUSTER}/flux-system/gotk-sync.yaml`, [unit("flux-system", `./${CLUSTER}`)]);
  for (const app of apps) {
    write(folder, `${CLUSTER}/${app}.yaml`, [unit(app, `./apps/${app}`)]);
    write(folder, `apps/${app}/kustomization.yaml`, [{ namespace: app, resources: ["objects.yaml"] }]);
    write(folder, `apps/${app}/objects.yaml`, objectsOf(app));
  }
  git(folder, "init", "--quiet", "--initial-branch", "main");
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--message", "Base");
  for (const [index, app] of apps.slice(0, changes).entries()) {
    git(folder, "checkout", "--quiet", "-b", `change-${index}`, "main");
    write(folder, `apps/${app}/objects.yaml`, objectsOf(app).slice(1));
    git(folder, "commit", "--quiet", "--all", "--message", "Change");
  }
}
