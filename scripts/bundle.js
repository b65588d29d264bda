// Bundles the code alone: `node scripts/bundle.js FOLDER`. Tests run this; dist.js adds the rest of dist/.
import { build } from "esbuild";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export async function bundle(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      cli: "src/cli/main.ts",
      action: "src/action/main.ts",
      index: "src/index.ts",
      // The shell's chunk starts this thread from a file beside its own.
      "chunks/jq-worker": "src/hooks/jq/jq-worker.js",
    },
    outdir,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    // Keeps the shell, CEL and forge code out of runs that never need them.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    legalComments: "none",
    metafile: true,
    logLevel: "error",
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);',
    },
  });
  return metafile;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(process.argv[2]);
