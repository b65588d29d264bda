// Builds dist/: `node scripts/bundle.js [FOLDER]`.
import { build } from "esbuild";
import { existsSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

export async function bundle(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  const entries = { cli: "src/cli/main.ts", action: "src/action/main.ts", index: "src/index.ts" };
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(root + file))),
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

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(process.argv[2] ?? `${root}dist`);
