import { CheckError } from "../support/errors.js";
import { gitMessage, withoutCredentials, type Git } from "./command.js";
import { LIST_REMOTE_TIMEOUT_MS } from "./limits.js";

export interface NamedCommit {
  name: string;
  commit: string;
}

interface Setting {
  remote: string;
  key: string;
  value: string;
}

// Brings objects only: no ref, tag or FETCH_HEAD changes.
const FETCH = "fetch --quiet --no-tags --refmap= --no-write-fetch-head --no-recurse-submodules --no-auto-gc".split(" ");

/** The repository's remotes, and everything that talks to one. */
export class Remotes {
  private settings?: Promise<Setting[]>;
  private lastFetch: Promise<unknown> = Promise.resolve();

  constructor(private readonly git: Git) {}

  async urls(): Promise<string[]> {
    const urls = (await this.configured()).filter(({ key }) => key === "url" || key === "pushurl");
    return [...new Set(urls.map(({ value }) => withoutCredentials(value)))];
  }

  /** `origin` comes first. */
  async names(): Promise<string[]> {
    const names = (await this.configured()).filter(({ key }) => key === "url").map(({ remote }) => remote);
    return [...new Set(names.includes("origin") ? ["origin", ...names] : names)];
  }

  /** The remote to ask about a name or pattern such as `upstream/main`; undefined when offline or there is none. */
  async toAsk(name = ""): Promise<string | undefined> {
    if (this.git.offline) return undefined;
    const names = await this.names();
    return names.find((remote) => name.startsWith(`${remote}/`)) ?? names[0];
  }

  /** False for a clone made with `--single-branch` or `--no-tags`. */
  async tracksEverything(remote: string): Promise<boolean> {
    const own = (await this.configured()).filter((setting) => setting.remote === remote);
    return (
      own.some(({ key, value }) => key === "fetch" && /^\+?refs\/(heads\/)?\*:/.test(value)) &&
      !own.some(({ key, value }) => key === "tagopt" && value === "--no-tags")
    );
  }

  /** The remote's refs that match the patterns, by full name, with annotated tags peeled. */
  async list(remote: string, patterns: string[]): Promise<NamedCommit[]> {
    const refs = new Map<string, string>();
    for (const line of await this.listRemote(["--", remote, ...patterns])) {
      const [commit = "", name = ""] = line.split("\t");
      refs.set(name.replace(/\^\{\}$/, ""), commit);
    }
    return Array.from(refs, ([name, commit]) => ({ name, commit }));
  }

  async defaultBranch(remote: string): Promise<string | undefined> {
    const lines = await this.listRemote(["--symref", "--", remote, "HEAD"]);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(lines.join("\n"))?.[1];
  }

  /** One at a time, because each locks the list of shallow commits. */
  fetch(remote: string, commits: string[], flags: string[]): Promise<void> {
    const fetched = this.lastFetch.then(async () => {
      const { exitCode, stderr } = await this.git.run([...FETCH, ...flags, "--", remote, ...commits]);
      if (exitCode === 0) return;
      const wanted = commits.map((commit) => commit.slice(0, 12)).join(", ");
      throw new CheckError(`cannot fetch ${wanted} from the remote "${remote}": ${gitMessage(stderr)}`);
    });
    this.lastFetch = fetched.catch(() => undefined);
    return fetched;
  }

  private listRemote(args: string[]): Promise<string[]> {
    return this.git.lines(["ls-remote", ...args], { timeoutMs: LIST_REMOTE_TIMEOUT_MS });
  }

  private configured(): Promise<Setting[]> {
    return (this.settings ??= this.git.answer(["config", "-z", "--get-regexp", "^remote\\."]).then((text = "") =>
      text.split("\0").flatMap((record) => {
        const [, remote, key = "", value = ""] = /^remote\.([^\n]+)\.(\w+)\n(.*)$/s.exec(record) ?? [];
        return remote === undefined ? [] : [{ remote, key, value }];
      }),
    ));
  }
}
