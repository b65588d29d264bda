import { posix } from "node:path";
import { InMemoryFs } from "just-bash/browser";
import { MAX_FILE_SYSTEM_BYTES } from "../limits.js";
import type { VolumeFiles } from "../pod-inputs.js";

export interface Volume {
  /** Undefined when the content is out of sight. */
  files?: VolumeFiles;
  /** No file of it may be run as a program. */
  withoutExecute?: boolean;
}

const PROGRAM_FOLDER = "/usr/bin";
const NULL_DEVICE = "/dev/null";
/** Folders that any image has. */
const USUAL_FOLDER = /^\/((dev|proc)(\/.*)?|etc|home|opt|root|run|usr\/local\/bin|var(\/(log|run|tmp))?)$/;
const isInside = (path: string, folder: string) => path === folder || path.startsWith(`${folder}/`);

/** A container's files. Those of its image are out of sight, so it remembers which paths were looked for in vain. */
export class ContainerFiles extends InMemoryFs {
  /** Called when the shell looks for a program that is not there, in time to provide it. */
  onMissingProgram?: (name: string) => void;
  /** Mounted files whose mode lets them be read, but not run. */
  readonly notExecutable = new Set<string>();
  /** The first file that was written into a folder which nothing had made. just-bash makes it; a kernel does not. */
  writtenWithoutFolder?: string;
  private readonly knownFolders = ["/tmp", "/dev"];
  private readonly missed = new Set<string>();
  private readonly written = new Set<string>();

  constructor() {
    super({}, { maxTotalBytes: MAX_FILE_SYSTEM_BYTES });
    this.mkdirSync("/tmp", { recursive: true });
  }

  async mount(path: string, { files, withoutExecute }: Volume, subPath = ""): Promise<void> {
    if (files) this.knownFolders.push(path);
    if (!files?.has(subPath)) await this.mkdir(path, { recursive: true });
    for (const [name, content] of files ?? []) {
      if (subPath && !isInside(name, subPath)) continue;
      const file = posix.join(path, name.slice(subPath.length));
      await this.mkdir(posix.dirname(file), { recursive: true });
      await this.writeFile(file, content);
      await this.chmod(file, 0o755);
      if (withoutExecute) this.notExecutable.add(file);
    }
  }

  /** Leaves what the container wrote in the volume, for the next container. */
  async save(path: string, { files }: Volume, subPath = ""): Promise<void> {
    for (const file of this.getAllPaths()) {
      if (!isInside(file, path) || !(await this.lstat(file)).isFile) continue;
      files?.set(posix.join(subPath, posix.relative(path, file)), await this.readFile(file));
    }
  }

  wasWritten(path: string): boolean {
    return this.written.has(path);
  }

  writtenOutside(folders: string[]): string | undefined {
    return [...this.written].find((path) => !folders.some((folder) => isInside(path, folder)));
  }

  /** A path that the script looked for, and that the real container may have. */
  async firstUnseenPath(): Promise<string | undefined> {
    for (const path of this.missed) {
      const isKnown = this.written.has(path) || this.knownFolders.some((folder) => isInside(path, folder));
      const isProgram = await super.exists(posix.join(PROGRAM_FOLDER, posix.basename(path)));
      if (!isKnown && !isProgram && !(await super.exists(path))) return path;
    }
    return undefined;
  }

  override async exists(path: string): Promise<boolean> {
    if (await super.exists(path)) return true;
    if (posix.dirname(path) === PROGRAM_FOLDER) this.onMissingProgram?.(posix.basename(path));
    this.missed.add(path);
    return super.exists(path);
  }

  override stat(path: string) {
    return this.noteMiss(path, super.stat(path));
  }

  override readFileBuffer(path: string) {
    return this.noteMiss(path, super.readFileBuffer(path));
  }

  override async writeFile(...args: Parameters<InMemoryFs["writeFile"]>) {
    if (args[0] === NULL_DEVICE) return;
    await this.noteFolderOf(args[0]);
    this.written.add(args[0]);
    return super.writeFile(...args);
  }

  override async appendFile(...args: Parameters<InMemoryFs["appendFile"]>) {
    if (args[0] === NULL_DEVICE) return;
    await this.noteFolderOf(args[0]);
    return super.appendFile(...args);
  }

  private async noteFolderOf(file: string): Promise<void> {
    const folder = posix.dirname(file);
    if (!USUAL_FOLDER.test(folder) && !(await super.exists(folder))) this.writtenWithoutFolder ??= file;
  }

  private async noteMiss<T>(path: string, reading: Promise<T>): Promise<T> {
    try {
      return await reading;
    } catch (error) {
      this.missed.add(path);
      throw error;
    }
  }
}
