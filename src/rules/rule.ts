import type { ChangelogValidation } from "../changelog/validate.js";
import type { LoadedConfig } from "../config/load.js";
import type { Waiver } from "../config/schema.js";
import type { Variant } from "../config/variant.js";
import type { FileTree } from "../git/file-tree.js";
import type { Rehearsal } from "../model/rehearsal.js";
import type { Explanation } from "./explanation.js";
import type { Finding, Severity } from "./finding.js";
import type { AcceptLine } from "./shared/accept-lines.js";
import type { Locator } from "./shared/locator.js";

/** A finding before it gets its rule, severity and variant. */
export interface Draft extends Pick<Finding, "object" | "location" | "owners" | "cause"> {
  explanation: Explanation;
  /** It cannot be decided offline, so it is at most a warning. */
  unsure?: boolean;
  /** Nothing points to a fault, and it only says what could not be checked, so it is a notice. */
  unchecked?: boolean;
}
type Drafts = Draft[] | Promise<Draft[]>;

/** One rehearsal of one variant, from the base or from an older release. */
export interface RehearsalContext {
  rehearsal: Rehearsal;
  fluxVersion: string;
  locator: Locator;
}

export interface VariantContext extends RehearsalContext {
  variant: Variant;
  configuration: LoadedConfig;
  changelog?: ChangelogValidation;
  /** The rehearsals from `upgradeFrom`, if every pattern matched and every variant is being checked. */
  supported?: { label: string; rehearsal: Rehearsal }[];
}

/** The change as a whole. */
export interface ChangeContext {
  configuration: LoadedConfig;
  baseConfiguration?: LoadedConfig;
  trees: { base: FileTree; head: FileTree };
  /** All of the head's, whether they run or not. */
  variants: Variant[];
  /** The base's variants that have no counterpart in the head, or whose counterpart became optional. */
  droppedVariants: string[];
  changelog?: ChangelogValidation;
  unknownVariants: { line: number; message: string }[];
  /** As YYYY-MM-DD. */
  today: string;
}

/** The waivers that match no finding of the run. */
export interface UnusedWaivers {
  configuration: LoadedConfig;
  entries: Waiver[];
  lines: AcceptLine[];
}

/** Rules return data. They never print, and never exit. */
export interface Rule {
  id: string;
  severity: Severity;
  summary: string;
  /** What it means and how to resolve it, for `explain` and the docs. */
  explanation: string;
  /** An author may well mean this, so an error prints the `Prunecheck-Accept:` line that lets it pass. */
  canBeIntended?: true;
  /** Why no `Prunecheck-Accept:` line lets it pass, as a clause. */
  neverAccepted?: string;
  ofRehearsal?(context: RehearsalContext): Drafts;
  ofVariant?(context: VariantContext): Drafts;
  ofChange?(context: ChangeContext): Drafts;
  ofUnusedWaivers?(context: UnusedWaivers): Drafts;
}
