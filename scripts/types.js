import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

/** Writes the declarations that the library's entry needs, and none of the rest. */
export function writeTypes(root, outdir) {
  const source = join(root, "src");
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const emitting = {
    ...options,
    noEmit: false,
    noCheck: true,
    stripInternal: true,
    declaration: true,
    emitDeclarationOnly: true,
  };
  const needed = new Set([join(source, "index.ts")]);
  const program = ts.createProgram([...needed], emitting);
  for (const file of needed) {
    program.emit(program.getSourceFile(file), (_name, text) => {
      const target = join(outdir, relative(source, file).replace(/\.ts$/, ".d.ts"));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith(".")) throw new Error(`The public types in ${file} need the package ${fileName}.`);
        needed.add(join(dirname(file), fileName.replace(/\.js$/, ".ts")));
      }
    });
  }
}
