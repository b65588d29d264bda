import { gzipSync } from "node:zlib";
import type { FileEntry } from "../../git/file-tree.js";
import { parseYaml } from "../../kube/yaml.js";
import { CheckError } from "../../support/errors.js";
import { decodeText } from "../../support/text.js";
import { memoryFile, readChartArchive } from "../../sources/archive.js";
import { actionsOf, tokensOf } from "./actions.js";
import { callsIn, pinCalls } from "./pin-calls.js";
import { type Sample, standInTemplates, swapTemplate } from "./stand-ins.js";
import { templateTraits } from "./traits.js";

const TEMPLATE = /^(?:charts\/[^/]+\/)*templates\//;
const PACKED_SUBCHART = /^(?:charts\/[^/]+\/)*charts\/[^._/][^/]*\.tgz$/;
const NOT_FOR_TPL = /^(?:charts\/[^/]+\/)*(?:crds\/|values\.schema\.json$|[^/]*\.md(?:\.gotmpl)?$)/i;
const DATA = /\.(?:ya?ml|json)$/;

/** The files of a chart that gives the same output on every run, and otherwise does what `files` do. */
export async function pinChart(files: FileEntry[], values: FileEntry[], sample: Sample): Promise<FileEntry[]> {
  const chart = await Promise.all(files.map(unpack));
  const sources = [...chart.flatMap(leavesOf), ...(await Promise.all(values.map(unpack)))];
  const swaps = swapsFor(sources.flatMap(textsForTpl));
  const pinned = chart.map((file) => pin(file, swaps !== undefined));
  const templates = pinned.flatMap(leavesOf).filter(({ path }) => TEMPLATE.test(path));
  const callers = [...templates.map(({ content }) => content), Buffer.from(swaps ?? "")];
  const helpers = Buffer.from(standInTemplates(callers, sample) + (swaps ?? ""));
  const entries = await Promise.all(pinned.map(async (file) => memoryFile(file.path, await pack(file))));
  return [...entries, memoryFile("templates/_prunecheck.tpl", helpers)];
}

interface Unpacked {
  path: string;
  content: Buffer;
  /** Of a packed subchart. */
  members?: Unpacked[];
}

async function unpack(entry: FileEntry): Promise<Unpacked> {
  const file = { path: entry.path, content: await entry.read() };
  if (!PACKED_SUBCHART.test(file.path)) return file;
  return { ...file, members: await Promise.all((await readChartArchive(file.content)).walk().map(unpack)) };
}

/** The files of a chart, with those of each packed subchart in its place. */
export async function unpackedFiles(files: FileEntry[]): Promise<Unpacked[]> {
  return (await Promise.all(files.map(unpack))).flatMap(leavesOf);
}

const leavesOf = (file: Unpacked): Unpacked[] => file.members?.flatMap(leavesOf) ?? [file];

function pin(file: Unpacked, swapsTpl: boolean): Unpacked {
  const { path, content, members } = file;
  if (members) return { ...file, members: members.map((member) => pin(member, swapsTpl)) };
  if (!TEMPLATE.test(path)) return file;
  // Helm reads a template as UTF-8, whatever its byte order mark says.
  const text = content.toString();
  const pinned = pinCalls(text, { swapsTpl });
  return pinned === text ? file : { path, content: Buffer.from(pinned) };
}

/** A subchart is packed again, because its parent's .helmignore would apply to it as a folder. */
async function pack(file: Unpacked): Promise<Buffer> {
  if (!file.members) return file.content;
  const [{ Header }, { Pax }] = await Promise.all([import("tar/header"), import("tar/pax")]);
  const blocks: Buffer[] = [];
  for (const member of file.members) {
    const [path, content] = [`chart/${member.path}`, await pack(member)];
    const header = Buffer.alloc(512);
    const pathIsTooLong = new Header({ path, type: "File", size: content.length }).encode(header);
    if (pathIsTooLong) blocks.push(new Pax({ path }).encode());
    blocks.push(header, content, Buffer.alloc(-content.length & 511));
  }
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 1 });
}

/** What may reach `tpl`: a template's string literals, any other file, and the strings of a YAML file. */
function textsForTpl({ path, content }: Unpacked): string[] {
  if (!content.includes("{{")) return [];
  const text = decodeText(content);
  if (TEMPLATE.test(path)) return literalsIn(text);
  if (NOT_FOR_TPL.test(path) || content.includes(0)) return [];
  const mayMatter = templateTraits(text).usesChance || /\btpl\s/.test(text);
  return mayMatter ? [text, ...(DATA.test(path) ? stringsIn(dataIn(text, path)) : [])] : [];
}

function literalsIn(template: string): string[] {
  return actionsOf(template)
    .filter(({ code }) => code.includes("{{"))
    .flatMap(tokensOf)
    .flatMap(({ text }) => {
      if (!text.includes("{{")) return [];
      return text.startsWith("`") ? [text.slice(1, -1)] : stringsIn(dataIn(text, "a string"));
    });
}

function dataIn(text: string, name: string): unknown {
  try {
    return parseYaml(text, name);
  } catch (error) {
    // Such a file is YAML only once `tpl` has filled it in.
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return value.includes("{{") ? [value] : [];
  return typeof value === "object" && value !== null ? Object.entries(value).flat().flatMap(stringsIn) : [];
}

/** The template that pins the actions of these texts, unless none of them leaves anything to chance. */
function swapsFor(texts: string[]): string | undefined {
  const swaps = new Map<string, string>();
  let usesChance = false;
  for (const action of [...texts, ...texts.flatMap(literalsIn)].flatMap(actionsOf)) {
    const calls = callsIn(tokensOf(action));
    const whole = `{{${action.code}}}`;
    if (calls.length > 0) swaps.set(whole, pinCalls(whole, { swapsTpl: true }));
    usesChance ||= calls.some((name) => name !== "tpl");
  }
  return usesChance ? swapTemplate(swaps) : undefined;
}
