// Bundles the code alone: `node scripts/bundle.js FOLDER`. Tests run this; dist.js adds the rest of dist/.
import { build } from "esbuild";
import { rmSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** `import text from "inline:./file"` gives the bundled script or style sheet of the report's page. */
const inlineForBrowser = {
  name: "inline",
  setup(plugin) {
    plugin.onResolve({ filter: /^inline:/ }, ({ path, resolveDir }) => ({
      // The bundle quotes this path, so it must be the same on every machine.
      path: relative(root, join(resolveDir, path.slice("inline:".length))).replaceAll(sep, "/"),
      namespace: "inline",
    }));
    plugin.onLoad({ filter: /./, namespace: "inline" }, async ({ path }) => {
      const options = { bundle: true, minify: true, write: false, format: "iife", target: "es2023" };
      const { outputFiles, warnings } = await build({ ...options, absWorkingDir: root, entryPoints: [path] });
      return { contents: outputFiles[0].text, loader: "text", errors: warnings };
    });
  },
};

const CORE = join(root, "src/check.ts");

/**
 * esbuild makes a chunk for each set of entries that share code, and each chunk slows the start. So every lazy module
 * is made to depend on the core, which is loaded by then anyway, and the core stays in one piece.
 */
const lazyAfterCore = {
  name: "lazy",
  setup(plugin) {
    plugin.onResolve({ filter: /^\..*\.js$/ }, ({ kind, path, resolveDir }) => {
      const file = relative(root, join(resolveDir, path)).replaceAll(sep, "/");
      return kind === "dynamic-import" && file.startsWith("src/") ? { path: file, namespace: "lazy" } : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import ${JSON.stringify(CORE)}; export * from "./${path}";`,
      resolveDir: root,
    }));
  },
};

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
    plugins: [inlineForBrowser, lazyAfterCore],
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
