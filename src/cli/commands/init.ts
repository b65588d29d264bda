import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { CONFIG_FILE } from "../../config/load.js";
import { INSTALLED_SCHEMA, starterConfig } from "../../config/starter.js";
import { discoverVariants, NOTHING_DISCOVERED } from "../../discovery/discover.js";
import { openHead } from "../../git/sides.js";
import { CheckError, messageOf } from "../../support/errors.js";
import { inert } from "../../support/terminal.js";
import { plural } from "../../support/text.js";
import { say } from "../output.js";

interface Flags {
  dir?: string;
  dryRun?: boolean;
  schema?: boolean;
}

export function define(program: Command): void {
  program
    .command("init")
    .description("write a .prunecheck.yaml that names the repository's clusters and its own sources")
    .option("--dir <folder>", "look in this folder instead of the git work tree")
    .option("--dry-run", "print the file instead of writing it")
    .option("--schema", "print the file's JSON Schema instead, for editors")
    .action((flags: Flags) => (flags.schema ? printSchema() : init(flags)));
}

async function printSchema(): Promise<void> {
  const { configurationSchema } = await import("../../pipeline/schema.js");
  console.log(JSON.stringify(configurationSchema(), null, 2));
}

async function init({ dir, dryRun }: Flags): Promise<void> {
  const sides = await openHead({ headDir: dir, offline: true }, "--dir");
  const { root, head } = sides;
  const variants = await discoverVariants(head.tree);
  if (variants.length === 0) throw new CheckError(NOTHING_DISCOVERED);
  const { neededSources } = await import("../../pipeline/needed-sources.js");
  const sources = await neededSources(sides).catch((error: unknown) => {
    if (!(error instanceof CheckError)) throw error;
    say(`\`sources\` is left out, since the clusters could not be rendered: ${error.message}`);
    return [];
  });
  const text = starterConfig(variants, { hasSchema: existsSync(join(root, INSTALLED_SCHEMA)), sources });
  if (dryRun) {
    process.stdout.write(inert(text));
    return;
  }
  await writeFile(join(root, CONFIG_FILE), text, { flag: "wx" }).catch((error: unknown) => {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    const reason = exists ? "already exists; --dry-run shows what would be written" : messageOf(error);
    throw new CheckError(reason, { file: CONFIG_FILE });
  });
  const names = variants.map(({ name }) => name).join(", ");
  console.log(inert(`Wrote ${CONFIG_FILE} with ${plural(variants.length, "variant")}: ${names}`));
}
