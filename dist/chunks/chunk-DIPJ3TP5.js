import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/tools/catalog.ts
import { join as join2, resolve as resolve2 } from "node:path";

// src/support/cache-folder.ts
import { homedir } from "node:os";
import { join, resolve } from "node:path";
function cacheFolder() {
  const { PRUNECHECK_CACHE_DIR: chosen, XDG_CACHE_HOME: caches } = process.env;
  return chosen ? resolve(chosen) : join(caches || join(homedir(), ".cache"), "prunecheck");
}

// src/tools/catalog.ts
var extension = (os) => os === "windows" ? "zip" : "tar.gz";
var CATALOG = {
  helm: {
    pinned: "4.2.0",
    variable: "PRUNECHECK_HELM",
    versionArgs: ["version", "--short"],
    // 3.13 brought `--dry-run=server`, which `lookup` needs.
    supported: "3.13 or newer, or 4",
    supports: (major, minor) => major === 4 || major === 3 && minor >= 13,
    condaPackage: "kubernetes-helm",
    downloads: "https://get.helm.sh",
    mirrorVariable: "PRUNECHECK_HELM_MIRROR",
    release(version, os, arch) {
      const archive = `helm-v${version}-${os}-${arch}.${extension(os)}`;
      return { archive, checksums: `${archive}.sha256sum`, member: `${os}-${arch}/${executable("helm")}` };
    }
  },
  kustomize: {
    pinned: "5.8.1",
    variable: "PRUNECHECK_KUSTOMIZE",
    versionArgs: ["version"],
    supported: "5",
    supports: (major) => major === 5,
    condaPackage: "kustomize",
    downloads: "https://github.com/kubernetes-sigs/kustomize/releases/download",
    mirrorVariable: "PRUNECHECK_KUSTOMIZE_MIRROR",
    release: (version, os, arch) => ({
      archive: `kustomize%2Fv${version}/kustomize_v${version}_${os}_${arch}.${extension(os)}`,
      checksums: `kustomize%2Fv${version}/checksums.txt`,
      member: executable("kustomize")
    })
  }
};
var TOOL_NAMES = Object.keys(CATALOG);
function executable(name) {
  return process.platform === "win32" ? `${name}.exe` : name;
}
function installedPath(name) {
  const folder = process.env.PRUNECHECK_TOOLS_DIR || join2(cacheFolder(), "tools");
  return resolve2(folder, `${name}-${CATALOG[name].pinned}`, executable(name));
}

export {
  cacheFolder,
  CATALOG,
  TOOL_NAMES,
  executable,
  installedPath
};
