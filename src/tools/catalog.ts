import { join, resolve } from "node:path";
import { cacheFolder } from "../support/cache-folder.js";

export type ToolName = "helm" | "kustomize";

interface Release {
  /** Paths below the download address. */
  archive: string;
  checksums: string;
  /** The program's path in the archive. */
  member: string;
}

interface ToolFacts {
  pinned: string;
  /** Names the program to use. */
  variable: string;
  versionArgs: string[];
  supported: string;
  supports(major: number, minor: number): boolean;
  condaPackage: string;
  downloads: string;
  /** Names an address that replaces `downloads`. */
  mirrorVariable: string;
  release(version: string, os: string, arch: string): Release;
}

const extension = (os: string) => (os === "windows" ? "zip" : "tar.gz");

export const CATALOG: Record<ToolName, ToolFacts> = {
  helm: {
    pinned: "4.2.0",
    variable: "PRUNECHECK_HELM",
    versionArgs: ["version", "--short"],
    // 3.16 brought `--skip-schema-validation`.
    supported: "3.16 or newer, or 4",
    supports: (major, minor) => major === 4 || (major === 3 && minor >= 16),
    condaPackage: "kubernetes-helm",
    downloads: "https://get.helm.sh",
    mirrorVariable: "PRUNECHECK_HELM_MIRROR",
    release(version, os, arch) {
      const archive = `helm-v${version}-${os}-${arch}.${extension(os)}`;
      return { archive, checksums: `${archive}.sha256sum`, member: `${os}-${arch}/${executable("helm")}` };
    },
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
      member: executable("kustomize"),
    }),
  },
};

export const TOOL_NAMES = Object.keys(CATALOG) as ToolName[];

export function executable(name: string): string {
  return process.platform === "win32" ? `${name}.exe` : name;
}

/** Where the pinned version is, or would be, installed. */
export function installedPath(name: ToolName): string {
  const folder = process.env.PRUNECHECK_TOOLS_DIR || join(cacheFolder(), "tools");
  return resolve(folder, `${name}-${CATALOG[name].pinned}`, executable(name));
}
