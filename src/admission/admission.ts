import type { ProtectEntry } from "../config/schema.js";
import { metered, TooCostly } from "../expressions/budget.js";
import { withLazyModules } from "../expressions/lazy.js";
import { MAX_STEPS } from "../expressions/limits.js";
import { attempt, type Undecided } from "../expressions/logic.js";
import { type KubeObject, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { getOrCreate } from "../support/collections.js";
import { gatekeeperGuards } from "./gatekeeper.js";
import { inUseGuards } from "./in-use.js";
import { kyvernoGuards } from "./kyverno/guards.js";
import { MAX_MESSAGE_LENGTH, MAX_STEPS_PER_POLICY, RATIONED_STEPS } from "./limits.js";
import { mutatorsOf } from "./mutators.js";
import { nativePolicyGuards } from "./native-policy.js";
import { namespaceLifecycleGuards, podSecurityGuards, protectGuards } from "./plain-guards.js";
import type { AdmissionRequest, Objection, Verdict } from "./request.js";
import { type Guard, Review } from "./review.js";
import { webhookGuards } from "./webhooks.js";

const ENGINES = [
  namespaceLifecycleGuards,
  podSecurityGuards,
  nativePolicyGuards,
  kyvernoGuards,
  gatekeeperGuards,
  webhookGuards,
  inUseGuards,
];

/** The steps that each policy has used on each cluster. */
const accounts = new WeakMap<ClusterView, WeakMap<KubeObject, { used: number }>>();

/** Judges requests by the guards that the cluster holds at that moment. */
export class Admission {
  constructor(
    private readonly cluster: ClusterView,
    private readonly options: { protect: ProtectEntry[]; kubeVersion?: string },
  ) {}

  judge(request: AdmissionRequest): Promise<Verdict> {
    return withLazyModules(() => {
      const review = new Review(request, this.cluster, this.options.kubeVersion);
      const guards = [...ENGINES.flatMap((engine) => engine(review)), ...protectGuards(this.options.protect, review)];
      const verdict: Verdict = { denials: [], doubts: [] };
      for (const guard of guards) {
        const answer = this.ask(guard);
        if (typeof answer === "string") verdict.denials.push(objection(guard, answer));
        else if (answer) verdict.doubts.push(objection(guard, answer.message));
      }
      return verdict;
    });
  }

  /** Names something that may change the object before it is judged, if there is any. */
  mutatorOf(request: AdmissionRequest): Promise<string | undefined> {
    return withLazyModules(() => {
      const mutators = mutatorsOf(new Review(request, this.cluster));
      return mutators.find((mutator) => this.ask(mutator) !== undefined)?.name;
    });
  }

  private ask(guard: Guard): string | Undecided | TooCostly | undefined {
    const ledger = getOrCreate(accounts, this.cluster, () => new WeakMap());
    const account = guard.policy ? getOrCreate(ledger, guard.policy, () => ({ used: 0 })) : { used: 0 };
    const allowance = account.used < MAX_STEPS_PER_POLICY ? MAX_STEPS : RATIONED_STEPS;
    try {
      return metered(allowance, () => attempt(guard.objection), account);
    } catch (error) {
      if (error instanceof TooCostly) return error;
      throw error;
    }
  }
}

function objection({ name, policy }: Guard, text: string): Objection {
  const line = text.replace(/\s+/g, " ").trim();
  const message = line.length > MAX_MESSAGE_LENGTH ? `${line.slice(0, MAX_MESSAGE_LENGTH)}...` : line;
  return { guard: name, ...(policy && { policy: refOf(policy) }), message };
}
