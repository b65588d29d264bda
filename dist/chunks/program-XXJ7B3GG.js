import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Command,
  InvalidArgumentError,
  Option,
  announceFailure,
  changeOptions,
  checkOptions,
  ciOf,
  failOnOption,
  repeated,
  withChangeFlags,
  withHeadFlags,
  withReportFlags
} from "./chunk-EA44TXK2.js";
import {
  say,
  useColor
} from "./chunk-5XFFEXBA.js";
import {
  package_default
} from "./chunk-HBKU4WHZ.js";
import {
  parseShard
} from "./chunk-B2NVOGEI.js";
import {
  parseOutput
} from "./chunk-ARKVBYUQ.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  __export
} from "./chunk-F77TCMC6.js";

// src/cli/commands/changelog.ts
var changelog_exports = {};
__export(changelog_exports, {
  define: () => define
});
function define(program) {
  program.command("changelog").description("validate the changelog entries of a description, without rendering").argument("[file]", "the description; - for standard input (default: that of the CI job, else standard input)").option("--config <file>", "the configuration file (default: the head's)").option("--head <ref>", "where the configuration and the section folders are (default: the work tree)").option("--head-dir <folder>", "take them from a folder").option("--author <name>", "the change's author, for exemptions").option("--label <name>", "a label of the change, for exemptions (repeatable)", repeated).option("--offline", "use no network at all").addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text")).action(run);
}
async function run(file, flags) {
  const { validateAlone } = await import("./changelog-BV65QJKM.js");
  const { formatChangelogText } = await import("./changelog-text-NZ545WQP.js");
  const { inertJson } = await import("./inert-json-JIOGHHRO.js");
  const found = await findDescription(file, flags);
  const description = found && { ...found, author: flags.author ?? found.author, labels: flags.label ?? found.labels };
  const validation = await validateAlone(description, flags);
  const { result, ...details } = validation;
  const name = file === void 0 || file === "-" ? "description" : file;
  process.stdout.write(
    flags.format === "json" ? inertJson({ ...result, ...details }) : formatChangelogText(validation, name)
  );
  process.exitCode = validation.problems.length > 0 ? 1 : 0;
}
async function findDescription(file, flags) {
  const ci = file === void 0 ? await ciOf(flags) : void 0;
  if (ci) return ci.description();
  if (file === void 0 && process.stdin.isTTY) throw new CheckError("name the file that holds the description");
  return (await import("./description-IIYTU6HS.js")).readDescription(file ?? "-");
}

// src/cli/commands/check.ts
var check_exports = {};
__export(check_exports, {
  define: () => define2
});
function define2(program) {
  withReportFlags(withChangeFlags(program.command("check"))).description("rehearse a change on each cluster and report what it deletes and what would block it").option("--shard <i/n>", "check only the i-th of n parts of the variants", shard).option("--description-file <file>", "the pull or merge request's description; - for standard input").option("--diffs", "add the rendered diffs to the JSON and Markdown reports").action((flags) => run2(flags).catch((error) => announceFailure(error, flags)));
}
function shard(typed) {
  const parsed = parseShard(typed);
  if (!parsed) throw new InvalidArgumentError("Write I/N, such as 2/4.");
  return parsed;
}
async function run2(flags) {
  const { check } = await import("./check-A2UOXJG3.js");
  const { deliver } = await import("./deliver-F4NFQWZU.js");
  const { readDescription } = await import("./description-IIYTU6HS.js");
  const { descriptionFile: file, shard: shard2, verbose: timeline } = flags;
  const options = await changeOptions(flags);
  const description = await (file === void 0 ? (await ciOf(flags))?.description() : readDescription(file));
  const inMarkdown = [flags, ...flags.output ?? []].some(({ format }) => format === "markdown");
  const diffs = flags.diffs ?? flags.comment ?? inMarkdown;
  await deliver(await check({ ...options, description, shard: shard2, timeline, diffs }), flags);
}

// src/cli/commands/diff.ts
var diff_exports = {};
__export(diff_exports, {
  define: () => define3
});

// src/cli/filter-flags.ts
function globList(typed, earlier = []) {
  const globs = typed.split(/,(?![^{]*\})/).map((glob) => glob.trim());
  return [...earlier, ...globs.filter(Boolean)];
}
function withFilterFlags(command) {
  return command.option("--unit <globs>", "only these units and what they render, as name, ns/name or Kind/ns/name", globList).option("-l, --selector <labels>", "only the units with these labels, and what they render").option("--kind <globs>", "only objects of these kinds", globList).option("-n, --namespace <globs>", "only objects in these namespaces", globList).option("--skip-kind <globs>", "leave out objects of these kinds", globList).addOption(new Option("--rendered-by <program>", "only the output of one program").choices(["kustomize", "helm"]));
}
function unitChoice({ unit, selector }) {
  return { globs: unit, selector };
}
function objectFilter({ kind, namespace, skipKind, renderedBy }) {
  return { kinds: kind, namespaces: namespace, skipKinds: skipKind, renderedBy };
}

// src/cli/commands/diff.ts
var FORMATS = ["text", "markdown", "json"];
function define3(program) {
  withFilterFlags(withChangeFlags(program.command("diff"))).description("show the units that a change adds, removes and changes, and diffs of the rendered objects").addOption(new Option("--format <format>", "the format on standard output").choices(FORMATS).default("text")).option("--output <format=file>", "also write the diff to a file (repeatable)", addOutput).option("-u, --unified <lines>", "lines of context (default: 3)", wholeNumber).option("--strip-attrs <globs>", "labels and annotations to leave out (default: chart versions, checksums)", strip).option("--no-strip-attrs", "show every label and annotation").option("--limit-bytes <n>", "cut each object's diff after this many bytes (default: 0, no limit)", wholeNumber).option("--markdown-limit <n>", "the most bytes of Markdown (default: a GitHub comment; 0: no limit)", wholeNumber).option("--images", "print only the images that the change brings in, one a line").option("--exit-code", "exit with 1 if anything differs or could not be compared").action(run3);
}
var strip = (typed, earlier) => globList(typed, earlier || []);
function wholeNumber(typed) {
  if (!/^\d+$/.test(typed)) throw new InvalidArgumentError("Give a whole number.");
  return Number(typed);
}
function addOutput(typed, earlier = []) {
  const output = parseOutput(typed);
  if (output && FORMATS.includes(output.format)) return [...earlier, output];
  throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${FORMATS.join(", ")}.`);
}
async function run3(flags) {
  const { diff } = await import("./diff-FE4FLW7G.js");
  const { writeText } = await import("./write-Q575AZYQ.js");
  const { unified, stripAttrs, limitBytes } = flags;
  const view = { ...objectFilter(flags), unified, limitBytes, stripAttributes: stripAttrs === false ? [] : stripAttrs };
  const report = await diff(await changeOptions(flags), view, unitChoice(flags));
  if (flags.exitCode && report.diffs.length + report.gaps.length > 0) process.exitCode = 1;
  if (flags.images) {
    const { printImages, warnOfUnrendered } = await import("./objects-3KYGLYTI.js");
    const arriving = report.images.flatMap(({ to }) => to ?? []);
    printImages(arriving, flags.format);
    warnOfUnrendered(report.gaps);
  } else {
    process.stdout.write(await formatDiff(report, flags, useColor()));
  }
  for (const { format, file } of flags.output ?? [])
    await writeText(file, await formatDiff(report, { ...flags, format }));
}
async function formatDiff(report, { format, markdownLimit }, color = false) {
  if (format === "json") return (await import("./inert-json-JIOGHHRO.js")).inertJson(report);
  if (format === "text") return (await import("./diff-text-MGVCI37I.js")).formatDiffText(report, { color });
  const { formatDiffMarkdown } = await import("./diff-markdown-6CENSS4U.js");
  return formatDiffMarkdown(report, markdownLimit === 0 ? Infinity : markdownLimit);
}

// src/cli/commands/explain.ts
var explain_exports = {};
__export(explain_exports, {
  define: () => define4
});
function define4(program) {
  program.command("explain").description("say what a rule means and how to resolve it; without a rule, list them all").argument("[rule]", "a rule's id, such as blocked-removal").action(explain);
}
async function explain(typed) {
  const { RULE_IDS, RULES } = await import("./all-EBAX3PMR.js");
  const { nearest } = await import("./text-DL4VTKF5.js");
  if (typed === void 0) {
    const width = Math.max(...RULE_IDS.map((id) => id.length));
    for (const { id, severity, summary } of RULES)
      console.log(`${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}`);
    return;
  }
  const rule = RULES.find(({ id }) => id === typed.toLowerCase());
  if (!rule) {
    const guess = nearest(typed, RULE_IDS);
    const hint = guess ? `did you mean "${guess}"?` : `the rules are ${RULE_IDS.join(", ")}`;
    throw new CheckError(`there is no rule "${typed}"; ${hint}`);
  }
  const { explanationOf } = await import("./explanation-2RD5CX6J.js");
  console.log(explanationOf(rule));
}

// src/cli/commands/fix.ts
var fix_exports = {};
__export(fix_exports, {
  define: () => define5
});
function define5(program) {
  withChangeFlags(program.command("fix")).description("write the hook that lets each blocked removal through, or list the steps where no hook can").option("--image <image>", "the hook's image, which needs kubectl (default: registry.k8s.io/kubectl)").option("--dry-run", "print the hook instead of writing it").addOption(failOnOption("the lowest severity of a remaining finding that gives exit code 1")).action(run4);
}
async function run4(flags) {
  const { fix } = await import("./fix-CNH5FSBG.js");
  const { fixText } = await import("./text-7XL6JXU4.js");
  const { fails } = await import("./report-NWM2EB5Y.js");
  const { image, dryRun } = flags;
  const result = await fix({ ...checkOptions(flags), image, dryRun });
  process.exitCode = fails(result, flags.failOn) ? 1 : 0;
  for (const { file, content } of dryRun ? result.hooks : []) {
    process.stdout.write(result.hooks.length > 1 ? `${inert(`==> ${file} <==`)}
${content}` : content);
  }
  (dryRun ? process.stderr : process.stdout).write(fixText(result, { dryRun }));
}

// src/cli/commands/init.ts
var init_exports = {};
__export(init_exports, {
  define: () => define6
});
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
function define6(program) {
  program.command("init").description("write a .prunecheck.yaml that names the clusters found in the repository").option("--dir <folder>", "look in this folder instead of the git work tree").option("--dry-run", "print the file instead of writing it").option("--schema", "print the file's JSON Schema instead, for editors").action((flags) => flags.schema ? printSchema() : init(flags));
}
async function printSchema() {
  const { configurationSchema } = await import("./schema-BWNJMT7X.js");
  console.log(JSON.stringify(configurationSchema(), null, 2));
}
async function init({ dir, dryRun }) {
  const { CONFIG_FILE } = await import("./load-USRLTQUY.js");
  const { discoverVariants, NOTHING_DISCOVERED } = await import("./discover-RFUS55Z3.js");
  const { INSTALLED_SCHEMA, starterConfig } = await import("./starter-324BWSNO.js");
  const { plural } = await import("./text-DL4VTKF5.js");
  const { openHead } = await import("./sides-4YESJPCZ.js");
  const { root, head } = await openHead({ headDir: dir, offline: true }, "--dir");
  const variants = await discoverVariants(head.tree);
  if (variants.length === 0) throw new CheckError(NOTHING_DISCOVERED);
  const text = starterConfig(variants, { hasSchema: existsSync(join(root, INSTALLED_SCHEMA)) });
  if (dryRun) {
    process.stdout.write(inert(text));
    return;
  }
  await writeFile(join(root, CONFIG_FILE), text, { flag: "wx" }).catch((error) => {
    const exists = error.code === "EEXIST";
    const reason = exists ? "already exists; --dry-run shows what would be written" : messageOf(error);
    throw new CheckError(reason, { file: CONFIG_FILE });
  });
  const names = variants.map(({ name }) => name).join(", ");
  console.log(inert(`Wrote ${CONFIG_FILE} with ${plural(variants.length, "variant")}: ${names}`));
}

// src/cli/commands/merge.ts
var merge_exports = {};
__export(merge_exports, {
  define: () => define7
});
function define7(program) {
  withReportFlags(program.command("merge")).description("join the JSON reports of shards into the report that one run would give").argument("<reports...>", "the JSON report of each shard").action(async (files, flags) => {
    const { mergeReports, readReport } = await import("./merge-HTQ75CF7.js");
    const { deliver } = await import("./deliver-F4NFQWZU.js");
    const merged = Promise.all(files.map(readReport)).then(mergeReports);
    await deliver(await merged.catch((error) => announceFailure(error, flags)), flags);
  });
}

// src/cli/commands/pre-push.ts
var pre_push_exports = {};
__export(pre_push_exports, {
  define: () => define8
});
import { realpathSync } from "node:fs";
function define8(program) {
  const hook = withFlags(program.command("pre-push")).description("check the commits that git is about to push; for use as a pre-push hook").argument("[remote]", "the remote's name, as git gives it").argument("[url]", "the remote's address, as git gives it").action(guardPush);
  withFlags(hook.command("install")).description("write the hook, with these flags, into git's hook folder").action((_flags, install) => installHook([hook, install].flatMap(typedFlags)));
}
function withFlags(command) {
  return command.option("--base <ref>", "the branch that changes are merged into (default: the remote's default branch)").option("--config <file>", "a configuration file that serves both sides").option("--variant <glob>", "check only these variants (repeatable)", repeated).option("--offline", "use no network at all").addOption(failOnOption("the lowest severity that stops the push")).option("--no-cache", "neither read nor write the cache of renders");
}
function typedFlags(command) {
  const typed = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
  return typed.flatMap((option) => {
    const flag = `--${option.name()}`;
    const values = [command.getOptionValue(option.attributeName())].flat();
    return option.required ? values.map((value) => `${flag}=${value}`) : flag;
  });
}
async function guardPush(remote, _url, flags) {
  try {
    process.exitCode = await pushFails(remote ?? process.env.PRE_COMMIT_REMOTE_NAME, flags) ? 1 : 0;
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    say(error.message);
    process.exitCode = 2;
  }
  if (process.exitCode !== 0) say('the push is stopped; "git push --no-verify" skips this check');
}
async function pushFails(remote, flags) {
  const { planPush, readUpdates } = await import("./pre-push-ANSNE4YY.js");
  const { Repository } = await import("./repository-VWDAAHFM.js");
  const { base: target, config, variant: variants, offline, failOn, cache } = flags;
  const updates = await readUpdates(process.env, process.stdin);
  if (updates.length === 0) return false;
  const repository = await Repository.open(process.cwd(), { offline });
  const steps = await planPush(repository, updates, { remote, target });
  repository.close();
  let failed = false;
  for (const step of steps) {
    if ("skipped" in step) {
      say(`${step.name} is not checked: ${step.skipped}`);
      continue;
    }
    const { base, head, name } = step;
    say(`checking ${name} (${base.slice(0, 8)}..${head.slice(0, 8)})`);
    const { check } = await import("./check-A2UOXJG3.js");
    const { fails } = await import("./report-NWM2EB5Y.js");
    const { formatText } = await import("./text-RMSFHN3L.js");
    const report = await check({ base, exactBase: true, head, config, variants, offline, cache, progress: say });
    process.stdout.write(formatText(report, { color: useColor() }));
    failed ||= fails(report, failOn);
  }
  return failed;
}
async function installHook(flags) {
  const { writeHook } = await import("./pre-push-install-LQIDJVQN.js");
  const program = [process.execPath, realpathSync(process.argv[1] ?? "")];
  const { file, shared } = await writeHook(process.cwd(), program, flags);
  console.log(inert(`Installed ${file}`));
  if (shared) say("core.hooksPath is set outside this repository, so your other repositories will run the hook too");
}

// src/cli/commands/render.ts
var render_exports = {};
__export(render_exports, {
  define: () => define9
});
var MOST_WARNINGS = 5;
function define9(program) {
  withFilterFlags(withHeadFlags(program.command("render"))).description("print the rendered objects of one variant, with Secret values masked").addOption(new Option("--format <format>", "output format").choices(["yaml", "json"]).default("yaml")).option("--images", "print only the images that the objects name, one a line").option("--strict", "list every unit that is not rendered, and exit with 1 if there is one").action(run5);
}
async function run5(flags) {
  const { render } = await import("./render-TOFARBXG.js");
  const { imagesOf } = await import("./images-YDVVOGOH.js");
  const { inertJson } = await import("./inert-json-JIOGHHRO.js");
  const { formatObjects } = await import("./render-yaml-Q4PGV6HE.js");
  const { printImages, warnOfUnrendered } = await import("./objects-3KYGLYTI.js");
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

// src/cli/commands/tools.ts
var tools_exports = {};
__export(tools_exports, {
  define: () => define10
});
function define10(program) {
  const tools = program.command("tools").description("find or install helm and kustomize");
  tools.command("install").description("install the pinned version of each program that is missing or unusable").option("--force", "install the pinned versions even where a usable program is found").action(installTools);
  tools.command("status").description("show which programs a check would use; exits with 1 if one is missing or unusable").addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text")).action(showStatus);
}
async function installTools({ force }) {
  const { TOOL_NAMES } = await import("./catalog-4YTEJKSB.js");
  const { locate } = await import("./locate-GMYDDGPX.js");
  const { install } = await import("./install-AWWTY6RX.js");
  for (const name of TOOL_NAMES) {
    const found = force ? void 0 : await locate(name);
    if (found && "problem" in found && found.source === "variable") throw new CheckError(found.problem);
    const tool = found && "path" in found ? found : await install(name, (line) => console.error(inert(line)));
    console.log(inert(`${name} ${tool.version}: ${tool.path} (${tool.source})`));
  }
}
async function showStatus({ format }) {
  const { CATALOG, TOOL_NAMES } = await import("./catalog-4YTEJKSB.js");
  const { locate } = await import("./locate-GMYDDGPX.js");
  const tools = await Promise.all(
    TOOL_NAMES.map(async (name) => {
      const found = await locate(name) ?? { problem: 'not found; run "prunecheck tools install"' };
      return [name, { ...found, pinned: CATALOG[name].pinned }];
    })
  );
  const lines = tools.map(
    ([name, tool]) => "path" in tool ? `${name} ${tool.version}: ${tool.path} (${tool.source})` : `${name}: ${tool.problem}`
  );
  console.log(format === "json" ? JSON.stringify(Object.fromEntries(tools), null, 2) : inert(lines.join("\n")));
  process.exitCode = tools.every(([, tool]) => "path" in tool) ? 0 : 1;
}

// src/cli/program.ts
var COMMANDS = [check_exports, diff_exports, render_exports, fix_exports, changelog_exports, init_exports, explain_exports, pre_push_exports, merge_exports, tools_exports];
async function runProgram(argv) {
  const program = new Command("prunecheck").description("What will this change delete from each cluster, and will the cluster let it?").version(package_default.version).showHelpAfterError("Add --help for the usage.").exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
  for (const { define: define11 } of COMMANDS) define11(program);
  await program.parseAsync(argv);
}
export {
  runProgram
};
