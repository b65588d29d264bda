import { describeObjection } from "../admission/request.js";
import type { ProtectEntry } from "../config/schema.js";
import { CONTROLLERS } from "../controllers/all.js";
import { formatRef } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { VariantInputs } from "../model/plan.js";
import { origin, placeOf, type Rehearsal, type Removal } from "../model/rehearsal.js";
import type { Redactor } from "../pipeline/redaction.js";
import { rehearse } from "../rehearsal/rehearse.js";
import { describeEdits, withEdits } from "./edit.js";
import { type Host, hostOf, type Obstacle, outOfReach } from "./host.js";
import { type Attempt, EditSearch, succeeds } from "./search.js";
import { Trial } from "./trial.js";

export interface Blocked {
  removal: Removal;
  /** With the edits made in Git, and so by the object's controller. */
  inGit: () => Promise<Attempt>;
  /** Absent where no hook was tried. */
  inHook?: Attempt;
}

/** An object that the change drops on one variant, with every blocked delete that this sets off. */
export interface Cascade {
  variant: string;
  /** The position of the rehearsal among those of the variant. */
  startingPoint: number;
  rehearsal: Rehearsal;
  redact: Redactor;
  start: Removal;
  blocked: Blocked[];
  host?: Host;
  /** One is enough: with an inner object still protected, lifting the rest would leave a unit stuck in Terminating. */
  obstacle?: Obstacle;
}

export interface Survey {
  side: VariantInputs;
  startingPoint: number;
  protect: ProtectEntry[];
  isReported: (removal: Removal) => boolean;
  hookUser: (host: Host) => User;
}

const isBlocked = ({ outcome }: Removal) => outcome === "blocked";

/** A blocked delete hides those behind it, so this rehearses again with the edits so far until no more turn up. */
export async function findCascades(rehearsal: Rehearsal, survey: Survey): Promise<Cascade[]> {
  const { base, head } = rehearsal;
  const { side, protect, startingPoint } = survey;
  const redact = await side.services.secrets.readyFor();
  const cascades = new Map<string, Cascade>();
  for (const start of rehearsal.removals.filter(isBlocked).filter(survey.isReported).map(origin)) {
    const host = hostOf(start, rehearsal);
    const route = "reason" in host ? { obstacle: host } : { host };
    cascades.set(placeOf(start), {
      variant: side.variant.name,
      startingPoint,
      rehearsal,
      redact,
      start,
      blocked: [],
      ...route,
    });
  }

  const seen = new Set<string>();
  const edited = [];
  for (let { removals } = rehearsal, known = 0; ; known = edited.length) {
    for (const removal of removals.filter(isBlocked)) {
      const cascade = cascades.get(placeOf(origin(removal)));
      if (!cascade || seen.has(placeOf(removal))) continue;
      seen.add(placeOf(removal));
      const { inGit, inHook } = await addBlocked(cascade, removal, survey);
      const lift = inHook && succeeds(inHook) ? inHook : await inGit();
      if (lift.clearsDelete)
        edited.push({ clusterId: removal.clusterId, object: withEdits(removal.object, lift.edits) });
    }
    if (edited.length === known) return [...cascades.values()];
    ({ removals } = await rehearse(base, head, side, { controllers: CONTROLLERS, protect, edited }));
  }
}

async function addBlocked(cascade: Cascade, removal: Removal, survey: Survey): Promise<Blocked> {
  const { rehearsal, host, redact } = cascade;
  const { base } = rehearsal;
  // A removal can only be denied once its delete is sent, so it has a sender.
  const sent = removal as Removal & { sender: User };
  const search = (editor: User) =>
    new EditSearch(new Trial(base, sent.clusterId, survey.protect), sent, editor, redact).run();
  const owner = removal.owners.at(-1);
  const controller = (owner && CONTROLLERS.of(owner.ref)?.userOf(owner.unit, base.store)) ?? sent.sender;
  let inGit: Promise<Attempt> | undefined;
  const blocked: Blocked = { removal, inGit: () => (inGit ??= search(controller)) };
  if (host && !cascade.obstacle) {
    blocked.inHook = await search(survey.hookUser(host));
    // If no edit by the hook gets the delete admitted, the same edits in Git will not, so one search serves both.
    if (!blocked.inHook.clearsDelete) inGit = Promise.resolve(blocked.inHook);
    cascade.obstacle =
      whyItFails(blocked.inHook, removal) ?? outOfReach(removal, host, rehearsal) ?? namesSecret(removal, redact);
  }
  cascade.blocked.push(blocked);
  return blocked;
}

/** A hook spells out each object of the cascade and the unit that it belongs to, and its file is committed. */
function namesSecret({ ref, owners, cause }: Removal, redact: Redactor): Obstacle | undefined {
  const secret = [ref, ...owners.slice(-1).map((owner) => owner.ref)].map(formatRef).find((it) => redact(it) !== it);
  if (secret === undefined) return cause.after && namesSecret(cause.after, redact);
  return { reason: `the name of ${secret} holds a Secret's value, which a hook would write into the repository` };
}

function whyItFails({ edits, objections, clearsDelete }: Attempt, { ref }: Removal): Obstacle | undefined {
  if (objections.length === 0) return undefined;
  const problem = clearsDelete
    ? `a hook may not ${describeEdits(edits)} on ${formatRef(ref)}`
    : `no label or annotation was found that lets the delete of ${formatRef(ref)} through`;
  return { reason: [problem, ...objections.map(describeObjection)].join("\n") };
}
