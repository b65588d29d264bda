import { Option, type Command } from "commander";
import { CheckError } from "../../support/errors.js";
import { inert } from "../../support/terminal.js";
import { CATALOG, TOOL_NAMES } from "../../tools/catalog.js";
import { locate } from "../../tools/locate.js";

export function define(program: Command): void {
  const tools = program.command("tools").description("find or install helm and kustomize");
  tools
    .command("install")
    .description("install the pinned version of each program that is missing or unusable")
    .option("--force", "install the pinned versions even where a usable program is found")
    .action(installTools);
  tools
    .command("status")
    .description("show which programs a check would use; exits with 1 if one is missing or unusable")
    .addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text"))
    .action(showStatus);
}

async function installTools({ force }: { force?: boolean }): Promise<void> {
  const { install } = await import("../../tools/install.js");
  for (const name of TOOL_NAMES) {
    const found = force ? undefined : await locate(name);
    if (found && "problem" in found && found.source === "variable") throw new CheckError(found.problem);
    const tool = found && "path" in found ? found : await install(name, (line) => console.error(inert(line)));
    console.log(inert(`${name} ${tool.version}: ${tool.path} (${tool.source})`));
  }
}

async function showStatus({ format }: { format: string }): Promise<void> {
  const tools = await Promise.all(
    TOOL_NAMES.map(async (name) => {
      const found = (await locate(name)) ?? { problem: 'not found; run "prunecheck tools install"' };
      return [name, { ...found, pinned: CATALOG[name].pinned }] as const;
    }),
  );
  const lines = tools.map(([name, tool]) =>
    "path" in tool ? `${name} ${tool.version}: ${tool.path} (${tool.source})` : `${name}: ${tool.problem}`,
  );
  console.log(format === "json" ? JSON.stringify(Object.fromEntries(tools), null, 2) : inert(lines.join("\n")));
  process.exitCode = tools.every(([, tool]) => "path" in tool) ? 0 : 1;
}
