import { posix } from "node:path";
import { type FileTree, treePath } from "../../git/file-tree.js";
import { parseYamlValues } from "../../kube/block-yaml.js";
import { holdsUnknown, placeholder } from "../../kube/placeholder.js";
import { parseYamlDocuments } from "../../kube/yaml.js";
import { redact } from "../../sources/address.js";
import type { Sources } from "../../sources/sources.js";
import { submoduleFailure } from "../../sources/submodule.js";
import { type Fields, isFields, listAt, textAt, valueAt } from "../../support/data.js";
import { digest } from "../../support/digest.js";
import { CheckError } from "../../support/errors.js";
import { printJson } from "../print-json.js";
import { type Failure, fromRenderFailure } from "./failure.js";
import { normalizeKustomization, normalizePlugin } from "./fields.js";
import { generateKustomization } from "./generate.js";
import { MAX_REMOTE_ENTRIES } from "./limits.js";
import { withPatchTargets } from "./omissions.js";
import { applyOverrides, type Overrides } from "./overrides.js";
import { EMPTY_SCHEMA, needsSchema, refusalOfPatch } from "./patches.js";
import { childPath, fetchRemote, kustomizationFilesIn, probeRemote } from "./probe.js";
import { type Follow, followKustomization, followPlugin, looksInline, type Reference } from "./references.js";
import { decryptFile, decryptPatch, hidesItsTarget } from "./sops.js";
import { describePlace, inFile, type Place, SOURCE_FOLDER, Stage, stagedPath } from "./stage.js";

// kustomize never sees a kustomization file or a plugin's configuration as it was written. It gets what was parsed
// here, as JSON, with each entry turned into a path that starts with a dot. So no spelling that its parser reads
// differently from ours can lead it out of the stage or onto the network.

const REMOTE_FILE = /^https?:\/\//i;
const REMOTE_BASE = /^(git::)?((https?|ssh):\/\/|[a-z][a-z0-9-]*@[^/:]+[:/]|github\.com[:/])/i;

/** These name files that kustomize takes as they are. It reads any other as YAML. */
const GENERATOR_FIELDS = new Set(["files", "envs", "env"]);

/** What a kustomization that yields plugins may hold. Any other field could change which files those plugins open. */
const HARMLESS_TO_PLUGINS =
  /^(apiVersion|kind|metadata|resources|bases|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|buildMetadata)$/;

/** A file whose entries are being followed. */
interface Origin {
  file: Place;
  text: string;
  /** Where its entries start from. */
  folder: Place;
  /** Set where its resources are plugins: the folder of the kustomization that runs them. */
  pluginsOf?: Place;
}

/** Collects the files that a build of `path` reads, with Flux's changes made. Problems are noted on the stage. */
export async function gather(tree: FileTree, path: string, overrides: Overrides, sources: Sources): Promise<Stage> {
  const gatherWith = async (incomplete: Set<string>) => {
    const gatherer = new Gatherer(sources, incomplete);
    await gatherer.addRoot({ mount: { tree, folder: SOURCE_FOLDER }, path }, overrides);
    return gatherer.stage;
  };
  const stage = await gatherWith(new Set());
  const incomplete = stage.omissions.affectedFolders();
  return incomplete.size > 0 ? gatherWith(incomplete) : stage;
}

class Gatherer {
  readonly stage = new Stage();
  private readonly visited = new Set<string>();

  constructor(
    private readonly sources: Sources,
    /** The staged folders whose patches may name a resource that is left out. */
    private readonly incomplete: Set<string>,
  ) {}

  async addRoot(folder: Place, overrides: Overrides): Promise<void> {
    const { stage } = this;
    const { tree } = folder.mount;
    stage.probe(folder);
    if (!tree.isFolder(folder.path)) {
      const problem = tree.isFile(folder.path) ? "is a file, not a folder" : "does not exist";
      stage.fail(this.absence(folder, `the path ${describePlace(folder)} ${problem}`));
      return;
    }
    this.isFirstVisit(folder);
    const generated = kustomizationFilesIn(tree, folder.path).length === 0;
    const { origin, content } = generated
      ? {
          origin: { file: inFolder(folder, "kustomization.yaml"), text: "", folder },
          content: generateKustomization(tree, folder.path),
        }
      : ((await this.readKustomization(folder)) ?? {});
    if (!origin || !content) return;
    const components = overrides.components?.filter((entry) => this.keepsComponent(entry, folder, overrides));
    const file = await this.followAll(applyOverrides(content, { ...overrides, components }), origin);
    if (!stage.needsSchema) file.openapi = { path: this.addText(EMPTY_SCHEMA, "schema", folder) };
    stage.rewritten.set(stagedPath(origin.file), printJson(file));
  }

  private keepsComponent(entry: string, folder: Place, { ignoreMissingComponents }: Overrides): boolean {
    if (entry.startsWith("/") || entry.includes("://") || REMOTE_BASE.test(entry)) {
      this.stage.fail({ kind: "broken", message: `spec.components: "${redact(entry)}" must be local and relative` });
      return false;
    }
    const { mount } = folder;
    const path = treePath(folder.path, entry);
    if (!ignoreMissingComponents || path === undefined || holdsUnknown(entry)) return true;
    this.stage.probe({ mount, path });
    return mount.tree.isFolder(path) || mount.tree.isFile(path) || submoduleFailure(mount.tree, path) !== undefined;
  }

  private isFirstVisit(place: Place, pluginsOf?: Place): boolean {
    const key = JSON.stringify([stagedPath(place), pluginsOf && stagedPath(pluginsOf)]);
    return !this.visited.has(key) && !!this.visited.add(key);
  }

  private async readKustomization(folder: Place): Promise<{ origin: Origin; content: Fields } | undefined> {
    const [path = "", other] = kustomizationFilesIn(folder.mount.tree, folder.path);
    const file = { mount: folder.mount, path };
    this.stage.probe(file);
    return this.stage.parsing(file, async () => {
      if (other !== undefined) throw new CheckError(`is not the folder's only kustomization file`);
      const text = await this.stage.readText(file);
      const content = parseYamlValues(text, path)[0] ?? {};
      if (!isFields(content)) throw new CheckError("must hold a map of fields");
      return { origin: { file, text, folder }, content };
    });
  }

  private async addFolder(folder: Place, pluginsOf?: Place): Promise<void> {
    const read = this.isFirstVisit(folder, pluginsOf) ? await this.readKustomization(folder) : undefined;
    if (!read) return;
    const origin = { ...read.origin, pluginsOf };
    const content = normalizeKustomization(read.content, { forgiving: false });
    const risky = pluginsOf && Object.keys(content).find((field) => !HARMLESS_TO_PLUGINS.test(field));
    if (risky) {
      const message = `"${risky}" in a folder of plugin configurations is not modelled`;
      this.failAt(origin, risky, { kind: "unreachable", message, remedy: "list the finished configurations instead" });
    }
    this.stage.rewritten.set(stagedPath(origin.file), printJson(await this.followAll(content, origin)));
  }

  private async followAll(written: Fields, origin: Origin): Promise<Fields> {
    const folder = stagedPath(origin.folder);
    const read = (entry: string) => this.readPatch(entry, origin.folder);
    const content = this.incomplete.has(folder) ? await withPatchTargets(written, read) : written;
    if (this.incomplete.has(folder)) this.stage.omissions.noteFields(folder, content);
    for (const field of ["helmCharts", "helmChartInflationGenerator"]) {
      if (listAt(content, field).length === 0) continue;
      this.failAt(origin, field, { kind: "broken", message: `Flux does not support ${field}; use a HelmRelease` });
    }
    if (content.openapi !== undefined) this.stage.needsSchema = true;
    for (const patch of listAt(content, "patches")) this.notePatch(textAt(patch, "patch"), valueAt(patch, "target"));
    return followKustomization(content, this.follower(origin));
  }

  private async readPatch(entry: string, { mount, path: folder }: Place): Promise<string | undefined> {
    const path = treePath(folder, entry);
    if (path === undefined || !mount.tree.isFile(path)) return undefined;
    this.stage.probe({ mount, path });
    return this.stage.parsing({ mount, path }, () => this.stage.readText({ mount, path }));
  }

  private notePatch(patch: string | undefined, target?: unknown): void {
    if (patch === undefined) return;
    const refusal = refusalOfPatch(patch);
    if (refusal) this.stage.fail({ kind: "broken", message: refusal });
    else this.stage.needsSchema ||= needsSchema(patch, target);
  }

  private follower(origin: Origin): Follow {
    return async (reference) => {
      const { role, entry, field } = reference;
      if (role === "patch-or-text" && looksInline(entry)) {
        this.notePatch(entry);
        return this.addText(entry, field, origin.folder);
      }
      if (role === "plugin" && looksInline(entry)) {
        const configs = await this.stage.parsing(origin.file, () => this.rewritePlugins(entry, origin));
        return this.addText(configs ?? "", field, origin.folder);
      }
      if (field === "files" && (await this.isOutOfReach(entry))) {
        // Such a file, often a dashboard, is only the content of one entry. The rest of the build does not hang on it.
        return this.addText(placeholder(entry), field, origin.folder);
      }
      const place = await this.locate(reference, origin);
      if (!place || !(await this.add(place, reference, origin))) return undefined;
      const relative = posix.relative(`/${stagedPath(origin.folder)}`, `/${stagedPath(place)}`);
      const rewritten = relative.startsWith("../") ? relative : `./${relative}`;
      this.stage.entries.set(rewritten, place);
      return rewritten;
    };
  }

  /** Text that stood in place goes into a file, or kustomize would try it as a path if it did not parse. */
  private addText(text: string, field: string, folder: Place): string {
    const name = `.inline-${field}-${digest(text).slice(0, 12)}`;
    this.stage.rewritten.set(stagedPath(inFolder(folder, name)), text);
    return `./${name}`;
  }

  private async locate({ entry, field, role }: Reference, origin: Origin): Promise<Place | undefined> {
    const { mount } = origin.folder;
    const takesFolders = role === "resource" || role === "plugin";
    const path = REMOTE_FILE.test(entry) ? undefined : treePath(origin.folder.path, entry);
    if (path !== undefined) this.stage.probe({ mount, path });
    const remote = (takesFolders ? REMOTE_BASE : REMOTE_FILE).test(entry) && !mount.tree.isFile(path ?? "");
    const found = remote ? await this.mountRemote(entry) : path === undefined ? undefined : { mount, path };
    const subject = `${field}: "${redact(entry)}"`;
    let failure: Failure;
    if (!found || /^(git::)?file:/i.test(entry))
      failure = { kind: "broken", message: `${subject} is outside the source` };
    else if (!("mount" in found)) failure = found;
    else if (found.mount.tree.isFile(found.path)) return found;
    else if (!found.mount.tree.isFolder(found.path)) {
      failure = this.absence(found, `${subject}: ${describePlace(found)} does not exist`);
    } else if (!takesFolders) failure = { kind: "broken", message: `${subject} is a folder, not a file` };
    else if (kustomizationFilesIn(found.mount.tree, found.path).length > 0) return found;
    else failure = { kind: "broken", message: `${subject}: ${describePlace(found)} has no kustomization.yaml` };
    // A component may edit or delete any object, and a fault must end the check, so neither can be left out.
    const isOmitted =
      role === "resource" &&
      field !== "components" &&
      !origin.pluginsOf &&
      failure.kind === "unreachable" &&
      !failure.fault;
    if (isOmitted) this.stage.omissions.omit(stagedPath(origin.folder), located(origin, entry, failure));
    else this.failAt(origin, entry, failure);
    return undefined;
  }

  private async isOutOfReach(entry: string): Promise<boolean> {
    const found = REMOTE_FILE.test(entry) && (await this.mountRemote(entry));
    return found && "kind" in found && found.kind === "unreachable" && !found.fault;
  }

  private async mountRemote(url: string): Promise<Place | Failure> {
    const { remoteProbes } = this.stage;
    if (!remoteProbes.has(url) && remoteProbes.size >= MAX_REMOTE_ENTRIES) {
      return { kind: "broken", message: `the build has more than ${MAX_REMOTE_ENTRIES} remote entries` };
    }
    if (!remoteProbes.has(url)) remoteProbes.set(url, "");
    const remote = await fetchRemote(this.sources, url);
    remoteProbes.set(url, probeRemote(remote));
    if (!("tree" in remote)) return remote;
    const mount = { tree: remote.tree, folder: `remote-${digest(url).slice(0, 12)}`, url: redact(url) };
    return { mount, path: remote.path };
  }

  private absence({ mount, path }: Place, message: string): Failure {
    const inSubmodule = submoduleFailure(mount.tree, path);
    if (inSubmodule) return fromRenderFailure(inSubmodule);
    if (!holdsUnknown(path)) return { kind: "broken", message };
    const remedy = 'add the ConfigMap or Secret that holds the variable to "existing"';
    return { kind: "unreachable", message: `the path "${path}" holds a value that is unknown offline`, remedy };
  }

  /** Says whether the entry stays. */
  private async add(place: Place, { role, target, field }: Reference, origin: Origin): Promise<boolean> {
    const { stage } = this;
    const pluginsOf = role === "plugin" ? origin.folder : origin.pluginsOf;
    const editsResources = role !== "resource" && !/^(files|envs?)$/.test(field);
    if (editsResources) stage.omissions.noteEdit(stagedPath(origin.folder), place.mount.tree.id(place.path) ?? "");
    if (place.mount.tree.isFolder(place.path)) {
      stage.omissions.link(stagedPath(origin.folder), stagedPath(place), field === "components");
      await this.addFolder(place, pluginsOf);
      return true;
    }
    stage.copy(place);
    const isYaml = !GENERATOR_FIELDS.has(field);
    if (!pluginsOf && (role === "resource" || role === "file")) {
      if (isYaml) stage.unscreened.set(stagedPath(place), place);
      return true;
    }
    if (isYaml && !(await stage.passesScreen(place))) return false;
    if (role === "secret") stage.secretFiles.add(stagedPath(place));
    const stays = await this.stage.parsing(place, async () => {
      const text = await stage.readText(place);
      const plain = pluginsOf
        ? await this.rewritePlugins(text, { file: place, text, folder: pluginsOf })
        : (role === "secret" ? decryptFile : decryptPatch)(text, posix.basename(place.path));
      if (pluginsOf || plain !== text) stage.rewritten.set(stagedPath(place), plain);
      if (pluginsOf || role === "secret") return true;
      this.notePatch(plain, target);
      if (plain === text || target || !hidesItsTarget(plain)) return true;
      stage.doubts.add(`the patch ${posix.basename(place.path)} is encrypted as a whole`);
      return false;
    });
    return stays ?? false;
  }

  private async rewritePlugins(text: string, origin: Origin): Promise<string> {
    const configs = parseYamlDocuments(text, origin.file.path).flatMap(({ value }) => flattenLists(value));
    const rewritten = configs.map(async (written) => {
      const kind = textAt(written, "kind");
      if (!isFields(written) || !kind) throw new CheckError("a plugin's configuration needs a kind");
      if (written.apiVersion !== "builtin" || kind === "HelmChartInflationGenerator") {
        this.failAt(origin, kind, { kind: "broken", message: `Flux does not run the plugin ${kind}` });
        return "";
      }
      const config = normalizePlugin(written);
      this.notePatch(textAt(config, "patch") ?? textAt(config, "patches"), config.target);
      if (kind === "PatchStrategicMergeTransformer") this.stage.needsSchema = true;
      const followed = await followPlugin(config, this.follower(origin));
      return followed ? `---\n${printJson(followed)}\n` : "";
    });
    return (await Promise.all(rewritten)).join("");
  }

  private failAt(origin: Origin, written: string, failure: Failure): void {
    this.stage.fail(located(origin, written, failure));
  }
}

/** Points at the line that holds `written`. An entry that no line holds came from Flux. */
function located({ file, text }: Origin, written: string, failure: Failure): Failure {
  const line = text.split("\n").findIndex((candidate) => candidate.replace(/(^|\s)#.*/, "").includes(written)) + 1;
  return line > 0 ? inFile(file, line, failure) : failure;
}

const inFolder = ({ mount, path }: Place, name: string): Place => ({ mount, path: childPath(path, name) });

function flattenLists(value: unknown): unknown[] {
  return textAt(value, "kind")?.endsWith("List") ? listAt(value, "items").flatMap(flattenLists) : [value];
}
