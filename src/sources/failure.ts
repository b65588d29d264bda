import { redact } from "./address.js";
import { RenderFailure } from "./artifact.js";

export const MAP_TO_FOLDER = "map the source to a local folder under `sources` in .prunecheck.yaml";

export const broken = (message: string) => new RenderFailure("broken", redact(message));

export const unreachable = (message: string, remedy = MAP_TO_FOLDER) =>
  new RenderFailure("unreachable", redact(message), { remedy });

/** The machine or the network failed, so another run may succeed. */
export const fault = (message: string, remedy = MAP_TO_FOLDER) =>
  new RenderFailure("unreachable", redact(message), { remedy, fault: true });

/** Says in a failure of `work` what was asked for. The identity lets a change to unreachable content be noticed. */
export async function describing<T>(subject: string, identity: unknown, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    const details = { ...error.details, identity: [identity, error.details.identity] };
    throw new RenderFailure(error.kind, `${redact(subject)}: ${error.message}`, details);
  }
}

/** For what is named by its address alone: `sources` maps only Flux's source objects. */
export function withoutMapping(error: unknown): never {
  if (!(error instanceof RenderFailure)) throw error;
  const remedy = error.details.remedy?.replace(MAP_TO_FOLDER, "keep a copy of it in the repository");
  throw new RenderFailure(error.kind, error.message, { ...error.details, remedy });
}

export const undefinedSource = () =>
  unreachable("nothing that was rendered defines it", `add it under \`existing\`, or ${MAP_TO_FOLDER}`);

/** For steps whose failure would be certain only if we saw exactly what Flux sees. */
export function asUnreachable(error: unknown): never {
  throw error instanceof RenderFailure && error.kind === "broken" ? unreachable(error.message) : error;
}
