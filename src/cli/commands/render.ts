import { type Command, Option } from "commander";
import { imagesOf } from "../../diff/images.js";
import { render } from "../../pipeline/render.js";
import { inertJson } from "../../report/inert-json.js";
import { formatObjects } from "../../report/render-yaml.js";
import { type FilterFlags, objectFilter, unitChoice, withFilterFlags } from "../filter-flags.js";
import { printImages, warnOfUnrendered } from "../objects.js";
import { checkOptions, type HeadFlags, withHeadFlags } from "../options.js";
import { say } from "../output.js";

interface Flags extends HeadFlags, FilterFlags {
  format: "yaml" | "json";
  images?: boolean;
  strict?: boolean;
}

/** More than this are only counted, so that they do not bury the output. */
const MOST_WARNINGS = 5;

export function define(program: Command): void {
  withFilterFlags(withHeadFlags(program.command("render")))
    .description("print the rendered objects of one variant, with Secret values masked")
    .addOption(new Option("--format <format>", "output format").choices(["yaml", "json"]).default("yaml"))
    .option("--images", "print only the images that the objects name, one a line")
    .option("--strict", "list every unit that is not rendered, and exit with 1 if there is one")
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { objects, notRendered } = await render(checkOptions(flags), objectFilter(flags), unitChoice(flags));
  const items = objects.map(({ object }) => object);
  if (flags.images) {
    const images = items.flatMap((object) => [...imagesOf(object).values()]);
    printImages(images, flags.format);
  } else {
    const list = { apiVersion: "v1", kind: "List", items };
    process.stdout.write(flags.format === "json" ? inertJson(list) : formatObjects(objects));
  }
  if (flags.strict || notRendered.length <= MOST_WARNINGS) warnOfUnrendered(notRendered);
  else say(`${notRendered.length} units are not rendered; --strict lists them`);
  if (flags.strict && notRendered.length > 0) process.exitCode = 1;
}
