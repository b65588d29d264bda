// Reads the table of kinds for one object.
import { matchesName } from "../config/pattern.js";
import type { DataKindEntry } from "../config/schema.js";
import { typeKey } from "../kube/kinds.js";
import { formatRef, type KubeObject, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { NAMESPACE } from "../kube/well-known.js";
import type { Plan } from "../model/plan.js";
import { DATA_KINDS } from "./kinds.js";
import { anyOf, type EditStake, field, type Row, type Site, type Stake, turningOn, UNKNOWN_VALUE } from "./row.js";
import { fateOfClaims } from "./volumes.js";

/** Compositions can name each other in a circle. */
const MAX_NESTING = 4;

/** Says what the delete or the edit of an object destroys, in one cluster of the base. */
export class Stakes implements Site {
  private readonly rows: readonly Row[];

  constructor(
    private readonly head: Plan,
    readonly cluster: ClusterView,
    readonly removalOf: Site["removalOf"] = () => undefined,
    private readonly nesting = 0,
  ) {
    this.rows = [...DATA_KINDS, ...(head.inputs?.holdsData ?? []).map(rowFrom)];
  }

  /** `orphan`: the delete spares the object's dependents. */
  ofDelete(object: KubeObject, { orphan = false } = {}): Stake | undefined {
    return worstOf(this.rowsOf(object).flatMap((row) => this.stakeBy(row, object, orphan) ?? []));
  }

  ofEdit(before: KubeObject | undefined, after: KubeObject): EditStake | undefined {
    const rules = this.rowsOf(after, (row) => row.edits !== undefined).flatMap(({ edits = [] }) => edits);
    return worstOf(rules.flatMap((rule) => rule(before, after, this) ?? []));
  }

  /** Whether the object has claims of its own, whatever becomes of them. */
  hasClaims(object: KubeObject): boolean {
    return this.rowsOf(object).some(({ claims }) => claims?.(object).length);
  }

  stakeOfPart(object: KubeObject): Stake | undefined {
    if (this.nesting === MAX_NESTING)
      return { lost: "all that it composed", doubt: "its Compositions nest too deeply" };
    return new Stakes(this.head, this.cluster, undefined, this.nesting + 1).ofDelete(object);
  }

  private rowsOf(object: KubeObject, isWanted: (row: Row) => boolean = () => true): Row[] {
    const type = typeKey(refOf(object));
    return this.rows
      .filter(isWanted)
      .filter(({ kind }) => (typeof kind === "string" ? matchesName(kind, type) : kind(object, this)));
  }

  private stakeBy(row: Row, object: KubeObject, orphan: boolean): Stake | undefined {
    const { holds, onlyWith, keptBy: [advised, ...others] = [] } = row;
    const claims = row.claims?.(object);
    if (holds === undefined || claims?.length === 0) return undefined;
    const { namespace } = object.metadata;
    const fate = claims && fateOfClaims(claims, namespace, this.cluster);
    const isArmed = onlyWith?.isOn(object, this) ?? true;
    const isKept = advised ? anyOf(advised, ...others).isOn(object, this) : false;

    if (!isArmed || isKept === true || (orphan && row.owned)) {
      const home = fate && namespace ? this.removalOf({ ...NAMESPACE, name: namespace }) : undefined;
      if (!home) return undefined;
      const doubt = home.outcome === "unknown" ? `it is not certain that ${formatRef(home.ref)} is deleted` : undefined;
      const note = `Its claims would stay, but they go with ${formatRef(home.ref)}.`;
      return { lost: holds, doubt, ...fate, note, keep: `keep ${formatRef(home.ref)}` };
    }

    const verdict = row.judge ? row.judge(object, this) : {};
    const undecided = isArmed === "unknown" ? onlyWith : isKept === "unknown" ? advised : undefined;
    const keep = onlyWith ? `drop ${onlyWith.text}` : advised && `set ${advised.text}`;
    return (
      verdict && {
        lost: holds,
        ...fate,
        ...(keep && { keep }),
        ...verdict,
        ...(undecided && { doubt: `whether it has ${undecided.text} ${UNKNOWN_VALUE}` }),
      }
    );
  }
}

/** A certain loss hides those that are only possible. Certain ones add up. */
function worstOf<T extends Stake>(stakes: T[]): T | undefined {
  const certain = stakes.filter(({ doubt }) => !doubt);
  const [first] = certain;
  if (!first) return stakes[0];
  const all = (part: (stake: T) => string | undefined) =>
    [...new Set(certain.flatMap((it) => part(it) ?? []))].join(" and ");
  return { ...first, lost: all(({ lost }) => lost), keep: all(({ keep }) => keep) || undefined };
}

function rowFrom({ kind, holds, keptBy, onlyWith, destroyedBy }: DataKindEntry): Row {
  const settings = (map: typeof keptBy) => Object.entries(map).map(([path, value]) => field(path, value));
  const [first, ...others] = settings(onlyWith);
  return {
    kind: kind.includes(".") ? kind : `${kind}.*`,
    holds,
    keptBy: settings(keptBy),
    onlyWith: first && anyOf(first, ...others),
    edits: Object.entries(destroyedBy).map(([path, value]) => turningOn(path, value, holds)),
  };
}
