import { Bash } from "just-bash/browser";
import { getOrCreate } from "../../support/collections.js";
import { NotSimulated } from "../program.js";
import type { Step, Trace } from "../trace.js";
import { instrument, type CallSite } from "./instrument.js";

let reader: Bash | undefined;

/** Under `eval`, syntax that just-bash does not know would look like a failure of the script. */
function checkSyntax(script: string): string {
  try {
    (reader ??= new Bash()).transform(script);
    return script;
  } catch {
    throw new NotSimulated("its script uses syntax that cannot be simulated");
  }
}

/** The commands of all the scripts in a run, and which of them reached the cluster. */
export class CallSites {
  private readonly sites: CallSite[] = [];
  private readonly reached = new Set<CallSite>();
  private readonly instrumented = new Map<string, string>();
  private wroteInABranch = false;

  constructor(private readonly trace: Trace) {}

  /** The script in the form that the shell runs. */
  prepare(script: string): string {
    return getOrCreate(this.instrumented, script, () => {
      const secret = this.trace.secrets.isPartOfSecret(script);
      this.trace.scripts.add(script);
      const register = (site: CallSite) => this.sites.push(secret ? { ...site, source: undefined } : site) - 1;
      return checkSyntax(instrument(script, register));
    });
  }

  stepAt(chain: string | undefined, command: string): Step {
    const sites = this.along(chain);
    const source = sites.findLast((site) => site.source !== undefined)?.source;
    return {
      place: { command, ...(source && { source }) },
      outputUsed: sites.some((site) => site.outputUsed),
      statusUsed: sites.some((site) => site.statusUsed),
    };
  }

  /** Whether the command's standard input is that of a `while read` loop around it. */
  sharesLoopInput(chain: string | undefined): boolean {
    return this.along(chain).findLast((site) => site.input)?.input === "loop";
  }

  reach(chain: string | undefined): void {
    const sites = this.along(chain);
    for (const site of sites) this.reached.add(site);
    this.wroteInABranch ||= sites.some((site) => site.decisive) && sites.some((site) => site.conditional);
  }

  /** Whether another way through the scripts could have written something else. */
  writesCouldDiffer(): boolean {
    return this.wroteInABranch || this.sites.some((site) => site.decisive && !this.reached.has(site));
  }

  private along(chain = ""): CallSite[] {
    return (chain.match(/\d+/g) ?? []).flatMap((index) => this.sites[Number(index)] ?? []);
  }
}
