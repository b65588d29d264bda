import type { Request, Response } from "../cluster/request.js";
import type { User } from "../kube/user.js";
/** Where in a hook something happened. */
export interface ScriptPlace {
    /** The command as it ran, with values from Secrets masked. */
    command: string;
    /** The script's line as written, for finding it in the chart's template. */
    source?: string;
}
export interface HookCall extends ScriptPlace {
    request: Request;
    response: Response;
}
/** What running a hook's Job or Pod did. */
export interface HookRun {
    /** `failed` only when the real one would certainly fail; `unknown` when something that matters is out of sight. */
    result: "succeeded" | "failed" | "unknown";
    /** For `failed` and `unknown`: the cause, as a clause that can follow "the hook fails:" or "cannot be decided:". */
    reason?: string;
    place?: ScriptPlace;
    /** For `unknown`: part of the program could not be followed, so it may do whatever its RBAC allows. */
    opaque?: boolean;
    /** The Pod's ServiceAccount. */
    user: User;
    /** Every request, in order. */
    calls: HookCall[];
}
