import { posix } from "node:path";
import { isWithin } from "../../discovery/scan.js";
import { changedPaths } from "../../git/changed-paths.js";
import type { FileTree } from "../../git/file-tree.js";
import { type KubeObject, type ObjectRef } from "../../kube/object.js";
import { KUSTOMIZATION_FILES } from "../../kube/well-known.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";
import { origin, type Rehearsal, type Removal } from "../../model/rehearsal.js";
import { getOrCreate } from "../../support/collections.js";
import type { SourceLocation } from "../../support/errors.js";
import { mentions } from "../../support/text.js";
import { type ChangedLine, changedLines } from "./changed-lines.js";
import type { Location } from "../finding.js";

const MAX_SEARCHED_FILES = 300;
const MAX_SHOWN_LINE = 200;
const HOOK_ANNOTATION = "helm.sh/hook";

/** A file with any of these may hold a Secret's value on any line. */
const MAY_HOLD_SECRETS = /\bkind"?: *["']?Secret\b|secretGenerator|stringData/;

interface Search {
  object: ObjectRef;
  /** Field names that the line is likely to have. */
  fields?: string[];
  /** An error's text, which is likely to quote a value of the line. */
  quotedIn?: string;
  /** The units whose files may hold the cause, outermost first. */
  units: PlannedUnit[];
}

interface ChangedFile {
  lines: ChangedLine[];
  isHook: boolean;
  mayShow: (line: ChangedLine) => boolean;
}

/** Finds the line behind a finding. Only changed lines show in a review, so it looks among those first. */
export class Locator {
  private paths?: string[];
  private readonly files = new Map<string, Promise<ChangedFile>>();
  private readonly causes = new WeakMap<Removal, Promise<Location | undefined>>();

  constructor(
    private readonly base: FileTree,
    private readonly head: FileTree,
  ) {}

  /** The edit that starts the cascade in which this object goes. */
  causeOf(removal: Removal, { base, head, hooks }: Rehearsal): Promise<Location | undefined> {
    const start = origin(removal);
    return getOrCreate(this.causes, start, async () => {
      const units = start.owners.flatMap((owner) => [owner, base.counterpartIn(head, owner) ?? owner]);
      const byHook = start.stillRendered && hooks.find(({ hook }) => hook.metadata.name === start.cause.by.name);
      return byHook
        ? this.hookLine(byHook.release, byHook.hook)
        : this.changedLine({ object: start.ref, fields: likelyFields(start, base, head), units });
    });
  }

  async changedLine(search: Search): Promise<Location | undefined> {
    const paths = (this.paths ??= changedPaths(this.base, this.head).filter((path) => !path.endsWith(".md")));
    const nearness = (path: string) =>
      search.units.findLastIndex(({ job }) => job.inputs.some((i) => isWithin(path, i)));
    const ranked = paths.map((path) => ({ path, near: nearness(path), named: mentions(path, search.object.name) }));
    const inInputs = ranked.filter(({ near }) => near >= 0);
    // Variables and values can come from the files of any other unit.
    const others = inInputs.length > 0 ? /\.sourceignore$/ : /\.(ya?ml|json|env|sourceignore)$/;
    const candidates = ranked
      .filter(({ path, near }) => near >= 0 || others.test(path))
      .sort((a, b) => Number(b.named) - Number(a.named) || b.near - a.near)
      .slice(0, MAX_SEARCHED_FILES);
    let best: { score: number; location: Location } | undefined;
    for (const { path, near, named } of candidates) {
      const { lines, isHook, mayShow } = await this.changedFile(path);
      const fileScore = (near + 1) / (search.units.length + 1) + Number(named) - (isHook ? 10 : 0);
      for (const line of lines) {
        const edit = search.quotedIn === undefined ? scoreEdit(path, line) : scoreQuote(path, line, search.quotedIn);
        const score = fileScore + scoreLine(line, search) + edit;
        if (best && score <= best.score) continue;
        best = { score, location: locationOf(path, line.number, mayShow(line) ? line.text : undefined, line.side) };
      }
    }
    return best?.location;
  }

  /** The line that a failed build names, if the change touches its file; else the edit that most likely causes it. */
  async failureLine(search: Search, message: string, named?: SourceLocation): Promise<Location | undefined> {
    const isChanged = named && this.base.id(named.file) !== this.head.id(named.file);
    const { file = "", line } = named ?? {};
    const exact = line === undefined ? undefined : await this.findLine(file, (_, index) => index + 1 === line);
    if (isChanged) return exact ?? this.firstChangeIn(file);
    return (await this.changedLine({ ...search, quotedIn: message })) ?? exact ?? (named && { file, line: 1 });
  }

  async firstChangeIn(path: string): Promise<Location> {
    const { lines, mayShow } = await this.changedFile(path);
    const [line] = lines;
    return line
      ? locationOf(path, line.number, mayShow(line) ? line.text : undefined, line.side)
      : { file: path, line: 1 };
  }

  /** The line of a hook's template, or of a script beside it, that holds `source`; else the hook's own start. */
  async hookLine(release: PlannedUnit, hook: KubeObject, source?: string): Promise<Location | undefined> {
    const rendered = release.rendering?.release?.hooks ?? [];
    const templateOf = (index: number) => rendered[index] && release.rendering?.templates?.get(rendered[index]);
    const own = templateOf(release.hooks.indexOf(hook));
    if (!own) return undefined;
    const needle = source?.trim().split("\n")[0];
    const others = release.hooks.flatMap((_, index) => templateOf(index) ?? []);
    for (const file of needle ? new Set([own, ...others]) : []) {
      const found = await this.findLine(file, (text) => text.replaceAll('\\"', '"').includes(needle ?? ""));
      if (found) return found;
    }
    const declares = new RegExp(`kind"?: *"?${hook.kind}\\b`);
    return (await this.findLine(own, (text) => declares.test(text))) ?? { file: own, line: 1 };
  }

  /** Templates of the chart that hold a hook, speak of one of the names, and rendered no hook this time. */
  async unrenderedHooks({ job, rendering }: PlannedUnit, names: string[]): Promise<Location[]> {
    const rendered = new Set(rendering?.release?.hooks.map((hook) => rendering.templates?.get(hook)));
    const templates = job.inputs
      .flatMap((input) => this.head.walk(input))
      .filter(({ path, type }) => type === "file" && /(^|\/)templates\//.test(path) && !rendered.has(path));
    const found = await Promise.all(
      templates.map(async ({ path }) => {
        const text = await this.head.readText(path);
        const isNear = text.includes(HOOK_ANNOTATION) && names.some((name) => mentions(text, name));
        return isNear ? this.findLine(path, (line) => /\{\{-? *if\b/.test(line)) : undefined;
      }),
    );
    return found.filter((location) => location !== undefined);
  }

  private async findLine(file: string, test: (text: string, index: number) => boolean): Promise<Location | undefined> {
    const side = this.head.isFile(file) ? "head" : "base";
    const text = await textOf(this[side], file);
    const lines = text.split(/\r?\n/);
    const index = lines.findIndex(test);
    if (index < 0) return undefined;
    return locationOf(file, index + 1, MAY_HOLD_SECRETS.test(text) ? undefined : lines[index], side);
  }

  private changedFile(path: string): Promise<ChangedFile> {
    return getOrCreate(this.files, path, async (): Promise<ChangedFile> => {
      const [before, after] = await Promise.all([textOf(this.base, path), textOf(this.head, path)]);
      const holdsSecrets = MAY_HOLD_SECRETS.test(before + after);
      const isText = !(before + after).includes("\0");
      return {
        lines: isText ? await changedLines(before, after) : [],
        isHook: before === "" && after.includes(HOOK_ANNOTATION),
        mayShow: (line) => /\.(ya?ml|json|tpl)$/.test(path) && (!holdsSecrets || isClearOfSecrets(line)),
      };
    });
  }
}

function likelyFields({ cause, ref }: Removal, base: Plan, head: Plan): string[] {
  if (cause.step.fields) return cause.step.fields;
  const movesNamespace = head.store
    .list(ref)
    .some(
      ({ metadata }) =>
        metadata.name === ref.name &&
        metadata.namespace !== ref.namespace &&
        !base.store.get({ ...ref, namespace: metadata.namespace }),
    );
  return movesNamespace ? ["targetNamespace", "namespace"] : [];
}

/** Decides between lines that say nothing of the object: some kinds of edit remove things, and some never do. */
function scoreEdit(path: string, { side, text, replaced }: ChangedLine): number {
  if (/^\s*"?(version|appVersion|interval|timeout)"?:/.test(text)) return -1;
  const dropsEntry =
    KUSTOMIZATION_FILES.includes(posix.basename(path)) &&
    (side === "base" || /^\s*#/.test(text)) &&
    /^\s*- /.test(side === "base" ? text : replaced);
  return dropsEntry || /:\s*false\b/.test(text) ? 2 : 0;
}

function scoreQuote(path: string, { text, replaced }: ChangedLine, message: string): number {
  const wordsOf = (line: string): string[] => line.match(/\w[\w.-]{2,}/g) ?? [];
  const [now, before] = [wordsOf(text), wordsOf(replaced)];
  const differing = [...now.filter((word) => !before.includes(word)), ...before.filter((word) => !now.includes(word))];
  const quotesAction = text.match(/<<[^<>]*>>/g)?.some((action) => message.includes(action));
  const quotesVariable = text.match(/(?<=\$\{)\w+/g)?.some((name) => message.match(/\w+/g)?.includes(name));
  return (
    (message.includes(path) || quotesAction ? 12 : 0) +
    (quotesVariable ? 20 : 0) +
    (differing.some((word) => mentions(message, word)) ? 10 : 0)
  );
}

function scoreLine({ side, text, replaced, parents, identity }: ChangedLine, { object, fields = [] }: Search): number {
  const { kind, name } = object;
  const inItsManifest = mentions(identity, name) && mentions(identity, kind);
  const hasField = (where: string) => fields.some((field) => mentions(where, field));
  return (
    (mentions(parents, name) ? 6 : 0) +
    (mentions(text, name) || mentions(replaced, name) ? 4 : 0) +
    (inItsManifest ? 3 : 0) +
    // Its own name is deleted, which beats any other file that speaks of the name.
    (inItsManifest && side === "base" && identity.includes(`${text}\n`) && mentions(text, name) ? 6 : 0) +
    (hasField(text) ? 5 : hasField(parents) ? 4 : 0) +
    (side === "head" ? 1 : 0)
  );
}

/** A long values file may describe a Secret somewhere, while the keys above this line show that it is none of it. */
function isClearOfSecrets({ text, parents, identity }: ChangedLine): boolean {
  return /^\S/.test(parents) && !/secret|data|literals|env/i.test([text, parents, identity].join("\n"));
}

function locationOf(file: string, line: number, text: string | undefined, side: "base" | "head"): Location {
  const shown = text !== undefined && text.length <= MAX_SHOWN_LINE;
  return { file, line, ...(side === "base" && { side }), ...(shown && { text }) };
}

function textOf(tree: FileTree, path: string): Promise<string> {
  return tree.isFile(path) ? tree.readText(path) : Promise.resolve("");
}
