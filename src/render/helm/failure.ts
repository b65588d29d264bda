import { formatRef } from "../../kube/object.js";
import { isUnit } from "../../kube/well-known.js";
import { RenderFailure } from "../../sources/artifact.js";
import type { SourceLocation } from "../../support/errors.js";
import { readMap, repositoryPathOf } from "./chart-files.js";
import { MAX_MESSAGE_LENGTH } from "./limits.js";
import { type Frame, mayHangOnLookup, type TemplateText } from "./lookup-flow.js";
import { stringsIn, unpackedFiles } from "./pinned-chart.js";
import type { Asked } from "./questions.js";
import type { Invocation, TemplateResult } from "./template.js";

const SCHEMA = /^values don't meet the specifications/;
const KUBE_VERSION = /^chart requires kubeVersion/;
/** Failures of a template while it runs, or of what it printed. */
const AT_RUN_TIME = /^(?:execution error at |template: |YAML parse error on |\S+\/templates\/\S+:\d+)/;
const SYNTAX = /^parse error at /;
const ABOUT_AN_API = /\bCRDs?\b|CustomResource|api ?version|\w\.\w+\/v\d/i;

/** A template, as Helm names it, with the line and column that may follow. */
const TEMPLATE = /([\w.-]+(?:\/charts\/[\w.-]+)*\/templates\/[^\s:"')]+)(:(\d+)(?::(\d+))?)?/g;

function wordsOf(stderr: string): string {
  const start = stderr.search(/^Error: /m);
  const words = start < 0 ? stderr : stderr.slice(start + "Error: ".length);
  return (
    words
      .replace("Use --debug flag to render out invalid YAML", "")
      // The YAML reader quotes the value that it trips over, which is often a password left unquoted.
      .replace(/(yaml: (?:unknown anchor|invalid map key))[^]*/, "$1; a value that starts with * or { needs quotes")
      .trim()
  );
}

/** Whether the same inputs fail in the same way, unlike with a full disk or a lost connection. */
export function isRepeatable(stderr: string): boolean {
  const words = wordsOf(stderr);
  return [SCHEMA, KUBE_VERSION, AT_RUN_TIME, SYNTAX].some((form) => form.test(words)) && !words.includes("127.0.0.1");
}

export async function explainFailure(
  { error = "", asked }: TemplateResult,
  invocation: Invocation,
  redact: (text: string) => string,
  unseenOnBase: string[] = [],
): Promise<RenderFailure> {
  const words = wordsOf(error) || "it gave no reason";
  const message = `helm: ${shorten(inRepositoryTerms(words, invocation, redact))}`;
  const location = locate(words, invocation);
  const remedy = await remedyFor(words, unseenTargets(asked), unseenOnBase, invocation);
  return new RenderFailure(remedy ? "unreachable" : "broken", message, { location, remedy });
}

/** What would settle a failure that may hang on something unseen. Undefined where Flux would fail too. */
async function remedyFor(
  words: string,
  unseen: string[],
  unseenOnBase: string[],
  invocation: Invocation,
): Promise<string | undefined> {
  if (KUBE_VERSION.test(words)) return `set "kubeVersion" to the cluster's version`;
  if (!AT_RUN_TIME.test(words)) return undefined;
  if (invocation.values.unknown) {
    return 'some values are not known offline; add a stand-in for their ConfigMap or Secret to "existing"';
  }
  // The base rendered without the same answers, so their lack excuses only a failure that they can reach.
  const isNew = unseen.find((target) => !unseenOnBase.includes(target));
  if (isNew || (unseen.length > 0 && mayHangOnLookup(words, framesIn(words), await templateTexts(invocation)))) {
    return `the chart looks up ${isNew ?? unseen.at(-1) ?? ""}; if the cluster has that, add it to "existing"`;
  }
  if (invocation.chart.traits.asksKinds.length > 0 && (await mayHangOnApi(words, invocation))) {
    return 'the chart asks which APIs the cluster serves; add the CRD that it needs to "existing"';
  }
  return undefined;
}

/** The in-memory cluster is complete for Flux units alone: anything else may exist for real. */
export function unseenTargets(asked: Asked[]): string[] {
  return asked.flatMap(([question, answer], index) => {
    if (question.kind === undefined) {
      const followed = asked.slice(index + 1).some(([next]) => next.group === question.group);
      return followed ? [] : `a kind of the group ${question.group || "v1"}`;
    }
    const mayDiffer = !isUnit(question) && (answer === null || question.name === undefined);
    return mayDiffer ? formatRef({ ...question, name: question.name ?? "*" }) : [];
  });
}

function framesIn(words: string): Frame[] {
  return Array.from(words.matchAll(TEMPLATE), ([, path = "", , line, column]) =>
    line ? { path, line: Number(line), column: Number(column ?? 0) } : { path },
  );
}

async function templateTexts({ chart, overlays, values }: Invocation): Promise<TemplateText[]> {
  const files = await unpackedFiles(await chart.files());
  const given = await Promise.all(overlays.map(readMap));
  return [
    ...files.flatMap(({ path, content }) =>
      /\.md(?:\.gotmpl)?$/i.test(path) ? [] : { path, text: content.toString("latin1") },
    ),
    ...stringsIn([given, values.given()]).map((text) => ({ path: "values", text })),
  ];
}

async function mayHangOnApi(words: string, { chart }: Invocation): Promise<boolean> {
  if (ABOUT_AN_API.test(words.replace(TEMPLATE, ""))) return true;
  const named = new Set(Array.from(words.matchAll(TEMPLATE), ([, path = ""]) => path.replace(/^[^/]+\//, "")));
  const files = (await chart.files()).filter((file) => named.has(file.path));
  // A template of a packed or renamed subchart is not among the files, and may be the one that asks.
  if (files.length < named.size) return words.startsWith("execution error");
  return (await Promise.all(files.map((file) => file.read()))).some((content) => content.includes("APIVersions"));
}

/** Names files as the repository does, and redacts all but those names. */
function inRepositoryTerms(words: string, invocation: Invocation, redact: (text: string) => string): string {
  let message = "";
  let position = 0;
  for (const { 0: whole, 1: path = "", 2: suffix = "", index } of words.matchAll(TEMPLATE)) {
    const file = invocation.chart.repositoryPath(path);
    if (file === undefined) continue;
    message += redact(words.slice(position, index)) + file + suffix;
    position = index + whole.length;
  }
  message += redact(words.slice(position));
  return message.replace(/overlay-\d+\.yaml/g, (name) => overlayPath(name, invocation) ?? name);
}

function overlayPath(words: string, { overlays }: Invocation): string | undefined {
  const overlay = overlays[Number(/overlay-(\d+)\.yaml/.exec(words)?.[1])];
  return overlay && repositoryPathOf(overlay);
}

function locate(words: string, invocation: Invocation): SourceLocation | undefined {
  const { chart } = invocation;
  const frames = Array.from(words.matchAll(TEMPLATE)).flatMap(([, path = "", , line]) => {
    const file = chart.repositoryPath(path);
    return file === undefined ? [] : [line ? { file, line: Number(line) } : { file }];
  });
  // The last frame with a line is the innermost one. A YAML error's line counts in the output, not in the template.
  const frame = frames.findLast((candidate) => "line" in candidate) ?? frames[0];
  if (frame) return frame;
  const inValues =
    overlayPath(words, invocation) ?? (/load values\.yaml/.test(words) ? chart.defaultsPath() : undefined);
  const line = /\bline (\d+)/.exec(words)?.[1];
  if (inValues) return line ? { file: inValues, line: Number(line) } : { file: inValues };
  const file = chart.repositoryPath(`${chart.name}/${SCHEMA.test(words) ? "values.schema.json" : "Chart.yaml"}`);
  return file ? { file } : undefined;
}

/** Helm names the place first and the cause last. */
function shorten(message: string): string {
  const half = MAX_MESSAGE_LENGTH / 2;
  return message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, half)} ... ${message.slice(-half)}` : message;
}
