import type { Objection } from "../admission/request.js";
import type { User } from "../kube/user.js";
import type { Redactor } from "../pipeline/redaction.js";
import type { Removal } from "../model/rehearsal.js";
import { getOrCreate, uniqueBy } from "../support/collections.js";
import { allDrops, hintedEdits, sourcesOf } from "./candidates.js";
import { type Edit, slotOf, withEdits } from "./edit.js";
import { MAX_TRIALS } from "./limits.js";
import type { Trial } from "./trial.js";

/** Edits, and what still stands in their way. Without objections they let the delete through. */
export interface Attempt {
  edits: Edit[];
  objections: Objection[];
  /** The delete would pass; the objections are to the edits themselves. */
  clearsDelete: boolean;
}

export const succeeds = ({ objections }: Attempt): boolean => objections.length === 0;

const nameOf = (edits: Edit[]) =>
  edits
    .map((edit) => JSON.stringify([slotOf(edit), edit.value]))
    .sort()
    .join();

/** Looks for the fewest edits that `editor` may make in one update, and after which a blocked delete is admitted. */
export class EditSearch {
  private readonly tried = new Map<string, Promise<Attempt>>();
  private readonly hints = new Map<string, Edit[]>();

  constructor(
    private readonly trial: Trial,
    private readonly removal: Removal & { sender: User },
    private readonly editor: User,
    private readonly redact: Redactor,
  ) {}

  /** The smallest success that it meets, or else the attempt that came nearest. */
  async run(): Promise<Attempt> {
    const untouched = await this.attempt([]);
    const distance = ({ edits, objections }: Attempt) => edits.length + objections.length;
    const open: Attempt[] = [];
    let [nearest, level] = [untouched, [await this.neededDrops()]];
    for (let from: Attempt | undefined = untouched; from; from = open.shift(), level = []) {
      level.push(...(await this.extend(from)));
      const found = [];
      for (const { edits } of level.filter(succeeds)) found.push(await this.shrink(edits, succeeds));
      const [smallest] = found.sort((a, b) => a.edits.length - b.edits.length);
      if (smallest) return smallest;
      nearest = [nearest, ...level].reduce((best, next) => (shortfall(next) < shortfall(best) ? next : best));
      open.push(...level);
      open.sort((a, b) => distance(a) - distance(b) || shortfall(a) - shortfall(b));
      if (this.tried.size >= MAX_TRIALS) break;
    }
    return nearest;
  }

  /** Covers the keys that a policy matches by a pattern, and so never names. */
  private async neededDrops(): Promise<Attempt> {
    const bare = await this.attempt(allDrops(this.removal.object));
    return this.shrink(bare.edits, (fewer) => shortfall(fewer) <= shortfall(bare));
  }

  /** The untried attempts with one more edit, up to the first success. */
  private async extend({ edits, objections }: Attempt): Promise<Attempt[]> {
    const taken = new Set(edits.map(slotOf));
    const hinted = objections.flatMap((objection) => this.hintsOf(objection));
    const attempts: Attempt[] = [];
    for (const edit of uniqueBy(hinted, (hint) => nameOf([hint]))) {
      if (this.tried.size >= MAX_TRIALS) break;
      if (taken.has(slotOf(edit)) || (edits.length > 0 && this.tried.has(nameOf([...edits, edit])))) continue;
      const attempt = await this.attempt([...edits, edit]);
      attempts.push(attempt);
      if (succeeds(attempt)) break;
    }
    return attempts;
  }

  private hintsOf(objection: Objection): Edit[] {
    const { cluster, protect } = this.trial;
    // Substitution can copy a Secret's value into a policy.
    const isPublic = ({ value }: Edit) => value === null || this.redact(value) === value;
    return getOrCreate(this.hints, objection.guard, () =>
      hintedEdits(this.removal.object, sourcesOf(objection, cluster, protect)).filter(isPublic),
    );
  }

  private async shrink(edits: Edit[], isAsGood: (fewer: Attempt) => boolean): Promise<Attempt> {
    let best = await this.attempt(edits);
    for (const edit of edits.toReversed()) {
      const fewer = await this.attempt(best.edits.filter((other) => nameOf([other]) !== nameOf([edit])));
      if (isAsGood(fewer)) best = fewer;
    }
    return best;
  }

  private attempt(edits: Edit[]): Promise<Attempt> {
    return getOrCreate(this.tried, nameOf(edits), async () => {
      const { object: before, sender, cause } = this.removal;
      const after = withEdits(before, edits);
      const { ref } = this.removal;
      const objections = await this.trial.objectionsTo(
        sender,
        { verb: "delete", ref, collection: cause.step.collection },
        after,
      );
      if (objections.length > 0) return { edits, objections, clearsDelete: false };
      const update = { verb: "update" as const, ref, change: () => after };
      return { edits, objections: await this.trial.objectionsTo(this.editor, update, before), clearsDelete: true };
    });
  }
}

/** Any attempt that clears the delete is nearer to success than one that does not. */
function shortfall({ objections, clearsDelete }: Attempt): number {
  return clearsDelete ? objections.length / (objections.length + 1) : objections.length;
}
