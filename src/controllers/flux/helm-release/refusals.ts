// What ends an install or upgrade before Helm writes any object.
import { keyOf } from "../../../kube/object.js";
import type { HeadRendering } from "../../../model/controller.js";
import { hookStrategyOf } from "../../../render/helm/post-render.js";
import type { Rendering } from "../../../render/rendering.js";
import { RenderFailure } from "../../../sources/artifact.js";

/** The base is taken to work, so a repeat in it shows that something unseen mends the chart's output. */
export function refuseRepeats({
  unit,
  rendering,
  root,
  base,
  inputs,
}: HeadRendering): Promise<RenderFailure> | undefined {
  const flux = { fluxVersion: inputs.fluxVersion, cluster: base.store, bootstrapSource: root.source };
  const strategy = inputs.fluxVersionAssumed ? "nohooks" : hookStrategyOf(unit, flux);
  const repeatIn = (side?: Rendering) => side?.release?.repeats.find(({ under }) => under.includes(strategy));
  const repeat = repeatIn(rendering);
  if (!repeat || repeatIn(base.units.get(keyOf(unit))?.rendering)) return undefined;
  const { reason, file, remedy } = repeat;
  const message = `${reason}; Helm lets that pass, but helm-controller's post-renderer does not`;
  const kind = rendering.doubts.length > 0 ? "unreachable" : "broken";
  return Promise.resolve(new RenderFailure(kind, message, { location: file ? { file } : undefined, remedy }));
}
